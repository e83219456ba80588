"""Shares the effort among a figure's conjectures, and keeps those that are proved."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from porism.reason.effort import Effort, Exhausted
from porism.tutor.conjectures import Conjecture, conjectures
from porism.tutor.survey import Survey

Outcome = TypeVar("Outcome")

MAX_CONJECTURES = 40
_DRAWING = 20  # the work of starting on a conjecture, which the search does not count


@dataclass(frozen=True)
class Sifted(Generic[Outcome]):
    decided: list[tuple[Conjecture, Outcome]]
    open: list[Conjecture]
    left_out: int  # how many less interesting ones were past the limit


def sift(
    survey: Survey, decide: Callable[[Conjecture, bool, Effort], Outcome | None], effort: Effort
) -> Sifted[Outcome]:
    """`decide` is told whether it may draw auxiliary lines, and gives None if it finds neither proof nor refutation."""
    decided: dict[Conjecture, Outcome] = {}
    tried: set[tuple[Conjecture, bool]] = set()
    guessed = conjectures(survey)
    first = guessed[:MAX_CONJECTURES]

    def attempt(batch: list[Conjecture], auxiliary: bool, share: float) -> None:
        waiting = [each for each in batch if each not in decided and (each, auxiliary) not in tried]
        for done, conjecture in enumerate(waiting):
            effort.spend(_DRAWING)
            tried.add((conjecture, auxiliary))
            # Most take far less than their share, so each may have several.
            own = effort.share(share * min(1, max(0.3, 2 / (len(waiting) - done + 1))))
            if (outcome := decide(conjecture, auxiliary, own)) is not None:
                decided[conjecture] = outcome

    listed = first
    with suppress(Exhausted):
        attempt(first, False, 0.6)
        attempt(first, True, 0.8)
        if unproved := [each for each in first if each not in decided]:
            effort.spend(_DRAWING)
            # What an unproved conjecture hid may be easier.
            weaker = [each for each in conjectures(survey, unproved) if each not in guessed][:MAX_CONJECTURES]
            listed = sorted(first + weaker, key=lambda each: -each.interest)
            attempt(weaker, False, 1)
    return Sifted(
        [(each, decided[each]) for each in listed if each in decided],
        [each for each in first if each not in decided],
        len(guessed) - len(first),
    )
