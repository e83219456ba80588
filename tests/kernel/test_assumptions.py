import pytest

import porism

from .certificates import proof, step


def beside(assumption, goal):
    """A proof of a given, which lists an assumption too."""
    return porism.verify(proof([goal], goal, assumptions=[assumption]))


def test_two_points_are_not_assumed_to_coincide_by_denying_that_their_line_is_parallel_to_itself():
    denial = "not(aligned(A,B,A,B))"
    steps = [
        step("assumption", denial),
        step("suppose", "AB > 0"),
        step("definition", "any()", 0, 1),
        step("suppose", "AB = 0"),
        step("cases", "AB = 0", cases=[[1, 2], [3, 3]]),
    ]
    assert "may not be assumed" in porism.verify(proof([], "AB = 0", *steps, assumptions=[denial])).message


@pytest.mark.parametrize(
    "denied", ["aligned(A,B,B,A)", "equal_angles(A,B,C,D,B,A,C,D)", "equal_angles(A,B,A,B,C,D,C,D)"]
)
def test_an_angle_that_any_lines_have_may_not_be_denied(denied):
    assert "may not be assumed" in beside(f"not({denied})", "AB = CD").message


@pytest.mark.parametrize("denied", ["aligned(A,B,C,D)", "equal_angles(A,B,C,D,C,D,A,B)", "perpendicular(A,B,A,B)"])
def test_an_angle_that_some_lines_lack_may_be_denied(denied):
    assert beside(f"not({denied})", "AB = CD").valid


def test_an_angle_is_assumed_to_be_near_another_only_if_no_goal_is_an_inequality():
    near = "nearly_equal(A,B,C,D,A,B,A,B)"
    assert beside(near, "AB = CD").valid
    assert "may not be assumed" in beside(near, "AB < CD").message


@pytest.mark.parametrize(
    ("assumptions", "goal"),
    [
        (["not(perpendicular(A,B,C,D))"], "not(perpendicular(D,C,A,B))"),
        (["turn(A,B,C) * turn(A,B,D) > 0"], "same_side(C,D,A,B)"),
        (["triangle(A,B,C)"], "triangle(A,B,C)"),
        (["same_side(P,A,O,B)", "same_side(P,B,O,A)"], "inside_angle(P,A,O,B)"),
    ],
)
def test_the_goal_itself_may_not_be_assumed(assumptions, goal):
    steps = [*(step("assumption", fact) for fact in assumptions), step("definition", goal, *range(len(assumptions)))]
    assert "is itself assumed" in porism.verify(proof([], goal, *steps, assumptions=assumptions)).message


def test_the_order_of_points_shown_collinear_may_be_assumed_even_if_it_is_the_goal():
    order = "between(A,B,C)"
    assert porism.verify(proof(["collinear(A,B,C)"], order, step("assumption", order, 0), assumptions=[order])).valid


def test_a_goal_does_not_follow_from_an_assumption_that_contradicts_a_given_equation():
    alike = "turn(A,B,C) * turn(A,B,D) > 0"
    steps = [step("assumption", alike), step("definition", "CD = 7", 0, 1)]
    assert "cannot hold" in porism.verify(proof(["turn(A,B,C) = 0"], "CD = 7", *steps, assumptions=[alike])).message
