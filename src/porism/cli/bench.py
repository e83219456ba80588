"""`porism bench`: runs problem sets on all cores and scores them."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

import click

from porism.cli.files import check_outputs, read_bytes, save
from porism.cli.models import model_options
from porism.cli.options import PATH, budget_option, json_option, no_auxiliary_option, seed_option, timeout_option
from porism.cli.running import hard_limit, progress, resume_option, runner_options
from porism.cli.streams import Refusal, Status, write, write_json

if TYPE_CHECKING:
    from porism.batch.bench.comparison import Entry
    from porism.batch.bench.pairs import Judged, Pair
    from porism.batch.bench.problems import Problem
    from porism.batch.bench.scoring import Row
    from porism.batch.runner import Runner
    from porism.models.settings import Model

Item = TypeVar("Item")
Marked = TypeVar("Marked", "Row", "Judged", "Entry")

_TIMEOUT_WITH_A_MODEL = 120.0


@dataclass(frozen=True, slots=True)
class _Run:
    runner: Runner
    out: Path | None
    resume: bool
    as_json: bool
    options: tuple[object, ...]  # those that bear on a result

    def _record(self, item: object, row: Marked) -> dict[str, Any]:
        """With a digest, since an id may outlive a change to its problem."""
        return {**row.to_dict(), "key": hashlib.sha256(ascii((item, self.options)).encode()).hexdigest()[:16]}

    def rows(
        self,
        items: Sequence[Item],
        mark: Callable[[Sequence[Item]], Generator[Marked, None, None]],
        restore: Callable[[Item, Mapping[str, Any]], Marked] | None = None,
    ) -> tuple[list[Marked], float]:
        """A row for each item, and the time taken. Each is saved at once, so an interruption loses none."""
        from porism.batch.journal import Journal

        start, rows = time.monotonic(), list[Marked]()
        with closing(Journal(self.out, fresh=not self.resume)) as journal, progress(len(items)) as advance:
            for number, kept in enumerate(journal.kept("version"), 1):
                try:
                    row = restore and restore(items[number - 1], kept)
                except (LookupError, TypeError, ValueError):
                    row = None
                if not row or self._record(items[number - 1], row) != kept:
                    raise journal.foreign(number, "is not that of this run's problem and options")
                rows.append(row)
                advance()
            with closing(mark(items[len(rows) :])) as fresh:
                for row in fresh:
                    journal.append(self._record(items[len(rows)], row))
                    rows.append(row)
                    advance()
        return rows, time.monotonic() - start

    def report(self, table: ModuleType, *contents: object) -> None:
        if self.as_json:
            write_json(table.to_dict(*contents))
        else:
            write(table.to_text(*contents))


def _text(path: Path) -> str:
    from porism.read import decode
    from porism.read.errors import Unreadable

    try:
        return decode(read_bytes(path))
    except Unreadable as error:
        raise Refusal(f"{path}: {error}") from None


def _load(texts: Mapping[Path, str]) -> list[Problem]:
    from porism.batch.bench.problems import BadProblemSet, read_problems

    try:
        return [problem for path, text in texts.items() for problem in read_problems(text, str(path))]
    except BadProblemSet as error:
        raise Refusal(str(error)) from None


def _load_pairs(texts: Mapping[Path, str], kinds: Sequence[str], ids: Sequence[str]) -> list[Pair]:
    """The chosen pairs of statements; none if these are sets of problems."""
    from porism.batch.bench.pairs import holds_pairs, read_pairs
    from porism.batch.bench.problems import BadProblemSet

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


def _bench_pairs(chosen: Sequence[Pair], run: _Run, timeout: float, budget: int | None) -> Status:
    from porism.batch.bench import pairs
    from porism.batch.jobs import Failure

    def judged(rest: Sequence[Pair]) -> Generator[Judged, None, None]:
        work = partial(pairs.judge, timeout=timeout, budget=budget)
        for pair, answer in run.runner.run(work, rest, limit=hard_limit(timeout, budget), prepare=pairs.load_judge):
            yield pairs.Judged(pair, "error", answer.cause, answer.seconds) if isinstance(answer, Failure) else answer

    rows, seconds = run.rows(chosen, judged, pairs.Judged.restored)
    run.report(pairs, rows, seconds)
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


def _bench_checkout(checkout: Path, as_json: bool, timeout: float, budget: int | None) -> Status:
    from porism.batch.bench.corpus import check_corpus, modules_of

    if not modules_of(checkout):
        raise Refusal(f"{checkout} is a folder, but not a LeanEuclid checkout: it has no proofs in Book or UniGeo")
    run = check_corpus(checkout, timeout=timeout, budget=budget)
    if as_json:
        write_json(run.to_dict())
    else:
        write(run.to_text())
    return Status.YES if run.valid else Status.NO


def _methods(rows: Sequence[str], model: Model | None) -> list[str]:
    from porism.batch.bench.comparison import METHODS, WITHOUT_A_MODEL

    possible = METHODS if model else WITHOUT_A_MODEL
    wanted = {name for names in rows for name in names.replace(",", " ").split()} or {"all"}
    if unknown := sorted(wanted - {*METHODS, "all"}):
        raise Refusal(f"there is no row {', '.join(unknown)}. The rows are: all, {', '.join(METHODS)}")
    if unasked := sorted(wanted - {*possible, "all"}):
        raise Refusal(f"the row {unasked[0]} needs --model NAME")
    return [method for method in possible if wanted & {method, "all"}]


@click.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@click.option(
    "--lang", type=click.Choice(["en", "zh", "both"]), default="both", show_default=True, help="Which texts to run."
)
@click.option("--family", multiple=True, metavar="NAMES", help="Only these families, by commas.")
@click.option("--only", multiple=True, metavar="IDS", help="Only these problems, by commas.")
@runner_options
@click.option("--out", type=PATH, metavar="FILE", help="Save a JSON line for each problem.")
@resume_option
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
    runner: Runner,
    out: Path | None,
    resume: bool,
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
    from porism.batch.bench import summary
    from porism.batch.bench.attempts import attempt, load_prover
    from porism.batch.bench.scoring import Outcome, Row

    check_outputs({option: path for option, path in (("--out", out), ("--plot", plot)) if path}, files)
    if plot and plot.suffix.lower() != ".svg":
        raise Refusal(f"--plot writes SVG, so name the file {plot.stem}.svg")
    methods = _methods(rows, model) if rows or model else []
    if methods and (plot or no_auxiliary or files[0].is_dir()):
        raise Refusal("--model and --rows are for sets of problems, without --plot or --no-auxiliary")
    if resume and (methods or not out):
        raise Refusal("--resume needs --out, and is not for --model or --rows, which go on from their --cache")
    if model and click.get_current_context().get_parameter_source("timeout") is click.core.ParameterSource.DEFAULT:
        timeout = _TIMEOUT_WITH_A_MODEL
    if len(files) == 1 and files[0].is_dir():
        if family or only or out or runner.scheduler:
            raise Refusal(
                "--family, --only, --out and --scheduler do not apply to a checkout; use --json, or porism check"
            )
        if plot:
            raise Refusal("--plot is for sets of problems, not a checkout")
        raise SystemExit(_bench_checkout(files[0], as_json, timeout, budget))
    run = _Run(runner, out, resume, as_json, (no_auxiliary, seed, timeout, budget))
    texts = {path: _text(path) for path in files}
    if pairs := _load_pairs(texts, family, only):
        if plot:
            raise Refusal("--plot is for sets of problems, not pairs of statements")
        if methods:
            raise Refusal("--model and --rows are for sets of problems, not pairs of statements")
        raise SystemExit(_bench_pairs(pairs, run, timeout, budget))
    problems = _select(_load(texts), lang, family, only)
    limit = hard_limit(timeout, budget)
    if methods:
        from porism.batch.bench import comparison

        trials = comparison.compare(
            problems, methods, model, runner=runner, limit=limit, seed=seed, timeout=timeout, budget=budget
        )
        entries, seconds = run.rows(list(product(problems, methods)), lambda _: trials)
        run.report(comparison, entries, model, seconds)
        raise SystemExit(Status.NO if any(entry.row.outcome in ("wrong", "error") for entry in entries) else Status.YES)

    def attempted(rest: Sequence[Problem]) -> Generator[Row, None, None]:
        work = partial(attempt, auxiliary=not no_auxiliary, seed=seed, timeout=timeout, budget=budget)
        answers = runner.run(work, (problem.text for problem in rest), limit=limit, prepare=load_prover)
        return (Row(problem, answer) for problem, (_, answer) in zip(rest, answers, strict=True))

    marked, seconds = run.rows(problems, attempted, Row.restored)
    run.report(summary, marked, seconds)
    if plot:
        from porism.batch.bench.plot import curves, render

        save(plot, render(curves(row.to_dict() for row in marked)))
    raise SystemExit(Status.NO if any(row.outcome in (Outcome.WRONG, Outcome.ERROR) for row in marked) else Status.YES)
