"""Where a constraint confines a point, once its other points are placed."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from porism.figure import Figure
from porism.show.geogebra.constraints import IN_LINE, Constraint, P
from porism.show.geogebra.formulas import Notation
from porism.show.sheet import circumcircle
from porism.statement import (
    Comparison,
    Measure,
    Number,
    Operation,
    Operator,
    Point,
    Quantity,
    Relation,
    Term,
    fold,
    number,
    points_of,
    quantities,
)

Places: TypeAlias = Mapping[Point, complex]


class Line(NamedTuple):
    base: complex
    run: complex
    low: float = -math.inf  # a ray or a segment is a range of multiples of the run
    high: float = math.inf

    def reaches(self, z: complex) -> bool:
        return self.low - 1e-9 <= ((z - self.base) / self.run).real <= self.high + 1e-9

    def nearest(self, z: complex) -> complex:
        return self.base + self.run * ((z - self.base) / self.run).real

    def normal(self, _z: complex) -> complex:
        return 1j * self.run / abs(self.run)


class Circle(NamedTuple):
    centre: complex
    radius: float
    chord: Line | None = None  # an arc is to the left of its chord

    def reaches(self, z: complex) -> bool:
        return self.chord is None or ((z - self.chord.base) / self.chord.run).imag > -1e-9

    def nearest(self, z: complex) -> complex:
        return self.centre + self.radius * self.normal(z)

    def normal(self, z: complex) -> complex:
        return (z - self.centre) / abs(z - self.centre)


@dataclass(frozen=True)
class Locus:
    text: str  # as a command of GeoGebra
    shape: Callable[[Places], Line | Circle]
    turning: tuple[str, ...] = ()  # for a ray made by a rotation, the inputs of Rotate


@dataclass(frozen=True)
class Spot:
    """A command that gives the point outright."""

    command: str
    inputs: tuple[str, ...]
    place: Callable[[Places], complex]


def _cross(u: complex, v: complex) -> float:
    return (u.conjugate() * v).imag


def _through(*three: complex) -> Circle:
    if (circle := circumcircle(*three)) is None:
        raise ZeroDivisionError
    return Circle(*circle)


def meetings(one: Line | Circle, other: Line | Circle) -> list[complex]:
    """In GeoGebra's order."""
    if isinstance(one, Line) and isinstance(other, Line):
        return [one.base + one.run * _cross(other.base - one.base, other.run) / _cross(one.run, other.run)]
    if isinstance(one, Circle) and isinstance(other, Circle):
        gap = other.centre - one.centre
        share = (1 + (one.radius**2 - other.radius**2) / abs(gap) ** 2) / 2
        return meetings(one, Line(one.centre + gap * share, gap * -1j))
    circle, line = (one, other) if isinstance(one, Circle) else (other, one)
    assert isinstance(circle, Circle) and isinstance(line, Line)
    foot = line.nearest(circle.centre)
    half = math.sqrt(max(circle.radius**2 - abs(foot - circle.centre) ** 2, 0)) * line.run / abs(line.run)
    return [foot - half, foot + half]


def _isolated(equation: Comparison, point: Point) -> tuple[Quantity, Term] | None:
    """The one quantity that involves the point, and what the equation makes it."""

    def involves(term: Term) -> int:
        return sum(point in quantity.points for quantity in quantities(term))

    side, rest = (equation.left, equation.right) if involves(equation.left) else (equation.right, equation.left)
    if involves(side) != 1 or involves(rest):
        return None
    while isinstance(side, Operation):
        first, last = side.operands[0], side.operands[-1]
        is_first = bool(involves(first))
        inner, other = (first, last) if is_first else (last, first)
        if side.operator in (Operator.ADD, Operator.MULTIPLY):
            rest = fold(Operator.SUBTRACT if side.operator is Operator.ADD else Operator.DIVIDE, rest, other)
        elif side.operator in (Operator.SUBTRACT, Operator.DIVIDE):
            undone = Operator.ADD if side.operator is Operator.SUBTRACT else Operator.MULTIPLY
            rest = fold(undone, rest, other) if is_first else fold(side.operator, other, rest)
        elif side.operator is Operator.POWER and isinstance(last, Number) and last.value == 2:
            rest = Operation(Operator.SQRT, (rest,))
        else:
            return None
        side = inner
    return (side, rest) if isinstance(side, Quantity) else None


