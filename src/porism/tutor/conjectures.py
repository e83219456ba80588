"""The facts that hold in every figure drawn, less those that go without saying."""

from __future__ import annotations

from cmath import phase, pi
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import combinations, pairwise, permutations
from math import isqrt

from porism.statement import (
    AllOf,
    Comparison,
    Exists,
    Fact,
    Measure,
    Operation,
    Operator,
    Point,
    Predicate,
    Relation,
    Term,
    angle,
    equal,
    fold,
    is_measurable,
    length,
    number,
    quantities,
)
from porism.tutor.evident import Evident, corners, sides
from porism.tutor.survey import CLOSE, Places, Points, Survey, angle_in, length_in

P = Predicate
_FEW_POINTS = 10  # with more, only drawn lines are tried for concurrency
_MOST_CONCURRENCES = 3
_LARGEST_RATIO = 4
_QUADRILATERALS = (P.PARALLELOGRAM, P.RHOMBUS, P.RECTANGLE, P.SQUARE)


class Kind(StrEnum):
    COLLINEAR = "collinear"
    CONCURRENT = "concurrent"
    CONCYCLIC = "concyclic"
    POLYGON = "polygon"
    MIDPOINT = "midpoint"
    PERPENDICULAR = "perpendicular"
    PARALLEL = "parallel"
    CONGRUENT = "congruent"
    SIMILAR = "similar"
    LENGTHS = "equal-lengths"
    ANGLES = "equal-angles"
    ANGLE = "angle"
    RATIO = "ratio"
    LENGTH = "length"


@dataclass(frozen=True, slots=True)
class Conjecture:
    kind: Kind
    members: tuple[Points, ...]  # the segments, angles, triangles or sets of points that it speaks of
    facts: tuple[Fact, ...]
    interest: int = field(compare=False)  # from 0 to 100
    corollaries: tuple[Fact, ...] = ()  # the equal sides that congruent triangles bring

    @property
    def goals(self) -> tuple[Fact, ...]:
        return self.facts + self.corollaries


