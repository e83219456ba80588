"""What is declared of a construction, and a use of one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from porism.statement import Fact, Point, parse_fact, rename


class Kind(Enum):
    """What a construction's `draw` takes and gives. Each takes the old points in order, then the number, if any."""

    SHAPE = "shape"  # takes only a generator, and gives points that may be moved and reflected
    RANDOM = "random"  # takes a generator first, and gives the points
    FIXED = "fixed"  # gives the point, or the points
    EITHER = "either"  # gives the options
    LOCUS = "locus"  # gives a line or a circle, which may be met with another


@lru_cache(maxsize=512)
def _parsed(facts: str) -> tuple[Fact, ...]:
    return tuple(parse_fact(part) for part in facts.split(";") if part)


def facts_of(template: str, names: dict[str, Point], number: Fraction | None = None) -> list[Fact]:
    """A template is facts in the plain notation. `{n}` is the number, and `{p}/{q}` is it in lowest terms."""
    if number is not None:
        template = template.format(n=number, p=number.numerator, q=number.denominator)
    return [rename(fact, names) for fact in _parsed(template)]


@dataclass(frozen=True)
class Construction:
    kind: Kind
    form: str  # as it is written, with every point: "x = foot x a b c". A last argument `#` is a number
    words: str  # for the manual
    draw: Callable[..., Any]
    gives: str = ""
    needs: str = ""  # of the old points: triangle(…), crossing(…) or an inequation
    presumes: str = ""  # equations that must hold already; they are checked in the drawing, and not given
    drawn: str = ""  # segments, as pairs of letters
    polygon: str = ""
    circles: str = ""  # centre, then a point
    along: str = ""  # for a line: two points that give its direction,
    across: str = ""  # or the direction at right angles to it
    anticlockwise: str = ""  # three points

    @cached_property
    def name(self) -> str:
        return self.form.partition("=")[2].split()[0]

    @cached_property
    def new(self) -> list[str]:
        return self.form.partition("=")[0].upper().split()

    @cached_property
    def slots(self) -> list[str]:
        return [slot for slot in self.form.partition("=")[2].upper().split()[1:] if slot != "#"]

    @cached_property
    def old(self) -> list[str]:
        return [slot for slot in self.slots if slot not in self.new]

    @property
    def takes_number(self) -> bool:
        return self.form.endswith("#")


class Use(NamedTuple):
    construction: Construction
    names: dict[str, Point]  # by the construction's letters
    number: Fraction | None = None

    def points(self, letters: str | list[str]) -> tuple[Point, ...]:
        return tuple([self.names[letter] for letter in letters])

    def facts(self, template: str) -> list[Fact]:
        return facts_of(template, self.names, self.number)


class Clause(NamedTuple):
    """New points, and the construction that places them, or the two loci that meet there."""

    place: str  # for a message: its number and its text
    new: tuple[Point, ...]  # in the construction's order
    uses: tuple[Use, ...]
    hidden: bool = False  # the reader added it, to carry a constant angle
