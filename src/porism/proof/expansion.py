"""From terms as they are written to polynomials."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from porism.proof.polynomial import ONE, PI, Inexact, Monomial, Polynomial, Symbol
from porism.proof.signs import ANY, POSITIVE, ZERO, Signs
from porism.statement import (
    Comparator,
    Comparison,
    Number,
    Operation,
    Operator,
    Pi,
    Quantity,
    Term,
)


def measured(measure: str, points: tuple[str, ...]) -> tuple[int, Monomial]:
    """A measure in its one spelling, as a factor of 1, -1 or 0 and a product of symbols."""
    if measure == "len":
        return int(points[0] != points[1]), (("len", *sorted(points)),)
    if measure == "area":
        turns = [points[i:] + points[:i] for i in range(len(points))]
        return int(len(set(points)) > 2), (("area", *min(turns + [turn[::-1] for turn in turns])),)
    a, b, c = points
    if measure == "turn":
        swaps = (a > b) + (a > c) + (b > c)
        return (-1) ** swaps * (len(set(points)) == 3), (("turn", *sorted(points)),)
    if measure == "dot" and (a == c or b in (a, c)):
        return int(b not in (a, c)), (("len", *sorted((a, b))),) * 2
    return 1, ((measure, min(a, c), b, max(a, c)),)


def natural_signs(symbol: Symbol) -> Signs:
    """The signs that a measure can take in any figure."""
    return ANY if symbol[0] in ("turn", "dot", "cos", "tan") else POSITIVE | ZERO


def quotient(term: Term, divisors: list[Polynomial]) -> tuple[Polynomial, Polynomial]:
    """Numerator and denominator. All that it divides by, but plain numbers, goes to `divisors`."""
    if isinstance(term, Quantity):
        factor, monomial = measured(term.measure.value, term.points)
        return Polynomial([(monomial, Fraction(factor))]), ONE
    if isinstance(term, Number):
        return Polynomial.number(term.value), ONE
    if isinstance(term, Pi):
        return Polynomial.of(PI), ONE
    a, b = quotient(term.operands[0], divisors)
    if term.operator is Operator.NEGATE:
        return -a, b
    if term.operator is Operator.SQRT:
        if (value := a.rational()) is None or b != ONE:
            raise Inexact("a square root must be of a rational number")
        return Polynomial.root(value), ONE
    c, d = quotient(term.operands[1], divisors)
    if term.operator is Operator.POWER:
        exponent = c.rational()
        if exponent is None or d != ONE or exponent.denominator != 1 or exponent < 0:
            raise Inexact("an exponent must be a whole number")
        return a ** int(exponent), b ** int(exponent)
    if term.operator is Operator.DIVIDE:
        if d == ONE and (value := c.rational()):
            return a * Polynomial.number(1 / value), b
        divisors.append(c)
        return a * d, b * c
    if term.operator is Operator.MULTIPLY:
        return a * c, b if d is ONE else b * d
    if term.operator is Operator.SUBTRACT:
        c = -c
    return (a + c, b) if b == d else (a * d + c * b, b * d)


def expand(term: Term) -> Polynomial:
    """The polynomial of a term that divides by plain numbers only."""
    divisors: list[Polynomial] = []
    above, _ = quotient(term, divisors)
    if divisors:
        raise Inexact("the term divides by a measure")
    return above


def whole_number(term: Term | None) -> int:
    """The value of a multiplier or an exponent, which is 1 if it is left out."""
    value = expand(term).rational() if term else Fraction(1)
    if value is None or value.denominator != 1:
        raise Inexact("an exponent, or a multiplier of directed angles, must be a whole number")
    return int(value)


@lru_cache(maxsize=1 << 14)
def cleared(fact: Comparison) -> tuple[Polynomial, tuple[Polynomial, ...]]:
    """A polynomial that compares with zero as the fact says, where none of the divisors is zero."""
    divisors: list[Polynomial] = []
    above, below = quotient(Operation(Operator.SUBTRACT, (fact.left, fact.right)), divisors)
    ordered = fact.comparator not in (Comparator.EQ, Comparator.NE)
    return above * below if ordered and divisors else above, tuple(divisors)
