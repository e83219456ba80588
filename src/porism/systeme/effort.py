"""The time and the counted work that a call, or one question within it, may spend."""

from math import inf
from time import monotonic


class OutOfWork(Exception):
    """The time or the budget is spent. The message says which."""


class Effort:
    """Ends after `timeout` seconds, at the `deadline` on `time.monotonic`, or past the budget, whichever is first.

    To the engine a unit is a fact propagated or an instance considered, and a call of the solver costs 100. The
    checker adds one for each tactic and term. To a comparison a unit is a whole question, or an attempt to draw.
    """

    __slots__ = ("budget", "deadline", "spent")

    def __init__(self, timeout: float = inf, budget: float | None = None, *, deadline: float = inf) -> None:
        self.deadline = min(deadline, monotonic() + timeout)
        self.budget = inf if budget is None else budget
        self.spent = 0.0

    def tick(self, units: float = 1) -> None:
        self.spent += units
        if self.spent > self.budget or monotonic() >= self.deadline:
            raise OutOfWork(self.shortage)

    @property
    def shortage(self) -> str:
        """Why the work has stopped."""
        return "the budget is spent" if self.spent > self.budget else "the time ran out"

    def aside(self, budget: float = inf) -> "Effort":
        """The same deadline, with a budget of its own that is not counted here."""
        return Effort(budget=budget, deadline=self.deadline)
