"""Turns a closure into steps: each fact from the theorems and equations known before it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, cached_property, partial

from porism.proof.assumptions import Postulate
from porism.proof.certificate import Kind
from porism.proof.expansion import cleared
from porism.proof.knowledge import constraints
from porism.proof.polynomial import Polynomial
from porism.proof.signs import ANY, SIGNS_OF, ZERO
from porism.proof.writing import fact_of
from porism.reason.closure import Closure, Instance, Stated, Transfer
from porism.reason.derivation import Node, Stuck, restated
from porism.reason.effort import Effort
from porism.reason.prices import Prices
from porism.reason.programs import Column
from porism.reason.reckoning import Reckoning
from porism.reason.rows import DIRECTED, NAMED, Space, is_equation, parts, space_of
from porism.reason.scene import Scene, Spots
from porism.reason.wording.chase import Chaser
from porism.reason.wording.ledger import Entry, Ledger, Lines
from porism.reason.wording.magnitudes import Reckoner
from porism.reason.wording.solving import solved
from porism.reason.wording.sums import Summand
from porism.statement import (
    AllOf,
    Comparison,
    Fact,
    Point,
    Predicate,
    Relation,
    canonical,
    meaning,
    relation,
)
from porism.theorems import Use, theorems

P = Predicate


def _key(fact: Fact) -> Hashable:
    """The same for all the ways of writing a fact."""
    if isinstance(fact, Comparison):
        return constraints(fact)
    return canonical(fact) if isinstance(fact, Relation) else fact


class Writer:
    def __init__(
        self, closure: Closure, stated: Mapping[Fact, Node], lemmas: Sequence[Instance], prices: Prices, effort: Effort
    ) -> None:
        self.scene: Scene = prices.scene
        self.stated, self.effort, self.price = stated, effort, prices.of
        self.ledger = Ledger(closure, self.scene)
        self.lemmas = [instance for instance in lemmas if Use.CHASE in instance.theorem.uses]
        self.criteria: dict[Predicate, list[tuple[Instance, Spots]]] = defaultdict(list)
        for instance in lemmas:
            if Use.CRITERION in instance.theorem.uses:
                (gives,) = instance.facts(instance.theorem.gives)
                assert isinstance(gives, Relation)
                self.criteria[gives.predicate].append((instance, self.scene.numbered(gives.points)))
        self.chase_lemmas: dict[Lines, tuple[list[list[Instance]], list[Column]]] = {}
        self._said: dict[Hashable, Entry] = {}
        for entry in self.ledger.entries:
            for fact in (entry.whole, entry.fact):
                self._said.setdefault(_key(fact), entry)
        self.weight = cache(self._weight)
        self._wholes: dict[tuple[Hashable, Fact], Node] = {}
        self._premises: dict[Instance, tuple[Node, ...]] = {}
        self._orders: dict[Hashable, Node] = {}
        self._shown: dict[Hashable, tuple[int, Node]] = {}

    @cached_property
    def angle_names(self) -> set[Spots]:
        symbols = [s for entry in self.ledger.entries for s in entry.polynomial.symbols() if s[0] == "angle"]
        return {min(spots, spots[::-1]) for spots in (self.scene.numbered(symbol[1:]) for symbol in symbols)}

    def _weight(self, entry: Entry) -> float:
        """What citing the entry costs. One that is free to the closure may still have a premise to be shown."""
        source = entry.source
        if isinstance(source, Instance) and not source.theorem.cost:
            given = [
                self._said.get(_key(part))
                for fact in source.facts(source.theorem.given)
                for part in parts(fact)
                if is_equation(part)
            ]
            return 2.0 if all(said and said.time < entry.time for said in given) else 25.0
        return 1.0 if isinstance(source, Stated) else 8.0 if isinstance(source, Transfer) else 2.0

    def order(self, fact: Fact, *after: Node) -> Node:
        """An order fact, to be derived later from the steps before it, `after` among them."""
        return restated(fact, self._orders.setdefault(_key(fact), Node(None, fact, after, routine=True)), routine=True)

    def conclusion(self, instance: Instance, fact: Fact, time: int) -> Node:
        if (instance, fact) not in self._wholes:
            if instance not in self._premises:
                premises = instance.facts(instance.theorem.premises)
                self._premises[instance] = tuple(self.establish(premise, time) for premise in premises)
            if isinstance(instance, Reckoning):
                solve = partial(
                    solved, instance, premises=self._premises[instance], positive=Reckoner(self, time).positive
                )
                self._wholes[instance, fact] = self._cleared(instance.claim, time, solve)
            else:
                self.apply(instance, fact, self._premises[instance])
        return self._wholes[instance, fact]

    def apply(self, instance: Instance, fact: Fact, premises: Sequence[Node]) -> Node:
        theorem, points = instance.theorem, self.scene.named(instance.spots)
        node = Node(Kind.THEOREM, fact, tuple(premises), theorem.name, points)
        if theorems().get(theorem.name) is not theorem:
            rule = Postulate(theorem.variables, AllOf(theorem.premises), AllOf(theorem.gives)).fact
            node.kind, node.uses = Kind.POSTULATE, (*premises, Node(Kind.ASSUMPTION, rule, routine=True))
        self._wholes[instance, fact] = node
        return node

    def whole(self, entry: Entry) -> Node:
        source = entry.source
        if isinstance(source, Stated):
            return self.stated[source.fact]
        if isinstance(source, Instance):
            return self.conclusion(source, entry.whole, entry.time)
        if (entry.time, entry.whole) not in self._wholes:
            self._wholes[entry.time, entry.whole] = self.establish(entry.whole, entry.time)
        return self._wholes[entry.time, entry.whole]

    def entry(self, entry: Entry) -> Node:
        return restated(entry.fact, self.whole(entry))

    def establish(self, fact: Fact, time: int) -> Node:
        """The fact, from what was known before the time."""
        if isinstance(fact, Comparison) and is_equation(fact) and cleared(fact) == (Polynomial(), ()):
            return Node(Kind.DEFINITION, fact)
        key = _key(fact)
        if (entry := self._said.get(key)) and entry.time < time:
            return restated(fact, self.whole(entry))
        if key not in self._shown or self._shown[key][0] > time:
            self._shown[key] = time, self._derive(fact, time)
        return restated(fact, self._shown[key][1])

    def _derive(self, fact: Fact, time: int) -> Node:
        if isinstance(fact, Comparison):
            return self.compare(fact, time) if is_equation(fact) and list(parts(fact)) else self.order(fact)
        if isinstance(fact, AllOf):
            return restated(fact, *(self.establish(member, time) for member in fact.facts))
        if not isinstance(fact, Relation):
            raise Stuck
        if fact.predicate is P.COLLINEAR:
            return self._collinear(fact, time)
        if fact.predicate in DIRECTED:
            return self._directed(fact, time)
        if fact.predicate in NAMED:
            raise Stuck
        if fact.predicate in (P.BETWEEN, P.SAME_RAY, P.ON_SEGMENT):
            return self.order(fact, self.establish(Relation(P.COLLINEAR, fact.points), time))
        if not list(parts(fact)):
            return self.order(fact)
        return restated(fact, *(self.establish(member, time) for member in meaning(fact)))

    def compare(self, fact: Comparison, time: int, inequalities: Sequence[Summand] = ()) -> Node:
        """An equation; or an inequality that the summands and equations add up to."""

        def prove(claim: Comparison) -> Node:
            polynomial = cleared(claim)[0]
            if not polynomial.symbols():
                return Node(Kind.DEFINITION, claim)
            prover = Chaser if space_of(polynomial) is Space.ANGLE else Reckoner
            return prover(self, time).prove(claim, inequalities)

        return self._cleared(fact, time, prove)

    def _cleared(self, fact: Comparison, time: int, prove: Callable[[Comparison], Node]) -> Node:
        """A comparison, from a proof of it without its denominators."""
        polynomial, divisors = cleared(fact)
        claim = fact_of(polynomial, SIGNS_OF[fact.comparator]) if divisors else fact
        assert isinstance(claim, Comparison)
        signs = [node for divisor in divisors for node in self._non_zero(divisor, Reckoner(self, time))]
        return restated(fact, prove(claim), *signs)

    def _non_zero(self, divisor: Polynomial, reckoner: Reckoner) -> list[Node]:
        if len({coefficient > 0 for coefficient in divisor.terms.values()}) == 1:
            return reckoner.positive(divisor)
        return [self.order(fact_of(divisor, ANY & ~ZERO))]

    def _incidences(self, points: Sequence[Point], time: int) -> list[Node]:
        """The steps that put these points on one line."""
        lines = self.ledger.lines(time)
        spots = self.scene.numbered(dict.fromkeys(points))
        line = lines.through(spots[0], spots[1])
        found, reached = [], self.ledger.lines(0)
        for entry in self.ledger.before(time):
            fact = entry.fact
            if isinstance(fact, Relation) and fact.predicate is P.COLLINEAR:
                on_it = self.scene.numbered(fact.points)
                if line.issuperset(on_it) and not reached.collinear(spots):
                    if not self.ledger.lines(entry.time).collinear(on_it):
                        found.append(self.whole(entry))
                    reached = self.ledger.lines(entry.time + 1)
        return found

    def _collinear(self, fact: Relation, time: int) -> Node:
        if len(set(fact.points)) < 3:
            return Node(Kind.DEFINITION, fact, routine=True)
        if self.ledger.lines(time).collinear(self.scene.numbered(fact.points)):
            return self.order(fact, *self._incidences(fact.points, time))
        instance = Chaser(self, time).criterion(fact)
        (gives,) = instance.facts(instance.theorem.gives)
        node = self.conclusion(instance, gives, time)
        return restated(fact, node) if _key(gives) == _key(fact) else self.order(fact, node)

    def _directed(self, fact: Relation, time: int) -> Node:
        """Parallel or perpendicular lines: as stated or by a criterion, then named by the fact's own points."""
        lines, spots = self.ledger.lines(time), self.scene.numbered(fact.points)
        if entry := lines.stated(fact.predicate, spots):
            node = self.entry(entry)
        else:
            instance = Chaser(self, time).criterion(fact)
            node = self.conclusion(instance, instance.facts(instance.theorem.gives)[0], time)
        first, second = points_of_lines(node.claim)
        if lines.through(*self.scene.numbered(first)) != lines.through(*spots[:2]):
            first, second = second, first
        for old, new, other in ((first, fact.points[:2], second), (second, fact.points[2:], fact.points[:2])):
            if set(old) != set(new):
                needs = [*(relation(P.COLLINEAR, *old, point) for point in new), relation(P.DISTINCT, *new)]
                uses = (node, *(self.establish(need, time) for need in needs))
                claim = relation(fact.predicate, *new, *other)
                node = Node(Kind.THEOREM, claim, uses, f"same-{fact.predicate}", (*old, *other, *new))
        return restated(fact, node)


def points_of_lines(fact: Fact) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
    assert isinstance(fact, Relation)
    return fact.points[:2], fact.points[2:]
