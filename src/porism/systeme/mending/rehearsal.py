"""Runs a script up to its first fault, quickly. Its verdicts only guide the search: the checker has the last word."""

from dataclasses import dataclass

from porism.systeme.effort import Effort
from porism.systeme.engine import Context, Instance
from porism.systeme.formulas import Proposition
from porism.systeme.scripts import interpreter
from porism.systeme.scripts.checker import first_goal
from porism.systeme.scripts.deciding import Decider
from porism.systeme.scripts.derivation import Move, Reached
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.library import Library, Theorem
from porism.systeme.scripts.results import Status, TheoremCheck
from porism.systeme.scripts.session import Session, Unproved
from porism.systeme.scripts.terms import TermChecker
from porism.systeme.syntax import ReadError

_QUESTION = 150_000  # the engine's budget for one question, as those that fail are the slow ones


@dataclass(frozen=True, slots=True)
class Fault:
    at: int  # the index of the line
    goal: Goal | None = None  # before the failing tactic; None if the script cannot be read
    claim: Proposition | None = None  # what the engine could not show


class _Remembering(Decider):
    """An edit leaves most questions as they were, or adds to their hypotheses."""

    def __init__(self) -> None:
        super().__init__(Context())
        self._answers: dict[Proposition, list[tuple[frozenset[Proposition], bool]]] = {}

    def decide(self, goal: Goal, claim: Proposition, effort: Effort) -> tuple[Instance, ...] | None:
        known, answers = frozenset(goal.hypotheses), self._answers.setdefault(claim, [])
        shown = next((yes for facts, yes in answers if (facts <= known if yes else known <= facts)), None)
        if shown is None:
            shown = self._prove(goal, claim, effort.aside(_QUESTION)).proved
            effort.tick()
            answers.append((known, shown))
        return () if shown else None

    def blame(self, goal: Goal, claim: Proposition, effort: Effort) -> Proposition:
        return claim


class _Watched(Session):
    reached: Goal | None = None

    def record(self, goal: Goal, move: Move) -> None:
        if isinstance(move, Reached):
            self.reached = goal


def _trusted(theorem: Theorem, effort: Effort) -> TheoremCheck:
    return TheoremCheck(theorem.declaration.name, Status.INVALID if theorem.fault else Status.VALID, 1, "")


class Rehearsal:
    """Its methods raise `OutOfWork` after the deadline."""

    def __init__(self, library: Library, deadline: float) -> None:
        self._library, self._decider = library, _Remembering()
        self.effort = Effort(deadline=deadline)

    def theorem(self, script: str) -> Theorem | None:
        module = self._library.module(script, self.effort.tick)
        return module.theorems[-1] if module.theorems and module.theorems[-1].statement else None

    def fault(self, script: str) -> Fault | None:
        """The first fault in the last theorem."""
        if (theorem := self.theorem(script)) is None:
            return Fault(0)
        if error := theorem.fault or theorem.module.fault:
            return Fault(error.line - 1)
        session = _Watched(theorem, self.effort, self._decider, _trusted, interpreter.run)
        goal = first_goal(session, theorem)
        assert theorem.declaration.proof
        try:
            TermChecker(session, goal).check(theorem.declaration.proof, goal.target)
        except Unproved as unproved:
            return Fault(unproved.line - 1, unproved.goal, unproved.fact)
        except ReadError as other:
            return Fault(other.line - 1, session.reached or goal)
        return None
