"""What a phrase with no names refers to: "the line", "these sides", "a triangle"."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.lexicon import ARC, CIRCLE, NOUNS, POLYGON, kind_of
from porism.read.meaning.scene import Scene
from porism.read.meaning.shapes import presumed_name
from porism.read.meaning.syntax import SEVERAL, SINGLE, Phrase, Roles, named
from porism.read.meaning.things import Extent, Straight, Thing, only, require
from porism.read.parsing.tokens import Name

_OF_VERTICES = ("side", "leg", "flank", "diagonal", "angle", "vertex")
_RECALLED = (
    "line",
    "segment",
    "tangent",
    "secant",
    "perpendicular",
    "parallel",
    "bisector",
    "perpendicular bisector",
    "chord",
    "base",
    "median",
    "altitude",
    "arc",
    "excircle",
    "diameter",
    "common tangent",
    "outer tangent",
)


def recalled(scene: Scene, phrase: Phrase, names: Sequence[Name]) -> list[Thing]:
    """What "the line" or "these sides" points back to."""
    if names or phrase.roles or phrase.traits:
        return []
    if phrase.noun in ("circle", "new circle") and phrase.number in (SEVERAL, 2) and len(scene.circles) == 2:
        return list(scene.circles)
    if phrase.noun == "circle" and phrase.number in (SEVERAL, len(scene.circles)) and len(scene.circles) > 2:
        return list(scene.circles)
    if phrase.noun == "circle" and phrase.detail and len(scene.circles) > 1 and phrase.detail == "these":
        return only([things for _, things in scene.mentioned if things and kind_of(things[0]) == CIRCLE][-1:])
    if phrase.noun == "line" and phrase.number == 2 and (phrase.detail or scene.nameless_lines):  # 两直线
        require(len(scene.nameless_lines) == 2)
        return list(scene.nameless_lines)
    if not phrase.detail:
        return []
    if phrase.noun == "triangle" and phrase.number in (SEVERAL, 2):
        triangles: list[Thing] = [polygon for polygon in scene.polygons if len(polygon.points) == 3]
        return triangles if len(triangles) == 2 else []
    shapes = [things for _, things in scene.mentioned if len(things) == 1 and kind_of(things[0]) == POLYGON]
    if phrase.kind == POLYGON and phrase.detail == "these" and phrase.number == SINGLE and shapes:
        return shapes[-1]
    for word, things in reversed(scene.mentioned):
        lines = [t for t in things if isinstance(t, Straight)]
        if phrase.noun == "side" and phrase.detail == "these" and lines and not set(lines[0].ends) & set(scene.sliding):
            return [Straight(*line.ends, Extent.SEGMENT) for line in lines]
        if phrase.number == SEVERAL and len(things) < 2:
            continue
        if phrase.noun == "arc" and things and kind_of(things[0]) == ARC:
            return things
        if phrase.noun == word and (word in _RECALLED or phrase.detail == "these"):
            return things
        if phrase.noun == "line" and word in _RECALLED and lines:
            return things
    require(phrase.noun != "line" and (phrase.noun != "side" or phrase.detail != "these"))
    return []


def lettered(scene: Scene, phrase: Phrase, names: Sequence[Name]) -> Roles:
    """The roles of "sides AB and AC of a triangle", in which the sides name the triangle."""
    owner = dict(phrase.roles).get("of")
    if not owner or owner.names or owner.kind != POLYGON or owner.noun not in NOUNS or phrase.noun not in _OF_VERTICES:
        return phrase.roles
    name = presumed_name(names, across=phrase.noun == "diagonal")
    owner = named(owner, (name,)) if name and not scene.polygons_with(size=len(name)) else None
    return tuple((role, owner if owner and role == "of" else filler) for role, filler in phrase.roles)


def note_order(scene: Scene, points: Sequence[Thing], phrase: Phrase, sides: Sequence[Thing]) -> None:
    """Points on "the sides" of a polygon take them in turn, which the text does not say."""
    if phrase.noun == "side" and not phrase.names and len(points) == len(sides):
        names = ["".join(side.ends) for side in sides if isinstance(side, Straight)]
        listed = [str(point) for point in points]
        scene.note(
            f"{', '.join(listed)} are taken to be on {', '.join(names)}, in that order.",
            f"按{'，'.join(listed)}依次在{'，'.join(names)}上理解．",
        )
