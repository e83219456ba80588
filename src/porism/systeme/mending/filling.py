"""A search among edits, which goes on from the script that fails latest."""

import heapq
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from time import monotonic

from porism.systeme import formulas as f
from porism.systeme.anatomy import denial, opened, parts
from porism.systeme.effort import OutOfWork
from porism.systeme.figures import Placing
from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.mending import edits, guesses
from porism.systeme.mending.edits import Lines, Step, inserted, replaced, step_in, tactic_in
from porism.systeme.mending.rehearsal import Fault, Rehearsal
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.library import Library, Theorem
from porism.systeme.search import Rule, axiom_rules, rule_of

_LOOK_BACK = 4  # steps
_DRAWING = 1.0  # seconds
_FOR_ONE_SEARCH = 0.3  # the share of the time


def mend(script: str, library: Library, accepts: Callable[[str], bool], timeout: float) -> str | None:
    """A script that `accepts` passes. Only the last theorem's tactics change, and they cite only what it imports."""
    rehearsal = Rehearsal(library, monotonic() + timeout)
    start = re.match(r"(?s).*^(?:theorem|lemma)\b.*?:=\s*by\b", script, re.M)
    with suppress(OutOfWork, RecursionError):
        if start and (theorem := rehearsal.theorem(script)):
            mender = _Mender(rehearsal, theorem, start[0].count("\n") + 1, timeout * _FOR_ONE_SEARCH)
            return next(filter(accepts, mender.scripts(script)), None)
    return None


def _lemmas(theorem: Theorem) -> Iterator[Rule]:
    spaces = (*theorem.declaration.namespaces, *theorem.declaration.opened)
    for full, other in theorem.module.visible.items():
        space, _, short = full.rpartition(".")
        if other is not theorem and other.statement and not other.fault:
            yield from filter(None, [rule_of(short if space in spaces else full, other.statement, other.implicit)])


def _sorts(goal: Goal) -> dict[str, Sort]:
    return {label: variable.sort for label, variable in goal.scope().items()}


def _remaining(lines: Lines, fault: Fault) -> tuple[bool, int, bool]:
    """Smaller for a script that gets further."""
    return fault.goal is None, len(lines) - fault.at, fault.claim is None


