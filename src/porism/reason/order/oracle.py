"""Derives order facts from the steps established so far."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from porism.proof.certificate import Kind
from porism.proof.signs import ANY
from porism.proof.writing import fact_of
from porism.reason.derivation import Node, restated
from porism.reason.effort import Effort, Exhausted
from porism.reason.order.propagation import Contradiction, Rules, State
from porism.reason.order.splitting import Refutation, Splitter, suppose
from porism.reason.order.variables import Literal
from porism.statement import AllOf, Fact, Point, Predicate, Relation
from porism.theorems import Theorem, Use, theorems

if TYPE_CHECKING:
    from porism.reason.order.cores import Cores


_FOR_ONE_FACT = 0.45


class Depth(IntEnum):
    """How hard to try."""

    PROPAGATE = 0
    PROBE = 1  # suppose the opposite
    WIDEN = 2  # with the costlier identities too
    MEASURE = 3  # with lengths and angles too


@cache
def _properties(predicate: Predicate) -> list[Theorem]:
    return [
        theorem
        for theorem in theorems().values()
        if Use.PROPERTY in theorem.uses and isinstance(theorem.given[0], Relation)
        if theorem.given[0].predicate is predicate
    ]


class Oracle:
    """`learn` and `derive` raise `Contradiction` if the facts learnt cannot all hold."""

    def __init__(self, points: Sequence[Point], plausible: Callable[[Fact], bool], effort: Effort) -> None:
        """`plausible` says whether a fact is worth waiting for: whether it holds in the figure."""
        self.rules = Rules(points, plausible, effort)
        self.root = State(self.rules)
        self._cost = 0
        self._cores: Cores | None = None
        self._learnt: set[Fact] = set()

    def learn(self, node: Node) -> None:
        claims = [node.claim]
        if node.kind is Kind.THEOREM:
            theorem = theorems()[node.rule]
            claims = list(theorem.at(theorem.gives, node.points))
        for claim in claims:
            if claim in self._learnt:
                continue
            self._learnt.add(claim)
            own = (
                node
                if claim == node.claim
                else Node(Kind.THEOREM, claim, node.uses, node.rule, node.points, routine=True)
            )
            self.root.learn(own)
            for member in claim.facts if isinstance(claim, AllOf) else ():
                self.learn(restated(member, own, routine=True))
            for theorem in _properties(claim.predicate) if isinstance(claim, Relation) else ():
                assert isinstance(claim, Relation) and isinstance(theorem.given[0], Relation)
                at = dict(zip(theorem.given[0].points, claim.points, strict=True))
                points = tuple(at[variable] for variable in theorem.variables)
                self.learn(
                    Node(Kind.THEOREM, theorem.at(theorem.gives, points)[0], (own,), theorem.name, points, routine=True)
                )

    def _prepare(self, depth: Depth) -> None:
        cost = 20 if depth >= Depth.WIDEN else 10
        if cost > self._cost:
            self._cost = cost
            self.root.revisit()
            for lemma in self.rules.effort.watching(self.rules.admit(cost)):
                self.root.consider(lemma)
        self.root.propagate()

    def derive(self, fact: Fact, depth: Depth) -> Node | None:
        self._prepare(depth)
        root = self.root
        literals = root.variables.literals(fact)
        if not all(self._force(literal, depth) for literal in literals):
            return None
        events = dict.fromkeys(root.events[variable] for variable, _ in literals if variable in root.events)
        return Node(Kind.DEFINITION, fact, tuple(map(root.node, events)), routine=True)

    def _force(self, literal: Literal, depth: Depth) -> bool:
        root, (variable, signs) = self.root, literal
        root.revise(variable)
        root.propagate()
        if not root.signs(variable) & ~signs:
            return True
        if depth is Depth.PROPAGATE:
            return False
        polynomial = root.variables.polynomial(variable)
        wanted, opposite = (Node(Kind.SUPPOSE, fact_of(polynomial, s), routine=True) for s in (signs, ANY & ~signs))
        if (absurd := self.refute(opposite, depth)) is None:
            return False
        root.learn(Node(Kind.CASES, wanted.claim, cases=((wanted, wanted), (opposite, absurd)), routine=True))
        root.propagate()
        return True

    def refute(self, supposition: Node, depth: Depth) -> Node | None:
        """A contradiction from the supposition."""
        self._prepare(depth)
        literals = self.root.variables.literals(supposition.claim)
        branch, found = suppose(self.root, supposition, 0)
        found = found or Splitter().refute(branch, literals[:1], [], 1)
        if found is None and depth is Depth.MEASURE:
            # One hard fact must not take all the time, since a proof can still assume it.
            effort, self.rules.effort = self.rules.effort, self.rules.effort.share(_FOR_ONE_FACT)
            try:
                found = self._with_measures(supposition, literals, branch)
            except Exhausted:
                self._cores = None
            finally:
                self.rules.effort = effort
        return found and found.node

    def _with_measures(self, supposition: Node, literals: list[Literal], branch: State) -> Refutation | None:
        from porism.reason.order.cores import Cores  # Z3 is slow to load, and most proofs do without

        self._cores = self._cores or Cores(self.root)
        if (clauses := self._cores.find(literals, branch)) is None:
            return None
        for clause in clauses:
            if clause.lemma:
                self.root.take(clause.lemma)
        self.root.propagate()
        branch, found = suppose(self.root, supposition, 0)
        return found or Splitter(self._cores).refute(branch, literals, clauses, 1)

    def absurdity(self, contradiction: Contradiction) -> Node:
        return self.root.node(contradiction.event)
