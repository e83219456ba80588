"""Reads the tables of theorems and constructions."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

from porism.statement import Fact, Point, parse_fact, points_of, rename

_DATA = Path(__file__).parent / "data"


class Use(StrEnum):
    """Where the search applies a theorem. The kernel takes any theorem anywhere."""

    DEDUCE = "deduce"  # forward chaining
    RESORT = "resort"  # forward chaining, once a textbook's theorems have been tried
    PROPERTY = "property"  # forward chaining, and whenever order facts are derived from its one given
    CHASE = "chase"  # an equation that an angle chase may cite
    CRITERION = "criterion"  # ends a chase with "parallel", "perpendicular" or "collinear"
    INEQUALITY = "inequality"  # an inequality that a linear program may cite
    RESTATE = "restate"  # says a fact again with other points of the same lines
    SIGN = "sign"  # an identity whose terms' signs give order facts
    MEASURE = "measure"  # ties order facts to lengths and angles
    FLAT = "flat"  # a sign identity that is also tried, last, on points that only might be collinear or coincide
    DIRECTED = "directed"  # the olympiad chase, whose rules are coded by hand and cite it by name
    SPLIT = "split"  # lists the cases of a proof


class Level(IntEnum):
    """How far a class has got. Each level includes those before it."""

    CONGRUENCE = 1  # with parallels, quadrilaterals, Pythagoras and areas
    SIMILARITY = 2  # with trigonometric ratios
    CIRCLES = 3
    EVERYTHING = 4  # with theorems that most textbooks leave to the exercises


@dataclass(frozen=True, eq=False)
class Rule:
    """Facts over one-letter variables: if `given` and `needs` hold, then so does `gives`."""

    name: str
    given: tuple[Fact, ...]  # the premises that a proof cites
    needs: tuple[Fact, ...]  # side conditions, which the picture shows
    gives: tuple[Fact, ...]
    words: Mapping[str, str]  # by language
    once: tuple[tuple[Point, Point], ...]  # pairs of variables that the search takes in one order only
    drawn: tuple[tuple[Point, Point], ...]  # segments that the search wants to see in the picture
    summed: tuple[tuple[Point, Point], ...]  # segments that it wants to see in a sum

    @cached_property
    def premises(self) -> tuple[Fact, ...]:
        return self.given + self.needs

    @cached_property
    def variables(self) -> tuple[Point, ...]:
        return tuple(sorted({p for fact in self.premises + self.gives for p in points_of(fact)}))

    def at(self, facts: tuple[Fact, ...], points: tuple[Point, ...]) -> tuple[Fact, ...]:
        """Some of the rule's facts, with a point for each of its variables."""
        names = dict(zip(self.variables, points, strict=True))
        return tuple([rename(fact, names) for fact in facts])


@dataclass(frozen=True, eq=False)
class Theorem(Rule):
    uses: frozenset[Use]
    cost: int  # about 10 for a line of proof
    quiet: bool  # too plain for a line of its own
    level: Level = Level.CONGRUENCE
    is_basic: bool = False  # a definition or a congruence test, which no problem asks to have proved


@dataclass(frozen=True, eq=False)
class Construction(Rule):
    """If the premises hold, there is a point X for which `gives` holds."""

    place: str  # where X is, as a formula in complex numbers; only the search reads it
    joins: tuple[str, ...]  # the segments that its sentence draws
    wordings: tuple[tuple[tuple[Fact, ...], Mapping[str, str]], ...]  # plainer sentences, each with when it fits


def rule_fields(name: str, entry: dict[str, Any]) -> dict[str, Any]:
    """The fields that every kind of rule has, from its entry in a table."""
    facts = {key: tuple(parse_fact(text) for text in entry.get(key, ())) for key in ("given", "needs", "gives")}
    pairs = {
        key: tuple((pair[0], pair[-1]) for pair in entry.get(key, "").split()) for key in ("once", "drawn", "summed")
    }
    return {"name": name, "words": {"en": entry["en"], "zh": entry["zh"]}, **facts, **pairs}


def _table(path: Path) -> dict[str, dict[str, Any]]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def theorems() -> Mapping[str, Theorem]:
    found = {}
    for path in sorted(_DATA.glob("theorems/*.toml")):
        for name, entry in _table(path).items():
            if name in found:
                raise ValueError(f"theorem {name} is declared twice")
            found[name] = Theorem(
                **rule_fields(name, entry),
                uses=frozenset(map(Use, entry.get("use", "deduce").split())),
                cost=entry.get("cost", 10),
                quiet=entry.get("quiet", False),
                level=Level[entry.get("level", "congruence").upper()],
                is_basic=entry.get("basic", False),
            )
    return MappingProxyType(found)


@cache
def constructions() -> Mapping[str, Construction]:
    return MappingProxyType(
        {
            name: Construction(
                **rule_fields(name, entry),
                place=entry["place"],
                joins=tuple(entry.get("joins", ())),
                wordings=tuple((tuple(map(parse_fact, each["when"])), each) for each in entry.get("wordings", ())),
            )
            for name, entry in _table(_DATA / "constructions.toml").items()
        }
    )
