"""A record of how a proof went, in a few moves of natural deduction. No verdict depends on it; the Lean export does.

Each goal has a branch. A branch ends in a `Split`, or where its goal follows from its facts with no new idea.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from porism.systeme.engine import Instance
from porism.systeme.formulas import Exists, Forall, Or, Proposition, Term, Variable

if TYPE_CHECKING:
    from porism.systeme.scripts.library import Theorem


@dataclass(frozen=True, slots=True)
class Reached:
    """A tactic begins on this line."""

    line: int


@dataclass(frozen=True, slots=True)
class Introduced:
    """The goal's first variable, or its premise."""

    value: Variable | Proposition


@dataclass(frozen=True, slots=True)
class Obtained:
    """The first object that a fact says exists."""

    fact: Exists
    name: str


@dataclass(frozen=True, slots=True)
class Specialised:
    fact: Forall
    value: str | Term


@dataclass(frozen=True, slots=True)
class Witnessed:
    """The claim holds if its body does with this value for its first variable."""

    claim: Exists
    value: str | Term


@dataclass(frozen=True, slots=True)
class Cited:
    """A theorem, an axiom by its name, or with no source a law of arithmetic."""

    statement: Proposition
    source: "Theorem | str | None"


@dataclass(frozen=True, slots=True)
class Derived:
    """The claim follows from the facts at hand, by logic, arithmetic and these instances of the axioms."""

    claim: Proposition
    instances: tuple[Instance, ...] = ()


@dataclass(frozen=True, slots=True)
class Shown:
    """The claim is the goal of a branch of its own."""

    claim: Proposition
    branch: int


@dataclass(frozen=True, slots=True)
class Split:
    fact: Or
    left: int
    right: int


Move: TypeAlias = Reached | Introduced | Obtained | Specialised | Witnessed | Cited | Derived | Shown | Split
