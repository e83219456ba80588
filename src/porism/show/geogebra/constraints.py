"""The givens, broken into the equations that a construction has to keep."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from porism.figure import Figure
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Point,
    Predicate,
    Quantity,
    Relation,
    Term,
    angle,
    comparisons,
    equal,
    is_measurable,
    meaning,
    relation,
)

P = Predicate
Constraint: TypeAlias = Relation | Comparison

IN_LINE = (P.COLLINEAR, P.BETWEEN, P.ON_SEGMENT, P.SAME_RAY)
_WHOLE = (*IN_LINE, P.PARALLEL, P.PERPENDICULAR, P.CONCYCLIC, P.CENTROID, P.TANGENT)


def constraints(fact: Fact, figure: Figure) -> Iterator[Constraint]:
    """Of alternatives, it takes the one that the figure shows. Facts of order give none."""
    match fact:
        case AllOf(facts):
            for member in facts:
                yield from constraints(member, figure)
        case AnyOf(facts):
            if shown := [member for member in facts if is_measurable(member) and figure.holds(member)]:
                yield from constraints(shown[0], figure)
        case Relation(predicate) if predicate in _WHOLE:
            yield fact
        case Relation(P.SIMILAR, (a, b, c, d, e, f)):
            for one, other in (((b, a, c), (e, d, f)), ((a, b, c), (d, e, f)), ((a, c, b), (d, f, e))):
                yield equal(angle(*one), angle(*other))
        case Relation():
            for part in meaning(fact):
                yield from constraints(part, figure)
        case Comparison(Quantity(Measure.ANGLE, (a, vertex, b)), Comparator.EQ, Number(size)) if size in (90, 180):
            yield relation(P.PERPENDICULAR, a, vertex, vertex, b) if size == 90 else relation(P.BETWEEN, a, vertex, b)
        case Comparison(Number() as size_given, Comparator.EQ, Quantity() as quantity):
            yield from constraints(equal(quantity, size_given), figure)
        case Comparison(_, Comparator.EQ, _):
            yield fact


def equations(constraint: Constraint) -> list[Comparison]:
    return [row for row in comparisons(constraint) if row.comparator is Comparator.EQ]


def _merged(groups: Iterable[Sequence[Point]], figure: Figure) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for group in groups:
        line = list(group)
        for other in list(lines):
            shared = [p for p in other if p in line]
            if len(shared) > 1 and figure.holds(relation(P.DISTINCT, *shared[:2])):
                lines.remove(other)
                line = list(dict.fromkeys([*other, *line]))
        lines.append(line)
    return lines


def _spelled_once(term: Term) -> Term:
    if isinstance(term, Quantity) and term.measure in (Measure.LENGTH, Measure.ANGLE):
        return Quantity(term.measure, min(term.points, term.points[::-1]))
    return term


def restatements(given: Sequence[Constraint], figure: Figure) -> Iterator[Constraint]:
    """The same constraints through other points of a line, and other members of a chain of equals.

    They add nothing, but let the points be constructed in more orders.
    """
    lines = _merged((c.points for c in given if isinstance(c, Relation) and c.predicate in IN_LINE), figure)
    for line in (line for line in lines if 3 < len(line) < 9):
        yield from (relation(P.COLLINEAR, *three) for three in combinations(line, 3))

    def pairs(a: Point, b: Point) -> list[tuple[Point, Point]]:
        return list(combinations(next((line[:5] for line in lines if a in line and b in line), [a, b]), 2))

    def arms(vertex: Point, end: Point) -> list[Point]:
        line = next((line[:5] for line in lines if vertex in line and end in line), [end])
        return [p for p in line if figure.holds(relation(P.SAME_RAY, vertex, end, p))]

    def spellings(term: Term) -> list[Term]:
        if not (isinstance(term, Quantity) and term.measure is Measure.ANGLE):
            return [term]
        a, vertex, b = term.points
        return [_spelled_once(angle(p, vertex, q)) for p in arms(vertex, a) for q in arms(vertex, b)][:4]

    chains: list[list[Term]] = []
    for constraint in given:
        match constraint:
            case Relation(P.PARALLEL | P.PERPENDICULAR as predicate, (a, b, c, d)):
                yield from (relation(predicate, *one, *other) for one in pairs(a, b) for other in pairs(c, d))
            case Comparison(Quantity() | Number() as left, _, Quantity() | Number() as right):
                chain = [_spelled_once(left), _spelled_once(right)]
                joined = [other for other in chains if any(isinstance(t, Quantity) and t in other for t in chain)]
                chains = [other for other in chains if other not in joined]
                chains.append(list(dict.fromkeys([*(term for other in joined for term in other), *chain])))
    for chain in (chain for chain in chains if len(chain) < 9):
        for one, other in combinations(chain, 2):
            for restated in (equal(a, b) for a in spellings(one) for b in spellings(other)):
                yield from constraints(restated, figure)
