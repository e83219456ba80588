"""The scout says quickly whether a goal follows once some points are added. The chase then makes the proof."""

from __future__ import annotations

from collections.abc import Sequence

from porism.figure import Figure
from porism.intuition.scout.binding import CompiledScout
from porism.intuition.scout.fallback import PythonScout
from porism.intuition.scout.library import library
from porism.intuition.scout.prepared import Prepared, prepare
from porism.intuition.scout.protocol import Scout
from porism.statement import Fact

__all__ = ["Prepared", "Scout", "compiled", "open_scout", "prepare"]


def compiled() -> bool:
    return library() is not None


def open_scout(facts: Sequence[Fact], figure: Figure) -> Scout:
    """The facts hold in the figure, whose points are numbered in its order."""
    return CompiledScout(found, facts, figure) if (found := library()) else PythonScout(facts, figure)
