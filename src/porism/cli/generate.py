"""`porism generate`: fresh problems with checked proofs, as JSON lines."""

from __future__ import annotations

from contextlib import closing, nullcontext
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from porism.cli.files import check_outputs
from porism.cli.options import PATH, level_option, seed_option
from porism.cli.running import progress, resume_option, runner_options
from porism.cli.streams import Refusal, Status, complain, write

if TYPE_CHECKING:
    from porism.batch.runner import Runner

_POSITIVE = click.IntRange(1, 10**9)


@click.command()
@click.option("--count", type=_POSITIVE, default=10, show_default=True, metavar="N", help="How many examples.")
@seed_option
@click.option("--out", type=PATH, metavar="FILE", help="Save the rows here instead of printing them.")
@resume_option
@runner_options
@level_option
@click.option("--min-steps", type=_POSITIVE, default=3, show_default=True, metavar="N", help="Fewest lines of proof.")
@click.option("--max-steps", type=_POSITIVE, default=20, show_default=True, metavar="N", help="Most lines of proof.")
@click.option("--auxiliary/--no-auxiliary", default=None, help="Only problems that need an auxiliary point, or none.")
def generate(
    count: int,
    seed: int,
    out: Path | None,
    resume: bool,
    runner: Runner,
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
    if resume and not out:
        raise Refusal("--resume needs --out")
    check_outputs({"--out": out} if out else {}, [])
    from porism.api.generating import Wish
    from porism.batch.examples import PATIENCE, Examples
    from porism.batch.journal import Journal, line_of

    examples, made = Examples(Wish(level, min_steps, max_steps, auxiliary), seed), 0
    with closing(Journal(out, fresh=not resume)) as journal, closing(examples.more(runner)) as rows:
        for made, kept in enumerate(journal.kept("version"), 1):
            if not examples.recall(kept):
                raise journal.foreign(made, "was not generated with these options")
        with progress(count - made) if out else nullcontext(lambda: None) as advance:
            for row in islice(rows, max(count - made, 0)):
                journal.append(row)
                if not out and not write(line_of(row)):
                    return
                made += 1
                advance()
    click.echo(f"Examples: {made}. Figures tried: {examples.figures}. Repeats left out: {examples.repeats}.", err=True)
    if examples.failures:
        complain(f"{examples.failures} of the figures ended in an internal error, the last in {examples.last_failure}")
    if made < count:
        complain(f"stopped after {PATIENCE} figures in a row gave nothing new; allow other steps or a higher level")
        raise SystemExit(Status.NO)
