"""What a search may ask of a scout."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from porism.intuition.scout.prepared import Prepared
from porism.statement import Fact, Point


class Scout(Protocol):
    """A stack of up to 64 points, numbered from 0, and what follows from their facts.

    Nothing is derived until a question is asked. A `quick` question may leave out the rules on sums and sines.
    """

    @property
    def work(self) -> float:
        """So far, in units of about a millisecond. It is the same on every run."""

    def __len__(self) -> int:
        """How many points there are, which is also the number that the next will have."""

    def add(self, name: Point, z: complex, facts: Sequence[Fact]) -> None:
        """Pushes a point, which may coincide with an earlier one. The facts hold in the figure."""

    def add_prepared(self, prepared: Prepared, spots: Sequence[int], z: complex, name: Point | None = None) -> None:
        """`spots` has a point's number for each variable, the new point's among them. A fact can cite it by name."""

    def undo(self) -> None:
        """Pops the last point that was added, with all that was derived since."""

    def holds(self, goal: Fact, *, quick: bool = False) -> bool:
        """Whether the goal is true in the figure, and its equations follow."""

    def holds_prepared(self, goal: Prepared, spots: Sequence[int], *, quick: bool = False) -> bool:
        """The same for all the facts together."""

    def knowledge(self, *, quick: bool = False) -> int:
        """How many independent equations are known of the directions and the ratios among the opening points."""
