"""The parts of a polygon: sides, vertices, diagonals, medians, altitudes and centres."""

from __future__ import annotations

from functools import partial
from itertools import combinations

from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE, POINT, POLYGON
from porism.read.meaning.things import Corner, Extent, Polygon, Straight, only, require
from porism.read.nameless.incidence import (
    all_of,
    foot,
    midpoint,
    right_corner,
    spot,
)
from porism.read.nameless.polygons import (
    RIGHT,
    apex,
    base_of,
    known_apex,
    owner,
    parallel_sides,
    side,
    sides_of,
    the_polygon,
)
from porism.read.nameless.syntax import PLACE, Groups, Outer, Thing, flat, noun
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Point, angle, equal, length


def _footing(world: World, shape: Polygon, thing: Thing) -> set[Point]:
    """The vertex or the side of a polygon that a thing stands at: a side's midpoint stands at the side."""
    if isinstance(thing, Straight):
        if shape.has_side(*thing.ends):
            return set(thing.ends)
        return _footing(world, shape, thing.a)
    if not isinstance(thing, str | Corner | Outer):
        return set()
    point = spot(thing)
    if point in shape.points:
        return {point}
    return next(({a, b} for a, b in combinations(shape.points, 2) if point in world.inner(a, b)), set())


def facing(use: Use, shape: Polygon, is_side: bool) -> Groups:
    """The vertices of what is opposite to the things named after "to", or else to those last spoken of."""
    world = use.world
    for things in [use.things("to")] if use.has("to") else world.recent():
        footings = [_footing(world, shape, thing) for thing in things]
        across = [[p for p in shape.points if p not in footing] for footing in footings]
        if len(shape.points) == 4 and all(len(footing) == 1 for footing in footings):
            across = [[shape.points[shape.points.index(p) - 2]] for footing in footings for p in footing]
        if len(shape.points) == 3 and not is_side and len(things) == 2 and all(len(f) == 1 for f in footings):
            across = [[p for p in shape.points if p not in footings[0] | footings[1]]]
        is_several = is_side or use.phrase.plural or use.phrase.determiner != "the"
        fits = all(len(far) == 2 if is_side else len(far) == 1 or is_several for far in across)
        if fits and all(footings) and (len(shape.points) == 3 or (len(shape.points) == 4 and len(things) == 1)):
            return [list(far) for far in across]
    return []


def opposite_pairs(items: list[Thing]) -> Groups:
    half = len(items) // 2
    require(len(items) % 2 == 0)
    return [[items[i], items[i + half]] for i in range(half)]


def adjacent_pairs(items: list[Thing]) -> Groups:
    return [[item, items[(i + 1) % len(items)]] for i, item in enumerate(items)]


def _legs(world: World, shape: Polygon) -> list[Thing]:
    if len(shape.points) == 4:
        a, b, c, d = parallel_sides(world, shape)
        return [side(a, d), side(b, c)]
    peak = right_corner(world, shape) or apex(world, shape)
    return [side(peak, end) for end in shape.without(peak)]


def _arms(corners: list[Thing]) -> Groups:
    return [[side(c.vertex, c.a), side(c.vertex, c.b)] for c in all_of(Corner, corners)]


