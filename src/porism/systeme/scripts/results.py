"""What checking a script gives."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from porism import __version__
from porism.systeme.formulas import Proposition, Variable


class Status(StrEnum):
    VALID = "valid"
    UNSUPPORTED = "unsupported"
    TIMEOUT = "timeout"
    INVALID = "invalid"


def worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=list(Status).index, default=Status.VALID)


@dataclass(frozen=True, slots=True)
class AxiomInstance:
    axiom: str
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((self.axiom, *self.arguments))


@dataclass(frozen=True, slots=True)
class TraceStep:
    """A tactic: among these hypotheses it showed `goal` by the instances, and `rule` then gave `gives`."""

    line: int
    column: int
    tactic: str
    variables: tuple[Variable, ...]
    hypotheses: tuple[Proposition, ...]
    goal: Proposition | None
    instances: tuple[AxiomInstance, ...] = ()
    rule: str | None = None
    gives: Proposition | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "line": self.line,
            "tactic": self.tactic,
            "goal": self.goal and str(self.goal),
            "instances": [{"axiom": used.axiom, "arguments": list(used.arguments)} for used in self.instances],
            "rule": self.rule,
            "gives": self.gives and str(self.gives),
        }


@dataclass(frozen=True, slots=True)
class TheoremCheck:
    """`line` is that of the fault, or of the theorem if it is valid."""

    name: str
    status: Status
    line: int
    message: str
    warnings: tuple[str, ...] = ()
    statement: Proposition | None = None
    unproved: Proposition | None = None
    counterexample: Mapping[str, tuple[float, ...]] | None = None
    trace: tuple[TraceStep, ...] = ()
    seconds: float = 0.0
    past_limit: bool = False  # it is unsupported because of its size

    @property
    def valid(self) -> bool:
        return self.status is Status.VALID

    def to_dict(self) -> dict[str, Any]:
        figure = {name: list(place) for name, place in (self.counterexample or {}).items()} or None
        return {
            "name": self.name,
            "valid": self.valid,
            "status": self.status.value,
            "line": self.line,
            "message": self.message,
            "warnings": list(self.warnings),
            "statement": self.statement and str(self.statement),
            "unproved": self.unproved and str(self.unproved),
            "counterexample": figure,
            "trace": [step.to_dict() for step in self.trace],
            "seconds": round(self.seconds, 4),
        }


@dataclass(frozen=True, slots=True)
class Check:
    """The verdict on a script. It is valid only if it has a theorem, and every one is valid."""

    status: Status
    message: str
    theorems: tuple[TheoremCheck, ...] = ()

    @property
    def valid(self) -> bool:
        return self.status is Status.VALID

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": __version__,
            "valid": self.valid,
            "status": self.status.value,
            "message": self.message,
            "theorems": [theorem.to_dict() for theorem in self.theorems],
        }
