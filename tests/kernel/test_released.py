"""The files in `released/` were written by the first release, and are never written again."""

import json
from pathlib import Path

import pytest

import porism

FOLDER = Path(__file__).parent / "released"
VERDICTS = {"midline": "proved", "median": "proved", "value": "proved", "conditional": "conditional"}


@pytest.mark.parametrize("name", VERDICTS)
def test_a_certificate_of_an_earlier_release_still_verifies(name):
    checked = porism.verify(json.loads((FOLDER / f"{name}.json").read_text("utf-8")))
    assert checked.valid
    assert bool(checked.assumptions) == (VERDICTS[name] == "conditional")


@pytest.mark.parametrize("name", VERDICTS)
def test_a_facts_file_of_an_earlier_release_still_states_the_problem_of_its_certificate(name):
    stored = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    result = porism.prove(FOLDER / f"{name}.facts", budget=6000)
    assert result.verdict == VERDICTS[name]
    assert result.certificate["statement"] == stored["statement"]
