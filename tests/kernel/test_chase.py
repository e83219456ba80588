import pytest

import porism

from .certificates import proof, step

BISECTORS = ["equal_angles(O,A,O,P,O,P,O,B)", "equal_angles(O,A,O,Q,O,Q,O,B)"]


def chase(givens, claim, coefficients, **fields):
    only = step("chase", claim, *range(len(givens)), coefficients=[str(c) for c in coefficients], **fields)
    return porism.verify(proof(givens, claim, only))


def test_an_angle_is_halved_only_with_its_branch():
    assert chase([*BISECTORS, "not(perpendicular(O,P,O,Q))"], "aligned(O,P,O,Q)", [-1, 1], scale="2").valid
    assert chase([*BISECTORS, "crossing(O,P,O,Q)"], "perpendicular(O,P,O,Q)", [-1, 1], scale="2").valid
    assert "branch" in chase(BISECTORS, "aligned(O,P,O,Q)", [-1, 1], scale="2").message
    assert "whole" in chase(BISECTORS, "aligned(O,P,O,Q)", ["-1/2", "1/2"]).message


def test_the_branch_of_a_half_does_not_do_for_a_quarter():
    givens = [*BISECTORS, "not(perpendicular(O,P,O,Q))"]
    assert "branch" in chase(givens, "aligned(O,P,O,Q)", [-2, 2], scale="4").message
    assert chase([*BISECTORS, "nearly_equal(O,P,O,Q,O,P,O,P)"], "aligned(O,P,O,Q)", [-2, 2], scale="4").valid


@pytest.mark.parametrize(
    ("givens", "claim", "coefficients", "complaint"),
    [
        (["perpendicular(A,B,C,D)", "perpendicular(C,D,E,F)"], "perpendicular(A,B,E,F)", [1, 1], "does not give"),
        (["aligned(A,B,C,D)", "aligned(C,D,E,F)"], "aligned(A,B,E,F)", [1, -1], "does not give"),
        (["aligned(A,B,C,D)"], "equal_angles(A,B,E,F,C,D,E,F)", [1], "one point"),
        (["∠ABC = 90°"], "perpendicular(B,A,B,C)", [1], "one point"),
        (["aligned(B,A,B,C)"], "∠ABC = 0°", [1], "half-turn"),
        (["∠ABC = ∠DEF", "distinct(A,B,C,D,E,F)"], "equal_angles(B,A,B,C,E,D,E,F)", [1], "which way"),
        (["AB = CD", "distinct(A,B,C,D)"], "aligned(A,B,C,D)", [1], "only directed angles"),
        (["aligned(A,B,C,D)"], "parallel(A,B,C,D)", [1], "only directed angles"),
    ],
)
def test_a_chase_is_refused(givens, claim, coefficients, complaint):
    assert complaint in chase(givens, claim, coefficients).message


def test_a_claim_is_not_given_by_nothing_times_itself():
    assert not chase(["distinct(A,B,C,D)"], "aligned(A,B,C,D)", [], scale="0").valid


def test_a_sum_of_ordinary_angles_is_divided_only_within_its_brackets():
    sides = ["same_side(P,Q,O,A)", "distinct(O,A,P,Q)"]
    givens = ["equal_angles(O,P,O,Q,O,Q,O,P)", *sides]
    near = ["∠AOP - ∠AOQ > -90°", "∠AOP - ∠AOQ < 90°"]
    results = [chase([*givens, *near], "∠AOP = ∠AOQ", [sign], scale="2").valid for sign in (1, -1)]
    assert sorted(results) == [False, True]
    for bounds in ([], near[:1], ["∠AOP - ∠AOQ > -91°", near[1]]):
        assert "half-turn" in chase([*givens, *bounds], "∠AOP = ∠AOQ", [1], scale="2").message
