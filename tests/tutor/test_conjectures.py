from functools import cache

import pytest

from porism.figure import sample
from porism.read import read
from porism.tutor.conjectures import Kind, conjectures
from porism.tutor.survey import Survey
from porism.tutor.wording import say_conjecture

MIDPOINTS = "In triangle ABC, D, E and F are the midpoints of BC, CA and AB."
ALTITUDES = "In acute triangle ABC, the altitudes AD, BE and CF meet at H."
SQUARE = "In square ABCD, E is on BC and F is on CD with BE = CF. AE meets BF at G."
VARIGNON = "In quadrilateral ABCD, E, F, G and H are the midpoints of AB, BC, CD and DA."
RIGHT = "In triangle ABC, ∠ACB = 90°, AC = 3, BC = 4 and CD ⊥ AB at D."


@cache
def survey(text):
    statement = read(text, goal_required=False).statement
    return Survey(statement, sample(statement, seed=0, count=8))


def claims(text, lang="en"):
    return [say_conjecture(each, lang) for each in conjectures(survey(text))]


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        (MIDPOINTS, "Lines AD, BE and CF are concurrent"),
        (MIDPOINTS, "BC ∥ EF"),
        (MIDPOINTS, "BC = 2EF"),
        (ALTITUDES, "B, C, E and F are concyclic"),
        (SQUARE, "AE ⊥ BF"),
        (SQUARE, "△ABE ≅ △BCF, so AE = BF"),
        (VARIGNON, "EFGH is a parallelogram"),
        (RIGHT, "△ABC ∽ △ACD ∽ △CBD"),
        (RIGHT, "CD = 12/5"),
        ("ABCD is a parallelogram whose diagonals meet at O.", "O is the midpoint of BD"),
        ("In triangle ABC, ∠ACB = 90° and M is the midpoint of AB.", "AM = CM"),
        ("In triangle ABC, AB = AC and ∠A = 36°.", "∠ABC = 72°"),
        ("In triangle ABC, BI bisects ∠ABC and CI bisects ∠ACB.", "∠BAI = ∠CAI"),
        (
            "In parallelogram ABCD, M and N are the midpoints of AC and AB, and P is the midpoint of CD.",
            "N, M and P are collinear",
        ),
    ],
)
def test_each_kind_of_fact_is_noticed(text, claim):
    assert claim in claims(text)


@pytest.mark.parametrize(
    "text",
    [
        "ABC is a triangle.",
        "ABC is an equilateral triangle.",
        "ABCD is a parallelogram.",
        "In triangle ABC, AB = AC.",
        "In triangle ABC, D is the midpoint of BC.",
        "In triangle ABC, AD ⊥ BC at D.",
        "Segments AB and CD meet at O.",
        "A, B, C and D lie on circle O.",
        "In triangle ABC, D is on AB and E is on AC with DE ∥ BC.",
    ],
)
def test_nothing_is_listed_that_restates_a_given_or_a_definition(text):
    assert claims(text) == []


def test_what_follows_from_a_stronger_fact_is_listed_only_if_that_is_unproved():
    found = conjectures(survey(VARIGNON))
    assert found[0].kind is Kind.POLYGON
    assert not any(each.kind is Kind.LENGTHS for each in found)
    assert len(conjectures(survey(VARIGNON), found[:1])) > len(found)


def test_points_on_one_circle_are_one_fact():
    text = "In acute triangle ABC, D, E and F are the midpoints of BC, CA and AB. AP ⊥ BC at P, and BQ ⊥ CA at Q."
    circles = [each.members[0] for each in conjectures(survey(text)) if each.kind is Kind.CONCYCLIC]
    assert [set(points) for points in circles if len(set(points) & set("DEFPQ")) > 3] == [set("DEFPQ")]


def test_facts_are_worded_in_chinese():
    assert claims(MIDPOINTS, "zh")[0] == "直线AD、BE、CF交于一点"
