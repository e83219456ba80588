"""GeoGebra's relations, such as AreParallel and ≟, as facts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, permutations

from porism.read.geogebra import amounts, circles, lines
from porism.read.geogebra.expressions import Unsupported
from porism.read.geogebra.objects import Amount, Claim, Mediator, Polygon, Round, Straight, Value
from porism.read.geogebra.sketch import CLOSE, P, Sketch, coincide, cross
from porism.statement import AllOf, AnyOf, Comparator, Comparison, Not, Point, equal, length, relation

_ORDERS = {"<": Comparator.LT, "≤": Comparator.LE, ">": Comparator.GT, "≥": Comparator.GE}


def every(*claims: Claim) -> Claim:
    return Claim(
        AllOf(tuple(claim.exact for claim in claims)),
        tuple(fact for claim in claims for fact in claim.plain),
        tuple(fact for claim in claims for fact in claim.provisos),
    )


def _compound(whole: Claim, *parts: Claim) -> Claim:
    if (size := 1 + sum(part.size for part in parts)) > amounts.MAX_SIZE:
        raise Unsupported(f"a formula of more than {amounts.MAX_SIZE} symbols")
    return replace(whole, size=size)


def _is_measure(thing: Value) -> bool:
    return isinstance(thing, Amount | Polygon) or (isinstance(thing, Straight) and thing.kind == "segment")


def _compared(sketch: Sketch, left: Value, comparator: Comparator, right: Value) -> Claim:
    a, b = amounts.in_one_unit(sketch, amounts.measured(sketch, left), amounts.measured(sketch, right))
    return Claim.that(Comparison(a.term, comparator, b.term))


def _aligned(sketch: Sketch, one: Straight, other: Straight, *, square: bool) -> Claim:
    if isinstance(lines.carrier(sketch, one).rule, Mediator) and not isinstance(one.course, tuple):
        one, other = other, one
    ends = lines.pair(sketch, one)
    if isinstance(rule := lines.carrier(sketch, other).rule, Mediator) and {*rule.ends} != {*ends}:
        return lines.aligned(sketch, ends, rule.ends, square=not square)
    return lines.aligned(sketch, ends, lines.pair(sketch, other), square=square)


def _concurrent(sketch: Sketch, three: Sequence[Straight]) -> Claim:
    """Lines that are all parallel are concurrent too, so two that cross in the drawing are taken to cross."""
    whole = [Straight(line.course) for line in three]
    for i, j in combinations(range(3), 2):
        if not abs(cross(*(lines.carrier(sketch, whole[k]).heading for k in (i, j)))) < CLOSE:
            sketch.presume()
            return lines.lies_on(sketch, lines.meet(sketch, whole[i], whole[j]), whole[3 - i - j])
    raise Unsupported("the concurrence of lines that are drawn parallel")


def _same(sketch: Sketch, one: Value, other: Value) -> Claim | None:
    match one, other:
        case str(), str():
            return Claim.that(coincide(one, other))
        case Straight(kind="line"), Straight(kind="line"):
            shared = lines.carrier(sketch, one).points
            ends = [p for p in lines.pair(sketch, other) if p not in shared] or list(lines.pair(sketch, other))
            return every(*(lines.lies_on(sketch, p, one) for p in ends))
        case Straight((a, b), "segment"), Straight((c, d), "segment"):
            ways = (AllOf((coincide(a, p), coincide(b, q))) for p, q in ((c, d), (d, c)))
            return Claim.that(AnyOf(tuple(ways)))
        case Round(ring, None), Round(second, None):
            if second.centre is None:
                points = [p for p in second.points[:3] if p not in ring.points[:3]] or second.points[:1]
                return every(*(circles.lies_on(sketch, p, ring) for p in points))
            centred = Claim.that(coincide(circles.centre(sketch, ring), second.centre))
            return every(
                centred, _compared(sketch, circles.radius(sketch, ring), Comparator.EQ, circles.radius(sketch, second))
            )
        case Amount(), Amount() | Straight(kind="segment") | Polygon():
            return _compared(sketch, one, Comparator.EQ, other)
        case Straight(kind="segment") | Polygon(), Amount():
            return _compared(sketch, one, Comparator.EQ, other)
    return None


def _congruent_triangles(sketch: Sketch, one: tuple[Point, ...], other: tuple[Point, ...]) -> Claim:
    def sides(points: Sequence[Point]) -> list[Amount]:
        return [amounts.distance(sketch, a, b) for a, b in combinations(points, 2)]

    def misfit(order: Sequence[Point]) -> float:
        return sum(abs(a.value - b.value) for a, b in zip(sides(one), sides(order), strict=True))

    ways = {
        order: AllOf(
            tuple(equal(length(one[i], one[j]), length(order[i], order[j])) for i, j in combinations(range(3), 2))
        )
        for order in permutations(other)
    }
    fitting = [order for order in ways if misfit(order) < CLOSE * sketch.size]
    exact = AnyOf(tuple(ways.values()))
    # Only where the drawing shows one correspondence is the claim narrowed to it.
    if len(fitting) != 1 or sketch.flat(*one):
        return Claim.that(exact)
    return Claim(exact, (relation(P.CONGRUENT, *one, *fitting[0]),), (relation(P.TRIANGLE, *one),))


def claim(sketch: Sketch, head: str, arguments: Sequence[Value]) -> Claim | None:
    """None if the relation does not take such objects."""
    match head, *arguments:
        case "Prove" | "ProveDetails", Claim() as inner:
            return inner
        case "¬", Claim() as inner:
            return _compound(Claim.that(Not(inner.exact)), inner)
        case "∧", Claim() as one, Claim() as other:
            return _compound(every(one, other), one, other)
        case "∨", Claim() as one, Claim() as other:
            return _compound(Claim.that(AnyOf((one.exact, other.exact))), one, other)
        case "AreCollinear", str(a), str(b), str(c):
            return Claim.that(relation(P.COLLINEAR, a, b, c))
        case "AreConcyclic", str(a), str(b), str(c), str(d):
            return circles.concyclic(sketch, a, b, c, d)
        case "AreConcurrent", Straight() as first, Straight() as second, Straight() as third:
            return _concurrent(sketch, (first, second, third))
        case "AreParallel" | "∥" | "ArePerpendicular" | "⊥", Straight() as first, Straight() as second:
            return _aligned(sketch, first, second, square=head in ("ArePerpendicular", "⊥"))
        case "∈", str(a), Straight() as line:
            return lines.within(sketch, a, line) or lines.lies_on(sketch, a, line)
        case "∈", str(a), Round(ring, None):
            return circles.lies_on(sketch, a, ring)
        case ("IsTangent", Straight(kind="line") as line, Round(ring, None)):
            on = circles.some_points(sketch, ring, 1)
            return Claim.that(relation(P.TANGENT, *lines.pair(sketch, line), circles.centre(sketch, ring), *on))
        case "AreCongruent", Polygon(ours), Polygon(theirs):
            return _congruent_triangles(sketch, ours, theirs) if len(ours) == len(theirs) == 3 else None
        case "AreCongruent", Round(ring, None), Round(another, None):
            return _compared(sketch, circles.radius(sketch, ring), Comparator.EQ, circles.radius(sketch, another))
        case "≠", str(a), str(b):
            return Claim.that(relation(P.DISTINCT, a, b))
        case "≟" | "≠" | "AreCongruent" | "<" | "≤" | ">" | "≥", left, right if _is_measure(left) and _is_measure(
            right
        ):
            return _compared(sketch, left, _ORDERS.get(head, Comparator.NE if head == "≠" else Comparator.EQ), right)
        case "≟" | "AreEqual", left, right:
            return _same(sketch, left, right)
    return None
