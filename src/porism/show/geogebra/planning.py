"""An order of the points in which each is free, on one locus, or on two.

It is found backwards. A point can come last if dropping its constraints frees the rest by no more than its loci confine
it. Ranks of the constraints' gradients measure that, so a given that merely repeats others costs nothing.
"""

from __future__ import annotations

import cmath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from porism.figure import Figure
from porism.show.geogebra.constraints import Constraint, P, constraints, equations, restatements
from porism.show.geogebra.loci import Circle, Loci, Locus, Places, Spot, meetings
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Point,
    Quantity,
    equal,
    is_measurable,
    points_of,
    quantities,
    relation,
    rename_term,
)

_NUDGE = 2e-3  # how far a trial drags each point, as a share of the figure's size


@dataclass(frozen=True)
class Placement:
    """A point with neither loci nor a spot is free."""

    point: Point
    loci: tuple[Locus, ...] = ()
    spot: Spot | None = None

    def place(self, at: Places, near: complex) -> complex:
        if self.spot:
            return self.spot.place(at)
        shapes = [locus.shape(at) for locus in self.loci]
        if len(shapes) == 2:
            return min(meetings(*shapes), key=lambda z: abs(z - near))
        return shapes[0].nearest(near) if shapes else near


@dataclass(frozen=True)
class Plan:
    placements: tuple[Placement, ...]
    loose: tuple[Fact, ...]  # the givens that dragging breaks
    figure: Figure  # with the handle, if there is one


class _Planner:
    def __init__(self, figure: Figure, labels: Mapping[Point, str]) -> None:
        self.figure, self.labels = figure, labels
        self.column = {p: 2 * i for i, p in enumerate(figure.points)}
        self.gradients: dict[Constraint, list[NDArray[np.float64]]] = {}

    def _gradient(self, constraint: Constraint) -> list[NDArray[np.float64]]:
        own, step = {p: self.figure.points[p] for p in points_of(constraint)}, 1e-5 * self.figure.size
        rows = []
        for equation in equations(constraint):
            row = np.zeros(2 * len(self.column))
            for p, axis, sign in ((p, axis, sign) for p in own for axis in (0, 1) for sign in (1, -1)):
                moved = Figure({**own, p: own[p] + sign * step * 1j**axis})
                row[self.column[p] + axis] += sign * (moved.value(equation.left) - moved.value(equation.right))
            if np.isfinite(norm := np.linalg.norm(row)) and norm:
                rows.append(row / norm)
        return rows

    def rank(self, among: Sequence[Constraint]) -> int:
        for constraint in among:
            if constraint not in self.gradients:
                self.gradients[constraint] = self._gradient(constraint)
        rows = [row for constraint in among for row in self.gradients[constraint]]
        return int(np.linalg.matrix_rank(np.array(rows), tol=1e-5)) if rows else 0

    def placement(self, point: Point, own: Sequence[Constraint], count: int) -> Placement | None:
        """The point on so many loci, the first that will do."""
        if count == 0:
            return Placement(point)
        at, size = self.figure.points, self.figure.size
        finder, found = Loci(point, self.figure, self.labels), []
        for constraint in own:
            try:
                if (locus := finder.of(constraint)) and abs(
                    (shape := locus.shape(at)).nearest(at[point]) - at[point]
                ) < 1e-7 * size:
                    found.append((locus, shape.normal(at[point]), isinstance(shape, Circle)))
            except ZeroDivisionError:  # points that coincide make no line or circle
                continue
        if count == 1:
            return Placement(point, (found[0][0],)) if found else None
        if count > 2:
            return None
        try:
            spot = finder.spot(own)
        except ZeroDivisionError:
            spot = None
        if spot:
            return Placement(point, spot=spot)
        crossing = [(a, b) for a, b in combinations(found, 2) if abs((a[1] / b[1]).imag) > 1e-3]
        # Two lines meet in one point, so dragging cannot take it to another branch.
        best = min(crossing, key=lambda pair: pair[0][2] + pair[1][2], default=None)
        return best and Placement(point, (best[0][0], best[1][0]))

    def peel(self, points: Sequence[Point], among: Sequence[Constraint]) -> tuple[list[Placement], list[Point]]:
        """The placements that can come last, last first, and the points that are left."""
        placements, left = list[Placement](), list(points)
        while left:
            rank = self.rank(among)
            for point in reversed(left):
                own = [c for c in among if point in points_of(c)]
                rest = [c for c in among if point not in points_of(c)]
                if placement := self.placement(point, own, rank - self.rank(rest)):
                    placements.append(placement)
                    left.remove(point)
                    among = rest
                    break
            else:
                break
        return placements, left


