"""Answers a problem part by part, and gathers the parts into one result."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from porism.api.results import Result, Understood, Verdict
from porism.api.school.choosing import among_claims, among_values
from porism.api.school.pictures.readings import as_pictured
from porism.api.school.pictures.rivals import among_rivals
from porism.api.school.pictures.trials import PROOFS
from porism.api.school.prover import Prover, refused
from porism.proof.certificate import VERSION
from porism.read import Reading, Unreadable
from porism.read.record import Part, RivalReadings, SeveralParts, Unplaced
from porism.reason.effort import Effort
from porism.show.headings import headings
from porism.show.messages import message, paragraph
from porism.show.words import say_term
from porism.statement import Fact, Find

_FOR_THE_WHOLE = 0.6  # the share of the effort for one proof of all the parts, where they share their givens
_MOST_PICTURES = 4
_rank = list(Verdict).index


def answer(prover: Prover, reading: Reading | Unreadable, effort: Effort, shown: Sequence[Fact] = ()) -> Result:
    """Raises `Unreadable` only where a text with no parts gives nothing to decide."""
    if isinstance(reading, SeveralParts):
        result = _gathered(_each(prover, reading.parts, effort), prover.lang or reading.lang)
        return among_claims(result, reading.choice) if reading.choice else result
    if isinstance(reading, RivalReadings):
        return among_rivals(prover, reading, effort)
    if isinstance(reading, Unplaced) and reading.reading and reading.reading.pictured:
        result = as_pictured(prover, reading.reading, effort, shown)
        if result.verdict is Verdict.CONDITIONAL:
            return result
    if isinstance(reading, Unreadable):
        raise reading
    if reading.parts:
        return _sharing_givens(prover, reading, effort)
    result = as_pictured(prover, reading, effort, shown)
    return among_values(result, reading.choice) if reading.choice else result


def _for_part(prover: Prover, part: Part) -> Prover:
    """One picture serves all the parts, though each may use only some of its points."""
    if prover.figure is None or not isinstance(part.reading, Reading) or not isinstance(prover.figure, dict):
        return prover
    points = part.reading.statement.points
    return replace(prover, figure={name: place for name, place in prover.figure.items() if name in points})


def _from_the_picture(reading: Reading | Unreadable, result: Result) -> list[Fact]:
    if not isinstance(reading, Reading) or result.statement is None:
        return []
    return [given for given in result.statement.givens if given not in reading.statement.givens]


def _each(prover: Prover, parts: Sequence[Part], effort: Effort, shown: Sequence[Fact] = ()) -> list[Result]:
    results = []
    for done, part in enumerate(parts):
        start = time.monotonic()
        left = sum(isinstance(later.reading, Reading | RivalReadings | Unplaced) for later in parts[done + 1 :])
        try:
            result = answer(_for_part(prover, part), part.reading, effort.share(min(1, 1.2 / (1 + left))), shown)
        except Unreadable as error:
            result = refused(error, prover.lang)
        shown = list(dict.fromkeys([*shown, *_from_the_picture(part.reading, result)]))
        results.append(replace(result, label=part.label, seconds=time.monotonic() - start))
    return results


def _sharing_givens(prover: Prover, reading: Reading, effort: Effort) -> Result:
    """The parts have their own results, and the top has one proof of them all."""
    try:
        whole = as_pictured(prover, reading, effort.share(_FOR_THE_WHOLE))
    except Unreadable:
        return _gathered(_each(prover, reading.parts, effort), prover.language(reading))
    if whole.verdict is Verdict.UNREADABLE:
        return whole
    parts = [
        _from_the_whole(whole, part) if whole.verdict in PROOFS and part.verdict not in PROOFS else part
        for part in _each(prover, reading.parts, effort, _from_the_picture(reading, whole))
    ]
    gathered = _gathered(parts, whole.lang)
    if whole.verdict is Verdict.PROVED and gathered.verdict is Verdict.CONDITIONAL:
        parts = [part if part.verdict is Verdict.PROVED else _from_the_whole(whole, part) for part in parts]
    elif gathered.verdict is not whole.verdict:
        return replace(gathered, statement=whole.statement)
    counterexample = whole.counterexample or next((p.counterexample for p in parts if p.counterexample), None)
    values = whole.values or gathered.values
    return replace(whole, parts=tuple(parts), values=values, counterexample=counterexample)


def _from_the_whole(whole: Result, part: Result) -> Result:
    """A proof of all the parts is a proof of each."""
    goals = part.statement.goals if part.statement else ()
    asked = {say_term(goal.term, whole.lang) for goal in goals if isinstance(goal, Find)}
    return replace(
        whole,
        label=part.label,
        understood=replace(whole.understood, goals=part.understood.goals or whole.understood.goals),
        notes=(*whole.notes, message("proved-together", whole.lang)),
        values=tuple(value for value in whole.values if value.asked in asked),
        seconds=part.seconds,
    )


def _gathered(parts: Sequence[Result], lang: str) -> Result:
    read = [part for part in parts if part.statement is not None]
    lowest = max(parts, key=lambda part: (_rank(part.verdict), part.counterexample is not None))
    words = headings(lang)

    def common(lines: Callable[[Result], Sequence[str]]) -> tuple[str, ...]:
        return tuple(line for part in read[:1] for line in lines(part) if all(line in lines(other) for other in read))

    summary = [message("part-verdict", lang, words.part_title(part.label), words.headline(part)) for part in parts]
    is_proved = lowest.verdict in PROOFS
    pictures = [
        replace(part.drawing, title=words.part_title(part.label)) for part in parts if part.drawing is not None
    ][:_MOST_PICTURES]
    return Result(
        lowest.verdict,
        paragraph(summary, lang),
        lang,
        Understood(common(lambda part: part.understood.givens), tuple(g for p in parts for g in p.understood.goals)),
        common(lambda part: part.notes),
        figure=lowest.figure or next((part.figure for part in parts if part.figure), None),
        assumptions=tuple(dict.fromkeys(line for part in parts for line in part.assumptions)),
        counterexample=lowest.counterexample,
        values=tuple(value for part in parts for value in part.values),
        certificate={"version": VERSION, "parts": {p.label: p.certificate for p in parts}} if is_proved else None,
        parts=tuple(parts),
        drawing=pictures[0] if pictures else None,
        beside=tuple(pictures[1:]),
    )
