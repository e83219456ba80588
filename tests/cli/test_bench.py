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


def test_a_file_of_constructions_is_scored_and_plotted(porism, tmp_path):
    midline = "a b c = triangle; m = midpoint a b; n = midpoint a c ? para m n b c"
    (tmp_path / "contest.txt").write_text(f"mid line\n{midline}\nbroken\n{midline} a\nunwanted\n{midline}\n")
    done = porism("bench", "contest.txt", "--only", "mid_line,broken", "--jobs", "1", "--plot", "solved.svg")
    assert done.returncode == 0
    assert "missed (unreadable): broken" in done.stdout
    assert "contest: 1 of 2" in (tmp_path / "solved.svg").read_text("utf-8")


def test_a_plot_is_refused_at_once_unless_it_is_svg(porism):
    assert "name the file solved.svg" in porism("bench", "set.jsonl", "--plot", "solved.png").stderr


def test_a_resumed_run_keeps_its_rows_and_scores_them_with_the_rest(porism, tmp_path):
    options = ("bench", "set.jsonl", "--only", "true,false", "--jobs", "1", "--out", "out.jsonl", "--json")
    porism(*options)
    first = (tmp_path / "out.jsonl").read_bytes().splitlines(keepends=True)[0]
    (tmp_path / "out.jsonl").write_bytes(first + b'{"vers')
    assert "line 1 is not that of this run's problem" in porism(*options, "--resume", "--lang", "zh").stderr
    assert "problem and options" in porism(*options, "--resume", "--no-auxiliary").stderr
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, [{**ROWS[0], "en": FALSE}, *ROWS[1:]])))
    assert "problem and options" in porism(*options, "--resume").stderr
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, ROWS)))
    sets = json.loads(porism(*options, "--resume").stdout)["sets"]
    assert (sum(each["solved"] for each in sets), sum(each["caught"] for each in sets)) == (2, 1)
    rows = (tmp_path / "out.jsonl").read_bytes().splitlines(keepends=True)
    assert (rows[0], len(rows)) == (first, 3)
