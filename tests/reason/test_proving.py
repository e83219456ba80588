import pytest

from porism.kernel import replay
from porism.proof.certificate import Kind
from porism.reason.proving import Proof, aims


@pytest.mark.parametrize(
    ("givens", "goal"),
    [
        ("triangle(A,B,C); between(B,D,C)", "AB + AC + BC > 2 * AD"),
        ("triangle(A,B,C); AB > AC", "∠ACB > ∠ABC"),
        ("triangle(A,B,C); AB > AC", "not(∠ACB = ∠ABC)"),
        ("triangle(A,B,C); ∠ABC = ∠ACB", "any(AB = BC, AB = AC)"),
        ("parallelogram(A,B,C,D); midpoint(O,A,C)", "exists(P: all(midpoint(P,A,C), midpoint(P,B,D)))"),
        ("triangle(A,B,C); ∠ACB = 90°; AC = 2; BC = 4", "find AB"),
        ("triangle(A,B,C); AB = AC; midpoint(M,B,C)", "perpendicular(A,M,B,C); bisects(M,B,A,C)"),
    ],
)
def test_each_kind_of_goal_gets_a_certificate_with_no_assumption(situation, givens, goal):
    certificate = Proof(situation(givens, goal)).finish()
    assert replay(certificate)
    assert not certificate.assumptions


def test_a_goal_that_the_closure_does_not_reach_has_no_aim(situation):
    assert aims(situation("triangle(A,B,C); midpoint(M,B,C)", "2 * AM < AB + AC")) is None


TWO_ORDERS = "triangle(A,B,C); AB = AC; between(B,D,C); between(B,E,C); distinct(D,E); AD = AE"


def test_a_proof_splits_where_configurations_differ(situation):
    certificate = Proof(situation(TWO_ORDERS, "BD = CE")).finish()
    assert replay(certificate)
    assert not certificate.assumptions
    assert any(step.kind is Kind.CASES and not step.routine for step in certificate.steps)


def test_without_cases_the_order_is_assumed_and_holds_in_the_figure(situation):
    made = situation(TWO_ORDERS, "BD = CE")
    certificate = Proof(made, cases=False).finish()
    assert replay(certificate)
    assert certificate.assumptions
    assert all(map(made.scene.figure.holds, certificate.assumptions))
