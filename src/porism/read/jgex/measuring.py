"""Whether a fact holds in a drawing. This only chooses among drawings: nothing is proved by it."""

from __future__ import annotations

from cmath import phase
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from math import cos, degrees, pi, sin, sqrt, tan

from porism.statement import (
    Comparator,
    Comparison,
    Goal,
    Measure,
    Number,
    Operation,
    Operator,
    Point,
    Quantity,
    Relation,
    Term,
    comparisons,
)

Places = Mapping[Point, complex]
_TIE = 1e-9
_SIGNS = {
    Comparator.EQ: (0,),
    Comparator.NE: (-1, 1),
    Comparator.LT: (-1,),
    Comparator.LE: (-1, 0),
    Comparator.GT: (1,),
    Comparator.GE: (0, 1),
}
_OF_ANGLE: dict[Measure, Callable[[float], float]] = {
    Measure.ANGLE: degrees,
    Measure.SIN: sin,
    Measure.COS: cos,
    Measure.TAN: tan,
}


def _measured(quantity: Quantity, at: Places) -> tuple[float, float]:
    zs, measure = [at[point] for point in quantity.points], quantity.measure
    if measure is Measure.LENGTH:
        return abs(zs[0] - zs[1]), abs(zs[0] - zs[1])
    if measure is Measure.TURN:
        product = (zs[1] - zs[0]).conjugate() * (zs[2] - zs[0])
        return product.imag, abs(product)
    if measure is Measure.AREA:
        products = [(a - zs[0]).conjugate() * (b - zs[0]) / 2 for a, b in pairwise(zs)]
        return abs(sum(products).imag), sum(map(abs, products))
    product = (zs[0] - zs[1]).conjugate() * (zs[2] - zs[1])
    if measure is Measure.DOT:
        return product.real, abs(product)
    value = _OF_ANGLE[measure](abs(phase(product)))
    return value, 1 + abs(value)


def _value(term: Term, at: Places) -> tuple[float, float]:
    """With the size against which its rounding error is judged."""
    if isinstance(term, Quantity):
        return _measured(term, at)
    if not isinstance(term, Operation):
        constant = float(term.value) if isinstance(term, Number) else pi
        return constant, abs(constant)
    operator, (x, s) = term.operator, _value(term.operands[0], at)
    if len(term.operands) == 1:
        return (-x, s) if operator is Operator.NEGATE else (sqrt(abs(x)), sqrt(s))
    y, t = _value(term.operands[1], at)
    if operator is Operator.MULTIPLY:
        return x * y, s * t
    if operator is Operator.DIVIDE:
        return x / y, s * t / y**2
    if operator is Operator.POWER:
        return x**y, s**y
    return (x + y if operator is Operator.ADD else x - y), s + t


def _holds(comparison: Comparison, at: Places) -> bool:
    try:
        (x, s), (y, t) = _value(comparison.left, at), _value(comparison.right, at)
    except ArithmeticError:
        return False
    return (0 if abs(x - y) <= _TIE * (s + t) else 1 if x > y else -1) in _SIGNS[comparison.comparator]


def gauge(goals: Iterable[Goal]) -> Callable[[Places], bool]:
    """A test of the relations and comparisons among the goals. It passes over any other kind."""
    parts = [part for goal in goals if isinstance(goal, Relation | Comparison) for part in comparisons(goal)]
    return lambda at: all(_holds(part, at) for part in parts)
