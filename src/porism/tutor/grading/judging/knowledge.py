"""What a student may use at some line: the givens, the constructions and the claims so far."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from porism.figure import Figure
from porism.reason.closure import Closure, Inference, Instance, Stated, alignments
from porism.reason.effort import Effort
from porism.reason.matching import match
from porism.reason.prices import segments
from porism.reason.proportions import proportions
from porism.reason.rows import Space, pair, parts, rows_of
from porism.reason.scene import Scene
from porism.reason.syllabus import library
from porism.reason.table import Row
from porism.statement import Fact, Predicate, Relation, Statement, atoms, members, points_of
from porism.statement.facts import AllOf
from porism.theorems import Theorem, Use

P = Predicate
_DIRECTIONS = {P.ALIGNED: (1, -1), P.EQUAL_ANGLES: (-1, 1, 1, -1), P.COMPLEMENTARY: (-1, 1, -1, 1)}


def conjuncts(fact: Fact) -> list[Fact]:
    return [part for member in members(fact) for part in conjuncts(member)] if isinstance(fact, AllOf) else [fact]


def is_relation(fact: Fact, *predicates: Predicate) -> bool:
    return isinstance(fact, Relation) and fact.predicate in predicates


def is_plain(theorem: Theorem) -> bool:
    """Whether a student may use it without a word: a definition, or a property of a figure that is named."""
    return theorem.quiet or Use.PROPERTY in theorem.uses


class Knowledge:
    """Every fact in it is true in the first figure."""

    def __init__(
        self, statement: Statement, figures: Sequence[Figure], written: Sequence[Fact], cited: set[str], effort: Effort
    ) -> None:
        """The statement's givens take in the constructions. `written` are all the proof's claims, right or not."""
        self.effort, self.facts = effort, list(statement.givens)
        self.claims: list[Fact] = []  # those of the facts that the student has shown, in order
        present = figures[0].points.keys()
        spoken = [fact for fact in (*statement.goals, *written) if present >= set(points_of(fact))]
        drawn = [*statement.drawn, *(s for fact in (*self.facts, *written) for a in atoms(fact) for s in segments(a))]
        drawn = [ends for ends in dict.fromkeys(drawn) if present >= set(ends)]
        self.scene = Scene(replace(statement, goals=tuple(spoken)), figures, drawn, areas=False)
        resorts = [theorem for theorem in library(Use.RESORT) if theorem.name in cited]
        found = self._instances([*library(Use.DEDUCE, Use.PROPERTY), *resorts])
        self.properties = [each for each in found if is_plain(each.theorem)]
        self.steps = [each for each in found if not is_plain(each.theorem)]
        free: list[Inference] = [*alignments(self.scene), *(each for each in found if not each.theorem.cost)]
        # Only which points are in line, and so how segments add up.
        self.picture = Closure(proportions(self.scene), free)
        self.learn(
            self.picture, [part for fact in self.facts for part in parts(fact) if is_relation(part, P.COLLINEAR)]
        )
        self.said = self.picture.copy()  # the student's own words, and no more
        self.bare = self.picture.copy()  # the givens, without the properties of their shapes
        self.learn(self.bare, self.facts)
        self.given = self.bare.copy()
        self.given.free += [each for each in self.properties if each.theorem.cost]
        self.given.settle()
        self.known = self.given.copy()

    def _instances(self, theorems: Sequence[Theorem]) -> list[Instance]:
        self.effort.spend(len(self.scene.names) ** 3 / 50)
        found = [Instance(theorem, spots, self.scene) for theorem, spots in match(self.scene, theorems)]
        self.effort.spend(len(found) / 25)
        return found

    @cached_property
    def lemmas(self) -> list[Instance]:
        return self._instances(library(Use.CHASE))

    @cached_property
    def criteria(self) -> list[Instance]:
        return self._instances(library(Use.CRITERION))

    @cached_property
    def bounds(self) -> list[Instance]:
        return self._instances(library(Use.INEQUALITY))

    def rows(self, fact: Fact) -> tuple[Row, ...]:
        if not isinstance(fact, Relation):
            return rows_of((fact,), self.scene)
        if signs := _DIRECTIONS.get(fact.predicate):
            spots = self.scene.numbered(fact.points)
            lines = zip(spots[::2], spots[1::2], signs, strict=True)
            return (tuple((pair(Space.ANGLE, a, b), sign, float(sign)) for a, b, sign in lines),)
        return () if fact.predicate is P.COLLINEAR and len(set(fact.points)) < 3 else rows_of((fact,), self.scene)

    def learn(self, closure: Closure, facts: Iterable[Fact]) -> None:
        for fact in facts:
            rows = self.rows(fact)
            closure.apply(Stated(fact, (), rows), rows)
        closure.settle()

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.claims.append(fact)
        self.learn(self.known, [fact])
        self.learn(self.said, [fact])

    def after(self, closure: Closure, instances: Iterable[Instance]) -> Closure:
        """The closure with those of the instances applied whose premises come to be known."""
        self.effort.spend(0.5)
        further = closure.copy()
        further.chain(list(instances))
        return further
