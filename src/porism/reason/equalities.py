"""The equations that a fact states."""

from __future__ import annotations

from collections.abc import Container, Iterator

from porism.statement import AllOf, Comparator, Comparison, Fact, Predicate, Relation, meaning


def equalities(fact: Fact, whole: Container[Predicate] = (Predicate.REGULAR,)) -> Iterator[Fact]:
    """Relations are unfolded, but for the `whole` ones: by default regular polygons, which coordinates take as one."""
    if isinstance(fact, Comparison):
        yield from [fact] * (fact.comparator is Comparator.EQ)
    elif isinstance(fact, Relation) and fact.predicate in whole:
        yield fact
    elif isinstance(fact, Relation | AllOf):
        for part in meaning(fact) if isinstance(fact, Relation) else fact.facts:
            yield from equalities(part, whole)
