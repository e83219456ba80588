"""Conjectures about how points lie: lines, circles, parallels and special polygons."""

from __future__ import annotations

from cmath import phase
from collections.abc import Iterator
from itertools import combinations

from porism.statement import (
    AllOf,
    Exists,
    Predicate,
    Relation,
)
from porism.tutor.conjectures.conjecture import Conjecture, Kind
from porism.tutor.conjectures.sketch import QUADRILATERALS, Sketch
from porism.tutor.evident import Evident, sides
from porism.tutor.survey import CLOSE, Places, Points

P = Predicate
_FEW_POINTS = 10  # with more, only drawn lines are tried for concurrency
_MOST_CONCURRENCES = 3


def _centre(view: Places, triangle: Points) -> complex:
    a, b, c = (view[point] for point in triangle)
    u, v = b - a, c - a
    return a + (abs(u) ** 2 * v - abs(v) ** 2 * u) / (2j * (u.conjugate() * v).imag)


def _crossing(view: Places, one: Points, other: Points) -> complex:
    a, u, c, v = view[one[0]], view[one[1]] - view[one[0]], view[other[0]], view[other[1]] - view[other[0]]
    return a + u * ((c - a).conjugate() * v).imag / ((u.conjugate() * v).imag or CLOSE**2)


def collinear(sketch: Sketch) -> Iterator[Conjecture]:
    for line in sketch.lines:
        if not sketch.evident.is_line(line):
            a, b, *others = points = sketch.survey.in_order(line)
            yield Conjecture(Kind.COLLINEAR, (points,), tuple(Relation(P.COLLINEAR, (a, b, c)) for c in others), 95)


def concurrent(sketch: Sketch) -> Iterator[Conjecture]:
    survey = sketch.survey
    lines = [line for line in sketch.lines if len(survey.named) <= _FEW_POINTS or not sketch.undrawn(line[:2])]
    pairs = [
        (one, other)
        for one, other in combinations(lines, 2)
        if set(one).isdisjoint(other) and survey.direction(*one[:2]) != survey.direction(*other[:2])
    ]
    groups = survey.classes(pairs, lambda v, p: _crossing(v, *p).real, lambda v, p: _crossing(v, *p).imag)
    bundles = [sorted({sketch.name(line) for pair in group for line in pair}) for group in groups if len(group) > 2]
    meeting = next(name for name in ("X", *(f"X{n}" for n in range(1, 99))) if name not in survey.statement.points)
    for bundle in sorted(bundles, key=lambda bundle: sketch.undrawn(*bundle))[:_MOST_CONCURRENCES]:
        # Mirror images meet on the axis, and a symmetric figure has many such.
        alike = len({survey.length(*line) for line in bundle}) < len(bundle)
        if not (alike and sketch.undrawn(*bundle)):
            through = AllOf(tuple(Relation(P.COLLINEAR, (*line, meeting)) for line in bundle))
            interest = 90 - 4 * sketch.undrawn(*bundle)
            yield Conjecture(Kind.CONCURRENT, tuple(bundle), (Exists((meeting,), through),), interest)


def quadrilaterals(sketch: Sketch) -> Iterator[Conjecture]:
    survey, evident, found = sketch.survey, sketch.evident, []
    halved = survey.classes(
        survey.segments, lambda v, s: (v[s[0]] + v[s[1]]).real, lambda v, s: (v[s[0]] + v[s[1]]).imag
    )
    for (a, c), (b, d) in (pair for diagonals in halved for pair in combinations(diagonals, 2)):
        if survey.is_triangle(a, b, c):
            right, even = survey.length(a, c) == survey.length(b, d), survey.length(a, b) == survey.length(b, c)
            found.append((QUADRILATERALS[2 * right + even], (a, b, c, d)))
    for predicate, polygon in sorted(found, key=lambda each: sketch.undrawn(*sides(each[1]))):
        edges = sides(polygon)
        bearings, lengths = [*map(evident.bearing, edges)], [*map(evident.length, edges)]
        by_sides, by_angles = len(set(lengths)) == 1, len(set(bearings)) == 1
        # One in the corner of a triangle says less than its parallels do.
        cut = [set(edge) != set(sketch.ends(edge)) for edge in edges]
        is_plain = {
            P.PARALLELOGRAM: bearings[:2] == bearings[2:] or (any(cut[::2]) and any(cut[1::2])),
            P.RHOMBUS: by_sides,
            P.RECTANGLE: by_angles,
            P.SQUARE: by_sides and by_angles,
        }[predicate]
        if not is_plain:
            interest = (78 if predicate is P.PARALLELOGRAM else 88) - sketch.undrawn(*edges)
            yield Conjecture(Kind.POLYGON, (polygon,), (Relation(predicate, polygon),), interest)


