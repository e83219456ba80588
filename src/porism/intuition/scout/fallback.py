"""The scout without its compiled part: the chase itself, begun afresh for each set of points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from porism.figure import Figure
from porism.intuition.scout.prepared import Prepared
from porism.reason.chase.chasing import Chase
from porism.reason.chase.forms import MAX_POINTS
from porism.reason.effort import Effort
from porism.statement import Fact, Point


@dataclass
class _Level:
    facts: Sequence[Fact]
    figure: Figure
    chase: Chase | None = None


class PythonScout:
    def __init__(self, facts: Sequence[Fact], figure: Figure) -> None:
        if len(figure.points) > MAX_POINTS:
            raise ValueError(f"a scout holds at most {MAX_POINTS} points")
        self._levels = [_Level(facts, figure)]
        self._effort = Effort()

    @property
    def work(self) -> float:
        return self._effort.spent

    def __len__(self) -> int:
        return len(self._levels[-1].figure.points)

    def add(self, name: Point, z: complex, facts: Sequence[Fact]) -> None:
        last = self._levels[-1]
        if len(self) == MAX_POINTS:
            raise ValueError(f"a scout holds at most {MAX_POINTS} points")
        if name in last.figure.points:
            raise ValueError(f"there is a point {name} already")
        self._levels.append(_Level([*last.facts, *facts], last.figure.with_point(name, z)))

    def add_prepared(self, prepared: Prepared, spots: Sequence[int], z: complex, name: Point | None = None) -> None:
        names = [*self._levels[-1].figure.points, name or f"#{len(self)}"]
        self.add(names[-1], z, prepared.at([names[spot] for spot in spots]))

    def undo(self) -> None:
        if len(self._levels) == 1:
            raise ValueError("no point has been added")
        self._levels.pop()

    def holds(self, goal: Fact, *, quick: bool = False) -> bool:
        return self._reaches([goal], quick)

    def holds_prepared(self, goal: Prepared, spots: Sequence[int], *, quick: bool = False) -> bool:
        names = list(self._levels[-1].figure.points)
        return self._reaches(goal.at([names[spot] for spot in spots]), quick)

    def knowledge(self, *, quick: bool = False) -> int:
        chase = self._chase()
        chase.close(quick=quick)
        return chase.closure.rank(len(self._levels[0].figure.points))

    def _reaches(self, goals: Sequence[Fact], quick: bool) -> bool:
        return all(map(self._levels[-1].figure.holds, goals)) and self._chase().reaches(goals, quick=quick)

    def _chase(self) -> Chase:
        level = self._levels[-1]
        level.chase = level.chase or Chase(level.facts, level.figure, self._effort)
        return level.chase
