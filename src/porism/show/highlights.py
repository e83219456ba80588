"""The parts of a picture that a fact speaks of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from porism.statement import Comparison, Fact, Measure, Point, Predicate, Relation, atoms, quantities

P = Predicate


class Shape(Enum):
    """In the order in which they are painted."""

    POLYGON = auto()
    CIRCLE = auto()  # its centre, then a point on it
    CIRCUMCIRCLE = auto()  # three points on it
    ANGLE = auto()
    SEGMENT = auto()
    DOT = auto()


@dataclass(frozen=True, slots=True)
class Part:
    shape: Shape
    points: tuple[Point, ...]
    tone: int  # 0 or 1: the two things that a fact compares differ in colour


_SHAPE_OF = {Measure.LENGTH: Shape.SEGMENT, Measure.AREA: Shape.POLYGON, Measure.TURN: Shape.POLYGON}

# For each relation, its parts: a shape, the positions of its points, and a tone.
_PARTS: Mapping[Predicate, Sequence[tuple[Shape, str, int]]] = {
    P.DISTINCT: [],
    P.COLLINEAR: [(Shape.SEGMENT, "01", 0), (Shape.SEGMENT, "12", 0)],
    P.BETWEEN: [(Shape.SEGMENT, "02", 0)],
    P.ON_SEGMENT: [(Shape.SEGMENT, "02", 0)],
    P.SAME_RAY: [(Shape.SEGMENT, "01", 0), (Shape.SEGMENT, "02", 0)],
    P.SAME_SIDE: [(Shape.SEGMENT, "23", 0)],
    P.OPPOSITE_SIDES: [(Shape.SEGMENT, "23", 0)],
    P.INSIDE_ANGLE: [(Shape.ANGLE, "123", 0)],
    P.CROSSING: [(Shape.SEGMENT, "01", 0), (Shape.SEGMENT, "23", 1)],
    P.PARALLEL: [(Shape.SEGMENT, "01", 0), (Shape.SEGMENT, "23", 1)],
    P.PERPENDICULAR: [(Shape.SEGMENT, "01", 0), (Shape.SEGMENT, "23", 1)],
    P.MIDPOINT: [(Shape.SEGMENT, "10", 0), (Shape.SEGMENT, "02", 1)],
    P.BISECTS: [(Shape.ANGLE, "120", 0), (Shape.ANGLE, "023", 1)],
    P.ON_CIRCLE: [(Shape.CIRCLE, "12", 0)],
    P.CONCYCLIC: [(Shape.CIRCUMCIRCLE, "012", 0)],
    P.TOUCHES: [(Shape.CIRCLE, "21", 1), (Shape.SEGMENT, "01", 0)],
    P.TANGENT: [(Shape.CIRCLE, "23", 1), (Shape.SEGMENT, "01", 0)],
    P.CONGRUENT: [(Shape.POLYGON, "012", 0), (Shape.POLYGON, "345", 1)],
    P.SIMILAR: [(Shape.POLYGON, "012", 0), (Shape.POLYGON, "345", 1)],
    P.ALIGNED: [(Shape.SEGMENT, "01", 0), (Shape.SEGMENT, "23", 1)],
    **{
        predicate: [(Shape.SEGMENT, ends, place // 2) for place, ends in enumerate(("01", "23", "45", "67"))]
        for predicate in (P.EQUAL_ANGLES, P.COMPLEMENTARY, P.NEARLY_EQUAL, P.NEARLY_COMPLEMENTARY)
    },
}
_POINT_AND_POLYGON = (P.INSIDE, P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE)


def _of_relation(fact: Relation) -> Iterator[Part]:
    points = fact.points
    if fact.predicate in _PARTS:
        for shape, positions, tone in _PARTS[fact.predicate]:
            yield Part(shape, tuple(points[int(i)] for i in positions), tone)
    else:
        yield Part(Shape.POLYGON, points[1:] if fact.predicate in _POINT_AND_POLYGON else points, 0)
    if fact.predicate not in (P.CONGRUENT, P.SIMILAR, P.PARALLEL, P.PERPENDICULAR, P.BISECTS):
        yield from (Part(Shape.DOT, (p,), 0) for p in points)


def _of_comparison(fact: Comparison) -> Iterator[Part]:
    for tone, side in enumerate((fact.left, fact.right)):
        for quantity in quantities(side):
            yield Part(_SHAPE_OF.get(quantity.measure, Shape.ANGLE), quantity.points, tone)


def parts_of(facts: Sequence[Fact]) -> list[Part]:
    """What to light up for the facts, in the order of painting. A part named twice keeps its first colour."""
    found: dict[tuple[Shape, tuple[Point, ...]], Part] = {}
    for atom in (atom for fact in facts for atom in atoms(fact)):
        for part in _of_relation(atom) if isinstance(atom, Relation) else _of_comparison(atom):
            points = part.points if part.shape is Shape.CIRCLE else min(part.points, part.points[::-1])
            found.setdefault((part.shape, points), part)
    return sorted(found.values(), key=lambda part: part.shape.value)
