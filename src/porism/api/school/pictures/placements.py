"""Where a missing picture may have put the points that the words leave loose."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from typing import NamedTuple

from porism.read.meaning.scene import IN_LINE, points_on_line
from porism.show.formulas import say_point
from porism.show.messages import message
from porism.statement import (
    Comparison,
    Fact,
    Find,
    Measure,
    Point,
    Predicate,
    Relation,
    Statement,
    atoms,
    points_of,
    quantities,
    relation,
    rename,
)

P = Predicate
_MOST_PLACEMENTS = 9
_MOST_AT_ONCE = 3
_POSSIBLE = 2.0  # the least weight that is worth a try
_LIKELY = 3.5  # the weight of a placement that the words all but state
# Which point each of these facts puts in its place.
_PLACES = {P.BETWEEN: 1, P.MIDPOINT: 0, P.COLLINEAR: 2, P.SAME_RAY: 2, P.INSIDE: 0}
_PLACES |= dict.fromkeys((P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE), 0)


class Placement(NamedTuple):
    kind: str  # on-segment, on-line or on-circle, as the messages are called
    point: Point
    ends: tuple[Point, Point]  # or the centre of the circle, and a point of it
    weight: float

    @property
    def fact(self) -> Fact:
        a, b = self.ends
        if self.kind == "on-circle":
            return relation(P.ON_CIRCLE, self.point, a, b)
        if self.kind == "on-line":
            return relation(P.COLLINEAR, a, b, self.point)
        return relation(P.BETWEEN, a, self.point, b)

    def words(self, lang: str) -> str:
        return message(self.kind, lang, say_point(self.point), "".join(map(say_point, self.ends)))


class _Hints:
    """What a statement suggests of its picture."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.relations = [given for given in statement.givens if isinstance(given, Relation)]
        facts = [a for fact in (*statement.givens, *statement.goals) if not isinstance(fact, Find) for a in atoms(fact)]
        terms = [side for fact in facts if isinstance(fact, Comparison) for side in (fact.left, fact.right)]
        terms += [goal.term for goal in statement.goals if isinstance(goal, Find)]
        measures = [quantity for term in terms for quantity in quantities(term)]
        corners = [q.points for q in measures if q.measure is Measure.ANGLE]
        compared = [(fact.left, fact.right) for fact in statement.givens if isinstance(fact, Comparison)]
        self.equated = [{frozenset(q.points) for side in pair for q in quantities(side)} for pair in compared]
        # Two angles with a common arm may be a linear pair.
        self.adjacent = {(p[1], frozenset(p) ^ frozenset(q)) for p, q in combinations(corners, 2) if p[1] == q[1]}
        self.open_triples = [set(points) for points in (*corners, *statement.polygons)]
        self.main = self._main_polygon()
        self.sides = {
            frozenset(side) for g in (*statement.polygons, self.main) for side in zip(g, g[1:] + g[:1], strict=True)
        }
        self.measured = {frozenset(q.points) for q in measures if q.measure is Measure.LENGTH}
        arms = {frozenset((vertex, end)) for a, vertex, b in corners for end in (a, b)}
        self.segments = self.sides | self.measured | arms | set(map(frozenset, statement.drawn))
        self.placed = Counter(r.points[_PLACES[r.predicate]] for r in self.relations if r.predicate in _PLACES)
        likenesses = [f.points for f in facts if isinstance(f, Relation) and f.predicate in (P.CONGRUENT, P.SIMILAR)]
        # Two matching sides that leave a common vertex are often one line.
        self.matched = [
            {one[i], one[j], other[j]}
            for one, other in ((points[:3], points[3:]) for points in likenesses)
            for i, j in permutations(range(3), 2)
            if one[i] == other[i]
        ]
        self.on_circle = {p for r in self.relations if r.predicate is P.ON_CIRCLE for p in r.points[::2]}
        self.on_circle |= {p for r in self.relations if r.predicate is P.CONCYCLIC for p in r.points}
        self.on_circle |= {circle.through for circle in statement.circles}
        self.named = [p for p in statement.points if p not in statement.unnamed]

    def _main_polygon(self) -> tuple[Point, ...]:
        """The first polygon, unless it is only one of two triangles that are to be compared."""
        if not self.statement.polygons:  # the letters may still give it away
            names = () if self.statement.circles else ("ABC", "PQR")
            return next((tuple(name) for name in names if set(name) <= set(self.statement.points)), ())
        first = self.statement.polygons[0]
        goals = [goal for goal in self.statement.goals if isinstance(goal, Relation)]
        compared = {p for g in goals if g.predicate in (P.CONGRUENT, P.SIMILAR) for p in (g.points[:3], g.points[3:])}
        return () if first in compared and not any(r.points == first for r in self.relations) else first

    def lines(self, predicate: Predicate, point: Point) -> Iterator[tuple[Sequence[Point], Sequence[Point]]]:
        """Each given such as "XY ⊥ AB" with the point in one of its lines: that line, then the other."""
        for points in (r.points for r in self.relations if r.predicate is predicate):
            for own, other in ((points[:2], points[2:]), (points[2:], points[:2])):
                if point in own and point not in other:
                    yield own, other

    def joins(self, point: Point, *ends: Point) -> bool:
        return any(frozenset((point, end)) in self.segments for end in ends)

    def is_straight(self, point: Point, a: Point, b: Point) -> bool:
        """Whether two equal lengths, or two angles side by side, suggest that AB runs through the point."""
        pieces = {frozenset((point, end)) for end in (a, b)}
        return pieces in self.equated or (point, frozenset((a, b))) in self.adjacent

    def is_measured(self, placement: Placement) -> bool:
        """Whether a length, and not just an angle or a right angle, ties the point to its segment."""
        pieces = {frozenset((placement.point, end)) for end in placement.ends}
        return bool(pieces & self.measured) or {placement.point, *placement.ends} in self.matched

    def feet(self, point: Point) -> Iterator[Placement]:
        for own, (a, b) in self.lines(P.PERPENDICULAR, point):
            if own[1] == point and not set(own) & set(points_on_line(self.statement.givens, a, b)):
                yield Placement("on-line", point, (a, b), _LIKELY + 1)

    def crossings(self, point: Point, by_lengths: bool) -> Iterator[Placement]:
        """A point that nothing defines may be where the diagonals, or two perpendiculars, cross."""
        pairs = [r.points for r in self.relations if r.predicate is P.PERPENDICULAR]
        pairs += [self.main[::2] + self.main[1::2]] * (len(self.main) == 4)
        centres = {circle.centre for circle in self.statement.circles}
        is_usual = point == "O" and point not in centres and len(self.main) == 4
        in_polygon = any(point in polygon for polygon in self.statement.polygons)
        named = self.measured if by_lengths else self.segments
        for a, b, c, d in pairs[-1:] if is_usual else pairs:
            is_tied = not in_polygon and any(frozenset((point, end)) in named for end in (a, b, c, d))
            if len({point, a, b, c, d}) == 5 and (is_usual or is_tied):
                weight = _LIKELY if is_usual else _POSSIBLE + 0.5
                yield from (Placement("on-segment", point, ends, weight) for ends in ((a, b), (c, d)))

    def weight(self, point: Point, a: Point, b: Point) -> float:
        """How strongly the lengths, angles and lines that are named suggest that the point is on AB."""
        whole, pieces = frozenset((a, b)), {frozenset((point, end)) for end in (a, b)}
        parallels = [set(other) for _, other in self.lines(P.PARALLEL, point)]
        if any({point, a, b} <= triple for triple in self.open_triples) or whole in parallels:
            return 0
        directed = [r.points for r in self.relations if r.predicate in (P.PARALLEL, P.PERPENDICULAR)]
        merged = {frozenset(line) for points in directed for line in (points[:2], points[2:])} & {whole, *pieces}
        if len(merged) > 1 or point in points_on_line(self.statement.givens, a, b):
            return 0
        bisected = [(r.points[0], {*r.points[1::2]}) for r in self.relations if r.predicate is P.BISECTS]
        return (
            (whole in self.segments)
            + 0.5 * (whole in self.sides and whole <= set(self.main))
            + sum(0.5 * (piece in self.segments) + 0.25 * (piece in self.measured) for piece in pieces)
            + 0.5 * (pieces <= self.segments)
            + 0.5 * self.is_straight(point, a, b)
            + 0.75 * ({point, a, b} in self.matched)
            + 1.5 * (whole in self.sides and any(len(whole & line) == 1 for line in parallels))
            + 0.75 * (len(self.main) == 3 and whole < set(self.main) and self.joins(point, *set(self.main) - whole))
            + 2 * ((point, set(whole)) in bisected)
        )

    def on_the_circle(self) -> Iterator[Placement]:
        if len(self.statement.circles) == 1:
            circle = self.statement.circles[0]
            outside = {r.points[0] for r in self.relations if r.predicate is P.TOUCHES}
            for point in self.named:
                if point not in {*self.placed, *self.on_circle, *outside, circle.centre}:
                    yield Placement("on-circle", point, (circle.centre, circle.through), _POSSIBLE + 0.5)


