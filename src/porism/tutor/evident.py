"""What goes without saying, once the givens and some findings are known. It only decides what is worth listing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import combinations

from porism.statement import (
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Point,
    Predicate,
    Relation,
    meaning,
    quantities,
)
from porism.tutor.survey import Points, Survey, angle_in

P = Predicate
_UNIT = "unit"


class _Classes:
    def __init__(self) -> None:
        self._parents: dict[Hashable, Hashable] = {}

    def __getitem__(self, item: Hashable) -> Hashable:
        while item in self._parents:
            item = self._parents[item]
        return item

    def join(self, first: Hashable, *others: Hashable) -> bool:
        """Whether that was news."""
        roots = {self[other] for other in others} - {self[first]}
        self._parents |= dict.fromkeys(roots, self[first])
        return bool(roots)


def sides(polygon: Points) -> list[Points]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def corners(polygon: Points) -> list[Points]:
    return [(polygon[i - 1], polygon[i], polygon[(i + 1) % len(polygon)]) for i in range(len(polygon))]


def _gather(sets: list[set[Point]], points: Iterable[Point], shared: int) -> None:
    """Adds a line or a circle, made one with those that have so many points in common with it."""
    whole = set(points)
    while same := next((each for each in sets if len(each & whole) >= shared), None):
        sets.remove(same)
        whole |= same
    sets.append(whole)


class Evident:
    """The survey says which lengths and angles are equal; this says which of them are already known to be related."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._lengths = _Classes()  # of segments whose ratios are known
        self._bearings = _Classes()  # of lines whose angles with one another are known
        self._angles = _Classes()  # of pairs of directions, so that vertical and alternate angles are one
        self._shapes = _Classes()  # of similar triangles
        self._lines: list[set[Point]] = []
        self._circles: list[set[Point]] = []
        self._equal_angles: list[tuple[Points, Points]] = []
        self._triples = [survey.in_order(triple) for line in survey.lines for triple in combinations(line, 3)]
        self.learn(survey.statement.givens, given=True)

    def length(self, segment: Points) -> Hashable:
        return self._lengths[frozenset(segment)]

    def has_value(self, segment: Points) -> bool:
        return self.length(segment) == self._lengths[_UNIT]

    def bearing(self, segment: Points) -> Hashable:
        return self._bearings[self.survey.line(*segment)]

    def has_size(self, angle: Points) -> bool:
        return self.bearing(angle[:2]) == self.bearing(angle[1:])

    def angle(self, angle: Points) -> Hashable:
        return self._angles[self.arms(angle)]

    def arms(self, angle: Points) -> frozenset[int]:
        return frozenset((self.survey.direction(*angle[:2]), self.survey.direction(*angle[1:])))

    def shape(self, triangle: Points) -> Hashable:
        return self._shapes[frozenset(triangle)]

    def is_line(self, points: Points) -> bool:
        return len(points) < 3 or any(line.issuperset(points) for line in self._lines)

    def is_circle(self, points: Points) -> bool:
        return any(circle.issuperset(points) for circle in self._circles)

    def learn(self, facts: Iterable[Fact], *, given: bool = False) -> None:
        for fact in facts:
            self._learn(fact, given)
        while self._add_and_subtract():
            pass
        self._draw_circles()
        for _ in range(2):
            for one, other in self._equal_angles:
                if self.has_size(one) or self.has_size(other):
                    self._fix(one[:2], one[1:])
                    self._fix(other[:2], other[1:])

    def _learn(self, fact: Fact, given: bool) -> None:
        if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
            self._equation(fact)
        elif isinstance(fact, AllOf):
            for member in fact.facts:
                self._learn(member, given)
        elif isinstance(fact, Relation) and fact.predicate is not P.DISTINCT:
            if set(fact.points) <= set(self.survey.points):
                self._relation(fact.predicate, fact.points, given)
            for part in meaning(fact):
                self._learn(part, given)

    def _equation(self, equation: Comparison) -> None:
        survey = self.survey
        measured = list(dict.fromkeys((*quantities(equation.left), *quantities(equation.right))))
        kinds, names = {each.measure for each in measured}, [each.points for each in measured]
        if len(names) > 2 or not all(map(survey.has, names)):
            return
        if kinds == {Measure.LENGTH} and len({survey.scale(*name) for name in names}) == 1:
            self._relate(*names)
            if len(names) == 1:
                self._lengths.join(_UNIT, frozenset(names[0]))
        elif kinds == {Measure.ANGLE} and len(names) == 1:
            self._fix(names[0][:2], names[0][1:])
        elif kinds == {Measure.ANGLE}:
            self._equate(*names)

    def _relation(self, predicate: Predicate, points: Points, given: bool) -> None:
        halves = points[: len(points) // 2], points[len(points) // 2 :]
        if predicate is P.COLLINEAR:
            _gather(self._lines, points, 2)
        elif predicate is P.CONCYCLIC:
            _gather(self._circles, points, 3)
        elif predicate in (P.PARALLEL, P.PERPENDICULAR) and all(map(self.survey.has, halves)):
            self._fix(*halves)
        elif predicate in (P.CONGRUENT, P.SIMILAR) and all(map(self.survey.has, halves)):
            self._shapes.join(*map(frozenset, halves))
            matching = list(zip(*map(sides, halves), strict=True))
            if any(self.length(one) == self.length(other) for one, other in matching):
                for pair in matching:
                    self._relate(*pair)
            for one, other in zip(*map(corners, halves), strict=True):
                self._equate(one, other)
        elif self.survey.has(points):
            self._polygon(predicate, points, given)

    def _polygon(self, predicate: Predicate, points: Points, given: bool) -> None:
        """The diagonals of a given quadrilateral are left to be found; those of one that was found follow from it."""
        edges, diagonals = sides(points), [points[::2], points[1::2]]
        if predicate is P.EQUILATERAL:
            self._fix(*edges)
        elif predicate is P.PARALLELOGRAM:
            self._relate(*edges[::2])
            self._relate(*edges[1::2])
            self._shapes.join(frozenset(points[:3]), frozenset((*points[2:], points[0])))
            self._shapes.join(frozenset(points[1:]), frozenset((*points[:2], points[3])))
        elif predicate is P.RECTANGLE:
            _gather(self._circles, points, 3)
            self._relate(*diagonals[: 1 if given else 2])
        elif predicate is P.RHOMBUS and not given:
            self._fix(*diagonals)
        elif predicate is P.SQUARE and not given:
            self._fix(*edges, *diagonals)
            self._relate(*edges, *diagonals)
        if predicate is P.PARALLELOGRAM and not given:
            one, other = (set(self.survey.lines[self.survey.line(*diagonal)]) for diagonal in diagonals)
            for centre in one & other:
                for a, b in diagonals:
                    self._relate((a, centre), (centre, b))

    def _relate(self, *segments: Points) -> bool:
        return self._lengths.join(*map(frozenset, segments))

    def _fix(self, *segments: Points) -> None:
        self._bearings.join(*(self.survey.line(*segment) for segment in segments))

    def _equate(self, one: Points, other: Points) -> None:
        a, b = (angle_in(self.survey.first, *angle) for angle in (one, other))
        if min(abs(a - b), abs(a + b - 180)) < 1e-4:
            self._angles.join(self.arms(one), self.arms(other))
            if (one, other) not in self._equal_angles and self.survey.steady(lambda view: angle_in(view, *one)):
                self._equal_angles.append((one, other))

    def _add_and_subtract(self) -> bool:
        """Two parts of a segment give the whole, and equals taken from equals leave equals."""
        news, alike = False, defaultdict(list)
        for triple in self._triples:
            parts = sorted(combinations(triple, 2), key=lambda part: self.survey.length(*part))
            if len(set(map(self.length, parts))) == 2:
                news |= self._relate(*parts)
            alike[tuple(self.survey.length(*part) for part in parts)].append(parts)
        for one, other in (pair for group in alike.values() for pair in combinations(group, 2)):
            if sum(self.length(a) == self.length(b) for a, b in zip(one, other, strict=True)) == 2:
                news |= any([self._relate(a, b) for a, b in zip(one, other, strict=True)])  # noqa: C419 (all are joined)
        return news

    def _draw_circles(self) -> None:
        """Equal distances from a point give base angles and a circle, and a circle gives its inscribed angles."""
        survey = self.survey
        for centre in survey.points:
            rings = defaultdict(list)
            for point in survey.points:
                if point != centre:
                    rings[survey.length(centre, point), self.length((centre, point))].append(point)
            for ring in rings.values():
                if len(ring) > 3:
                    _gather(self._circles, ring, 3)
                for a, b in combinations(ring, 2):
                    self._equate((centre, a, b), (centre, b, a))
        for circle in self._circles:
            for a, b in combinations(sorted(circle), 2):
                seen = [self.arms((a, vertex, b)) for vertex in sorted(circle - {a, b})]
                self._angles.join(*seen)
