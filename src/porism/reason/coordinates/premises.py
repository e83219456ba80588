"""The order facts that a calculation leans on: what they would cost, and their steps once it is done."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations

from porism.figure import Figure
from porism.proof.assumptions import ORDERS, may_assume
from porism.proof.certificate import Kind
from porism.proof.knowledge import Knowledge
from porism.proof.polynomial import Polynomial
from porism.reason.derivation import Node, Stuck, restated
from porism.reason.effort import Effort, Exhausted
from porism.reason.order.oracle import Depth, Oracle
from porism.reason.order.propagation import Contradiction
from porism.reason.order.settling import mirror_of
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Operator,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    angle,
    comparisons,
    fold,
    number,
    relation,
    write,
)

P = Predicate
_FOR_GUESSING = 0.3  # the share of the effort for seeing which facts come free


def _turn(points: Sequence[Point]) -> Quantity:
    return Quantity(Measure.TURN, tuple(points))


def _lone(fact: Fact, measure: Measure) -> tuple[Point, ...]:
    """The points, if the fact gives the sign of one such measure."""
    match fact:
        case Comparison(Quantity(kind, points), Comparator.GT | Comparator.LT, Number(0)) if kind is measure:
            return points
    return ()


class Premises:
    def __init__(self, statement: Statement, figures: Sequence[Figure], effort: Effort) -> None:
        self.statement, self.figures, self.effort = statement, figures, effort
        self.figure = figures[0]
        self.givens = {given: (Node(Kind.GIVEN, given), Knowledge([given])) for given in statement.givens}
        stated = [points for given in statement.givens if (points := _lone(given, Measure.TURN))]
        triples = [*stated, *(p[:3] for p in statement.polygons), *combinations(statement.points, 3)]
        proper = [t for t in triples if len(t) == 3 and self.figure.holds(relation(P.TRIANGLE, *t))]
        self.reference = self.anticlockwise(
            next((t for t in proper if self._given(relation(P.TRIANGLE, *t))), next(iter(proper), ()))
        )
        self._mirror = mirror_of(statement, self.reference) if self.reference else []
        self._oracle = Oracle(statement.points, cache(self.figure.holds), effort)
        self._steps: dict[Fact, Node | None] = {}
        self._guessing = effort.share(_FOR_GUESSING)
        self._is_ready = self._is_broken = False

    def anticlockwise(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple(points if not points or self.figure.value(_turn(points)) > 0 else points[::-1])

    def orientations(self, turns: Sequence[Polynomial], *, reversible: bool) -> list[Fact]:
        """What the figure shows of the signs of some turns."""
        triples = [self.anticlockwise(symbol[1:]) for each in turns for symbol in each.symbols()]
        if len(turns) == 1 and reversible:
            return []
        if len(triples) < len(turns) or not all(self.figure.holds(relation(P.TRIANGLE, *t)) for t in triples):
            raise Stuck("an angle is flat")
        if reversible:
            return [self._alike(triples[0], triple) for triple in triples[1:]]
        return [Comparison(_turn(triple), Comparator.GT, number(0)) for triple in triples]

    def _alike(self, first: Sequence[Point], second: Sequence[Point]) -> Fact:
        """That two triangles, both anticlockwise in the figure, run the same way round."""
        shared = [point for point in first if point in second]
        if len(shared) == 3:
            return relation(P.TRIANGLE, *first)
        if len(shared) == 2:
            points = (*(p for p in (*first, *second) if p not in shared), *shared)
            same = Relation(P.SAME_SIDE, points)
            return same if self.figure.holds(same) else Relation(P.OPPOSITE_SIDES, points)
        return Comparison(fold(Operator.MULTIPLY, _turn(first), _turn(second)), Comparator.GT, number(0))

    def is_steady(self, fact: Fact) -> bool:
        if points := _lone(fact, Measure.TURN):
            fact = self._alike(self.reference, points)
        return all(figure.holds(fact) for figure in self.figures)

    def is_free(self, fact: Fact) -> bool:
        """Whether it follows quickly from the givens."""
        if fact not in self._steps:
            self._steps[fact] = self._given(fact) or self._derived(fact, [Depth.PROBE], self._guessing)
        return self._steps[fact] is not None

    def is_given(self, fact: Fact) -> bool:
        return self._given(fact) is not None

    def _given(self, fact: Fact) -> Node | None:
        if fact in self.givens:
            return self.givens[fact][0]
        given = next((node for node, known in self.givens.values() if known.implies(fact)), None)
        return given and restated(fact, given, routine=True)

    def _derived(self, fact: Fact, depths: Sequence[Depth], effort: Effort) -> Node | None:
        if self._is_broken or effort.used() > 1 or not self.is_steady(fact):
            return None
        self._oracle.rules.effort = effort
        with suppress(Exhausted):
            try:
                if not self._is_ready:
                    self._is_ready = True
                    for node in (*(node for node, _ in self.givens.values()), *self._mirror):
                        self._oracle.learn(node)
                for depth in depths:
                    if found := self._oracle.derive(fact, depth):
                        return found
            except Contradiction:
                self._is_broken = True
        return None

    def learn(self, node: Node) -> None:
        """Later facts may be derived from this step."""
        self._steps[node.claim] = node
        if self._is_ready and not self._is_broken:
            self._oracle.rules.effort = Effort()
            try:
                self._oracle.learn(node)
            except Contradiction:
                self._is_broken = True

    def steps(self, facts: Iterable[Fact], effort: Effort) -> list[Node]:
        """A step for each fact: derived within the effort, or else assumed."""
        return list(dict.fromkeys(self.step(fact, effort) for fact in dict.fromkeys(facts)))

    def step(self, fact: Fact, effort: Effort, *, assumable: bool = True) -> Node:
        found = self._steps.get(fact) or self._given(fact)
        found = found or self._derived(fact, [Depth.PROBE, Depth.WIDEN], effort)
        found = found or self._derived(fact, [Depth.MEASURE], effort.share(0.5))
        if found is None:
            if not assumable:
                raise Stuck(f"{write(fact)} is not derived")
            self.learn(found := self._assumed(fact, effort))
        self._steps[fact] = found
        return found

    def _assumed(self, fact: Fact, effort: Effort) -> Node:
        """The fact, from an assumption of a kind that is allowed."""
        if (points := _lone(fact, Measure.TURN)):
            anchor = self._mirror or [
                self.step(Comparison(_turn(self.reference), Comparator.GT, number(0)), effort, assumable=False)
            ]
            alike = self.step(self._alike(self.reference, points), effort)
            assert isinstance(alike.claim, Relation | Comparison)
            product = restated(next(comparisons(alike.claim)), alike, routine=True)
            return Node(Kind.SIGNS, fact, (*anchor, product), routine=True)
        if points := _lone(fact, Measure.DOT):
            return self._corner(fact, points, effort)
        if not may_assume(fact, self.statement.goals):
            raise Stuck(f"{write(fact)} is not derived")
        if isinstance(fact, Relation) and fact.predicate in ORDERS:
            line = self.step(Relation(P.COLLINEAR, fact.points), effort, assumable=False)
            return Node(Kind.ASSUMPTION, fact, (line,), routine=True)
        return Node(Kind.ASSUMPTION, fact, routine=True)

    def _corner(self, fact: Fact, points: Sequence[Point], effort: Effort) -> Node:
        a, vertex, b = points
        for order in (relation(P.BETWEEN, a, vertex, b), relation(P.SAME_RAY, vertex, a, b)):
            if self.figure.holds(order):
                with suppress(Stuck):
                    return restated(fact, self.step(order, effort), routine=True)
        is_acute = self.figure.value(angle(*points)) < 90
        size = Comparison(angle(*points), Comparator.LT if is_acute else Comparator.GT, number(90, degrees=True))
        rule = "acute-angle" if is_acute else "obtuse-angle"
        return Node(Kind.THEOREM, fact, (self.step(size, effort),), rule, tuple(points), routine=True)
