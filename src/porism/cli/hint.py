"""`porism hint`: hints for a problem, which go on from a student's own lines."""

from __future__ import annotations

from pathlib import Path

import click

from porism.cli.files import STANDARD_INPUT, as_path, read_bytes
from porism.cli.options import PATH, json_option, timeout_option
from porism.cli.streams import Refusal, Status, write, write_json


@click.command()
@click.argument("problem", metavar="TEXT|FILE|-")
@click.option("--lines", "written", type=PATH, metavar="FILE", help="The student's proof so far, a step on each line.")
@click.option(
    "--level",
    type=click.IntRange(1, 5),
    metavar="N",
    help="Give hints 1 to N: what to notice, the method, the auxiliary line, the key claim, the next step. "
    "By default, the first; with --json, all.",
)
@click.option(
    "--lang", "language", type=click.Choice(["en", "zh"]), help="Language of the answer. By default, the problem's."
)
@timeout_option()
@json_option
def hint(
    problem: str, written: Path | None, level: int | None, language: str | None, timeout: float, as_json: bool
) -> None:
    """Give hints for a problem, each a little more than the last."""
    from porism.api import hinting
    from porism.api.results import Verdict
    from porism.api.sources import text_in
    from porism.read import Unreadable
    from porism.read.encoding import decode
    from porism.tutor.hints.words import word

    source = as_path(problem)
    if source == written == STANDARD_INPUT:
        raise Refusal("only one of the problem and the lines can come from standard input")
    try:
        text = problem if source is None else text_in(read_bytes(source))
        lines = decode(read_bytes(written)).rstrip().splitlines() if written else []
        if written and not lines:
            raise Refusal(f"{written} is empty; leave out --lines for hints from the start")
        hints = hinting.hint(text, lines, lang=language, timeout=timeout)
    except Unreadable as error:
        hints = hinting.Hints(Verdict.UNREADABLE, error.message, language or "en")

    if as_json:
        write_json(hints.up_to(level or 5).to_dict())
    else:
        shown = hints.up_to(level or 1)
        more = word("more", hints.lang, len(shown.hints) + 1) + "\n" if shown != hints else ""
        write(shown.to_text() + more)
    if hints.verdict is Verdict.UNREADABLE or hints.unread:
        raise SystemExit(Status.BAD_INPUT)
    raise SystemExit(Status.YES if hints.hints or hints.finished else Status.NO)
