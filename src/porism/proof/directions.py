"""Facts as equations between the directions of lines, modulo 180°."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from porism.proof.plane import turns_of
from porism.proof.polynomial import Polynomial, Symbol
from porism.proof.signs import NEGATIVE, POSITIVE, Signs
from porism.statement import Fact, Not, Point, Predicate, Relation

P = Predicate
DIRECTED = (P.ALIGNED, P.PERPENDICULAR, P.EQUAL_ANGLES, P.COMPLEMENTARY)
MAX_DIVISOR = 12

Ends = tuple[Point, Point]


class Directions(NamedTuple):
    """The sum of each line's direction times its multiple is `degrees`."""

    multiples: Counter[Ends]
    degrees: Fraction


def _line(a: Point, b: Point) -> Ends:
    return (a, b) if a < b else (b, a)


def of_relation(fact: Relation) -> Directions:
    """For a relation that is in DIRECTED."""
    signs = (-1, 1, -1, 1) if fact.predicate is P.COMPLEMENTARY else (-1, 1, 1, -1)
    multiples = Counter[Ends]()
    for a, b, sign in zip(fact.points[::2], fact.points[1::2], signs, strict=False):
        multiples[_line(a, b)] += sign
    return Directions(multiples, Fraction(90 if fact.predicate in (P.PERPENDICULAR, P.COMPLEMENTARY) else 0))


def of_angles(angles: Mapping[Symbol, int], degrees: Fraction, senses: Mapping[Polynomial, int]) -> Directions:
    """For a sum of ordinary angles, each of which turns one way or the other."""
    multiples = Counter[Ends]()
    for angle, multiple in angles.items():
        _, a, vertex, b = angle
        multiples[_line(vertex, b)] += multiple * senses[turns_of(angle)[0]]
        multiples[_line(vertex, a)] -= multiple * senses[turns_of(angle)[0]]
    return Directions(multiples, degrees)


def branch(claim: Relation, divisor: int) -> Fact:
    """What makes a relation in DIRECTED follow from a multiple of itself, up to MAX_DIVISOR."""
    points, is_square = claim.points, claim.predicate in (P.PERPENDICULAR, P.COMPLEMENTARY)
    if divisor > 2:
        return Relation(P.NEARLY_COMPLEMENTARY if is_square else P.NEARLY_EQUAL, (*points, *points[:2] * 2)[:8])
    if len(points) == 4:
        return Relation(P.CROSSING, points) if is_square else Not(Relation(P.PERPENDICULAR, points))
    return Not(Relation(P.EQUAL_ANGLES if is_square else P.COMPLEMENTARY, (*points[:4], *points[6:], *points[4:6])))


def bounds(angles: Mapping[Symbol, int], degrees: Fraction, divisor: int) -> list[tuple[Polynomial, Signs]]:
    """The branch of a sum of ordinary angles: it is nearer its value than any other that its multiple allows."""
    excess = Polynomial([((), -degrees), *(((angle,), Fraction(multiple)) for angle, multiple in angles.items())])
    reach = Polynomial.number(Fraction(180, divisor))
    return [(excess + reach, POSITIVE), (excess - reach, NEGATIVE)]
