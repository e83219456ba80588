from __future__ import annotations

import json
import pickle
from typing import Any

import pytest

from porism.api.grading import grade
from porism.api.proving import prove
from porism.show.terminal import proof_paragraph
from porism.tutor.grading.lines import MAX_LINES

PROBLEM = "In triangle ABC, AB = AC. Points D and E lie on AB and AC respectively, with AD = AE. Prove that BE = CD."
PROOF = ["AB = AC, AE = AD (given)", "△ABE ≅ △ACD (SAS)", "So BE = CD."]


def test_a_grade_pickles_and_is_plain_json() -> None:
    result = grade(PROBLEM, [*PROOF, "DE = BC"])
    assert pickle.loads(pickle.dumps(result)) == result
    data = json.loads(json.dumps(result.to_dict()))
    assert (data["version"], data["verdict"], data["first_bad"]) == (1, "wrong", 4)
    assert set(data["lines"][3]) == {"number", "text", "status", "message", "counterexample"}
    assert set(data["lines"][3]["counterexample"]) == set("ABCDE")


def test_one_text_is_split_into_lines_and_blank_ones_keep_their_numbers() -> None:
    result = grade(PROBLEM, "\ufeffProof\r\n\r\nAB = BC\r\n")
    assert (result.first_bad, len(result.lines)) == (3, 3)


def test_an_unreadable_line_is_neither_right_nor_wrong() -> None:
    result = grade(PROBLEM, [PROOF[0], "AB wobbles past CD", *PROOF[1:]])
    assert (result.verdict, result.first_bad) == ("unreadable", None)
    assert [line.status for line in result.lines] == ["accepted", "unreadable", "accepted", "accepted"]


def test_a_line_that_may_rest_on_an_unreadable_one_is_not_blamed() -> None:
    result = grade(PROBLEM, ["AB wobbles past CD", "So BE = CD."])
    assert [line.status for line in result.lines] == ["unreadable", "unchecked"]


def test_a_claim_of_a_case_that_an_unreadable_line_may_have_chosen_is_not_blamed() -> None:
    assert grade(PROBLEM, ["Say AB wobbles past BC", "AB > BC"]).lines[1].status == "unchecked"


def test_messages_are_in_the_language_of_the_proof_unless_another_is_asked_for() -> None:
    assert "不成立" in grade(PROBLEM, ["所以AB＝BC．"]).message
    assert "is false" in grade(PROBLEM, ["所以AB＝BC．"], lang="en").message


def test_no_lines_are_an_incomplete_proof() -> None:
    assert grade(PROBLEM, []).verdict == "incomplete"


@pytest.mark.parametrize(
    ("problem", "lines", "options", "cause"),
    [
        ("Prove that the moon is cheese.", PROOF, {}, "problem could not be read"),
        (None, PROOF, {}, "not NoneType"),
        (PROBLEM, [1], {}, "list of lines"),
        (PROBLEM, ["AB = AC"] * (MAX_LINES + 1), {}, "at most"),
        (PROBLEM, PROOF, {"lang": "fr"}, "lang"),
        (PROBLEM, PROOF, {"timeout": 1e-9}, "ran out"),
        ("In triangle ABC, AB = 1, BC = 2 and AC = 5. Find ∠ABC.", ["AB = 1"], {}, "no figure"),
    ],
)
def test_bad_input_is_a_message(problem: Any, lines: Any, options: dict[str, Any], cause: str) -> None:
    result = grade(problem, lines, **options)
    assert result.verdict == "unreadable"
    assert cause in result.message


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_proof_that_porism_prints_is_correct(lang: Any) -> None:
    problem = "In triangle ABC, M is the midpoint of BC. Prove that AB + AC > 2AM."
    result = grade(problem, proof_paragraph(prove(problem, lang=lang, budget=5000), "", None))
    assert result.verdict == "correct", result.to_text()
