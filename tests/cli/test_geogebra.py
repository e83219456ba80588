import json

import pytest
from click.testing import CliRunner

from porism.cli.describe import describe
from porism.cli.prove import prove
from porism.cli.streams import Refusal

PROBLEM = "In triangle ABC, D and E are the midpoints of AB and AC. Prove that BC = 2DE."
IN_PARTS = "In triangle ABC, D is on BC. (1) If BD = DC, prove that BC = 2BD. (2) If AB = AC, prove that ∠B = ∠C."


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda command, *arguments, stdin=None: CliRunner().invoke(command, arguments, stdin, catch_exceptions=False)


@pytest.fixture
def written(run, tmp_path):
    assert run(prove, PROBLEM, "--ggb", "x.ggb", "--budget", "2000").exit_code == 0
    return (tmp_path / "x.ggb").read_bytes()


def test_a_written_file_is_proved_by_name_and_from_standard_input(run, written):
    for arguments in (["x.ggb"], ["-"], ["-", "--goal", "AB = 2AD"]):
        done = run(prove, *arguments, "--json", "--budget", "2000", stdin=written)
        assert done.exit_code == 0
        assert "D is the midpoint of AB" in json.loads(done.stdout)["understood"]["givens"][0]


def test_a_truncated_file_is_unreadable(run, written):
    for command in (prove, describe):
        done = run(command, "-", stdin=written[:-40])
        assert done.exit_code == 2
        assert "cut short" in done.stdout


def test_describe_gives_words_facts_and_a_figure(run, written, tmp_path):
    words = run(describe, "x.ggb", "--lang", "zh", "--svg", "x.svg").stdout
    assert "中点" in words
    assert "isMidpointOf" in words
    assert (tmp_path / "x.svg").read_text("utf-8").count("<circle") >= 5
    assert run(prove, run(describe, "x.ggb", "--facts").stdout, "--budget", "2000").exit_code == 0
    with pytest.raises(Refusal, match="overwrite the input"):
        run(describe, "x.ggb", "--facts", "x.ggb")


def test_describe_needs_no_goal_and_takes_text(run):
    described = json.loads(run(describe, "ABCD is a rhombus.", "--json").stdout)
    assert described["understood"]["goals"] == []
    assert "rhombus(a,b,c,d)" in described["facts"]
    assert sorted(described["figure"]) == list("ABCD")


def test_parts_with_givens_of_their_own_are_described_and_saved_one_by_one(run, tmp_path):
    assert [part["label"] for part in json.loads(run(describe, IN_PARTS, "--json").stdout)["parts"]] == ["(1)", "(2)"]
    assert run(prove, IN_PARTS, "--ggb", "p.ggb", "--certificate", "c.json", "--budget", "2000").exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["c.json", "p-2.ggb", "p.ggb"]
    assert "∠" in run(describe, "p-2.ggb").stdout
