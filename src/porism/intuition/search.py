"""Runs the loop until it has a proof that the kernel accepts, and keeps the best."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from porism.figure import Figure
from porism.intuition.loop import Attempt, attempts
from porism.proof.certificate import Certificate
from porism.proof.polynomial import Inexact
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort, Exhausted
from porism.reason.prices import spelled
from porism.reason.proving import write_proof
from porism.reason.situation import Situation
from porism.statement import Fact, Statement

_REWRITES = 3  # proofs from one situation, each avoiding what the last had to assume


@dataclass(frozen=True)
class Found:
    certificate: Certificate
    attempt: Attempt


@dataclass
class Search:
    """`accepts` is the kernel: nothing is found until it agrees."""

    statement: Statement
    accepts: Callable[[Certificate], bool]
    auxiliary: bool = True
    cases: bool = True
    best: Found | None = None
    history: list[Attempt] = field(default_factory=list)
    exhausted: bool = False

    def run(self, figures: Sequence[Figure], effort: Effort, stop: Callable[[], bool]) -> None:
        """Ends at a proof with no assumption, or when `stop`, asked after each other try, says so."""
        try:
            for attempt in attempts(Situation.of(self.statement, figures, effort), auxiliary=self.auxiliary):
                self.history.append(attempt)
                if attempt.aims is not None:
                    with suppress(Stuck, Inexact):
                        self._write(attempt)
                if (self.best and not self.best.certificate.assumptions) or stop():
                    return
        except Exhausted:
            self.exhausted = True

    def _write(self, attempt: Attempt) -> None:
        doubted: set[Fact] = set()
        for _ in range(_REWRITES):
            certificate = write_proof(attempt.situation, doubted, cases=self.cases)
            if self.best is None or len(certificate.assumptions) < len(self.best.certificate.assumptions):
                self.best = Found(certificate, attempt) if self.accepts(certificate) else self.best
            new = set(map(spelled, certificate.assumptions)) - doubted
            if not new:
                return
            doubted |= new
