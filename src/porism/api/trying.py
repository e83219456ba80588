"""Whether a student's own auxiliary line leads to a proof."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from pathlib import Path
from typing import Any

from porism.api.results import Result, Verdict
from porism.api.school.deciding import Decision, decide, kernel_accepts
from porism.api.school.parts import answer
from porism.api.school.prover import Prover, refused
from porism.api.sources import read_problem, text_of
from porism.figure import Figure, sample
from porism.intuition.settings import Settings
from porism.proof.certificate import Certificate
from porism.proof.polynomial import Inexact
from porism.read import Reading, Unreadable
from porism.reason.effort import Effort, Exhausted
from porism.show.formulas import say_point
from porism.show.messages import message
from porism.statement import Point
from porism.theorems import theorems
from porism.tutor.grading.lines import MAX_LINE_LENGTH, Drawn
from porism.tutor.grading.reading import read_lines
from porism.tutor.hints.following import Progress, true_in
from porism.tutor.hints.matching import Matched, Misfit, matched
from porism.tutor.hints.outline import length_of
from porism.tutor.hints.proposal import DETOUR, MOST_RETRIES, Proposal, constructed, joins_used, shortcuts
from porism.tutor.hints.words import listed, paragraph, word

FORMAT_VERSION = 1


class Outcome(StrEnum):
    """A problem in parts takes the outcome of theirs that is listed first."""

    LEADS = "leads"
    NO_PROOF = "no-proof"
    NOT_NEEDED = "not-needed"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Trial:
    """What `try_line` found."""

    outcome: Outcome
    message: str
    lang: str = "en"
    result: Result | None = None  # the proof, with the line or without; or the counter-example

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "outcome": self.outcome.value,
            "message": self.message,
            "lang": self.lang,
            "result": self.result and self.result.to_dict(),
        }


def try_line(problem: str | Path, construction: str, *, lang: str | None = None, timeout: float = 10.0) -> Trial:
    """Searches for a proof with the points of the `construction`, such as "Join BD", and with no others.

    Bad input gives the outcome `unreadable` and a message, not an exception.
    """
    try:
        if lang not in (None, "en", "zh"):
            raise Unreadable('The language must be "en" or "zh".')
        if not isinstance(timeout, int | float) or not 0 < timeout < inf:
            raise Unreadable("The time-out must be a positive number of seconds.")
        if not isinstance(construction, str) or not construction.strip() or len(construction) > MAX_LINE_LENGTH:
            raise Unreadable(word("bad-construction", lang or "en", MAX_LINE_LENGTH))
        effort, text = Effort(timeout), text_of(problem)
        try:
            reading: Reading | Unreadable = read_problem(text, lang="zh" if lang == "zh" else "en" if lang else None)
        except Unreadable as refusal:  # it may hold parts, or readings that a figure can tell apart
            reading = refusal
        prover = _Guided(Settings(kernel_accepts, built_in=False), lang=lang, text=text, construction=construction)
        trials = [prover.trial(part) for part in _leaves(answer(prover, reading, effort))]
    except Unreadable as error:
        result = refused(error, lang)
        return Trial(Outcome.UNREADABLE, result.message, result.lang)
    return min(trials, key=lambda trial: list(Outcome).index(trial.outcome))


def _leaves(result: Result) -> list[Result]:
    return [leaf for part in result.parts for leaf in _leaves(part)] or [result]


@dataclass(frozen=True)
class _Guided(Prover):
    """A prover whose only intuition is the student's construction."""

    text: str = ""
    construction: str = ""

    def _read(self, reading: Reading) -> Progress:
        lines = read_lines(reading, self.text, [line for line in self.construction.splitlines() if line.strip()])
        items = [item for line in lines for item in line.items]
        if fault := next((line.fault for line in lines if line.fault), None):
            raise Unreadable(fault)
        if not all(isinstance(item, Drawn) for item in items):
            raise Unreadable(word("only-draw", self.language(reading)))
        drawn = Progress.of(lines)
        if not (drawn.points or drawn.joins or drawn.asked):
            raise Unreadable(word("nothing-drawn", self.language(reading)))
        return drawn

    def result(self, reading: Reading, effort: Effort) -> Result:
        reading, lang = self.settled(reading, effort), self.language(reading)
        statement, drawn = reading.statement, self._read(reading)
        figures = [self._adopted(reading, reading.figure)] if reading.figure else []
        figures += sample(statement, seed=self.seed, deadline=effort.share(0.3).deadline)
        if not figures:
            return self.reported(reading, Decision(Verdict.UNKNOWN))
        try:
            own = matched(statement, true_in(statement, figures) or figures, drawn.points, drawn.asked, lang, effort)
            decision = self._decided(reading, drawn, own, effort)
        except Misfit as fault:
            raise Unreadable(str(fault)) from None
        except (Exhausted, Inexact):
            return self.reported(reading, Decision(Verdict.UNKNOWN, figures, exhausted=True))
        result = self.reported(reading, decision)
        if own.free and decision.found and constructed(decision.found.certificate):
            result = replace(
                result, notes=(*result.notes, word("chosen", lang, listed(map(say_point, own.free), lang)))
            )
        return result if drawn.points else _with_joins(result, drawn.joins)

    def _decided(self, reading: Reading, drawn: Progress, own: Matched, effort: Effort) -> Decision:
        """The shortest proof may pass the line by, though one not much longer has it."""
        statement = reading.statement
        # A segment that is in the picture costs a proof nothing, so the search prefers it to its mirror image.
        pictured = statement if drawn.points else replace(statement, drawn=(*statement.drawn, *drawn.joins))
        settings = replace(self.settings, auxiliary=bool(drawn.points), adviser=Proposal(own.auxiliaries))
        first = decide(pictured, own.figure, settings, self.seed, effort)
        if first.found is None or first.counterexample or _uses(first.found.certificate, drawn, own.figure):
            return first

        passed_by = [first.found.certificate]

        def accepts(certificate: Certificate) -> bool:
            if _uses(certificate, drawn, own.figure):
                return kernel_accepts(certificate)
            passed_by.append(certificate)
            return False

        is_only_cited = len(first.found.cited) == 1 and not any(theorems()[n].is_basic for n in first.found.cited)
        longest = inf if is_only_cited else length_of(first.found.certificate) + DETOUR
        settings = replace(settings, accepts=accepts)
        for _ in range(MOST_RETRIES):
            count = len(passed_by)
            other = decide(pictured, own.figure, settings, self.seed, effort.share(0.5))
            if other.found and not other.counterexample:
                return other if length_of(other.found.certificate) <= longest else first
            if len(passed_by) == count or not (names := shortcuts(passed_by[-1])) or effort.used() > 0.8:
                break
            settings = settings.banning(names)
        return first

    def trial(self, result: Result) -> Trial:
        lang = result.lang
        part = word("part", lang, result.label) if result.label else ""

        def trial(outcome: Outcome, *sentences: str, shown: Result | None = None) -> Trial:
            return Trial(outcome, paragraph([part, *sentences], lang), lang, shown)

        if result.verdict is Verdict.UNREADABLE or result.statement is None:
            return Trial(Outcome.UNREADABLE, result.message, lang)
        if result.counterexample:
            fault = result.message.removesuffix(message("one-case", lang)).strip()
            return trial(Outcome.NO_PROOF, word("hopeless", lang), fault, shown=result)
        if not result.holds or result.drawing is None:
            return trial(Outcome.NO_PROOF, word("no-proof", lang), "" if result.figure else word("no-figure", lang))
        drawn = self._read(Reading(result.statement, "zh" if lang == "zh" else "en", result.notes))
        certificate = Certificate.from_dict(result.certificate)
        if not _uses(certificate, drawn, result.drawing.figure):
            return trial(Outcome.NOT_NEEDED, word("not-needed", lang), shown=result)
        spare = listed((say_point(point) for point in drawn.points if point not in constructed(certificate)), lang)
        remarks = [spare and word("unused", lang, spare), result.message if result.assumptions else ""]
        return trial(Outcome.LEADS, word("leads", lang), *remarks, shown=result)


def _uses(certificate: Certificate, drawn: Progress, figure: Figure) -> bool:
    if drawn.points:
        return bool(constructed(certificate).intersection(drawn.points))
    return bool(joins_used(certificate, drawn.joins, figure))


def _with_joins(result: Result, joins: Sequence[tuple[Point, Point]]) -> Result:
    """The search took the student's segments as part of the picture, so its proof does not say to join them."""
    if result.certificate is None or result.drawing is None:
        return result
    used = joins_used(Certificate.from_dict(result.certificate), joins, result.drawing.figure)
    if not used:
        return result
    names = message("and", result.lang).join(say_point(a) + say_point(b) for a, b in used)
    drawing = replace(result.drawing, auxiliary_segments=(*used, *result.drawing.auxiliary_segments))
    return replace(result, auxiliary=(message("join", result.lang, names), *result.auxiliary), drawing=drawing)
