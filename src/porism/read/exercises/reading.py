"""Reads a problem as it comes out of a book or an exam bank: with slips, furniture, parts and options."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from porism.read.cleaning.furniture import ASKING, cleared, refers_to_picture, without_remark
from porism.read.cleaning.marked import Marked, Note, spliced
from porism.read.cleaning.normalise import spelled
from porism.read.cleaning.slips import mended, mended_boldly
from porism.read.cleaning.units import in_unit, unit_of
from porism.read.errors import Unreadable
from porism.read.exercises.alternatives import alternatives, under_the_stem
from porism.read.exercises.choices import question_of
from porism.read.exercises.numbered_angles import refuse_unnamed_angles, with_angles_named
from porism.read.exercises.outline import MAX_PARTS, Passage, numbered_parts, unnumbered_parts
from porism.read.grammar import grammar_of
from porism.read.prose.passage import read_passage
from porism.read.prose.refusals import Source
from porism.read.record import Choice, Looser, Part, Reading, RivalReadings, SeveralParts, Unplaced

_MOST_LOOSER = 4
# A bare pair of letters that a point is on, or is the middle of.
_BARE_PLACE = r"(?<=[在是为])[A-Z]{2}(?=上|的?中点)|(?:(?<=\bon )|(?<=point of ))[A-Z]{2}\b(?! (?:produced|extended))"
_BARE_QUADRILATERAL = r"(?:(?<=[在,知图])|\A)[A-Z]{4}(?=[中的])"


def read_exercise(source: Source, goal: str | None, goal_required: bool) -> Reading:
    if goal is None and (offered := alternatives(source.text)):
        if len(offered) > MAX_PARTS:
            raise source.too_long(f"{MAX_PARTS} parts", f"{MAX_PARTS}个小问")
        raise _several(source, tuple(_on_offer(source, offered)), None)
    return _one_exercise(source, goal, goal_required)


def _on_offer(source: Source, offered: Sequence[str]) -> Iterator[Part]:
    """Each is a problem of its own, unless it speaks of points that only the first has placed."""

    def attempt(text: str) -> Reading | Unreadable:
        try:
            return _one_exercise(source._replace(text=text), None, True)
        except Unreadable as error:
            return error

    for label, text in zip(ascii_uppercase, offered, strict=False):
        reading = attempt(text)
        is_loose = label != "A" and isinstance(reading, Unreadable) and not isinstance(reading, SeveralParts)
        if is_loose and re.match(ASKING, text.lstrip()) and not refers_to_picture(text):
            shared = attempt(under_the_stem(offered[0], text))
            if isinstance(shared, Reading):
                note = source.pick("The givens of alternative A hold here too.", "沿用A题的条件．")
                reading = replace(shared, notes=(*shared.notes, note))
        if isinstance(reading, SeveralParts) and not reading.choice:
            yield from (Part(label + part.label, part.reading) for part in reading.parts)
        else:
            yield Part(label, reading)


def _one_exercise(source: Source, goal: str | None, goal_required: bool) -> Reading:
    marked, notes = mended(spelled(source.text), source.text)
    marked, skipped = cleared(marked, source.text)
    marked, named = with_angles_named(marked)
    notes += [*skipped, *named]
    if goal is not None:
        return _read(source, Passage("", marked, tuple(notes)), goal)
    marked, choice, claims = question_of(marked, source.lang)
    whole = Passage("", marked, tuple(notes))
    if claims:
        raise _several(source, tuple(map(_as_written, _each(source, claims, notes))), choice)
    passages = numbered_parts(marked)
    if len(passages) > 1:
        return _in_parts(source, whole, passages, goal_required)
    single = passages[0]._replace(notes=whole.notes + passages[0].notes) if passages else whole
    later = unnumbered_parts(single.text)[:MAX_PARTS]
    if any(passage.has_givens for passage in later[1:]):  # "Prove X. Find Y if Z" does not give Z for X
        parts = _each(source, later, single.notes)
        statements = [part.reading.statement for part in parts if isinstance(part.reading, Reading)]
        if len(statements) == len(parts) and len({statement.givens for statement in statements}) > 1:
            raise _several(source, parts, None)
    try:
        return replace(_read(source, single, None, goal_required), choice=choice)
    except RivalReadings:
        raise
    except Unreadable:
        if passages:  # what looked like a part's number may be something else
            with suppress(Unreadable):
                return replace(_read(source, whole, None, goal_required), choice=choice)
        parts = _each(source, later, single.notes)
        if any(isinstance(part.reading, Reading) for part in parts):
            raise _several(source, parts, None) from None
        raise


def _as_written(claim: Part) -> Part:
    """Some of the claims on offer are meant to be false, so no reading is sought that would make one true."""
    return claim._replace(reading=replace(claim.reading, looser=None)) if isinstance(claim.reading, Reading) else claim


def _each(source: Source, passages: Sequence[Passage], notes: Sequence[Note]) -> tuple[Part, ...]:
    if len(passages) > MAX_PARTS:
        raise source.too_long(f"{MAX_PARTS} parts", f"{MAX_PARTS}个小问")
    parts = []
    for passage in passages:
        try:
            parts.append(Part(passage.label, _read(source, passage._replace(notes=(*notes, *passage.notes)))))
        except Unreadable as error:
            parts.append(Part(passage.label, error))
    return tuple(parts)


def _in_parts(source: Source, whole: Passage, passages: Sequence[Passage], goal_required: bool) -> Reading:
    parts = _each(source, passages, whole.notes)
    readings = [part.reading for part in parts if isinstance(part.reading, Reading)]
    if not any(passage.has_givens for passage in passages):
        with suppress(Unreadable):
            together = _read(source, whole, None, goal_required)
            if len(readings) == len(parts):
                return replace(together, parts=parts)
            if len(together.statement.goals) >= len(parts) or not goal_required:  # no part has passed for a given
                return together
        if len(readings) == len(parts) and len({reading.statement.givens for reading in readings}) == 1:
            statements = [reading.statement for reading in readings]
            goals = dict.fromkeys(goal for statement in statements for goal in statement.goals)
            drawn = dict.fromkeys(segment for statement in statements for segment in statement.drawn)
            return replace(readings[0], statement=replace(statements[0], goals=(*goals,), drawn=(*drawn,)), parts=parts)
    raise _several(source, parts, None)


def _several(source: Source, parts: tuple[Part, ...], choice: Choice | None) -> Unreadable:
    errors = [part.reading for part in parts if isinstance(part.reading, Unreadable)]
    is_shared = len(errors) == len(parts) and len({error.message for error in errors}) == 1
    if is_shared and not isinstance(errors[0], RivalReadings | Unplaced):
        return errors[0]
    message = source.pick(
        "The parts of this problem make no single statement. Give one part at a time, with its givens first.",
        "各小问不能合成一个命题．请每次输入一问，并把条件写在结论之前．",
    )
    several = SeveralParts(*errors[0].args) if errors else SeveralParts(message)
    several.parts, several.choice, several.lang = parts, choice, source.lang
    return several


def _read(source: Source, passage: Passage, goal: str | None = None, goal_required: bool = True) -> Reading:
    marked, converted = in_unit(passage.text, unit_of(passage.text))
    notes = [*passage.notes, *converted]

    def completed(reading: Reading, marked: Marked, repairs: Sequence[Note] = ()) -> Reading:
        said = dict.fromkeys([*(source.pick(*note) for note in (*notes, *repairs)), *reading.notes])
        reading = replace(reading, notes=tuple(said), pictured=refers_to_picture(source.text))
        return replace(reading, looser=partial(_looser, source, marked, reading))

    refuse_unnamed_angles(source, marked)
    source.check_denials(marked)
    try:
        return completed(read_passage(source, marked, goal, goal_required), marked)
    except RivalReadings as rivals:
        rivals.readings = tuple(completed(reading, marked) for reading in rivals.readings)
        raise
    except Unreadable as refusal:
        error = refusal
        if isinstance(error, Unplaced) and error.reading:
            error.reading = completed(error.reading, marked)
    shorter, remarks = without_remark(marked, source.text)
    if remarks:
        with suppress(Unreadable):
            return completed(read_passage(source, shorter, goal, goal_required), shorter, remarks)
    # "In triangle ABC, AB = AC" lacks its goal: it is not a theorem in words.
    only_gives = re.search("[=<>⊥∥]", marked.text) and not re.search(rf"{ASKING}|(?i:\b(?:if|[tw]hen)\b)", marked.text)
    if goal is None and source.lang == "en" and marked.text and not only_gives:
        try:
            if nameless := _nameless(source, shorter, is_whole=not passage.label):
                return replace(completed(nameless[0], shorter, remarks * nameless[1]), looser=None)
        except Unreadable as better:
            error = better
    bolder, repairs = mended_boldly(shorter, grammar_of(source.lang).words)
    if repairs:
        with suppress(Unreadable):
            return completed(read_passage(source, bolder, goal, goal_required), bolder, remarks + repairs)
    raise error


def _nameless(source: Source, cleaned: Marked, is_whole: bool) -> tuple[Reading, bool] | None:
    """The reading of a text that names no points, and whether it is that of the cleaned text."""
    from porism.read.nameless import read_nameless

    error = None
    try:
        if is_whole and (found := read_nameless(source.text)):
            return Reading(found[0], "en", found[1]), False
    except Unreadable as refusal:
        error = refusal
    with suppress(Unreadable):  # its line and column would not be those of the user's text
        if cleaned.text != source.text and (found := read_nameless(cleaned.text)):
            return Reading(found[0], "en", found[1]), True
    if error:
        raise error
    return None


def _looser(source: Source, marked: Marked, strict: Reading) -> Iterator[Looser]:
    if shape := re.search(_BARE_QUADRILATERAL, marked.text):
        with suppress(Unreadable):
            text = spliced([marked.cut(0, shape.start()), "▱", marked.cut(shape.start())])
            yield Looser(
                replace(strict, statement=read_passage(source, text).statement), True, f"{shape[0]}指▱{shape[0]}"
            )
    for place in list(re.finditer(_BARE_PLACE, marked.text))[:_MOST_LOOSER]:
        name = place[0]
        meanings = [("line", "直线")] * ("中点" not in marked.text[place.end() : place.end() + 3])
        for en, zh in [("minor arc", "劣弧"), ("major arc", "优弧")] * bool(strict.statement.circles) + meanings:
            text = spliced([marked.cut(0, place.start()), source.pick(f"{en} ", zh), marked.cut(place.start())])
            with suppress(Unreadable):
                statement = read_passage(source, text).statement
                sentence = source.pick(f"{name} means {en} {name}", f"{name}指{zh}{name}")
                yield Looser(replace(strict, statement=statement), en != "line", sentence)
