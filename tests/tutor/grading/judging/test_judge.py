"""Proofs as students write them, through the reader and the judge."""

from __future__ import annotations

import pytest

from porism.api.grading import grade
from porism.figure import Figure
from porism.statement import parse_fact

KITE = "In quadrilateral PQRS, PQ = PS and RQ = RS. Prove that ∠PQR = ∠PSR."
APEX = "In triangle ABC, AB = AC. Points D and E lie on AB and AC respectively, with AD = AE. Prove that BE = CD."
BASE = "In triangle ABC, AB = AC. Points D and E lie on BC, with AD = AE and D between B and E. Prove that BD = CE."
CROSS = "Segments AC and BD meet at O, OA = OC and OB = OD. Prove that AB ∥ CD."
ISOSCELES = "In triangle ABC, AB = AC. Prove that ∠ABC = ∠ACB."
INCENTRE = "In triangle ABC, BI bisects ∠ABC and CI bisects ∠ACB, and ∠BAC = 80°. Find ∠BIC."
LADDER = "In triangle ABC, ∠ACB = 90°, AC = 6 and BC = 8. M is the midpoint of AB. Find CM."
MEDIAN = "In triangle ABC, M is the midpoint of BC. Prove that AB + AC > 2AM."
HEIGHTS = "In triangle ABC, BD ⊥ AC at D and CE ⊥ AB at E. M is the midpoint of BC. Prove that MD = ME."
OUTER = "In triangle ABC, AB = AC. E is on the extension of BA beyond A, and AD bisects ∠EAC. Prove that AD ∥ BC."
HALVED = ["∠ABC = ∠ACB (base angles)", "∠EAC = ∠ABC + ∠ACB (exterior angle)"]
DOUBLED = ["Extend AM to N so that MN = AM.", "△AMC ≅ △NMB (SAS)", "AB + BN > AN", "Hence AB + AC > 2AM."]
CROSSED = ["OA = OC, OB = OD (given)", "∠AOB = ∠COD (vertical angles)", "△AOB ≅ △COD (SAS)", "∠OAB = ∠OCD (CPCTC)"]

CORRECT = {
    "a join and SSS": (KITE, ["Join PR.", "PQ = PS, RQ = RS, PR = PR", "△PQR ≅ △PSR (SSS)", "So ∠PQR = ∠PSR."]),
    "another route": (
        KITE,
        ["Join QS.", "∠PQS = ∠PSQ (base angles)", "Similarly, ∠RQS = ∠RSQ.", "Adding, ∠PQR = ∠PSR."],
    ),
    "a criterion": (CROSS, [*CROSSED, "AB ∥ CD (alternate angles are equal)"]),
    "a conclusion before its premise": (APEX, ["△ABE ≅ △ACD, because AB = AC, AE = AD and ∠BAE = ∠CAD.", "BE = CD"]),
    "a midpoint of one's own": (
        ISOSCELES,
        ["Let M be the midpoint of BC.", "△ABM ≅ △ACM (SSS)", "∠ABM = ∠ACM (CPCTC)", "So ∠ABC = ∠ACB."],
    ),
    "an angle to find": (
        INCENTRE,
        ["∠ABC + ∠ACB = 100° (angle sum of a triangle)", "So ∠IBC + ∠ICB = 50°.", "∠BIC = 180° - 50° = 130°"],
    ),
    "a length to find": (LADDER, ["AB² = 6² + 8² = 100 (Pythagoras)", "AB = 10", "CM = AB/2 = 5"]),
    "an inequality": (
        MEDIAN,
        [
            "Extend AM to N so that MN = AM.",
            "△AMC ≅ △NMB (SAS)",
            "So BN = AC.",
            "AB + BN > AN (triangle inequality)",
            "Hence AB + AC > 2AM.",
        ],
    ),
    "similarly": (HEIGHTS, ["∠BDC = 90°, so MD = BC/2.", "Similarly ME = BC/2.", "So MD = ME."]),
    "a criterion after a chain": (OUTER, [*HALVED, "∠EAD = ∠DAC = ∠ACB = ∠ABC", "AD ∥ BC (corresponding angles)"]),
    "vertical angles seen in the figure": (CROSS, ["由图可知∠AOB＝∠COD．", *CROSSED[2:], "AB ∥ CD"]),
    "no loss of generality": (MEDIAN, ["Without loss of generality, assume AB ≥ AC.", *DOUBLED]),
    "no loss of generality, in Chinese": (MEDIAN, ["不妨设AB≤AC．", *DOUBLED]),
    "an order of three sides": (
        "In triangle ABC, prove that 2AB + 2BC + 2CA > AB + BC + CA.",
        ["WLOG AB ≥ BC ≥ CA.", "AB + BC + CA > 0", "So 2AB + 2BC + 2CA > AB + BC + CA."],
    ),
    "a contradiction": (
        "In triangle ABC, ∠ABC > ∠ACB. D is the midpoint of BC. Prove that AB ≠ AC.",
        ["Suppose AB = AC.", "Then ∠ABC = ∠ACB (base angles).", "This is a contradiction.", "So AB ≠ AC."],
    ),
    "Chinese": (
        "如图，在▱ABCD中，E，F分别是AB，CD的中点．求证：DE＝BF．",
        [
            "∵四边形ABCD是平行四边形，∴AB∥CD，AB＝CD．",
            "∵E，F分别是AB，CD的中点，∴BE＝DF．",
            "∴四边形EBFD是平行四边形（一组对边平行且相等的四边形是平行四边形），",
            "∴DE＝BF．",
        ],
    ),
}

