"""A ladder of hints that follows a student's lines. `try_line` is offered here too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any

from porism.api.grading import grade
from porism.api.proving import prove
from porism.api.results import Result, Verdict
from porism.api.school.deciding import Decision, kernel_accepts, verdict_of
from porism.api.school.prover import Prover
from porism.api.trying import Trial, try_line
from porism.figure import Figure, sample
from porism.intuition.settings import Settings
from porism.proof.certificate import Certificate
from porism.proof.polynomial import Inexact
from porism.read import Reading
from porism.read.language import Language
from porism.reason.effort import Effort, Exhausted
from porism.show.formulas import say_point
from porism.show.messages import message
from porism.show.terminal import harmless
from porism.statement import Statement
from porism.tutor.grading.lines import MAX_LINE_LENGTH, MAX_LINES, WrittenLine
from porism.tutor.grading.reading import read_lines
from porism.tutor.hints.following import Progress, onward, rest_of_proof, true_in
from porism.tutor.hints.ladder import Hint, ladder
from porism.tutor.hints.matching import Matched, Misfit, matched
from porism.tutor.hints.outline import cited
from porism.tutor.hints.proposal import DETOUR, MOST_RETRIES, shortcuts
from porism.tutor.hints.words import listed, paragraph, word

__all__ = ["Hint", "Hints", "Trial", "hint", "try_line"]

FORMAT_VERSION = 1
_FOR_PROVING, _FOR_GRADING = 0.5, 0.55  # shares of the time left, where there are lines to follow
_SHORTCUT = 4  # lines of a proof that does little more than cite a theorem


@dataclass(frozen=True)
class Hints:
    """What `hint` found."""

    verdict: Verdict
    message: str
    lang: str = "en"
    hints: tuple[Hint, ...] = ()
    first_bad: int | None = None  # the first of the student's lines that was not accepted, from 1
    part: str = ""  # the label of the part that is hinted
    counterexample: Mapping[str, tuple[float, float]] | None = None
    finished: bool = False  # the student's lines are a whole proof
    unread: bool = False  # there are lines, and none of them could be read

    def up_to(self, level: int) -> Hints:
        return replace(self, hints=tuple(each for each in self.hints if each.level <= level))

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "verdict": self.verdict.value,
            "message": self.message,
            "lang": self.lang,
            "hints": [each.to_dict() for each in self.hints],
            "first_bad": self.first_bad,
            "part": self.part,
            "counterexample": self.counterexample and {p: list(at) for p, at in self.counterexample.items()},
            "finished": self.finished,
        }

    def to_text(self) -> str:
        places = [
            f"  {say_point(p)} = ({x + 0.0:.6g}, {y + 0.0:.6g})" for p, (x, y) in (self.counterexample or {}).items()
        ]
        rungs = [word("hint", self.lang, each.level, each.text) for each in self.hints]
        return harmless("\n".join([self.message, *places, *rungs])) + "\n"


@dataclass(frozen=True)
class _Work:
    """A student's lines, once they are judged."""

    progress: tuple[Progress, ...] = ()  # in each part, up to the first line that was not accepted
    first_bad: int | None = None
    remark: str = ""
    is_whole: bool = False
    is_unread: bool = False