def equilateral(sketch: Sketch) -> Iterator[Conjecture]:
    given = Evident(sketch.survey)
    for triangle in sketch.triangles:
        edges = sides(triangle)
        is_plain = len(set(map(sketch.evident.length, edges))) == 1 or len(set(map(given.bearing, edges))) == 1
        if len({sketch.survey.length(*edge) for edge in edges}) == 1 and not is_plain:
            fact = Relation(P.EQUILATERAL, triangle)
            yield Conjecture(Kind.POLYGON, (triangle,), (fact,), 88 - 2 * sketch.undrawn(*edges))


def midpoints(sketch: Sketch) -> Iterator[Conjecture]:
    for a, m, b in (sketch.survey.in_order(triple) for line in sketch.lines for triple in combinations(line, 3)):
        equal_halves = sketch.survey.length(a, m) == sketch.survey.length(m, b)
        if equal_halves and sketch.evident.length((a, m)) != sketch.evident.length((m, b)):
            yield Conjecture(Kind.MIDPOINT, ((m, a, b),), (Relation(P.MIDPOINT, (m, a, b)),), 78)


def _circles(sketch: Sketch, *, symmetric: bool) -> Iterator[Conjecture]:
    survey = sketch.survey
    groups = survey.classes(
        sketch.triangles,
        lambda view, triangle: _centre(view, triangle).real,
        lambda view, triangle: _centre(view, triangle).imag,
        lambda view, triangle: abs(_centre(view, triangle) - view[triangle[0]]),
    )
    for group in sorted((group for group in groups if len(group) > 1), key=len, reverse=True):
        centre = _centre(survey.first, group[0])
        ring = sorted(
            {point for triangle in group for point in triangle}, key=lambda p: phase(survey.first[p] - centre)
        )
        points = tuple(ring[ring.index(min(ring)) :] + ring[: ring.index(min(ring))])
        trapezoid = len(points) == 4 and len({survey.direction(*side) for side in sides(points)}) < 4
        if trapezoid == symmetric and not sketch.evident.is_circle(points):
            facts = tuple(Relation(P.CONCYCLIC, (*points[:3], other)) for other in points[3:])
            if not (trapezoid and sketch.undrawn(*sides(points)) > 1):
                yield Conjecture(Kind.CONCYCLIC, (points,), facts, 20 if trapezoid else 48 + 6 * min(len(points), 7))


def concyclic(sketch: Sketch) -> Iterator[Conjecture]:
    return _circles(sketch, symmetric=False)


def cyclic_trapezoids(sketch: Sketch) -> Iterator[Conjecture]:
    """A symmetric figure is full of them, so they come last, and hide nothing."""
    return _circles(sketch, symmetric=True)


def directions(sketch: Sketch) -> Iterator[Conjecture]:
    survey = sketch.survey
    pairs = sorted(combinations(map(sketch.name, sketch.lines), 2), key=lambda pair: sketch.undrawn(*pair))
    for one, other in pairs:
        turn = (survey.first[one[0]] - survey.first[one[1]]) / (survey.first[other[0]] - survey.first[other[1]])
        parallel = survey.direction(*one) == survey.direction(*other)
        if (parallel or abs(turn.real) < CLOSE * abs(turn)) and sketch.evident.bearing(one) != sketch.evident.bearing(
            other
        ):
            kind, fact = (Kind.PARALLEL, P.PARALLEL) if parallel else (Kind.PERPENDICULAR, P.PERPENDICULAR)
            interest = 80 - 4 * parallel - 6 * sketch.undrawn(one, other)
            yield Conjecture(kind, (one, other), (Relation(fact, one + other),), interest)
            if set(survey.lines[survey.line(*one)]) & set(survey.lines[survey.line(*other)]):
                sketch.drawn |= {survey.line(*one), survey.line(*other)}  # whoever reads of it will draw it
