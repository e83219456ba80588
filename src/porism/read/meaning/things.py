"""What a noun phrase can denote."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias, TypeVar

from porism.statement import Point, Term

T = TypeVar("T")
U = TypeVar("U")


class Misfit(Exception):
    """A parse makes no sense in the scene so far. It may say what to write instead, in each language."""

    def __init__(self, en: str = "", zh: str = "") -> None:
        super().__init__(en, zh)
        self.advice = {"en": en, "zh": zh}


class Extent(Enum):
    PLAIN = auto()  # a bare AB: a segment after "on", a line after "meets"
    SEGMENT = auto()
    RAY = auto()
    LINE = auto()
    EXTENSION = auto()  # the part of ray AB beyond B


class Straight(NamedTuple):
    a: Point
    b: Point
    extent: Extent = Extent.PLAIN

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.a, self.b

    def other(self, end: Point) -> Point:
        return self.b if end == self.a else self.a


class Corner(NamedTuple):
    a: Point
    vertex: Point
    b: Point


class Polygon(NamedTuple):
    points: tuple[Point, ...]

    @property
    def sides(self) -> list[tuple[Point, Point]]:
        return list(zip(self.points, self.points[1:] + self.points[:1], strict=True))

    def has_side(self, a: Point, b: Point) -> bool:
        return (a, b) in self.sides or (b, a) in self.sides

    def corner(self, vertex: Point) -> Corner:
        require(vertex in self.points)
        at = self.points.index(vertex)
        return Corner(self.points[at - 1], vertex, self.points[(at + 1) % len(self.points)])

    def without(self, *points: Point) -> list[Point]:
        return [p for p in self.points if p not in points]


class Round(NamedTuple):
    centre: Point
    through: Point


class Arc(NamedTuple):
    """The part of a circle that is on the same side of chord AB as `mark`, or on the other side."""

    circle: Round
    a: Point
    b: Point
    mark: Point
    beside: bool
    region: str = ""  # "sector" or "cap", for the region that the arc bounds with its radii or with its chord


Thing: TypeAlias = Point | Straight | Corner | Polygon | Round | Arc | Term


def require(condition: object, en: str = "", zh: str = "") -> None:
    if not condition:
        raise Misfit(en, zh)


def only(things: Sequence[T], en: str = "", zh: str = "") -> T:
    require(len(things) == 1, en, zh)
    return things[0]


def paired(left: Sequence[T], right: Sequence[U]) -> list[tuple[T, U]]:
    """Two lists matched "respectively"; a list of one goes with every member of the other."""
    if len(left) == 1 or len(right) == 1:
        return [(a, b) for a in left for b in right]
    require(len(left) == len(right), "The two lists differ in length.", "前后两组对象的个数不一致．")
    return list(zip(left, right, strict=True))
