"""A fact and its translation must be true of the same figures, flat ones included."""

import random
from cmath import phase
from itertools import pairwise, product
from math import degrees

import pytest

from porism.statement import AllOf, AnyOf, Comparison, Not, Number, Quantity, meaning, parse_fact, points_of
from porism.systeme import formulas as f
from porism.systeme.figures import Line, holds
from porism.systeme.school.board import Board, point_name
from porism.systeme.school.measures import Inexpressible
from porism.systeme.school.propositions import arms, conjunction, conjuncts
from porism.systeme.syntax import parse_proposition

GRID = [complex(x, y) for x in range(3) for y in range(3)]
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
    *(f"{term} {sign} 0" for sign in ("=", "!=", "<", "<=", ">", ">=") for term in PRODUCTS),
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
    "all(convex(A,B,C,D), area(A,B,C,D) > 3/2)",
    "all(opposite_sides(A,C,B,D), area(A,B,C,D) > 3/2)",
    "all(parallel(A,B,D,C), same_side(B,C,A,D), area(A,B,C,D) > 3/2)",
]


def size(term, at):
    if isinstance(term, Number):
        return float(term.value)
    if isinstance(term, Quantity):
        a, b, *rest = corners = [at[point] for point in term.points]
        if len(rest) > 1:
            return abs(sum((p.conjugate() * q).imag for p, q in pairwise([*corners, a]))) / 2
        joint = (a - b) * (rest[0] - b).conjugate() if rest else 0j
        angle = abs(degrees(phase(joint))) if joint else 90
        sizes = {"len": abs(a - b), "angle": angle, "area": abs(joint.imag) / 2, "turn": joint.imag}
        return sizes.get(term.measure.value, joint.real)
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
    if isinstance(proposition, f.Or):
        return met(proposition.left, placing) or met(proposition.right, placing)
    if isinstance(proposition, f.Not):
        return not met(proposition.body, placing)
    if not isinstance(proposition, f.Exists):
        return holds(proposition, placing)
    one, other = (value for value in placing.values() if isinstance(value, Line))
    near, far = one.offset(other.first), one.offset(other.second)
    foot = other.first + (other.second - other.first) * (near / (near - far) if abs(near - far) > 1e-9 else 0)
    return holds(proposition.body, {**placing, proposition.variables[0].name: foot})


def translated(fact, board):
    body = conjunction(conjuncts([fact], board))
    binders = [f"({point_name(p)} : Point)" for p in points_of(fact)] + [f"({name} : Line)" for name in board.lines]
    return parse_proposition(f"∀ {' '.join(binders)}, {body}").body


def placed(at, board, draw):
    placing = {point_name(point): place for point, place in at.items()}
    for name, (a, b) in board.lines.items():
        placing[name] = Line(at[a], at[b] if at[a] != at[b] else at[a] + draw.choice([1, 1j, 1 + 1j]))
    return placing


def assert_equivalent(text, figures, as_given):
    fact, board, draw, seen = parse_fact(text), Board(), random.Random(text), set()
    board.learn([fact] * as_given)
    proposition = translated(fact, board)
    for at in figures:
        if all(at[a] != at[b] for a, b in arms([fact])):
            seen.add(truth := true_of(fact, at))
            assert met(proposition, placed(at, board, draw)) == truth, at
    assert seen == {True, False}


@pytest.mark.parametrize("as_given", [True, False])
@pytest.mark.parametrize("text", FACTS)
def test_a_translation_is_true_exactly_when_its_fact_is(text, as_given):
    draw, points = random.Random(text), points_of(parse_fact(text))
    assert_equivalent(text, ({point: draw.choice(GRID) for point in points} for _ in range(500)), as_given)


@pytest.mark.parametrize("as_given", [True, False])
@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("centroid(G,A,B,C)", {"A": 0j, "B": 3 + 0j, "C": 3j, "G": 1 + 1j}),
        ("all(convex(A,B,C,D,E), area(C,D,E,A,B) = 5)", {"A": 0j, "B": 2 + 0j, "C": 2 + 2j, "D": 1 + 3j, "E": 2j}),
        ("all(parallelogram(A,B,C,D), area(A,B,C,D) = 2)", {"A": 0j, "B": 2 + 0j, "C": 3 + 1j, "D": 1 + 1j}),
        ("AB = 1 + sqrt(3)", {"A": 0j, "B": 1 + 3**0.5 + 0j}),
        ("AB = sqrt(6) - sqrt(2)", {"A": 0j, "B": 6**0.5 - 2**0.5 + 0j}),
        ("area(A,B,C,D) = 2 * sqrt(3)", {"A": 0j, "B": 2 + 0j, "C": 2 + 3**0.5 * 1j, "D": 3**0.5 * 1j}),
    ],
)
def test_a_fact_that_few_figures_meet_is_translated_truly_as_each_point_is_moved(text, figure, as_given):
    places = [complex(x, y) for x in range(-3, 5) for y in range(-3, 5)] + [3**0.5 - 1 + 0j, 6**0.5 + 2**0.5 + 0j]
    assert_equivalent(text, [figure, *(figure | {point: place} for point in figure for place in places)], as_given)


@pytest.mark.parametrize(
    "text",
    [
        "exists(X: midpoint(X,A,B))",
        "exists(X: all(triangle(X,A,B), same_side(X,C,A,B), XA = XB))",
        "exists(X: all(same_ray(X,A,B), triangle(X,C,A)))",
        "exists(X: all(triangle(A,X,B), ∠AXB = 90°))",
    ],
)
def test_a_point_and_lines_through_it_witness_a_translation_exactly_when_the_point_witnesses_the_fact(text):
    fact, board, draw = parse_fact(text), Board(), random.Random(text)
    proposition, seen = translated(fact, board), set()
    for _ in range(400):
        at = {point: draw.choice(GRID) for point in (*points_of(fact), "X")}
        placing, x = placed(at, board, draw), at["X"]
        pencil = [Line(x, other) for other in GRID if other != x]
        names = [variable.name for variable in proposition.variables[1:]]
        witnesses = (dict(zip(names, lines, strict=True)) for lines in product(pencil, repeat=len(names)))
        seen.add(truth := true_of(fact.fact, at))
        assert any(holds(proposition.body, placing | lines) for lines in witnesses) == truth, at
    assert seen == {True, False}


def test_a_bound_point_is_not_taken_for_a_known_one_of_the_same_name():
    board = Board()
    board.learn([parse_fact("between(A,X,B)")])
    assert conjuncts([parse_fact("exists(X: XA = XB)")], board) == ["(∃ (x' : Point), |(a─x')| = |(b─x')|)"]


def test_a_polygon_known_to_be_convex_is_a_sum_of_triangles():
    assert conjuncts([parse_fact("area(A,B,C,D) = 6")], Board(), [parse_fact("rectangle(B,C,D,A)")]) == [
        "Triangle.area (△ a:b:c) + Triangle.area (△ a:c:d) = 6"
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sin(A,B,C) = 1/2", "trigonometric"),
        ("AB = pi", "π"),
        ("turn(A,B,C) > 0", "mirror image"),
        ("turn(A,B,C) = AB", "mirror image"),
        ("equal_angles(A,B,C,D,A,C,B,D)", "directed angles"),
        ("area(A,B,C,D,E) = 1", "convex"),
        ("exists(X: ∠AXB = 90°)", "arms"),
    ],
)
def test_what_system_e_cannot_say_is_refused_with_the_cause(text, cause):
    with pytest.raises(Inexpressible, match=cause):
        conjuncts([parse_fact(text)], Board())