def _with_restatements(given: Sequence[Constraint], figure: Figure) -> list[Constraint]:
    return list(dict.fromkeys([*given, *filter(figure.holds, restatements(given, figure))]))


def _with_handle(given: Fact, figure: Figure, handle: Point) -> Iterator[tuple[Fact, Figure]]:
    """An equation in two angles whose arms end in one point, with one angle set by a new point on its arm.

    The point's locus is no line or circle, as for ∠B = 2∠C, but each position of the handle gives two rays.
    """
    if not isinstance(given, Comparison) or given.comparator is not Comparator.EQ:
        return
    for side, other in ((given.right, given.left), (given.left, given.right)):
        match [*quantities(side)], [*quantities(other)]:
            case [Quantity(Measure.ANGLE, (a, vertex, b))], [Quantity(Measure.ANGLE, (c, _, d))]:
                for end in (p for p in (a, b) if p in (c, d)):
                    restated = equal(other, rename_term(side, {end: handle}))
                    place = 1.2 * figure.points[end] - 0.2 * figure.points[vertex]
                    yield AllOf((relation(P.SAME_RAY, vertex, handle, end), restated)), figure.with_point(handle, place)


def plan(givens: Sequence[Fact], figure: Figure, order: Sequence[Point], labels: Mapping[Point, str]) -> Plan:
    """The points that come early in `order` are made free for choice. `labels` ends with a spare one, for a handle."""
    plain, (*_, handle) = _plan(givens, figure, order, labels), labels
    for given in plain.loose[:2]:
        for restated, wider in _with_handle(given, figure, handle):
            helped = _plan([restated if g == given else g for g in givens], wider, [*order, handle], labels)
            if not helped.loose:
                return helped
    return plain


def _plan(givens: Sequence[Fact], figure: Figure, order: Sequence[Point], labels: Mapping[Point, str]) -> Plan:
    pictured = [g for g in givens if is_measurable(g) and set(points_of(g)) <= figure.points.keys() and figure.holds(g)]
    parts = {given: list(constraints(given, figure)) for given in pictured}
    kept = list(dict.fromkeys(c for own in parts.values() for c in own))
    planner = _Planner(figure, labels)
    placements, left = planner.peel(order, _with_restatements(kept, figure))
    while left:
        # No order keeps everything. Give up the latest constraint that leaves the fewest points unplaced.
        kept = [c for c in kept if set(points_of(c)) <= set(left)]
        trials = []
        for dropped in kept[::-1][:8]:
            fewer = [c for c in kept if c != dropped]
            trials.append((fewer, *planner.peel(left, _with_restatements(fewer, figure))))
            if not trials[-1][2]:
                break
        kept, more, left = min(trials, key=lambda t: len(t[2])) if trials else ([], [*map(Placement, left[::-1])], [])
        placements += more
    placements.reverse()
    trial = dragged(placements, figure, Random(0))
    rows = {given: [row for c in own for row in equations(c)] for given, own in parts.items()}
    loose = tuple(given for given in parts if not all(trial.holds(row, 1e-7) for row in rows[given]))
    return Plan(tuple(placements), loose, figure)


def dragged(placements: Sequence[Placement], figure: Figure, rng: Random) -> Figure:
    """The figure after every point that can move has been moved a little."""
    at: dict[Point, complex] = {}
    for placement in placements:
        near = figure.points[placement.point] + cmath.rect(_NUDGE * figure.size, rng.uniform(0, cmath.tau))
        try:
            at[placement.point] = placement.place(at, near)
        except ZeroDivisionError:
            at[placement.point] = near
    return Figure(at)
