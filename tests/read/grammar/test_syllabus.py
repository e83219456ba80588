"""Notation and figures of the syllabus, and wordings that must neither lose nor invent a given."""

import pytest

from porism.read import Unreadable, read
from porism.statement import write


def reading(text):
    statement = read(text).statement
    return set(map(write, statement.givens[:-1])), list(map(write, statement.goals))


@pytest.mark.parametrize(
    ("en", "zh", "goal"),
    [
        (
            "Sector AOB has radius 6 and ∠AOB = 60°. Find its area.",
            "扇形AOB的半径为6，∠AOB＝60°，求它的面积．",
            "find ∠AOB / 360°*pi*OA^2",
        ),
        (
            "In circle O, chord AB = 2. Find the area of the minor segment AB.",
            "在⊙O中，弦AB＝2，求弓形AB的面积．",
            "find ∠AOB / 360°*pi*OA^2 - area(A,O,B)",
        ),
        (
            "In triangle ABC, ∠C = 90°. Find sin A cos B.",
            "在△ABC中，∠C＝90°，求sinA cosB的值．",
            "find sin(C,A,B)*cos(A,B,C)",
        ),
        ("ABCDEFGHIJ is a regular decagon. Find ∠ABC.", "已知正十边形ABCDEFGHIJ，求∠ABC．", "find ∠ABC"),
        (
            "In triangle ABC, prove that AB = AC if, and only if, ∠ABC = ∠ACB.",
            "在△ABC中，求证：当且仅当∠ABC＝∠ACB时，AB＝AC．",
            "iff(AB = AC, ∠ABC = ∠ACB)",
        ),
    ],
)
def test_a_goal_of_the_syllabus_is_read_in_both_languages(en, zh, goal):
    assert reading(en)[1] == reading(zh)[1] == [goal]


def test_each_measure_in_a_chain_equals_its_number():
    givens, _ = reading("In quadrilateral ABCD, ∠B = ∠D = 90°. Prove that AB < AC.")
    assert givens == {"convex(A,B,C,D)", "∠ABC = 90°", "∠CDA = 90°"}


def test_a_base_named_in_a_goal_is_claimed():
    assert "BA = BC" in reading("In triangle ABC, AB = AC. Prove that ABC is isosceles with base AC.")[1]


def test_a_vertical_angle_does_not_make_a_triangle_isosceles():
    givens, _ = reading("In triangle ABC, AD is the bisector of the vertical angle A. Prove that AB = AC.")
    assert givens == {"triangle(A,B,C)", "bisects(D,C,A,B)"}


def test_a_noun_before_a_sign_covers_the_second_name_only_where_it_can():
    assert "on_circle(D,O,A)" in reading("在⊙O中，弦AB＝CD．求证：∠AOB＝∠COD．")[0]
    assert "on_circle(P,O,A)" not in reading("在⊙O中，点P在⊙O外，弦AB＝PA．求证：PB＜2AB．")[0]


def test_a_full_stop_is_a_product_only_in_an_equation_of_the_second_degree():
    assert reading("In triangle ABC, D is on BC. Show that CA^2 = CB.CD.")[1] == ["CA^2 = CB*CD"]
    assert {"AB = BC", "AC = BC"} <= reading("In triangle ABC, AB = BC.AC = BC.AB = 3. Find AC.")[0]


def test_a_unit_of_area_does_not_square_its_number():
    assert "area(A,B,C) = 24" in reading("The area of triangle ABC is 24 cm². Find AB.")[0]


def test_an_instruction_never_turns_a_claim_into_a_given():
    assert reading("In triangle ABC, give reasons why AB = AC and find ∠A.")[0] == {"triangle(A,B,C)"}
    with pytest.raises(Unreadable):
        read("In triangle ABC, AB = AC. Justify AB = BC. Find ∠A.")
