"""One process's search: single points best first, then sets of points, keeping those that make progress."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle

import numpy as np

from porism.intuition.olympiad.board import Board, Move, gives, in_order
from porism.intuition.olympiad.candidates import Candidates, Ranker, candidates, hand_ranker
from porism.reason.chase.forms import MAX_POINTS
from porism.reason.effort import Effort

T = dict(
    single=1.0,
    sets=1.0,
    grow=1.0,
    size=8,
    heat=1.0,
    quick=0.5,
    seeds=3,
    tries=20,
    gsize=5,
    open=2.0,
    keep=6,
    gshare=0.4,
    gheat=0.7,
    added=1.0,
    patience=3000,
    sq=0,
)
_TURN = 40.0  # the work that one way of searching does before the next has its turn
_PAUSE = 200.0
_DRAWN_AT_ONCE = 600


class Pool:
    """The candidates on top of some moves, with scores that their trials adjust."""

    def __init__(self, base: Sequence[Move], found: Candidates, scores: np.ndarray) -> None:
        self.base, self.found, self.scores = list(base), found, scores.astype(float)
        self.first = self.scores.copy()
        self._drawn: dict[float, list[tuple[int, int]]] = {}
        self._move = cache(found.move)

    def draw(self, rng: np.random.Generator, count: int, heat: float) -> list[Move]:
        """At different places, each with odds that grow with its score."""
        drawn = self._drawn.setdefault(heat, [])
        if len(drawn) < 4 * count:
            odds = np.cumsum(np.exp((self.scores - self.scores.max()) / heat))
            rows = np.searchsorted(odds, rng.random(_DRAWN_AT_ONCE) * odds[-1])
            drawn[:] = zip(self.found.sites[rows].tolist(), rows.tolist(), strict=True)
        chosen: dict[int, int] = {}
        for _ in range(4 * count):
            chosen.setdefault(*drawn.pop())
            if len(chosen) == count:
                break
        return [self._move(row) for row in chosen.values()]


class Search:
    def __init__(
        self, board: Board, effort: Effort, *, seed: int = 0, rank: Ranker | None = None, part: tuple[int, int] = (0, 1)
    ) -> None:
        """`part` says which of how many searches this is. They share out the single points."""
        self.board, self.effort, self.rank, self.part = board, effort, rank or hand_ranker, part
        self.rng = np.random.default_rng([abs(seed), part[0]])
        self.kept: list[Move] = []
        self.known = 0
        self.way = ""
        self._room = MAX_POINTS - len(board.names)
        self._work = 0.0

    def sets(self) -> Iterator[list[Move] | None]:
        """Each set that closes the goals, with no point to spare; and None now and then."""
        if self._closes([]):
            yield []
            return
        self.known = self.board.scout.knowledge()
        seen: set[frozenset[Move]] = set()
        paused = self.effort.spent
        for moves in self._trials():
            if moves is not None:
                needed = self._needed(moves, self._closes)
                if frozenset(needed) not in seen and len(seen) < 10_000:
                    seen.add(frozenset(needed))
                    yield needed
            if self.effort.spent > paused + _PAUSE:
                yield None
                paused = self.effort.spent

    def _trials(self) -> Iterator[list[Move] | None]:
        """Shares the work between the ways of searching, and begins them again after progress."""
        while self._room > 0:
            kept = self.kept
            pool = self._pool(kept, focus=[])
            if not len(pool.found):
                return
            ways = [("single", self._singles(pool)), ("sets", self._several(pool)), ("grow", self._grown(pool))]
            owed = dict(single=100.0, sets=0.0, grow=-100.0)
            for name, way in cycle(ways):
                self.way = name
                owed[name] += _TURN * T[name]
                while owed[name] > 0 and self.kept is kept:
                    before = self.effort.spent
                    trial = next(way, None)
                    if trial is None:
                        owed[name] = -np.inf
                        break
                    moves, quick = trial
                    yield moves if self._tried(moves, quick) else None
                    owed[name] -= self.effort.spent - before
                if self.kept is not kept:
                    break

    def _pool(self, base: Sequence[Move], focus: Sequence[Move], share: float = 1.0) -> Pool:
        board = self.board
        board.hold(base)
        found = candidates(board, focus=[board.spots(move)[-1] for move in focus], share=share)
        self._spend(10 + len(found) / 400)
        return Pool(base, found, self.rank(board, found))

    def _singles(self, pool: Pool) -> Iterator[tuple[list[Move], bool]]:
        """A construction whose facts follow from those of another at the same place needs no trial of its own."""
        found, board = pool.found, self.board
        starts, ends = np.searchsorted(found.sites, found.sites), np.searchsorted(found.sites, found.sites, "right")
        waiting = found.sites % self.part[1] == self.part[0]
        for row in np.argsort(-pool.scores, kind="stable").tolist():
            if not waiting[row]:
                continue
            waiting[row] = False
            yield [*pool.base, found.move(row)], bool(T["sq"])
            board.hold([*pool.base, found.move(row)])
            for other in range(starts[row], ends[row]):
                if waiting[other]:
                    spots = [spot for spot in found.spots[other].tolist() if spot >= 0]
                    if board.scout.holds_prepared(
                        gives(found.kind(other)), [*spots, len(board.z) - 1], quick=bool(T["sq"])
                    ):
                        waiting[other], pool.scores[other] = False, -np.inf
                    else:
                        pool.scores[row] = max(pool.scores[row], pool.first[row] + T["open"])

    def _several(self, pool: Pool) -> Iterator[tuple[list[Move], bool]]:
        while True:
            count = min(T["size"], self._room - len(pool.base))
            heat = T["heat"] * (0.7, 1.0, 1.4)[self.rng.integers(3)]
            yield [*pool.base, *pool.draw(self.rng, count, heat)], self.rng.random() < T["quick"]

    def _grown(self, pool: Pool) -> Iterator[tuple[list[Move], bool]]:
        """Sets with points that are built on other added points."""
        while self._room - len(pool.base) > T["seeds"]:
            seeds = pool.draw(self.rng, T["seeds"], T["gheat"])
            yield [*pool.base, *seeds], False
            upper = self._pool([*pool.base, *seeds], seeds, T["gshare"])
            upper.scores += T["added"] * (upper.found.spots >= len(self.board.z) - len(seeds)).any(axis=1)
            for _ in range(T["tries"] * bool(len(upper.found))):
                count = min(T["gsize"], self._room - len(upper.base))
                heat = T["heat"] * (0.7, 1.0, 1.4)[self.rng.integers(3)]
                yield [*upper.base, *upper.draw(self.rng, count, heat)], self.rng.random() < T["quick"]

    def _tried(self, moves: list[Move], quick: bool) -> bool:
        if self._closes(moves, quick):
            return True
        if len(self.kept) < T["keep"] and (known := self.board.scout.knowledge(quick=quick)) > self.known:

            def knows(moves: Sequence[Move]) -> bool:
                self._closes(moves)
                return self.board.scout.knowledge() >= known

            needed = self._needed(moves, knows)
            if not self._closes(needed):
                self.kept, self.known = needed, self.board.scout.knowledge()
            else:
                return True
        return False

    def _needed(self, moves: Sequence[Move], is_enough: Callable[[Sequence[Move]], bool]) -> list[Move]:
        """Leaves out one point after another, each with those that are built on it."""
        needed = in_order(moves)
        for move in needed[::-1]:
            rest = [other for other in needed if move not in other.lineage()]
            if len(rest) < len(needed) and is_enough(rest):
                needed = rest
        return needed

    def _closes(self, moves: Sequence[Move], quick: bool = False) -> bool:
        self.board.hold(moves)
        closed = self.board.closes(quick=quick)
        self._spend(0.05 + 0.02 * len(moves))
        return closed

    def _spend(self, units: float) -> None:
        before, self._work = self._work, self.board.scout.work
        self.effort.spend(units + self._work - before)
