"""The list of subcommands, and how the program ends."""

from __future__ import annotations

import os

import click

from porism import __version__
from porism.cli.bench import bench
from porism.cli.check import check
from porism.cli.describe import describe
from porism.cli.discover import discover
from porism.cli.equiv import equiv
from porism.cli.prove import prove
from porism.cli.streams import Refusal, Status, complain, prepare_streams, write
from porism.cli.theorems import theorems
from porism.cli.train import train
from porism.cli.verify import verify
from porism.cli.worksheet import worksheet

_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise SystemExit(_INTERRUPTED) from None


def _print_version(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked:
        from porism.intuition.scout.library import library

        scout = "compiled" if library() else "Python (olympiad searches are slow: install with a C++ compiler)"
        write(f"porism {__version__}\nscout: {scout}\n")
        context.exit()


@click.group(
    cls=_Commands,
    commands=[prove, verify, worksheet, describe, discover, check, equiv, theorems, bench, train],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--version",
    is_flag=True,
    callback=_print_version,
    is_eager=True,
    expose_value=False,
    help="Print the version and exit.",
)
def app() -> None:
    """Plane geometry from a sentence to a figure, an auxiliary line and a checked proof.

    Exit status: 0 for a yes, 1 for a no or unknown, 2 for unreadable input or wrong usage.
    """


def run() -> None:
    prepare_streams()
    try:
        app(prog_name="porism")
    except Refusal as refusal:
        complain(str(refusal))
        raise SystemExit(Status.BAD_INPUT) from None
    except Exception as error:
        if os.environ.get("PORISM_DEBUG"):
            raise
        complain(f"internal error ({type(error).__name__}: {error}). Set PORISM_DEBUG=1 to see where it arose.")
        raise SystemExit(Status.NO) from None
