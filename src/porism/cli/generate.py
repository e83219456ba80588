"""`porism generate`: fresh problems with checked proofs, as JSON lines."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

import click

from porism.cli.files import check_outputs
from porism.cli.options import PATH, level_option, seed_option
from porism.cli.streams import Refusal, Status, complain, write

_POSITIVE = click.IntRange(1, 10**9)


@contextmanager
def _writer(out: Path | None) -> Iterator[Callable[[str], object]]:
    if out is None:
        yield write
        return
    check_outputs({"--out": out}, [])
    try:
        with out.open("w", encoding="utf-8", newline="\n", buffering=1) as file:
            yield file.write
    except OSError as error:
        raise Refusal(f"cannot write {out}: {error.strerror}") from None


@click.command()
@click.option("--count", type=_POSITIVE, default=10, show_default=True, metavar="N", help="How many examples.")
@seed_option
@click.option("--out", type=PATH, metavar="FILE", help="Save the rows here instead of printing them.")
@click.option("--jobs", type=click.IntRange(1, 256), default=1, show_default=True, metavar="N", help="Processes.")
@level_option
@click.option("--min-steps", type=_POSITIVE, default=3, show_default=True, metavar="N", help="Fewest lines of proof.")
@click.option("--max-steps", type=_POSITIVE, default=20, show_default=True, metavar="N", help="Most lines of proof.")
@click.option("--auxiliary/--no-auxiliary", default=None, help="Only problems that need an auxiliary point, or none.")
def generate(
    count: int,
    seed: int,
    out: Path | None,
    jobs: int,
    level: str,
    min_steps: int,
    max_steps: int,
    auxiliary: bool | None,
) -> None:
    """Make distinct problems in English and Chinese, each with a figure and a checked proof.

    The same options give the same rows, whatever --jobs is. The exit status is 1 if too few were found.
    """
    if min_steps > max_steps:
        raise Refusal(f"--min-steps {min_steps} is more than --max-steps {max_steps}")
    from porism.api.generating import Wish
    from porism.batch.examples import PATIENCE, Tally, examples

    wish, tally, made = Wish(level, min_steps, max_steps, auxiliary), Tally(), 0
    with _writer(out) as put, closing(examples(wish, seed, jobs, tally)) as rows:
        for row in islice(rows, count):
            put(json.dumps(row, ensure_ascii=False) + "\n")
            made += 1
    click.echo(f"Examples: {made}. Figures tried: {tally.figures}. Repeats left out: {tally.repeats}.", err=True)
    if tally.failures:
        complain(f"{tally.failures} of the figures ended in an internal error, the last in {tally.last_failure}")
    if made < count:
        complain(f"stopped after {PATIENCE} figures in a row gave nothing new; allow other steps or a higher level")
        raise SystemExit(Status.NO)
