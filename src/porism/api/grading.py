"""`grade`: checks a student's written proof line by line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from time import monotonic
from typing import Any

from porism.api.school.guessing import with_guesses_made
from porism.api.school.prover import refused
from porism.api.sources import read_problem, text_of
from porism.figure import Figure, adopt, sample, upright
from porism.read import Reading, Unreadable
from porism.read.language import Language
from porism.read.record import SeveralParts
from porism.reason.effort import Effort, Exhausted
from porism.show.terminal import harmless
from porism.show.words import say
from porism.tutor.grading.judging.findings import Status, words
from porism.tutor.grading.judging.judge import Judgement, judge
from porism.tutor.grading.lines import MAX_LINE_LENGTH, MAX_LINES
from porism.tutor.grading.reading import read_lines
from porism.tutor.grading.reading.patterns import HAN

FORMAT_VERSION = 1
_BUDGET = 20_000  # counted work, so that a busy machine gives the same verdict
_SIGNS = {Status.ACCEPTED: "ok", Status.UNREADABLE: "? ", Status.UNCHECKED: "- "}


class GradeVerdict(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    INCOMPLETE = "incomplete"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class GradedLine:
    number: int  # from 1
    text: str
    status: Status
    message: str = ""
    counterexample: Mapping[str, tuple[float, float]] | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "text": self.text,
            "status": self.status.value,
            "message": self.message,
            "counterexample": self.counterexample and {name: list(xy) for name, xy in self.counterexample.items()},
        }


@dataclass(frozen=True)
class Grade:
    verdict: GradeVerdict
    message: str
    first_bad: int | None = None  # from 1
    lines: tuple[GradedLine, ...] = ()
    lang: str = "en"

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "verdict": self.verdict.value,
            "message": self.message,
            "first_bad": self.first_bad,
            "lines": [line.to_dict() for line in self.lines],
            "lang": self.lang,
        }

    def _rows(self) -> Iterator[str]:
        width = len(str(len(self.lines)))
        for line in (line for line in self.lines if line.text.strip()):
            yield f"{_SIGNS.get(line.status, 'X ')} {line.number:>{width}}. {line.text.strip()}"
            notes = line.message.splitlines()
            if line.counterexample:
                notes.append(", ".join(f"{p}({x:.4g}, {y:.4g})" for p, (x, y) in line.counterexample.items()))
            yield from (" " * (width + 5) + note for note in notes)

    def to_text(self) -> str:
        return harmless("\n\n".join(filter(None, (self.message, "\n".join(self._rows()))))) + "\n"


def grade(
    problem: str | Path, lines: Sequence[str] | str, *, lang: Language | None = None, timeout: float = 20.0
) -> Grade:
    """Says of each line whether it follows from the givens and the lines before it, and by the reason cited."""
    effort = Effort(budget=_BUDGET)
    if (
        lang not in (None, "en", "zh")
        or isinstance(timeout, bool)
        or not isinstance(timeout, int | float)
        or not timeout > 0
    ):
        return Grade(GradeVerdict.UNREADABLE, 'lang is "en", "zh" or None, and timeout a number of seconds above 0.')
    effort.deadline = monotonic() + timeout
    try:
        reading = read_problem(problem, lang=lang)
        reading = with_guesses_made(reading, lang or reading.lang, 0, Effort(timeout))
    except Unreadable as error:
        said = lang or (error.lang if isinstance(error, SeveralParts) else refused(error, lang).lang)
        cause = words("parts", said) if isinstance(error, SeveralParts) else error.message
        return Grade(GradeVerdict.UNREADABLE, words("problem", said, cause), lang=said)
    texts = re.split(r"\r\n|[\r\n]", lines.lstrip("\ufeff").rstrip()) if isinstance(lines, str) else lines
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        return Grade(GradeVerdict.UNREADABLE, words("not-lines", lang or reading.lang), lang=lang or reading.lang)
    return _graded(problem, reading, texts, lang or _language(texts, reading), effort)


def _language(texts: Sequence[str], reading: Reading) -> str:
    """The student's own, where the proof has words; else the problem's."""
    proof = " ".join(texts)
    if re.search(HAN, proof):
        return "zh"
    return "en" if re.search(r"(?<![\\a-z])[a-z]{4}", proof) else reading.lang


def _graded(problem: str | Path, reading: Reading, texts: Sequence[str], lang: str, effort: Effort) -> Grade:
    if len(texts) > MAX_LINES or any(len(text) > MAX_LINE_LENGTH for text in texts):
        return Grade(GradeVerdict.UNREADABLE, words("oversize", lang, MAX_LINES, MAX_LINE_LENGTH), lang=lang)
    statement = reading.statement
    figures = sample(statement, seed=0, deadline=effort.deadline)
    if not figures and reading.figure:
        figures = [adopt(statement, reading.figure)]
    try:
        effort.spend(0)
        written = read_lines(reading, text_of(problem), texts, effort)
    except Exhausted:
        return Grade(GradeVerdict.UNREADABLE, words("too-long", lang), lang=lang)
    if not figures:
        return Grade(GradeVerdict.UNREADABLE, words("undrawn", lang), lang=lang)
    figures = [upright(figure, statement) for figure in figures]
    judgement = judge(statement, figures, written, lang, effort, reading.pictured)
    lines = tuple(
        GradedLine(number, text, finding.status, finding.message, _coordinates(finding.counterexample))
        for number, (text, finding) in enumerate(zip(texts, judgement.findings, strict=True), 1)
    )
    return _summed_up(lines, judgement, lang)


def _coordinates(figure: Figure | None) -> dict[str, tuple[float, float]] | None:
    return None if figure is None else {name: (z.real, z.imag) for name, z in figure.points.items()}


def _summed_up(lines: tuple[GradedLine, ...], judgement: Judgement, lang: str) -> Grade:
    if bad := next((line for line in lines if line.status.is_fault), None):
        return Grade(GradeVerdict.WRONG, words("wrong", lang, bad.number, bad.message), bad.number, lines, lang)
    if unread := next((line for line in lines if line.status is not Status.ACCEPTED), None):
        name = "unread" if unread.status is Status.UNREADABLE else "unchecked"
        return Grade(GradeVerdict.UNREADABLE, words(name, lang, unread.number, unread.message), None, lines, lang)
    if judgement.refuted:
        message = words("goal-false", lang, say(judgement.refuted, lang))
        return Grade(GradeVerdict.INCOMPLETE, message, None, lines, lang)
    if not any(line.text.strip() for line in lines):
        return Grade(GradeVerdict.INCOMPLETE, words("empty", lang), None, lines, lang)
    if judgement.unreached:
        goals = ("; " if lang == "en" else "；").join(say(goal, lang) for goal in judgement.unreached)
        return Grade(GradeVerdict.INCOMPLETE, words("incomplete", lang, goals), None, lines, lang)
    drawn = next((line.number for line in lines if line.counterexample), None)
    message = words("correct-as-drawn", lang, drawn) if drawn else words("correct", lang)
    return Grade(GradeVerdict.CORRECT, message, None, lines, lang)
