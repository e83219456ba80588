"""The facts of a closure in the order in which they became known."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from porism.proof.expansion import cleared, expand
from porism.proof.polynomial import ONE, Polynomial
from porism.proof.signs import ZERO
from porism.proof.writing import fact_of
from porism.reason.closure import Alignment, Closure, Instance, Source, Stated, Transfer
from porism.reason.rows import DIRECTED, Space, grouped, is_equation, parts, space_of
from porism.reason.scene import Scene, Spots
from porism.statement import Comparison, Fact, Point, Predicate, Relation

Line = frozenset[int]


@dataclass(eq=False)
class Entry:
    time: int
    source: Source
    whole: Fact  # what the source says
    fact: Fact  # the part of it that this entry is

    @cached_property
    def polynomial(self) -> Polynomial:
        """Of an equation; otherwise zero."""
        return cleared(self.fact)[0] if isinstance(self.fact, Comparison) and is_equation(self.fact) else Polynomial()

    @cached_property
    def space(self) -> Space | None:
        return space_of(self.polynomial) if self.polynomial else None

    @cached_property
    def right_angle(self) -> tuple[Point, ...]:
        """The angle that it says is 90°, if it says that."""
        if self.space is Space.ANGLE and len(symbols := self.polynomial.symbols()) == 1:
            (symbol,) = symbols
            if self.polynomial.terms.get(()) == -90 * self.polynomial.terms.get((symbol,), 0):
                return symbol[1:]
        return ()

    @cached_property
    def is_proportion(self) -> bool:
        """Whether it equates two products, and so is linear in their logarithms."""
        return self.space not in (None, Space.ANGLE) and len(grouped(self.polynomial)) == 2


def _said(source: Source, scene: Scene) -> tuple[Fact, ...]:
    if isinstance(source, Stated):
        return (source.fact,)
    if isinstance(source, Instance):
        return source.facts(source.theorem.gives)
    if isinstance(source, Alignment):
        return (Relation(Predicate.COLLINEAR, scene.named(source.spots)),)
    assert isinstance(source, Transfer)
    first, second = (expand(m.quantity) if m.quantity else ONE for m in (source.first, source.second))
    return (fact_of(first - Polynomial.root(source.first.square / source.second.square) * second, ZERO),)


class Ledger:
    def __init__(self, closure: Closure, scene: Scene) -> None:
        self.scene = scene
        self.entries = [
            Entry(time, source, whole, part)
            for time, (source, _) in enumerate(closure.log)
            for whole in _said(source, scene)
            for part in dict.fromkeys(parts(whole))
        ]
        self.end = len(closure.log)
        self._lines: dict[int, Lines] = {}

    def before(self, time: int) -> Iterator[Entry]:
        return (entry for entry in self.entries if entry.time < time)

    def lines(self, time: int) -> Lines:
        entries = [entry for entry in self.before(time) if isinstance(entry.fact, Relation) or entry.right_angle]
        if len(entries) not in self._lines:
            self._lines[len(entries)] = Lines(entries, self.scene)
        return self._lines[len(entries)]


class Lines:
    """The lines known at some time, and which of them are stated to be parallel or perpendicular."""

    def __init__(self, entries: list[Entry], scene: Scene) -> None:
        self.scene = scene
        relations = [(entry, entry.fact) for entry in entries if isinstance(entry.fact, Relation)]
        self._through: dict[tuple[int, int], Line] = {}
        for _, fact in relations:
            if fact.predicate is Predicate.COLLINEAR:
                line = frozenset(scene.numbered(fact.points))
                while (grown := line.union(*(self.through(a, b) for a, b in combinations(line, 2)))) != line:
                    line = grown
                self._through.update({(a, b): line for a in line for b in line if a != b})
        self._stated: dict[tuple[Predicate, frozenset[Line]], Entry] = {}
        for entry, fact in relations:
            if fact.predicate in DIRECTED:
                self._stated.setdefault((fact.predicate, self.pair(scene.numbered(fact.points))), entry)
        self._rays: dict[tuple[int, int], int] = {}
        self._right = {self.angle(*scene.numbered(entry.right_angle)) for entry in entries if entry.right_angle}

    def is_right(self, a: int, vertex: int, b: int) -> bool:
        return self.angle(a, vertex, b) in self._right or bool(
            self.stated(Predicate.PERPENDICULAR, (a, vertex, vertex, b))
        )

    def through(self, a: int, b: int) -> Line:
        return self._through.get((a, b)) or frozenset((a, b))

    def pair(self, spots: Spots) -> frozenset[Line]:
        return frozenset((self.through(spots[0], spots[1]), self.through(spots[2], spots[3])))

    def collinear(self, spots: Spots) -> bool:
        return len(set(spots)) < 3 or spots[2] in self.through(spots[0], spots[1])

    def stated(self, predicate: Predicate, spots: Spots) -> Entry | None:
        return self._stated.get((predicate, self.pair(spots)))

    def ray(self, vertex: int, through: int) -> int:
        """One point that stands for all on the ray."""
        if (vertex, through) not in self._rays:
            line = self.through(vertex, through)
            ahead = [p for p in line if p != vertex and not self.scene.is_between(p, vertex, through)]
            self._rays[vertex, through] = min(ahead, default=through)
        return self._rays[vertex, through]

    def angle(self, a: int, vertex: int, b: int) -> Spots:
        """One name for all the ways of naming an angle."""
        p, q = self.ray(vertex, a), self.ray(vertex, b)
        p, q = (a, b) if p == q else (p, q)
        return (p, vertex, q) if p < q else (q, vertex, p)
