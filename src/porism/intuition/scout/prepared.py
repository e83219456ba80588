"""Facts over variables, turned once into rows that can be placed on any points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from porism.statement import Fact, Point, rename


@dataclass(frozen=True, eq=False)
class Prepared:
    facts: tuple[Fact, ...]
    variables: tuple[Point, ...]

    def at(self, points: Sequence[Point]) -> list[Fact]:
        names = dict(zip(self.variables, points, strict=True))
        return [rename(fact, names) for fact in self.facts]


def prepare(facts: Sequence[Fact], variables: Sequence[Point]) -> Prepared:
    """For what a construction gives, or for a goal. The variables include every point of the facts."""
    return Prepared(tuple(facts), tuple(variables))
