"""The marks by which a picture states its givens: ticks, arcs, right-angle squares and measurements."""

from __future__ import annotations

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import pi
from typing import TypeAlias, TypeVar

from porism.show.labels import Caption
from porism.show.sheet import TOUCH, Sheet, seen_along
from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Point,
    Predicate,
    Quantity,
    Relation,
    Term,
    meaning,
)

P = Predicate
Curve: TypeAlias = tuple[complex, ...]
_Corner: TypeAlias = tuple[complex, float, float]  # a vertex, the bearing of one arm, and the sweep to the other
_T = TypeVar("_T")

# Relations whose definitions are what a picture would mark. A square's shape speaks for itself.
_SPELT_OUT = (P.MIDPOINT, P.BISECTS, P.TOUCHES, P.ISOSCELES, P.EQUILATERAL, P.INCENTRE, P.ORTHOCENTRE)
_MOST_STROKES = 4  # in one tick mark; with more classes than this, the rest go unmarked
_MOST_ARCS = 3
_SQUARE = 11.0
_BRACE = 31.0  # from its segment, which leaves room between them for labels


@dataclass(slots=True)
class Marks:
    curves: list[Curve] = field(default_factory=list)
    braces: list[Curve] = field(default_factory=list)  # fainter: each spans a segment that other points divide
    captions: list[Caption] = field(default_factory=list)
    numbered: list[Curve] = field(default_factory=list)  # the arcs of numbered angles that have no other
    numbers: list[Caption] = field(default_factory=list)


def corner(a: complex, vertex: complex, b: complex) -> _Corner:
    first, second = a - vertex, b - vertex
    sweep = phase(second * first.conjugate())
    return vertex, phase(first if sweep > 0 else second), abs(sweep)


def overlap(first: _Corner, second: _Corner) -> float:
    """The angle that two corners have in common: 0 if they only share an arm, and negative if they are apart."""
    (vertex, bearing, sweep), (other, start, span) = first, second
    apart = abs((bearing + sweep / 2 - start - span / 2 + pi) % (2 * pi) - pi)
    return (sweep + span) / 2 - apart if abs(other - vertex) < TOUCH else -pi


def arc(vertex: complex, bearing: float, sweep: float, radius: float) -> Curve:
    steps = max(3, round(sweep * 10))
    return tuple(vertex + rect(radius, bearing + sweep * i / steps) for i in range(steps + 1))


def _plain(facts: Sequence[Fact]) -> Iterator[Fact]:
    for fact in facts:
        if isinstance(fact, AllOf):
            yield from _plain(fact.facts)
        elif isinstance(fact, Relation) and fact.predicate in _SPELT_OUT:
            yield from _plain(meaning(fact))
        else:
            yield fact


def _points(term: Term, measure: Measure) -> tuple[Point, ...]:
    return term.points if isinstance(term, Quantity) and term.measure is measure else ()


def _classes(pairs: Sequence[tuple[_T, _T]]) -> list[list[_T]]:
    classes: list[list[_T]] = []
    for pair in pairs:
        joined = [members for members in classes if pair[0] in members or pair[1] in members]
        place = classes.index(joined[0]) if joined else len(classes)
        classes = [members for members in classes if members not in joined]
        classes.insert(place, list(dict.fromkeys([*(m for members in joined for m in members), *pair])))
    return classes


def _numeral(number: Number) -> str:
    return f"{float(number.value):g}" if 1000 % number.value.denominator == 0 else str(number.value)


