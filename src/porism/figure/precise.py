"""Figures to fifty digits, in decimal arithmetic: for double roots, and to be sure of a counter-example."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from decimal import Context, Decimal, localcontext
from functools import cache
from math import inf
from time import monotonic
from typing import NamedTuple, TypeAlias

from porism.figure.conditions import is_gap_of_two_points
from porism.figure.coordinates import TOLERANCE, Figure
from porism.figure.measures import estimate
from porism.statement import Comparison, Measure, Number, Operator, Pi, Point, Quantity, Term, points_of

Place: TypeAlias = tuple[Decimal, Decimal]

_DIGITS = 110
_NUDGE = Decimal("1e-58")
_SOLVED = Decimal("1e-50")
_TIE = Decimal("1e-22")  # a double root is found to half the digits of its equation
_LEAST_DAMPING = Decimal("1e-75")
_MOST_STEPS = 40


def _arctan(t: Decimal) -> Decimal:
    """For |t| ≤ 1: halve the angle until the series is short."""
    doublings = 0
    while abs(t) > Decimal("0.1"):
        t /= 1 + (1 + t * t).sqrt()
        doublings += 1
    total, power, square, k = t, t, -t * t, 1
    while power and power.adjusted() > -_DIGITS:
        power *= square
        k += 2
        total += power / k
    return total * (1 << doublings)


@cache
def _pi() -> Decimal:
    with localcontext(Context(prec=_DIGITS)):
        return 4 * _arctan(Decimal(1))


def _measure(measure: Measure, corners: Sequence[Place], tie: Decimal) -> Decimal:
    if measure is Measure.AREA:
        edges = zip(corners, [*corners[1:], corners[0]], strict=True)
        return abs(sum((p[0] * q[1] - p[1] * q[0] for p, q in edges), Decimal(0))) / 2
    ux, uy = corners[0][0] - corners[1][0], corners[0][1] - corners[1][1]
    if measure is Measure.LENGTH:
        return (ux * ux + uy * uy).sqrt()
    vx, vy = corners[2][0] - corners[1][0], corners[2][1] - corners[1][1]
    turn, dot = vx * uy - vy * ux, ux * vx + uy * vy
    if measure in (Measure.TURN, Measure.DOT):
        return turn if measure is Measure.TURN else dot
    if min(abs(ux) + abs(uy), abs(vx) + abs(vy)) <= tie:
        turn, dot = Decimal(1), Decimal(0)
    turn = abs(turn)
    if measure is Measure.ANGLE:
        if turn >= abs(dot):
            return 90 - _arctan(dot / turn) * 180 / _pi()
        return _arctan(turn / dot) * 180 / _pi() + (180 if dot < 0 else 0)
    if measure is Measure.TAN:
        return turn / dot if abs(dot) > _TIE * turn else Decimal(0)
    return (turn if measure is Measure.SIN else dot) / (turn * turn + dot * dot).sqrt()


def _value(term: Term, places: Mapping[Point, Place], tie: Decimal) -> Decimal:
    if isinstance(term, Quantity):
        return _measure(term.measure, [places[p] for p in term.points], tie)
    if isinstance(term, Number):
        return Decimal(term.value.numerator) / term.value.denominator
    if isinstance(term, Pi):
        return _pi()
    a = _value(term.operands[0], places, tie)
    if term.operator is Operator.NEGATE:
        return -a
    if term.operator is Operator.SQRT:
        return max(a, Decimal(0)).sqrt() if a > -_TIE else a.sqrt()
    b = _value(term.operands[1], places, tie)
    if term.operator is Operator.POWER:
        return a ** int(b) if b else Decimal(1)
    if term.operator is Operator.MULTIPLY:
        return a * b
    if term.operator is Operator.DIVIDE:
        return a / b
    return a + b if term.operator is Operator.ADD else a - b


def _solve(matrix: list[list[Decimal]]) -> list[Decimal]:
    """Solves a positive definite system, whose right-hand side is its last column."""
    for i, pivot in enumerate(matrix):
        for row in matrix[i + 1 :]:
            if factor := row[i] / pivot[i]:
                row[i:] = [a - factor * b for a, b in zip(row[i:], pivot[i:], strict=True)]
    solution: list[Decimal] = []
    for i, row in reversed(list(enumerate(matrix))):
        solution.insert(0, (row[-1] - sum(a * x for a, x in zip(row[i + 1 : -1], solution, strict=True))) / row[i])
    return solution


class _Equation(NamedTuple):
    error: Callable[[Mapping[Point, Place]], Decimal]
    points: tuple[Point, ...]


class PreciseFigure:
    """A figure that can be moved onto its equations far more exactly than floats allow."""

    def __init__(self, figure: Figure) -> None:
        self._origin = figure
        self._size = Decimal(figure.size)
        self._places = {p: (Decimal(z.real), Decimal(z.imag)) for p, z in figure.points.items()}

    def rounded(self) -> Figure:
        return Figure({p: complex(float(x), float(y)) for p, (x, y) in self._places.items()})

    def _sensitivity(self, comparison: Comparison) -> Decimal:
        """How much the two sides could part if the points moved by the size of the figure."""
        slack = TOLERANCE * self._origin.size
        doubt = sum(estimate(side, self._origin.points, slack)[1] for side in (comparison.left, comparison.right))
        return Decimal(doubt / TOLERANCE or 1.0)

    def _gap(self, comparison: Comparison, places: Mapping[Point, Place]) -> Decimal:
        tie = _TIE * self._size
        return _value(comparison.left, places, tie) - _value(comparison.right, places, tie)

    def sign(self, comparison: Comparison) -> int | None:
        """The sign of `left - right`; None if it is undefined, or neither a tie nor clearly apart."""
        with localcontext(Context(prec=_DIGITS)):
            try:
                gap = self._gap(comparison, self._places) / self._sensitivity(comparison)
                return 0 if abs(gap) < _TIE else None if abs(gap) < TOLERANCE / 2 else 1 if gap > 0 else -1
            except ArithmeticError:
                return None

    def _equations(self, tie: Comparison) -> list[_Equation]:
        scale, points = self._sensitivity(tie), points_of(tie)
        if not is_gap_of_two_points(tie) or len(points) < 2:
            return [_Equation(lambda places: self._gap(tie, places) / scale, points)]
        a, b = points  # a length has no gradient at zero, but the differences of coordinates do
        return [
            _Equation(lambda places: (places[a][0] - places[b][0]) / scale, points),
            _Equation(lambda places: (places[a][1] - places[b][1]) / scale, points),
        ]

    def refine(self, ties: Sequence[Comparison], reach: float, deadline: float = inf) -> bool:
        """Makes the two sides of each comparison equal, moving no point by more than `reach` of the size."""
        with localcontext(Context(prec=_DIGITS)):
            try:
                return self._newton([equation for tie in ties for equation in self._equations(tie)], reach, deadline)
            except ArithmeticError:
                return False

    def _newton(self, equations: list[_Equation], reach: float, deadline: float) -> bool:
        least, before, stalls = Decimal("Infinity"), Decimal("Infinity"), 0
        for _ in range(_MOST_STEPS):
            errors = [equation.error(self._places) for equation in equations]
            worst = max(map(abs, errors), default=Decimal(0))
            if worst < _SOLVED:
                return True
            stalls = 0 if worst < least / 2 else stalls + 1
            if stalls > 3 or monotonic() > deadline:
                return False
            # At a double root each step goes half way, and so quarters the error.
            self._step(equations, errors, worst, stride=2 if 0.24 < worst / before < 0.26 else 1)
            least, before = min(least, worst), worst
            moved = self.rounded().points
            if any(abs(moved[p] - z) > reach * self._origin.size for p, z in self._origin.points.items()):
                return False
        return False

    def _step(self, equations: list[_Equation], errors: list[Decimal], worst: Decimal, stride: int) -> None:
        """The shortest step onto the linearised equations, damped so that redundant ones do no harm."""
        nudge = _NUDGE * self._size
        gradients: list[dict[tuple[Point, int], Decimal]] = []
        for equation, error in zip(equations, errors, strict=True):
            gradient = {}
            for p in equation.points:
                x, y = self._places[p]
                for axis, place in enumerate(((x + nudge, y), (x, y + nudge))):
                    gradient[p, axis] = (equation.error({**self._places, p: place}) - error) / _NUDGE
            gradients.append(gradient)
        matrix = [
            [*(sum((g[key] * h[key] for key in g if key in h), Decimal(0)) for h in gradients), error]
            for g, error in zip(gradients, errors, strict=True)
        ]
        for i, line in enumerate(matrix):
            line[i] += max(worst * worst, _LEAST_DAMPING)
        for gradient, multiplier in zip(gradients, _solve(matrix), strict=True):
            for (p, axis), slope in gradient.items():
                x, y = self._places[p]
                shift = stride * multiplier * slope * self._size
                self._places[p] = (x, y - shift) if axis else (x - shift, y)
