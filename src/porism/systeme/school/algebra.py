"""A step that multiplies measures, as a lemma with only its own premises, taken one product at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice
from math import prod

from porism.proof.certificate import Kind, Step
from porism.proof.expansion import cleared, expand
from porism.proof.knowledge import Knowledge, constraints
from porism.proof.polynomial import ONE, ROOT, Monomial, Polynomial
from porism.proof.signs import SIGNS_OF, TIMES, ZERO
from porism.proof.writing import fact_of
from porism.statement import Comparator, Comparison, Fact, Point, Predicate, Relation, meaning, points_of
from porism.systeme.school.board import Board
from porism.systeme.school.measures import Inexpressible
from porism.systeme.school.propositions import conjunction, conjuncts, incidences, theorem

_MOST_RATIOS = 10


def multiplies(step: Step, premises: Sequence[Fact]) -> bool:
    """Whether the step is more than a sum in System E, where a root is stated by its square."""
    compared = [constraints(fact)[0][0] for fact in (step.claim, *premises) if isinstance(fact, Comparison)]
    if len(step.coefficients) == 1 and compared[:1] == compared[1:2]:  # a proportion, cross-multiplied
        return False
    if any(map(_has_root, compared)):
        return True
    factors = [*step.coefficients, *([step.scale] if step.scale else [])]
    return step.kind is Kind.PRODUCT or any(expand(factor).rational() is None for factor in factors)


def _multiples(step: Step, premises: Sequence[Fact]) -> Iterator[Fact]:
    known = Knowledge(premises)
    if any(_has_root(cleared(fact)[0]) for fact in premises if isinstance(fact, Comparison)):
        yield from islice(_ratios(premises), _MOST_RATIOS)
    for term, fact in [*zip(step.coefficients, premises, strict=False), (step.scale, step.claim)]:
        if term and (factor := expand(term)).rational() is None and isinstance(fact, Comparison):
            for part in _terms(factor) if SIGNS_OF[fact.comparator] == ZERO and fact is not step.claim else [factor]:
                if part.symbols():
                    yield fact_of(part * cleared(fact)[0], TIMES[known.signs(part)][SIGNS_OF[fact.comparator]])


def _ratios(premises: Sequence[Fact]) -> Iterator[Fact]:
    """Where premises give ratios with roots: those along a chain of them, and those that come out rational."""
    squares: dict[tuple[Monomial, Monomial], Fraction] = {}  # of the ratio of the first to the second
    for fact in premises:
        if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ and len(cleared(fact)[0].terms) == 2:
            (x, p), (y, q) = (_without_roots(*term) for term in cleared(fact)[0].terms.items())
            if x != y:
                squares[x, y], squares[y, x] = q / p, p / q
    stated = set(squares)
    for middle in sorted({x for x, _ in stated}):
        for (x, first), (y, second) in combinations([(x, c) for (x, m), c in squares.items() if m == middle], 2):
            if (x, y) not in squares:
                squares[x, y], squares[y, x] = first / second, second / first
                yield fact_of(Polynomial.of(*x) - Polynomial.root(first / second) * Polynomial.of(*y), ZERO)


def _without_roots(monomial: Monomial, coefficient: Fraction) -> tuple[Monomial, Fraction]:
    """The measures of a term, and the square of the number that multiplies them."""
    radicand = prod(int(symbol[1]) for symbol in monomial if symbol[0] == ROOT)
    return tuple(symbol for symbol in monomial if symbol[0] != ROOT), coefficient**2 * radicand


def _has_root(polynomial: Polynomial) -> bool:
    return any(symbol[0] == ROOT for monomial in polynomial.terms for symbol in monomial)


def _is_unwieldy(fact: Fact) -> bool:
    """Whether it is a sum with a root, which squaring makes harder to show than the step itself."""
    return isinstance(fact, Comparison) and _has_root(cleared(fact)[0]) and len(cleared(fact)[0].terms) > 2


def _terms(polynomial: Polynomial) -> list[Polynomial]:
    return [Polynomial([term]) for term in polynomial.terms.items()]


def _degree(polynomial: Polynomial) -> int:
    """Of all its terms together."""
    return sum(map(len, polynomial.terms))


def _cancelled(left: Polynomial, right: Polynomial) -> tuple[Polynomial, Polynomial]:
    """Without the measures that divide every term."""
    monomials = [list(monomial) for side in (left, right) for monomial in side.terms]
    for symbol in list(monomials[0]):
        if symbol[0] in ("len", "area") and all(symbol in monomial for monomial in monomials):
            for monomial in monomials:
                monomial.remove(symbol)
    rest = map(tuple, monomials)
    left, right = (Polynomial([(next(rest), c) for c in side.terms.values()]) for side in (left, right))
    return left, right


def _running_products(step: Step, premises: Sequence[Fact]) -> Iterator[Fact]:
    equations = []
    for term, fact in zip(step.coefficients, premises, strict=False):
        assert isinstance(fact, Comparison)
        power = int(expand(term).rational() or 0)
        equations += [(expand(fact.left), expand(fact.right))[:: 1 if power > 0 else -1]] * abs(power)
    left = right = ONE
    while equations:
        # The next is the one that cancels most, which keeps the degree low.
        products = [_cancelled(left * x, right * y) for x, y in equations]
        best = min(range(len(products)), key=lambda i: sum(map(_degree, products[i])))
        x, y = equations.pop(best)
        if (left, right) != (ONE, ONE):
            # A factor that one equation can put in for another needs no cancelling, so the product leaves it out.
            (u, v), (w, z) = _cancelled(x, right), _cancelled(y, left)
            yield fact_of(min(left * u - v * y, z * x - right * w, key=_degree), ZERO)
        left, right = products[best]
        yield fact_of(left - right, ZERO)


def worked(
    name: str, step: Step, premises: Sequence[Fact], known: Sequence[Fact]
) -> tuple[str, list[Point], list[str]]:
    """The lemma's statement, the points that it takes, and the claims that lead to its conclusion.

    `known` says how a polygon is cut into triangles.
    """
    board = Board()
    measures = [
        part
        for fact in premises
        for part in (meaning(fact) if isinstance(fact, Relation) and fact.predicate is Predicate.DISTINCT else [fact])
        if isinstance(part, Comparison)
    ]
    hypotheses = [part for fact in measures for part in _lineless(fact, known)]
    conclusion = conjunction(conjuncts([step.claim], board, known))
    points = list(dict.fromkeys(point for fact in [*measures, step.claim] for point in points_of(fact)))
    stages = _running_products(step, premises) if step.kind is Kind.PRODUCT else _multiples(step, premises)
    claims = dict.fromkeys(conjunction(_lineless(fact, known)) for fact in stages if not _is_unwieldy(fact))
    statement = theorem(name, points, board.lines, incidences(board.lines, board) + hypotheses, conclusion)
    return statement, points, [claim for claim in claims if claim not in ("True", conclusion, *hypotheses)]


def _lineless(fact: Fact, known: Sequence[Fact]) -> list[str]:
    """Nothing for a fact that is not about measures alone."""
    board = Board()
    try:
        parts = conjuncts([fact], board, known)
    except Inexpressible:
        return []
    return [] if board.lines else parts
