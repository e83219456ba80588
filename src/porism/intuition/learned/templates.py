"""Induced templates: a construction, and the facts about its points that have made it useful."""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from porism.intuition.learned.network import UnfitWeights
from porism.intuition.learned.survey import PATTERNS, Flags, Survey
from porism.reason.placing import place
from porism.theorems import constructions

VERSION = 1
_HEADER = """\
# Induced by `porism train` from problems that Porism set itself. Edits are lost when it runs again.
#   build    a construction, on its own variables
#   when     facts of the figure or the goal, in which _ stands for any point
#   support  problems in which a match closed the goal
#   success  the share of all matches that did
"""

Spots = NDArray[np.intp]
"""A row for each use of a construction, with a point's number for each of its variables but X."""


class Atom(NamedTuple):
    relation: str
    mask: str
    columns: tuple[int, ...]  # which of the construction's variables stand at the stars

    def holds(self, survey: Survey, spots: Spots) -> Flags:
        found: Flags = survey.table(self.relation, self.mask)[tuple(spots[..., k] for k in self.columns)]
        return found


class Template(NamedTuple):
    construction: str
    when: tuple[Atom, ...]
    support: int
    success: float


def variables(construction: str) -> list[str]:
    return [variable for variable in constructions()[construction].variables if variable != "X"]


@cache
def reorderings(construction: str) -> Spots:
    """The orders of its variables in which a construction makes the same point."""
    names, formula = variables(construction), constructions()[construction].place
    z = np.random.default_rng(0).normal(size=(len(names), 2)) @ np.array([1, 1j])
    orders = np.array(list(permutations(range(len(names)))))
    made = np.asarray(place(formula, {name: z[orders[:, k]] for k, name in enumerate(names)}))
    same: Spots = orders[abs(made - made[0]) < 1e-9]
    return same


def matches(templates: Sequence[Template], survey: Survey, spots: Spots) -> Flags:
    """A row for each template, all of one construction, and a column for each use of it."""
    ways = spots[:, reorderings(templates[0].construction)].transpose(1, 0, 2)
    truth = {atom: atom.holds(survey, ways) for atom in {atom for each in templates for atom in each.when}}
    found = np.ones((len(templates), *ways.shape[:2]), bool)
    for row, template in zip(found, templates, strict=True):
        for atom in template.when:
            row &= truth[atom]
    return np.asarray(found.any(axis=1))


def _written(atom: Atom, names: Sequence[str]) -> str:
    points = (names[k] for k in atom.columns)
    return f"{atom.relation}({','.join(next(points) if mark == '*' else '_' for mark in atom.mask)})"


def _read(text: str, names: Sequence[str]) -> Atom:
    relation, *points = re.findall(r"\w+", text)
    mask = "".join("_" if point == "_" else "*" for point in points)
    if mask not in PATTERNS.get(relation, ()) or not {*points} <= {*names, "_"}:
        raise ValueError(f"{text} is not a pattern over {', '.join(names)}")
    return Atom(relation, mask, tuple(names.index(point) for point in points if point != "_"))


def save(templates: Sequence[Template], path: Path) -> None:
    lines = [f"{_HEADER}version = {VERSION}", "templates = ["]
    for construction, when, support, success in templates:
        facts = json.dumps([_written(atom, variables(construction)) for atom in when])
        lines.append(f'    {{ build = "{construction}", when = {facts}, support = {support}, success = {success} }},')
    path.write_text("\n".join([*lines, "]\n"]), encoding="utf-8")


def load(path: Path) -> list[Template]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        if table["version"] != VERSION:
            raise ValueError(f"its format is version {table['version']}, and not {VERSION}")
        return [
            Template(
                each["build"],
                tuple(_read(text, variables(each["build"])) for text in each["when"]),
                int(each["support"]),
                float(each["success"]),
            )
            for each in table["templates"]
        ]
    except KeyError as error:
        raise UnfitWeights(f"cannot read the templates in {path}: there is no {error}") from None
    except (OSError, TypeError, ValueError) as error:
        raise UnfitWeights(f"cannot read the templates in {path}: {error}") from None
