"""Angles: of a polygon, between lines, at a transversal, and subtended at a point."""

from __future__ import annotations

from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.things import Arc, Corner, Extent, Misfit, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.arrangements import the_circle
from porism.read.nameless.incidence import all_of, are_sides, cross, ends, extension, heading, put, right_corner, spot
from porism.read.nameless.letters import is_known
from porism.read.nameless.parts import adjacent_pairs, facing, opposite_pairs
from porism.read.nameless.polygons import apex, has_polygon, known_apex, owner, parallel_sides
from porism.read.nameless.syntax import PLACE, Groups, Outer, Thing, flat, noun
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Point, points_of

_AT_TRANSVERSAL = ("alternate", "corresponding", "cointerior", "sameside")


def inclination(world: World, one: Straight, other: Straight) -> tuple[Corner, bool]:
    """An angle of two lines, and whether it is the only one, as it is where both lines end at its vertex."""
    vertex = cross(world, one, other)
    arms, is_only = [], True
    for line in world.real([one, other]):
        span = line.ends
        if world.is_open(line) and line.extent is not Extent.RAY:
            is_only &= all(getattr(f, "predicate", "") is P.CROSSING for f in world.givens if line.b in points_of(f))
            world.pin(line.b)
        elif line.extent is Extent.RAY and line.a != vertex:
            span = (line.a, vertex)
        elif line.extent is not Extent.RAY:
            span = ends(world, line)
            if vertex not in span and (near := [end for end in span if end in world.inner(vertex, line.other(end))]):
                span = (vertex, near[0])
        is_only &= vertex in span or are_sides(world, one, other)
        arms.append(span[0] if span[0] != vertex else span[1])
    return world.corner(arms[0], vertex, arms[1]), is_only


def between(world: World, one: Straight, other: Straight) -> Corner:
    corner, is_only = inclination(world, one, other)
    require(is_only, "The lines make two angles. Name the points, and say which.")
    return corner


def subtended(world: World, thing: Thing, at: Point) -> Corner:
    if isinstance(thing, Arc):
        require(not thing.beside or at != thing.circle.centre)
        return world.corner(thing.a, at, thing.b)
    a, b = ends(world, only(all_of(Straight, [thing])))
    return world.corner(a, at, b)


def _tangent_and_chord(world: World, one: Straight, other: Straight) -> Corner | None:
    """Either of the angles at the point of contact, since "the alternate segment" is the one across from it."""
    for tangent, chord in ((one, other), (other, one)):
        touching = [(p, t) for p, t, _ in world.relations(P.TOUCHES) if {p, t} == set(world.real(tangent).ends)]
        if touching and chord.extent is Extent.SEGMENT:
            tip, contact = touching[0]
            put(world, contact, chord)
            return world.corner(world.pin(tip), contact, world.real(chord).other(contact))
    return None


def _rays(world: World, line: Straight, at: Point) -> tuple[Point, Point]:
    """A point of a line on each side of one of its points."""
    line = world.real(line)
    near = world.pin(line.b if line.a == at else line.a)
    return near, extension(world, near, at)


def _crossing(use: Use) -> Groups:
    """The two pairs of vertical angles where two lines cross."""
    world = use.world
    lines = use.things("by") or next((ts for ts in world.recent() if len(ts) == 2 and isinstance(ts[0], Straight)), [])
    if not lines:
        lines = [world.open_line(), world.open_line()]
    one, other = all_of(Straight, lines)
    vertex = cross(world, one, other)
    (a, b), (c, d) = _rays(world, one, vertex), _rays(world, other, vertex)
    return [
        [world.corner(*ends_) for ends_ in pair]
        for pair in (((a, vertex, c), (b, vertex, d)), ((a, vertex, d), (b, vertex, c)))
    ]


