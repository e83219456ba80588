"""Answers each problem of a worksheet in a worker process, and gathers the answer sheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any

import porism
from porism.api.results import Result, Verdict
from porism.batch.bench.attempts import load_prover
from porism.batch.jobs import Failure
from porism.batch.runner import Runner
from porism.read.language import language_of
from porism.read.worksheets import Exercise, Remark, Worksheet
from porism.read.worksheets.lines import GAP
from porism.read.worksheets.signs import for_display
from porism.show.answers.contents import Answer, AnswerSheet, Passage, word

FORMAT_VERSION = 1

Job = tuple[int, str]


def solve(job: Job, *, lang: str | None, level: str, seed: int, timeout: float, budget: int | None) -> Result:
    return porism.prove(job[1], lang=lang, level=level, seed=seed, timeout=timeout, budget=budget)


def _refusal(exercise: Exercise) -> str:
    """Why a problem is not attempted: what is left of it might say something else."""
    if GAP in exercise.text:
        return "gap"
    return "" if exercise.text else "only-picture" if exercise.pictured else "empty"


def results_of(
    worksheet: Worksheet,
    work: Callable[[Job], Result],
    *,
    lang: str | None,
    workers: int | None,
    limit: float,
    advance: Callable[[], object] = lambda: None,
) -> list[Result]:
    """One for each problem, in order. `work` is stopped after `limit` seconds, and `advance` is told of each end."""
    exercises = worksheet.exercises
    languages = [lang or (language_of(each.text) if each.text else language(worksheet)) for each in exercises]
    results: dict[int, Result] = {}
    for place, exercise in enumerate(exercises):
        if refusal := _refusal(exercise):
            results[place] = Result(Verdict.UNREADABLE, word(refusal, languages[place]), languages[place])
            advance()
    jobs = [(place, exercise.text) for place, exercise in enumerate(exercises) if place not in results]
    with closing(Runner(workers).run(work, jobs, limit=limit, prepare=load_prover)) as answers:
        for (place, _), answer in answers:
            if isinstance(answer, Failure):
                message = word("failed", languages[place], answer.cause)
                answer = Result(Verdict.UNKNOWN, message, languages[place], seconds=answer.seconds)
            results[place] = answer
            advance()
    return [results[place] for place in range(len(exercises))]


def prover(*, lang: str | None, level: str, seed: int, timeout: float, budget: int | None) -> Callable[[Job], Result]:
    return partial(solve, lang=lang, level=level, seed=seed, timeout=timeout, budget=budget)


def language(worksheet: Worksheet) -> str:
    """That of most of its problems."""
    return Counter(language_of(exercise.text) for exercise in worksheet.exercises).most_common(1)[0][0]


def _numbers(exercises: Sequence[Exercise]) -> Iterator[str]:
    """A problem with no number goes by its place, marked so that it is not taken for one of the worksheet's own."""
    mark = "#" * any(exercise.number for exercise in exercises)
    return (exercise.number or f"{mark}{place}" for place, exercise in enumerate(exercises, 1))


def answer_sheet(worksheet: Worksheet, results: Sequence[Result], lang: str | None) -> AnswerSheet:
    lang = lang or language(worksheet)
    answers = zip(_numbers(worksheet.exercises), results, strict=True)
    entries: list[Answer | Passage] = []
    for entry in worksheet.entries:
        if isinstance(entry, Remark):
            entries.append(Passage(for_display(entry.text), entry.heading))
        else:
            number, result = next(answers)
            unread = tuple(map(for_display, entry.unread))
            entries.append(Answer(number, for_display(entry.text), result, entry.pictured, unread))
    title = word("answers", lang)
    if worksheet.title is not None:
        title = word("titled", lang, entries.pop(worksheet.title).text)
    return AnswerSheet(title, lang, tuple(entries))


def to_dict(worksheet: Worksheet, results: Sequence[Result]) -> dict[str, Any]:
    problems: list[dict[str, Any]] = []
    other, section = [], None
    for entry in worksheet.entries:
        text = entry.text.replace(GAP, "[?]")
        if isinstance(entry, Remark):
            other.append({"text": text, "heading": entry.heading, "after": len(problems)})
            section = text if entry.heading else section
        else:
            described = {"number": entry.number or None, "section": section, "text": text, "pictured": entry.pictured}
            problems.append({**described, "unread": list(entry.unread), "result": results[len(problems)].to_dict()})
    return {
        "version": FORMAT_VERSION,
        "title": None if worksheet.title is None else worksheet.entries[worksheet.title].text,
        "summary": {verdict.value: sum(result.verdict is verdict for result in results) for verdict in Verdict},
        "problems": problems,
        "other_text": other,
    }
