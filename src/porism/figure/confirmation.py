"""Making sure that a figure really meets the givens and really breaks a claim."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf

from porism.figure.conditions import leaves
from porism.figure.coordinates import SIGNS, Figure
from porism.figure.precise import PreciseFigure
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Iff,
    Not,
    Relation,
    comparisons,
    is_measurable,
    members,
)

MARGIN = 1e-5
"""The share of the figure's size by which a strict given must hold in a confirmed figure."""

_REACH = 1e-6  # a figure that has to move further than this was not meeting its equations


def _truth(fact: Fact, sign: Callable[[Comparison], int | None]) -> bool | None:
    """Three-valued logic, where None is a comparison too close to call."""
    if isinstance(fact, Comparison):
        found = sign(fact)
        return None if found is None else found in SIGNS[fact.comparator]
    parts = [_truth(part, sign) for part in (comparisons(fact) if isinstance(fact, Relation) else members(fact))]
    if isinstance(fact, Not | Iff):
        return None if None in parts else not parts[0] if isinstance(fact, Not) else parts[0] == parts[1]
    decisive = not isinstance(fact, Relation | AllOf)
    return decisive if decisive in parts else None if None in parts else not decisive


def _clear_sign(figure: Figure, precise: PreciseFigure, comparison: Comparison, margin: float) -> int | None:
    """The sign on which floats and decimals agree, if it is a tie or holds by the margin."""
    rough = figure.sign(comparison)
    if rough == 0:
        return 0 if precise.sign(comparison) == 0 else None
    return rough if figure.sign(comparison, margin) == rough == precise.sign(comparison) else None


def confirmed(figure: Figure, givens: Sequence[Fact], broken: Fact, *, deadline: float = inf) -> bool:
    """Whether a figure next to this one, found to fifty digits, meets every given and breaks the fact.

    Strict givens must hold by a real margin, so that a nearly degenerate figure confirms nothing.
    """
    if not all(map(is_measurable, (*givens, broken))):
        return False
    if figure.holds(broken) or not all(map(figure.holds, givens)):
        return False
    # A tie in the claim is refined with the rest: if it is only nearly a tie, the figure has to move too far.
    ties = [row for row in leaves([*givens, broken]) if figure.sign(row) == 0]
    precise = PreciseFigure(figure)
    if not precise.refine([Comparison(row.left, Comparator.EQ, row.right) for row in ties], _REACH, deadline):
        return False
    return (
        _truth(AllOf(tuple(givens)), lambda row: _clear_sign(figure, precise, row, MARGIN)) is True
        and _truth(broken, lambda row: _clear_sign(figure, precise, row, MARGIN / 1000)) is False
    )
