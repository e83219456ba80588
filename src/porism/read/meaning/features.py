"""Parts of a figure that exercises name in passing: an apothem, the side facing an angle, half of a circle."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from porism.read.meaning.amounts import area, compare, perimeter
from porism.read.meaning.chords import diameter, tangent
from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.lines import bisector, named_line
from porism.read.meaning.points import centre, projection, trisection_points
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.shapes import corner
from porism.read.meaning.sides import is_isosceles
from porism.read.meaning.things import Arc, Corner, Extent, Polygon, Round, Straight, Thing, only, paired, require
from porism.read.parsing.tokens import Name
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Not,
    Operator,
    Point,
    Relation,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
)


def _diameters(scene: Scene, circle: Round) -> list[tuple[Point, ...]]:
    halved = [f.points for f in scene.givens if isinstance(f, Relation) and f.predicate is P.MIDPOINT]
    return [row[1:] for row in halved if row[0] == scene.real(circle.centre) and row[1] in scene.points_on(circle)]


@noun("half circle", ARC, [2, 3], of=CIRCLE)
def half_circle(scene: Scene, name: Name | None, of: Round | None = None) -> Arc:
    """The arc on a diameter, which either half of a whole circle may be."""
    if not name:
        of = of or scene.the_circle()
        name = only(_diameters(scene, of))
    ends = (name[0], name[-1])
    known = [c for c in scene.circles if set(ends) in map(set, _diameters(scene, c))]
    circle = of or (known[0] if known else scene.new_circle())
    if not known:
        scene.semicircles.append(circle)
        diameter(scene, ends, circle)
    for point in name[1:-1]:
        if point == "O" and point not in scene.points_on(circle):
            scene.identify(circle.centre, point)
        else:
            scene.put(point, circle)
    return Arc(circle, *ends, circle.centre, False, "sector")


@noun("arc thirds", POINT, [1], together=True, of=ARC)
def arc_thirds(scene: Scene, names: list[Name], of: Sequence[Arc] = ()) -> list[Point]:
    """The first named is the one nearer the first end."""
    arc, found = only(of), [name[0] for name in names]
    require(len(found) == 2)
    for point in found:
        scene.put(point, arc)
    row = (arc.a, *found, arc.b)
    scene.state(*(equal(*chords) for chords in pairwise(length(*ends) for ends in pairwise(row))))
    scene.relate(P.CONVEX, *row)
    scene.note(f"The points are taken in the order {', '.join(row)}.", f"按{'，'.join(row)}的顺序理解．")
    return found


@noun("third", POINT, [1], of=LINE)
def third(scene: Scene, name: Name | None, of: Straight | None = None) -> list[Point]:
    """One point on each of several segments."""
    require(name and of)
    return trisection_points(scene, [name or ()], [of] if of else None)


def _span(scene: Scene, of: Arc | Straight) -> tuple[Round, Point, Point]:
    if isinstance(of, Arc):
        require(not of.beside)
        return of.circle, of.a, of.b
    return only([c for c in scene.circles if set(of.ends) <= set(scene.points_on(c))]), of.a, of.b


@noun("angle at the centre", ANGLE, [1, 3], of=ARC | LINE)
def angle_at_centre(scene: Scene, name: Name | None, of: Arc | Straight) -> Corner:
    circle, a, b = _span(scene, of)
    if name:
        require(len(name) == 1 or set(name[::2]) == {a, b})
        scene.identify(circle.centre, name[len(name) // 2])
    return corner(scene, (a, scene.real(circle.centre), b))


@noun("angle at the circle", ANGLE, [1, 3], of=ARC | LINE)
def angle_at_circle(scene: Scene, name: Name | None, of: Arc | Straight) -> Corner:
    """Of an arc, its vertex is on the rest of the circle; of a chord, on either side."""
    circle, a, b = _span(scene, of)
    require(not name or len(name) == 1 or set(name[::2]) == {a, b})
    vertex = name[len(name) // 2] if name else scene.invent()
    with scene.stating(None):
        scene.put(vertex, of._replace(beside=True) if isinstance(of, Arc) and of.mark == circle.centre else circle)
        scene.relate(P.TRIANGLE, a, vertex, b)
    return corner(scene, (a, vertex, b))


@noun("tangent through", LINE, [2], start=POINT, of=CIRCLE)
def tangent_through(scene: Scene, name: Name | None, start: Point, of: Round | None = None) -> Straight:
    """A point that the text has not placed is where the tangent touches."""
    require(name and start in name and start not in scene.known)
    scene.note(f"{start} is taken to be the point of contact.", f"按{start}是切点理解．")
    return tangent(scene, name, of, at=start)


@noun("facing side", LINE, [2], of=ANGLE)
def facing_side(scene: Scene, name: Name | None, of: Corner | None = None) -> Straight:
    require(of and scene.polygons_with(*of, size=3) and (not name or set(name) == {of.a, of.b}))
    assert of
    return Straight(of.a, of.b, Extent.SEGMENT)


def _centre_of(scene: Scene, polygon: Polygon) -> Point:
    require(any(Relation(kind, polygon.points) in scene.givens for kind in (P.EQUILATERAL, P.SQUARE, P.REGULAR)))
    about = [c for c in scene.circles if set(polygon.points) <= set(scene.points_on(c))]
    with scene.stating(None):
        return scene.real(about[0].centre) if about else centre(scene, None, polygon)


@noun("apothem", LINE, [2], of=POLYGON)
def apothem(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    """To any side, since all are alike; but a foot with a name may be meant to lie on a certain one."""
    of = of or scene.the_polygon()
    middle = _centre_of(scene, of)
    if name:
        scene.identify(middle, name[0])
        with scene.stating(None):
            scene.state(AnyOf(tuple(Relation(P.MIDPOINT, (name[1], *side)) for side in of.sides)))
        return named_line(scene, name, Extent.SEGMENT)
    with scene.stating(None):
        return Straight(middle, projection(scene, None, middle, Straight(*of.sides[0])))


@noun("polygon radius", AMOUNT, [], of=POLYGON)
def polygon_radius(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    of = of or scene.the_polygon()
    return length(_centre_of(scene, of), of.points[0])


@noun("polygon central angle", AMOUNT, [], of=POLYGON)
def polygon_central_angle(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    of = of or scene.the_polygon()
    return angle(of.points[0], _centre_of(scene, of), of.points[1])


@noun("angle sum", AMOUNT, [], of=POLYGON)
def angle_sum(scene: Scene, name: None, of: Polygon | None = None) -> Term:
    of = of or scene.the_polygon()
    return fold(Operator.ADD, *(angle(*of.corner(p)) for p in of.points))


@noun("apex bisector", LINE, [2], of=POLYGON)
def apex_bisector(scene: Scene, name: Name | None, of: Polygon | None = None) -> list[Straight]:
    of = of or scene.the_polygon(size=3)
    require(name and is_isosceles(scene, of))
    apex = only([p for p in name or () if p in of.points])
    scene.state(equal(*(length(apex, end) for end in of.without(apex))))
    return bisector(scene, name, of)


@noun("meeting bisectors", LINE, [2], together=True, of=POLYGON)
def meeting_bisectors(scene: Scene, names: list[Name], of: Sequence[Polygon] = ()) -> list[Straight]:
    """The bisectors BO and CO end where they meet, not on the opposite sides."""
    require(len(names) > 1)
    polygon = only(of) if of else scene.the_polygon()
    end = only(list({p for name in names for p in name if p not in polygon.points}))
    require(all(end in name for name in names))
    return [line for name in names for line in bisector(scene, name, polygon.corner(name[name[0] == end]))]


def _ratio_of_similar(kind: str, scene: Scene, names: object, of: Sequence[Polygon] = ()) -> Term:
    """Of two figures, or else of the only two that are given as similar."""
    similar = [f.points for f in scene.givens if isinstance(f, Relation) and f.predicate is P.SIMILAR]
    of = of or [Polygon(points) for row in [only(similar)] for points in (row[:3], row[3:])]
    require(len(of) == 2)
    if kind == "side":
        require(Known(scene.givens).has(P.SIMILAR, *of[0].points, *of[1].points))
        return fold(Operator.DIVIDE, *(length(*shape.sides[0]) for shape in of))
    return fold(Operator.DIVIDE, *((area if kind == "area" else perimeter)(scene, None, shape) for shape in of))


for _kind in ("side", "area", "perimeter"):
    noun(f"{_kind} ratio", AMOUNT, [], together=True, of=POLYGON)(partial(_ratio_of_similar, _kind))


@noun("ring area", AMOUNT, [])
def ring_area(scene: Scene, name: None) -> Term:
    require(len(scene.circles) == 2 and len({scene.real(circle.centre) for circle in scene.circles}) == 1)
    larger, smaller = (length(*map(scene.real, circle)) for circle in scene.circles)
    require(any(getattr(fact, "left", 0) == larger and getattr(fact, "right", 0) == smaller for fact in scene.givens))
    return fold(Operator.SUBTRACT, *(area(scene, None, circle) for circle in scene.circles))


@noun("bounded area", AMOUNT, [], together=True, of=LINE, by=ARC)
def bounded_area(scene: Scene, names: object, of: Sequence[Straight] = (), by: Sequence[Arc] = ()) -> Term:
    """Between a minor arc and its chord, its radii, or two segments that meet outside the circle."""
    arc = only(by)
    corners = {p for line in of for p in line.ends} - {arc.a, arc.b}
    require(not arc.beside and arc.mark == arc.circle.centre and len(of) == len(corners) + 1 < 3)
    cap = area(scene, None, arc._replace(region="cap"))
    if not corners:
        return cap
    (apex,) = corners
    require({frozenset(line.ends) for line in of} == {frozenset((apex, end)) for end in (arc.a, arc.b)})
    if apex == scene.real(arc.circle.centre):
        return area(scene, None, arc._replace(region="sector"))
    require(any(circle == arc.circle and apex in scene.points_on(line) for line, circle in scene.tangents))
    with scene.stating(None):
        scene.relate(P.OPPOSITE_SIDES, apex, arc.circle.centre, arc.a, arc.b)
    scene.note("The region is taken to lie outside the circle.", "按所围图形在圆外理解．")
    return fold(Operator.SUBTRACT, area(scene, None, Polygon((arc.a, apex, arc.b))), cap)


@verb("has an angle of", POLYGON, by=AMOUNT)
def has_an_angle_of(scene: Scene, subjects: list[Polygon], by: list[Term]) -> None:
    for polygon, size in paired(subjects, by):
        options = scene.givens[:0]
        with scene.stating(options):
            for vertex in polygon.points:
                compare(scene, polygon.corner(vertex), Comparator.EQ, size)
        scene.state(AnyOf(tuple(options)))


@verb("set squares", POLYGON)
def set_squares(scene: Scene, subjects: list[Polygon]) -> None:
    """The usual pair, each of which has an angle of 30° or 45°."""
    require(len(subjects) == 2)
    for polygon in subjects:
        sizes = (equal(angle(*polygon.corner(p)), number(k, degrees=True)) for p in polygon.points for k in (30, 45))
        scene.state(AnyOf(tuple(sizes)))


@noun("implied circle", CIRCLE, [])
def implied_circle(scene: Scene, name: None) -> Round:
    """The circle of "a point outside the circle", which the text may name later."""
    return scene.the_circle()


@verb("divides in turn", POINT, to=LINE, by=AMOUNT)
def divides_in_turn(scene: Scene, subjects: list[Point], to: list[Straight], by: list[Term]) -> None:
    """The points are in the order named."""
    row = (only(to).a, *subjects, only(to).b)
    require(len(by) == len(row) - 1 == len(set(row)) - 1)
    for index in range(len(subjects)):
        scene.relate(P.BETWEEN, *row[index : index + 3])
    for (piece, share), (other, other_share) in pairwise(zip(pairwise(row), by, strict=True)):
        ratios = (fold(Operator.DIVIDE, *pair) for pair in ((length(*piece), length(*other)), (share, other_share)))
        scene.state(equal(*ratios))
    scene.note(f"The points are taken in the order {', '.join(row)}.", f"按{'，'.join(row)}的顺序理解．")


def _ray_and_angle(inside: bool, scene: Scene, subjects: list[Straight | Point], to: list[Corner]) -> None:
    for subject, region in paired(subjects, to):
        require(region.vertex in subject.ends if isinstance(subject, Straight) else not inside)
        point = subject.other(region.vertex) if isinstance(subject, Straight) else subject
        fact = Relation(P.INSIDE_ANGLE, (point, *region))
        scene.state(fact if inside else Not(fact))


verb("within the angle", LINE, to=ANGLE)(partial(_ray_and_angle, True))
verb("outside the angle", LINE | POINT, to=ANGLE)(partial(_ray_and_angle, False))


@verb("no diameter", LINE)
def no_diameter(scene: Scene, subjects: list[Straight]) -> None:
    for line in subjects:
        scene.relate(P.TRIANGLE, _span(scene, line)[0].centre, *line.ends)


@verb("cut by", LINE, to=LINE)
def cut_by(scene: Scene, subjects: list[Straight], to: list[Straight]) -> None:
    for line, transversal in paired(subjects, to):
        scene.relate(P.CROSSING, *line.ends, *transversal.ends)


@verb("splits", LINE, to=AMOUNT, by=AMOUNT)
def splits(scene: Scene, subjects: list[Straight], to: list[Thing], by: Sequence[Term] = ()) -> None:
    """A cevian cuts the area or the perimeter of its triangle in half, or into two amounts in either order."""
    line, triangle = only(subjects), scene.the_polygon(size=3)
    vertex = only([p for p in line.ends if p in triangle.points])
    foot, (b, c) = line.other(vertex), triangle.without(vertex)
    known = Known(scene.givens)
    require(known.has(P.BETWEEN, b, foot, c) or known.has(P.MIDPOINT, foot, b, c))
    size = only([size for size in (area, perimeter) if size(scene, None, triangle) == only(to)])
    parts = [
        area(scene, None, Polygon((vertex, end, foot)))
        if size is area
        else fold(Operator.ADD, length(vertex, end), length(end, foot))
        for end in (b, c)
    ]
    require(len(by) in (0, 2))
    orders = (AllOf(tuple(map(equal, parts, order))) for order in (by, by[::-1]))
    scene.state(AnyOf(tuple(orders)) if by else equal(*parts))
