"""Nouns that denote segments, rays and lines, those of a triangle among them, and the verbs that relate them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import ANGLE, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.meetings import cross
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Corner, Extent, Misfit, Polygon, Round, Straight, only, paired, require
from porism.read.parsing.tokens import Name, is_label
from porism.statement import (
    Comparison,
    Operator,
    Point,
    Relation,
    angle,
    equal,
    fold,
    length,
    members,
    number,
)


def right_angle(corner: Corner) -> Comparison:
    return equal(angle(*corner), number(90, degrees=True))


def named_line(scene: Scene, name: Name | None, extent: Extent, start: Point | None = None) -> Straight:
    """The line with this name, through `start`. Three letters or more name points in order along it."""
    if name is None:
        return scene.line_from(start)
    if is_label(name):
        line = scene.labels.get(name[0]) or scene.labels.setdefault(name[0], scene.line_from())
        if not isinstance(line, Straight):
            raise Misfit
    else:
        for index in range(len(name) - 2):
            scene.relate(P.BETWEEN, *name[index : index + 3])
        line = Straight(name[0], name[-1], extent)
        scene.draw(*line.ends)
    if start:
        scene.put(start, line, meeting=True)
    return line


noun("line", LINE, [0, 2, 3, 4, 5])(partial(named_line, extent=Extent.LINE))


@noun("segment", LINE, [2, 3, 4], together=True, ends=POINT)
def segment(scene: Scene, names: list[Name], ends: Sequence[Point] = ()) -> list[Straight]:
    if ends:
        require(len(ends) == 2 and all(set(name) == set(ends) for name in names))
    require(names or ends)
    return [named_line(scene, name, Extent.SEGMENT) for name in names or [tuple(ends)]]


@noun("ray", LINE, [2], start=POINT, beyond=POINT)
def ray(scene: Scene, name: Name | None, start: Point | None = None, beyond: Point | None = None) -> Straight:
    require(start in (None, name[0]) if name else start)
    if beyond:
        require(name and beyond == name[1])
        return named_line(scene, name, Extent.EXTENSION)
    return named_line(scene, name, Extent.RAY) if name else scene.line_from(start, Extent.RAY)


@noun("whole line", LINE, [], of=LINE)
def whole_line(scene: Scene, name: None, of: Straight) -> Straight:
    return Straight(*of.ends, Extent.LINE)


@noun("extension", LINE, [], of=LINE, beyond=POINT)
def extension(scene: Scene, name: None, of: Straight | None = None, beyond: Point | None = None) -> Straight:
    require(of and beyond in (None, *of.ends) and not set(of.ends) & set(scene.sliding))
    assert of
    return Straight(of.other(beyond or of.b), beyond or of.b, Extent.EXTENSION)


@noun("backward extension", LINE, [], of=LINE)
def backward_extension(scene: Scene, name: None, of: Straight | None = None) -> Straight:
    return extension(scene, name, of, of.a if of else None)


def _cevians(
    kind: str, scene: Scene, name: Name | None, of: Polygon | None, start: Point | None, to: Straight | None
) -> list[Straight]:
    """Lines from a vertex of a triangle to the opposite side: all three if the text picks none."""
    fits = [
        (triangle, vertex)
        for triangle in ([of] if of else scene.polygons_with(*to.ends if to else (), size=3))
        for vertex in triangle.points
        if len(triangle.points) == 3
        and start in (None, vertex)
        and (not name or set(name) & set(triangle.points) == {vertex})
        and (not to or set(triangle.without(vertex)) == set(to.ends))
    ]
    require(
        fits and all(triangle == fits[0][0] for triangle, _ in fits),
        f'Name the triangle and the vertex, for example "AD is {"an" if kind == "altitude" else "a"} {kind} of △ABC".',
        "请指明三角形和顶点，例如“AD是△ABC的中线”．",
    )
    found = []
    for triangle, vertex in fits:
        foot = only([p for p in name if p != vertex]) if name else scene.invent()
        b, c = triangle.without(vertex)
        line = Straight(name[0], name[1]) if name else Straight(vertex, foot)
        if kind == "median":
            scene.relate(P.MIDPOINT, foot, b, c)
        elif kind == "altitude":
            scene.relate(P.PERPENDICULAR, vertex, foot, b, c)
            scene.relate(P.COLLINEAR, b, c, foot)
            scene.perpendiculars.append((line, Straight(b, c)))
        else:
            scene.relate(P.BISECTS, foot, b, vertex, c)
            scene.relate(P.BETWEEN, b, foot, c)
        scene.draw(vertex, foot)
        found.append(line)
    return found


def _cevian(
    kind: str,
    scene: Scene,
    name: Name | None,
    of: Polygon | Straight | None = None,
    start: Point | None = None,
    to: Straight | None = None,
) -> list[Straight]:
    if isinstance(of, Straight):
        require(not to)
        of, to = None, of
    if not (of or to) and len(scene.polygons) == 1 and len(scene.polygons[0].points) == 4:
        of = scene.polygons[0]
    if kind == "altitude" and not to and isinstance(of, Polygon) and len(of.points) == 4:  # between its only parallels
        require(any(Relation(P.TRAPEZOID, of.points) in members(fact) for fact in scene.givens))
        known = Known(scene.givens)
        first = only([i for i in (0, 1) if known.has(P.PARALLEL, *of.sides[i], *of.sides[i + 2])])
        start = start or (only([p for p in name if p in of.points]) if name else of.sides[first + 2][0])
        to = Straight(*only([ends for ends in of.sides[first::2] if start not in ends]))
    if kind == "altitude" and to and not scene.polygons_with(*to.ends, size=3):  # of a parallelogram or a trapezoid
        shape = of or scene.the_polygon(*to.ends, size=4)
        top = start or only([p for p in name or () if p in shape.points])
        require(shape.has_side(*to.ends) and top in shape.without(*to.ends) and (not name or top in name))
        foot = only([p for p in name if p != top]) if name else scene.invent()
        scene.draw(top, foot)
        perpendicular(scene, [Straight(top, foot)], [Straight(*to.ends)], [foot])
        return [Straight(top, foot)]
    return _cevians(kind, scene, name, of, start, to)


for _kind in ("median", "altitude"):
    noun(_kind, LINE, [2], of=POLYGON | LINE, start=POINT, to=LINE)(partial(_cevian, _kind))


@noun("midline", LINE, [2], of=POLYGON)
def midline(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    """Joins the midpoints of two sides. The text must have said which."""
    sides = (of or scene.the_polygon()).sides
    require(name)
    assert name
    for end in name:
        ends = only(
            [ends for ends in sides if end in scene.points_on(Straight(*ends))[2:]],
            'Say which sides, for example "D and E are the midpoints of AB and AC".',
            "请指明是哪两边的中点，例如“D，E分别是AB，AC的中点”．",
        )
        scene.relate(P.MIDPOINT, end, *ends)
    return named_line(scene, name, Extent.PLAIN)


def bisect_angle(scene: Scene, line: Straight, corner: Corner) -> None:
    if corner.vertex in line.ends:
        scene.relate(P.BISECTS, line.other(corner.vertex), *corner)
    elif scene.claims is None and scene.is_blank(Round(*line.ends)):  # "line l bisects ∠A"
        scene.identify(line.a, corner.vertex)
        scene.relate(P.BISECTS, line.b, *corner)
    elif set(line.ends) & set(scene.sliding):  # a line with a label, known by a point on it
        row = [p for p in scene.points_on(line) if not is_invented(p)]
        require(corner.vertex in row and len(row) > 1)
        point = next(p for p in row if p != corner.vertex)
        scene.state(equal(angle(corner.a, corner.vertex, point), angle(point, corner.vertex, corner.b)))
    else:
        scene.put(corner.vertex, line, meeting=True)
        scene.relate(P.TRIANGLE, *corner)
        scene.state(*(equal(angle(corner.a, corner.vertex, p), angle(p, corner.vertex, corner.b)) for p in line.ends))


@noun("bisector", LINE, [0, 2], of=ANGLE | POLYGON, start=POINT)
def bisector(
    scene: Scene, name: Name | None, of: Corner | Polygon | None = None, start: Point | None = None
) -> list[Straight]:
    if isinstance(of, Corner):
        require(start in (None, of.vertex))
        line = named_line(scene, name, Extent.PLAIN) if name else scene.line_from(of.vertex, Extent.RAY)
        bisect_angle(scene, line, of)
        return [line]
    if name:
        require(not is_label(name))
        return _cevians("bisector", scene, name, of, start, None)
    of = of or scene.the_polygon(*start or ())
    return [line for p in ([start] if start else of.points) for line in bisector(scene, None, of.corner(p))]


@noun("external bisector", LINE, [2], of=ANGLE | POLYGON, start=POINT)
def external_bisector(
    scene: Scene, name: Name | None, of: Corner | Polygon | None = None, start: Point | None = None
) -> Straight:
    if not isinstance(of, Corner):
        start = start or only(name[:1] if name else ())
        of = (of or only(scene.polygons_with(start)[:1])).corner(start)
    require(start in (None, of.vertex) and (not name or of.vertex in name))
    line = named_line(scene, name, Extent.PLAIN, of.vertex)
    # On the external bisector, and nowhere else, the two arms are seen at supplementary angles.
    halves = [angle(line.other(of.vertex), of.vertex, arm) for arm in (of.a, of.b)]
    scene.state(equal(fold(Operator.ADD, *halves), number(180, degrees=True)))
    return line


@noun("perpendicular bisector", LINE, [0, 2], of=LINE, at=POINT)
def perpendicular_bisector(scene: Scene, name: Name | None, of: Straight | None = None, at: Point = "") -> Straight:
    require(of)
    assert of
    line = named_line(scene, name, Extent.PLAIN)
    perpendicularly_bisects(scene, [line], [of], [at] if at else [])
    return line


@verb("perpendicularly bisects", LINE, to=LINE, at=POINT)
def perpendicularly_bisects(
    scene: Scene, subjects: list[Straight], to: list[Straight], at: Sequence[Point] = ()
) -> None:
    pairs = paired(subjects, to)
    require(len(at) in (0, len(pairs)))
    for line, halved in pairs:
        require(not set(line.ends) & set(halved.ends))
        scene.state(*(equal(length(end, halved.a), length(end, halved.b)) for end in line.ends))
        scene.perpendiculars.append((line, halved))
    for (line, halved), point in zip(pairs, at, strict=False):
        cross(scene, line, halved, point, square=True)


@noun("perpendicular", LINE, [0, 2], start=POINT, to=LINE, of=LINE, at=POINT)
def perpendicular_line(
    scene: Scene,
    name: Name | None,
    start: Point | None = None,
    to: Straight | None = None,
    of: Straight | None = None,
    at: Point | None = None,
) -> Straight:
    to = only(
        [line for line in (to, of) if line], 'Say to what, as in "perpendicular to AB".', "请指明垂直于哪条直线．"
    )
    if name and start and not is_label(name) and is_invented(scene.real(start)):  # "CF, from any point of AB"
        scene.identify(start, name[0])
        start = name[0]
    line = named_line(scene, name, Extent.PLAIN, start or at)
    perpendicular(scene, [line], [to], [at] if at else [])
    if name and len(name) == 2 and not at and name[1] not in scene.known and name[0] not in scene.points_on(to):
        scene.put(name[1], to, meeting=True)  # the perpendicular PD from P ends at its foot
    return line


@verb("perpendicular", LINE, to=LINE, at=POINT)
def perpendicular(
    scene: Scene, subjects: list[Straight], to: list[Straight] | None = None, at: Sequence[Point] = ()
) -> None:
    require(to or len(subjects) == 2)
    pairs = paired(subjects, to) if to else [(subjects[0], subjects[1])]
    require(len(at) in (0, len(pairs)))
    for line, other in pairs:
        scene.relate(P.PERPENDICULAR, *line.ends, *other.ends)
    for (line, other), point in zip(pairs, at, strict=False):
        cross(scene, line, other, point, square=True)
    scene.perpendiculars += pairs


@noun("parallel", LINE, [0, 2], start=POINT, to=LINE, of=LINE)
def parallel_line(
    scene: Scene, name: Name | None, start: Point | None = None, to: Straight | None = None, of: Straight | None = None
) -> Straight:
    line = named_line(scene, name, Extent.PLAIN, start)
    parallel(scene, [line], [only([other for other in (to, of) if other])])
    return line


@verb("parallel", LINE, to=LINE)
def parallel(scene: Scene, subjects: list[Straight], to: list[Straight] | None = None) -> None:
    require(to or len(subjects) > 1)
    for line, other in paired(subjects, to) if to else pairwise(subjects):
        scene.relate(P.PARALLEL, *line.ends, *other.ends)
