"""A construction in progress: its points, what is given of them, and which lines and circles they are on.

Coordinates choose between wordings and between the outputs of a command. They never supply a given.
"""

from __future__ import annotations

import cmath
from collections.abc import Callable, Hashable
from itertools import combinations

from porism.read.errors import Unreadable
from porism.read.geogebra.document import NOWHERE
from porism.read.geogebra.objects import Carrier, Pair, Ring, Triple
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Operator,
    Point,
    Predicate,
    Quantity,
    equal,
    fold,
    length,
    number,
    relation,
)

P = Predicate
MAX_POINTS = 100
CLOSE = 1e-7  # as a share of the drawing's size


def cross(u: complex, v: complex) -> float:
    return (u.conjugate() * v).imag


def ratio(above: complex, below: complex) -> complex:
    return above / below if below else NOWHERE


def unit(z: complex) -> complex:
    return ratio(z, abs(z))


def turn(a: Point, b: Point, c: Point) -> Quantity:
    return Quantity(Measure.TURN, (a, b, c))


def coincide(a: Point, b: Point) -> Fact:
    return equal(length(a, b), number(0))


def turn_alike(one: Triple, other: Triple) -> Fact:
    """That both triples go round the same way."""
    for i, j in ((i, j) for i in range(3) for j in range(3)):
        (a, b, p), (c, d, q) = one[i:] + one[:i], other[j:] + other[:j]
        if {a, b} == {c, d}:
            return relation(P.SAME_SIDE if a == c else P.OPPOSITE_SIDES, p, q, a, b)
    return Comparison(fold(Operator.MULTIPLY, turn(*one), turn(*other)), Comparator.GT, number(0))


class Sketch:
    def __init__(self, size: float) -> None:
        self.size = size
        self.at: dict[Point, complex] = {}  # not a number where the drawing leaves a point undefined
        self.givens: list[Fact] = []
        self.carriers: list[Carrier] = []
        self.rings: list[Ring] = []
        self.notes: list[tuple[str, str]] = []  # in English and in Chinese
        self.made: dict[Hashable, Point] = {}
        self.anticlockwise: list[Triple] = []

    def point(self, place: complex) -> Point:
        if len(self.at) >= MAX_POINTS:
            raise Unreadable(f"This construction has more than {MAX_POINTS} points, the most that I read.")
        self.at[name := f"?{len(self.at)}"] = place if abs(place.real) + abs(place.imag) < 1e12 else NOWHERE
        return name

    def once(self, recipe: Hashable, make: Callable[[], Point]) -> Point:
        """The same construction from the same objects gives the same point."""
        if recipe not in self.made:
            self.made[recipe] = make()
        return self.made[recipe]

    def give(self, *facts: Fact) -> None:
        self.givens += facts

    def state(self, predicate: Predicate, *points: Point) -> None:
        self.give(relation(predicate, *points))

    def note(self, en: str, zh: str) -> None:
        self.notes.append((en, zh))

    def presume(self) -> None:
        """Records that a wording leaves out a degenerate position that GeoGebra allows."""
        self.note(
            "Positions in which these facts would degenerate, such as a line's two points meeting, are left out.",
            "不考虑使上述关系退化的位置（例如确定一条直线的两点重合）．",
        )

    def near(self, z: complex, w: complex) -> bool:
        return abs(z - w) < CLOSE * self.size

    def apart(self, *points: Point) -> bool:
        return not any(a == b or self.near(self.at[a], self.at[b]) for a, b in combinations(points, 2))

    def flat(self, a: Point, b: Point, c: Point) -> bool:
        area = cross(self.at[b] - self.at[a], self.at[c] - self.at[a])
        return len({a, b, c}) < 3 or abs(area) < CLOSE * self.size**2

    def orient(self, a: Point, b: Point, c: Point) -> None:
        """A, B, C go anticlockwise. No fact can tell a figure from its mirror image, so this is said of two triples."""
        if self.anticlockwise:
            earlier = max(self.anticlockwise, key=lambda triple: len({a, b, c} & set(triple)))
            self.give(turn_alike(earlier, (a, b, c)))
        self.anticlockwise.append((a, b, c))

    def known_line(self, a: Point, b: Point) -> Carrier | None:
        return next((line for line in self.carriers if a in line.points and b in line.points), None)

    def join(self, a: Point, b: Point) -> Carrier:
        """The line through two points, which therefore differ."""
        self.state(P.DISTINCT, a, b)
        line = self.known_line(a, b)
        if line is None:
            self.carriers.append(line := Carrier(self.at[a], unit(self.at[b] - self.at[a]), [a, b]))
        line.pair = line.pair or (a, b)
        return line

    def midpoint(self, a: Point, b: Point) -> Point:
        def make() -> Point:
            self.halve(middle := self.point((self.at[a] + self.at[b]) / 2), (a, b))
            return middle

        return a if a == b else self.once(("midpoint", frozenset((a, b))), make)

    def halve(self, middle: Point, ends: Pair) -> None:
        a, b = ends
        if not self.apart(a, b):
            self.give(relation(P.ON_SEGMENT, a, middle, b), equal(length(a, middle), length(middle, b)))
            return
        self.state(P.MIDPOINT, middle, a, b)
        line = self.known_line(a, b) or self.known_line(a, middle) or self.known_line(b, middle) or self.join(a, b)
        line.points += [p for p in (a, middle, b) if p not in line.points]

    def spare_place(self, place: Callable[[float], complex]) -> complex:
        """Where on a path to put a point of the reader's own, clear of the others."""
        others = [z for z in self.at.values() if cmath.isfinite(z)]
        places = [place(t) for t in (0.37, -0.37, 0.23, -0.23, 0.53, -0.53)]
        return max(places, key=lambda z: min([self.size / 5, *(abs(z - other) for other in others)]))
