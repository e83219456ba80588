"""A figure: coordinates for the points, and what is true of them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from porism.figure.measures import estimate
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Iff,
    Not,
    Point,
    Predicate,
    Relation,
    Term,
    comparisons,
)

TOLERANCE = 1e-9
"""How far a point may be from its true place, as a fraction of the figure's size."""

SIGNS: Mapping[Comparator, tuple[int, ...]] = {
    Comparator.EQ: (0,),
    Comparator.NE: (-1, 1),
    Comparator.LT: (-1,),
    Comparator.LE: (-1, 0),
    Comparator.GT: (1,),
    Comparator.GE: (0, 1),
}
"""The signs of `left - right` that each comparator allows."""


@cache
def _definition(predicate: Predicate, count: int) -> tuple[tuple[Point, ...], tuple[Comparison, ...]]:
    places = tuple(f"P{i}" for i in range(count))
    return places, tuple(dict.fromkeys(comparisons(Relation(predicate, places))))


def _sign(comparison: Comparison, points: Mapping[Point, complex], slack: float) -> int | None:
    left, left_doubt = estimate(comparison.left, points, slack)
    right, right_doubt = estimate(comparison.right, points, slack)
    gap, doubt = left - right, left_doubt + right_doubt
    return 1 if gap > doubt else -1 if gap < -doubt else 0 if abs(gap) <= doubt else None


@dataclass(frozen=True, slots=True)
class Figure:
    """Points of the plane as complex numbers, with y up."""

    points: Mapping[Point, complex]
    size: float = field(init=False, compare=False, repr=False)  # the diagonal of the bounding box

    def __post_init__(self) -> None:
        points = {name: complex(z) for name, z in self.points.items()}
        xs, ys = [z.real for z in points.values()] or [0.0], [z.imag for z in points.values()] or [0.0]
        extent = abs(complex(max(xs) - min(xs), max(ys) - min(ys)))
        # Far from the origin, rounding in the coordinates themselves sets the scale of doubt.
        floor = 1e-5 * max(map(abs, xs + ys))
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "size", max(extent, floor) or 1.0)

    def __hash__(self) -> int:
        return hash(frozenset(self.points.items()))

    def with_point(self, name: Point, z: complex) -> Figure:
        return Figure({**self.points, name: z})

    def value(self, term: Term) -> float:
        """The term's value; nan where it divides by zero or takes the root of a negative."""
        return estimate(term, self.points, TOLERANCE * self.size)[0]

    def sign(self, comparison: Comparison, tolerance: float = TOLERANCE) -> int | None:
        """The sign of `left - right`: 0 within the tolerance, and None where it is undefined."""
        return _sign(comparison, self.points, tolerance * self.size)

    def holds(self, fact: Fact, tolerance: float = TOLERANCE) -> bool:
        """Whether the fact is true here. A strict inequality has to clear the tolerance."""
        if isinstance(fact, Relation):
            places, parts = _definition(fact.predicate, len(fact.points))
            points = {place: self.points[p] for place, p in zip(places, fact.points, strict=True)}
            slack = tolerance * self.size
            return all(_sign(part, points, slack) in SIGNS[part.comparator] for part in parts)
        if isinstance(fact, Comparison):
            return _sign(fact, self.points, tolerance * self.size) in SIGNS[fact.comparator]
        if isinstance(fact, Not):
            return not self.holds(fact.fact, tolerance)
        if isinstance(fact, AllOf):
            return all(self.holds(member, tolerance) for member in fact.facts)
        if isinstance(fact, AnyOf):
            return any(self.holds(member, tolerance) for member in fact.facts)
        if isinstance(fact, Iff):
            return self.holds(fact.left, tolerance) == self.holds(fact.right, tolerance)
        raise ValueError("one figure cannot decide whether a point exists")
