import pytest

from porism.read import read
from porism.reason.effort import Effort, Exhausted
from porism.statement import write
from porism.tutor.grading.lines import Claim, Drawn, Supposed
from porism.tutor.grading.reading import read_lines

PROBLEM = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."


def last_of(*lines):
    return read_lines(read(PROBLEM), PROBLEM, lines)[-1]


def claims(line):
    return [write(item.fact) for item in line.items if isinstance(item, Claim)]


@pytest.mark.parametrize(
    "text",
    [
        "△ABD ≅ △ACD (SSS)",
        "3. △ABD ≅ △ACD | SSS",
        "△ABD ≅ △ACD\tS.S.S.",
        "So triangle ABD is congruent to triangle ACD by SSS.",
        "∴△ABD≌△ACD（边边边）．",
    ],
)
def test_a_claim_and_its_reason_are_read_in_each_layout(text):
    (claim,) = last_of(text).items
    assert claim.fact.points == tuple("ABDACD")
    assert "sss" in claim.reasons[0].theorems


@pytest.mark.parametrize("text", ["∵AB＝AC，∴∠B＝∠C．", "Since AB = AC, ∠B = ∠C.", "∠B = ∠C because AB = AC."])
def test_a_premise_comes_before_what_it_gives(text):
    assert [item.is_premise for item in last_of(text).items] == [True, False]


def test_a_theorem_and_its_converse_are_different_reasons():
    forward, converse = (
        last_of(f"AB∥CD（{words}）").items[0].reasons[0]
        for words in ("两直线平行，内错角相等", "内错角相等，两直线平行")
    )
    assert forward.theorems
    assert converse.theorems
    assert not forward.theorems & converse.theorems


def test_a_students_point_can_be_used_by_later_lines():
    drawing = "Extend AD to E so that DE = AD."
    assert [item.points for item in last_of(drawing).items if isinstance(item, Drawn)] == [("E",)]
    assert len(claims(last_of(drawing, "BE = AC"))) == 1
    assert "Say what E is" in last_of("BE = AC").fault


@pytest.mark.parametrize("text", ["AB = AC - 2", "AB = AC - 2 (given)", "AB is greater than AC by 2"])
def test_a_number_that_is_part_of_the_claim_is_never_taken_for_a_line_number(text):
    line = last_of(text)
    assert line.fault or "2" in claims(line)[0]


@pytest.mark.parametrize("near_miss", ["1" * 200, "1 " * 200], ids=["digits", "numbers"])
def test_what_is_almost_a_list_of_line_numbers_is_refused_without_endless_backtracking(near_miss):
    assert last_of(f"AB = AC ({near_miss}!)").fault


def test_no_sign_stands_in_for_a_point():
    assert "@" in last_of("AB ∥ @D").fault


def test_reading_stops_when_the_time_is_up():
    with pytest.raises(Exhausted):
        read_lines(read(PROBLEM), PROBLEM, ["AB = AC"], Effort(timeout=-1))


def test_a_heading_claims_nothing_and_a_supposition_is_no_claim():
    assert (last_of("Proof:").items, last_of("Proof:").fault) == ((), None)
    assert [type(item) for item in last_of("Suppose AB > BC.").items] == [Supposed]


@pytest.mark.parametrize(
    "text",
    ["AB = AC and the wobble is round", "AB = AC, " * 200, "AB = AC" + " a" * 400],
    ids=["words", "length", "letters"],
)
def test_a_line_that_is_not_wholly_read_is_a_fault_with_no_claim(text):
    line = last_of(text)
    assert (bool(line.fault), line.items) == (True, ())
