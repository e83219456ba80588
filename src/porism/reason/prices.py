"""What a theorem instance costs a proof: its line, the segments to be joined, and what it assumes."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations

from porism.reason.closure import Instance
from porism.reason.rows import NAMED
from porism.reason.scene import Scene, Spots
from porism.statement import Comparison, Fact, Measure, Point, Predicate, Relation, canonical, quantities
from porism.theorems import Theorem

P = Predicate
JOIN = 3
SHAKY = 6  # for a triangle that turns both ways in the figures, and so may be flat in some other
UNSTEADY = 40
DOUBTED = 200


def segments(fact: Fact) -> Iterator[tuple[Point, Point]]:
    """The segments that a reader of the fact looks for in the picture."""
    if isinstance(fact, Comparison):
        for quantity in (*quantities(fact.left), *quantities(fact.right)):
            if quantity.measure not in (Measure.TURN, Measure.DOT):
                points = quantity.points
                closed = quantity.measure is Measure.AREA
                yield from zip(points, points[1:] + points[:1] if closed else points[1:], strict=False)
    elif isinstance(fact, Relation):
        p = fact.points
        if fact.predicate in (P.PARALLEL, P.PERPENDICULAR):
            yield from ((p[0], p[1]), (p[2], p[3]))
        elif fact.predicate in (P.CONGRUENT, P.SIMILAR):
            yield from (*combinations(p[:3], 2), *combinations(p[3:], 2))
        elif fact.predicate is P.MIDPOINT:
            yield p[1], p[2]
        elif fact.predicate in NAMED - {P.COLLINEAR, P.CONCYCLIC, P.CENTROID, P.TANGENT}:
            yield from zip(p, p[1:] + p[:1], strict=True)


@lru_cache(maxsize=1 << 10)
def _segments(theorem: Theorem) -> list[Spots]:
    """Those of the premises and of the first conclusion, since the others may go unused."""
    pairs = {frozenset(pair) for fact in theorem.given + theorem.gives[:1] for pair in segments(fact)}
    return [tuple(map(theorem.variables.index, pair)) for pair in pairs]


def segments_of(instance: Instance) -> list[tuple[int, int]]:
    return [(instance.spots[a], instance.spots[b]) for a, b in _segments(instance.theorem)]


def spelled(fact: Fact) -> Fact:
    return canonical(fact) if isinstance(fact, Relation) else fact


class Prices:
    def __init__(self, scene: Scene, drawn: Collection[tuple[int, int]], doubted: Collection[Fact]) -> None:
        """`doubted` are side conditions that an earlier proof could not derive."""
        self.scene, self.drawn, self.doubted = scene, drawn, doubted
        self._prices: dict[Instance, int] = {}
        self._doubts: dict[Fact, int] = {}

    def doubt(self, need: Fact) -> int:
        """What a side condition costs."""
        if need not in self._doubts:
            corners = need.points if isinstance(need, Relation) and need.predicate is P.TRIANGLE else None
            price = 0 if self.scene.steady(need) else SHAKY if corners and all(self.scene.turns(*corners)) else UNSTEADY
            self._doubts[need] = price + DOUBTED * (spelled(need) in self.doubted)
        return self._doubts[need]

    def of(self, instance: Instance) -> int:
        if instance not in self._prices:
            price = instance.theorem.cost + JOIN * sum(pair not in self.drawn for pair in segments_of(instance))
            self._prices[instance] = price + max(map(self.doubt, instance.needs), default=0)
        return self._prices[instance]
