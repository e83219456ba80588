"""Shares the effort among a figure's conjectures, and keeps those that are proved."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from porism.proof.polynomial import Inexact
from porism.reason.aims import Aimer
from porism.reason.effort import Effort, Exhausted
from porism.reason.prices import Prices
from porism.reason.situation import Situation
from porism.reason.syllabus import Syllabus
from porism.tutor.conjectures import Conjecture, conjectures
from porism.tutor.survey import Survey

Outcome = TypeVar("Outcome")

MAX_CONJECTURES = 40
_CLOSURES = 6  # a proof takes about as long as so many closures, and a smaller share would be wasted
_FOR_TEXTBOOK_PROOFS = 0.6
_START = 20  # the work of starting on a conjecture, which the search does not count


@dataclass(frozen=True)
class Sifted(Generic[Outcome]):
    decided: list[tuple[Conjecture, Outcome]]
    open: list[Conjecture]
    left_out: int  # how many less interesting ones were past the limit


def _closure(survey: Survey, syllabus: Syllabus, effort: Effort) -> Callable[[Conjecture], bool]:
    """Says which conjectures follow with no auxiliary line, from one closure for them all."""
    try:
        situation = Situation.of(survey.statement, survey.figures, effort, syllabus)
    except (Exhausted, Inexact):
        return lambda _: False
    aimer = Aimer(situation, Prices(situation.scene, situation.scene.drawn, ()))

    def reaches(conjecture: Conjecture) -> bool:
        with suppress(Exhausted, Inexact):
            return all(map(aimer.aim, conjecture.goals))
        return False

    return reaches


def sift(
    survey: Survey, syllabus: Syllabus, decide: Callable[[Conjecture, Effort, bool], Outcome | None], effort: Effort
) -> Sifted[Outcome]:
    """`decide` gives None if it finds neither a proof nor a refutation. Its flag asks for the quick provers alone.

    Those that look easy go first, for a proof in a textbook's steps.
    """
    decided: dict[Conjecture, Outcome] = {}
    guessed = conjectures(survey)
    listed = first = guessed[:MAX_CONJECTURES]

    whole, effort = effort, effort.share(_FOR_TEXTBOOK_PROOFS)

    def attempt(batch: Iterable[Conjecture], share: float, least: float) -> None:
        waiting = [each for each in batch if each not in decided]
        for done, conjecture in enumerate(waiting):
            effort.spend(_START)
            # Most take far less than an equal share, so each is allowed more.
            fair = share * max(least, 2 / (len(waiting) - done + 1))
            own = effort.share(min(1, max(fair, _CLOSURES * closure_cost / max(1 - effort.used(), 0.01))))
            if (outcome := decide(conjecture, own, False)) is not None:
                decided[conjecture] = outcome

    with suppress(Exhausted):
        before = effort.used()
        is_easy = _closure(survey, syllabus, effort.share(0.4))
        closure_cost = effort.used() - before
        easy = [*filter(is_easy, first)]
        attempt(easy, 0.8, 0.15)
        attempt([each for each in first if each not in easy], 0.7, 0.25)
        attempt(easy, 0.7, 0.5)
        if unproved := [each for each in first if each not in decided]:
            effort.spend(_START)
            # What an unproved conjecture hid may be easier.
            weaker = [each for each in conjectures(survey, unproved) if each not in guessed][:MAX_CONJECTURES]
            listed = sorted(first + weaker, key=lambda each: -each.interest)
            attempt(filter(is_easy, weaker), 0.8, 0.4)
    with suppress(Exhausted):
        waiting = [each for each in first if each not in decided]
        for done, conjecture in enumerate(waiting):
            whole.spend(_START)
            if (outcome := decide(conjecture, whole.share(min(1, 2 / (len(waiting) - done))), True)) is not None:
                decided[conjecture] = outcome
    return Sifted(
        [(each, decided[each]) for each in listed if each in decided],
        [each for each in first if each not in decided],
        len(guessed) - len(first),
    )
