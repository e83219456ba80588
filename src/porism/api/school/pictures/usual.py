"""The figure that a book would print, where a value differs from one configuration to the next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from porism.api.results import Result, Verdict
from porism.api.school.choosing import offers
from porism.api.school.deciding import Decision
from porism.api.school.pictures.trials import (
    are_same,
    asked,
    conditional,
    values_in,
)
from porism.api.school.prover import Prover
from porism.figure import Figure, sample, varies
from porism.intuition.search import Search
from porism.proof.polynomial import Inexact
from porism.proof.writing import term_of
from porism.read import Reading
from porism.reason.effort import Effort
from porism.reason.values import recognise
from porism.show.discrepancy import unit_of
from porism.show.messages import message
from porism.statement import (
    AnyOf,
    Fact,
    Predicate,
    Relation,
    Statement,
    angle,
    equal,
)


def in_usual_figure(prover: Prover, reading: Reading, effort: Effort) -> Result:
    """Where a value differs from one configuration to the next, that of the figure which a book would print."""
    statement = reading.statement
    has_cases = any(isinstance(given, AnyOf) for given in statement.givens)
    if not reading.pictured or has_cases or not asked(statement) or len(asked(statement)) < len(statement.goals):
        return prover.result(reading, effort)
    figures = sample(statement, seed=prover.seed, count=24, deadline=effort.share(0.2).deadline)
    usual = _usual_figures(reading, figures)
    others = [figure for figure in figures if figure not in usual]
    offers_several = reading.choice and any(len(option.values) > 1 for option in reading.choice.options)
    if not usual or not others or offers_several:
        return prover.result(reading, effort)
    decision = _one_case(prover, statement, usual[:12], effort.share(0.75))
    if decision is None:
        return prover.result(reading, effort)
    result = prover.reported(reading, decision)
    unsettled = prover.reported(reading, Decision(Verdict.UNDETERMINED, usual[:1], others[0]))
    return conditional(replace(result, notes=(*result.notes, message("usual-figure", result.lang))), (), unsettled)


def _usual_figures(reading: Reading, figures: Sequence[Figure]) -> list[Figure]:
    """Those that share the likeliest of the values that are fixed. Of two as likely, the smaller is the tidier."""
    statement = reading.statement
    groups: list[list[Figure]] = []
    for figure in sorted(figures, key=lambda figure: _oddness(statement, figure)):
        group = next((g for g in groups if are_same(values_in(statement, g[0]), values_in(statement, figure))), [])
        groups += [group] * (not group)
        group.append(figure)
    if len(groups) < 2:
        return list(figures)
    fixed = [g for g in groups if len(g) > 1 or len(groups) < 5]
    fixed = [g for g in fixed if not any(varies(statement, g[0], term) for term in asked(statement))]
    return min(
        fixed,
        key=lambda g: (not _is_offered(reading, g[0]), _oddness(statement, g[0]), _sizes(statement, g[0])),
        default=[],
    )


def _sizes(statement: Statement, figure: Figure) -> list[float]:
    """The values asked for, with the angle that is drawn in place of a reflex one."""
    values = zip(asked(statement), values_in(statement, figure), strict=True)
    return [min(value, 360 - value) if unit_of(term) else value for term, value in values]


def _one_case(prover: Prover, statement: Statement, figures: list[Figure], effort: Effort) -> Decision | None:
    """A proof of the values that these figures have, from assumptions that they meet."""
    goals = []
    for term in asked(statement):
        if (value := recognise(figures[0].value(term))) is None:
            return None
        goals.append(equal(term, term_of(value, degrees=bool(unit_of(term)))))
    search = Search(replace(statement, goals=tuple(goals)), replace(prover.settings, every_proof=False), cases=False)
    with suppress(Inexact):
        search.run(figures, effort, lambda: search.best is not None)
    if search.best is None or not search.best.certificate.assumptions:
        return None
    found = replace(search.best, certificate=replace(search.best.certificate, statement=statement))
    is_accepted = prover.settings.accepts(found.certificate)
    return Decision(Verdict.CONDITIONAL, figures, None, search, found) if is_accepted else None


def _is_offered(reading: Reading, figure: Figure) -> bool:
    options = reading.choice.options if reading.choice else ()
    return any(offers(option, values_in(reading.statement, figure), 1e-5) for option in options)


def _oddness(statement: Statement, figure: Figure) -> float:
    """Books draw lines meeting between their ends, and triangles acute."""
    odd = 0.5 * sum(not figure.holds(fact) for fact in _usual_orders(statement))
    triangles = [points for points in statement.polygons if len(points) == 3]
    for rank, (a, b, c) in enumerate(triangles):
        odd += (max(figure.value(angle(*corner)) for corner in ((a, b, c), (b, c, a), (c, a, b))) > 90.001) / (2 + rank)
    return odd


def _usual_orders(statement: Statement) -> Iterator[Fact]:
    relations = [given for given in statement.givens if isinstance(given, Relation)]
    for predicate, points in ((given.predicate, given.points) for given in relations):
        if predicate is Predicate.COLLINEAR:
            yield Relation(Predicate.BETWEEN, (points[0], points[2], points[1]))
            yield Relation(Predicate.SAME_RAY, points)
