"""How far up the three checkers a proof gets: Porism's kernel, System E, Lean."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from porism.api.results import Result
from porism.api.scripting import system_e_script
from porism.systeme.lean.export import Exporter
from porism.systeme.lean.running import NOT_INSTALLED, refusal

TIMEOUT = 120.0  # for writing a Lean file, and again for running it


class Level(StrEnum):
    NONE = "none"
    KERNEL = "kernel"
    SYSTEM_E = "system-e"
    LEAN = "lean"


_NAMES = {
    Level.NONE: ("none", "无"),
    Level.KERNEL: ("Porism's kernel", "Porism 内核"),
    Level.SYSTEM_E: ("System E", "System E"),
    Level.LEAN: ("Lean", "Lean"),
}
# A cause that comes from the exporter or from Lean is in English, and is quoted as it is.
_WORDS = {
    "level": ("Level reached: {}. {}.", "认证级别：{}。{}。"),
    "part": ("in part {}, {}", "小题{}：{}"),
    "no proof": ("there is no proof, as the verdict is {}", "没有可供认证的证明"),
    "no script": ("there is no System E script: {}", "未能写成 System E 脚本（{}）"),
    "no file": ("there is no Lean file: {}", "未能写成 Lean 文件（{}）"),
    "no lean": (NOT_INSTALLED, "未安装 Lean；请将 Lean 4.33 加入 PATH，或用 PORISM_LEAN 指定"),
    "refused": ("{}", "未通过 Lean 的检查（{}）"),
    "accepted": (
        "Lean's kernel accepts the proof, using only its standard axioms",
        "Lean 内核接受此证明，且只用到其标准公理",
    ),
}


def _said(key: str, lang: str, *details: object) -> str:
    return _WORDS[key][lang == "zh"].format(*details)


@dataclass(frozen=True, slots=True)
class Certified:
    level: Level
    message: str  # why it is no higher
    lang: str = "en"

    def __str__(self) -> str:
        name = _NAMES[self.level][self.lang == "zh"]
        return _said("level", self.lang, name, self.message[0].upper() + self.message[1:])

    def to_dict(self) -> dict[str, str]:
        return {"level": self.level.value, "message": self.message}


def _whole_script(result: Result, *, timeout: float, checked: bool) -> str:
    """One that needs no import."""
    if result.script and result.certificate:
        return str(result.certificate["script"])
    return system_e_script(result, timeout=timeout, checked=checked)


def lean_file(result: Result, *, timeout: float) -> str:
    return Exporter().exported(_whole_script(result, timeout=timeout, checked=False), timeout=timeout, last=True)


def in_lean(export: Callable[[], str], *, timeout: float = TIMEOUT, lang: str = "en") -> Certified:
    """For a script that the System E checker accepts."""
    try:
        cause = refusal(export(), timeout=timeout)
    except ValueError as error:
        return Certified(Level.SYSTEM_E, _said("no file", lang, error), lang)
    if cause:
        return Certified(Level.SYSTEM_E, _said("no lean" if cause == NOT_INSTALLED else "refused", lang, cause), lang)
    return Certified(Level.LEAN, _said("accepted", lang), lang)


def certified(result: Result) -> Certified:
    """A problem in parts reaches the level of its lowest part."""
    lang = result.lang
    if result.parts and not result.steps:
        label, lowest = min(
            ((p.label, certified(p)) for p in result.parts), key=lambda x: list(Level).index(x[1].level)
        )
        if lowest.level is Level.LEAN:
            return lowest
        return Certified(lowest.level, _said("part", lang, label, lowest.message), lang)
    if result.certificate is None:
        return Certified(Level.NONE, _said("no proof", lang, result.verdict), lang)
    try:
        script = _whole_script(result, timeout=TIMEOUT, checked=True)
    except ValueError as error:
        return Certified(Level.KERNEL, _said("no script", lang, error), lang)
    return in_lean(lambda: Exporter().exported(script, timeout=TIMEOUT, last=True), lang=lang)
