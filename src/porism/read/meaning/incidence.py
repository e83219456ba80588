"""Verbs of position: on, through, between, beyond, inside and outside."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise

from porism.read.meaning.lexicon import ANGLE, ANY, ARC, CIRCLE, LINE, POINT, POLYGON, verb
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Arc, Corner, Extent, Polygon, Round, Straight, Thing, only, paired, require
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Not,
    Point,
    Relation,
    equal,
    length,
    points_of,
)

Curve = Straight | Round


@verb("along", LINE, to=LINE)
def along(scene: Scene, subjects: list[Straight], to: list[Straight]) -> None:
    """One side lies on another, with which it may share an end."""
    for side, line in paired(subjects, to):
        require(side.extent is Extent.SEGMENT and set(side.ends) != set(line.ends))
        for end in side.ends:
            if end not in line.ends:
                scene.put(end, line)


@verb("off", POINT, to=LINE)
def off(scene: Scene, subjects: list[Point], to: list[Straight]) -> None:
    for point, line in paired(subjects, to):
        require(line.extent is Extent.LINE)
        scene.relate(P.TRIANGLE, point, *line.ends)


@verb("on", POINT | POLYGON, to=LINE | CIRCLE | ARC)
def on(scene: Scene, subjects: list[Point | Polygon], to: list[Curve | Arc]) -> None:
    if scene.claims is not None and isinstance(to[0], Round) and scene.is_blank(to[0]):  # "lie on a circle"
        require(len(to) == 1)
        scene.circles.remove(to[0])
        scene.circle_is_implied = False
        concyclic(scene, [p for p in subjects if isinstance(p, str)])
        return
    if scene.claims is not None and isinstance(to[0], Round) and _has_no_size(scene, to[0]):  # "…a circle about O"
        require(len(to) == 1 and len(subjects) > 1)
        scene.circles.remove(to[0])
        radii = [length(to[0].centre, p) for p in subjects if isinstance(p, str)]
        scene.state(*(equal(*pair) for pair in pairwise(radii)))
        return
    for subject, place in paired(subjects, to):
        if isinstance(subject, Polygon):
            require(any(isinstance(side, Straight) and subject.has_side(*side.ends) for side in to))
            _demote(scene, subject)
        else:
            scene.put(subject, place)


def _has_no_size(scene: Scene, circle: Round) -> bool:
    through = scene.real(circle.through)
    return is_invented(through) and not any(through in points_of(fact) for fact in scene.givens)


def _demote(scene: Scene, polygon: Polygon) -> None:
    """A polygon built on another is not the main one."""
    scene.polygons.sort(key=lambda other: other == polygon)


@verb("through", LINE | CIRCLE, to=POINT)
def through(scene: Scene, subjects: list[Curve], to: list[Point]) -> None:
    for curve, point in paired(subjects, to):
        scene.put(point, curve, meeting=True)


@verb("from", LINE, to=POINT)
def starts(scene: Scene, subjects: list[Straight], to: list[Point]) -> None:
    through(scene, list(subjects), to)


@verb("one line", LINE, to=LINE)
def one_line(scene: Scene, subjects: list[Straight], to: Sequence[Straight] = ()) -> None:
    require(len(subjects) + len(to) == 2)
    one, other = (*subjects, *to)
    for end in (p for p in other.ends if p not in one.ends):
        scene.relate(P.COLLINEAR, *one.ends, end)


@verb("differ", LINE)
def differ(scene: Scene, subjects: list[Straight]) -> None:
    with scene.gathering() as denied:
        one_line(scene, subjects)
    scene.state(Not(denied[0] if len(denied) == 1 else AllOf(tuple(denied))))


@verb("extended", LINE, to=POINT, beyond=POINT)
def extended(scene: Scene, subjects: list[Straight], to: Sequence[Point] = (), beyond: Sequence[Point] = ()) -> None:
    ends = paired(subjects, beyond) if beyond else [(line, line.b) for line in subjects]
    require(all(end in line.ends and end not in scene.sliding for line, end in ends) and len(to) in (0, len(ends)))
    extensions = [Straight(line.other(end), end, Extent.EXTENSION) for line, end in ends]
    for extension, point in zip(extensions, to, strict=False):
        scene.put(point, extension)
    scene.subject = list(subjects if to else extensions)


@verb("extended backwards", LINE, to=POINT)
def extended_backwards(scene: Scene, subjects: list[Straight], to: Sequence[Point] = ()) -> None:
    extended(scene, subjects, to, [line.a for line in subjects])


@verb("extended both ways", LINE, to=POINT)
def extended_both_ways(scene: Scene, subjects: list[Straight], to: Sequence[Point] = ()) -> None:
    """The first point named lies beyond the first end."""
    line = only(subjects)
    extended(scene, [line, line], to or [scene.invent(), scene.invent()], line.ends)
    scene.subject = [line]


@verb("doubled", LINE, to=POINT, beyond=POINT)
def doubled(scene: Scene, subjects: list[Straight], to: list[Point], beyond: Sequence[Point] = ()) -> None:
    extended(scene, subjects, to, beyond)
    line = only(subjects)
    middle = beyond[0] if beyond else line.b
    scene.relate(P.MIDPOINT, middle, line.other(middle), only(to))


@verb("between", POINT, to=POINT)
def between(scene: Scene, subjects: list[Point], to: list[Point]) -> None:
    require(len(to) == 2 and not set(subjects) & set(to))
    for point in subjects:
        scene.relate(P.BETWEEN, to[0], point, to[1])


@verb("opposite", POINT, to=POINT)
def diametrically_opposite(scene: Scene, subjects: list[Point], to: list[Point]) -> None:
    for point, other in paired(subjects, to):
        circle = only([c for c in scene.circles if other in scene.points_on(c)])
        scene.relate(P.MIDPOINT, circle.centre, other, point)
        scene.put(point, circle)


@verb("opposite rays", LINE)
def opposite_rays(scene: Scene, subjects: list[Straight]) -> None:
    require(len(subjects) == 2 and subjects[0].a == subjects[1].a)
    scene.relate(P.BETWEEN, subjects[0].b, *subjects[1].ends)


@verb("collinear", POINT)
def collinear(scene: Scene, subjects: list[Point]) -> None:
    require(len(subjects) > 2)
    on(scene, list(subjects[2:]), [Straight(subjects[0], subjects[1], Extent.LINE)])
    scene.mentioned.append(("line", [Straight(subjects[0], subjects[1], Extent.LINE)]))


@verb("in order", POINT)
def in_order(scene: Scene, subjects: list[Point]) -> None:
    require(len(subjects) > 1)
    if any(set(subjects) <= set(scene.points_on(circle)) for circle in scene.circles):
        if len(subjects) > 3:
            scene.relate(P.CONVEX, *subjects)
        return
    require(len(subjects) > 2 and set(subjects) <= set(scene.points_on(Straight(subjects[0], subjects[1]))))
    for index in range(len(subjects) - 2):
        scene.relate(P.BETWEEN, *subjects[index : index + 3])


@verb("no three collinear", POINT)
def no_three_collinear(scene: Scene, subjects: list[Point]) -> None:
    require(3 <= len(subjects) <= 8)
    for triple in combinations(subjects, 3):
        scene.relate(P.TRIANGLE, *triple)


@verb("concyclic", POINT)
def concyclic(scene: Scene, subjects: list[Point]) -> None:
    require(len(subjects) > 3)
    for point in subjects[3:]:
        scene.relate(P.CONCYCLIC, *subjects[:3], point)


@verb("distinct", POINT, to=POINT)
def distinct(scene: Scene, subjects: list[Point], to: Sequence[Point] = ()) -> None:
    require(not set(subjects) & set(to))
    for pair in [(a, b) for a in subjects for b in to] if to else combinations(subjects, 2):
        if scene.claims is not None or any(map(is_invented, pair)):  # named points differ anyway
            scene.relate(P.DISTINCT, *pair)


@verb("inside", POINT | POLYGON, to=POLYGON | CIRCLE | ANGLE)
def inside(scene: Scene, subjects: list[Point | Polygon], to: list[Polygon | Round | Corner]) -> None:
    for subject, region in paired(subjects, to):
        if isinstance(subject, Polygon):
            require(isinstance(region, Polygon))
            assert isinstance(region, Polygon)
            inside(scene, list(subject.without(*region.points)), [region])
        elif isinstance(region, Round):
            scene.state(Comparison(length(region.centre, subject), Comparator.LT, length(*region)))
        elif isinstance(region, Corner):
            scene.relate(P.INSIDE_ANGLE, subject, *region)
        else:
            scene.relate(P.INSIDE, subject, *region.points)


@verb("outside", POINT | POLYGON, to=POLYGON | CIRCLE)
def outside(scene: Scene, subjects: list[Point | Polygon], to: list[Polygon | Round] | None = None) -> None:
    for subject, region in paired(subjects, to) if to else [(subject, None) for subject in subjects]:
        if isinstance(subject, Polygon):
            _build(scene, subject, region, outward=True)
        elif isinstance(region, Round):
            scene.state(Comparison(length(region.centre, subject), Comparator.GT, length(*region)))
        else:
            region = region or scene.the_polygon()
            sides = [(subject, region.without(*side)[0], *side) for side in region.sides]
            scene.state(AnyOf(tuple(Relation(P.OPPOSITE_SIDES, points) for points in sides)))


@verb("inward", POLYGON)
def inward(scene: Scene, subjects: list[Polygon]) -> None:
    for polygon in subjects:
        _build(scene, polygon, None, outward=False)


def _build(scene: Scene, polygon: Polygon, base: Thing | None, outward: bool) -> None:
    """Stands a polygon on the side that it shares with another."""
    bases = [base] if base else [*scene.polygons, *scene.foreseen]
    shared = [
        (other, side)
        for other in bases
        if isinstance(other, Polygon) and set(other.points) != set(polygon.points)
        for side in polygon.sides
        if other.has_side(*side)
    ]
    other, side = only(shared[:1])
    predicate = P.OPPOSITE_SIDES if outward else P.SAME_SIDE
    scene.relate(predicate, polygon.without(*side)[0], other.without(*side)[0], *side)
    _demote(scene, polygon)


def reflect(scene: Scene, point: Point, image: Point, mirror: Straight | Point) -> None:
    if isinstance(mirror, str):
        scene.relate(P.MIDPOINT, mirror, point, image)
        return
    require(not {point, image} & set(mirror.ends) and point != image)
    scene.state(*(equal(length(end, point), length(end, image)) for end in mirror.ends))
    scene.relate(P.OPPOSITE_SIDES, point, image, *mirror.ends)


@verb("built on", POLYGON, to=POLYGON)
def built_on(scene: Scene, subjects: list[Polygon], to: list[Polygon]) -> None:
    for polygon, base in paired(subjects, to):
        require(any(base.has_side(*side) for side in polygon.sides))
        _demote(scene, polygon)


@verb("beside", ANY, to=ANY)
def beside(scene: Scene, subjects: list[Thing], to: list[Thing]) -> None:
    """Says nothing of its subject: it only brings the other things into the figure."""
    for polygon in subjects:
        if isinstance(polygon, Polygon):
            _demote(scene, polygon)


@verb("joined", POINT, to=POINT)
def joined(scene: Scene, subjects: list[Point], to: list[Point]) -> None:
    """What follows is said of the segments: "C is joined to M and produced to D"."""
    segments = [Straight(*pair) for pair in paired(subjects, to)]
    scene.drawn += [segment.ends for segment in segments]
    scene.subject = list(segments)
