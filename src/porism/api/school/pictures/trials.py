"""Trying a reading on figures, and stating what it took from the picture as an assumption."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import isclose
from random import Random

from porism.api.results import Result, Verdict
from porism.api.school.deciding import measurable
from porism.figure import Figure, draw, varies
from porism.reason.effort import Effort
from porism.show.messages import message, paragraph
from porism.statement import (
    Find,
    Statement,
    Term,
)

FOR_TRYING = 0.3  # the share of the effort for drawing other readings
PROOFS = (Verdict.PROVED, Verdict.CONDITIONAL)
_PRICE_OF_A_FIGURE = 5


def asked(statement: Statement) -> list[Term]:
    return [goal.term for goal in statement.goals if isinstance(goal, Find)]


def values_in(statement: Statement, figure: Figure) -> list[float]:
    return [figure.value(term) for term in asked(statement)]


def are_same(one: Sequence[float], other: Sequence[float]) -> bool:
    return all(isclose(a, b, rel_tol=1e-6, abs_tol=1e-9) for a, b in zip(one, other, strict=True))


def drawn(statement: Statement, seed: int, effort: Effort, starts: int = 24) -> Figure | None:
    effort.spend(_PRICE_OF_A_FIGURE)
    return draw(statement.givens, statement.points, Random(seed), starts=starts, deadline=effort.deadline)


def working_figure(statement: Statement, seed: int, effort: Effort) -> Figure | None:
    """A figure in which the claims are true and the values asked for are fixed, if there seems to be one."""
    for attempt in range(2):
        figure = drawn(statement, seed + attempt, effort)
        if figure is None or any(varies(statement, figure, term) for term in asked(statement)):
            return None
        if all(map(figure.holds, measurable(statement))):
            return figure
    return None


def conditional(result: Result, sentences: Sequence[str], plain: Result | None) -> Result:
    lang = result.lang
    said = message("as-read", lang)
    result = replace(
        result, verdict=Verdict.CONDITIONAL, assumptions=(*sentences, *result.assumptions), alternatives=()
    )
    if plain is None or plain.counterexample is None:
        return replace(result, message=result.message if result.counterexample else said)
    return replace(
        result,
        message=paragraph((plain.message, message("one-case", lang)), lang),
        understood=plain.understood,
        counterexample=plain.counterexample,
        beside=plain.drawings[-1:],
    )
