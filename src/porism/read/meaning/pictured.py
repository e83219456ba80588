"""Words that lean on a missing picture. Each is read only where little else is possible, and leaves a note."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.lexicon import ANGLE, ANY, LINE, POLYGON, noun, verb
from porism.read.meaning.lines import named_line
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.shapes import corner
from porism.read.meaning.things import Corner, Extent, Polygon, Straight, Thing, only, require
from porism.read.tidy import Known
from porism.read.tokens import Name
from porism.statement import Point, points_of


def _arms(scene: Scene, vertex: Point, segments: Sequence[tuple[Point, Point]]) -> list[list[Point]]:
    """For each line of these segments that holds the vertex, its other named points, a segment's far end first."""
    arms: dict[frozenset[Point], list[Point]] = {}
    for segment in sorted(segments, key=lambda ends: vertex not in ends):
        row = [p for p in scene.points_on(Straight(*segment)) if not is_invented(p)]
        if vertex in row and len(row) > 1:
            arms.setdefault(frozenset(row), [p for p in row if p != vertex])
    return list(arms.values())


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
    if len(arms) < 2:  # then the points named must leave no choice
        arms = _arms(scene, vertex, [(vertex, p) for p in scene.named if p != vertex])
    for circle in scene.circles if len(arms) == 3 else ():  # but for a radius, which the text would have drawn
        radius = [scene.real(circle.centre)]
        if vertex in scene.points_on(circle) and not any(radius[0] in ends for ends in scene.drawn):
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


@verb("as pictured", ANY)
def as_pictured(scene: Scene, subjects: list[Thing]) -> None:
    require(scene.claims is None)
    scene.note("How the shapes are laid is taken only from the words.", "图形的摆放位置只按文字理解．")


@verb("mistyped at", ANY)
def mistyped_at(scene: Scene, subjects: list[Thing]) -> None:
    scene.note("与 is read as 于.", "“与”按“于”理解．")
