"""Facts as rows of three tables: directions, logarithms of lengths and sines, and sums of lengths or products."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from porism.proof.directions import DIRECTED, Directions, of_relation
from porism.proof.expansion import cleared
from porism.proof.polynomial import Monomial, Polynomial, is_constant
from porism.proof.signs import ZERO
from porism.proof.writing import fact_of
from porism.reason.chase.elimination import Row, residue
from porism.reason.equalities import equalities
from porism.statement import Comparison, Fact, Point, Predicate, Relation, relation
from porism.theorems import theorems

P = Predicate
MAX_POINTS = 64
_PAIRS = MAX_POINTS**2


class Table(IntEnum):
    ANGLES = 0
    RATIOS = 1
    SUMS = 2


def pair(a: int, b: int) -> int:
    """Later points have higher numbers, and so are solved for in terms of earlier ones."""
    return a * MAX_POINTS + b if a > b else b * MAX_POINTS + a


def product(a: int, b: int, c: int, d: int) -> int:
    return _PAIRS * (1 + max(pair(a, b), pair(c, d))) + min(pair(a, b), pair(c, d))


def sine(a: int, vertex: int, b: int) -> int:
    return _PAIRS * (1 + vertex) + pair(a, b)


_VARIABLES: Mapping[int, Callable[..., int]] = {2: pair, 3: sine, 4: product}


class Form(NamedTuple):
    """An equation in one table. A variable is known by how many points it has."""

    fact: Fact
    table: Table
    terms: tuple[tuple[tuple[Point, ...], int], ...]

    def row(self, spot: Mapping[Point, int]) -> Row:
        return [(_VARIABLES[len(points)](*[spot[p] for p in points]), c) for points, c in self.terms]


def of_directions(fact: Fact, directions: Directions) -> Form:
    return Form(fact, Table.ANGLES, tuple((ends, c) for ends, c in directions.multiples.items() if c))


def _measures(monomial: Monomial) -> list[tuple[str, ...]]:
    return [symbol for symbol in monomial if not is_constant(symbol)]


def of_polynomial(polynomial: Polynomial) -> list[Form]:
    """One form for each table that can hold the equation."""
    fact, terms, found = fact_of(polynomial, ZERO), polynomial.terms, []
    kinds = {symbol[0] for symbol in polynomial.symbols()}
    if kinds <= {"len", "sin"} and sorted(c > 0 for c in terms.values()) == [False, True]:
        powers = [(symbol[1:], 1 if c > 0 else -1) for m, c in terms.items() for symbol in _measures(m)]
        found.append(Form(fact, Table.RATIOS, tuple(powers)))
    if kinds == {"len"} and all(len(m) <= 2 and (len(m) == len(_measures(m)) or not _measures(m)) for m in terms):
        sums = [(sum((symbol[1:] for symbol in m), ()), residue(c)) for m, c in terms.items() if _measures(m)]
        found.append(Form(fact, Table.SUMS, tuple(sums)))
    return found


def sightlines(points: Sequence[Point]) -> list[Relation]:
    """That three points are collinear, as each of them sees it."""
    a, b, c = points
    return [relation(P.ALIGNED, v, x, v, y) for v, x, y in ((a, b, c), (b, a, c), (c, a, b))]


def equations(fact: Fact) -> Iterator[Fact]:
    """What a fact says that the chase can use, in the smallest pieces that it has words for."""
    for each in equalities(fact, whole=(*DIRECTED, P.COLLINEAR, P.CONCYCLIC, P.PARALLEL)):
        yield Relation(P.ALIGNED, each.points) if isinstance(each, Relation) and each.predicate is P.PARALLEL else each


def forms(equation: Fact) -> list[Form]:
    """For an equation that needs no figure: neither a sum of ordinary angles, nor a circle."""
    if isinstance(equation, Comparison):
        return of_polynomial(cleared(equation)[0])
    assert isinstance(equation, Relation)
    if equation.predicate is P.CONCYCLIC:
        return []
    lines = sightlines(equation.points) if equation.predicate is P.COLLINEAR else [equation]
    return [of_directions(line, of_relation(line)) for line in lines]


@cache
def conclusions(name: str) -> tuple[Form, ...]:
    """A theorem's, in its variables. A proportion goes into the ratios alone."""
    found = [forms(equation) for fact in theorems()[name].gives for equation in equations(fact)]
    return tuple(form for each in found for form in each if form.table is each[0].table)
