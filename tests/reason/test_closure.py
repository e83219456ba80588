import pytest

from porism.statement import parse_fact


@pytest.mark.parametrize(
    ("givens", "fact"),
    [
        ("triangle(A,B,C); AB = AC", "∠ABC = ∠ACB"),
        ("triangle(A,B,C); midpoint(M,A,B); midpoint(N,A,C)", "parallel(M,N,B,C)"),
        ("triangle(A,B,C); ∠ACB = 90°; AC = 3; BC = 4", "AB = 5"),
        ("square(A,B,C,D)", "AC = sqrt(2) * AB"),
        ("parallelogram(A,B,C,D); midpoint(O,A,C)", "collinear(B,O,D)"),
    ],
)
def test_forward_chaining_finds_a_consequence(situation, givens, fact):
    made = situation(givens)
    assert made.closure.knows(parse_fact(fact), made.scene)


def test_what_is_true_in_the_figure_is_not_thereby_known(situation):
    made = situation("triangle(A,B,C); midpoint(D,B,C); between(A,E,D); BE = AC; between(A,F,C); collinear(B,E,F)")
    fact = parse_fact("AF = EF")
    assert made.scene.figure.holds(fact)
    assert not made.closure.knows(fact, made.scene)
