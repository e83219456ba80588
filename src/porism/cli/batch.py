"""`porism batch`: one call on each row of a file of JSON lines."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from porism.cli.files import STANDARD_INPUT, check_outputs, reading
from porism.cli.models import model_options
from porism.cli.options import (
    PATH,
    budget_option,
    level_option,
    no_auxiliary_option,
    positive_seconds,
    seed_option,
    stacked,
    timeout_option,
)
from porism.cli.running import hard_limit, progress, runner_options
from porism.cli.streams import Refusal, Status, complain, write

if TYPE_CHECKING:
    from porism.batch.calls.rows import Line
    from porism.batch.calls.running import Tally
    from porism.batch.calls.table import Call
    from porism.batch.runner import Runner

_SECONDS_TO_FORMALIZE = 60.0
_SECONDS_WITH_A_MODEL = 600.0
_PER_ROW = "Wall time for one row."
_lang_option = click.option("--lang", type=click.Choice(["en", "zh"]), help="Of the answers, unless a row has its own.")
_model_options = partial(model_options, caps=False)  # the workers could not share a cap
_shared_options = stacked(
    click.argument("source", metavar="IN.jsonl", type=PATH),
    click.option(
        "--out", type=PATH, required=True, metavar="OUT.jsonl", help="The results. A run goes on from its end."
    ),
    click.option(
        "--field", "fields", multiple=True, metavar="ARGUMENT=FIELD", help="Take an argument from this field."
    ),
    click.option(
        "--kill-after",
        type=float,
        callback=positive_seconds,
        metavar="SECONDS",
        help="The hard limit of a row. By default, twice the time-out and 5 s; 600 s with a budget or a model.",
    ),
    runner_options,
)


@click.group()
def batch() -> None:
    """Make one call on each row of a file of JSON lines, on all cores or a cluster.

    The results keep the order of the rows. After any interruption, run the same command again to go on.
    The exit status is 0 if every row has a result, whatever its verdict, and 1 if some have an error instead.
    """


@batch.command()
@_shared_options
@timeout_option(help=_PER_ROW)
@budget_option
@_lang_option
@seed_option
@level_option
@no_auxiliary_option
@_model_options
def prove(no_auxiliary: bool, **options: Any) -> None:
    """Prove or refute each row's "problem" (or "text"), with its "goal", "figure" and "lang" if it has them."""
    _run("prove", auxiliary=not no_auxiliary, **options)


@batch.command()
@_shared_options
@timeout_option(60.0, _PER_ROW)
@budget_option
@click.option("--root", type=click.Path(exists=True, file_okay=False, resolve_path=True), help="Where imports are.")
def check(**options: Any) -> None:
    """Check each row's "script", against its "statement" if it has one."""
    _run("check", **options)


@batch.command()
@_shared_options
@timeout_option(help=_PER_ROW)
@budget_option
def equiv(**options: Any) -> None:
    """Judge whether each row's "reference" and "candidate" say the same."""
    _run("equiv", **options)


@batch.command()
@_shared_options
@timeout_option(20.0, _PER_ROW)
@_lang_option
def grade(**options: Any) -> None:
    """Grade each row's "lines" (or "proof") as a proof of its "problem" (or "text")."""
    _run("grade", **options)


@batch.command()
@_shared_options
@_model_options
def formalize(**options: Any) -> None:
    """Write each row's "text" (or "problem") as a System E statement."""
    _run("formalize", **options)


def _with_fields(call: Call, fields: Sequence[str], lang: str | None) -> Call:
    required, optional = dict(call.required), dict(call.optional)
    if lang == "zh":  # a row may hold its problem in both languages
        required["problem"] = tuple(sorted(required["problem"], key=lambda name: name == "en"))
    for choice in fields:
        argument, _, name = choice.partition("=")
        if not name or argument not in required | optional:
            raise Refusal(f"--field {choice}: write ARGUMENT=FIELD, with one of {', '.join(required | optional)}")
        required[argument] = (name,)  # one that is asked for by name must be there, or a check would silently lapse
        optional.pop(argument, None)
    return replace(call, required=required, optional=optional)


def _lines(source: Path) -> Iterator[Line]:
    from porism.batch.calls.rows import lines_of

    is_standard = source == STANDARD_INPUT  # not through sys.stdin: Python aborts if it exits while a thread reads that
    with reading(source), open(0 if is_standard else source, "rb", closefd=not is_standard) as file:
        yield from lines_of(file)


def _run(
    name: str, source: Path, out: Path, fields: Sequence[str], kill_after: float | None, runner: Runner, **options: Any
) -> None:
    from porism.batch.calls.running import Batch, Tally
    from porism.batch.calls.table import CALLS

    check_outputs({"--out": out}, [source])
    if model := options.get("model"):
        # A cluster's workers have an environment and a working folder of their own.
        options["model"] = replace(model, base_url=model.address, cache=model.cache and model.cache.absolute())
    limit = hard_limit(options["timeout"], options.get("budget")) if "timeout" in options else _SECONDS_TO_FORMALIZE
    limit = kill_after or max(limit, _SECONDS_WITH_A_MODEL if model else 0)
    job, tally = Batch(_with_fields(CALLS[name], fields, options.get("lang")), options, limit), Tally()
    start = time.monotonic()
    total = sum(1 for _ in _lines(source)) if source != STANDARD_INPUT and source.is_file() else None
    try:
        with progress(total) as advance, closing(job.run(_lines(source), out, runner, tally)) as rows:
            for _ in rows:
                advance()
    except BaseException:
        if tally.rows > tally.kept:
            complain(f"{tally.rows:,} rows are saved in {out}. Run the same command again to go on.")
        raise
    write(_summary(tally, out, time.monotonic() - start))
    raise SystemExit(Status.NO if tally.faults else Status.YES)


def _summary(tally: Tally, out: Path, seconds: float) -> str:
    from porism.show.terminal import harmless

    def listed(counts: Counter[str]) -> str:
        return ", ".join(f"{word} {count:,}" for word, count in counts.most_common()) or "none"

    kept = f", {tally.kept:,} of them from an earlier run" if tally.kept else ""
    lines = [f"Rows in {out}: {tally.rows:,}{kept}. Time: {seconds:.1f} s.", f"Verdicts: {listed(tally.verdicts)}."]
    if tally.faults:
        lines.append(f"Errors: {listed(tally.faults)}. The first is at {tally.first_error}")
    return harmless("\n".join(lines)) + "\n"
