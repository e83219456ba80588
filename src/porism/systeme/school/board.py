"""The lines that a script has named, and what its facts say of points being apart or in line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations

from porism.statement import AllOf, Fact, Point, Predicate, Relation, meaning

P = Predicate
_PLAIN = re.compile(r"[A-Z]\d*'*")
_IN_LINE = (P.COLLINEAR, P.BETWEEN, P.ON_SEGMENT, P.SAME_RAY)

# The positions of the points that a relation keeps apart, in groups. Other relations are unfolded.
_APART: dict[Predicate, tuple[tuple[int, ...], ...]] = {
    P.TRIANGLE: ((0, 1, 2),),
    P.BETWEEN: ((0, 1, 2),),
    P.SAME_RAY: ((0, 1), (0, 2)),
    P.SAME_SIDE: ((0, 2, 3), (1, 2, 3)),
    P.OPPOSITE_SIDES: ((0, 1, 2, 3),),
    P.CROSSING: ((0, 1), (2, 3)),
    P.PARALLEL: ((0, 1, 2, 3),),
}


def point_name(point: Point) -> str:
    """Points are lower case, as in LeanEuclid. Other names get a prefix, so that none is a keyword or a line's."""
    return point.lower() if _PLAIN.fullmatch(point) else f"p_{point}"


@dataclass
class Board:
    """Everything here follows from the facts learnt, given that each line passes through its two points."""

    lines: dict[str, tuple[Point, Point]] = field(default_factory=dict)
    rows: list[tuple[Point, ...]] = field(default_factory=list)  # triples of collinear points
    _apart: set[frozenset[Point]] = field(default_factory=set)

    def copy(self) -> Board:
        return Board(dict(self.lines), list(self.rows), set(self._apart))

    def learn(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if isinstance(fact, AllOf):
                self.learn(fact.facts)
            elif isinstance(fact, Relation):
                self._learn(fact)

    def _learn(self, fact: Relation) -> None:
        points = fact.points
        if fact.predicate in _IN_LINE and points not in self.rows:
            self.rows.append(points)
        groups = (range(len(points)),) if fact.predicate is P.DISTINCT else _APART.get(fact.predicate)
        if groups is None:
            self.learn(meaning(fact))
        for group in groups or ():
            self._apart.update(frozenset((points[i], points[j])) for i, j in combinations(group, 2))

    def apart(self, a: Point, b: Point) -> bool:
        return a != b and frozenset((a, b)) in self._apart

    def carried(self, a: Point, b: Point) -> set[Point]:
        """The points known to lie on every line through these two."""
        found, count = {a, b}, 0
        while count < len(found):
            count = len(found)
            for row in self.rows:
                if any(self.apart(p, q) for p, q in combinations(found.intersection(row), 2)):
                    found.update(row)
        return found

    def line(self, a: Point, b: Point) -> str:
        """The name of a line through the two points. A new one is added to `lines`, for the caller to introduce."""
        for name, pair in self.lines.items():
            if {a, b} <= self.carried(*pair):
                return name
        name = a + b if _PLAIN.fullmatch(a) and _PLAIN.fullmatch(b) else f"L_{len(self.lines)}"
        self.lines[name] = a, b
        return name
