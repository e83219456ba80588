"""`porism describe`: what a problem or a GeoGebra file says, without proving it."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import click

from porism.cli.files import STANDARD_INPUT, as_path, check_outputs, read_bytes, save
from porism.cli.options import PATH, json_option
from porism.cli.streams import Refusal, Status, complain, write, write_json


@click.command()
@click.argument("problem", metavar="TEXT|FILE|-")
@click.option("--goal", metavar="TEXT", help="A goal to read with it.")
@click.option(
    "--lang", "language", type=click.Choice(["en", "zh"]), help="Language of the answer. By default, the problem's."
)
@json_option
@click.option(
    "--facts",
    type=PATH,
    is_flag=False,
    flag_value="-",
    metavar="[FILE]",
    help="Print only the Prolog-style facts, or save them in FILE. Put it after the problem.",
)
@click.option("--svg", type=PATH, metavar="FILE", help="Save the figure.")
def describe(
    problem: str,
    goal: str | None,
    language: Literal["en", "zh"] | None,
    as_json: bool,
    facts: Path | None,
    svg: Path | None,
) -> None:
    """Put a GeoGebra file or a problem into words and into facts.

    It needs no goal, and proves nothing.
    """
    from porism.api import describing
    from porism.api.sources import text_in
    from porism.read import Unreadable
    from porism.show.terminal import harmless

    source, only_facts = as_path(problem), facts == STANDARD_INPUT
    if only_facts and as_json:
        raise Refusal("--json prints the facts too; give --facts a file, or leave it out")
    outputs = {name: path for name, path in (("--facts", None if only_facts else facts), ("--svg", svg)) if path}
    check_outputs(outputs, [source] if source else [])
    try:
        text = problem if source is None else text_in(read_bytes(source))
        described = describing.describe(text, goal=goal, lang=language)
    except Unreadable as error:
        described = describing.Description(language or "en", error.message)

    status = Status.YES if described.readable else Status.BAD_INPUT
    if as_json:
        write_json(described.to_dict())
    elif not only_facts:
        write(described.to_text())
    try:
        if only_facts:
            write(harmless(described.to_facts()))
        for option, path in outputs.items():
            save(path, described.to_facts() if option == "--facts" else described.to_svg())
    except ValueError as absence:
        complain(described.message if only_facts and described.message else f"not everything was written: {absence}")
        status = status or Status.NO
    raise SystemExit(status)
