"""What `porism describe` says of a problem: its reading in words and in facts, and a figure. Nothing is proved."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from porism.api.results import Drawing, Understood, Verdict
from porism.api.school.guessing import with_guesses_made
from porism.api.school.prover import refused
from porism.api.school.reporting import understood
from porism.api.sources import read_problem
from porism.figure import adopt, sample, upright
from porism.read import Reading, Unreadable
from porism.read.language import Language
from porism.read.record import SeveralParts
from porism.reason.effort import Effort
from porism.show.headings import headings
from porism.show.prolog import write_facts
from porism.show.terminal import harmless

FORMAT_VERSION = 1
_DRAWING_SECONDS = 10.0
_FACTS = {"en": "Facts", "zh": "形式化事实"}


@dataclass(frozen=True)
class Description:
    lang: str
    message: str = ""  # why it could not be read
    understood: Understood = field(default_factory=Understood)
    notes: tuple[str, ...] = ()
    facts: str | None = None
    drawing: Drawing | None = None
    parts: tuple[Description, ...] = ()  # numbered parts that have givens of their own
    label: str = ""
    unread: tuple[int, int, int] | None = None  # the line, column and length of the words not understood

    @property
    def readable(self) -> bool:
        return not self.message and all(part.readable for part in self.parts)

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "readable": self.readable,
            "message": self.message,
            "lang": self.lang,
            "label": self.label,
            "understood": self.understood.to_dict(),
            "notes": list(self.notes),
            "facts": self.facts,
            "figure": self.drawing and {p: [z.real, z.imag] for p, z in self.drawing.figure.points.items()},
            "parts": [part.to_dict() for part in self.parts],
        }

    def _paragraphs(self) -> Iterator[str]:
        words = headings(self.lang)
        if self.label:
            yield words.part_title(self.label)
        if self.message:
            yield f"{words.sentence(words.verdicts[Verdict.UNREADABLE])}\n{self.message}"
        for title, lines in (
            (words.given, self.understood.givens),
            (words.goal, self.understood.goals),
            (words.notes, self.notes),
            (_FACTS[self.lang], (self.facts or "").splitlines()),
        ):
            if lines:
                yield "\n".join([title, *(line and f"  {line}" for line in lines)])
        for part in self.parts:
            yield from part._paragraphs()

    def to_text(self) -> str:
        return harmless("\n\n".join(self._paragraphs())) + "\n"

    def to_facts(self) -> str:
        if self.facts is None:
            cause = "each part has its own" if self.parts else "the problem was not read"
            raise ValueError(f"there is no statement to write, as {cause}")
        return self.facts

    def to_svg(self) -> str:
        from porism.show.svg import render

        drawing = next((described.drawing for described in (self, *self.parts) if described.drawing), None)
        if drawing is None:
            raise ValueError("no figure could be drawn" if self.readable else "the problem was not read")
        return render(drawing)


def describe(problem: str | Path, *, goal: str | None = None, lang: Language | None = None) -> Description:
    effort = Effort(_DRAWING_SECONDS, None)
    try:
        return _described(read_problem(problem, goal=goal, goal_required=False, lang=lang), lang, effort)
    except Unreadable as error:
        return _described(error, lang, effort)


def _described(reading: Reading | Unreadable, asked: str | None, effort: Effort) -> Description:
    if isinstance(reading, SeveralParts):
        parts = (replace(_described(part.reading, asked, effort), label=part.label) for part in reading.parts)
        return Description(asked or reading.lang, parts=tuple(parts))
    if isinstance(reading, Unreadable):
        place = (reading.line, reading.column, reading.length) if reading.line and reading.column else None
        return Description(refused(reading, asked).lang, reading.message, unread=place)
    lang = asked or reading.lang
    try:
        reading = with_guesses_made(reading, lang, 0, effort)
    except Unreadable as error:
        return _described(error, asked, effort)
    statement = reading.statement
    if reading.figure:
        figures = [adopt(statement, reading.figure)]
    else:
        figures = [
            upright(figure, statement) for figure in sample(statement, seed=0, count=1, deadline=effort.deadline)
        ]
    drawing = Drawing(statement, figures[0]) if figures else None
    return Description(lang, "", understood(statement, lang), reading.notes, write_facts(statement), drawing)
