"""Direct consequences: what follows from the rules about the named objects, with no theorem and no superposition."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from porism.figure import Figure, confirmed
from porism.statement import Fact, is_measurable
from porism.systeme.axioms import Family
from porism.systeme.effort import Effort
from porism.systeme.engine import EVERYTHING, INCIDENCE, Context, Status
from porism.systeme.equivalence.arithmetic import Arithmetic
from porism.systeme.equivalence.construction import constructed
from porism.systeme.equivalence.normal import criteria, normal_clauses
from porism.systeme.equivalence.sketch import LOOSE, breaking, drawn
from porism.systeme.formulas import FALSE, Atom, Compare, Not, Proposition, Same, Sort, Variable, conjunction
from porism.systeme.plane.claims import leaves
from porism.systeme.plane.incidence import Incidence, spelled_out
from porism.systeme.plane.translation import Chart, Unsayable

Objects = Sequence[Variable]
Clauses = Sequence[Proposition]
_MOST_WORK = 12_000  # of the engine's, on one question


def is_metric(clause: Proposition) -> bool:
    """Whether it speaks of lengths, angles or areas."""
    return any(
        isinstance(leaf, Compare) or (isinstance(leaf, Atom) and leaf.relation in ("congruent", "similar"))
        for leaf in leaves(clause)
    )


def diagram(clauses: Clauses) -> list[Proposition]:
    """The clauses that measure nothing."""
    return [clause for clause in clauses if not is_metric(clause)]


def incidence_and_order(clauses: Clauses) -> list[Proposition]:
    """The clauses that measure nothing and call no lines parallel."""
    parts = spelled_out(diagram(clauses))
    return [
        p
        for p in parts
        if not (isinstance(p, Not) and isinstance(p.body, Atom) and p.body.relation == "intersectsLine")
    ]


class Deducer:
    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self._arithmetic = Arithmetic(effort)
        self._empty = {families: Context(families=families) for families in (INCIDENCE, EVERYTHING)}
        self._figures: dict[object, tuple[Chart, tuple[Fact, ...], Figure | None]] = {}
        self._contexts: dict[object, Context] = {}
        self._criteria: set[Proposition] = set()  # true of every figure, so left out of drawings
        self._known: dict[frozenset[Proposition], Incidence] = {}
        self._answers: dict[tuple[frozenset[Proposition], Proposition], bool | None] = {}

    def known(self, facts: Clauses) -> Incidence:
        key = frozenset(facts)
        if key not in self._known:
            self.effort.tick(0)
            self._known[key] = Incidence(facts)
        return self._known[key]

    def by_arithmetic(self, facts: Clauses, goals: Clauses, figure: Clauses) -> bool | None:
        """Whether the goals follow from the facts once both are in the normal form that the figure gives them."""
        known = self.known(figure)
        premises = normal_clauses(facts, known)
        left = [goal for goal in normal_clauses(goals, known) if goal not in premises]
        return self._arithmetic.follows(premises, conjunction(left), known) if left else True

    def answers(self, objects: Objects, facts: Clauses, goals: Clauses) -> Iterator[bool | None]:
        """For each goal, whether it is a direct consequence of the facts; None where a solver gave up."""
        known = self.known(facts)
        premises = normal_clauses(facts, known)
        key = frozenset(premises)
        for goal in goals:
            answer: bool | None = True
            for part in normal_clauses([goal], known):
                if part not in key and not _plain(part, known):
                    if (key, part) not in self._answers:
                        self._answers[key, part] = self._decided(objects, premises, part, known)
                    if not (answer := self._answers[key, part]):
                        break
            yield answer

    def _decided(self, objects: Objects, facts: Clauses, goal: Proposition, known: Incidence) -> bool | None:
        """The quick ways to a yes or a no come first."""
        measures = [fact for fact in facts if is_metric(fact)]
        if (is_metric(goal) or goal == FALSE) and self._arithmetic.follows(measures, goal, known):
            return True
        if not is_metric(goal):
            answer = self._by_axioms(INCIDENCE, objects, diagram(facts), goal)
            if answer or not measures:
                return answer
        if self._seen_to_fail(objects, [fact for fact in facts if fact not in self._criteria], goal):
            return False
        return self._by_axioms(EVERYTHING, objects, facts, goal)

    def _by_axioms(
        self, families: frozenset[Family], objects: Objects, facts: Clauses, goal: Proposition
    ) -> bool | None:
        self.effort.tick()
        key = families, frozenset(objects), frozenset(facts)
        if key not in self._contexts:
            context = self._contexts[key] = self._empty[families].copy()
            context.declare(dict.fromkeys(objects))
            for fact in facts:
                context.assume(fact)
        outcome = self._contexts[key].prove(goal, self.effort.aside(_MOST_WORK))
        return None if outcome.status is Status.EXHAUSTED else outcome.proved

    def _seen_to_fail(self, objects: Objects, facts: Clauses, goal: Proposition) -> bool:
        key = frozenset(objects), frozenset(facts)
        try:
            if key not in self._figures:
                chart = Chart().within(list(dict.fromkeys(objects)), facts)
                said, points = (*chart.facts(facts), *chart.needs), chart.introduced(dict.fromkeys(objects))
                figure = drawn(said, points, self.effort, seed=1, starts=24) if all(map(is_measurable, said)) else None
                self._figures[key] = chart, said, figure
            chart, said, figure = self._figures[key]
            wanted = [fact for fact in chart.facts([goal]) if is_measurable(fact)]
        except Unsayable:
            return False
        if figure is None:
            return False
        if any(not figure.holds(fact) and not figure.holds(fact, LOOSE) for fact in wanted):
            return True
        for fact in wanted:
            other = breaking(said, fact, list(figure.points), self.effort)
            if other and confirmed(other, said, fact, deadline=self.effort.deadline):
                return True
        return False

    def shows(self, objects: Objects, facts: Clauses, goal: Proposition) -> bool:
        return bool(next(self.answers(objects, facts, [goal])))

    def contradictory(self, objects: Objects, facts: Clauses) -> bool:
        return self.shows(objects, facts, FALSE)

    def unproved(
        self, objects: Objects, facts: Clauses, variables: Objects, goals: Clauses, *, by_criteria: bool = True
    ) -> Iterator[Proposition]:
        """The goals that are not shown to hold for some values of those `variables` that are not among the objects.

        With `by_criteria`, triangles that a clause calls congruent or similar may be shown so by any criterion.
        """
        lacking = [variable for variable in variables if variable not in objects]
        built = constructed(objects, lacking, goals, lambda now, more, need: self.shows(now, [*facts, *more], need))
        facts = [*facts, *built]
        if by_criteria:
            rules = criteria(chain(facts, goals), self.known(facts))
            self._criteria.update(normal_clauses(rules, self.known(facts)))
            facts = [*facts, *rules]
        for goal, answer in zip(goals, self.answers([*objects, *lacking], facts, goals), strict=True):
            if not answer:
                yield goal

    def proves(
        self, objects: Objects, facts: Clauses, variables: Objects, goals: Clauses, *, by_criteria: bool = True
    ) -> bool:
        return next(self.unproved(objects, facts, variables, goals, by_criteria=by_criteria), None) is None


def _plain(goal: Proposition, known: Incidence) -> bool:
    match goal:
        case Atom("onLine", (point, line)):
            return point in known.on.get(line, ())
        case Not(Same(Sort.POINT | Sort.LINE, a, b)):
            return known.apart(a, b)
    return False
