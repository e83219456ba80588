"""What holds in a figure, as ASP facts about numbers. No text of the user's reaches Clingo."""

from __future__ import annotations

import cmath
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from itertools import combinations, permutations
from math import degrees, pi

from porism.reason.scene import TOLERANCE, Scene, Spots, classes
from porism.statement import Measure, Predicate, Relation, points_of, quantities, spellings

_ALIKE = (Predicate.CONGRUENT, Predicate.SIMILAR)
_MOST_PAIRS = 500  # of similar triangles
_MOST_CYCLIC = 70  # sets of four points


def truths(scene: Scene) -> str:
    if not scene.truths:
        scene.truths = _Survey(scene).text()
    return scene.truths


class _Survey:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def text(self) -> str:
        groups = (self._measures(), self._lines(), self._shapes(), self._circles(), self._asked())
        return "".join(f"{name}({','.join(map(str, args))})." for group in groups for name, *args in group)

    def _measures(self) -> Iterator[tuple[str | int, ...]]:
        yield from (("point", a) for a in self.scene.spots)
        yield from (("len", a, b, k) for (a, b), k in self.scene.lengths.items())
        yield from (("drawn", a, b) for a, b in sorted(self.scene.drawn) if a < b)
        for (a, b, c), k in self._angle_classes.items():
            yield "ang", a, b, c, k
            size = degrees(self.scene.angles[a, b, c])
            if abs(size - round(size)) < 1e-6:
                yield "deg", a, b, c, round(size)

    @cached_property
    def _angle_classes(self) -> dict[tuple[int, int, int], int]:
        return classes(self.scene.angles)

    def _lines(self) -> Iterator[tuple[str | int, ...]]:
        lines: dict[Spots, int] = {}
        for a, b in self.scene.lengths:
            members = tuple(p for p in self.scene.spots if not self.scene.turn[a][b][p])
            yield "line", a, b, lines.setdefault(members, len(lines))
            for p in self.scene.spots:
                if self.scene.turn[a][b][p] and p > b:
                    yield ("ccw", a, b, p) if self.scene.turn[a][b][p] > 0 else ("ccw", b, a, p)
                elif self.scene.is_between(a, p, b):
                    yield "between", a, p, b
        directions = [
            (self.scene.z[m[1]] - self.scene.z[m[0]]) / abs(self.scene.z[m[1]] - self.scene.z[m[0]]) for m in lines
        ]
        for (i, u), (j, v) in combinations(enumerate(directions), 2):
            if abs((u / v).imag) < TOLERANCE:
                yield "para", i, j
            elif abs((u / v).real) < TOLERANCE:
                yield "perp", i, j

    def _shapes(self) -> Iterator[tuple[str | int, ...]]:
        size = self._angle_classes
        by_shape: dict[Spots, list[tuple[Spots, dict[int, int]]]] = defaultdict(list)
        for a, b, c in combinations(self.scene.spots, 3):
            if self.scene.turn[a][b][c]:
                corners = {a: size[b, a, c], b: size[a, b, c], c: size[a, c, b]}
                by_shape[tuple(sorted(corners.values()))].append(((a, b, c), corners))
                centre = (self.scene.z[a] + self.scene.z[b] + self.scene.z[c]) / 3
                yield from (
                    ("centroid", g, a, b, c)
                    for g in self.scene.spots
                    if abs(self.scene.z[g] - centre) < 1e-8 * self.scene.size
                )
        # A student does not see a triangle that has no side drawn, nor every triangle of a crowded figure.
        seen = {each[0]: self._prominence(each[0]) for alike in by_shape.values() for each in alike}
        pairs = [
            (first, second)
            for alike in by_shape.values()
            for first, second in combinations([each for each in alike if seen[each[0]] >= 1], 2)
        ]
        for (first, corners), (second, others) in nlargest(
            _MOST_PAIRS, pairs, key=lambda p: seen[p[0][0]] + seen[p[1][0]]
        ):
            for order in permutations(second):
                if all(corners[p] == others[q] for p, q in zip(first, order, strict=True)):
                    yield "similar", *first, *order
        # A triangle is compared with itself only where a claim does so, as in Pappus's △ABC ≅ △ACB.
        for goal in self.scene.statement.goals:
            if not isinstance(goal, Relation) or goal.predicate not in _ALIKE:
                continue
            if len(set(goal.points)) == 3 and self.scene.figure.holds(goal):
                yield "similar", *self.scene.numbered(goal.points)

    @cached_property
    def _aimed_at(self) -> set[int]:
        return {self.scene.number[point] for goal in self.scene.statement.goals for point in points_of(goal)}

    def _prominence(self, spots: Spots) -> float:
        """The segments between the points that are drawn, and a little for each that the goal names."""
        return sum(pair in self.scene.drawn for pair in combinations(spots, 2)) + 0.3 * len(
            self._aimed_at.intersection(spots)
        )

    def _circles(self) -> Iterator[tuple[str | int, ...]]:
        z, concyclic = self.scene.z, []
        for a, b, c, d in combinations(self.scene.spots, 4):
            if self.scene.turn[a][b][c]:
                phase = abs(cmath.phase((z[a] - z[c]) * (z[b] - z[d]) / ((z[b] - z[c]) * (z[a] - z[d]))))
                if min(phase, pi - phase) < TOLERANCE:
                    concyclic.append((a, b, c, d))
        for spots in nlargest(_MOST_CYCLIC, concyclic, key=self._prominence):
            yield "concyclic", *spots
        radii = [(circle.centre, circle.through) for circle in self.scene.statement.circles]
        for given in self.scene.statement.givens:
            if isinstance(given, Relation) and given.predicate is Predicate.ON_CIRCLE:
                radii.append((given.points[1], given.points[2]))
            elif isinstance(given, Relation) and given.predicate is Predicate.CIRCUMCENTRE:
                radii.append((given.points[0], given.points[1]))
        for radius in radii:
            if all(p in self.scene.number for p in radius):
                centre, through = self.scene.numbered(radius)
                if (pair := (min(centre, through), max(centre, through))) in self.scene.lengths:
                    yield "circle", centre, self.scene.lengths[pair]

    def _asked(self) -> Iterator[tuple[str | int, ...]]:
        for comparison in self.scene.comparisons:
            terms = [q for side in (comparison.left, comparison.right) for q in quantities(side)]
            if len(terms) > 2:
                for quantity in terms:
                    if quantity.measure is Measure.LENGTH:
                        yield "summed", *self.scene.numbered(quantity.points)
        for given in self.scene.statement.givens:
            if isinstance(given, Relation) and given.predicate is Predicate.REGULAR:
                for points in spellings(given):
                    yield "regular", *self.scene.numbered(points)
        if self.scene.has_areas:
            yield "areas", 1
        for quantity in sorted(self.scene.mentioned):
            if quantity.measure is Measure.AREA and len(quantity.points) > 3:
                yield "polygon", *self.scene.numbered(quantity.points)
        yield from (("ratio", measure.value, *spots) for measure, spots in self.scene.ratios)
