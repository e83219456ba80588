"""The words of the Prolog-style notation, declared once for its reader and its writer."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from porism.statement import Comparator, Fact, Measure, Operator, Point, Predicate, Relation, meaning

P = Predicate


@dataclass(frozen=True, slots=True)
class Spelling:
    """A functor and its arguments, each a shape with the positions of its points in the relation.

    ("line", "02") is the line through the first and third points. "*" stands for all the points not placed before it,
    and the shape "" for points listed bare.
    """

    name: str
    arguments: tuple[tuple[str, str], ...]


def _spelling(text: str) -> Spelling:
    name, *arguments = text.split()
    return Spelling(name, tuple((a.rpartition(":")[0], a.rpartition(":")[2]) for a in arguments))


_RELATIONS = {
    P.DISTINCT: "distinct *",
    P.COLLINEAR: "collinear 012",
    P.TRIANGLE: "triangle 012",
    P.BETWEEN: "pointLiesOnLine point:1 line:02 | between 012",
    P.ON_SEGMENT: "pointLiesOnClosedSegment point:1 line:02",
    P.SAME_RAY: "pointLiesOnRay point:2 ray:01",
    P.SAME_SIDE: "sameSide point:0 point:1 line:23",
    P.OPPOSITE_SIDES: "oppositeSides point:0 point:1 line:23",
    P.INSIDE_ANGLE: "pointLiesInAngle point:0 angle:123",
    P.INSIDE: "pointLiesInside point:0 polygon:*",
    P.CONVEX: "convex polygon:*",
    P.CROSSING: "intersect line:01 line:23",
    P.MIDPOINT: "isMidpointOf point:0 line:12",
    P.PARALLEL: "parallel line:01 line:23",
    P.PERPENDICULAR: "perpendicular line:01 line:23",
    P.BISECTS: "bisectsAngle line:20 angle:123",
    P.ON_CIRCLE: "pointLiesOnCircle point:0 circle:12",
    P.CONCYCLIC: "concyclic 0123",
    P.TOUCHES: "tangentAt line:01 circle:21",
    P.TANGENT: "tangent line:01 circle:23",
    P.CONGRUENT: "congruent triangle:012 triangle:345",
    P.SIMILAR: "similar triangle:012 triangle:345",
    P.ACUTE: "acute triangle:012",
    P.ISOSCELES: "isosceles triangle:012",
    P.EQUILATERAL: "equilateral triangle:012",
    P.TRAPEZOID: "trapezoid 0123",
    P.PARALLELOGRAM: "parallelogram 0123",
    P.RECTANGLE: "rectangle 0123",
    P.RHOMBUS: "rhombus 0123",
    P.SQUARE: "square 0123",
    P.REGULAR: "regular polygon:*",
    P.CIRCUMCENTRE: "isCircumcenterOf point:0 triangle:123 | isCircumcentreOf point:0 triangle:123",
    P.INCENTRE: "isIncenterOf point:0 triangle:123 | isIncentreOf point:0 triangle:123",
    P.CENTROID: "isCentroidOf point:0 triangle:123",
    P.ORTHOCENTRE: "isOrthocenterOf point:0 triangle:123 | isOrthocentreOf point:0 triangle:123",
    P.ALIGNED: "aligned line:01 line:23",
    P.EQUAL_ANGLES: "equalDirectedAngles line:01 line:23 line:45 line:67",
    P.COMPLEMENTARY: "complementaryDirectedAngles line:01 line:23 line:45 line:67",
    P.NEARLY_EQUAL: "nearlyEqualDirectedAngles line:01 line:23 line:45 line:67",
    P.NEARLY_COMPLEMENTARY: "nearlyComplementaryDirectedAngles line:01 line:23 line:45 line:67",
}
RELATIONS = {predicate: tuple(map(_spelling, text.split("|"))) for predicate, text in _RELATIONS.items()}
"""The spellings of each relation. The writer prefers the first."""

MEASURES = {
    Measure.LENGTH: _spelling("lengthOf line:01"),
    Measure.ANGLE: _spelling("measureOf angle:012"),
    Measure.AREA: _spelling("areaOf polygon:*"),
    Measure.SIN: _spelling("sinOf angle:012"),
    Measure.COS: _spelling("cosOf angle:012"),
    Measure.TAN: _spelling("tanOf angle:012"),
    Measure.TURN: _spelling("crossOf line:01 line:02"),
    Measure.DOT: _spelling("dotOf line:10 line:12"),
}
ANY_ANGLE = _spelling("angleOf 012")
"""Like `measureOf` in a given, but it does not also say that the arms of the angle have a length."""

OPERATORS = {
    Operator.ADD: "sumOf",
    Operator.SUBTRACT: "differenceOf",
    Operator.MULTIPLY: "productOf",
    Operator.DIVIDE: "ratioOf",
    Operator.POWER: "powerOf",
    Operator.NEGATE: "negativeOf",
    Operator.SQRT: "sqrtOf",
}
COMPARATORS = {
    Comparator.EQ: "equals",
    Comparator.NE: "notEquals",
    Comparator.LT: "less",
    Comparator.LE: "lessOrEqual",
    Comparator.GT: "greater",
    Comparator.GE: "greaterOrEqual",
}


def pairs_apart(givens: Iterable[Fact]) -> set[frozenset[Point]]:
    """Pairs of points that the givens plainly keep apart, so that `line(a,b)` adds nothing to them."""
    pairs: set[frozenset[Point]] = set()
    for fact in givens:
        if not isinstance(fact, Relation):
            continue
        if fact.predicate in (P.DISTINCT, P.TRIANGLE, P.BETWEEN):
            pairs.update(map(frozenset, combinations(fact.points, 2)))
        elif fact.predicate in (P.SAME_SIDE, P.OPPOSITE_SIDES):
            pairs |= pairs_apart(Relation(P.TRIANGLE, (p, *fact.points[2:])) for p in fact.points[:2])
        else:
            pairs |= pairs_apart(meaning(fact))
    return pairs
