"""What the closure must know for a goal to follow, and the steps from there to the goal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from porism.proof.certificate import Kind
from porism.proof.expansion import cleared
from porism.proof.polynomial import Polynomial
from porism.reason.closure import Instance
from porism.reason.derivation import Node, restated
from porism.reason.inequalities import Plan, Planner, direction
from porism.reason.prices import Prices
from porism.reason.rows import is_equation, parts, rows_of, space_of
from porism.reason.situation import Situation
from porism.reason.table import Row
from porism.reason.values import value_of
from porism.reason.wording.sums import Summand, undivided
from porism.reason.wording.writer import Writer
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Exists,
    Fact,
    Find,
    Goal,
    Not,
    Predicate,
    Relation,
    meaning,
    rename,
)

MAX_WITNESSES = 3


@dataclass(frozen=True)
class Aim:
    wants: tuple[Row, ...]
    write: Callable[[Writer], Node]


def _together(claim: Fact, aims: list[Aim | None]) -> Aim | None:
    found = [aim for aim in aims if aim]
    if len(found) < len(aims):
        return None
    wants = tuple(row for aim in found for row in aim.wants)
    return Aim(wants, lambda writer: restated(claim, *(aim.write(writer) for aim in found)))


class Aimer:
    def __init__(self, situation: Situation, prices: Prices) -> None:
        self.situation, self.scene, self.prices = situation, situation.scene, prices

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.situation.closure, self.situation.bounds, self.prices, self.situation.effort)

    def aim(self, goal: Goal) -> Aim | None:
        """None unless the situation's closure reaches the goal."""
        if isinstance(goal, Find):
            answer = value_of(goal.term, self.situation)
            return self.aim(answer) if answer else None
        if isinstance(goal, Exists):
            return next(self._witnessed(goal), None)
        if isinstance(goal, AllOf):
            return _together(goal, [self.aim(member) for member in goal.facts])
        if isinstance(goal, AnyOf):
            options = sorted(goal.facts, key=lambda member: isinstance(member, Exists) or not self.scene.steady(member))
            return next((aim for member in options if (aim := _together(goal, [self.aim(member)]))), None)
        if not isinstance(goal, Relation | Comparison | Not) or not self.scene.figure.holds(goal):
            return None
        if isinstance(goal, Not):
            return self._denial(goal)
        if isinstance(goal, Relation) and any(isinstance(p, Comparison) and not is_equation(p) for p in parts(goal)):
            return _together(goal, [self.aim(member) for member in meaning(goal)])
        if isinstance(goal, Comparison) and list(parts(goal)):
            if not is_equation(goal):
                return self._inequality(goal)
            if space_of(cleared(goal)[0]) is None:
                return None
        wants = rows_of((goal,), self.scene)
        if not self.situation.closure.table.holds(wants):
            return None
        return Aim(wants, lambda writer: writer.establish(goal, writer.ledger.end))

    def _witnessed(self, goal: Exists) -> Iterator[Aim]:
        if len(goal.points) > MAX_WITNESSES:
            return
        for witnesses in permutations([p for p in self.scene.names if p not in goal.points], len(goal.points)):
            if aim := self.aim(rename(goal.fact, dict(zip(goal.points, witnesses, strict=True)))):
                yield Aim(aim.wants, lambda w, a=aim, p=witnesses: Node(Kind.WITNESS, goal, (a.write(w),), points=p))  # type: ignore[misc]

    def _denial(self, goal: Not) -> Aim | None:
        """Shows that something which the denied fact says is the other way round."""
        for opposite in _opposites(goal.fact):
            if self.scene.steady(opposite) and (aim := self.aim(opposite)):

                def write(writer: Writer, aim: Aim = aim) -> Node:
                    holds, fails = Node(Kind.SUPPOSE, goal.fact, routine=True), Node(Kind.SUPPOSE, goal, routine=True)
                    absurd = Node(Kind.DEFINITION, goal, (holds, aim.write(writer)))
                    return Node(Kind.CASES, goal, cases=((holds, absurd), (fails, fails)))

                return Aim(aim.wants, write)
        return None

    def _inequality(self, goal: Comparison) -> Aim | None:
        if goal.comparator is Comparator.NE:
            greater = Comparison(goal.left, Comparator.GT, goal.right)
            seen = greater if self.scene.figure.holds(greater) else Comparison(goal.left, Comparator.LT, goal.right)
            return _together(goal, [self._inequality(seen)])
        plan = self.planner.plan(goal)
        return plan and Aim(plan.wants, lambda writer: _write_plan(plan, writer))


def _opposites(fact: Fact) -> Iterator[Fact]:
    if isinstance(fact, Comparison):
        opposite = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}[fact.comparator]
        yield Comparison(fact.left, Comparator(opposite), fact.right)
    elif isinstance(fact, Relation) and fact.predicate in (Predicate.COLLINEAR, Predicate.TRIANGLE):
        yield Relation(
            Predicate.TRIANGLE if fact.predicate is Predicate.COLLINEAR else Predicate.COLLINEAR, fact.points
        )
    elif isinstance(fact, Relation | AllOf):
        for member in meaning(fact) if isinstance(fact, Relation) else fact.facts:
            yield from _opposites(member)


def _write_plan(plan: Plan, writer: Writer) -> Node:
    end, summands = writer.ledger.end, []
    for multiple, (fact, source), inner in plan.terms:
        if isinstance(source, Instance):
            premises = source.facts(source.theorem.premises)
            uses = [
                _write_plan(inner, writer) if inner and p == inner.goal else writer.establish(p, end) for p in premises
            ]
            node = writer.apply(source, fact, uses)
        else:
            node = restated(fact, writer.stated[source.fact])
        summands.append(Summand(Polynomial.number(multiple * direction(fact) * direction(plan.goal)), undivided(node)))
    return writer.compare(plan.goal, end, summands)
