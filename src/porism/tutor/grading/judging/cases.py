"""Suppositions: the figures for a case or for a proof by contradiction, and whether the cases are all there are."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from porism.figure import Figure, sample
from porism.proof.expansion import cleared
from porism.proof.signs import ANY, COMPARATOR_OF, EACH, SIGNS_OF
from porism.reason.aims import opposites
from porism.reason.prices import spelled
from porism.statement import AnyOf, Comparison, Fact, Not, Predicate, Relation, is_measurable
from porism.tutor.grading.judging.gaps import Bridge, is_order
from porism.tutor.grading.judging.goals import says
from porism.tutor.grading.judging.knowledge import is_relation
from porism.tutor.grading.judging.world import World

_MOST_SET_ASIDE = 6


def _drawn(world: World, givens: Sequence[Fact]) -> list[Figure]:
    world.effort.spend(200)
    points = world.figures[0].points
    statement = replace(world.statement, givens=tuple(givens), goals=(), unnamed=tuple(points))
    found = sample(statement, seed=0, count=6, deadline=world.effort.deadline)
    world.effort.spend(0)
    return [Figure({point: figure.points[point] for point in points}) for figure in found]


def case_of(world: World, supposed: Fact, coming: Sequence[Fact]) -> World | None:
    """Where nothing can be drawn, one given is set aside: the one that leaves most of the `coming` claims true."""
    givens = world.statement.givens
    figures = [figure for figure in world.figures if figure.holds(supposed)] or _drawn(world, [*givens, supposed])
    if figures:
        return world.within(supposed, givens, figures)
    options = []
    candidates = sorted((given for given in givens if not is_relation(given, Predicate.DISTINCT)), key=is_order)
    for given in candidates[:_MOST_SET_ASIDE]:
        rest = [other for other in givens if other != given]
        if figures := _drawn(world, [*rest, supposed]):
            options.append(replace(world.within(supposed, rest, figures), set_aside=given))
    return max(options, key=lambda case: sum(map(case.holds, coming)), default=None)


def follows(world: World, fact: Fact) -> bool:
    """Whether it is true, and at most one theorem away."""
    if not is_measurable(fact) or not world.holds(fact):
        return False
    knowledge = world.chaser.knowledge
    gap = Bridge(knowledge, knowledge.known, rounds=1).gap(fact)
    return gap is not None and len(gap) <= 1


def is_evident(world: World, fact: Fact) -> bool:
    """Whether it is true, and takes no theorem."""
    if not world.holds(fact):
        return False
    knowledge = world.chaser.knowledge
    return Bridge(knowledge, knowledge.known, rounds=0).gap(fact) == []


def ends_with(case: World, fact: Fact) -> bool:
    """Whether the case's last line says the fact; or it has no line, as the fact is plain there."""
    return says(case.lines[-1], fact, case.chaser) if case.lines else follows(case, fact)


def is_contradictory(world: World) -> bool:
    return world.is_absurd or (world.set_aside is not None and follows(world, Not(world.set_aside)))


def denies(fact: Fact, other: Fact) -> bool:
    """Whether the fact says just that the other is false."""
    if Not(other) == fact or Not(fact) == other:
        return True
    if isinstance(fact, Comparison) and isinstance(other, Comparison):
        return _signs(fact, other) == ANY & ~SIGNS_OF[other.comparator]
    lines = all(is_relation(each, Predicate.COLLINEAR, Predicate.TRIANGLE) for each in (fact, other))
    return lines and spelled(fact) in map(spelled, opposites(other))


def _signs(fact: Fact, reference: Comparison) -> int:
    """The signs of the reference's left minus right that the fact allows; none if it is about something else."""
    if isinstance(fact, Not):
        return (signs := _signs(fact.fact, reference)) and ANY & ~signs
    if not isinstance(fact, Comparison):
        return 0
    if cleared(fact)[0] == cleared(reference)[0]:
        return SIGNS_OF[fact.comparator]
    turned = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}.get(fact.comparator, fact.comparator)
    is_turned = cleared(fact)[0] == -cleared(reference)[0]
    return SIGNS_OF[type(fact.comparator)(turned)] if is_turned else 0


def are_all(world: World, supposed: Sequence[Fact]) -> bool:
    """Whether one of the suppositions must hold."""
    if any(denies(first, second) for first in supposed for second in supposed):
        return True
    if any(
        isinstance(f, AnyOf) and {*map(spelled, f.facts)} <= {*map(spelled, supposed)}
        for f in world.chaser.knowledge.facts
    ):
        return True
    for reference in (fact for fact in supposed if isinstance(fact, Comparison)):
        signs = sum(sign for sign in EACH if any(_signs(fact, reference) & sign for fact in supposed))
        if signs == ANY or (len(supposed) > 1 and follows(world, replace(reference, comparator=COMPARATOR_OF[signs]))):
            return True
    if len(supposed) < 2 or not all(map(is_order, supposed)):
        return False
    # Arrangements of points are routine: it is enough that no other can be drawn, on a borderline or off it.
    rest = [*world.statement.givens, *map(Not, supposed)]
    sides = [
        f for f in supposed if isinstance(f, Relation) and is_relation(f, Predicate.SAME_SIDE, Predicate.OPPOSITE_SIDES)
    ]
    borders = {Relation(Predicate.COLLINEAR, (p, *side.points[2:])): None for side in sides for p in side.points[:2]}
    return not _drawn(world, rest) and not any(_drawn(world, [*rest, border]) for border in borders)
