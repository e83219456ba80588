"""What a conditional proof may assume."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Exists,
    Fact,
    Find,
    Goal,
    Measure,
    Not,
    Number,
    Operation,
    Operator,
    Point,
    Predicate,
    Quantity,
    Relation,
    atoms,
    points_of,
)

P = Predicate
_POSITIONS = {P.DISTINCT, P.TRIANGLE, P.CROSSING, P.SAME_SIDE, P.OPPOSITE_SIDES, P.INSIDE_ANGLE, P.INSIDE, P.CONVEX}
_POSITIONS |= {P.NEARLY_EQUAL, P.NEARLY_COMPLEMENTARY}
_BRANCHES = {P.ALIGNED, P.PERPENDICULAR, P.EQUAL_ANGLES, P.COMPLEMENTARY}  # denied, as the other half of an angle
ORDERS = {P.BETWEEN, P.SAME_RAY}  # only of points already shown collinear


class Postulate(NamedTuple):
    """A teacher's own theorem, which the kernel cannot vouch for."""

    variables: tuple[Point, ...]
    premises: AllOf
    gives: AllOf

    @property
    def fact(self) -> Fact:
        """That no points meet the premises and break the conclusion."""
        return Not(Exists(self.variables, AllOf((self.premises, Not(self.gives)))))


def postulate_parts(fact: Fact) -> Postulate | None:
    match fact:
        case Not(Exists(variables, AllOf((AllOf() as premises, Not(AllOf() as gives))))) if not points_of(fact):
            plain = all(isinstance(member, Relation | Comparison) for member in premises.facts + gives.facts)
            return Postulate(variables, premises, gives) if plain and len(set(variables)) == len(variables) else None
    return None


def compared_turns(fact: Fact) -> tuple[tuple[Point, ...], tuple[Point, ...]] | None:
    """The two triangles, if the fact says that they run the same way round."""
    match fact:
        case Comparison(
            Operation(Operator.MULTIPLY, (Quantity(Measure.TURN, first), Quantity(Measure.TURN, second))),
            Comparator.GT,
            Number(0),
        ):
            return first, second
    return None


def may_assume(fact: Fact, goals: Iterable[Goal]) -> bool:
    """Only positions and postulates may be assumed; that an angle is acute or obtuse, if no goal is an inequality."""
    if postulate_parts(fact):
        return True
    if isinstance(fact, Relation):
        return fact.predicate in _POSITIONS | ORDERS
    if compared_turns(fact) or (
        isinstance(fact, Not) and isinstance(fact.fact, Relation) and fact.fact.predicate in _BRANCHES
    ):
        return True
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
