"""What a comparison of two statements can find."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Sameness(StrEnum):
    EQUIVALENT = "equivalent"
    DIFFERENT = "different"
    UNKNOWN = "unknown"
    MALFORMED = "malformed"


class Ground(StrEnum):
    """What a verdict rests on."""

    PROOF = "proof"
    FIGURE = "figure"
    VACUOUS = "vacuous"
    TRIVIAL = "trivial"
    ASSUMED = "assumed"
    QUANTIFIERS = "quantifiers"
    SYNTAX = "syntax"


@dataclass(frozen=True, slots=True)
class Place:
    """A point of a figure, a line by two of its points, or a circle by its centre and one of its points."""

    name: str
    sort: str
    points: tuple[tuple[float, float], ...]


@dataclass(frozen=True, slots=True)
class Witness:
    kind: Ground
    statement: str | None = None  # "reference" or "candidate": the one at fault, or whose clause the figure breaks
    clause: str | None = None
    figure: tuple[Place, ...] = ()
    line: int | None = None
    column: int | None = None

    def to_dict(self) -> dict[str, Any]:
        figure: dict[str, dict[str, Any]] = {"points": {}, "lines": {}, "circles": {}}
        for place in self.figure:
            where = [list(point) for point in place.points]
            figure[f"{place.sort.lower()}s"][place.name] = where[0] if len(where) == 1 else where
        return {
            "kind": self.kind.value,
            "statement": self.statement,
            "clause": self.clause,
            "figure": figure if self.figure else None,
            "line": self.line,
            "column": self.column,
        }


@dataclass(frozen=True, slots=True)
class Discrepancy:
    """A clause that is missing from the candidate, extra in it, or wrong: in the place of one of the reference's."""

    part: str  # "hypothesis" or "conclusion"
    reference: str | None
    candidate: str | None

    @property
    def kind(self) -> str:
        return "missing" if self.candidate is None else "extra" if self.reference is None else "wrong"

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "part": self.part, "reference": self.reference, "candidate": self.candidate}


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Sameness
    message: str
    witness: Witness | None = None