class _Marker:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.marks = Marks()
        self._squared: list[tuple[complex, complex]] = []
        self._arcs: list[tuple[_Corner, float]] = []
        self._braced: dict[tuple[Point, ...], complex] = {}

    def right_angle(self, vertex: complex, firsts: Sequence[complex], seconds: Sequence[complex]) -> None:
        """A square in the emptiest of the quadrants between one of the first directions and one of the second."""
        options = []
        for u, v in product(firsts, seconds):
            room = min(self.sheet.reach(vertex, vertex + u), self.sheet.reach(vertex, vertex + v))
            if room > 0:
                crossed = self.sheet.arms_within(*corner(vertex + u, vertex, vertex + v))
                inward = abs(vertex + u + v - self.sheet.middle)
                options.append(((crossed, -min(room, 3 * _SQUARE), inward), u, v, min(_SQUARE, room / 2)))
        if not options:
            return
        _, u, v, side = min(options, key=lambda option: option[0])
        if not any(abs(z - vertex) < TOUCH and abs(w - u**4) < 1e-3 for z, w in self._squared):
            side *= 1 + 0.4 * sum(abs(z - vertex) < TOUCH for z, _ in self._squared)
            self._squared.append((vertex, u**4))
            self.marks.curves.append((vertex + side * u, vertex + side * (u + v), vertex + side * v))

    def perpendicular(self, a: complex, b: complex, c: complex, d: complex) -> None:
        if min(abs(b - a), abs(d - c)) > TOUCH:
            u, v = (b - a) / abs(b - a), (d - c) / abs(d - c)
            if abs((u * v.conjugate()).real) < 1e-4:
                self.right_angle(a + u * seen_along((a, b), c).real, (u, -u), (v, -v))

    def _is_drawn(self, points: Sequence[Point]) -> bool:
        a, vertex, b = (self.sheet.at[p] for p in points)
        return self.sheet.reach(vertex, a) > 0 and self.sheet.reach(vertex, b) > 0

    def _arcs_at(self, opening: _Corner, count: int) -> float:
        """Draws so many arcs across an angle, clear of those already there. Returns the outermost radius."""
        vertex, bearing, sweep = opening
        arms = [self.sheet.reach(vertex, vertex + rect(1, turn)) for turn in (bearing, bearing + sweep)]
        radius = min(max(19.0, min(15 / max(sweep, 0.01), 48.0)), 0.45 * min(arms))
        for other, outermost in self._arcs:
            if overlap(opening, other) > -0.01:
                radius = max(radius, outermost + 4.5)
        self.marks.curves += [arc(*opening, radius + 3.5 * i) for i in range(count)]
        self._arcs.append((opening, radius + 3.5 * (count - 1)))
        return self._arcs[-1][1]

    def equal_angles(self, pairs: Sequence[tuple[tuple[Point, ...], tuple[Point, ...]]], measured: bool) -> None:
        """Arcs for each class. A single arc is kept for measured and numbered angles, if there are any."""
        corners: dict[tuple[float, ...], _Corner] = {}

        def key(points: Sequence[Point]) -> tuple[float, ...]:  # one angle has many names
            vertex, bearing, sweep = opening = corner(*(self.sheet.at[p] for p in points))
            middle = vertex + rect(1, bearing + sweep / 2)
            name = tuple(round(value, 3) for value in (middle.real, middle.imag, sweep))
            corners[name] = opening
            return name

        classes = _classes([(key(a), key(b)) for a, b in pairs if self._is_drawn(a) and self._is_drawn(b)])
        for count, members in zip(range(1 + measured, _MOST_ARCS + 1), classes, strict=False):
            for member in members:
                self._arcs_at(corners[member], count)

    def measured_angle(self, points: Sequence[Point], size: Number) -> None:
        a, vertex, b = (self.sheet.at[p] for p in points)
        if not self._is_drawn(points) or size.value in (0, 180):
            return
        if size.value == 90:
            self.right_angle(vertex, [(a - vertex) / abs(a - vertex)], [(b - vertex) / abs(b - vertex)])
            return
        _, bearing, sweep = opening = corner(a, vertex, b)
        radius = self._arcs_at(opening, 1)
        shares = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
        spots = [vertex + rect(radius + out, bearing + sweep * s) for out in (14, 18, 24, 32, 42) for s in shares]
        self.marks.captions.append(Caption(_numeral(size) + "°", tuple(spots), small=True))

    def numbered_angle(self, points: Sequence[Point], number: int) -> None:
        if not self.sheet.at.keys() >= set(points) or not self._is_drawn(points):  # as in another case's figure
            return
        vertex, bearing, sweep = opening = corner(*(self.sheet.at[p] for p in points))
        same = [r for other, r in self._arcs if abs(other[2] - sweep) < 1e-3 and overlap(opening, other) > sweep - 1e-3]
        radius = max(same) if same else self._arcs_at(opening, 1)
        if not same:
            self.marks.numbered.append(self.marks.curves.pop())
        shares = (0.5, 0.35, 0.65, 0.2, 0.8)
        spots = [vertex + rect(radius + out, bearing + sweep * s) for out in (10, 14, 20, 28, 40) for s in shares]
        self.marks.numbers.append(Caption(str(number), tuple(spots), small=True))

    def _outside(self, a: complex, b: complex) -> complex | None:
        """The unit normal to the side of a segment on which nothing is drawn near it, if there is one."""
        span = abs(b - a)
        rims = [arc(centre, 0, 2 * pi, radius) for centre, radius, _ in self.sheet.circles]
        ends = [(seen_along((a, b), p), seen_along((a, b), q)) for p, q in self.sheet.strokes]
        ink = [p + (q - p) * i / 40 for p, q in ends for i in range(41)]
        ink += [seen_along((a, b), z) for rim in rims for z in rim]
        for sign in (1, -1) if seen_along((a, b), self.sheet.middle).imag < 0 else (-1, 1):
            if not any(1 < sign * z.imag < _BRACE + 6 and 0.04 * span < z.real < 0.96 * span for z in ink):
                return sign * 1j * (b - a) / span
        return None

    def _markable(self, ends: tuple[Point, ...]) -> bool:
        """A mark on a segment that other points divide would seem to speak of one part, unless a brace spans it."""
        a, b = (self.sheet.at[p] for p in ends)
        return self.sheet.covers(a, b) and (not self.sheet.splits(a, b) or self._outside(a, b) is not None)

    def _mark_place(self, ends: tuple[Point, ...]) -> complex:
        a, b = (self.sheet.at[p] for p in ends)
        if not self.sheet.splits(a, b):
            crossings = []
            for stroke in self.sheet.strokes:
                p, q = (seen_along((a, b), end) for end in stroke)
                if p.imag * q.imag < 0 and abs(p.imag - q.imag) > TOUCH:
                    crossings.append(p.real + (q.real - p.real) * p.imag / (p.imag - q.imag))
            shares = (0.5, 0.42, 0.58, 0.34, 0.66)
            share = max(shares, key=lambda s: min([14.0, *(abs(s * abs(b - a) - x) for x in crossings)]))
            return a + (b - a) * share
        if ends not in self._braced:
            out = self._outside(a, b) or 0j
            near, far = out * (_BRACE - 6), out * _BRACE
            self.marks.braces.append((a + near, a + far, b + far, b + near))
            self._braced[ends] = (a + b) / 2 + far
        return self._braced[ends]

    def _better_unmarked(self, members: Sequence[tuple[Point, ...]]) -> bool:
        """Two equal segments from one point look equal, and are not worth the clutter of a brace."""
        places = [(self.sheet.at[a], self.sheet.at[b]) for a, b in members]
        adjacent = len(members) == 2 and not set(members[0]).isdisjoint(members[1])
        return adjacent and any(self.sheet.covers(*ends) and self.sheet.splits(*ends) for ends in places)

    def equal_lengths(self, pairs: Sequence[tuple[tuple[Point, ...], tuple[Point, ...]]]) -> None:
        wanted = [members for members in _classes(pairs) if not self._better_unmarked(members)]
        classes = [[ends for ends in members if self._markable(ends)] for members in wanted]
        for count, members in zip(range(1, _MOST_STROKES + 1), (c for c in classes if len(c) > 1), strict=False):
            for ends in members:
                a, b = (self.sheet.at[p] for p in ends)
                along, place = (b - a) / abs(b - a), self._mark_place(ends)
                centres = [place + along * 4 * (i - (count - 1) / 2) for i in range(count)]
                self.marks.curves += [(centre - 5j * along, centre + 5j * along) for centre in centres]

    def measured_length(self, ends: tuple[Point, ...], size: Number) -> None:
        if not self._markable(ends):
            return
        a, b = (self.sheet.at[p] for p in ends)
        place, along = self._mark_place(ends), (b - a) / abs(b - a)
        outward = 1j * along * (1 if seen_along((a, b), self.sheet.middle).imag < 0 else -1)
        sides = [(place - (a + b) / 2) / abs(place - (a + b) / 2)] if ends in self._braced else [outward, -outward]
        spots = [place + along * slide + side * out for slide in (0, 12, -12) for out in (11, 15) for side in sides]
        self.marks.captions.append(Caption(_numeral(size), tuple(spots), small=True))


