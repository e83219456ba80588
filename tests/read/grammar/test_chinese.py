"""Chinese as exam banks and textbooks write it. The problems are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from porism.figure import sample
from porism.read import Unreadable, read
from porism.statement import Find, write

ROWS = [json.loads(line) for line in Path(__file__).with_name("chinese.jsonl").read_text(encoding="utf-8").splitlines()]


def givens(text):
    return set(map(write, read(text).statement.givens))


def goals(text):
    return list(map(write, read(text).statement.goals))


def notes(text):
    return "".join(read(text).notes)


@pytest.mark.parametrize("row", ROWS, ids=range(len(ROWS)))
def test_what_is_read_has_the_answer_in_its_figures(row):
    statement = read(row["text"]).statement
    figures = sample(statement, seed=0, count=2)
    assert figures
    for figure in figures:
        goal = statement.goals[0]
        assert figure.value(goal.term) == pytest.approx(row["answer"]) if isinstance(goal, Find) else figure.holds(goal)


def test_a_vertex_that_lands_on_a_side_is_not_itself_put_there():
    found = givens("在△ABC中，点D在BC上，将△ABC沿AD折叠，点B恰好落在AC上，求证：∠BAD＝∠CAD．")
    assert "between(A,X,C)" in found
    assert "between(A,B,C)" not in found


def test_an_image_that_lands_on_a_side_is_put_there():
    assert "between(B,D,C)" in givens("将△ABC绕点A旋转得到△ADE，点D恰好落在BC上．求证：DA平分∠BDE．")


def test_primed_vertices_match_whatever_their_order():
    assert "AB = len(A,B')" in givens("将△ABC绕点A旋转得到△AC′B′．求证：BC＝B′C′．")


def test_the_free_end_of_a_crease_is_put_on_a_side_with_a_note():
    text = "将矩形ABCD沿AE折叠，使点D落在BC上的点F处．求证：∠BAF＝∠CFE．"
    assert "between(C,E,D)" in givens(text)
    assert "点E在CD上" in notes(text)


def test_a_translation_may_run_along_a_side_that_the_text_does_not_name():
    found = givens("将△ABC平移得到△DEF．求证：AD＝CF．")
    assert not any(fact.startswith("parallelogram") for fact in found)


def test_two_arcs_give_equal_lengths_and_not_the_bisector_itself():
    text = (
        "以∠AOB的顶点O为圆心，任意长为半径画弧，交OA于点C，交OB于点D，"
        "再分别以C，D为圆心，适当长为半径画弧，两弧交于点P．求证：OP平分∠AOB．"
    )
    assert {"PC = PD", "same_ray(O,A,C)", "inside_angle(P,C,O,D)"} <= givens(text)
    assert not any(fact.startswith("bisects") for fact in givens(text))
    assert "内部" in notes(text)


def test_an_angle_of_one_letter_is_read_where_only_two_lines_end():
    text = "AB是⊙O的直径，PA切⊙O于点A，PO交⊙O于点C，∠AOC＝50°，求∠P．"
    assert goals(text) == ["find ∠APO"]
    assert "∠P按∠APO理解" in notes(text)


def test_a_midline_joins_the_sides_at_the_vertex_that_the_text_implies():
    assert {"midpoint(D,A,B)", "midpoint(E,A,C)"} <= givens("DE是△ABC的中位线，BC＝8，求DE．")
    assert {"midpoint(D,C,A)", "midpoint(E,C,B)"} <= givens("DE是△ABC的中位线，△CDE的面积为1，求△ABC的面积．")


def test_a_direction_in_the_picture_is_reported_and_gives_nothing():
    text = "点D在△ABC的边BC上，以AD为边在AD的右侧作正方形ADEF．求证：AE＝DF．"
    assert givens(text) == givens(text.replace("在AD的右侧", ""))
    assert "两侧都考虑" in notes(text)


def test_a_theorem_in_words_gives_what_stands_before_its_figure():
    text = "对角线互相垂直的矩形是正方形．"
    assert {"rectangle(A,B,C,D)", "perpendicular(A,C,B,D)"} <= givens(text)
    assert goals(text) == ["square(A,B,C,D)"]


def test_one_angle_of_an_isosceles_triangle_may_be_the_apex_or_not():
    assert "any(∠CAB = 70°, ∠ABC = 70°)" in givens("等腰三角形的一个角是70°，求它的顶角．")


def test_a_circle_named_in_a_fronted_phrase_is_the_circle_that_follows():
    assert len(read("从⊙O外一点P引圆的两条切线PA、PB．求证：PA＝PB．").statement.circles) == 1


def test_points_of_contact_belong_to_the_tangents_before_them():
    found = givens("从⊙O外一点P向⊙O作两条切线，切点为A、B，作割线PCD．求证：PA＝PB．")
    assert {"touches(P,A,O)", "touches(P,B,O)", "between(P,C,D)"} <= found


def test_a_list_with_enumeration_commas_ends_at_a_plain_comma():
    assert "bisects(E,A,D,B)" in givens("在▱ABCD中，点E在AB上，连接AC、BD，DE平分∠ADB．求证：∠ADE＝∠EDB．")


@pytest.mark.parametrize(
    "text",
    [
        "如图，AB是⊙O的直径，点C在⊙O上，∠C＝20°，求∠BOC．",  # ∠OCA, ∠OCB or ∠ACB
        "如图，AB∥CD，∠A＝40°，求∠C．",
        "在正方形ABCD中，点P在一条对角线上．求证：PA＝PC．",
        "在△ABC中，AB＝AC，点P在腰上．求证：PB＜PC．",
        "菱形的一个内角为60°，一条对角线长为6，求它的面积．",  # the angle has told the diagonals apart
        "在正方形ABCD中，AE是正方形的对角线．求证：AE＝BD．",
        "在△ABC中，点B落在点D处．求证：AB＝AD．",
    ],
)
def test_what_only_a_guess_could_settle_is_refused(text):
    with pytest.raises(Unreadable):
        read(text)


def test_a_tangent_that_is_a_chord_does_not_touch_at_its_end():
    text = "两个同心圆中，大圆的弦AB是小圆的切线，大圆半径为5，小圆半径为4，求AB．"
    statement = read(text).statement
    assert sample(statement, seed=0, count=1)[0].value(statement.goals[0].term) == pytest.approx(6)


def test_two_lines_that_are_drawn_together_each_meet_their_own_side():
    found = givens("在▱ABCD中，BE平分∠ABC，DF平分∠ADC，分别交AD、BC于点E、F．求证：BE＝DF．")
    assert {"collinear(A,D,E)", "collinear(B,C,F)"} <= found
    assert "collinear(D,F,E)" not in found


def test_the_order_given_to_unnamed_sides_is_reported():
    assert "AB，BC，CA的顺序" in notes("D、E、F分别是△ABC三边的中点．求证：AC＝2DE．")


def test_bisectors_named_by_their_meeting_point_do_not_end_on_the_sides():
    found = givens("BO、CO是△ABC的角平分线，∠A＝70°，求∠BOC．")
    assert {"bisects(O,A,B,C)", "bisects(O,B,C,A)"} <= found
    assert not any(fact.startswith("between") for fact in found)


def test_a_motion_that_is_to_be_proved_is_never_taken_as_given():
    with pytest.raises(Unreadable):
        read("在△ABC和△DEF中，AB＝DE．求证：△ABC沿BE方向平移2得到△DEF．")


def test_a_kite_is_read_as_in_english():
    assert givens("在筝形ABCD中，求证：AC⊥BD．") == givens("ABCD is a kite. Prove that AC ⊥ BD.")
