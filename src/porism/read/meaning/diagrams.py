"""What descriptions of a diagram say: lines inside a polygon, and how two polygons are joined."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from porism.read.meaning.incidence import collinear, in_order
from porism.read.meaning.lexicon import LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Extent, Polygon, Straight, Thing, only, paired, require
from porism.read.parsing.tokens import Name
from porism.statement import AllOf, AnyOf, Point, Relation, points_of


def with_diagonal(scene: Scene, shape: Polygon, ends: Sequence[Point]) -> Polygon:
    """A quadrilateral may be lettered row by row, so that ABDC goes round A, B, C, D. Its diagonal shows it."""
    shape = next((other for other in scene.polygons if set(other.points) == set(shape.points)), shape)
    if len(shape.points) != 4 or set(ends) not in ({shape.points[0], shape.points[3]}, set(shape.points[1:3])):
        return shape
    plain = Relation(P.CONVEX, shape.points)
    about = [fact for fact in scene.givens if set(points_of(fact)) & set(shape.points)]
    halves = {fact for fact in about if isinstance(fact, Relation) and fact.predicate is P.TRIANGLE}
    halves = {fact for fact in halves if set(ends) < set(fact.points) < set(shape.points)}
    if scene.claims is not None or set(about) - halves != {plain}:
        return shape
    a, b, d, c = shape.points
    turned = Polygon((a, b, c, d))
    scene.givens = [Relation(P.CONVEX, turned.points) if fact == plain else fact for fact in scene.givens]
    scene.polygons = [turned if other == shape else other for other in scene.polygons]
    scene.foreseen = tuple(turned if other == shape else other for other in scene.foreseen)
    scene.mentioned = [(word, [turned if t == shape else t for t in things]) for word, things in scene.mentioned]
    scene.subject = [turned if thing == shape else thing for thing in scene.subject]
    scene.mentioned.insert(0, ("relettered", [shape]))
    scene.drawn += turned.sides
    across, typed, meant = "".join(ends), "".join(shape.points), "".join(turned.points)
    scene.note(
        f"{across} is a diagonal, so the vertices of {typed} are taken in the order {meant}.",
        f"{across}是对角线，故{typed}的顶点按{meant}的顺序理解．",
    )
    return turned


def as_relettered(scene: Scene, name: Name) -> Name:
    """A quadrilateral whose diagonal has shown the order of its vertices keeps that order when it is named again."""
    is_turned = len(name) == 4 and ("relettered", [Polygon(name)]) in scene.mentioned
    return (name[0], name[1], name[3], name[2]) if is_turned else name


@verb("within", LINE, to=POLYGON)
def within(scene: Scene, subjects: list[Straight], to: list[Polygon]) -> None:
    require(scene.claims is None)
    for line, shape in paired(subjects, to):
        require(not set(line.ends) & set(scene.sliding))
        shape = only([g for g in scene.polygons if set(g.points) == set(shape.points)][:1])
        shape = with_diagonal(scene, shape, line.ends)
        require(not shape.has_side(*line.ends), "A side is not inside its polygon.", "边不在图形内部．")
        scene.mentioned.insert(0, ("line within", [line, shape]))


@noun("inner line", LINE, [2], of=POLYGON)
def inner_line(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    require(name)
    line = named_line(scene, name, Extent.PLAIN)
    within(scene, [line], [of or scene.the_polygon()])
    return line


def settle_inner_lines(scene: Scene) -> None:
    """An inner line ends at a vertex, on a side or inside; and where it meets a side, it is between the vertices."""
    for word, things in list(scene.mentioned):
        if word == "line within":
            line, shape = things
            assert isinstance(line, Straight) and isinstance(shape, Polygon)
            for point in (p for p in scene.points_on(line) if p not in shape.points):
                sides = [side for side in shape.sides if point in scene.points_on(Straight(*side))]
                if sides:
                    scene.relate(P.BETWEEN, sides[0][0], point, sides[0][1])
                elif point in map(scene.real, line.ends):
                    scene.relate(P.INSIDE, point, *shape.points)


@noun("cevian", LINE, [2], start=POINT, to=LINE)
def cevian(scene: Scene, name: Name | None, start: Point = "", to: Straight | None = None) -> Straight:
    """A segment from a point to a side."""
    require(start and to and (not name or start in name))
    assert to
    foot = only([p for p in name if p != start]) if name else scene.invent()
    scene.put(foot, to)
    scene.draw(start, foot)
    scene.mentioned.append(("segment", [Straight(start, foot)]))
    return Straight(start, foot)


@verb("parts a side", LINE, to=LINE)
def parts_a_side(scene: Scene, subjects: list[Straight], to: list[Straight]) -> None:
    """Only says again that the line ends on the side."""
    for line, side in paired(subjects, to):
        end = only([p for p in map(scene.real, line.ends) if p in scene.points_on(side)[2:]])
        scene.relate(P.BETWEEN, side.a, end, side.b)


@verb("cuts in two", LINE, to=POLYGON, by=POLYGON)
def cuts_in_two(scene: Scene, subjects: list[Straight], to: list[Polygon], by: Sequence[Polygon] = ()) -> None:
    """Only a diagonal cuts a quadrilateral into two triangles."""
    line, shape = only(subjects), only(to)
    require(len(shape.points) == 4 and set(line.ends) < set(shape.points))
    halves = {frozenset((*line.ends, vertex)) for vertex in shape.without(*line.ends)}
    require(not by or {frozenset(part.points) for part in by} == halves)
    within(scene, subjects, to)


@verb("aligned in order", POINT)
def aligned_in_order(scene: Scene, subjects: list[Point]) -> None:
    require(len(subjects) > 2)
    if scene.claims is None:
        collinear(scene, subjects)
        in_order(scene, subjects)
        return
    for index in range(len(subjects) - 2):
        scene.relate(P.BETWEEN, *subjects[index : index + 3])


@verb("shares", POLYGON, to=POINT | LINE)
def shares(scene: Scene, subjects: list[Polygon], to: list[Point | Straight]) -> None:
    """The names already show what two polygons share, so the words need only agree with them."""
    shapes = subjects if len(subjects) > 1 else scene.polygons
    require(len(shapes) > 1 and scene.claims is None)
    for part in to:
        require(
            all(shape.has_side(*part.ends) if isinstance(part, Straight) else part in shape.points for shape in shapes),
            "The figures' names do not show that they share this.",
            "从图形的名称看，这不是它们的公共部分．",
        )


def _overlap(do: bool, scene: Scene, subjects: list[Polygon]) -> None:
    """Two polygons with a common side overlap just when they stand on the same side of it."""
    require(len(subjects) == 2 and scene.claims is None)
    one, other = subjects
    if side := next((side for side in one.sides if other.has_side(*side)), None):
        scene.relate(P.SAME_SIDE if do else P.OPPOSITE_SIDES, one.without(*side)[0], other.without(*side)[0], *side)
    elif do:
        scene.note('"Overlapping" is taken to say only that the figures meet.', "“重叠”只按图形有公共点理解．")
        require(set(one.points) & set(other.points))
    else:
        scene.note("That the figures do not overlap is not used as a given.", "“不重叠”未用作已知条件．")


verb("overlap", POLYGON)(partial(_overlap, True))
verb("do not overlap", POLYGON)(partial(_overlap, False))


@verb("either side of a vertex", POINT | LINE, of=POINT, to=POINT | LINE)
def bow_tie(scene: Scene, subjects: list[Thing], of: list[Point], to: Sequence[Thing] = ()) -> None:
    """Two triangles lie on either side of their common vertex: their sides through it make two straight lines."""
    vertex = only(of)
    ends = [p for thing in (*subjects, *to) for p in (thing.ends if isinstance(thing, Straight) else [str(thing)])]
    require(scene.claims is None and not any(map(is_invented, ends)))
    if len(ends) == 2 and all(isinstance(thing, str) for thing in subjects):
        require(vertex not in ends and vertex not in {scene.real(circle.centre) for circle in scene.circles})
        scene.relate(P.BETWEEN, ends[0], vertex, ends[1])
        return
    require(len(ends) == 4)
    a, b, c, d = ends
    require(
        len({*ends, vertex}) == 5 and all(scene.polygons_with(*base, vertex, size=3) for base in ((a, b), (c, d))),
        f'These are not the bases of triangles at {vertex}. Say which lines cross, as in "AD meets BC at {vertex}".',
        f"请指明哪两条线段相交于点{vertex}．",
    )
    rows = [((a, vertex, p), (b, vertex, q)) for p, q in ((c, d), (d, c))]
    scene.state(AnyOf(tuple(AllOf(tuple(Relation(P.BETWEEN, row) for row in pair)) for pair in rows)))
    scene.note(
        f"The two triangles are taken to have vertically opposite angles at {vertex}.",
        f"按两个三角形在点{vertex}处的角是对顶角理解．",
    )
