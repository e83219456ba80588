"""The few theorems that bridge what is known and a claim."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from porism.proof.certificate import Kind
from porism.proof.expansion import cleared
from porism.reason.aims import opposites
from porism.reason.closure import Closure, Instance, has_products
from porism.reason.derivation import Node, Stuck
from porism.reason.inequalities import Plan, Planner
from porism.reason.order.settling import Settlement, mirror
from porism.reason.prices import Prices, spelled
from porism.reason.reckoning import Algebra
from porism.reason.rows import Space, is_equation, parts, space_of
from porism.statement import AllOf, AnyOf, Comparator, Comparison, Fact, Not, Predicate, Relation, equal, fold, number
from porism.statement.terms import Operator
from porism.theorems import Theorem, theorems
from porism.tutor.grading.judging.knowledge import Knowledge, is_relation

P = Predicate
Gap: TypeAlias = list[Instance]
_MOST_SINGLES = 60  # steps to try alone, where several together are known to do
_ADVANCED = 20  # a theorem of this cost is not one that a reader supplies unasked


def compares_triangles(theorem: Theorem) -> bool:
    return is_relation(theorem.gives[0], P.CONGRUENT, P.SIMILAR)


def is_order(fact: Fact) -> bool:
    """Whether it says only how points lie: in what order, on which side, or that they differ."""
    directed = is_relation(fact, P.ALIGNED, P.EQUAL_ANGLES, P.COMPLEMENTARY)
    return isinstance(fact, Relation) and not directed and all(is_relation(part, P.COLLINEAR) for part in parts(fact))


def _needed(kept: Gap, candidates: Gap, suffices: Callable[[Gap], bool], is_new: bool = False) -> Gap:
    """A minimal part of the candidates that suffices with those kept, earlier ones preferred (QuickXplain)."""
    if not candidates or (is_new and suffices(kept)):
        return []
    if len(candidates) == 1:
        return candidates
    early, late = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
    from_late = _needed(kept + early, late, suffices, True)
    return _needed(kept + from_late, early, suffices, bool(from_late)) + from_late


def _cited_in(plan: Plan) -> Iterator[Instance]:
    for _, bound, inner in plan.terms:
        if isinstance(bound.source, Instance) and not bound.source.theorem.quiet:
            yield bound.source
        if inner:
            yield from _cited_in(inner)


@dataclass(frozen=True)
class Bridge:
    """Looks for gaps from one closure. The claims that it is given are true in the figure."""

    knowledge: Knowledge
    closure: Closure
    cited: Collection[str] = ()
    rounds: int = 2
    repeats: bool = False  # whether the cited theorems are those of an earlier argument, after "similarly"
    hides_triangles: bool = False  # whether triangles may be congruent or similar without anyone saying so

    def gap(self, fact: Fact) -> Gap | None:
        """The theorem instances that it takes, besides arithmetic and properties; None if it is out of reach."""
        scene = self.knowledge.scene
        if isinstance(fact, AllOf):
            return self._all(fact.facts)
        if isinstance(fact, AnyOf):
            if fact in self.knowledge.facts:
                return []
            found = self._any([member for member in fact.facts if scene.throughout(member)])
            return self._roots(fact) if found is None else found
        if isinstance(fact, Not):
            return [] if fact in self.knowledge.facts else self._any([*filter(scene.throughout, opposites(fact.fact))])
        if isinstance(fact, Comparison):
            if not list(parts(fact)):
                return [] if self._is_ordered(fact) else None
            return self._equation(fact) if is_equation(fact) else self._inequality(fact)
        if not isinstance(fact, Relation):
            return [] if fact in self.knowledge.facts else None
        if (found := self._equations(fact)) is None:
            return None
        if is_order(fact) and not is_relation(fact, P.COLLINEAR) and not self._is_ordered(fact):
            steps = (step for step in self.knowledge.steps if self.closure.table.holds(step.wants))
            giving = (step for step in steps if spelled(fact) in map(spelled, step.facts(step.theorem.gives)))
            return next(([step] for step in giving if self.rounds), None)
        bounds = self._all([part for part in parts(fact) if isinstance(part, Comparison) and not is_equation(part)])
        return None if bounds is None else found + bounds

    def _all(self, facts: Sequence[Fact]) -> Gap | None:
        found: Gap = []
        for fact in facts:
            if (gap := self.gap(fact)) is None:
                return None
            found += [each for each in gap if each not in found]
        return found

    def _any(self, facts: Sequence[Fact]) -> Gap | None:
        return min((gap for fact in facts if (gap := self.gap(fact)) is not None), key=len, default=None)

    def _roots(self, fact: AnyOf) -> Gap | None:
        """One of two equations holds if the product of their differences is zero."""
        roots = [each for each in fact.facts if isinstance(each, Comparison) and is_equation(each)]
        if not len(roots) == len(fact.facts) == 2:
            return None
        factors = [fold(Operator.SUBTRACT, root.left, root.right) for root in roots]
        return self.gap(equal(fold(Operator.MULTIPLY, *factors), number(0)))

    def _usable(self, fact: Fact) -> Gap:
        """Cited theorems first, then the cheapest."""
        aimed = set(self.knowledge.rows(fact))

        # A test that is cited for two triangles is for those two, unless the line repeats a longer argument.
        is_tested = is_relation(fact, P.CONGRUENT, P.SIMILAR) and any(
            compares_triangles(theorems()[name]) for name in self.cited
        )

        def is_usable(step: Instance) -> bool:
            is_aimed = bool(aimed.intersection(step.gives[:1]))
            if is_tested and compares_triangles(step.theorem) and not self.hides_triangles:
                return step.theorem.name in self.cited and (is_aimed or self.repeats)
            if step.theorem.name in self.cited or self.hides_triangles or is_aimed:
                return True
            return not compares_triangles(step.theorem) and step.theorem.cost < _ADVANCED

        usable = filter(is_usable, self.knowledge.steps)
        return sorted(usable, key=lambda step: (step.theorem.name not in self.cited, step.theorem.cost))

    def _search(self, fact: Fact, is_reached: Callable[[Closure], bool], rounds: int) -> Gap | None:
        if is_reached(self.closure):
            return []
        knowledge, waiting = self.knowledge, self._usable(fact)
        closure = self.closure
        applied: Gap = []

        def suffices(steps: Gap) -> bool:
            return is_reached(knowledge.after(self.closure, steps))

        for _ in range(rounds):
            holds = closure.table.holds
            ready = [step for step in waiting if holds(step.wants) and not holds(step.gives)]
            if not ready:
                break
            # One step that gives it outright is better than any that the halving below would settle on.
            aimed = set(knowledge.rows(fact))
            for step in ready if not applied else ():
                is_preferred = step.theorem.name in self.cited or not self.cited
                if is_preferred and aimed.intersection(step.gives) and suffices([step]):
                    return [step]
            applied += ready
            if is_reached(closure := knowledge.after(closure, ready)):
                found = _needed([], [step for step in waiting if step in set(applied)], suffices)
                if len(found) < 2 or any(step.theorem.name in self.cited for step in found):
                    return found
                return next(([step] for step in applied[:_MOST_SINGLES] if suffices([step])), found)
        return None

    def _equations(self, fact: Fact) -> Gap | None:
        rows = self.knowledge.rows(fact)
        return self._search(fact, lambda closure: closure.table.holds(rows), self.rounds)

    def _equation(self, fact: Comparison) -> Gap | None:
        found, space = self._equations(fact), space_of(cleared(fact)[0])
        is_cited = found and any(step.theorem.name in self.cited for step in found)
        if found == [] or is_cited or space is Space.ANGLE:
            return found
        reckoned = self._reckoned(fact)
        return found if reckoned is None or (found and len(found) <= len(reckoned) and not self.cited) else reckoned

    def _reckoned(self, fact: Comparison) -> Gap | None:
        """By substituting and solving, from the known equations alone or with those of one round of theorems."""
        knowledge = self.knowledge
        ready = [step for step in self._usable(fact) if self.closure.table.holds(step.wants)]
        named = [step for step in ready if step.theorem.name in self.cited]
        products = [step for step in ready if has_products(step.theorem) and step not in named]

        def suffices(steps: Gap) -> bool:
            closure = knowledge.after(self.closure, steps)
            algebra = Algebra(closure, steps, knowledge.scene, knowledge.effort)
            for extra_degree in (0, 1):
                reckoning = algebra.derive(fact, extra_degree)
                if reckoning and closure.table.holds(reckoning.wants):
                    return True
            return False

        if suffices([]):
            return []
        for steps in (named, named + products if products else []):
            if steps and suffices(steps):
                return _needed([], steps, suffices)
        return None

    def _inequality(self, fact: Comparison) -> Gap | None:
        knowledge = self.knowledge
        if fact in knowledge.facts:
            return []
        if fact.comparator is Comparator.NE:
            ways = [Comparison(fact.left, way, fact.right) for way in (Comparator.GT, Comparator.LT)]
            found = self._any([*filter(knowledge.scene.throughout, ways)])
            is_said = any(fact in parts(known) for known in knowledge.facts)
            return [] if is_said else found
        prices = Prices(knowledge.scene, knowledge.scene.drawn, ())
        plain = [each for each in knowledge.bounds if each.theorem.quiet]
        named = [each for each in knowledge.bounds if each.theorem.quiet or each.theorem.name in self.cited]

        def plan(closure: Closure, bounds: Gap) -> Plan | None:
            found = Planner(closure, bounds, prices, knowledge.effort).plan(fact)
            return found if found and closure.table.holds(found.wants) else None

        for bounds in (plain, *([named] if len(named) > len(plain) else []), knowledge.bounds):
            if planned := plan(self.closure, bounds):
                return list(dict.fromkeys(_cited_in(planned)))
        steps = self._search(fact, lambda closure: plan(closure, knowledge.bounds) is not None, 1)
        planned = plan(knowledge.after(self.closure, steps), knowledge.bounds) if steps else None
        return [*steps, *dict.fromkeys(_cited_in(planned))] if steps and planned else None

    def _is_ordered(self, fact: Fact) -> bool:
        """Whether the order of the points follows from what is known of them."""
        knowledge = self.knowledge
        if fact in knowledge.facts:
            return True
        facts = [Node(Kind.GIVEN, known) for known in knowledge.facts]

        def give_up(_: Settlement, __: Node) -> None:
            raise Stuck

        known = [*facts, *mirror(knowledge.scene)]
        try:
            Settlement([Node(None, fact)], known, knowledge.scene, knowledge.effort, facts).run(lambda _: None, give_up)
        except Stuck:
            return False
        return True
