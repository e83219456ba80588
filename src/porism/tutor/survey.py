"""What several figures of one statement have in common. It is evidence, and proves nothing."""

from __future__ import annotations

from cmath import phase, pi
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from math import degrees, log
from typing import TypeAlias, TypeVar

from porism.figure import Figure
from porism.statement import Point, Statement

Item = TypeVar("Item")
Places: TypeAlias = Mapping[Point, complex]
Points: TypeAlias = tuple[Point, ...]

CLOSE = 1e-6
_TILT = 0.7390851  # keeps level and upright lines away from where a bearing wraps round


def angle_in(places: Places, a: Point, vertex: Point, b: Point) -> float:
    return degrees(abs(phase((places[a] - places[vertex]) / (places[b] - places[vertex]))))


def length_in(places: Places, a: Point, b: Point) -> float:
    return abs(places[a] - places[b])


def _numbered(groups: Iterable[Iterable[Points]]) -> dict[frozenset[Point], int]:
    return {frozenset(pair): number for number, group in enumerate(groups) for pair in group}


class Survey:
    def __init__(self, statement: Statement, figures: Sequence[Figure]) -> None:
        self.statement, self.figures = statement, figures
        self.views = [{p: z / figure.size for p, z in figure.points.items()} for figure in figures]
        self.first = self.views[0]
        kept: list[Point] = []
        for point in sorted(statement.points, key=lambda point: (point in statement.unnamed, point)):
            if all(length_in(view, point, other) > 10 * CLOSE for other in kept for view in self.views):
                kept.append(point)
        self.points: Points = tuple(kept)
        self.named: Points = tuple(point for point in kept if point not in statement.unnamed)
        pairs: list[Points] = list(combinations(self.points, 2))
        self.segments: list[Points] = list(combinations(self.named, 2))
        self._length = _numbered(self.classes(pairs, lambda view, pair: log(length_in(view, *pair))))
        self._scale = _numbered(self.classes(pairs, lambda v, p: log(length_in(v, *p) / length_in(self.first, *p))))
        parallels = self.classes(pairs, lambda view, pair: (phase(view[pair[0]] - view[pair[1]]) + _TILT) % pi)
        self._direction = _numbered(parallels)
        self.lines: list[Points] = [line for group in parallels for line in self._connected(group)]
        self._line = _numbered(combinations(line, 2) for line in self.lines)
        through = [line.through for line in statement.lines]
        self.drawn = {self.line(*pair) for pair in (*statement.drawn, *through) if self.has(pair)}

    def classes(self, items: Iterable[Item], *measures: Callable[[Places, Item], float]) -> list[list[Item]]:
        """The items, grouped where every measure agrees in every figure. Each group keeps their order."""
        groups = [list(enumerate(items))]
        for view in self.views:
            for measure in measures:
                finer: list[list[tuple[int, Item]]] = []
                for group in groups:
                    if len(group) < 2:
                        finer += [group] * len(group)
                        continue
                    last = None
                    for value, place, item in sorted((measure(view, item), place, item) for place, item in group):
                        if last is None or value - last > CLOSE:
                            finer.append([])
                        finer[-1].append((place, item))
                        last = value
                groups = finer
        return [[item for _, item in group] for group in sorted(map(sorted, groups))]

    def _connected(self, parallels: Sequence[Points]) -> list[Points]:
        """Parallel segments that share an end are on one line."""
        lines: list[set[Point]] = []
        for pair in parallels:
            met = [line for line in lines if not line.isdisjoint(pair)]
            lines = [*(line for line in lines if line not in met), set(pair).union(*met)]
        return [tuple(point for point in self.points if point in line) for line in lines]

    def has(self, points: Points) -> bool:
        """Whether they are different points, all of them surveyed."""
        return len(set(points)) == len(points) and set(points) <= set(self.points)

    def length(self, a: Point, b: Point) -> int:
        """The same for equal segments."""
        return self._length[frozenset((a, b))]

    def scale(self, a: Point, b: Point) -> int:
        """The same for segments in a fixed ratio."""
        return self._scale[frozenset((a, b))]

    def direction(self, a: Point, b: Point) -> int:
        return self._direction[frozenset((a, b))]

    def line(self, a: Point, b: Point) -> int:
        return self._line[frozenset((a, b))]

    def is_triangle(self, a: Point, b: Point, c: Point) -> bool:
        return all(1e-3 < angle_in(view, a, b, c) < 180 - 1e-3 for view in self.views)

    def steady(self, measure: Callable[[Places], float]) -> float | None:
        """The value, if it is the same in every figure."""
        values = [measure(view) for view in self.views]
        return values[0] if max(values) - min(values) < CLOSE else None

    def in_order(self, line: Points) -> Points:
        """Collinear points as they come along their line."""
        start, run = self.first[line[0]], self.first[line[1]] - self.first[line[0]]
        along = tuple(sorted(line, key=lambda point: ((self.first[point] - start) / run).real))
        return min(along, along[::-1])
