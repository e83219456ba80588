"""One process's search: single points best first, sets of points by lot, and excursions from a few good points.

What follows from some points follows from more, so one trial of a large set tries all its subsets too.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import count
from math import inf
from typing import TypeAlias

import numpy as np

from porism.intuition.olympiad.board import Board, Move, gives, in_order
from porism.intuition.olympiad.candidates import Ranker, candidates, hand_ranker
from porism.intuition.olympiad.pool import Pool
from porism.reason.chase.forms import MAX_POINTS
from porism.reason.effort import Effort

Trials: TypeAlias = Iterator[list[Move] | None]  # for each trial: its points if they close the goals, or else None

T = dict(
    single=0.5,
    sets=1.0,
    grow=2.0,
    size=12,
    heat=1.0,
    seeds=(1, 2, 3, 5),
    tries=25,
    gsize=8,
    open=1.0,
    rel=1.5,
    keep=16,
    gshare=0.4,
    gheat=0.8,
    added=1.5,
    climbs=4,
    log=0,
    patience=500,
    power=0.7,
    noise=1.0,
    drop=0.7,
    head=120,
    share=3,
)
_HEAD_START = 60.0
_PAUSE = 200.0


class Search:
    def __init__(
        self, board: Board, effort: Effort, *, seed: int = 0, rank: Ranker | None = None, part: tuple[int, int] = (0, 1)
    ) -> None:
        """`part` says which of how many searches this is. They share out the single points."""
        self.board, self.effort, self.rank, self.part = board, effort, rank or hand_ranker, part
        self.random = np.random.default_rng([abs(seed), part[0]])
        self.closures = 0
        self.kept: list[Move] = []  # they prove more of the problem's own points than the givens alone do
        self.way = ""
        self._known = 0
        self._room = MAX_POINTS - len(board.names)
        self._most_kept = min(T["keep"], self._room // 2)

    def sets(self) -> Iterator[list[Move] | None]:
        """Each set that closes the goals, with no point to spare; and None now and then."""
        if self._closes(self.board, []):
            yield []
            return
        self._known = self.board.scout.knowledge()
        seen: set[frozenset[Move]] = set()
        paused = self.effort.spent
        for moves in self._trials():
            if moves is not None:
                needed = _needed(moves, lambda rest: self._closes(self.board, rest))
                if frozenset(needed) not in seen and len(seen) < 10_000:
                    seen.add(frozenset(needed))
                    yield needed
            if self.effort.spent > paused + _PAUSE:
                yield None
                paused = self.effort.spent

    def _trials(self) -> Trials:
        """Many points prove the same lemma, and only some are good to build on. So at a standstill others are sought."""
        best, most = self.kept, self._known
        for attempt in count(1):
            if not (yield from self._until_still(attempt)):
                return
            if self._known < most and len(joined := in_order([*self.kept, *best])) <= self._most_kept:
                self._keep(joined)
                yield from self._until_still(attempt)
            if self._known >= most:
                best, most = self.kept, self._known
            dropped = [move for move in self.kept if self.random.random() < T["drop"]]
            self._keep([move for move in self.kept if not any(each in dropped for each in move.lineage())])

    def _until_still(self, attempt: int) -> Generator[list[Move] | None, None, bool]:
        """Shares the work between the ways of searching, afresh after progress. Says whether there were candidates."""
        patience, noise, share = (
            T["patience"] * attempt ** T["power"],
            T["noise"] * (attempt > 1),
            min(attempt, T["share"]),
        )
        while self._room > 0 and len((pool := self._pool(self.board, kept := self.kept, share=share)).found):
            if T["log"]:
                print("  kept", round(self.effort.spent), self.way, self._known, [m.kind for m in kept])
            end = self.effort.spent + patience * max(len(self.board.z) / 12, 1) ** 2
            singles = self._singles(pool, noise)
            ways = {singles: T["single"], self._several(pool): T["sets"], self._excursions(pool): T["grow"]}
            used = dict(zip(ways, (0.0, T["head"], 2 * T["head"]), strict=True))
            while self.kept is kept:
                way, before = min(used, key=used.__getitem__), self.effort.spent
                self.way = way.__name__
                if before > end:
                    return True
                for moves in way:
                    yield moves
                    if self.kept is not kept or self.effort.spent > before + 20:
                        break
                else:
                    used[way] = inf
                used[way] += (self.effort.spent - before) / ways[way]
        return False

    def _keep(self, moves: list[Move]) -> None:
        self._closes(self.board, moves)
        self.kept, self._known = moves, self.board.scout.knowledge()

    def _singles(self, pool: Pool, noise: float) -> Trials:
        """Each place is tried with its best construction, and with the others only if they say something more.

        Such a place is a sub-goal: the figure has a coincidence there that is not yet proved. It is drawn more often,
        and still more if the coincidence would follow from the goals, since it may then be half-way to them.
        """
        found, board, first = pool.found, self.board, pool.scores.copy()
        facts, goals, figure = board.problem
        hopeful = Board([*facts, *goals], goals, figure)
        waiting = found.sites % self.part[1] == self.part[0]
        for row in pool.best_first(self.random, noise):
            if not waiting[row]:
                continue
            waiting[row], moves = False, [*pool.base, pool.move(row)]
            outcome = self._tried(moves)
            for other in pool.at_the_place_of(row) if outcome is None and self.kept == pool.base else ():
                if waiting[other]:
                    facts_there = gives(found.kind(other))
                    spots = [*found.spots[other, : len(facts_there.variables) - 1].tolist(), board.spots(moves[-1])[-1]]
                    self.effort.spend(0.05)
                    if board.scout.holds_prepared(facts_there, spots):
                        waiting[other], pool.scores[other] = False, -np.inf
                    elif pool.scores[row] < first[row] + T["open"] + T["rel"]:
                        self._closes(hopeful, moves)
                        bonus = T["open"] + T["rel"] * hopeful.scout.holds_prepared(facts_there, spots)
                        pool.scores[[row, other]] = first[[row, other]] + bonus
            yield outcome

    def _several(self, pool: Pool) -> Trials:
        while True:
            yield self._tried([*pool.base, *self._draw(pool, T["size"], len(pool.base))])

    def _excursions(self, pool: Pool) -> Trials:
        """Adds a few points to the problem, and climbs: it builds on them, and keeps whatever proves more of them."""
        while self._room > len(pool.base) + 1:
            size = min(int(self.random.choice(T["seeds"])), self._room - len(pool.base) - 1)
            fresh = pool.draw(self.random, size, T["gheat"])
            held = [*pool.base, *fresh]
            yield self._tried(held)
            board = Board(*self.board.problem, held)
            self.effort.spend(len(board.z) / 3)
            for _ in range(T["climbs"]):
                upper = self._pool(board, held, fresh, T["gshare"])
                known, fresh = board.scout.knowledge(), []
                for _ in range(T["tries"] * (len(upper.found) > 0)):
                    if len(held) >= self._room:
                        break
                    moves = list(dict.fromkeys([*held, *self._draw(upper, T["gsize"], len(held))]))
                    if self._closes(board, moves):
                        yield moves
                    elif board.scout.knowledge() > known:
                        known = board.scout.knowledge()
                        more = self._for_knowing(board, moves, known, len(held))[len(held) :]
                        fresh, held = fresh + more, held + more
                        yield self._tried(held)
                    else:
                        yield None
                if not fresh or len(held) >= self._room:
                    break

    def _pool(self, board: Board, base: Sequence[Move], focus: Sequence[Move] = (), share: float = 1.0) -> Pool:
        self._closes(board, base)
        spots = [board.spots(move)[-1] for move in focus]
        found = candidates(board, focus=spots, share=share)
        scores = self.rank(board, found).astype(float) + T["added"] * np.isin(found.spots, spots).any(axis=1)
        self.effort.spend(8 + len(board.z) ** 2 / 25 + len(found) / 500)
        return Pool(base, found, scores)

    def _draw(self, pool: Pool, size: int, held: int) -> list[Move]:
        heat = T["heat"] * (0.7, 1.0, 1.4)[self.random.integers(3)]
        return pool.draw(self.random, min(size, self._room - held), heat)

    def _tried(self, moves: list[Move]) -> list[Move] | None:
        """The moves, if they close the goals. If they only prove more than was known, those that do so are kept."""
        if self._closes(self.board, moves):
            return moves
        if (known := self.board.scout.knowledge()) > self._known:
            needed = self._for_knowing(self.board, moves, known)
            self.kept, self._known = needed if len(needed) <= self._most_kept else self.kept, known
            self.board.hold(moves)
        return None

    def _for_knowing(self, board: Board, moves: list[Move], known: int, fixed: int = 0) -> list[Move]:
        return _needed(moves, lambda rest: self._closes(board, rest) or board.scout.knowledge() >= known, fixed)

    def _closes(self, board: Board, moves: Sequence[Move]) -> bool:
        before = board.scout.work
        board.hold(moves)
        closed = board.closes()
        self.closures += 1
        self.effort.spend(0.05 + 0.01 * len(moves) + board.scout.work - before)
        return closed


def _needed(moves: Sequence[Move], is_enough: Callable[[Sequence[Move]], bool], fixed: int = 0) -> list[Move]:
    """Leaves out one point after another, each with those that are built on it. The first few are `fixed`."""
    needed = in_order(moves)
    for move in needed[fixed:][::-1]:
        rest = [other for other in needed if move not in other.lineage()]
        if len(rest) < len(needed) and is_enough(rest):
            needed = rest
    return needed
