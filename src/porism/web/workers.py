"""Runs each job in a process of its own, so that a hard or a dead one costs no other request."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from porism.batch.pool import bind_to_parent

T = TypeVar("T")

_PROMPT_SECONDS = 1.5  # after this, a job gives way to those that are waiting
_LOW_PRIORITY = 15
_SLOW_JOBS = 6  # for each prompt one

if sys.platform == "win32":
    _CONTEXT = multiprocessing.get_context("spawn")
else:
    _CONTEXT = multiprocessing.get_context("forkserver")
    _CONTEXT.set_forkserver_preload(["porism.web.warm"])


class Unavailable(Exception):
    """The job got no answer, through no fault of the request."""


class Declined(Exception):
    """The job says what is wrong with the request."""


def _work(pipe: Connection, job: Callable[..., object], arguments: tuple[object, ...]) -> None:
    bind_to_parent()
    try:
        pipe.send(job(*arguments))
    except Declined as refusal:
        pipe.send(refusal)
    except Exception as error:
        print(f"porism: {job.__name__} failed ({type(error).__name__}: {error})", file=sys.stderr)
        pipe.send(Unavailable("Porism met an internal error on this problem."))


def _received(pipe: Connection) -> Any:
    """The answer, or None if the process ended without one."""
    with pipe, suppress(EOFError, OSError):
        return pipe.recv()


class Workers:
    """At most `width` jobs run at full priority, in the order that they came. A job must not return None."""

    def __init__(self, width: int, *, seconds: float, most_waiting: int = 200) -> None:
        most = width * (1 + _SLOW_JOBS)
        self._prompt, self._any = asyncio.Semaphore(width), asyncio.Semaphore(most)
        self._threads = ThreadPoolExecutor(2 * most)
        self._seconds, self._room = seconds, most_waiting
        self._processes: set[BaseProcess] = set()

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        """A job whose process dies is tried once more. Raises `Declined` or `Unavailable`."""
        if self._room == 0:
            raise Unavailable("The server is busy. Try again in a moment.")
        self._room -= 1
        try:
            async with self._any:
                answer: T | Exception | None = await self._once(job, arguments)
                answer = await self._once(job, arguments) if answer is None else answer
        finally:
            self._room += 1
        if answer is None or isinstance(answer, Exception):
            raise answer or Unavailable("The worker stopped before it had an answer.")
        return answer

    async def _once(self, job: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        loop = asyncio.get_running_loop()
        process = None
        try:
            async with self._prompt:
                pipe, far_end = _CONTEXT.Pipe(duplex=False)
                process = _CONTEXT.Process(target=_work, args=(far_end, job, arguments), daemon=True)
                with far_end:
                    await loop.run_in_executor(self._threads, process.start)
                self._processes.add(process)
                answer = loop.run_in_executor(self._threads, _received, pipe)
                await asyncio.wait([answer], timeout=_PROMPT_SECONDS)
            if not answer.done() and process.pid and hasattr(os, "setpriority"):
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, process.pid, _LOW_PRIORITY)
            return await asyncio.wait_for(answer, self._seconds)
        except TimeoutError:
            return Unavailable(f"The work was stopped after {self._seconds:g} seconds.")
        except (OSError, EOFError):  # no process could be started
            return None
        finally:
            if process in self._processes:
                self._processes.discard(process)
                process.kill()

    def stop(self) -> None:
        self._room = 0
        for process in self._processes:
            process.kill()
        self._threads.shutdown(wait=False)
