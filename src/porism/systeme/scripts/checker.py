"""Checks the theorems of a script, and before each the theorems that it cites."""

import os
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.engine import Context
from porism.systeme.formulas import Proposition
from porism.systeme.scripts import interpreter
from porism.systeme.scripts.deciding import Decider, solver_fault
from porism.systeme.scripts.diagnosis import counter_figure, vacuity
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.library import Library, Module, Theorem, read_script
from porism.systeme.scripts.matching import same_wording
from porism.systeme.scripts.patterns import introduce
from porism.systeme.scripts.results import Check, Status, TheoremCheck, worst
from porism.systeme.scripts.session import Session, Unproved
from porism.systeme.scripts.terms import TermChecker
from porism.systeme.syntax import ReadError, parse_statement
from porism.systeme.syntax.errors import PastLimit

TOO_DEEP = "this is nested too deep to follow"


def limits_fault(timeout: object, budget: object) -> str | None:
    if not isinstance(timeout, int | float) or not 0 < timeout < 1e9:
        return "timeout must be a number of seconds above 0"
    if budget is not None and (not isinstance(budget, int) or budget < 1):
        return "budget must be a whole number above 0"
    return None


def text_of(source: str | Path) -> str:
    if not isinstance(source, str | Path):
        raise ReadError(f"expected text or a pathlib.Path, not {type(source).__name__}", 1, 1)
    return source if isinstance(source, str) else read_script(source)


def _asked_for(statement: str | Path, effort: Effort) -> Proposition:
    try:
        return parse_statement(text_of(statement), effort.tick)
    except ReadError as error:
        raise error.passed_on(f"the statement asked for cannot be read: {error}", error.line, error.column) from None


def status_of(error: ReadError) -> Status:
    return Status.UNSUPPORTED if error.unsupported else Status.INVALID


