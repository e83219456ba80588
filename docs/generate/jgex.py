"""The constructions and goals of the JGEX format."""

from collections.abc import Mapping

from porism.read.jgex import constructions as clauses
from porism.read.jgex import goals as claims
from porism.read.jgex.construction import Kind

from .markdown import sections, table

_TITLES = {Kind.SHAPE: "Free shapes", Kind.LOCUS: "Loci"}


def _other_names(synonyms: Mapping[str, str]) -> str:
    return "Other names: " + ", ".join(f"`{other}` for `{name}`" for other, name in synonyms.items()) + "."


def constructions() -> str:
    rows: dict[str, list[tuple[str, str]]] = {}
    for name, clause in clauses.CONSTRUCTIONS.items():
        if name not in clauses.SYNONYMS:
            rows.setdefault(_TITLES.get(clause.kind, "Other points"), []).append((f"`{clause.form}`", clause.words))
    tables = sections((title, table(("Clause", "Gives"), each)) for title, each in rows.items())
    return f"{tables}\n\n{_other_names(clauses.SYNONYMS)}"


def goals() -> str:
    rows = ((f"`{name} {claim.arguments}`", claim.words) for name, claim in claims.GOALS.items())
    return f"{table(('Goal', 'Claim'), rows)}\n\n{_other_names(claims.SYNONYMS)}"
