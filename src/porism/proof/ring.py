"""Polynomials in the unknowns of a calculation in coordinates. They grow far larger than those in measures."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from functools import reduce
from math import lcm
from operator import or_
from typing import TypeAlias

from porism.proof.cost import charge
from porism.proof.polynomial import Inexact

Rational: TypeAlias = int | Fraction

UNIT = "u"  # the root of unity that turns through one part of the circle
MAX_PARTS = 2_520
MAX_UNKNOWNS = 200
MAX_WORK = 30_000_000  # products of terms
MAX_TERMS = 1_000_000
MAX_BITS = 20_000
_WIDTH = 16  # bits for each exponent; the top one shows an overflow
_FIELD = (1 << _WIDTH) - 1
_OVERFLOW = sum(1 << (_WIDTH * place + _WIDTH - 1) for place in range(MAX_UNKNOWNS))
_NUMBER = re.compile(r"[0-9]{1,2000}(/[1-9][0-9]{0,2000})?")
_POWER = re.compile(r"([a-z]{1,3}(?:\([^\s*^()]{1,99}\))?)(?:\^([0-9]{1,4}))?")


class FinerParts(Inexact):
    """The circle must be divided into a multiple of this many parts."""

    def __init__(self, parts: int) -> None:
        super().__init__(f"it needs the circle in {parts} parts")
        self.parts = parts


class Ring:
    """Numbers the unknowns, and counts the work. UNIT is exp(2πi / parts)."""

    def __init__(self, parts: int) -> None:
        if not 0 < parts <= MAX_PARTS:
            raise Inexact(f"the circle may have at most {MAX_PARTS} parts")
        self.parts, self.work = parts, 0
        self.primes = [p for p in range(2, parts + 1) if parts % p == 0 and all(p % q for q in range(2, p))]
        self.places = {UNIT: 0}

    def shift(self, name: str) -> int:
        if self.places.setdefault(name, len(self.places)) >= MAX_UNKNOWNS:
            raise Inexact("there are too many unknowns")
        return _WIDTH * self.places[name]

    def spend(self, work: int, weight: int = 1) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise Inexact("the calculation is too long")
        charge(work * weight)

    def number(self, value: Rational) -> Expression:
        return Expression(self, [(0, value)])

    def unknown(self, name: str, power: int = 1) -> Expression:
        return Expression(self, [(power << self.shift(name), 1)])

    def rotation(self, turns: Fraction) -> Expression:
        """exp(2πi × turns)."""
        if self.parts % turns.denominator:
            raise FinerParts(turns.denominator)
        return self.unknown(UNIT, int(turns * self.parts) % self.parts)

    def root(self, prime: int) -> Expression:
        """The positive square root, by Gauss's sum."""
        if prime == 2:
            return self.rotation(Fraction(1, 8)) + self.rotation(Fraction(-1, 8))
        back = Fraction(prime % 4 == 3, 4)
        return sum((self.rotation(Fraction(k * k, prime) - back) for k in range(prime)), self.number(0))

    def parse(self, text: str) -> Expression:
        """Reads a sum such as `z(A)^2*w(B) - 3/4*u`."""
        terms = []
        for term in text.replace(" - ", " + -").split(" + "):
            coefficient: Rational = -1 if term.startswith("-") else 1
            powers = 0
            for factor in term.removeprefix("-").split("*"):
                if power := _POWER.fullmatch(factor):
                    powers += int(power[2] or 1) << self.shift(power[1])
                elif _NUMBER.fullmatch(factor) and abs(coefficient) == 1:
                    coefficient *= Fraction(factor) if "/" in factor else int(factor)
                else:
                    raise Inexact(f"{factor[:40]!r} is not an unknown, or a term's one number")
                if powers & _OVERFLOW:
                    raise Inexact("a power is too large")
            terms.append((powers, coefficient))
        charge(len(terms) * _weight([c for _, c in terms]))
        return Expression(self, terms)


def _bits(numbers: Collection[Rational]) -> tuple[int, int]:
    """The sizes of the largest numerator and of the common denominator, which bound those of any sum."""
    below = 1
    for denominator in {c.denominator for c in numbers}:
        if (below := lcm(below, denominator)).bit_length() > MAX_BITS:
            raise Inexact("a number is too large")
    return max([c.numerator.bit_length() for c in numbers], default=0), below.bit_length() - 1