WRONG = {
    "false": (APEX, ["AD = AE (given)", "So DE = BD."], 2, "false"),
    "the goal alone": (APEX, ["BE = CD"], 1, "unjustified"),
    "the goal alone, with a test": (APEX, ["BE = CD (SAS)"], 1, "unjustified"),
    "the givens and then the goal": (APEX, ["AB = AC (given)", "AD = AE (given)", "So BE = CD."], 3, "unjustified"),
    "an answer alone": (INCENTRE, ["∠BIC = 130°"], 1, "unjustified"),
    "a given and then the answer": (INCENTRE, ["∠BAC = 80° (given)", "So ∠BIC = 130°."], 2, "unjustified"),
    "a value alone": (LADDER, ["AC = 6 (given)", "So CM = 5."], 2, "unjustified"),
    "similarly to nothing": (APEX, ["AB = AC (given)", "Similarly, BE = CD."], 2, "unjustified"),
    "the goal as a given": (APEX, ["BE = CD (given)", "△ABE ≅ △ACD (SSS)", "So BE = CD."], 1, "circular"),
    "the goal as a premise": (CROSS, ["Since AB ∥ CD, ∠OAB = ∠OCD.", "So AB ∥ CD."], 1, "circular"),
    "what only the goal gives": (CROSS, ["∠OAB = ∠OCD (alternate angles)", "So AB ∥ CD."], 1, "circular"),
    "the goal supposed": (APEX, ["Suppose BE = CD.", "Then △ABE ≅ △ACD (SSS).", "So BE = CD."], 1, "circular"),
    "the theorem itself": (ISOSCELES, ["AB = AC (given)", "∠ABC = ∠ACB (base angles)"], 2, "circular"),
    "another test": (KITE, ["Join PR.", "PQ = PS, RQ = RS, PR = PR", "△PQR ≅ △PSR (SAS)"], 3, "wrong-reason"),
    "another pair of angles": (CROSS, ["∠AOB = ∠COD (alternate angles)"], 1, "wrong-reason"),
    "another criterion": (CROSS, [*CROSSED, "AB ∥ CD（同位角相等，两直线平行）"], 5, "wrong-reason"),
    "a criterion that fits another transversal": (
        OUTER,
        [*HALVED, "So ∠DAC = ∠ACB", "AD ∥ BC (corresponding angles)"],
        4,
        "wrong-reason",
    ),
    "the look of the picture": (CROSS, [*CROSSED, "AB ∥ CD (because they look parallel)"], 5, "wrong-reason"),
    "a theorem read from the picture": (APEX, ["由图可知∠ABC＝∠ACB．"], 1, "wrong-reason"),
    "a theorem called a definition": (APEX, ["∠ABC = ∠ACB (by definition)"], 1, "wrong-reason"),
    "a theorem called a linear pair": (APEX, ["∠ABC = ∠ACB (linear pair)"], 1, "wrong-reason"),
    "lengths by a straight angle": (APEX, ["BD = CE (angles on a straight line)"], 1, "wrong-reason"),
    "lengths by supplements": (APEX, ["BD＝CE（等角的补角相等）"], 1, "wrong-reason"),
    "similarly, for another reason": (CROSS, [*CROSSED[:3], "Similarly AD = BC (Pythagoras)"], 4, "wrong-reason"),
    "a theorem called a given": (APEX, ["∠ABC = ∠ACB (given)"], 1, "wrong-reason"),
    "a lemma called a given": (CROSS, ["∠AOB = ∠COD (given)"], 1, "wrong-reason"),
    "vertices out of order": (APEX, ["△ABE ≅ △ADC (SAS)"], 1, "wrong-correspondence"),
    "SSA by name": (BASE, ["∠ABD = ∠ACE (base angles)", "△ABD ≅ △ACE (SSA)"], 2, "side-side-angle"),
    "SSA called SAS": (
        BASE,
        ["AB = AC, AD = AE (given)", "∠ABD = ∠ACE (base angles)", "△ABD ≅ △ACE (SAS)"],
        3,
        "side-side-angle",
    ),
    "a construction that fails": (MEDIAN, ["Draw AH ⊥ BC at H, so that BH = HC."], 1, "overdetermined"),
    "a construction that happens to work": (
        ISOSCELES,
        ["Let M be the midpoint of BC such that AM ⊥ BC.", "△ABM ≅ △ACM (SAS)", "So ∠ABC = ∠ACB."],
        1,
        "overdetermined",
    ),
    "an order that the givens leave open": (HEIGHTS, ["D lies between A and C."], 1, "false"),
}

