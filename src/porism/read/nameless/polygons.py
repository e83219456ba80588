"""Polygons, and what can be said of their shape."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import combinations, pairwise, permutations

from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE, POINT, POLYGON
from porism.read.meaning.things import Corner, Extent, Polygon, Straight, only, paired, require
from porism.read.nameless.incidence import all_of, cross, put, right_corner, spot
from porism.read.nameless.letters import by_name, is_known
from porism.read.nameless.pieces import pieces
from porism.read.nameless.reference import denote, foreseen
from porism.read.nameless.symmetry import are_alike, choose
from porism.read.nameless.syntax import Groups, Thing, flat, noun, verb
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import AllOf, AnyOf, Comparator, Comparison, Fact, Point, Relation, angle, equal, length, number

RIGHT = number(90, degrees=True)


SIZES = {"triangle": 3, "pentagon": 5, "hexagon": 6, "octagon": 8, "figure": 0}


SIZES |= dict.fromkeys(("quadrilateral", "parallelogram", "rectangle", "rhombus", "square", "trapezoid", "kite"), 4)


SIZES["rhomboid"] = 4


def owner(use: Use, *points: Point) -> Polygon:
    """The polygon named after "of", or else the one being spoken of that has these points as vertices."""
    world = use.world
    if use.has("of"):
        return only(all_of(Polygon, use.things("of")))
    return the_polygon(world, *points)


def the_polygon(world: World, *points: Point) -> Polygon:
    for pool in (world.primary, world.polygons):
        spoken = [t for things in world.recent() for t in things if isinstance(t, Polygon) and t in pool]
        if fits := [shape for shape in (*spoken, *pool) if set(world.real(points)) <= set(shape.points)]:
            return fits[0]
    require(not points)
    if found := flat(foreseen(world, POLYGON)):
        return all_of(Polygon, found)[0]
    require(_implies_triangle(world))
    shape = world.polygon([world.point() for _ in range(3)])
    world.primary.append(shape)
    world.is_triangle_implied = True
    world.grant(P.TRIANGLE, *shape.points)
    world.mention("triangle", [[shape]], is_seen=True)
    return shape


def _implies_triangle(world: World) -> bool:
    """Older books speak of the vertical angle and the base before they say "the triangle", if they ever do."""
    return not world.points and ("triangle" in world.words or {"vertical", "base"} <= world.words)


def has_polygon(world: World) -> bool:
    return bool(world.polygons or foreseen(world, POLYGON)) or _implies_triangle(world)


def side(a: Point, b: Point) -> Straight:
    return Straight(a, b, Extent.SEGMENT)


def sides_of(shape: Polygon) -> list[Straight]:
    if len(shape.points) == 3:
        return [side(*pair) for pair in combinations(shape.points, 2)]
    return [side(*pair) for pair in shape.sides]


def known_apex(world: World, shape: Polygon) -> Point | None:
    for other, point in world.apexes:
        if other == shape:
            return point
    known = world.known()
    peaks = [p for p in shape.points if known.equal(*(length(p, q) for q in shape.without(p)[:2]))]
    return peaks[0] if len(peaks) == 1 and len(shape.points) == 3 else None


def apex(world: World, shape: Polygon) -> Point:
    """The vertex opposite the base. In a triangle that has none yet, it goes by what has been singled out."""
    require(len(shape.points) == 3)
    found = known_apex(world, shape) or (right_corner(world, shape) if "hypotenuse" in world.words else None)
    for things in () if found else world.recent("chosen side", "chosen angle", "chosen vertex"):
        if len(things) == 2 and all(isinstance(t, Straight) and shape.has_side(*t.ends) for t in things):
            one, other = all_of(Straight, things)
            found = found or only([p for p in one.ends if p in other.ends])
        elif len(things) == 1 and not isinstance(things[0], Straight) and spot(things[0]) in shape.points:
            found = found or spot(things[0])
    found = found or choose(world, shape.points, "Say which side of the triangle is its base.")
    world.apexes.append((shape, found))
    return found


def parallel_sides(world: World, shape: Polygon) -> tuple[Point, ...]:
    """The vertices of a quadrilateral, starting from its base."""
    require(len(shape.points) == 4)
    turns, known = [shape.points, shape.points[1:] + shape.points[:1]], world.known()
    fits = [turn for turn in turns if known.has(P.TRAPEZOID, *turn) or known.has(P.PARALLEL, *turn)]
    if fits:
        return fits[0]
    if (shape, shape.points[0]) not in world.apexes:
        require(any(known.has(kind, *shape.points) for kind in (P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)))
        choose(world, [side(*turn[:2]) for turn in turns])
        world.apexes.append((shape, shape.points[0]))
    return shape.points


def base_of(world: World, shape: Polygon) -> Straight:
    if len(shape.points) == 3:
        return side(*shape.without(apex(world, shape)))
    return side(*parallel_sides(world, shape)[:2])


def say_one(world: World, options: list[Fact], by: Sequence[Thing | list[Thing]]) -> bool:
    """Says that one of the options holds; as a given, the first, if the things that they go by are all alike."""
    if world.claims is None and are_alike(world, by):
        world.give(*options[0].facts if isinstance(options[0], AllOf) else options[:1])
        return True
    world.state(AnyOf(tuple(options)))
    return False


def say_kind(world: World, word: str, shape: Polygon) -> None:
    points = shape.points
    require(SIZES[word] in (0, len(points)))
    if word == "trapezoid":
        turns = (points, points[1:] + points[:1])
        pairs: list[list[Thing]] = [[side(*turn[:2]), side(*turn[2:])] for turn in turns]
        if not any(world.known().has(P.TRAPEZOID, *turn) for turn in turns):
            say_one(world, [Relation(P.TRAPEZOID, turn) for turn in turns], pairs)
    elif word == "rhomboid":
        world.relate(P.PARALLELOGRAM, *points)
        world.state(Comparison(length(*points[:2]), Comparator.NE, length(*points[1:3])))
        world.state(Comparison(angle(*points[:3]), Comparator.NE, RIGHT))
    elif word == "kite":
        edges = [length(*pair) for pair in shape.sides]
        halves = [AllOf((equal(edges[i - 1], edges[i]), equal(edges[i + 1], edges[i + 2]))) for i in (0, 1)]
        world.state(Relation(P.CONVEX, points))
        say_one(world, list(halves), [side(*points[::2]), side(*points[1::2])])
    elif word in ("parallelogram", "rectangle", "rhombus", "square"):
        world.relate(P(word), *points)


def enclosed(world: World, things: list[Thing]) -> Polygon:
    """The polygon that lines bound, each meeting the next, or that has these points as its vertices."""
    if all(isinstance(thing, str) for thing in things):
        return world.polygon(all_of(str, things))
    lines = all_of(Straight, things)
    if len(lines) == 2:  # two joins from one point, and the side that they stand on
        require(len(set(lines[0].ends) & set(lines[1].ends)) == 1)
        return world.polygon(list(dict.fromkeys(p for line in lines for p in line.ends)))
    return world.polygon([cross(world, *pair) for pair in pairwise([lines[-1], *lines])])


def _erected(use: Use, word: str, base: Straight) -> Polygon:
    """A polygon on a side, which stands outside the figure that has the side."""
    world = use.world
    a, b = world.pin(base.a), world.pin(base.b)
    hosts = [shape for shape in world.primary if shape.has_side(a, b)]
    shape = world.polygon([a, b, *(world.point() for _ in range(SIZES[word] - 2))])
    world.grant(P.TRIANGLE if word == "triangle" else P.CONVEX, *shape.points)
    say_kind(world, word, shape)
    if hosts:
        world.grant(P.OPPOSITE_SIDES, shape.points[2], hosts[0].without(a, b)[0], a, b)
        world.notes.append("A figure described on a side is taken to lie outside the polygon.")
    if word == "triangle":
        world.apexes.append((shape, shape.points[2]))
    return shape


def _vertices_given(use: Use) -> list[Thing]:
    for act in use.acts:
        if act.clause and act.clause.subject.word == "vertex" and [a.word for a in act.clause.acts] == ["be"]:
            use.acts.remove(act)
            return flat(denote(use.world, act.clause.acts[0].roles[0][1], POINT))
    return []


def _figure(word: str, use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if bounds := _vertices_given(use) or use.things("by"):
        shapes = [enclosed(world, bounds)]
        say_kind(world, word, shapes[0])
    elif "formed" in use.words and len(cuts := next(world.recent("line", "parallel"), [])) == 1:
        # One line across a figure forms the piece of it that has the right number of sides.
        parts = pieces(world, only(world.primary), all_of(Straight, cuts))
        shapes = [only([part for part in parts if len(part.points) == SIZES[word]])]
        say_kind(world, word, shapes[0])
    elif "formed" in use.words:
        shapes = [enclosed(world, next((ts for ts in world.recent("line", "bisector", "tangent") if len(ts) > 1), []))]
        say_kind(world, word, shapes[0])
    elif use.has("on"):
        require(phrase.determiner != "the" or word != "square" or not use.want & AMOUNT)
        use.take("externally")
        require(len(use.groups("on")) == 1 or all(len(group) == 1 for group in use.groups("on")))
        shapes = [_erected(use, word, base) for base in all_of(Straight, use.things("on"))]
    elif phrase.names and all(is_known(world, letter) for name in phrase.names for letter in name):
        shapes = [world.polygon(name) for name in phrase.names if by_name(world, name, POLYGON)]
        require(all(SIZES[word] in (0, len(shape.points)) for shape in shapes))
        require(word in ("triangle", "quadrilateral", "figure"))
    else:
        is_bare = phrase.determiner in ("the", "this") and not (phrase.names or phrase.acts or phrase.adjectives)
        require(SIZES[word] and not (is_bare and (world.points or phrase.plural)))
        require(not (world.is_goal and world.settled and not phrase.names))  # a goal brings in no figure of its own
        shapes = [_new(use, word, index) for index in range(use.count or 2)]
    return [list(shapes)]


def _new(use: Use, word: str, index: int) -> Polygon:
    world = use.world
    require(not world.is_triangle_implied, "Bring the figure in before its parts.")
    points = [world.point() for _ in range(SIZES[word])]
    for point, letter in zip(points, use.phrase.names[index] if use.phrase.names else (), strict=False):
        world.identify(point, letter)
    shape = world.polygon(points)
    world.primary.append(shape)
    world.grant(P.TRIANGLE if word == "triangle" else P.CONVEX, *points)
    say_kind(world, word, shape)
    return shape


for _word in SIZES:
    noun(_word, POLYGON, new=True, by=LINE | POINT, on=LINE)(partial(_figure, _word))


def _corners(shape: Polygon) -> list[Corner]:
    return [shape.corner(p) for p in shape.points]


def _isosceles(world: World, shape: Polygon) -> None:
    if len(shape.points) == 4:
        a, b, c, d = parallel_sides(world, shape)
        world.state(equal(length(a, d), length(b, c)))
        return
    require(len(shape.points) == 3)
    peak = right_corner(world, shape)
    if peak is None and world.claims is None and shape not in world.primary:
        peak = known_apex(world, shape)  # one that is described on a base
    peaks = [peak] if peak else list(shape.points)
    facts: list[Fact] = [equal(*(length(p, q) for q in shape.without(p))) for p in peaks]
    if peak:
        world.state(*facts)
    else:
        say_one(world, facts, list(peaks))


def _angled(comparator: Comparator, world: World, shape: Polygon) -> None:
    require(len(shape.points) == 3)
    known = world.known()
    peaks = [p for p in shape.points if known.equal(*(length(p, q) for q in shape.without(p)))]
    corners = [shape.corner(peaks[0])] if peaks else _corners(shape)[::-1]
    facts: list[Fact] = [Comparison(angle(*corner), comparator, RIGHT) for corner in corners]
    if peaks:
        world.state(*facts)
    else:
        say_one(world, facts, list(corners))


def _all_equal(terms: list[Fact], world: World, shape: Polygon) -> None:
    world.state(*[Relation(P.EQUILATERAL, shape.points)] if len(shape.points) == 3 else terms)


def cyclic(world: World, shape: Polygon) -> None:
    require(len(shape.points) > 3)
    if world.claims is None and world.words & {"circle", "centre", "tangent", "radius", "diameter", "arc"}:
        circle = world.circle()
        world.circle_is_implied = True
        for point in shape.points:
            put(world, point, circle)
    else:
        world.state(*(Relation(P.CONCYCLIC, (*shape.points[:3], p)) for p in shape.points[3:]))


def _quality(word: str, use: Use) -> None:
    world = use.world
    comparator = {"right": Comparator.EQ, "acute": Comparator.LT, "obtuse": Comparator.GT}.get(word)
    things = use.things()
    if use.has("at"):
        things = [shape.corner(spot(p)) for shape, p in paired(all_of(Polygon, things), use.things("at"))]
    if word == "equiangular" and len(things) > 1 and "equilateral" not in world.words:
        world.notes.append('Triangles that are "equiangular" are taken to be so to one another.')
        alike(P.SIMILAR, use)
        return
    for shape in things:
        if isinstance(shape, Corner) and comparator:
            world.state(Comparison(angle(*shape), comparator, RIGHT))
            continue
        points = all_of(Polygon, [shape])[0].points
        assert isinstance(shape, Polygon)
        edges, corners = [length(*s) for s in shape.sides], [angle(*c) for c in _corners(shape)]
        if word == "acute":
            require(len(points) == 3)
            world.relate(P.ACUTE, *points)
        elif comparator:
            _angled(comparator, world, shape)
        elif word == "equiangular" and len(points) == 3:
            world.state(*(equal(*pair) for pair in pairwise(corners)))
        elif word in ("equilateral", "equiangular"):
            _all_equal([equal(*pair) for pair in pairwise(edges if word == "equilateral" else corners)], world, shape)
        elif word == "regular":
            world.relate({3: P.EQUILATERAL, 4: P.SQUARE}.get(len(points), P.REGULAR), *points)
        elif word == "scalene":
            world.state(*(Comparison(a, Comparator.NE, b) for a, b in combinations(edges, 2)))
        elif word == "convex":
            world.relate(P.CONVEX if len(points) > 3 else P.TRIANGLE, *points)
        else:
            (_isosceles if word == "isosceles" else cyclic)(world, shape)


for _word in ("isosceles", "equilateral", "equiangular", "regular", "scalene", "convex", "cyclic"):
    verb(_word, POLYGON)(partial(_quality, _word))


for _word in ("right", "acute", "obtuse"):
    verb(_word, POLYGON | ANGLE, at=POINT)(partial(_quality, _word))


def match(world: World, predicate: P, one: Polygon, other: Polygon) -> None:
    """Separate triangles correspond in the order of their letters; those within a figure, in whichever order fits."""
    require(len(one.points) == len(other.points) == 3)
    orders = list(permutations(other.points))
    is_named = not any(p[0] == "?" for p in (*one.points, *other.points))
    facts: list[Fact] = [Relation(predicate, (*one.points, *order)) for order in orders]
    if one in world.primary and other in world.primary and not is_named:
        require(
            world.claims is not None or are_alike(world, orders) or are_alike(world, list(permutations(one.points)))
        )
        world.state(facts[0])
        world.notes.append("The vertices of the two triangles correspond in alphabetical order.")
    else:
        world.state(AnyOf(tuple(facts)))


def alike(predicate: P, use: Use) -> None:
    if use.has("to"):
        pairs = paired(use.things(), use.things("to"))
    else:
        pairs = [(group[0], other) for group in use.groups() for other in group[1:]]
    require(pairs)
    use.take("mutually")
    for pair in pairs:
        match(use.world, predicate, *all_of(Polygon, pair))


verb("similar", POLYGON, to=POLYGON)(partial(alike, P.SIMILAR))
