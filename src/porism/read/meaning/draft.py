"""What the readers of named and of nameless figures both keep while they read."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Self

from porism.read.meaning.things import Polygon, Round
from porism.statement import Fact, Goal, Point, Predicate, Relation


class Draft(ABC):
    """A statement in the making. Each reading that is tried works on a copy."""

    def __init__(self) -> None:
        self.givens: list[Fact] = []
        self.goals: list[Goal] = []
        self.claims: list[Fact] | None = None  # where facts go while they are claimed, not given
        self.aliases: dict[Point, Point] = {}  # for invented points that turned out to be others
        self.sliding: list[Point] = []  # invented points for which any other point of their line or circle will do
        self.drawn: list[tuple[Point, Point]] = []
        self.polygons: list[Polygon] = []
        self.circles: list[Round] = []
        self.circle_is_implied = False  # a chord came before any circle

    def copy(self) -> Self:
        twin = copy(self)
        vars(twin).update({k: v.copy() for k, v in vars(self).items() if isinstance(v, list | dict)})
        return twin

    @abstractmethod
    def state(self, *facts: Fact) -> None:
        """Adds to the claims while there are any being made, and otherwise to the givens."""

    def relate(self, predicate: Predicate, *points: Point) -> None:
        self.state(Relation(predicate, points))

    @contextmanager
    def stating(self, claims: list[Fact] | None) -> Iterator[None]:
        """Facts stated inside go to `claims`, or to the givens if that is None."""
        outer, self.claims = self.claims, claims
        try:
            yield
        finally:
            self.claims = outer

    @contextmanager
    def gathering(self) -> Iterator[list[Fact]]:
        """What is stated inside is gathered, and neither given nor claimed."""
        facts: list[Fact] = []
        with self.stating(facts):
            yield facts
