"""A fact and its translation must be true of the same figures, flat ones included."""

import random
from cmath import phase
from itertools import pairwise
from math import degrees

import pytest

from porism.statement import AllOf, AnyOf, Comparison, Not, Number, Quantity, meaning, parse_fact, points_of
from porism.systeme import formulas as f
from porism.systeme.figures import Line, holds
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.propositions import arms, conjunction, conjuncts
from porism.systeme.syntax import parse_proposition

ROOTS = ("sqrt(2) * CD", "sqrt(8) / 2", "CD - 1 + sqrt(2)", "AC + sqrt(2) * (CD - 1)")
PRODUCTS = (
    "dot(A,B,C)",
    "-dot(A,B,C)",
    "turn(A,B,C) * turn(D,B,A)",
    "turn(C,A,B) * turn(C,E,D)",
    "turn(A,B,C) * turn(D,E,F)",
)
FACTS = [
    *(f"{name}(A,B,C)" for name in ("collinear", "triangle", "between", "on_segment", "same_ray", "midpoint")),
    *(f"{name}(A,B,C)" for name in ("distinct", "on_circle", "touches", "acute", "isosceles")),
    *(f"{name}(A,B,C,D)" for name in ("same_side", "opposite_sides", "inside_angle", "convex", "crossing")),
    *(f"{name}(A,B,C,D)" for name in ("parallel", "perpendicular", "bisects", "trapezoid", "parallelogram")),
    "congruent(A,B,C,A,D,C)",
    "similar(A,B,C,A,D,B)",
    "all(collinear(A,B,C), collinear(A,B,D))",
    "all(collinear(A,B,C), perpendicular(D,C,A,B))",
    "all(between(A,B,C), triangle(A,C,D), collinear(C,B,A))",
    "any(parallel(A,B,C,D), collinear(A,B,C))",
    "not(perpendicular(A,B,C,D))",
    "turn(A,B,C) = 0",
    "turn(A,C,D) = turn(B,C,D)",
    "AB / CD = AC / BD",
    "AB / (CD - AC) < 1",
    "∠ABC + 45° = 2 * ∠BCD",
    "area(A,B,C) >= AB / 2",
    "∠ABC / ∠BCD = AB / CD",
    "∠ABC * AB > 100",
    *(f"AB {sign} {root}" for sign in ("=", "!=", "<", "<=", ">", ">=") for root in ROOTS),
    "AB * sqrt(10) > sqrt(5) + CD * sqrt(2)",
    "AB / (CD - sqrt(2)) > 1",
    *(f"{product} {sign} 0" for sign in ("=", "!=", "<", "<=", ">", ">=") for product in PRODUCTS),
    "dot(B,A,C) = dot(B,A,D)",
    "dot(B,A,C) != dot(B,A,D)",
    "dot(B,A,C) < 2 * dot(B,C,D)",
    "turn(A,B,C) = turn(A,D,E)",
    "turn(A,B,C) + turn(A,B,D) != 0",
    "turn(A,B,C) * AD^2 = turn(C,D,E) * AB^2",
    "turn(A,B,C) = turn(A,B,D) + turn(A,C,D)",
    "turn(A,B,C)^2 > AB",
    "tangent(A,B,C,D)",
    "aligned(A,B,C,D)",
    "area(A,B,C,D) = 1",
    "area(B,A,C,D) > area(A,B,C)",
    "all(convex(A,B,C,D), area(A,B,C,D) > 1.5)",
    "all(opposite_sides(A,C,B,D), area(A,B,C,D) > 1.5)",
    "all(parallel(A,B,D,C), same_side(B,C,A,D), area(A,B,C,D) > 1.5)",
]


def size(term, at):
    if isinstance(term, Number):
        return float(term.value)
    if isinstance(term, Quantity):
        a, b, *rest = corners = [at[point] for point in term.points]
        if len(rest) > 1:
            return abs(sum((p.conjugate() * q).imag for p, q in pairwise([*corners, a]))) / 2
        product = (a - b) * (rest[0] - b).conjugate() if rest else 0j
        angle = abs(degrees(phase(product))) if product else 90
        sizes = {"len": abs(a - b), "angle": angle, "area": abs(product.imag) / 2, "turn": product.imag}
        return sizes.get(term.measure.value, product.real)
    if len(term.operands) == 1:
        return size(term.operands[0], at) ** 0.5 if term.operator.value == "sqrt" else -size(term.operands[0], at)
    x, y = (size(operand, at) for operand in term.operands)
    if term.operator.value == "^":
        return x**y
    if term.operator.value == "/":
        return x / round(y, 12)
    return {"+": x + y, "-": x - y, "*": x * y}[term.operator.value]


def true_of(fact, at):
    if isinstance(fact, Comparison):
        try:
            gap = round(size(fact.left, at) - size(fact.right, at), 8)
        except ZeroDivisionError:
            return False
        truths = {"=": gap == 0, "!=": gap != 0, "<": gap < 0, "<=": gap <= 0, ">": gap > 0, ">=": gap >= 0}
        return truths[fact.comparator.value]
    if isinstance(fact, Not):
        return not true_of(fact.fact, at)
    parts = fact.facts if isinstance(fact, AllOf | AnyOf) else meaning(fact)
    return (any if isinstance(fact, AnyOf) else all)(true_of(part, at) for part in parts)


def met(proposition, placing):
    """As `holds`, with the point where the first two lines meet as the witness of a foot."""
    if isinstance(proposition, f.And):
        return met(proposition.left, placing) and met(proposition.right, placing)
    if isinstance(proposition, f.Not):
        return not met(proposition.body, placing)
    if not isinstance(proposition, f.Exists):
        return holds(proposition, placing)
    one, other = (value for value in placing.values() if isinstance(value, Line))
    near, far = one.offset(other.first), one.offset(other.second)
    foot = other.first + (other.second - other.first) * (near / (near - far) if abs(near - far) > 1e-9 else 0)
    return holds(proposition.body, {**placing, proposition.variables[0].name: foot})


@pytest.mark.parametrize("as_given", [True, False])
@pytest.mark.parametrize("text", FACTS)
def test_a_translation_is_true_exactly_when_its_fact_is(text, as_given):
    fact, board, draw = parse_fact(text), Board(), random.Random(text)
    board.learn([fact] * as_given)
    body = conjunction(conjuncts([fact], board))
    binders = [f"({point_name(p)} : Point)" for p in points_of(fact)] + [f"({name} : Line)" for name in board.lines]
    proposition, seen = parse_proposition(f"∀ {' '.join(binders)}, {body}").body, set()
    for _ in range(500):
        at = {point: complex(draw.randrange(3), draw.randrange(3)) for point in points_of(fact)}
        if any(at[a] == at[b] for a, b in arms([fact])):
            continue
        placing = {point_name(point): place for point, place in at.items()}
        for name, (a, b) in board.lines.items():
            placing[name] = Line(at[a], at[b] if at[a] != at[b] else at[a] + draw.choice([1, 1j, 1 + 1j]))
        seen.add(true_of(fact, at))
        assert met(proposition, placing) == true_of(fact, at), at
    assert seen == {True, False}
