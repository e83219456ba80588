import pytest

from porism.kernel import replay
from porism.proof.certificate import Kind
from porism.reason.derivation import Node, certificate_of
from porism.reason.order.oracle import Depth, Oracle
from porism.reason.order.settling import mirror


def derived(made, depth):
    scene = made.scene
    oracle = Oracle(scene.names, scene.figure.holds, made.effort)
    for node in [*(Node(Kind.GIVEN, given) for given in scene.statement.givens), *mirror(scene)]:
        oracle.learn(node)
    end = oracle.derive(scene.statement.goals[0], depth)
    return end and certificate_of(scene.statement, [end])


@pytest.mark.parametrize(
    ("givens", "fact", "depth"),
    [
        ("triangle(A,B,C); between(B,D,C)", "inside_angle(D,B,A,C)", Depth.PROPAGATE),
        ("parallelogram(A,B,C,D)", "convex(A,B,C,D)", Depth.PROPAGATE),
        ("convex(A,B,C,D); collinear(A,O,C); collinear(B,O,D)", "between(A,O,C)", Depth.WIDEN),
        ("acute(A,B,C); collinear(B,C,D); perpendicular(A,D,B,C)", "between(B,D,C)", Depth.MEASURE),
        ("triangle(A,B,C); AB < AC; same_ray(A,C,E); AE = AB", "between(A,E,C)", Depth.MEASURE),
        ("triangle(A,B,C); AB > AC; bisects(D,B,A,C); between(B,D,C)", "∠ADC < 90°", Depth.MEASURE),
    ],
)
def test_an_order_fact_is_derived_in_steps_that_the_kernel_accepts(situation, givens, fact, depth):
    assert replay(derived(situation(givens, fact), depth))


@pytest.mark.parametrize(
    ("givens", "fact"),
    [
        ("triangle(A,B,C)", "∠ABC < 90°"),
        ("triangle(A,B,C); collinear(B,C,D); perpendicular(A,D,B,C)", "between(B,D,C)"),
        ("triangle(A,B,C); triangle(A,B,D)", "same_side(C,D,A,B)"),
    ],
)
def test_what_only_one_figure_shows_is_not_derived(situation, givens, fact):
    assert derived(situation(givens, fact), Depth.MEASURE) is None
