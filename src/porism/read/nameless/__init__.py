"""Read English statements that name no points, such as "The diagonals of a rhombus are perpendicular"."""

from __future__ import annotations

from porism.statement import Statement


def read_nameless(text: str) -> tuple[Statement, tuple[str, ...]] | None:
    """The statement and notes on it, or None for a text that is not of this kind."""
    return None
