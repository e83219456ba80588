import json

import pytest

FALSE = "In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC."
ROWS = [
    {
        "id": "true",
        "family": "isosceles",
        "en": "In triangle ABC, AB = AC. Prove that ∠B = ∠C.",
        "zh": "在△ABC中，AB＝AC．求证：∠B＝∠C．",
        "steps": 1,
    },
    {"id": "false", "family": "midpoint", "en": FALSE, "expect": "false"},
    {"id": "mislabelled", "family": "midpoint", "en": FALSE, "expect": "proved"},
]


@pytest.fixture(autouse=True)
def problem_set(tmp_path):
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, ROWS)))


def test_each_problem_is_scored_and_recorded_and_a_wrong_verdict_fails_the_run(porism, tmp_path):
    done = porism("bench", "set.jsonl", "--jobs", "2", "--out", "out.jsonl")
    records = map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())
    assert {(record["id"], record["lang"]): record["outcome"] for record in records} == {
        ("true", "en"): "solved",
        ("true", "zh"): "solved",
        ("false", "en"): "caught",
        ("mislabelled", "en"): "wrong",
    }
    assert done.returncode == 1
    assert "wrong (false): mislabelled" in done.stdout


def test_a_run_may_keep_to_a_language_a_family_and_some_ids(porism):
    done = porism("bench", "set.jsonl", "--lang", "en", "--family", "midpoint", "--only", "false", "--json")
    [scores] = json.loads(done.stdout)["sets"]
    assert (done.returncode, scores["true"], scores["caught"]) == (0, 0, 1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--only", "true,nobody"], "no problem has the id nobody"),
        (["--family", "midpoint", "--lang", "zh"], "has a text in zh"),
        (["--out", "set.jsonl"], "would overwrite the input"),
        (["other.jsonl"], "there is no file other.jsonl"),
    ],
)
def test_a_run_that_cannot_be_what_was_meant_is_refused(porism, arguments, complaint):
    done = porism("bench", "set.jsonl", *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr
