"""What is asked of worker processes, wherever they are, and what can go wrong."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol


@dataclass(frozen=True, slots=True)
class Plan:
    """What to do with each job, and within which limits. Both functions must pickle."""

    work: Callable[[Any], Any]
    seconds: float
    megabytes: int
    prepare: Callable[[], object] | None = None  # called once in each process, off the clock


class Fault(StrEnum):
    INPUT = "input"
    CRASH = "crash"  # the job raised
    DIED = "died"
    TIME = "time"
    MEMORY = "memory"


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in for the answer to a job that has none."""

    cause: str
    seconds: float
    fault: Fault = Fault.CRASH


class Halt(Exception):
    """The run as a whole cannot go on. The message says why."""


class Crew(Protocol):
    """Workers that hold numbered jobs. Each job that is given comes back once."""

    def has_room(self) -> bool: ...

    def give(self, number: int, job: object) -> None: ...

    def finished(self) -> list[tuple[int, Any]]:
        """The answers and failures that have come. It waits a moment for some."""

    def close(self) -> None: ...
