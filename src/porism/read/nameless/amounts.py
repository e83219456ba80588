"""Sizes, arithmetic on them, and the verbs that compare them."""

from __future__ import annotations

from functools import partial
from itertools import permutations

from porism.read.meaning.amounts import within_limits
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, LINE, POLYGON
from porism.read.meaning.things import Arc, Corner, Misfit, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.arrangements import the_circle
from porism.read.nameless.incidence import all_of, ends, foot, real_angle, right_corner, spot
from porism.read.nameless.polygons import the_polygon
from porism.read.nameless.reference import denote
from porism.read.nameless.symmetry import are_alike
from porism.read.nameless.syntax import FIGURE, PLACE, SIZED, Groups, Outer, Phrase, Thing, flat, noun, phrases_in
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import (
    Comparator,
    Comparison,
    Measure,
    Number,
    Operation,
    Operator,
    Pi,
    Quantity,
    Term,
    angle,
    fold,
    length,
    number,
    quantities,
)

add, times, over = (partial(fold, op) for op in (Operator.ADD, Operator.MULTIPLY, Operator.DIVIDE))


minus = partial(fold, Operator.SUBTRACT)


def squared(term: Term) -> Term:
    return within_limits(Operation(Operator.POWER, (term, number(2))))


def size(world: World, thing: Thing) -> Term:
    """A line's length, an angle's measure, a figure's area; an arc goes by its angle at the centre."""
    thing = world.real(thing)
    if isinstance(thing, Straight):
        return length(*ends(world, thing))
    if isinstance(thing, Corner | Outer):
        return angle(*real_angle(world, thing))
    if isinstance(thing, Polygon):
        return Quantity(Measure.AREA, thing.points)
    if isinstance(thing, Round):
        whole = times(Pi(), squared(length(*thing)))
        return over(whole, number(2)) if any(circle == thing for circle, _ in world.halves) else whole
    if isinstance(thing, Arc):
        central = angle(thing.a, thing.circle.centre, thing.b)
        return minus(number(360, degrees=True), central) if thing.beside else central
    if isinstance(thing, str):
        raise Misfit
    return thing


def degree(term: Term) -> float | None:
    """The power of length in a term, with an angle as a power of its own; None for a bare number."""
    if isinstance(term, Quantity):
        return {Measure.LENGTH: 1, Measure.AREA: 2}.get(term.measure, 100)
    if not isinstance(term, Operation):
        return 100 if isinstance(term, Number) and term.degrees else None
    degrees = [degree(operand) for operand in term.operands]
    known = [d for d in degrees if d is not None]
    if not known:
        return None
    if term.operator in (Operator.ADD, Operator.SUBTRACT, Operator.NEGATE):
        require(len(set(known)) == 1)
        return known[0]
    if term.operator in (Operator.POWER, Operator.SQRT):
        return known[0] * (float(getattr(term.operands[-1], "value", 0)) or 0.5)
    return (degrees[0] or 0) + (degrees[1] or 0) * (1 if term.operator is Operator.MULTIPLY else -1)


def compare(left: Term, comparator: Comparator, right: Term) -> Comparison:
    degrees = {degree(left), degree(right)} - {None}
    require(len(degrees) == 1 and left != right)
    if degrees == {100} and isinstance(right, Number):
        right = number(right.value, degrees=True)
    return Comparison(left, comparator, right)


def sizes(use: Use, role: str = "of") -> list[list[Term]]:
    groups = use.groups(role)
    if not groups and use.phrase.word in ("sum", "difference"):  # "half the sum" of the two lines spoken of
        groups = [only(list({tuple(ts): ts for ts in use.world.recent("line", "side") if len(ts) == 2}.values()))]
    return [[size(use.world, thing) for thing in group] for group in groups]


