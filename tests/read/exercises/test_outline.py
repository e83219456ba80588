"""Which givens each part of a problem has."""

import pytest

from porism.read import Unreadable, read
from porism.read.record import SeveralParts
from porism.statement import write


def parts(text):
    try:
        found = read(text).parts
    except SeveralParts as several:
        found = several.parts
    return {part.label: part.reading for part in found}


def equations(reading):
    return sorted(fact for fact in map(write, reading.statement.givens) if "=" in fact)


@pytest.mark.parametrize(
    ("first", "second", "labels"),
    [
        ("(1)", "(2)", ["(1)", "(2)"]),
        ("(2)", "(3)", ["(2)", "(3)"]),
        ("(i)", "and (ii)", ["(i)", "(ii)"]),
        ("(a)", "; (b)", ["(a)", "(b)"]),
        ("（Ⅰ）", "（Ⅱ）", ["(i)", "(ii)"]),
        ("①", "②", ["①", "②"]),
        ("\n1.", "\n2.", ["(1)", "(2)"]),
        ("\na)", "\nb)", ["(a)", "(b)"]),
        (r"\begin{enumerate}\item", r"\item", ["(1)", "(2)"]),
    ],
)
def test_parts_that_share_their_givens_also_make_one_statement(first, second, labels):
    reading = read(f"ABCD is a square. Prove that: {first} AC = BD {second} AB = CD")
    assert [part.label for part in reading.parts] == labels
    assert [part.reading.statement.goals for part in reading.parts] == [(goal,) for goal in reading.statement.goals]


def test_a_single_part_is_a_plain_problem():
    reading = read("在△ABC中，AB＝AC．（2）若∠A＝40°，求∠B．")
    assert not reading.parts
    assert equations(reading) == ["AB = AC", "∠CAB = 40°"]


def test_the_givens_of_a_part_reach_only_its_own_parts_and_those_that_cite_it():
    found = parts(
        "在△ABC中，AB＝5．（1）若AC＝5，求证：∠B＝∠C；（2）若BC＝4，①若AC＝3，求∠C；②求证：AC＜9；"
        "（3）在（1）的条件下，若BC＝6，求S△ABC．"
    )
    assert {label: equations(reading) for label, reading in found.items()} == {
        "(1)": ["AB = 5", "AC = 5"],
        "(2)①": ["AB = 5", "AC = 3", "BC = 4"],
        "(2)②": ["AB = 5", "BC = 4"],
        "(3)": ["AB = 5", "AC = 5", "BC = 6"],
    }
    assert "第(1)问" in found["(3)"].notes[0]


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("If BC = 2, find AB.", ["BC = 2"]),
        ("If also BC = 2, find AB.", ["AB = AC", "BC = 2"]),
        ("Hence find ∠B.", ["AB = AC"]),
        ("Using the conditions of part (a), find ∠B.", ["AB = AC"]),
    ],
)
def test_an_english_part_takes_earlier_givens_only_if_it_says_so(second, expected):
    assert equations(parts(f"ABC is a triangle. (a) If AB = AC, prove that ∠B = ∠C. (b) {second}")["(b)"]) == expected


def test_what_one_sub_part_cites_does_not_reach_the_next():
    found = parts("在△ABC中，（1）若AB＝AC，求证：∠B＝∠C；（2）①在（1）的条件下，求证：∠B＜90°；②求证：∠B＝∠C．")
    assert [equations(reading) for reading in found.values()] == [["AB = AC"], ["AB = AC"], []]


def test_a_missing_part_that_is_cited_is_reported():
    assert "没有第(1)问" in read("在△ABC中，AB＝AC．（2）在（1）的条件下，求证：∠B＝∠C．").notes[0]


def test_a_point_is_carried_without_what_was_supposed_of_it():
    second = parts("在△ABC中，（1）作AD⊥BC于点D，若AD＝3，求证：AB＞3；（2）若BD＝1，求证：AB＞1．")["(2)"]
    assert "perpendicular(A,D,B,C)" in map(write, second.statement.givens)
    assert equations(second) == ["BD = 1"]
    assert "点D" in second.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "在△ABC中，（1）若AB＝AC，D是BC的中点，求证：AD⊥BC；（2）求证：AD⊥BC．",
        "在△ABC中，（1）若D是BC的中点且AB＝AC，求证：AD⊥BC；（2）求证：AD⊥BC．",
        "ABC is a triangle. (1) If AB = AC and D is the midpoint of BC, prove that AD ⊥ BC. (2) Prove that AD ⊥ BC.",
    ],
)
def test_a_given_beside_a_definition_is_not_carried_with_it(text):
    assert list(map(write, parts(text)["(2)"].statement.givens[:-1])) == ["triangle(A,B,C)", "midpoint(D,B,C)"]


def test_a_question_that_was_not_read_does_not_become_a_given():
    first, second = parts("ABC is a triangle. (i) AB = AC? (ii) Prove that ∠B = ∠C.").values()
    assert isinstance(first, Unreadable)
    assert not equations(second)


def test_a_point_that_a_part_defines_afresh_is_not_carried():
    second = parts("在△ABC中，（1）若D是BC的中点，求证：BD＝CD；（2）若点D在AB上，求证：AD＜AB．")["(2)"]
    assert list(map(write, second.statement.givens[:-1])) == ["triangle(A,B,C)", "between(A,D,B)"]


def test_numbered_givens_all_hold():
    assert equations(read("在△ABC中，已知：①AB＝AC；②BC＝2．求证：∠B＝∠C．")) == ["AB = AC", "BC = 2"]


def test_a_closing_where_holds_for_every_part():
    found = parts("ABCD is a square. Find (i) AC (ii) BC, where AB = 2.")
    assert [equations(reading) for reading in found.values()] == [["AB = 2"], ["AB = 2"]]


@pytest.mark.parametrize("second", ["If AB = AC, find ∠B.", "Find ∠B if AB = AC."])
def test_a_later_question_gives_nothing_to_an_earlier_one(second):
    found = parts(f"ABC is a triangle. Prove that AB = AC. {second}")
    assert [equations(reading) for reading in found.values()] == [[], ["AB = AC"]]


def test_a_part_that_cannot_be_read_costs_no_other():
    text = "ABCD is a square. (i) Prove that it wobbles. (ii) If AB = 2, find AC."
    first, second = parts(text).values()
    assert isinstance(first, Unreadable)
    assert first.column == text.index("it wobbles") + 1
    assert equations(second) == ["AB = 2"]
