"""Verbs of position: on, through, meets, touches, and the sides of a line."""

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
    Fact,
    Not,
    Operator,
    Point,
    Relation,
    equal,
    fold,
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


@verb("one line", LINE, to=LINE)
def one_line(scene: Scene, subjects: list[Straight], to: Sequence[Straight] = ()) -> None:
    require(len(subjects) + len(to) == 2)
    one, other = (*subjects, *to)
    for end in (p for p in other.ends if p not in one.ends):
        scene.relate(P.COLLINEAR, *one.ends, end)


@verb("differ", LINE)
def differ(scene: Scene, subjects: list[Straight]) -> None:
    denied: list[Fact] = []
    with scene.stating(denied):
        one_line(scene, subjects)
    scene.state(Not(denied[0] if len(denied) == 1 else AllOf(tuple(denied))))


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
