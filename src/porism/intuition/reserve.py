"""A proof by the olympiad provers, kept in reserve while the loop looks for one in a textbook's steps.

It is sought once, at the first of these moments at which there is no proof yet:

1. at the start, if the figure is crowded;
2. once the loop has used a fifth of the effort;
3. before a doubtful draft is finished, since its cases may take all the time;
4. when the loop has ended.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from porism.figure import Figure
from porism.intuition.found import Found
from porism.intuition.settings import Settings
from porism.reason.drafting import Draft
from porism.reason.effort import Effort
from porism.reason.prices import UNSTEADY
from porism.statement import Predicate, Relation, Statement

_FEW_POINTS = 9  # with more, one pass of the loop may take all the time
_MANY_POINTS = 15  # with more, it cannot keep to a time-out
_SLOW = 0.2  # the share of the effort after which the loop looks slow
_FOR_THE_RESERVE = 0.4  # of what is then left
_PATIENCE = 0.4  # the share for finding a proof in a textbook's steps, once there is another
_PATIENCE_AT_SCHOOL = 0.7


def in_reserve(
    statement: Statement, figures: Sequence[Figure], settings: Settings, effort: Effort, *, hasty: bool = False
) -> Found | None:
    """By the olympiad provers, which most proofs never load. If `hasty`, it adds no point and assumes freely."""
    from porism.intuition.contest import Contest

    searching = not hasty and not settings.reserved
    contest = Contest(statement, figures, replace(settings, auxiliary=searching), thorough=not hasty)
    found = contest.run(effort) if settings.may_calculate else None
    if found and found.certificate.assumptions and not hasty and _keeps_points_apart(statement):
        # A calculation has fewer side conditions, and those of school text can usually be derived.
        plain = contest.calculated(effort)
        return plain if plain and not plain.certificate.assumptions else found
    return found


def _keeps_points_apart(statement: Statement) -> bool:
    apart = [
        given.points
        for given in statement.givens
        if isinstance(given, Relation) and given.predicate is Predicate.DISTINCT
    ]
    return any(set(points) >= set(statement.points) - set(statement.unnamed) for points in apart)


class Reserve:
    def __init__(self, statement: Statement, figures: Sequence[Figure], settings: Settings, effort: Effort) -> None:
        self._statement, self._figures, self._settings, self._effort = statement, figures, settings, effort
        self.for_the_loop = effort.rest()
        self.found: Found | None = None
        self._is_due = settings.may_calculate
        # Where named points may coincide, the cases seldom all close, however long they are given.
        self._is_school = _keeps_points_apart(statement)

    def seek(self, *, hasty: bool = False) -> Found | None:
        if self._is_due:
            self._is_due, share = False, self.for_the_loop.share(_FOR_THE_RESERVE)
            self.found = in_reserve(self._statement, self._figures, self._settings, share, hasty=hasty)
            self.for_the_loop.cut(_PATIENCE if self.found and not self._is_school else 1)
        return self.found

    def seek_if_crowded(self) -> None:
        if len(self._statement.points) > _FEW_POINTS:
            self.seek()

    def seek_if_slow(self) -> None:
        if self.for_the_loop.used() > _SLOW:
            self.seek()

    def seek_if_risky(self, draft: Draft) -> None:
        if draft.doubt >= UNSTEADY or not self._is_school or self.for_the_loop.used() > _SLOW:
            self.seek(hasty=self._is_school)

    @property
    def is_taken_at_once(self) -> bool:
        return self.found is not None and len(self._statement.points) > _MANY_POINTS

    @property
    def has_waited_enough(self) -> bool:
        return self.found is not None and self._effort.used() > (_PATIENCE_AT_SCHOOL if self._is_school else _PATIENCE)
