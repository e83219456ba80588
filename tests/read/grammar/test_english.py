"""English prose with named points. The problems in `english.jsonl` are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from porism.figure import sample
from porism.read import Unreadable, read
from porism.statement import Find, is_measurable, write

LINES = Path(__file__).with_name("english.jsonl").read_text(encoding="utf-8").splitlines()
ROWS = [json.loads(line) for line in LINES]


def givens(text, **options):
    return sorted(map(write, read(text, **options).statement.givens[:-1]))


@pytest.mark.parametrize("row", ROWS, ids=range(len(ROWS)))
def test_a_problem_keeps_its_reading_and_its_claim_is_true_in_a_figure(row):
    statement = read(row["text"]).statement
    assert sorted(map(write, statement.givens[:-1])) == row["givens"]
    assert list(map(write, statement.goals)) == row["goals"]
    figure = sample(statement, seed=0, count=1)[0]
    assert all(figure.holds(goal) for goal in statement.goals if not isinstance(goal, Find) and is_measurable(goal))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("The diagonals of rhombus KLMN meet at X. What can you say about KM and LN?", "perpendicular(K,M,L,N)"),
        (
            "W, X, Y and Z are the midpoints of the sides of rectangle KLMN. What kind of quadrilateral is WXYZ?",
            "rhombus(W,X,Y,Z)",
        ),
        ("In triangle KLM, ∠K = 80° and ∠L = 60°. Name the longest side.", "all(LM > KL, LM > MK)"),
        (
            "KX and LY are altitudes of an acute triangle KLM. Show that triangles MXY and MLK are similar.",
            "similar(M,X,Y,M,K,L)",
        ),
    ],
)
def test_an_open_question_has_its_answer_as_the_first_true_candidate(text, answer):
    statement = read(text).statement
    figures = sample(statement, seed=0, count=4)
    true = (fact for fact in statement.goals[0].facts if all(figure.holds(fact) for figure in figures))
    assert write(next(true)) == answer


def test_a_foot_that_the_text_leaves_to_its_picture_is_reported():
    assert "H is taken to lie on LM." in read("In triangle KLM, KH ⊥ LM. Prove that KH < KL.").notes


@pytest.mark.parametrize(
    "text",
    [
        "In triangle KLM, KH ⊥ LM. Prove that L, H and M are collinear.",
        "In triangle KLM, KH ⊥ LM and KH = LM. Prove that KH < KL.",
        "In triangle KLM, H is a point such that KH ⊥ LM. Prove that KH < KL.",
        "In triangle KLM, KH ⊥ LM and LH ⊥ KM. Prove that MH ⊥ KL.",
        "In triangle KLM, KH bisects ∠K and KL = KM. Prove that LH = HM.",
        "In triangle KLM, HJ ∥ LM. Prove that KH/HL = KJ/JM.",
    ],
)
def test_a_point_is_not_put_on_a_side_where_the_text_may_mean_otherwise(text):
    assert not [fact for fact in givens(text) if fact.startswith(("collinear", "between"))]


def test_a_claim_that_lines_meet_on_a_circle_gives_nothing_about_the_meeting():
    text = "K, L, M, N lie on circle O. Prove that KL and MN meet on the circle."
    assert givens(text) == ["on_circle(L,O,K)", "on_circle(M,O,K)", "on_circle(N,O,K)"]


def test_a_claim_that_a_circle_passes_through_four_points_does_not_grant_one():
    text = "KLMN is a rhombus whose diagonals meet at X. Show that X is the centre of a circle through K, L, M, N."
    statement = read(text).statement
    assert not [fact for fact in givens(text) if "circle" in fact]
    assert list(map(write, statement.goals)) == ["XK = XL", "XK = XM", "XK = XN"]


def test_which_after_a_bare_name_is_said_of_the_subject():
    text = "In triangle KLM, X is on LM. MY is drawn parallel to XK which meets LK produced at Y. Prove that LX < LM."
    assert "crossing(M,Y,L,K)" in givens(text)


def test_givens_under_if_stay_givens_when_a_goal_follows():
    text = "If KLM is a triangle, X is the midpoint of KL. Prove that KL = 2KX."
    assert givens(text) == ["midpoint(X,K,L)", "triangle(K,L,M)"]


def test_a_full_stop_between_two_equations_is_no_product():
    assert givens("KL = MN. LM = NK. Prove that KL + LM = MN + NK.") == ["KL = MN", "LM = NK"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("If KLM is a triangle and KL = KM.", "asks for nothing"),
        ("The medians of a triangle meet at G. Prove that GA > GB.", "Name the figure"),
        ("In triangle KLM, XY divides the triangle into two parts of equal area. Find KX/KL.", "Say where the line"),
        ("In triangle ABC, D is on AB, X is on CD, and define Y and Z similarly. Prove that XY = XZ.", "in full"),
        ("In triangle KLM, KL and KM meet at X. Prove that XL = XM.", "could not read"),
    ],
)
def test_a_text_that_does_not_say_enough_is_refused(text, advice):
    with pytest.raises(Unreadable, match=advice):
        read(text)


def test_the_centre_of_gravity_is_the_centroid():
    assert "centroid(G,A,B,C)" in givens("G is the centre of gravity of triangle ABC. Prove that GA < GB + GC.")


def test_a_centre_at_the_end_of_its_diameter_is_read_as_written():
    assert "midpoint(B,A,B)" in givens(
        "AB is a diameter of a semicircle with centre B. C is on the semicircle. Find AC."
    )
