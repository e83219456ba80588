import json
import pickle

import pytest

import porism
from porism.api.hinting import try_line

MEDIAN = "In triangle KPQ, M is the midpoint of PQ. Prove that 2KM < KP + KQ."
KITE = "In quadrilateral ABCD, AB = AD and CB = CD. Prove that ∠ABC = ∠ADC."
SIDES = "In quadrilateral ABCD, AB = CD and AD = BC. Prove that AB ∥ CD."
CROSS = "Segments AC and BD meet at O, OA = OC and OB = OD. Prove that AB ∥ CD."
FALSE = "In triangle ABC, D is the midpoint of BC. Prove that AB = AC."


def tried(problem, construction, **options):
    return try_line(problem, construction, timeout=60, **options)


@pytest.mark.parametrize(
    "construction", ["Extend KM to T so that MT = KM", "延长KM至点T，使MT＝KM，连接PT", "Let T be the midpoint of KP"]
)
def test_a_line_that_leads_gives_a_checked_proof_of_the_original_problem(construction):
    trial = tried(MEDIAN, construction)
    assert trial.outcome == "leads"
    certificate = trial.result.certificate
    assert porism.verify(certificate).valid
    assert certificate["statement"] == porism.prove(MEDIAN).certificate["statement"]
    assert trial.result.drawing.auxiliary_points == ("T",)


def test_no_other_point_is_added_and_no_proof_is_not_said_to_be_impossible():
    trial = tried(MEDIAN, "Let T be the midpoint of KM")
    assert (trial.outcome, trial.result) == ("no-proof", None)
    assert "I found no proof" in trial.message
    assert "may still be one" in trial.message


def test_a_point_that_the_proof_does_without_is_not_needed():
    trial = tried(CROSS, "Let T be the midpoint of OA")
    assert trial.outcome == "not-needed"
    assert not trial.result.auxiliary


@pytest.mark.parametrize("diagonal", ["AC", "BD"])
def test_either_of_two_joins_that_serve_alike_leads(diagonal):
    trial = tried(SIDES, f"Join {diagonal}")
    assert trial.outcome == "leads"
    assert trial.result.auxiliary == (f"Join {diagonal}",)


def test_a_join_that_the_proof_does_not_use_is_not_needed():
    assert tried("In triangle ABC, AB = AC, D is on AB and ∠A = 40°. Find ∠B.", "Join CD").outcome == "not-needed"


def test_the_theorem_to_be_proved_is_not_cited_in_place_of_the_students_line():
    problem = "In triangle ABC, D and E are the midpoints of AB and AC. Prove that DE ∥ BC."
    assert tried(problem, "Extend DE to F so that EF = DE").outcome == "leads"


def test_a_construction_cannot_make_a_false_claim_seem_proved():
    trial = tried(FALSE, "Extend AD to G so that DG = AD and BG = AB")
    assert (trial.outcome, trial.result) == ("unreadable", None)
    assert "too much" in trial.message


def test_a_false_claim_shows_its_counterexample_whatever_is_drawn():
    trial = tried(FALSE, "Extend AD to G so that DG = AD")
    assert trial.outcome == "no-proof"
    assert trial.result.counterexample


def test_a_trial_pickles_and_is_plain_data():
    trial = tried(KITE, "Join AC", lang="zh")
    assert pickle.loads(pickle.dumps(trial)) == trial
    plain = json.loads(json.dumps(trial.to_dict()))
    assert (plain["outcome"], plain["lang"], plain["result"]["verdict"]) == ("leads", "zh", "proved")


@pytest.mark.parametrize("construction", ["", None, "x" * 1001, "Wave a wand", "∠ABC = ∠ADC", "Join AZ", "Join AA"])
def test_what_is_no_construction_is_unreadable(construction):
    trial = tried(KITE, construction)
    assert (trial.outcome, trial.result) == ("unreadable", None)
    assert trial.message


def test_a_problem_that_cannot_be_read_is_a_message():
    assert tried("Hello there", "Join AC").outcome == "unreadable"


def test_a_rotation_may_rest_on_what_a_square_gives():
    problem = "In square KLMN, P is on LM, Q is on MN and ∠PKQ = 45°. Prove that PQ = LP + NQ."
    assert tried(problem, "将△KNQ绕点K顺时针旋转90°得到△KLT").outcome == "leads"


def test_points_left_free_on_a_parallel_are_placed_with_a_note():
    trial = tried("In triangle ABC, prove that ∠A + ∠B + ∠C = 180°.", "Through A draw DE ∥ BC")
    assert trial.outcome == "leads"
    assert "free to move" in trial.result.notes[-1]
