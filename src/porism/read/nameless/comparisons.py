"""Verbs that compare sizes: equal, greater, supplementary, proportional, equidistant."""

from __future__ import annotations

from functools import partial
from itertools import combinations, pairwise, permutations

from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE
from porism.read.meaning.things import Arc, Corner, Misfit, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.amounts import add, compare, distance, minus, over, size, sizes, squared, times
from porism.read.nameless.incidence import all_of, spot, two
from porism.read.nameless.polygons import RIGHT, alike, match, say_one, the_polygon
from porism.read.nameless.symmetry import WHICH, are_alike, outline
from porism.read.nameless.syntax import FIGURE, PLACE, SIZED, Groups, Phrase, Thing, phrases_in, verb
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Number,
    Operation,
    Operator,
    Term,
    equal,
    length,
    number,
    quantities,
)


def aligned(left: list[Thing], right: list[Thing]) -> list[Thing]:
    """The second list in the one order, if there is one, that sets each line beside a line that it touches."""
    if len(left) == len(right) == 2 and all(isinstance(thing, Straight) for thing in (*left, *right)):
        ours, theirs = all_of(Straight, left), all_of(Straight, right)
        fits = [o for o in permutations(theirs) if all(set(a.ends) & set(b.ends) for a, b in paired(ours, o))]
        if len(fits) == 1:
            return list(fits[0])
    return right


def _is_listed(world: World, things: list[Thing], others: list[Thing]) -> None:
    """Sizes may be dealt out to "the sides" in order only if any other order would be the same problem."""
    values = [thing for thing in others if isinstance(thing, Number | Operation) and not any(quantities(thing))]
    if len(things) < 2 or len(set(values)) < 2:
        return
    if world.words & {"respectively"} or world.claims is not None:
        return
    if not are_alike(world, [tuple(things), (things[1], things[0], *things[2:])]):
        require(
            (len(things) > 2 and len(world.primary[0].points if world.primary else ()) > 3)
            or len(world.primary) + len(world.circles) > 1
            or _is_spelled_out(world),
            WHICH,
        )
        world.notes.append("The sizes are taken in the order in which they are listed.")


def _two_sides(world: World, things: list[Thing]) -> list[Thing]:
    """A parallelogram's "sides are 8 and 6" speaks of two that are adjacent."""
    for points in world.relations(P.PARALLELOGRAM, P.RECTANGLE):
        around = [Straight(*side) for side in Polygon(points).sides]
        spans = {outline(thing) for thing in things}
        if spans in ({outline(side) for side in around}, {outline(length(*side.ends)) for side in around}):
            return list(around[:2])
    return things


def _are_of_each(world: World, groups: Groups) -> bool:
    """Whether the first group belongs to one figure, and the second to the other."""
    spans = [{p for thing in group if isinstance(thing, Straight | Corner) for p in thing[:2]} for group in groups]
    return all(span and span <= set(shape.points) for span, shape in zip(spans, world.primary, strict=True))


def _sides(use: Use, role: str) -> list[tuple[Thing, Thing]]:
    """The pairs that a comparison sets against each other."""
    world, phrase = use.world, use.roles.get(role)
    left = use.things()
    if not use.has(role):
        use.take("mutually")
        groups = use.groups()
        if len(groups) == 2 == len(world.primary) and len(groups[0]) > 1 and _are_of_each(world, groups):
            require(use.take("each to each") or "respectively" in world.words or world.hosts)
            return paired(*groups)
        pairs = [pair for group in groups for pair in pairwise(group)]
        return pairs or list(pairwise(left))
    use.take("each to each")
    right, left = use.things(role), use.things()
    if use.take("together"):
        left = [add(*(size(world, thing) for thing in left))]
    if phrase and len(left) == 1 < len(right) and len(use.groups(role)) == 1:
        if phrase.word == "and" and all(member.sort == AMOUNT for member in phrase.members):
            right = [add(*(size(world, thing) for thing in right))]  # "is equal to twice this, and twice that"
        else:
            is_shared_out = any(
                inner.determiner in ("each", "any", "one") or "corresponding" in inner.adjectives
                for inner in phrases_in(phrase)
            )
            require(is_shared_out or phrase.word in ("and", "name") or world.claims is None)
    left = _two_sides(world, left) if len(right) == 2 and len(use.groups(role)) == 1 else left
    if len(left) > 2 and len(use.groups()) > 1 and len(right) == len(use.groups()[0]) > 1:
        raise Misfit
    _is_listed(world, left, right)
    return paired(left, right)


