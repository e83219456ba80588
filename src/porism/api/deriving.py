"""A checked script for a System E statement, found from the axioms and the theorems that come before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.scripts.editing import Posed, Root, pose
from porism.systeme.scripts.library import Module
from porism.systeme.scripts.results import Check
from porism.systeme.syntax import ReadError

_FOR_SEARCHING = 0.9  # the share of the time; the rest is for the checker
_FOR_THE_SCHOOL = 0.5


@dataclass(frozen=True, slots=True)
class Derivation:
    script: str
    tactics: tuple[str, ...]
    check: Check
    module: Module


def derive(posed: Posed, timeout: float) -> Derivation | None:
    """The search is given only the lemmas' statements. The checker then checks the proofs of those that it cites."""
    from porism.systeme.search import proofs, rule_of

    deadline, searching = monotonic() + timeout, monotonic() + timeout * _FOR_SEARCHING
    lemmas = posed.lemmas
    rules = [rule for n, t in lemmas.items() if t.statement and (rule := rule_of(n, t.statement, t.implicit))]
    candidates = proofs(posed.statement, rules, searching)
    try:
        while tactics := next(candidates, None):
            script, effort = posed.script(tactics), Effort(deadline=deadline)
            module = posed.checker.library.module(script, effort.tick)
            check = posed.checker.check_module(module, effort, wanted=posed.statement)
            if check.valid:
                return Derivation(script, tuple(tactics), check, module)
            # A lemma whose own proof has failed would only be cited again.
            sound = [rule for rule in rules if (verdict := lemmas[rule.name].checked) is None or verdict.valid]
            if len(sound) < len(rules):
                rules, candidates = sound, proofs(posed.statement, sound, searching)
    except (OutOfWork, RecursionError):
        pass
    return None


def _from_the_school(posed: Posed, timeout: float) -> str | None:
    from porism.api.proving import school_result

    deadline, statement = monotonic() + timeout, str(posed.statement)
    try:
        return school_result(statement, timeout / 2).to_system_e(timeout=max(deadline - monotonic(), 1e-3))
    except ValueError:
        return None


def script_for(
    statement: str, *, root: Root = None, imports: Sequence[str] = (), library: bool = True, timeout: float
) -> str | None:
    """A script that `check` accepts under `root`, or None. `imports` are the modules whose theorems are lemmas.

    With `library`, the school route is tried first, and its script brings Porism's own lemmas.
    """
    deadline = monotonic() + timeout
    try:
        posed = pose(statement, root, imports, timeout)
    except ReadError:
        return None
    if library and (script := _from_the_school(posed, timeout * _FOR_THE_SCHOOL)):
        return script
    found = derive(posed, deadline - monotonic())
    return found.script if found else None
