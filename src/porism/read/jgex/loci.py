"""Lines and circles in the complex plane, and where they meet."""

from __future__ import annotations

from math import inf, sqrt
from typing import NamedTuple, TypeAlias

PARALLEL = 1e-7  # the sine below which two directions count as one
_TOUCHING = 1e-11  # half a chord, squared, as a share of the radius squared


class Undrawable(Exception):
    """The argument says why, as the end of a sentence."""


class Line(NamedTuple):
    """The points `start + t * step`, for t between the bounds."""

    start: complex
    step: complex
    low: float = -inf
    high: float = inf
    joins: bool = False  # `start + step` is a point of the figure too

    def along(self, z: complex) -> float:
        return ((z - self.start) / self.step).real

    def foot(self, z: complex) -> complex:
        return self.start + self.along(z) * self.step


class Ring(NamedTuple):
    centre: complex
    radius: float


Locus: TypeAlias = Line | Ring
Options: TypeAlias = list[tuple[complex, ...]]
"""The ways in which a clause's new points can be placed."""


def unit(z: complex) -> complex:
    return z / abs(z)


def sine(u: complex, v: complex) -> float:
    """Of the angle from one direction to the other."""
    return unit(v / u).imag


def line(a: complex, b: complex) -> Line:
    return Line(a, b - a, joins=True)


def parallel(through: complex, a: complex, b: complex) -> Line:
    return Line(through, b - a)


def perpendicular(through: complex, a: complex, b: complex) -> Line:
    return Line(through, (b - a) * 1j)


def mediator(a: complex, b: complex) -> Line:
    return perpendicular((a + b) / 2, a, b)


def bisector(a: complex, vertex: complex, b: complex) -> Line:
    u, v = unit(a - vertex), unit(b - vertex)
    return Line(vertex, u + v if abs(u + v) > 1 else (u - v) * 1j)


def ring(centre: complex, through: complex) -> Ring:
    return Ring(centre, abs(through - centre))


def arc(a: complex, b: complex, turn: complex) -> Ring:
    """The points X from which line XB is line XA turned by the argument of `turn`."""
    return ring((a + b) / 2 + 0.5j * (b - a) * turn.real / turn.imag, a)


def circumcircle(a: complex, b: complex, c: complex) -> Ring:
    return arc(a, b, (b - c) / (a - c))


def apollonius(a: complex, b: complex, ratio: float) -> Locus:
    """The points X with XA : XB in the ratio."""
    if abs(ratio - 1) < PARALLEL:
        return mediator(a, b)
    return Ring((a - ratio**2 * b) / (1 - ratio**2), abs(ratio * (a - b) / (1 - ratio**2)))


def crossing(first: Line, second: Line) -> complex:
    if abs(sine(first.step, second.step)) < PARALLEL:
        raise Undrawable("its two lines are parallel, or are one line")
    return (
        first.start + first.step * ((second.start - first.start) / second.step).imag / (first.step / second.step).imag
    )


def _chord(middle: complex, direction: complex, circle: Ring, missed: str) -> list[complex]:
    off = abs(middle - circle.centre)
    square = (circle.radius - off) * (circle.radius + off)
    if abs(square) < _TOUCHING * circle.radius**2:
        return [middle]
    if square < 0:
        raise Undrawable(missed)
    half = unit(direction) * sqrt(square)
    return [middle + half, middle - half]


def meet(first: Locus, second: Locus) -> Options:
    if isinstance(first, Line):
        if isinstance(second, Line):
            found = [crossing(first, second)]
        else:
            found = _chord(first.foot(second.centre), first.step, second, "its line does not meet its circle")
    elif isinstance(second, Line):
        return meet(second, first)
    else:
        small, large = (first, second) if first.radius < second.radius else (second, first)
        apart = large.centre - small.centre
        if abs(apart) < PARALLEL * small.radius:
            raise Undrawable("its two circles have the same centre")
        share = (1 + (small.radius - large.radius) * (small.radius + large.radius) / abs(apart) ** 2) / 2
        found = _chord(small.centre + share * apart, apart * 1j, small, "its two circles do not meet")
    for locus in (first, second):
        if isinstance(locus, Line) and locus.low > -inf:
            found = [z for z in found if locus.low < locus.along(z) < locus.high]
    if not found:
        raise Undrawable("the point would lie beyond the end of its ray or segment")
    return [(z,) for z in found]
