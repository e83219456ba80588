"""Puts into steps what a chase has found. Each equation is traced to the earliest entries that give it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from porism.proof.assumptions import ORDERS, compared_turns
from porism.proof.certificate import Kind
from porism.proof.directions import DIRECTED, MAX_DIVISOR, branch
from porism.proof.expansion import cleared
from porism.proof.knowledge import Knowledge, constraints
from porism.proof.plane import angle_sum
from porism.proof.polynomial import Polynomial
from porism.proof.writing import brackets
from porism.reason.chase.chasing import Chase, chord_angles, twins_of
from porism.reason.chase.closure import Entry, Instance, Stated
from porism.reason.chase.elimination import Equations, fraction
from porism.reason.chase.forms import Form, Table, equations
from porism.reason.derivation import Node, Stuck, restated
from porism.reason.effort import Effort
from porism.reason.order.premises import Premises
from porism.reason.order.senses import agreeing
from porism.statement import (
    AllOf,
    Comparison,
    Fact,
    Point,
    Predicate,
    Relation,
    canonical,
    meaning,
    number,
    relation,
    rename,
    write,
)
from porism.theorems import theorems

P = Predicate
_KINDS = {Table.ANGLES: Kind.CHASE, Table.RATIOS: Kind.PRODUCT, Table.SUMS: Kind.COMBINATION}


class _Trace(NamedTuple):
    time: int
    form: Form
    terms: list[tuple[Entry, Fraction]]


class Writer:
    def __init__(self, chase: Chase, premises: Premises, sources: Mapping[Fact, Node], effort: Effort) -> None:
        """`sources` has the step of each fact that the chase began with. `effort` is for the order facts."""
        self.chase, self.closure, self.premises, self.sources, self.effort = (
            chase,
            chase.closure,
            premises,
            sources,
            effort,
        )
        self._steps: dict[Hashable, Node] = {}
        self._entries: dict[int, Node] = {}
        self._premises: dict[Instance, tuple[Node, ...]] = {}
        self._tagged = cache(self._tag)

    def _tag(self, table: Table) -> Equations:
        tagged = Equations()
        for position, entry in enumerate(self.closure.entries[table], 1):
            tagged.add([*entry.row, (-position, -1)])
            self.closure.effort.spend(0.06)
        return tagged

    def step(self, fact: Fact, *, is_goal: bool = False) -> Node:
        if (key := _spelling(fact)) not in self._steps:
            self._steps[key] = self._derived(fact, is_goal)
        return restated(fact, self._steps[key])

    def _derived(self, fact: Fact, is_goal: bool) -> Node:
        if fact in self.sources:
            return self.sources[fact]
        if triangles := compared_turns(fact):
            return self.premises.step(agreeing(self.chase.figure, *triangles), self.effort, assumable=not is_goal)
        if not any(equations(fact)):
            return self.premises.step(fact, self.effort, assumable=not is_goal)
        if isinstance(fact, Comparison):
            return self._comparison(fact)
        if isinstance(fact, AllOf):
            return restated(fact, *(self.step(part, is_goal=is_goal) for part in fact.facts))
        assert isinstance(fact, Relation)
        if given := self.premises.given(fact):
            return given
        if fact.predicate in ORDERS:
            self.premises.learn(self.step(Relation(P.COLLINEAR, fact.points)))
            return self.premises.step(fact, self.effort, assumable=not is_goal)
        if fact.predicate is P.CONCYCLIC:
            return self._concyclic(fact)
        if fact.predicate in (*DIRECTED, P.COLLINEAR):
            return restated(fact, self._combined(self._earliest(fact)))
        spots = tuple(self.closure.spot[point] for point in fact.points)
        if fact.predicate is P.SIMILAR and (found := self.closure.concluded.get(("similar", spots))):
            return self._theorem(found[1], fact)
        if fact.predicate is P.PARALLEL:
            return restated(fact, self.step(Relation(P.ALIGNED, fact.points)), self.step(meaning(fact)[1]))
        return restated(fact, *dict.fromkeys(map(self.step, meaning(fact))))

    def _comparison(self, fact: Comparison) -> Node:
        polynomial, divisors = cleared(fact)
        if not polynomial and not divisors:
            return Node(Kind.DEFINITION, fact)
        if twins := twins_of(fact):
            spots = tuple(sorted(self.closure.spot[point] for point in twins))
            return self._theorem(self.closure.concluded["same", spots][1], fact)
        apart = [
            step for divisor in divisors for symbol in sorted(divisor.symbols()) for step in self._positive(symbol[1:])
        ]
        return restated(fact, self._combined(self._earliest(fact)), *apart)

    def _concyclic(self, fact: Relation) -> Node:
        if source := self.chase.circles.get(frozenset(fact.points)):
            return restated(fact, self.sources[source])
        trace, spots = self._earliest(fact), tuple(sorted(self.closure.spot[point] for point in fact.points))
        if (found := self.closure.concluded.get(("circle", spots))) and found[0] <= trace.time:
            return self._theorem(found[1], fact)
        angles = trace.form.fact
        assert isinstance(angles, Relation) and angles in chord_angles(fact.points)
        c, a, _, b, d, *_ = angles.points
        return self._theorem(Instance("directed-concyclic", tuple(self.closure.spot[p] for p in (a, b, c, d))), fact)

    def _earliest(self, equation: Fact) -> _Trace:
        traces = []
        for form in filter(self.closure.holds, self.chase.forms(equation)):
            entries, tags = (
                self.closure.entries[form.table],
                self._tagged(form.table).reduced(form.row(self.closure.spot)),
            )
            terms = [(entries[-tag - 1], fraction(tags[tag])) for tag in sorted(tags, reverse=True)]
            traces.append(_Trace(max((entry.time for entry, _ in terms), default=0), form, terms))
        if not traces:
            raise Stuck(f"the tables do not have {write(equation)}")
        return min(traces, key=lambda trace: (trace.time, len(trace.terms)))

    def _combined(self, trace: _Trace) -> Node:
        claim, table = trace.form.fact, trace.form.table
        uses = [self._entry(entry) for entry, _ in trace.terms]
        if len(uses) == 1 and Knowledge([uses[0].claim]).implies(claim):
            return restated(claim, uses[0])
        scale = lcm(*(coefficient.denominator for _, coefficient in trace.terms))
        facts = [claim, *(use.claim for use in uses)]
        if table is Table.ANGLES:
            uses += self._for_a_chase(claim, facts, scale)
        elif table is Table.RATIOS:
            symbols = {
                s: None for fact in facts if isinstance(fact, Comparison) for s in sorted(cleared(fact)[0].symbols())
            }
            uses += [step for symbol in symbols for step in self._positive(symbol[1:])]
        coefficients = tuple(number(coefficient * scale) for _, coefficient in trace.terms)
        return Node(
            _KINDS[table], claim, tuple(uses), coefficients=coefficients, scale=number(scale) if scale > 1 else None
        )

    def _for_a_chase(self, claim: Fact, facts: Sequence[Fact], divisor: int) -> list[Node]:
        """The side conditions: points apart, the senses of ordinary angles, and the branch of a divided angle."""
        needs: list[Fact] = []
        for fact in facts:
            if isinstance(fact, Comparison):
                corners = sorted(symbol[1:] for symbol in cleared(fact)[0].symbols())
                needs += [*self.chase.senses(fact), *(_apart(v, end) for a, v, b in corners for end in (a, b))]
        if divisor > MAX_DIVISOR:
            raise Stuck("an angle would have to be divided too finely")
        if isinstance(claim, Relation):
            needs += map(_apart, claim.points[::2], claim.points[1::2])
            needs += [branch(claim, divisor)] * (divisor > 1)
        else:
            assert isinstance(claim, Comparison)
            needs += self._branch_of_a_sum(cleared(claim)[0], needs, divisor)
        return [self.step(need) for need in dict.fromkeys(needs)]

    def _branch_of_a_sum(self, polynomial: Polynomial, needs: Sequence[Fact], divisor: int) -> list[Fact]:
        if divisor == 1:
            with suppress(Stuck):
                return self.premises.bounds(polynomial, needs)
        angles = angle_sum(polynomial)
        assert angles is not None
        return brackets(*angles, divisor)

    def _positive(self, points: Sequence[Point]) -> list[Node]:
        """For a length, or for a sine."""
        if len(points) == 2:
            return [self.step(_apart(*points))]
        instance = Instance("sine-is-positive", tuple(self.closure.spot[point] for point in points))
        fact = theorems()[instance.theorem].at(theorems()[instance.theorem].gives, tuple(points))[0]
        if fact not in self._steps:
            self._steps[fact] = self._theorem(instance, fact)
            self._steps[fact].routine = True
        return [self._steps[fact]]

    def _entry(self, entry: Entry) -> Node:
        if entry.time not in self._entries:
            fact = entry.fact() if callable(entry.fact) else entry.fact
            if isinstance(entry.cause, Instance):
                names = (self.closure.names[spot] for spot in entry.cause.spots)
                fact = rename(fact, dict(zip(theorems()[entry.cause.theorem].variables, names, strict=True)))
                node = self._concluded(entry.cause, fact)
            elif isinstance(entry.cause, Stated):
                node = self._restated(fact, self.sources[entry.cause.source])
            else:
                node = self.step(fact)
            self._entries[entry.time] = node
        return self._entries[entry.time]

    def _restated(self, fact: Fact, source: Node) -> Node:
        """A direction needs two different points, which a line or a parallel may not say."""
        ends = zip(fact.points[::2], fact.points[1::2], strict=True) if isinstance(fact, Relation) else ()
        is_line = isinstance(fact, Relation) and fact.predicate is P.ALIGNED
        return restated(fact, source, *(self.step(_apart(a, b)) for a, b in ends if is_line))

    def _concluded(self, instance: Instance, fact: Fact) -> Node:
        """One equation of a theorem's, through the conclusion that has it."""
        theorem, points = theorems()[instance.theorem], tuple(self.closure.names[spot] for spot in instance.spots)
        whole = theorem.at(theorem.gives, points)[0]
        if isinstance(whole, Relation) and whole.predicate in (P.SIMILAR, P.COLLINEAR):
            return self._restated(fact, self._steps.setdefault(_spelling(whole), self._theorem(instance, whole)))
        return self._theorem(instance, fact)

    def _theorem(self, instance: Instance, claim: Fact) -> Node:
        theorem, points = theorems()[instance.theorem], tuple(self.closure.names[spot] for spot in instance.spots)
        if instance not in self._premises:
            self._premises[instance] = tuple(map(self.step, theorem.at(theorem.premises, points)))
        return Node(Kind.THEOREM, claim, self._premises[instance], theorem.name, points)


def _spelling(fact: Fact) -> Hashable:
    """The same for all the ways of writing a fact."""
    return (
        canonical(fact) if isinstance(fact, Relation) else constraints(fact) if isinstance(fact, Comparison) else fact
    )


def _apart(a: Point, b: Point) -> Relation:
    return relation(P.DISTINCT, *sorted((a, b)))
