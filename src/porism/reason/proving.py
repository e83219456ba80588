"""From a situation whose closure reaches the goals to a certificate."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from porism.figure import Figure
from porism.proof.certificate import Certificate, Kind
from porism.reason.aims import Aim, Aimer
from porism.reason.cases import split
from porism.reason.closure import Instance
from porism.reason.configurations import Explorer
from porism.reason.derivation import Node, Stuck, certificate_of, in_order, restated
from porism.reason.effort import Exhausted
from porism.reason.order.settling import Settlement, mirror
from porism.reason.prices import DOUBTED, UNSTEADY, Prices, segments_of
from porism.reason.shortening import shortest
from porism.reason.situation import Situation
from porism.reason.wording.writer import Writer
from porism.statement import AllOf, Fact, points_of

MAX_REDRAFTS = 4
MAX_NESTING = 3  # of cases within cases


class _Redraft(Exception):
    """A new figure shows that a side condition of the draft is an accident."""


def aims(situation: Situation, doubted: Collection[Fact] = ()) -> list[Aim] | None:
    """What each goal needs, if the closure reaches them all."""
    aimer = Aimer(situation, Prices(situation.scene, situation.scene.drawn, doubted))
    found = []
    for goal in situation.scene.statement.goals:
        if (aim := aimer.aim(goal)) is None:
            return None
        found.append(aim)
    return found


def write_proof(situation: Situation, doubted: Collection[Fact] = (), *, cases: bool = True) -> Certificate:
    """The shortest proof that avoids the doubted side conditions where it can. Raises `Stuck` if it finds none."""
    statement = situation.scene.statement
    givens = {given: Node(Kind.GIVEN, given) for given in statement.givens}
    author = _Author(situation, givens, mirror(situation.scene), situation.stated, doubted, 0 if cases else MAX_NESTING)
    ends = author.write(may_assume=True)
    made = {point for node in in_order(ends) for point in points_of(node.claim)}
    return certificate_of(statement, ends, [node for point, node in author.made.items() if point in made])


class _Author:
    def __init__(
        self,
        situation: Situation,
        givens: Mapping[Fact, Node],
        mirrored: Sequence[Node],
        defining: Sequence[Fact],
        doubted: Collection[Fact],
        nesting: int,
    ) -> None:
        self.situation, self.scene, self.effort = situation, situation.scene, situation.effort
        self.givens, self.mirrored, self.doubted, self.nesting = givens, mirrored, doubted, nesting
        self.explorer = Explorer(self.scene, defining, self.effort)
        self.made: dict[str, Node] = {}
        self._chosen: tuple[list[Instance], object] | None = None

    def write(self, *, may_assume: bool) -> list[Node]:
        redrafts = 0

        def hunt(facts: Sequence[Fact]) -> None:
            while self.explorer.hunt(facts):
                if redrafts < MAX_REDRAFTS:
                    raise _Redraft

        def rescue(settlement: Settlement, need: Node) -> None:
            try:
                self._in_cases(settlement, need)
            except Stuck:
                if not may_assume:
                    raise
                self.nesting = MAX_NESTING
                settlement.assume(need)

        while True:
            ends = self._draft()
            named = {point for node in in_order(ends) for point in points_of(node.claim)}
            known = [*self.givens.values(), *self.mirrored, *(n for p, n in self.made.items() if p in named)]
            try:
                Settlement(ends, known, self.scene, self.effort, self.givens.values()).run(hunt, rescue)
            except _Redraft:
                redrafts += 1
            else:
                return ends

    def _instances(self, targets: Sequence[Aim]) -> list[Instance]:
        goal = tuple(row for aim in targets for row in aim.wants)
        situation, prices = self.situation, Prices(self.scene, self.scene.drawn, self.doubted)
        if self._chosen and self._chosen[1] == (goal, sum(map(prices.of, self._chosen[0]))):
            return self._chosen[0]
        start, holds = situation.start(), situation.closure.table.holds
        usable = [instance for instance in situation.instances if holds(instance.wants)]
        for ceiling in (UNSTEADY, DOUBTED, None):
            closure = start.copy()
            rounds = closure.chain([i for i in usable if ceiling is None or prices.of(i) < ceiling], goal)
            if closure.table.holds(goal):
                break
        late = [instance for instance in rounds.pop() if not start.table.holds(instance.gives)]
        ordered = [instance for each in (*rounds, late) for instance in sorted(each, key=prices.of)]
        chosen = shortest(start, {instance: prices.of(instance) for instance in ordered}, goal, self.effort)
        self._chosen = chosen, (goal, sum(map(prices.of, chosen)))
        return chosen

    def _draft(self) -> list[Node]:
        """The steps to each goal, with the order facts still open."""
        situation, scene = self.situation, self.scene
        targets = aims(situation, self.doubted)
        if targets is None:
            raise Stuck("the goal is not reached")
        chosen = self._instances(targets)
        closure = situation.start()
        closure.chain(chosen)
        used = [pair for instance in chosen for pair in segments_of(instance)]
        drawn = scene.covered(sorted({(min(pair), max(pair)) for pair in (*scene.drawn, *used) if pair[0] != pair[1]}))
        stated, self.made = dict(self.givens), {}
        writer = Writer(closure, stated, situation.lemmas, Prices(scene, drawn, self.doubted), self.effort)
        for auxiliary in situation.auxiliaries:
            rule = auxiliary.construction
            gives = auxiliary.facts(rule.gives)
            before = next(time for time, (source, _) in enumerate(closure.log) if source == (gives[0],))
            uses = [writer.establish(need, before) for need in auxiliary.facts(rule.premises)]
            uses += [self.made[point] for point in auxiliary.points if point in self.made]
            node = Node(Kind.CONSTRUCTION, AllOf(gives), tuple(uses), rule.name, auxiliary.points)
            self.made[auxiliary.names["X"]] = node
            stated |= {fact: restated(fact, node) for fact in gives}
        return [aim.write(writer) for aim in targets]

    def _in_cases(self, settlement: Settlement, need: Node) -> None:
        if self.nesting >= MAX_NESTING:
            raise Stuck("too many cases")
        # Some effort is kept back, so that a proof with an assumption can still be finished.
        effort = self.effort if self.nesting else self.effort.share(0.8)

        def prove(claim: Fact, supposition: Node, known: Sequence[Node], figures: Sequence[Figure]) -> Node:
            givens = {node.claim: node for node in (*known, supposition) if node.kind is not Kind.MIRROR}
            statement = replace(self.scene.statement, givens=tuple(givens), goals=(claim,), drawn=self.scene.segments)
            points = {*statement.points, *self.scene.statement.points}
            statement = replace(statement, drawn=tuple(pair for pair in statement.drawn if points.issuperset(pair)))
            kept = [Figure({p: z for p, z in figure.points.items() if p in points}) for figure in figures]
            defining = [fact for fact in self.explorer.defining if points.issuperset(points_of(fact))]
            situation = Situation.of(statement, kept, effort)
            author = _Author(situation, givens, self.mirrored, [*defining, supposition.claim], (), self.nesting + 1)
            return author.write(may_assume=False)[0]

        try:
            split(need, settlement, self.explorer, prove)
        except Exhausted:
            if effort is self.effort:
                raise
            raise Stuck("the cases take too long") from None
        finally:
            self.effort.spent += effort.spent * (effort is not self.effort)