class Checker:
    """Checks scripts whose imports are under `root`. Imports are read once, and their verdicts are remembered."""

    def __init__(self, root: str | os.PathLike[str] | None = None, *, solver: str = "z3") -> None:
        self.library = Library(None if root is None else Path(root))
        self._solver = solver
        self.fault = solver_fault(solver)

    def check(
        self,
        script: str | Path,
        *,
        statement: str | Path | None = None,
        timeout: float = 60.0,
        budget: int | None = None,
        trace: bool = False,
    ) -> Check:
        """As `porism.check`."""
        if cause := limits_fault(timeout, budget) or self.fault:
            return Check(Status.INVALID, cause)
        effort = Effort(timeout, budget)
        try:
            wanted = None if statement is None else _asked_for(statement, effort)
            module = self.library.script(text_of(script), effort.tick)
        except ReadError as error:
            return Check(status_of(error), error.cause)
        except RecursionError:
            return Check(Status.UNSUPPORTED, TOO_DEEP)
        except OutOfWork:
            return Check(Status.TIMEOUT, effort.shortage)
        return self.check_module(module, effort, wanted=wanted, trace=trace)

    def check_module(
        self,
        module: Module,
        effort: Effort,
        *,
        wanted: Proposition | None = None,
        trace: bool = False,
        warn: bool = True,
    ) -> Check:
        if not module.theorems:
            fault = module.fault
            return Check(status_of(fault), str(fault)) if fault else Check(Status.INVALID, "the script has no theorem")
        verdicts = [self._reported(theorem, effort, trace) for theorem in module.theorems]
        if wanted is not None:
            verdicts[-1] = _compared(module.theorems[-1], verdicts[-1], wanted)
        # Warnings come last, so that they never take time from a verdict.
        verdicts = [self._warned(verdict, effort) if warn else verdict for verdict in verdicts]
        status = worst(verdict.status for verdict in verdicts)
        if status is Status.VALID:
            message = (
                f"{verdicts[0].name} is valid" if len(verdicts) == 1 else f"all {len(verdicts)} theorems are valid"
            )
        else:
            first = next(verdict for verdict in verdicts if verdict.status is status)
            message = f"{first.name}, line {first.line}: {first.message}"
        return Check(status, message, tuple(verdicts))

    def session(self, theorem: Theorem, effort: Effort, trace: bool) -> Session:
        return Session(theorem, effort, Decider(self._context(theorem, trace)), self._verdict_on, interpreter.run)

    def _context(self, theorem: Theorem, trace: bool) -> Context:
        """Each proof has a new solver, so that its verdict does not depend on what was checked before."""
        return Context(solver=self._solver, trace=trace)

    @cached_property
    def _for_warnings(self) -> Context:
        return Context(solver=self._solver)

    def _reported(self, theorem: Theorem, effort: Effort, trace: bool) -> TheoremCheck:
        try:
            self._settle(theorem, effort, itself=False)
        except OutOfWork:
            cause = f"{effort.shortage} among the theorems that it cites"
            return TheoremCheck(theorem.declaration.name, Status.TIMEOUT, theorem.declaration.line, cause)
        return theorem.checked or self._proved(theorem, effort, explain=True, trace=trace)

    def _verdict_on(self, theorem: Theorem, effort: Effort) -> TheoremCheck:
        self._settle(theorem, effort, itself=True)
        assert theorem.checked
        return theorem.checked

    def _settle(self, theorem: Theorem, effort: Effort, *, itself: bool) -> None:
        """Checks what the theorem cites, deepest first. A chain of citations may be longer than Python's stack."""
        stack = [] if theorem.checked else [(theorem, theorem.cited())]
        while stack:
            effort.tick(0)
            current, cited = stack[-1]
            if needed := next((other for other in cited if not other.checked), None):
                stack.append((needed, needed.cited()))
                continue
            stack.pop()
            if (stack or itself) and self._proved(current, effort, explain=False).status is Status.TIMEOUT:
                raise OutOfWork(effort.shortage)

    def _proved(self, theorem: Theorem, effort: Effort, *, explain: bool, trace: bool = False) -> TheoremCheck:
        start, declaration = time.perf_counter(), theorem.declaration
        verdict = TheoremCheck(declaration.name, Status.VALID, declaration.line, "valid", statement=theorem.statement)
        warnings = (f"{name} is not bound, so it is read as an implicit argument" for name in theorem.unbound)
        verdict = replace(verdict, warnings=tuple(warnings))
        session = self.session(theorem, effort, trace)
        try:
            faults = [fault for fault in (theorem.module.fault, theorem.fault) if fault]
            if faults:
                # After a command that is not read, a name may be unknown only because of that.
                written = declaration.fault
                raise written if written and faults[0].unsupported and not written.unsupported else faults[0]
            assert declaration.proof
            goal = first_goal(session, theorem)
            TermChecker(session, goal).check(declaration.proof, goal.target)
        except ReadError as error:
            verdict = replace(verdict, status=status_of(error), line=error.line, message=error.cause)
            verdict = replace(verdict, past_limit=isinstance(error, PastLimit))
            if isinstance(error, Unproved):
                figure = counter_figure(error.goal, error.fact, effort) if explain else None
                verdict = replace(verdict, unproved=error.fact, counterexample=figure)
        except RecursionError:
            verdict = replace(verdict, status=Status.UNSUPPORTED, line=session.line, message=TOO_DEEP, past_limit=True)
        except OutOfWork:
            verdict = replace(verdict, status=Status.TIMEOUT, line=session.line, message=effort.shortage)
        verdict = replace(verdict, trace=tuple(session.steps) if trace else (), seconds=time.perf_counter() - start)
        theorem.checked = None if verdict.status is Status.TIMEOUT else verdict
        return verdict

    def _warned(self, verdict: TheoremCheck, effort: Effort) -> TheoremCheck:
        warning = (
            vacuity(verdict.statement, self._for_warnings, effort) if verdict.valid and verdict.statement else None
        )
        return replace(verdict, warnings=(*verdict.warnings, warning)) if warning else verdict


def first_goal(session: Session, theorem: Theorem) -> Goal:
    """The statement, with the binders before its colon introduced."""
    assert theorem.statement
    goal = Goal(theorem.statement)
    for binder in theorem.declaration.binders:
        (goal,) = introduce(session, goal, binder.parts[0])
    return goal


def _compared(theorem: Theorem, verdict: TheoremCheck, wanted: Proposition) -> TheoremCheck:
    if theorem.statement is None:
        return verdict
    if not same_wording(theorem.statement, wanted):
        cause = f"the last theorem does not state what was asked for, which is {wanted}"
        return replace(verdict, status=Status.INVALID, line=theorem.declaration.line, message=cause)
    copies = sorted(
        used.declaration.name
        for used in theorem.uses
        if used.module is not theorem.module and used.statement and same_wording(used.statement, wanted)
    )
    warnings = (f"it rests on {name}, an import that states the same" for name in copies)
    return replace(verdict, warnings=(*verdict.warnings, *warnings))
