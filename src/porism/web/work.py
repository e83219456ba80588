"""What each route does, in a worker process. Text is always the problem itself, never the name of a file."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Literal

import porism
from porism.read import Unreadable
from porism.web.workers import Declined

if TYPE_CHECKING:
    from porism.api.results import Result

Plain = dict[str, Any]
Language = Literal["en", "zh"] | None

# Counted work, not time, so that a busy server gives the same proof, and a download is of the proof that was shown.
_BUDGET = 15_000
_SECONDS = 30.0  # for the calls that keep time
_WARMING = (
    "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.",
    "在△ABC中，AB＝AC，D是BC的中点．求证：AD⊥BC．",
)


def warm_up() -> None:
    for problem in _WARMING:
        prove(problem, None, None)


def read(problem: str, goal: str | None, lang: Language) -> Plain:
    from porism.api.describing import describe
    from porism.api.staging import scene_of

    whole = describe(problem, goal=goal, lang=lang)
    each = (whole, *whole.parts)
    starts = [0, *accumulate(map(len, re.findall(r"[^\r\n]*(?:\r\n|\r|\n)", problem)))]
    places = (part.unread for part in each if part.unread)
    spans = [(starts[line - 1] + column - 1, length) for line, column, length in places if line <= len(starts)]
    return {
        "readable": whole.readable,
        "message": "\n".join(f"{part.label} {part.message}".strip() for part in each if part.message),
        "lang": whole.lang,
        "understood": {
            key: [f"{part.label} {line}".strip() for part in each for line in getattr(part.understood, key)]
            for key in ("givens", "goals")
        },
        "notes": list(dict.fromkeys(note for part in each for note in part.notes)),
        "unread": [{"start": at, "end": min(at + length, len(problem))} for at, length in spans if at < len(problem)],
        "scene": next((scene_of(part) for part in each if part.drawing), None),
    }


def _proved(problem: str, goal: str | None, lang: Language) -> Result:
    return porism.prove(problem, goal=goal, lang=lang, budget=_BUDGET)


def _shown(result: Result) -> Plain:
    from porism.api.staging import counter_scene_of, scene_of
    from porism.show.headings import headings

    plain = result.to_dict()
    del plain["certificate"], plain["alternatives"]
    for step, written in zip(result.steps, plain["steps"], strict=True):
        written["block"] = step.block
    for value, written in zip(result.values, plain["values"], strict=True):
        written["asked"] = value.asked
    return plain | {
        "headline": headings(result.lang).headline(result),
        "holds": result.holds,
        "scene": scene_of(result),
        "counter_scene": counter_scene_of(result),
        "parts": [_shown(part) for part in result.parts],
    }


def prove(problem: str, goal: str | None, lang: Language) -> Plain:
    return _shown(_proved(problem, goal, lang))


def hint(problem: str, lines: tuple[str, ...], lang: Language) -> Plain:
    from porism.api import hinting

    return hinting.hint(problem, list(lines), lang=lang, timeout=_SECONDS).to_dict()


def try_line(problem: str, construction: str, lang: Language) -> Plain:
    from porism.api import hinting

    trial = hinting.try_line(problem, construction, lang=lang, timeout=_SECONDS)
    return trial.to_dict() | {"result": trial.result and _shown(trial.result)}


def grade(problem: str, lines: tuple[str, ...], lang: Language) -> Plain:
    return porism.grade(problem, list(lines), lang=lang, timeout=2 * _SECONDS).to_dict()


def export(problem: str, goal: str | None, lang: Language, form: str) -> bytes:
    result = _proved(problem, goal, lang)
    writers: dict[str, Callable[[], str | bytes]] = {
        "html": result.to_html,
        "latex": result.to_latex,
        "svg": result.to_svg,
        "ggb": result.to_ggb,
        "lean": result.to_lean,
    }
    try:
        content = writers[form]()
    except ValueError as absence:
        raise Declined(f"There is no such file: {absence}.") from None
    return content.encode(errors="replace") if isinstance(content, str) else content


def _problems_in(data: bytes) -> list[str]:
    """Those of a worksheet, or else the whole text."""
    from porism.api.sources import is_prose, text_in
    from porism.read.worksheets import read_worksheet

    if data.startswith(b"PK") and b"word/document.xml" in data:
        return [exercise.text for exercise in read_worksheet(data).exercises]
    if is_prose(text := text_in(data)):
        with suppress(Unreadable):
            if len(exercises := read_worksheet(data).exercises) > 1:
                return [exercise.text for exercise in exercises]
    return [text.strip()]


def upload(data: bytes) -> Plain:
    try:
        problems = _problems_in(data)
    except Unreadable as error:
        raise Declined(error.message) from None
    if not any(problems):
        raise Declined("There is no problem in this file.")
    return {"problem": problems[0], "problems": problems}
