"""Verbs that say where lines and circles meet or touch."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from porism.read.meaning.incidence import Curve, inside
from porism.read.meaning.lexicon import ARC, CIRCLE, LINE, POINT, verb
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Extent, Round, Straight, Thing, paired, require
from porism.statement import (
    Comparator,
    Comparison,
    Operator,
    Point,
    Relation,
    equal,
    fold,
    length,
)


def _far_enough(scene: Scene, curve: Thing, other: Thing, point: Point) -> Thing:
    """Chords that meet outside their circle, or that meet its tangent, meet as lines."""
    if isinstance(curve, Straight) and curve.extent is Extent.SEGMENT:
        for circle in scene.circles:
            if (other, circle) in scene.tangents and set(curve.ends) <= set(scene.points_on(circle)):
                return Straight(*curve.ends)
            beyond = Comparison(
                length(scene.real(circle.centre), point), Comparator.GT, length(*map(scene.real, circle))
            )
            if beyond in scene.givens and set(curve.ends) <= set(scene.points_on(circle)):
                return Straight(*curve.ends)
    return curve


def cross(scene: Scene, one: Thing, other: Thing, point: Point, *, square: bool = False) -> None:
    for line, base in ((one, other), (other, one)):
        if isinstance(line, Straight) and isinstance(base, Straight):
            for end in map(scene.real, line.ends):  # the unnamed foot of a median or an altitude
                if is_invented(end) and end not in scene.sliding and end in scene.points_on(base)[2:]:
                    scene.identify(end, point)
    scene.put(point, _far_enough(scene, one, other, point), meeting=True)
    scene.put(point, _far_enough(scene, other, one, point), meeting=True)
    if isinstance(one, Straight) and isinstance(other, Straight) and not square:
        shared = set(one.ends) & set(other.ends)
        require(len(shared) < 2 and (scene.claims is not None or is_invented(point) or shared <= {point}))
        scene.relate(P.CROSSING, *one.ends, *other.ends)
    elif isinstance(one, Round) and isinstance(other, Round):
        scene.relate(P.DISTINCT, one.centre, other.centre)


def _across_two_circles(scene: Scene, lines: Sequence[Curve], circles: Sequence[Thing], at: Sequence[Point]) -> bool:
    """Four points that are listed line by line, or in order along one line, and not circle by circle."""
    one, other = circles
    if not (isinstance(one, Round) and isinstance(other, Round) and all(isinstance(t, Straight) for t in lines)):
        return False
    if len(lines) == 1 and scene.real(one.centre) == scene.real(other.centre):
        order = (one, other, other, one)
        scene.note(f"{', '.join(at)} are taken to be in that order.", f"按{'，'.join(at)}依次排列理解．")
        for index in (0, 1):
            scene.relate(P.BETWEEN, *at[index : index + 3])
    elif len(lines) == 2 and all(set(scene.points_on(line)) & set(scene.points_on(one)) for line in lines):
        order = (one, other, one, other)
    else:
        return False
    for index, (circle, point) in enumerate(zip(order, at, strict=True)):
        own = [line for line in lines if point in line[:2]]
        cross(scene, own[0] if own else lines[index * len(lines) // 4], circle, point)
    return True


@verb("meets", LINE | CIRCLE, to=LINE | CIRCLE | ARC, at=POINT)
def meet(scene: Scene, subjects: Sequence[Curve], to: Sequence[Thing] | None = None, at: Sequence[Point] = ()) -> None:
    pairs: Sequence[tuple[Thing, Thing]]
    if to is None and len(subjects) == len(at) == 3 and all(isinstance(line, Straight) for line in subjects):
        pairs = [(subjects[1], subjects[2]), (subjects[2], subjects[0]), (subjects[0], subjects[1])]
        require(all(set(line[:2]) & set(scene.sliding) for line in subjects))
        scene.note(
            f"{at[0]} is taken to be off the first line, and so on.", f"按{at[0]}不在第一条直线上理解，依此类推．"
        )
    elif to is None:
        alike = len({type(curve) for curve in subjects}) == 1  # "Circle O, chords AB and CD meet" is not a list
        require(len(subjects) == 2 or (len(subjects) > 2 and len(at) == 1 and alike))
        pairs = [(subjects[0], other) for other in subjects[1:]]
        at = list(at) * len(pairs)
    elif len(to) == 2 and len(at) == 4 and _across_two_circles(scene, subjects, to, at):
        return
    else:
        pairs = paired(subjects, to)
    straight = all(isinstance(curve, Straight) for pair in pairs for curve in pair)
    require(
        len(at) == len(pairs) or (len(at) == 2 * len(pairs) and not straight),
        'Name one point for each meeting, for example "meets AB and AC at E and F".',
        "每个交点都要有名称，例如“分别交AB，AC于点E，F”．",
    )
    if to and len(to) == len(at) == 2 and all(pair in scene.tangents for pair in pairs):
        pairs = paired(subjects, to[::-1])  # a tangent to one circle can cut only the other
    for index, point in enumerate(at):
        cross(scene, *pairs[index * len(pairs) // len(at)], point)


@verb("concurrent", LINE | CIRCLE, to=LINE)
def concurrent(scene: Scene, subjects: list[Curve], to: Sequence[Curve] = ()) -> None:
    subjects = [*subjects, *to]
    point = scene.invent()
    require(len(subjects) > 2)
    for line in subjects:
        scene.put(point, line, meeting=True)


def touch(scene: Scene, line: Straight, circle: Round, point: Point | None) -> None:
    """Once the whole text is read, a tangent with a known point on the circle is said to touch it there."""
    if point:
        scene.put(point, line, meeting=True)
        scene.put(point, circle)
    scene.relate(P.TANGENT, *line.ends, *circle)


@verb("touches", LINE | CIRCLE, to=LINE | CIRCLE, at=POINT)
def touches(scene: Scene, subjects: list[Curve], to: list[Curve] | None = None, at: Sequence[Point] = ()) -> None:
    if to is None and isinstance(subjects[0], Straight) and all(isinstance(s, Straight) for s in subjects):
        to = [scene.the_circle()]
    for (one, other), point in _contacts(subjects, to, at):
        line, circle = (one, other) if isinstance(one, Straight) else (other, one)
        require(isinstance(circle, Round))
        assert isinstance(circle, Round)
        if isinstance(line, Straight):
            touch(scene, line, circle, point)
            scene.tangents.append((line, circle))
        else:
            point = point or scene.invent()
            cross(scene, line, circle, point)
            scene.relate(P.COLLINEAR, line.centre, circle.centre, point)
    if not at and scene.claims is None:
        _touched_from_within(scene, [*subjects, *(to or ())])


def _touched_from_within(scene: Scene, curves: Sequence[Curve]) -> None:
    """A circle that touches every side of a polygon, and not just the line of each, is inside it."""
    circles = [curve for curve in curves if isinstance(curve, Round)]
    segments = {frozenset(c.ends) for c in curves if isinstance(c, Straight) and c.extent is Extent.SEGMENT}
    for polygon in scene.polygons if len(circles) == 1 else ():
        is_incentre = Relation(P.INCENTRE, (scene.real(circles[0].centre), *polygon.points)) in scene.givens
        if segments == set(map(frozenset, polygon.sides)) and not is_incentre:
            inside(scene, [circles[0].centre], [polygon])


def _contacts(
    subjects: list[Curve], to: list[Curve] | None, at: Sequence[Point]
) -> list[tuple[tuple[Curve, Curve], Point | None]]:
    require(to or len(subjects) == 2 or (len(subjects) == 3 and not at))
    pairs = paired(subjects, to) if to else list(combinations(subjects, 2))
    require(len(at) in (0, len(pairs)))
    return [(pair, at[index] if at else None) for index, pair in enumerate(pairs)]


@verb("touches outside", CIRCLE, to=CIRCLE, at=POINT)
def touches_outside(
    scene: Scene, subjects: list[Curve], to: list[Curve] | None = None, at: Sequence[Point] = ()
) -> None:
    for (one, other), point in _contacts(subjects, to, at):
        if point:
            cross(scene, one, other, point)
            scene.relate(P.BETWEEN, one[0], point, other[0])
        else:
            scene.state(equal(length(one[0], other[0]), fold(Operator.ADD, length(*one[:2]), length(*other[:2]))))


@verb("touches inside", CIRCLE, to=CIRCLE, at=POINT)
def touches_inside(
    scene: Scene, subjects: list[Curve], to: list[Curve] | None = None, at: Sequence[Point] = ()
) -> None:
    for (one, other), point in _contacts(subjects, to, at):
        point = point or scene.invent()
        cross(scene, one, other, point)
        scene.relate(P.SAME_RAY, point, one[0], other[0])
