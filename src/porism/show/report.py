"""What a run found, as plain values that are already worded. Each format lays these out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from porism.figure import Figure
    from porism.statement import Fact, Point, Statement


class Verdict(StrEnum):
    """The answers to a problem. One with several parts takes the verdict of theirs that is listed last."""

    PROVED = "proved"
    CONDITIONAL = "conditional"
    UNKNOWN = "unknown"
    UNDETERMINED = "undetermined"
    FALSE = "false"
    INCONSISTENT = "inconsistent"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Step:
    """One printed line of a proof."""

    claim: str
    reason: str  # the names of its theorems, such as "SAS"
    uses: tuple[int, ...]  # earlier lines, counted from 1
    because: tuple[str, ...] = ()  # the premises in order; an earlier line is "(3)" in English, spelled out in Chinese
    block: str = ""  # a heading that gathers the premises, such as 在△ADC和△GDB中

    def to_dict(self) -> dict[str, Any]:
        return {"claim": self.claim, "reason": self.reason, "uses": list(self.uses), "because": list(self.because)}


@dataclass(frozen=True, slots=True)
class Value:
    """The answer to a "find" goal. Angles are in degrees."""

    exact: str
    number: float
    asked: str = field(default="", compare=False)  # what it is a value of, such as ∠ABC

    def to_dict(self) -> dict[str, Any]:
        return {"exact": self.exact, "number": self.number}


@dataclass(frozen=True, slots=True)
class Understood:
    """The problem as it was read, in sentences."""

    givens: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {"givens": list(self.givens), "goals": list(self.goals)}


@dataclass(frozen=True, slots=True)
class Stage:
    """What happened in one of the loop's eight stages, numbered from 1."""

    number: int
    name: str
    lines: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"number": self.number, "name": self.name, "lines": list(self.lines)}


@dataclass(frozen=True, slots=True)
class NumberedAngle:
    """An angle that the steps call by a number, and its names in letters."""

    number: int
    names: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"number": self.number, "names": list(self.names)}


@dataclass(frozen=True, slots=True)
class Drawing:
    """What one picture shows."""

    statement: Statement
    figure: Figure
    auxiliary_points: tuple[Point, ...] = ()
    auxiliary_segments: tuple[tuple[Point, Point], ...] = ()
    marked: tuple[Fact, ...] = ()  # marked as the givens are
    highlights: tuple[tuple[Fact, ...], ...] = ()  # one for each step
    numbered: tuple[tuple[Point, ...], ...] = ()  # ∠1, ∠2, and so on
    title: str = ""  # this and the lines of the caption go under the picture
    caption: tuple[str, ...] = ()
    size: float = 1.0  # below 1, it is laid out smaller and its labels keep their size


@dataclass(frozen=True)
class Report:
    """Everything that can be shown about one problem. Sentences have no closing full stop, except in `message`."""

    verdict: Verdict
    message: str
    lang: str = "en"
    understood: Understood = field(default_factory=Understood)
    notes: tuple[str, ...] = ()  # the reader's remarks, such as a rival reading
    figure: Mapping[str, tuple[float, float]] | None = None
    auxiliary: tuple[str, ...] = ()
    method: tuple[str, ...] = ()  # the templates behind the auxiliary lines
    steps: tuple[Step, ...] = ()
    angles: tuple[NumberedAngle, ...] = ()
    assumptions: tuple[str, ...] = ()
    counterexample: Mapping[str, tuple[float, float]] | None = None
    values: tuple[Value, ...] = ()
    certificate: dict[str, Any] | None = field(default=None, repr=False)
    parts: tuple[Report, ...] = ()
    alternatives: tuple[Report, ...] = ()  # other proofs of the same problem
    seconds: float = field(default=0.0, compare=False)
    stages: tuple[Stage, ...] = field(default=(), repr=False)
    drawing: Drawing | None = field(default=None, repr=False, compare=False)  # private
    beside: tuple[Drawing, ...] = field(default=(), repr=False, compare=False)  # private: other cases' figures
    statement: Statement | None = field(default=None, repr=False, compare=False)  # private
    label: str = ""  # of a part, such as "(2)①" or "B"
    choice: str | None = None  # the answer to a multiple-choice question

    @property
    def labelled_parts(self) -> list[tuple[str, Report]]:
        """Each part with its label, and without the givens and notes that the whole has shown."""
        return [
            (
                part.label or str(number),
                replace(
                    part,
                    understood=replace(part.understood, givens=_beyond(part.understood.givens, self.understood.givens)),
                    notes=_beyond(part.notes, self.notes),
                ),
            )
            for number, part in enumerate(self.parts, 1)
        ]

    @property
    def drawings(self) -> tuple[Drawing, ...]:
        """The pictures, which are smaller if they stand side by side."""
        every = () if self.drawing is None else (self.drawing, *self.beside)
        size = {1: 1.0, 3: 0.5}.get(len(every), 0.68)
        return tuple(replace(drawing, size=size) for drawing in every)


def _beyond(lines: tuple[str, ...], shown: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(line for line in lines if line not in shown)
