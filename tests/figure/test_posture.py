from dataclasses import replace
from itertools import combinations

import pytest

from porism.figure import sample, upright
from porism.statement import parse_fact


@pytest.mark.parametrize(
    ("givens", "polygon", "base"),
    [
        ("triangle(A,B,C)", "ABC", "BC"),
        ("isosceles(C,A,B)", "ABC", "AB"),
        ("trapezoid(A,B,C,D); AB > CD", "ABCD", "AB"),
        ("trapezoid(A,B,C,D); AB < CD", "ABCD", "DC"),
        ("square(A,B,C,D)", "ABCD", "BC"),
        ("regular(A,B,C,D,E)", "ABCDE", "CD"),
    ],
)
def test_a_polygon_stands_on_its_base(problem, givens, polygon, base):
    statement = problem(givens, polygon=polygon)
    for figure in sample(statement, seed=0, count=4):
        at = upright(figure, statement).points
        assert at[base[0]] == 0
        assert at[base[1]].imag == 0 < at[base[1]].real
        assert all(at[p].imag > 0 for p in polygon if p not in base)
        for p, q in combinations(at, 2):
            assert abs(at[p] - at[q]) == pytest.approx(abs(figure.points[p] - figure.points[q]))


def test_with_no_polygon_the_longest_segment_lies_level(problem):
    statement = problem("between(A,M,B)")
    assert all(abs(z.imag) < 1e-9 for z in upright(sample(statement, seed=0)[0], statement).points.values())


def test_independent_triangles_are_drawn_side_by_side(problem):
    statement = replace(problem("congruent(A,B,C,D,E,F)"), polygons=(tuple("ABC"), tuple("DEF")))
    figure = upright(sample(statement, seed=0)[0], statement)
    assert max(figure.points[p].real for p in "ABC") < min(figure.points[p].real for p in "DEF")
    assert not figure.holds(parse_fact("any(collinear(B,C,E), parallel(A,B,D,E))"))
