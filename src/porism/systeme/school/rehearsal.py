"""Tries tactics on the checker while a script is written. Lemmas are taken at their word here, and checked later."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache

from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.engine import Context, Outcome, Status
from porism.systeme.formulas import TRUE, Proposition
from porism.systeme.school.lemmas import library
from porism.systeme.scripts import interpreter
from porism.systeme.scripts.checker import first_goal
from porism.systeme.scripts.deciding import Decider
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.library import Library, Theorem
from porism.systeme.scripts.results import TheoremCheck
from porism.systeme.scripts.session import Session
from porism.systeme.syntax import ReadError, parse_statement
from porism.systeme.syntax.expressions import Node
from porism.systeme.syntax.tactics import parse_tactics

_WORD = re.compile(r"(?<![\w.'])[^\W\d][\w']*")
_statement = cache(parse_statement)  # only for the library, whose size is fixed


class _Bounded(Decider):
    """Gives each question a budget of its own, after which the answer is no."""

    budget = 0

    def blame(self, goal: Goal, claim: Proposition, effort: Effort) -> Proposition:
        return claim

    def _prove(self, goal: Goal, claim: Proposition, effort: Effort) -> Outcome:
        if not super()._prove(goal, TRUE, effort.aside()).proved:
            return Outcome(Status.EXHAUSTED)
        settled = list(self._known)  # their diagrams are closed, so an interrupted question leaves them as they were
        outcome = super()._prove(goal, claim, effort.aside(self.budget))
        self._known = settled
        return outcome if outcome.proved else Outcome(Status.NOT_SHOWN)


def _unasked(theorem: Theorem, effort: Effort) -> TheoremCheck:
    raise AssertionError("a theorem that stands alone cites no other")


class Rehearsal(Session):
    """The proof of one theorem. `names` are the statement's own for its objects, where they are not the board's."""

    def __init__(self, statement: str, deadline: float, names: Mapping[str, str] | None = None) -> None:
        effort = Effort(deadline=deadline)
        theorem = Library(None).module(f"{statement}\n  euclid_finish", lambda: None).theorems[-1]
        if theorem.statement is None:
            raise ValueError(f"the statement is not read as System E ({theorem.fault})")
        self._bounded = _Bounded(Context(trace=True))
        super().__init__(theorem, effort, self._bounded, _unasked, interpreter.run)
        self.start = first_goal(self, theorem)
        self.own: dict[str, str] = {}  # lemmas made for this proof, by name
        self._names = dict(names or {})

    def lemma(self, name: Node, goal: Goal) -> tuple[Proposition, tuple[bool, ...]]:
        if text := self.own.get(name.text):
            return parse_statement(text), ()
        if text := library().get(name.text):
            return _statement(text), ()
        return super().lemma(name, goal)

    def spelled(self, tactic: str) -> str:
        """The tactic in the statement's names. A new object steps aside from a name that the statement has."""
        taken = set(self._names.values())

        def name(word: re.Match[str]) -> str:
            spelling = word[0]
            while spelling in taken:
                spelling += "_"
            return self._names.get(word[0], spelling)

        return _WORD.sub(name, tactic) if taken else tactic

    def tried(self, goal: Goal, tactic: str, budget: int) -> list[Goal] | None:
        """The goals that the tactic leaves, or None if it fails. Raises `ValueError` once the time is up."""
        self._bounded.budget, self.steps = budget, []
        try:
            return self.run(parse_tactics(self.spelled(tactic), self.tick), [goal])
        except ReadError:
            return None
        except OutOfWork:
            raise ValueError("the time ran out while the proof was being put into System E") from None
