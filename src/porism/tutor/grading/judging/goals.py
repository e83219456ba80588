"""Whether what a student wrote says the goal. That it would follow is not enough."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from porism.figure import Figure
from porism.proof.expansion import cleared
from porism.reason.aims import MAX_WITNESSES, opposites
from porism.reason.closure import Closure
from porism.reason.inequalities import Planner
from porism.reason.prices import Prices, spelled
from porism.reason.programs import Column, cheapest
from porism.reason.rows import is_equation, parts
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
    Term,
    equal,
    is_measurable,
    meaning,
    quantities,
    rename,
)
from porism.tutor.grading.judging.angles import Chaser, is_angle_equation
from porism.tutor.grading.judging.gaps import is_order
from porism.tutor.grading.judging.knowledge import is_relation
from porism.tutor.grading.judging.world import World

P = Predicate


def _is_number(term: Term) -> bool:
    return next(quantities(term), None) is None


def answers(goal: Goal, written: Sequence[Fact], figures: Sequence[Figure]) -> list[Fact]:
    """The goal as facts, any of which would meet it. A question's are its right values among those written."""
    if not isinstance(goal, Find):
        return [goal]
    found: list[Fact] = []
    for fact in written:
        options = fact.facts if isinstance(fact, AnyOf) else (fact,)
        sides = [s for each in options if isinstance(each, Comparison) for s in (each.left, each.right)]
        values: list[Fact] = [equal(goal.term, side) for side in sides if _is_number(side)]
        found += [AnyOf(tuple(values))] if isinstance(fact, AnyOf) else values
    return [answer for answer in dict.fromkeys(found) if all(figure.holds(answer) for figure in figures)]


def targets(goals: Sequence[Goal], world: World) -> list[Fact]:
    """The facts, any of which would meet one of the goals."""
    return [each for goal in goals for each in answers(goal, world.written, world.figures) if is_measurable(each)]


def is_said(goal: Goal, world: World) -> bool:
    """Whether some line so far, or some one claim, says the goal."""
    groups = [*world.lines, *([claim] for claim in world.claims)][::-1]
    return any(
        says(group, answer, world.chaser, with_givens=isinstance(goal, Find))
        for answer in answers(goal, world.claims, world.figures)
        for group in groups
    )


def _told(facts: Sequence[Fact], chaser: Chaser, start: Closure) -> Closure:
    closure = start.copy()
    chaser.knowledge.learn(closure, facts)
    return closure


def says(facts: Sequence[Fact], goal: Fact, chaser: Chaser, *, with_givens: bool = False) -> bool:
    """Whether the facts are the goal in other words. `with_givens` lets one radius, say, stand for another."""
    knowledge = chaser.knowledge
    if spelled(goal) in map(spelled, facts):
        return True
    if isinstance(goal, AllOf):
        return all(says(facts, member, chaser, with_givens=with_givens) for member in goal.facts)
    if isinstance(goal, AnyOf):
        choices = [fact.facts for fact in facts if isinstance(fact, AnyOf)]
        return any(says(facts, member, chaser, with_givens=with_givens) for member in goal.facts) or any(
            all(any(_is_same(option, member) for member in goal.facts) for option in options) for options in choices
        )
    if isinstance(goal, Not):
        return any(says(facts, opposite, chaser) for opposite in opposites(goal.fact))
    if isinstance(goal, Exists):
        others = [point for point in knowledge.scene.names if point not in goal.points]
        witnesses = permutations(others, len(goal.points)) if len(goal.points) <= MAX_WITNESSES else iter(())
        return any(
            says(facts, rename(goal.fact, dict(zip(goal.points, each, strict=True))), chaser) for each in witnesses
        )
    if not isinstance(goal, Relation | Comparison) or not knowledge.scene.figure.holds(goal):
        return False
    if is_relation(goal, P.PARALLEL, P.PERPENDICULAR) or set(chaser.pairs_of_lines([goal])):
        if set(chaser.pairs_of_lines([goal])) <= set(chaser.pairs_of_lines(facts)):
            return True
        if isinstance(goal, Relation) and goal.predicate in (P.PARALLEL, P.PERPENDICULAR, P.TOUCHES):
            return False
    if is_angle_equation(goal):
        columns = [Column(form, 1.0) for fact in facts for form in chaser.forms(fact)]
        return bool(columns) and all(cheapest(columns, form) is not None for form in chaser.forms(goal))
    if isinstance(goal, Comparison) and not is_equation(goal):
        return _says_inequality(facts, goal, chaser)
    if (
        isinstance(goal, Relation)
        and (is_order(goal) or not knowledge.rows(goal))
        and goal.predicate is not P.COLLINEAR
    ):
        return all(says(facts, member, chaser) for member in meaning(goal) if not is_relation(member, P.TRIANGLE))
    if is_relation(goal, P.COLLINEAR):
        straight = [
            fact for fact in facts if is_order(fact) or len(chaser.forms(fact)) == 1 == len(chaser.forms(fact)[0])
        ]
        facts = straight
    rows = knowledge.rows(goal)
    start = knowledge.bare if with_givens and not knowledge.bare.table.holds(rows) else knowledge.picture
    if any(_is_same(fact, goal) for fact in facts):
        return True
    return not start.table.holds(rows) and _told(facts, chaser, start).table.holds(rows)


def _is_same(first: Fact, second: Fact) -> bool:
    if isinstance(first, Comparison) and isinstance(second, Comparison) and is_equation(first) and is_equation(second):
        return cleared(first)[0] in (cleared(second)[0], -cleared(second)[0])
    return spelled(first) == spelled(second)


def _says_inequality(facts: Sequence[Fact], goal: Comparison, chaser: Chaser) -> bool:
    knowledge = chaser.knowledge
    if goal.comparator is Comparator.NE:
        ways = (Comparison(goal.left, way, goal.right) for way in (Comparator.GT, Comparator.LT))
        turned = Comparison(goal.right, Comparator.NE, goal.left)
        return (
            turned in facts or Not(equal(goal.left, goal.right)) in facts or any(says(facts, w, chaser) for w in ways)
        )
    if not any(isinstance(part, Comparison) and not is_equation(part) for fact in facts for part in parts(fact)):
        return False
    closure = _told(facts, chaser, knowledge.picture)
    plan = Planner(closure, (), Prices(knowledge.scene, (), ()), knowledge.effort).plan(goal)
    return plan is not None and closure.table.holds(plan.wants)
