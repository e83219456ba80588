"""Checks the proofs of a LeanEuclid checkout, and times them."""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from porism import __version__
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.scripts.checker import Checker
from porism.systeme.scripts.results import Check, Status, TheoremCheck
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.expressions import Node


@dataclass(frozen=True, slots=True)
class CorpusRun:
    theorems: tuple[tuple[str, TheoremCheck], ...]  # each with its module
    seconds: float
    cpu_seconds: float
    peak_megabytes: float | None

    @property
    def valid(self) -> bool:
        return all(theorem.valid for _, theorem in self.theorems)

    def to_dict(self) -> dict[str, Any]:
        slowest = max((theorem for _, theorem in self.theorems), key=lambda theorem: theorem.seconds)
        return {
            "version": __version__,
            "total": len(self.theorems),
            "valid": sum(theorem.valid for _, theorem in self.theorems),
            "seconds": self.seconds,
            "cpu_seconds": self.cpu_seconds,
            "median_seconds": statistics.median(theorem.seconds for _, theorem in self.theorems),
            "worst_seconds": slowest.seconds,
            "worst": slowest.name,
            "peak_megabytes": self.peak_megabytes,
            "theorems": [theorem.to_dict() | {"module": module} for module, theorem in self.theorems],
        }

    def to_text(self) -> str:
        lines = []
        for module, theorem in self.theorems:
            if not theorem.valid:
                lines.append(f"{module}:{theorem.line}: {theorem.name}: {theorem.status}: {theorem.message}")
            lines += [f"{module}: {theorem.name}: warning: {warning}" for warning in theorem.warnings]
        totals = self.to_dict()
        lines += [
            "{valid} of {total} theorems are valid, in {seconds:.1f} s ({cpu_seconds:.1f} s of CPU).".format(**totals),
            "Median proof {median_seconds:.3f} s, worst {worst_seconds:.2f} s ({worst}).".format(**totals),
        ]
        if self.peak_megabytes is not None:
            lines.append(f"Peak memory {self.peak_megabytes:.0f} MB.")
        return "\n".join(lines) + "\n"


def modules_of(checkout: Path) -> list[str]:
    """The modules under `Book/` and `UniGeo/` that hold proofs."""
    paths = [*sorted(checkout.glob("Book/**/*.lean")), *sorted(checkout.glob("UniGeo/*/**/*.lean"))]
    return [".".join(path.relative_to(checkout).with_suffix("").parts) for path in paths]


def check_corpus(checkout: Path, *, timeout: float, budget: int | None, solver: str = "z3") -> CorpusRun:
    """Checks every theorem once, in one process. `timeout` and `budget` are for one file."""
    start, cpu = time.monotonic(), time.process_time()
    theorems = tuple(_verdicts(checkout, Checker(checkout, solver=solver), timeout, budget))
    return CorpusRun(theorems, time.monotonic() - start, time.process_time() - cpu, _peak_megabytes())


def _verdicts(
    checkout: Path, checker: Checker, timeout: float, budget: int | None
) -> Iterator[tuple[str, TheoremCheck]]:
    for name in modules_of(checkout):
        effort = Effort(timeout, budget)
        try:
            result = checker.check_module(checker.library.imported(Node("name", name, (), 1, 1), effort.tick), effort)
        except ReadError as error:
            result = Check(Status.INVALID, error.cause)
        except OutOfWork:
            result = Check(Status.TIMEOUT, "it could not be read within the limits")
        for theorem in result.theorems or (TheoremCheck(name, result.status, 1, result.message),):
            yield name, theorem


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
