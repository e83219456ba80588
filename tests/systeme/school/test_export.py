import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import porism
from porism.proof.certificate import Certificate, Kind, Step
from porism.statement import Statement, parse_fact
from porism.systeme.school.export import script, stated

PAPER = Path(__file__).parents[3] / "benchmarks" / "school" / "paper.jsonl"
PROBLEMS = {row["id"]: row for row in map(json.loads, PAPER.read_text("utf-8").splitlines())}


def proved(text):
    return porism.prove(text, budget=20_000, timeout=600)


def claim(givens, goal, assumptions=()):
    """A certificate whose one step merely asserts the goal."""
    statement = Statement(tuple(map(parse_fact, givens)), (parse_fact(goal),))
    steps = (Step(Kind.COMBINATION, parse_fact(goal)),)
    return Certificate(statement, tuple(map(parse_fact, assumptions)), steps, (0,))


@pytest.fixture(scope="module")
def median():
    return proved(PROBLEMS["paper-02"]["en"])


@pytest.mark.parametrize("name", ["paper-03", "paper-09", "paper-14"])
def test_a_problem_of_the_paper_goes_through_to_a_script_that_checks_alone(name):
    verdict = porism.check(proved(PROBLEMS[name]["en"]).to_system_e(timeout=600), timeout=600)
    assert verdict.valid
    assert not any(theorem.warnings for theorem in verdict.theorems)


def test_an_inequality_is_proved_from_its_givens_and_nothing_more(median):
    statement = """∀ (a b c p : Point) (AB : Line), a.onLine AB ∧ b.onLine AB ∧ distinctPointsOnLine a b AB ∧
        ¬(c.onLine AB) ∧ between b p c ∧ |(b─p)| = |(c─p)| ∧ p ≠ b ∧ p ≠ c ∧ p ≠ a ∧ b ≠ c ∧ b ≠ a ∧ c ≠ a →
        2 * |(a─p)| < |(a─b)| + |(a─c)|"""
    text = median.to_system_e(timeout=600)
    assert porism.check(text, statement=statement, timeout=600).valid
    assert "school_triangle_inequality" in text
    assert "school_mid_segment" not in text


def test_a_proof_that_loses_a_given_is_not_exported(median):
    certificate = Certificate.from_dict(median.certificate)
    givens = tuple(map(parse_fact, ["triangle(A,B,C)", "between(B,P,C)", "distinct(P,B,C,A)"]))
    with pytest.raises(ValueError, match="did not accept"):
        script(replace(certificate, statement=replace(certificate.statement, givens=givens)), timeout=600)


def test_an_assumption_is_a_hypothesis():
    assert "between a b c" in script(claim(["distinct(A,B)"], "AB < AC", ["between(A,B,C)"]), timeout=600)
    with pytest.raises(ValueError, match="did not accept"):
        script(claim(["distinct(A,B)"], "AB < AC"), timeout=600)


def test_an_assumption_about_an_auxiliary_point_is_not_made_a_hypothesis():
    with pytest.raises(ValueError, match="auxiliary point"):
        stated(claim(["distinct(A,B,C)"], "AB < AC", ["between(A,E,C)"]))


def test_a_line_of_the_goal_does_not_make_its_points_distinct():
    hypotheses, _, conclusion = stated(claim(["AB = CD"], "parallel(A,B,C,D)"))[0].partition("→")
    assert "distinct" not in hypotheses
    assert "distinctPointsOnLine a b AB" in conclusion


def test_a_step_with_no_lemma_is_named():
    step = Step(Kind.THEOREM, parse_fact("AB > 0"), rule="sine", points=("A", "B", "C"))
    with pytest.raises(ValueError, match='"sine", which has no System E lemma'):
        script(replace(claim(["triangle(A,B,C)"], "AB > 0"), steps=(step,)), timeout=600)


@pytest.mark.parametrize(
    ("given", "cause"),
    [("tan(A,B,C) = 2", "only lengths, angles"), ("∠ABC = AB", "mixed with"), ("∠ABD = 30°", "give that B ≠ D")],
)
def test_a_given_that_system_e_cannot_say_is_refused_and_not_dropped(given, cause):
    with pytest.raises(ValueError, match=cause):
        stated(claim(["triangle(A,B,C)", given], "AB > 0"))


def test_a_result_with_no_proof_has_no_script():
    with pytest.raises(ValueError, match="the verdict is false"):
        proved("In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC.").to_system_e()


def test_the_command_saves_a_script_that_porism_check_accepts(tmp_path):
    problem = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."
    for words in (["prove", problem, "--timeout", "600", "--system-e", "P.lean"], ["check", "P.lean"]):
        done = subprocess.run([sys.executable, "-m", "porism", *words], cwd=tmp_path, capture_output=True, check=False)
        assert (done.returncode, done.stderr) == (0, b"")


def test_proving_does_not_load_the_translator():
    code = f"import sys, porism; porism.prove({PROBLEMS['paper-14']['en']!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "porism.systeme.school" not in loaded
