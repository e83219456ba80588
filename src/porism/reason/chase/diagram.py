"""What is true in the figure, as classes. Only these are ever tried, and none is believed until the tables have it."""

from __future__ import annotations

import cmath
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations, permutations, product
from math import pi
from typing import NamedTuple, TypeVar

TOLERANCE = 1e-9
_THIN = 1e-7  # of a triangle's height to its longest side; and of a distance to the figure's size
_MIXER = 0.7548776662466927

T = TypeVar("T")
Pair = tuple[int, int]
Triple = tuple[int, int, int]


class Circle(NamedTuple):
    points: list[int]
    centres: list[int]  # several only where points coincide


def runs(items: Iterable[tuple[float, T]], least: int = 2) -> list[list[T]]:
    """Those of equal value, where there are that many or more, each group in the order given."""
    found: list[list[tuple[int, T]]] = []
    last = -1e300
    for value, place, item in sorted((value, place, item) for place, (value, item) in enumerate(items)):
        if value - last > TOLERANCE:
            found.append([])
        found[-1].append((place, item))
        last = value
    return [[item for _, item in sorted(run)] for run in found if len(run) >= least]


class Diagram:
    def __init__(self, points: Sequence[complex]) -> None:
        size = max(abs(a - b) for a in points for b in points) or 1.0
        self.z = z = [point / size for point in points]
        self.count = len(z)
        self.length = [[d if (d := abs(a - b)) > _THIN else 0.0 for b in z] for a in z]
        self.pairs = [(a, b) for b in range(self.count) for a in range(b) if self.length[a][b]]
        self.twins = [(a, b) for b in range(self.count) for a in range(b) if not self.length[a][b]]

    def turn(self, a: int, b: int, c: int) -> int:
        z, length = self.z, self.length
        cross = ((z[b] - z[a]).conjugate() * (z[c] - z[a])).imag
        return 0 if abs(cross) <= _THIN * max(length[a][b], length[a][c], length[b][c]) ** 2 else 1 if cross > 0 else -1

    def is_between(self, a: int, b: int, c: int) -> bool:
        """Of points on a line."""
        return self.length[a][c] > max(self.length[a][b], self.length[b][c])

    def angle(self, a: int, vertex: int, b: int) -> float:
        """Directed, from -90° to 90°, in radians."""
        z = self.z
        return (cmath.phase((z[b] - z[vertex]) / (z[a] - z[vertex])) + pi / 2) % pi - pi / 2

    def angle_between(self, first: Pair, second: Pair) -> float:
        """The same, from one line to another."""
        (a, b), (c, d), z = first, second, self.z
        return (cmath.phase((z[d] - z[c]) / (z[b] - z[a])) + pi / 2) % pi - pi / 2

    @cached_property
    def _triples(self) -> list[tuple[Triple, int]]:
        """Each triple of different points with its turn, the longest side first and the shortest last."""
        length, found = self.length, []
        for c in range(self.count):
            for a, b in combinations(range(c), 2):
                (least, x), (_, y), (_, w) = sorted([(length[b][c], a), (length[a][c], b), (length[a][b], c)])
                if least:
                    found.append(((x, y, w), self.turn(x, y, w)))
        return found

    @cached_property
    def flats(self) -> list[Triple]:
        """Each in its order along the line."""
        return [(a, c, b) for (a, b, c), turn in self._triples if not turn]

    @cached_property
    def triangles(self) -> list[Triple]:
        return [triple for triple, turn in self._triples if turn]

    @cached_property
    def similar(self) -> list[list[tuple[Triple, int]]]:
        """Classes of triangles in corresponding order, each with its turn. An isosceles one is there both ways."""
        length, shapes = self.length, []
        for triple, turn in self._triples:
            a, b, c = triple
            short, middle, long = length[b][c], length[a][c], length[a][b]
            orders = [(triple, turn)]
            if turn and min(middle - short, long - middle) < TOLERANCE:
                orders = [
                    ((x, y, w), self.turn(x, y, w))
                    for x, y, w in permutations(triple)
                    if abs(length[y][w] - short) < TOLERANCE > abs(length[x][w] - middle)
                ]
            shapes += [((short + _MIXER * middle) / long, order) for order in orders if turn]
        return [run for run in runs(shapes) if len({frozenset(triple) for triple, _ in run}) > 1]

    @cached_property
    def divided(self) -> list[list[Triple]]:
        """Classes of segments that a point divides in the same ratio."""
        ratios = [(self.length[a][b] / self.length[a][c], (a, b, c)) for a, b, c in self.flats]
        ratios += [(0.5, triple[::-1]) for ratio, triple in ratios if abs(ratio - 0.5) < TOLERANCE]
        return runs((ratio, t) if ratio < 0.5 + TOLERANCE else (1 - ratio, t[::-1]) for ratio, t in ratios)

    @cached_property
    def radii(self) -> list[tuple[int, list[int]]]:
        """Each point with others that are equally far from it."""
        return [(o, run) for o in range(self.count) for run in runs((d, a) for a, d in enumerate(self.length[o]) if d)]

    @cached_property
    def circles(self) -> list[Circle]:
        """Those through four points or more."""
        found: list[set[int]] = []
        for a, b in self.pairs:
            taken = set[int]().union(*(circle for circle in found if a in circle and b in circle))
            others = [
                c for c in range(b) if c not in taken and self.length[a][c] and self.length[b][c] and self.turn(a, b, c)
            ]
            for run in runs(((self.angle(a, c, b) + pi) % pi, c) for c in others):
                found.append({a, b, *run})
        merged: list[set[int]] = []
        for circle in reversed(found):
            if not any(circle <= other for other in merged):
                merged.append(circle.union(*(twins for twins in self.twins if circle.intersection(twins))))
        return [
            Circle(sorted(circle), [o for o, run in self.radii if circle.issubset(run)]) for circle in reversed(merged)
        ]

    @cached_property
    def _slopes(self) -> list[tuple[float, Pair]]:
        return [((cmath.phase(self.z[b] - self.z[a]) + _MIXER) % pi, (a, b)) for a, b in self.pairs]

    @cached_property
    def perpendiculars(self) -> list[tuple[Pair, Pair]]:
        found: list[tuple[Pair, ...]] = []
        for run in runs((slope % (pi / 2), (slope < pi / 2, ends)) for slope, ends in self._slopes):
            found += product(*([ends for side, ends in run if side is wanted] for wanted in (False, True)))
        return [(first, second) for first, second in found]

    def is_parallel(self, a: int, b: int, c: int, d: int) -> bool:
        z, size = self.z, self.length[a][b] * self.length[c][d]
        return abs(((z[b] - z[a]).conjugate() * (z[d] - z[c])).imag) < _THIN * size

    @cached_property
    def _sizes(self) -> list[tuple[float, list[Triple]]]:
        """In rising order, with the angles of each size, written so that their directed angle is at most 90°."""
        sizes = []
        for a, b, c in self.triangles:
            for x, vertex, y in ((b, a, c), (a, b, c), (a, c, b)):
                size = self.angle(x, vertex, y)
                sizes.append((abs(size), (x, vertex, y) if size > 0 else (y, vertex, x)))
                if abs(size) > pi / 2 - TOLERANCE:
                    sizes.append((abs(size), sizes[-1][1][::-1]))
        return [(abs(self.angle(*run[0])), run) for run in runs(sizes, least=1)]

    @cached_property
    def doubles(self) -> list[tuple[list[Triple], list[Triple], list[Triple]]]:
        """The angles of the sizes x, 90° - x and 2x, where there are some of each and x is under 45°."""
        sizes = [size for size, _ in self._sizes]

        def of_size(size: float) -> list[Triple]:
            place = bisect_left(sizes, size - TOLERANCE)
            return self._sizes[place][1] if place < len(sizes) and sizes[place] < size + TOLERANCE else []

        found = ((run, of_size(pi / 2 - x), of_size(2 * x)) for x, run in self._sizes if x < pi / 4 - TOLERANCE)
        return [each for each in found if all(each)]

    @cached_property
    def corners(self) -> list[list[Triple]]:
        """Classes of angles with one sine. A class of one is there only if it is in the doubles."""
        doubled = {run[0] for each in self.doubles for run in each}
        return [run for _, run in self._sizes if len(run) > 1 or run[0] in doubled]

    @cached_property
    def rectangles(self) -> list[list[Triple]]:
        """Classes of equal products PA × PB, as (A, P, B), where the points are collinear or A is B."""
        ends = [(b, a, b) for a, b in self.pairs]
        ends += [triple for a, b, c in self.flats for triple in ((a, b, c), (b, a, c), (a, c, b))]
        return runs(((self.length[p][a] * self.length[p][b]) ** 0.5, (a, p, b)) for a, p, b in ends)