class Loci:
    """Those of one point. The figure says which way each rotation goes."""

    def __init__(self, point: Point, figure: Figure, labels: Mapping[Point, str]) -> None:
        self.point, self.figure, self.labels = point, figure, labels
        self.notation = Notation(labels, self._swept)
        self.call = self.notation.call

    def _swept(self, corner: Sequence[Point]) -> str:
        """Measured anticlockwise, so that what is rotated by it turns over with the figure."""
        a, vertex, b = (self.figure.points[p] for p in corner)
        return self.call("Angle", *(corner if _cross(a - vertex, b - vertex) > 0 else corner[::-1]))

    def _other(self, pair: Sequence[Point]) -> Point:
        return pair[pair[0] == self.point]

    def of(self, constraint: Constraint) -> Locus | None:
        if isinstance(constraint, Comparison):
            return self._measured(constraint)
        predicate, points = constraint.predicate, constraint.points
        others = [p for p in points if p != self.point]
        if predicate in IN_LINE and len(others) == 2:
            return self._along(constraint, *others)
        if predicate is P.CONCYCLIC:
            return Locus(self.call("Circle", *others), lambda at: _through(*(at[p] for p in others)))
        if predicate is P.TANGENT and points.index(self.point) == 3:
            a, b, centre = others
            return Locus(
                f"Circle[{self.labels[centre]}, Distance[{self.labels[centre]}, {self.call('Line', a, b)}]]",
                lambda at: Circle(at[centre], abs(Line(at[a], at[b] - at[a]).nearest(at[centre]) - at[centre])),
            )
        if predicate not in (P.PARALLEL, P.PERPENDICULAR):
            return None
        own, guide = (points[:2], points[2:]) if self.point in points[:2] else (points[2:], points[:2])
        start, (a, b) = self._other(own), guide
        if self.point in guide:
            end = self._other(guide)
            text = f"Circle[{self.call('Midpoint', start, end)}, {self.labels[start]}]"
            thales = Locus(text, lambda at: Circle((at[start] + at[end]) / 2, abs(at[start] - at[end]) / 2))
            return thales if predicate is P.PERPENDICULAR else None
        command, spin = ("Line", 1 + 0j) if predicate is P.PARALLEL else ("OrthogonalLine", 1j)
        text = f"{command}[{self.labels[start]}, {self.call('Line', a, b)}]"
        return Locus(text, lambda at: Line(at[start], (at[b] - at[a]) * spin))

    def _along(self, constraint: Relation, a: Point, b: Point) -> Locus:
        index = constraint.points.index(self.point)
        if constraint.predicate is P.COLLINEAR or (constraint.predicate is P.SAME_RAY and index == 0):
            text, low, high = self.call("Line", a, b), -math.inf, math.inf
        elif constraint.predicate is P.SAME_RAY:
            text, low, high = self.call("Ray", a, b), 0, math.inf
        elif index == 1:
            text, low, high = self.call("Segment", a, b), 0, 1
        else:
            a, b = (a, b) if index else (b, a)
            text, low, high = f"Ray[{self.labels[b]}, {self.call('Vector', a, b)}]", 1, math.inf
        return Locus(text, lambda at: Line(at[a], at[b] - at[a], low, high))

    def _mediator(self, a: Point, b: Point) -> Locus:
        return Locus(self.call("LineBisector", a, b), lambda at: Line((at[a] + at[b]) / 2, (at[b] - at[a]) * 1j))

    def _measured(self, equation: Comparison) -> Locus | None:
        if solved := _isolated(equation, self.point):
            quantity, size = solved
            measures = [other.measure for other in quantities(size)]
            if quantity.measure is Measure.LENGTH and set(measures) <= {Measure.LENGTH}:
                return self._circle(self._other(quantity.points), size)
            if quantity.measure is not Measure.ANGLE or measures not in ([], [Measure.ANGLE]):
                return None
            if quantity.points[1] == self.point:
                return self._arc(quantity.points[0], quantity.points[2], size)
            return self._ray(self._other(quantity.points[::2]), quantity.points[1], size)
        match equation.left, equation.right:
            case Quantity(Measure.LENGTH, one), Quantity(Measure.LENGTH, other):
                return self._mediator(self._other(one), self._other(other))
            case Quantity(Measure.ANGLE, one), Quantity(Measure.ANGLE, other) if self.point not in (one[1], other[1]):
                a, vertex, b = self._other(one[::2]), one[1], self._other(other[::2])
                if vertex == other[1]:
                    return Locus(
                        self.call("AngularBisector", a, vertex, b),
                        lambda at: Line(
                            at[vertex], sum(cmath.rect(1, cmath.phase(at[p] - at[vertex])) for p in (a, b))
                        ),
                    )
                return self._mediator(a, b) if (a, b) == (other[1], vertex) else None
        return None

    def _circle(self, centre: Point, radius: Term) -> Locus:
        if isinstance(radius, Quantity) and centre in radius.points:
            text = self.call("Circle", centre, radius.points[radius.points[0] == centre])
        else:
            text = f"Circle[{self.labels[centre]}, {self.notation.term(radius)}]"
        return Locus(text, lambda at: Circle(at[centre], Figure(at).value(radius)))

    def _ray(self, start: Point, vertex: Point, size: Term) -> Locus:
        drawn = self.figure.points
        sense = 1 if _cross(drawn[start] - drawn[vertex], drawn[self.point] - drawn[vertex]) > 0 else -1
        if isinstance(size, Quantity) and sense < 0:
            turn = self.call("Angle", *size.points)
            turn = self.call("Angle", *size.points[::-1]) if turn == self._swept(size.points) else turn
        else:
            turn = "-" * (sense < 0) + self.notation.term(size, angular=True, within=sense < 0)
        turning = (self.labels[start], turn, self.labels[vertex])

        def shape(at: Places) -> Line:
            spin = cmath.rect(1, sense * math.radians(Figure(at).value(size)))
            return Line(at[vertex], (at[start] - at[vertex]) * spin, low=0)

        return Locus(f"Ray[{self.labels[vertex]}, Rotate[{', '.join(turning)}]]", shape, turning)

    def _arc(self, a: Point, b: Point, size: Term) -> Locus:
        """From which AB is seen at an angle. Its highest point is the apex of an isosceles triangle."""
        if isinstance(size, Number):
            base: Term = number(90 - size.value / 2)
        else:
            base = fold(Operator.SUBTRACT, number(90), fold(Operator.DIVIDE, size, number(2)))
        side = self._ray(b, a, base)
        text = f"Intersect[{self._mediator(a, b).text}, Line{side.text.removeprefix('Ray')}]"

        def shape(at: Places) -> Circle:
            (apex,) = meetings(self._mediator(a, b).shape(at), side.shape(at))
            start, end = (at[a], at[b]) if _cross(at[b] - at[a], apex - at[a]) > 0 else (at[b], at[a])
            return _through(start, end, apex)._replace(chord=Line(start, end - start))

        return Locus(f"CircumcircleArc[{self.labels[a]}, {text}, {self.labels[b]}]", shape)

    def spot(self, own: Sequence[Constraint]) -> Spot | None:
        """Midpoints, points that divide a segment in a fixed ratio, and centroids need no intersection."""
        for constraint in (c for c in own if isinstance(c, Relation)):
            others = tuple(p for p in constraint.points if p != self.point)
            if constraint.predicate is P.CENTROID and constraint.points[0] == self.point:
                return self._centroid(others)
            if constraint.predicate in IN_LINE and len(others) == 2:
                within = (c for c in own if isinstance(c, Comparison) and set(points_of(c)) == set(constraint.points))
                doubled = Figure({p: 2 * z for p, z in self.figure.points.items()})
                if any(map(doubled.holds, within)) and (spot := self._division(*others)):
                    return spot
        return None

    def _centroid(self, triangle: Sequence[Point]) -> Spot:
        return Spot("Centroid", (self.call("Polygon", *triangle),), lambda at: sum(at[p] for p in triangle) / 3)

    def _division(self, a: Point, b: Point) -> Spot | None:
        drawn = self.figure.points
        measured = ((drawn[self.point] - drawn[a]) / (drawn[b] - drawn[a])).real
        share = Fraction(measured).limit_denominator(200)
        if abs(share - measured) > 1e-8:
            return None
        start, end = self.labels[a], self.labels[b]
        command, *inputs = {
            Fraction(1, 2): ("Midpoint", start, end),
            Fraction(2): ("Mirror", start, end),
            Fraction(-1): ("Mirror", end, start),
        }.get(share, ("Dilate", end, self.notation.term(Number(share)), start))
        return Spot(command, tuple(inputs), lambda at: at[a] + (at[b] - at[a]) * float(share))
