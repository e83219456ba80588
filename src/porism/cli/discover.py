"""`porism discover`: from a figure with no goal to the facts that can be proved of it."""

from __future__ import annotations

import click

from porism.cli.files import as_path, read_bytes
from porism.cli.options import budget_option, json_option, level_option, seed_option, timeout_option
from porism.cli.streams import Status, terminal_width, write_json, write_report


@click.command()
@click.argument("figure", metavar="TEXT|FILE|-")
@click.option("--lang", type=click.Choice(["en", "zh"]), help="Language of the answer. By default, the text's.")
@json_option
@click.option("--proofs", is_flag=True, help="Print the proof of each fact.")
@level_option
@seed_option
@timeout_option(help="Wall time for all the facts together.")
@budget_option
def discover(
    figure: str,
    lang: str | None,
    as_json: bool,
    proofs: bool,
    level: str,
    seed: int,
    timeout: float,
    budget: int | None,
) -> None:
    """List the facts of a figure that are not obvious, and prove them.

    Give the figure in words or facts, a file that holds it, a GeoGebra file, or - for standard input.
    The exit status is 0 if a fact is proved.
    """
    from porism.api import discovering
    from porism.api.sources import text_in
    from porism.read import Unreadable

    source = as_path(figure)
    try:
        text = figure if source is None else text_in(read_bytes(source))
    except Unreadable as error:
        found = discovering.Discovery(error.message, lang or "en", readable=False)
    else:
        found = discovering.discover(text, lang=lang, level=level, seed=seed, timeout=timeout, budget=budget)
    status = Status.YES if found.facts else Status.NO if found.readable else Status.BAD_INPUT
    if as_json:
        write_json(found.to_dict())
    else:
        write_report(found.to_text(proofs=proofs, width=terminal_width()), status)
    raise SystemExit(status)
