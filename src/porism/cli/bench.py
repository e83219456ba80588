"""`porism bench`: runs problem sets on all cores and scores them."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from porism.cli.files import check_outputs, read_bytes
from porism.cli.options import Budget, Json, NoAuxiliary, Seed, Timeout
from porism.cli.streams import Refusal, Status, write, write_json

if TYPE_CHECKING:
    from porism.batch.problems import Problem
    from porism.batch.scoring import Row

_GRACE_SECONDS = 5.0  # past its timeout and the replay of its certificate, a problem is taken to hang
_SECONDS_ON_A_BUDGET = 600.0


class Languages(StrEnum):
    en = "en"
    zh = "zh"
    both = "both"


def _load(paths: Sequence[Path]) -> list[Problem]:
    from porism.batch.problems import BadProblemSet, read_problems
    from porism.read import decode
    from porism.read.errors import Unreadable

    problems: list[Problem] = []
    for path in dict.fromkeys(paths):
        try:
            problems += read_problems(decode(read_bytes(path)), str(path))
        except Unreadable as error:
            raise Refusal(f"{path}: {error}") from None
        except BadProblemSet as error:
            raise Refusal(str(error)) from None
    return problems


def _select(problems: list[Problem], lang: Languages, families: Sequence[str], ids: Sequence[str]) -> list[Problem]:
    for field, option in (("family", families), ("id", ids)):
        wanted = {name for names in option for name in names.replace(",", " ").split()}
        known = dict.fromkeys(getattr(problem, field) for problem in problems)
        if missing := sorted(wanted - known.keys()):
            some = ", ".join(list(filter(None, known))[:12]) or "none"
            raise Refusal(f"no problem has the {field} {', '.join(missing)}. Some that exist: {some}")
        problems = [problem for problem in problems if not wanted or getattr(problem, field) in wanted]
    chosen = [problem for problem in problems if lang in (Languages.both, problem.lang)]
    if not chosen:
        raise Refusal(f"none of these problems has a text in {lang}")
    return chosen


@contextmanager
def _recorder(path: Path | None) -> Iterator[Callable[[Row], None]]:
    """Writes each row to the file at once, so that an interrupted run keeps what it has done."""
    if path is None:
        yield lambda row: None
        return

    @contextmanager
    def writing() -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Refusal(f"cannot write {path}: {error.strerror}") from None

    def record(row: Row) -> None:
        with writing():
            print(json.dumps(row.to_dict(), ensure_ascii=False), file=file, flush=True)

    with writing():
        file = path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        yield record
    finally:
        with suppress(OSError):  # every row was flushed, so a failure has been reported already
            file.close()


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    parts = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*parts, console=console, transient=True, disable=not console.is_terminal) as bar:
        yield partial(bar.advance, bar.add_task("", total=total))


def bench(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Problem sets, as JSON lines.")],
    lang: Annotated[Languages, typer.Option(help="Which texts to run.")] = Languages.both,
    family: Annotated[list[str] | None, typer.Option(metavar="NAMES", help="Only these families, by commas.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="IDS", help="Only these problems, by commas.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes. By default, one a core.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a JSON line for each problem.")] = None,
    as_json: Json = False,
    no_auxiliary: NoAuxiliary = False,
    seed: Seed = 0,
    timeout: Timeout = 10.0,
    budget: Budget = None,
) -> None:
    """Run problem sets and score them. The exit status is 1 if any verdict is wrong or any problem crashes."""
    from porism.batch import summary
    from porism.batch.attempts import attempt, load_prover
    from porism.batch.pool import cores, run_all
    from porism.batch.scoring import Outcome, Row

    check_outputs({"--out": out} if out else {}, files)
    problems = _select(_load(files), lang, family or (), only or ())
    answers = run_all(
        partial(attempt, auxiliary=not no_auxiliary, seed=seed, timeout=timeout, budget=budget),
        enumerate(problem.text for problem in problems),
        workers=jobs or cores(),
        limit=max(2 * timeout + _GRACE_SECONDS, _SECONDS_ON_A_BUDGET if budget else 0),
        prepare=load_prover,
    )
    start = time.monotonic()
    done: dict[int, Row] = {}
    with _recorder(out) as record, _progress(len(problems)) as advance, closing(answers):
        for (place, _), answer in answers:
            done[place] = Row(problems[place], answer)
            record(done[place])
            advance()
    rows, seconds = [done[place] for place in sorted(done)], time.monotonic() - start
    if as_json:
        write_json(summary.to_dict(rows, seconds))
    else:
        write(summary.to_text(rows, seconds))
    raise typer.Exit(Status.NO if any(row.outcome in (Outcome.WRONG, Outcome.ERROR) for row in rows) else Status.YES)
