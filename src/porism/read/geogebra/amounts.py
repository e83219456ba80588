"""Lengths, angles and areas, and arithmetic on them."""

from __future__ import annotations

import cmath
import math
from dataclasses import replace
from fractions import Fraction

from porism.read.geogebra.expressions import Unsupported
from porism.read.geogebra.objects import Amount, Polygon, Straight, Triple, Value
from porism.read.geogebra.sketch import P, Sketch, cross, ratio
from porism.read.powers import MAX_POWER, highest_power
from porism.statement import (
    MAX_EXPONENT,
    Comparator,
    Comparison,
    Measure,
    Number,
    Operation,
    Operator,
    Pi,
    Point,
    Quantity,
    Term,
    angle,
    length,
    number,
    quantities,
)

MAX_SIZE = 300  # symbols in a term, once the numbers that it names are written out
MAX_DIGITS = 30

DEGREE = Amount(number(1, degrees=True), 1.0, 1)
PI = Amount(Pi(), math.pi)


def constant(value: Fraction | int, degrees: int = 0) -> Amount:
    if max(abs(value.numerator), value.denominator) > 10**MAX_DIGITS:
        raise Unsupported(f"a number of more than {MAX_DIGITS} digits")
    return Amount(number(value, degrees=degrees == 1), float(value), degrees)


def rational(amount: Amount) -> Fraction | None:
    return amount.term.value if isinstance(amount.term, Number) else None


def is_constant(amount: Amount) -> bool:
    return not any(quantities(amount.term))


def is_unsigned(term: Term) -> bool:
    """Whether its form shows that it is never negative."""
    if isinstance(term, Operation):
        return term.operator not in (Operator.SUBTRACT, Operator.NEGATE) and all(map(is_unsigned, term.operands))
    if isinstance(term, Quantity):
        return term.measure in (Measure.LENGTH, Measure.AREA, Measure.ANGLE, Measure.SIN)
    return isinstance(term, Pi) or term.value >= 0


def distance(sketch: Sketch, a: Point, b: Point) -> Amount:
    return Amount(length(a, b), abs(sketch.at[a] - sketch.at[b]))


def signed_area(sketch: Sketch, vertices: tuple[Point, ...]) -> float:
    places = [sketch.at[p] for p in vertices]
    return sum(cross(z, w) for z, w in zip(places, places[1:] + places[:1], strict=True)) / 2


def area(sketch: Sketch, vertices: tuple[Point, ...]) -> Amount:
    return Amount(Quantity(Measure.AREA, vertices), abs(signed_area(sketch, vertices)), size=len(vertices))


def opening(sketch: Sketch, corner: Triple, angle_range: str = "0") -> Amount:
    """GeoGebra's angle runs anticlockwise up to 360°, unless the file confines it."""
    a, vertex, b = corner
    sketch.state(P.DISTINCT, a, vertex)
    sketch.state(P.DISTINCT, vertex, b)
    swept = math.degrees(cmath.phase(ratio(sketch.at[b] - sketch.at[vertex], sketch.at[a] - sketch.at[vertex])))
    amount = Amount(angle(*corner), abs(swept), 1)
    if angle_range == "2" or (angle_range != "1" and -180 + 1e-7 < swept < -1e-7):
        amount = combined(sketch, "-", constant(360, 1), amount)
    if angle_range in ("1", "2"):
        return amount
    sketch.note(
        "A measured angle is read as the drawing shows it, reflex or not, whichever way the figure is turned over.",
        "度量的角按图中所示理解（是否为优角），不随图形翻转而改变．",
    )
    return replace(amount, opening=corner, sweeps=(corner,))


def measured(sketch: Sketch, thing: Value) -> Amount:
    """In arithmetic, a segment stands for its length and a polygon for its area."""
    match thing:
        case Amount():
            return thing
        case Straight((a, b), "segment"):
            return distance(sketch, a, b)
        case Polygon(vertices):
            return area(sketch, vertices)
    raise Unsupported("arithmetic on an object that is not a number, segment, angle or polygon")


def _operation(operator: Operator, value: float, degrees: int, *operands: Amount) -> Amount:
    size = 1 + sum(operand.size for operand in operands)
    if size > MAX_SIZE:
        raise Unsupported(f"a formula of more than {MAX_SIZE} symbols")
    value = value if abs(value) < 1e100 else math.nan
    sweeps = tuple(corner for operand in operands for corner in operand.sweeps)
    return Amount(Operation(operator, tuple(operand.term for operand in operands)), value, degrees, None, size, sweeps)


