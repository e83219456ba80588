"""`porism bench`: runs problem sets on all cores and scores them."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from porism.cli.files import check_outputs, read_bytes, save
from porism.cli.models import model_options
from porism.cli.options import PATH, budget_option, json_option, no_auxiliary_option, seed_option, timeout_option
from porism.cli.streams import Refusal, Status, write, write_json

if TYPE_CHECKING:
    from porism.batch.comparison import Entry
    from porism.batch.pairs import Judged, Pair
    from porism.batch.problems import Problem
    from porism.batch.scoring import Row
    from porism.models.settings import Model

_GRACE_SECONDS = 5.0  # past its timeout and the replay of its certificate, a problem is taken to hang
_SECONDS_ON_A_BUDGET = 600.0
_TIMEOUT_WITH_A_MODEL = 120.0


def _text(path: Path) -> str:
    from porism.read import decode
    from porism.read.errors import Unreadable

    try:
        return decode(read_bytes(path))
    except Unreadable as error:
        raise Refusal(f"{path}: {error}") from None


def _load(texts: Mapping[Path, str]) -> list[Problem]:
    from porism.batch.problems import BadProblemSet, read_problems

    try:
        return [problem for path, text in texts.items() for problem in read_problems(text, str(path))]
    except BadProblemSet as error:
        raise Refusal(str(error)) from None


def _load_pairs(texts: Mapping[Path, str], kinds: Sequence[str], ids: Sequence[str]) -> list[Pair]:
    """The chosen pairs of statements; none if these are sets of problems."""
    from porism.batch.pairs import holds_pairs, read_pairs
    from porism.batch.problems import BadProblemSet

    if not any(map(holds_pairs, texts.values())):
        return []
    try:
        pairs = [pair for path, text in texts.items() for pair in read_pairs(text, str(path))]
    except BadProblemSet as error:
        raise Refusal(str(error)) from None
    for field, option in (("kind", kinds), ("id", ids)):
        wanted = {name for names in option for name in names.replace(",", " ").split()}
        if missing := sorted(wanted - {getattr(pair, field) for pair in pairs}):
            raise Refusal(f"no pair has the {field} {', '.join(missing)}")
        pairs = [pair for pair in pairs if not wanted or getattr(pair, field) in wanted]
    return pairs


def _bench_pairs(
    chosen: Sequence[Pair], workers: int, out: Path | None, as_json: bool, timeout: float, budget: int | None
) -> Status:
    from porism.batch import pairs
    from porism.batch.pool import Failure, run_all

    answers = run_all(
        partial(pairs.judge, timeout=timeout, budget=budget),
        enumerate(chosen),
        workers=workers,
        limit=timeout + _GRACE_SECONDS,
        prepare=pairs.load_judge,
    )
    start = time.monotonic()
    done: dict[int, Judged] = {}
    with _recorder(out) as record, _progress(len(chosen)) as advance, closing(answers):
        for (place, pair), answer in answers:
            done[place] = (
                pairs.Judged(pair, "error", answer.cause, answer.seconds) if isinstance(answer, Failure) else answer
            )
            record(done[place])
            advance()
    rows, seconds = [done[place] for place in sorted(done)], time.monotonic() - start
    if as_json:
        write_json(pairs.to_dict(rows, seconds))
    else:
        write(pairs.to_text(rows, seconds))
    return Status.NO if any(row.outcome in ("wrong", "error") for row in rows) else Status.YES


def _select(problems: list[Problem], lang: str, families: Sequence[str], ids: Sequence[str]) -> list[Problem]:
    for field, option in (("family", families), ("id", ids)):
        wanted = {name for names in option for name in names.replace(",", " ").split()}
        known = dict.fromkeys(getattr(problem, field) for problem in problems)
        if missing := sorted(wanted - known.keys()):
            some = ", ".join(list(filter(None, known))[:12]) or "none"
            raise Refusal(f"no problem has the {field} {', '.join(missing)}. Some that exist: {some}")
        problems = [problem for problem in problems if not wanted or getattr(problem, field) in wanted]
    chosen = [problem for problem in problems if lang in ("both", problem.lang)]
    if not chosen:
        raise Refusal(f"none of these problems has a text in {lang}")
    return chosen


@contextmanager
def _recorder(path: Path | None) -> Iterator[Callable[[Row | Judged | Entry], None]]:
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

    def record(row: Row | Judged | Entry) -> None:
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


def _bench_checkout(checkout: Path, as_json: bool, timeout: float, budget: int | None) -> Status:
    from porism.batch.corpus import check_corpus, modules_of

    if not modules_of(checkout):
        raise Refusal(f"{checkout} is a folder, but not a LeanEuclid checkout: it has no proofs in Book or UniGeo")
    run = check_corpus(checkout, timeout=timeout, budget=budget)
    if as_json:
        write_json(run.to_dict())
    else:
        write(run.to_text())
    return Status.YES if run.valid else Status.NO


def _methods(rows: Sequence[str], model: Model | None) -> list[str]:
    from porism.batch.comparison import METHODS, WITHOUT_A_MODEL

    possible = METHODS if model else WITHOUT_A_MODEL
    wanted = {name for names in rows for name in names.replace(",", " ").split()} or {"all"}
    if unknown := sorted(wanted - {*METHODS, "all"}):
        raise Refusal(f"there is no row {', '.join(unknown)}. The rows are: all, {', '.join(METHODS)}")
    if unasked := sorted(wanted - {*possible, "all"}):
        raise Refusal(f"the row {unasked[0]} needs --model NAME")
    return [method for method in possible if wanted & {method, "all"}]


def _bench_intuitions(
    entries: Iterator[Entry], total: int, model: Model | None, out: Path | None, as_json: bool
) -> Status:
    from porism.batch import comparison

    start, done = time.monotonic(), []
    with _recorder(out) as record, _progress(total) as advance:
        for entry in entries:
            done.append(entry)
            record(entry)
            advance()
    if as_json:
        write_json(comparison.to_dict(done, model, time.monotonic() - start))
    else:
        write(comparison.to_text(done, model, time.monotonic() - start))
    return Status.NO if any(entry.row.outcome in ("wrong", "error") for entry in done) else Status.YES


@click.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@click.option(
    "--lang", type=click.Choice(["en", "zh", "both"]), default="both", show_default=True, help="Which texts to run."
)
@click.option("--family", multiple=True, metavar="NAMES", help="Only these families, by commas.")
@click.option("--only", multiple=True, metavar="IDS", help="Only these problems, by commas.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Processes. By default, one a core.")
@click.option("--out", type=PATH, metavar="FILE", help="Save a JSON line for each problem.")
@click.option("--plot", type=PATH, metavar="FILE.svg", help="Draw problems solved against time.")
@click.option("--rows", multiple=True, metavar="NAMES", help="Compare these intuitions, by commas, or all.")
@model_options
@json_option
@no_auxiliary_option
@seed_option
@timeout_option()
@budget_option
def bench(
    files: Sequence[Path],
    lang: str,
    family: Sequence[str],
    only: Sequence[str],
    jobs: int | None,
    out: Path | None,
    plot: Path | None,
    rows: Sequence[str],
    model: Model | None,
    as_json: bool,
    no_auxiliary: bool,
    seed: int,
    timeout: float,
    budget: int | None,
) -> None:
    """Run problem sets and score them.

    Each FILE holds JSON lines: problems, or labelled pairs of System E statements.
    It may instead hold olympiad problems in the JGEX format, each under its name.
    Or give the folder of a LeanEuclid checkout, to check its proofs.
    With --model or --rows, it compares intuitions on the problems.
    The exit status is 1 if any verdict is wrong or any problem crashes.
    """
    from porism.batch import summary
    from porism.batch.attempts import attempt, load_prover
    from porism.batch.pool import cores, run_all
    from porism.batch.scoring import Outcome, Row

    check_outputs({option: path for option, path in (("--out", out), ("--plot", plot)) if path}, files)
    if plot and plot.suffix.lower() != ".svg":
        raise Refusal(f"--plot writes SVG, so name the file {plot.stem}.svg")
    methods = _methods(rows, model) if rows or model else []
    if methods and (plot or no_auxiliary or files[0].is_dir()):
        raise Refusal("--model and --rows are for sets of problems, without --plot or --no-auxiliary")
    if model and click.get_current_context().get_parameter_source("timeout") is click.core.ParameterSource.DEFAULT:
        timeout = _TIMEOUT_WITH_A_MODEL
    if len(files) == 1 and files[0].is_dir():
        if family or only or out:
            raise Refusal("--family, --only and --out do not apply to a checkout; use --json, or porism check")
        if plot:
            raise Refusal("--plot is for sets of problems, not a checkout")
        raise SystemExit(_bench_checkout(files[0], as_json, timeout, budget))
    texts = {path: _text(path) for path in files}
    if pairs := _load_pairs(texts, family, only):
        if plot:
            raise Refusal("--plot is for sets of problems, not pairs of statements")
        if methods:
            raise Refusal("--model and --rows are for sets of problems, not pairs of statements")
        raise SystemExit(_bench_pairs(pairs, jobs or cores(), out, as_json, timeout, budget))
    problems = _select(_load(texts), lang, family, only)
    limit = max(2 * timeout + _GRACE_SECONDS, _SECONDS_ON_A_BUDGET if budget else 0)
    if methods:
        from porism.batch.comparison import compare

        entries = compare(
            problems, methods, model, workers=jobs or cores(), limit=limit, seed=seed, timeout=timeout, budget=budget
        )
        with closing(entries):
            raise SystemExit(_bench_intuitions(entries, len(problems) * len(methods), model, out, as_json))
    answers = run_all(
        partial(attempt, auxiliary=not no_auxiliary, seed=seed, timeout=timeout, budget=budget),
        enumerate(problem.text for problem in problems),
        workers=jobs or cores(),
        limit=limit,
        prepare=load_prover,
    )
    start = time.monotonic()
    done: dict[int, Row] = {}
    with _recorder(out) as record, _progress(len(problems)) as advance, closing(answers):
        for (place, _), answer in answers:
            done[place] = Row(problems[place], answer)
            record(done[place])
            advance()
    marked, seconds = [done[place] for place in sorted(done)], time.monotonic() - start
    if as_json:
        write_json(summary.to_dict(marked, seconds))
    else:
        write(summary.to_text(marked, seconds))
    if plot:
        from porism.batch.plot import curves, render

        save(plot, render(curves(row.to_dict() for row in marked)))
    raise SystemExit(Status.NO if any(row.outcome in (Outcome.WRONG, Outcome.ERROR) for row in marked) else Status.YES)
