"""What a conditional proof may assume."""

from __future__ import annotations

from collections.abc import Iterable

from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Find,
    Goal,
    Measure,
    Number,
    Predicate,
    Quantity,
    Relation,
    atoms,
)

P = Predicate
_POSITIONS = {P.DISTINCT, P.TRIANGLE, P.CROSSING, P.SAME_SIDE, P.OPPOSITE_SIDES, P.INSIDE_ANGLE, P.INSIDE, P.CONVEX}
ORDERS = {P.BETWEEN, P.SAME_RAY}  # only of points already shown collinear


def may_assume(fact: Fact, goals: Iterable[Goal]) -> bool:
    """Only positions may be assumed; that an angle is acute or obtuse, only if no goal is an inequality."""
    if isinstance(fact, Relation):
        return fact.predicate in _POSITIONS | ORDERS
    stated = [atom for goal in goals if not isinstance(goal, Find) for atom in atoms(goal)]
    return (
        isinstance(fact, Comparison)
        and isinstance(fact.left, Quantity)
        and fact.left.measure is Measure.ANGLE
        and fact.comparator in (Comparator.LT, Comparator.GT)
        and isinstance(fact.right, Number)
        and fact.right.value == 90
        and all(a.comparator is Comparator.EQ if isinstance(a, Comparison) else a.predicate != P.ACUTE for a in stated)
    )
