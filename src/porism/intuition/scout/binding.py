"""The scout that calls the compiled closure."""

from __future__ import annotations

import cmath
import weakref
from array import array
from collections.abc import Sequence
from ctypes import CDLL
from functools import lru_cache

from porism.figure import Figure
from porism.intuition.scout.prepared import Prepared, prepare
from porism.reason.chase.forms import MAX_POINTS
from porism.statement import Fact, Point, points_of

_WHOLE, _QUICK = range(2)
_STEPS_A_MILLISECOND = 170_000
_NO_MEMORY, _FULL, _NO_SUCH_POINT, _NOTHING_ADDED, _NOT_FINITE = range(-1, -6, -1)
_FAILURES = {
    _FULL: f"a scout holds at most {MAX_POINTS} points",
    _NO_SUCH_POINT: "each variable needs the number of a point",
    _NOTHING_ADDED: "no point has been added",
    _NOT_FINITE: "a point must have finite coordinates",
}


class CompiledScout:
    def __init__(self, library: CDLL, facts: Sequence[Fact], figure: Figure) -> None:
        self._library = library
        self._names: list[Point | None] = list(figure.points)
        self._positions = list(figure.points.values())
        if len(self) > MAX_POINTS:
            raise _failure(_FULL)
        if not all(map(cmath.isfinite, self._positions)):
            raise _failure(_NOT_FINITE)
        xy = array("d", [part for z in self._positions for part in (z.real, z.imag)])
        self._frame = {  # the corners of the figure, which set the scale of its tolerance
            f"#{end.__name__}": complex(end(xy[::2], default=0), end(xy[1::2], default=0)) for end in (min, max)
        }
        code = prepare(facts, list(figure.points)).as_givens
        self._handle = library.scout_open(len(self), xy.tobytes(), code, bytes(range(len(self))))
        if not self._handle:
            raise MemoryError
        weakref.finalize(self, library.scout_free, self._handle)

    @property
    def work(self) -> float:
        return int(self._library.scout_work(self._handle)) / _STEPS_A_MILLISECOND

    def __len__(self) -> int:
        return len(self._names)

    def add(self, name: Point, z: complex, facts: Sequence[Fact]) -> None:
        prepared = _over_their_points(tuple(facts))
        self.add_prepared(prepared, [len(self) if p == name else self._spot(p) for p in prepared.variables], z, name)

    def add_prepared(self, prepared: Prepared, spots: Sequence[int], z: complex, name: Point | None = None) -> None:
        if name is not None and name in self._names:
            raise ValueError(f"there is a point {name} already")
        if len(spots) != len(prepared.variables):
            raise _failure(_NO_SUCH_POINT)
        if status := self._library.scout_push(
            self._handle, z.real, z.imag, prepared.as_givens, bytes(spots), len(spots)
        ):
            raise _failure(status)
        self._names.append(name)
        self._positions.append(z)

    def undo(self) -> None:
        if status := self._library.scout_pop(self._handle):
            raise _failure(status)
        self._names.pop()
        self._positions.pop()

    def holds(self, goal: Fact, *, quick: bool = False) -> bool:
        prepared = _over_their_points((goal,))
        return self.holds_prepared(prepared, [self._spot(point) for point in prepared.variables], quick=quick)

    def holds_prepared(self, goal: Prepared, spots: Sequence[int], *, quick: bool = False) -> bool:
        if len(spots) != len(goal.variables):
            raise _failure(_NO_SUCH_POINT)
        depth = _QUICK if quick else _WHOLE
        status = self._library.scout_holds(self._handle, goal.as_goal, bytes(spots), len(spots), depth)
        if status < 0:
            raise _failure(status)
        if not status:
            return False
        # The tables leave out constants: to them a perpendicular is a parallel.
        points = dict(zip(goal.variables, map(self._positions.__getitem__, spots), strict=True), **self._frame)
        return all(map(Figure(points).holds, goal.facts))

    def knowledge(self, *, quick: bool = False) -> int:
        if (rank := int(self._library.scout_knowledge(self._handle, _QUICK if quick else _WHOLE))) < 0:
            raise _failure(rank)
        return rank

    def _spot(self, name: Point) -> int:
        if name not in self._names:
            raise ValueError(f"there is no point {name}")
        return self._names.index(name)


@lru_cache(maxsize=2048)
def _over_their_points(facts: tuple[Fact, ...]) -> Prepared:
    return prepare(facts, list(dict.fromkeys(point for fact in facts for point in points_of(fact))))


def _failure(status: int) -> Exception:
    return MemoryError() if status == _NO_MEMORY else ValueError(_FAILURES[status])
