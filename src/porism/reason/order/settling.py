"""Goes through a proof in order, deriving each order fact from what comes before it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from porism.proof.assumptions import may_assume
from porism.proof.certificate import Kind
from porism.proof.mirror import is_mirror_invariant
from porism.reason.derivation import Node, Stuck, in_order
from porism.reason.effort import Effort
from porism.reason.order.oracle import Depth, Oracle
from porism.reason.order.propagation import Contradiction
from porism.reason.scene import Scene, polygons_given
from porism.statement import Comparator, Comparison, Fact, Measure, Point, Quantity, Statement, number, points_of, write


def mirror_of(statement: Statement, corners: Sequence[Point] = ()) -> list[Node]:
    """The one step "without loss of generality", on these corners or those of the first polygon given."""
    corners = corners or next(iter(polygons_given(statement)), ())[:3]
    if not corners or not is_mirror_invariant(statement):
        return []
    return [
        Node(Kind.MIRROR, Comparison(Quantity(Measure.TURN, tuple(corners)), Comparator.GE, number(0)), routine=True)
    ]


def mirror(scene: Scene) -> list[Node]:
    return mirror_of(scene.statement, scene.named(scene.reference or ()))


class Settlement:
    """Fills in every open step that the ends rest on. `known` are learnt whether or not the ends use them."""

    def __init__(
        self, ends: Sequence[Node], known: Sequence[Node], scene: Scene, effort: Effort, settled: Iterable[Node]
    ) -> None:
        """`settled` are steps whose own premises need no attention."""
        self.ends, self.known, self.scene = ends, known, scene
        self.done: dict[Node, None] = {}
        self._settled = set(settled)
        self.supposed: set[Node] = set()  # steps within a case of the draft itself, which hold only there
        self.waiting = in_order([*known, *ends], self._settled)
        points = dict.fromkeys(point for node in self.waiting for point in points_of(node.claim))
        self.oracle = Oracle(tuple(points), cache(scene.figure.holds), effort)
        self._failed: dict[Depth, set[Node]] = {depth: set() for depth in Depth}

    def run(self, hunt: Callable[[Sequence[Fact]], None], rescue: Callable[[Settlement, Node], None]) -> None:
        """`hunt` looks for figures that break some facts, before much is spent on them.

        `rescue` deals with an order fact that cannot be derived.
        """
        try:
            while ready := self._advance():
                if not self._derive_some(ready, (Depth.PROPAGATE, Depth.PROBE)):
                    hunt([node.claim for node in self.waiting if node.kind is None])
                    if not self._derive_some(ready, (Depth.WIDEN, Depth.MEASURE)):
                        rescue(self, next((n for n in ready if not self.scene.throughout(n.claim)), ready[0]))
                        self._failed[Depth.MEASURE].clear()
        except Contradiction:
            raise Stuck("the figure is true only to rounding") from None

    def assume(self, node: Node) -> None:
        if node in self.ends or not may_assume(node.claim, self.scene.statement.goals):
            raise Stuck(f"{write(node.claim)} is not derived")
        node.kind = Kind.ASSUMPTION

    def finish(self, node: Node) -> None:
        """Takes note that a step now has a derivation of its own, and drops what only its old one needed."""
        self._settled.add(node)
        self.waiting = in_order([*self.known, *self.ends], self._settled | self.done.keys())

    def _advance(self) -> list[Node]:
        """Learns every step whose premises are in. Returns the order facts that are due."""
        done, later = self.done, []
        for node in self.waiting:
            if node in done:
                continue
            if node.kind is None or not (node in self._settled or all(parent in done for parent in node.parents)):
                later.append(node)
                continue
            done[node] = None
            supposed = node.kind is Kind.SUPPOSE or any(use in self.supposed for use in node.uses)
            if supposed and node not in self._settled:
                self.supposed.add(node)
            elif node.kind is not Kind.DEFINITION or node in self._settled:
                self.oracle.learn(node)
                self._failed[Depth.PROBE].clear()
        self.waiting = later
        exist = {*self.scene.statement.points, *(p for n in done if n.kind is Kind.CONSTRUCTION for p in n.points)}
        ready = [
            n
            for n in later
            if n.kind is None and all(use in done for use in n.uses) and exist >= set(points_of(n.claim))
        ]
        if later and not ready:
            raise Stuck(f"nothing leads to {write(later[0].claim)}")
        return ready

    def _is_late(self) -> bool:
        effort = self.oracle.rules.effort
        return effort.is_final and effort.used() > 0.8

    def _derive_some(self, ready: list[Node], depths: Sequence[Depth]) -> bool:
        for depth in depths:
            progress = False
            for node in ready:
                if depth > Depth.PROPAGATE and (node in self._failed[depth] or not self.scene.throughout(node.claim)):
                    continue
                if depth is Depth.MEASURE and (progress or self._is_late()):
                    continue
                if found := self.oracle.derive(node.claim, depth):
                    node.kind, node.uses, progress = Kind.DEFINITION, (*node.uses, *found.uses), True
                    self.done[node] = None
                else:
                    self._failed[depth].add(node)
            if progress:
                return True
        return False
