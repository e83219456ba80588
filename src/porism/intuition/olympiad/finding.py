"""From a statement to sets of auxiliary points with which the chase reaches its goals."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import ExitStack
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
    tally, counted = tally or Tally(), 0
    search = Search(board := Board(statement.givens, goals, figure), effort, seed=seed, rank=rank)
    seen: set[frozenset[Move]] = set()
    with ExitStack() as stack:
        others = None
        try:
            for own in search.sets():
                tally.closures, counted = tally.closures + search.closures - counted, search.closures
                found = [own]
                if others:
                    for report in others.reports(in_step=effort.budget < inf):
                        tally.closures += report.closures
                        found.append(report.moves)
                elif jobs > 1 and own is None:  # most problems are over before a process could start
                    from porism.intuition.olympiad.crew import Task, crew

                    task = Task(statement.givens, goals, figure, seed, rank)
                    others = stack.enter_context(crew(task, jobs, effort.seconds_left()))
                for moves in found:
                    if moves is not None and frozenset(moves) not in seen:
                        seen.add(frozenset(moves))
                        yield board.auxiliaries(moves)
                if own is None:
                    yield None
        finally:
            tally.closures += search.closures - counted