def marks_for(sheet: Sheet, facts: Sequence[Fact], numbered: Sequence[Sequence[Point]] = ()) -> Marks:
    """The marks for those of the facts that a picture can state, on what it has drawn, and the angles' numbers."""
    marker = _Marker(sheet)
    lengths, angles, measured_lengths, measured_angles = [], [], {}, {}
    for fact in dict.fromkeys(_plain(facts)):
        if isinstance(fact, Relation) and fact.predicate is P.PERPENDICULAR:
            marker.perpendicular(*(sheet.at[p] for p in fact.points))
        if not isinstance(fact, Comparison) or fact.comparator is not Comparator.EQ:
            continue
        left, right = (fact.right, fact.left) if isinstance(fact.left, Number) else (fact.left, fact.right)
        if ends := tuple(sorted(_points(left, Measure.LENGTH))):
            if isinstance(right, Number):
                measured_lengths[ends] = right
            elif others := tuple(sorted(_points(right, Measure.LENGTH))):
                lengths.append((ends, others))
        elif points := _points(left, Measure.ANGLE):
            if isinstance(right, Number):
                measured_angles[min(points, points[::-1])] = right
            elif others := _points(right, Measure.ANGLE):
                angles.append((points, others))

    # What equals a measured angle is given its measure too, in place of arcs.
    for members in _classes([(min(a, a[::-1]), min(b, b[::-1])) for a, b in angles]):
        if sizes := [measured_angles[member] for member in members if member in measured_angles]:
            measured_angles.update(dict.fromkeys(members, sizes[0]))
    for points, size in measured_angles.items():
        marker.measured_angle(points, size)
    unmeasured = [(a, b) for a, b in angles if min(a, a[::-1]) not in measured_angles]
    marker.equal_angles(unmeasured, bool(numbered) or any(size.value != 90 for size in measured_angles.values()))
    for number, arms in enumerate(numbered, 1):
        marker.numbered_angle(arms, number)
    marker.equal_lengths([pair for pair in lengths if not _are_radii(sheet, pair)])
    for ends, size in measured_lengths.items():
        marker.measured_length(ends, size)
    return marker.marks


def _are_radii(sheet: Sheet, segments: Sequence[tuple[Point, ...]]) -> bool:
    """Whether a drawn circle already shows that the segments are equal."""
    places = [[sheet.at[p] for p in ends] for ends in segments]
    return any(
        all(min(abs(a - centre), abs(b - centre)) < TOUCH and abs(abs(a - b) - radius) < TOUCH for a, b in places)
        for centre, radius, _ in sheet.circles
    )