def hint(problem: str | Path, lines: Sequence[str] = (), *, lang: str | None = None, timeout: float = 10.0) -> Hints:
    """Up to five hints, each giving away a little more, that go on from the student's `lines`.

    Bad input gives the verdict `unreadable` and a message, not an exception.
    """
    lines = lines.splitlines() if isinstance(lines, str) else lines
    if not _are_lines(lines):
        spoken = "zh" if lang == "zh" else "en"
        return Hints(Verdict.UNREADABLE, word("bad-lines", spoken, MAX_LINES, MAX_LINE_LENGTH), spoken)
    if not isinstance(timeout, int | float) or not 0 < timeout < inf:
        return Hints(Verdict.UNREADABLE, "The time-out must be a positive number of seconds.")
    effort, has_work = Effort(timeout), any(line.strip() for line in lines)
    whole = prove(problem, lang=lang, timeout=timeout * (_FOR_PROVING if has_work else 1))
    parts = _parts(whole)
    work = _Work()
    if has_work and any(part.holds for part in parts):
        grading = effort.share(_FOR_GRADING)
        work = _judged(problem, parts, lines, whole, grading) or _judged_apart(parts, lines, whole, grading)
    progress = work.progress or [Progress()] * len(parts)
    unfinished = [(p, done) for p, done in zip(parts, progress, strict=True) if not _is_closed(p, done)]
    if whole.holds and (work.is_whole or not (unfinished or work.first_bad)):
        said = word("finished" if work.is_whole else "conclude", whole.lang)
        return Hints(whole.verdict, said, whole.lang, finished=work.is_whole)
    if not unfinished:
        return Hints(whole.verdict, work.remark, whole.lang, first_bad=work.first_bad)
    part, done = unfinished[0]
    hints = _for_part(part, done, effort) if part.holds else _no_ladder(part)
    opening = [work.remark, word("part", part.lang, part.label) if part.label else ""]
    rungs = list(hints.hints)
    if work.first_bad and rungs:
        mend = word("mend-first", part.lang, work.first_bad)
        rungs[0] = replace(rungs[0], text=paragraph([mend, rungs[0].text], part.lang))
    said = paragraph([*opening, hints.message], part.lang)
    if not (work.remark or hints.message):
        said = paragraph([said, word("ready", part.lang)], part.lang)
    return replace(
        hints, message=said, hints=tuple(rungs), first_bad=work.first_bad, part=part.label, unread=work.is_unread
    )


def _are_lines(lines: object) -> bool:
    if not isinstance(lines, list | tuple) or len(lines) > MAX_LINES:
        return False
    return all(isinstance(line, str) and len(line) <= MAX_LINE_LENGTH for line in lines)


def _parts(result: Result) -> list[Result]:
    """Of claims to choose among, only those that can be proved."""
    parts = [leaf for part in result.parts for leaf in _parts(part)]
    return ([part for part in parts if part.holds] if result.choice else parts) or [result]


def _is_closed(part: Result, done: Progress) -> bool:
    return part.holds and part.statement is not None and done.reaches(part.statement)


def _judged(
    problem: str | Path, parts: Sequence[Result], lines: Sequence[str], whole: Result, effort: Effort
) -> _Work | None:
    """None if the lines could not be graded against the problem."""
    lang = _language(whole)
    graded = grade(problem, lines, lang=lang, timeout=max(effort.seconds_left(), 0.01))
    if not graded.lines:
        return None
    bad = next((line for line in graded.lines if line.status != "accepted"), None)
    accepted = lines[: bad.number - 1] if bad else lines
    progress = tuple(Progress.of(_read(part, whole.source, accepted)) for part in parts)
    if bad is None:
        return _Work(progress, is_whole=graded.verdict == "correct")
    is_unread = all(line.status == "unreadable" for line in graded.lines if line.text.strip())
    return _Work(progress, bad.number, word("bad-line", lang, bad.number, bad.message), is_unread=is_unread)


def _judged_apart(parts: Sequence[Result], lines: Sequence[str], whole: Result, effort: Effort) -> _Work:
    """Where each part has givens of its own, its lines begin after the one that reached the last part's goal."""
    unjudged, progress, left = word("unjudged", whole.lang), [Progress()] * len(parts), list(lines)
    for place, part in enumerate(parts):
        if not part.holds or part.statement is None or not any(line.strip() for line in left):
            break
        try:
            written = _read(part, whole.source, left, effort)
        except Exhausted:
            return _Work(tuple(progress), remark=unjudged)
        ends = (end for end in range(1, len(left)) if _is_closed(part, Progress.of(written[:end])))
        end = next(ends, len(left))
        work = _judged(part.to_facts(), [part], left[:end], whole, effort) if len(parts) > 1 else None
        if work is None:
            return _Work(tuple(progress), remark=unjudged)
        progress[place] = work.progress[0]
        if work.first_bad:
            return replace(work, progress=tuple(progress))
        left[:end] = [""] * end  # blank lines keep the later ones' numbers
    return _Work(tuple(progress))


def _language(result: Result) -> Language:
    return "zh" if result.lang == "zh" else "en"


