"""`porism formalize`: turns a problem in words into a System E statement."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

import porism
from porism.cli.files import as_path, read_bytes
from porism.cli.models import model_options
from porism.cli.options import json_option
from porism.cli.streams import Refusal, Status, write, write_json

if TYPE_CHECKING:
    from porism.models.settings import Model


@click.command()
@click.argument("problem", metavar="TEXT|FILE|-")
@json_option
@model_options
def formalize(problem: str, as_json: bool, model: Model | None) -> None:
    """Turn a problem in words into a System E statement.

    What was assumed or read by convention is printed above it, as Lean comments.
    """
    from porism.api.formalizing import Formalization
    from porism.read import Unreadable, decode
    from porism.show.terminal import harmless

    try:
        text = problem if (path := as_path(problem)) is None else decode(read_bytes(path))
        answer = porism.formalize(text, model=model)
    except (Refusal, Unreadable) as refusal:
        answer = Formalization(None, str(refusal))
    if as_json:
        write_json(answer.to_dict())
    elif answer.statement is None:
        raise Refusal(answer.message)
    else:
        remarks = [f"-- {line}" for remark in (answer.message, *answer.notes) for line in remark.splitlines()]
        write("".join(f"{harmless(line)}\n" for line in (*remarks, *answer.statement.splitlines())))
    raise SystemExit(Status.BAD_INPUT if answer.statement is None else Status.YES)
