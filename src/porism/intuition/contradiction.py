"""Looks for the contradiction in givens that no figure meets.

One given is left out, the rest are drawn, and the opposite of that given is proved from them.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from porism.figure import Figure, sample
from porism.intuition.found import Found
from porism.intuition.search import Search
from porism.intuition.settings import Settings
from porism.proof.certificate import Kind
from porism.proof.polynomial import Inexact
from porism.proof.writing import term_of
from porism.reason.aims import opposites
from porism.reason.derivation import Node, certificate_of
from porism.reason.effort import Effort, Exhausted
from porism.reason.gluing import clash
from porism.reason.order.oracle import Depth, Oracle
from porism.reason.order.propagation import Contradiction
from porism.reason.order.settling import mirror_of
from porism.reason.rows import parts
from porism.reason.values import recognise
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Number,
    Predicate,
    Quantity,
    Relation,
    Statement,
    equal,
)

_Suspect = tuple[Fact, Statement, list[Figure]]


def _other_value(given: Fact, figure: Figure) -> Iterator[Fact]:
    """If the given sets a measure to a number, that it has the one in the figure."""
    match given:
        case Comparison(Quantity() as measure, Comparator.EQ, Number(_, degrees)) if not figure.holds(given):
            if (value := recognise(figure.value(measure))) is not None:
                yield equal(measure, term_of(value, degrees=degrees))


def _suspects(statement: Statement, seed: int, effort: Effort) -> Iterator[_Suspect]:
    """Each given without which the rest can be drawn, and the problem of proving its opposite."""
    givens = [g for g in statement.givens[::-1] if not isinstance(g, Relation) or g.predicate is not Predicate.DISTINCT]
    for given in sorted(givens, key=lambda given: not isinstance(given, Comparison)):
        rest = replace(statement, givens=tuple(g for g in statement.givens if g != given), goals=(given,))
        effort.spend(250)
        figures = sample(rest, seed=seed, deadline=effort.share(0.15).deadline)
        guesses = [*_other_value(given, figures[0]), *opposites(given)] if figures else []
        true = [fact for fact in guesses if all(figure.holds(fact) for figure in figures)]
        if measured := [fact for fact in true if list(parts(fact))]:
            yield given, replace(rest, goals=(measured[0],)), figures


def _disproved(statement: Statement, suspect: _Suspect, settings: Settings, effort: Effort) -> Found | None:
    given, rest, figures = suspect
    search = Search(rest, settings)
    search.run(figures, effort)
    if search.best is None or search.best.certificate.assumptions:
        return None
    return Found(clash(statement, given, search.best.certificate), search.best.parts)


def _by_order(statement: Statement, effort: Effort) -> Found | None:
    """A contradiction that the order of points and the sums of angles give, with no figure."""
    oracle = Oracle(statement.points, lambda _: True, effort)
    try:
        for node in [*(Node(Kind.GIVEN, given) for given in statement.givens), *mirror_of(statement)]:
            oracle.learn(node)
        absurd = oracle.refute(Node(Kind.DEFINITION, AllOf(()), routine=True), Depth.MEASURE)
    except Contradiction as contradiction:
        absurd = oracle.absurdity(contradiction)
    return Found(certificate_of(statement, [absurd] * len(statement.goals)), ()) if absurd else None


def _candidates(statement: Statement, settings: Settings, seed: int, effort: Effort) -> Iterator[Found | None]:
    """Those that read best come first."""
    suspects = []
    with suppress(Exhausted):
        first = effort.share(0.45)
        for suspect in _suspects(statement, seed, first):
            suspects.append(suspect)
            yield _disproved(statement, suspect, replace(settings, auxiliary=False), first.share(0.5))
    with suppress(Exhausted, Inexact):
        share = effort.share(0.5)
        yield _by_order(statement, share)
    for left, suspect in enumerate(suspects if settings.auxiliary else ()):
        yield _disproved(statement, suspect, settings, effort.share(1 / min(len(suspects) - left, 3)))


def contradiction(statement: Statement, settings: Settings, seed: int, effort: Effort) -> Found | None:
    candidates = _candidates(statement, replace(settings, every_proof=False), seed, effort)
    return next((found for found in candidates if found and settings.accepts(found.certificate)), None)
