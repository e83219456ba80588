"""Writes a sum of multiples of facts as steps that a student can check in their head."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from porism.proof.certificate import Kind
from porism.proof.expansion import cleared
from porism.proof.polynomial import Monomial, Polynomial
from porism.proof.signs import SIGNS_OF, ZERO
from porism.proof.writing import fact_of, term_of
from porism.reason.derivation import Node, restated
from porism.reason.programs import real
from porism.reason.rows import grouped, is_equation
from porism.statement import Comparison, Fact, Term

MOST_AT_ONCE = 4


class Summand(NamedTuple):
    multiple: Polynomial
    node: Node

    @property
    def polynomial(self) -> Polynomial:
        assert isinstance(self.node.claim, Comparison)
        return self.multiple * cleared(self.node.claim)[0]


def undivided(node: Node) -> Node:
    """The node's comparison with its denominators cleared, as arithmetic takes it."""
    assert isinstance(node.claim, Comparison)
    polynomial, divisors = cleared(node.claim)
    if not divisors:
        return node
    return restated(fact_of(polynomial, SIGNS_OF[node.claim.comparator]), node)


def total(summands: Sequence[Summand]) -> Polynomial:
    return sum((summand.polynomial for summand in summands), Polynomial())


def combination(
    claim: Fact, summands: Sequence[Summand], signs: Sequence[Node] = (), scale: Term | None = None
) -> Node:
    uses = (*(summand.node for summand in summands), *signs)
    coefficients = tuple(term_of(summand.multiple) for summand in summands)
    return Node(Kind.COMBINATION, claim, uses, coefficients=coefficients, scale=scale)


def in_steps(
    claim: Comparison,
    summands: list[Summand],
    name: Callable[[Monomial], Monomial],
    close: Callable[[Comparison, list[Summand]], Node],
) -> Node:
    """The claim from the summands, a few at a time.

    Measures with the same `name` are equal; `close` makes one step, and accounts for that.
    """

    def form(summand: Summand) -> dict[Monomial, float]:
        found: dict[Monomial, float] = defaultdict(float)
        for product, coefficient in grouped(summand.polynomial).items():
            found[name(product)] += real(coefficient) if product else 0
        return found

    while len(summands) > MOST_AT_ONCE:
        forms = [form(summand) for summand in summands]
        group = tidiest([i for i, summand in enumerate(summands) if is_equation(summand.node.claim)], forms)
        if group is None:
            break
        chosen = [summands[i] for i in group]
        shown: dict[Monomial, Monomial] = {}
        partial = Polynomial()
        for product, coefficient in grouped(total(chosen)).items():
            partial += coefficient * Polynomial.of(*shown.setdefault(name(product), product))
        sizes = [abs(c) for m, c in partial.terms.items() if m]
        unit = Polynomial.number(min(sizes) * (1 if max(partial.terms.items())[1] > 0 else -1))
        shrink = Polynomial.number(1 / unit.terms[()])
        fact = fact_of(partial * shrink, ZERO)
        assert isinstance(fact, Comparison)
        step = close(fact, [Summand(summand.multiple * shrink, summand.node) for summand in chosen])
        summands = [Summand(unit, step), *(s for i, s in enumerate(summands) if i not in group)]
    return close(claim, summands)


def tidiest(candidates: list[int], forms: list[dict[Monomial, float]]) -> tuple[int, ...] | None:
    """The few summands whose sum has the fewest terms for the number of summands that it replaces."""
    best, best_score = None, 99.0
    for size in range(2, min(MOST_AT_ONCE if len(candidates) < 16 else 3, len(forms) - 1) + 1):
        for group in combinations(candidates, size):
            found: dict[Monomial, float] = defaultdict(float)
            for i in group:
                for key, value in forms[i].items():
                    found[key] += value
            left = sum(abs(value) > 1e-9 for value in found.values())
            # Each summand must cancel against the others, or it is only carried along.
            if left and all(any(value and abs(found[key]) < 1e-9 for key, value in forms[i].items()) for i in group):
                score = max(left, 1.7) - 0.6 * min(size, len(forms) - MOST_AT_ONCE + 1) + 0.01 * size
                if score < best_score:
                    best, best_score = group, score
    return best
