"""The equations in a fact, as rows of the linear tables.

A pair of points has a direction, a length, a squared length and a log-length. Areas and
trigonometric ratios sit beside lengths. A relation such as "congruent" is a variable of its own.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from porism.proof.expansion import cleared
from porism.proof.knowledge import constraints
from porism.proof.polynomial import Monomial, Polynomial, is_constant
from porism.reason.scene import MAX_POINTS, Scene, Spots
from porism.reason.table import Row, Variable, residue
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Point,
    Predicate,
    Relation,
    meaning,
    rename,
    symmetries,
)

P = Predicate

# Only a given or a theorem makes these known. Any other relation is known once its parts are.
NAMED = {
    *(P.COLLINEAR, P.CONGRUENT, P.SIMILAR, P.CONCYCLIC, P.EQUILATERAL, P.CENTROID, P.TANGENT),
    *(P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE),
}
DIRECTED = {P.PARALLEL, P.PERPENDICULAR}


class Space(IntEnum):
    ANGLE = -1
    LINEAR = 1
    SQUARE = 2
    LOG = 3


class Summand(NamedTuple):
    measure: str  # or "dir", the direction of a line; or a predicate
    positions: Spots  # among the points that the pattern is applied to
    exact: int
    real: float


class Polynomials(NamedTuple):
    """An equation that is linear in no table. Like a named relation, it is a variable of its own."""

    equation: Comparison
    variables: tuple[Point, ...]


Linear = tuple[Space | None, tuple[Summand, ...]]
Pattern = Linear | Polynomials


def split(monomial: Monomial) -> tuple[Monomial, Monomial]:
    """Its roots and π, and its measures."""
    count = sum(map(is_constant, monomial))
    return monomial[:count], monomial[count:]


def grouped(polynomial: Polynomial) -> dict[Monomial, Polynomial]:
    """The constant coefficient of each product of measures."""
    found: dict[Monomial, list[tuple[Monomial, Fraction]]] = {}
    for monomial, coefficient in polynomial.terms.items():
        constants, measures = split(monomial)
        found.setdefault(measures, []).append((constants, coefficient))
    return {measures: Polynomial(terms) for measures, terms in found.items()}


def space_of(polynomial: Polynomial) -> Space | None:
    """The table in which the polynomial is linear."""
    products = list(grouped(polynomial))
    measures = {symbol[0] for symbol in polynomial.symbols()}
    if measures <= {"angle"} or measures & {"angle", "turn", "dot"}:
        return Space.ANGLE if measures <= {"angle"} and all(len(m) < 2 for m in products) else None
    if all(len(m) < 2 for m in products):
        return Space.LINEAR
    if measures == {"len"} and all(not m or (len(m) == 2 and m[0] == m[1]) for m in products):
        return Space.SQUARE
    return Space.LOG if len(products) == 2 else None


def parts(fact: Fact) -> Iterator[Fact]:
    """The fact unfolded as far as the tables follow: to equations, lines and named relations."""
    if isinstance(fact, AllOf):
        for member in fact.facts:
            yield from parts(member)
    elif isinstance(fact, Relation) and fact.predicate not in NAMED | DIRECTED:
        if fact.predicate is not P.DISTINCT:
            for member in meaning(fact):
                yield from parts(member)
    elif not isinstance(fact, Comparison) or not any(s[0] in ("turn", "dot") for s in cleared(fact)[0].symbols()):
        yield fact


def is_equation(fact: Fact) -> bool:
    return isinstance(fact, Comparison) and fact.comparator is Comparator.EQ


def linear_pattern(polynomial: Polynomial, space: Space, variables: tuple[Point, ...]) -> Linear:
    if space is Space.LOG:
        sides = zip(grouped(polynomial), (1, -1), strict=False)
        terms = [(symbol, (sign, float(sign))) for product, sign in sides for symbol in product]
    else:
        terms = [
            (measures[0], residue(coefficient, constants))
            for monomial, coefficient in polynomial.terms.items()
            for constants, measures in [split(monomial)]
            if measures
        ]
    return space, tuple(Summand(s[0], tuple(map(variables.index, s[1:])), *factor) for s, factor in terms)


@lru_cache(maxsize=1 << 12)
def patterns(facts: tuple[Fact, ...], variables: tuple[Point, ...]) -> tuple[Pattern, ...]:
    found: list[Pattern] = []
    for part in dict.fromkeys(part for fact in facts for part in parts(fact)):
        if isinstance(part, Relation):
            positions = tuple(map(variables.index, part.points))
            if part.predicate in DIRECTED:
                found.append(
                    (Space.ANGLE, (Summand("dir", positions[:2], 1, 1), Summand("dir", positions[2:], -1, -1)))
                )
            else:
                found.append((None, (Summand(part.predicate, positions, 1, 1),)))
        elif isinstance(part, Comparison) and is_equation(part):
            polynomial = cleared(part)[0]
            space = space_of(polynomial)
            found.append(
                Polynomials(part, variables) if space is None else linear_pattern(polynomial, space, variables)
            )
    return tuple(found)


def pair(space: Space, a: int, b: int) -> int:
    return (space * MAX_POINTS + a) * MAX_POINTS + b if a < b else (space * MAX_POINTS + b) * MAX_POINTS + a


def variable(space: Space, measure: str, spots: Spots) -> Variable:
    if len(spots) == 2:
        return pair(space, spots[0], spots[1])
    if measure == "area":
        turns = [spots[i:] + spots[:i] for i in range(len(spots))]
        return space, measure, min(turns + [turn[::-1] for turn in turns])
    return space, measure, min(spots, spots[::-1])


@lru_cache(maxsize=1 << 16)
def relation_row(predicate: str, spots: Spots) -> Row:
    spelling = min(tuple([spots[i] for i in order]) for order in symmetries(Predicate(predicate), len(spots)))
    return ((frozenset([(predicate, spelling)]), 1, 1.0),)


def row(pattern: Pattern, spots: Spots, scene: Scene) -> Row:
    if isinstance(pattern, Polynomials):
        equation = rename(pattern.equation, dict(zip(pattern.variables, scene.named(spots), strict=True)))
        assert isinstance(equation, Comparison)
        return ((frozenset([constraints(equation)[0]]), 1, 1.0),)
    space, summands = pattern
    found: list[tuple[Variable, int, float]] = []
    for measure, positions, exact, real in summands:
        if space is None:
            return relation_row(measure, tuple([spots[i] for i in positions]))
        if len(positions) == 2:
            found.append((pair(space, spots[positions[0]], spots[positions[1]]), exact, real))
        elif measure == "angle":
            a, b, c = spots[positions[0]], spots[positions[1]], spots[positions[2]]
            if scene.turn[b][a][c] < 0:
                a, c = c, a
            found += (pair(space, b, c), exact, real), (pair(space, b, a), -exact, -real)
        else:
            found.append((variable(space, measure, tuple([spots[i] for i in positions])), exact, real))
    return tuple(found)


def rows_of(facts: tuple[Fact, ...], scene: Scene) -> tuple[Row, ...]:
    """The rows of facts about the scene's own points."""
    spots = tuple(range(len(scene.names)))
    return tuple(made for pattern in patterns(facts, scene.names) if (made := row(pattern, spots, scene)))


def polynomial_row(polynomial: Polynomial, space: Space, scene: Scene) -> Row:
    return row(linear_pattern(polynomial, space, scene.names), tuple(range(len(scene.names))), scene)
