"""Reads a teacher's own theorems and templates from TOML."""

from __future__ import annotations

import re
import tomllib
from random import Random
from typing import Any

from porism.figure import confirmed, draw
from porism.intuition.templates import Template, template_of
from porism.proof.knowledge import unfold
from porism.proof.polynomial import Inexact
from porism.reason.matching import is_anchored
from porism.statement import MAX_VERTICES, Comparison, NotationError, Relation, parse_fact, well_formed, write
from porism.theorems import Rule, Theorem, Use, constructions, rule_fields

MAX_CHARACTERS = 200_000
MAX_ENTRIES = 100
MAX_FACTS = 40  # in one list
MAX_VARIABLES = 7
_TRIALS = 6
_FACTS = ("given", "needs", "gives")
_FIELDS = {
    "theorem": {*_FACTS, "en", "zh"},
    "template": {"given", "needs", "build", "drawn", "rank", "en", "zh"},
}


class BadLibrary(ValueError):
    pass


def read_library(text: str) -> tuple[tuple[Theorem, ...], tuple[Template, ...]]:
    theorems, templates = [], []
    for kind, table in _tables(text).items():
        if kind not in _FIELDS or not isinstance(table, dict) or len(table) > MAX_ENTRIES:
            raise BadLibrary(f"[{kind}] is not up to {MAX_ENTRIES} tables headed [theorem.NAME] or [template.NAME]")
        for name, entry in table.items():
            try:
                entry = _checked(kind, name, entry)
                if kind == "theorem":
                    theorems.append(_theorem(name, entry))
                else:
                    templates.append(_template(name, entry))
            except (BadLibrary, NotationError, Inexact) as error:
                raise BadLibrary(f"in [{kind}.{name}], {error}") from None
    if not theorems and not templates:
        raise BadLibrary("it holds no table headed [theorem.NAME] or [template.NAME]")
    return tuple(theorems), tuple(templates)


def _tables(text: str) -> dict[str, Any]:
    if len(text) > MAX_CHARACTERS:
        raise BadLibrary(f"it has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}")
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise BadLibrary(f"it is not TOML: {error}") from None
    except RecursionError:
        raise BadLibrary("it is not TOML that I can read: its brackets nest too deep") from None
    except ValueError:  # Python's own limit on the digits of a whole number
        raise BadLibrary("it is not TOML that I can read: a number has too many digits") from None


def _checked(kind: str, name: str, entry: object) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise BadLibrary("a table of fields is expected")
    for field, value in entry.items():
        if field not in _FIELDS[kind]:
            raise BadLibrary(f"the field {field!r} is not one of {', '.join(sorted(_FIELDS[kind]))}")
        if field in (*_FACTS, "build"):
            fine, wanted = isinstance(value, list) and all(isinstance(item, str) for item in value), "a list of texts"
        elif field == "rank":
            fine, wanted = type(value) is int and 0 <= value <= 100, "a whole number from 0 to 100"
        else:
            fine, wanted = isinstance(value, str), "text"
        if not fine:
            raise BadLibrary(f"{field} must be {wanted}")
        if isinstance(value, list) and len(value) > MAX_FACTS:
            raise BadLibrary(f"{field} may list at most {MAX_FACTS}")
    for fact in (parse_fact(text) for field in _FACTS for text in entry.get(field, ())):
        if not isinstance(fact, Relation | Comparison) or not well_formed(fact):
            raise BadLibrary(f"{write(fact)} is not a comparison, nor a relation with its number of points")
        if isinstance(fact, Relation) and len(fact.points) > MAX_VERTICES:
            raise BadLibrary(f"{fact.predicate}(…) may name at most {MAX_VERTICES} points")
        unfold(fact)  # raises Inexact for arithmetic that the kernel could not keep
    called = entry.get("en") or entry.get("zh") or name
    return {"en": called, "zh": called, "rank": 8} | entry


def _matchable(rule: Rule) -> None:
    if not all(re.fullmatch("[A-Z]", variable) for variable in rule.variables):
        raise BadLibrary("each point must be named by one capital letter")
    if not 0 < len(rule.variables) <= MAX_VARIABLES:
        raise BadLibrary(f"there must be from 1 to {MAX_VARIABLES} points")
    if not is_anchored(rule):
        raise BadLibrary("too few of its facts tie the points together by lines, circles, or equal lengths or angles")


def _theorem(name: str, entry: dict[str, Any]) -> Theorem:
    theorem = Theorem(**rule_fields(f"own:{name}", entry), uses=frozenset([Use.DEDUCE]), cost=10, quiet=False)
    if not theorem.gives:
        raise BadLibrary("a theorem must give something")
    _matchable(theorem)
    rng = Random(0)
    for _ in range(_TRIALS):
        figure = draw(theorem.premises, theorem.variables, rng, tidy=False)
        if figure is None:
            raise BadLibrary("I could draw no figure that meets its conditions")
        for fact in theorem.gives:
            if not figure.holds(fact) and confirmed(figure, theorem.premises, fact):
                points = ", ".join(f"{p}({z.real:.4g}, {z.imag:.4g})" for p, z in figure.points.items())
                raise BadLibrary(f"{write(fact)} is false where the points are {points}")
    return theorem


def _template(name: str, entry: dict[str, Any]) -> Template:
    builds = [
        re.fullmatch(r"([A-Z]) *= *([a-z-]+)\(([A-Z](?: *, *[A-Z])*)\)", text.strip())
        for text in entry.get("build", ())
    ]
    if not 0 < len(builds) <= 3 or not all(build and build[2] in constructions() for build in builds):
        raise BadLibrary(f'build must list one to three such as "X = double(A,M)", from: {", ".join(constructions())}')
    template = template_of(f"own:{name}", entry)
    _matchable(template)
    known = set(template.variables)
    if not re.fullmatch(r"( *[A-Z]{2})* *", entry.get("drawn", "")) or not all(
        known >= set(pair) for pair in template.drawn
    ):
        raise BadLibrary('drawn must list segments of its own points, such as "AB AM"')
    for new, construction, arguments in template.builds:
        if len(arguments) != len(construction.variables) - 1 or not known >= set(arguments) or new in known:
            raise BadLibrary(
                f"{construction.name} takes {len(construction.variables) - 1} known points, and makes a new one"
            )
        known.add(new)
    return template
