"""An intuition from outside, such as a language model. It only proposes: the engine draws, reasons and checks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from porism.intuition.loop import Attempt
    from porism.intuition.settings import Settings


class Note(NamedTuple):
    stage: int  # of the paper's eight
    text: str


class Adviser(Protocol):
    def attempts(self, first: Attempt, settings: Settings, notes: list[Note]) -> Iterator[Attempt]:
        """Passes of the loop that go on from the first. What was said on the way is added to `notes`."""
