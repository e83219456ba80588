"""A certificate derives order from the signs of cross and dot products. These are the same facts in System E's terms.

The sign of `dot(A,B,C)` says whether ∠ABC is acute. That of `turn(A,B,C)` has no meaning alone, and is stated as a
side of a line, against another triangle on that line whose sign is known.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import TypeAlias

from porism.proof.certificate import Step
from porism.proof.expansion import cleared, measured
from porism.proof.knowledge import constraints
from porism.proof.polynomial import Symbol
from porism.proof.signs import ANY, MINUS, NEGATIVE, POSITIVE, ZERO, Signs
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Not,
    Point,
    Predicate,
    angle,
    atoms,
    number,
    relation,
)
from porism.systeme.school.board import Board, point_name

P = Predicate
Turns: TypeAlias = Mapping[tuple[Point, ...], Signs]  # the triangles whose sense is known, the best to refer to last
_RIGHT = number(90, degrees=True)


def _symbols(fact: Fact) -> list[Symbol]:
    return sorted({s for atom in atoms(fact) if isinstance(atom, Comparison) for s in cleared(atom)[0].symbols()})


def triangles(fact: Fact) -> list[tuple[Point, ...]]:
    """Those whose turns the fact speaks of."""
    return [symbol[1:] for symbol in _symbols(fact) if symbol[0] == "turn"]


def has_vectors(fact: Fact) -> bool:
    return any(symbol[0] in ("turn", "dot") for symbol in _symbols(fact))


def _monomial(fact: Fact) -> tuple[tuple[Symbol, ...], Signs] | None:
    """The factors and their product's signs, if the fact says no more than that."""
    if not isinstance(fact, Comparison) or len(stated := constraints(fact)) != 1 or len(stated[0][0].terms) != 1:
        return None
    ((polynomial, signs),) = stated
    ((monomial, coefficient),) = polynomial.terms.items()
    return monomial, signs if coefficient > 0 else MINUS[signs]


def sense(fact: Fact) -> dict[tuple[Point, ...], Signs]:
    """The triangle whose sense the fact gives, if any."""
    match _monomial(fact):
        case ((symbol,), signs) if symbol[0] == "turn" and signs in (POSITIVE, NEGATIVE):
            return {symbol[1:]: signs}
    return {}


def _sides(first: tuple[Point, ...], second: tuple[Point, ...], signs: Signs) -> Fact | None:
    """That the product of two triangles' turns has one of the signs."""
    edge = sorted(set(first) & set(second))
    if len(edge) != 2:
        return None
    (p,), (q,) = set(first) - set(edge), set(second) - set(edge)
    signs = signs if measured("turn", (*edge, p))[0] == measured("turn", (*edge, q))[0] else MINUS[signs]
    same, opposite = relation(P.SAME_SIDE, p, q, *edge), relation(P.OPPOSITE_SIDES, p, q, *edge)
    if signs in (POSITIVE, NEGATIVE):
        return same if signs == POSITIVE else opposite
    return {POSITIVE | ZERO: Not(opposite), NEGATIVE | ZERO: Not(same)}.get(signs)


def _corner(a: Point, vertex: Point, b: Point, signs: Signs, board: Board) -> Fact:
    if signs not in (POSITIVE, NEGATIVE, ZERO):
        return Not(_corner(a, vertex, b, ANY & ~signs, board))
    arms = [relation(P.DISTINCT, end, vertex) for end in (a, b)]
    if signs == ZERO and b in board.carried(a, vertex):
        return Not(AllOf(tuple(arms)))
    if signs == ZERO:
        doubts = [Not(arm) for arm in arms if not board.apart(*arm.points)]
        return AnyOf((Comparison(angle(a, vertex, b), Comparator.EQ, _RIGHT), *doubts))
    if b in board.carried(a, vertex):
        between = relation(P.BETWEEN, a, vertex, b)
        return between if signs == NEGATIVE else AllOf((*arms, Not(between)))
    return AllOf(
        (*arms, Comparison(angle(a, vertex, b), Comparator.LT if signs == POSITIVE else Comparator.GT, _RIGHT))
    )