def _grouped(items: Iterable[Points], key: Callable[[Points], Hashable]) -> list[list[Points]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _one_each(items: Iterable[Points], key: Callable[[Points], Hashable]) -> tuple[Points, ...]:
    return tuple(group[0] for group in _grouped(items, key))


def _surd(value: float, denominator: int) -> Term | None:
    """The value as a multiple of a square root, if its square is a simple fraction."""
    square = Fraction(value**2).limit_denominator(denominator**2)
    if not 0 < square < 10**5 or abs(square - value**2) > CLOSE / 100 * value**2:
        return None
    whole = square.numerator * square.denominator
    outside = max(k for k in range(1, isqrt(whole) + 1) if whole % k**2 == 0)
    factor, inside = Fraction(outside, square.denominator), whole // outside**2
    root = Operation(Operator.SQRT, (number(inside),))
    return number(factor) if inside == 1 else root if factor == 1 else fold(Operator.MULTIPLY, number(factor), root)


def _times(factor: Term, term: Term) -> Term:
    return term if factor == number(1) else fold(Operator.MULTIPLY, factor, term)


def _centre(view: Places, triangle: Points) -> complex:
    a, b, c = (view[point] for point in triangle)
    u, v = b - a, c - a
    return a + (abs(u) ** 2 * v - abs(v) ** 2 * u) / (2j * (u.conjugate() * v).imag)


def _crossing(view: Places, one: Points, other: Points) -> complex:
    a, u, c, v = view[one[0]], view[one[1]] - view[one[0]], view[other[0]], view[other[1]] - view[other[0]]
    return a + u * ((c - a).conjugate() * v).imag / ((u.conjugate() * v).imag or CLOSE**2)


class _Guesser:
    """Each method yields one kind of conjecture. What it yields is learned before it goes on."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.evident = survey, Evident(survey)
        self.drawn = set(survey.drawn)
        self.segments = sorted(survey.segments, key=lambda segment: self._undrawn(segment))
        self.lines = [self._named(line) for line in survey.lines if len(self._named(line)) > 1]
        self.triangles: list[Points] = [each for each in combinations(survey.named, 3) if survey.is_triangle(*each)]

    def _named(self, points: Points) -> Points:
        return tuple(point for point in points if point in self.survey.named)

    def _undrawn(self, *segments: Points) -> int:
        return sum(self.survey.line(*segment) not in self.drawn for segment in segments)

    def is_textbook(self, points: Iterable[Point]) -> bool:
        """Whether they are all corners of one given quadrilateral, whose properties a reader has learned."""
        givens, spoken = self.survey.statement.givens, set(points)
        return any(
            isinstance(g, Relation) and g.predicate in _QUADRILATERALS and spoken <= set(g.points) for g in givens
        )

    def _ends(self, segment: Points) -> Points:
        """The outermost points of its line."""
        line = self.survey.in_order(self._named(self.survey.lines[self.survey.line(*segment)]))
        return line[0], line[-1]

    def _name(self, line: Points) -> Points:
        """Two points to call a line by: those that the problem joins, or else its ends."""
        joined = [pair for pair in self.survey.statement.drawn if set(pair) <= set(line)]
        return max(joined, key=lambda pair: length_in(self.survey.first, *pair)) if joined else self._ends(line[:2])

    @cached_property
    def _angles(self) -> list[list[Points]]:
        """Those between drawn lines, with one name each, in classes of equal ones, the smaller first."""
        survey, found = self.survey, []
        for vertex in survey.named:
            arms = [(vertex, point) for point in survey.named if point != vertex and not self._undrawn((vertex, point))]
            rays = survey.classes(arms, lambda view, arm: (phase(view[arm[1]] - view[arm[0]]) + 0.739) % (2 * pi))
            found += [(one[0][1], vertex, other[0][1]) for one, other in combinations(rays, 2)]
        proper: list[Points] = [each for each in found if survey.is_triangle(*each)]
        groups = survey.classes(proper, lambda view, each: angle_in(view, *each) / 60)
        return sorted(groups, key=lambda group: angle_in(survey.first, *group[0]) > 90)

    @cached_property
    def _alike(self) -> list[list[Points]]:
        """Classes of similar triangles with two or three sides drawn, their vertices matched in order."""
        survey = self.survey
        shown = sorted(
            (t for t in self.triangles if self._undrawn(*sides(t)) < 2), key=lambda t: self._undrawn(*sides(t))
        )
        named = [order for triangle in shown for order in permutations(triangle)]
        groups = survey.classes(
            named, lambda view, t: angle_in(view, *t) / 60, lambda view, t: angle_in(view, t[1], t[2], t[0]) / 60
        )
        classes = {frozenset(map(frozenset, group)): _one_each(group, frozenset) for group in reversed(groups)}
        return [list(group) for group in reversed(classes.values()) if len(group) > 1]

    def collinear(self) -> Iterator[Conjecture]:
        for line in self.lines:
            if not self.evident.is_line(line):
                a, b, *others = points = self.survey.in_order(line)
                yield Conjecture(Kind.COLLINEAR, (points,), tuple(Relation(P.COLLINEAR, (a, b, c)) for c in others), 95)

    def concurrent(self) -> Iterator[Conjecture]:
        survey = self.survey
        lines = [line for line in self.lines if len(survey.named) <= _FEW_POINTS or not self._undrawn(line[:2])]
        pairs = [
            (one, other)
            for one, other in combinations(lines, 2)
            if set(one).isdisjoint(other) and survey.direction(*one[:2]) != survey.direction(*other[:2])
        ]
        groups = survey.classes(pairs, lambda v, p: _crossing(v, *p).real, lambda v, p: _crossing(v, *p).imag)
        bundles = [sorted({self._name(line) for pair in group for line in pair}) for group in groups if len(group) > 2]
        meeting = next(name for name in ("X", *(f"X{n}" for n in range(1, 99))) if name not in survey.statement.points)
        for bundle in sorted(bundles, key=lambda bundle: self._undrawn(*bundle))[:_MOST_CONCURRENCES]:
            # Mirror images meet on the axis, and a symmetric figure has many such.
            alike = len({survey.length(*line) for line in bundle}) < len(bundle)
            if not (alike and self._undrawn(*bundle)):
                through = AllOf(tuple(Relation(P.COLLINEAR, (*line, meeting)) for line in bundle))
                interest = 90 - 4 * self._undrawn(*bundle)
                yield Conjecture(Kind.CONCURRENT, tuple(bundle), (Exists((meeting,), through),), interest)

    def quadrilaterals(self) -> Iterator[Conjecture]:
        survey, evident, found = self.survey, self.evident, []
        halved = survey.classes(
            survey.segments, lambda v, s: (v[s[0]] + v[s[1]]).real, lambda v, s: (v[s[0]] + v[s[1]]).imag
        )
        for (a, c), (b, d) in (pair for diagonals in halved for pair in combinations(diagonals, 2)):
            if survey.is_triangle(a, b, c):
                right, even = survey.length(a, c) == survey.length(b, d), survey.length(a, b) == survey.length(b, c)
                found.append((_QUADRILATERALS[2 * right + even], (a, b, c, d)))
        for predicate, polygon in sorted(found, key=lambda each: self._undrawn(*sides(each[1]))):
            edges = sides(polygon)
            bearings, lengths = [*map(evident.bearing, edges)], [*map(evident.length, edges)]
            by_sides, by_angles = len(set(lengths)) == 1, len(set(bearings)) == 1
            # One in the corner of a triangle says less than its parallels do.
            cut = [set(edge) != set(self._ends(edge)) for edge in edges]
            is_plain = {
                P.PARALLELOGRAM: bearings[:2] == bearings[2:] or (any(cut[::2]) and any(cut[1::2])),
                P.RHOMBUS: by_sides,
                P.RECTANGLE: by_angles,
                P.SQUARE: by_sides and by_angles,
            }[predicate]
            if not is_plain:
                interest = (78 if predicate is P.PARALLELOGRAM else 88) - self._undrawn(*edges)
                yield Conjecture(Kind.POLYGON, (polygon,), (Relation(predicate, polygon),), interest)

    def equilateral(self) -> Iterator[Conjecture]:
        given = Evident(self.survey)
        for triangle in self.triangles:
            edges = sides(triangle)
            is_plain = len(set(map(self.evident.length, edges))) == 1 or len(set(map(given.bearing, edges))) == 1
            if len({self.survey.length(*edge) for edge in edges}) == 1 and not is_plain:
                fact = Relation(P.EQUILATERAL, triangle)
                yield Conjecture(Kind.POLYGON, (triangle,), (fact,), 88 - 2 * self._undrawn(*edges))

    def midpoints(self) -> Iterator[Conjecture]:
        for a, m, b in (self.survey.in_order(triple) for line in self.lines for triple in combinations(line, 3)):
            equal_halves = self.survey.length(a, m) == self.survey.length(m, b)
            if equal_halves and self.evident.length((a, m)) != self.evident.length((m, b)):
                yield Conjecture(Kind.MIDPOINT, ((m, a, b),), (Relation(P.MIDPOINT, (m, a, b)),), 78)

    def _circles(self, *, symmetric: bool) -> Iterator[Conjecture]:
        survey = self.survey
        groups = survey.classes(
            self.triangles,
            lambda view, triangle: _centre(view, triangle).real,
            lambda view, triangle: _centre(view, triangle).imag,
            lambda view, triangle: abs(_centre(view, triangle) - view[triangle[0]]),
        )
        for group in sorted((group for group in groups if len(group) > 1), key=len, reverse=True):
            centre = _centre(survey.first, group[0])
            ring = sorted(
                {point for triangle in group for point in triangle}, key=lambda p: phase(survey.first[p] - centre)
            )
            points = tuple(ring[ring.index(min(ring)) :] + ring[: ring.index(min(ring))])
            trapezoid = len(points) == 4 and len({survey.direction(*side) for side in sides(points)}) < 4
            if trapezoid == symmetric and not self.evident.is_circle(points):
                facts = tuple(Relation(P.CONCYCLIC, (*points[:3], other)) for other in points[3:])
                if not (trapezoid and self._undrawn(*sides(points)) > 1):
                    yield Conjecture(
                        Kind.CONCYCLIC, (points,), facts, 20 if trapezoid else 48 + 6 * min(len(points), 7)
                    )

    def concyclic(self) -> Iterator[Conjecture]:
        return self._circles(symmetric=False)

    def cyclic_trapezoids(self) -> Iterator[Conjecture]:
        """A symmetric figure is full of them, so they come last, and hide nothing."""
        return self._circles(symmetric=True)

    def directions(self) -> Iterator[Conjecture]:
        survey = self.survey
        pairs = sorted(combinations(map(self._name, self.lines), 2), key=lambda pair: self._undrawn(*pair))
        for one, other in pairs:
            turn = (survey.first[one[0]] - survey.first[one[1]]) / (survey.first[other[0]] - survey.first[other[1]])
            parallel = survey.direction(*one) == survey.direction(*other)
            if (parallel or abs(turn.real) < CLOSE * abs(turn)) and self.evident.bearing(one) != self.evident.bearing(
                other
            ):
                kind, fact = (Kind.PARALLEL, P.PARALLEL) if parallel else (Kind.PERPENDICULAR, P.PERPENDICULAR)
                interest = 80 - 4 * parallel - 6 * self._undrawn(one, other)
                yield Conjecture(kind, (one, other), (Relation(fact, one + other),), interest)
                if set(survey.lines[survey.line(*one)]) & set(survey.lines[survey.line(*other)]):
                    self.drawn |= {survey.line(*one), survey.line(*other)}  # whoever reads of it will draw it

    def congruent(self) -> Iterator[Conjecture]:
        survey, evident = self.survey, self.evident
        pairs = [
            (group[0], other)
            for alike in self._alike
            for group in _grouped(alike, lambda triangle: survey.length(*triangle[:2]))
            for other in group[1:]
        ]

        def news(pair: tuple[Points, Points]) -> list[tuple[Points, Points]]:
            matching = zip(*map(sides, pair), strict=True)
            unknown = [(one, other) for one, other in matching if evident.length(one) != evident.length(other)]
            return [(one, other) for one, other in unknown if not self.is_textbook(one + other)]

        def order(pair: tuple[Points, Points]) -> tuple[int, int]:
            """A proof would start from the pair with the fewest unknown sides, and the earliest points."""
            return len(news(pair)), max(map(survey.statement.points.index, pair[0] + pair[1]))

        while pairs := [pair for pair in pairs if news(pair)]:
            one, other = pair = min(pairs, key=order)
            pairs.remove(pair)
            brought = tuple(equal(length(*sorted(a)), length(*sorted(b))) for a, b in news(pair))
            interest = 74 - 3 * self._undrawn(*sides(one), *sides(other))
            yield Conjecture(Kind.CONGRUENT, pair, (Relation(P.CONGRUENT, one + other),), interest, brought)

    def equal_lengths(self) -> Iterator[Conjecture]:
        for group in _grouped(self.segments, lambda segment: self.survey.length(*segment)):
            if len(members := _one_each(group, self.evident.length)) > 1:
                facts = tuple(equal(length(*one), length(*other)) for one, other in pairwise(members))
                yield Conjecture(Kind.LENGTHS, members, facts, 70 - 8 * min(self._undrawn(*members), 2))

    def special_angles(self) -> Iterator[Conjecture]:
        for group in self._angles:
            size = self.survey.steady(lambda view, each=group[0]: angle_in(view, *each) / 60)  # type: ignore[misc]
            if size is not None and abs(120 * size - round(120 * size)) < 100 * CLOSE:
                value = Fraction(round(120 * size), 2)
                for each in group:
                    if not self.evident.has_size(each):
                        fact = equal(angle(*each), number(value, degrees=True))
                        yield Conjecture(Kind.ANGLE, (each,), (fact,), 64 if value % 15 == 0 else 56)

    def similar(self) -> Iterator[Conjecture]:
        survey, evident = self.survey, self.evident
        for group in self._alike:
            drawn = [triangle for triangle in group if not self._undrawn(*sides(triangle))]
            if not drawn or all(map(evident.has_size, corners(drawn[0]))):
                continue
            sizes = _one_each(_one_each(drawn, evident.shape), lambda triangle: survey.length(*triangle[:2]))
            # Triangles with parallel sides are similar at a glance.
            members = _one_each(sizes, lambda triangle: frozenset(survey.direction(*side) for side in sides(triangle)))
            if len(members := members[:4]) > 1:
                facts = tuple(Relation(P.SIMILAR, members[0] + other) for other in members[1:])
                yield Conjecture(Kind.SIMILAR, members, facts, 60)

    def lengths(self) -> Iterator[Conjecture]:
        givens = [given for given in self.survey.statement.givens if isinstance(given, Comparison)]
        if not any(q.measure in (Measure.LENGTH, Measure.AREA) for given in givens for q in quantities(given.left)):
            return
        for segment in self.segments:
            values = [figure.value(length(*segment)) for figure in self.survey.figures]
            fixed = max(values) - min(values) < CLOSE * values[0] and not self._undrawn(segment)
            if fixed and not self.evident.has_value(segment) and (value := _surd(values[0], 30)):
                yield Conjecture(Kind.LENGTH, (segment,), (equal(length(*segment), value),), 50)

    def parallel_ratios(self) -> Iterator[Conjecture]:
        """As of a midline, which says more than the congruent triangles that it makes."""
        return self.ratios(parallel=True)

    def ratios(self, *, parallel: bool = False) -> Iterator[Conjecture]:
        survey, found = self.survey, []
        right: Term
        for group in _grouped(self.segments, lambda segment: survey.scale(*segment)):
            for pair in combinations(group, 2):
                short, long = sorted(pair, key=lambda segment: length_in(survey.first, *segment))
                ratio = length_in(survey.first, *long) / length_in(survey.first, *short)
                aligned, undrawn = survey.direction(*short) == survey.direction(*long), self._undrawn(*pair)
                if parallel and not (aligned and survey.line(*short) != survey.line(*long)):
                    continue
                simple = Fraction(ratio).limit_denominator(_LARGEST_RATIO)
                if abs(simple - ratio) < CLOSE and 1 < simple.numerator <= _LARGEST_RATIO and (aligned or undrawn < 2):
                    left, right = number(simple.denominator), number(simple.numerator)
                    interest = 66 + 6 * aligned - 2 * (simple.numerator + simple.denominator) - 4 * undrawn
                elif not undrawn and (root := next((n for n in (2, 3) if abs(ratio**2 - n) < CLOSE), 0)):
                    left, right, interest = number(1), Operation(Operator.SQRT, (number(root),)), 35
                else:
                    continue
                fact = equal(_times(left, length(*long)), _times(right, length(*short)))
                found.append(Conjecture(Kind.RATIO, (long, short), (fact,), interest))
        for conjecture in sorted(found, key=lambda each: -each.interest):
            if len(set(map(self.evident.length, conjecture.members))) > 1:
                yield conjecture

    def bisectors(self) -> Iterator[Conjecture]:
        """Those with a line that is not drawn, which the angles between drawn lines leave out."""
        survey, evident = self.survey, self.evident
        for vertex in survey.named:
            ends = [point for point in survey.named if point != vertex]
            angles: list[Points] = [
                (a, vertex, b) for a, b in permutations(ends, 2) if survey.is_triangle(a, vertex, b)
            ]
            for group in survey.classes(angles, lambda view, each: angle_in(view, *each) / 60):
                for one, other in combinations(group, 2):
                    (a, _, middle), (b, _, same) = one, other
                    if middle != same or survey.line(vertex, a) == survey.line(vertex, b) or evident.has_size(one):
                        continue
                    arms, axis = self._undrawn((vertex, a), (vertex, b)), self._undrawn((vertex, middle))
                    mirrored = survey.length(vertex, a) == survey.length(vertex, b)
                    if (not arms or not (axis or mirrored)) and evident.angle(one) != evident.angle(other):
                        fact = equal(angle(*one), angle(*other))
                        yield Conjecture(Kind.ANGLES, (one, other), (fact,), 68 - 8 * arms)

    def equal_angles(self) -> Iterator[Conjecture]:
        for group in self._angles:
            members = _one_each((each for each in group if not self.evident.has_size(each)), self.evident.angle)
            if len(members) > 1:
                bisected = any(
                    one[1] == other[1] and len({*one, *other}) == 4 for one, other in combinations(members, 2)
                )
                facts = tuple(equal(angle(*one), angle(*other)) for one, other in pairwise(members))
                yield Conjecture(Kind.ANGLES, members, facts, 68 if bisected else 45)


# A stronger kind comes before those that follow from it.
_KINDS: Sequence[Callable[[_Guesser], Iterator[Conjecture]]] = (
    _Guesser.collinear,
    _Guesser.concurrent,
    _Guesser.midpoints,
    _Guesser.quadrilaterals,
    _Guesser.concyclic,
    _Guesser.directions,
    _Guesser.equilateral,
    _Guesser.parallel_ratios,
    _Guesser.congruent,
    _Guesser.special_angles,
    _Guesser.lengths,
    _Guesser.equal_lengths,
    _Guesser.ratios,
    _Guesser.similar,
    _Guesser.equal_angles,
    _Guesser.bisectors,
    _Guesser.cyclic_trapezoids,
)


def conjectures(survey: Survey, unproved: Collection[Conjecture] = ()) -> list[Conjecture]:
    """The most interesting first. One that is `unproved` hides none of its consequences."""
    guesser, found = _Guesser(survey), []
    for kind in _KINDS:
        for conjecture in kind(guesser):
            if all(figure.holds(fact) for fact in conjecture.goals if is_measurable(fact) for figure in survey.figures):
                if guesser.is_textbook(point for member in conjecture.members for point in member):
                    conjecture = replace(conjecture, interest=conjecture.interest // 2)
                found.append(conjecture)
                if conjecture not in unproved:
                    guesser.evident.learn(conjecture.goals)
    return sorted(found, key=lambda conjecture: -conjecture.interest)
