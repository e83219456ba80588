import pytest

import porism
from porism.figure import sample
from porism.reason.chase.proving import chased
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort
from porism.reason.order.premises import Premises
from porism.statement import Statement, parse_fact, parse_goal

CEVIANS = "triangle(A,B,C); between(B,D,C); between(C,E,A); between(A,F,B)"
NEEDS = {
    "directed-inscribed": (
        "concyclic(A,B,C,D); concyclic(A,B,E,F); collinear(A,C,E); collinear(B,D,F)",
        "aligned(C,D,E,F)",
    ),
    "circle-by-radii": ("OA = OB; OA = OC; OA = OD", "equal_angles(C,A,C,B,D,A,D,B)"),
    "centre-by-angle": ("perpendicular(C,A,C,B); midpoint(M,A,B)", "MC = MA"),
    "oppositely-similar": ("concyclic(A,B,C,D); collinear(P,A,B); collinear(P,C,D)", "PA * PB = PC * PD"),
    "middle-parallel": ("trapezoid(A,B,C,D); midpoint(M,A,D); midpoint(N,B,C)", "parallel(M,N,A,B)"),
    "perpendicular-by-squares": ("AB^2 + CD^2 = AD^2 + BC^2", "perpendicular(A,C,B,D)"),
    "law-of-sines": ("bisects(D,B,A,C); between(B,D,C)", "AB * DC = AC * DB"),
    "menelaus-converse": (
        "triangle(A,B,C); between(B,C,D); between(C,E,A); between(A,F,B); BD * CE * AF = DC * EA * FB",
        "collinear(D,E,F)",
    ),
    "same-point-of-two-lines": (
        "triangle(A,B,C); midpoint(M,B,C); collinear(B,C,X); midpoint(N,A,M); collinear(A,N,X)",
        "XB = XC",
    ),
}


def certificate(givens, goal, **options):
    problem = Statement(tuple(map(parse_fact, givens.split(";"))), (parse_goal(goal),))
    figures = sorted(sample(problem, seed=0), key=lambda figure: not figure.holds(problem.goals[0]))
    return chased(problem, figures, Effort(budget=3000), **options).to_dict()


@pytest.mark.parametrize("theorem", NEEDS)
def test_the_kernel_accepts_a_chase_that_cites(theorem):
    stored = certificate(*NEEDS[theorem], thorough=False)
    assert porism.verify(stored).valid
    assert theorem in {step.get("rule") for step in stored["steps"]}


def test_the_law_of_sines_gives_cevas_theorem():
    givens = f"{CEVIANS}; collinear(A,P,D); collinear(B,P,E); collinear(C,P,F)"
    assert porism.verify(certificate(givens, "BD * CE * AF = DC * EA * FB", thorough=False)).valid


def test_a_thorough_chase_derives_what_a_hasty_one_assumes():
    problem = ("triangle(A,B,C); midpoint(M,A,B); midpoint(N,A,C)", "parallel(M,N,B,C)")
    assert certificate(*problem, thorough=False)["assumptions"]
    assert not certificate(*problem)["assumptions"]


def test_a_goal_that_only_the_figure_bears_out_is_not_reached():
    problem = Statement((parse_fact("triangle(A,B,C)"),), (parse_goal("AB = AC"),))
    isosceles = sample(Statement((parse_fact("isosceles(A,B,C)"),), ()), seed=0)
    with pytest.raises(Stuck):
        chased(problem, isosceles, Effort(budget=1000))


def test_nothing_is_assumed_that_the_figure_breaks():
    problem = Statement((parse_fact("collinear(A,B,C)"),), ())
    premises = Premises(problem, sample(problem, seed=0), Effort(), thorough=False)
    assert premises.step(parse_fact("distinct(A,B)"), Effort()).kind == "assumption"
    with pytest.raises(Stuck):
        premises.step(parse_fact("triangle(A,B,C)"), Effort())
