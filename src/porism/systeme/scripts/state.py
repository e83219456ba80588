"""A proof in progress, one tactic at a time."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from porism import __version__
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.scripts.checker import TOO_DEEP, Checker, first_goal, limits_fault, status_of, text_of
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.results import Status, TraceStep
from porism.systeme.scripts.session import Session
from porism.systeme.syntax import ReadError, parse_statement
from porism.systeme.syntax.tactics import parse_tactics


@dataclass(frozen=True, slots=True, eq=False)
class ProofState:
    """Goals still to prove. A state never changes: `apply` gives a new one, so a search may branch from any.

    If the last tactic failed, `status` and `message` say why, and the goals are those from before it.
    """

    goals: tuple[Goal, ...]
    status: Status = Status.VALID
    message: str = ""
    tactics: tuple[str, ...] = ()  # those that succeeded
    trace: tuple[TraceStep, ...] = ()  # of the last one
    _previous: "ProofState | None" = field(default=None, repr=False)
    _session: Session | None = field(default=None, repr=False)

    @staticmethod
    def start(
        statement: str | Path,
        *,
        root: str | os.PathLike[str] | Checker | None = None,
        solver: str = "z3",
        timeout: float = 60.0,
    ) -> "ProofState":
        """Begins a bare statement, or the last theorem of a script, whose own proof is ignored.

        A `Checker` as the root shares its checked imports, and its solver, with this proof.
        """
        checker = root if isinstance(root, Checker) else Checker(root, solver=solver)
        if cause := limits_fault(timeout, None) or checker.fault:
            return ProofState((), Status.INVALID, cause)
        effort = Effort(timeout)
        try:
            text = text_of(statement)
            module = checker.library.module(text, effort.tick)
            if not module.theorems:
                module = checker.library.module(
                    f"example : {parse_statement(text, effort.tick)} := by sorry", effort.tick
                )
            theorem = module.theorems[-1]
            if fault := module.fault or (theorem.fault if theorem.fault is not theorem.declaration.fault else None):
                raise fault
            if theorem.statement is None:
                assert theorem.fault
                raise theorem.fault
            session = checker.session(theorem, effort, trace=True)
            return ProofState((first_goal(session, theorem),), _session=session)
        except ReadError as error:
            return ProofState((), status_of(error), str(error))
        except RecursionError:
            return ProofState((), Status.UNSUPPORTED, TOO_DEEP)
        except OutOfWork:
            return ProofState((), Status.TIMEOUT, effort.shortage)

    @property
    def proved(self) -> bool:
        return self._session is not None and not self.goals

    def apply(self, tactic: str, *, timeout: float = 10.0, budget: int | None = None) -> "ProofState":
        """Runs a tactic, or several on their own lines."""
        session = self._session
        if session is None:
            return self
        if cause := limits_fault(timeout, budget):
            return self._failed(Status.INVALID, cause)
        session.effort, session.steps, session.moves = Effort(timeout, budget), [], []
        try:
            goals = session.run(parse_tactics(text_of(tactic), session.tick), list(self.goals))
        except ReadError as error:
            return self._failed(status_of(error), error.cause)
        except RecursionError:
            return self._failed(Status.UNSUPPORTED, TOO_DEEP)
        except OutOfWork:
            return self._failed(Status.TIMEOUT, session.effort.shortage)
        return ProofState(tuple(goals), Status.VALID, "", (*self.tactics, tactic), tuple(session.steps), self, session)

    def undo(self) -> "ProofState":
        """The state before the last `apply`, failed or not. The first state is its own."""
        return self._previous or self

    def _failed(self, status: Status, message: str) -> "ProofState":
        return replace(self, status=status, message=message, trace=(), _previous=self)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.goals)) or ("no goals" if self.proved else self.message)

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": __version__,
            "proved": self.proved,
            "status": self.status.value,
            "message": self.message,
            "goals": [str(goal) for goal in self.goals],
            "tactics": list(self.tactics),
        }
