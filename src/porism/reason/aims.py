"""What the closure must know for a goal to follow, and the steps from there to the goal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, permutations
from math import inf

from porism.proof.certificate import Kind
from porism.proof.expansion import cleared, quotient
from porism.proof.polynomial import ONE, Polynomial
from porism.proof.signs import ANY, COMPARATOR_OF, EACH, SIGNS_OF
from porism.proof.writing import term_of
from porism.reason.closure import Instance
from porism.reason.derivation import Node, restated
from porism.reason.inequalities import Plan, Planner, direction
from porism.reason.prices import Prices
from porism.reason.rows import Space, is_equation, parts, polynomial_row, rows_of, space_of
from porism.reason.situation import Situation
from porism.reason.table import Row
from porism.reason.values import recognise
from porism.reason.wording.ledger import Ledger
from porism.reason.wording.magnitudes import multiples_of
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
    Operator,
    Predicate,
    Relation,
    Term,
    equal,
    fold,
    meaning,
    number,
    rename,
)
from porism.theorems import Level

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
            answer = self._answer(goal.term)
            return self.aim(answer) if answer else None
        if isinstance(goal, Exists):
            return next(self._witnessed(goal), None)
        if isinstance(goal, AllOf):
            return _together(goal, [self.aim(member) for member in goal.facts])
        if isinstance(goal, AnyOf):
            options = sorted(goal.facts, key=lambda member: isinstance(member, Exists) or not self.scene.steady(member))
            one = (aim for member in options if (aim := _together(goal, [self.aim(member)])))
            return next(one, None) or self._roots(goal)
        if not isinstance(goal, Relation | Comparison | Not) or not self.scene.figure.holds(goal):
            return None
        if isinstance(goal, Not):
            return self._denial(goal)
        if isinstance(goal, Relation) and any(isinstance(p, Comparison) and not is_equation(p) for p in parts(goal)):
            return _together(goal, [self.aim(member) for member in meaning(goal)])
        if isinstance(goal, Comparison) and list(parts(goal)):
            if not is_equation(goal):
                return self._inequality(goal)
            self._reckon(goal)
        wants = rows_of((goal,), self.scene)
        if not self.situation.closure.table.holds(wants):
            return None
        return Aim(wants, lambda writer: writer.establish(goal, writer.ledger.end))

    def _answer(self, term: Term) -> Fact | None:
        """That the term has the value, or one of the values, that the figures show."""
        scene, (above, below) = self.scene, quotient(term, [])
        space = space_of(above) if below == ONE else None
        measured = sorted(figure.value(term) for figure in scene.figures)
        values = [b for a, b in pairwise([-inf, *measured]) if b - a > 1e-6 * max(abs(b), 1e-3)]
        exact: list[Polynomial | None] = []
        if len(values) == 1 and space in (Space.LINEAR, Space.SQUARE):
            exact = [self._constant(above, space)]
        elif len(values) == 1 and space is None and below == ONE:
            exact = [self.situation.algebra().constant(above)]
        if not any(exact):
            exact = [recognise(value) for value in (values if len(values) > 1 else [scene.figure.value(term)])]
        options = [equal(term, term_of(value, degrees=space is Space.ANGLE)) for value in exact if value is not None]
        return None if len(options) < len(values) else options[0] if len(options) == 1 else AnyOf(tuple(options))

    def _constant(self, polynomial: Polynomial, space: Space) -> Polynomial | None:
        """The exact value, where a table fixes it."""
        closure = self.situation.closure
        if not closure.table.holds((polynomial_row(polynomial, space, self.scene),)):
            return None
        multiples = multiples_of(Ledger(closure, self.scene).entries, polynomial, space, lambda _: 1.0)
        if multiples is None:
            return None
        return polynomial - sum((multiple * entry.polynomial for entry, multiple in multiples.items()), Polynomial())

    def _reckon(self, goal: Comparison) -> None:
        """Tries algebra on an equation that the tables do not hold."""
        situation, polynomial = self.situation, cleared(goal)[0]
        space = space_of(polynomial)
        # Ratios are better left to similar triangles, where a class has them.
        last_resort = situation.syllabus.wide or (space is Space.LOG and situation.syllabus.level < Level.SIMILARITY)
        algebraic = space in (None, Space.SQUARE) or self.scene.has_scale or last_resort
        if algebraic and space is not Space.ANGLE and not situation.closure.knows(goal, self.scene):
            algebra = situation.algebra()
            if (
                not situation.reckon(goal, algebra)
                and (space is None or not situation.auxiliaries)
                and space is not Space.LINEAR
            ):
                situation.reckon(goal, algebra, 1)

    def _roots(self, goal: AnyOf) -> Aim | None:
        """That one of two equations holds, from the product of their differences being zero."""
        equations = [fact for fact in goal.facts if isinstance(fact, Comparison) and is_equation(fact)]
        if len(equations) != 2 or len(goal.facts) != 2 or any(cleared(equation)[1] for equation in equations):
            return None
        first, second = equations
        factors = [fold(Operator.SUBTRACT, equation.left, equation.right) for equation in equations]
        if (aim := self.aim(equal(fold(Operator.MULTIPLY, *factors), number(0)))) is None:
            return None

        def write(writer: Writer) -> Node:
            product, cases = aim.write(writer), []
            for comparator, sign in ((Comparator.EQ, 0), (Comparator.GT, 1), (Comparator.LT, -1)):
                end = supposed = Node(Kind.SUPPOSE, replace(first, comparator=comparator), routine=True)
                if sign:
                    scale = fold(Operator.MULTIPLY, number(sign), factors[0])
                    end = Node(
                        Kind.COMBINATION,
                        second,
                        (product, supposed),
                        coefficients=(number(sign),),
                        scale=scale,
                        routine=True,
                    )
                cases.append((supposed, end))
            return Node(Kind.CASES, goal, (product,), cases=tuple(cases))

        return Aim(aim.wants, write)

    def _witnessed(self, goal: Exists) -> Iterator[Aim]:
        if len(goal.points) > MAX_WITNESSES:
            return
        for witnesses in permutations([p for p in self.scene.names if p not in goal.points], len(goal.points)):
            if aim := self.aim(rename(goal.fact, dict(zip(goal.points, witnesses, strict=True)))):
                yield Aim(aim.wants, lambda w, a=aim, p=witnesses: Node(Kind.WITNESS, goal, (a.write(w),), points=p))  # type: ignore[misc]

    def _denial(self, goal: Not) -> Aim | None:
        """Shows that something which the denied fact says is the other way round."""
        for opposite in opposites(goal.fact):
            if self.scene.throughout(opposite) and (aim := self.aim(opposite)):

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
        if plan is None or not self.situation.closure.table.holds(plan.wants):
            return None
        return Aim(plan.wants, lambda writer: _write_plan(plan, writer))


def opposites(fact: Fact) -> Iterator[Fact]:
    """Facts each of which contradicts this one."""
    if isinstance(fact, Comparison):
        others = ANY & ~SIGNS_OF[fact.comparator]
        for signs in dict.fromkeys((*(sign for sign in EACH if sign & others), others)):
            yield Comparison(fact.left, COMPARATOR_OF[signs], fact.right)
    elif isinstance(fact, Relation) and fact.predicate in (Predicate.COLLINEAR, Predicate.TRIANGLE):
        yield Relation(
            Predicate.TRIANGLE if fact.predicate is Predicate.COLLINEAR else Predicate.COLLINEAR, fact.points
        )
    elif isinstance(fact, Relation | AllOf):
        for member in meaning(fact) if isinstance(fact, Relation) else fact.facts:
            yield from opposites(member)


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
        summands.append(Summand(multiple * Polynomial.number(direction(fact) * direction(plan.goal)), undivided(node)))
    return writer.compare(plan.goal, end, summands)
