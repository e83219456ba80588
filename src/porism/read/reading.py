"""Choose the reader for a text's notation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from porism.read.errors import Unreadable
from porism.statement import Statement


@dataclass(frozen=True, slots=True)
class Reading:
    statement: Statement
    lang: Literal["en", "zh"]
    notes: tuple[str, ...] = ()


def read(text: str, *, goal: str | None = None) -> Reading:
    """The statement that a text makes. `goal` is a goal in plain words, for a text that has none."""
    raise Unreadable("The reader of English and Chinese is not built yet.")
