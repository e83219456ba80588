"""The few points that a text may name itself."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from porism.read.meaning.lexicon import ANGLE, LINE, POLYGON, Kinds
from porism.read.meaning.things import Arc, Corner, Extent, Misfit, Polygon, Round, Straight, require
from porism.read.nameless.incidence import ends
from porism.read.nameless.symmetry import choose
from porism.read.nameless.syntax import Outer, Phrase, Thing, phrases_in
from porism.read.nameless.world import World
from porism.read.parsing.tokens import Name
from porism.statement import Point


def is_known(world: World, letter: Point) -> bool:
    return letter in world.aliases.values()


def _letter_triangle(world: World) -> None:
    """By custom "the triangle" is ABC, which may be used where the order of the letters cannot matter."""
    require(len(world.primary) == 1 and len(world.primary[0].points) == 3)
    blank = [p for p in world.primary[0].points if p[0] == "?"]
    letters = tuple(letter for letter in "ABC" if letter not in world.primary[0].points)
    require(len(blank) == len(letters) and not any(is_known(world, letter) for letter in letters))
    _letter(world, choose(world, list(permutations(blank))), letters)
    world.notes.append("The triangle is taken to be ABC.")


def by_name(world: World, name: Name, want: Kinds) -> Thing:
    """A bare name speaks only of points that the text has placed."""
    if not all(is_known(world, letter) for letter in name):
        _letter_triangle(world)
    require(all(is_known(world, letter) for letter in name))
    if len(name) == 1:
        return name[0]
    if len(name) == 2:
        is_side = any(shape.has_side(*name) for shape in world.primary)
        return world.join(name[0], name[1], Extent.SEGMENT if is_side else Extent.PLAIN)
    if len(name) == 3 and want & ANGLE and any(isinstance(things[0], Corner) for things in world.recent()):
        return world.corner(*name)
    if want & LINE and set(name) <= set(world.row(name)):
        return world.join(name[0], name[-1])
    require(want & POLYGON)
    return Polygon(name)


def _spellings(world: World, thing: Thing, size: int) -> list[tuple[Point, ...]]:
    thing = world.real(thing)
    if isinstance(thing, Outer):
        thing = thing.inner
        require(size == 1)
    if isinstance(thing, str | Round):
        return [(thing if isinstance(thing, str) else thing.centre,)]
    if isinstance(thing, Corner):
        return [(thing.vertex,)] if size == 1 else [tuple(thing), thing[::-1]]
    if isinstance(thing, Polygon):
        turns = [thing.points[i:] + thing.points[:i] for i in range(len(thing.points))]
        return turns + [turn[::-1] for turn in turns]
    if isinstance(thing, Arc):
        return [(thing.a, thing.b), (thing.b, thing.a)]
    if not isinstance(thing, Straight):
        raise Misfit
    if size == 3:  # a secant CAD has the point that it was drawn through in the middle
        course = world.course(thing)
        require(course and len(course.hits) == 2 and thing.a not in course.hits)
        a, b = ends(world, thing)
        return [(a, thing.a, b), (thing.a, a, b)]
    a, b = ends(world, thing)
    return [(a, b), (b, a)]


def _agrees(world: World, points: Sequence[Point], name: Name) -> bool:
    return len(points) == len(name) and all(
        point == letter or (point[0] == "?" and not is_known(world, letter))
        for point, letter in zip(points, name, strict=True)
    )


def _letter(world: World, points: Sequence[Point], name: Name) -> None:
    for point, letter in zip(points, name, strict=True):
        world.identify(world.pin(point), letter)


def fitting(world: World, options: list[Thing], names: Sequence[Name]) -> list[Thing]:
    """The options that the names pick out, or that they may as well be given to."""
    shared = [letter for letter in names[0] if len(names) == 2 and letter in names[1]]
    found: list[Thing] = []
    for name in names:
        left = [option for option in world.real(options) if option not in world.real(found)]
        fits = [(o, points) for o in left for points in _spellings(world, o, len(name)) if _agrees(world, points, name)]
        if shared and not found and len(options) == 2:  # "the equal sides AB, AC" meet at A
            at = name.index(shared[0])
            fits = [(o, points) for o, points in fits if all(points[at] in _spellings(world, x, 2)[0] for x in left)]
        points = choose(world, [points for _, points in fits])
        found.append(fits[0][0])
        _letter(world, points, name)
    return world.real(found)


def check_order(world: World, things: list[Thing], phrase: Phrase) -> None:
    """Names may be dealt out to "the sides" only if the text lists these, or if their order cannot matter."""
    is_listed = any(
        len(inner.names) > 1
        or inner.word == "and"
        or any("&" in word or word == "opposite" for word in inner.adjectives)
        for inner in phrases_in(phrase)
    )
    if len(things) > 1 and not is_listed:
        choose(world, [tuple(things), (things[1], things[0], *things[2:])], "Say which name goes with which.")


def christen(world: World, things: list[Thing], names: Sequence[Name]) -> None:
    """Gives things their names, in order."""
    require(len(things) == len(names))
    for thing, name in zip(things, names, strict=True):
        fits = [points for points in _spellings(world, thing, len(name)) if _agrees(world, points, name)]
        require(fits)
        _letter(world, fits[0], name)
