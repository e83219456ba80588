"""The lemma library: a proof for entries of the theorem tables, under a statement generated from the entry."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import indent
from types import MappingProxyType

from porism.statement import Point, Predicate, relation
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.propositions import arms, conjunction, conjuncts, incidences, theorem
from porism.systeme.school.reductions import every_cut
from porism.theorems.library import Construction, Rule, constructions, theorems

_DATA = Path(__file__).parent / "data"
_CITED = re.compile(r"(?:euclid_apply|have :=) (\w+)")
NEW = "X"  # the point that a construction makes


@dataclass(frozen=True, slots=True)
class Lemma:
    """It takes `points`, then a line through each pair of `lines`. A construction gives X, then the lines `drawn`."""

    name: str
    points: tuple[Point, ...]
    lines: tuple[tuple[Point, Point], ...]
    drawn: tuple[tuple[Point, Point], ...]
    statement: str


def _name(rule: Rule) -> str:
    return ("construct_" if isinstance(rule, Construction) else "school_") + rule.name.replace("-", "_")


@cache
def stated(rule: Rule) -> Lemma:
    """The entry in System E, with the one further premise that the arms of its angles have length."""
    makes = isinstance(rule, Construction)
    points = tuple(point for point in rule.variables if not (makes and point == NEW))
    board = Board()
    board.learn(rule.premises)
    premises = list(rule.premises)
    for a, b in arms(rule.premises + rule.gives):
        if a in points and b in points and not board.apart(a, b):
            premises.append(relation(Predicate.DISTINCT, a, b))
            board.learn(premises[-1:])
    hypotheses = conjuncts(premises, board)
    if makes:
        board.learn(rule.gives)
    gives = conjuncts([cut for fact in rule.gives for cut in every_cut(fact, premises)], board, premises)
    taken = {name: pair for name, pair in board.lines.items() if set(pair) <= set(points)}
    drawn = {name: pair for name, pair in board.lines.items() if name not in taken}
    conclusion = conjunction(incidences(drawn, board) + gives)
    if makes:
        conclusion = f"∃ ({point_name(NEW)} : Point){''.join(f' ({name} : Line)' for name in drawn)}, {conclusion}"
    statement = theorem(_name(rule), points, taken, incidences(taken, board) + hypotheses, conclusion)
    return Lemma(_name(rule), points, tuple(taken.values()), tuple(drawn.values()), statement)


def _texts(folder: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted((_DATA / folder).iterdir())]


@cache
def _proofs() -> Mapping[Rule, str]:
    found: dict[Rule, str] = {}
    for name, table in (("theorems", theorems()), ("constructions", constructions())):
        for text in _texts(name):
            found.update({table[key]: proof for key, proof in tomllib.loads(text).items()})
    return MappingProxyType(found)


def lemma_for(rule: Rule) -> Lemma | None:
    """None if the entry has not been derived yet."""
    return stated(rule) if rule in _proofs() else None


@cache
def library() -> Mapping[str, str]:
    """The text of every lemma by its name: the elements that the others rest on, then the tables' entries."""
    found = {}
    for block in "\n\n".join(_texts("elements")).split("\n\n"):
        if header := re.search(r"^theorem (\w+)", block, re.MULTILINE):
            found[header[1]] = block.strip()
    for rule, proof in _proofs().items():
        body = indent(f"euclid_intros\n{proof.strip()}", "  ")
        found[_name(rule)] = f"-- {rule.name}\n{stated(rule).statement}\n{body}"
    return MappingProxyType(found)


def with_lemmas(*texts: str) -> str:
    """One script: the lemmas that the texts rest on, each before its first use, and the texts."""
    ordered: list[str] = []
    seen: set[str] = set()

    def add(text: str) -> None:
        if text not in seen:
            seen.add(text)
            for name in _CITED.findall(text):
                if name in library():
                    add(library()[name])
            ordered.append(text)

    for text in texts:
        add(text)
    return "\n\n".join(["import SystemE\nimport UniGeo.Relations", *ordered]) + "\n"
