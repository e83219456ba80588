"""The list of subcommands, and how the program ends."""

from __future__ import annotations

import os
from typing import Annotated

import typer

from porism import __version__
from porism.cli.bench import bench
from porism.cli.prove import prove
from porism.cli.streams import Refusal, Status, complain, prepare_streams, write
from porism.cli.verify import verify

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (prove, verify, bench):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        write(f"porism {__version__}\n")
        raise typer.Exit


@app.callback()
def _porism(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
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
