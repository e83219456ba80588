"""Runs a stream of jobs, here or on a cluster, and gives each one's answer exactly once."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar

from porism.batch.jobs import Crew, Failure, Fault, Halt, Plan
from porism.batch.pool import Pool, cores

Job = TypeVar("Job")
Answer = TypeVar("Answer")

MOST_HELD = 10_000  # jobs begun and not yet handed on, which bounds the memory that a slow one can tie up


@dataclass(frozen=True, slots=True)
class Runner:
    workers: int | None = None  # by default, one a core
    megabytes: int = 4000  # for each
    scheduler: str | None = None  # the address of a Dask cluster, whose workers are used instead
    tell: Callable[[str], object] = lambda news: None

    def run(
        self,
        work: Callable[[Job], Answer],
        jobs: Iterable[Job | None],
        *,
        limit: float,
        prepare: Callable[[], object] | None = None,
        retried: Callable[[Job, Failure], object] = lambda job, failure: None,
    ) -> Generator[tuple[Job, Answer | Failure], None, None]:
        """Yields each job with its answer, in the order given. One still running after `limit` seconds is killed.

        Jobs are drawn as there is room; a None among them means that the next has not come yet.
        One whose process dies is tried once more, and `retried` is told. Raises `Halt`.
        """
        source, is_spent = iter(jobs), False
        held: dict[int, Job] = {}
        answers: dict[int, Any] = {}
        second_tries: set[int] = set()
        due = 0
        with closing(self._crew(Plan(work, limit, self.megabytes, prepare))) as crew:
            while held or not is_spent:
                while not is_spent and crew.has_room() and len(held) < MOST_HELD:
                    try:
                        job = next(source)
                    except StopIteration:
                        job, is_spent = None, True
                    if job is None:
                        break
                    number = due + len(held)
                    held[number] = job
                    crew.give(number, job)
                while due in answers:
                    second_tries.discard(due)
                    yield held.pop(due), answers.pop(due)
                    due += 1
                for number, answer in crew.finished() if held else ():
                    if isinstance(answer, Failure) and answer.fault is Fault.DIED and number not in second_tries:
                        second_tries.add(number)
                        retried(held[number], answer)
                        crew.give(number, held[number])
                    else:
                        answers[number] = answer

    def _crew(self, plan: Plan) -> Crew:
        if self.scheduler is None:
            return Pool(plan, self.workers or cores())
        try:
            from porism.batch.cluster import Cluster
        except ImportError:
            raise Halt('a cluster needs Dask. Install Porism with its "cluster" extra') from None
        return Cluster(plan, self.scheduler, self.tell)
