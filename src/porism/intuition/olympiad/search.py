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

# Work is in the units of `Effort`.
_PAUSE = 150.0  # the work between two chances for the caller to do something else
_TURN = 10.0  # that one way of searching does at a stretch
_PATIENCE = 500.0  # without progress, before the first fresh start in a figure of twelve points
_SHARES = (0.5, 1.5, 1.0)  # of the work, for single points, sets and excursions
_DELAYS = (0.0, 60.0, 240.0)  # before each of them begins

_SET_SIZES = (8, 16, 24, 30)
_HEATS = (0.7, 1.0, 1.4)
_MOST_KEPT = 24
_MOST_SETS = 10_000  # that are reported, and so remembered
_FORGETTING = 0.7  # the chance that a fresh start drops a kept point
_WIDEST = 3  # how many times the usual number of candidates a late start lists

_SEED_COUNTS = (1, 2, 4, 7)
_CLIMBS, _TRIALS_A_CLIMB, _CLIMBING_SIZE = 3, 20, 14

# Added to a ranker's scores.
_FOR_A_SUBGOAL, _FOR_A_CONSEQUENCE, _FOR_BUILDING_ON = 1.0, 1.5, 1.5


class Search:
    def __init__(
        self, board: Board, effort: Effort, *, seed: int = 0, rank: Ranker | None = None, part: tuple[int, int] = (0, 1)
    ) -> None:
        """`part` says which of how many searches this is. The first goes as it would alone; the rest go wider."""
        self.board, self.effort, self.part = board, effort, part
        self._rankers = (rank,) if rank else _shipped_rankers()
        self._rank = self._rankers[0]
        self.random = np.random.default_rng([abs(seed), part[0]])
        self.closures = 0
        self.kept: list[Move] = []  # they prove lemmas: more of the problem's own points than the givens alone do
        self._known = 0  # the scout's knowledge with them
        self._room = MAX_POINTS - len(board.names)
        self._most_kept = min(_MOST_KEPT, 2 * self._room // 3)

    def sets(self) -> Iterator[list[Move] | None]:
        """Each set that closes the goals, with no point to spare; and None now and then."""
        if self._closes(self.board, []):
            yield []
            return
        self._keep([])
        seen: set[frozenset[Move]] = set()
        paused = self.effort.spent
        for moves in self._trials():
            if moves is not None:
                needed = _needed(moves, lambda rest: self._closes(self.board, rest))
                if frozenset(needed) not in seen and len(seen) < _MOST_SETS:
                    seen.add(frozenset(needed))
                    yield needed
            if self.effort.spent > paused + _PAUSE:
                yield None
                paused = self.effort.spent

    def _trials(self) -> Trials:
        """Many points prove one lemma, and only some are good to build on. So at a standstill others are sought."""
        best, most = self.kept, self._known
        for start in count(2 + (self.part[0] - 1) % 3 if self.part[0] else 1):
            if not (yield from self._until_still(start)):
                return
            if self._known < most and len(joined := in_order([*self.kept, *best])) <= self._most_kept:
                self._keep(joined)
                yield from self._until_still(start)
            if self._known >= most:
                best, most = self.kept, self._known
            dropped = {move for move in self.kept if self.random.random() < _FORGETTING}
            self._keep([move for move in self.kept if dropped.isdisjoint(move.lineage())])

    def _until_still(self, start: int) -> Generator[list[Move] | None, None, bool]:
        """Shares the work between the ways of searching, afresh after progress. Says whether there were candidates."""
        effort, self._rank = self.effort, self._rankers[(start - 1) % len(self._rankers)]
        while self._room > 0:
            known, before = self._known, effort.spent
            self._keep(self._for_knowing(self.board, self.kept, known))
            pool = self._pool(self.board, self.kept, share=min(start, _WIDEST))
            if not len(pool.found):
                break
            # Lemmas come in runs, so a pool is used for as long as it took to make before the new points join it.
            stale = 2 * effort.spent - before
            end = effort.spent + _PATIENCE * start**0.7 * max(len(self.board.z) / 12, 1) ** 2
            ways = self._singles(pool, noise=float(start > 1)), self._several(pool), self._excursions(pool)
            used = list(_DELAYS)
            while self.kept is pool.base or effort.spent < stale:
                turn, before = used.index(min(used)), effort.spent
                if before > end:
                    return True
                for moves in ways[turn]:
                    yield moves
                    if effort.spent > before + _TURN:
                        break
                else:
                    used[turn] = inf
                used[turn] += (effort.spent - before) / _SHARES[turn]
        return False

    def _singles(self, pool: Pool, noise: float) -> Trials:
        """Each place is tried with its best construction, and with the others only if they say something more.

        Such a place is a sub-goal: the figure has a coincidence there that is not yet proved. It is drawn more often,
        and still more if the coincidence would follow from the goals, since it may then be half-way to them.
        """
        found, board, first = pool.found, self.board, pool.scores.copy()
        facts, goals, figure = board.problem
        hopeful = Board([*facts, *goals], goals, figure)
        number, searches = self.part
        waiting = found.sites % (searches - 1) == number - 1 if number else np.ones(len(found), bool)
        for row in pool.best_first(self.random, noise):
            if not waiting[row]:
                continue
            waiting[row], moves = False, self._after_kept([pool.move(row)])
            outcome = self._tried(moves)
            for other in pool.at_the_place_of(row) if outcome is None else ():
                if not waiting[other]:
                    continue
                theirs = gives(found.kind(other))
                spots = [board.spot(point) for point in (*pool.move(other).on, pool.move(row))]
                self.effort.spend(0.05)
                if board.scout.holds_prepared(theirs, spots):
                    waiting[other], pool.scores[other] = False, -inf
                elif pool.scores[row] < first[row] + _FOR_A_SUBGOAL + _FOR_A_CONSEQUENCE:
                    self._closes(hopeful, moves)
                    bonus = _FOR_A_SUBGOAL + _FOR_A_CONSEQUENCE * hopeful.scout.holds_prepared(theirs, spots)
                    pool.scores[[row, other]] = first[[row, other]] + bonus
            yield outcome

    def _several(self, pool: Pool) -> Trials:
        while True:
            yield self._tried(self._after_kept(self._draw(pool, self._one_of(_SET_SIZES))))

    def _excursions(self, pool: Pool) -> Trials:
        """Adds a few points to the problem, and climbs: it builds on them, and keeps whatever proves more of them."""
        while self._room > 2:
            fresh = pool.draw(self.random, min(self._one_of(_SEED_COUNTS), self._room // 4 + 1), _HEATS[0])
            held = self._after_kept(fresh)
            yield self._tried(held)
            board = Board(*self.board.problem, held)
            self.effort.spend(len(board.z) / 3)
            for _ in range(_CLIMBS):
                upper = self._pool(board, held, fresh, share=0.4)
                known, fresh = board.scout.knowledge(), []
                for _ in range(_TRIALS_A_CLIMB if len(upper.found) else 0):
                    moves = in_order([*held, *self._draw(upper, _CLIMBING_SIZE)])[: self._room]
                    if self._closes(board, moves):
                        yield moves
                    elif len(fresh) < 3 and board.scout.knowledge() > known:
                        known = board.scout.knowledge()
                        more = self._for_knowing(board, moves, known, len(held))[len(held) :]
                        fresh, held = fresh + more, held + more
                        yield self._tried(held)
                    else:
                        yield None
                if not fresh:
                    break

    def _pool(self, board: Board, base: list[Move], focus: Sequence[Move] = (), share: float = 1.0) -> Pool:
        self._closes(board, base)
        spots = [board.spot(move) for move in focus]
        found = candidates(board, focus=spots, share=share)
        scores = self._rank(board, found).astype(float) + _FOR_BUILDING_ON * np.isin(found.spots, spots).any(axis=1)
        self.effort.spend(10 + len(board.z) ** 2 / 20 + len(found) / 400)
        return Pool(base, found, scores)

    def _one_of(self, choices: Sequence[int]) -> int:
        return choices[int(self.random.integers(len(choices)))]

    def _draw(self, pool: Pool, size: int) -> list[Move]:
        return pool.draw(self.random, size, _HEATS[self.random.integers(len(_HEATS))])

    def _after_kept(self, moves: list[Move]) -> list[Move]:
        """As many as there is room for. The kept points only grow while a pool is in use, so its base is there."""
        return list(dict.fromkeys([*self.kept, *moves]))[: self._room]

    def _tried(self, moves: list[Move]) -> list[Move] | None:
        """The moves, if they close the goals. If they only prove more than was known, those that do so are kept."""
        if self._closes(self.board, moves):
            return moves
        if len(self.kept) < self._most_kept and (known := self.board.scout.knowledge()) > self._known:
            fixed = len(self.kept) * (moves[: len(self.kept)] == self.kept)
            kept = in_order([*self.kept, *self._for_knowing(self.board, moves, known, fixed)])
            self.kept, self._known = kept if len(kept) <= self._most_kept else self.kept, known
            self.board.hold(moves)
        return None

    def _keep(self, moves: list[Move]) -> None:
        self._closes(self.board, moves)
        self.kept, self._known = moves, self.board.scout.knowledge()

    def _for_knowing(self, board: Board, moves: list[Move], known: int, fixed: int = 0) -> list[Move]:
        return _needed(moves, lambda rest: self._closes(board, rest) or board.scout.knowledge() >= known, fixed)

    def _closes(self, board: Board, moves: Sequence[Move]) -> bool:
        before = board.scout.work
        board.hold(moves)
        closed = board.closes()
        self.closures += 1
        self.effort.spend(0.06 + 0.01 * len(moves) + board.scout.work - before)
        return closed


def _shipped_rankers() -> tuple[Ranker, ...]:
    """They err on different problems, so they take the fresh starts in turn."""
    from porism.intuition.learned import learned_ranker, mixed_ranker  # which imports this package

    return mixed_ranker, hand_ranker, learned_ranker()


def _needed(moves: Sequence[Move], is_enough: Callable[[Sequence[Move]], bool], fixed: int = 0) -> list[Move]:
    """Leaves out points, with those that are built on them: many at a time, then each alone. The first few stay."""
    needed = in_order(moves)
    for step in (9, 3, 1):
        loose = needed[fixed:][::-1]
        for start in range(0, len(loose), step) if step == 1 or len(loose) > 1.5 * step else ():
            dropped = set(loose[start : start + step])
            rest = [move for move in needed if dropped.isdisjoint(move.lineage())]
            if len(rest) < len(needed) and is_enough(rest):
                needed = rest
    return needed
