"""From a statement, and perhaps some auxiliary points, to a certificate by a chase."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from porism.figure import Figure
from porism.proof.certificate import Certificate, Kind
from porism.reason.chase.chasing import Chase
from porism.reason.chase.forms import MAX_POINTS
from porism.reason.chase.writing import Writer
from porism.reason.derivation import Node, Stuck, certificate_of, in_order, restated
from porism.reason.effort import Effort
from porism.reason.order.premises import Premises
from porism.reason.situation import Auxiliary
from porism.reason.values import claim_of
from porism.statement import AllOf, Fact, Predicate, Relation, Statement

_FOR_PREMISES = 0.35  # the share of what is left for deriving the order facts


def extended(figure: Figure, auxiliaries: Sequence[Auxiliary]) -> Figure | None:
    for auxiliary in auxiliaries:
        if (z := auxiliary.position(figure)) is None:
            return None
        figure = figure.with_point(auxiliary.names["X"], z)
    return figure


def facts_of(statement: Statement, auxiliaries: Sequence[Auxiliary]) -> list[Fact]:
    return [*statement.givens, *(fact for each in auxiliaries for fact in each.facts(each.construction.gives))]


def chased(
    statement: Statement,
    figures: Sequence[Figure],
    effort: Effort,
    auxiliaries: Sequence[Auxiliary] = (),
    *,
    thorough: bool = True,
) -> Certificate:
    """The goals must hold in the first figure. Raises `Stuck`, or `Exhausted`.

    Unless it is `thorough`, an order fact that no given states is assumed with no attempt to derive it.
    """
    whole = [extended(figure, auxiliaries) for figure in figures]
    if whole[0] is None or len(whole[0].points) > MAX_POINTS:
        raise Stuck("the figure cannot be drawn, or has too many points")
    claims = [claim_of(goal, figures) for goal in statement.goals]
    chase = Chase(facts_of(statement, auxiliaries), whole[0], effort)
    if not chase.reaches(claims):
        raise Stuck("the chase does not reach the goal")
    premises = Premises(statement, [figure for figure in whole if figure], effort, thorough=thorough)
    sources = {given: premises.step(given, effort) for given in statement.givens}
    writer = Writer(chase, premises, sources, effort.share(_FOR_PREMISES))
    made = []
    for auxiliary in auxiliaries:
        rule = auxiliary.construction
        uses = tuple(map(writer.step, auxiliary.facts(rule.premises)))
        made.append(
            whole_step := Node(Kind.CONSTRUCTION, AllOf(auxiliary.facts(rule.gives)), uses, rule.name, auxiliary.points)
        )
        for fact in auxiliary.facts(rule.gives):
            sources[fact] = restated(fact, whole_step)
            premises.admit(sources[fact])
    ends = [writer.step(claim, is_goal=True) for claim in claims]
    _gather_distinct(ends, made, whole[0])
    return certificate_of(statement, ends, made)


def _gather_distinct(ends: Sequence[Node], made: Sequence[Node], figure: Figure) -> None:
    """Assumes once that the points are all different, in place of many pairs."""
    early = set(in_order(made))
    pairs = {
        node: node.claim.points
        for node in in_order(ends)
        if node.kind is Kind.ASSUMPTION and node not in early
        if isinstance(node.claim, Relation)
        and node.claim.predicate is Predicate.DISTINCT
        and len(node.claim.points) == 2
    }
    points = [point for point in figure.points if any(point in pair for pair in pairs.values())]
    for pair in combinations(points, 2):
        if abs(figure.points[pair[0]] - figure.points[pair[1]]) < 1e-6 * figure.size and pair[1] in points:
            points.remove(pair[1])
    covered = [node for node, pair in pairs.items() if set(pair) <= set(points)]
    everyone = Node(Kind.ASSUMPTION, Relation(Predicate.DISTINCT, tuple(points)), routine=True)
    for node in covered if len(covered) > 2 else ():
        node.kind, node.uses = Kind.DEFINITION, (everyone,)
