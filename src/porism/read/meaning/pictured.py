"""Words that lean on a missing picture. Each is read only where little else is possible, and leaves a note."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import ANGLE, ANY, CIRCLE, LINE, POINT, POLYGON, act, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.shapes import corner
from porism.read.meaning.things import Corner, Extent, Polygon, Round, Straight, Thing, only, require
from porism.read.parsing.tokens import Name
from porism.statement import AnyOf, Point, Relation, length, points_of

_SIDES = (P.SAME_SIDE, P.OPPOSITE_SIDES)


def _arms(scene: Scene, vertex: Point, segments: Sequence[tuple[Point, Point]]) -> list[list[Point]]:
    """For each line of these segments that holds the vertex, its other named points, a segment's far end first."""
    arms: dict[frozenset[Point], list[Point]] = {}
    for segment in sorted(segments, key=lambda ends: vertex not in ends):
        row = [p for p in scene.points_on(Straight(*segment)) if not is_invented(p)]
        if vertex in row and len(row) > 1:
            arms.setdefault(frozenset(row), [p for p in row if p != vertex])
    return [arm for row, arm in arms.items() if not any(row < other for other in arms)]


def _earlier(scene: Scene, noun: str) -> list[Corner]:
    return [t for word, things in scene.mentioned if word == noun for t in things if isinstance(t, Corner)]


def _arc_ends(scene: Scene, point: Point) -> tuple[Point, ...]:
    """Of the arc on which a point was put, unless it was put at the middle."""
    centres = {scene.real(circle.centre) for circle in scene.circles}
    sides = [f.points for f in scene.givens if isinstance(f, Relation) and f.predicate in _SIDES]
    for first, mark, a, b in sides:
        if first == point and mark in centres and not Known(scene.givens).equal(length(point, a), length(point, b)):
            return a, b
    return ()


@noun("lone angle", ANGLE, [1])
def lone_angle(scene: Scene, name: Name | None) -> Corner:
    """One letter names an angle only where just two lines end, so their points need no stated order."""
    vertex = only(name or ())
    advice = (
        f'Several angles could be ∠{vertex}. Name it by three points, for example "∠ABC".',
        f"无法确定∠{vertex}是哪个角．请用三个字母表示，例如“∠ABC”．",
    )
    require(not scene.polygons_with(vertex) and any(vertex in points_of(fact) for fact in scene.givens), *advice)
    arms = _arms(scene, vertex, scene.drawn)
    if len(arms) < 2 and (ends := _arc_ends(scene, vertex)) and all(set(arm) & set(ends) for arm in arms):
        arms = [[end] for end in ends]
    if len(arms) < 2:  # then the points named must leave no choice
        arms = _arms(scene, vertex, [(vertex, p) for p in scene.named if p != vertex])
    for circle in scene.circles if len(arms) == 3 else ():  # but for a radius, which the text would have drawn
        radius = [scene.real(circle.centre)]
        second = any(other.vertex != vertex for other in _earlier(scene, "lone angle"))
        if vertex in scene.points_on(circle) and not second and not _arms(scene, radius[0], scene.drawn):
            arms = [arm for arm in arms if arm != radius]
    require(len(arms) == 2, *advice)
    known = Known(scene.givens)
    inside = (
        known.has(P.BETWEEN, a, vertex, b) or known.has(P.MIDPOINT, vertex, a, b)
        for arm in arms
        for a in arm
        for b in arm
        if a < b
    )
    require(not any(inside), *advice)
    found = (arms[0][0], vertex, arms[1][0])
    scene.note(f"∠{vertex} is read as ∠{''.join(found)}.", f"∠{vertex}按∠{''.join(found)}理解．")
    return corner(scene, found)


