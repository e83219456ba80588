"""`porism grade`: check a student's written proof."""

from __future__ import annotations

from typing import Literal

import click

from porism.cli.files import as_path, read_bytes
from porism.cli.options import json_option, timeout_option
from porism.cli.streams import Refusal, Status, write_json, write_report


@click.command()
@click.argument("problem", metavar="PROBLEM")
@click.argument("proof", metavar="PROOF")
@click.option(
    "--lang", "language", type=click.Choice(["en", "zh"]), help="Language of the answer. By default, the proof's."
)
@timeout_option(20.0, "Wall time for the whole proof.")
@json_option
def grade(problem: str, proof: str, language: Literal["en", "zh"] | None, timeout: float, as_json: bool) -> None:
    """Check a written proof line by line.

    PROBLEM and PROOF are each text, a file, or - for standard input.
    """
    from porism.api import grading
    from porism.api.sources import text_in
    from porism.read import Unreadable

    def text_of(argument: str) -> str:
        return argument if (path := as_path(argument)) is None else text_in(read_bytes(path))

    if problem == proof == "-":
        raise Refusal("only one of PROBLEM and PROOF can come from standard input")
    try:
        text, lines = text_of(problem), text_of(proof)
        if not lines.strip():
            raise Unreadable("证明是空的．" if language == "zh" else "The proof is empty.")
        result = grading.grade(text, lines, lang=language, timeout=timeout)
    except Unreadable as error:
        result = grading.Grade(grading.GradeVerdict.UNREADABLE, error.message, lang=language or "en")
    status = {"correct": Status.YES, "unreadable": Status.BAD_INPUT}.get(result.verdict, Status.NO)
    if as_json:
        write_json(result.to_dict())
    else:
        write_report(result.to_text(), status)
    raise SystemExit(status)
