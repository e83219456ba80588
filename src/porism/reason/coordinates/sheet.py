"""A calculation as it is made. It keeps the state that the kernel will have, and what each move rests on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from porism.proof.calculation import Act, Move
from porism.reason.coordinates.field import Field, Poly
from porism.reason.effort import Effort
from porism.statement import Fact

_PRODUCTS_PER_UNIT = 1500  # what the kernel multiplies in a millisecond


class TooLarge(Exception):
    """The polynomials have outgrown what this try may spend."""


class Ratio(NamedTuple):
    above: Poly
    below: Counter[int]  # results that are not zero, each with its exponent
    rests_on: frozenset[int]  # moves


@dataclass(frozen=True)
class Definition:
    """An equation that gives an unknown's value, or reduces its powers."""

    source: int
    coefficients: list[Poly]
    lead: Counter[int]
    move: int


@dataclass(frozen=True)
class _Entry:
    move: Move
    results: range
    rests_on: frozenset[int]
    premises: tuple[Fact, ...]
    factors: tuple[tuple[Poly, int], ...]
    plus: tuple[tuple[Poly, int], ...]


class Sheet:
    def __init__(self, field: Field, effort: Effort, most_work: int) -> None:
        self.field, self.effort, self.work_left = field, effort, most_work
        self.results: list[Poly] = []
        self.made_by: list[int] = []
        self.solved: dict[int, Definition] = {}
        self.roots: dict[int, Definition] = {}
        self.nonzero: dict[str, int] = {}  # the factors and numbers that are known not to be zero, by their text
        self.familiar: list[Poly] = []  # those of them with an unknown and the root of unity
        self._entries: list[_Entry] = []

    def times(self, a: Poly, b: Poly) -> Poly:
        self.work_left -= len(a) * len(b)
        if self.work_left < 0:
            raise TooLarge
        self.effort.spend(len(a) * len(b) / _PRODUCTS_PER_UNIT + 0.002)
        return self.field.reduced(a * b)

    def product(self, powers: Mapping[int, int]) -> Poly:
        total = self.field.number(1)
        for number, exponent in powers.items():
            for _ in range(exponent):
                total = self.times(total, self.results[number])
        return total

    def value(self, poly: Poly) -> Ratio:
        present = [index for index in self.field.present(poly) if index in self.solved]
        if not present:
            return Ratio(poly, Counter(), frozenset())
        known = self.solved[present[0]]
        total, *rest = (self.value(part) for part in reversed(self.field.by_power(poly, present[0])))
        for part in rest:
            above, below = self.times(total.above, -known.coefficients[0]), total.below + known.lead
            common = below | part.below
            above = self.times(above, self.product(common - below))
            above += self.times(part.above, self.product(common - part.below))
            total = Ratio(above, common, total.rests_on | part.rests_on | {known.move})
        return total

    def reduced(self, ratio: Ratio) -> Ratio:
        """The same value, with each root's powers below its degree."""
        above, below, rests_on = ratio
        for index, root in reversed(self.roots.items()):
            *tail, lead = root.coefficients
            if above.degrees()[index] < len(tail):
                continue
            parts = self.field.by_power(above, index)
            while len(parts) > len(tail):
                top = parts.pop()
                parts, below = [self.times(part, lead) for part in parts], below + root.lead
                for place, coefficient in enumerate(tail, len(parts) - len(tail)):
                    parts[place] -= self.times(top, coefficient)
            above = sum((p * self.field.unknowns[index] ** k for k, p in enumerate(parts)), self.field.number(0))
            rests_on |= {root.move}
        return Ratio(above, below, rests_on)

    def vanishing(self, poly: Poly) -> frozenset[int] | None:
        """The moves that make it zero, if they do."""
        ratio = self.reduced(self.value(poly))
        return None if ratio.above else ratio.rests_on

    def write(
        self,
        move: Move,
        results: Sequence[Poly] = (),
        rests_on: Iterable[int] = (),
        premises: Iterable[Fact] = (),
        factors: Sequence[tuple[Poly, int]] = (),
        plus: Sequence[tuple[Poly, int]] = (),
    ) -> range:
        """Returns the numbers of its results. A move's polynomials are only put into text if it is kept."""
        results = [*results, *(factor for factor, _ in factors)]
        cited = [*dict(move.powers), *(number for _, number in plus), *[move.source] * (move.source is not None)]
        numbers = range(len(self.results), len(self.results) + len(results))
        needed = frozenset(rests_on).union(self.made_by[number] for number in cited if number is not None)
        self.results += results
        self.made_by += [len(self._entries)] * len(results)
        self._entries.append(_Entry(move, numbers, needed, tuple(premises), tuple(factors), tuple(plus)))
        return numbers

    def note_nonzero(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            poly = self.results[number]
            if self.nonzero.setdefault(str(poly), number) == number and poly.degrees()[-1] and self.field.present(poly):
                self.familiar.append(poly)

    def constant(self, number: Poly) -> Counter[int]:
        """A number that is not zero, as a product of results."""
        if number.is_one():
            return Counter()
        if str(number) not in self.nonzero:
            self.note_nonzero(self.write(Move(Act.FACTOR), factors=[(number, 1), (self.field.inverse(number), 1)]))
        return Counter([self.nonzero[str(number)]])

    def define(self, index: int, source: int, lead: Counter[int]) -> list[tuple[int, Definition]]:
        """Returns the definitions that this one puts out of date."""
        coefficients = self.field.by_power(self.results[source], index)
        act = Act.SOLVE if len(coefficients) == 2 else Act.ROOT
        definition = Definition(source, coefficients, lead, len(self._entries))
        self.write(Move(act, unknown=self.field.names[index], source=source, powers=tuple(lead.items())))
        if act is Act.ROOT:
            stale = [(index, self.roots.pop(index))] if index in self.roots else []
            self.roots[index] = definition
            return stale
        stale = []
        for table in (self.solved, self.roots):
            for other in [other for other, old in table.items() if self.results[old.source].degrees()[index] > 0]:
                stale.append((other, table.pop(other)))
        self.solved[index] = definition
        return stale

    def kept(self, ends: Iterable[int]) -> tuple[tuple[Move, ...], list[Fact]]:
        """The moves that some others rest on, numbered afresh, and the premises that they need."""
        wanted = set(ends)
        for position in reversed(range(len(self._entries))):
            if position in wanted:
                wanted |= self._entries[position].rests_on
        entries = [self._entries[position] for position in sorted(wanted)]
        new = {old: number for number, old in enumerate(old for entry in entries for old in entry.results)}
        moves = tuple(
            replace(
                entry.move,
                source=None if entry.move.source is None else new[entry.move.source],
                powers=tuple((new[number], exponent) for number, exponent in entry.move.powers if exponent),
                factors=tuple((self.field.text(factor), exponent) for factor, exponent in entry.factors),
                plus=tuple((self.field.text(multiple), new[number]) for multiple, number in entry.plus),
            )
            for entry in entries
        )
        return moves, [premise for entry in entries for premise in entry.premises]
