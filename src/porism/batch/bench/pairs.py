"""Labelled pairs of System E statements, and how `porism.equiv` does on them."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

import porism
from porism.batch.bench.problems import BadProblemSet
from porism.batch.bench.scoring import FORMAT_VERSION

_LABELS = ("equivalent", "different", "malformed")
_OUTCOMES = ("right", "unknown", "wrong", "error")


@dataclass(frozen=True, slots=True)
class Pair:
    id: str
    reference: str
    candidate: str
    label: str
    kind: str


@dataclass(frozen=True, slots=True)
class Judged:
    pair: Pair
    verdict: str  # or "error"
    message: str
    seconds: float

    @staticmethod
    def restored(pair: Pair, row: Mapping[str, Any]) -> Judged:
        """From what `to_dict` gave."""
        return Judged(pair, row["verdict"], row["message"], row["seconds"])

    @property
    def outcome(self) -> str:
        return "right" if self.verdict == self.pair.label else self.verdict if self.verdict in _OUTCOMES else "wrong"

    def to_dict(self) -> dict[str, Any]:
        said = {"verdict": self.verdict, "outcome": self.outcome, "message": self.message, "seconds": self.seconds}
        return {"version": FORMAT_VERSION, "id": self.pair.id, "label": self.pair.label, "kind": self.pair.kind, **said}


def holds_pairs(text: str) -> bool:
    """Whether the first row of a set is a pair of statements."""
    try:
        first = json.loads(text.lstrip().partition("\n")[0])
    except (ValueError, RecursionError):
        return False
    return isinstance(first, dict) and bool({"reference", "candidate"} & first.keys())


def read_pairs(text: str, source: str) -> list[Pair]:
    pairs = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            raise BadProblemSet(f"{source}, line {number}: this is not JSON") from None
        if not isinstance(row, dict) or not all(isinstance(row.get(key), str) for key in ("reference", "candidate")):
            raise BadProblemSet(f'{source}, line {number}: a pair needs the texts "reference" and "candidate"')
        if row.get("label") not in _LABELS:
            raise BadProblemSet(f'{source}, line {number}: "label" must be one of {", ".join(_LABELS)}')
        pairs.append(
            Pair(str(row.get("id", number)), row["reference"], row["candidate"], row["label"], str(row.get("kind", "")))
        )
    return pairs


def load_judge() -> object:
    return porism.equiv


def judge(pair: Pair, *, timeout: float, budget: int | None) -> Judged:
    answer = porism.equiv(pair.reference, pair.candidate, timeout=timeout, budget=budget)
    return Judged(pair, answer.verdict.value, answer.message, answer.seconds)


def to_dict(rows: Sequence[Judged], seconds: float) -> dict[str, Any]:
    counts = Counter((row.pair.label, row.outcome) for row in rows)
    return {
        "version": porism.__version__,
        "labels": {label: {outcome: counts[label, outcome] for outcome in _OUTCOMES} for label in _LABELS},
        "median_seconds": median(row.seconds for row in rows),
        "worst_seconds": max(row.seconds for row in rows),
        "seconds": seconds,
        "misses": [row.to_dict() for row in rows if row.outcome != "right"],
    }


def to_text(rows: Sequence[Judged], seconds: float) -> str:
    summary = to_dict(rows, seconds)
    lines = [f"{'label':<12}" + "".join(f"{heading:>9}" for heading in ("pairs", *_OUTCOMES))]
    for label, counts in summary["labels"].items():
        lines.append(f"{label:<12}" + "".join(f"{n:>9}" for n in (sum(counts.values()), *counts.values())))
    lines.append(
        f"Median {summary['median_seconds']:.2f} s, worst {summary['worst_seconds']:.2f} s, {seconds:.1f} s in all."
    )
    lines += [f"{miss['outcome']}: {miss['id']} ({miss['label']}). {miss['message']}" for miss in summary["misses"]]
    return "\n".join(lines) + "\n"