def _at_transversal(use: Use) -> Groups:
    world = use.world
    require(len(world.transversals) == 1)
    across, one, other = world.transversals[0]
    require(all(thing in (across, one, other) for thing in use.things("by")))
    g, h = cross(world, across, one), cross(world, across, other)
    one, other = world.real(one), world.real(other)
    a, c = world.pin(one.other(g)), world.pin(other.other(h))
    if not world.known().has(P.SAME_SIDE, a, c, g, h):
        world.grant(P.SAME_SIDE, a, c, g, h)
    b, d = extension(world, a, g), extension(world, c, h)
    kind, is_outer = use.take(*_AT_TRANSVERSAL), use.take("exterior")
    use.take("interior")
    use.take("sameside")
    if kind == "corresponding" or is_outer:
        e, f = extension(world, h, g), extension(world, g, h)
    else:
        e, f = h, g
    if kind == "corresponding":
        pairs = [((e, g, b), (g, h, d)), ((e, g, a), (g, h, c)), ((h, g, b), (f, h, d)), ((h, g, a), (f, h, c))]
    elif kind == "alternate":
        pairs = [((a, g, e), (d, h, f)), ((b, g, e), (c, h, f))]
    else:
        require(kind in ("cointerior", "sameside") or not kind)
        pairs = [((b, g, e), (d, h, f)), ((a, g, e), (c, h, f))]
    if not kind and not is_outer:  # all four, in order round the figure
        return [[world.corner(*corner) for corner in (pairs[0][0], pairs[0][1], pairs[1][1], pairs[1][0])]]
    is_one = use.take("pair") and use.phrase.determiner in ("a", "one", "any")
    if is_one or use.phrase.number == 2:  # the pairs differ only in how the points are lettered
        pairs = pairs[:1]
    return [[world.corner(*corner) for corner in pair] for pair in pairs]


def _new_angles(use: Use) -> Groups:
    world, count = use.world, use.count or 2
    require(use.phrase.determiner != "the" or "linear" in use.words)
    vertex, a, b = world.point(), world.point(), world.point()
    world.grant(P.TRIANGLE, a, vertex, b)
    if use.take("linear") or ({"adjacent", "supplementary"} <= set(use.words) and use.take("supplementary")):
        use.take("adjacent")
        use.take("pair")
        return [[world.corner(a, vertex, b), world.corner(b, vertex, extension(world, a, vertex))]]
    if use.take("adjacent"):
        world.grant(P.OPPOSITE_SIDES, a, c := world.point(), vertex, b)
        return [[world.corner(a, vertex, b), world.corner(b, vertex, c)]]
    found: list[Thing] = [world.corner(a, vertex, b)]
    for _ in range(count - 1):
        world.grant(P.TRIANGLE, *(corner := [world.point() for _ in range(3)]))
        found.append(world.corner(*corner))
    return [found]


def _in_circle(use: Use) -> Groups:
    """The angles in a semicircle or a segment, which is the part of a circle that an arc bounds."""
    world, region = use.world, only(use.things("in"))
    if isinstance(region, Round):
        diameter = only([d for circle, d in world.halves if circle == region])
        a, b = diameter.ends
    else:
        a, b = only(all_of(Arc, [region]))[1:3]
    found: list[Thing] = []
    for _ in range(use.count or 2):
        put(world, point := world.point(), region)
        world.apart += [(point, a), (point, b)]
        found.append(world.corner(a, point, b))
    return [found]


def _exterior(use: Use, shape: Polygon) -> Groups:
    world = use.world
    if use.has("at"):
        return [[Outer(shape.corner(p)) for p in _vertices_at(use)]]
    if use.take("vertical"):
        return [[Outer(shape.corner(apex(world, shape)))]]
    if use.take("base"):
        return [[Outer(shape.corner(p)) for p in shape.without(apex(world, shape))]]
    produced = [line for line in world.produced if shape.has_side(*line.ends)]
    if len(produced) == 1 and produced[0].extent is Extent.LINE and use.phrase.plural:  # produced both ways
        return [[Outer(shape.corner(p)) for p in produced[0].ends]]
    lines = {frozenset(line.ends): line for line in produced}.values()
    if lines and use.phrase.determiner == "the":
        return [[Outer(shape.corner(heading(world, line)[1])) for line in lines]]
    return [[Outer(shape.corner(p)) for p in shape.points]]


def _vertices_at(use: Use) -> list[Point]:
    return [p for t in use.things("at") for p in (t.ends if isinstance(t, Straight) else [spot(t)])]


