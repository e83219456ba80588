"""What a list of givens says in so many words, whichever way each is spelled."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from porism.read.meaning.scene import P
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Point,
    Predicate,
    Quantity,
    Relation,
    Term,
    angle,
    canonical,
    length,
    number,
)

_PARALLELOGRAMS = (P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)


def _term_key(term: Term) -> Hashable:
    if isinstance(term, Quantity) and term.measure in (Measure.LENGTH, Measure.ANGLE):
        return Quantity(term.measure, min(term.points, term.points[::-1]))
    return term


def key(fact: Fact) -> Hashable:
    """The same for the different spellings of a fact."""
    if isinstance(fact, Relation):
        return canonical(fact)
    if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
        return frozenset((_term_key(fact.left), _term_key(fact.right)))
    return fact


class Known:
    """What a list of facts says in so many words."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.facts = facts
        self.keys = {key(fact) for fact in facts}
        self.classes: list[frozenset[Hashable]] = []  # of equal terms
        for pair in (k for k in self.keys if isinstance(k, frozenset)):
            merged = pair.union(*(group for group in self.classes if group & pair))
            self.classes = [group for group in self.classes if not group & pair] + [merged]

    def has(self, predicate: Predicate, *points: Point) -> bool:
        return key(Relation(predicate, points)) in self.keys

    def equal(self, left: Term, right: Term) -> bool:
        return any({_term_key(left), _term_key(right)} <= group for group in self.classes)

    def right_angle(self, a: Point, vertex: Point, b: Point) -> bool:
        square = self.has(P.PERPENDICULAR, a, vertex, vertex, b)
        return square or self.equal(angle(a, vertex, b), number(90, degrees=True))

    def holds(self, fact: Fact) -> bool:
        if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
            corner = _right_angle_in(fact)
            return self.right_angle(*corner) if corner else self.equal(fact.left, fact.right)
        return key(fact) in self.keys

    def excludes(self, fact: Fact) -> bool:
        """Whether an alternative of "trapezoid", "isosceles" or "right" is plainly ruled out."""
        if isinstance(fact, Relation) and fact.predicate is P.TRAPEZOID:
            a, b, c, d = fact.points
            return self.has(P.PARALLEL, a, d, b, c)
        if not isinstance(fact, Comparison) or fact.comparator is not Comparator.EQ:
            return False
        if corner := _right_angle_in(fact):  # a base angle of an isosceles triangle is acute
            a, vertex, b = corner
            return self.equal(length(a, vertex), length(a, b)) or self.equal(length(b, vertex), length(a, b))
        sides = [t.points for t in (fact.left, fact.right) if isinstance(t, Quantity) and t.measure is Measure.LENGTH]
        if len(sides) < 2:
            return False
        if len(shared := set(sides[0]) & set(sides[1])) == 1:
            apex = shared.pop()
            b, c = (p for side in sides for p in side if p != apex)
            return self.right_angle(apex, b, c) or self.right_angle(apex, c, b)
        return self.has(P.TRAPEZOID, *sides[0], *sides[1])

    def subsumes(self, fact: Fact) -> bool:
        """Whether another given says all that this one does."""
        if not isinstance(fact, Relation):
            return False
        points = fact.points
        match fact.predicate:
            case P.COLLINEAR:
                rounds = [points[i:] + points[:i] for i in range(3)]
                return any(self.has(p, *row) for p in (P.BETWEEN, P.SAME_RAY, P.MIDPOINT) for row in rounds)
            case P.BETWEEN:
                return self.has(P.MIDPOINT, points[1], points[0], points[2])
            case P.SAME_RAY:
                return self.has(P.BETWEEN, *points) or self.has(P.BETWEEN, points[0], points[2], points[1])
            case P.TRIANGLE:
                return self.has(P.ACUTE, *points) or self.has(P.EQUILATERAL, *points)
            case P.CONVEX if len(points) == 4:
                turned = points[1:] + points[:1]
                return any(self.has(p, *points) or self.has(p, *turned) for p in (*_PARALLELOGRAMS, P.TRAPEZOID))
            case P.CONVEX:
                return self.has(P.REGULAR, *points)
            case P.CROSSING:
                return self.has(P.PERPENDICULAR, *points) or any(
                    self.has(P.BISECTS, p, b, vertex, c)
                    for (one, (b, c)) in ((points[:2], points[2:]), (points[2:], points[:2]))
                    for vertex, p in (one, one[::-1])
                )
        return False


def _right_angle_in(fact: Comparison) -> tuple[Point, ...]:
    is_angle = isinstance(fact.left, Quantity) and fact.left.measure is Measure.ANGLE
    return (
        fact.left.points
        if isinstance(fact.left, Quantity) and is_angle and fact.right == number(90, degrees=True)
        else ()
    )
