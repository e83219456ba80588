"""What each relation means: a conjunction that ends in comparisons of measures.

These definitions are the meaning of a statement. The figure is solved from them, and the
kernel unfolds them. None can tell a figure from its mirror image.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

from porism.statement.facts import Comparator, Comparison, Fact, Predicate, Relation, atoms, equal, relation, rename
from porism.statement.notation import parse_fact
from porism.statement.terms import Point, angle, length, number

P = Predicate
MAX_VERTICES = 24  # a polygon unfolds into a fact for each side and vertex

# The cosine and the sine of the directed angle from line AB to line CD, and from EF to GH, each times a length.
_COS1, _SIN1 = "(dot(B,A,D) - dot(B,A,C))", "(turn(A,B,D) - turn(A,B,C))"
_COS2, _SIN2 = "(dot(F,E,H) - dot(F,E,G))", "(turn(E,F,H) - turn(E,F,G))"
_FOUR_LINES = "distinct(A,B); distinct(C,D); distinct(E,F); distinct(G,H)"
_DIFFERENCE = f"({_SIN1} * {_COS2} - {_COS1} * {_SIN2})", f"({_COS1} * {_COS2} + {_SIN1} * {_SIN2})"
_SUM = f"({_SIN1} * {_COS2} + {_COS1} * {_SIN2})", f"({_COS1} * {_COS2} - {_SIN1} * {_SIN2})"
_ANY_END = "BACDEFGH EFGHABCD CDABGHEF"

# predicate: (its points, its meaning, reorderings that generate all those that keep the meaning)
_FIXED: dict[Predicate, tuple[str, str, str]] = {
    P.COLLINEAR: ("ABC", "turn(A,B,C) = 0", "BAC BCA"),
    P.TRIANGLE: ("ABC", "turn(A,B,C) != 0", "BAC BCA"),
    # B lies strictly between A and C.
    P.BETWEEN: ("ABC", "collinear(A,B,C); dot(A,B,C) < 0", "CBA"),
    # B lies on the closed segment AC.
    P.ON_SEGMENT: ("ABC", "collinear(A,B,C); dot(A,B,C) <= 0", "CBA"),
    # Rays OA and OB are the same ray.
    P.SAME_RAY: ("OAB", "collinear(O,A,B); dot(A,O,B) > 0", "OBA"),
    # P and Q lie strictly on the same side, or on opposite sides, of line AB.
    P.SAME_SIDE: ("PQAB", "turn(A,B,P) * turn(A,B,Q) > 0", "QPAB PQBA"),
    P.OPPOSITE_SIDES: ("PQAB", "turn(A,B,P) * turn(A,B,Q) < 0", "QPAB PQBA"),
    P.INSIDE_ANGLE: ("PAOB", "same_side(P,A,O,B); same_side(P,B,O,A)", "PBOA"),
    # Lines AB and CD have exactly one point in common.
    P.CROSSING: ("ABCD", "turn(A,B,C) != turn(A,B,D)", "BACD CDAB"),
    P.MIDPOINT: ("MAB", "between(A,M,B); AM = MB", "MBA"),
    # Lines AB and CD have no point in common.
    P.PARALLEL: ("ABCD", "turn(A,B,C) = turn(A,B,D); triangle(A,B,C); distinct(C,D)", "BACD CDAB"),
    P.PERPENDICULAR: ("ABCD", "dot(B,A,C) = dot(B,A,D); distinct(A,B); distinct(C,D)", "BACD CDAB"),
    # Ray OP bisects ∠AOB.
    P.BISECTS: ("PAOB", "inside_angle(P,A,O,B); ∠AOP = ∠POB", "PBOA"),
    # P lies on the circle with centre O through A.
    P.ON_CIRCLE: ("POA", "OP = OA; distinct(O,A)", "AOP"),
    P.CONCYCLIC: (
        "ABCD",
        "dot(A,C,B) * turn(A,D,B) = dot(A,D,B) * turn(A,C,B); triangle(A,B,C); distinct(A,B,C,D)",
        "BACD BCDA",
    ),
    # Line PT is the tangent at T to the circle with centre O through T.
    P.TOUCHES: ("PTO", "perpendicular(O,T,T,P)", ""),
    # Line PQ is tangent, somewhere, to the circle with centre O through A.
    P.TANGENT: ("PQOA", "turn(P,Q,O)^2 = OA^2 * PQ^2; distinct(P,Q); distinct(O,A)", "QPOA"),
    P.CONGRUENT: ("ABCDEF", "AB = DE; BC = EF; CA = FD; triangle(A,B,C)", "BACEDF BCAEFD DEFABC"),
    P.SIMILAR: (
        "ABCDEF",
        "AB * EF = BC * DE; AB * FD = CA * DE; triangle(A,B,C); triangle(D,E,F)",
        "BACEDF BCAEFD DEFABC",
    ),
    P.ACUTE: ("ABC", "triangle(A,B,C); ∠BAC < 90°; ∠ABC < 90°; ∠ACB < 90°", "BAC BCA"),
    # With its apex at A.
    P.ISOSCELES: ("ABC", "triangle(A,B,C); AB = AC", "ACB"),
    P.EQUILATERAL: ("ABC", "triangle(A,B,C); AB = BC; BC = CA", "BAC BCA"),
    # AB and CD are its only parallel sides.
    P.TRAPEZOID: ("ABCD", "convex(A,B,C,D); parallel(A,B,C,D); AB != CD", "BADC CDAB"),
    P.PARALLELOGRAM: ("ABCD", "parallel(A,B,C,D); parallel(A,D,B,C)", "BCDA DCBA"),
    P.RECTANGLE: ("ABCD", "parallelogram(A,B,C,D); ∠ABC = 90°", "BCDA DCBA"),
    P.RHOMBUS: ("ABCD", "parallelogram(A,B,C,D); AB = BC", "BCDA DCBA"),
    P.SQUARE: ("ABCD", "rectangle(A,B,C,D); rhombus(A,B,C,D)", "BCDA DCBA"),
    P.CIRCUMCENTRE: ("OABC", "triangle(A,B,C); OA = OB; OA = OC", "OBAC OBCA"),
    P.INCENTRE: ("IABC", "bisects(I,B,A,C); bisects(I,A,B,C); bisects(I,A,C,B)", "IBAC IBCA"),
    P.CENTROID: (
        "GABC",
        "triangle(A,B,C); turn(G,A,B) = turn(G,B,C); turn(G,A,B) = turn(G,C,A)",
        "GBAC GBCA",
    ),
    # H is not a vertex, so the triangle has no right angle.
    P.ORTHOCENTRE: (
        "HABC",
        "triangle(A,B,C); perpendicular(A,H,B,C); perpendicular(B,H,C,A); perpendicular(C,H,A,B)",
        "HBAC HBCA",
    ),
    # Lines AB and CD are parallel, or are one line.
    P.ALIGNED: ("ABCD", "turn(A,B,C) = turn(A,B,D); distinct(A,B); distinct(C,D)", "BACD CDAB"),
    # The directed angles from line AB to CD and from EF to GH are equal modulo 180°; or add up to 90°.
    P.EQUAL_ANGLES: ("ABCDEFGH", f"{_DIFFERENCE[0]} = 0; {_FOUR_LINES}", _ANY_END),
    P.COMPLEMENTARY: ("ABCDEFGH", f"{_SUM[1]} = 0; {_FOUR_LINES}", _ANY_END),
    # The same to within arctan ¼, which is less than 15°: it picks the branch of a third or a quarter of an angle.
    P.NEARLY_EQUAL: ("ABCDEFGH", f"16 * {_DIFFERENCE[0]}^2 < {_DIFFERENCE[1]}^2", _ANY_END),
    P.NEARLY_COMPLEMENTARY: ("ABCDEFGH", f"16 * {_SUM[1]}^2 < {_SUM[0]}^2", _ANY_END),
}


def _around(polygon: tuple[Point, ...]) -> Iterator[tuple[Point, ...]]:
    return (polygon[i:] + polygon[:i] for i in range(len(polygon)))


def _distinct(points: tuple[Point, ...]) -> list[Fact]:
    if len(points) == 2:
        return [Comparison(length(*points), Comparator.GT, number(0))]
    return [relation(P.DISTINCT, a, b) for a, b in combinations(points, 2)]


def _convex(polygon: tuple[Point, ...]) -> list[Fact]:
    """Strictly convex in the order named: every side has all the other vertices on one side."""
    return [relation(P.SAME_SIDE, c, d, a, b) for a, b, c, *rest in _around(polygon) for d in rest]


def _inside(points: tuple[Point, ...]) -> list[Fact]:
    """The first point lies strictly inside the convex polygon that the others make."""
    sides: list[Fact] = [relation(P.SAME_SIDE, points[0], c, a, b) for a, b, c, *_ in _around(points[1:])]
    return sides + ([Relation(P.CONVEX, points[1:])] if len(points) > 4 else [])


def _regular(polygon: tuple[Point, ...]) -> list[Fact]:
    corner = number(Fraction(180 * (len(polygon) - 2), len(polygon)), degrees=True)
    sides: list[Fact] = [equal(length(a, b), length(b, c)) for a, b, c, *_ in _around(polygon)]
    corners = [equal(angle(a, b, c), corner) for a, b, c, *_ in _around(polygon)]
    return [Relation(P.CONVEX, polygon), *sides[:-1], *corners]


# predicate: (the fewest points it takes, its meaning)
_VARIADIC: dict[Predicate, tuple[int, Callable[[tuple[Point, ...]], list[Fact]]]] = {
    P.DISTINCT: (2, _distinct),
    P.CONVEX: (4, _convex),
    P.INSIDE: (4, _inside),
    P.REGULAR: (5, _regular),
}


@cache
def _parsed(meaning: str) -> tuple[Fact, ...]:
    return tuple(parse_fact(part) for part in meaning.split(";"))


def well_formed(fact: Fact) -> bool:
    """Whether every relation in the fact has the number of points that it takes."""
    return all(
        len(atom.points) == len(_FIXED[atom.predicate][0])
        if atom.predicate in _FIXED
        else len(atom.points) >= _VARIADIC[atom.predicate][0]
        for atom in atoms(fact)
        if isinstance(atom, Relation)
    )


def meaning(fact: Relation) -> tuple[Fact, ...]:
    """The relations and comparisons that together say the same as the fact."""
    if fact.predicate in _VARIADIC:
        return tuple(_VARIADIC[fact.predicate][1](fact.points))
    variables, text, _ = _FIXED[fact.predicate]
    names = dict(zip(variables, fact.points, strict=True))
    return tuple([rename(part, names) for part in _parsed(text)])


def comparisons(fact: Relation | Comparison) -> Iterator[Comparison]:
    """The meaning of a fact, unfolded all the way down."""
    if isinstance(fact, Comparison):
        yield fact
        return
    for part in meaning(fact):
        assert isinstance(part, Relation | Comparison)
        yield from comparisons(part)


@cache
def symmetries(predicate: Predicate, count: int) -> tuple[tuple[int, ...], ...]:
    """Reorderings of a relation's points that keep its meaning, as tuples of positions."""
    positions = tuple(range(count))
    if predicate is P.DISTINCT:
        return tuple(permutations(positions)) if count <= 4 else (positions,)
    if predicate in _VARIADIC:
        start = 1 if predicate is P.INSIDE else 0
        head, ring = positions[:start], positions[start:]
        generators = [head + ring[1:] + ring[:1], head + ring[::-1]]
    else:
        variables, _, swaps = _FIXED[predicate]
        generators = [tuple(variables.index(v) for v in swap) for swap in swaps.split()]
    group = [positions]
    for member in group:
        products = {tuple(member[i] for i in generator) for generator in generators}
        group.extend(sorted(products - set(group)))
    return tuple(group)


def spellings(fact: Relation) -> list[tuple[Point, ...]]:
    """Every order in which the fact's points may be written."""
    points = fact.points
    return [tuple([points[i] for i in order]) for order in symmetries(fact.predicate, len(points))]


def canonical(fact: Relation) -> Relation:
    """One fixed spelling, shared by all the ways of writing the fact."""
    if fact.predicate is P.DISTINCT:
        return Relation(P.DISTINCT, tuple(sorted(fact.points)))
    if len(fact.points) == 8 and fact.predicate in _FIXED:  # it has too many spellings to go through
        a, b, c, d = (tuple(sorted(fact.points[i : i + 2])) for i in range(0, 8, 2))
        return Relation(fact.predicate, min(a + b + c + d, c + d + a + b, b + a + d + c, d + c + b + a))
    return Relation(fact.predicate, min(spellings(fact)))
