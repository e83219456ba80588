"""Searches in other processes, which send back the sets that they find."""

from __future__ import annotations

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import NamedTuple

from porism.figure import Figure
from porism.intuition.olympiad.board import Board, Move
from porism.intuition.olympiad.candidates import Ranker
from porism.intuition.olympiad.search import Search
from porism.reason.effort import Effort, Exhausted
from porism.statement import Fact


class Task(NamedTuple):
    givens: Sequence[Fact]
    goals: Sequence[Fact]
    figure: Figure
    seed: int
    rank: Ranker | None


class Report(NamedTuple):
    moves: list[Move] | None
    closures: int  # since the last report


def _work(task: Task, part: tuple[int, int], seconds: float, pipe: Connection) -> None:
    """It ends by itself once nobody is listening, should its parent be killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too, which stops it
    board, counted = Board(task.givens, task.goals, task.figure), 0
    search = Search(board, Effort(seconds), seed=task.seed, rank=task.rank, part=part)
    with suppress(Exhausted, OSError):
        for moves in search.sets():
            pipe.send(Report(moves, search.closures - counted))
            counted = search.closures


class Crew:
    def __init__(self, pipes: list[Connection]) -> None:
        self._pipes = pipes

    def reports(self, *, in_step: bool) -> Iterator[Report]:
        """Those that have come; or, in step, exactly one from each search, so that every run is the same."""
        for pipe in list(self._pipes):
            try:
                if in_step:
                    yield pipe.recv()
                while not in_step and pipe.poll():
                    yield pipe.recv()
            except (EOFError, OSError):
                self._pipes.remove(pipe)


@contextmanager
def _without_interrupts() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so prints no traceback for a Ctrl-C as it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # which would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def crew(task: Task, jobs: int, seconds: float) -> Iterator[Crew]:
    """Every part of the search but the first, which is the caller's. A daemon may have no children, and goes alone."""
    context, processes, pipes = multiprocessing.get_context("spawn"), [], []
    try:
        for number in range(1, 1 if multiprocessing.current_process().daemon else jobs):
            ours, theirs = context.Pipe(duplex=False)
            pipes.append(ours)
            process = context.Process(target=_work, args=(task, (number, jobs), seconds, theirs), daemon=True)
            with theirs, _without_interrupts():
                process.start()
                processes.append(process)
        yield Crew(list(pipes))
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()
        for pipe in pipes:
            pipe.close()