def plainly(fact: Fact, board: Board, turns: Turns) -> Fact | None:
    """The fact without products of vectors, or None if it is an identity between them."""
    if not isinstance(fact, Comparison) or not has_vectors(fact):
        match _monomial(fact):
            case ((symbol,), signs) if symbol[0] == "len" and not signs & ZERO:
                return relation(P.DISTINCT, *symbol[1:])
            case ((symbol,), signs) if symbol[0] == "len" and not signs & POSITIVE:
                return Not(relation(P.DISTINCT, *symbol[1:]))
        return fact
    match _monomial(fact):
        case ((symbol,), signs) if symbol[0] == "dot":
            return _corner(symbol[1], symbol[2], symbol[3], signs, board)
        case ((symbol,), signs) if symbol[0] == "turn":
            corners = symbol[1:]
            if signs in (ZERO, ANY & ~ZERO):
                return relation(P.COLLINEAR if signs == ZERO else P.TRIANGLE, *corners)
            for other, known in reversed(list(turns.items())):
                if side := _sides(corners, other, signs if known == POSITIVE else MINUS[signs]):
                    return side
            return None if signs & ZERO else relation(P.TRIANGLE, *corners)
        case ((first, second), signs) if first[0] == second[0] == "turn":
            return _sides(first[1:], second[1:], signs)
    lines = _two_lines(fact)
    if lines and lines[0] == "turn" and fact.comparator in (Comparator.EQ, Comparator.NE):
        crossing = relation(P.CROSSING, *lines[1])
        return crossing if fact.comparator is Comparator.NE else Not(crossing)
    return None


def _two_lines(fact: Fact) -> tuple[str, tuple[Point, ...]] | None:
    """The kind of product and A, B, C, D, if the fact compares that of AB with AC and that of AB with AD."""
    if not isinstance(fact, Comparison) or [len(m) for m in cleared(fact)[0].terms] != [1, 1]:
        return None
    first, second = _symbols(fact)
    shared = [point for point in first[1:] if point in second[1:]]
    if first[0] != second[0] or len(shared) != 2 or first[0] not in ("turn", "dot"):
        return None
    if first[0] == "dot":
        if first[2] != second[2]:
            return None
        shared.sort(key=lambda point: point != first[2])
    return first[0], (*shared, *(p for symbol in (first, second) for p in symbol[1:] if p not in shared))


def edges(fact: Fact) -> list[tuple[Point, Point]]:
    """The lines whose sides an identity between turns speaks of."""
    if isinstance(fact, AllOf):
        return []
    corners = list(map(set, triangles(fact)))
    found = [sorted(one & other) for one, other in combinations(corners, 2)]
    if len(found) == 1 == len(found[0]):  # two triangles that are turned about a vertex
        found = [[*found[0], point] for point in sorted(corners[0] ^ corners[1])]
    if lines := _two_lines(fact):
        found.append(list(lines[1][2:]))
    return [(edge[0], edge[1]) for edge in found if len(edge) == 2]


def offers(step: Step, board: Board) -> Iterator[str]:
    """Instances of lemmas that say of angles what the step says of dot products."""

    def instance(lemma: str, points: tuple[Point, ...], *lines: tuple[Point, Point]) -> str:
        return " ".join([lemma, *map(point_name, points), *(board.line(*pair) for pair in lines)])

    symbols = [] if isinstance(step.claim, AllOf) else _symbols(step.claim)
    dots = [symbol[1:] for symbol in symbols if symbol[0] == "dot"]
    if step.rule == "beside-a-right-angle":
        yield instance("beside_right_angle", step.points, (step.points[1], step.points[2]))
    elif step.rule == "equal-legs":
        yield instance("acute_base", step.points)
    elif step.rule == "along-a-line":
        if len(dots) > 1:
            yield instance("along_line", step.points, (step.points[0], step.points[1]))
    elif (lines := _two_lines(step.claim)) and lines[0] == "dot" and step.rule != "one-point":
        a, b, c, d = lines[1]
        yield instance("on_perpendicular", lines[1], (a, b), (c, d))
    elif step.rule == "square-directions" and not dots:
        a, b, c, d = step.points
        yield instance("on_perpendicular", step.points, (a, b), (c, d))
    elif len(dots) == 2 and len(symbols) == 4 and dots[0][::2] == dots[1][::2]:  # four points of a circle
        (a, c, b), (_, d, _) = dots
        yield instance("on_one_chord", (a, b, c, d), (a, b))
    elif step.rule != "across-a-line" and _monomial(step.claim) is None:
        for corners in dots:
            if not any(set(corners) <= board.carried(*pair) for pair in combinations(corners, 2)):
                yield instance("corners", tuple(sorted(corners)))
