"""From facts with connectives to the plain lists of comparisons that the solver takes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Exists,
    Fact,
    Iff,
    Measure,
    Not,
    Number,
    Quantity,
    Relation,
    atoms,
    comparisons,
    members,
    number,
)

_OPPOSITE = {
    Comparator.EQ: Comparator.NE,
    Comparator.NE: Comparator.EQ,
    Comparator.LT: Comparator.GE,
    Comparator.GE: Comparator.LT,
    Comparator.GT: Comparator.LE,
    Comparator.LE: Comparator.GT,
}


def decidable(fact: Fact) -> bool:
    """Whether one figure settles the fact, which is so unless it asks for a point to exist."""
    return not isinstance(fact, Exists) and all(map(decidable, members(fact)))


def leaves(facts: Iterable[Fact]) -> list[Comparison]:
    """Every comparison on which the truth of the facts depends."""
    return list(dict.fromkeys(part for fact in facts for atom in atoms(fact) for part in comparisons(atom)))


def unfolded(fact: Fact, negate: bool = False) -> Fact:
    """The fact, or its negation, as comparisons joined by AllOf and AnyOf alone."""
    if isinstance(fact, Comparison):
        return Comparison(fact.left, _OPPOSITE[fact.comparator], fact.right) if negate else fact
    if isinstance(fact, Not):
        return unfolded(fact.fact, not negate)
    if isinstance(fact, Iff):
        both, neither = AllOf((fact.left, fact.right)), AllOf((Not(fact.left), Not(fact.right)))
        return unfolded(AnyOf((both, neither)), negate)
    if isinstance(fact, Exists):
        raise ValueError("one figure cannot decide whether a point exists")
    parts: Iterable[Fact] = comparisons(fact) if isinstance(fact, Relation) else fact.facts
    joined = tuple(unfolded(part, negate) for part in parts)
    if len(joined) == 1:
        return joined[0]
    return AnyOf(joined) if isinstance(fact, AnyOf) != negate else AllOf(joined)


def has_choices(fact: Fact) -> bool:
    """Whether an unfolded fact can be met in more than one way."""
    return isinstance(fact, AnyOf) or any(map(has_choices, members(fact)))


def _roomy(fact: Fact) -> bool:
    """Whether an unfolded fact can be met with no equation, so that chance may meet it."""
    if isinstance(fact, Comparison):
        return fact.comparator is not Comparator.EQ
    return (any if isinstance(fact, AnyOf) else all)(map(_roomy, members(fact)))


def branch(fact: Fact, rng: Random, chance: float) -> Iterator[Comparison]:
    """One way of meeting an unfolded fact.

    With probability `chance`, a choice that needs no equation is left out, for the caller to check afterwards.
    """
    if isinstance(fact, Comparison):
        yield from _smooth(fact)
    elif isinstance(fact, AllOf):
        for member in fact.facts:
            yield from branch(member, rng, chance)
    elif members(fact) and not (_roomy(fact) and rng.random() < chance):
        yield from branch(rng.choice(members(fact)), rng, chance)


def _smooth(comparison: Comparison) -> Iterator[Comparison]:
    """An angle has a corner at 0° and at 180°, where Newton's method stalls; the cross product has none."""
    if comparison.comparator is Comparator.EQ:
        for side, other in ((comparison.left, comparison.right), (comparison.right, comparison.left)):
            is_angle = isinstance(side, Quantity) and side.measure is Measure.ANGLE
            if is_angle and isinstance(side, Quantity) and isinstance(other, Number) and other.value in (0, 180):
                order = Comparator.LT if other.value else Comparator.GT
                yield Comparison(Quantity(Measure.TURN, side.points), Comparator.EQ, number(0))
                yield Comparison(Quantity(Measure.DOT, side.points), order, number(0))
                return
    yield comparison
