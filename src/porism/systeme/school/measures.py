"""Comparisons of lengths, angles and areas, in System E's notation."""

from __future__ import annotations

from fractions import Fraction
from itertools import permutations
from math import lcm

from porism.proof.expansion import cleared
from porism.proof.knowledge import constraints
from porism.proof.polynomial import Monomial, Polynomial, Symbol
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Not,
    Predicate,
    meaning,
    points_of,
    quantities,
    relation,
    write,
)
from porism.systeme.school.board import point_name

_SIGNS = {Comparator.NE: "≠", Comparator.LE: "≤", Comparator.GE: "≥"}


class Inexpressible(ValueError):
    """A fact for which there are no words in System E."""

    def __init__(self, fact: Fact, cause: str) -> None:
        super().__init__(f"{write(fact)} cannot be put into System E: {cause}")
        self.cause = cause


def as_incidence(fact: Comparison) -> Fact | None:
    """The relation, or its denial, that a comparison of cross products spells out."""
    points = points_of(fact)
    if len(points) not in (3, 4) or fact.comparator not in (Comparator.EQ, Comparator.NE):
        return None
    if any(q.measure is not Measure.TURN for side in (fact.left, fact.right) for q in quantities(side)):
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


def _measure(symbol: Symbol) -> str:
    kind, names = symbol[0], [point_name(point) for point in symbol[1:]]
    if kind == "len":
        return f"|({'─'.join(names)})|"
    return f"∠ {':'.join(names)}" if kind == "angle" else f"Triangle.area (△ {':'.join(names)})"


def _compared(polynomial: Polynomial, comparator: Comparator) -> str:
    """With whole coefficients. System E has no degrees: a term with fewer angles than another is made up with ∟."""
    angles = {monomial: sum(symbol[0] == "angle" for symbol in monomial) for monomial in polynomial.terms}
    lacking = {monomial: max(angles.values()) - count for monomial, count in angles.items()}
    terms: dict[Monomial, Fraction] = {m: c / 90 ** lacking[m] for m, c in polynomial.terms.items()}
    scale = lcm(*(coefficient.denominator for coefficient in terms.values()))
    sides: tuple[list[str], list[str]] = [], []
    for monomial, coefficient in sorted(terms.items(), key=lambda term: (not term[0], term[0])):
        factors = [*map(_measure, monomial), *["∟"] * lacking[monomial]]
        size = abs(coefficient * scale)
        if size != 1 or not factors:
            factors.insert(0, str(size))
        if len(factors) > 1:
            factors = [f"({factor})" if factor.startswith("∠") else factor for factor in factors]
        sides[coefficient < 0].append(" * ".join(factors))
    left, right = (" + ".join(side) or "(0 : ℝ)" for side in sides)
    return f"{left} {_SIGNS.get(comparator, comparator.value)} {right}"


def comparison(fact: Comparison) -> list[str]:
    """For a fact that `reduced` leaves alone, where the arms of its angles have length. Ratios become products."""
    polynomial, divisors = cleared(fact)
    return [_compared(polynomial, fact.comparator), *(_compared(divisor, Comparator.NE) for divisor in divisors)]
