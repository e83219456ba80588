"""Normal forms: one spelling for clauses that differ only in symmetry, arithmetic, or the point that names a ray."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import reduce
from itertools import product
from typing import TypeAlias

from porism.systeme.formulas import (
    And,
    Angle,
    Area,
    Atom,
    Compare,
    Iff,
    Implies,
    Length,
    Not,
    Number,
    Operation,
    Or,
    Proposition,
    Same,
    Term,
    conjunction,
    conjuncts,
)
from porism.systeme.plane.claims import leaves
from porism.systeme.plane.incidence import Incidence, expansion
from porism.systeme.plane.translation import positive

_Polynomial: TypeAlias = dict[tuple[Term, ...], Fraction]
_ONE: _Polynomial = {(): Fraction(1)}
_MOST_MONOMIALS = 400


class _Sprawling(Exception):
    """Multiplying out would take too long."""


def normal_clauses(clauses: Iterable[Proposition], known: Incidence) -> tuple[Proposition, ...]:
    """Clauses that say the same in every figure of which `known` is true."""
    return tuple(dict.fromkeys(part for clause in clauses for part in conjuncts(_normal(clause, known))))


def criteria(clauses: Iterable[Proposition], known: Incidence) -> list[Proposition]:
    """For each pair of proper triangles that the clauses call congruent or similar, that any criterion suffices."""
    named = (leaf for clause in clauses for leaf in leaves(clause) if isinstance(leaf, Atom) and _proper(leaf, known))
    return [Implies(body, atom) for atom in dict.fromkeys(named) if (body := expansion(atom))]


def _proper(atom: Atom, known: Incidence) -> bool:
    corners = atom.arguments
    return atom.relation in ("congruent", "similar") and known.triangle(*corners[:3]) and known.triangle(*corners[3:])


def _corresponding_parts(atom: Atom) -> Iterator[Proposition]:
    for i in range(3):
        (a, b, c), (d, e, f) = (t[i:] + t[:i] for t in (atom.arguments[:3], atom.arguments[3:]))
        yield Compare("=", Angle(a, b, c), Angle(d, e, f))
        if atom.relation == "congruent":
            yield Compare("=", Length(a, b), Length(d, e))
        else:
            yield Compare("=", Operation("/", Length(a, b), Length(d, e)), Operation("/", Length(b, c), Length(e, f)))


def _normal(clause: Proposition, known: Incidence) -> Proposition:
    match clause:
        case Atom() if _proper(clause, known):
            return _normal(conjunction(_corresponding_parts(clause)), known)
        case Atom("between", points):
            return Atom("between", min(points, points[::-1]))
        case Atom("sameSide" | "intersectsLine" | "circlesIntersect" as relation, (a, b, *rest)):
            return Atom(relation, (*sorted((a, b)), *rest))
        case Atom() if body := expansion(clause):
            return _normal(body, known)
        case Same(sort, a, b):
            return Same(sort, *sorted((a, b)))
        case Compare():
            try:
                return _comparison(clause, known)
            except _Sprawling:
                return clause
        case Not(body):
            return Not(_normal(body, known))
        case And() | Or() | Implies() | Iff():
            return type(clause)(_normal(clause.left, known), _normal(clause.right, known))
    return clause


def _comparison(compare: Compare, known: Incidence) -> Compare:
    gap, _ = _quotient(Operation("-", compare.left, compare.right), known)
    terms = sorted(((monomial, k) for monomial, k in gap.items() if k), key=lambda term: repr(term[0]))
    scale = Fraction(1) if not terms else terms[0][1] if compare.operator == "=" else abs(terms[0][1])
    left, right = (_sum((m, sign * k / scale) for m, k in terms if sign * k / scale > 0) for sign in (1, -1))
    return Compare(compare.operator, left, right)


def _sum(terms: Iterable[tuple[tuple[Term, ...], Fraction]]) -> Term:
    def multiplied(factors: Iterable[Term]) -> Term:
        return reduce(lambda x, y: Operation("*", x, y), factors)

    products = [multiplied(monomial if k == 1 and monomial else (Number(k), *monomial)) for monomial, k in terms]
    return reduce(lambda x, y: Operation("+", x, y), products or [Number(Fraction(0))])


def _quotient(term: Term, known: Incidence) -> tuple[_Polynomial, _Polynomial]:
    """The term as a polynomial over a positive one."""
    match term:
        case Number(value):
            return {(): value}, _ONE
        case Operation(operator, left, right) if operator != "/" or positive(right, known):
            (p, q), (r, s) = _quotient(left, known), _quotient(right, known)
            if operator == "*":
                return _times(p, r), _times(q, s)
            if operator == "/":
                return _times(p, s), _times(q, r)
            if q != s:
                p, r, q = _times(p, s), _times(r, q), _times(q, s)
            sign = 1 if operator == "+" else -1
            return {m: p.get(m, Fraction(0)) + sign * r.get(m, Fraction(0)) for m in p | r}, q
        case Length(a, b):
            term = Length(*sorted((a, b)))
        case Area(a, b, c):
            term = Area(*sorted((a, b, c)))
        case Angle(a, b, c) if known.apart(a, b) and known.apart(b, c):
            first, second = sorted(min(known.ray(b, end)) for end in (a, c))
            term = Angle(first, b, second)
        case Angle(a, b, c):
            term = Angle(min(a, c), b, max(a, c))
    return {(term,): Fraction(1)}, _ONE


def _times(p: _Polynomial, q: _Polynomial) -> _Polynomial:
    if len(p) * len(q) > _MOST_MONOMIALS:
        raise _Sprawling
    result: _Polynomial = defaultdict(Fraction)
    for (m, j), (n, k) in product(p.items(), q.items()):
        result[tuple(sorted(m + n, key=repr))] += j * k
    return dict(result)
