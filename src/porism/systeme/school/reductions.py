"""Comparisons for which System E has no words, as equivalent facts about sides, lengths, angles and triangles."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import permutations
from math import prod

from porism.proof.expansion import cleared, expand, natural_signs
from porism.proof.knowledge import Knowledge, constraints
from porism.proof.polynomial import ONE, PI, ROOT, Inexact, Monomial, Polynomial, Symbol
from porism.proof.signs import ANY, MINUS, NEGATIVE, POSITIVE, SIGNS_OF, ZERO, Signs
from porism.proof.writing import fact_of
from porism.statement import (
    FALSE,
    AllOf,
    AnyOf,
    Comparison,
    Fact,
    Measure,
    Not,
    Point,
    Predicate,
    Quantity,
    meaning,
    relation,
)
from porism.systeme.school.board import Board
from porism.systeme.school.measures import Inexpressible

P = Predicate
_TRUE = AllOf(())
_NONZERO, _AT_LEAST, _AT_MOST = NEGATIVE | POSITIVE, ZERO | POSITIVE, NEGATIVE | ZERO


def _all(*facts: Fact) -> Fact:
    kept = tuple(fact for fact in facts if fact != _TRUE)
    return FALSE if FALSE in kept else kept[0] if len(kept) == 1 else AllOf(kept)


def _any(*facts: Fact) -> Fact:
    kept = tuple(fact for fact in facts if fact != FALSE)
    return _TRUE if _TRUE in kept else kept[0] if len(kept) == 1 else AnyOf(kept)


def _signed(polynomial: Polynomial, signs: Signs) -> Fact:
    possible = polynomial.signs(natural_signs)
    return _TRUE if not possible & ~signs else fact_of(polynomial, signs) if possible & signs else FALSE


def _of(measure: Measure, *points: Point) -> Polynomial:
    return expand(Quantity(measure, points))


def _times(factor: int | Fraction, polynomial: Polynomial) -> Polynomial:
    return Polynomial.number(factor) * polynomial


def _rewritten(polynomial: Polynomial, value: Callable[[Monomial], Polynomial]) -> Polynomial:
    return sum((_times(factor, value(monomial)) for monomial, factor in polynomial.terms.items()), Polynomial())


def _replaced(polynomial: Polynomial, values: dict[Symbol, Polynomial]) -> Polynomial:
    return _rewritten(polynomial, lambda m: prod((values.get(s, Polynomial.of(s)) for s in m), start=ONE))


def _split(monomial: Monomial, kind: str) -> tuple[list[Symbol], Polynomial]:
    """The factors of one kind, and the product of the rest."""
    return [s for s in monomial if s[0] == kind], Polynomial.of(*(s for s in monomial if s[0] != kind))


def _together(board: Board, *pairs: tuple[Point, Point]) -> Fact:
    """That some pair is one point."""
    return _any(*(Not(relation(P.DISTINCT, a, b)) for a, b in pairs if not board.apart(a, b)))


def _is_polygon(symbol: Symbol) -> bool:
    return symbol[0] == "area" and len(symbol) > 4


def _fan(polygon: tuple[Point, ...]) -> Polynomial:
    """The areas of the triangles that the diagonals from the first vertex make."""
    apex, *rest = polygon
    return sum((_of(Measure.AREA, apex, *rest[i : i + 2]) for i in range(len(rest) - 1)), Polynomial())


def _convex(polygon: tuple[Point, ...], known: Knowledge) -> bool:
    """Stated, or for a quadrilateral shown by a pair of parallel sides that run the same way."""
    if known.implies(relation(P.CONVEX, *polygon)):
        return True
    if len(polygon) > 4:
        return False
    return any(
        known.implies(relation(P.PARALLEL, a, b, d, c))
        and (known.implies(relation(P.PARALLEL, a, d, b, c)) or known.implies(relation(P.SAME_SIDE, b, c, a, d)))
        for a, b, c, d in (polygon[i:] + polygon[:i] for i in range(4))
    )


def _by_triangles(polynomial: Polynomial, signs: Signs, polygon: tuple[Point, ...], known: Knowledge) -> Fact | None:
    """With the polygon cut from its first vertex. None if that takes a convexity that is not known."""
    symbols = _of(Measure.AREA, *polygon).symbols()

    def given(area: Polynomial) -> Fact:
        return _signed(_replaced(polynomial, dict.fromkeys(symbols, area)), signs)

    if _convex(polygon, known):
        return given(_fan(polygon))
    if len(polygon) > 4:
        return None
    a, b, c, d = polygon
    if known.implies(relation(P.OPPOSITE_SIDES, b, d, a, c)):
        return given(_fan(polygon))
    folded, excess = relation(P.SAME_SIDE, b, d, a, c), _of(Measure.AREA, a, b, c) - _of(Measure.AREA, a, c, d)
    difference = _any(*(_all(_signed(area, _AT_LEAST), given(area)) for area in (excess, -excess)))
    return _any(_all(Not(folded), given(_fan(polygon))), _all(folded, difference))


def every_cut(fact: Fact, known: Iterable[Fact]) -> list[Fact]:
    """A fact about the area of a polygon, once for each way to cut it from a vertex. Any other fact is left alone."""
    if not isinstance(fact, Comparison) or (found := cleared(fact))[1]:
        return [fact]
    polygon = min((symbol[1:] for symbol in found[0].symbols() if _is_polygon(symbol)), default=())
    knowledge, starts = Knowledge(known), range(2 if len(polygon) == 4 else len(polygon))
    cuts = [_by_triangles(found[0], SIGNS_OF[fact.comparator], polygon[i:] + polygon[:i], knowledge) for i in starts]
    return [cut for cut in cuts if cut is not None] or [fact]


def _without_root(polynomial: Polynomial, signs: Signs, root: Symbol) -> Fact:
    """The sign of p + q√r, from those of p, q and p² - rq²."""
    p = Polynomial((m, c) for m, c in polynomial.terms.items() if root not in m)
    q = Polynomial((tuple(s for s in m if s != root), c) for m, c in polynomial.terms.items() if root in m)
    if not p:
        return _signed(q, signs)
    gap = p * p - _times(int(root[1]), q * q)

    def lessened(u: Polynomial, squares: Polynomial, wanted: Signs) -> Fact:
        """The sign of u - v, where v is not negative and `squares` is u² - v²."""
        if wanted & NEGATIVE:
            return _any(_signed(u, NEGATIVE), _signed(squares, wanted))
        return _all(_signed(u, _AT_LEAST), _signed(squares, wanted))

    for u, v, squares in ((p, q, gap), (q, p, -gap)):
        if _signed(v, _AT_MOST) == _TRUE:
            return lessened(u, squares, signs)
        if _signed(v, _AT_LEAST) == _TRUE:
            return lessened(-u, squares, MINUS[signs])
    below, above = lessened(p, gap, signs), lessened(-p, gap, MINUS[signs])
    return _any(_all(_signed(q, _AT_MOST), below), _all(_signed(q, POSITIVE), above))


def _dot(a: Point, vertex: Point, b: Point) -> Polynomial:
    squares = [_of(Measure.LENGTH, *pair) ** 2 for pair in ((a, vertex), (vertex, b), (a, b))]
    return _times(Fraction(1, 2), squares[0] + squares[1] - squares[2])


def _without_dots(polynomial: Polynomial, signs: Signs, board: Board) -> Fact:
    """One dot product says that an angle is acute or not; two may say that lines are perpendicular."""
    dots = sorted(symbol for symbol in polynomial.symbols() if symbol[0] == "dot")
    primitive, flipped = polynomial.primitive()
    if primitive == Polynomial.of(dots[0]):
        _, a, vertex, b = dots[0]
        excess = _of(Measure.ANGLE, a, vertex, b) - Polynomial.number(90)
        sized, flat = fact_of(excess, signs if flipped else MINUS[signs]), _together(board, (a, vertex), (vertex, b))
        if signs & ZERO:
            return _any(flat, sized)
        return _all(*(relation(P.DISTINCT, end, vertex) for end in (a, b) if not board.apart(end, vertex)), sized)
    points = sorted({point for symbol in dots for point in symbol[1:]})
    if len(points) == 4 and signs in (ZERO, _NONZERO):
        for a, b, c, d in permutations(points):
            square = relation(P.PERPENDICULAR, a, b, c, d)
            if isinstance(defined := meaning(square)[0], Comparison) and constraints(defined)[0][0] == primitive:
                zero = _any(_together(board, (a, b), (c, d)), square)
                return zero if signs == ZERO else Not(zero)
    return _signed(_replaced(polynomial, {symbol: _dot(*symbol[1:]) for symbol in dots}), signs)


def _turning(one: Symbol, other: Symbol, sign: Signs) -> Fact | None:
    """That the product of two cross products is positive, or negative. None unless the triangles share a vertex."""
    shared = [point for point in one[1:] if point in other[1:]]
    if not shared:
        return None
    first, second = ([*shared, *(point for point in turn[1:] if point not in shared)] for turn in (one, other))
    if _of(Measure.TURN, *first) * _of(Measure.TURN, *second) != Polynomial.of(one, other):
        sign = MINUS[sign]
    same, opposite = (P.SAME_SIDE, P.OPPOSITE_SIDES)[:: 1 if sign == POSITIVE else -1]
    (o, a, p), (_, b, q) = first, second
    if a == b:
        return relation(same, p, q, o, a)
    return _any(  # by way of the triangle OAB
        _all(relation(P.SAME_SIDE, p, b, o, a), relation(opposite, q, a, o, b)),
        _all(relation(P.OPPOSITE_SIDES, p, b, o, a), relation(same, q, a, o, b)),
        _all(relation(P.SAME_RAY, o, a, b), relation(same, p, q, o, a)),
        _all(relation(P.BETWEEN, a, o, b), relation(opposite, p, q, o, a)),
    )


def _by_sides(polynomial: Polynomial, signs: Signs, board: Board) -> Fact | None:
    """For the sign of a product of two cross products, and for an equation between multiples of two."""
    terms = [(*_split(monomial, "turn"), factor) for monomial, factor in sorted(polynomial.terms.items())]
    match terms:
        case [([one, other], rest, factor)] if rest == ONE and one != other:
            signs = signs if factor > 0 else MINUS[signs]
            if signs in (ZERO, _NONZERO):
                flat = _any(relation(P.COLLINEAR, *one[1:]), relation(P.COLLINEAR, *other[1:]))
                return flat if signs == ZERO else Not(flat)
            strict = _turning(one, other, ANY & ~signs if signs & ZERO else signs)
            return Not(strict) if strict is not None and signs & ZERO else strict
        case [([one], m, j), ([other], n, k)] if one != other and signs in (ZERO, _NONZERO):
            lengths = sorted((m * n).symbols())
            adding = _turning(one, other, POSITIVE if j * k > 0 else NEGATIVE)
            if adding is None or any(symbol[0] != "len" for symbol in lengths):
                return None
            sizes = _times(abs(j), m * _of(Measure.AREA, *one[1:])) - _times(abs(k), n * _of(Measure.AREA, *other[1:]))
            zero = _all(_signed(sizes, ZERO), _any(_together(board, *((s[1], s[2]) for s in lengths)), Not(adding)))
            return zero if signs == ZERO else Not(zero)
    return None


def _paired(one: Symbol, other: Symbol) -> Polynomial:
    """A product of cross products in lengths: (u × v)(w × z) = (u · w)(v · z) - (u · z)(v · w)."""
    (_, a, b, c), (_, d, e, f) = one, other

    def dot(p: Point, q: Point) -> Polynomial:
        return _dot(p, a, q) - _dot(p, a, d)

    return dot(b, e) * dot(c, f) - dot(b, f) * dot(c, e)


def _without_turns(polynomial: Polynomial, signs: Signs, board: Board) -> Fact:
    if (sides := _by_sides(polynomial, signs, board)) is not None:
        return sides
    parities = {len(_split(monomial, "turn")[0]) % 2 for monomial in polynomial.terms}
    if parities == {1} and signs in (ZERO, _NONZERO):
        polynomial *= polynomial
    elif parities != {0}:
        raise Inexact("it tells a figure from its mirror image")
    squares = all(monomial.count(s) % 2 == 0 for monomial in polynomial.terms for s in monomial if s[0] == "turn")

    def value(monomial: Monomial) -> Polynomial:
        turns, rest = _split(monomial, "turn")
        if squares:
            return prod((_times(2, _of(Measure.AREA, *turn[1:])) for turn in turns), start=rest)
        return prod(map(_paired, turns[::2], turns[1::2]), start=rest)

    return _signed(_rewritten(polynomial, value), signs)


def _reduced(polynomial: Polynomial, signs: Signs, board: Board, known: Iterable[Fact]) -> Fact:
    symbols = sorted({symbol for monomial in polynomial.terms for symbol in monomial})
    kinds = {symbol[0] for symbol in symbols}
    if PI in symbols:
        raise Inexact("it has no π")
    if kinds & {"sin", "cos", "tan"}:
        raise Inexact("it has no trigonometric ratios")
    if polygon := next((symbol[1:] for symbol in symbols if _is_polygon(symbol)), None):
        knowledge = Knowledge(known)
        if len(polygon) == 4 and not _convex(polygon, knowledge):
            a, b, c, d = polygon
            inner = [knowledge.implies(relation(P.OPPOSITE_SIDES, *each)) for each in ((b, d, a, c), (a, c, b, d))]
            polygon = (b, c, d, a) if inner == [False, True] else polygon
        if (cut := _by_triangles(polynomial, signs, polygon, knowledge)) is None:
            raise Inexact("a polygon of five sides or more has an area there only if it is known to be convex")
        return cut
    if "turn" in kinds:
        return _without_turns(polynomial, signs, board)
    if "dot" in kinds:
        return _without_dots(polynomial, signs, board)
    if ROOT in kinds:
        return _without_root(polynomial, signs, symbols[0])
    return fact_of(polynomial, signs)


def reduced(fact: Comparison, board: Board, known: Iterable[Fact]) -> Fact | None:
    """One step towards System E's own measures; None if the fact has no others. Raises `Inexpressible`."""
    try:
        polynomial, divisors = cleared(fact)
        symbols = {symbol for each in (polynomial, *divisors) for monomial in each.terms for symbol in monomial}
        if all(symbol[0] in ("len", "angle", "area") and not _is_polygon(symbol) for symbol in symbols):
            return None
        own = _reduced(polynomial, SIGNS_OF[fact.comparator], board, known)
        return _all(own, *(_signed(divisor, _NONZERO) for divisor in divisors))
    except Inexact as error:
        raise Inexpressible(fact, str(error)) from None
