"""The shortest wording of a proof, with its order facts still open.

The fewest theorems need not make the fewest lines, since a long angle chase can stand in for a
theorem. So the cheapest set of instances is worded, and then the sets near it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from porism.proof.certificate import Kind
from porism.reason.aims import Aim
from porism.reason.closure import Instance, Stated
from porism.reason.derivation import Node, Stuck, in_order, restated
from porism.reason.prices import DOUBTED, JOIN, UNSTEADY, Prices, segments, segments_of
from porism.reason.rows import rows_of
from porism.reason.shortening import Shortener
from porism.reason.situation import Situation
from porism.reason.wording.writer import Writer
from porism.statement import AllOf, Fact, Point, points_of
from porism.theorems import theorems

_FIRST_ALLOWANCE = 700  # units of effort for the cheapest set
_FURTHER_ALLOWANCE = 1200  # and for all the sets near it
_LINE = 10
_SHORT = 9 * _LINE  # a proof that is not worth improving
_HOPELESS = 42 * _LINE  # nor is this


@dataclass(frozen=True)
class Draft:
    ends: list[Node]
    constructions: list[Node]  # those that the ends use
    instances: list[Instance]
    price: float
    doubt: int  # the part of the price that is for side conditions


def _is_reckoning(node: Node) -> bool:
    if node.kind not in (Kind.COMBINATION, Kind.PRODUCT):
        return False
    return sum(use.rule != "same-angle" for use in node.uses[: len(node.coefficients)]) > 1


class Drafter:
    def __init__(self, situation: Situation, givens: Mapping[Fact, Node], doubted: Collection[Fact]) -> None:
        self.situation, self.scene, self.effort = situation, situation.scene, situation.effort
        self.givens, self.doubted = givens, doubted
        self.start = situation.start()

    def best(self, aims: Sequence[Aim], earlier: Draft | None = None) -> Draft:
        """An `earlier` draft is worded again, and kept if the figures drawn since have not spoilt it."""
        best = None
        if earlier:
            with suppress(Stuck):
                best = self._word(earlier.instances, aims)
                if best.price < earlier.price + UNSTEADY / 2:
                    return best
        shortener = self._shortener(aims)
        first = shortener.shortest(_FIRST_ALLOWANCE * (1 - self.effort.used()) ** 2)
        with suppress(Stuck):
            draft = self._word(first, aims)
            best = best if best and best.price <= draft.price else draft
        stop = self.effort.spent + _FURTHER_ALLOWANCE / (3 if earlier else 1)
        seen, changes = {frozenset(first)}, self._changes(best, first, shortener)
        while (
            (best is None or _SHORT < best.price < _HOPELESS + best.doubt)
            and self.effort.spent < stop
            and self.effort.used() < 0.45
        ):
            if (change := next(changes, None)) is None:
                break
            below = int(best.price) if best else shortener.cost(first) + DOUBTED
            chosen = shortener.variant(_FURTHER_ALLOWANCE / 6, below=below, without=change[0], including=change[1])
            if chosen is not None and frozenset(chosen) not in seen:
                seen.add(frozenset(chosen))
                with suppress(Stuck):
                    if (draft := self._word(chosen, aims)).price < (best.price if best else inf):
                        best, changes = draft, self._changes(draft, chosen, shortener)
        if best is None:
            raise Stuck("the closure could not be worded")
        return best

    def _shortener(self, aims: Sequence[Aim]) -> Shortener:
        goal = (*self.situation.prerequisites, *(row for aim in aims for row in aim.wants))
        prices, holds = Prices(self.scene, self.scene.drawn, self.doubted), self.situation.closure.table.holds
        usable = [i for i in self.situation.instances if holds(i.wants) and not self.start.table.holds(i.gives)]
        self.effort.spend(len(usable) / 20)
        # The first proof to be found is made of the earliest, so those with sure side conditions go first.
        closure, ordered, waiting = self.start.copy(), [], list[Instance]()
        for floor, ceiling in ((0, UNSTEADY), (UNSTEADY, DOUBTED), (DOUBTED, inf)):
            *rounds, waiting = closure.chain(waiting + [i for i in usable if floor <= prices.of(i) < ceiling], goal)
            ordered += [instance for each in rounds for instance in sorted(each, key=prices.of)]
        ordered += sorted(waiting, key=prices.of)
        return Shortener(self.start, {instance: prices.of(instance) for instance in ordered}, goal, self.effort)

    def _changes(
        self, draft: Draft | None, chosen: list[Instance], shortener: Shortener
    ) -> Iterator[tuple[list[Instance], list[Instance]]]:
        """Instances to leave out, and to take in: first those that would give a reckoned fact outright."""
        nodes = in_order(draft.ends) if draft else []
        reckoned = [node for node in nodes if _is_reckoning(node) and len(in_order([node])) > 6]
        wanted = [rows for node in reckoned if not self.start.table.holds(rows := rows_of((node.claim,), self.scene))]
        closure = self.start.copy()
        closure.chain(chosen)
        shortcuts: dict[int, list[Instance]] = {}
        for instance in sorted(shortener.costs, key=shortener.costs.__getitem__) if wanted else ():
            if instance not in chosen and closure.table.holds(instance.wants) and closure.table.holds(instance.gives):
                table = self.start.table.copy()
                for row in instance.gives:
                    table.add(row)
                self.effort.spend(0.06)
                for position, rows in enumerate(wanted):
                    if table.holds(rows) and not table.holds(instance.wants or rows):
                        shortcuts.setdefault(position, []).append(instance)
        for position in sorted(shortcuts, reverse=True):
            yield [], shortcuts[position][:1]
        for instance in sorted(chosen, key=shortener.costs.__getitem__, reverse=True):
            yield [other for other in shortener.costs if other.theorem is instance.theorem], []
        for instance in reversed(chosen):
            yield [instance], []

    def _word(self, chosen: list[Instance], aims: Sequence[Aim]) -> Draft:
        situation, scene = self.situation, self.scene
        closure = situation.start(verbose=True)
        closure.chain(chosen)
        used = [pair for instance in chosen for pair in segments_of(instance)]
        drawn = scene.covered(sorted({(min(pair), max(pair)) for pair in (*scene.drawn, *used) if pair[0] != pair[1]}))
        prices, stated = Prices(scene, drawn, self.doubted), dict(self.givens)
        writer = Writer(closure, stated, situation.lemmas, prices, self.effort)
        self.effort.spend(10 + len(situation.lemmas) / 60)
        made: dict[Point, Node] = {}
        for auxiliary in situation.auxiliaries:
            rule = auxiliary.construction
            gives = auxiliary.facts(rule.gives)
            before = next(t for t, (s, _) in enumerate(closure.log) if isinstance(s, Stated) and s.fact == gives[0])
            uses = [writer.establish(need, before) for need in auxiliary.facts(rule.premises)]
            uses += [made[point] for point in auxiliary.points if point in made]
            node = Node(Kind.CONSTRUCTION, AllOf(gives), tuple(uses), rule.name, auxiliary.points)
            made[auxiliary.names["X"]] = node
            stated |= {fact: restated(fact, node) for fact in gives}
        ends = [aim.write(writer) for aim in aims]
        nodes = in_order(ends, set(self.givens.values()))
        named = {point for node in nodes for point in points_of(node.claim)}
        own = [node for node in nodes if node not in self.givens.values()]
        doubt = sum(prices.doubt(node.claim) for node in own if node.kind is None)
        constructions = [node for point, node in made.items() if point in named]
        return Draft(ends, constructions, chosen, self._length(own) + doubt, doubt)

    def _length(self, own: list[Node]) -> float:
        """Ten for a line, and more for joins and dear theorems."""
        cited = {(node.rule, node.points) for node in own if node.kind is Kind.THEOREM}
        lines = [theorems()[rule] for rule, _ in cited]
        joins = {frozenset(pair) for node in own if not node.routine for pair in segments(node.claim)}
        return (
            sum(
                2 * (theorem.cost in range(1, 10)) if theorem.quiet else max(_LINE, theorem.cost * 0.8)
                for theorem in lines
            )
            + _LINE * sum(_is_reckoning(node) or node.kind is Kind.POSTULATE for node in own)
            + JOIN * sum(len(pair) == 2 and self.scene.numbered(pair) not in self.scene.drawn for pair in joins)
        )
