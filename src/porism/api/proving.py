"""`porism.prove`."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import replace
from math import isfinite
from pathlib import Path

from porism.api.deciding import decide, kernel_accepts
from porism.api.guessing import with_guesses_made
from porism.api.reporting import numbered, report, understood
from porism.api.results import Result, Verdict
from porism.api.sources import read_problem, text_of
from porism.figure import BrokenGiven, adopt
from porism.intuition.settings import Settings
from porism.intuition.templates import Template
from porism.proof.polynomial import Inexact
from porism.read import Reading
from porism.read.errors import Unreadable
from porism.reason.effort import Effort
from porism.reason.syllabus import Syllabus
from porism.show.messages import message
from porism.show.words import say
from porism.theorems import Level, Theorem


def prove(
    problem: str | Path,
    *,
    goal: str | None = None,
    figure: Mapping[str, tuple[float, float]] | None = None,
    lang: str | None = None,
    auxiliary: bool = True,
    model: str | None = None,
    seed: int = 0,
    timeout: float = 10.0,
    budget: int | None = None,
    level: str = "everything",
    library: str | Path | None = None,
    all_proofs: bool = False,
    number_angles: bool = False,
) -> Result:
    """Proves or refutes a problem. A `str` is the problem itself, and a `Path` is a file that holds it.

    Bad input gives the verdict `unreadable` and a message, not an exception.
    """
    start = time.monotonic()
    try:
        _check_options(goal, lang, model, seed, timeout, budget)
        effort = Effort(timeout, budget)
        if not isinstance(level, str) or level.upper() not in Level.__members__:
            raise Unreadable(f"The level must be one of: {', '.join(Level.__members__).lower()}.")
        postulates, templates = ((), ()) if library is None else _own_library(library)
        syllabus = Syllabus(Level[level.upper()], postulates)
        settings = Settings(kernel_accepts, auxiliary, syllabus, templates, every_proof=all_proofs)
        reading = read_problem(problem, goal=goal)
        result = _proved(
            reading, reading.figure if figure is None else figure, lang or reading.lang, settings, seed, effort
        )
        if number_angles:
            result = numbered(result)
    except Unreadable as error:
        result = Result(
            Verdict.UNREADABLE, error.message, lang="zh" if lang == "zh" or _is_chinese(error.message) else "en"
        )
    return replace(result, seconds=time.monotonic() - start)


def _is_chinese(text: str) -> bool:
    return "\u4e00" <= text.lstrip('“"')[:1] <= "\u9fff"


def _check_options(goal: object, lang: object, model: object, seed: object, timeout: object, budget: object) -> None:
    if goal is not None and not isinstance(goal, str):
        raise Unreadable('The goal must be text, such as "AB = CD".')
    if lang not in (None, "en", "zh"):
        raise Unreadable('The language must be "en" or "zh".')
    if model is not None:
        raise Unreadable("This version of Porism cannot use a language model. Leave `model` out.")
    if not isinstance(seed, int):
        raise Unreadable("The seed must be a whole number.")
    if not isinstance(timeout, int | float) or not timeout > 0:
        raise Unreadable("The time-out must be a positive number of seconds.")
    if budget is not None and (not isinstance(budget, int | float) or not isfinite(budget) or budget <= 0):
        raise Unreadable("The budget must be a positive whole number.")


def _own_library(library: object) -> tuple[tuple[Theorem, ...], tuple[Template, ...]]:
    from porism.intuition.teacher import BadLibrary, read_library

    try:
        return read_library(text_of(library))
    except BadLibrary as error:
        raise Unreadable(f"I could not read your library: {error}.") from None


def _proved(
    reading: Reading,
    figure: Mapping[str, tuple[float, float]] | None,
    lang: str,
    settings: Settings,
    seed: int,
    effort: Effort,
) -> Result:
    reading = with_guesses_made(reading, lang, seed, effort)
    statement = reading.statement
    base = Result(Verdict.UNKNOWN, "", lang, understood(statement, lang), reading.notes, statement=statement)
    try:
        own = None if figure is None else adopt(statement, figure)
    except BrokenGiven as error:
        return replace(base, verdict=Verdict.UNREADABLE, message=message("broken-given", lang, say(error.fact, lang)))
    except (ValueError, TypeError, AttributeError) as error:
        return replace(base, verdict=Verdict.UNREADABLE, message=message("bad-figure", lang, str(error).rstrip(".")))
    try:
        decision = decide(statement, own, settings, seed, effort)
    except Inexact as error:
        return replace(base, message=message("inexact", lang, error))
    return report(base, decision, settings, keep_coordinates=own is not None)
