"""`porism verify`: replays a saved certificate in the kernel."""

from __future__ import annotations

from pathlib import Path

import click

import porism
from porism.cli.files import read_json
from porism.cli.options import json_option
from porism.cli.streams import Refusal, Status, write_json, write_report


@click.command()
@click.argument("certificate", metavar="FILE|-")
@json_option
def verify(certificate: str, as_json: bool) -> None:
    """Replay a certificate, and print the statement that it proves.

    FILE was saved by porism prove --certificate.
    """
    from porism.api.results import Verification
    from porism.api.verifying import MALFORMED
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
    status = Status.YES if answer.valid else Status.BAD_INPUT if answer.message.startswith(MALFORMED) else Status.NO
    if as_json:
        write_json(answer.to_dict())
    else:
        write_report(render_verification(answer.valid, answer.message, answer.understood, answer.assumptions), status)
    raise SystemExit(status)
