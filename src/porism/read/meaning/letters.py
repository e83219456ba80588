"""Letters that stand for measures by custom: a, b, c, s, R and r of a triangle, and A for its angle."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.amounts import MEASURABLE, amount, circumradius, distance, inradius, perimeter
from porism.read.meaning.lexicon import AMOUNT, CIRCLE, LINE, POINT, POLYGON, noun, verb
from porism.read.meaning.scene import Scene
from porism.read.meaning.shapes import corner
from porism.read.meaning.things import Polygon, Round, Straight, Thing, only, require
from porism.statement import (
    Comparison,
    Operation,
    Operator,
    Point,
    Term,
    angle,
    equal,
    fold,
    length,
    number,
    points_of,
    write_term,
)


@noun("semiperimeter", AMOUNT, [], of=POLYGON | CIRCLE)
def semiperimeter(scene: Scene, name: None, of: Polygon | Round | None = None) -> Term:
    return fold(Operator.DIVIDE, perimeter(scene, None, of), number(2))


@noun("difference", AMOUNT, [], together=True, of=MEASURABLE)
def difference(scene: Scene, names: object, of: Sequence[Thing] = ()) -> Term:
    """Either may be the greater, so this is the root of a square."""
    require(len(of) == 2)
    signed = fold(Operator.SUBTRACT, *(amount(scene, thing) for thing in of))
    return Operation(Operator.SQRT, (fold(Operator.POWER, signed, number(2)),))


@noun("perpendicular length", AMOUNT, [], start=POINT, to=LINE)
def perpendicular_length(scene: Scene, name: None, start: Point = "", to: Straight | None = None) -> Term:
    return distance(scene, None, start, to or "")


@verb("customary sides", POLYGON)
def customary_sides(scene: Scene, subjects: list[Polygon]) -> None:
    """A triangle "with sides a, b, c": each is opposite the vertex in its place."""
    triangle = only(subjects)
    require(len(triangle.points) == 3 and scene.claims is None)
    for letter, vertex in zip("abc", triangle.points, strict=True):
        scene.state(equal(scene.unknown(letter), length(*triangle.without(vertex))))


def capital(scene: Scene, letter: str) -> Term:
    """A capital in a formula: a letter that the text has defined, the angle at a vertex, or the R of a circle."""
    if letter not in scene.unknowns and letter in scene.named:
        require(scene.polygons_with(letter))
        return angle(*corner(scene, (letter,)))
    require(letter in scene.unknowns or letter == "R")
    return scene.unknown(letter)


def _customary(scene: Scene, letter: str) -> Term | None:
    triangles = [g for g in scene.polygons[:1] if len(g.points) == 3]
    if letter in "Rr" and len(scene.circles) == 1 and not {"R", "r"} <= set(scene.unknowns):
        circle = scene.circles[0]
        is_outer = any(set(g.points) <= set(scene.points_on(circle)) for g in triangles)
        if not triangles or is_outer == (letter == "R"):
            return length(*circle)
    for triangle in triangles:
        if letter in "Rr":
            return (circumradius if letter == "R" else inradius)(scene, None, triangle)
        if letter == "s":
            return semiperimeter(scene, None, triangle)
        if letter in "abc" and set(triangle.points) == set("ABC"):
            return length(*triangle.without(letter.upper()))
    return None


def presume_letters(scene: Scene) -> None:
    """Gives its customary meaning to each letter that the text ties to no measure of the figure."""
    tying = [points_of(f) for f in scene.givens if isinstance(f, Comparison)]
    tied = {p for points in tying if any(q[0] != "#" for q in points) for p in points}
    for letter, unknown in scene.unknowns.items():
        if unknown.points[0] not in tied and (value := _customary(scene, letter)):
            scene.givens.insert(0, equal(unknown, value))
            if "?" in write_term(value):
                en, zh = ("inradius", "内切圆半径") if letter == "r" and scene.polygons else ("radius", "半径")
                scene.note(f"{letter} is read as the {en}.", f"{letter}按{zh}理解．")
