"""From a statement to sets of auxiliary points with which the chase reaches its goals."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from math import inf

from porism.figure import Figure
from porism.intuition.olympiad.board import Board, Move
from porism.intuition.olympiad.candidates import Ranker
from porism.intuition.olympiad.search import Search
from porism.reason.chase.forms import MAX_POINTS, equations
from porism.reason.effort import Effort
from porism.reason.situation import Auxiliary
from porism.reason.values import claim_of
from porism.statement import Statement


@dataclass
class Tally:
    closures: int = 0  # how many sets of points the scout has been asked about, in all processes


def find_points(
    statement: Statement,
    figure: Figure,
    effort: Effort,
    *,
    seed: int = 0,
    jobs: int = 1,
    rank: Ranker | None = None,
    tally: Tally | None = None,
) -> Generator[tuple[Auxiliary, ...] | None, None, None]:
    """Yields each set of points that closes the goals, with none to spare, and None after every 0.2 s or so of work.

    It raises `Exhausted`, and ends only if there is nothing to search for. Closing it stops its other processes.
    """
    goals = [claim_of(goal, [figure]) for goal in statement.goals]
    is_open = goals and all(any(equations(goal)) and figure.holds(goal) for goal in goals)
    if not is_open or len(figure.points) > MAX_POINTS:
        return
    board, tally, counted = Board(statement.givens, goals, figure), tally or Tally(), 0
    if jobs > 1:
        from porism.intuition.olympiad import crew

        jobs = jobs if crew.may_start() else 1
    search = Search(board, effort, seed=seed, rank=rank, part=(0, max(jobs, 1)))

    def together() -> Generator[list[Move] | None, None, None]:
        own = search.sets()
        if jobs > 1:
            with crew.crew(
                crew.Task(statement.givens, goals, figure, seed, rank), jobs, effort.seconds_left()
            ) as others:
                for moves in own:
                    yield moves
                    for report in others.reports(in_step=effort.budget < inf):
                        tally.closures += report.closures
                        yield from [report.moves] * (report.moves is not None)
        yield from own

    seen: set[frozenset[Move]] = set()
    with closing(together()) as found:
        try:
            for moves in found:
                tally.closures += search.closures - counted
                counted = search.closures
                if moves is None:
                    yield None
                elif frozenset(moves) not in seen:
                    seen.add(frozenset(moves))
                    yield board.auxiliaries(moves)
        finally:
            tally.closures += search.closures - counted
