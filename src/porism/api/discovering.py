"""What `porism discover` finds: the less obvious facts of a figure, each with a proof that the kernel accepted."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from porism.api.results import Result, Understood, Verdict
from porism.api.school.deciding import decide, hastened, kernel_accepts, searched
from porism.api.school.prover import refused
from porism.api.school.reporting import report, understood
from porism.api.sources import read_problem
from porism.figure import BrokenGiven, Figure, adopt, configuration, sample, upright
from porism.figure.drawing import Drafter
from porism.intuition.settings import Settings
from porism.proof.polynomial import Inexact
from porism.read import Reading, Unreadable
from porism.reason.effort import Effort, Exhausted
from porism.reason.syllabus import Syllabus
from porism.show.headings import headings
from porism.show.messages import message
from porism.show.terminal import headed_paragraph, joined_paragraphs, proof_paragraph, reading_paragraph
from porism.show.words import say
from porism.statement import AnyOf, Point, Statement
from porism.theorems import Level
from porism.tutor.conjectures import Conjecture, Kind
from porism.tutor.discovery import sift
from porism.tutor.evident import sides
from porism.tutor.survey import Survey
from porism.tutor.wording import say_conjecture, word

FORMAT_VERSION = 1
MAX_POINTS = 30
_FIGURES = 8
_DRAG = 0.05  # how far the points of the user's drawing are moved, as a share of its radius


@dataclass(frozen=True)
class Finding:
    claim: str
    kind: str
    result: Result | None = None  # its proof, if it has one

    def to_dict(self) -> dict[str, Any]:
        return {"claim": self.claim, "kind": self.kind, **(self.result.to_dict() if self.result else {})}


@dataclass(frozen=True)
class Discovery:
    message: str
    lang: str = "en"
    readable: bool = True
    understood: Understood = field(default_factory=Understood)
    notes: tuple[str, ...] = ()
    figure: Mapping[str, tuple[float, float]] | None = None
    figures_drawn: int = 0
    facts: tuple[Finding, ...] = ()
    unproved: tuple[Finding, ...] = ()
    seconds: float = field(default=0.0, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "readable": self.readable,
            "message": self.message,
            "lang": self.lang,
            "understood": self.understood.to_dict(),
            "notes": list(self.notes),
            "figure": self.figure and {name: list(place) for name, place in self.figure.items()},
            "figures_drawn": self.figures_drawn,
            "facts": [finding.to_dict() for finding in self.facts],
            "unproved": [finding.to_dict() for finding in self.unproved],
            "seconds": self.seconds,
        }

    def to_text(self, *, proofs: bool = False, width: int | None = None) -> str:
        lang, words, digits = self.lang, headings(self.lang), len(str(len(self.facts)))
        listed, worked = [], []
        for number, finding in enumerate(self.facts, 1):
            assert finding.result is not None
            assumed = word("assuming", lang, message("semicolon", lang).join(finding.result.assumptions))
            caveats = [assumed] * bool(finding.result.assumptions)
            caveats += [word("needed", lang)] * bool(finding.result.counterexample)
            listed += [f"{number:>{digits}}. {finding.claim}", *(" " * (digits + 2) + line for line in caveats)]
            worked.append(
                [word("fact", lang, number) + finding.claim, *caveats, *proof_paragraph(finding.result, "", width)]
            )
        opening = [] if self.readable else [words.sentence(words.verdicts[Verdict.UNREADABLE])]
        paragraphs = [
            [*opening, *self.message.splitlines()],
            reading_paragraph(self.understood, lang),
            headed_paragraph(words.notes, self.notes),
            headed_paragraph(word("proved", lang), listed),
            headed_paragraph(word("unproved", lang, self.figures_drawn), (finding.claim for finding in self.unproved)),
        ]
        return joined_paragraphs(paragraphs + worked * proofs)


def discover(
    problem: str | Path,
    *,
    lang: str | None = None,
    level: str = "everything",
    seed: int = 0,
    timeout: float = 10.0,
    budget: int | None = None,
) -> Discovery:
    """`timeout` and `budget` are for all the facts together."""
    effort = Effort(timeout, budget)
    try:
        reading = read_problem(problem, goal_required=False, lang="zh" if lang == "zh" else None)
        settings = Settings(kernel_accepts, syllabus=Syllabus(Level[level.upper()]))
        found = _discovered(reading, lang or reading.lang, settings, seed, effort)
    except Unreadable as error:
        found = Discovery(error.message, lang or refused(error, None).lang, readable=False)
    return replace(found, seconds=time.monotonic() - effort.start)


def _figures(statement: Statement, own: Figure | None, seed: int, effort: Effort) -> list[Figure]:
    """A drawing is dragged a little, so that what only looks true in it goes and its arrangement stays."""
    deadline = effort.share(0.4).deadline
    if own is not None:
        drafter = Drafter(statement, Random(seed), deadline)
        for reach in (_DRAG, _DRAG / 5):
            near = [figure for figure in drafter.near([own], 3 * _FIGURES, reach) if drafter.meets_givens(figure)]
            usual = [figure for figure in near if configuration(figure) == configuration(own)]
            if len(usual if reach == _DRAG else near) >= 3:
                return [own, *(usual if len(usual) >= 3 else near)[: _FIGURES - 1]]
    return ([own] if own else []) + sample(statement, seed=seed, count=_FIGURES, deadline=deadline)


def _discovered(reading: Reading, lang: str, settings: Settings, seed: int, effort: Effort) -> Discovery:
    statement = replace(reading.statement, goals=())
    if len(statement.points) > MAX_POINTS:
        raise Unreadable(word("crowded", lang, len(statement.points), MAX_POINTS))
    try:
        own = None if reading.figure is None else adopt(statement, reading.figure)
    except BrokenGiven as error:
        raise Unreadable(message("broken-given", lang, say(error.fact, lang))) from None
    except ValueError as error:
        raise Unreadable(message("bad-figure", lang, str(error).rstrip("."))) from None
    notes = (*reading.notes, *[word("goal", lang)] * bool(reading.statement.goals))
    base = Discovery(word("undrawn", lang), lang, understood=understood(statement, lang), notes=notes)
    if not (figures := _figures(statement, own, seed, effort)):
        return base

    has_cases = any(isinstance(given, AnyOf) for given in statement.givens)

    def outcome(conjecture: Conjecture, share: Effort, is_quick: bool) -> Result | None:
        claim = replace(statement, goals=conjecture.goals, drawn=_with_segments(statement, conjecture))
        try:
            if is_quick:
                decision = hastened(claim, figures, settings, seed, share)
            elif has_cases:
                decision = decide(claim, figures[0], settings, seed, share)
            else:  # the figures are drawn once for all the conjectures
                decision = searched(claim, list(figures), settings, seed, share)
        except (Inexact, Exhausted):
            return None
        # What fails only in another arrangement than the user's drawing is still open.
        if decision.found is None and (decision.counterexample is None or own):
            return None
        result = Result(Verdict.UNKNOWN, "", lang, understood(claim, lang), statement=claim)
        return report(result, decision, settings, keep_coordinates=own is not None)

    def finding(conjecture: Conjecture, result: Result | None = None) -> Finding:
        return Finding(say_conjecture(conjecture, lang), conjecture.kind.value, result)

    sifted = sift(Survey(statement, figures), settings.syllabus, outcome, effort)
    proved = [each for each in sifted.decided if each[1].verdict in (Verdict.PROVED, Verdict.CONDITIONAL)]
    facts = [finding(*each) for each in sorted(proved, key=lambda each: each[1].counterexample is not None)]
    said = [word(("none", "one", "many")[min(len(facts), 2)], lang, len(facts))]
    said += [word("longer", lang)] * bool(sifted.open)
    said += [word("left-out", lang, sifted.left_out)] * bool(sifted.left_out)
    shown = own or upright(figures[0], statement)
    return replace(
        base,
        message="\n".join(said),
        figure={name: (z.real, z.imag) for name, z in shown.points.items()},
        figures_drawn=len(figures),
        facts=tuple(facts),
        unproved=tuple(map(finding, sifted.open)),
    )


def _with_segments(statement: Statement, conjecture: Conjecture) -> tuple[tuple[Point, Point], ...]:
    """The segments of the figure, and those that the conjecture names, as a problem that asked for it would draw."""
    arms = conjecture.kind in (Kind.ANGLE, Kind.ANGLES)
    named = [side for member in conjecture.members for side in sides(member)[: 2 if arms else None]]
    named = [] if conjecture.kind is Kind.CONCYCLIC else named
    segments = {frozenset(pair): (pair[0], pair[1]) for pair in (*reversed(named), *statement.drawn)}
    return tuple(segments.values())