def _means_congruent(world: World, one: Polygon, other: Polygon) -> bool:
    """Separate triangles, compared by their sides and angles, are "equal" by being congruent."""
    are_separate = one in world.primary and other in world.primary and len(one.points) == len(other.points) == 3
    is_congruence = are_separate and world.claims is not None and not world.words & {"area", "parallels", "half"}
    is_congruence = is_congruence and not set(one.points) & set(other.points)
    is_congruence = is_congruence and not ({"base", "altitude"} <= world.words and "isosceles" not in world.words)
    sense = '"congruent"' if is_congruence else '"equal in area"'
    world.notes.append(f'"Equal" figures are taken to be {sense}.')
    return is_congruence


def say_equal(world: World, one: Thing, other: Thing) -> None:
    if isinstance(one, Round) and isinstance(other, Round):
        world.state(equal(length(*one), length(*other)))
        return
    if isinstance(one, Arc) and isinstance(other, Arc) and one.circle != other.circle:
        require(world.known().equal(length(*one.circle), length(*other.circle)))
    left, right = size(world, one), size(world, other)
    if isinstance(right, Operation) and right.operator is Operator.SQRT and right.operands[0] != left:
        inner = right.operands[0]
        if isinstance(inner, Operation) and inner.operator is Operator.MULTIPLY:
            left, right = squared(left), inner
    world.state(_unsigned(world, compare(left, Comparator.EQ, right)))


def _signs(term: Term) -> list[Term]:
    """The two values of a multiple of a difference whose order is not known; any other term has one."""
    if isinstance(term, Operation) and term.operator is Operator.MULTIPLY:
        return [times(a, b) for a in _signs(term.operands[0]) for b in _signs(term.operands[1])]
    square = term.operands[0] if isinstance(term, Operation) and term.operator is Operator.SQRT else None
    if (
        isinstance(square, Operation)
        and square.operator is Operator.POWER
        and isinstance(square.operands[0], Operation)
    ):
        return [minus(*order) for order in permutations(square.operands[0].operands)]
    return [term]


def _unsigned(world: World, fact: Comparison) -> Fact:
    """|x| equals or exceeds a size, which is never negative, just when x or -x does."""
    lefts, rights = _signs(fact.left), _signs(fact.right)
    is_exact = fact.comparator in (Comparator.EQ, Comparator.GT if len(lefts) > 1 else Comparator.LT)
    if len(lefts) * len(rights) != 2 or not is_exact or world.words & {"minus", "diminished", "-"}:
        return fact
    return AnyOf(tuple(Comparison(left, fact.comparator, right) for left in lefts for right in rights))


@verb("equal", SIZED, to=SIZED)
def are_equal(use: Use) -> None:
    world = use.world
    is_area = use.take("in area")
    other_phrase = use.roles.get("to")
    pairs = _sides(use, "to")
    require(pairs)
    if other_phrase and world.claims is not None and _is_unordered(use, other_phrase):
        lefts, rights = ([size(world, thing) for thing in things] for things in zip(*pairs, strict=True))
        orders = [AllOf(tuple(map(equal, lefts, order))) for order in permutations(rights)]
        world.state(AnyOf(tuple(orders)))
        world.notes.append("The two lists are to be equal in some order.")
        return
    if _are_segments(world, pairs):
        (a, c), (b, d) = ([size(world, thing) for thing in pair] for pair in pairs)
        world.state(AnyOf((AllOf((equal(a, c), equal(b, d))), AllOf((equal(a, d), equal(b, c))))))
        return
    for one, other in pairs:
        if (
            isinstance(one, Polygon)
            and isinstance(other, Polygon)
            and not is_area
            and _means_congruent(world, one, other)
        ):
            match(world, P.CONGRUENT, one, other)
        else:
            say_equal(world, one, other)


