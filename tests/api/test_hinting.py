import json
import pickle
import re
from functools import cache

import pytest

from porism.api.hinting import hint

DOUBLING = {
    "en": "KM is a median of triangle KPQ. Point R on segment KM has PR = KQ, and PR extended meets KQ at S. "
    "Prove that KS = RS.",
    "zh": "在△KPQ中，KM是中线，点R在线段KM上，PR＝KQ，延长PR交KQ于点S．求证：KS＝RS．",
}
KITE = "In quadrilateral ABCD, AB = AD and CB = CD. Prove that ∠ABC = ∠ADC."
CROSS = "Segments AC and BD meet at O, OA = OC and OB = OD. Prove that AB ∥ CD."
CHASE = "In triangle ABC, AB = AC and ∠A = 40°. BD bisects ∠ABC and meets AC at D. Find ∠BDC."
PARTS = "Segments AC and BD meet at O, OA = OC and OB = OD. (1) Prove that AB = CD. (2) Prove that AD ∥ BC."
EXTEND = "Extend KM to T so that MT = KM, and join PT."


@cache
def hinted(problem, *lines):
    return hint(problem, lines, timeout=60)


def texts(hints):
    return [each.text for each in hints.hints]


@pytest.mark.parametrize(
    ("lang", "method", "line"), [("en", "double the median", "Extend KM"), ("zh", "倍长", "延长KM")]
)
def test_the_ladder_has_five_rungs_in_the_language_of_the_problem(lang, method, line):
    hints = hinted(DOUBLING[lang]).to_dict()["hints"]
    assert [(each["level"], each["kind"]) for each in hints] == [
        *enumerate(("notice", "method", "auxiliary", "claim", "step"), 1)
    ]
    assert set(hints[0]["points"]) == set("MPQ")
    assert method in hints[1]["text"]
    assert line in hints[2]["text"]
    assert "△" in hints[3]["text"]


@pytest.mark.parametrize("problem", [*DOUBLING.values(), KITE, CROSS, CHASE])
def test_no_rung_gives_away_a_later_one(problem):
    hints = hinted(problem)
    notice, method, auxiliary, claim, step = hints.hints
    new = set(auxiliary.points).difference(problem)
    assert not new.intersection(notice.points)
    assert not new.intersection(re.findall(r"[A-Z](?![a-z])", notice.text))
    assert not method.points
    assert not re.search(r"[A-Z](?![a-z])", re.sub("SAS|SSS", "", method.text))
    name = re.split("[:：(]", method.text)[-1].strip(" ).。")
    assert name not in notice.text
    key = re.split("that |：", claim.text)[-1].strip(".。")
    assert all(key not in text for text in (hints.message, notice.text, method.text, auxiliary.text))
    reason = re.findall("[(（]([^()（）]+)[)）][.。]$", step.text)[0]
    assert all(reason not in text for text in (hints.message, notice.text, auxiliary.text, claim.text))


def test_the_value_asked_for_is_on_no_rung():
    assert not any("75" in text for text in texts(hinted(CHASE)))


def test_the_third_rung_says_when_no_line_is_needed():
    assert texts(hinted(CROSS))[1:3] == ["Look for congruent triangles (SAS).", "No auxiliary line is needed."]


def test_hints_build_on_the_students_own_point():
    hints = hinted(DOUBLING["en"], EXTEND)
    assert hints.hints[2].text == "You need no further auxiliary line."
    assert "T" in hints.hints[3].points


def test_hints_skip_what_the_student_has_shown():
    hints = hinted(DOUBLING["en"], EXTEND, "∠KMQ = ∠TMP (vertical angles)", "△KMQ ≅ △TMP (SAS)")
    assert hints.first_bad is None
    assert not any("≅" in each.text for each in hints.hints[3:4])
    assert "SAS" not in hints.hints[4].text


def test_a_line_that_leads_nowhere_is_said_to_and_its_letter_is_not_reused():
    hints = hinted(DOUBLING["en"], "Let D be the midpoint of RS.")
    assert "no proof that gains from your D" in hints.message
    assert "Extend KM" in hints.hints[2].text
    assert "D" not in hints.hints[2].points


def test_a_wrong_line_is_pointed_at_first_and_not_built_on():
    hints = hinted(CROSS, "∠AOB = ∠COD (vertical angles)", "AB = OC")
    assert hints.first_bad == 2
    assert hints.message.startswith("Line 2: ")
    assert hints.hints[0].text.startswith("Look again at your line 2 first.")
    assert "≅" in hints.hints[4].text
    assert not any("AB = OC" in text for text in texts(hints))


def test_a_whole_proof_needs_no_hint():
    hints = hinted(KITE, "Join AC.", "△ABC ≅ △ADC (SSS)", "∠ABC = ∠ADC")
    assert hints.finished
    assert not hints.hints


def test_a_false_claim_gets_its_counterexample_and_no_ladder():
    hints = hinted("In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC.")
    assert (hints.verdict, hints.hints) == ("false", ())
    assert set(hints.counterexample) == set("ABCD")
    assert "counter-example" in hints.message


def test_a_problem_in_parts_is_hinted_at_its_first_open_part():
    assert "1" in hinted(PARTS).part
    later = hinted(PARTS, "∠AOB = ∠COD (vertical angles)", "△AOB ≅ △COD (SAS)", "AB = CD")
    assert "2" in later.part
    assert later.hints


def test_hints_pickle_and_are_plain_data():
    hints = hinted(KITE)
    assert pickle.loads(pickle.dumps(hints)) == hints
    assert json.loads(json.dumps(hints.to_dict()))["version"] == 1


@pytest.mark.parametrize(
    "call",
    [
        {"problem": "Hello there"},
        {"problem": None},
        {"problem": KITE, "lines": [1]},
        {"problem": KITE, "lines": None},
        {"problem": KITE, "lines": ["AB = AD"] * 201},
        {"problem": KITE, "lang": "fr"},
        {"problem": KITE, "timeout": float("nan")},
    ],
)
def test_bad_input_is_a_message(call):
    hints = hint(**call)
    assert (hints.verdict, hints.hints) == ("unreadable", ())
    assert hints.message


def test_parts_with_givens_of_their_own_are_followed_in_turn():
    problem = "In triangle ABC, AB = AC. (1) If ∠A = 40°, find ∠B. (2) If ∠B = 50°, find ∠A."
    first = ("∠B = ∠C (base angles)", "∠A + ∠B + ∠C = 180°", "∠B = 70°")
    assert "2" in hinted(problem, *first).part
    later = hinted(problem, *first, "∠C = 60°")
    assert ("2" in later.part, later.first_bad) == (True, 4)


def test_a_chase_of_directed_angles_says_so_and_offers_no_step():
    hints = hinted("a b c = triangle a b c; h = orthocenter h a b c; d = reflect d h b c ? cyclic a b c d")
    assert "directed angles" in hints.hints[1].text
    assert "step" not in [each.kind for each in hints.hints]
    assert not any("∡" in text for text in texts(hints))


def test_a_claim_within_a_case_comes_with_its_supposition():
    claim, step = texts(hinted("Triangle ABC is isosceles and ∠A = 40°. Find ∠B."))[3:]
    assert claim.startswith("First suppose that")
    assert step.startswith("First suppose that")