class _Mender:
    def __init__(self, rehearsal: Rehearsal, theorem: Theorem, first: int, patience: float) -> None:
        """The lines before `first` hold the statement. `patience` is the seconds for one search."""
        self._rehearsal, self._first, self._patience = rehearsal, first, patience
        self._lemmas = list(_lemmas(theorem))
        self._rules = axiom_rules() | {rule.name: rule for rule in self._lemmas}
        self._figures: dict[object, Placing | None] = {}

    def scripts(self, script: str) -> Iterator[str]:
        """Those that pass the rehearsal."""
        if (fault := self._fault(lines := script.split("\n"))) is None:
            yield script
            return
        kinds = (
            self._supplied,
            self._respelled,
            self._compared,
            self._cited,
            self._searched,
            self._looked_back,
            self._dropped,
        )
        order, seen = count(), {script}
        queue = [(_remaining(lines, fault), next(order), 0, lines, fault)]
        while queue:
            remaining, _, kind, lines, fault = heapq.heappop(queue)
            if not self._first <= fault.at < len(lines):
                continue
            if kind + 1 < len(kinds):
                heapq.heappush(queue, (remaining, next(order), kind + 1, lines, fault))
            for edited in kinds[kind](lines, fault):
                if (text := "\n".join(edited)) in seen:
                    continue
                seen.add(text)
                if (later := self._fault(edited)) is None:
                    yield text
                elif _remaining(edited, later) < remaining:
                    heapq.heappush(queue, (_remaining(edited, later), next(order), 0, edited, later))
                    if kinds[kind] == self._searched:
                        break  # another proof of the same claim would get no further

    def _fault(self, lines: Lines) -> Fault | None:
        fault = self._rehearsal.fault("\n".join(lines))
        if fault and fault.goal and fault.at < self._first:  # a goal left open is reported at the head
            last = max(n for n, line in enumerate(lines) if tactic_in(line) and not re.match(r"end\b", line))
            return Fault(last, fault.goal)
        return fault

    def _tick(self) -> None:
        self._rehearsal.effort.tick()

    def _within(self, seconds: float) -> float:
        return min(self._rehearsal.effort.deadline, monotonic() + seconds)

    def _figure(self, goal: Goal) -> Placing | None:
        if (key := (goal.variables, goal.hypotheses)) not in self._figures:
            self._figures[key] = guesses.drawn(goal, self._within(_DRAWING))
        return self._figures[key]

    def _supplied(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        """For a fault that is not the engine's: an object or a tactic is missing."""
        if fault.claim:
            return
        if goal := fault.goal:
            yield from edits.joined(lines, fault.at, _sorts(goal))
            yield from self._constructed(lines, fault.at, goal)
            if isinstance(goal.target, f.Forall | f.Implies) or step_in(lines[fault.at]):
                yield from edits.opened(lines, fault.at)
        yield from edits.finished(lines, fault.at)

    def _constructed(self, lines: Lines, at: int, goal: Goal) -> Iterator[Lines]:
        """Brings in an object that is used but never made, from what the later steps ask of it."""
        wanted: list[Proposition] = []
        used: list[tuple[str, Sort]] = []
        for line in lines[at:]:
            if (step := step_in(line)) and (rule := step.rule_in(self._rules)):
                wanted += guesses.premises(step, self._rules)
                used += zip(step.names, (variable.sort for variable in rule.variables), strict=False)
            elif found := re.fullmatch(r"use ([\w', ]+)", tactic_in(line)):
                sought, body = opened(f.Exists, goal.target)
                pairs = list(zip(sought, found[1].replace(",", " ").split(), strict=False))
                wanted += parts(f.substitute(body, {variable.name: name for variable, name in pairs}))
                used += [(name, variable.sort) for variable, name in pairs]
        written = set(re.findall(r"[\w']+", lines[at].partition(" as ")[0])) - goal.scope().keys()
        new = next((Variable(name, sort) for name, sort in used if name in written), None)
        if new and new.sort is not Sort.REAL and (figure := self._figure(goal)):
            for tactic in guesses.constructions(new, wanted, self._rules, goal, figure, self._tick):
                yield inserted(lines, at, [tactic])

    def _variants(self, step: Step, goal: Goal) -> list[Step]:
        figure, steps = self._figure(goal), edits.respellings(step, self._rules, _sorts(goal))
        return [s for s in steps if not (figure and guesses.is_false(guesses.premises(s, self._rules), figure))]

    def _respelled(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        if not (fault.goal and (step := step_in(lines[fault.at]))):
            return
        figure = self._figure(fault.goal)
        if figure and fault.claim and not guesses.is_false(parts(fault.claim), figure):
            return  # the step is right, and what it needs is missing
        steps = self._variants(step, fault.goal)
        steps += guesses.rematched(step, self._rules, fault.goal, figure, self._tick) if figure else []
        for other in steps:
            yield [*lines[: fault.at], str(other), *lines[fault.at + 1 :]]

    def _compared(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        if fault.goal and fault.claim and "△" in "".join(lines) and (figure := self._figure(fault.goal)):
            for tactic in guesses.comparisons(fault.goal, fault.claim, figure):
                yield inserted(lines, fault.at, [tactic])

    def _cited(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        if not ((goal := fault.goal) and (claim := fault.claim)):
            return
        if claim == f.FALSE and goal.hypotheses:  # what was supposed last is likely to be what is absurd
            supposed = next(local for local in reversed(goal.locals) if not isinstance(local.value, Variable))
            goal, claim = goal.without(supposed), denial(goal.hypotheses[-1])
        exact = self._figure(goal)
        if exact and guesses.is_false(parts(claim), exact):
            return
        if figure := exact or self._figure(guesses.unmeasured(goal)):
            for tactic in guesses.applications(goal, claim, self._lemmas, figure, self._tick, exact=bool(exact)):
                yield inserted(lines, fault.at, [tactic])

    def _searched(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        if not (fault.goal and fault.claim):
            return
        if (figure := self._figure(fault.goal)) and guesses.is_false(parts(fault.claim), figure):
            return
        for tactics in guesses.searched(fault.goal, fault.claim, self._lemmas, self._within(self._patience)):
            if tactic_in(lines[fault.at]) == "euclid_finish":
                yield replaced(lines, fault.at, tactics)
            elif all(tactic.startswith("euclid_apply") for tactic in tactics[:-1]):
                yield inserted(lines, fault.at, tactics[:-1])
            yield inserted(lines, fault.at, [f"have : {fault.claim} := by", *(f"  {tactic}" for tactic in tactics)])

    def _looked_back(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        """A step may pass with the wrong arguments, and so give a later one the wrong facts."""
        if not (fault.goal and fault.claim):
            return
        earlier = [(at, step) for at in range(self._first, fault.at) if (step := step_in(lines[at]))]
        for at, step in reversed(earlier[-_LOOK_BACK:]):
            for other in self._variants(step, fault.goal) if step.rule != "line_from_points" else ():
                yield [*lines[:at], str(other), *lines[at + 1 :]]

    def _dropped(self, lines: Lines, fault: Fault) -> Iterator[Lines]:
        yield edits.dropped(lines, fault.at)
