"""Between terms as they are written and polynomials."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import prod

from porism.proof.polynomial import ONE, PI, ROOT, Inexact, Monomial, Polynomial, Symbol
from porism.proof.signs import ANY, COMPARATOR_OF, POSITIVE, ZERO, Signs
from porism.statement import (
    FALSE,
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Operation,
    Operator,
    Pi,
    Quantity,
    Term,
    fold,
    number,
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


@lru_cache(maxsize=1 << 14)
def cleared(fact: Comparison) -> tuple[Polynomial, tuple[Polynomial, ...]]:
    """A polynomial that compares with zero as the fact says, where none of the divisors is zero."""
    divisors: list[Polynomial] = []
    above, below = quotient(Operation(Operator.SUBTRACT, (fact.left, fact.right)), divisors)
    ordered = fact.comparator not in (Comparator.EQ, Comparator.NE)
    return above * below if ordered and divisors else above, tuple(divisors)


def _monomial_term(monomial: Monomial, size: Fraction, degrees: bool) -> Term:
    factors: list[Term] = []
    if (radicand := prod(int(symbol[1]) for symbol in monomial if symbol[0] == ROOT)) > 1:
        factors.append(Operation(Operator.SQRT, (number(radicand),)))
    for symbol, repeats in groupby(symbol for symbol in monomial if symbol[0] != ROOT):
        base: Term = Pi() if symbol == PI else Quantity(Measure(symbol[0]), symbol[1:])
        power = len(list(repeats))
        factors.append(base if power == 1 else Operation(Operator.POWER, (base, number(power))))
    if not factors:
        return Number(size, degrees)
    product = fold(Operator.MULTIPLY, *([number(size.numerator)] if size.numerator != 1 else []), *factors)
    return product if size.denominator == 1 else fold(Operator.DIVIDE, product, number(size.denominator))


def term_of(polynomial: Polynomial, *, degrees: bool = False) -> Term:
    """The polynomial written out, what is added before what is taken away."""
    total: Term | None = None
    for monomial, coefficient in sorted(polynomial.terms.items(), key=lambda t: (t[1] < 0, not t[0], t[0])):
        term = _monomial_term(monomial, abs(coefficient), degrees)
        if total is None:
            total = term if coefficient > 0 else Operation(Operator.NEGATE, (term,))
        else:
            total = fold(Operator.ADD if coefficient > 0 else Operator.SUBTRACT, total, term)
    return Number(Fraction(0), degrees) if total is None else total


def fact_of(polynomial: Polynomial, signs: Signs) -> Fact:
    """That the polynomial has one of the signs, with the terms that it subtracts moved to the right."""
    if signs not in COMPARATOR_OF:
        return AllOf(()) if signs else FALSE
    degrees = any(symbol[0] == "angle" for symbol in polynomial.symbols())
    left = Polynomial(term for term in polynomial.terms.items() if term[1] > 0)
    return Comparison(term_of(left, degrees=degrees), COMPARATOR_OF[signs], term_of(left - polynomial, degrees=degrees))
