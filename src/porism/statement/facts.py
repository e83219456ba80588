"""Facts about points, and the goals that can be set."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from porism.statement.terms import Point, Term, quantities, rename_term


class Predicate(StrEnum):
    """The named relations. `definitions.py` says exactly what each one means."""

    DISTINCT = "distinct"
    COLLINEAR = "collinear"
    TRIANGLE = "triangle"
    BETWEEN = "between"
    ON_SEGMENT = "on_segment"
    SAME_RAY = "same_ray"
    SAME_SIDE = "same_side"
    OPPOSITE_SIDES = "opposite_sides"
    INSIDE_ANGLE = "inside_angle"
    INSIDE = "inside"
    CONVEX = "convex"
    CROSSING = "crossing"
    MIDPOINT = "midpoint"
    PARALLEL = "parallel"
    PERPENDICULAR = "perpendicular"
    BISECTS = "bisects"
    ON_CIRCLE = "on_circle"
    CONCYCLIC = "concyclic"
    TOUCHES = "touches"
    TANGENT = "tangent"
    CONGRUENT = "congruent"
    SIMILAR = "similar"
    ACUTE = "acute"
    ISOSCELES = "isosceles"
    EQUILATERAL = "equilateral"
    TRAPEZOID = "trapezoid"
    PARALLELOGRAM = "parallelogram"
    RECTANGLE = "rectangle"
    RHOMBUS = "rhombus"
    SQUARE = "square"
    REGULAR = "regular"
    CIRCUMCENTRE = "circumcentre"
    INCENTRE = "incentre"
    CENTROID = "centroid"
    ORTHOCENTRE = "orthocentre"
    ALIGNED = "aligned"
    EQUAL_ANGLES = "equal_angles"
    COMPLEMENTARY = "complementary"
    NEARLY_EQUAL = "nearly_equal"
    NEARLY_COMPLEMENTARY = "nearly_complementary"


@dataclass(frozen=True, slots=True)
class Relation:
    predicate: Predicate
    points: tuple[Point, ...]


class Comparator(StrEnum):
    EQ = "="
    NE = "!="
    LT = "<"
    LE = "<="
    GT = ">"
    GE = ">="


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Term
    comparator: Comparator
    right: Term


@dataclass(frozen=True, slots=True)
class Not:
    fact: Fact


@dataclass(frozen=True, slots=True)
class AllOf:
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Iff:
    left: Fact
    right: Fact


@dataclass(frozen=True, slots=True)
class Exists:
    points: tuple[Point, ...]
    fact: Fact


Fact: TypeAlias = Relation | Comparison | Not | AllOf | AnyOf | Iff | Exists

FALSE = AnyOf(())
"""A contradiction: one of no alternatives."""


@dataclass(frozen=True, slots=True)
class Find:
    """Asks for the value of a term."""

    term: Term


Goal: TypeAlias = Fact | Find


def relation(predicate: Predicate, *points: Point) -> Relation:
    return Relation(predicate, points)


def equal(left: Term, right: Term) -> Comparison:
    return Comparison(left, Comparator.EQ, right)


def members(fact: Fact) -> tuple[Fact, ...]:
    """The facts that a connective joins; none for a relation or a comparison."""
    if isinstance(fact, AllOf | AnyOf):
        return fact.facts
    if isinstance(fact, Not | Exists):
        return (fact.fact,)
    if isinstance(fact, Iff):
        return (fact.left, fact.right)
    return ()


def atoms(fact: Fact) -> Iterator[Relation | Comparison]:
    """The relations and comparisons anywhere within a fact."""
    if isinstance(fact, Relation | Comparison):
        yield fact
    for member in members(fact):
        yield from atoms(member)


def is_measurable(fact: Fact) -> bool:
    """Whether one figure shows it to be true or false, which it cannot do of a point that is only said to exist."""
    return not isinstance(fact, Exists) and all(map(is_measurable, members(fact)))


def points_of(goal: Goal) -> tuple[Point, ...]:
    """The free points, in order of first mention."""
    if isinstance(goal, Relation):
        found = list(goal.points)
    elif isinstance(goal, Find):
        found = [p for q in quantities(goal.term) for p in q.points]
    elif isinstance(goal, Comparison):
        found = [p for side in (goal.left, goal.right) for q in quantities(side) for p in q.points]
    else:
        bound = goal.points if isinstance(goal, Exists) else ()
        found = [p for member in members(goal) for p in points_of(member) if p not in bound]
    return tuple(dict.fromkeys(found))


def rename(fact: Fact, names: Mapping[Point, Point]) -> Fact:
    """The fact with its free points renamed, all at once."""
    if isinstance(fact, Relation):
        return Relation(fact.predicate, tuple([names.get(p, p) for p in fact.points]))
    if isinstance(fact, Comparison):
        return Comparison(rename_term(fact.left, names), fact.comparator, rename_term(fact.right, names))
    if isinstance(fact, Not):
        return Not(rename(fact.fact, names))
    if isinstance(fact, Iff):
        return Iff(rename(fact.left, names), rename(fact.right, names))
    if isinstance(fact, Exists):
        free = {old: names[old] for old in points_of(fact) if old in names}
        if set(free.values()) & set(fact.points):
            raise ValueError("renaming would capture a bound point")
        return Exists(fact.points, rename(fact.fact, free))
    return type(fact)(tuple(rename(member, names) for member in fact.facts))
