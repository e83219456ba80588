"""Refutes hypotheses by giving the solver the axiom instances that its models violate, the cheapest first."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import nan

from porism.systeme.axioms import Family
from porism.systeme.effort import Effort
from porism.systeme.engine.clauses import EQUALITIES, SUBSTITUTION, Clause, Literal, Measure, clauses
from porism.systeme.engine.comparisons import comparisons_of
from porism.systeme.engine.diagram import Ground
from porism.systeme.engine.encoding import Encoding
from porism.systeme.engine.matching import AT_LEAST, OTHER, Matcher, binding, compiled, loops
from porism.systeme.engine.models import read_model
from porism.systeme.engine.solvers import Solver
from porism.systeme.engine.symmetry import orderings
from porism.systeme.engine.tables import Table
from porism.systeme.formulas import RELATIONS

# The tiers of instances: of the diagram, presuming no new distinctness; of the diagram; over measures that the solver
# has met; with one new measure; with one old measure; with none.
_NEAR, _DIAGRAM, _OLD, _ONE_NEW, _ONE_OLD, _ALL_NEW = range(6)
_EVERY = frozenset({*RELATIONS, *EQUALITIES})
_MOST_AT_ONCE = 150  # instances of one clause in a round


def _anchors(clause: Clause, tier: int) -> Sequence[Sequence[Measure]]:
    """The sets of measures that the solver must have met, for an instance to belong to the tier."""
    measures = clause.measures
    if (tier <= _DIAGRAM) == bool(clause.comparisons):
        return []
    if clause.axiom == "area_congruence":
        lengths_and_areas = [measure for measure in measures if measure[0] != "angle"]
        return [lengths_and_areas] if tier == _ONE_OLD else [measures] if tier == _OLD else []
    if clause.axiom.startswith("lines_intersect"):
        return [[measure] for measure in measures] if tier == _ONE_OLD else []
    if tier <= _OLD:
        return [measures]
    if tier == _ONE_NEW:
        return list(combinations(measures, len(measures) - 1)) if len(measures) > 1 else []
    if tier == _ONE_OLD:
        return [[measure] for measure in measures] if len(measures) > 2 else []
    fruitful = clause.literals and clause.axiom not in (SUBSTITUTION, "angle_symm")
    return [[]] if fruitful and len(measures) > 1 and measures[0][0] == "length" else []


def _is_long(clause: Clause) -> bool:
    return len(clause.literals) > 4 and clause.axiom != "two_points_determine_line"


@cache
def _violations(families: frozenset[Family], tier: int, settled: bool) -> tuple[tuple[Clause, Matcher], ...]:
    found = []
    for clause in clauses(families):
        lines = []
        # Lines are not taken to be parallel for want of a common point, nor at first objects to be apart.
        closed = _EVERY - {"intersectsLine"} if "parallel" in clause.axiom else _EVERY
        closed -= {"onLine", *EQUALITIES} if tier == _NEAR and _is_long(clause) else set()
        closed = frozenset({"between"}) if settled else closed  # a table lacks the denials that repeat a point
        for anchors in _anchors(clause, tier):
            needed = [(relation, not sign, at) for relation, sign, at in clause.literals]
            needed += [(kind, True, at) for kind, at in anchors]
            needed += [(AT_LEAST, True, pair) for pair in orderings(clause)]
            if clause.axiom == SUBSTITUTION:
                needed.append((OTHER, True, (0, 1)))
            lines += loops(clause.sorts, needed, (), f"found({binding(len(clause.sorts))})", closed=closed)
        if lines:
            found.append((clause, compiled("found", lines)))
    return tuple(found)


class Refinement:
    def __init__(self, encoding: Encoding, solver: Solver, effort: Effort, cores: bool) -> None:
        self._encoding, self._solver, self._effort, self._cores = encoding, solver, effort, cores
        # For each instance met: None once it is given, or else its open literals and its measures.
        self._met: dict[Clause, dict[tuple[int, ...], tuple[list[Literal], list[Measure]] | None]] = {}
        self._texts: set[str] = set()
        self._given: list[Ground] = []
        self._waiting: list[str] = []
        self.core: list[Ground] = []

    def refute(self, hypotheses: Iterable[str]) -> bool:
        """Whether the solver finds the hypotheses, with instances of the axioms, unsatisfiable."""
        self._waiting += [f"(assert {hypothesis})" for hypothesis in hypotheses]
        encoding = self._encoding
        rounds = stalls = 0
        while (answer := self._check()) == "sat":
            table, values = read_model(self._solver, encoding)
            rounds += 1
            if rounds > 1 or not encoding.reals:
                self._add(_NEAR, table, values, settled=False)
            self._add(_OLD, table, values, settled=False)
            if rounds in (2, 3, 5, 8) or not self._waiting:
                self._add(_ONE_NEW, table, values, settled=bool(self._waiting))
            if not self._waiting or rounds % 6 == 0:
                self._add(_DIAGRAM, table, values, settled=False)
            if rounds == 12:
                self._add(_ONE_OLD, table, values, settled=True)
            if self._waiting:
                continue
            stalls += 1
            if stalls == 1 and self._nonlinear():
                return True
            for tier in (_ONE_OLD, _ALL_NEW):
                if not self._waiting:
                    self._add(tier, table, values, settled=False)
            if not self._waiting:
                return stalls > 1 and self._nonlinear()
        return answer == "unsat"

    def _check(self, nonlinear: bool = False) -> str:
        self._effort.tick(100)
        self._solver.run("".join(self._encoding.declarations + self._waiting))
        self._encoding.declarations.clear()
        self._waiting.clear()
        answer = self._solver.check(self._effort.deadline, nonlinear=nonlinear)
        if answer == "unsat" and self._cores:
            numbers = sorted(map(int, re.findall(r"i(\d+)", self._solver.run("(get-unsat-core)"))))
            self.core = [self._given[number] for number in numbers]
        elif answer == "unsat":
            self.core = self._given
        elif answer == "unknown":
            self._effort.tick(0)
        return answer

    def _nonlinear(self) -> bool:
        """Tries once with products and quotients given their meaning."""
        if not self._encoding.definitions:
            return False
        self._solver.run("".join(self._encoding.declarations) + "(push 1)")
        self._encoding.declarations.clear()
        try:
            self._waiting += [f"(assert {definition})" for definition in self._encoding.definitions]
            return self._check(nonlinear=True) == "unsat"
        finally:
            self._solver.run("(pop 1)")

    def _add(self, tier: int, table: Table, values: Mapping[str, float], *, settled: bool) -> None:
        """Adds a tier's violated instances; with `settled`, only those whose conditions the diagram settles."""
        diagram, proposals = self._encoding.diagram, []
        for clause, matcher in _violations(diagram.families, tier, settled):
            found: list[tuple[int, ...]] = []
            matcher(diagram.table if settled else table, found.append)
            if found:
                self._effort.tick(len(found))
                proposals.append((clause, found))
        for clause, found in proposals:
            self._choose(clause, found, values, settled)

    def _choose(self, clause: Clause, found: list[tuple[int, ...]], values: Mapping[str, float], settled: bool) -> None:
        encoding, comparisons = self._encoding, comparisons_of(clause)
        met, symbols, right_angle = self._met.setdefault(clause, {}), encoding.measures, values.get("R", nan)
        room = len(self._waiting) + _MOST_AT_ONCE
        for objects in found:
            if objects not in met:
                measures = [(kind, pick(objects)) for kind, pick in clause.pickers]
                met[objects] = encoding.diagram.unsettled(clause, objects), measures
            if (instance := met[objects]) is None:
                continue
            open_, measures = instance
            if settled and open_:
                continue
            if comparisons and len(open_) + len(comparisons) > 1:
                sizes = [values.get(symbols.get(measure, ""), nan) for measure in measures]
                if any(comparison.holds(sizes, right_angle) for comparison in comparisons):
                    continue
            met[objects] = None
            parts = list(map(encoding.literal, open_))
            if comparisons:
                names = [encoding.measure(*measure) for measure in measures]
                parts += [comparison.text.format(*names) for comparison in comparisons]
            text = f"(or false {' '.join(sorted(parts))})"
            if text not in self._texts:
                self._texts.add(text)
                self._waiting.append(
                    f"(assert (! {text} :named i{len(self._given)}))" if self._cores else f"(assert {text})"
                )
                self._given.append((clause, objects))
                if len(self._waiting) > room:
                    break
