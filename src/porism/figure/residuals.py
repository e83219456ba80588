"""Comparisons as functions of the coordinates, evaluated on many figures at once.

A batch of figures is an array whose first axis holds every x, then every y, then the logarithm of the
unit of length. The solver keeps the coordinates near size 1, and only a comparison that fixes the scale,
such as AB = 5, sees the unit.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from porism.statement import Comparator, Comparison, Measure, Number, Operator, Pi, Point, Quantity, Term, quantities

Array: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]
_Formula: TypeAlias = Callable[[Array], "Array | float"]

_DIMENSION = {Measure.LENGTH: 1, Measure.AREA: 2, Measure.TURN: 2, Measure.DOT: 2}
_ARITHMETIC: dict[Operator, np.ufunc] = {
    Operator.ADD: np.add,
    Operator.SUBTRACT: np.subtract,
    Operator.MULTIPLY: np.multiply,
    Operator.DIVIDE: np.divide,
    Operator.POWER: np.power,
    Operator.NEGATE: np.negative,
    Operator.SQRT: np.sqrt,
}


def _is_zero(term: Term) -> bool:
    return isinstance(term, Number) and term.value == 0


def dimension(term: Term) -> float | None:
    """The power of the scale by which the term grows with the figure; None if its parts grow differently."""
    if isinstance(term, Quantity):
        return _DIMENSION.get(term.measure, 0)
    if isinstance(term, Number | Pi):
        return 0
    first, last = dimension(term.operands[0]), dimension(term.operands[-1])
    if first is None or last is None:
        return None
    if term.operator is Operator.SQRT:
        return first / 2
    if term.operator is Operator.POWER:
        exponent = term.operands[1]
        return first * int(exponent.value) if isinstance(exponent, Number) else None
    if term.operator is Operator.MULTIPLY:
        return first + last
    if term.operator is Operator.DIVIDE:
        return first - last
    return first if first == last else None


def fixes_scale(comparison: Comparison) -> bool:
    left, right = dimension(comparison.left), dimension(comparison.right)
    if left is None or right is None:
        return True
    return left != right and not _is_zero(comparison.left) and not _is_zero(comparison.right)


def _measure(measure: Measure, x: Array, y: Array) -> Array:
    """One measure of many lists of points; the first axis of x and y runs along each list."""
    if measure is Measure.LENGTH:
        dx, dy = x[0] - x[1], y[0] - y[1]
        return np.asarray(np.sqrt(dx * dx + dy * dy))
    if measure is Measure.AREA:
        return np.asarray(np.abs((x * np.roll(y, 1, 0) - y * np.roll(x, 1, 0)).sum(0)) / 2)
    ux, uy, vx, vy = x[0] - x[1], y[0] - y[1], x[2] - x[1], y[2] - y[1]
    if measure is Measure.TURN:
        return np.asarray(vx * uy - vy * ux)
    if measure is Measure.DOT:
        return np.asarray(ux * vx + uy * vy)
    opening = np.arctan2(np.abs(vx * uy - vy * ux), ux * vx + uy * vy)
    finish = {Measure.ANGLE: np.degrees, Measure.SIN: np.sin, Measure.COS: np.cos, Measure.TAN: np.tan}
    return np.asarray(finish[measure](opening))


def _formula(term: Term, slots: Mapping[Quantity, int]) -> _Formula:
    if isinstance(term, Quantity):
        slot = slots[term]
        return lambda table: table[slot]
    if isinstance(term, Number | Pi):
        constant = float(term.value) if isinstance(term, Number) else np.pi
        return lambda _: constant
    apply = _ARITHMETIC[term.operator]
    first = _formula(term.operands[0], slots)
    if len(term.operands) == 1:
        return lambda table: apply(first(table))
    second = _formula(term.operands[1], slots)
    return lambda table: apply(first(table), second(table))


class Residuals:
    """A function per comparison: zero where an equation holds, positive where an inequality does."""

    def __init__(self, rows: Sequence[Comparison], index: Mapping[Point, int]) -> None:
        self.rows = rows
        self.equation: Mask = np.array([row.comparator is Comparator.EQ for row in rows], dtype=bool)
        self.unequal: Mask = np.array([row.comparator is Comparator.NE for row in rows], dtype=bool)
        self.weak: Mask = np.array([row.comparator in (Comparator.LE, Comparator.GE) for row in rows], dtype=bool)
        self._count = len(index)

        mentioned = [[*quantities(row.left), *quantities(row.right)] for row in rows]
        kinds: dict[tuple[Measure, int], dict[Quantity, None]] = {}
        for quantity in (q for found in mentioned for q in found):
            kinds.setdefault((quantity.measure, len(quantity.points)), {})[quantity] = None
        self._kinds = [
            (measure, np.array([[index[p] for p in q.points] for q in kind]).T) for (measure, _), kind in kinds.items()
        ]
        slots = {q: slot for slot, q in enumerate(q for kind in kinds.values() for q in kind)}
        self._dimensions = np.array([_DIMENSION.get(q.measure, 0) for q in slots], dtype=float)

        plain: dict[int, int] = {}  # most rows compare one measure with zero, and are copied in one go
        self._formulas: list[tuple[int, _Formula, _Formula]] = []
        self._scaled: list[tuple[int, _Formula, _Formula, float]] = []
        self._factors = np.ones(len(rows))
        for i, row in enumerate(rows):
            if isinstance(row.left, Quantity) and _is_zero(row.right):
                plain[i] = slots[row.left]
            elif fixes_scale(row):
                power = dimension(row.left) or dimension(row.right) or 0
                self._scaled.append((i, _formula(row.left, slots), _formula(row.right, slots), power))
            else:
                self._formulas.append((i, _formula(row.left, slots), _formula(row.right, slots)))
            if any(q.measure is Measure.ANGLE for q in mentioned[i]):
                self._factors[i] = np.pi / 180
            if row.comparator in (Comparator.LT, Comparator.LE):
                self._factors[i] *= -1
        self._plain = np.array(list(plain), dtype=int), np.array(list(plain.values()), dtype=int)
        self.scaled = bool(self._scaled)

    def _table(self, batch: Array) -> Array:
        x, y = batch[: self._count], batch[self._count : -1]
        measured = [_measure(measure, x[places], y[places]) for measure, places in self._kinds]
        return np.concatenate(measured) if measured else batch[:0]

    def _in_units(self, table: Array, batch: Array) -> Array:
        return np.asarray(table * np.exp(np.multiply.outer(self._dimensions, batch[-1])))

    def __call__(self, batch: Array) -> Array:
        """The residuals, along the first axis. An unequal pair keeps its sign here."""
        table = self._table(batch)
        values = np.empty((len(self.rows), *batch.shape[1:]))
        values[self._plain[0]] = table[self._plain[1]]
        for i, left, right in self._formulas:
            np.subtract(left(table), right(table), out=values[i])
        if self.scaled:
            table = self._in_units(table, batch)
            for i, left, right, power in self._scaled:
                values[i] = (left(table) - right(table)) * np.exp(-power * batch[-1])
        values *= self._factors.reshape(-1, *[1] * (batch.ndim - 1))
        return values

    def misfit(self, batch: Array) -> Array:
        """How badly the unit of length suits the comparisons that fix the scale."""
        table = self._in_units(self._table(batch), batch)
        total = np.zeros(batch.shape[1:])
        for _, left, right, _ in self._scaled:
            total += np.nan_to_num(np.log(np.abs(np.divide(left(table), right(table)))) ** 2, posinf=0.0)
        return total