def _curved(world: World, arc: Arc, is_length: bool) -> Term:
    """The length of an arc, or the area of a sector or of a segment of a circle."""
    require(arc.mark == arc.circle.centre and is_length != bool(arc.region))
    share, radius = over(size(world, arc), number(360, degrees=True)), length(*arc.circle)
    if is_length:
        return times(share, number(2), Pi(), radius)
    sector = times(share, Pi(), squared(radius))
    triangle = Quantity(Measure.AREA, (arc.a, arc.circle.centre, arc.b))
    return sector if arc.region == "sector" else (add if arc.beside else minus)(sector, triangle)


def _measure(sort: int, use: Use) -> Groups:
    world = use.world
    groups = use.groups("of") or ([[the_polygon(world)]] if world.polygons else [[the_circle(world)]])
    if sort != ANGLE and isinstance(groups[0][0], Arc):
        return [[_curved(world, arc, sort == LINE) for arc in all_of(Arc, group)] for group in groups]
    kinds = (Polygon, Round) if sort == FIGURE else (Corner, Outer, Arc) if sort == ANGLE else (Straight,)
    for thing in flat(groups):
        is_length = sort == LINE and isinstance(thing, Operation | Quantity) and degree(thing) == 1
        require(isinstance(thing, kinds) or is_length or (sort == ANGLE and isinstance(thing, Straight)))
    return [[size(world, thing) for thing in group] for group in groups]


noun("length", AMOUNT, of=LINE | ARC | AMOUNT)(partial(_measure, LINE))


noun("measure", AMOUNT, of=ANGLE | ARC | LINE)(partial(_measure, ANGLE))


noun("area", AMOUNT, of=FIGURE | ARC)(partial(_measure, FIGURE))


def _perimeter(share: int, use: Use) -> Groups:
    world = use.world

    def around(thing: Thing) -> Term:
        if isinstance(thing, Round):
            require(not world.halves)
            return times(number(2), Pi(), length(*thing))
        return add(*(length(*side) for side in all_of(Polygon, [thing])[0].sides))

    groups = use.groups("of") or ([[the_polygon(world)]] if world.polygons else [[the_circle(world)]])
    return [[around(t) if share == 1 else over(around(t), number(share)) for t in group] for group in groups]


noun("perimeter", AMOUNT, of=FIGURE)(partial(_perimeter, 1))


noun("semiperimeter", AMOUNT, of=POLYGON)(partial(_perimeter, 2))


def distance(world: World, one: Thing, other: Thing) -> Term:
    if isinstance(one, Straight):
        one, other = other, one
    if isinstance(one, Straight) and isinstance(other, Straight):
        known = world.known()
        is_parallel = known.has(P.PARALLEL, *one.ends, *other.ends) or known.has(
            P.TRAPEZOID, *one.ends, *other.ends[::-1]
        )
        require(is_parallel)
        centres = [c.centre for c in world.circles if {*one.ends, *other.ends} <= set(world.ring(c))]
        one = foot(world, centres[0], one) if centres else world.pin(one.a)
    point = spot(one)
    with world.stating(None):
        target = foot(world, point, other) if isinstance(other, Straight) else spot(other)
    require(point != target)
    world.drawn.append(world.real((point, target)))
    return length(point, target)


@noun("distance", AMOUNT, of=PLACE | LINE, from_=PLACE | LINE, to=PLACE | LINE, by=PLACE | LINE)
def distances(use: Use) -> Groups:
    use.take("perpendicular", "smaller")
    if use.has("by"):
        pairs = use.groups("by")
        require(all(len(pair) == 2 for pair in pairs))
        return [[distance(use.world, *pair) for pair in pairs]]
    roles = [role for role in ("of", "from", "to") if use.has(role)]
    require(len(roles) == 2)
    return [[distance(use.world, *pair) for pair in paired(use.things(roles[0]), use.things(roles[1]))]]


@noun("squared", AMOUNT, of=LINE | AMOUNT)
def squares(use: Use) -> Groups:
    return [[squared(term) for term in group] for group in sizes(use)]


