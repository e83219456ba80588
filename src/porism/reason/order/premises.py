"""The order facts that a calculation or a chase leans on: what they would cost, and their steps once it is done."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import combinations

from porism.figure import Figure
from porism.proof.assumptions import ORDERS, may_assume
from porism.proof.certificate import Kind
from porism.proof.knowledge import Knowledge, unfold
from porism.proof.plane import angle_sum, is_settled
from porism.proof.polynomial import Polynomial
from porism.proof.signs import ZERO
from porism.reason.derivation import Node, Stuck, restated
from porism.reason.effort import Effort, Exhausted
from porism.reason.order.oracle import Depth, Oracle
from porism.reason.order.propagation import Contradiction
from porism.reason.order.senses import agreeing, anticlockwise, positive_turn
from porism.reason.order.settling import mirror_of
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Point,
    Predicate,
    Quantity,
    Relation,
    Statement,
    angle,
    comparisons,
    number,
    points_of,
    relation,
    write,
)

P = Predicate
_MOST_POINTS = 13  # with more, the oracle takes seconds to set up
_FOR_GUESSING = 0.3  # the share of the effort for seeing which facts come free


def _lone(fact: Fact, measure: Measure) -> tuple[Point, ...]:
    """The points, if the fact gives the sign of one such measure."""
    match fact:
        case Comparison(Quantity(kind, points), Comparator.GT | Comparator.LT, Number(0)) if kind is measure:
            return points
    return ()


class Premises:
    def __init__(
        self, statement: Statement, figures: Sequence[Figure], effort: Effort, *, thorough: bool = True
    ) -> None:
        """Unless it is `thorough`, it assumes whatever no one given says."""
        self.statement, self.figures, self.effort, self.thorough = statement, figures, effort, thorough
        self.figure = figures[0]
        self.thorough &= len(self.figure.points) <= _MOST_POINTS
        self._known: list[Node] = []
        self._about: dict[Polynomial, list[Node]] = {}  # the known steps, by what they give the sign of
        self._thirds: dict[frozenset[Point], list[Point]] = {}  # the points that make a triangle with a pair
        self._steps: dict[Fact, Node | None] = {}
        self._oracle: Oracle | None = None
        self._guessing = effort.share(_FOR_GUESSING)
        self._is_broken = False
        for given in statement.givens:
            self.admit(Node(Kind.GIVEN, given))

    def admit(self, node: Node) -> None:
        """A given, or what a construction gives."""
        self._known.append(node)
        self._steps[node.claim], self._oracle = node, None
        for polynomial, signs in unfold(node.claim)[1]:
            self._about.setdefault(polynomial, []).append(node)
            for measure, *corners in polynomial.symbols() if len(polynomial.terms) == 1 and not signs & ZERO else ():
                for third in corners if measure == "turn" else ():
                    self._thirds.setdefault(frozenset(corners) - {third}, []).append(third)

    @cached_property
    def reference(self) -> tuple[Point, ...]:
        """A triangle that runs anticlockwise in the figure, and by a given or without loss of generality in all."""
        statement = self.statement
        stated = [points for given in statement.givens if (points := _lone(given, Measure.TURN))]
        triples = [*stated, *(polygon[:3] for polygon in statement.polygons), *combinations(statement.points, 3)]
        proper = [t for t in triples if len(t) == 3 and self.figure.holds(relation(P.TRIANGLE, *t))]
        first = next((t for t in proper if self.given(relation(P.TRIANGLE, *t))), next(iter(proper), ()))
        return anticlockwise(self.figure, first)

    @cached_property
    def _mirror(self) -> list[Node]:
        return mirror_of(self.statement, self.reference) if self.reference else []

    def is_steady(self, fact: Fact) -> bool:
        if points := _lone(fact, Measure.TURN):
            fact = agreeing(self.figure, self.reference, points)
        return all(figure.holds(fact) for figure in self.figures)

    def is_free(self, fact: Fact) -> bool:
        """Whether it follows quickly from the givens."""
        if fact not in self._steps:
            self._steps[fact] = self.given(fact) or self._derived(fact, [Depth.PROBE], self._guessing)
        return self._steps[fact] is not None

    def given(self, fact: Fact) -> Node | None:
        """From one given, by its definition or since a triangle's corners differ."""
        if (node := self._steps.get(fact)) in self._known:
            return node
        for polynomial, _ in unfold(fact)[1][:1]:
            for node in self._about.get(polynomial, ()):
                if Knowledge([node.claim]).implies(fact):
                    return restated(fact, node, routine=True)
        if isinstance(fact, Relation) and fact.predicate is P.DISTINCT and len(fact.points) == 2:
            for third in self._thirds.get(frozenset(fact.points), ()):
                if triangle := self.given(relation(P.TRIANGLE, *fact.points, third)):
                    return Node(Kind.THEOREM, fact, (triangle,), "corners-differ", (*fact.points, third), routine=True)
        return None

    def _derived(self, fact: Fact, depths: Sequence[Depth], effort: Effort) -> Node | None:
        is_signs = isinstance(fact, Relation | Comparison)  # the oracle knows nothing else
        if not (self.thorough and is_signs) or self._is_broken or effort.used() > 1 or not self.is_steady(fact):
            return None
        with suppress(Exhausted):
            try:
                if self._oracle is None:
                    points = [*self.statement.points, *(p for node in self._known for p in points_of(node.claim))]
                    self._oracle = Oracle(tuple(dict.fromkeys(points)), cache(self.figure.holds), effort)
                    for node in (*self._known, *self._mirror):
                        self._oracle.learn(node)
                self._oracle.rules.effort = effort
                for depth in depths:
                    if found := self._oracle.derive(fact, depth):
                        return found
            except Contradiction:
                self._is_broken = True
        return None

    def learn(self, node: Node) -> None:
        """Later facts may be derived from this step."""
        self._steps[node.claim] = node
        if self._oracle and not self._is_broken and self._oracle.rules.effort.used() < 1:
            self._oracle.rules.effort = self.effort
            try:
                self._oracle.learn(node)
            except Contradiction:
                self._is_broken = True

    def bounds(self, polynomial: Polynomial, needs: Sequence[Fact]) -> list[Fact]:
        """As few more facts as will leave a sum of angles only one of its values modulo 180°."""
        angles = angle_sum(polynomial)
        assert angles is not None
        arms: list[Fact] = [relation(P.DISTINCT, a[2], end) for a in angles[0] for end in (a[1], a[3])]
        proper: list[Fact] = [relation(P.TRIANGLE, *a[1:]) for a in angles[0]]
        sizes = [size for a in angles[0] if (size := self._size(a[1:]))]
        kept = [fact for fact in (*arms, *proper, *sizes) if self.figure.holds(fact)]
        if not is_settled(*angles, Knowledge([*needs, *kept])):
            raise Stuck("the angles are only known to within a half-turn")
        for fact in sorted(kept, key=lambda fact: (self.is_steady(fact), fact not in sizes, fact in arms)):
            fewer = [other for other in kept if other is not fact]
            if is_settled(*angles, Knowledge([*needs, *fewer])):
                kept = fewer
        return kept

    def _size(self, corner: Sequence[Point]) -> Comparison | None:
        """That the angle is acute, or obtuse."""
        options = (
            Comparison(angle(*corner), sign, number(90, degrees=True)) for sign in (Comparator.LT, Comparator.GT)
        )
        return next(filter(self.figure.holds, options), None)

    def steps(self, facts: Iterable[Fact], effort: Effort) -> list[Node]:
        """A step for each fact: derived within the effort, or else assumed."""
        return list(dict.fromkeys(self.step(fact, effort) for fact in dict.fromkeys(facts)))

    def step(self, fact: Fact, effort: Effort, *, assumable: bool = True) -> Node:
        found = self._steps.get(fact) or self.given(fact)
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
        if points := _lone(fact, Measure.TURN):
            anchor = self._mirror or [self.step(positive_turn(self.reference), effort, assumable=False)]
            alike = self.step(agreeing(self.figure, self.reference, points), effort)
            assert isinstance(alike.claim, Relation | Comparison)
            product = restated(next(comparisons(alike.claim)), alike, routine=True)
            return Node(Kind.SIGNS, fact, (*anchor, product), routine=True)
        if points := _lone(fact, Measure.DOT):
            return self._corner(fact, points, effort)
        # The kernel has no figure, so it is here that an assumption is known to be possible.
        if not may_assume(fact, self.statement.goals) or not self.figure.holds(fact):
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
        if (size := self._size(points)) is None:
            raise Stuck("the angle is a right angle")
        rule = "acute-angle" if size.comparator is Comparator.LT else "obtuse-angle"
        return Node(Kind.THEOREM, fact, (self.step(size, effort),), rule, tuple(points), routine=True)
