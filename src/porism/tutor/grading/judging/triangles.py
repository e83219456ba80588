"""What can go wrong with a claim that two triangles are congruent or similar."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from porism.figure import Figure
from porism.reason.closure import Instance
from porism.statement import Fact, Predicate, Relation, angle, equal, length
from porism.tutor.grading.judging.angles import Chaser, is_angle_equation
from porism.tutor.grading.judging.knowledge import is_relation
from porism.tutor.grading.judging.reasons import lemmas_in


def reordered(fact: Fact, figures: Sequence[Figure]) -> Relation | None:
    """The same two triangles, with their vertices in an order that makes a false claim true."""
    if not isinstance(fact, Relation) or not is_relation(fact, Predicate.CONGRUENT, Predicate.SIMILAR):
        return None
    options = (Relation(fact.predicate, fact.points[:3] + order) for order in permutations(fact.points[3:]))
    return next((option for option in options if all(figure.holds(option) for figure in figures)), None)


def tests_met(fact: Relation, chaser: Chaser) -> list[Instance]:
    """The tests whose premises are all in hand, each angle to within one lemma; those that lack least come first."""
    knowledge, lacking = chaser.knowledge, {}
    rows = knowledge.rows(fact)
    for step in knowledge.steps:
        if knowledge.known.table.holds(step.wants) and step.gives == rows:
            angles = filter(is_angle_equation, step.facts(step.theorem.given))
            routes = [chaser.route(premise, knowledge.known) for premise in angles]
            if all(route is not None and len(lemmas_in(route)) <= 1 for route in routes):
                lacking[step] = sum(len(lemmas_in(route)) for route in routes)
    return sorted(lacking, key=lacking.__getitem__)


def is_side_side_angle(fact: Relation, chaser: Chaser) -> bool:
    """Whether two pairs of sides are known, and the student wrote down an angle that is not between them."""
    knowledge = chaser.knowledge
    for (a, d), (b, e), (c, f) in permutations(zip(fact.points[:3], fact.points[3:], strict=True)):
        sides = equal(length(a, b), length(d, e)), equal(length(b, c), length(e, f))
        corner = equal(angle(b, a, c), angle(e, d, f))
        if (
            fact.predicate is Predicate.CONGRUENT
            and all(knowledge.known.table.holds(knowledge.rows(side)) for side in sides)
            and knowledge.said.table.holds(knowledge.rows(corner))
        ):
            return True
    return False
