"""Wordings in which a goal could be weakened, or a given invented. Each is read as it is meant, or refused."""

import pytest

from porism.read import Unreadable, read
from porism.statement import write

ABC = "In triangle ABC, "
CEVIAN = "In triangle ABC, D is on BC. "


def goals(text):
    return [write(goal) for goal in read(text).statement.goals]


def givens(text):
    return [write(fact) for fact in read(text, goal_required=False).statement.givens[:-1]]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (ABC + "prove that ∠A and ∠B are not acute.", ["not(∠CAB < 90°)", "not(∠ABC < 90°)"]),
        (ABC + "prove that AB and BC are not equal to AC.", ["not(AB = AC)", "not(BC = AC)"]),
        ("在△ABC中，求证：∠A和∠B都不是直角．", ["not(∠CAB = 90°)", "not(∠ABC = 90°)"]),
        (CEVIAN + "Prove that A, D and C are not collinear.", ["not(collinear(A,D,C))"]),
        (CEVIAN + "Prove that AB and AD are not parallel.", ["not(parallel(A,B,A,D))"]),
    ],
)
def test_a_denial_is_of_each_subject_unless_the_relation_is_between_them(text, meant):
    assert goals(text) == meant


def test_not_one_or_the_other_is_neither():
    text = "ABCD is a kite. Prove that ABCD is {}not a rhombus or a rectangle."
    assert goals(text.format("")) == ["not(rhombus(A,B,C,D))", "not(rectangle(A,B,C,D))"]
    assert goals(text.format("either ")) == ["any(not(rhombus(A,B,C,D)), rectangle(A,B,C,D))"]


@pytest.mark.parametrize(
    "text",
    [
        ABC + "prove that AB = AC if and only if ∠B = 60° and ∠C = 60°.",
        "在△ABC中，求证：AB＝AC当且仅当∠B＝60°且∠C＝60°．",
    ],
)
def test_if_and_only_if_reaches_over_and(text):
    assert goals(text) == ["iff(AB = AC, all(∠ABC = 60°, ∠BCA = 60°))"]


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        (CEVIAN + "Prove that AD meets BC at the midpoint D of BC.", "midpoint(D,B,C)"),
        (CEVIAN + "Prove that AD meets BC at D, which is the midpoint of BC.", "midpoint(D,B,C)"),
        ("在△ABC中，点D在BC上．求证：直线AD与BC交于BC的中点D．", "midpoint(D,B,C)"),
        (CEVIAN + "E is on AD. Prove that E lies on the altitude AD.", "perpendicular(A,D,B,C)"),
        (ABC + "AB = AC. Prove that ∠B = ∠C, which is 60°.", "∠BCA = 60°"),
    ],
)
def test_what_a_goal_says_of_points_already_placed_is_claimed_and_not_given(text, claim):
    assert claim in goals(text)
    assert claim not in givens(text)


def test_a_goal_may_still_define_a_new_point():
    assert "midpoint(M,B,C)" in givens(CEVIAN + "Prove that AD passes through the midpoint M of BC.")


def test_two_lists_of_supplementary_angles_are_paired_off():
    text = "In quadrilateral ABCD, ∠A and ∠B are supplementary to ∠C and ∠D."
    assert givens(text)[1:] == ["∠DAB + ∠BCD = 180°", "∠ABC + ∠CDA = 180°"]


def test_a_pair_of_sides_is_two_sides():
    statement = read("Prove that a triangle with a pair of equal sides is equilateral.").statement
    assert list(map(write, statement.givens)) == ["triangle(A,B,C)", "AB = AC"]


def test_a_sum_of_angles_has_not_lost_a_degree_sign_for_being_over_180():
    assert goals(ABC + "prove that ∠A + ∠B = 360.") == ["∠CAB + ∠ABC = 360°"]


