import json

import pytest

from porism.e3 import Checker, Validator

START = "∀ (p q r : Point) (K L M : Line), formTriangle p q r K L M ∧ |(p─q)| = |(p─r)|"
GROUND = f"{START} → ∠ p:q:r = ∠ p:r:q"
NARROWER = f"{START} ∧ ∠ q:p:r < ∟ → ∠ p:q:r = ∠ p:r:q"


def checked(tmp_path, ground, test, mode):
    same = Checker(2, 100, 100, mode, tmp_path / "tmp", tmp_path).check(ground, test, "one")
    return same, json.loads((tmp_path / "one.json").read_text(encoding="utf-8"))["one"]


def test_an_equivalent_pair_gets_the_original_record(tmp_path):
    bvars = dict.fromkeys(("uPoints", "uLines", "uCircles", "ePoints", "eLines", "eCircles"), 0)
    record = {"bvars": bvars, "binary_check": "equiv", "approx_check": "none", "testUnsat": "false"}
    assert checked(tmp_path, GROUND, GROUND, "full") == (True, record)


def test_each_direction_is_reported(tmp_path):
    assert checked(tmp_path, GROUND, NARROWER, "skipApprox")[1]["binary_check"] == "ground_imp_test"
    assert checked(tmp_path, NARROWER, GROUND, "skipApprox")[1]["binary_check"] == "test_imp_ground"


def test_bvars_mode_only_counts(tmp_path):
    same, record = checked(tmp_path, GROUND, GROUND.replace("r : Point", "r s : Point"), "bvars")
    assert (same, record["bvars"]["uPoints"], record["binary_check"]) == (False, 1, "none")


def test_the_approximate_check_ranks_unifications_and_counts_four_rounds(tmp_path):
    _, record = checked(tmp_path, GROUND, NARROWER.replace("q", "x"), "onlyApprox")
    best = record["approx_check"][0]["permutation_0"]
    assert len(record["approx_check"]) == 2
    assert "x ↦ q" in best["bvar_map"]
    counts = [(best[key]["solved"], best[key]["total"]) for key in ("fwdLHS", "bwdLHS", "fwdRHS", "bwdRHS")]
    assert counts == [(11, 12), (11, 11), (1, 1), (1, 1)]


def test_a_malformed_test_fails_and_leaves_no_record(tmp_path):
    assert not Checker(result_path=tmp_path).check(GROUND, "∀ (p : Point), p.onLine L", "one")
    assert not list(tmp_path.iterdir())
    with pytest.raises(ValueError, match="mode"):
        Checker(mode="fast", result_path=tmp_path)


def test_the_validator_gives_none_or_the_fault():
    assert Validator().validate(GROUND, "one") is None
    assert "line 1, column 25" in Validator().validate("∀ (p : Point), p.onLine L", "one")