def _of_polygon(use: Use, shape: Polygon) -> Groups:
    world, phrase = use.world, use.phrase
    corners: list[Thing] = [shape.corner(p) for p in shape.points]
    if use.take("exterior"):
        return _exterior(use, shape)
    use.take("interior")
    if use.has("at"):
        return [[shape.corner(p) for p in _vertices_at(use)]]
    if use.take("vertical"):
        if phrase.names and shape.points[0][0] != "?":
            world.apexes.append((shape, phrase.names[0][len(phrase.names[0]) // 2]))
        return [[shape.corner(apex(world, shape))]]
    if use.take("base"):
        if len(corners) == 4:
            a, b, c, d = map(shape.corner, parallel_sides(world, shape))
            return [[a, b], [d, c]]
        return [[shape.corner(p) for p in shape.without(apex(world, shape))]]
    if use.take("opposite"):
        is_pairs = len(corners) > 3 and not use.has("to") and (phrase.plural or "pair" in use.words)
        if is_pairs:
            return opposite_pairs(corners)
        return [[shape.corner(spot(p)) for p in flat(facing(use, shape, False))]]
    if use.take("adjacent"):
        return adjacent_pairs(corners)
    if use.take("included"):
        for things in world.recent("chosen side"):
            tips = [p for line in all_of(Straight, things) for p in line.ends]
            if len(things) == 2 and set(tips) <= set(shape.points):
                return [[shape.corner(only([p for p in shape.points if tips.count(p) == 2]))]]
        raise Misfit
    peak = right_corner(world, shape)
    if peak and len(corners) == 3 and use.take("acute"):
        return [[shape.corner(p) for p in shape.without(peak)]]
    if len(corners) == 3 and phrase.determiner == "the" and known_apex(world, shape) and use.take("equal"):
        return [[shape.corner(p) for p in shape.without(apex(world, shape))]]
    return [corners]


@noun(
    "angle",
    ANGLE,
    part=True,
    of=POLYGON | ARC,
    by=LINE | ARC,
    with_=LINE,
    at=POINT | LINE,
    to=PLACE | LINE,
    in_=CIRCLE | ARC,
)
def angles(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    use.take("formed")
    is_spelled = all(len(name) == 3 and all(is_known(world, p) for p in name) for name in phrase.names)
    if phrase.names and is_spelled and not use.roles and not use.words:
        return [[world.corner(*name) for name in phrase.names]]
    sectors = use.things("of") or next(world.recent("sector"), [])
    if sectors and isinstance(sectors[0], Arc) and not use.roles:
        use.take("central")
        return [[subtended(world, arc, arc.circle.centre) for arc in all_of(Arc, sectors)]]
    if use.has("in"):
        return _in_circle(use)
    is_at_transversal = set(use.words) & {*_AT_TRANSVERSAL, *(() if world.polygons else ("interior", "exterior"))}
    if world.transversals and is_at_transversal:
        return _at_transversal(use)
    is_free = not use.has("of") and not has_polygon(world)
    if use.take("vertically") or (is_free and use.take("vertical")):
        use.take("opposite")
        pairs = _crossing(use)
        is_one = phrase.number == 2 and "pair" not in use.words
        return pairs[:1] if is_one else pairs
    if use.take("subtended") or (use.has("by") and use.has("at") and not use.has("with")):
        arcs = use.groups("by") or [next(ts for ts in (*world.recent("arc", "chord"), []))]
        use.take("central")
        places = [spot(t) for t in use.things("at")] or [the_circle(world).centre]
        return [[subtended(world, thing, at) for thing, at in paired(group, places)] for group in arcs]
    if use.has("with"):
        pairs_ = paired(all_of(Straight, use.things("by")), all_of(Straight, use.things("with")))
        return [[between(world, *pair) for pair in pairs_]]
    if use.has("by"):
        lines = [all_of(Straight, group) for group in use.groups("by")]
        require(all(len(group) == 2 for group in lines))
        if "segment" in world.words and len(lines) == 1 and (corner := _tangent_and_chord(world, *lines[0])):
            return [[corner]]
        return [[between(world, *group) for group in lines]]
    if is_free:
        for things in world.recent("angle") if phrase.determiner in ("the", "this", "one") else ():
            use.take("adjacent")
            return [things]
        return _new_angles(use)
    return _of_polygon(use, owner(use))
