"""The workers of a Dask cluster as a crew. Each of their threads keeps a pool of one process, for the hard limits."""

from __future__ import annotations

import logging
import multiprocessing
import pickle
import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import CancelledError
from queue import Empty, SimpleQueue
from typing import Any

from distributed import Client, KilledWorker

from porism import __version__
from porism.batch.jobs import Failure, Fault, Halt, Plan
from porism.batch.pool import Pool

_CONNECT_SECONDS = 10
_TASK_SECONDS = 0.5  # quick jobs travel together, since the scheduler spends some milliseconds on each task
_MOST_JOBS_A_TASK = 64
_IDLE_SECONDS = 20.0  # a process on the cluster ends by itself, since the run that started it may have been killed
_COUNT_SECONDS = 2.0  # between counts of the cluster's threads

_this_thread = threading.local()


def _on_a_worker(run: str, version: str, cargo: bytes) -> tuple[list[Any], float]:
    """The answers to some jobs, and the mean time of one."""
    if version != __version__:
        raise Halt(f"a worker has Porism {__version__}, and this machine has {version}")
    plan, jobs = pickle.loads(cargo)
    pools: dict[str, Pool] = vars(_this_thread)
    for spent in [name for name, pool in pools.items() if name != run and not pool.has_processes()]:
        del pools[spent]
    pool = pools.setdefault(run, Pool(plan, 1, _IDLE_SECONDS))
    # A nanny marks its worker as a daemon, which may start no process lest it leave orphans. Ours end with it.
    multiprocessing.current_process().daemon = False
    answers, start = [], time.monotonic()
    for job in jobs:
        pool.give(0, job)
        while not (done := pool.finished()):
            pass
        answers.append(done[0][1])
    return answers, (time.monotonic() - start) / len(jobs)


class Cluster:
    """A `Crew`. Dask runs a dead worker's tasks again elsewhere, and a task's answers are taken once."""

    def __init__(self, plan: Plan, address: str, tell: Callable[[str], object]) -> None:
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs a lost scheduler as a traceback
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError) as error:
            raise Halt(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._plan, self._address, self._tell, self._run = plan, address, tell, uuid.uuid4().hex
        self._unsent: dict[int, object] = {}
        self._sent: dict[Any, list[int]] = {}  # by their futures
        self._ended: SimpleQueue[Any] = SimpleQueue()
        self._jobs_a_task, self._threads, self._counted = 1, 1, 0.0

    def has_room(self) -> bool:
        return len(self._sent) < 2 * self._threads + 1  # so that no thread waits for its next task

    def give(self, number: int, job: object) -> None:
        self._unsent[number] = job
        if len(self._unsent) >= self._jobs_a_task:
            self._send()

    def _send(self) -> None:
        self._require_scheduler()
        # As bytes, since Dask searches a task's arguments for keys and for tuples that look like calls.
        cargo = pickle.dumps((self._plan, list(self._unsent.values())))
        key = f"porism-{uuid.uuid4().hex}"
        task = self._client.submit(_on_a_worker, self._run, __version__, cargo, key=key)
        task.add_done_callback(self._ended.put)
        self._sent[task], self._unsent = list(self._unsent), {}

    def finished(self) -> list[tuple[int, Any]]:
        if self._unsent:
            self._send()
        self._count_threads()
        try:
            task = self._ended.get(timeout=0.5)
        except Empty:
            return []
        numbers = self._sent.pop(task)
        try:
            answers, seconds = task.result()
        except KilledWorker:
            self._jobs_a_task = 1  # on their second try, the jobs must not share the fate of the one at fault
            lost = Failure("each Dask worker that took it died", 0.0, Fault.DIED)
            return [(number, lost) for number in numbers]
        except (CancelledError, OSError):
            raise self._lost() from None
        except Exception as error:
            advice = "The scheduler and each worker need the same Porism as this machine"
            raise Halt(f"the cluster cannot run the job ({str(error).strip()}). {advice}") from None
        finally:
            task.release()
        fitting = int(_TASK_SECONDS / max(seconds, 1e-3))
        self._jobs_a_task = max(1, min(fitting, 2 * self._jobs_a_task, _MOST_JOBS_A_TASK))
        return list(zip(numbers, answers, strict=True))

    def _count_threads(self) -> None:
        if time.monotonic() - self._counted < _COUNT_SECONDS:
            return
        self._require_scheduler()
        try:
            threads = sum(self._client.nthreads().values())
        except OSError:
            raise self._lost() from None
        if self._threads and not threads:
            self._tell(f"waiting for a worker to join {self._address}")
        self._threads, self._counted = threads, time.monotonic()

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise self._lost()

    def _lost(self) -> Halt:
        return Halt(f"lost the Dask scheduler at {self._address}")

    def close(self) -> None:
        self._client.close()