@noun("free angle", ANGLE, [1])
def free_angle(scene: Scene, name: Name | None) -> Corner:
    """In a text with no figure at all, a letter is only the name of an angle."""
    vertex = only(name or ())
    made = _earlier(scene, "free angle")
    require(set(scene.named) <= {vertex, *(other.vertex for other in made)} and ("picture", []) not in scene.mentioned)
    for other in made:
        if other.vertex == vertex:
            return other
    found = Corner(scene.invent(), vertex, scene.invent())
    with scene.stating(None):
        scene.relate(P.TRIANGLE, *found)
    return corner(scene, found)


@noun("unsorted contacts", POINT, [1], together=True, of=CIRCLE)
def unsorted_contacts(scene: Scene, names: list[Name], of: Sequence[Round] = ()) -> list[Point]:
    """Where an incircle touches, when the text does not say which point is on which side."""
    circle, polygon = only(of) if of else scene.the_circle(), scene.the_polygon()
    known = Known(scene.givens)
    touched = (known.has(P.TANGENT, *side, *map(scene.real, circle)) for side in polygon.sides)
    require(len(names) == len(polygon.sides) and all(touched))
    for (point,) in names:
        scene.put(point, circle)
        scene.state(AnyOf(tuple(Relation(P.BETWEEN, (a, point, b)) for a, b in polygon.sides)))
    scene.note("The text does not say which side each point of contact is on.", "题目没有说明各切点在哪条边上．")
    return [name[0] for name in names]


@noun("usual midline", LINE, [2], of=POLYGON)
def usual_midline(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    """DE, of △ABC, joins AB to AC, unless the text speaks of a triangle such as CDE."""
    of = of or scene.the_polygon()
    require(name and not set(name) & scene.known)
    assert name
    if len(of.points) == 4:
        known = Known(scene.givens)
        first = only([i for i in (0, 1) if known.has(P.PARALLEL, *of.sides[i], *of.sides[i + 2])])
        sides = of.sides[1 - first :: 2]
    else:
        require(len(of.points) == 3)
        tips = [p for g in scene.foreseen for p in of.points if set(g.points) == {p, *name}]
        apex = only(tips) if tips else of.points[0]
        sides = [(apex, end) for end in of.without(apex)]
    for end, side in zip(name, sides, strict=True):
        scene.relate(P.MIDPOINT, end, *side)
    one, other = ("".join(side) for side in sides)
    scene.note(
        f"{name[0]} and {name[1]} are taken to be the midpoints of {one} and {other}.",
        f"按{name[0]}，{name[1]}分别是{one}，{other}的中点理解．",
    )
    return named_line(scene, name, Extent.PLAIN)


@verb("to one side", ANY, of=ANY)
def to_one_side(scene: Scene, subjects: list[Thing], of: Sequence[Thing] = ()) -> None:
    """Left, right, above or below. Leaving it out only makes the claim harder to prove."""
    require(scene.claims is None)
    scene.note(
        "With no picture, left, right, above and below say nothing, so both sides are considered.",
        "没有图形时无法区分左右、上下，两侧都考虑．",
    )


@act("points to the picture", demand=True)
def points_to_the_picture(scene: Scene, clause: object) -> None:
    scene.mentioned.append(("picture", []))


@verb("taken in turn", LINE)
def taken_in_turn(scene: Scene, subjects: list[Straight]) -> None:
    sides = ["".join(side.ends) for side in subjects]
    scene.note(f"The sides are taken in the order {', '.join(sides)}.", f"各边按{'，'.join(sides)}的顺序理解．")


@verb("as pictured", ANY)
def as_pictured(scene: Scene, subjects: list[Thing]) -> None:
    require(scene.claims is None)
    scene.note("How the shapes are laid is taken only from the words.", "图形的摆放位置只按文字理解．")


@noun("bare angle", ANGLE, [1, 3])
def bare_angle(scene: Scene, name: Name | None) -> Corner:
    letters = "".join(name or ())
    scene.note(f'"{letters}" is read as "∠{letters}".', f"“{letters}”按“∠{letters}”理解．")
    return corner(scene, name)


@verb("mistyped at", ANY)
def mistyped_at(scene: Scene, subjects: list[Thing]) -> None:
    scene.note("与 is read as 于.", "“与”按“于”理解．")
