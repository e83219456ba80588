"""The shape of a printed proof: which line is its key, which comes next, and which givens they turn on."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from porism.proof.certificate import Certificate, Kind
from porism.proof.expansion import cleared
from porism.reason.prices import segments
from porism.show.lines import proof_lines
from porism.show.report import Step
from porism.statement import (
    FALSE,
    Comparator,
    Comparison,
    Fact,
    Find,
    Goal,
    Point,
    Predicate,
    Relation,
    atoms,
    canonical,
    equal,
    points_of,
)
from porism.theorems import Theorem, Use, theorems

P = Predicate
_TELLING = (P.CONGRUENT, P.SIMILAR, P.CONCYCLIC, P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE, P.EQUILATERAL)
_DIRECTED = (P.ALIGNED, P.EQUAL_ANGLES, P.COMPLEMENTARY, P.NEARLY_EQUAL, P.NEARLY_COMPLEMENTARY)
_EVIDENT = {P.DISTINCT, P.TRIANGLE, P.CROSSING, P.COLLINEAR, P.BETWEEN, P.ON_SEGMENT, P.SAME_RAY, P.CONVEX}
_EVIDENT |= {P.SAME_SIDE, P.OPPOSITE_SIDES, P.INSIDE, P.INSIDE_ANGLE}


def is_directed(fact: Fact) -> bool:
    return any(isinstance(atom, Relation) and atom.predicate in _DIRECTED for atom in atoms(fact))


def _is_evident(fact: Fact) -> bool:
    return isinstance(fact, Relation) and fact.predicate in _EVIDENT


def says(fact: Fact, goal: Goal) -> bool:
    """Whether the fact is the goal in some spelling, or gives the value that it asks for."""
    if isinstance(fact, Relation) and isinstance(goal, Relation):
        return canonical(fact) == canonical(goal)
    if not isinstance(fact, Comparison) or fact.comparator is not Comparator.EQ:
        return fact == goal
    if isinstance(goal, Find):
        values = (side for side in (fact.left, fact.right) if not points_of(Find(side)))
        return any(says(fact, equal(goal.term, value)) for value in values)
    if not isinstance(goal, Comparison) or goal.comparator is not Comparator.EQ:
        return False
    return cleared(fact)[0] in (cleared(goal)[0], -cleared(goal)[0])


def cited(certificate: Certificate, ends: Iterable[int]) -> list[Fact]:
    """The givens that these steps rest on, the nearest first. Order facts are not followed."""
    steps, queue = certificate.steps, list(ends)
    seen = set(queue)
    for position in queue:
        for use in (*steps[position].uses, *(end for _, end in steps[position].cases)):
            if use not in seen and (not steps[use].routine or steps[use].kind is Kind.GIVEN):
                seen.add(use)
                queue.append(use)
    return [steps[position].claim for position in queue if steps[position].kind is Kind.GIVEN]


def length_of(certificate: Certificate) -> int:
    """In printed lines."""
    return len(proof_lines(certificate, "en", {})[0])


def segments_used(certificate: Certificate) -> Iterator[tuple[Point, Point]]:
    """Those that a reader of the proof must find in the picture."""
    for step in certificate.steps:
        if step.kind in (Kind.COMBINATION, Kind.PRODUCT) and not step.routine:
            yield from segments(step.claim)
        elif step.kind is Kind.THEOREM and not step.routine and not (theorem := theorems()[step.rule]).quiet:
            for fact in (step.claim, *theorem.at(theorem.given, step.points)):
                yield from segments(fact)


@dataclass(frozen=True)
class Line:
    number: int  # from 1
    step: Step
    facts: tuple[Fact, ...]
    theorem: Theorem | None

    @property
    def weight(self) -> int:
        """How much of an idea it is: a pair of triangles or a named figure, a theorem, an angle fact, arithmetic."""
        if self.theorem is None:
            return 0
        if any(isinstance(fact, Relation) and fact.predicate in _TELLING for fact in self.facts):
            return 3
        return 1 if self.theorem.uses & {Use.CHASE, Use.CRITERION} else 2


class Outline:
    def __init__(self, certificate: Certificate, lang: str, shown: Collection[Fact] = ()) -> None:
        self.certificate, self.shown = certificate, shown
        steps = certificate.steps
        used = [theorems()[step.rule] for step in steps if step.kind is Kind.THEOREM and not step.routine]
        named = {theorem.words[lang]: theorem for theorem in used}
        self.lines = [
            Line(number, step, facts, named.get(step.reason))
            for number, (step, facts) in enumerate(zip(*proof_lines(certificate, lang, {}), strict=True), 1)
        ]
        self.is_calculated = any(step.kind is Kind.COORDINATES for step in steps)
        self.is_chased = any(step.kind is Kind.CHASE for step in steps) or any(Use.DIRECTED in t.uses for t in used)
        supposed = {step.claim for step in steps if step.kind is Kind.SUPPOSE and not step.routine}
        self._suppositions = [
            line
            for line in self.lines
            if supposed.intersection(line.facts) and line.theorem is None and not line.step.because
        ]

    def _is_done(self, line: Line) -> bool:
        return bool(line.facts) and all(any(says(known, fact) for known in self.shown) for fact in line.facts)

    def _is_end(self, line: Line) -> bool:
        goals = self.certificate.statement.goals
        return line is self.lines[-1] or any(says(fact, goal) for fact in line.facts for goal in goals)

    def _behind(self, ends: Iterable[Line]) -> list[Line]:
        """These lines and all that they need, in order, less what the student has shown."""
        wanted = {line.number for line in ends}
        for line in reversed(self.lines):
            if line.number in wanted and not self._is_done(line):
                wanted.update(line.step.uses)
        return [line for line in self.lines if line.number in wanted and not self._is_done(line)]

    @cached_property
    def remaining(self) -> list[Line]:
        """What is left to write, as far as the end of the first case."""
        stop = self._suppositions[1].number if len(self._suppositions) > 1 else len(self.lines) + 1
        left = [line for line in self._behind(filter(self._is_end, self.lines)) if line not in self._suppositions]
        return [line for line in left if line.number < stop] or left or self.lines[-1:]

    def _is_goal_reworded(self, line: Line) -> bool:
        ends = (end.step for end in self.lines if self._is_end(end) and end.theorem is None)
        return any(len(end.because) == 1 and end.uses == (line.number,) for end in ends)

    @cached_property
    def key(self) -> Line | None:
        """The first of the weightiest claims short of the goal; where none stands out, the last."""
        ways = [line for line in self.remaining if not self._is_end(line) and line.facts and FALSE not in line.facts]
        ways = [line for line in ways if line.weight == 3 or not self._is_goal_reworded(line)]
        if self.is_chased:
            ways = [line for line in ways if not any(map(is_directed, line.facts))]
        # One that takes more than a step leaves the last hint something to tell.
        best = max(ways, key=lambda line: (line.weight, len(self._behind([line])) > 1), default=None)
        is_idea = best is not None and best.weight + (len(self._behind([best])) > 1) > 2
        return best if is_idea or not ways else ways[-1]

    @property
    def main(self) -> Line | None:
        """The line whose theorem does most."""
        return max((line for line in self.remaining if line.theorem), key=lambda line: line.weight, default=None)

    def first_towards(self, key: Line | None) -> Line:
        ahead = self._behind([key]) if key else self.remaining
        return next(line for line in (*ahead, *self.remaining) if line in self.remaining)

    def supposition_over(self, line: Line) -> Line | None:
        return next((each for each in reversed(self._suppositions) if each.number < line.number), None)

    def givens_behind(self, key: Line | None) -> list[Fact]:
        """Those that say more than the picture does: the key's own if it has any, or else the whole proof's."""
        steps = self.certificate.steps
        own = [i for i, step in enumerate(steps) if key and step.claim in key.facts and not step.routine]
        for ends in (own[:1], self.certificate.conclusions):
            if found := [given for given in cited(self.certificate, ends) if not _is_evident(given)]:
                return list(dict.fromkeys(found))
        return []
