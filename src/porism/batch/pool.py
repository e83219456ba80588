"""Worker processes on this machine, in which a crash, a hang or a runaway allocation costs one job only."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any

import psutil

from porism.batch.jobs import Failure, Fault, Halt, Plan

_TICK = 0.05  # seconds between looks at a worker's clock and memory
_LONGEST_TICK = 1.0  # after a longer gap the run was suspended, and the jobs are not charged for it
_START_SECONDS = 120.0  # for a new process to import and prepare, which no job should pay for
_LIFE_SECONDS = 600.0  # then a process is replaced, since Clingo never frees a symbol
_FALSE_STARTS = 5  # in a row, after which the fault is not the jobs'


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def bind_to_parent() -> None:
    """In a worker: leaves Ctrl-C to the parent, and ends when the parent does, even if that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel])
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process started meanwhile inherits the hold, and so prints no traceback if Ctrl-C comes as it imports."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # starting it would lift the hold
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _serve(pipe: Connection, plan: Plan, patience: float | None) -> None:
    bind_to_parent()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # one process is one core
    with suppress(Exception):  # the first job meets the same fault, and reports it
        if plan.prepare:
            plan.prepare()
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send(None)
        while pipe.poll(patience):
            job, start = pipe.recv(), time.monotonic()
            try:
                pipe.send(plan.work(job))
            except Exception as error:
                fault = Fault.MEMORY if isinstance(error, MemoryError) else Fault.CRASH
                pipe.send(Failure(f"{type(error).__name__}: {error}", time.monotonic() - start, fault))


class _Worker:
    """One process and the job that it holds. It says when it is ready, and only then gets the job."""

    def __init__(self, plan: Plan, patience: float | None) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the progress bar's thread and its locks
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, plan, patience), daemon=True)
        with far_end, _ctrl_c_held():
            self.process.start()
        self._plan, self._born, self.is_ready = plan, time.monotonic(), False

    def _megabytes(self) -> float:
        with suppress(psutil.Error):
            return float(psutil.Process(self.process.pid).memory_info().rss / 1e6)
        return 0.0

    @property
    def is_worn(self) -> bool:
        """Whether the next job might pay for what earlier ones left behind."""
        return self._megabytes() > self._plan.megabytes / 2 or time.monotonic() - self._born > _LIFE_SECONDS

    def give(self, job: object) -> None:
        self.job, self._seconds, self._seen = job, 0.0, time.monotonic()
        if self.is_ready:
            with suppress(OSError):  # a dead process shows at the next read
                self.pipe.send(job)

    def collect(self) -> list[Any]:
        """The job's answer or failure if it is over, and otherwise nothing."""
        try:
            if self.pipe.poll():
                message = self.pipe.recv()
                if self.is_ready:
                    return [message]
                self.is_ready = True
                self.give(self.job)
        except (EOFError, OSError):
            self.process.join(1)
            return [self._fail(Fault.DIED, f"the worker died with exit code {self.process.exitcode}")]
        now = time.monotonic()
        if now - self._seen < _TICK:
            return []
        self._seconds, self._seen = self._seconds + min(now - self._seen, _LONGEST_TICK), now
        if self._megabytes() > self._plan.megabytes:
            return [self._fail(Fault.MEMORY, f"stopped for using more than {self._plan.megabytes} MB of memory")]
        if self._seconds >= (limit := self._plan.seconds if self.is_ready else _START_SECONDS):
            return [self._fail(Fault.TIME, f"stopped after {limit:g} s with no answer")]
        return []

    def _fail(self, fault: Fault, cause: str) -> Failure:
        self.stop()
        return Failure(cause, self._seconds, fault)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    """A `Crew` of up to `width` processes. One that has had no job for `patience` seconds ends."""

    def __init__(self, plan: Plan, width: int, patience: float | None = None) -> None:
        self._plan, self._width, self._patience = plan, width, patience
        self._busy: dict[int, _Worker] = {}
        self._idle: list[_Worker] = []
        self._false_starts = 0

    def has_room(self) -> bool:
        return len(self._busy) < self._width

    def has_processes(self) -> bool:
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        return bool(self._idle or self._busy)

    def give(self, number: int, job: object) -> None:
        try:
            worker = self._idle.pop() if self.has_processes() and self._idle else _Worker(self._plan, self._patience)
        except OSError as error:
            raise Halt(f"cannot start a worker process: {error.strerror}") from None
        self._busy[number] = worker
        worker.give(job)

    def finished(self) -> list[tuple[int, Any]]:
        wait([worker.pipe for worker in self._busy.values()], _TICK)
        ended = [(number, answer) for number, worker in self._busy.items() for answer in worker.collect()]
        done = []
        for number, answer in ended:
            worker = self._busy.pop(number)
            self._false_starts = 0 if worker.is_ready else self._false_starts + 1
            if self._false_starts >= _FALSE_STARTS:
                raise Halt(f"the worker processes fail before their first job: {answer.cause}")
            if not worker.is_ready:  # it never saw the job, which must not be blamed
                self.give(number, worker.job)
                continue
            done.append((number, answer))
            if worker.is_worn:
                worker.stop()
            if not worker.pipe.closed:
                self._idle.append(worker)
        return done

    def close(self) -> None:
        for worker in (*self._busy.values(), *self._idle):
            worker.stop()
