import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import porism
from porism.proof.certificate import Certificate, Kind, Step
from porism.statement import Statement, parse_fact
from porism.systeme.school.export import Setting, script, stated

PAPER = Path(__file__).parents[3] / "benchmarks" / "school" / "paper.jsonl"
PROBLEMS = {row["id"]: row for row in map(json.loads, PAPER.read_text("utf-8").splitlines())}


def proved(text):
    return porism.prove(text, budget=20_000, timeout=600)


def claim(givens, goal, assumptions=()):
    """A certificate whose one step merely asserts the goal."""
    statement = Statement(tuple(map(parse_fact, givens)), (parse_fact(goal),))
    steps = (Step(Kind.COMBINATION, parse_fact(goal)),)
    return Certificate(statement, tuple(map(parse_fact, assumptions)), steps, (0,))


def exported(certificate, **figure):
    return script(certificate, Setting(figure or {"A": 0j, "B": 1 + 0j, "C": 3 + 0j}), timeout=600)


def last_theorem(text):
    return text[text.rindex("\n\n") :].strip()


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
        exported(
            replace(certificate, statement=replace(certificate.statement, givens=givens)),
            **{name: complex(*place) for name, place in median.figure.items()},
        )


def test_an_assumption_is_a_hypothesis():
    assert "between a b c" in exported(claim(["distinct(A,B)"], "AB < AC", ["between(A,B,C)"]))
    with pytest.raises(ValueError, match="did not accept"):
        exported(claim(["distinct(A,B)"], "AB < AC"))


def test_an_assumption_about_an_auxiliary_point_is_not_made_a_hypothesis():
    assert "between" not in stated(claim(["distinct(A,B,C)"], "AB < AC", ["between(A,E,C)"]))[0]


@pytest.mark.parametrize(("order", "follows"), [("between(A,E,C)", True), ("between(A,E,B)", False)])
def test_an_assumption_about_an_auxiliary_point_is_derived_or_refused(order, follows):
    certificate = claim(["between(A,B,C)"], "AB > 0", [order])
    fact, end = parse_fact(order), order[-2]
    steps = (
        Step(Kind.CONSTRUCTION, parse_fact("midpoint(E,A,C)"), rule="midpoint", points=("A", "C", "E")),
        Step(Kind.ASSUMPTION, fact, (0,), routine=True),
        Step(Kind.THEOREM, parse_fact(f"AE + E{end} = A{end}"), (1,), "segment-addition", ("A", "E", end)),
    )
    certificate = replace(certificate, steps=steps, conclusions=(2,))
    if follows:
        assert "school_segment_addition a e c" in exported(certificate)
    else:
        with pytest.raises(ValueError, match=r"between\(A,E,B\).*auxiliary point"):
            exported(certificate)


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ("AB = AC", r"\|\(a─b\)\| = \|\(a─c\)\|"),
        ("between(B,A,C)", "between b a c"),
        ("perpendicular(A,B,C,D)", "∃ .foot"),
        ("concyclic(A,B,C,D)", "∃ .centre"),
    ],
)
def test_a_hypothesis_that_the_figure_does_not_meet_is_refused(given, named):
    with pytest.raises(ValueError, match=f"does not meet the hypothesis.*{named}"):
        exported(claim(["distinct(A,B)", given], "AB > 0"), A=0j, B=100 + 0j, C=101j, D=130 + 70j)


@pytest.mark.parametrize(
    ("problem", "expected"),
    [
        ("In triangle PQR, ∠R = 90° and RH is an altitude. Prove that RH² = PH · HQ.", "have := corners"),
        ("In triangle ABC, prove that AB = AC if and only if ∠B = ∠C.", "→ (∠"),
        (
            "In △ABC, AB = AC and M is the midpoint of BC. Prove that AM ⊥ BC and ∠BAM = ∠CAM.",
            "∠ b:a:m = ∠ c:a:m",
        ),
        ("In triangle ABC, ∠C = 90°, AC = 2 and BC = 3. Find AB.", "|(a─b)| * |(a─b)| = 13"),
        ("ABCD is a square with diagonal AC. E is on AC with AE = AB = 1. Find EC.", "calculation_1"),
        ("In triangle ABC, ∠A = 100° and ∠B = 95°. Prove that AC > BC.", "False) := by"),
        (
            "ABCD is a square. P is on side BC and Q is on side CD, with ∠PAQ = 45°. Prove that PQ = PB + QD.",
            "euclid_apply",
        ),
    ],
)
def test_each_kind_of_proof_is_exported(problem, expected):
    assert expected in last_theorem(proved(problem).to_system_e(timeout=600))


