import json
import pickle

import pytest

import porism
from porism.systeme.equivalence.judging import Judge

CLAIM = "∀ (p q r : Point) (K L M : Line), formTriangle p q r K L M ∧ |(p─q)| = |(p─r)| → ∠ p:q:r = ∠ p:r:q"


def test_the_result_pickles_and_is_json():
    answer = porism.equiv(CLAIM, CLAIM.replace("| = |", "| < |"), timeout=300)
    assert pickle.loads(pickle.dumps(answer)) == answer
    assert {"version", "message", "verdict", "witness", "e3"} <= json.loads(json.dumps(answer.to_dict())).keys()


def test_a_malformed_statement_is_refused_with_its_place_and_cause():
    answer = porism.equiv(CLAIM, CLAIM.replace("∠ p:r:q", "∠ p:r:x"))
    assert (answer.verdict, answer.witness.statement, answer.witness.column) == ("malformed", "candidate", len(CLAIM))
    assert "x" in answer.message


@pytest.mark.parametrize("bad", ["", None, 3, "(" * 5000, "∀" * 100_000, "\0"])
def test_bad_input_is_a_verdict(bad):
    assert porism.equiv(CLAIM, bad).verdict in ("malformed", "unknown")


def test_files_and_bad_options_are_handled(tmp_path):
    path = tmp_path / "a.lean"
    assert porism.equiv(path, CLAIM).verdict == "malformed"
    path.write_text(f"import SystemE\ntheorem t : {CLAIM} := by sorry", encoding="utf-8")
    assert porism.equiv(path, CLAIM, timeout=300).verdict == "equivalent"
    assert porism.equiv(path, CLAIM, timeout=0).verdict == "malformed"


def test_running_out_of_budget_or_time_is_unknown():
    assert "budget" in porism.equiv(CLAIM, CLAIM, budget=1).message
    assert porism.equiv(CLAIM, CLAIM, timeout=1e-9).verdict == "unknown"


def test_a_finding_reached_after_the_deadline_is_no_verdict(monkeypatch):
    """It may rest on a question that was cut short, and so seemed to have the answer no."""
    finding = Judge.finding

    def late(judge):
        found = finding(judge)
        judge._effort.deadline = 0
        return found

    monkeypatch.setattr(Judge, "finding", late)
    answer = porism.equiv(CLAIM, CLAIM, timeout=300)
    assert (answer.verdict, answer.message) == ("unknown", "There is no verdict, because the time ran out.")
