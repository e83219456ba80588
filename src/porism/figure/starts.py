"""Starting figures: the main polygon first, then each point in turn where its own conditions put it."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from porism.figure.residuals import Array, Mask, Residuals
from porism.figure.solver import System, advance, linearised, normalise, shortfall
from porism.statement import Comparator, Point, points_of

_TRIES = 6  # places tried for each point of each figure


class Plan:
    """An order in which to place the points of a system, with the rows that each point completes."""

    def __init__(self, system: System, first: Collection[Point]) -> None:
        self.system = system
        self.first = [system.index[p] for p in first]
        waiting = [(row, set(points_of(row)).difference(first)) for row in system.rows + system.wishes]
        self.opening = Residuals([row for row, missing in waiting if not missing], system.index)
        self.stages: list[tuple[int, Residuals]] = []
        left = [p for p in system.points if p not in first]
        while left:
            waiting = [(row, missing) for row, missing in waiting if missing]
            ready = [min(missing) for row, missing in waiting if len(missing) == 1 and row.comparator is Comparator.EQ]
            point = max(left, key=ready.count)
            left.remove(point)
            rows = [row for row, missing in waiting if missing == {point}]
            self.stages.append((system.index[point], Residuals(rows, system.index)))
            waiting = [(row, missing - {point}) for row, missing in waiting]

    def starts(self, tidy: Mask, margin: Array, rng: np.random.Generator) -> Array:
        """A batch with a figure for each entry of `tidy`."""
        count = len(self.system.points)
        batch = rng.normal(0.0, 0.7, (2 * count + 1, len(tidy)))
        batch[-1] = rng.uniform(0.7, 1.4, len(tidy))
        free = np.array(self.first + [count + i for i in self.first], dtype=int)
        if self.first:
            batch[free] = np.where(tidy, *(shape(len(self.first), len(tidy), rng) for shape in (_neat, _wild)))
        self._choose_unit(batch, rng)
        if self.first:
            for _ in range(5):
                if advance(self.opening, batch, free, margin[:, None], 3e-3).max() < 0.01:
                    break
        self.complete(batch, tidy, margin, rng)
        normalise(batch)
        return batch

    def _choose_unit(self, batch: Array, rng: np.random.Generator) -> None:
        measured = self.opening if self.opening.scaled else self.system.required
        if not measured.scaled:
            return
        batch[-1] = 0.0
        for spacing in (4.0, 0.25):
            trials = np.repeat(batch[:, None], 25, axis=1)
            trials[-1] += spacing * np.arange(-12, 13)[:, None]
            misfit = measured.misfit(trials) + 1e-6 * trials[-1] ** 2
            batch[-1] = trials[-1, misfit.argmin(axis=0), np.arange(batch.shape[1])]
        batch[-1] += rng.normal(0.0, 0.1, batch.shape[1])

    def complete(self, batch: Array, tidy: Mask, margin: Array, rng: np.random.Generator) -> None:
        """Places every point but the first ones, in place."""
        count, width = len(self.system.points), batch.shape[1]
        placed = list(self.first)
        margins = np.repeat(margin, _TRIES)[:, None]
        for point, rows in self.stages:
            if self.system.late:
                return
            free = np.array([point, count + point])
            tries = np.repeat(batch, _TRIES, axis=1)
            tries[free] = _scattered(tries, placed, np.repeat(tidy, _TRIES), rng)
            wanted = margins * rng.uniform(0.8, 1.5, (len(margins), len(rows.rows)))
            for share in (1.0, 1.0, 1.0, 0.5):
                advance(rows, tries, free, wanted * share, 3e-3)
            errors = np.abs(shortfall(rows, linearised(rows, tries, free)[0], margins)).sum(axis=1)
            # Among the tries that do well enough take the first, so that every branch has its chance.
            best = np.maximum(errors, 0.1 * margins[:, 0]).reshape(width, _TRIES).argmin(axis=1)
            batch[:] = tries[:, np.arange(width) * _TRIES + best]
            placed.append(point)


def _scattered(batch: Array, placed: Sequence[int], tidy: Mask, rng: np.random.Generator) -> Array:
    """A random place in each figure: about the middle if it is tidy, else near or far from one of its points."""
    count, width = len(batch) // 2, batch.shape[1]
    reach = np.where(tidy, 0.75, np.exp(rng.uniform(-1.6, 1.0, width)))
    places = rng.normal(0.0, 1.0, (2, width)) * reach
    if placed:
        anchors, figures = rng.choice(placed, width), np.arange(width)
        places += batch[np.array([anchors, count + anchors]), figures] * np.where(tidy, 0.3, 1.0)
    return places


def _neat(corners: int, width: int, rng: np.random.Generator) -> Array:
    """Convex polygons that are nearly regular, and a little wider than they are tall."""
    turns = (np.arange(corners)[:, None] + rng.uniform(-0.17, 0.17, (corners, width))) * 2 * np.pi / corners
    turns += np.pi / 2 + np.pi / corners * (corners % 2 == 0)
    return np.concatenate([1.1 * np.cos(turns), 0.9 * np.sin(turns)])


def _wild(corners: int, width: int, rng: np.random.Generator) -> Array:
    """Polygons of every shape, thin and obtuse ones included; most of them convex."""
    turns = np.sort(rng.uniform(0.0, 2 * np.pi, (corners, width)), axis=0)
    turns = np.take_along_axis(turns, (np.arange(corners)[:, None] + rng.integers(corners, size=width)) % corners, 0)
    radii = np.exp(rng.normal(0.0, 0.25, (corners, width)))
    flatness = np.exp(-np.abs(rng.normal(0.0, 0.7, width)))
    shapes = np.concatenate([radii * np.cos(turns), radii * np.sin(turns) * flatness, np.zeros((1, width))])
    normalise(shapes)
    return shapes[:-1]
