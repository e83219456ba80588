"""`porism verify`: replays a saved certificate in the kernel."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

import porism
from porism.cli.files import read_json
from porism.cli.options import Json
from porism.cli.streams import Refusal, Status, write_json, write_report


def verify(
    certificate: Annotated[str, typer.Argument(metavar="FILE|-", help="A file saved by porism prove --certificate.")],
    as_json: Json = False,
) -> None:
    """Replay a certificate, and print the statement that it proves."""
    from porism.api.results import Verification
    from porism.show.terminal import render_verification

    try:
        content = read_json(Path(certificate))
        if not isinstance(content, dict):
            raise Refusal(f"{certificate} is not a certificate, which is a JSON object")
    except Refusal as refusal:
        if as_json:
            write_json(Verification(False, str(refusal)).to_dict())
        raise
    answer = porism.verify(content)
    status = Status.YES if answer.valid else Status.NO
    if as_json:
        write_json(answer.to_dict())
    else:
        write_report(render_verification(answer.valid, answer.message, answer.understood, answer.assumptions), status)
    raise typer.Exit(status)
