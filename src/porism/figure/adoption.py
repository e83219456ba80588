"""The user's own picture, checked against the givens and polished."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import isfinite
from random import Random

import numpy as np

from porism.figure.conditions import Branches, leaves, unfolded
from porism.figure.coordinates import SIGNS, Figure
from porism.figure.drawing import generic, pictured_points
from porism.figure.looks import Critic
from porism.figure.precise import PreciseFigure
from porism.figure.solver import System, advance, positions
from porism.figure.starts import Plan
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Point,
    Statement,
    is_measurable,
    members,
    points_of,
    write,
)

_LOOSE = 1e-5  # how far a supplied point may be out, as a share of the figure's size
_LARGEST = 1e30
_STARTS = 24


class BrokenGiven(ValueError):
    """The supplied coordinates do not meet one of the givens."""

    def __init__(self, fact: Fact) -> None:
        super().__init__(fact)
        self.fact = fact

    def __str__(self) -> str:
        return f"the figure breaks the given {write(self.fact)}"


def _place(name: str, pair: tuple[float, float]) -> complex:
    try:
        if isinstance(pair, str | bytes) or any(isinstance(value, str | bytes | bool) for value in pair):
            raise TypeError
        x, y = map(float, pair)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"the coordinates of {name} must be two numbers, as in (1.5, 2)") from None
    if not (isfinite(x) and isfinite(y) and max(abs(x), abs(y)) < _LARGEST):
        raise ValueError(f"the coordinates of {name} must be finite, and smaller than {_LARGEST:g}")
    return complex(x, y)


def _nearly(figure: Figure, condition: Fact) -> bool:
    """Whether an unfolded fact holds, allowing its ties, and only those, to be a little out."""
    if isinstance(condition, Comparison):
        return figure.holds(condition) or (0 in SIGNS[condition.comparator] and figure.sign(condition, _LOOSE) == 0)
    return (all if isinstance(condition, AllOf) else any)(_nearly(figure, member) for member in members(condition))


def _completions(supplied: Mapping[Point, complex], givens: Sequence[Fact], points: Sequence[Point]) -> list[Figure]:
    """Figures that keep the supplied points where they are and nearly meet the givens, best first."""
    conditions = unfolded(AllOf(tuple(givens)))
    missing = [p for p in points if p not in supplied]
    if not missing:
        return [figure] if _nearly(figure := Figure(supplied), conditions) else []
    centre = sum(supplied.values()) / len(supplied)
    unit = max(abs(z - centre) for z in supplied.values()) or 1.0
    branches, noise = Branches(conditions, Random(0)), np.random.default_rng(0)
    for attempt in range(4):
        system = System(branches.take(), points)
        zs = np.array([(supplied.get(p, centre) - centre) / unit for p in points])
        batch = np.repeat(np.concatenate([zs.real, zs.imag, [np.log(unit)]])[:, None], _STARTS, axis=1)
        free = np.array([axis * len(points) + system.index[p] for axis in (0, 1) for p in missing])
        margin = noise.uniform(0.1, 0.3, _STARTS)
        with np.errstate(all="ignore"):
            Plan(system, list(supplied)).complete(batch, np.arange(_STARTS) % 2 == 0, margin, noise)
            for step in range(24 * (attempt + 1)):
                advance(system.required, batch, free, margin[:, None] * 0.6**step, 1e-3)
        figures = [
            Figure({p: supplied.get(p, z) for p, z in zip(points, column, strict=True)})
            for column in (positions(batch).T * unit + centre).tolist()
        ]
        if found := generic([figure for figure in figures if _nearly(figure, conditions)]):
            return Critic(points, Statement(tuple(givens), ())).ranked(found)
    return []


def _polished(figure: Figure, givens: Sequence[Fact]) -> Figure:
    """The figure moved a little so that its near ties become exact; unmoved if that cannot be done."""
    rows = [row for row in leaves([unfolded(AllOf(tuple(givens)))]) if 0 in SIGNS[row.comparator]]
    ties = [Comparison(row.left, Comparator.EQ, row.right) for row in rows if figure.sign(row, _LOOSE) == 0]
    precise = PreciseFigure(figure)
    return precise.rounded() if precise.refine(ties, 0.01) else figure


def adopt(statement: Statement, coordinates: Mapping[str, tuple[float, float]]) -> Figure:
    """The figure with these coordinates, which need be right only to about six digits.

    Points that are not supplied are solved for. Raises BrokenGiven if the coordinates break a given, and
    ValueError if they are not coordinates of the statement's points.
    """
    givens = [given for given in statement.givens if is_measurable(given)]
    points = pictured_points(statement)
    if unknown := [str(name) for name in coordinates if name not in points]:
        raise ValueError(f"the problem has no point {', '.join(unknown)}; its points are {', '.join(points)}")
    if not coordinates:
        raise ValueError("the figure has no coordinates; give (x, y) for its points")
    supplied = {name: _place(name, pair) for name, pair in coordinates.items()}
    picture = Figure(supplied)
    for given in givens:
        if set(points_of(given)) <= supplied.keys() and not _nearly(picture, unfolded(given)):
            raise BrokenGiven(given)
    completions = _completions(supplied, givens, points)
    if not completions:
        ends = range(1, len(givens))
        raise BrokenGiven(
            next((givens[n - 1] for n in ends if not _completions(supplied, givens[:n], points)), givens[-1])
        )
    polished = (_polished(figure, givens) for figure in completions[:3])
    figure = next((f for f in polished if all(map(f.holds, givens))), None)
    if figure is None:
        raise BrokenGiven(next((given for given in givens if not completions[0].holds(given)), givens[-1]))
    return figure
