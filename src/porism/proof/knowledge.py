"""What some facts say by their definitions alone."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TypeAlias

from porism.proof.cost import charge
from porism.proof.expansion import cleared, natural_signs
from porism.proof.polynomial import Polynomial, Symbol
from porism.proof.signs import ANY, MINUS, SIGNS_OF, ZERO, Signs
from porism.statement import FALSE, AllOf, AnyOf, Comparison, Fact, Not, Relation, canonical, meaning

Constraints: TypeAlias = tuple[tuple[Polynomial, Signs], ...]
Unfolded: TypeAlias = tuple[frozenset[Fact], Constraints]

_FACT_COST = 10


@lru_cache(maxsize=1 << 14)
def constraints(fact: Comparison) -> Constraints:
    """The signs of primitive polynomials that together say the same: the fact's own, then its divisors'."""
    polynomial, divisors = cleared(fact)
    found = [(polynomial, SIGNS_OF[fact.comparator]), *((divisor, ANY & ~ZERO) for divisor in divisors)]
    primitive = [(*polynomial.primitive(), signs) for polynomial, signs in found]
    return tuple((polynomial, MINUS[signs] if flipped else signs) for polynomial, flipped, signs in primitive)


def _spelling(fact: Fact) -> Fact:
    if isinstance(fact, Relation):
        return canonical(fact)
    return Not(_spelling(fact.fact)) if isinstance(fact, Not) else fact


def _conjuncts(fact: Fact) -> tuple[Fact, ...]:
    return meaning(fact) if isinstance(fact, Relation) else fact.facts if isinstance(fact, AllOf) else ()


@lru_cache(maxsize=1 << 13)
def unfold(fact: Fact) -> Unfolded:
    """The fact and all within it, and the signs that they state."""
    if isinstance(fact, Comparison):
        return frozenset([fact]), constraints(fact)
    parts = list(map(unfold, _conjuncts(fact)))
    return frozenset([_spelling(fact)]).union(*(f for f, _ in parts)), tuple(each for _, c in parts for each in c)


class Knowledge:
    """Some facts, with their relations and conjunctions unfolded."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._stated = list(facts)
        self._spelled = set(map(_spelling, self._stated))

    @cached_property
    def _unfolded(self) -> list[Unfolded]:
        """Most questions are answered by a fact as it was stated, and need no unfolding."""
        unfolded = list(map(unfold, self._stated))
        charge(_FACT_COST * sum(len(facts) for facts, _ in unfolded))
        return unfolded

    @cached_property
    def _facts(self) -> set[Fact]:
        return set[Fact]().union(*(facts for facts, _ in self._unfolded))

    @cached_property
    def _signs(self) -> dict[Polynomial, Signs]:
        known: dict[Polynomial, Signs] = {}
        for _, constrained in self._unfolded:
            for polynomial, signs in constrained:
                known[polynomial] = known.get(polynomial, ANY) & signs
        return known

    def symbol_signs(self, symbol: Symbol) -> Signs:
        return self._signs.get(Polynomial.of(symbol), ANY) & natural_signs(symbol)

    def signs(self, polynomial: Polynomial) -> Signs:
        """The signs that the polynomial may take: as stated, and as its terms allow."""
        primitive, flipped = polynomial.primitive()
        signs = self._signs.get(primitive, ANY) & primitive.signs(self.symbol_signs)
        return MINUS[signs] if flipped else signs

    def has(self, polynomial: Polynomial, signs: Signs) -> bool:
        """Whether the polynomial must have one of the signs."""
        return not self.signs(polynomial) & ~signs

    def contradictory(self) -> bool:
        return (
            FALSE in self._facts
            or not all(self.signs(polynomial) for polynomial in self._signs)
            or any(isinstance(fact, Not) and self.implies(fact.fact) for fact in self._facts)
        )

    def implies(self, fact: Fact) -> bool:
        if (spelled := _spelling(fact)) in self._spelled or spelled in self._facts:
            return True
        if isinstance(fact, Comparison):
            return all(self.has(*constraint) for constraint in constraints(fact))
        if isinstance(fact, Relation | AllOf):
            return all(map(self.implies, _conjuncts(fact)))
        if not isinstance(fact, AnyOf):
            return False
        fewer = (known.facts for known in self._facts if isinstance(known, AnyOf))
        return any(map(self.implies, fact.facts)) or any(set(facts) <= set(fact.facts) for facts in fewer)
