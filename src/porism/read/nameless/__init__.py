"""Read English statements that name no points, such as "The diagonals of a rhombus are perpendicular"."""

from __future__ import annotations

from porism.read.nameless.reading import read_nameless

__all__ = ["read_nameless"]
