"""Numbers, the measures of a figure, and arithmetic on them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

Point: TypeAlias = str
"""A point's name: a letter, then letters, digits or `_`, then primes (`A`, `O1`, `B'`)."""


class Measure(StrEnum):
    """What can be measured. Each is defined on every figure, degenerate ones included."""

    LENGTH = "len"
    ANGLE = "angle"  # of A, B, C: at B, in degrees from 0 to 180; 90 if an arm has no length
    AREA = "area"  # of a polygon: the absolute value of the shoelace sum
    SIN = "sin"  # of the angle A, B, C
    COS = "cos"
    TAN = "tan"  # 0 at a right angle
    TURN = "turn"  # of A, B, C: the cross product AB × AC, positive when anticlockwise
    DOT = "dot"  # of A, B, C: the dot product BA · BC, positive when the angle at B is acute


@dataclass(frozen=True, slots=True, order=True)
class Quantity:
    measure: Measure
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    degrees: bool = False  # only how it is written: 90° and 90 are the same number


@dataclass(frozen=True, slots=True)
class Pi:
    pass


class Operator(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"  # a comparison that divides also says that the divisor is not zero
    POWER = "^"  # the exponent is a whole Number, from 0 to MAX_EXPONENT
    NEGATE = "neg"
    SQRT = "sqrt"


MAX_EXPONENT = 12


@dataclass(frozen=True, slots=True)
class Operation:
    """Arithmetic as it was written: one operand for NEGATE and SQRT, otherwise two."""

    operator: Operator
    operands: tuple[Term, ...]


Term: TypeAlias = Quantity | Number | Pi | Operation


def length(a: Point, b: Point) -> Quantity:
    return Quantity(Measure.LENGTH, (a, b))


def angle(a: Point, vertex: Point, b: Point) -> Quantity:
    return Quantity(Measure.ANGLE, (a, vertex, b))


def number(value: int | Fraction, *, degrees: bool = False) -> Number:
    return Number(Fraction(value), degrees)


def fold(operator: Operator, *operands: Term) -> Term:
    """The operands joined from the left by a binary operator."""
    return reduce(lambda left, right: Operation(operator, (left, right)), operands)


def quantities(term: Term) -> Iterator[Quantity]:
    if isinstance(term, Quantity):
        yield term
    elif isinstance(term, Operation):
        for operand in term.operands:
            yield from quantities(operand)


def rename_term(term: Term, names: Mapping[Point, Point]) -> Term:
    if isinstance(term, Quantity):
        return Quantity(term.measure, tuple([names.get(p, p) for p in term.points]))
    if isinstance(term, Operation):
        return Operation(term.operator, tuple([rename_term(t, names) for t in term.operands]))
    return term
