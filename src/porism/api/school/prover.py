"""Takes one reading to its result, with the options of a call."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from porism.api.results import Result, Verdict
from porism.api.school.deciding import Decision, decide, decide_contest
from porism.api.school.guessing import with_guesses_made
from porism.api.school.reporting import numbered, report, understood
from porism.figure import BrokenGiven, Figure, adopt
from porism.intuition.settings import Settings
from porism.proof.polynomial import Inexact
from porism.read import Reading, Unreadable
from porism.reason.effort import Effort
from porism.show.messages import message
from porism.show.words import say
from porism.statement import AllOf, Comparison, Relation, Statement


def refused(error: Unreadable, lang: object) -> Result:
    is_chinese = "\u4e00" <= error.message.lstrip('“"')[:1] <= "\u9fff"
    return Result(Verdict.UNREADABLE, error.message, lang="zh" if lang == "zh" or is_chinese else "en")


def _is_plain(statement: Statement) -> bool:
    return all(isinstance(goal, Relation | Comparison | AllOf) for goal in statement.goals)


@dataclass(frozen=True)
class Prover:
    settings: Settings
    seed: int = 0
    lang: str | None = None
    figure: Mapping[str, tuple[float, float]] | None = None
    number_angles: bool = False

    def language(self, reading: Reading) -> str:
        return self.lang or reading.lang

    def settled(self, reading: Reading, effort: Effort) -> Reading:
        """The reading with a claim for each question that states none."""
        return with_guesses_made(reading, self.language(reading), self.seed, effort)

    def result(self, reading: Reading, effort: Effort) -> Result:
        reading = self.settled(reading, effort)
        base, figure = self._base(reading), reading.figure if self.figure is None else self.figure
        try:
            own = None if figure is None else self._adopted(reading, figure)
        except BrokenGiven as error:
            broken = message("broken-given", base.lang, say(error.fact, base.lang))
            return replace(base, verdict=Verdict.UNREADABLE, message=broken)
        except (ValueError, TypeError, AttributeError) as error:
            unusable = message("bad-figure", base.lang, str(error).rstrip("."))
            return replace(base, verdict=Verdict.UNREADABLE, message=unusable)
        try:
            if own and reading.redraw and self.settings.syllabus.is_whole and _is_plain(reading.statement):
                decision = decide_contest(reading.statement, own, reading.redraw, self.settings, self.seed, effort)
            else:
                decision = decide(reading.statement, own, self.settings, self.seed, effort)
        except Inexact as error:
            return replace(base, message=message("inexact", base.lang, error))
        return self.reported(reading, decision, keep_coordinates=own is not None)

    def _adopted(self, reading: Reading, places: Mapping[str, tuple[float, float]]) -> Figure:
        """A construction's own drawing is exact, and needs no polishing."""
        if reading.redraw and self.figure is None:
            return Figure({point: complex(*place) for point, place in places.items()})
        return adopt(reading.statement, places)

    def reported(self, reading: Reading, decision: Decision, *, keep_coordinates: bool = False) -> Result:
        result = report(self._base(reading), decision, self.settings, keep_coordinates=keep_coordinates)
        return numbered(result) if self.number_angles else result

    def _base(self, reading: Reading) -> Result:
        lang, statement = self.language(reading), reading.statement
        return Result(Verdict.UNKNOWN, "", lang, understood(statement, lang), reading.notes, statement=statement)
