"""Figures in which one statement's clauses hold and the other's do not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from porism.figure import Figure, confirmed
from porism.statement import Fact, Predicate, is_measurable, points_of, relation
from porism.systeme.effort import Effort
from porism.systeme.equivalence.findings import Place
from porism.systeme.equivalence.sketch import breaking, drawn
from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.plane.claims import names_in
from porism.systeme.plane.translation import Chart, Unsayable


@dataclass(frozen=True, slots=True)
class Separation:
    places: tuple[Place, ...]
    broken: Proposition


def places_in(
    figure: Figure, chart: Chart, variables: Sequence[Variable], names: Mapping[str, str] | None = None
) -> tuple[Place, ...]:
    """Where each variable is: a line by two of its points, and a circle by its centre and one of its points."""
    at = {point: (z.real, z.imag) for point, z in figure.points.items()}
    return tuple(
        Place((names or {}).get(v.name, v.name), str(v.sort), tuple(at[point] for point in chart.points[v.name]))
        for v in variables
        if all(point in at for point in chart.points[v.name])
    )


def separation(
    objects: Sequence[Variable],
    kept: Sequence[Proposition],
    variables: Sequence[Variable],
    wanted: Sequence[Proposition],
    suspects: Sequence[Proposition],
    effort: Effort,
) -> Separation | None:
    """A confirmed figure of the kept clauses that no values of the other variables extend to one of those wanted.

    The suspects are the wanted clauses worth trying to break.
    """
    lacking = [variable for variable in variables if variable not in objects]
    try:
        chart = Chart().within(objects, kept)
        facts = (*chart.facts(kept), *chart.needs)
        inner = chart.within(lacking, wanted)
        points = chart.introduced(objects)
        targets = [(fact, clause) for clause in suspects for fact in inner.facts([clause])]
        for variable in lacking:  # a line cannot be drawn through two points unless they are two
            if variable.sort != Sort.POINT:
                about = (clause for clause in suspects if variable.name in names_in([clause]))
                targets += [(relation(Predicate.DISTINCT, *inner.points[variable.name]), c) for c in about][:1]
    except Unsayable:
        return None
    if not all(map(is_measurable, facts)):
        return None
    open_ = {
        fact: clause
        for fact, clause in targets
        if fact not in facts and is_measurable(fact) and set(points_of(fact)) <= set(points)
    }

    def separating(figure: Figure | None, fact: Fact) -> bool:
        return figure is not None and confirmed(figure, facts, fact, deadline=effort.deadline)

    generic = drawn(facts, points, effort) if open_ else None
    if generic is None:
        return None
    for steered in (False, True):
        for fact, clause in open_.items():
            figure = breaking(facts, fact, points, effort) if steered else generic
            if figure is not None and separating(figure, fact):
                return Separation(places_in(figure, chart, objects), clause)
    return None
