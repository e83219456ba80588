"""A whole problem: what is given, what is asked, and what is drawn."""

from __future__ import annotations

from dataclasses import dataclass

from porism.statement.facts import Fact, Goal, points_of
from porism.statement.terms import Point


@dataclass(frozen=True, slots=True)
class Line:
    """A line with a name of its own, such as l. Facts speak of it through two of its points."""

    name: str
    through: tuple[Point, Point]


@dataclass(frozen=True, slots=True)
class Circle:
    """A circle of the figure. Facts speak of it through its centre and one of its points."""

    centre: Point
    through: Point
    name: str = ""  # as in "circle ω"; empty where it goes by its centre or has no name


@dataclass(frozen=True, slots=True)
class Statement:
    """Says that the goals hold in every figure that meets the givens.

    Only `givens` and `goals` carry meaning. Even that named points differ is a given.
    The other fields serve the drawing and the wording.
    """

    givens: tuple[Fact, ...]
    goals: tuple[Goal, ...]
    drawn: tuple[tuple[Point, Point], ...] = ()  # the segments in the problem's own picture
    polygons: tuple[tuple[Point, ...], ...] = ()  # those that the text names, the main one first
    lines: tuple[Line, ...] = ()
    circles: tuple[Circle, ...] = ()
    unnamed: tuple[Point, ...] = ()  # points that the reader had to name: a centre, a point on l

    @property
    def points(self) -> tuple[Point, ...]:
        """Every point, in order of first mention."""
        return tuple(dict.fromkeys(p for fact in (*self.givens, *self.goals) for p in points_of(fact)))