@noun("side", LINE, part=True, of=POLYGON | ANGLE, to=PLACE | LINE, containing=ANGLE)
def sides(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if use.has("containing") or (use.has("of") and not isinstance(use.things("of")[0], Polygon)):
        return _arms(use.things("containing") or use.things("of"))
    shape = owner(use)
    options: list[Thing] = list(sides_of(shape))
    is_triangle = len(options) == 3
    if use.take("opposite"):
        is_pairs = not is_triangle and not use.has("to") and (phrase.plural or "pair" in use.words)
        if is_pairs:
            return [[one, side(*all_of(Straight, [other])[0].ends[::-1])] for one, other in opposite_pairs(options)]
        return [[side(*all_of(str, far)) for far in facing(use, shape, True)]]
    if use.take("adjacent"):
        if use.has("to") or is_triangle:
            near = use.things("to") or next((ts for ts in world.recent("angle") if len(ts) == 1), [])
            return _arms(near) if near else [_legs(world, shape)]
        return adjacent_pairs(options)
    if use.take("included"):
        pairs = [[spot(t) for t in ts] for ts in world.recent("chosen angle") if len(ts) == 2]
        return [[side(*pair) for pair in pairs[:1] if set(pair) <= set(shape.points)]]
    if use.take("alternate"):
        return [options[::2], options[1::2]]
    if use.take("nonparallel"):
        return [_legs(world, shape)]
    if phrase.determiner == "the" and not is_triangle and use.take("parallel"):
        return bases(use)
    if is_triangle and "equal" in use.words and phrase.determiner != "":
        if peak := known_apex(world, shape):
            if world.known().equal(*(length(peak, end) for end in shape.without(peak))):
                use.take("equal")
                return [[side(peak, end) for end in shape.without(peak)]]
        elif phrase.names and len(phrase.names) == 2:
            return [options]
    if is_triangle and use.take("unequal") and not phrase.plural:
        return [[side(*shape.without(only([p for p in shape.points if p == known_apex(world, shape)])))]]
    if is_triangle and "unequal" in phrase.adjectives and phrase.plural:
        use.words.append("unequal")
    # Older books set "the sides" against the base, or against the hypotenuse.
    is_right = is_triangle and right_corner(world, shape) is not None
    has_base = "hypotenuse" in world.words if is_right else bool(world.words & {"base", "vertical"})
    if is_triangle and has_base and phrase.number != 3 and phrase.determiner not in ("each", "all"):
        if phrase.names and not is_right:
            return [options]
        if phrase.plural and "other" in use.words:
            use.take("other")
        elif phrase.plural and not phrase.number:
            world.notes.append(f'"The sides" are the two other than the {"hypotenuse" if is_right else "base"}.')
        if "third" not in use.words:
            return [_legs(world, shape)]
    return [options]


@noun("leg", LINE, part=True, of=POLYGON | ANGLE)
def legs(use: Use) -> Groups:
    if use.has("of") and not isinstance(use.things("of")[0], Polygon):
        return _arms(use.things("of"))
    return [_legs(use.world, owner(use))]


@noun("base", LINE, part=True, of=POLYGON)
def bases(use: Use) -> Groups:
    world, shape = use.world, owner(use)
    if len(shape.points) == 3:
        if "corresponding" in use.words and len(world.primary) == 1 and use.take("corresponding"):
            heights = all_of(Straight, next(world.recent("altitude", "median"), []))
            return [[side(*shape.without(line.a)) for line in heights]]
        if use.phrase.names and all(p[0] != "?" for p in shape.points):
            world.apexes.append((shape, only(shape.without(*use.phrase.names[0]))))
        return [[base_of(world, shape)]]
    a, b, c, d = parallel_sides(world, shape)
    is_one = use.phrase.determiner == "the" and not use.phrase.plural and not use.words
    return [[side(a, b)] if is_one and not world.relations(P.TRAPEZOID) else [side(a, b), side(d, c)]]


@noun("hypotenuse", LINE, part=True, of=POLYGON)
def hypotenuse(use: Use) -> Groups:
    world, shape = use.world, owner(use)
    require(len(shape.points) == 3)
    if use.phrase.names and right_corner(world, shape) is None:
        corner = shape.corner(only(shape.without(*use.phrase.names[0])))
        world.give(equal(angle(*corner), RIGHT))
    return [[side(*shape.without(only([p for p in shape.points if p == right_corner(world, shape)])))]]


def _dimension(index: int, use: Use) -> Groups:
    """A rectangle's length and breadth are two adjacent sides, in either order."""
    shape = owner(use)
    require(use.world.known().has(P.RECTANGLE, *shape.points) if len(shape.points) == 4 else False)
    return [[sides_of(shape)[index]]]


noun("long side", LINE, part=True, of=POLYGON)(partial(_dimension, 0))
noun("breadth", LINE, part=True, of=POLYGON)(partial(_dimension, 1))


@noun("vertex", POINT, part=True, of=POLYGON | ANGLE, to=PLACE | LINE)
def vertices(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if use.has("of") and not isinstance(use.things("of")[0], Polygon):
        return [[spot(thing) for thing in use.things("of")]]
    shape = owner(use)
    if use.take("opposite"):
        is_pairs = len(shape.points) > 3 and (phrase.number == 2 or "pair" in use.words)
        found = [] if is_pairs else facing(use, shape, False)
        return [flat(found)] if found else opposite_pairs(list(shape.points))
    is_one = phrase.determiner == "the" and not use.words and not phrase.names
    if is_one and len(shape.points) == 3 and (not phrase.plural or len(world.primary) == 2):
        return [[apex(world, shape)]]
    if phrase.names and not phrase.plural and len(shape.points) == 3 and shape.points[0][0] == "?":
        return [[apex(world, shape)]]
    return [list(shape.points)]


@noun("diagonal", LINE, part=True, of=POLYGON, through=PLACE)
def diagonals(use: Use) -> Groups:
    world, shape = use.world, owner(use)
    if len(shape.points) == 3 and (use.phrase.role("of") or use.phrase).word in ("it", "diagonal"):
        shape = only([other for other in world.primary if len(other.points) > 3])
    pairs = [pair for pair in combinations(shape.points, 2) if not shape.has_side(*pair)]
    if len(shape.points) == 6:
        pairs = list(zip(shape.points[:3], shape.points[3:], strict=True))
        world.notes.append("The diagonals of the hexagon are taken to be those that join opposite vertices.")
    through = {spot(thing) for thing in use.things("through")}

    def drawn(thing: Thing) -> Thing:
        return world.join(*all_of(Straight, [thing])[0].ends, Extent.SEGMENT)

    use.finish = drawn
    if use.phrase.determiner == "the" and not use.phrase.plural and not use.words and use.want & AMOUNT:
        pairs = (
            pairs[:1] if len(pairs) == 2 and world.known().has(P.RECTANGLE, *shape.points) and not through else pairs
        )
    return [[side(*pair) for pair in pairs if through <= set(pair)]]


def _cevian_starts(use: Use) -> tuple[Polygon, list[Thing]]:
    """The vertices that a median or an altitude may come from, as far as the phrase says."""
    world = use.world
    for act in [act for act in use.acts if act.word == "bisect" and [role for role, _ in act.roles] == ["object"]]:
        if use.phrase.word == "median":
            use.acts.remove(act)
            use.roles["to"] = act.roles[0][1]
    starts = [spot(thing) for thing in use.things("from")]
    targets = all_of(Straight, use.things("to")) if use.has("to") else []
    shape = owner(use, *starts, *(p for line in targets[:1] for p in line.ends))
    if len(shape.points) != 3:
        return shape, []
    far = [only(shape.without(*line.ends)) for line in targets]
    require(not (starts and far) or set(starts) == set(far))
    if not (starts or far) and len(world.primary) == 1 and use.take("corresponding"):
        last = next((ts for ts in world.recent("side", "base", "hypotenuse")), [])
        far = [only(shape.without(*line.ends)) for line in all_of(Straight, last)]
    if starts or far:
        use.take("corresponding")
        return shape, list(starts or far)
    is_bare = use.phrase.determiner == "the" and not use.phrase.adjectives and not use.phrase.names
    if not use.phrase.plural and use.want & AMOUNT and world.known().has(P.EQUILATERAL, *shape.points):
        return shape, [shape.points[0]]  # they are all of one length
    if is_bare and (not use.phrase.plural or len(world.primary) == 2) and not use.phrase.number:
        return shape, [apex(world, shape)]
    return shape, list(shape.points)


@noun("median", LINE, part=True, of=POLYGON, from_=PLACE, to=LINE)
def medians(use: Use) -> Groups:
    world = use.world
    shape, starts = _cevian_starts(use)
    if len(shape.points) == 4:
        one, other = (midpoint(world, *leg.ends) for leg in all_of(Straight, _legs(world, shape)))
        return [[world.join(one, other, Extent.SEGMENT)]]

    def median(start: Thing) -> Thing:
        start = world.real(spot(start))
        return world.join(start, midpoint(world, *world.real(shape).without(start)), Extent.SEGMENT)

    use.build = median
    return [starts]


@noun("altitude", LINE, part=True, of=POLYGON, from_=PLACE, to=LINE)
def altitudes(use: Use) -> Groups:
    world = use.world
    shape, starts = _cevian_starts(use)
    if len(shape.points) == 4:
        require((not use.has("from") and not use.phrase.plural) or len(world.primary) == 2)
        use.take("corresponding") if len(world.primary) == 1 else ""
        last = use.things("to") or next(world.recent("side", "base"), [])
        base = only(all_of(Straight, last)) if len(last) == 1 and last[0] in sides_of(shape) else base_of(world, shape)
        top = shape.without(*base.ends)[-1]
        return [[Straight(top, foot(world, top, base))]]

    def altitude(start: Thing) -> Thing:
        start = world.real(spot(start))
        return Straight(start, foot(world, start, side(*world.real(shape).without(start))))

    use.build = altitude
    return [starts]


def centre_of(world: World, predicate: P, shape: Polygon) -> Point:
    require(len(shape.points) == 3)
    for centre, *corners in world.relations(predicate):
        if set(corners) == set(shape.points):
            return centre
    for circle in world.circles if predicate is P.CIRCUMCENTRE else ():
        if set(shape.points) <= set(world.ring(circle)):
            return circle.centre
    world.grant(predicate, centre := world.point(), *shape.points)
    return centre


def _triangle_centre(predicate: P, use: Use) -> Groups:
    shapes = all_of(Polygon, use.things("of")) if use.has("of") else [the_polygon(use.world)]
    return [[centre_of(use.world, predicate, shape) for shape in shapes]]


for _predicate in (P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE):
    noun(_predicate.value, POINT, of=POLYGON)(partial(_triangle_centre, _predicate))
