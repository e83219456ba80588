"""`porism train`: sets problems, induces templates from them, and trains the ranker of auxiliary points."""

from __future__ import annotations

from pathlib import Path

import click

from porism.cli.options import PATH, seed_option
from porism.cli.streams import Refusal, write


@click.command()
@click.option("--out", type=PATH, default="trained", show_default=True, metavar="FOLDER", help="Where the files go.")
@click.option(
    "--size", type=click.IntRange(3, 20000), default=400, show_default=True, metavar="N", help="Problems to learn from."
)
@seed_option
def train(out: Path, size: int, seed: int) -> None:
    """Retrain the ranker of auxiliary points on problems that Porism sets itself.

    It writes problems.jsonl, templates.toml and weights.npz. Problems that the folder has already are used again,
    which is much quicker. The defaults give the files that ship with Porism.
    """
    from porism.intuition.learning import training
    from porism.intuition.learning.problems import UnfitProblems
    from porism.intuition.scout import compiled

    if not compiled():
        write("The compiled scout is not installed, so each new problem will take up to a few minutes.\n")
    try:
        training.train(out, size, seed, lambda line: write(f"{line}\n"))
    except UnfitProblems as error:
        raise Refusal(str(error)) from None
    except OSError as error:
        raise Refusal(f"cannot write in {out}: {error.strerror}") from None
    write(f"Wrote the templates and the weights in {out}\n")
