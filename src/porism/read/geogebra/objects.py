"""The values that a construction's labels stand for. A point is its name in the sketch."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from porism.statement import Fact, Point, Term

Pair: TypeAlias = tuple[Point, Point]
Triple: TypeAlias = tuple[Point, Point, Point]


@dataclass(frozen=True, slots=True)
class Steered:
    """A line through a point, parallel or square to another. With no guide, it may point anywhere."""

    through: Point
    guide: Straight | None
    square: bool = False


@dataclass(frozen=True, slots=True)
class Mediator:
    """The perpendicular bisector."""

    ends: Pair


@dataclass(frozen=True, slots=True)
class Bisector:
    angle: Triple
    external: bool = False


@dataclass(eq=False, slots=True)
class Carrier:
    """A whole line, shared by every segment, ray and line that was constructed along it."""

    base: complex
    heading: complex  # of length 1
    points: list[Point]  # those that are on it by construction
    pair: Pair | None = None  # two of them that are given to differ
    rule: Steered | Mediator | Bisector | None = None
    contacts: dict[Ring, Point] = field(default_factory=dict)  # where it was constructed to touch circles


@dataclass(frozen=True, slots=True)
class Straight:
    """A line or part of one, by two points or else by its carrier. An extension runs on from the second point."""

    course: Pair | Carrier
    kind: Literal["line", "ray", "segment", "extension"] = "line"
    outlying: bool = False


@dataclass(eq=False, slots=True)
class Ring:
    """A whole circle. One with no centre yet is known by its first three points."""

    middle: complex
    reach: float
    points: list[Point]
    centre: Point | None = None
    radius: Term | None = None  # where it was not drawn through a point


@dataclass(frozen=True, slots=True)
class Round:
    """A circle, or its arc between two ends: that through a third point, or else the anticlockwise one."""

    ring: Ring
    ends: Pair | None = None
    via: Point | None = None
    outlying: bool = False  # whether an arc is met along its whole circle


@dataclass(frozen=True, slots=True)
class Polygon:
    vertices: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Vector:
    tail: Point
    head: Point
    is_point: bool = field(default=False, compare=False)  # to GeoGebra, B - A is the point with those coordinates


@dataclass(frozen=True, slots=True)
class Amount:
    term: Term
    value: float  # in the drawing
    degrees: int = 0  # the power of the degree in its unit; GeoGebra itself counts in radians
    opening: Triple | None = None  # if it is the anticlockwise turn about the second point, from the first to the third
    size: int = 1  # of the term
    sweeps: tuple[Triple, ...] = ()  # the anticlockwise angles that it is computed from


@dataclass(frozen=True, slots=True)
class Claim:
    """A truth value. `plain` says the same in a school's words, in the figures that meet `provisos`."""

    exact: Fact
    plain: tuple[Fact, ...]
    provisos: tuple[Fact, ...] = ()
    size: int = 1  # its relations and connectives, once the truth values that it names are written out

    @staticmethod
    def that(fact: Fact) -> Claim:
        return Claim(fact, (fact,))


Value: TypeAlias = Point | Straight | Round | Polygon | Vector | Amount | Claim
