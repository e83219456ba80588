"""What the engine may spend on a question, and what it answers."""

from dataclasses import dataclass, field
from enum import StrEnum

from porism.systeme.formulas import Proposition, Sort, Term

HOLE = "·"
WITNESS = "witness✝"  # begins the name of an object that a hypothesis only says exists


class Status(StrEnum):
    PROVED = "proved"
    NOT_SHOWN = "not shown"
    EXHAUSTED = "exhausted"  # out of time or budget


@dataclass(frozen=True, slots=True)
class Instance:
    """An axiom applied to objects. `substitution` stands for replacing the first object by the second, its equal."""

    axiom: str
    arguments: tuple[str, ...]
    within: Proposition | Term | None = None  # of a substitution, with `HOLE` for the object replaced
    objects: tuple[tuple[str, Sort], ...] = field(default=(), compare=False)  # all that it names

    def __str__(self) -> str:
        return " ".join((self.axiom, *self.arguments))


@dataclass(frozen=True, slots=True)
class Outcome:
    """`instances` is filled by a context that traces. It leaves out the symmetries of relations and measures."""

    status: Status
    instances: tuple[Instance, ...] = ()

    @property
    def proved(self) -> bool:
        return self.status is Status.PROVED
