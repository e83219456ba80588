"""A problem that was posed in System E keeps its name and its statement."""

from __future__ import annotations

from dataclasses import dataclass

from porism.statement import Point
from porism.systeme.formulas import Atom, Sort
from porism.systeme.plane.claims import claim_of
from porism.systeme.plane.translation import Chart
from porism.systeme.school.board import Board, point_name
from porism.systeme.syntax import parse_statement
from porism.systeme.syntax.tokens import Token, tokenize

NAME = "problem"


@dataclass(frozen=True)
class Posed:
    """A theorem to prove, and how the certificate's points and the board's lines are found among its objects."""

    statement: str  # up to the `by` of its proof
    board: Board
    names: dict[str, str]  # the statement's names, by those of the board
    opening: tuple[str, ...] = ()  # tactics that name what the certificate takes for granted
    above: tuple[str, ...] = ()  # commands that stand before the theorem
    below: tuple[str, ...] = ()


def _heading(text: str) -> tuple[str, list[str], list[str]]:
    """The theorem as it was written, without its proof, and the commands to put round it."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    tokens, rows = tokenize(text), text.split("\n")

    def place(token: Token) -> int:
        return sum(len(row) + 1 for row in rows[: token.line - 1]) + token.column - 1

    above: list[str] = []
    while tokens[0].text in ("import", "namespace", "open", "set_option", "section"):
        command, *tokens = tokens
        words = [command.text]
        while tokens[0].line == command.line and tokens[0].kind in ("name", "number"):
            words.append(tokens.pop(0).text)
        tokens = tokens[tokens[0].text == "in" :]
        above += [" ".join(words)] * (command.text in ("namespace", "open"))
    start = {"example": f"theorem {NAME} ", "theorem": "theorem ", "lemma": "theorem ", "axiom": "theorem "}
    prefix = start.get(tokens[0].text)
    tokens = tokens[prefix is not None :]
    last = tokens[next(i for i, token in enumerate(tokens) if token.text == ":=" or token.kind == "end") - 1]
    written = text[place(tokens[0]) : place(last) + len(last.text)]
    if prefix is None:
        prefix, written = f"theorem {NAME} : ", written.replace("\n", "\n  ")
    below = [f"end {command.split()[1]}" for command in reversed(above) if command.startswith("namespace ")]
    return f"{prefix}{written} := by", above, below


def posed(text: str) -> Posed:
    """The text must be one that the reader of System E statements has taken up."""
    claim = claim_of(parse_statement(text))
    chart = Chart(wary=True).within(claim.given, claim.hypotheses)
    statement, above, below = _heading(text)
    board, names, opening = Board(), {}, []
    for variable in claim.given:
        points: tuple[Point, ...] = chart.points[variable.name]
        own, first, last = chart.own[variable.name], point_name(points[0]), point_name(points[-1])
        if variable.sort is Sort.POINT:
            names[first] = variable.name
            continue
        name = f"given_{len(names)}"
        names[name] = variable.name
        if variable.sort is Sort.LINE:
            board.lines[name] = points[0], points[1]
            opening += [f"euclid_apply line_nonempty {name} as {first}"] * (points[0] in own)
            opening += [f"euclid_apply exists_distincts_points_on_line {name} {first} as {last}"] * (points[1] in own)
        elif points[0] in own:
            raise ValueError(f"System E gives a circle no centre unless one is named: name that of {variable.name}")
        elif own:
            opening.append(f"euclid_apply exists_point_on_circle {name} as {last}")
    spelling = {theirs: ours for ours, theirs in names.items()}
    for clause in claim.hypotheses:
        if isinstance(clause, Atom) and clause.relation in ("congruent", "similar"):
            corners = " ".join(spelling[name] for name in clause.arguments)
            opening.append(f"euclid_apply Triangle.{clause.relation}_if {corners}")
    return Posed(statement, board, names, tuple(opening), tuple(above), tuple(below))