def test_the_problem_and_each_printed_step_are_comments(median):
    rows = [row.strip() for row in last_theorem(median.to_system_e(timeout=600)).splitlines()]
    assert rows[0] == f"-- {PROBLEMS['paper-02']['en']}"
    for number, step in enumerate(median.steps, 1):
        assert f"-- {number}. {step.claim} ({step.reason})" in rows


def test_the_problem_stays_a_comment_whatever_it_holds():
    result = proved("在△ABC中，AB＝AC．\r\n求证：∠B＝∠C．")
    text = replace(result, source=f"{result.source}\u2028axiom no : False\r/- \x00\u202e").to_system_e(timeout=600)
    rows = last_theorem(text).split("\n")
    assert rows[:4] == ["-- 在△ABC中，AB＝AC．", "-- 求证：∠B＝∠C．", "-- axiom no : False", "-- /-"]
    assert f"（{result.steps[0].reason}）" in text


@pytest.mark.parametrize(
    ("posed", "heading"),
    [
        (
            "import SystemE\nnamespace Mine\ntheorem legs (X y AB : Point) (a b c : Line) :\n"
            "  formTriangle X y AB a b c ∧ |(X─y)| = |(X─AB)| → ∠ X:y:AB = ∠ X:AB:y := by\n  sorry\nend Mine",
            "namespace Mine\ntheorem legs (X y AB : Point) (a b c : Line) :\n  formTriangle X y AB a b c ∧",
        ),
        (
            "∀ (a b c d e : Point) (L M N : Line), formTriangle a b c L M N ∧ between a d b ∧ between a e c ∧\n"
            "|(a─d)| = |(d─b)| ∧ |(a─e)| = |(e─c)| → (△ a:d:e).similar (△ a:b:c) -- the midline",
            "theorem problem : ∀ (a b c d e : Point)",
        ),
        (
            "theorem half : ∀ (a b : Point) (L : Line), distinctPointsOnLine a b L →\n"
            "  ∃ m : Point, between a m b ∧ |(a─m)| = |(m─b)|",
            "theorem half :",
        ),
    ],
)
def test_a_system_e_input_keeps_its_name_and_statement(posed, heading):
    text = proved(posed).to_system_e(timeout=600)
    assert last_theorem(text).startswith(heading)
    assert porism.check(text, statement=posed, timeout=600).valid


def test_a_line_of_the_goal_does_not_make_its_points_distinct():
    hypotheses, _, conclusion = stated(claim(["AB = CD"], "parallel(A,B,C,D)"))[0].partition("→")
    assert "distinct" not in hypotheses
    assert "distinctPointsOnLine a b AB" in conclusion


def test_an_arm_of_an_angle_in_the_goal_is_proved_to_have_length_and_not_supposed_to():
    hypotheses, _, conclusion = stated(claim(["triangle(A,B,C)", "between(B,D,C)"], "∠BAD < ∠BAC"))[0].partition("→")
    assert "a ≠ d" not in hypotheses
    assert "a ≠ d" in conclusion


def test_a_step_with_no_lemma_is_named():
    step = Step(Kind.THEOREM, parse_fact("AB > 0"), rule="sine", points=("A", "B", "C"))
    with pytest.raises(ValueError, match='"sine", which has no System E lemma'):
        exported(replace(claim(["triangle(A,B,C)"], "AB > 0"), steps=(step,)), A=0j, B=1 + 0j, C=1j)


@pytest.mark.parametrize(
    ("given", "cause"),
    [("tan(A,B,C) = 2", "trigonometric"), ("∠ABD = 30°", "give that B ≠ D")],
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
