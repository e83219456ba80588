"""Decides a statement: draws it, looks for a counter-example, and searches for a proof."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from porism.api.results import Verdict
from porism.figure import Figure, refute, sample, two_values
from porism.intuition.search import Found, Search
from porism.kernel import Rejected, replay
from porism.proof.certificate import Certificate
from porism.reason.effort import Effort
from porism.reason.inequalities import is_inequality
from porism.statement import Exists, Fact, Find, Statement, members

_TRIES_BEFORE_HUNTING = 12
_PATIENCE = 0.45  # the share of the effort after which a conditional proof is good enough
_ONE_CASE = 0.25  # the share for proving the true case of a false claim


@dataclass
class Decision:
    verdict: Verdict
    figures: Sequence[Figure] = ()
    counterexample: Figure | None = None
    search: Search | None = None
    rejections: list[str] = field(default_factory=list)

    @property
    def found(self) -> Found | None:
        proved = self.verdict in (Verdict.PROVED, Verdict.CONDITIONAL, Verdict.INCONSISTENT)
        return self.search.best if self.search and proved else None


def _is_measurable(fact: Fact) -> bool:
    return not isinstance(fact, Exists) and all(map(_is_measurable, members(fact)))


def measurable(statement: Statement) -> list[Fact]:
    """The goals that one figure shows to be true or false."""
    return [goal for goal in statement.goals if not isinstance(goal, Find) and _is_measurable(goal)]


def decide(statement: Statement, own: Figure | None, *, auxiliary: bool, seed: int, effort: Effort) -> Decision:
    """`own` is the user's figure, which guides the proof."""
    figures = ([own] if own else []) + sample(statement, seed=seed, deadline=effort.share(0.5).deadline)
    decision = Decision(Verdict.UNKNOWN, figures)
    if not figures:
        return decision
    for goal in statement.goals:
        if isinstance(goal, Find) and (
            pair := two_values(statement, goal.term, figures, seed=seed, deadline=effort.deadline)
        ):
            return Decision(Verdict.UNDETERMINED, pair[:1], pair[1])

    def accepts(certificate: Certificate) -> bool:
        try:
            return replay(Certificate.from_dict(certificate.to_dict()))
        except (Rejected, ValueError) as error:
            decision.rejections.append(str(error))
            return False

    def hunt(strength: int) -> None:
        if decision.counterexample is None:
            decision.counterexample = refute(statement, figures, seed=seed, effort=strength, deadline=effort.deadline)

    def stop() -> bool:
        if len(search.history) == _TRIES_BEFORE_HUNTING or (search.best and search.best.attempt is search.history[-1]):
            hunt(2)
        if decision.counterexample:
            return search.best is not None or effort.used() > _ONE_CASE
        return search.best is not None and effort.used() > _PATIENCE

    hunt(0)
    search = decision.search = Search(statement, accepts, auxiliary, cases=decision.counterexample is None)
    true = [figure for figure in figures if all(map(figure.holds, measurable(statement)))]
    # Where a false inequality is true is not a case that anyone meant.
    if true and not (decision.counterexample and any(map(is_inequality, measurable(statement)))):
        decision.figures = true + [figure for figure in figures if figure not in true]
        search.run(decision.figures, effort, stop)
    if search.best and not search.best.certificate.assumptions:
        # The kernel's word stands over a figure that is true only to rounding.
        decision.verdict, decision.counterexample = Verdict.PROVED, None
        return decision
    hunt(2)
    decision.verdict = (
        Verdict.CONDITIONAL if search.best else Verdict.FALSE if decision.counterexample else Verdict.UNKNOWN
    )
    return decision