def _is_unordered(use: Use, phrase: Phrase) -> bool:
    """Whether two plurals are set equal with nothing to say which goes with which."""
    is_listed = any(inner.word in ("and", "value", "ratio") for inner in phrases_in(phrase)) or bool(phrase.names)
    sizes = len(use.things()), len(use.things("to"))
    return sizes in ((2, 2), (3, 3)) and not is_listed and len(use.world.primary) < 2


def _are_segments(world: World, pairs: list[tuple[Thing, Thing]]) -> bool:
    """Whether these are the two segments of one chord against those of another, which may match either way."""
    lists = list(world.recent("segment"))
    return len(pairs) == 2 and all(list(side) in lists for side in zip(*pairs, strict=True))


@verb("equivalent", FIGURE | AMOUNT, to=FIGURE | AMOUNT)
def are_equivalent(use: Use) -> None:
    use.words.append("in area")
    are_equal(use)


@verb("congruent", SIZED & ~AMOUNT, to=SIZED & ~AMOUNT)
def are_congruent(use: Use) -> None:
    if isinstance(use.things()[0], Polygon):
        alike(P.CONGRUENT, use)
    else:
        are_equal(use)


def _rival(world: World, thing: Thing) -> Thing:
    """In "the angle opposite the longer side is larger", it is larger than the one opposite the shorter."""
    shape, pair = the_polygon(world), only(world.larger)

    def facing(part: Thing) -> Thing:
        require(len(shape.points) == 3)
        if isinstance(part, Straight):
            return shape.corner(only(shape.without(*part.ends)))
        return Straight(*two(shape.without(spot(part))))

    across = [facing(part) for part in pair]
    rivals = [other for other in across if outline(other) != outline(thing)]
    return only(rivals)


def _unequal(comparator: Comparator, use: Use) -> None:
    world = use.world
    if not use.has("than") and comparator is not Comparator.NE:
        use.values["than"] = [[_rival(world, only(use.things()))]]
    pairs = _sides(use, "than") if use.has("than") else [p for g in use.groups() for p in combinations(g, 2)]
    require(pairs and (use.has("than") or comparator is Comparator.NE))
    for pair in pairs:
        are_round = all(isinstance(thing, Round) for thing in pair)
        left, right = (length(*t) if isinstance(t, Round) and are_round else size(world, t) for t in pair)
        if use.has("by"):
            gap = size(world, only(use.things("by")))
            world.state(
                compare(left, Comparator.EQ, add(right, gap) if comparator is Comparator.GT else minus(right, gap))
            )
        else:
            world.state(_unsigned(world, compare(left, comparator, right)))


verb("greater", SIZED, than=SIZED, by=SIZED)(partial(_unequal, Comparator.GT))


verb("less", SIZED, than=SIZED, by=SIZED)(partial(_unequal, Comparator.LT))


verb("unequal", SIZED, than=SIZED)(partial(_unequal, Comparator.NE))


@verb("differ", SIZED, by=SIZED)
def differ(use: Use) -> None:
    world, terms = use.world, only(sizes(use, "subject"))
    require(len(terms) == 2)
    gap = size(world, only(use.things("by")))
    orders = [compare(minus(*order), Comparator.EQ, gap) for order in permutations(terms)]
    say_one(world, list(orders), list(use.things()))


def _completing(total: int, use: Use) -> None:
    pairs = [list(pair) for pair in paired(use.things(), use.things("to"))] if use.has("to") else use.groups()
    use.take("mutually")
    for pair in pairs:
        require(len(pair) == 2)
        use.world.state(compare(add(*(size(use.world, t) for t in pair)), Comparator.EQ, number(total, degrees=True)))


