"""`porism equiv`: judges whether two System E statements say the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

import porism
from porism.cli.files import as_path, read_bytes
from porism.cli.options import budget_option, json_option, timeout_option
from porism.cli.streams import Refusal, Status, write_json, write_report

if TYPE_CHECKING:
    from porism.api.comparing import Equivalence

_STATUS = {"equivalent": Status.YES, "malformed": Status.BAD_INPUT}


def _statement(argument: str) -> str:
    from porism.read.encoding import decode
    from porism.read.errors import Unreadable

    try:
        return argument if (path := as_path(argument)) is None else decode(read_bytes(path))
    except Unreadable as error:
        raise Refusal(f"{argument}: {error}") from None


def _report(answer: Equivalence) -> str:
    from porism.show.terminal import harmless

    lines = [f"{answer.verdict.value.capitalize()}. {answer.message}"]
    if moved := [f"{old} as {new}" for old, new in answer.correspondence if old != new]:
        lines.append(f"Reading the candidate's {', '.join(moved)}.")
    for clause in answer.clauses:
        said = (
            f"{clause.candidate}, for {clause.reference}"
            if clause.kind == "wrong"
            else clause.reference or clause.candidate
        )
        lines.append(f"  {clause.kind} {clause.part}: {said}")
    if answer.witness and answer.witness.figure:
        lines.append("The figure:")
        for place in answer.witness.figure:
            first, *rest = (f"({round(x, 4) + 0:g}, {round(y, 4) + 0:g})" for x, y in place.points)
            where = {"Point": "{}", "Line": "through {} and {}", "Circle": "centre {}, through {}"}[place.sort]
            lines.append(f"  {place.name}  {where.format(first, *rest)}")
    return "".join(f"{harmless(line)}\n" for line in lines)


@click.command()
@click.argument("reference", metavar="A")
@click.argument("candidate", metavar="B")
@json_option
@timeout_option(help="Wall time for the comparison.")
@budget_option
def equiv(reference: str, candidate: str, as_json: bool, timeout: float, budget: int | None) -> None:
    """Judge whether two System E statements say the same.

    A is the reference and B the candidate. Each is a statement, a file that holds one, or - for standard input.
    """
    from porism.api.comparing import Equivalence
    from porism.systeme.equivalence.findings import Sameness

    try:
        if reference == candidate == "-":
            raise Refusal("only one of the statements can come from standard input")
        texts = _statement(reference), _statement(candidate)
    except Refusal as refusal:
        if as_json:
            write_json(Equivalence(Sameness.MALFORMED, str(refusal)).to_dict())
        raise
    answer = porism.equiv(*texts, timeout=timeout, budget=budget)
    status = _STATUS.get(answer.verdict, Status.NO)
    if as_json:
        write_json(answer.to_dict())
    else:
        write_report(_report(answer), status)
    raise SystemExit(status)
