import pickle
from math import isnan
from random import Random

import pytest

from porism.figure import Figure
from porism.figure.conditions import leaves
from porism.figure.precise import PreciseFigure
from porism.statement import Predicate, Relation, parse_fact, parse_term, well_formed

RIGHT = Figure({"A": 3j, "B": 4, "C": 0, "D": 0, "M": 2 + 1.5j})


@pytest.mark.parametrize(
    ("term", "value"),
    [
        ("AB", 5),
        ("∠ACB", 90),
        ("area(A,B,C)", 6),
        ("area(A,C,B,M)", 6),
        ("turn(C,B,A)", 12),
        ("dot(A,B,C)", 16),
        ("sin(A,B,C)", 0.6),
        ("cos(A,B,C)", 0.8),
        ("tan(A,B,C)", 0.75),
        ("-sqrt(AB^2 - AC * 3) / 2 + pi - pi", -2),
        ("∠ACD", 90),
        ("sin(A,C,D)", 1),
        ("tan(A,C,B)", 0),
        ("CD^0", 1),
    ],
)
def test_terms_take_their_defined_values(term, value):
    assert RIGHT.value(parse_term(term)) == pytest.approx(value)


@pytest.mark.parametrize("comparison", ["AB / CD = 1", "AB / CD != 1", "(AB / CD)^0 = 1", "sqrt(AC - AB) >= 0"])
def test_an_undefined_comparison_is_false(comparison):
    assert not RIGHT.holds(parse_fact(comparison))
    assert RIGHT.holds(parse_fact(f"not({comparison})"))


def test_an_undefined_term_is_nan():
    assert isnan(RIGHT.value(parse_term("1 / CD")))


def test_connectives_have_their_usual_meaning():
    assert RIGHT.holds(parse_fact("all(AB = 5, any(AC = 1, BC = 4), iff(AC = 1, BC = 1))"))
    assert not RIGHT.holds(parse_fact("any()"))


def test_existence_is_not_decided():
    with pytest.raises(ValueError, match="exists"):
        RIGHT.holds(parse_fact("exists(X: XA = XB)"))


@pytest.mark.parametrize("scale", [1e-8, 1, 1e8])
def test_the_tolerance_follows_the_scale(scale):
    def figure(lift):
        return Figure({"A": 0, "B": 2 * scale, "M": (1 + lift * 1j) * scale})

    assert figure(1e-12).holds(parse_fact("midpoint(M,A,B)"))
    assert not figure(1e-12).holds(parse_fact("triangle(M,A,B)"))
    assert not figure(1e-7).holds(parse_fact("midpoint(M,A,B)"))
    assert figure(1e-7).holds(parse_fact("triangle(M,A,B)"))


@pytest.mark.parametrize("predicate", Predicate)
def test_floats_and_decimals_agree_on_degenerate_figures(predicate):
    rng = Random(predicate.value)
    fact = next(r for n in range(2, 9) if well_formed(r := Relation(predicate, tuple("ABCDEFGH"[:n]))))
    for _ in range(12):
        figure = Figure({p: complex(rng.randrange(3), rng.randrange(3)) for p in fact.points})
        precise = PreciseFigure(figure)
        assert all(figure.sign(row) == precise.sign(row) for row in leaves([fact]))


def test_a_figure_is_a_value():
    larger = RIGHT.with_point("E", 1j)
    assert "E" not in RIGHT.points
    assert pickle.loads(pickle.dumps(larger)) == larger
    assert len({RIGHT, Figure(dict(RIGHT.points)), larger}) == 2
