import pickle

import pytest

from porism.figure import BrokenGiven, adopt
from porism.statement import parse_fact

EQUILATERAL = {"A": (0.5, 0.866025), "B": (0, 0), "C": (1, 0)}


def test_six_digits_are_polished_where_they_stand(problem):
    figure = adopt(problem("equilateral(A,B,C)"), EQUILATERAL)
    assert figure.holds(parse_fact("∠ABC = 60°"), 1e-13)
    assert all(abs(figure.points[p] - complex(*xy)) < 1e-6 for p, xy in EQUILATERAL.items())


def test_exact_coordinates_are_kept(problem):
    figure = adopt(problem("∠ABC = 90°; AC = 5"), {"A": (0, 3), "B": (0, 0), "C": (4, 0)})
    assert figure.points == {"A": 3j, "B": 0, "C": 4}


def test_missing_points_are_solved_for(problem):
    statement = problem("equilateral(A,B,C); circumcentre(O,A,B,C); touches(T,A,O)")
    figure = adopt(statement, EQUILATERAL)
    assert figure.holds(parse_fact("parallel(A,T,B,C)"))
    assert figure.points["O"] == pytest.approx(0.5 + 0.288675j, abs=1e-5)


@pytest.mark.parametrize(
    ("givens", "culprit"),
    [
        ("triangle(A,B,C); AB > 2 * AC", "AB > 2 * AC"),
        ("triangle(A,B,C); BC = 1001/1000", "BC = 1001/1000"),
        ("midpoint(M,B,C); ∠AMB = 80°; triangle(A,B,C)", "∠AMB = 80°"),
    ],
)
def test_a_broken_given_is_named(problem, givens, culprit):
    with pytest.raises(BrokenGiven) as caught:
        adopt(problem(givens), EQUILATERAL)
    assert pickle.loads(pickle.dumps(caught.value)).fact == parse_fact(culprit)


@pytest.mark.parametrize(
    ("coordinates", "message"),
    [
        ({"Z": (0, 0)}, "no point Z"),
        ({"A": (float("nan"), 0)}, "finite"),
        ({"A": (0, float("inf"))}, "finite"),
        ({"A": (1, 2, 3)}, "two numbers"),
        ({"A": "12"}, "two numbers"),
        ({"A": None}, "two numbers"),
        ({}, "no coordinates"),
    ],
)
def test_bad_coordinates_are_refused(problem, coordinates, message):
    with pytest.raises(ValueError, match=message):
        adopt(problem("triangle(A,B,C)"), coordinates)
