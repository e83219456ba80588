import pytest

from porism.figure import sample
from porism.read import read
from porism.reason.effort import Effort
from porism.statement import parse_fact
from porism.tutor.hints.matching import Misfit, matched, with_points

MEDIAN = "In triangle ABC, AB > AC and D is the midpoint of BC. Prove that 2AD < AB + AC."
ISOSCELES = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."


def match(problem, points, *facts):
    statement = read(problem).statement
    figures = sample(statement, seed=0, count=3)
    return matched(statement, figures, tuple(points), [parse_fact(fact) for fact in facts], "en", Effort(30))


@pytest.mark.parametrize(
    ("facts", "entry"),
    [
        (("between(A,D,G)", "DG = AD"), "double"),
        (("midpoint(G,A,C)",), "midpoint"),
        (("collinear(B,C,G)", "perpendicular(A,G,B,C)"), "foot"),
        (("parallel(C,G,A,B)", "collinear(A,D,G)"), "parallel-to-line"),
        (("between(A,G,B)", "AG = AC"), "cut"),
        (("bisects(G,B,A,C)", "between(B,G,C)"), "bisector"),
        (("parallelogram(A,B,G,C)",), "complete-parallelogram"),
    ],
)
def test_the_entry_chosen_is_the_one_that_says_what_the_student_said(facts, entry):
    found = match(MEDIAN, "G", *facts)
    assert [each.construction.name for each in found.auxiliaries] == [entry]
    assert all(with_points(found.figure, found.auxiliaries).holds(parse_fact(fact)) for fact in facts)
    assert not found.free


def test_a_point_is_drawn_after_the_one_that_it_needs():
    assert match(MEDIAN, "HG", "midpoint(H,G,B)", "midpoint(G,A,C)").points == ("G", "H")


def test_a_point_left_free_is_given_a_place_and_reported():
    assert match(MEDIAN, "G", "parallel(C,G,A,B)").free == ("G",)


def test_a_third_condition_that_is_false_asks_too_much():
    with pytest.raises(Misfit, match="asks too much of G"):
        match(MEDIAN, "G", "between(A,D,G)", "DG = AD", "BG = AB")


def test_a_third_condition_that_is_true_but_unproved_asks_too_much():
    with pytest.raises(Misfit, match="asks too much of M"):
        match(ISOSCELES, "M", "midpoint(M,B,C)", "perpendicular(A,M,B,C)")


def test_a_condition_that_is_already_given_is_no_further_demand():
    assert match(ISOSCELES, "M", "midpoint(M,B,C)", "AB = AC").points == ("M",)


@pytest.mark.parametrize(("problem", "fact"), [(MEDIAN, "AB = AC"), (ISOSCELES, "∠ABC = ∠ACB")])
def test_a_condition_on_the_old_points_is_refused_whether_true_or_not(problem, fact):
    with pytest.raises(Misfit, match="no condition on the old ones"):
        match(problem, "M", "midpoint(M,A,B)", fact)


@pytest.mark.parametrize(
    ("points", "facts", "said"),
    [
        ("G", ("between(A,G,C)", "AG = AB"), "could not draw G"),
        ("G", ("midpoint(G,B,C)",), "G falls on D"),
        ("D", ("midpoint(D,A,C)",), "already has a point D"),
        ("G", ("midpoint(G,A,Z)",), "could not draw Z"),
        ("GHKLMNP", (), "at most 6"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(points, facts, said):
    with pytest.raises(Misfit, match=said):
        match(MEDIAN, points, *facts)