def _weight(numbers: Collection[Rational]) -> int:
    """What one operation on some of the numbers costs. Fractions are slow, and so are long numbers."""
    return (1 + sum(_bits(numbers)) ** 2 // 2**19) * (10 if Fraction in set(map(type, numbers)) else 1)


class Expression:
    """Never changed once made. A term's key holds all its exponents, so that keys add as terms multiply."""

    __slots__ = ("ring", "terms")

    def __init__(self, ring: Ring, terms: Iterable[tuple[int, Rational]]) -> None:
        total: dict[int, Rational] = {}
        for powers, coefficient in terms:
            total[powers] = total.get(powers, 0) + coefficient
        self.ring, self.terms = ring, {powers: c for powers, c in total.items() if c}

    def __add__(self, other: Expression) -> Expression:
        self.ring.spend(len(self.terms) + len(other.terms), _weight([*self.terms.values(), *other.terms.values()]))
        return Expression(self.ring, [*self.terms.items(), *other.terms.items()])

    def __neg__(self) -> Expression:
        return Expression(self.ring, [(powers, -c) for powers, c in self.terms.items()])

    def __sub__(self, other: Expression) -> Expression:
        return self + -other

    def __mul__(self, other: Expression) -> Expression:
        few, many = sorted((self.terms, other.terms), key=len)
        if sum(_bits(few.values()) + _bits(many.values())) > MAX_BITS:
            raise Inexact("a number is too large")
        self.ring.spend(len(few) * len(many), max(_weight(few.values()), _weight(many.values())))
        total: dict[int, Rational] = {}
        so_far = total.get
        for m, a in few.items():
            for n, b in many.items():
                key = m + n
                total[key] = so_far(key, 0) + a * b
            if len(total) > MAX_TERMS:
                raise Inexact("a polynomial has too many terms")
        charge(4 * len(total))  # to keep a term costs more than to make it
        if reduce(or_, total, 0) & _OVERFLOW:
            raise Inexact("a power is too large")
        product = Expression(self.ring, ())
        product.terms = {powers: c for powers, c in total.items() if c}
        return product

    def __pow__(self, exponent: int) -> Expression:
        result = self.ring.number(1)
        for _ in range(exponent):
            result *= self
        return result

    def whole(self) -> Expression:
        """A positive multiple with whole coefficients."""
        scale = lcm(*[c.denominator for c in self.terms.values()])
        return Expression(self.ring, [(powers, int(c * scale)) for powers, c in self.terms.items()])

    def unknowns(self) -> set[str]:
        used = reduce(or_, self.terms, 0)
        return {name for name, place in self.ring.places.items() if used >> (_WIDTH * place) & _FIELD}

    def by_power(self, name: str) -> list[Expression]:
        """The coefficient of each power of an unknown, from the power 0 up."""
        shift = self.ring.shift(name)
        groups: dict[int, list[tuple[int, Rational]]] = {}
        for powers, coefficient in self.terms.items():
            power = powers >> shift & _FIELD
            groups.setdefault(power, []).append((powers - (power << shift), coefficient))
        self.ring.spend(len(self.terms) + max(groups, default=0))
        return [Expression(self.ring, groups.get(power, ())) for power in range(max(groups, default=0) + 1)]

    def vanishes(self) -> bool:
        """Whether it is 0 whatever the unknowns, given what UNIT is.

        Every other root of UNIT ^ parts = 1 is a root of UNIT ^ (parts / p) = 1 for a prime p.
        """
        ring, product = self.ring, self
        for p in ring.primes if self.terms else ():
            product *= ring.unknown(UNIT, ring.parts // p) - ring.number(1)
        wrapped = [(m - (m & _FIELD) + (m & _FIELD) % ring.parts, c) for m, c in product.terms.items()]
        return not Expression(ring, wrapped).terms

    def spelled(self) -> Iterator[tuple[dict[str, int], Rational]]:
        """Each term, as the power of each unknown in it and its coefficient."""
        shifts = {name: self.ring.shift(name) for name in self.unknowns()}
        for powers, coefficient in self.terms.items():
            yield {name: k for name, shift in shifts.items() if (k := powers >> shift & _FIELD)}, coefficient
