"""The loop for an olympiad problem: the chase alone, then with points that the scout finds, or else coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field

from porism.figure import Figure
from porism.intuition.found import Found
from porism.intuition.scout import compiled, open_scout
from porism.intuition.settings import Settings
from porism.proof.expansion import cleared
from porism.proof.polynomial import Inexact
from porism.reason.chase.proving import chased, extended
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort, Exhausted
from porism.reason.situation import Auxiliary
from porism.reason.values import claim_of
from porism.statement import Comparison, Statement

_FEW_POINTS = 6  # with more, to derive the side conditions costs many times the proof, and seldom clears them all
_FIRST_SEARCH = 0.2  # the share of the effort that is spent on a readable proof before coordinates are tried
_FOR_CALCULATING = 0.4  # of what is then left


def _has_sums(fact: Comparison) -> bool:
    polynomial = cleared(fact)[0]
    return len(polynomial.terms) > 2 or any(symbol[0] == "sin" for symbol in polynomial.symbols())


@dataclass
class Contest:
    """The goals hold in the first figure."""

    statement: Statement
    figures: Sequence[Figure]
    settings: Settings
    seed: int = 0
    thorough: bool = False  # whether to try to derive the side conditions even of a large figure
    exhausted: bool = False
    _calculations: dict[Effort, Found | None] = field(default_factory=dict, init=False)

    def run(self, effort: Effort) -> Found | None:
        try:
            if self._is_worth_chasing() and (found := self._chased((), effort)):
                return found
            if not self.settings.auxiliary:
                return self.calculated(effort)
            return self._with_points(effort)
        except Exhausted:
            self.exhausted = True
        except (Stuck, Inexact):  # the goal is of a kind that none of them takes
            pass
        return None

    def _with_points(self, effort: Effort) -> Found | None:
        from porism.intuition.olympiad import find_points

        is_due = True
        suggestions = find_points(self.statement, self.figures[0], effort, seed=self.seed, jobs=self.settings.jobs)
        with closing(suggestions):
            for auxiliaries in suggestions:
                if auxiliaries and (found := self._chased(auxiliaries, effort)):
                    return found
                if is_due and effort.used() > _FIRST_SEARCH:
                    is_due = False
                    if found := self.calculated(effort.share(_FOR_CALCULATING)):
                        return found
        return self.calculated(effort) if is_due else None

    def _is_worth_chasing(self) -> bool:
        """The compiled scout says no far sooner than the chase. It passes over sines, and some sums of products."""
        if not compiled() or any(
            isinstance(fact, Comparison) and _has_sums(fact) for fact in (*self.statement.givens, *self.statement.goals)
        ):
            return True
        with suppress(Stuck):
            scout = open_scout(self.statement.givens, self.figures[0])
            return all(scout.holds(claim_of(goal, self.figures)) for goal in self.statement.goals)
        return False

    def _is_thorough(self, added: int) -> bool:
        return self.thorough or len(self.figures[0].points) + added <= _FEW_POINTS

    def _chased(self, auxiliaries: Sequence[Auxiliary], effort: Effort) -> Found | None:
        with suppress(Stuck, Inexact):
            certificate = chased(
                self.statement, self.figures, effort, auxiliaries, thorough=self._is_thorough(len(auxiliaries))
            )
            if self.settings.accepts(certificate):
                return Found(certificate, (), tuple(auxiliaries), extended(self.figures[0], auxiliaries))
        return None

    def calculated(self, effort: Effort) -> Found | None:
        """Once for each allowance: with less of it left, a second try would do no better."""
        if effort not in self._calculations:
            self._calculations[effort] = self._in_coordinates(effort)
        return self._calculations[effort]

    def _in_coordinates(self, effort: Effort) -> Found | None:
        from porism.reason.coordinates.proving import calculated

        try:
            certificate = calculated(self.statement, self.figures, effort, thorough=self._is_thorough(0))
        except (Stuck, Inexact):
            return None
        except Exhausted:
            self.exhausted = True
            return None
        return Found(certificate, ()) if self.settings.accepts(certificate) else None
