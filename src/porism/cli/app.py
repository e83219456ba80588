"""The list of subcommands, and how the program ends."""

from __future__ import annotations

import os
from difflib import get_close_matches
from importlib import import_module

import click

from porism import __version__
from porism.batch.jobs import Halt
from porism.cli.streams import Refusal, Status, complain, prepare_streams, write

_INTERRUPTED = 130
# Each is the function of that name in the module of that name, which is loaded when it is asked for.
_SUBCOMMANDS = (
    *("prove", "verify", "serve", "hint", "grade", "worksheet", "describe", "discover", "generate"),
    *("check", "equiv", "formalize", "theorems"),
    *("mcp", "batch", "bench", "experiment", "train"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"porism.cli.{cmd_name}"), cmd_name) if cmd_name in _SUBCOMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _SUBCOMMANDS and (near := get_close_matches(args[0], _SUBCOMMANDS, 1)):
            ctx.fail(f"No such command {args[0]!r}. Did you mean {near[0]!r}?")
        return super().resolve_command(ctx, args)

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
    except (Refusal, Halt) as refusal:
        complain(str(refusal))
        raise SystemExit(Status.BAD_INPUT) from None
    except Exception as error:
        if os.environ.get("PORISM_DEBUG"):
            raise
        complain(f"internal error ({type(error).__name__}: {error}). Set PORISM_DEBUG=1 to see where it arose.")
        raise SystemExit(Status.NO) from None