INCOMPLETE = {
    "the triangles but not their sides": (APEX, ["△ABE ≅ △ACD (SAS)"]),
    "the angles but not the parallels": (CROSS, CROSSED),
    "a length on the way": (LADDER, ["AB = 10 (Pythagoras)"]),
    "a loss of generality": (APEX, ["WLOG AB ≥ BC.", "△ABE ≅ △ACD (SAS)", "So BE = CD."]),
    "a symmetry that leaves out equality": (MEDIAN, ["WLOG AB > AC.", *DOUBLED]),
    "a symmetry of the givens but not of the goal": (
        "In triangle ABC, prove that AB + BC > AC.",
        ["We may assume that AB ≥ AC.", "BC > 0", "So AB + BC > AC."],
    ),
    "one case": (APEX, ["Suppose AB = BC.", "△ABE ≅ △ACD (SAS)", "So BE = CD."]),
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_sound_proof_is_correct(name: str) -> None:
    result = grade(*CORRECT[name])
    assert result.verdict == "correct", result.to_text()


@pytest.mark.parametrize("name", WRONG)
def test_the_first_fault_is_found_and_named(name: str) -> None:
    problem, lines, number, status = WRONG[name]
    result = grade(problem, lines)
    assert (result.verdict, result.first_bad) == ("wrong", number), result.to_text()
    assert result.lines[number - 1].status == status, result.to_text()


@pytest.mark.parametrize("name", INCOMPLETE)
def test_a_proof_that_never_states_the_goal_is_incomplete(name: str) -> None:
    result = grade(*INCOMPLETE[name])
    assert (result.verdict, result.first_bad) == ("incomplete", None), result.to_text()


def test_a_counterexample_meets_the_givens_and_breaks_the_line() -> None:
    points = grade(APEX, ["DE = BD"]).lines[0].counterexample
    assert points
    figure = Figure({name: complex(*place) for name, place in points.items()})
    assert figure.holds(parse_fact("all(AB = AC, AD = AE, between(A,D,B), between(A,E,C), DE != BD)"))


def test_a_wrong_correspondence_shows_the_right_one_and_spares_later_lines() -> None:
    result = grade(APEX, ["△ABE ≅ △ADC (SAS)", "BE = CD (CPCTC)"])
    assert "△ABE ≅ △ACD" in result.lines[0].message
    assert result.lines[1].status == "accepted"


def test_a_proof_from_one_picture_is_correct_and_says_so() -> None:
    problem = "In triangle ABC, AH ⊥ BC at H. Prove that AB² - AC² = BH² - CH²."
    lines = ["AB² = AH² + BH² (Pythagoras)", "AC² = AH² + CH² (Pythagoras)", "So AB² - AC² = BH² - CH²."]
    assert "as drawn" not in grade(problem, lines).message
    result = grade(problem, ["BH + HC = BC", *lines])
    assert result.verdict == "correct"
    assert "as drawn" in result.message
    assert result.lines[0].counterexample


def test_a_goal_that_holds_in_one_picture_only_is_never_passed() -> None:
    problem = "In triangle ABC, AH ⊥ BC at H. Prove that BC - BH = CH."
    result = grade(problem, ["∠AHB = 90° (given)", "BH + HC = BC", "So BC - BH = CH."])
    assert (result.verdict, result.first_bad) == ("wrong", 2)
    assert result.lines[1].counterexample


def test_points_that_the_givens_do_not_tell_apart_may_be_lettered_either_way() -> None:
    problem = "In triangle ABC, AB = AC. Points D and E lie on BC, with AD = AE. Prove that BD = CE."
    result = grade(problem, ["Draw AH ⊥ BC at H.", "BH = CH, DH = EH", "BD = BH - DH = CH - EH = CE"])
    assert result.verdict == "correct", result.to_text()


@pytest.mark.parametrize(("test", "verdict"), [("SSS", "correct"), ("SAS", "correct"), ("ASA", "wrong")])
def test_a_triangle_may_be_congruent_to_itself_turned_over(test, verdict):
    lines = [f"△ABC ≅ △ACB ({test})", "∠B = ∠C (CPCTC)"]
    assert grade("In triangle ABC, AB = AC. Prove that ∠B = ∠C.", lines).verdict == verdict
