"""The axioms and abbreviations of System E, read from `table.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

from porism.systeme.formulas import And, Atom, Exists, Forall, Iff, Implies, Not, Or, Proposition, substitute
from porism.systeme.syntax import parse_proposition


class Family(StrEnum):
    CONSTRUCTION = "construction"
    DIAGRAMMATIC = "diagrammatic"
    METRIC = "metric"
    TRANSFER = "transfer"
    SUPERPOSITION = "superposition"
    UNIGEO = "unigeo"
    DERIVED = "derived"  # consequences that the engine uses; not LeanEuclid's names


@dataclass(frozen=True, slots=True)
class Axiom:
    """`statement` binds a Segment, Angle or Triangle as its points. `parameters` has the sorts that a script passes."""

    name: str  # in full, as in `Triangle.congruent_if`
    family: Family
    statement: Proposition
    parameters: tuple[str, ...]
    original: Proposition | None = None  # LeanEuclid's false form, where the axiom is repaired
    fault: str = ""


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((files(__name__) / "table.toml").read_text(encoding="utf-8"))


@cache
def axioms() -> Mapping[str, Axiom]:
    """Every axiom by name, in the order of the table."""
    found = {}
    for family in Family:
        for name, entry in _table()[family].items():
            statement = parse_proposition(entry["statement"])
            bound = statement.variables if isinstance(statement, Forall) else ()
            parameters = tuple(entry.get("parameters", [variable.sort.value for variable in bound]))
            original = parse_proposition(entry["original"]) if "original" in entry else None
            found[name] = Axiom(name, family, statement, parameters, original, entry.get("fault", ""))
    return MappingProxyType(found)


@cache
def abbreviations() -> Mapping[str, tuple[tuple[str, ...], Proposition]]:
    """Each abbreviation's parameters and meaning."""
    found = {}
    for name, text in _table()["abbreviations"].items():
        match parse_proposition(text):
            case Forall(_, Iff(Atom(_, parameters), meaning)):
                found[name] = parameters, meaning
    return MappingProxyType(found)


def unfold(proposition: Proposition) -> Proposition:
    """The proposition with every abbreviation replaced by its meaning."""
    match proposition:
        case Atom(relation, arguments) if relation in abbreviations():
            parameters, meaning = abbreviations()[relation]
            return unfold(substitute(meaning, dict(zip(parameters, arguments, strict=True))))
        case And() | Or() | Implies() | Iff():
            return type(proposition)(unfold(proposition.left), unfold(proposition.right))
        case Not(body):
            return Not(unfold(body))
        case Forall(variables, body) | Exists(variables, body):
            return type(proposition)(variables, unfold(body))
    return proposition
