"""Forward chaining: apply every instance whose premises are known, until nothing is new."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from porism.reason.proportions import Magnitude, equate
from porism.reason.rows import Pattern, Polynomials, Space, pair, patterns, relation_row, row, rows_of
from porism.reason.scene import Scene, Spots
from porism.reason.table import PRIME, Row, Table
from porism.statement import Fact, Predicate, Relation
from porism.theorems import Theorem


@lru_cache(maxsize=1 << 10)
def _patterns(theorem: Theorem) -> tuple[tuple[Pattern, ...], tuple[Pattern, ...]]:
    return patterns(theorem.premises, theorem.variables), patterns(theorem.gives, theorem.variables)


def has_products(theorem: Theorem) -> bool:
    """Whether it gives a sum of squares or of other products."""
    return any(isinstance(pattern, Polynomials) or pattern[0] is Space.SQUARE for pattern in _patterns(theorem)[1])


class Instance:
    """A theorem at particular points, all of whose facts are true in the figure."""

    def __init__(self, theorem: Theorem, spots: Spots, scene: Scene) -> None:
        self.theorem, self.spots, self.scene = theorem, spots, scene
        self.wants = tuple([row(pattern, spots, scene) for pattern in _patterns(theorem)[0]])

    @cached_property
    def gives(self) -> tuple[Row, ...]:
        return tuple([row(pattern, self.spots, self.scene) for pattern in _patterns(self.theorem)[1]])

    def facts(self, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return self.theorem.at(facts, self.scene.named(self.spots))

    @cached_property
    def needs(self) -> tuple[Fact, ...]:
        return self.facts(self.theorem.needs)

    def __repr__(self) -> str:
        return f"{self.theorem.name}({','.join(self.scene.named(self.spots))})"


class Alignment(NamedTuple):
    """Three points are collinear once two of their lines have one direction; then so has the third."""

    spots: Spots
    wants: tuple[Row, ...]
    gives: tuple[Row, ...]


class Transfer(NamedTuple):
    """The ratio of two magnitudes, found in one table and passed to the others."""

    first: Magnitude
    second: Magnitude


class Stated(NamedTuple):
    """A given; or what a construction gives, once the equations that it asks for are known."""

    fact: Fact
    wants: tuple[Row, ...]
    gives: tuple[Row, ...]


Source: TypeAlias = Instance | Alignment | Transfer | Stated
Inference: TypeAlias = Instance | Alignment | Stated


def alignments(scene: Scene, first_new: int = 0) -> list[Alignment]:
    found = []
    for spots in combinations(scene.spots, 3):
        a, b, c = spots
        if not scene.turn[a][b][c] and c >= first_new:
            directions = [pair(Space.ANGLE, p, q) for p, q in combinations(spots, 2)]
            same: list[Row] = [((u, 1, 1.0), (v, -1, -1.0)) for u, v in combinations(directions, 2)]
            rows = (relation_row(Predicate.COLLINEAR, spots), *same)
            found += [Alignment(spots, (start,), rows) for start in rows]
    return found


class Closure:
    """What is known so far, and where each new piece came from, in order."""

    def __init__(self, classes: list[list[Magnitude]], free: Sequence[Inference], table: Table | None = None) -> None:
        self.classes = classes
        self.free = list(free)  # what costs no line of proof and has not applied yet
        self.table = table or Table()
        self.log: list[tuple[Source, tuple[Row, ...]]] = []
        self.verbose = False  # whether to log an instance that says nothing new, as it may say it better
        self._transferred = -1  # the table's count of equations in magnitudes when they were last compared

    def copy(self) -> Closure:
        other = Closure(self.classes, self.free, self.table.copy())
        other.log, other._transferred = self.log.copy(), self._transferred
        return other

    def knows(self, fact: Fact, scene: Scene) -> bool:
        """Whether the equations in a fact that is true in the figure are known."""
        if isinstance(fact, Relation) and fact.predicate is Predicate.COLLINEAR and len(set(fact.points)) < 3:
            return True
        return self.table.holds(rows_of((fact,), scene))

    def apply(self, source: Source, rows: tuple[Row, ...]) -> bool:
        new = any([self.table.add(each) for each in rows])  # noqa: C419 (every row is added)
        if new or isinstance(source, Stated) or (self.verbose and isinstance(source, Instance)):
            self.log.append((source, rows))
        return new

    def settle(self) -> None:
        """Draws the consequences that cost nothing."""
        holds, changed = self.table.holds, True
        while changed:
            changed, waiting = False, []
            for inference in self.free:
                if holds(inference.wants):
                    changed |= self.apply(inference, inference.gives)
                else:
                    waiting.append(inference)
            self.free = waiting
            if self._transferred < self.table.magnitudes:
                self._transferred = self.table.magnitudes
                for members in self.classes:
                    changed |= self._transfer(members)

    def _transfer(self, members: list[Magnitude]) -> bool:
        values = self.table.values
        keys = [(values[u] * x % PRIME, values[v] * y % PRIME, values[w]) for _, _, (u, v, w), (x, y, _), _ in members]
        distinct, changed = len(set(keys)), False
        for column in zip(*keys, strict=True):
            if len(set(column)) < distinct:
                first_with: dict[int, Magnitude] = {}
                for key, member in zip(column, members, strict=True):
                    first = first_with.setdefault(key, member)
                    if first is not member:
                        changed |= self.apply(Transfer(member, first), equate(member, first))
        return changed

    def chain(self, waiting: Sequence[Instance], goal: tuple[Row, ...] | None = None) -> list[list[Instance]]:
        """Applies instances in rounds until the goal is known or nothing is new.

        Returns the instances of each round, and last those that never applied.
        """
        rounds, holds = [], self.table.holds
        while goal is None or not holds(goal):
            ready: list[Instance] = []
            later: list[Instance] = []
            for instance in waiting:
                (ready if holds(instance.wants) else later).append(instance)
            if not ready:
                break
            waiting = later
            rounds.append(ready)
            for instance in ready:
                self.apply(instance, instance.gives)
            self.settle()
        return [*rounds, list(waiting)]