@pytest.mark.parametrize(
    "text",
    [
        ABC + "AB = AC. Prove that ∠B = ∠C. Hint: draw AD. Prove also that AB = BC.",
        "在△ABC中，AB＝AC．（1）求证：∠B＝∠C．提示：作高．（2）求证：AB＝BC．",
    ],
)
def test_a_hint_ends_where_the_next_question_starts(text):
    assert goals(text) == ["∠ABC = ∠BCA", "AB = BC"]


def test_three_alternatives_are_one_list():
    assert givens(ABC + "AB = 1 or AB = 2 or AB = 3.")[1:] == ["any(AB = 1, AB = 2, AB = 3)"]


REFUSALS = {
    "Say plainly|请直接写明": [
        ABC + "AB is not always equal to AC. Prove that ∠B ≠ ∠C.",
        ABC + "prove that AB is not not perpendicular to AC.",
        "在△ABC中，AB不一定等于AC．求证：∠B≠∠C．",
        "在△ABC中，∠A和∠B不都是锐角．求证：∠A≥90°．",
    ],
    "Deny one thing|请逐个写明": [
        CEVIAN + "Prove that D is not on AB and BC.",
        ABC + "prove that AB is not perpendicular to AC and BC.",
        "在△ABC中，点D在BC上．求证：BC不经过点A和点D．",
    ],
    "which goes first|两种理解": [
        ABC + "AB = AC or AB = BC and ∠A = 60°. Prove that ∠A = 60°.",
        "在△ABC中，AB＝AC且∠A＝60°，或∠B＝90°．求证：AB＝AC．",
    ],
    "said to follow|推出的结论": [
        ABC + "AB = AC, hence AB = BC. Prove that ∠A = 60°.",
        "在△ABC中，AB＝AC，则AB＝BC，求证：∠A＝60°．",
    ],
    "one part at a time": [
        ABC + "prove that AB = AC if ∠B = ∠C and AB > AC if ∠C > ∠B.",
        ABC + "AB = AC. Then AB = BC. Then ∠A = 60°.",
    ],
    "End it with a goal": [
        ABC + "if AB = AC, ∠A = 60°; if ∠B = 60°, AB = BC.",
        ABC + "if AB = AC, ∠A = 60°, and if ∠B = 60°, AB = BC.",
    ],
    "Write each relation in full": [
        CEVIAN + "∠BAD is twice angle DAC and angle ACB. Prove that ∠A = 90°.",
        "In quadrilateral ABCD, ∠A, ∠B and ∠C are supplementary. Find ∠A.",
    ],
    "Name the": [
        "Prove that a quadrilateral with two equal sides is a rhombus.",
        "Prove that a parallelogram with two equal angles is a rectangle.",
        "Prove that a quadrilateral with a pair of equal sides is a rhombus.",
        "If a quadrilateral has two pairs of equal sides, prove that it is a parallelogram.",
    ],
    "could not read|无法理解": [
        ABC + "prove that AB = AC when ∠B = ∠C, and that AB = BC.",
        "ABCD is a rectangle with sides 3 and 4. Find AC.",
        CEVIAN + "BD is 1/3 less than DC. Find BD/DC.",
        "在△ABC中，点D在BC上，BD比DC长1/3．求BD/DC．",
        CEVIAN + "Prove that AD is less than AB + BD, which is less than BC.",
        ABC + "AB = AC. Prove that ∠B = ∠C. See that AB = BC.",
        ABC + "AB = AC. Prove that ∠B = ∠C. This result is old. Also show that AB = BC.",
        "在△ABC中，点D在BC上．求证：BD＋DC＝BC（要求BD＝DC）．",
        ABC + "G is the centroid. Prove that AG passes through the centre G of the circumcircle.",
    ],
}


@pytest.mark.parametrize(("text", "advice"), [(text, advice) for advice, texts in REFUSALS.items() for text in texts])
def test_a_wording_that_could_pass_for_an_easier_claim_is_refused(text, advice):
    with pytest.raises(Unreadable, match=advice):
        read(text)