def negated(amount: Amount) -> Amount:
    if (exact := rational(amount)) is not None:
        return constant(-exact, amount.degrees)
    if isinstance(amount.term, Operation) and amount.term.operator is Operator.NEGATE:
        turned = amount.opening and amount.opening[::-1]
        return replace(amount, term=amount.term.operands[0], value=-amount.value, opening=turned)
    minus = _operation(Operator.NEGATE, -amount.value, amount.degrees, amount)
    return replace(minus, opening=amount.opening and amount.opening[::-1])


def in_one_unit(sketch: Sketch, left: Amount, right: Amount) -> tuple[Amount, Amount]:
    if left.degrees == right.degrees or 0 in (rational(left), rational(right)):
        return left, right
    if {left.degrees, right.degrees} != {0, 1}:
        raise Unsupported("a sum or comparison of unlike powers of angles")
    radian = combined(sketch, "/", constant(180, 1), PI)
    return (
        (left, combined(sketch, "*", right, radian)) if left.degrees else (combined(sketch, "*", left, radian), right)
    )


def _not_zero(sketch: Sketch, term: Term) -> None:
    if isinstance(term, Quantity) and term.measure is Measure.LENGTH:
        sketch.state(P.DISTINCT, *term.points)
    elif isinstance(term, Operation) and term.operator in (Operator.MULTIPLY, Operator.DIVIDE):
        for factor in term.operands:
            _not_zero(sketch, factor)
    elif isinstance(term, Operation) and term.operator is Operator.POWER:
        _not_zero(sketch, term.operands[0])
    elif any(quantities(term)):
        sketch.give(Comparison(term, Comparator.NE, number(0)))


def combined(sketch: Sketch, sign: str, left: Amount, right: Amount) -> Amount:
    if sign == "^":
        return _power(left, right)
    if sign in "+-":
        left, right = in_one_unit(sketch, left, right)
    a, b = rational(left), rational(right)
    if sign == "/":
        if b == 0:
            raise Unsupported("a division by zero")
        _not_zero(sketch, right.term)
    degrees = {"*": left.degrees + right.degrees, "/": left.degrees - right.degrees}.get(
        sign, left.degrees or right.degrees
    )
    if a is not None and b is not None:
        return constant(a + b if sign == "+" else a - b if sign == "-" else a * b if sign == "*" else a / b, degrees)
    if sign == "*" and -1 in (a, b) and not (left if a == -1 else right).degrees:
        return negated(right if a == -1 else left)
    x, y = left.value, right.value
    value = x + y if sign == "+" else x - y if sign == "-" else x * y if sign == "*" else ratio(x, y).real
    return _operation(Operator(sign), value, degrees, left, right)


def _power(base: Amount, exponent: Amount) -> Amount:
    power = None if exponent.degrees else rational(exponent)
    if power == Fraction(1, 2):
        return root(base)
    if power is None or power.denominator != 1 or not 1 <= power <= MAX_EXPONENT:
        raise Unsupported(f"a power whose exponent is not a whole number from 1 to {MAX_EXPONENT}")
    whole = int(power)
    if (exact := rational(base)) is not None:
        return constant(exact**whole, base.degrees * whole)
    if highest_power(base.term) * whole > MAX_POWER:
        raise Unsupported(f"powers whose exponents multiply to more than {MAX_POWER}")
    return _operation(Operator.POWER, math.prod([base.value] * whole), base.degrees * whole, base, exponent)


def root(amount: Amount) -> Amount:
    if amount.degrees:
        raise Unsupported("the root of an angle")
    return _operation(Operator.SQRT, math.sqrt(amount.value) if amount.value >= 0 else math.nan, 0, amount)


def trigonometric(name: str, amount: Amount) -> Amount:
    if not (isinstance(amount.term, Quantity) and amount.term.measure is Measure.ANGLE):
        raise Unsupported(f"{name} of something other than a measured angle below 180°")
    function = {"sin": math.sin, "cos": math.cos, "tan": math.tan}[name]
    return Amount(Quantity(Measure(name), amount.term.points), function(math.radians(amount.value)))
