import json

CLAIM = "∀ (p q r : Point) (K L M : Line), formTriangle p q r K L M ∧ |(p─q)| = |(p─r)| → ∠ p:q:r = ∠ p:r:q"
OTHER = CLAIM.replace("| = |", "| < |")


def test_the_exit_status_follows_the_verdict(porism, tmp_path):
    (tmp_path / "a.lean").write_text(CLAIM, encoding="utf-8")
    assert porism("equiv", "a.lean", "-", "--timeout=100", stdin=CLAIM.encode()).returncode == 0
    done = porism("equiv", "a.lean", OTHER, "--timeout=100")
    assert (done.returncode, "wrong hypothesis" in done.stdout, "The figure:" in done.stdout) == (1, True, True)
    done = porism("equiv", "a.lean", "b.lean", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (2, "malformed")


def test_bench_scores_pairs_and_fails_on_a_wrong_verdict(porism, tmp_path):
    rows = [{"reference": CLAIM, "candidate": text, "label": "equivalent"} for text in (CLAIM, OTHER)]
    (tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = porism("bench", "pairs.jsonl", "--json", "--jobs=1", "--timeout=100")
    assert done.returncode == 1
    assert json.loads(done.stdout)["labels"]["equivalent"] == {"right": 1, "unknown": 0, "wrong": 1, "error": 0}
