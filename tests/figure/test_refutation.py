import pytest

from porism.figure import Figure, confirmed, refute, sample, two_values, varies
from porism.statement import parse_fact, parse_term

MEDIAN = "triangle(A,B,C); midpoint(D,B,C)"
TWO_TRIANGLES = "triangle(A,B,C); ∠ABC = 30°; AB = 8; AC = 5"


@pytest.mark.parametrize(
    ("givens", "goal"),
    [
        (MEDIAN, "BC < 2 * AD"),
        ("concyclic(A,B,C,D)", "∠ACB = ∠ADB"),
        ("circumcentre(O,A,B,C)", "AB + BC + CA > 2 * OA"),
        ("centroid(G,A,B,C)", "3/2 * (GA + GB + GC) > 19/25 * (AB + BC + CA)"),
        ("convex(A,B,C,D); AB = CD; ∠ABC = ∠CDA", "parallel(A,D,B,C)"),
        ("square(A,B,C,D)", "AC = 1414213/1000000 * AB"),
        ("square(A,B,C,D)", "AB < BC"),
        ("triangle(A,B,C)", "iff(AB > AC, ∠ABC > ∠ACB)"),
    ],
)
def test_a_false_claim_gets_a_counter_example(problem, givens, goal):
    statement = problem(givens, goal)
    figure = refute(statement, [], seed=0, effort=2)
    assert all(map(figure.holds, statement.givens))
    assert not figure.holds(statement.goals[0])


@pytest.mark.parametrize(
    ("givens", "goal"),
    [
        (MEDIAN, "2 * AD < AB + AC"),
        ("triangle(A,B,C)", "AB^2 + BC^2 + CA^2 >= 4 * sqrt(3) * area(A,B,C)"),
        ("triangle(A,B,C); AB > AC", "∠ACB > ∠ABC"),
        ("triangle(A,B,C); AB != AC", "(AB - AC)^6 > 0"),
        ("AB + BC = AC; distinct(A,B,C)", "between(A,B,C)"),
        ("tangent(P,T,O,A); on_circle(T,O,A)", "perpendicular(O,T,T,P)"),
        (MEDIAN, "exists(X: XA = XB)"),
        (MEDIAN, "find AD"),
    ],
)
def test_a_true_claim_is_not_refuted(problem, givens, goal):
    statement = problem(givens, goal)
    assert refute(statement, sample(statement, seed=0), seed=0, effort=2) is None


def test_no_effort_looks_only_at_the_figures_passed(problem):
    statement = problem(MEDIAN, "BC < 2 * AD")
    tall, flat = (Figure({"A": apex, "B": -1, "C": 1, "D": 0}) for apex in (2j, 0.5j))
    assert refute(statement, [tall], seed=0, effort=0) is None
    assert refute(statement, [tall, flat], seed=0, effort=0) == flat


@pytest.mark.parametrize(
    ("givens", "broken", "points"),
    [
        ("AB = AC", "∠ABC = ∠ACB", {"A": 0.001 + 1j, "B": -1, "C": 1}),  # breaks the given too
        ("AB + BC = AC", "collinear(A,B,C)", {"A": -1, "B": 1e-7j, "C": 1}),  # off a double root
        ("triangle(A,B,C)", "AB + BC > AC", {"A": -1, "B": 1e-6j, "C": 1}),  # nearly flat
        ("triangle(A,B,C)", "(AB + BC - AC)^3 > 0", {"A": -1, "B": 4e-5j, "C": 1}),  # a tie only in floats
        ("triangle(A,B,C)", "AB = AC", {"A": 1j, "B": -1, "C": 1}),  # breaks nothing
    ],
)
def test_a_seeming_counter_example_is_not_confirmed(problem, givens, broken, points):
    assert not confirmed(Figure(points), problem(givens).givens, parse_fact(broken))


def test_a_real_counter_example_is_confirmed(problem):
    assert confirmed(Figure({"A": 2j, "B": -1, "C": 1}), problem("isosceles(A,B,C)").givens, parse_fact("AB = BC"))


def test_two_isolated_answers_are_found(problem):
    statement, term = problem(TWO_TRIANGLES), parse_term("BC")
    pair = two_values(statement, term, sample(statement, seed=0, count=1), seed=0)
    assert sorted(figure.value(term) for figure in pair) == pytest.approx([48**0.5 - 3, 48**0.5 + 3])
    assert not any(varies(statement, figure, term) for figure in pair)


@pytest.mark.parametrize(
    ("givens", "term", "free"),
    [
        ("triangle(A,B,C); AB = 3; AC = 4", "BC", True),
        ("square(A,B,C,D)", "AC", True),
        ("square(A,B,C,D)", "AC / AB", False),
        ("square(A,B,C,D)", "AC - BD", False),
        ("midpoint(D,B,C); ∠BAC = 90°; BC = 4; triangle(A,B,C)", "AD", False),
        ("OT = 2; PT = 3; OP = 5", "∠OTP", False),
    ],
)
def test_a_term_varies_unless_the_givens_fix_it(problem, givens, term, free):
    statement = problem(givens)
    figures = sample(statement, seed=0)
    assert varies(statement, figures[0], parse_term(term)) == free
    assert (two_values(statement, parse_term(term), figures, seed=0) is not None) == free
