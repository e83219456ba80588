"""Goes through a proof in order, deriving each order fact from what comes before it."""

from __future__ import annotations

from collections.abc import Sequence

from porism.proof.assumptions import may_assume
from porism.proof.certificate import Kind
from porism.reason.derivation import Node, Stuck, in_order
from porism.reason.effort import Effort
from porism.reason.order.oracle import Depth, Oracle
from porism.reason.order.propagation import Contradiction
from porism.reason.scene import Scene
from porism.statement import Comparator, Comparison, Fact, Measure, Quantity, number, points_of, write


def mirror(scene: Scene) -> list[Node]:
    """The one step "without loss of generality", where the problem has a triangle to take it for."""
    if scene.reference is None:
        return []
    claim = Comparison(Quantity(Measure.TURN, scene.named(scene.reference)), Comparator.GE, number(0))
    return [Node(Kind.MIRROR, claim, routine=True)]


def settle(ends: Sequence[Node], known: Sequence[Node], scene: Scene, effort: Effort) -> list[Fact]:
    """Fills in every open step that the ends rest on. Returns what had to be assumed."""
    nodes = in_order([*known, *ends])
    points = dict.fromkeys(point for node in nodes for point in points_of(node.claim))
    oracle = Oracle(tuple(points), effort)
    waiting, done, assumed = nodes, set[Node](), list[Fact]()
    failed: set[tuple[Node, Depth]] = set()
    try:
        while True:
            later = []
            for node in waiting:
                if node.kind is None or not done.issuperset(node.parents):
                    later.append(node)
                    continue
                done.add(node)
                if node.kind is not Kind.DEFINITION:
                    oracle.learn(node)
            waiting = later
            if not waiting:
                return assumed
            exist = {*scene.statement.points, *(p for n in done if n.kind is Kind.CONSTRUCTION for p in n.points)}
            ready = [
                n for n in waiting if n.kind is None and done.issuperset(n.uses) and exist >= set(points_of(n.claim))
            ]
            if not ready:
                raise Stuck(f"nothing leads to {write(waiting[0].claim)}")
            derived = _derive_some(ready, oracle, scene, failed)
            done.update(derived)
            waiting = [node for node in waiting if node not in done]
            if not derived:
                node = next((n for n in ready if not scene.steady(n.claim)), ready[0])
                if node in ends or not may_assume(node.claim, scene.statement.goals):
                    raise Stuck(f"{write(node.claim)} is not derived")
                node.kind = Kind.ASSUMPTION
                assumed.append(node.claim)
                failed.clear()
    except Contradiction:
        raise Stuck from None  # the figure was true only to rounding


def _derive_some(ready: list[Node], oracle: Oracle, scene: Scene, failed: set[tuple[Node, Depth]]) -> list[Node]:
    for depth in Depth:
        derived = []
        for node in ready:
            if depth > Depth.PROPAGATE and not scene.steady(node.claim) and not _holds_throughout(node.claim, scene):
                continue
            if depth is Depth.MEASURE and (node, depth) in failed:
                continue
            if found := oracle.derive(node.claim, depth):
                node.kind, node.uses = Kind.DEFINITION, (*node.uses, *found.uses)
                derived.append(node)
                if depth is Depth.MEASURE:
                    break
            else:
                failed.add((node, depth))
        if derived:
            return derived
    return []


def _holds_throughout(fact: Fact, scene: Scene) -> bool:
    named = points_of(fact)
    return all(figure.holds(fact) for figure in scene.figures if all(p in figure.points for p in named))
