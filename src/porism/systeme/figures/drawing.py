"""Figures for System E hypotheses. Each one is drawn by `porism.figure`, then checked against `meaning`."""

from collections.abc import Sequence
from math import inf
from random import Random

from porism import statement as st
from porism.figure import draw
from porism.statement import is_measurable
from porism.systeme.effort import Effort
from porism.systeme.engine import Context
from porism.systeme.figures.meaning import Circle, Line, Placing, holds
from porism.systeme.formulas import Not, Proposition, Sort, Variable, conjuncts
from porism.systeme.plane.translation import Chart, Unsayable


def _placed(sort: Sort, points: Sequence[complex]) -> complex | Line | Circle:
    if sort is Sort.POINT:
        return points[0]
    return Line(points[0], points[1]) if sort is Sort.LINE else Circle(points[0], abs(points[1] - points[0]))


def _drawn(
    variables: Sequence[Variable],
    hypotheses: Sequence[Proposition],
    failing: Proposition | None,
    seed: int,
    deadline: float,
) -> Placing | None:
    clauses = [clause for hypothesis in hypotheses for clause in conjuncts(hypothesis)]
    try:
        chart = Chart().within(variables, clauses)
        facts = [*chart.facts(clauses), *chart.needs]
        facts += [st.Not(st.AllOf(chart.facts([failing])))] if failing else []
    except Unsayable:
        return None
    if not all(map(is_measurable, facts)):
        return None
    figure = draw(facts, chart.introduced(variables), Random(seed), starts=56, deadline=deadline)
    if figure is None:
        return None
    placing = {v.name: _placed(v.sort, [figure.points[p] for p in chart.points[v.name]]) for v in variables}
    try:
        return placing if all(holds(p, placing) for p in [*clauses, *([Not(failing)] if failing else [])]) else None
    except ValueError:  # a quantifier that the translation could remove
        return None


def figure_of(
    variables: Sequence[Variable], hypotheses: Sequence[Proposition], *, seed: int = 0, deadline: float = inf
) -> Placing | None:
    """Objects that meet the hypotheses, or None if none were found."""
    return _drawn(variables, hypotheses, None, seed, deadline)


def counter_figure(
    variables: Sequence[Variable],
    hypotheses: Sequence[Proposition],
    fact: Proposition,
    *,
    seed: int = 0,
    deadline: float = inf,
) -> Placing | None:
    """Objects that meet the hypotheses and break the fact, or None if none were found."""
    return _drawn(variables, hypotheses, fact, seed, deadline)


def has_no_figure(
    variables: Sequence[Variable], hypotheses: Sequence[Proposition], effort: Effort | None = None
) -> bool:
    """Whether the hypotheses are proved to contradict each other. Failing to draw them would not show that."""
    context = Context()
    context.declare(variables)
    for hypothesis in hypotheses:
        context.assume(hypothesis)
    return context.contradictory(effort).proved
