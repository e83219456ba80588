"""What a conditional proof may assume."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from porism.proof.directions import DIRECTED, of_relation
from porism.proof.expansion import cleared
from porism.proof.knowledge import Knowledge
from porism.proof.plane import angle_sum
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
_NEAR = {P.NEARLY_EQUAL, P.NEARLY_COMPLEMENTARY}  # the branch of a third or a smaller part of an angle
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


def _is_branch(fact: Fact) -> bool:
    """Whether it denies a directed angle. To deny one that any lines have is to say that two points coincide."""
    if not isinstance(fact, Not) or not isinstance(fact.fact, Relation) or fact.fact.predicate not in DIRECTED:
        return False
    denied = of_relation(fact.fact)
    return any(denied.multiples.values()) or bool(denied.degrees)


def _bounds_an_angle(fact: Fact) -> bool:
    if isinstance(fact, Relation):
        return fact.predicate in _NEAR
    if not isinstance(fact, Comparison) or fact.comparator not in (Comparator.LT, Comparator.GT) or cleared(fact)[1]:
        return False
    # One angle against a right angle, or a sum of several against a number: the branch of that sum.
    angles = angle_sum(cleared(fact)[0])
    return (
        angles is not None
        and (len(angles[0]) > 1 or (abs(angles[1]), *map(abs, angles[0].values())) == (90, 1))
        and angles[1] != 0
    )


def may_assume(fact: Fact, goals: Iterable[Goal]) -> bool:
    """Only positions and postulates may be assumed; bounds on an angle, if no goal is an inequality."""
    if not _bounds_an_angle(fact):
        is_position = isinstance(fact, Relation) and fact.predicate in _POSITIONS | ORDERS
        return bool(is_position or compared_turns(fact) or _is_branch(fact) or postulate_parts(fact))
    stated = [atom for goal in goals if not isinstance(goal, Find) for atom in atoms(goal)]
    return all(
        a.comparator is Comparator.EQ if isinstance(a, Comparison) else a.predicate not in {P.ACUTE, *_NEAR}
        for a in stated
    )


def begs(assumptions: Iterable[Fact], goal: Goal) -> bool:
    """Whether the assumptions say the goal by their definitions. An order leaves its line to be proved."""
    said = [fact for fact in assumptions if not (isinstance(fact, Relation) and fact.predicate in ORDERS)]
    if not said or isinstance(goal, Find):
        return False
    return Knowledge(said).implies(goal) and not Knowledge(()).implies(goal)
