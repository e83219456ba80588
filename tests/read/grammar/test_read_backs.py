"""Readings that once said more or less than their texts."""

import pytest

from porism.figure import sample
from porism.read import Unreadable, read
from porism.read.record import SeveralParts
from porism.statement import write

ON_A_CIRCLE = "AB是⊙O的直径，点C、E在⊙O上，OC∥BE．"


def givens(text):
    return set(map(write, read(text).statement.givens))


def goals(text):
    return list(map(write, read(text).statement.goals))


def values(text):
    statement = read(text).statement
    figure = sample(statement, seed=0, count=1)[0]
    return [figure.value(goal.term) for goal in statement.goals]


def test_the_midpoint_of_an_arc_is_claimed_of_either_arc_unless_one_is_named():
    assert goals(ON_A_CIRCLE + "求证：点C是弧AE的中点．") == ["CA = CE"]
    assert len(goals(ON_A_CIRCLE + "求证：点C是劣弧AE的中点．")) == 2


def test_a_point_not_known_to_be_on_the_circle_is_claimed_to_be():
    claimed = goals("点A、B在⊙O上，PA=PB．求证：点P是弧AB的中点．")
    assert any(goal.startswith("on_circle(P") for goal in claimed)


def test_a_circle_that_touches_every_segment_of_a_polygon_is_inside_it():
    text = "PQRS is a convex quadrilateral. The {} PQ, QR, RS and SP are tangent to a circle with centre K. Find PQ."
    assert "inside(K,P,Q,R,S)" in givens(text.format("segments"))
    assert "inside(K,P,Q,R,S)" not in givens(text.format("lines"))


def test_a_midpoint_polygon_does_not_take_the_letters_of_its_parent():
    with pytest.raises(Unreadable):
        read("若顺次联结四边形各边中点所得的四边形是矩形，求证：对角线互相垂直．")


def test_a_claim_with_no_givens_is_said_to_lean_on_a_picture():
    with pytest.raises(Unreadable, match="leans on a picture"):
        read("Prove that PQ is parallel to RS.")


def test_a_range_of_letters_is_not_taken_for_a_list_of_two():
    with pytest.raises(Unreadable):
        read("点A~D在⊙O上，点E、F分别是AB、CD的中点，求证：OE=OF．")


def test_options_follow_a_question_about_which_statement_is_true():
    with pytest.raises(SeveralParts) as several:
        read("In rhombus PQRS, which statement is not always true? A. PQ = QR B. PR = QS C. PR ⊥ QS D. PQ ∥ RS")
    assert [part.label for part in several.value.parts] == list("ABCD")
    assert not several.value.choice.wants_true


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("梯形的面积为30，两底之比为2:3，高为6，则梯形的上、下底分别为", [4, 6]),
        ("一个正方形的对角线长4厘米，则它的面积为", [8]),
        ("等腰梯形的腰长是3，中位线是7，则它的周长是", [20]),
        ("已知梯形的面积20，高是4，则该梯形中位线长是", [5]),
        ("菱形的两条对角线分别是10和24，则菱形的边长为____面积为____", [13, 120]),
        ("▱ABCD的周长是20，AB:BC=2:3，求各边的长", [4, 6, 4, 6]),
        ("在正方形ABCD中，AB=4，点P在边CD上，则△ADP与△BCP的面积和为___", [8]),
        ("在Rt△ABC中，∠C=90°，AC=6，BC=8，那么点C到AB的距离", [4.8]),
        ("在⊙O中，PA，PB是互相垂直且相等的两条弦，PA=2，求AB²", [8]),
        ("In parallelogram PQRS, PS = 3 and the bisectors of ∠P and ∠Q meet SR at T. Find PQ.", [6]),
        ("In △PQR, PQ = PR and ∠P is equal to the angle of a regular hexagon. Draw a rough sketch and find ∠Q.", [30]),
    ],
)
def test_the_values_asked_for_are_those_of_the_figure(text, expected):
    assert values(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("shape", "pieces", "holds"),
    [
        ("rhombus", "congruent triangles", True),
        ("rectangle", "congruent triangles", False),
        ("rectangle", "triangles of equal area", True),
    ],
)
def test_four_pieces_are_compared_as_the_text_says(shape, pieces, holds):
    statement = read(f"PQRS is a {shape}. Prove that PR and QS divide it into four {pieces}.").statement
    figure = sample(statement, seed=0, count=1)[0]
    assert all(map(figure.holds, statement.goals)) == holds
