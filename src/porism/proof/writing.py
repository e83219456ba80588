"""Polynomials written out as terms and facts, for those who make a proof. The kernel never loads this."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby
from math import prod

from porism.proof.directions import bounds
from porism.proof.polynomial import PI, ROOT, Monomial, Polynomial, Symbol
from porism.proof.signs import COMPARATOR_OF, Signs
from porism.statement import (
    FALSE,
    AllOf,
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


def brackets(angles: Mapping[Symbol, int], degrees: Fraction, divisor: int) -> list[Fact]:
    """The premises that pick the branch of a sum of ordinary angles."""
    return [fact_of(*bound) for bound in bounds(angles, degrees, divisor)]
