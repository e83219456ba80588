"""How much work a search may still do."""

from __future__ import annotations

import time
from math import inf


class Exhausted(Exception):
    """The time or the budget has run out."""


class Effort:
    """Counts work, in units of about a millisecond, against a deadline or else a budget."""

    def __init__(self, timeout: float = inf, budget: int | None = None) -> None:
        self.start = time.monotonic()
        self.deadline = self.start + timeout if budget is None else inf
        self.budget = inf if budget is None else budget
        self.spent = 0.0

    def spend(self, units: float) -> None:
        self.spent += units
        if self.spent > self.budget or time.monotonic() > self.deadline:
            raise Exhausted

    def used(self) -> float:
        """The share of the allowance that is gone."""
        return max(self.spent / max(self.budget, 1), (time.monotonic() - self.start) / (self.deadline - self.start))

    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def share(self, fraction: float) -> Effort:
        """A separate allowance of that fraction of what is left. Charge its `spent` here afterwards."""
        if self.budget < inf:
            return Effort(budget=int((self.budget - self.spent) * fraction))
        return Effort(max(self.seconds_left() * fraction, 1e-3))
