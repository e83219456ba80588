import json

import porism
from porism.api.discovering import discover

MEDIANS = "In triangle ABC, D and E are the midpoints of BC and CA. AD and BE meet at G."
MEDIAN = "In triangle ABC, AB = AC and D is the midpoint of BC."


def test_each_listed_fact_has_a_certificate_of_that_fact():
    found = json.loads(json.dumps(discover(MEDIANS, budget=4000).to_dict()))
    assert found["version"] == 1
    assert {"AB ∥ DE", "AG = 2DG"} <= {fact["claim"] for fact in found["facts"]}
    for fact in found["facts"]:
        verification = porism.verify(fact["certificate"])
        assert verification.valid
        assert verification.understood.goals == (fact["claim"],)
        assert list(verification.understood.givens) == found["understood"]["givens"]


def test_what_was_only_measured_is_listed_apart():
    found = discover(MEDIANS, budget=1)
    assert not found.facts
    assert "AG = 2DG" in [finding.claim for finding in found.unproved]
    assert "but not proved\n  AB ∥ DE" in found.to_text()


def test_a_conditional_fact_names_its_assumptions():
    text = "triangle(a,b,c). perpendicular(line(a,d),line(b,c)). perpendicular(line(b,d),line(a,c))."
    found = discover(text, budget=3000)
    (altitude,) = [finding for finding in found.facts if finding.kind == "perpendicular"]
    assert altitude.result.verdict == "conditional"
    assert f"assuming: {altitude.result.assumptions[0]}" in found.to_text()


def test_a_goal_in_the_text_is_not_taken_as_a_given():
    found = discover(MEDIAN + " Prove that AB = BC.", budget=1500)
    assert [finding.claim for finding in found.facts] == ["AD ⊥ BC", "∠BAD = ∠CAD"]
    assert "The problem's own goal was set aside." in found.notes


def test_givens_that_no_figure_meets_give_no_facts():
    found = discover("In triangle ABC, AB = 1, BC = 1 and CA = 5.", budget=500)
    assert (found.facts, found.unproved) == ((), ())
    assert "could not draw" in found.message
