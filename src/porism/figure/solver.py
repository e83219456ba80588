"""Damped Gauss–Newton on a batch of figures.

Each residual is divided by the length of its gradient, which makes it about the distance that the points
must move to meet it. So lengths, angles and products weigh alike, and one margin suits every inequality.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from math import inf
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from porism.figure.coordinates import Figure
from porism.figure.residuals import Array, Mask, Residuals
from porism.statement import Comparator, Comparison, Point, length, number

SOLVED = 3e-13
"""The error at which a batch member counts as meeting its equations."""

_NUDGE = 1e-7
_LONGEST_STEP = 0.6
# Least damping, and the least gradient by which an equation is divided. Together they make a double root
# stall short of SOLVED, where it would otherwise pass with only half its digits right.
_LEAST_DAMPING = 1e-8
_LEAST_SLOPE = 1e-2


def linearised(residuals: Residuals, batch: Array, free: NDArray[np.int_]) -> tuple[Array, Array]:
    """Signed distances (figure, row) and their gradients (figure, row, free coordinate)."""
    nudged = np.repeat(batch[:, None], len(free) + 1, axis=1)
    nudged[free, np.arange(1, len(free) + 1)] += _NUDGE
    values = residuals(nudged)
    gradients = values[:, 1:] - values[:, :1]
    slopes = np.sqrt(np.einsum("rfb,rfb->rb", gradients, gradients)) / _NUDGE
    scale = 1 / np.maximum(slopes, np.where(residuals.equation, _LEAST_SLOPE, 1e-6)[:, None])
    scale[residuals.unequal] *= np.where(values[residuals.unequal, 0] < 0, -1, 1)
    distances = values[:, 0] * scale
    gradients *= (scale / _NUDGE)[:, None]
    undefined = ~np.isfinite(distances + slopes)
    if undefined.any():
        distances[undefined] = -1.0
        gradients.transpose(0, 2, 1)[undefined] = 0.0
    return distances.T, gradients.transpose(2, 0, 1)


def shortfall(residuals: Residuals, distances: Array, margins: Array | float) -> Array:
    """How far each row is from being met, where an inequality has to clear its margin."""
    return np.where(residuals.equation, distances, np.minimum(distances - margins, 0.0))


def advance(
    residuals: Residuals, batch: Array, free: NDArray[np.int_], margins: Array | float, damping: float
) -> Array:
    """Moves the free coordinates one step, in place. Returns each figure's error before the step."""
    distances, gradients = linearised(residuals, batch, free)
    errors = shortfall(residuals, distances, margins)
    weights = np.where(residuals.equation, 1.0, 0.4 * (errors < 0))
    jacobian = np.multiply(gradients, weights[:, :, None], order="C")
    whole = len(free) >= len(batch) - 1
    if whole:  # shrinking the figure to a point would meet every equation
        outward = batch[free].T.copy()
        outward[:, len(batch) - 1 :] = 0
        jacobian -= (jacobian @ outward[:, :, None]) * (outward / (len(batch) // 2))[:, None]
    worst: Array = np.abs(errors).max(axis=1, initial=0.0)
    transposed = jacobian.transpose(0, 2, 1)
    normal = transposed @ jacobian
    diagonal = np.arange(len(free))
    normal[:, diagonal, diagonal] += np.clip(0.1 * worst * worst, _LEAST_DAMPING, damping)[:, None]
    step = np.linalg.solve(normal, transposed @ (errors * weights)[:, :, None])[:, :, 0].T
    batch[free] -= step / np.maximum(np.abs(step).max(axis=0) / _LONGEST_STEP, 1.0)
    if whole:
        normalise(batch)
    return worst


def normalise(batch: Array) -> None:
    """Centres each figure and gives it a mean square radius of 1, in place, changing the unit to match."""
    count = len(batch) // 2
    batch[:count] -= batch[:count].sum(axis=0) / count
    batch[count:-1] -= batch[count:-1].sum(axis=0) / count
    radius = np.sqrt((batch[:-1] * batch[:-1]).sum(axis=0) / count)
    radius[radius == 0] = 1.0
    batch[:-1] /= radius
    batch[-1] += np.log(radius)


def positions(batch: Array) -> NDArray[np.complex128]:
    """The points of a batch, as (point, figure)."""
    count = len(batch) // 2
    return batch[:count] + 1j * batch[count:-1]


class System:
    """Comparisons to be met by some points, which should also stay apart where they can."""

    def __init__(self, rows: Sequence[Comparison], points: Sequence[Point], deadline: float = inf) -> None:
        self.points = tuple(points)
        self._deadline = deadline
        self.index = {p: i for i, p in enumerate(points)}
        self.rows = list(dict.fromkeys(rows))
        known = set(self.rows)
        apart = [
            [Comparison(length(*ends), Comparator.GT, number(0)) for ends in (pair, pair[::-1])]
            for pair in combinations(points, 2)
        ]
        self.wishes = [spellings[0] for spellings in apart if known.isdisjoint(spellings)]
        self.required = Residuals(self.rows, self.index)
        self.free = np.arange(2 * len(points) + self.required.scaled)

    @property
    def late(self) -> bool:
        return monotonic() > self._deadline

    @cached_property
    def _wished(self) -> Residuals:
        return Residuals(self.rows + self.wishes, self.index) if self.wishes else self.required

    @cached_property
    def _tight(self) -> Residuals:
        kept = self.required.equation | self.required.weak
        return Residuals([row for row, keep in zip(self.rows, kept, strict=True) if keep], self.index)

    def spread(self, batch: Array, margin: Array, rng: np.random.Generator, patience: int) -> None:
        """Brings the figures near to meeting every row, with as much of each one's margin as there is room for."""
        # Margins differ at random, lest two distances that both stop at theirs come out equal.
        margins = margin[:, None] * rng.uniform(0.7, 1.3, (len(margin), len(self._wished.rows)))
        self._iterate(self._wished, batch, margins, [1.0] * patience, 1e-3)
        easing = [0.6**k for k in range(1, patience)] + [0.2**k for k in range(3, 6)]
        self._iterate(self.required, batch, margins[:, : len(self.rows)], easing, 1e-4)

    def _iterate(self, residuals: Residuals, batch: Array, margins: Array, easing: list[float], enough: float) -> None:
        busy = np.arange(batch.shape[1])
        for share in easing:
            part = batch[:, busy]
            errors = advance(residuals, part, self.free, margins[busy] * share, 3e-3)
            batch[:, busy] = part
            busy = busy[errors > enough]
            if not len(busy) or self.late:
                return

    def polish(self, batch: Array, steps: int = 12) -> Array:
        """Meets the equations to the last digits, in place. Returns each figure's error."""
        errors = np.full(batch.shape[1], np.inf)
        busy = np.arange(batch.shape[1])
        for step in range(steps):
            part = batch[:, busy]
            latest = advance(self._tight, part, self.free, 0.0, 1e-3)
            batch[:, busy] = part
            hopeful = (latest < 0.8 * errors[busy]) | (step < 3)
            errors[busy] = latest
            busy = busy[(latest > SOLVED) & hopeful]
            if not len(busy) or self.late:
                break
        return errors

    def clears(self, batch: Array, margin: float) -> Mask:
        """Which figures meet every strict inequality by the margin."""
        strict = ~(self.required.equation | self.required.weak)
        distances, _ = linearised(self.required, batch, self.free)
        return np.asarray((distances[:, strict] > margin).all(axis=1))

    def batch_of(self, figure: Mapping[Point, complex], copies: int) -> Array:
        zs = [figure[p] for p in self.points]
        batch = np.array([[z.real] for z in zs] + [[z.imag] for z in zs] + [[0.0]])
        normalise(batch)
        return np.repeat(batch, copies, axis=1)

    def figure_of(self, member: Array) -> Figure:
        return Figure(dict(zip(self.points, (positions(member) * np.exp(member[-1])).tolist(), strict=True)))
