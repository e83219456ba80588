"""A figure as the search sees it: numbered points, what is drawn, and what is true in it."""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations
from math import degrees
from typing import TypeAlias, TypeVar

from porism.figure import Figure
from porism.statement import (
    Comparison,
    Fact,
    Find,
    Measure,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    atoms,
    meaning,
    points_of,
    quantities,
)

Spots: TypeAlias = tuple[int, ...]
"""Points, by their numbers in a scene."""

MAX_POINTS = 64
TOLERANCE = 1e-8
TRIGONOMETRIC = (Measure.SIN, Measure.COS, Measure.TAN)
T = TypeVar("T")

_PROPER = {
    Predicate.TRIANGLE,
    Predicate.ACUTE,
    Predicate.ISOSCELES,
    Predicate.EQUILATERAL,
    Predicate.CONVEX,
    Predicate.TRAPEZOID,
    Predicate.PARALLELOGRAM,
    Predicate.RECTANGLE,
    Predicate.RHOMBUS,
    Predicate.SQUARE,
    Predicate.REGULAR,
}


def classes(values: dict[T, float]) -> dict[T, int]:
    """Numbers the values so that equal ones share a number."""
    found, count, last = {}, 0, -1.0
    for key, value in sorted(values.items(), key=lambda item: item[1]):
        count += value - last > TOLERANCE
        found[key], last = count, value
    return found


def _turn(a: complex, b: complex, c: complex) -> int:
    cross = ((b - a).conjugate() * (c - a)).imag
    return 0 if abs(cross) <= TOLERANCE * max(abs(b - a), abs(c - a), abs(c - b)) ** 2 else 1 if cross > 0 else -1


def polygons_given(statement: Statement) -> list[tuple[Point, ...]]:
    return [given.points for given in statement.givens if isinstance(given, Relation) and given.predicate in _PROPER]


