"""How far up the three checkers a proof gets: Porism's kernel, System E, Lean."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from porism.api.results import Result
from porism.api.scripting import system_e_script
from porism.systeme.lean.export import Exporter
from porism.systeme.lean.running import refusal

TIMEOUT = 120.0  # for writing a Lean file, and again for running it


class Level(StrEnum):
    NONE = "none"
    KERNEL = "kernel"
    SYSTEM_E = "system-e"
    LEAN = "lean"


_NAMES = {Level.NONE: "none", Level.KERNEL: "Porism's kernel", Level.SYSTEM_E: "System E", Level.LEAN: "Lean"}


@dataclass(frozen=True, slots=True)
class Certified:
    level: Level
    message: str  # why it is no higher

    def __str__(self) -> str:
        return f"Level reached: {_NAMES[self.level]}. {self.message[0].upper()}{self.message[1:]}."

    def to_dict(self) -> dict[str, str]:
        return {"level": self.level.value, "message": self.message}


def _whole_script(result: Result, *, timeout: float, checked: bool) -> str:
    """One that needs no import."""
    if result.script and result.certificate:
        return str(result.certificate["script"])
    return system_e_script(result, timeout=timeout, checked=checked)


def lean_file(result: Result, *, timeout: float) -> str:
    return Exporter().exported(_whole_script(result, timeout=timeout, checked=False), timeout=timeout, last=True)


def in_lean(export: Callable[[], str], *, timeout: float = TIMEOUT) -> Certified:
    """For a script that the System E checker accepts."""
    try:
        cause = refusal(export(), timeout=timeout)
    except ValueError as error:
        cause = f"there is no Lean file: {error}"
    if cause:
        return Certified(Level.SYSTEM_E, cause)
    return Certified(Level.LEAN, "Lean's kernel accepts the proof, using only its standard axioms")


def certified(result: Result) -> Certified:
    """A problem in parts reaches the level of its lowest part."""
    if result.parts and not result.steps:
        label, lowest = min(
            ((p.label, certified(p)) for p in result.parts), key=lambda x: list(Level).index(x[1].level)
        )
        return lowest if lowest.level is Level.LEAN else Certified(lowest.level, f"in part {label}, {lowest.message}")
    if result.certificate is None:
        return Certified(Level.NONE, f"there is no proof, as the verdict is {result.verdict}")
    try:
        script = _whole_script(result, timeout=TIMEOUT, checked=True)
    except ValueError as error:
        return Certified(Level.KERNEL, f"there is no System E script: {error}")
    return in_lean(lambda: Exporter().exported(script, timeout=TIMEOUT, last=True))
