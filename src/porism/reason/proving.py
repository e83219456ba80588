"""From a situation whose closure reaches the goals to a certificate."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from porism.figure import Figure
from porism.proof.certificate import Certificate, Kind
from porism.reason.aims import Aim, Aimer
from porism.reason.cases import split
from porism.reason.configurations import Explorer
from porism.reason.derivation import Node, Stuck, certificate_of
from porism.reason.drafting import Draft, Drafter
from porism.reason.effort import Exhausted
from porism.reason.order.settling import Settlement, mirror
from porism.reason.prices import Prices
from porism.reason.situation import Situation
from porism.statement import Fact, points_of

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


class Proof:
    """A proof of a situation's goals, first drafted and then finished. Either raises `Stuck` if it cannot be."""

    def __init__(self, situation: Situation, doubted: Collection[Fact] = (), *, cases: bool = True) -> None:
        self._statement = situation.scene.statement
        givens = {given: Node(Kind.GIVEN, given) for given in self._statement.givens}
        nesting = 0 if cases else MAX_NESTING
        self._author = _Author(situation, givens, mirror(situation.scene), situation.stated, doubted, nesting)
        self.draft = self._author.draft()

    def finish(self) -> Certificate:
        draft = self._author.settle(self.draft, may_assume=True)
        return certificate_of(self._statement, draft.ends, draft.constructions)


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

    def draft(self, earlier: Draft | None = None) -> Draft:
        targets = aims(self.situation, self.doubted)
        if targets is None:
            raise Stuck("the goal is not reached")
        return Drafter(self.situation, self.givens, self.doubted).best(targets, earlier)

    def settle(self, draft: Draft, *, may_assume: bool) -> Draft:
        """The draft, or a later one, with every order fact derived, split on or assumed."""
        redrafts = 0

        def hunt(facts: Sequence[Fact]) -> None:
            while self.effort.used() < 0.75 and self.explorer.hunt(facts):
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
            known = [*self.givens.values(), *self.mirrored, *draft.constructions]
            try:
                Settlement(draft.ends, known, self.scene, self.effort, self.givens.values()).run(hunt, rescue)
            except _Redraft:
                redrafts, draft = redrafts + 1, self.draft(draft)
            else:
                return draft

    def _in_cases(self, settlement: Settlement, need: Node) -> None:
        if self.nesting >= MAX_NESTING or (not self.nesting and self.effort.used() > 0.75):
            raise Stuck("too many cases")
        # Some effort is kept back, so that a proof with an assumption can still be finished.
        effort = self.effort if self.nesting else self.effort.share(0.7)

        def prove(claim: Fact, supposition: Node, known: Sequence[Node], figures: Sequence[Figure]) -> Node:
            givens = {node.claim: node for node in (*known, supposition) if node.kind is not Kind.MIRROR}
            statement = replace(self.scene.statement, givens=tuple(givens), goals=(claim,), drawn=self.scene.segments)
            points = {*statement.points, *self.scene.statement.points}
            statement = replace(statement, drawn=tuple(pair for pair in statement.drawn if points.issuperset(pair)))
            kept = [Figure({p: z for p, z in figure.points.items() if p in points}) for figure in figures]
            defining = [fact for fact in self.explorer.defining if points.issuperset(points_of(fact))]
            situation = Situation.of(statement, kept, effort, self.situation.syllabus)
            author = _Author(situation, givens, self.mirrored, [*defining, supposition.claim], (), self.nesting + 1)
            return author.settle(author.draft(), may_assume=False).ends[0]

        try:
            split(need, settlement, self.explorer, prove)
        except Exhausted:
            if effort is self.effort:
                raise
            raise Stuck("the cases take too long") from None
