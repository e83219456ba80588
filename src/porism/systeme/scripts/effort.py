"""The time and the counted work that one call may spend."""

import time


class OutOfWork(Exception):
    """The time or the budget is spent."""


class Effort:
    def __init__(self, timeout: float, budget: int | None) -> None:
        self.deadline = time.monotonic() + timeout
        self.budget = budget
        self.spent = 0

    def tick(self, amount: int = 1) -> int:
        self.spent += amount
        if self.over_budget or time.monotonic() >= self.deadline:
            raise OutOfWork
        return self.spent

    @property
    def over_budget(self) -> bool:
        return self.budget is not None and self.spent > self.budget

    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()