def placements(statement: Statement, pictured: bool) -> list[Placement]:
    """The likeliest first. With no mention of a picture, only those that the words all but state."""
    hints = _Hints(statement)
    found = list(hints.on_the_circle())
    loose = {p for p in hints.named if p not in {*hints.placed, *hints.main, *hints.on_circle}}
    only_values = all(isinstance(goal, Find) for goal in statement.goals)
    for point in (p for p in hints.named if hints.placed[p] < 2):
        pairs = list(combinations([p for p in hints.named if p != point], 2))
        if point in loose:
            found += hints.crossings(point, only_values)
        else:  # it may still be where two lines cross, or the middle of a line that places another point
            reaching = [pair for pair in pairs if loose & {*pair} and hints.is_straight(point, *pair)]
            pairs = [pair for pair in pairs if {point, *pair} in hints.matched] + reaching * (not only_values)
        lines = [Placement("on-segment", point, (a, b), hints.weight(point, a, b)) for a, b in pairs]
        lines += hints.feet(point) if point in loose else ()
        # Almost any placement fixes a value, so one is a weaker sign than a claim that comes true.
        found += [each for each in lines if not only_values or hints.is_measured(each)]
    # What is to be proved is never taken from the picture.
    goals = [goal for goal in statement.goals if isinstance(goal, Relation)]
    claimed = [set(points_of(g)) for g in goals if g.predicate in IN_LINE and g.predicate is not P.MIDPOINT]
    is_about_circle = any(goal.predicate in (P.ON_CIRCLE, P.CONCYCLIC) for goal in goals)
    least = _POSSIBLE + 0.25 * only_values if pictured else _LIKELY
    best: dict[object, Placement] = {}
    for each in sorted(found, key=lambda placement: -placement.weight):
        is_claimed = is_about_circle if each.kind == "on-circle" else {each.point, *each.ends} in claimed
        if each.weight >= least and not is_claimed:
            best.setdefault((each.point, frozenset(each.ends), each.kind == "on-circle"), each)
    return list(best.values())[:_MOST_PLACEMENTS]


