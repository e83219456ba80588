"""Figures that meet the givens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import inf
from random import Random
from time import monotonic

import numpy as np

from porism.figure.conditions import Branches, branch_in, has_choices, unfolded
from porism.figure.coordinates import Figure
from porism.figure.looks import Critic, coincidences, configuration
from porism.figure.posture import main_polygon, side_by_side
from porism.figure.precise import PreciseFigure
from porism.figure.residuals import Array
from porism.figure.solver import SOLVED, System, normalise, positions
from porism.figure.starts import Plan
from porism.statement import AllOf, Comparator, Comparison, Fact, Point, Statement, is_measurable

_CLEARANCE = 1e-5  # by which a strict inequality must hold, as a share of the figure's radius
_ROUGH = 1e-3  # an error below which a figure that has stalled is worth refining in decimals


def pictured_points(statement: Statement) -> tuple[Point, ...]:
    """The points of a statement, with any that only its picture mentions."""
    groups = [statement.points, *statement.polygons, *statement.drawn, statement.unnamed]
    groups += [line.through for line in statement.lines]
    groups += [(circle.centre, circle.through) for circle in statement.circles]
    return tuple(dict.fromkeys(p for group in groups for p in group))


class Drafter:
    """Draws batch after batch of figures for one statement."""

    def __init__(self, statement: Statement, rng: Random, deadline: float = inf, points: Sequence[Point] = ()) -> None:
        self.givens, self.deadline = statement.givens, deadline
        self.points = tuple(dict.fromkeys([*points, *pictured_points(statement)]))
        self._polygon = main_polygon(statement.givens, statement.polygons)
        self.critic = Critic(self.points, statement, self._polygon)
        self._noise = np.random.default_rng(rng.getrandbits(64))
        self._conditions = unfolded(AllOf(statement.givens))
        self._has_choices = has_choices(self._conditions)
        self._plans: dict[tuple[Comparison, ...], Plan] = {}
        self._branches = Branches(self._conditions, rng)

    @property
    def late(self) -> bool:
        return monotonic() > self.deadline

    def meets_givens(self, figure: Figure) -> bool:
        return all(map(figure.holds, self.givens))

    def _plan(self, extra: Sequence[Comparison]) -> Plan:
        rows = (*self._branches.take(), *extra)
        if rows not in self._plans:
            self._plans[rows] = Plan(System(rows, self.points, self.deadline), self._polygon)
        return self._plans[rows]

    def batch(self, tidy: int, untidy: int, extra: Sequence[Comparison] = (), patience: int = 6) -> list[Figure]:
        """The figures reached from so many starts of each kind, which also meet any `extra` comparisons."""
        if len(self.points) < 2:
            figure = Figure(dict.fromkeys(self.points, 0j))
            return [figure] if self.meets_givens(figure) else []
        found: list[Figure] = []
        groups = 4 if self._has_choices else 1  # each group takes its own branch of the alternatives
        with np.errstate(all="ignore"):
            for group in range(groups):
                neat = (np.arange(tidy + untidy) < tidy)[group::groups]
                if self.late or not len(neat):
                    break
                plan = self._plan(extra)
                roomy = 0.3 * min(1.0, 6 / len(self.points))
                margin = np.where(neat, roomy, roomy * np.exp(self._noise.uniform(-3.0, -0.5, len(neat))))
                starts = plan.starts(neat, margin, self._noise)
                if not self.late:
                    plan.system.spread(starts, margin, self._noise, patience)
                    found += self._finished(plan.system, starts)
        return found

    def near(self, figures: Sequence[Figure], copies: int, reach: float, refine: bool = True) -> list[Figure]:
        """Figures that meet the givens and lie about `reach` of the radius from those passed."""
        if len(self.points) < 2 or self.late:
            return []
        rows = list(branch_in(figures[0], self._conditions)) if self._has_choices else None
        system = self._plan(()).system if rows is None else System(rows, self.points, self.deadline)
        starts = np.concatenate([system.batch_of(figure.points, copies) for figure in figures], axis=1)
        starts += self._noise.normal(0.0, reach, starts.shape) * self._noise.uniform(0.3, 1.3, starts.shape[1])
        with np.errstate(all="ignore"):
            normalise(starts)
            return self._finished(system, starts, refine)

    def _finished(self, system: System, batch: Array, refine: bool = True) -> list[Figure]:
        errors = system.polish(batch)
        sound = system.clears(batch, _CLEARANCE) & (np.abs(batch[-1]) < 80)
        figures = [system.figure_of(member) for member in batch.T[sound & (errors <= SOLVED)]]
        if not figures and refine:
            rough = batch[:, sound & (errors < _ROUGH) & system.clears(batch, 0.01)]
            figures = list(self._refined(system, rough)) if rough.size else []
            return [figure for figure in figures if self.meets_givens(figure)]
        # The solver's own rows stand for the givens, except where it chose among alternatives.
        return [figure for figure in figures if self.meets_givens(figure)] if self._has_choices else figures

    def _refined(self, system: System, rough: Array) -> Iterator[Figure]:
        """Floats find only half the digits of a double root, such as the point where two circles touch."""
        for i in np.argsort(self.critic.faults(positions(rough)))[:3]:
            figure = system.figure_of(rough[:, i])
            weak = [row for row, is_weak in zip(system.rows, system.required.weak, strict=True) if is_weak]
            ties = [row for row in weak if figure.sign(row, 1e-6) == 0 or not figure.holds(row)]
            precise = PreciseFigure(figure)
            if precise.refine([r for r in system.rows if r.comparator is Comparator.EQ] + ties, 0.02, self.deadline):
                yield precise.rounded()

    def improved(self, figures: Sequence[Figure]) -> Figure:
        """The best-looking figure found by shaking the best of these."""
        best = self.critic.ranked(figures)[:3]
        for reach in (0.25, 0.15, 0.07):
            best = self.critic.ranked(best + self.near(best, 12, reach, refine=False))[:3]
        return best[0]


def generic(figures: Sequence[Figure]) -> list[Figure]:
    """Those in which no more points coincide than have to."""
    counts = [coincidences(figure) for figure in figures]
    fewest = min(counts, default=0)
    return [figure for figure, count in zip(figures, counts, strict=True) if count == fewest]


def draw(
    givens: Sequence[Fact],
    points: Sequence[Point],
    rng: Random,
    *,
    tidy: bool = True,
    starts: int = 120,
    deadline: float = inf,
) -> Figure | None:
    """A generic figure that meets the givens, or None if none of the starts leads to one."""
    if not all(map(is_measurable, givens)):
        return None
    drafter = Drafter(Statement(tuple(givens), ()), rng, deadline, points)
    width, used = 8, 0
    while used < starts and not drafter.late:
        width = min(width, starts - used)
        neat = (width if not used else width // 2) if tidy else 0
        found = generic(drafter.batch(neat, width - neat, patience=12 if used else 6))
        for figure in drafter.critic.ranked(found) if tidy else found:
            if drafter.meets_givens(figure):
                return figure
        used, width = used + width, min(2 * width, 32)
    # The solver keeps the size of a figure fixed, so it never tries all the points in one place.
    collapsed = Figure(dict.fromkeys(drafter.points, 0j))
    return collapsed if used >= starts and drafter.meets_givens(collapsed) else None


def sample(statement: Statement, *, seed: int, count: int = 12, deadline: float = inf) -> list[Figure]:
    """Up to `count` figures: one fit for a textbook, then untidy ones in as many configurations as were found."""
    if count < 1 or not all(map(is_measurable, statement.givens)):
        return []
    drafter = Drafter(statement, Random(seed), deadline)
    found = drafter.batch(16, max(24, count + count // 2))
    for _ in range(5):
        if len(found) >= min(count, 3) or (found and len(drafter.points) < 2):
            break
        found += drafter.batch(16, 32, patience=14)
    found = generic(found)
    if not found:
        return []
    best = drafter.improved(found)
    groups: dict[tuple[int, ...], list[Figure]] = {}
    for figure in reversed(found):  # the untidy starts came last
        if figure is not best:
            groups.setdefault(configuration(figure), []).append(figure)
    usual = groups.pop(configuration(best), [])
    figures: list[Figure] = []
    for candidate in (
        side_by_side(best, statement),
        *(f for round_ in zip_longest(*groups.values(), usual) for f in round_),
    ):
        if len(figures) < count and candidate is not None and drafter.meets_givens(candidate):
            figures.append(candidate)
    return figures
