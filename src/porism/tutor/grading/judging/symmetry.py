"""Whether a supposition loses no generality: exchanges of letters that keep the problem must give every other case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations

from porism.reason.effort import Effort
from porism.statement import Comparator, Comparison, Exists, Fact, Find, Goal, Point, equal, number, points_of, rename
from porism.tutor.exercises.identity import spelled
from porism.tutor.grading.judging import cases
from porism.tutor.grading.judging.knowledge import conjuncts
from porism.tutor.grading.judging.world import World

_MOST_ORDERED = 4  # quantities in a supposed order


def _symmetries(
    roles: Sequence[Sequence[Fact]], points: Sequence[Point], effort: Effort
) -> Iterator[dict[Point, Point]]:
    """The permutations of the points that take each list of facts to itself, as far as their spelling shows."""
    due: dict[Point, list[tuple[Fact, set[str]]]] = {point: [] for point in points}
    for facts in roles:
        spellings = set(map(spelled, facts))
        for fact in facts:
            due[max(points_of(fact), key=points.index, default=points[0])].append((fact, spellings))

    def extended(names: dict[Point, Point]) -> Iterator[dict[Point, Point]]:
        if len(names) == len(points):
            yield names
            return
        point = points[len(names)]
        for image in points:
            if image not in names.values():
                effort.spend(0.05)
                longer = names | {point: image}
                if all(spelled(rename(fact, longer)) in spellings for fact, spellings in due[point]):
                    yield from extended(longer)

    return extended({})


def _steps_down(fact: Fact) -> set[tuple[str, str]] | None:
    """If the fact is a chain such as a ≥ b ≥ c, its pairs of a greater and a lesser quantity."""
    pairs = set()
    for link in conjuncts(fact):
        if not isinstance(link, Comparison) or link.comparator not in (Comparator.GE, Comparator.LE):
            return None
        left, right = (spelled(equal(side, number(0))) for side in (link.left, link.right))
        pairs.add((left, right) if link.comparator is Comparator.GE else (right, left))
    return pairs


def _cover_every_order(facts: Sequence[Fact]) -> bool:
    chains = [pairs for fact in facts if (pairs := _steps_down(fact))]
    terms = {term for pairs in chains for pair in pairs for term in pair}
    return 0 < len(terms) <= _MOST_ORDERED and all(
        any(all(order.index(high) <= order.index(low) for high, low in pairs) for pairs in chains)
        for order in permutations(terms)
    )


def loses_no_generality(supposed: Fact, givens: Sequence[Fact], goals: Sequence[Goal], world: World) -> bool:
    claims = [goal for goal in goals if not isinstance(goal, Find | Exists)]
    roles = [part for given in givens for part in conjuncts(given)], claims
    points = list(dict.fromkeys(point for facts in roles for fact in facts for point in points_of(fact)))
    if len(claims) < len(goals) or not points or not set(points_of(supposed)) <= set(points):
        return False
    images = {spelled(image := rename(supposed, names)): image for names in _symmetries(roles, points, world.effort)}
    return _cover_every_order([*images.values()]) or cases.are_all(world, [*images.values()])
