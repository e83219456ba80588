"""From a statement to a certificate whose one real step is a calculation."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from math import lcm

from porism.figure import Figure
from porism.proof.certificate import Certificate, Kind
from porism.proof.expansion import cleared
from porism.proof.plane import needs_squaring, odd
from porism.proof.polynomial import Inexact
from porism.proof.ring import MAX_PARTS, FinerParts
from porism.reason.coordinates.branches import Branches
from porism.reason.coordinates.elimination import Eliminator
from porism.reason.coordinates.field import Field
from porism.reason.coordinates.planning import Equation, Planner, centres
from porism.reason.coordinates.sheet import Sheet, TooLarge
from porism.reason.coordinates.translation import Translator
from porism.reason.derivation import Node, Stuck, certificate_of, restated
from porism.reason.effort import Effort
from porism.reason.equalities import equalities
from porism.reason.order.premises import Premises
from porism.reason.values import claim_of
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Point,
    Predicate,
    Relation,
    Statement,
    meaning,
    number,
    points_of,
)

Plan = Sequence[tuple[Point, Sequence[Equation]]]

_WORK = (60_000, 1_500_000)  # products of terms: a quick look at each order, and then a longer one
_SHUFFLES = 3
_FOR_PREMISES = 0.35  # the share of what is left for deriving the order facts
_NOWHERE = "_"


def calculated(
    statement: Statement, figures: Sequence[Figure], effort: Effort, *, thorough: bool = True
) -> Certificate:
    """The goals must hold in the first figure. Raises `Stuck` or `Exhausted`. `Premises` explains `thorough`."""
    claims = [claim_of(goal, figures) for goal in statement.goals]
    equations = list(dict.fromkeys(fact for claim in claims for fact in equalities(claim)))
    wanted = [fact for fact in equations if isinstance(fact, Comparison)]
    if not wanted or len(wanted) < len(equations):
        raise Stuck("the goal is no equation")
    premises, parts = Premises(statement, figures, effort, thorough=thorough), 4
    while True:
        try:
            calculation = _search(premises, wanted, parts)
            break
        except FinerParts as finer:
            if (parts := lcm(parts, finer.parts)) > MAX_PARTS:
                raise Stuck("the angles or the roots are too fine") from None
        except Inexact as error:
            raise Stuck(str(error)) from None
    step, needs = calculation
    effort = effort.share(_FOR_PREMISES)
    step.uses = tuple(premises.steps(needs, effort))
    for fact in wanted:
        premises.learn(restated(fact, step, routine=True))
    return certificate_of(statement, [_conclusion(claim, step, premises, effort, is_goal=True) for claim in claims])


def _conclusion(claim: Fact, step: Node, premises: Premises, effort: Effort, *, is_goal: bool = False) -> Node:
    """The claim, from the calculation and the order facts that it has beside its equations."""
    if isinstance(claim, Comparison) and claim.comparator is Comparator.EQ:
        return restated(claim, step)
    is_order = isinstance(claim, Relation) and claim.predicate in (Predicate.BETWEEN, Predicate.SAME_RAY)
    if (is_order and not is_goal) or not any(equalities(claim)):
        return premises.step(claim, effort, assumable=not is_goal)
    assert isinstance(claim, Relation | AllOf)
    parts = meaning(claim) if isinstance(claim, Relation) else claim.facts
    if isinstance(claim, Relation) and claim.predicate is Predicate.CONCYCLIC:
        parts = (*parts[:-1], *meaning(Relation(Predicate.DISTINCT, claim.points)))
    nodes = (_conclusion(part, step, premises, effort, is_goal=isinstance(claim, AllOf)) for part in parts)
    return restated(claim, *dict.fromkeys(nodes))


def _plans(premises: Premises, wanted: Sequence[Comparison], parts: int) -> Iterator[Plan]:
    statement, figure = premises.statement, premises.figure
    aside = Figure({**figure.points, _NOWHERE: next(iter(figure.points.values())) + figure.size * (0.37 + 0.21j)})
    planner = Planner(
        Translator(premises, Field(statement.points, parts, premises.effort.spend), _NOWHERE, parts, aside)
    )
    named = [point for fact in wanted for point in points_of(fact)]
    firsts = [*centres(statement)[:2], None]
    seen = []
    for attempt in range(len(firsts) * (1 + _SHUFFLES)):
        plan = planner.order(
            firsts[attempt % len(firsts)], named, random.Random(attempt) if attempt >= len(firsts) else None
        )
        if (order := [point for point, _ in plan]) not in seen:
            seen.append(order)
            yield plan


def _search(premises: Premises, wanted: Sequence[Comparison], parts: int) -> tuple[Node, list[Fact]]:
    plans: Iterator[Plan] = _plans(premises, wanted, parts)
    for work in _WORK:
        large = []
        for plan in plans:
            try:
                for bold in (False, True):
                    attempt = _Attempt(premises, plan, parts, work, bold=bold)
                    if found := attempt.run(wanted):
                        return found
                    if not attempt.branches.declined:
                        break
            except TooLarge:
                large.append(plan)
        plans = iter(large[:3])
    raise Stuck("the calculation does not give the goal")


class _Attempt:
    def __init__(self, premises: Premises, plan: Plan, parts: int, work: int, *, bold: bool) -> None:
        self.plan, self.origin, self.parts = plan, plan[0][0], parts
        self.field = Field(
            [*dict.fromkeys([*(point for point, _ in plan), *premises.figure.points])], parts, premises.effort.spend
        )
        self.sheet = Sheet(self.field, premises.effort, work)
        self.translator = Translator(premises, self.field, self.origin, parts, premises.figure)
        self.eliminator = Eliminator(self.sheet, self.translator)
        self.branches = Branches(self.eliminator, bold=bold)

    def _measure(self, fact: Fact, placed: Sequence[Point]) -> None:
        """Brings in the lengths that the fact adds up."""
        if isinstance(fact, Comparison) and not needs_squaring(polynomial := cleared(fact)[0]):
            for length in dict.fromkeys(each for monomial in polynomial.terms for each in odd(monomial, "len")):
                self.branches.measure(length, placed)

    def run(self, wanted: Sequence[Comparison]) -> tuple[Node, list[Fact]] | None:
        """The step, with no premises yet, and the facts that it needs."""
        sheet, placed, stated = self.sheet, list[Point](), dict[Fact, range]()
        claims = [self.translator.of_claim(claim) for claim in wanted]
        for point, equations in self.plan:
            own = [self.field.index(f"{letter}({point})") for letter in "wz"]
            for equation in equations:
                self._measure(equation.fact, [*placed, point])
                if equation.fact not in stated:
                    stated[equation.fact] = self.translator.state(sheet, equation.fact, equation.given)
                self.eliminator.impose(stated[equation.fact][equation.part], own)
                self.branches.choose(point, placed)
            placed.append(point)
        ends: set[int] = set()
        for each in wanted:
            self._measure(each, placed)
        for poly, _ in claims:
            if (moves := sheet.vanishing(poly)) is None:
                return None
            ends |= moves
        moves_kept, needs = sheet.kept(ends)
        claim = wanted[0] if len(wanted) == 1 else AllOf(tuple(wanted))
        step = Node(Kind.COORDINATES, claim, points=(self.origin,), scale=number(self.parts), moves=moves_kept)
        return step, [*needs, *(fact for _, facts in claims for fact in facts)]
