"""Finds a given that the goal could do without."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from porism.figure import sample
from porism.statement import Comparator, Comparison, Fact, Predicate, Relation, Statement, equal, length, relation
from porism.tutor.exercises.identity import claims

P = Predicate
_FIGURES = 3
_CONDITIONS = (P.PARALLEL, P.PERPENDICULAR, P.BISECTS, P.TANGENT, P.TOUCHES, P.CONCYCLIC, P.ON_CIRCLE)
_WIDER = {
    P.SQUARE: (P.RECTANGLE, P.RHOMBUS),
    P.RECTANGLE: (P.PARALLELOGRAM,),
    P.RHOMBUS: (P.PARALLELOGRAM,),
    P.PARALLELOGRAM: (P.CONVEX,),
}


def _weaker(given: Fact) -> Iterator[tuple[Fact, ...]]:
    """What might stand in its place. Givens that only arrange the figure are not questioned."""
    if isinstance(given, Comparison) and given.comparator is Comparator.EQ:
        yield ()
    elif isinstance(given, Relation):
        points = given.points
        if given.predicate in _CONDITIONS:
            yield ()
        elif given.predicate is P.MIDPOINT:
            yield (relation(P.BETWEEN, points[1], points[0], points[2]),)
        elif given.predicate is P.EQUILATERAL:
            for a, b, c in (points[i:] + points[:i] for i in range(3)):
                yield relation(P.TRIANGLE, a, b, c), equal(length(a, b), length(a, c))
        for wider in _WIDER.get(given.predicate, ()):
            yield (Relation(wider, points),)


def idle_given(statement: Statement) -> Fact | None:
    """A given such that the goal still holds in random figures when it is dropped or weakened."""
    for place, given in enumerate(statement.givens):
        for weaker in _weaker(given):
            givens = (*statement.givens[:place], *weaker, *statement.givens[place + 1 :])
            figures = sample(replace(statement, givens=givens, goals=()), seed=0, count=_FIGURES)
            if figures and all(figure.holds(goal) for figure in figures for goal in claims(statement)):
                return given
    return None
