import json
from pathlib import Path

import pytest

from porism.figure import refute, sample
from porism.read import read

SCHOOL = Path(__file__).parents[2] / "benchmarks" / "school"


def rows(name, expect):
    loaded = map(json.loads, (SCHOOL / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return [pytest.param(row["en"], id=row["id"]) for row in loaded if row["expect"] == expect]


@pytest.mark.parametrize("text", rows("paper", "proved") + rows("school", "proved")[::4])
def test_a_true_claim_is_drawn_and_not_refuted(text):
    statement = read(text).statement
    figures = sample(statement, seed=0)
    assert figures
    assert refute(statement, figures, seed=0) is None


@pytest.mark.parametrize("text", rows("false", "false"))
def test_a_false_claim_is_refuted(text):
    statement = read(text).statement
    assert refute(statement, sample(statement, seed=0), seed=0, effort=2)
