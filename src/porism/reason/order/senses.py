"""Which way triangles turn in a figure, as facts that a mirror does not change wherever that will do."""

from __future__ import annotations

from collections.abc import Sequence

from porism.figure import Figure
from porism.proof.polynomial import Polynomial
from porism.reason.derivation import Stuck
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Operator,
    Point,
    Predicate,
    Quantity,
    Relation,
    fold,
    number,
    relation,
)

P = Predicate


def _turn(points: Sequence[Point]) -> Quantity:
    return Quantity(Measure.TURN, tuple(points))


def positive_turn(points: Sequence[Point]) -> Comparison:
    return Comparison(_turn(points), Comparator.GT, number(0))


def anticlockwise(figure: Figure, points: Sequence[Point]) -> tuple[Point, ...]:
    return tuple(points if not points or figure.value(_turn(points)) > 0 else points[::-1])


def agreeing(figure: Figure, first: Sequence[Point], second: Sequence[Point]) -> Fact:
    """That two triangles run the same way round, as they do in the figure."""
    shared = [point for point in first if point in second]
    if len(shared) == 3:
        return relation(P.TRIANGLE, *first)
    if len(shared) == 2:
        points = (*(p for p in (*first, *second) if p not in shared), *shared)
        same = Relation(P.SAME_SIDE, points)
        return same if figure.holds(same) else Relation(P.OPPOSITE_SIDES, points)
    return Comparison(fold(Operator.MULTIPLY, _turn(first), _turn(second)), Comparator.GT, number(0))


def orientations(figure: Figure, turns: Sequence[Polynomial], *, reversible: bool) -> list[Fact]:
    """The signs of some turns; or, if `reversible`, only which of them agree."""
    if len(turns) == 1 and reversible:
        return []
    triples = [anticlockwise(figure, symbol[1:]) for each in turns for symbol in each.symbols()]
    if len(triples) < len(turns) or not all(figure.holds(relation(P.TRIANGLE, *triple)) for triple in triples):
        raise Stuck("an angle is flat")
    if reversible:
        return [agreeing(figure, triples[0], triple) for triple in triples[1:]]
    return [*map(positive_turn, triples)]
