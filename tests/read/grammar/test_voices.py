"""Model-written problems in many voices, with their model-labelled readings."""

import json
from pathlib import Path

import pytest

from porism.read import read
from porism.statement import write

ROWS = [json.loads(line) for line in Path(__file__).with_name("voices.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("row", ROWS, ids=range(len(ROWS)))
def test_a_problem_in_another_voice_keeps_its_reading(row):
    statement = read(row["text"]).statement
    assert sorted(map(write, statement.givens[:-1])) == row["givens"]
    assert list(map(write, statement.goals)) == row["goals"]
