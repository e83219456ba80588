"""What some facts say by their definitions alone."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from porism.proof.expansion import cleared, natural_signs
from porism.proof.polynomial import Polynomial, Symbol
from porism.proof.signs import ANY, MINUS, SIGNS_OF, ZERO, Signs
from porism.statement import FALSE, AllOf, AnyOf, Comparison, Fact, Not, Relation, canonical, meaning


@lru_cache(maxsize=1 << 14)
def constraints(fact: Comparison) -> tuple[tuple[Polynomial, Signs], ...]:
    """The signs of primitive polynomials that together say the same: the fact's own, then its divisors'."""
    polynomial, divisors = cleared(fact)
    found = [(polynomial, SIGNS_OF[fact.comparator]), *((divisor, ANY & ~ZERO) for divisor in divisors)]
    primitive = [(*polynomial.primitive(), signs) for polynomial, signs in found]
    return tuple((polynomial, MINUS[signs] if flipped else signs) for polynomial, flipped, signs in primitive)


def _spelling(fact: Fact) -> Fact:
    if isinstance(fact, Relation):
        return canonical(fact)
    return Not(_spelling(fact.fact)) if isinstance(fact, Not) else fact


class Knowledge:
    """Some facts, with their relations and conjunctions unfolded."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._facts: set[Fact] = set()
        self._signs: dict[Polynomial, Signs] = {}
        for fact in facts:
            self.learn(fact)

    def learn(self, fact: Fact) -> None:
        self._facts.add(_spelling(fact))
        if isinstance(fact, Comparison):
            for polynomial, signs in constraints(fact):
                self._signs[polynomial] = self._signs.get(polynomial, ANY) & signs
        elif isinstance(fact, Relation | AllOf):
            for part in meaning(fact) if isinstance(fact, Relation) else fact.facts:
                self.learn(part)

    def symbol_signs(self, symbol: Symbol) -> Signs:
        return self._signs.get(Polynomial.of(symbol), ANY) & natural_signs(symbol)

    def signs(self, polynomial: Polynomial) -> Signs:
        """The signs that the polynomial may take: as stated, and as its terms allow."""
        primitive, flipped = polynomial.primitive()
        signs = self._signs.get(primitive, ANY) & primitive.signs(self.symbol_signs)
        return MINUS[signs] if flipped else signs

    def contradictory(self) -> bool:
        return (
            FALSE in self._facts
            or not all(self.signs(polynomial) for polynomial in self._signs)
            or any(isinstance(fact, Not) and self.implies(fact.fact) for fact in self._facts)
        )

    def implies(self, fact: Fact) -> bool:
        if _spelling(fact) in self._facts:
            return True
        if isinstance(fact, Comparison):
            return all(not self.signs(polynomial) & ~signs for polynomial, signs in constraints(fact))
        if isinstance(fact, Relation | AllOf):
            return all(map(self.implies, meaning(fact) if isinstance(fact, Relation) else fact.facts))
        return isinstance(fact, AnyOf) and any(map(self.implies, fact.facts))