class Scene:
    """The first figure guides the search. The others show which side conditions are accidents of it."""

    def __init__(
        self, statement: Statement, figures: Sequence[Figure], drawn: Iterable[tuple[Point, Point]], *, areas: bool
    ) -> None:
        self.statement, self.figures, self.segments = statement, tuple(figures), tuple(drawn)
        self.figure, self._areas = figures[0], areas
        # Of points that coincide, only the first takes part in matching.
        self.names = tuple(self.figure.points)
        self.number = {name: i for i, name in enumerate(self.names)}
        self.z = [self.figure.points[name] for name in self.names]
        self.size = max(abs(a - b) for a in self.z for b in self.z) or 1.0
        self.spots = [i for i, a in enumerate(self.z) if all(abs(a - b) > 1e-6 * self.size for b in self.z[:i])]
        count = len(self.z)
        self.turn = [[[0] * count for _ in range(count)] for _ in range(count)]
        for a, b, c in combinations(range(count), 3):
            sign = _turn(self.z[a], self.z[b], self.z[c])
            self.turn[a][b][c] = self.turn[b][c][a] = self.turn[c][a][b] = sign
            self.turn[b][a][c] = self.turn[a][c][b] = self.turn[c][b][a] = -sign
        self.truths = ""  # kept here once `truths.py` has listed them
        self._steady: dict[Fact, bool] = {}
        self._turn_cache: dict[tuple[Point, Point, Point], list[int]] = {}

    @property
    def complete(self) -> list[Figure]:
        """The figures in which every auxiliary point exists."""
        return [figure for figure in self.figures if len(figure.points) >= len(self.names)]

    def include(self, figure: Figure) -> None:
        self.figures += (figure,)
        self._steady, self._turn_cache = {}, {}
        vars(self).pop("_handedness", None)

    def throughout(self, fact: Fact) -> bool:
        """Whether the fact holds in every figure that has its points."""
        named = points_of(fact)
        return all(figure.holds(fact) for figure in self.figures if all(p in figure.points for p in named))

    def named(self, spots: Iterable[int]) -> tuple[Point, ...]:
        return tuple([self.names[i] for i in spots])

    def numbered(self, points: Iterable[Point]) -> Spots:
        return tuple([self.number[p] for p in points])

    def is_between(self, a: int, b: int, c: int) -> bool:
        z = self.z
        return not self.turn[a][b][c] and ((z[a] - z[b]).conjugate() * (z[c] - z[b])).real < 0

    def covered(self, segments: Iterable[Sequence[int]]) -> set[tuple[int, int]]:
        """The pairs of points, both ways round, that the segments join directly or end to end."""
        runs: list[set[int]] = []
        for a, b in segments:
            run = {a, b, *(p for p in self.spots if self.is_between(a, p, b))}
            touching = [other for other in runs if other & run and not any(self.turn[a][b][p] for p in other)]
            runs = [other for other in runs if other not in touching] + [run.union(*touching)]
        return {(a, b) for run in runs for a in run for b in run}

    @cached_property
    def drawn(self) -> set[tuple[int, int]]:
        return self.covered(self.numbered(segment) for segment in self.segments if segment[0] != segment[1])

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Those that the problem states about its own points."""
        facts = [fact for fact in (*self.statement.givens, *self.statement.goals) if not isinstance(fact, Find)]
        found = [atom for fact in facts for atom in atoms(fact) if isinstance(atom, Comparison)]
        return [comparison for comparison in found if all(point in self.number for point in points_of(comparison))]

    @cached_property
    def mentioned(self) -> set[Quantity]:
        """The measures that the problem speaks of."""
        terms = [goal.term for goal in self.statement.goals if isinstance(goal, Find)]
        terms += [side for comparison in self.comparisons for side in (comparison.left, comparison.right)]
        return {quantity for term in terms for quantity in quantities(term)}

    @cached_property
    def has_areas(self) -> bool:
        return self._areas or any(quantity.measure is Measure.AREA for quantity in self.mentioned)

    @cached_property
    def has_scale(self) -> bool:
        """Whether the givens speak of the size of the figure, and not only of its shape."""
        larger = Figure({name: 2 * z for name, z in self.figure.points.items()})
        return not all(larger.holds(given) for given in self.statement.givens if isinstance(given, Comparison))

    @cached_property
    def lengths(self) -> dict[tuple[int, int], int]:
        return classes({(a, b): abs(self.z[a] - self.z[b]) / self.size for a, b in combinations(self.spots, 2)})

    @cached_property
    def angles(self) -> dict[tuple[int, int, int], float]:
        """The angles that are not flat, in radians, each under one name."""
        z = self.z
        return {
            (a, b, c): abs(cmath.phase((z[c] - z[b]) / (z[a] - z[b])))
            for a, c in combinations(self.spots, 2)
            for b in self.spots
            if self.turn[a][b][c]
        }

    @cached_property
    def ratios(self) -> list[tuple[Measure, Spots]]:
        """The trigonometric ratios mentioned, and the same ratios of equal angles."""
        asked = [(q.measure, Quantity(Measure.ANGLE, q.points)) for q in self.mentioned if q.measure in TRIGONOMETRIC]
        return sorted(
            {
                (measure, spots)
                for measure, corner in asked
                for spots, size in self.angles.items()
                if abs(degrees(size) - self.figure.value(corner)) < 1e-6
            }
        )

    def steady(self, fact: Fact) -> bool:
        """Whether a side condition holds in every figure, and not only since none happens to be flat."""
        if fact not in self._steady:
            self._steady[fact] = self._is_steady(fact)
        return self._steady[fact]

    def _is_steady(self, fact: Fact) -> bool:
        if isinstance(fact, Relation):
            if fact.predicate in (Predicate.SAME_SIDE, Predicate.OPPOSITE_SIDES):
                p, q, a, b = fact.points
                return len({x * y for x, y in zip(self.turns(a, b, p), self.turns(a, b, q), strict=True)}) == 1
            if fact.predicate is Predicate.TRIANGLE:
                return len(set(self.turns(*fact.points))) == 1
            if fact.predicate is Predicate.INSIDE_ANGLE:
                return all(map(self.steady, meaning(fact)))
        named = points_of(fact)
        return all(all(p in f.points for p in named) and f.holds(fact) for f in self.figures[1:])

    @cached_property
    def reference(self) -> Spots | None:
        """A triangle of the problem's own points, whose turn tells a figure from its mirror image."""
        for points in [*polygons_given(self.statement), *combinations(self.statement.points, 3)]:
            a, b, c = self.numbered(points[:3])
            if self.turn[a][b][c]:
                return a, b, c
        return None

    @cached_property
    def _handedness(self) -> list[int]:
        reference = self.named(self.reference or (0, 0, 0))
        return [_turn(*(figure.points[p] for p in reference)) or 1 for figure in self.figures]

    def turns(self, a: Point, b: Point, c: Point) -> list[int]:
        """Which way the three points turn in each figure, mirror images made alike."""
        if (a, b, c) not in self._turn_cache:
            self._turn_cache[a, b, c] = [
                hand * _turn(z[a], z[b], z[c]) if a in z and b in z and c in z else 0
                for hand, z in zip(self._handedness, (figure.points for figure in self.figures), strict=True)
            ]
        return self._turn_cache[a, b, c]
