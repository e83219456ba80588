"""`porism.equiv`."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from math import isfinite
from pathlib import Path
from typing import Any

from porism import __version__
from porism.read.encoding import decode
from porism.read.errors import Unreadable
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.equivalence.clauses import discrepancies
from porism.systeme.equivalence.deduction import Deducer
from porism.systeme.equivalence.findings import Discrepancy, Ground, Sameness, Witness
from porism.systeme.equivalence.judging import Judge
from porism.systeme.equivalence.record import Record, direction, surplus, unsatisfiable
from porism.systeme.plane.claims import Claim, claim_of
from porism.systeme.syntax import ReadError, parse_statement
from porism.systeme.syntax.limits import LONGEST_STATEMENT, MOST_CLAUSES, MOST_VARIABLES


@dataclass(frozen=True, slots=True)
class Equivalence:
    verdict: Sameness
    message: str
    witness: Witness | None = None
    clauses: tuple[Discrepancy, ...] = ()
    correspondence: tuple[tuple[str, str], ...] = ()  # a variable of the candidate, and the reference's name for it
    e3: Record | None = None
    seconds: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": __version__,
            "verdict": self.verdict.value,
            "message": self.message,
            "witness": self.witness and self.witness.to_dict(),
            "clauses": [clause.to_dict() for clause in self.clauses],
            "correspondence": dict(self.correspondence),
            "e3": self.e3 and self.e3.to_dict(),
            "seconds": self.seconds,
        }


class Refused(Exception):
    def __init__(self, message: str, witness: Witness | None = None, verdict: Sameness = Sameness.MALFORMED) -> None:
        self.result = Equivalence(verdict, message, witness)


def equiv(
    reference: str | Path, candidate: str | Path, *, timeout: float = 10.0, budget: int | None = None
) -> Equivalence:
    """Judges whether two System E statements say the same. A `str` is a statement, and a `Path` a file that holds one.

    Bad input gives the verdict `malformed` and a message, not an exception.
    """
    start = time.monotonic()
    try:
        if not isinstance(timeout, int | float) or not timeout > 0:
            raise Refused("The time-out must be a positive number of seconds.")
        if budget is not None and (not isinstance(budget, int | float) or not isfinite(budget) or budget <= 0):
            raise Refused("The budget must be a positive whole number.")
        effort = Effort(timeout, budget)
        result = _compared(read_claim(reference, "reference"), read_claim(candidate, "candidate"), effort)
    except Refused as refusal:
        result = refusal.result
    except RecursionError:
        result = Equivalence(Sameness.UNKNOWN, "A statement is nested too deeply to compare.")
    return replace(result, seconds=time.monotonic() - start)


def read_claim(source: object, side: str) -> Claim:
    """Raises `Refused`."""
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                data = file.read(LONGEST_STATEMENT + 1)
            source = decode(data) if len(data) <= LONGEST_STATEMENT else " " * len(data)
    except (OSError, ValueError, Unreadable) as error:
        raise Refused(f"I could not read {source}: {getattr(error, 'strerror', None) or error}.") from None
    if not isinstance(source, str):
        raise Refused(f"The {side} must be text or the path of a file, not {type(source).__name__}.")
    if len(source) > LONGEST_STATEMENT:
        raise Refused(f"The {side} is longer than 64 kB, the most that one statement may take.")
    try:
        claim = claim_of(parse_statement(source))
    except ReadError as error:
        witness = Witness(Ground.SYNTAX, side, line=error.line, column=error.column)
        raise Refused(f"I could not read the {side}, at {error}", witness) from None
    if len(claim.given + claim.sought) > MOST_VARIABLES or len(claim.hypotheses + claim.conclusions) > MOST_CLAUSES:
        message = f"The {side} has more than {MOST_VARIABLES} variables or {MOST_CLAUSES} clauses, too many to compare."
        raise Refused(message, verdict=Sameness.UNKNOWN)
    return claim


def _compared(reference: Claim, candidate: Claim, effort: Effort) -> Equivalence:
    deducer = Deducer(effort)
    judge = Judge(reference, candidate, deducer)
    record = Record(surplus(reference, candidate), "no_conclusion")
    try:
        finding = judge.finding()
        effort.tick(0)  # any verdict may rest on something not being found, and the time may be why
    except OutOfWork as spent:
        return Equivalence(Sameness.UNKNOWN, f"There is no verdict, because {spent}.", e3=record)
    clauses: list[Discrepancy] = []
    with suppress(OutOfWork):  # the verdict stands, with fewer details
        if finding.verdict is Sameness.EQUIVALENT:
            record = replace(record, binary_check="equiv")
        elif judge.frame:
            for clause in discrepancies(judge.frame, deducer):
                clauses.append(clause)
            record = replace(record, binary_check=direction(judge, deducer))
        record = replace(record, unsatisfiable=unsatisfiable(judge, deducer))
    ours = {variable.name for variable in reference.given + reference.sought}
    names = tuple(pair for pair in judge.frame.names.items() if pair[1] in ours) if judge.frame else ()
    return Equivalence(finding.verdict, finding.message, finding.witness, tuple(clauses), names, record)
