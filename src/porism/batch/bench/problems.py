"""Reads a problem set: JSON lines, each with a problem's text and what should be said of it, or a JGEX file."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from porism.read.errors import Unreadable
from porism.read.jgex import layout

LANGUAGES = ("en", "zh")


class Expectation(StrEnum):
    PROVED = "proved"
    VALUE = "value"
    FALSE = "false"
    INCONSISTENT = "inconsistent"


@dataclass(frozen=True, slots=True)
class Problem:
    """One row of a set, in one language."""

    source: str
    id: str
    lang: str
    text: str
    expect: Expectation
    family: str = ""
    answer: tuple[float, ...] = ()
    steps: int | None = None  # the lines in a textbook's solution
    may_lean_on_picture: bool = False
    choice: str | None = None  # the right option of a multiple-choice question


class BadProblemSet(ValueError):
    pass


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300


def _problems(row: Any, source: str, line: int) -> Iterator[Problem]:
    if not isinstance(row, dict):
        raise ValueError("a row is a JSON object")
    if "first_bad" in row:
        raise ValueError("this row is a student's proof, not a problem")
    texts = {lang: row[lang] for lang in LANGUAGES if row.get(lang) is not None}
    # Sets gathered from books and exams have one `text` a row, which may leave something to a missing picture.
    gathered = not texts and "text" in row
    if gathered:
        if row.get("lang", "en") not in LANGUAGES:
            raise ValueError('"lang" is "en" or "zh"')
        texts = {row.get("lang", "en"): row["text"]}
    if not texts or not all(isinstance(text, str) for text in texts.values()):
        raise ValueError('a row needs its problem as a string, under "en", "zh" or "text"')
    answer = row.get("answer")
    answers = [] if answer is None else answer if isinstance(answer, list) else [answer]
    if not all(map(_is_number, answers)):
        raise ValueError('"answer" is a number, or a list of numbers')
    expect = row.get("expect", "value" if answers else "proved")
    if expect not in list(Expectation):
        raise ValueError(f'"expect" is one of {", ".join(Expectation)}')
    if expect == Expectation.VALUE and not answers:
        raise ValueError('a row that expects a value needs its "answer"')
    steps = row.get("steps")
    if steps is not None and not (_is_number(steps) and steps >= 0):
        raise ValueError('"steps" is a number of lines')
    if not isinstance(row.get("choice"), str | None):
        raise ValueError('"choice" is the label of an option, such as "B"')
    for lang, text in texts.items():
        yield Problem(
            source=source,
            id=str(row.get("id", f"line-{line}")),
            lang=lang,
            text=text,
            expect=Expectation(expect),
            family=str(row.get("family") or ""),
            answer=tuple(map(float, answers)),
            steps=steps and int(steps),
            may_lean_on_picture=gathered,
            choice=row.get("choice"),
        )


def _constructions(text: str, source: str) -> list[Problem]:
    """They are scored as gathered problems are, since a construction may leave a choice to the picture."""
    try:
        entries = layout.entries(text)
    except Unreadable as error:
        raise BadProblemSet(f"{source}: {error}") from None
    # `--only` takes ids apart at commas and spaces.
    ids = (re.sub(r"[,\s]+", "_", entry.name) or f"line-{entry.line}" for entry in entries)
    return [
        Problem(source, name, "en", entry.text, Expectation.PROVED, may_lean_on_picture=True)
        for name, entry in zip(ids, entries, strict=True)
    ]


def read_problems(text: str, source: str) -> list[Problem]:
    """A problem for each row in each language that it has. Raises `BadProblemSet`, naming the line at fault."""
    if not text.lstrip().startswith(("{", "[")) and layout.recognises(text):
        return _constructions(text, source)
    problems: list[Problem] = []
    for line, content in enumerate(text.split("\n"), 1):
        try:
            problems += _problems(json.loads(content), source, line) if content.strip() else ()
        except json.JSONDecodeError as error:
            place = f"{source}, line {line}, column {error.colno}"
            raise BadProblemSet(f"{place}: {error.msg}. A problem set has one JSON object on each line") from None
        except (ValueError, RecursionError) as error:
            raise BadProblemSet(f"{source}, line {line}: {error}") from None
    if not problems:
        raise BadProblemSet(f"{source} has no problems")
    return problems
