"""Worker processes in which a crash or a hang costs one job only."""

from __future__ import annotations

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_START_SECONDS = 120.0  # for a new process to import and prepare, which no job should pay for
_READY = "ready"


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in for the answer to a job that raised, died or hung."""

    cause: str
    seconds: float


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(pipe: Connection, work: Callable[[Any], Any], prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    with suppress(Exception):  # the first job meets the same fault, and reports it
        if prepare:
            prepare()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            job = pipe.recv()
            pipe.send(_READY)
            start = time.monotonic()
            try:
                pipe.send(work(job))
            except Exception as error:
                pipe.send(Failure(f"{type(error).__name__}: {error}", time.monotonic() - start))


class _Worker(Generic[Job]):
    """One process and the job that it holds. It says when it starts a job, and the clock runs from then."""

    def __init__(self, work: Callable[[Job], object], prepare: Callable[[], object] | None, job: Job) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the progress bar's thread and its locks
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, work, prepare), daemon=True)
        self.process.start()
        far_end.close()
        self.give(job)

    def give(self, job: Job) -> None:
        self.job, self.started, self.since = job, False, time.monotonic()
        with suppress(OSError):  # a dead process shows at the next read
            self.pipe.send(job)

    def deadline(self, limit: float) -> float:
        return self.since + (limit if self.started else _START_SECONDS)

    def collect(self, limit: float) -> list[Any]:
        """The job's answer or failure if it is over, and otherwise nothing."""
        try:
            while self.pipe.poll():
                message = self.pipe.recv()
                if self.started:
                    return [message]
                self.started, self.since = True, time.monotonic()
        except (EOFError, OSError):
            self.process.join(1)
            return [self._fail(f"the worker died with exit code {self.process.exitcode}")]
        if time.monotonic() >= self.deadline(limit):
            return [self._fail(f"stopped after {time.monotonic() - self.since:.0f} s with no answer")]
        return []

    def _fail(self, cause: str) -> Failure:
        self.stop()
        return Failure(cause, time.monotonic() - self.since)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def run_all(
    work: Callable[[Job], Answer],
    jobs: Iterable[Job],
    *,
    workers: int,
    limit: float,
    prepare: Callable[[], object] | None = None,
) -> Generator[tuple[Job, Answer | Failure], None, None]:
    """Yields each job with its answer, as they finish. A job still running after `limit` seconds is killed.

    Jobs are drawn one at a time. Each process calls `prepare` once, off the clock. Both functions must pickle.
    """
    busy: list[_Worker[Job]] = []
    idle: list[_Worker[Job]] = []

    def finished() -> Generator[tuple[Job, Answer | Failure], None, None]:
        soonest = min(worker.deadline(limit) for worker in busy)
        wait([worker.pipe for worker in busy], min(max(soonest - time.monotonic(), 0), 3600))
        for worker in list(busy):
            for answer in worker.collect(limit):
                busy.remove(worker)
                if not worker.pipe.closed:
                    idle.append(worker)
                yield worker.job, answer

    try:
        for job in jobs:
            while len(busy) >= workers:
                yield from finished()
            if idle:
                busy.append(idle.pop())
                busy[-1].give(job)
            else:
                busy.append(_Worker(work, prepare, job))
        while busy:
            yield from finished()
    finally:
        for worker in (*busy, *idle):
            worker.stop()
