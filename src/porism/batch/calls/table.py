"""The calls that a batch can make, and which fields of a row they take."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import porism

_TEXT = ("text", "problem", "en", "zh")


@dataclass(frozen=True, slots=True)
class Call:
    """A function of `porism`. Each argument is looked for under its fields, in order."""

    name: str
    required: Mapping[str, tuple[str, ...]]
    optional: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def load(self) -> Any:
        return getattr(porism, self.name)

    def make(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        options = dict(arguments)
        # Remembered imports cost no work, which under a budget would make a verdict depend on the rows before it.
        is_shared = self.name == "check" and options["budget"] is None
        function = _checker(options.pop("root")).check if is_shared else self.load()
        result: dict[str, Any] = function(**options).to_dict()
        return result


@cache
def _checker(root: str | None) -> porism.Checker:
    return porism.Checker(root)


CALLS = {
    call.name: call
    for call in (
        Call("prove", {"problem": _TEXT}, {"goal": ("goal",), "figure": ("figure",), "lang": ("lang",)}),
        Call("check", {"script": ("script", "text")}, {"statement": ("statement",)}),
        Call("equiv", {"reference": ("reference",), "candidate": ("candidate",)}),
        Call("grade", {"problem": _TEXT, "lines": ("lines", "proof")}, {"lang": ("lang",)}),
        Call("formalize", {"text": _TEXT}),
    )
}


def verdict_of(result: Mapping[str, Any]) -> str:
    """One word for any call's result."""
    return str(
        result.get("verdict") or result.get("status") or ("formalized" if result.get("statement") else "refused")
    )
