"""Reads the table of templates."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from porism.statement import Point
from porism.theorems import Construction, Rule, constructions, rule_fields


class Build(NamedTuple):
    new: Point
    construction: Construction
    arguments: tuple[Point, ...]


@dataclass(frozen=True, eq=False)
class Template(Rule):
    builds: tuple[Build, ...]
    joins: tuple[str, ...]
    theorems: tuple[str, ...]  # a join is credited to the template if the proof cites one of these
    rank: float


def _build(text: str) -> Build:
    new, name, *arguments = re.findall(r"[\w-]+", text)
    return Build(new, constructions()[name], tuple(arguments))


def template_of(name: str, entry: dict[str, Any]) -> Template:
    return Template(
        **rule_fields(name, entry),
        builds=tuple(map(_build, entry.get("build", ()))),
        joins=tuple(entry.get("joins", "").split()),
        theorems=tuple(entry.get("theorems", "").split()),
        rank=entry["rank"],
    )


@cache
def templates() -> tuple[Template, ...]:
    table = tomllib.loads((Path(__file__).parent / "templates.toml").read_text(encoding="utf-8"))
    return tuple(template_of(name, entry) for name, entry in table.items())