def _folded(operator: Operator, use: Use) -> Groups:
    groups, parts = sizes(use), use.phrase.role("of") or use.phrase
    if all(len(group) == 1 for group in groups) and parts.determiner != "any":
        groups = [[group[0] for group in groups]]
    is_whole = use.phrase.determiner == "the" and not use.phrase.plural and operator is Operator.ADD
    if is_whole and parts.word == "squared" and any(inner.word == "segment" for inner in phrases_in(parts)):
        groups = [[term for group in groups for term in group]]
    require(
        groups and all(len(group) == 2 or (len(group) > 2 and operator is not Operator.SUBTRACT) for group in groups)
    )
    totals: list[Thing] = [fold(operator, *group) for group in groups]
    return [totals] if use.phrase.plural else [[total] for total in totals]


noun("sum", AMOUNT, of=SIZED)(partial(_folded, Operator.ADD))


noun("product", AMOUNT, of=LINE | AMOUNT)(partial(_folded, Operator.MULTIPLY))


noun("minus", AMOUNT, of=SIZED)(partial(_folded, Operator.SUBTRACT))


def _is_hypotenuse(world: World, term: Term) -> bool:
    spans = {frozenset(q.points) for q in quantities(term)}
    peaks = [(shape, right_corner(world, shape)) for shape in world.primary if len(shape.points) == 3]
    return any(spans == {frozenset(shape.without(peak))} for shape, peak in peaks if peak)


@noun("difference", AMOUNT, of=SIZED)
def differences(use: Use) -> Groups:
    """The greater less the smaller. Where nothing tells the two apart, the first may as well be the greater."""
    world = use.world
    found: Groups = []
    for group in sizes(use):
        require(len(group) == 2)
        orders = [(a, b) for a, b in permutations(group) if _is_known_greater(world, _root(a), _root(b))]
        if not orders and are_alike(world, list(permutations(group))):
            orders = [(group[0], group[1])]
            world.give(Comparison(_root(group[0]), Comparator.GE, _root(group[1])))
        found.append([minus(*orders[0]) if orders else Operation(Operator.SQRT, (squared(minus(*group)),))])
    return found


def _root(term: Term) -> Term:
    is_square = isinstance(term, Operation) and term.operator is Operator.POWER
    return (
        term.operands[0]
        if isinstance(term, Operation) and is_square and isinstance(term.operands[0], Quantity)
        else term
    )


def _is_known_greater(world: World, one: Term, other: Term) -> bool:
    if isinstance(one, Quantity) and isinstance(other, Quantity) and _is_hypotenuse(world, one):
        return any({*one.points, *other.points} == set(shape.points) for shape in world.primary)
    return any(Comparison(one, sign, other) in world.givens for sign in (Comparator.GE, Comparator.GT))


@noun("multiple", AMOUNT, of=SIZED)
def multiples(use: Use) -> Groups:
    factor = use.phrase.value
    assert factor is not None
    return [[times(factor, term) for term in group] for group in sizes(use)]


@noun("ratio", AMOUNT, of=SIZED, to=SIZED)
def ratios(use: Use) -> Groups:
    groups = sizes(use)
    if use.has("to"):
        groups = [
            list(pair) for pair in paired([t for g in groups for t in g], [t for g in sizes(use, "to") for t in g])
        ]
    require(groups and all(len(group) == 2 for group in groups))
    return [[over(*group)] for group in groups]


@noun("mean", AMOUNT, of=SIZED)
def mean_proportional(use: Use) -> Groups:
    group = only(sizes(use))
    require(len(group) == 2)
    return [[Operation(Operator.SQRT, (times(*group),))]]


def asked(world: World, phrase: Phrase) -> list[Term]:
    things = flat(denote(world, phrase, SIZED))
    require(not any(isinstance(thing, Polygon | Round | Arc) for thing in things))
    terms = [size(world, thing) for thing in things]
    require(all(degree(term) is not None for term in terms))
    return terms
