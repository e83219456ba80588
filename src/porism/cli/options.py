"""Options that several subcommands share."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path, readable=False)  # whoever opens it says what is wrong with it


def positive_seconds(_context: click.Context, _option: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise click.BadParameter("give a number of seconds above 0")
    return seconds


def timeout_option(default: float = 10.0, help: str = "Wall time for one problem.") -> Callable[[Any], Any]:
    return click.option(
        "--timeout", default=default, show_default=True, metavar="SECONDS", callback=positive_seconds, help=help
    )


def stacked(*decorators: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Several options as one, in the order that the help lists them."""
    return lambda command: reduce(lambda inner, outer: outer(inner), reversed(decorators), command)


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seed_option = click.option(
    "--seed", type=click.IntRange(min=0), default=0, show_default=True, metavar="N", help="Seed for the random figures."
)
budget_option = click.option(
    "--budget",
    type=click.IntRange(min=1),
    metavar="N",
    help="Cap counted work instead of time, for the same result on any machine.",
)
no_auxiliary_option = click.option(
    "--no-auxiliary", is_flag=True, help="Add no new points. Joining points is still allowed."
)
level_option = click.option(
    "--level",
    type=click.Choice(["congruence", "similarity", "circles", "everything"]),
    default="everything",
    show_default=True,
    help="Keep to the theorems that a class has learned.",
)
certify_option = click.option(
    "--certify",
    is_flag=True,
    help="Run Lean if it is installed, and report the highest checker that accepts the proof.",
)
