"""What the commands that run many jobs share: where the jobs run, and how progress is shown."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

import click

from porism.cli.options import stacked
from porism.cli.streams import Refusal, complain

_LOG_SECONDS = 10.0
_options = stacked(
    click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Processes. By default, one a core."),
    click.option(
        "--memory",
        type=click.IntRange(min=200),
        default=4000,
        show_default=True,
        metavar="MB",
        help="Stop a row whose process holds more memory.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://127.0.0.1:8786."),
)
resume_option = click.option("--resume", is_flag=True, help="Keep the rows that --out holds, and go on from there.")


def runner_options(command: Callable[..., None]) -> Any:
    """Adds the options, and hands the command the one argument `runner`."""

    @wraps(command)
    def with_runner(*arguments: Any, jobs: int | None, memory: int, scheduler: str | None, **others: Any) -> None:
        from porism.batch.runner import Runner

        if scheduler is not None and (jobs or not scheduler.strip()):
            raise Refusal(
                "--scheduler needs an address, and runs a job on each thread of its workers: leave out --jobs"
            )
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # to tidy up, as after Ctrl-C
        command(*arguments, runner=Runner(jobs, memory, scheduler, complain), **others)

    return _options(with_runner)


def hard_limit(timeout: float, budget: int | None) -> float:
    """Seconds after which a job is taken to hang: past its time-out, the replay of its certificate, and some grace."""
    return max(2 * timeout + 5, 600 if budget else 0)


@contextmanager
def progress(total: int | None) -> Iterator[Callable[[], None]]:
    """Gives the function to call as each job ends. A terminal shows a bar, and a log gets a line now and then."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    console = Console(stderr=True)
    if console.is_terminal:
        parts = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
        with Progress(*parts, console=console, transient=True, refresh_per_second=2, redirect_stdout=False) as bar:
            yield partial(bar.advance, bar.add_task("", total=total))
        return
    done, start = 0, time.monotonic()
    logged = start

    def advance() -> None:
        nonlocal done, logged
        done += 1
        if (now := time.monotonic()) - logged >= _LOG_SECONDS:
            logged = now
            complain(f"{done:,}{f' of {total:,}' if total else ''} done in {now - start:.0f} s")

    yield advance
