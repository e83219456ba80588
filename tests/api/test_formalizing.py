import json
import pickle
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

import porism
from porism.cli.formalize import formalize

TRIANGLE = "∀ (a b c : Point) (K L M : Line), formTriangle a b c K L M"
ISOSCELES = f"{TRIANGLE} ∧ |(a─b)| = |(a─c)| → ∠ a:b:c = ∠ a:c:b"
BOW_TIE = "Triangles ABO and CDO have a common vertex O. AB and CD lie on opposite sides of O. "
TRANSVERSAL = "Line PQ meets KL at X and MN at Y. The points P, X, Y and Q are aligned in sequence. "
REFUSED = "The gnomon ABC balances. Prove that it is wobbly."


@pytest.mark.parametrize("text", ["In triangle ABC, AB = AC. Prove that ∠B = ∠C.", "在△ABC中，AB＝AC．求证：∠B＝∠C．"])
def test_a_school_problem_becomes_the_statement_that_one_would_write(text):
    found = porism.formalize(text)
    assert "formTriangle" in found.statement
    assert porism.equiv(ISOSCELES, found.statement).verdict == "equivalent"
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_diagonal_shows_the_order_of_the_vertices():
    found = porism.formalize("Take quadrilateral ABDC with diagonal AC. AB = AD, CB = CD. Prove that ∠B = ∠D.")
    assert "formQuadrilateral a b d c" in found.statement
    assert any("order ABCD" in note for note in found.notes)


def test_points_of_a_circle_are_on_a_circle():
    found = porism.formalize("AB is a diameter of circle O and C lies on the circle. Prove that ∠ACB = 90°.")
    assert "c.onCircle α" in found.statement
    assert "o.isCentre α" in found.statement


def test_order_that_the_claim_needs_is_reported():
    found = porism.formalize(BOW_TIE + "AB ∥ CD. Prove that △ABO ∼ △DCO.")
    assert found.assumptions == ("O is between A and D and O is between B and C",)
    assert found.assumptions[0] in found.message


def test_order_that_nothing_settles_is_left_open():
    found = porism.formalize(BOW_TIE + "OA = OC and OB = OD. Prove that △ABO ≅ △CDO.")
    assert "∨" in found.statement
    assert not found.assumptions


def test_a_false_claim_is_stated_as_written_with_a_warning():
    found = porism.formalize("In triangle ABC, AB = AC. Prove that AB = BC.")
    assert found.statement.endswith("→ |(a─b)| = |(b─c)|")
    assert "fails in a figure" in found.message


@pytest.mark.parametrize(
    "text",
    [
        "Lines KL and MN meet at X. Prove that KX + XL = KL.",
        "Lines KL and MN meet at X. Prove that X is between K and L.",
        "Lines KL and MN meet at X, and L is between K and X. Prove that ∠KXM = ∠LXN.",
        "In △KLM the altitudes KP and LQ, extended if necessary, meet at X; LX = KM. Prove that ∠KLM = 45°.",
        "△KLM的高KP，LQ所在的直线相交于点X，且LX＝KM．求证：∠KLM＝45°．",
        TRANSVERSAL + "K and M are on the same side of PQ. KL ∥ MN. Prove that ∠KXY = ∠XYM.",
    ],
)
def test_no_order_is_assumed_that_is_the_claim_or_that_the_text_rules_out_or_opens(text):
    found = porism.formalize(text)
    assert not found.assumptions
    assert "fails in a figure" in found.message


def test_the_sides_of_a_transversal_are_assumed_aloud():
    found = porism.formalize(TRANSVERSAL + "∠KXY and ∠XYM are supplementary. Prove that KL ∥ MN.")
    assert "K and M are on the same side of PQ" in found.assumptions
    assert "may be false" in found.message
    assert "≠" not in found.statement


def test_points_that_could_coincide_are_said_to_differ():
    found = porism.formalize("M and N lie on the same side of KL, KM = KN and ∠KLM = ∠KLN. Prove that ∠KMN = ∠KNM.")
    assert "m ≠ n" in found.statement


def test_givens_that_clash_are_named():
    found = porism.formalize("In △KLM, KL = KM, ∠L = 50° and ∠M = 60°. Prove that ∠K = 70°.")
    assert found.statement is None
    assert "contradict each other" in found.message
    assert "KL = KM" in found.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [(REFUSED, "line 1"), ("", "empty"), (3, "not int"), ("In △ABC, ∠A = 50°, ∠B = 60°. Find ∠C.", "asks for a value")],
)
def test_bad_input_is_a_message(text, cause):
    found = porism.formalize(text)
    assert found.statement is None
    assert cause in found.message


def test_a_model_writes_only_what_the_grammar_refuses(scripted):
    server = scripted([f"<<< {ISOSCELES} >>>"])
    assert porism.formalize("In △ABC, AB = AC. Prove that ∠B = ∠C.", model=server.model).model is None
    assert not server.requests
    found = porism.formalize(REFUSED, model=server.model)
    assert (found.statement, found.model) == (ISOSCELES, server.model.name)


def test_a_real_server_gives_a_statement_or_a_message(llama, monkeypatch):
    # A tiny model takes minutes to read the whole vocabulary, and to write at length.
    monkeypatch.setattr("porism.models.autoformal._language", lambda: "")
    found = porism.formalize(REFUSED, model=replace(llama, max_calls=1, max_tokens=115, timeout=200))
    spent = re.search(r"the cap is reached, after 1 calls and (\d+) tokens", found.message)
    assert found.statement or (spent and int(spent[1]) > 0)  # only a completion's tokens are counted
    assert (found.statement is None) == (found.model is None)


def test_the_command_exits_with_0_or_2():
    done = CliRunner().invoke(formalize, ["-"], input="In △ABC, AB = AC. Prove that ∠B = ∠C.")
    assert done.exit_code == 0
    assert porism.equiv(ISOSCELES, done.output).verdict == "equivalent"
    refused = CliRunner().invoke(formalize, [REFUSED, "--json"])
    assert (refused.exit_code, json.loads(refused.output)["statement"]) == (2, None)
