import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import porism
from porism.api.certifying import Level, certified, in_lean
from porism.systeme.lean.prelude import prelude
from porism.systeme.lean.running import executable, refusal

needs_lean = pytest.mark.skipif(not executable(), reason="Lean is not installed: put it on the path, or in PORISM_LEAN")

MEDIAN = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."
SETS = Path(__file__).parents[2] / "benchmarks" / "school"
ROWS = {
    row["id"]: row
    for name in ("paper", "school")
    for row in map(json.loads, (SETS / f"{name}.jsonl").read_text("utf-8").splitlines())
}
# One of each family of the school set, and one of the paper's problems.
DOZEN = "paper-01 find-05 con-03 sim-06 cut-05 cir-01 mid-20 bis-02 iso-02 rot-01 ineq-01 quad-06".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def median():
    return porism.prove(MEDIAN, timeout=60)


@needs_lean
@pytest.mark.parametrize(("place", "name"), list(enumerate(DOZEN)))
def test_lean_accepts_a_problem_from_its_sentence(place, name):
    result = porism.prove(ROWS[name]["zh" if place % 2 else "en"], timeout=60, budget=20_000)
    assert refusal(result.to_lean(timeout=300), timeout=600) is None


def test_the_file_has_the_prelude_the_problem_and_the_worded_steps(median):
    text = median.to_lean()
    assert text.startswith(prelude())
    assert f"-- {MEDIAN}\ntheorem problem : ∀ " in text
    assert text.endswith("\n#print axioms problem\n")
    assert all(f"{number}. {step.claim}" in text for number, step in enumerate(median.steps, 1))


def test_the_file_has_only_lemmas_that_are_used(median):
    code = re.sub(r"--.*", "", median.to_lean().removeprefix(prelude()))
    for name in re.findall(r"^theorem (\S+)", code, re.MULTILINE):
        assert len(re.findall(rf"(?<![\w.]){re.escape(name)}(?!\w)", code)) > 1, name


@needs_lean
def test_lean_refuses_the_proof_once_a_given_is_taken_away(median):
    start, header, proof = median.to_lean().rpartition("theorem problem")
    weakened = proof.replace("|(a─b)| = |(a─c)|", "True", 1)
    assert weakened.partition(":= by")[0] != proof.partition(":= by")[0]
    assert "did not accept" in refusal(start + header + weakened, timeout=600)


@needs_lean
def test_with_lean_the_level_is_lean(median):
    assert certified(median).level is Level.LEAN


def test_without_lean_the_level_is_system_e(median, monkeypatch):
    monkeypatch.setenv("PORISM_LEAN", "no-such-lean")
    assert str(certified(median)).startswith("Level reached: System E. Lean is not installed")


def test_trigonometry_stops_at_the_kernel_and_has_no_file():
    result = porism.prove("In triangle ABC, ∠C = 90°, AC = 3 and BC = 4. Find tan∠ABC.", timeout=60)
    assert certified(result).level is Level.KERNEL
    with pytest.raises(ValueError, match="trigonometric"):
        result.to_lean()


def test_a_false_claim_has_no_level_and_no_file():
    result = porism.prove("In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC.", timeout=60)
    assert certified(result).level is Level.NONE
    with pytest.raises(ValueError, match="the verdict is false"):
        result.to_lean()


def test_the_level_is_said_in_the_language_of_the_proof(median, monkeypatch):
    monkeypatch.setenv("PORISM_LEAN", "no-such-lean")
    assert str(certified(replace(median, lang="zh", certificate=None))) == "认证级别：无。没有可供认证的证明。"
    assert str(in_lean(prelude, lang="zh")).startswith("认证级别：System E。未安装 Lean")
