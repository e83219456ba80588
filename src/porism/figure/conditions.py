"""From facts with connectives to the plain lists of comparisons that the solver takes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from porism.figure.coordinates import Figure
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


def is_gap_of_two_points(row: Comparison) -> bool:
    """Whether a length is compared with zero, which is how `distinct` and its negation unfold."""
    is_length = isinstance(row.left, Quantity) and row.left.measure is Measure.LENGTH
    return is_length and isinstance(row.right, Number) and row.right.value == 0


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


class Branches:
    """The ways of meeting an unfolded fact. Each choice takes the alternatives in turn, in a random order."""

    def __init__(self, fact: Fact, rng: Random) -> None:
        self._fact, self._rng = fact, rng
        self._untried: dict[Fact, list[Fact]] = {}
        self._first = True

    def take(self) -> tuple[Comparison, ...]:
        """The next way. A choice that needs no equation is often left to chance, for the caller to check."""
        rows = tuple(self._rows(self._fact, 1.0 if self._first else 0.4))
        self._first = False
        return rows

    def _rows(self, fact: Fact, chance: float) -> Iterator[Comparison]:
        parts = members(fact)
        if isinstance(fact, Comparison):
            yield from _smooth(fact)
        elif isinstance(fact, AllOf):
            for member in parts:
                yield from self._rows(member, chance)
        elif parts and not (_roomy(fact) and self._rng.random() < chance):
            self._untried[fact] = self._untried.get(fact) or self._rng.sample(parts, len(parts))
            yield from self._rows(self._untried[fact].pop(), chance)


def branch_in(figure: Figure, fact: Fact) -> Iterator[Comparison]:
    """The way in which a figure meets an unfolded fact."""
    if isinstance(fact, Comparison):
        yield from _smooth(fact)
    met = [member for member in members(fact) if figure.holds(member)]
    for member in met if isinstance(fact, AllOf) else met[:1]:
        yield from branch_in(figure, member)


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
