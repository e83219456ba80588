"""A fact that the figures suggest."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from porism.statement import (
    Fact,
)
from porism.tutor.survey import Points


class Kind(StrEnum):
    COLLINEAR = "collinear"
    CONCURRENT = "concurrent"
    CONCYCLIC = "concyclic"
    POLYGON = "polygon"
    MIDPOINT = "midpoint"
    PERPENDICULAR = "perpendicular"
    PARALLEL = "parallel"
    CONGRUENT = "congruent"
    SIMILAR = "similar"
    LENGTHS = "equal-lengths"
    ANGLES = "equal-angles"
    ANGLE = "angle"
    RATIO = "ratio"
    LENGTH = "length"


@dataclass(frozen=True, slots=True)
class Conjecture:
    kind: Kind
    members: tuple[Points, ...]  # the segments, angles, triangles or sets of points that it speaks of
    facts: tuple[Fact, ...]
    interest: int = field(compare=False)  # from 0 to 100
    corollaries: tuple[Fact, ...] = ()  # the equal sides that congruent triangles bring

    @property
    def goals(self) -> tuple[Fact, ...]:
        return self.facts + self.corollaries
