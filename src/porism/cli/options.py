"""Options that several subcommands share."""

from __future__ import annotations

import math
from typing import Annotated

import typer


def _positive(seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise typer.BadParameter("give a number of seconds above 0")
    return seconds


Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="Seed for the random figures.")]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", callback=_positive, help="Wall time for one problem.")]
Budget = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Cap counted work instead of time, for the same result on any machine."),
]
NoAuxiliary = Annotated[
    bool, typer.Option("--no-auxiliary", help="Add no new points. Joining points is still allowed.")
]
