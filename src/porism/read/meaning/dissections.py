"""Figures that are cut from others, and segments that are cut in proportion."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, permutations

from porism.read.meaning.amounts import MEASURABLE, amount, distance
from porism.read.meaning.guesses import Guess
from porism.read.meaning.lexicon import AMOUNT, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.meetings import cross, meet
from porism.read.meaning.points import trisection_points
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.shapes import enter
from porism.read.meaning.things import Extent, Polygon, Straight, Thing, only, paired, require
from porism.read.parsing.tokens import Name
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Measure,
    Operator,
    Point,
    Predicate,
    Quantity,
    Relation,
    Term,
    equal,
    fold,
    length,
    number,
)


def _within(scene: Scene, ends: tuple[Point, Point], among: Sequence[Point]) -> list[Point]:
    return [p for p in scene.points_on(Straight(*ends))[2:] if p in among]


def _pieces(scene: Scene, polygon: Polygon, line: Straight) -> list[tuple[Point, ...]]:
    """The two polygons into which a line cuts another, at points that the text has named."""
    row = scene.points_on(line)
    border = [p for ends in polygon.sides for p in (ends[0], *_within(scene, ends, row))]
    cuts = [index for index, p in enumerate(border) if p in row]
    require(
        len(cuts) == 2,
        'Say where the line meets the sides, for example "X is on AB".',
        "请说明这条直线与各边的交点，例如“点X在AB上”．",
    )
    first, last = cuts
    pieces = [tuple(border[first : last + 1]), (*border[last:], *border[: first + 1])]
    require(min(map(len, pieces)) > 2)
    return pieces


@verb("halves", LINE, to=POLYGON)
def halves(scene: Scene, subjects: list[Straight], to: list[Polygon]) -> None:
    for line, polygon in paired(subjects, to):
        scene.state(equal(*(Quantity(Measure.AREA, piece) for piece in _pieces(scene, polygon, line))))


@verb("halves alike", LINE, to=POLYGON)
def halves_alike(scene: Scene, subjects: list[Straight], to: list[Polygon]) -> None:
    """Into two congruent triangles, which match by a half turn or by a reflection."""
    for line, polygon in paired(subjects, to):
        one, other = _pieces(scene, polygon, line)
        require(len(one) == len(other) == 3)
        scene.state(AnyOf(tuple(Relation(P.CONGRUENT, (*one, *order)) for order in (other, other[::-1]))))


def _alike_somehow(predicate: Predicate, scene: Scene, subjects: list[Polygon]) -> None:
    """ "ABC and DEF are similar" does not say which vertices match, and nor does "the triangles are congruent"."""
    one, other = subjects[0].points, subjects[-1].points
    require(len(subjects) == 2 and len(one) == len(other) == 3 and scene.claims is not None)
    scene.state(Guess(tuple(Relation(predicate, (*one, *order)) for order in permutations(other))))


for _predicate in (P.SIMILAR, P.CONGRUENT):
    verb(f"{_predicate.value} somehow", POLYGON)(partial(_alike_somehow, _predicate))


def _quarters(scene: Scene, polygon: Polygon, by: Sequence[Point | Straight]) -> list[tuple[Name, Name]]:
    """Pairs of pieces, in the order that would match: of a triangle cut at its sides, or by two diagonals."""
    points = list(dict.fromkeys(p for cut in by for p in (cut.ends if isinstance(cut, Straight) else (cut,))))
    require(len(points) == len(polygon.points) < 5)
    if len(points) == 4:
        diagonals = [Straight(polygon.points[i], polygon.points[i + 2], Extent.SEGMENT) for i in (0, 1)]
        require({frozenset(cut[:2]) for cut in by} == {frozenset(line.ends) for line in diagonals})
        shared = [p for p in scene.points_on(diagonals[0]) if p in scene.points_on(diagonals[1])]
        middle = shared[0] if shared else scene.invent()
        with scene.stating(None):
            cross(scene, diagonals[0], diagonals[1], middle)
        return [((middle, vertex, a), (middle, vertex, b)) for a, vertex, b in map(polygon.corner, polygon.points[:3])]
    require(len(by) == 3)
    pairs: list[tuple[Name, Name]] = []
    for a, vertex, b in map(polygon.corner, polygon.points):
        p, q, facing = (only(_within(scene, ends, points)) for ends in ((vertex, a), (vertex, b), (a, b)))
        pairs.append(((vertex, p, q), (facing, q, p)))
        scene.draw(p, q)
    return pairs


@verb("quartered", POLYGON, by=POINT | LINE)
def quartered(scene: Scene, subjects: list[Polygon], by: list[Point | Straight]) -> None:
    require(scene.claims is not None)  # as a given, it would not say which vertices match
    for one, other in _quarters(scene, only(subjects), by):
        scene.relate(P.CONGRUENT, *one, *other)


@verb("quartered in area", POLYGON, by=POINT | LINE)
def quartered_in_area(scene: Scene, subjects: list[Polygon], by: list[Point | Straight]) -> None:
    for pair in _quarters(scene, only(subjects), by):
        scene.state(equal(*(Quantity(Measure.AREA, piece) for piece in pair)))


@noun("figure", POLYGON, range(3, 9), together=True, ends=POINT)
def figure(scene: Scene, names: list[Name], ends: Sequence[Point] = ()) -> list[Polygon]:
    """The polygon "formed by joining" some points, in the order given."""
    require(len(ends) > 2 and all(set(name) == set(ends) for name in names))
    return [enter(scene, names[0] if names else tuple(ends))]


@verb("enclose", LINE, to=POLYGON)
def enclose(scene: Scene, subjects: list[Straight], to: list[Polygon]) -> None:
    """Each vertex is where one line meets the next, so which vertex is which is a matter of lettering."""
    polygon = only(to)
    require(len(subjects) == len(polygon.points) and not set(polygon.points) & scene.known and scene.claims is None)
    require(all(set(line.ends) & set(scene.sliding) for line in subjects))
    if len(subjects) == 3:
        meet(scene, subjects, None, polygon.points)
        return
    for vertex, one, other in zip(polygon.points, subjects, subjects[1:] + subjects[:1], strict=True):
        cross(scene, one, other, vertex)
    first = polygon.points[0]
    scene.note(f"{first} is taken to be where the first two lines meet.", f"按{first}是前两条直线的交点理解．")


@verb("all meet", LINE, to=LINE, at=POINT)
def all_meet(scene: Scene, subjects: list[Straight], to: list[Straight], at: list[Point]) -> None:
    """ "The bisectors meet CD at P". Lines that have met elsewhere must each have a point of their own."""
    require(len(subjects) > 1 and set(scene.points_on(subjects[0])) & set(scene.points_on(subjects[1])) <= set(at))
    for line in subjects:
        cross(scene, line, only(to), only(at))


@verb("in a row", POINT)
def in_a_row(scene: Scene, subjects: list[Point]) -> None:
    require(len(subjects) > 2)
    for index in range(len(subjects) - 2):
        scene.relate(P.BETWEEN, *subjects[index : index + 3])


@verb("nearer than", POINT, to=POINT | LINE, than=POINT)
def nearer_than(scene: Scene, subjects: list[Point], to: list[Point | Straight], than: list[Point]) -> None:
    """ "E is closer than F to B"."""
    near, far = (distance(scene, None, only(points), only(to)) for points in (subjects, than))
    scene.state(Comparison(near, Comparator.LT, far))


@verb("divided", LINE, at=POINT)
def divided(scene: Scene, subjects: list[Straight], at: list[Point]) -> None:
    for line, point in paired(subjects, at):
        scene.put(point, Straight(*line.ends))


@verb("trisected", LINE, at=POINT)
def trisected(scene: Scene, subjects: list[Straight], at: list[Point]) -> None:
    trisection_points(scene, [(p,) for p in at], subjects)


@verb("proportional", MEASURABLE, to=MEASURABLE)
def proportional(scene: Scene, subjects: list[Thing], to: list[Thing]) -> None:
    require(len(subjects) == len(to) > 1)
    ratios = [fold(Operator.DIVIDE, amount(scene, a), amount(scene, b)) for a, b in zip(subjects, to, strict=True)]
    scene.state(*(equal(*pair) for pair in pairwise(ratios)))


def _cut(scene: Scene, line: Straight, whole: Straight) -> Point:
    shared = _within(scene, whole.ends, scene.points_on(line))
    if shared:
        return shared[0]
    point = scene.invent()
    with scene.stating(None):
        cross(scene, Straight(*line.ends), Straight(*whole.ends), point)
    return point


@verb("cuts in ratio", LINE, to=LINE, by=AMOUNT)
def cuts_in_ratio(scene: Scene, subjects: list[Straight], to: list[Straight], by: list[Term]) -> None:
    for line, whole in paired(subjects, to):
        point = _cut(scene, line, whole)
        scene.state(equal(fold(Operator.DIVIDE, length(whole.a, point), length(point, whole.b)), only(by)))


@verb("divides outside", POINT, to=LINE, by=AMOUNT)
def divides_outside(scene: Scene, subjects: list[Point], to: list[Straight], by: list[Term]) -> None:
    point, line = only(subjects), only(to)
    scene.relate(P.SAME_RAY, point, *line.ends)
    scene.state(equal(fold(Operator.DIVIDE, length(line.a, point), length(point, line.b)), only(by)))


@verb("golden", LINE, at=POINT)
def golden(scene: Scene, subjects: list[Straight], at: list[Point]) -> None:
    """Cut in extreme and mean ratio. Either part may be the greater."""
    line, point = only(subjects), only(at)
    if point not in scene.points_on(line):
        scene.put(point, Straight(*line.ends))
    parts = [length(end, point) for end in line.ends]
    options = (
        equal(fold(Operator.POWER, greater, number(2)), fold(Operator.MULTIPLY, length(*line.ends), less))
        for greater, less in (parts, parts[::-1])
    )
    scene.state(AnyOf(tuple(options)))


@verb("intercepts", LINE, to=LINE, by=LINE)
def intercepts(scene: Scene, subjects: list[Straight], to: list[Straight], by: list[Straight]) -> None:
    """Lines l, m and n cut off AB and BC on a transversal. That they do is given, whatever is claimed of the parts."""
    require(len(subjects) == len(by) + 1 and all(one.b == other.a for one, other in pairwise(by)))
    with scene.stating(None):
        for line, point in zip(subjects, [by[0].a, *(part.b for part in by)], strict=True):
            cross(scene, line, Straight(*only(to).ends, Extent.LINE), point)


@verb("equal intercepts", LINE, to=LINE, by=LINE)
def equal_intercepts(scene: Scene, subjects: list[Straight], to: list[Straight], by: list[Straight]) -> None:
    intercepts(scene, subjects, to, by)
    scene.state(*(equal(length(*one.ends), length(*other.ends)) for one, other in pairwise(by)))


@verb("equal in area", POLYGON, to=POLYGON)
def equal_in_area(scene: Scene, subjects: list[Polygon], to: Sequence[Polygon] = ()) -> None:
    require(to or len(subjects) > 1)
    for pair in paired(subjects, to) if to else pairwise(subjects):
        scene.state(equal(*(Quantity(Measure.AREA, polygon.points) for polygon in pair)))


@verb("between parallels", POLYGON, to=LINE)
def between_parallels(scene: Scene, subjects: list[Polygon], to: Sequence[Straight] = ()) -> None:
    """Polygons on one base, with all their other vertices on one parallel to it."""
    common = [p for p in subjects[0].points if all(p in polygon.points for polygon in subjects)]
    tops = list(dict.fromkeys(p for polygon in subjects for p in polygon.without(*common)))
    require(len(subjects) > 1 and len(common) == 2 and len(to) in (0, 2))
    named = [line.ends for line in to if set(line.ends) != set(common)]
    require(len(named) < 2 and all(set(ends) <= set(tops) for ends in named))
    scene.relate(P.PARALLEL, *tops[:2], *common)
    for point in tops[2:]:
        scene.relate(P.COLLINEAR, *tops[:2], point)


def _some_extreme(comparator: Comparator, scene: Scene, subjects: list[Polygon]) -> None:
    """Asks which side is the longest, or the shortest."""
    sides = [length(*ends) for ends in only(subjects).sides]
    options = (AllOf(tuple(Comparison(side, comparator, other) for other in sides if other != side)) for side in sides)
    scene.state(Guess(tuple(options)))


for _word, _comparator in (("longest", Comparator.GT), ("shortest", Comparator.LT)):
    verb(f"has some {_word} side", POLYGON)(partial(_some_extreme, _comparator))
