"""Figures as recipes: each point is free, on one or two loci, or placed outright by earlier points."""

from __future__ import annotations

import cmath
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from porism.statement import Fact, Point, parse_fact, rename

NAMES = "ABCDEFGHIJKLMNPQRSTUVWYZ"
_TOUCHING = 1e-7

Places = Mapping[int, complex]


class Line(NamedTuple):
    through: complex
    along: complex


class Circle(NamedTuple):
    centre: complex
    radius: float


def _unit(z: complex) -> complex:
    return z / abs(z)


def _centre(a: complex, b: complex, c: complex) -> complex:
    b, c = b - a, c - a
    return a + (abs(b) ** 2 * c - abs(c) ** 2 * b) / (b.conjugate() * c - b * c.conjugate())


def _circumcircle(a: complex, b: complex, c: complex) -> Circle:
    return Circle(centre := _centre(a, b, c), abs(centre - a))


def _touching_centre(a: complex, b: complex, c: complex, sign: int) -> complex:
    x, y, z = sign * abs(b - c), abs(c - a), abs(a - b)
    return (x * a + y * b + z * c) / (x + y + z)


class Kind(NamedTuple):
    roles: str  # a letter for each of A, B, C, D; those with the same letter may change places
    gives: str
    shape: Callable[..., Line | Circle | complex]


_BISECTS = "equal_angles(A,B,A,X,A,X,A,C)"
_BISECTORS = f"{_BISECTS}; equal_angles(B,C,B,X,B,X,B,A); equal_angles(C,A,C,X,C,X,C,B)"
KINDS: Mapping[str, Kind] = {
    "line": Kind("aa", "collinear(A,B,X)", lambda a, b: Line(a, b - a)),
    "parallel": Kind("abb", "aligned(A,X,B,C)", lambda a, b, c: Line(a, c - b)),
    "perpendicular": Kind("abb", "perpendicular(A,X,B,C)", lambda a, b, c: Line(a, (c - b) * 1j)),
    "mediator": Kind("aa", "XA = XB", lambda a, b: Line((a + b) / 2, (b - a) * 1j)),
    "bisector": Kind("abb", _BISECTS, lambda a, b, c: Line(a, _unit(b - a) + _unit(c - a))),
    "outer-bisector": Kind("abb", _BISECTS, lambda a, b, c: Line(a, _unit(b - a) - _unit(c - a))),
    "isogonal": Kind("abbc", "equal_angles(A,B,A,D,A,X,A,C)", lambda a, b, c, d: Line(a, (b - a) * (c - a) / (d - a))),
    "circle": Kind("ab", "AX = AB", lambda a, b: Circle(a, abs(b - a))),
    "compass": Kind("abb", "AX = BC", lambda a, b, c: Circle(a, abs(c - b))),
    "circumcircle": Kind("aaa", "concyclic(A,B,C,X)", _circumcircle),
    "diameter": Kind("aa", "perpendicular(X,A,X,B)", lambda a, b: Circle((a + b) / 2, abs(b - a) / 2)),
    "midpoint": Kind("aa", "midpoint(X,A,B)", lambda a, b: (a + b) / 2),
    "double": Kind("ab", "midpoint(B,A,X)", lambda a, b: 2 * b - a),
    "reflection": Kind(
        "abb",
        "BX = BA; CX = CA; perpendicular(A,X,B,C)",
        lambda a, b, c: b + (c - b) * ((a - b) / (c - b)).conjugate(),
    ),
    "circumcentre": Kind("aaa", "XA = XB; XA = XC", _centre),
    "orthocentre": Kind(
        "aaa",
        "perpendicular(A,X,B,C); perpendicular(B,X,C,A); perpendicular(C,X,A,B)",
        lambda a, b, c: a + b + c - 2 * _centre(a, b, c),
    ),
    "incentre": Kind("aaa", _BISECTORS, lambda a, b, c: _touching_centre(a, b, c, 1)),
    "excentre": Kind("abb", _BISECTORS, lambda a, b, c: _touching_centre(a, b, c, -1)),
}


class Clause(NamedTuple):
    kind: str
    points: tuple[int, ...]


class Step(NamedTuple):
    point: int
    clauses: tuple[Clause, ...]
    chance: complex  # where a free point goes; it also picks a place on a locus, and one of two intersections


@cache
def _gives(kind: str) -> tuple[Fact, ...]:
    return tuple(parse_fact(text) for text in KINDS[kind].gives.split("; "))


def givens_of(steps: Iterable[Step], names: Mapping[int, Point]) -> list[Fact]:
    return [
        rename(fact, dict(zip("XABCD", [names[p] for p in (step.point, *clause.points)], strict=False)))
        for step in steps
        for clause in step.clauses
        for fact in _gives(clause.kind)
    ]


def _meetings(first: Line | Circle, second: Line | Circle) -> tuple[complex, ...]:
    if isinstance(first, Line):
        if isinstance(second, Circle):
            return _meetings(second, first)
        across = _unit(second.along).conjugate()
        if abs(sine := (_unit(first.along) * across).imag) < 0.02:
            return ()
        return (first.through + _unit(first.along) * ((second.through - first.through) * across).imag / sine,)
    if isinstance(second, Circle):
        if abs(gap := second.centre - first.centre) < 0.01:
            return ()
        share = (1 + (first.radius**2 - second.radius**2) / abs(gap) ** 2) / 2
        second = Line(first.centre + gap * share, gap * 1j)
    along = _unit(second.along)
    foot = second.through + along * ((first.centre - second.through) / along).real
    if (square := first.radius**2 - abs(foot - first.centre) ** 2) < 1e-4:
        return ()
    return foot + along * sqrt(square), foot - along * sqrt(square)


def position(step: Step, places: Places) -> complex | None:
    """Where the step puts its point, if it can. Of two intersections, it takes one that is not yet a point."""
    try:
        shapes = [KINDS[kind].shape(*[places[p] for p in points]) for kind, points in step.clauses]
        if not shapes:
            return step.chance
        first, last = shapes[0], shapes[-1]
        if isinstance(first, complex) or isinstance(last, complex):
            return first if isinstance(first, complex) else None
        if len(shapes) == 2:
            found = _meetings(first, last)[:: 1 if step.chance.imag > 0 else -1]
            return next((z for z in found if all(abs(z - old) > _TOUCHING for old in places.values())), None)
        if isinstance(first, Circle):
            return first.centre + cmath.rect(first.radius, 7 * step.chance.real)
        return first.through + _unit(first.along) * step.chance.real
    except ZeroDivisionError:
        return None


def is_clear(z: complex, others: Iterable[complex]) -> bool:
    """Whether a point is neither far out nor crowded, in a figure of about unit size."""
    return abs(z) < 5 and all(abs(z - other) > 0.04 for other in others)


def placed(steps: Sequence[Step], known: Places | None = None) -> dict[int, complex] | None:
    """The figure of a recipe, keeping the places that are known."""
    places = dict(known or {})
    for step in steps:
        if step.point not in places:
            if (z := position(step, places)) is None or not abs(z) < 1e3:
                return None
            places[step.point] = z
    return places


def ancestry(steps: Sequence[Step], points: Iterable[int]) -> list[Step]:
    """The steps that those points rest on."""
    wanted, kept = set(points), []
    for step in reversed(steps):
        if step.point in wanted:
            kept.append(step)
            for clause in step.clauses:
                wanted.update(clause.points)
    return kept[::-1]
