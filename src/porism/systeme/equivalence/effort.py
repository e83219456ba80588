"""The time and the counted work that one comparison may take."""

from __future__ import annotations

from math import inf
from time import monotonic


class Spent(Exception):
    """The time or the budget has run out."""


class Effort:
    """A unit of work is one question to a solver, or one attempt to draw."""

    def __init__(self, timeout: float = inf, budget: int | None = None) -> None:
        self.deadline = monotonic() + timeout
        self._left = inf if budget is None else budget

    def spend(self, units: float = 1) -> None:
        self._left -= units
        if self._left < 0:
            raise Spent("the budget ran out")
        if monotonic() > self.deadline:
            raise Spent("the time ran out")