def _read(part: Result, text: str, lines: Sequence[str], effort: Effort | None = None) -> list[WrittenLine]:
    if part.statement is None:
        return []
    return read_lines(Reading(part.statement, _language(part), part.notes), text, lines, effort)


def _no_ladder(result: Result) -> Hints:
    """The account of a failed search is left out, as it lists the methods tried."""
    lang, sentences = result.lang, [result.message]
    if result.verdict is Verdict.UNKNOWN:
        sentences = [word("unproved", lang), word("no-figure", lang) if result.statement and not result.figure else ""]
    elif result.counterexample and result.verdict is not Verdict.UNDETERMINED:
        sentences = [word("false", lang), result.message.removesuffix(message("one-case", lang)).strip()]
    return Hints(result.verdict, paragraph(sentences, lang), lang, counterexample=result.counterexample)


def _for_part(base: Result, done: Progress, effort: Effort) -> Hints:
    lang = base.lang
    if base.script or base.statement is None or base.certificate is None or not base.steps:
        return Hints(base.verdict, word("script", lang), lang)
    own = None
    if done != Progress():
        with suppress(Exhausted, Inexact):
            own = _continued(base, done, effort)
    proof, builds_on_points = own or (base, False)
    sentences = [word("follows", lang)] if own or done.claims else []
    if done.points and not builds_on_points:
        names = listed(map(say_point, done.points), lang)
        sentences = [word("nowhere", lang, names)]
        if clash := [p for drawing in proof.drawings for p in drawing.auxiliary_points if p in done.points]:
            sentences.append(word("renamed", lang, listed(map(say_point, clash), lang)))
    if base.verdict is Verdict.CONDITIONAL:
        sentences.append(word("pictured", lang))
    shown = done.claims if own else done.without_points().claims
    rungs = ladder(proof, shown, has_drawn=builds_on_points or bool(own and done.joins))
    return Hints(base.verdict, paragraph(sentences, lang), lang, rungs)


def _continued(base: Result, done: Progress, effort: Effort) -> tuple[Result, bool] | None:
    """The rest of a proof, and whether it has the student's points. None if the whole proof serves as well."""
    statement = base.statement
    assert statement is not None
    figures = true_in(statement, sample(statement, seed=0, deadline=effort.share(0.3).deadline))
    if not figures:
        return None
    settings = Settings(kernel_accepts, reserved=frozenset(done.points))
    if done.points and (built := _with_their_points(base, figures, done, settings, effort.share(0.7))):
        return built, True
    wider, drawn = onward(statement, figures, done, Matched(figures[0], ()))
    rest = _rest(base, wider, drawn, settings, effort)
    if rest is None:
        return None
    certificate = Certificate.from_dict(rest.certificate)
    gains = set(cited(certificate, certificate.conclusions)).difference(statement.givens)
    return (rest, False) if gains or done.joins or (done.points and base.auxiliary) else None


def _with_their_points(
    base: Result, figures: list[Figure], done: Progress, settings: Settings, effort: Effort
) -> Result | None:
    statement = base.statement
    assert statement is not None
    try:
        drawn = matched(statement, figures, done.points, done.asked, base.lang, effort)
    except Misfit:
        return None
    wider, extended = onward(statement, figures, done, drawn)
    for retry in range(MOST_RETRIES):
        if (rest := _rest(base, wider, extended, settings, effort)) is None:
            return None
        certificate = Certificate.from_dict(rest.certificate)
        if done.draws_on_points(statement, certificate):
            is_detour = (retry or rest.auxiliary) and len(rest.steps) > len(base.steps) + DETOUR
            return None if is_detour else rest
        # A theorem that makes the points needless may be the very one that the class is to prove.
        if len(rest.steps) > _SHORTCUT or not (names := shortcuts(certificate)):
            break
        settings = settings.banning(names)
    return None


def _rest(base: Result, wider: Statement, figures: list[Figure], settings: Settings, effort: Effort) -> Result | None:
    if (found := rest_of_proof(wider, figures, settings, effort)) is None:
        return None
    reading = Reading(wider, _language(base))
    result = Prover(settings).reported(reading, Decision(verdict_of(found), figures, found=found))
    return result if result.steps else None
