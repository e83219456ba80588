"""What a worker does with a problem. It is handed the text, and nothing else from the row."""

from __future__ import annotations

from dataclasses import dataclass

import porism
from porism.api.results import Result, Value, Verdict


@dataclass(frozen=True, slots=True)
class Attempt:
    """As much of a result as scoring needs."""

    verdict: Verdict
    message: str = ""
    verified: bool = False  # whether its certificates passed `verify`
    counterexample: bool = False
    values: tuple[Value, ...] = ()
    lines: int = 0
    assumptions: tuple[str, ...] = ()
    auxiliary: tuple[str, ...] = ()
    method: tuple[str, ...] = ()
    seconds: float = 0.0
    choice: str | None = None


def summarise(result: Result) -> Attempt:
    parts = (result,) if result.steps or not result.parts else result.parts
    is_pick = result.choice is not None and bool(result.parts)  # some of its claims are meant to be false
    proofs = [part for part in parts if part.holds] if is_pick else parts
    return Attempt(
        verdict=result.verdict,
        message=result.message,
        verified=all(part.certificate is not None and porism.verify(part.certificate).valid for part in proofs),
        counterexample=not is_pick and any(part.counterexample is not None for part in (result, *parts)),
        choice=result.choice,
        values=tuple(value for part in parts for value in part.values),
        lines=sum(len(part.steps) for part in parts),
        assumptions=tuple(line for part in parts for line in part.assumptions),
        auxiliary=tuple(line for part in parts for line in part.auxiliary),
        method=tuple(name for part in parts for name in part.method),
        seconds=result.seconds,
    )


def load_prover() -> None:
    """Imports the prover, so that a worker's first problem is not charged for it."""
    _ = porism.prove, porism.verify


def attempt(text: str, *, auxiliary: bool, seed: int, timeout: float, budget: int | None) -> Attempt:
    return summarise(porism.prove(text, auxiliary=auxiliary, seed=seed, timeout=timeout, budget=budget))
