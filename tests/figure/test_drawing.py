from random import Random

import pytest

from porism.figure import configuration, draw, sample
from porism.statement import Predicate, Relation, parse_fact, parse_term, well_formed

MEDIAN = "triangle(A,B,C); midpoint(D,B,C); between(A,E,D); BE = AC; between(A,F,C); between(B,E,F)"


def drawn(statement, seed=0, **options):
    return draw(statement.givens, statement.points, Random(seed), **options)


@pytest.mark.parametrize("tidy", [True, False])
@pytest.mark.parametrize("predicate", Predicate)
def test_every_relation_can_be_drawn(predicate, tidy):
    fact = next(r for n in range(2, 9) if well_formed(r := Relation(predicate, tuple("ABCDEFGH"[:n]))))
    assert draw([fact], fact.points, Random(0), tidy=tidy).holds(fact)


@pytest.mark.parametrize("seed", range(5))
def test_givens_may_come_in_any_order(problem, seed):
    givens = MEDIAN.split(";")
    Random(seed).shuffle(givens)
    assert drawn(problem(";".join(givens)), seed).holds(parse_fact("AF = EF"), 1e-12)


@pytest.mark.parametrize(
    ("givens", "consequence"),
    [
        ("AB + BC = AC; distinct(A,B,C)", "between(A,B,C)"),
        ("∠ABC = 180°", "between(A,B,C)"),
        ("OT = 2; PT = 3; OP = 5", "between(O,T,P)"),
        ("triangle(A,B,C); ∠ACB = 90°; AB = 10; area(A,B,C) = 25", "AC = BC"),
        ("tangent(P,T,O,A); on_circle(T,O,A)", "touches(P,T,O)"),
        ("midpoint(M,A,B); midpoint(N,A,B)", "MN = 0"),
        ("AB <= CD; AB >= CD", "AB = CD"),
        ("not(distinct(A,B)); BC = 1", "AC = 1"),
        ("AB = 0", "not(distinct(A,B))"),
    ],
)
def test_double_roots_and_forced_coincidences_are_exact(problem, givens, consequence):
    for seed in range(3):
        assert drawn(problem(givens), seed).holds(parse_fact(consequence), 1e-11)


@pytest.mark.parametrize("side", ["1/5000", "3", "70000"])
def test_given_lengths_are_drawn_to_scale(problem, side):
    figure = drawn(problem(f"square(A,B,C,D); AB = {side}"))
    assert figure.holds(parse_fact(f"AC = sqrt(2) * {side}"))


def test_a_thin_figure_can_be_drawn(problem):
    assert drawn(problem("triangle(A,B,C); AB = 1; AC = 200; ∠BAC = 2°"))


def test_alternatives_and_negations_are_met(problem):
    statement = problem("collinear(A,B,C); not(on_segment(A,B,C)); any(AB = 1, AB = 2)")
    figures = sample(statement, seed=0, count=30)
    assert all(figure.holds(given) for figure in figures for given in statement.givens)
    assert {round(figure.value(parse_term("AB")), 9) for figure in figures} == {1, 2}


def test_points_stay_apart_though_no_given_says_so(problem):
    statement = problem("OA = OB; OA = OC; OA = OD; collinear(A,O,D)")
    for seed in range(5):
        assert drawn(statement, seed, tidy=False).holds(parse_fact("distinct(O,A,B,C,D)"))


@pytest.mark.parametrize(
    "givens",
    [
        "triangle(A,B,C); AB = 1; BC = 1; AC = 3",
        "triangle(A,B,C); AB = 1; BC = 1; AC = 2",
        "square(A,B,C,D); between(B,E,C); between(C,F,D); ∠AEF = 90°; AE = EF",
        "distinct(A,B); any()",
    ],
)
def test_impossible_givens_give_no_figure(problem, givens):
    assert drawn(problem(givens), starts=40) is None
    assert sample(problem(givens), seed=0) == []


def test_nothing_is_drawn_after_the_deadline(problem):
    assert drawn(problem(MEDIAN), deadline=0.0) is None
    assert sample(problem(MEDIAN), seed=0, deadline=0.0) == []


def test_a_seed_fixes_the_sample(problem):
    assert sample(problem(MEDIAN), seed=3) == sample(problem(MEDIAN), seed=3) != sample(problem(MEDIAN), seed=4)


@pytest.mark.parametrize("seed", range(4))
def test_the_first_triangle_is_plainly_acute_and_scalene(problem, seed):
    figure = sample(problem("triangle(A,B,C); midpoint(D,B,C)"), seed=seed)[0]
    least, middle, most = sorted(figure.value(parse_term(name)) for name in ("∠ABC", "∠BCA", "∠CAB"))
    assert 35 < least < middle - 4 < most - 8 < 78


def test_a_sample_covers_the_configurations(problem):
    figures = sample(problem("triangle(A,B,C); collinear(B,D,C); perpendicular(A,D,B,C)"), seed=0, count=3)
    assert len({configuration(figure) for figure in figures}) == 3
