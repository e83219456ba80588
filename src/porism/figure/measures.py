"""The value of a term in floats, with the doubt that a small movement of the points leaves in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import atan2, degrees, nan, pi, sqrt
from typing import TypeAlias

from porism.statement import Measure, Number, Operation, Operator, Point, Quantity, Term

Estimate: TypeAlias = tuple[float, float]
"""A value, and how far it may be out. The value is nan where the term is undefined."""

_ROUNDING = 1e-14


def _length(corners: Sequence[complex], slack: float) -> Estimate:
    return abs(corners[0] - corners[1]), slack


def _turn(corners: Sequence[complex], slack: float) -> Estimate:
    a, b, c = corners
    u, v = b - a, c - a
    return u.real * v.imag - u.imag * v.real, slack * (abs(u) + abs(v) + slack)


def _dot(corners: Sequence[complex], slack: float) -> Estimate:
    a, b, c = corners
    u, v = a - b, c - b
    return u.real * v.real + u.imag * v.imag, slack * (abs(u) + abs(v) + slack)


def _area(corners: Sequence[complex], slack: float) -> Estimate:
    fan = [_turn((corners[0], corners[i - 1], corners[i]), slack) for i in range(2, len(corners))]
    return abs(sum(value for value, _ in fan)) / 2, sum(doubt for _, doubt in fan) / 2


def _opening(corners: Sequence[complex], slack: float) -> tuple[float, float, float]:
    """The sine and cosine of an angle, and the doubt in radians."""
    a, b, c = corners
    u, v = a - b, c - b
    first, second = abs(u), abs(v)
    if first <= slack or second <= slack:
        return 1.0, 0.0, _ROUNDING
    rotation = (u / first).conjugate() * (v / second)
    return abs(rotation.imag), rotation.real, slack / first + slack / second


def _angle(corners: Sequence[complex], slack: float) -> Estimate:
    sine, cosine, doubt = _opening(corners, slack)
    return degrees(atan2(sine, cosine)), degrees(doubt)


def _sine(corners: Sequence[complex], slack: float) -> Estimate:
    sine, _, doubt = _opening(corners, slack)
    return sine, doubt


def _cosine(corners: Sequence[complex], slack: float) -> Estimate:
    _, cosine, doubt = _opening(corners, slack)
    return cosine, doubt


def _tangent(corners: Sequence[complex], slack: float) -> Estimate:
    sine, cosine, doubt = _opening(corners, slack)
    return (0.0, doubt) if abs(cosine) <= doubt else (sine / cosine, doubt / cosine**2)


_MEASURES: dict[Measure, Callable[[Sequence[complex], float], Estimate]] = {
    Measure.LENGTH: _length,
    Measure.TURN: _turn,
    Measure.DOT: _dot,
    Measure.AREA: _area,
    Measure.ANGLE: _angle,
    Measure.SIN: _sine,
    Measure.COS: _cosine,
    Measure.TAN: _tangent,
}


def estimate(term: Term, points: Mapping[Point, complex], slack: float) -> Estimate:
    """The term's value, where each point may be `slack` away from its true place."""
    if isinstance(term, Quantity):
        return _MEASURES[term.measure]([points[p] for p in term.points], slack)
    if isinstance(term, Operation):
        return _operate(term, points, slack)
    value = term.value.numerator / term.value.denominator if isinstance(term, Number) else pi
    return value, abs(value) * _ROUNDING


def _operate(term: Operation, points: Mapping[Point, complex], slack: float) -> Estimate:
    operator = term.operator
    a, da = estimate(term.operands[0], points, slack)
    if operator is Operator.NEGATE:
        return -a, da
    if operator is Operator.SQRT:
        if a > da:
            return sqrt(a), da / sqrt(a)
        return (0.0, sqrt(da)) if a >= -da else (nan, nan)
    b, db = estimate(term.operands[1], points, slack)
    if operator is Operator.MULTIPLY:
        return a * b, abs(a) * db + abs(b) * da + da * db
    if operator is Operator.ADD:
        return a + b, da + db
    if operator is Operator.SUBTRACT:
        return a - b, da + db
    if operator is Operator.DIVIDE:
        return (a / b, (da + abs(a / b) * db) / abs(b)) if abs(b) > db else (nan, nan)
    power, doubt = 1.0 + 0.0 * a, 0.0  # an undefined base leaves even its 0th power undefined
    for _ in range(int(b)):
        power, doubt = power * a, abs(power) * da + abs(a) * doubt + da * doubt
    return power, doubt
