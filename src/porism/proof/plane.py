"""What facts say of points as complex numbers. The unknowns z(P) and w(P) are P and its conjugate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod

from porism.proof.expansion import measured, natural_signs
from porism.proof.knowledge import Knowledge
from porism.proof.polynomial import PI, ROOT, Inexact, Monomial, Polynomial, Symbol
from porism.proof.ring import Expression, Rational, Ring
from porism.proof.signs import NEGATIVE, POSITIVE, ZERO
from porism.statement import Point

MAX_MULTIPLE = 12  # of an angle


def turn(a: Point, b: Point, c: Point) -> Polynomial:
    factor, monomial = measured("turn", (a, b, c))
    return Polynomial([(monomial, Fraction(factor))])


def turns_of(symbol: Symbol) -> list[Polynomial]:
    """The turns whose signs make an angle or an area out of coordinates."""
    if symbol[0] == "angle":
        return [turn(symbol[2], symbol[1], symbol[3])]
    return [turn(symbol[1], b, c) for b, c in pairwise(symbol[2:])]


def odd(monomial: Monomial, measure: str) -> list[Symbol]:
    """The measures of a kind that have an odd power."""
    return [symbol for symbol in dict.fromkeys(monomial) if symbol[0] == measure and monomial.count(symbol) % 2]


def angle_sum(polynomial: Polynomial) -> tuple[dict[Symbol, int], Fraction] | None:
    """If it is zero when whole multiples of angles add up to a number of degrees: those, and that number."""
    angles = Polynomial(term for term in polynomial.terms.items() if term[0])
    if not angles or not all(len(monomial) == 1 and monomial[0][0] == "angle" for monomial in angles.terms):
        return None
    whole, first = angles.primitive()[0], next(iter(angles.terms))
    if any(abs(multiple) > MAX_MULTIPLE for multiple in whole.terms.values()):
        raise Inexact("an angle is taken too many times")
    total = -polynomial.terms.get((), Fraction(0)) * whole.terms[first] / angles.terms[first]
    return {monomial[0]: int(multiple) for monomial, multiple in whole.terms.items()}, total


def signed_turns(polynomial: Polynomial) -> tuple[list[Polynomial], bool]:
    """The turns whose signs an equation needs, and whether it is enough to know which of them agree."""
    if angles := angle_sum(polynomial):
        return [turns_of(angle)[0] for angle in angles[0]], angles[1] % 90 == 0
    signed = {area for monomial in polynomial.terms for area in odd(monomial, "area")}
    signed |= {symbol for symbol in polynomial.symbols() if symbol[0] == "area" and len(symbol) > 4}
    turns = dict.fromkeys(each for area in sorted(signed) for each in turns_of(area))
    return list(turns), len({len(odd(monomial, "area")) % 2 for monomial in polynomial.terms}) == 1


def senses(turns: Sequence[Polynomial], known: Knowledge, *, reversible: bool) -> list[int]:
    """For each turn, 1 or -1: the sign that it has unless it is 0. If `reversible`, all may be the other way."""
    options = [[known.signs(each) for each in turns]]
    if reversible:
        relative = [known.signs(turns[0] * each) for each in turns]
        if len(turns) <= 2 or not any(signs & ZERO for signs in relative[1:]):
            options.insert(0, relative)
    for option in options:
        if not any(signs & NEGATIVE and signs & POSITIVE for signs in option):
            return [-1 if signs & NEGATIVE else 1 for signs in option]
    raise Inexact("it is not known which way the angles or the areas turn")


def senses_of(polynomial: Polynomial, known: Knowledge) -> dict[Polynomial, int]:
    turns, reversible = signed_turns(polynomial)
    return dict(zip(turns, senses(turns, known, reversible=reversible), strict=True))


def halves(polynomial: Polynomial) -> tuple[Polynomial, Polynomial]:
    """The two sides of an equation of at most two terms."""
    if len(polynomial.terms) > 2:
        raise Inexact("only an equation of two terms is squared")
    left = Polynomial(list(polynomial.terms.items())[:1])
    return left, left - polynomial


def agree(left: Polynomial, right: Polynomial, known: Knowledge) -> bool:
    """Whether two terms cannot have opposite signs. Only their turns and dot products can be negative."""
    signed = [(tuple(s for s in m if natural_signs(s) & NEGATIVE), c) for m, c in (left * right).terms.items()]
    return not known.signs(Polynomial(signed)) & NEGATIVE


def needs_squaring(polynomial: Polynomial) -> bool:
    """Whether it has two terms, and a length or an area in them that is a square root in coordinates."""
    return len(polynomial.terms) <= 2 and any(odd(m, "len") or odd(m, "area") for m in polynomial.terms)


def is_settled(multiples: Mapping[Symbol, int], degrees: Fraction, known: Knowledge) -> bool:
    """Whether angles that add up to a number of degrees, give or take half-turns, must add up to just that."""
    low = high = 0
    strict = False  # whether the sum cannot reach its bounds
    for angle, multiple in multiples.items():
        arms = [Polynomial.of(measured("len", (angle[2], end))[1][0]) for end in (angle[1], angle[3])]
        flat = known.signs(turns_of(angle)[0]) & ZERO
        if len(set(angle[1:])) < 3 or (flat and any(known.signs(arm) & ZERO for arm in arms)):
            return False
        side = known.signs(Polynomial.of(angle) - Polynomial.number(90))
        ends = [multiple * end for end in {NEGATIVE: (0, 90), POSITIVE: (90, 180)}.get(side, (0, 180))]
        low, high, strict = low + min(ends), high + max(ends), strict or not flat
    reach = max(degrees - low, high - degrees)
    return reach < 180 or (reach == 180 and strict)


class Plane:
    """No measure changes when the figure slides, so any one point may be the origin."""

    def __init__(self, ring: Ring, origin: Point, known: Knowledge) -> None:
        self.ring, self.origin, self.known = ring, origin, known

    def arrow(self, a: Point, b: Point, letter: str = "z") -> Expression:
        tail, head = (self.ring.number(0) if p == self.origin else self.ring.unknown(f"{letter}({p})") for p in (a, b))
        return head - tail

    def corner(self, a: Point, vertex: Point, b: Point) -> Expression:
        """dot(a, vertex, b) + i × turn(vertex, a, b). To swap a and b is to conjugate it."""
        return self.arrow(vertex, a, "w") * self.arrow(vertex, b)

    def length(self, a: Point, b: Point) -> Expression:
        return self.ring.unknown(f"len({a},{b})")

    def equation(self, polynomial: Polynomial) -> Expression:
        """Zero if the polynomial is; and only then, unless it adds angles, which are kept modulo 180°."""
        senses = senses_of(polynomial, self.known)
        if angles := angle_sum(polynomial):
            return self._angles(*angles, senses)
        terms: list[tuple[int, Rational]] = []
        for monomial, coefficient in polynomial.terms.items():
            powers = (self._power(symbol, monomial.count(symbol), senses) for symbol in dict.fromkeys(monomial))
            terms += prod(powers, start=self.ring.number(coefficient)).terms.items()
        return Expression(self.ring, terms).whole()

    def _power(self, symbol: Symbol, exponent: int, senses: Mapping[Polynomial, int]) -> Expression:
        ring, (measure, *points) = self.ring, symbol
        if measure == "len":
            square = self.corner(points[1], points[0], points[1])
            return square ** (exponent // 2) * self.length(*points) ** (exponent % 2)
        if measure == "dot":
            value = (self.corner(*points) + self.corner(*points[::-1])) * ring.number(Fraction(1, 2))
        elif measure == "turn":
            value = self._turn(*points)
        elif measure == "area":
            sense, *others = {senses.get(each, 1) for each in turns_of(symbol)}
            if others:
                raise Inexact("a polygon is not known to be convex")
            fan = (self._turn(points[0], b, c) for b, c in pairwise(points[1:]))
            value = sum(fan, ring.number(0)) * ring.number(Fraction(sense, 2))
        elif measure == ROOT or symbol == PI:
            value = ring.root(int(points[0])) if points else ring.unknown("pi")
        else:
            raise Inexact(f"{measure}(…) cannot be put into coordinates here")
        return value**exponent

    def _turn(self, a: Point, b: Point, c: Point) -> Expression:
        twice = (self.corner(b, a, c) - self.corner(c, a, b)) * self.ring.rotation(Fraction(-1, 4))
        return twice * self.ring.number(Fraction(1, 2))

    def _angles(
        self, multiples: Mapping[Symbol, int], degrees: Fraction, senses: Mapping[Polynomial, int]
    ) -> Expression:
        """The angles add up to the argument of a product of corners."""
        product = conjugate = self.ring.number(1)
        for angle, multiple in multiples.items():
            points = angle[1:] if senses[turns_of(angle)[0]] * multiple > 0 else angle[:0:-1]
            product *= self.corner(*points) ** abs(multiple)
            conjugate *= self.corner(*points[::-1]) ** abs(multiple)
        return product - conjugate * self.ring.rotation(degrees / 180)

    def regular(self, polygon: Sequence[Point]) -> list[Expression]:
        """Each side of a regular polygon is the one before, turned through the exterior angle."""
        (sense,) = senses([turn(*polygon[:3])], self.known, reversible=False)
        return [
            self.arrow(b, c, letter) - self.arrow(a, b, letter) * self.ring.rotation(Fraction(way, len(polygon)))
            for a, b, c in zip(polygon, polygon[1:], polygon[2:], strict=False)
            for letter, way in (("w", -sense), ("z", sense))
        ]
