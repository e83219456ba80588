"""Where a missing picture may have put the points that the words leave loose."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from porism.read.meaning.scene import points_on_line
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
)

P = Predicate
_MOST_PLACEMENTS = 9
_MOST_AT_ONCE = 3
_LIKELY = 3  # the weight of a placement that the words all but state
# The points of these facts that are placed by them, by position.
_PLACES = {P.BETWEEN: (1,), P.MIDPOINT: (0,), P.COLLINEAR: (2,), P.SAME_RAY: (2,), P.INSIDE: (0,)}
_PLACES |= dict.fromkeys((P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE), (0,))
_ON_CIRCLE = (P.ON_CIRCLE, P.CONCYCLIC)


class Placement(NamedTuple):
    point: Point
    ends: tuple[Point, Point]
    weight: float
    on_line: bool = False  # the foot of a perpendicular may be beyond the ends

    @property
    def fact(self) -> Fact:
        a, b = self.ends
        return relation(P.COLLINEAR, a, b, self.point) if self.on_line else relation(P.BETWEEN, a, self.point, b)

    def words(self, lang: str) -> str:
        kind = "on-line" if self.on_line else "on-segment"
        return message(kind, lang, say_point(self.point), "".join(map(say_point, self.ends)))


class _Hints:
    """What a statement suggests of its picture."""

    def __init__(self, statement: Statement) -> None:
        self.givens = statement.givens
        facts = [a for fact in (*statement.givens, *statement.goals) if not isinstance(fact, Find) for a in atoms(fact)]
        terms = [side for fact in facts if isinstance(fact, Comparison) for side in (fact.left, fact.right)]
        terms += [goal.term for goal in statement.goals if isinstance(goal, Find)]
        measures = [quantity for term in terms for quantity in quantities(term)]
        self.relations = [given for given in statement.givens if isinstance(given, Relation)]
        self.main = set(statement.polygons[0]) if statement.polygons and self._is_given(statement) else set()
        self.sides = {frozenset(side) for g in statement.polygons for side in zip(g, g[1:] + g[:1], strict=True)}
        self.measured = {frozenset(q.points) for q in measures if q.measure is Measure.LENGTH}
        corners = [q.points for q in measures if q.measure is Measure.ANGLE]
        arms = {frozenset((vertex, end)) for a, vertex, b in corners for end in (a, b)}
        self.segments = self.sides | self.measured | arms | set(map(frozenset, statement.drawn))
        self.open_triples = [set(points) for points in (*corners, *statement.polygons)]
        placed = {r.points[at] for r in self.relations for at in _PLACES.get(r.predicate, ())}
        on_circle = {p for r in self.relations if r.predicate in _ON_CIRCLE for p in r.points if p != r.points[1]}
        self.loose = [p for p in statement.points if p not in {*placed, *statement.unnamed, *self.main, *on_circle}]

    def _is_given(self, statement: Statement) -> bool:
        """Whether the first polygon is the setting, and not just one of two that are compared."""
        return len(statement.polygons[0]) > 3 or not any(
            isinstance(goal, Relation) and goal.predicate in (P.CONGRUENT, P.SIMILAR) for goal in statement.goals
        )

    def lines(self, predicate: Predicate, point: Point) -> Iterator[tuple[Point, tuple[Point, ...]]]:
        """For each given "XY ⊥ AB", with X the point: Y, and A and B."""
        for points in (r.points for r in self.relations if r.predicate is predicate):
            for own, other in ((points[:2], points[2:]), (points[2:], points[:2])):
                if point in own and point not in other:
                    yield own[own[0] == point], other

    def weight(self, point: Point, a: Point, b: Point) -> float:
        pieces = [frozenset((point, end)) for end in (a, b)]
        whole = frozenset((a, b))
        if any({point, a, b} <= triple for triple in self.open_triples) or point in points_on_line(self.givens, a, b):
            return 0
        if not (whole in self.segments or all(piece in self.segments for piece in pieces)):
            return 0
        weight = (whole in self.segments) + 0.5 * (whole <= self.main and whole in self.sides)
        weight += sum(0.5 * (piece in self.segments) + 0.25 * (piece in self.measured) for piece in pieces)
        for _, line in self.lines(P.PARALLEL, point):  # DE ∥ BC cuts the other sides
            if set(line) == whole:
                return 0
            weight += 1.5 * (whole in self.sides and len(whole & set(line)) == 1)
        return weight + 2 * any(
            r.predicate is P.BISECTS and (r.points[0], {*r.points[1::2]}) == (point, whole) for r in self.relations
        )


def placements(statement: Statement, pictured: bool) -> list[Placement]:
    """The likeliest first. With no mention of a picture, only those that the words all but state."""
    hints = _Hints(statement)
    found = []
    for point in hints.loose:
        feet = [
            (line[0], line[1])
            for start, line in hints.lines(P.PERPENDICULAR, point)
            if not {start, point} & set(points_on_line(hints.givens, line[0], line[1]))
        ]
        is_end = any(r.predicate is P.PERPENDICULAR and r.points[1] == point for r in hints.relations)
        found += [Placement(point, line, _LIKELY + 1.5 * is_end, on_line=True) for line in feet]
        pairs = combinations([p for p in statement.points if p != point and p not in statement.unnamed], 2)
        found += [Placement(point, (a, b), hints.weight(point, a, b)) for a, b in pairs if {a, b} not in map(set, feet)]
    found = [placement for placement in found if placement.weight >= (1 if pictured else _LIKELY)]
    claimed = [
        set(points_of(goal))
        for goal in statement.goals
        if isinstance(goal, Relation) and goal.predicate in _PLACES and goal.predicate is not P.MIDPOINT
    ]
    found = [each for each in found if {each.point, *each.ends} not in claimed]
    return sorted(found, key=lambda placement: -placement.weight)[:_MOST_PLACEMENTS]


def _clash(one: Placement, other: Placement) -> bool:
    """Two that share two points make one line of both, which is meant only of two points on one segment."""
    shared = {one.point, *one.ends} & {other.point, *other.ends}
    return len(shared) > 1 and set(one.ends) != set(other.ends)


def arrangements(found: list[Placement]) -> list[tuple[Placement, ...]]:
    """Sets of placements that can go together, the smaller and likelier first."""
    sets = [
        chosen
        for count in range(1, _MOST_AT_ONCE + 1)
        for chosen in combinations(found, count)
        if not any(_clash(*pair) for pair in combinations(chosen, 2))
    ]
    return sorted(sets, key=lambda chosen: (len(chosen), -sum(each.weight for each in chosen)))
