from fractions import Fraction

import pytest

from porism.show.formulas import say_points, say_term
from porism.statement import Operator, fold, length, number, parse_term


@pytest.mark.parametrize(
    ("term", "written"),
    [
        ("2*AB", "2AB"),
        ("AB^2", "AB²"),
        ("2*AB^2*CD", "2AB²·CD"),
        ("1/2*∠ABC", "½∠ABC"),
        ("(1 / 2)*AB", "½AB"),
        ("5/7*AB", "(5/7)AB"),
        ("1/2*(AB+AC)", "½(AB + AC)"),
        ("(AB+AC)/2", "(AB + AC)/2"),
        ("2*sqrt(3)", "2√3"),
        ("sqrt(3)*AB", "√3·AB"),
        ("8/3*pi", "8π/3"),
        ("8*pi/3", "8π/3"),
        ("45/2°", "22.5°"),
        ("900/7°", "900°/7"),
        ("area(A,B,C)", "S△ABC"),
        ("sin(A,B,C)^2", "sin²∠ABC"),
        ("len(O1,A')", "O₁A′"),
    ],
)
def test_a_term_is_written_as_a_textbook_would(term, written):
    assert say_term(parse_term(term), "en") == written


@pytest.mark.parametrize(
    ("term", "written"),
    [
        ("AB-(CD-EF)", "AB − (CD − EF)"),
        ("AB/(2*CD)", "AB/(2CD)"),
        ("AB/(CD/EF)", "AB/(CD/EF)"),
        ("(AB/CD)*EF", "(AB/CD)·EF"),
        ("(2*AB)^2", "(2AB)²"),
        ("(AB^2)^3", "(AB²)³"),
        ("(-AB)^2", "(−AB)²"),
        ("sqrt(AB+1)", "√(AB + 1)"),
        ("sqrt(1/2)", "√(1/2)"),
        ("2*3", "2·3"),
        ("2*(1/2*AB)", "2·½AB"),
        ("2*(3*AB)", "2·3AB"),
    ],
)
def test_brackets_and_dots_stay_where_the_value_needs_them(term, written):
    assert say_term(parse_term(term), "en") == written


def test_a_negative_coefficient_is_bracketed_in_a_sum():
    term = fold(Operator.ADD, length("A", "B"), fold(Operator.MULTIPLY, number(Fraction(-1, 2)), length("C", "D")))
    assert say_term(term, "en") == "AB + (−½CD)"


def test_chinese_names_the_polygon_of_an_area():
    assert say_term(parse_term("area(A,B,C,D)"), "zh") == "S四边形ABCD"


def test_long_names_do_not_run_together():
    assert say_points(["Ma", "B"]) == "Ma-B"