def with_placements(statement: Statement, chosen: Sequence[Placement]) -> Statement:
    facts = [each.fact for each in chosen]
    segments = [each.ends for each in chosen if each.kind != "on-circle"]
    placed = replace(statement, givens=(*facts, *statement.givens), drawn=(*statement.drawn, *segments))
    first = next((each for each in chosen if each.kind == "on-circle"), None)
    if first is None or first.ends[1] not in statement.unnamed:
        return placed
    spare = first.ends[1]
    uses = [fact for fact in (*statement.givens, *statement.goals) if spare in points_of(fact)]
    if any(not isinstance(fact, Relation) or fact.predicate is not P.DISTINCT for fact in uses):
        return placed
    # The circle now has a named point to go by.
    kept = (given for given in placed.givens if given not in (first.fact, *uses))
    return replace(
        placed,
        givens=tuple(rename(given, {spare: first.point}) for given in kept),
        circles=(replace(statement.circles[0], through=first.point),),
        drawn=tuple(segment for segment in placed.drawn if spare not in segment),
        unnamed=tuple(point for point in statement.unnamed if point != spare),
    )


def _clash(one: Placement, other: Placement) -> bool:
    """Two that share two points make one line of both, which is meant only of two points on one segment."""
    if "on-circle" in (one.kind, other.kind):
        return False
    return len({one.point, *one.ends} & {other.point, *other.ends}) > 1 and set(one.ends) != set(other.ends)


def arrangements(found: Sequence[Placement]) -> list[tuple[Placement, ...]]:
    """Sets of placements that can go together: all the points on the circle, then the smaller and likelier."""
    sets = [
        chosen
        for count in range(1, _MOST_AT_ONCE + 1)
        for chosen in combinations(found, count)
        if not any(_clash(*pair) for pair in combinations(chosen, 2))
    ]
    sets.sort(key=lambda chosen: (len(chosen), -sum(each.weight for each in chosen)))
    round_it = tuple(each for each in found if each.kind == "on-circle")
    return list(dict.fromkeys([round_it] * (len(round_it) > 1) + sets))
