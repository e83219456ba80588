"""A proof that the kernel has accepted, with what it came from."""

from __future__ import annotations

from dataclasses import dataclass

from porism.figure import Figure
from porism.intuition.loop import Attempt
from porism.proof.certificate import Certificate, Kind
from porism.reason.situation import Auxiliary
from porism.theorems import Use, theorems


@dataclass(frozen=True)
class Found:
    certificate: Certificate
    parts: tuple[tuple[Certificate, Attempt], ...]  # what it was put together from
    auxiliaries: tuple[Auxiliary, ...] = ()  # of a proof that did not come from the templates
    figure: Figure | None = None  # with those points

    @property
    def cited(self) -> frozenset[str]:
        """The theorems that have a line of their own."""
        steps = [step for step in self.certificate.steps if step.kind is Kind.THEOREM and not step.routine]
        return frozenset(step.rule for step in steps if not theorems()[step.rule].quiet)

    @property
    def ideas(self) -> frozenset[str]:
        """Those of them that are more than a way to chase angles."""
        return frozenset(name for name in self.cited if not theorems()[name].uses & {Use.CHASE, Use.CRITERION})
