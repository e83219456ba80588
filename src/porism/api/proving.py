"""`porism.prove`."""

from __future__ import annotations

import os
import time
from collections.abc import Mapping
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING

from porism.api.results import Result
from porism.api.routing import Routes, from_text
from porism.api.school.deciding import kernel_accepts
from porism.api.school.prover import Prover, refused
from porism.api.sources import text_of
from porism.intuition.settings import Settings
from porism.intuition.templates import Template
from porism.models.settings import Model, chosen
from porism.read import Unreadable
from porism.reason.effort import Effort
from porism.reason.syllabus import Syllabus
from porism.theorems import Level, Theorem

if TYPE_CHECKING:
    from porism.models.client import Client

_MOST_JOBS = 256


def prove(
    problem: str | Path | bytes,
    *,
    goal: str | None = None,
    figure: Mapping[str, tuple[float, float]] | None = None,
    lang: str | None = None,
    auxiliary: bool = True,
    model: str | Model | None = None,
    seed: int = 0,
    timeout: float = 10.0,
    budget: int | None = None,
    level: str = "everything",
    library: str | Path | None = None,
    all_proofs: bool = False,
    number_angles: bool = False,
    hints: bool = False,
    jobs: int = 1,
    strategy: str | None = None,
    root: str | os.PathLike[str] | None = None,
    lemma_library: bool = True,
) -> Result:
    """Proves or refutes a problem. A `str` is the problem itself, and a `Path` is a file that holds it.

    With a `model`, it may also be a photo, as a file or as bytes.
    A System E file's earlier theorems, and its imports under `root`, are lemmas; `lemma_library` adds Porism's own.
    Bad input gives the verdict `unreadable` and a message, not an exception.
    """
    start = time.monotonic()
    try:
        _check_options(goal, lang, seed, timeout, budget)
        if not isinstance(jobs, int) or not 0 < jobs <= _MOST_JOBS:
            raise Unreadable(f"The number of jobs must be a whole number from 1 to {_MOST_JOBS}.")
        if not isinstance(root, str | os.PathLike | None):
            raise Unreadable("The root must be the path of a folder.")
        effort = Effort(timeout, budget)
        if not isinstance(level, str) or level.upper() not in Level.__members__:
            raise Unreadable(f"The level must be one of: {', '.join(Level.__members__).lower()}.")
        postulates, templates = ((), ()) if library is None else _own_library(library)
        syllabus = Syllabus(Level[level.upper()], postulates)
        settings = Settings(kernel_accepts, auxiliary, syllabus, templates, every_proof=all_proofs, jobs=jobs)
        client, settings = _with_model(model, strategy, settings)
        prover = Prover(settings, seed, lang, figure, number_angles)
        # The search for a script counts no budget, constructs freely and knows no syllabus.
        is_free = budget is None and auxiliary and Level[level.upper()] is Level.EVERYTHING
        routes = Routes(prover, client, root, lemma_library, may_search=is_free or not lemma_library)
        result = routes.answer(problem, goal, bool(hints), effort, timeout)
        if client is not None:
            from porism.api.advising import with_outage

            result = with_outage(result, settings)
    except Unreadable as error:
        result = refused(error, lang)
    return replace(result, seconds=time.monotonic() - start)


def school_result(statement: str, timeout: float) -> Result:
    """What the school route alone says."""
    settings = Settings(kernel_accepts, True, Syllabus(Level.EVERYTHING, ()), ())
    try:
        return from_text(Prover(settings, 0, None, None, False), None, statement, None, False, Effort(timeout, None))
    except Unreadable as error:
        return refused(error, None)


def _with_model(model: object, strategy: object, settings: Settings) -> tuple[Client | None, Settings]:
    try:
        named = chosen(model)
    except ValueError as fault:
        raise Unreadable(f"I cannot use this model: {fault}.") from None
    if named is None:
        if strategy is not None:
            raise Unreadable("A strategy is for a language model. Name one with --model.")
        return None, settings
    from porism.api.advising import STRATEGIES, advised
    from porism.models.client import Client

    if strategy is not None and strategy not in STRATEGIES:
        raise Unreadable(f"The strategy must be one of: {', '.join(STRATEGIES)}.")
    client = Client(named)
    return client, advised(settings, client, str(strategy or STRATEGIES[0]))


def _check_options(goal: object, lang: object, seed: object, timeout: object, budget: object) -> None:
    if goal is not None and not isinstance(goal, str):
        raise Unreadable('The goal must be text, such as "AB = CD".')
    if lang not in (None, "en", "zh"):
        raise Unreadable('The language must be "en" or "zh".')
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
