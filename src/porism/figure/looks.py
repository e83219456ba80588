"""How well a figure would serve in a textbook, and which configuration it is in."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from porism.figure.coordinates import Figure
from porism.figure.residuals import Array
from porism.statement import Point, Statement

_EXACT = 1e-7


def _near(gaps: Array, comfortable: float) -> Array:
    """For each figure, a sum that grows as its gaps fall below a comfortable size."""
    return np.asarray((np.maximum(1 - np.abs(gaps) / comfortable, 0.0) ** 2).sum(axis=0))


def _tuples(count: int, size: int) -> NDArray[np.int_]:
    return np.array(list(combinations(range(count), size)), dtype=int).reshape(-1, size).T


class Critic:
    """Marks figures down for crowding, and for whatever looks like a fact that is not one.

    A coincidence that the givens force costs every figure the same, so it needs no special case.
    """

    def __init__(self, points: Sequence[Point], picture: Statement, polygon: Sequence[Point] = ()) -> None:
        self.points = points
        index = {p: i for i, p in enumerate(points)}
        self._pairs, self._triples = _tuples(len(points), 2), _tuples(len(points), 3)
        self._polygon = np.array([index[p] for p in polygon], dtype=int)
        ends = {(min(index[a], index[b]), max(index[a], index[b])) for a, b in picture.drawn}
        self._drawn = np.array(sorted(ends), dtype=int).T if ends else self._pairs[:, :40]
        self._radii = np.array([(index[c.centre], index[c.through]) for c in picture.circles], int).reshape(-1, 2).T
        self._drawn_pairs = _tuples(self._drawn.shape[1], 2)

    def _array(self, figures: Sequence[Figure]) -> NDArray[np.complex128]:
        return np.array([[figure.points[p] for figure in figures] for p in self.points], dtype=complex)

    def ranked(self, figures: Sequence[Figure]) -> list[Figure]:
        """The figures, best first."""
        if len(figures) < 2 or len(self.points) < 2:
            return list(figures)
        return [figures[i] for i in np.argsort(self.faults(self._array(figures)), kind="stable")]

    def faults(self, z: NDArray[np.complex128]) -> Array:
        """A mark for each column of points: the lower the better."""
        widest = np.abs(z[self._pairs[0]] - z[self._pairs[1]]).max(axis=0, initial=1e-300)
        z = z / np.maximum(widest, 2 * np.abs(z[self._radii[0]] - z[self._radii[1]]).max(axis=0, initial=0.0))
        gaps = np.abs(z[self._pairs[0]] - z[self._pairs[1]])
        total = (
            6 * _near(gaps, 0.24)
            + 0.5 * _near(gaps, 0.6) * bool(self._radii.size)
            + 40 * _near(gaps, 0.09)
            + 1000 * (gaps < _EXACT).sum(axis=0)
        )

        # Three points that look in line, or at right angles.
        a, b, c = z[self._triples]
        sides = np.sort(np.abs([a - b, b - c, c - a]), axis=0) + 1e-12
        heights = ((b - a).conj() * (c - a)).imag / sides[2]
        cosines = (sides[0] ** 2 + sides[1] ** 2 - sides[2] ** 2) / (2 * sides[0] * sides[1])
        special = 2 * _near(heights, 0.06) + _near(heights, 0.2) + 0.5 * _near(cosines, 0.15)
        total += min(1.0, 20 / max(len(heights), 1)) * special

        # A point that nearly touches a drawn segment.
        start, along = z[self._drawn[0]], z[self._drawn[1]] - z[self._drawn[0]] + 1e-12
        seen = (z[:, None] - start) / along
        misses = np.abs(seen - np.clip(seen.real, 0, 1)) * np.abs(along)
        total += 3 * _near(misses.reshape(-1, z.shape[1]), 0.09)

        # Segments that look equal, parallel or perpendicular.
        ratios = along[self._drawn_pairs[0]] / along[self._drawn_pairs[1]]
        weight = min(0.5, 12 / max(len(ratios), 1))
        total += weight * (_near(np.log(np.abs(ratios)), 0.1) + 1.5 * _near(np.sin(2 * np.angle(ratios)), 0.25))
        return np.asarray(total + self._polygon_faults(z))

    def _polygon_faults(self, z: NDArray[np.complex128]) -> Array | float:
        if len(self._polygon) < 3:
            return 0.0
        corners = z[self._polygon]
        sides = np.roll(corners, -1, axis=0) - corners + 1e-12
        ratios = -np.roll(sides, 1, axis=0) / sides
        angles = np.degrees(np.abs(np.angle(ratios)))
        total = 2.5 * _near(np.log(np.abs(ratios)), 0.16) + 3 * _near(angles - 90, 12) + 8 * _near(angles, 45)
        total += 8 * _near(np.abs(sides).max(axis=0, keepdims=True), 0.65)  # it should fill the picture
        if len(corners) == 3:
            total += 2 * (angles.max(axis=0) > 90.001) + 0.3 * (np.abs(sides[1]) < np.abs(sides).max(axis=0) - _EXACT)
        return np.asarray(total + 8 * _near(180 - angles, 65))


def coincidences(figure: Figure) -> int:
    """How many pairs of points are in the same place."""
    return sum(abs(a - b) < _EXACT * figure.size for a, b in combinations(figure.points.values(), 2))


def configuration(figure: Figure) -> tuple[int, ...]:
    """What tells one arrangement from another, the same for a figure and its mirror image.

    For each three points: which way they turn or, if they are in line, which is in the middle.
    """
    signs, mirror = [], 0
    for a, b, c in combinations([figure.points[p] for p in sorted(figure.points)], 3):
        turn = ((b - a).conjugate() * (c - a)).imag
        if abs(turn) > _EXACT * figure.size**2:
            mirror = mirror or (1 if turn > 0 else -1)
            signs.append(mirror if turn > 0 else -mirror)
        else:
            spans = [abs(b - c), abs(c - a), abs(a - b)]
            signs.append(2 + spans.index(max(spans)) if min(spans) > _EXACT * figure.size else 0)
    return tuple(signs)
