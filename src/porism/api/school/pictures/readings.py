"""Text that leans on a missing picture: tries the readings, and proves the one in which the problem works out.

Whatever is taken from the picture is stated as an assumption, so the verdict is at best `conditional`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import isclose
from random import Random
from typing import NamedTuple

from porism.api.results import Result, Verdict
from porism.api.school.choosing import offers
from porism.api.school.deciding import Decision, measurable
from porism.api.school.pictures.placements import arrangements, placements, with_placements
from porism.api.school.prover import Prover
from porism.api.school.reporting import understood
from porism.figure import Figure, draw, refute, sample, two_values, varies
from porism.intuition.search import Search
from porism.proof.polynomial import Inexact
from porism.proof.writing import term_of
from porism.read import Reading, Unreadable
from porism.read.record import RivalReadings
from porism.reason.effort import Effort, Exhausted
from porism.reason.inequalities import is_inequality
from porism.reason.values import recognise
from porism.show.discrepancy import unit_of
from porism.show.messages import message
from porism.show.words import say
from porism.statement import (
    AnyOf,
    Comparison,
    Fact,
    Find,
    Predicate,
    Relation,
    Statement,
    Term,
    angle,
    equal,
    is_measurable,
    points_of,
    write,
)

_MOST_ARRANGEMENTS = 40
_FOR_TRYING = 0.3  # the share of the effort for drawing other readings
_PRICE_OF_A_FIGURE = 5
_PROOFS = (Verdict.PROVED, Verdict.CONDITIONAL)


class _Alternative(NamedTuple):
    reading: Reading
    sentences: tuple[str, ...]  # what it takes the picture to show


def _asked(statement: Statement) -> list[Term]:
    return [goal.term for goal in statement.goals if isinstance(goal, Find)]


def _values(statement: Statement, figure: Figure) -> list[float]:
    return [figure.value(term) for term in _asked(statement)]


def _same(one: Sequence[float], other: Sequence[float]) -> bool:
    return all(isclose(a, b, rel_tol=1e-6, abs_tol=1e-9) for a, b in zip(one, other, strict=True))


def _drawn(statement: Statement, seed: int, effort: Effort, starts: int = 24) -> Figure | None:
    effort.spend(_PRICE_OF_A_FIGURE)
    return draw(statement.givens, statement.points, Random(seed), starts=starts, deadline=effort.deadline)


def _working_figure(statement: Statement, seed: int, effort: Effort) -> Figure | None:
    """A figure in which the claims are true and the values asked for are fixed, if there seems to be one."""
    for attempt in range(2):
        figure = _drawn(statement, seed + attempt, effort)
        if figure is None or any(varies(statement, figure, term) for term in _asked(statement)):
            return None
        if all(map(figure.holds, measurable(statement))):
            return figure
    return None


def as_pictured(prover: Prover, reading: Reading, effort: Effort, shown: Sequence[Fact] = ()) -> Result:
    """`shown` is what the picture was taken to show for the parts before this one."""
    if reading.looser is None or prover.figure is not None or not all(map(is_measurable, reading.statement.givens)):
        return prover.result(reading, effort)
    arc = reading.statement.circles and _lost_arc(prover, reading, effort.share(_FOR_TRYING))
    if arc and (result := _assuming(prover, arc, None, effort.share(0.7))):
        return result
    reading = prover.settled(reading, effort)
    bare = _without_presumptions(prover, reading, effort.share(_FOR_TRYING)) if reading.presumed else None
    plain = _in_usual_figure(prover, reading, effort)
    if bare and plain.verdict in _PROOFS:
        return _conditional(plain, [say(fact, plain.lang) for fact in reading.presumed], bare)
    if plain.verdict is Verdict.INCONSISTENT and reading.pictured:
        hints = [message("if-read", plain.lang, *each.sentences) for each in _looser(prover, reading, effort)]
        return replace(plain, notes=(*plain.notes, *hints[:1]))
    if plain.verdict not in (Verdict.FALSE, Verdict.UNDETERMINED):
        return plain
    trying = effort.share(_FOR_TRYING)
    found = _as_before(prover, reading, shown, trying) or _placed(prover, reading, trying)
    found = found or _looser(prover, reading, trying, signs_only=not reading.pictured)
    if len(found) == 1 and (result := _assuming(prover, found[0], plain, effort)):
        if not _leaves_data_over(result):
            return result
        found = []
    comma = message("and", plain.lang)
    hints = [message("if-read", plain.lang, comma.join(each.sentences)) for each in found]
    if not hints and reading.pictured and (likely := placements(reading.statement, pictured=False)):
        hints = [message("unplaced", plain.lang, likely[0].point, likely[0].words(plain.lang))]
    if not hints and plain.verdict is Verdict.FALSE and _has_no_figure(reading.statement):
        hints = [message("no-figure", plain.lang)]
        if all({*points_of(given)} & {*reading.statement.unnamed} for given in reading.statement.givens[:-1]):
            raise Unreadable(hints[0])  # nothing at all is given of the points that the text names
    return replace(plain, notes=(*plain.notes, *hints))


def _leaves_data_over(result: Result) -> bool:
    """Whether a value was found without two or more of the measured givens. The picture was then another one."""
    if not (result.values and result.certificate and result.statement):
        return False
    used = {step["claim"] for step in result.certificate["steps"] if step["kind"] == "given"}
    return sum(isinstance(given, Comparison) and write(given) not in used for given in result.statement.givens) > 1


def _has_no_figure(statement: Statement) -> bool:
    """Whether the text names only lines, and gives no size."""
    is_measured = any(isinstance(given, Comparison) for given in statement.givens)
    return not (statement.polygons or statement.circles or is_measured)


def _without_presumptions(prover: Prover, reading: Reading, effort: Effort) -> Result | None:
    """The figure in which the problem fails, if it needs the places that the reader took from the picture."""
    givens = tuple(given for given in reading.statement.givens if given not in reading.presumed)
    bare = replace(reading, statement=replace(reading.statement, givens=givens))
    figures = sample(bare.statement, seed=prover.seed, deadline=effort.deadline)
    for term in _asked(bare.statement) if figures else ():
        if pair := two_values(bare.statement, term, figures, seed=prover.seed, deadline=effort.deadline):
            return prover.reported(bare, Decision(Verdict.UNDETERMINED, pair[:1], pair[1]))
    counter = refute(bare.statement, figures, seed=prover.seed, deadline=effort.deadline) if figures else None
    return prover.reported(bare, Decision(Verdict.FALSE, figures, counter)) if counter else None


def _lost_arc(prover: Prover, reading: Reading, effort: Effort) -> _Alternative | None:
    """The reading in which "on AB" has lost its arc sign, where the text as it stands cannot be drawn."""
    with suppress(Exhausted):
        if reading.pictured and _drawn(reading.statement, prover.seed, effort, starts=120) is None:
            return next(iter(_looser(prover, reading, effort, signs_only=True)), None)
    return None


def _looser(prover: Prover, reading: Reading, effort: Effort, signs_only: bool = False) -> list[_Alternative]:
    with suppress(Exhausted, Unreadable):
        for other in reading.looser() if reading.looser else ():
            if other.restores_sign or not signs_only:
                settled = prover.settled(other.reading, effort)
                if _working_figure(settled.statement, prover.seed, effort):
                    return [_Alternative(settled, (other.sentence,))]
    return []


def _as_before(prover: Prover, reading: Reading, shown: Sequence[Fact], effort: Effort) -> list[_Alternative]:
    statement = reading.statement
    facts = [fact for fact in shown if set(points_of(fact)) <= set(statement.points) and fact not in statement.givens]
    placed = replace(statement, givens=(*facts, *statement.givens))
    with suppress(Exhausted):
        if facts and _working_figure(placed, prover.seed, effort):
            sentences = tuple(say(fact, prover.language(reading)) for fact in facts)
            return [_Alternative(replace(reading, statement=placed), sentences)]
    return []


def _placed(prover: Prover, reading: Reading, effort: Effort) -> list[_Alternative]:
    """The likeliest placement of the loose points that makes the problem work out, and any as likely that differs."""
    statement, lang = reading.statement, prover.language(reading)
    if any(map(is_inequality, measurable(statement))):  # an inequality is true in too many figures to be a sign
        return []
    found: list[tuple[_Alternative, list[float]]] = []
    size, weight = 0, 0.0
    with suppress(Exhausted):
        for chosen in islice(arrangements(placements(statement, reading.pictured)), _MOST_ARRANGEMENTS):
            total = sum(each.weight for each in chosen)
            if found and (len(chosen) != size or total < weight or not _asked(statement)):
                break
            placed = with_placements(statement, chosen)
            figure = _working_figure(placed, prover.seed, effort)
            if figure and not any(_same(_values(placed, figure), values) for _, values in found):
                sentences = tuple(each.words(lang) for each in chosen)
                found.append((_Alternative(replace(reading, statement=placed), sentences), _values(placed, figure)))
                size, weight = len(chosen), total
    return [alternative for alternative, _ in found]


def _assuming(prover: Prover, other: _Alternative, plain: Result | None, effort: Effort) -> Result | None:
    """The proof of another reading, beside the figure in which the text as it stands fails."""
    result = _in_usual_figure(prover, other.reading, effort)
    if result.verdict not in _PROOFS:
        return None
    lang = result.lang
    note = message("left-to-picture", lang, message("and", lang).join(other.sentences))
    return _conditional(replace(result, notes=(*result.notes, note)), other.sentences, plain)


def _conditional(result: Result, sentences: Sequence[str], plain: Result | None) -> Result:
    lang = result.lang
    said = message("as-read", lang)
    result = replace(
        result, verdict=Verdict.CONDITIONAL, assumptions=(*sentences, *result.assumptions), alternatives=()
    )
    if plain is None or plain.counterexample is None:
        return replace(result, message=result.message if result.counterexample else said)
    return replace(
        result,
        message=(" " if lang == "en" else "").join((plain.message, message("one-case", lang))),
        understood=plain.understood,
        counterexample=plain.counterexample,
        beside=plain.drawings[-1:],
    )


def among_rivals(prover: Prover, rivals: RivalReadings, effort: Effort) -> Result:
    """Raises the refusal itself unless the figures single out a reading, or the readings that work out agree."""
    trying, working = effort.share(_FOR_TRYING), []
    try:
        readings = [prover.settled(reading, trying) for reading in rivals.readings]
        for reading in readings:
            if figure := _working_figure(reading.statement, prover.seed, trying):
                working.append((reading, _values(reading.statement, figure)))
    except (Exhausted, Unreadable):
        raise rivals from None
    if not working or len({reading.statement.goals for reading, _ in working}) > 1:
        raise rivals
    if not all(_same(values, working[0][1]) for _, values in working):
        raise rivals
    best = min((reading for reading, _ in working), key=lambda reading: len(reading.statement.givens))
    failing = next((reading for reading in readings if all(reading is not each for each, _ in working)), None)
    other = failing or next(reading for reading in readings if reading is not best)
    lang = prover.language(best)
    said = understood(other.statement, lang)
    result = prover.result(replace(best, notes=(*best.notes, message("rivals", lang))), effort.share(0.8))
    if result.verdict not in _PROOFS:
        return result
    own = [
        line for line in (*result.understood.givens, *result.understood.goals) if line not in said.givens + said.goals
    ]
    sentence = message("rival", lang, message("semicolon", lang).join(own or result.understood.givens))
    return _conditional(result, [sentence], prover.result(failing, effort) if failing else None)


def _in_usual_figure(prover: Prover, reading: Reading, effort: Effort) -> Result:
    """Where a value differs from one configuration to the next, that of the figure which a book would print."""
    statement = reading.statement
    has_cases = any(isinstance(given, AnyOf) for given in statement.givens)
    if not reading.pictured or has_cases or not _asked(statement) or len(_asked(statement)) < len(statement.goals):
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
    return _conditional(replace(result, notes=(*result.notes, message("usual-figure", result.lang))), (), unsettled)


def _usual_figures(reading: Reading, figures: Sequence[Figure]) -> list[Figure]:
    """Those that share the likeliest of the values that are fixed. Of two as likely, the smaller is the tidier."""
    statement = reading.statement
    groups: list[list[Figure]] = []
    for figure in sorted(figures, key=lambda figure: _oddness(statement, figure)):
        group = next((g for g in groups if _same(_values(statement, g[0]), _values(statement, figure))), [])
        groups += [group] * (not group)
        group.append(figure)
    if len(groups) < 2:
        return list(figures)
    fixed = [g for g in groups if len(g) > 1 or len(groups) < 5]
    fixed = [g for g in fixed if not any(varies(statement, g[0], term) for term in _asked(statement))]
    return min(
        fixed,
        key=lambda g: (not _is_offered(reading, g[0]), _oddness(statement, g[0]), _sizes(statement, g[0])),
        default=[],
    )


def _sizes(statement: Statement, figure: Figure) -> list[float]:
    """The values asked for, with the angle that is drawn in place of a reflex one."""
    values = zip(_asked(statement), _values(statement, figure), strict=True)
    return [min(value, 360 - value) if unit_of(term) else value for term, value in values]


def _one_case(prover: Prover, statement: Statement, figures: list[Figure], effort: Effort) -> Decision | None:
    """A proof of the values that these figures have, from assumptions that they meet."""
    goals = []
    for term in _asked(statement):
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
    return any(offers(option, _values(reading.statement, figure), 1e-5) for option in options)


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
