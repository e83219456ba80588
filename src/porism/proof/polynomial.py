"""Exact polynomials in a figure's measures, over the rationals, square roots and π."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import gcd, isqrt, lcm
from typing import TypeAlias

from porism.proof.cost import charge
from porism.proof.signs import ANY, NEGATIVE, PLUS, POSITIVE, SQUARED, TIMES, ZERO, Signs

Symbol: TypeAlias = tuple[str, ...]
"""A measure and its points, as ("len", "A", "B"); or PI; or the root of a prime, as (ROOT, "2")."""
Monomial: TypeAlias = tuple[Symbol, ...]  # sorted, with repeats for powers

ROOT = "#root"
PI: Symbol = ("#pi",)
MAX_PRODUCTS = 20_000
MAX_BITS = 4_000
MAX_DEGREE = 2_000
MAX_RADICAND = 10**12
_TERM_COST = 30  # a term here is that much slower than one in coordinates
_SCALE = 10**40
_PI_FLOOR = 31415926535897932384626433832795028841971  # π × _SCALE, rounded down


class Inexact(ValueError):
    """The arithmetic is outside what is kept exactly, or too large."""


def is_constant(symbol: Symbol) -> bool:
    return symbol[0][0] == "#"


class Polynomial:
    """Never changed once made. Equal polynomials have equal terms."""

    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[Monomial, Fraction]] = ()) -> None:
        total: dict[Monomial, Fraction] = {}
        for monomial, coefficient in terms:
            total[monomial] = total[monomial] + coefficient if monomial in total else coefficient
        self.terms = {monomial: coefficient for monomial, coefficient in total.items() if coefficient}

    @staticmethod
    def number(value: int | Fraction) -> Polynomial:
        return Polynomial([((), Fraction(value))])

    @staticmethod
    def of(*symbols: Symbol) -> Polynomial:
        return Polynomial([(tuple(sorted(symbols)), Fraction(1))])

    @staticmethod
    def root(value: Fraction) -> Polynomial:
        rest = value.numerator * value.denominator
        if not 0 <= rest <= MAX_RADICAND:
            raise Inexact("a square root is of a negative number, or of too long a one")
        charge(isqrt(rest))  # for the trial division
        result, prime = Polynomial.number(Fraction(bool(rest), value.denominator)), 2
        while rest > 1:
            if prime * prime > rest:
                prime = rest
            if rest % prime:
                prime += 1
            else:
                rest //= prime
                result *= Polynomial.of((ROOT, str(prime)))
        return result

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __repr__(self) -> str:
        return f"Polynomial({list(self.terms.items())})"

    def __add__(self, other: Polynomial) -> Polynomial:
        return Polynomial([*self.terms.items(), *other.terms.items()])

    def __neg__(self) -> Polynomial:
        return Polynomial([(monomial, -coefficient) for monomial, coefficient in self.terms.items()])

    def __sub__(self, other: Polynomial) -> Polynomial:
        return self + -other

    def __mul__(self, other: Polynomial) -> Polynomial:
        if len(self.terms) * len(other.terms) > MAX_PRODUCTS:
            raise Inexact("a polynomial has too many terms")
        charge(_TERM_COST * len(self.terms) * len(other.terms))
        return Polynomial([_product(m, a, n, b) for m, a in self.terms.items() for n, b in other.terms.items()])

    def __pow__(self, exponent: int) -> Polynomial:
        result = ONE
        for _ in range(exponent):
            result *= self
        return result

    def symbols(self) -> set[Symbol]:
        """The measures that it depends on."""
        return {symbol for monomial in self.terms for symbol in monomial if not is_constant(symbol)}

    def rational(self) -> Fraction | None:
        return self.terms.get((), Fraction(0)) if self.terms.keys() <= {()} else None

    def primitive(self) -> tuple[Polynomial, bool]:
        """The multiple with coprime whole coefficients that leads with a plus; and whether signs flipped."""
        values = self.terms.values()
        if not values:
            return self, False
        flipped = self.terms[max(self.terms)] < 0
        above, below = lcm(*[c.denominator for c in values]), gcd(*[c.numerator for c in values])
        if above == below == 1:
            return -self if flipped else self, flipped
        return self * Polynomial.number(Fraction(-above if flipped else above, below)), flipped

    def signs(self, signs_of: Callable[[Symbol], Signs]) -> Signs:
        """The signs that it may take, given those that each measure may."""
        charge(_TERM_COST * len(self.terms))
        coefficients: dict[Monomial, list[tuple[Monomial, Fraction]]] = {}
        for monomial, coefficient in self.terms.items():
            count = sum(map(is_constant, monomial))  # they sort first
            coefficients.setdefault(monomial[count:], []).append((monomial[:count], coefficient))
        total = ZERO
        for measures, constant in coefficients.items():
            term = _constant_signs(constant)
            for symbol in set(measures):
                term = TIMES[term][signs_of(symbol) if measures.count(symbol) % 2 else SQUARED[signs_of(symbol)]]
            total = PLUS[total][term]
        return total


ONE = Polynomial.number(1)


def _product(m: Monomial, a: Fraction, n: Monomial, b: Fraction) -> tuple[Monomial, Fraction]:
    symbols, coefficient = sorted(m + n), a * b
    for symbol in m:
        if symbol[0] == ROOT and symbol in n:
            symbols = [other for other in symbols if other != symbol]
            coefficient *= int(symbol[1])
    if len(symbols) > MAX_DEGREE or (coefficient.numerator * coefficient.denominator).bit_length() > MAX_BITS:
        raise Inexact("a number or a power is too large")
    return tuple(symbols), coefficient


def _constant_signs(terms: list[tuple[Monomial, Fraction]]) -> Signs:
    """The sign of a sum of roots and powers of π, by rational bounds to forty places."""
    if len(terms) == 1:
        return POSITIVE if terms[0][1] > 0 else NEGATIVE
    low = high = Fraction(0)
    for monomial, coefficient in terms:
        below = above = coefficient
        for symbol in monomial:
            floor = _PI_FLOOR if symbol == PI else isqrt(int(symbol[1]) * _SCALE**2)
            below, above = below * Fraction(floor, _SCALE), above * Fraction(floor + 1, _SCALE)
        low, high = low + min(below, above), high + max(below, above)
    return POSITIVE if low > 0 else NEGATIVE if high < 0 else ANY
