"""Marks an attempt against what its row expects, and totals the marks."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import median
from typing import Any

from porism.api.results import Value, Verdict
from porism.batch.bench.attempts import Attempt
from porism.batch.bench.problems import Expectation, Problem
from porism.batch.jobs import Failure

FORMAT_VERSION = 1
_TRUE = (Expectation.PROVED, Expectation.VALUE)
_PROOFS = (Verdict.PROVED, Verdict.CONDITIONAL)


class Outcome(StrEnum):
    SOLVED = "solved"
    PICTURED = "pictured"  # proved in one configuration and false in another, where the text may lean on a picture
    CAUGHT = "caught"
    MISSED = "missed"
    WRONG = "wrong"
    ERROR = "error"  # the prover crashed or hung


def _among(values: Sequence[float], others: Sequence[float]) -> bool:
    return all(any(math.isclose(value, other, rel_tol=1e-6, abs_tol=1e-9) for other in others) for value in values)


def mark(problem: Problem, attempt: Attempt | Failure) -> Outcome:
    if isinstance(attempt, Failure):
        return Outcome.ERROR
    affirmed = attempt.verdict is Verdict.PROVED or (
        attempt.verdict is Verdict.CONDITIONAL and not attempt.counterexample
    )
    if problem.expect is Expectation.FALSE:
        return Outcome.WRONG if affirmed else Outcome.CAUGHT if attempt.counterexample else Outcome.MISSED
    if problem.expect is Expectation.INCONSISTENT:
        return Outcome.CAUGHT if attempt.verdict is Verdict.INCONSISTENT else Outcome.MISSED

    if problem.choice and attempt.choice:
        if attempt.choice.upper() != problem.choice.upper():
            return Outcome.WRONG
        if not attempt.values:
            return Outcome.SOLVED if attempt.verified else Outcome.MISSED

    found = [value.number for value in attempt.values]
    expected = not problem.answer or _among(found, problem.answer)
    matches = expected and _among(problem.answer, found)
    # Where some part is left unsettled, the values of the others are not the whole answer, nor a wrong one.
    is_wrong = found and not (matches if attempt.verdict in _PROOFS else expected)
    pictured = problem.may_lean_on_picture and attempt.verdict is Verdict.CONDITIONAL
    if is_wrong or (attempt.counterexample and not pictured):
        return Outcome.WRONG
    if attempt.verdict in _PROOFS and attempt.verified and matches:
        return Outcome.PICTURED if attempt.counterexample else Outcome.SOLVED
    return Outcome.MISSED


@dataclass(frozen=True, slots=True)
class Row:
    """A problem and how it went."""

    problem: Problem
    attempt: Attempt | Failure

    @property
    def outcome(self) -> Outcome:
        return mark(self.problem, self.attempt)

    @staticmethod
    def restored(problem: Problem, row: Mapping[str, Any]) -> Row:
        """From what `to_dict` gave."""
        if row["verdict"] is None:
            return Row(problem, Failure(row["message"], row["seconds"]))
        plain = {name: row[name] for name in ("message", "verified", "counterexample", "lines", "seconds", "choice")}
        lists: dict[str, Any] = {name: tuple(row[name]) for name in ("assumptions", "auxiliary", "method")}
        values = tuple(Value(**value) for value in row["values"])
        return Row(problem, Attempt(Verdict(row["verdict"]), values=values, **plain, **lists))

    def to_dict(self) -> dict[str, Any]:
        problem, failed = self.problem, isinstance(self.attempt, Failure)
        attempt = Attempt(Verdict.UNKNOWN, self.attempt.cause) if isinstance(self.attempt, Failure) else self.attempt
        return {
            "version": FORMAT_VERSION,
            "file": problem.source,
            "id": problem.id,
            "lang": problem.lang,
            "family": problem.family,
            "expect": problem.expect.value,
            "outcome": self.outcome.value,
            "verdict": None if failed else attempt.verdict.value,
            "message": attempt.message,
            "verified": attempt.verified,
            "counterexample": attempt.counterexample,
            "values": [value.to_dict() for value in attempt.values],
            "choice": attempt.choice,
            "assumptions": list(attempt.assumptions),
            "auxiliary": list(attempt.auxiliary),
            "method": list(attempt.method),
            "lines": attempt.lines,
            "textbook_lines": problem.steps,
            "seconds": round(self.attempt.seconds, 4),
        }


@dataclass(frozen=True, slots=True)
class Score:
    """The totals of some rows."""

    true: int
    solved: int
    proved: int  # of those solved, the ones with no assumption
    pictured: int
    false: int  # false claims and contradictory givens
    caught: int
    wrong: int
    errors: int
    length_ratio: float | None  # the median, over solved problems, of printed lines to a textbook's
    median_seconds: float
    max_seconds: float


def score(rows: Sequence[Row]) -> Score:
    outcomes = [row.outcome for row in rows]
    solved = [(r.problem, r.attempt) for r in rows if r.outcome is Outcome.SOLVED and isinstance(r.attempt, Attempt)]
    ratios = [attempt.lines / problem.steps for problem, attempt in solved if problem.steps]
    seconds = [row.attempt.seconds for row in rows]
    true = sum(row.problem.expect in _TRUE for row in rows)
    return Score(
        true=true,
        solved=len(solved),
        proved=sum(attempt.verdict is Verdict.PROVED for _, attempt in solved),
        pictured=outcomes.count(Outcome.PICTURED),
        false=len(rows) - true,
        caught=outcomes.count(Outcome.CAUGHT),
        wrong=outcomes.count(Outcome.WRONG),
        errors=outcomes.count(Outcome.ERROR),
        length_ratio=median(ratios) if ratios else None,
        median_seconds=median(seconds),
        max_seconds=max(seconds),
    )
