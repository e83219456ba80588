"""How much work a search may still do."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from copy import copy
from math import inf
from typing import TypeVar

T = TypeVar("T")


class Exhausted(Exception):
    """The time or the budget has run out."""


class Effort:
    """Counts work, in units of about a millisecond, against a deadline or else a budget."""

    def __init__(self, timeout: float = inf, budget: int | None = None) -> None:
        self.start = time.monotonic()
        self.deadline = self.start + timeout if budget is None else inf
        self.budget = inf if budget is None else budget
        self.spent = 0.0
        self.whole: Effort | None = None
        self.is_final = True  # whether a proof should assume what it lacks, rather than let this run out

    def spend(self, units: float) -> None:
        effort: Effort | None = self
        while effort:
            effort.spent += units
            effort = effort.whole
        if self.spent > self.budget or time.monotonic() > self.deadline:
            raise Exhausted

    def check_clock(self) -> None:
        """For use within long work that was counted in advance."""
        if time.monotonic() > self.deadline:
            raise Exhausted

    def watching(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a look at the clock after each thousand. Only a crowded figure has so many."""
        for count, item in enumerate(items, 1):
            if count % 1000 == 0:
                self.check_clock()
            yield item

    def used(self) -> float:
        """The share of the allowance that is gone."""
        return max(self.spent / max(self.budget, 1), (time.monotonic() - self.start) / (self.deadline - self.start))

    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def share(self, fraction: float) -> Effort:
        """An allowance of that fraction of what is left. What it spends is spent here too."""
        if self.budget < inf:
            part = Effort(budget=int((self.budget - self.spent) * fraction))
        else:
            part = Effort(max(self.seconds_left() * fraction, 1e-3))
        part.whole, part.is_final = self, False
        return part

    def rest(self) -> Effort:
        """The same allowance, as one that can be cut short."""
        part = copy(self)
        part.whole = self
        return part

    def cut(self, fraction: float) -> None:
        """Keeps only that fraction of what is left."""
        self.budget = self.spent + (self.budget - self.spent) * fraction
        self.deadline -= max(self.seconds_left(), 0) * (1 - fraction) if self.deadline < inf else 0
