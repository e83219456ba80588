"""The parts of a line: its ends, its midpoint, its foot, and the segments that are cut from it."""

from __future__ import annotations

from itertools import pairwise

from porism.read.meaning.lexicon import ARC, LINE, POINT
from porism.read.meaning.things import Arc, Extent, Misfit, Straight, only, require
from porism.read.nameless.incidence import (
    all_of,
    cross,
    ends,
    extension,
    foot,
    heading,
    midpoint,
    put,
    spot,
    two,
)
from porism.read.nameless.syntax import Groups, Thing, flat, noun
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Point, equal, length


def _lines_meant(use: Use) -> Groups:
    """The lines after "of", or else those last spoken of."""
    if use.has("of"):
        return use.groups("of")
    for mention in reversed(use.world.mentions):
        if mention.is_seen and all(isinstance(thing, Straight) for thing in flat(mention.groups)):
            return mention.groups
    raise Misfit


@noun("midpoint", POINT, of=LINE | ARC)
def midpoints(use: Use) -> Groups:
    return [[_middle(use.world, thing) for thing in group] for group in _lines_meant(use)]


def _middle(world: World, thing: Thing) -> Point:
    if not isinstance(thing, Arc):
        return midpoint(world, *ends(world, all_of(Straight, [thing])[0]))
    put(world, point := world.point(), thing)
    world.give(equal(length(point, thing.a), length(point, thing.b)))
    return point


@noun("end", POINT, part=True, of=LINE | ARC)
def line_ends(use: Use) -> Groups:
    world = use.world
    found: Groups = []
    for line in flat(_lines_meant(use)):
        if isinstance(line, Arc):
            found.append([line.a, line.b])
            continue
        assert isinstance(line, Straight)
        if line.extent is Extent.EXTENSION:
            found.append([extension(world, *heading(world, line))])
        elif line in flat([m.groups[0] for m in world.mentions if m.word == "produced part"]):
            found.append([line.b])
        else:
            is_radius = any(line.a == c.centre and line.b in (c.through, *world.ring(c)) for c in world.circles)
            found.append([world.pin(line.b)] if is_radius else list(ends(world, line)))
    return found


@noun("produced part", LINE, of=LINE)
def produced_parts(use: Use) -> Groups:
    world = use.world
    lines = all_of(Straight, use.things("of") or list({frozenset(p.ends): p for p in world.produced}.values()))
    headings = [heading(world, line) for line in lines]
    return [[Straight(b, extension(world, a, b)) for a, b in headings]]


def dividing_point(world: World, line: Straight) -> Point:
    """The point that a line has been divided at: the only one, or the one last spoken of."""
    a, b = ends(world, line)
    for course in list(world.courses):
        if course.stop and set(course.stop.ends) == {a, b}:
            cross(world, course.line, course.stop)
    points = [p for p in world.row((a, b)) if p not in (a, b)]
    centres = {circle.centre for circle in world.circles}
    points = [p for p in points if p not in centres] or points
    if len(points) > 1:
        spoken = [t for things in world.recent() for t in things if isinstance(t, str) and t in points]
        return only(spoken[:1], "Say which point divides the line.")
    return only(points)


@noun("segment", LINE, part=True, of=LINE, by=LINE | POINT)
def segments(use: Use) -> Groups:
    world = use.world
    if use.has("of") and len(owners := use.values.get("all of", use.groups("of"))) == 1 and len(owners[0]) == 2:
        one, other = all_of(Straight, owners[0])
        if len(world.row(one)) == 2 or len(world.row(other)) == 2:
            cross(world, one, other)
    found: Groups = []
    for line in all_of(Straight, flat(_lines_meant(use))):
        by = use.things("by")
        if len(by) == 2 and all(isinstance(thing, Straight) for thing in by):  # the part between two lines
            found.append([world.join(*two(cross(world, line, cutter) for cutter in all_of(Straight, by)))])
            continue
        by = [thing for thing in by if not isinstance(thing, str) or thing in world.row(line) or len(by) == 1]
        cutter = only(by) if by else None
        point = cross(world, cutter, line) if isinstance(cutter, Straight) else cutter or dividing_point(world, line)
        a, b = ends(world, line)
        found.append([Straight(a, spot(point)), Straight(spot(point), b)])
    return found


@noun("projection", LINE, of=LINE, on=LINE)
def projections(use: Use) -> Groups:
    world = use.world
    lines = all_of(Straight, flat(_lines_meant(use)))
    screen = only(all_of(Straight, use.things("on")))
    spans = [ends(world, line) for line in lines]
    return [[Straight(*two(p if p in world.row(screen) else foot(world, p, screen) for p in span)) for span in spans]]


@noun("intercept", LINE, on=LINE, by=LINE)
def intercepts(use: Use) -> Groups:
    """The pieces of a line between those that cross it, which are taken to come in the order of their making."""
    world = use.world
    cutters = all_of(
        Straight, use.things("by") or next((ts for ts in world.recent("line", "parallel") if len(ts) > 1), [])
    )
    use.take("corresponding")
    found: Groups = []
    for line in all_of(Straight, use.things("on")):
        points = [cross(world, cutter, line) for cutter in cutters]
        require(len(points) in (2, 3))
        if len(points) == 3 and not world.relations(P.BETWEEN):
            world.grant(P.BETWEEN, *points)
        found.append([Straight(*pair) for pair in pairwise(points)])
    return found


@noun("foot", POINT, of=LINE)
def feet(use: Use) -> Groups:
    lines = all_of(Straight, flat(_lines_meant(use)))
    require(all(any(line.ends in (r[:2], r[2:]) for r in use.world.relations(P.PERPENDICULAR)) for line in lines))
    return [[line.b for line in lines]]
