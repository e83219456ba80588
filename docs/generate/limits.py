"""The limits on input: `limits.toml` names the constants, and their values come from the package."""

import pkgutil
import tomllib
from pathlib import Path

from .markdown import table


def _amount(constant: str) -> str:
    value = pkgutil.resolve_name(f"porism.{constant}")
    if "BYTES" in constant or "BODY" in constant:
        for size, unit in ((1 << 20, "MiB"), (10**6, "MB"), (1 << 10, "KiB")):
            if value % size == 0:
                return f"{value // size} {unit}"
    return f"{value:,}"


def limits() -> str:
    inputs = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    rows = (
        ("" if place else kind, what, _amount(constant))
        for kind, constants in inputs.items()
        for place, (what, constant) in enumerate(constants.items())
    )
    return table(("Input", "What", "At most"), rows)
