"""Tries what the picture may have shown, and proves the reading in which the problem works out."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from porism.api.results import Result, Verdict
from porism.api.school.deciding import Decision, measurable
from porism.api.school.pictures.placements import arrangements, placements, with_placements
from porism.api.school.pictures.trials import (
    FOR_TRYING,
    PROOFS,
    are_same,
    asked,
    conditional,
    drawn,
    values_in,
    working_figure,
)
from porism.api.school.pictures.usual import in_usual_figure
from porism.api.school.prover import Prover
from porism.figure import refute, sample, two_values
from porism.read import Reading, Unreadable
from porism.reason.effort import Effort, Exhausted
from porism.reason.inequalities import is_inequality
from porism.show.messages import message
from porism.show.words import say
from porism.statement import (
    Comparison,
    Fact,
    Statement,
    is_measurable,
    points_of,
    write,
)

_MOST_ARRANGEMENTS = 40


class _Alternative(NamedTuple):
    reading: Reading
    sentences: tuple[str, ...]  # what it takes the picture to show


def as_pictured(prover: Prover, reading: Reading, effort: Effort, shown: Sequence[Fact] = ()) -> Result:
    """`shown` is what the picture was taken to show for the parts before this one."""
    if reading.looser is None or prover.figure is not None or not all(map(is_measurable, reading.statement.givens)):
        return prover.result(reading, effort)
    arc = reading.statement.circles and _lost_arc(prover, reading, effort.share(FOR_TRYING))
    if arc and (result := _assuming(prover, arc, None, effort.share(0.7))):
        return result
    reading = prover.settled(reading, effort)
    bare = _without_presumptions(prover, reading, effort.share(FOR_TRYING)) if reading.presumed else None
    plain = in_usual_figure(prover, reading, effort)
    if bare and plain.verdict in PROOFS:
        return conditional(plain, [say(fact, plain.lang) for fact in reading.presumed], bare)
    if plain.verdict is Verdict.INCONSISTENT and reading.pictured:
        hints = [message("if-read", plain.lang, *each.sentences) for each in _looser(prover, reading, effort)]
        return replace(plain, notes=(*plain.notes, *hints[:1]))
    if plain.verdict not in (Verdict.FALSE, Verdict.UNDETERMINED):
        return plain
    trying = effort.share(FOR_TRYING)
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
    for term in asked(bare.statement) if figures else ():
        if pair := two_values(bare.statement, term, figures, seed=prover.seed, deadline=effort.deadline):
            return prover.reported(bare, Decision(Verdict.UNDETERMINED, pair[:1], pair[1]))
    counter = refute(bare.statement, figures, seed=prover.seed, deadline=effort.deadline) if figures else None
    return prover.reported(bare, Decision(Verdict.FALSE, figures, counter)) if counter else None


def _lost_arc(prover: Prover, reading: Reading, effort: Effort) -> _Alternative | None:
    """The reading in which "on AB" has lost its arc sign, where the text as it stands cannot be drawn."""
    with suppress(Exhausted):
        if reading.pictured and drawn(reading.statement, prover.seed, effort, starts=120) is None:
            return next(iter(_looser(prover, reading, effort, signs_only=True)), None)
    return None


def _looser(prover: Prover, reading: Reading, effort: Effort, signs_only: bool = False) -> list[_Alternative]:
    with suppress(Exhausted, Unreadable):
        for other in reading.looser() if reading.looser else ():
            if other.restores_sign or not signs_only:
                settled = prover.settled(other.reading, effort)
                if working_figure(settled.statement, prover.seed, effort):
                    return [_Alternative(settled, (other.sentence,))]
    return []


def _as_before(prover: Prover, reading: Reading, shown: Sequence[Fact], effort: Effort) -> list[_Alternative]:
    statement = reading.statement
    facts = [fact for fact in shown if set(points_of(fact)) <= set(statement.points) and fact not in statement.givens]
    placed = replace(statement, givens=(*facts, *statement.givens))
    with suppress(Exhausted):
        if facts and working_figure(placed, prover.seed, effort):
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
            if found and (len(chosen) != size or total < weight or not asked(statement)):
                break
            placed = with_placements(statement, chosen)
            figure = working_figure(placed, prover.seed, effort)
            if figure and not any(are_same(values_in(placed, figure), values) for _, values in found):
                sentences = tuple(each.words(lang) for each in chosen)
                found.append((_Alternative(replace(reading, statement=placed), sentences), values_in(placed, figure)))
                size, weight = len(chosen), total
    return [alternative for alternative, _ in found]


def _assuming(prover: Prover, other: _Alternative, plain: Result | None, effort: Effort) -> Result | None:
    """The proof of another reading, beside the figure in which the text as it stands fails."""
    result = in_usual_figure(prover, other.reading, effort)
    if result.verdict not in PROOFS:
        return None
    lang = result.lang
    note = message("left-to-picture", lang, message("and", lang).join(other.sentences))
    return conditional(replace(result, notes=(*result.notes, note)), other.sentences, plain)
