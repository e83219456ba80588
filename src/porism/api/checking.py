"""`porism.check`, and the objects for checking many scripts or one tactic at a time."""

from __future__ import annotations

import os
from pathlib import Path

from porism.systeme.scripts.checker import Checker
from porism.systeme.scripts.results import Check, Status, TheoremCheck
from porism.systeme.scripts.state import ProofState

__all__ = ["Check", "Checker", "ProofState", "TheoremCheck", "check"]


def check(
    script: str | Path,
    *,
    root: str | os.PathLike[str] | None = None,
    statement: str | Path | None = None,
    timeout: float = 60.0,
    budget: int | None = None,
    solver: str = "z3",
    trace: bool = False,
) -> Check:
    """Checks the System E proofs in a Lean script, which is text or a file.

    Imports are looked for under `root`, and each imported theorem that is used is checked too. With `statement`, the
    last theorem must state exactly that. With `trace`, each theorem keeps the goal and axiom instances of every step.
    """
    if not isinstance(root, str | os.PathLike | None):
        return Check(Status.INVALID, f"root must be the path of a folder, not {type(root).__name__}")
    return Checker(root, solver=solver).check(script, statement=statement, timeout=timeout, budget=budget, trace=trace)
