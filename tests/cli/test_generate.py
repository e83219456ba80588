import json
import subprocess
import sys

import pytest

import porism
from porism.read import read
from porism.tutor.exercises.identity import key


def generate(*options):
    command = [sys.executable, "-m", "porism", "generate", *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


OPTIONS = ("--count", "2", "--min-steps", "4", "--no-auxiliary")


@pytest.fixture(scope="module")
def printed():
    return generate(*OPTIONS, "--jobs", "1").stdout


def test_rows_are_checked_and_distinct(printed):
    rows = [json.loads(line) for line in printed.splitlines()]
    assert len({row["id"] for row in rows}) == 2
    for row in rows:
        assert porism.verify(row["certificate"]).valid
        assert {key(read(text).statement) for text in row["text"].values()} == {row["id"]}
        assert len(row["proof"]["zh"]["steps"]) == len(row["proof"]["en"]["steps"]) >= 4
        assert not row["needs_auxiliary"]


@pytest.mark.parametrize(
    ("options", "cause"), [(("--min-steps", "9", "--max-steps", "4"), "more than"), (("--out", "."), "folder")]
)
def test_options_that_cannot_be_met_are_refused(options, cause):
    done = generate(*options)
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_run_resumed_with_more_jobs_ends_as_an_unbroken_one_would(printed, tmp_path):
    out = tmp_path / "rows.jsonl"
    out.write_bytes(printed.encode()[:-50])
    options = (*OPTIONS, "--jobs", "2", "--out", str(out), "--resume")
    assert "these options" in generate(*options, "--seed", "1").stderr
    assert generate(*options).returncode == 0
    assert out.read_bytes() == printed.encode()
