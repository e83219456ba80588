"""Comparisons as polynomials in their measures, each measure in one spelling."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from porism.systeme import formulas as f
from porism.systeme.formulas import Term

Monomial: TypeAlias = tuple[int, ...]  # sorted, with repeats
Polynomial: TypeAlias = dict[Monomial, Fraction]
Sign: TypeAlias = Literal["=", "≠", "<", "≤"]

ONE: Polynomial = {(): Fraction(1)}


class Relation(NamedTuple):
    """A comparison or its denial, with no ¬."""

    left: Term
    sign: Sign
    right: Term


def relation(comparison: f.Compare, affirmed: bool) -> Relation:
    if affirmed or comparison.operator == "=":
        return Relation(comparison.left, comparison.operator if affirmed else "≠", comparison.right)
    return Relation(comparison.right, "≤" if comparison.operator == "<" else "<", comparison.left)


def is_unknown(term: Term) -> bool:
    """A quotient counts as an unknown, whose meaning is a fact like any other."""
    return term.operator == "/" if isinstance(term, f.Operation) else not isinstance(term, f.Number)


def respelt(term: Term) -> Term:
    """Lengths and areas are symmetric with no condition."""
    if isinstance(term, f.Length):
        return f.Length(*sorted((term.a, term.b)))
    return f.Area(*sorted((term.a, term.b, term.c))) if isinstance(term, f.Area) else term


def total(parts: Iterable[tuple[Monomial, Fraction]]) -> Polynomial:
    found: Polynomial = {}
    for monomial, coefficient in parts:
        found[monomial] = found[monomial] + coefficient if monomial in found else coefficient
    return {monomial: coefficient for monomial, coefficient in found.items() if coefficient}


def plus(p: Polynomial, q: Polynomial, factor: Fraction | int = 1) -> Polynomial:
    return total([*p.items(), *((monomial, factor * value) for monomial, value in q.items())])


def times(p: Polynomial, q: Polynomial) -> Polynomial:
    return total((tuple(sorted(m + n)), x * y) for m, x in p.items() for n, y in q.items())


def polynomial(term: Term, unknowns: dict[Term, int]) -> Polynomial:
    """Numbers the unknowns that it meets."""
    if isinstance(term, f.Number):
        return total([((), term.value)])
    if is_unknown(term):
        return {(unknowns.setdefault(respelt(term), len(unknowns)),): Fraction(1)}
    assert isinstance(term, f.Operation)
    left, right = polynomial(term.left, unknowns), polynomial(term.right, unknowns)
    return times(left, right) if term.operator == "*" else plus(left, right, 1 if term.operator == "+" else -1)


def excess(compared: Relation | f.Compare, unknowns: dict[Term, int]) -> Polynomial:
    """The right side less the left."""
    return plus(polynomial(compared.right, unknowns), polynomial(compared.left, unknowns), -1)


def smt_number(value: Fraction) -> str:
    size = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {size})" if value < 0 else size
