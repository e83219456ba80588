"""From a situation whose closure reaches the goals to a certificate."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from porism.proof.certificate import Certificate, Kind
from porism.reason.aims import Aim, Aimer
from porism.reason.closure import Instance
from porism.reason.derivation import Node, certificate_of, in_order, restated
from porism.reason.order.settling import mirror, settle
from porism.reason.prices import DOUBTED, UNSTEADY, Prices, segments_of
from porism.reason.scene import Scene
from porism.reason.shortening import shortest
from porism.reason.situation import Situation
from porism.reason.wording.writer import Writer
from porism.statement import AllOf, Fact, points_of


@dataclass(frozen=True)
class Proof:
    certificate: Certificate
    scene: Scene


def aims(situation: Situation, doubted: Collection[Fact] = ()) -> list[Aim] | None:
    """What each goal needs, if the closure reaches them all."""
    aimer = Aimer(situation, Prices(situation.scene, situation.scene.drawn, doubted))
    found = []
    for goal in situation.scene.statement.goals:
        if (aim := aimer.aim(goal)) is None:
            return None
        found.append(aim)
    return found


def _cheapest_instances(situation: Situation, aims: Sequence[Aim], doubted: Collection[Fact]) -> list[Instance]:
    goal = tuple(row for aim in aims for row in aim.wants)
    prices = Prices(situation.scene, situation.scene.drawn, doubted)
    start, holds = situation.start(), situation.closure.table.holds
    usable = [instance for instance in situation.instances if holds(instance.wants)]
    for ceiling in (UNSTEADY, DOUBTED, None):
        closure = start.copy()
        rounds = closure.chain([i for i in usable if ceiling is None or prices.of(i) < ceiling], goal)
        if closure.table.holds(goal):
            break
    late = [instance for instance in rounds.pop() if not start.table.holds(instance.gives)]
    ordered = [instance for each in (*rounds, late) for instance in sorted(each, key=prices.of)]
    return shortest(start, {instance: prices.of(instance) for instance in ordered}, goal, situation.effort)


def write_proof(situation: Situation, aims: Sequence[Aim], doubted: Collection[Fact] = ()) -> Proof:
    """The shortest proof that avoids the doubted side conditions where it can. Raises `Stuck` if it finds none."""
    scene, effort = situation.scene, situation.effort
    chosen = _cheapest_instances(situation, aims, doubted)
    closure = situation.start()
    closure.chain(chosen)
    drawn = scene.covered(
        [
            *(pair for pair in scene.drawn if pair[0] < pair[1]),
            *(s for i in chosen for s in segments_of(i) if s[0] != s[1]),
        ]
    )
    stated = {given: Node(Kind.GIVEN, given) for given in scene.statement.givens}
    known = [*stated.values(), *mirror(scene)]
    writer = Writer(closure, stated, situation.lemmas, Prices(scene, drawn, doubted), effort)
    made: dict[str, Node] = {}
    for auxiliary in situation.auxiliaries:
        rule = auxiliary.construction
        gives = auxiliary.facts(rule.gives)
        before = next(time for time, (source, _) in enumerate(closure.log) if source == (gives[0],))
        uses = [writer.establish(need, before) for need in auxiliary.facts(rule.premises)]
        uses += [made[point] for point in auxiliary.points if point in made]
        made[auxiliary.names["X"]] = node = Node(
            Kind.CONSTRUCTION, AllOf(gives), tuple(uses), rule.name, auxiliary.points
        )
        stated |= {fact: restated(fact, node) for fact in gives}
    ends = [aim.write(writer) for aim in aims]
    named = {point for node in in_order(ends) for point in points_of(node.claim)}
    constructions = [node for point, node in made.items() if point in named]
    settle(ends, [*known, *constructions], scene, effort)
    return Proof(certificate_of(scene.statement, ends, constructions), scene)
