"""Angles that are known by their place: reflex, exterior, alternate, and those between two lines."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.meetings import cross
from porism.read.meaning.points import projection
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Corner, Extent, Polygon, Straight, only, paired, require
from porism.read.parsing.tokens import Name
from porism.statement import AnyOf, Operator, Point, Relation, Term, angle, equal, fold, number


@noun("reflex", AMOUNT, [], of=ANGLE)
def reflex(scene: Scene, name: None, of: Corner) -> Term:
    return fold(Operator.SUBTRACT, number(360, degrees=True), angle(*of))


@noun("new angle", ANGLE, [1])
def new_angle(scene: Scene, name: Name | None) -> Corner:
    """ "An angle A", with no other point on its arms."""
    vertex = only(name or ())
    require(vertex not in scene.known and scene.claims is None)
    a, b = (scene.line_from(vertex, Extent.RAY).b for _ in range(2))
    scene.relate(P.TRIANGLE, a, vertex, b)
    return Corner(a, vertex, b)


@verb("straight", ANGLE)
def straight(scene: Scene, subjects: list[Corner]) -> None:
    for corner in subjects:
        scene.relate(P.BETWEEN, *corner)


@verb("stands on", LINE, to=LINE)
def stands_on(scene: Scene, subjects: list[Straight], to: list[Straight]) -> None:
    for ray, line in paired(subjects, to):
        require(not set(ray.ends) & set(line.ends))
        if ray.a not in scene.points_on(line):
            scene.put(ray.a, Straight(*line.ends))
        scene.relate(P.TRIANGLE, *line.ends, ray.b)


@verb("between arms", LINE | POINT, to=LINE | ANGLE)
def between_arms(scene: Scene, subjects: list[Straight | Point], to: list[Straight | Corner]) -> None:
    corner = to[0]
    if isinstance(corner, Straight):
        other = to[-1]
        require(len(to) == 2 and isinstance(other, Straight) and corner.a == other.a)
        corner = Corner(corner.b, corner.a, other.b)
    else:
        require(len(to) == 1)
    for subject in subjects:
        require(isinstance(subject, str) or subject.a == corner.vertex)
        scene.relate(P.INSIDE_ANGLE, subject if isinstance(subject, str) else subject.b, *corner)


def _arms(corner: Corner) -> tuple[Point, Point]:
    return corner.a, corner.b


def _across_transversal(scene: Scene, subjects: list[Corner]) -> tuple[Point, Point, Point, Point]:
    """For two angles that each have an arm along the line of their vertices: the other arms, and the vertices."""
    require(len(subjects) == 2 and subjects[0].vertex != subjects[1].vertex)
    one, other = subjects
    row = scene.points_on(Straight(one.vertex, other.vertex))
    p, q = (only([end for end in _arms(corner) if end not in row]) for corner in subjects)
    return p, q, one.vertex, other.vertex


@verb("alternate", ANGLE)
def alternate(scene: Scene, subjects: list[Corner]) -> None:
    scene.relate(P.OPPOSITE_SIDES, *_across_transversal(scene, subjects))


@verb("on one side", ANGLE)
def on_one_side(scene: Scene, subjects: list[Corner]) -> None:
    """Corresponding angles, and interior angles on one side of a transversal."""
    scene.relate(P.SAME_SIDE, *_across_transversal(scene, subjects))


@verb("adjacent", ANGLE)
def adjacent(scene: Scene, subjects: list[Corner]) -> None:
    require(len(subjects) == 2 and subjects[0].vertex == subjects[1].vertex)
    one, other = map(_arms, subjects)
    common = only([p for p in one if p in other])
    scene.relate(P.OPPOSITE_SIDES, *(p for p in (*one, *other) if p != common), subjects[0].vertex, common)


@verb("vertically opposite", ANGLE)
def vertically_opposite(scene: Scene, subjects: list[Corner]) -> None:
    """The text must have said which arms are in line."""
    require(len(subjects) == 2 and subjects[0].vertex == subjects[1].vertex)
    one, other = subjects
    for end in _arms(one):
        row = scene.points_on(Straight(one.vertex, end))
        scene.relate(P.BETWEEN, end, one.vertex, only([p for p in _arms(other) if p in row and p != end]))


@noun("outer angle", ANGLE, [], of=POLYGON, at=POINT)
def outer_angle(scene: Scene, name: None, of: Polygon | None = None, at: Point = "") -> Corner:
    """An exterior angle with no name, made by a side that the text has produced, or else by one produced now."""
    if not at:  # "AD bisects the exterior vertical angle"
        of = of or scene.the_polygon()
        line = only([thing for thing in scene.subject if isinstance(thing, Straight)])
        at = only([p for p in line.ends if p in of.points])
    a, vertex, b = (of or only(scene.polygons_with(at)[:1])).corner(at)
    for fact in scene.givens:
        if isinstance(fact, Relation) and fact.predicate is P.BETWEEN and fact.points[1] == vertex:
            for near, far in ((a, b), (b, a)):
                if near in fact.points:
                    return Corner(only([p for p in fact.points[::2] if p != near]), vertex, far)
    beyond = scene.invent()
    scene.put(beyond, Straight(a, vertex, Extent.EXTENSION))
    return Corner(beyond, vertex, b)


@noun("outer angles", ANGLE, [], of=POLYGON)
def outer_angles(scene: Scene, name: None, of: Polygon | None = None) -> list[Corner]:
    """The exterior angles "so formed" by producing sides."""
    of = of or scene.the_polygon()
    rows = [f.points for f in scene.givens if isinstance(f, Relation) and f.predicate is P.BETWEEN]
    vertices = [row[1] for row in rows if any(of.has_side(end, row[1]) for end in row[::2])]
    require(vertices and len(set(vertices)) == len(vertices))
    return [outer_angle(scene, None, of, vertex) for vertex in vertices]


def _foot(scene: Scene, point: Point, line: Straight) -> Point:
    for fact in scene.givens:
        if isinstance(fact, Relation) and fact.predicate is P.PERPENDICULAR and fact.points[0] == point:
            row = scene.points_on(line)
            if set(fact.points[1:]) <= set(row):
                return fact.points[1]
    return projection(scene, None, point, Straight(*line.ends, Extent.LINE))


@verb("bisects crossing", LINE, to=LINE)
def bisects_crossing(scene: Scene, subjects: list[Straight], to: Sequence[Straight]) -> None:
    """Of the angles between two lines, the one that faces a point of the bisector."""
    line = only(subjects)
    require(len(to) == 2)
    vertex = only([p for p in scene.points_on(to[0]) if p in scene.points_on(to[1])])
    point = only([p for p in scene.points_on(line) if p != vertex and not is_invented(p)][:1])
    if vertex not in scene.points_on(line):
        scene.put(vertex, line, meeting=True)
    with scene.stating(None):
        feet = [_foot(scene, point, arm) for arm in to]
    scene.state(equal(*(angle(point, vertex, foot) for foot in feet)))


@verb("crosses at", LINE, to=LINE, by=AMOUNT)
def crosses_at(scene: Scene, subjects: list[Straight], by: list[Term], to: Sequence[Straight] = ()) -> None:
    """Two lines meet at an angle, which may be either of those that they make."""
    require(len(subjects) + len(to) == 2)
    one, other = (*subjects, *to)
    shared = [p for p in scene.points_on(one) if p in scene.points_on(other)]
    vertex = shared[0] if shared else scene.invent()
    if not shared:
        with scene.stating(None):
            cross(scene, Straight(*one.ends), Straight(*other.ends), vertex)
    made = angle(one.other(vertex), vertex, other.other(vertex))
    sizes = (only(by), fold(Operator.SUBTRACT, number(180, degrees=True), only(by)))
    scene.state(AnyOf(tuple(equal(made, size) for size in sizes)))