verb("supplementary", ANGLE, to=ANGLE)(partial(_completing, 180))


verb("complementary", ANGLE, to=ANGLE)(partial(_completing, int(RIGHT.value)))


def say_proportional(world: World, left: list[Thing], right: list[Thing]) -> None:
    require(len(left) == len(right) > 1)
    _is_listed(world, left, right)
    ours, theirs = ([size(world, thing) for thing in things] for things in (left, aligned(left, right)))
    if world.claims is None and all(isinstance(term, Number) for term in theirs):
        world.shares = [(a, b.value) for a, b in zip(ours, theirs, strict=True) if isinstance(b, Number)]
    for (a, b), (c, d) in zip(pairwise(ours), pairwise(theirs), strict=True):
        if isinstance(c, Number) and isinstance(d, Number):
            world.state(compare(a if d.value == 1 else times(d, a), Comparator.EQ, b if c.value == 1 else times(c, b)))
        else:
            world.state(compare(over(a, b), Comparator.EQ, over(c, d)))


@verb("proportional", SIZED, to=SIZED)
def are_proportional(use: Use) -> None:
    world = use.world
    use.take("mutually")
    if use.has("to"):
        two = _two_sides(world, use.things()) if len(use.things("to")) == 2 else []
        for left, right in paired([two] if len(two) == 2 else use.groups(), use.groups("to")):
            if len(left) == len(right) > 2 and all(isinstance(thing, Straight) for thing in right):
                _equal_ratios(world, [list(pair) for pair in zip(left, right, strict=True)])
            else:
                say_proportional(world, left, right)
    else:
        groups = use.groups()
        is_by_owner = len(groups) == 2 and len(groups[0]) > 2
        _equal_ratios(world, [list(pair) for pair in zip(*groups, strict=True)] if is_by_owner else groups)


@verb("reciprocal", SIZED, to=SIZED)
def are_reciprocal(use: Use) -> None:
    pairs = [list(pair) for pair in paired(use.things(), use.things("to"))] if use.has("to") else use.groups()
    require(len(pairs) == 2 and all(len(pair) == 2 for pair in pairs))
    one, other = (times(*(size(use.world, thing) for thing in pair)) for pair in pairs)
    use.world.state(compare(one, Comparator.EQ, other))


def _equal_ratios(world: World, pairs: Groups) -> None:
    require(len(pairs) > 1 and all(len(pair) == 2 for pair in pairs))
    quotients = [over(*(size(world, thing) for thing in pair)) for pair in pairs]
    world.state(*(compare(a, Comparator.EQ, b) for a, b in pairwise(quotients)))


@verb("equidistant", PLACE | LINE, from_=PLACE | LINE)
def equidistant(use: Use) -> None:
    """One point from several things, several things from one, or each of two from its own."""
    world = use.world
    targets, things = use.things("from"), use.things()
    is_each = len(things) > 1 < len(targets) and "respectively" not in world.words and not use.take("own")
    is_each = is_each and not all(isinstance(thing, Straight) for thing in things)
    for subjects in [[thing] for thing in things] if is_each else [things]:
        lengths = [distance(world, *pair) for pair in paired(subjects, targets)]
        require(len(lengths) > 1)
        world.state(*(equal(*pair) for pair in pairwise(lengths)))


@verb("distant", PLACE | LINE, from_=PLACE | LINE, object=AMOUNT)
def distant(use: Use) -> None:
    world = use.world
    pairs = paired(use.things(), use.things("from")) if use.has("from") else [tuple(use.things())]
    for pair, value in paired(pairs, use.things("object")):
        require(len(pair) == 2)
        world.state(compare(distance(world, *pair), Comparator.EQ, size(world, value)))


def _is_spelled_out(world: World) -> bool:
    """Whether the subject names its things one by one, as in "the base and the height are 6 and 4"."""
    return bool(world.clause) and any(
        phrase.word == "and" and phrase.sort != AMOUNT for phrase in phrases_in(world.clause)
    )
