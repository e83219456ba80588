"""Comparisons of lengths, angles and areas, in System E's notation."""

from __future__ import annotations

from fractions import Fraction
from itertools import permutations
from math import lcm

from porism.proof.expansion import cleared
from porism.proof.knowledge import constraints
from porism.proof.polynomial import Inexact, Monomial, Polynomial, Symbol
from porism.statement import Comparator, Comparison, Fact, Not, Predicate, meaning, points_of, relation, write
from porism.systeme.school.board import point_name

_SIGNS = {Comparator.NE: "≠", Comparator.LE: "≤", Comparator.GE: "≥"}


class Inexpressible(ValueError):
    """A fact for which there are no words in System E."""

    def __init__(self, fact: Fact, cause: str) -> None:
        super().__init__(f"{write(fact)} cannot be put into System E: {cause}")


def as_incidence(fact: Comparison) -> Fact | None:
    """The relation, or its denial, that a comparison of cross products spells out."""
    points = points_of(fact)
    if len(points) not in (3, 4) or fact.comparator not in (Comparator.EQ, Comparator.NE):
        return None
    wanted = constraints(Comparison(fact.left, Comparator.NE, fact.right))
    for order in permutations(points):
        named = relation(Predicate.TRIANGLE if len(points) == 3 else Predicate.CROSSING, *order)
        (defined,) = meaning(named)
        if isinstance(defined, Comparison) and constraints(defined) == wanted:
            if fact.comparator is Comparator.NE:
                return named
            return relation(Predicate.COLLINEAR, *order) if len(points) == 3 else Not(named)
    return None


def _measure(symbol: Symbol, fact: Comparison) -> str:
    kind, names = symbol[0], [point_name(point) for point in symbol[1:]]
    if kind == "len":
        return f"|({'─'.join(names)})|"
    if kind == "angle":
        return f"∠ {':'.join(names)}"
    if kind == "area" and len(names) == 3:
        return f"Triangle.area (△ {':'.join(names)})"
    raise Inexpressible(fact, "it has only lengths, angles and the areas of triangles, with rational factors")


def _compared(polynomial: Polynomial, comparator: Comparator, fact: Comparison) -> str:
    """With whole coefficients. System E has no degrees, so a number beside angles counts right angles."""
    angular = any(symbol[0] == "angle" for symbol in polynomial.symbols())
    if angular and not all(len(m) < 2 and all(s[0] == "angle" for s in m) for m in polynomial.terms):
        raise Inexpressible(fact, "an angle is not a number of degrees there, to be mixed with other measures")
    terms: dict[Monomial, Fraction] = {m: c / 90 if angular and not m else c for m, c in polynomial.terms.items()}
    scale = lcm(*(coefficient.denominator for coefficient in terms.values()))
    sides: tuple[list[str], list[str]] = [], []
    for monomial, coefficient in sorted(terms.items(), key=lambda term: (not term[0], term[0])):
        factors = [_measure(symbol, fact) for symbol in monomial] or ["∟"] * angular
        size = abs(coefficient * scale)
        if size != 1 or not factors:
            factors = [str(size), *(f"({f})" if f.startswith("∠") else f for f in factors)]
        sides[coefficient < 0].append(" * ".join(factors))
    left, right = (" + ".join(side) or "(0 : ℝ)" for side in sides)
    return f"{left} {_SIGNS.get(comparator, comparator.value)} {right}"


def comparison(fact: Comparison) -> list[str]:
    """Conjuncts that say the same, where the arms of its angles have length. Ratios become products."""
    try:
        polynomial, divisors = cleared(fact)
    except Inexact as error:
        raise Inexpressible(fact, str(error)) from None
    return [_compared(polynomial, fact.comparator, fact), *(_compared(d, Comparator.NE, fact) for d in divisors)]
