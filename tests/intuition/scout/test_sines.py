"""The rules that finish an argument by sines, from the scout's answer to the kernel's."""

import cmath

import pytest

import porism
from porism.figure import Figure
from porism.intuition.scout import open_scout
from porism.reason.chase.proving import chased
from porism.reason.effort import Effort
from porism.statement import Statement, parse_fact

A, B, C = 0.6 + 1.7j, 0j, 2 + 0j


def rules_cited(givens, goal, points):
    statement = Statement(tuple(map(parse_fact, givens.split(";"))), (parse_fact(goal),))
    assert all(map(Figure(points).holds, statement.givens))
    assert open_scout(statement.givens, Figure(points)).holds(statement.goals[0])
    stored = chased(statement, [Figure(points)], Effort(budget=3000), thorough=False).to_dict()
    assert porism.verify(stored).valid
    return {step.get("rule") for step in stored["steps"]}


def meet(p, u, q, v):
    return p + u * ((q - p) / v).imag / (u / v).imag


def isogonal(p):
    """Where the reflections of AP and BP in the bisectors meet."""
    return meet(A, (B - A) * (C - A) / (p - A), B, (A - B) * (C - B) / (p - B))


def test_the_third_isogonal_line_passes_through_the_conjugate_wherever_the_point_is():
    givens = "triangle(A,B,C); equal_angles(A,B,A,P,A,Q,A,C); equal_angles(B,A,B,P,B,Q,B,C)"
    cited = set()
    for turn in range(12):
        p = 0.9 + 0.6j + cmath.rect(0.3 + 0.2 * turn, 2.4 * turn)
        points = {"A": A, "B": B, "C": C, "P": p, "Q": isogonal(p)}
        cited |= rules_cited(givens, "equal_angles(C,A,C,P,C,Q,C,B)", points)
    assert {"sines-with-one-sum", "sines-with-one-difference"} <= cited


@pytest.mark.parametrize("height", [0.3, 0.8, 1.4, -0.5])
def test_an_altitude_bisects_the_angle_to_the_feet_of_two_cevians_through_a_point_on_it(height):
    p = complex(A.real, height * A.imag)
    points = {"A": A, "B": B, "C": C, "D": A.real, "P": p, "E": meet(B, p - B, A, C - A), "F": meet(C, p - C, A, B - A)}
    lines = "; ".join(f"collinear({','.join(line)})" for line in ("BCD", "ADP", "BPE", "ACE", "CPF", "ABF"))
    cited = rules_cited(f"perpendicular(A,D,B,C); {lines}", "equal_angles(D,E,D,A,D,A,D,F)", points)
    assert any("-with-" in (rule or "") for rule in cited)


@pytest.mark.parametrize("apex", [A, -0.5 + 0.8j, 1.2 + 0.4j])
def test_the_feet_of_perpendiculars_to_two_bisectors_need_a_double_angle(apex):
    def foot(vertex, other):
        bisector = (other - vertex) / abs(other - vertex) + (apex - vertex) / abs(apex - vertex)
        return vertex + bisector * ((apex - vertex) / bisector).real

    givens = (
        "equal_angles(B,A,B,D,B,D,B,C); equal_angles(C,A,C,E,C,E,C,B); perpendicular(A,D,B,D); perpendicular(A,E,C,E)"
    )
    points = {"A": apex, "B": B, "C": C, "D": foot(B, C), "E": foot(C, B)}
    assert "sine-of-a-double-angle" in rules_cited(givens, "aligned(D,E,B,C)", points)


def test_a_right_angle_gives_the_square_on_the_hypotenuse():
    points = {"A": 1.3j, "B": B, "C": C}
    assert "perpendicular-squares" in rules_cited("perpendicular(B,A,B,C)", "AB^2 + BC^2 = AC^2", points)
