"""The route that a problem takes: a model's reading of a photo, the search for a script, or the school's prover."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from porism.api.results import Result
from porism.api.school.parts import answer
from porism.api.school.prover import Prover
from porism.api.sources import is_drawing, photo_in, read_problem, text_of
from porism.read import Reading, Unreadable
from porism.read.reading import is_system_e
from porism.reason.effort import Effort

if TYPE_CHECKING:
    from porism.models.client import Client


@dataclass(frozen=True, slots=True)
class Routes:
    prover: Prover
    client: Client | None
    root: str | os.PathLike[str] | None
    lemma_library: bool
    may_search: bool  # for a System E script

    def answer(
        self, problem: str | Path | bytes, goal: str | None, hints: bool, effort: Effort, timeout: float
    ) -> Result:
        """Raises `Unreadable`."""
        if (photo := photo_in(problem)) is not None:
            if self.client is None:
                raise Unreadable("This is a picture, which only a language model can read. Name one with --model.")
            from porism.api.rereading import reread

            return reread(self.prover, self.client, goal or "", effort, photo=photo)
        text = text_of(problem)
        is_formal = goal is None and not is_drawing(text) and is_system_e(text)
        if not (self.lemma_library or is_formal):
            raise Unreadable("The lemma library can be turned off only for a System E statement.")
        if is_formal and self.may_search:
            from porism.api.formal import answer_formally

            school = self._school if self.lemma_library else None
            return answer_formally(text, school, self.root, self.prover.lang, timeout)
        return from_text(self.prover, self.client, text, goal, hints, effort)

    def _school(self, statement: str, seconds: float) -> Result:
        return from_text(self.prover, self.client, statement, None, False, Effort(seconds, None))


def from_text(
    prover: Prover, client: Client | None, text: str, goal: str | None, hints: bool, effort: Effort
) -> Result:
    source = text if goal is None else f"{text}\n{goal}"
    try:
        reading: Reading | Unreadable = read_problem(
            text, goal=goal, hints=hints, lang="zh" if prover.lang == "zh" else "en" if prover.lang else None
        )
    except Unreadable as refusal:  # it may hold parts, or readings that a figure can tell apart
        reading = refusal
    try:
        result = answer(prover, reading, effort)
    except Unreadable as refusal:
        if client is None:
            raise
        from porism.api.rereading import is_for_a_model, reread

        if not is_for_a_model(text):
            raise
        return reread(prover, client, source, effort, refusal=refusal.message)
    return result if is_drawing(text) else _sourced(result, source)


def _sourced(result: Result, source: str) -> Result:
    parts, others = (tuple(_sourced(each, source) for each in group) for group in (result.parts, result.alternatives))
    return replace(result, source=source, parts=parts, alternatives=others)
