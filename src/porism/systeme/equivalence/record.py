"""E3's record: the bound variables, the two directions, unsatisfiability, and the approximate check."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Any

from porism.figure import confirmed
from porism.statement import AllOf
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.equivalence.correspondence import Frame, framed
from porism.systeme.equivalence.deduction import Deducer
from porism.systeme.equivalence.judging import Judge
from porism.systeme.equivalence.unification import groups, unifications
from porism.systeme.formulas import Proposition, Variable
from porism.systeme.plane.claims import Claim
from porism.systeme.plane.incidence import spelled_out

_COUNTS = ("uPoints", "uLines", "uCircles", None, "ePoints", "eLines", "eCircles", None)
_ROUNDS = ("fwdLHS", "bwdLHS", "fwdRHS", "bwdRHS")


@dataclass(frozen=True, slots=True)
class Approximation:
    names: tuple[tuple[str, str], ...]  # the candidate's, then the reference's
    rounds: tuple[tuple[int, int], ...]  # clauses solved, and in all

    def to_dict(self) -> dict[str, Any]:
        rounds = {key: {"solved": n, "total": total} for key, (n, total) in zip(_ROUNDS, self.rounds, strict=True)}
        return {"bvar_map": [f"{old} ↦ {new}" for old, new in self.names], **rounds}


@dataclass(frozen=True, slots=True)
class Record:
    bvars: tuple[tuple[str, int], ...]
    binary_check: str = "none"
    approx_check: tuple[Approximation, ...] | None = None
    unsatisfiable: bool = False

    def to_dict(self) -> dict[str, Any]:
        """As E3 writes it, with its words for nothing and for truth values."""
        listed = [{f"permutation_{i}": one.to_dict()} for i, one in enumerate(self.approx_check or ())]
        return {
            "bvars": dict(self.bvars),
            "binary_check": self.binary_check,
            "approx_check": "none" if self.approx_check is None else listed,
            "testUnsat": "true" if self.unsatisfiable else "false",
        }


def surplus(reference: Claim, candidate: Claim) -> tuple[tuple[str, int], ...]:
    """How many more variables of each kind the candidate binds."""
    kinds = zip(_COUNTS, groups(reference), groups(candidate), strict=True)
    return tuple((key, len(theirs) - len(ours)) for key, ours, theirs in kinds if key)


def direction(judge: Judge, deducer: Deducer) -> str:
    """For statements not found equivalent: which one gives the other, by assuming no more and concluding no less."""
    if (frame := judge.frame) is None:
        return "no_conclusion"

    def gives(first: Claim, second: Claim) -> bool:
        if not deducer.proves(second.given, second.hypotheses, first.given, first.hypotheses):
            return False
        facts = (*second.hypotheses, *first.hypotheses, *first.conclusions)
        return deducer.proves((*frame.given, *first.sought), facts, second.sought, second.conclusions)

    forward, backward = (gives(*way) for way in frame.ways)
    return "no_conclusion" if forward == backward else "ground_imp_test" if forward else "test_imp_ground"


def unsatisfiable(judge: Judge, deducer: Deducer) -> bool:
    """Whether the candidate is false: its hypotheses have a figure, and there its conclusion cannot hold."""
    sketch = judge.sketches[1] if judge.sketches else None
    if sketch is None or not sketch.figures:
        return False
    claim = sketch.claim
    if claim.sought:
        return not sketch.solved and deducer.contradictory(
            claim.given + claim.sought, claim.hypotheses + claim.conclusions
        )
    deadline = deducer.effort.deadline
    return any(
        confirmed(figure, sketch.hypotheses, AllOf(sketch.conclusions), deadline=deadline) for figure in sketch.figures
    )


def approximations(reference: Claim, candidate: Claim, count: int, seconds: float) -> tuple[Approximation, ...]:
    """Four rounds of clauses for each of the best unifications, with so many seconds for a clause."""
    return tuple(
        Approximation(tuple(matched.items()), _rounds(framed(reference, candidate, matched), seconds))
        for matched in unifications(reference, candidate, count, Effort())
    )


def _rounds(frame: Frame, seconds: float) -> tuple[tuple[int, int], ...]:
    objects: Sequence[Variable] = frame.reference.given + frame.reference.sought
    effort = Effort()
    deducer = Deducer(effort)

    def solved(facts: Sequence[Proposition], goal: Proposition) -> bool:
        effort.deadline = monotonic() + seconds
        try:
            return deducer.proves(objects, facts, (), [goal])
        except OutOfWork:
            return False

    def round_(facts: Sequence[Proposition], goals: Sequence[Proposition]) -> tuple[int, int]:
        clauses = list(spelled_out(goals))
        return sum(solved(facts, clause) for clause in clauses), len(clauses)

    left = [round_(x.hypotheses, y.hypotheses) for x, y in frame.ways]
    shared = frame.reference.hypotheses if all(n == total for n, total in left) else ()
    return (*left, *(round_(shared + x.conclusions, y.conclusions) for x, y in frame.ways))
