"""The known equations of a figure, and why each is known."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from porism.reason.chase.diagram import Diagram, Triple
from porism.reason.chase.elimination import Equations, Row
from porism.reason.chase.forms import Form, Table, conclusions, pair
from porism.reason.effort import Effort
from porism.statement import Fact, Point
from porism.theorems import theorems


class Instance(NamedTuple):
    theorem: str
    spots: tuple[int, ...]  # for its variables, in alphabetical order


class Stated(NamedTuple):
    source: Fact  # a given, or what a construction gives


class Entry(NamedTuple):
    """An equation that was new. With no cause, it was carried over from another table."""

    time: int
    row: Row
    cause: Instance | Stated | None
    fact: Fact | Callable[[], Fact]  # for a theorem, in its variables


class Closure:
    def __init__(self, names: Sequence[Point], diagram: Diagram, effort: Effort) -> None:
        self.names, self.diagram, self.effort = names, diagram, effort
        self.spot = {name: spot for spot, name in enumerate(names)}
        self.tables = [Equations() for _ in Table]
        self.entries: list[list[Entry]] = [[] for _ in Table]
        self.time = 0
        self.concluded: dict[tuple[str, tuple[int, ...]], tuple[int, Instance]] = {}  # facts that are not rows
        self.oblique: list[list[Triple]] = []  # classes of corners whose sines are in the ratios
        self._fired: set[Instance] = set()

    def values(self, table: Table) -> list[list[int]]:
        """Of each pair of points, as they stand now."""
        values, spots = self.tables[table].values, range(self.diagram.count)
        return [[values[pair(a, b)] for b in spots] for a in spots]

    def add(self, table: Table, row: Row, cause: Instance | Stated | None, fact: Fact | Callable[[], Fact]) -> None:
        if self.tables[table].add(row):
            self.time += 1
            self.entries[table].append(Entry(self.time, row, cause, fact))
            self.effort.spend(0.04)

    def rank(self, count: int) -> int:
        """How many independent equations of directions and of ratios are known among the first points."""
        return sum(self.tables[table].rank(pair(count, 0)) for table in (Table.ANGLES, Table.RATIOS))

    def holds(self, form: Form) -> bool:
        return not self.tables[form.table].error(form.row(self.spot))

    def fire(self, theorem: str, *spots: int) -> None:
        """Adds what a theorem gives. Its premises must be known, and its side conditions true in the figure."""
        if (instance := Instance(theorem, spots)) not in self._fired:
            self._fired.add(instance)
            spot = dict(zip(theorems()[theorem].variables, spots, strict=True))
            length = self.diagram.length
            for form in conclusions(theorem):
                if form.table is Table.SUMS:  # two variables may be one point, as they are for Pythagoras' theorem
                    form = form._replace(terms=tuple(t for t in form.terms if spot[t[0][0]] != spot[t[0][1]]))
                if form.table is not Table.ANGLES or all(length[spot[a]][spot[b]] for (a, b), _ in form.terms):
                    self.add(form.table, form.row(spot), instance, form.fact)

    def conclude(self, kind: str, key: tuple[int, ...], theorem: str, *spots: int) -> None:
        """Notes the theorem that first gave a fact which later ones cite by name."""
        self.time += 1
        self.concluded.setdefault((kind, key), (self.time, Instance(theorem, spots)))
