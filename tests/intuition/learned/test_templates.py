import numpy as np
import pytest

from porism.figure import Figure
from porism.intuition.learned import UnfitWeights, templates
from porism.intuition.learned.survey import Survey
from porism.intuition.olympiad.board import Board
from porism.statement import parse_fact

TEXT = """version = 1
templates = [{ build = "midpoint", when = ["midpoint(_,A,_)", "goal_segment(B,_)"], support = 9, success = 0.25 }]
"""


def written(tmp_path, text):
    (path := tmp_path / "templates.toml").write_text(text, encoding="utf-8")
    return path


def test_a_template_matches_in_either_order_of_interchangeable_points(tmp_path):
    figure = Figure({"A": 0j, "B": 4 + 0j, "M": 2 + 0j, "C": 1 + 3j, "D": 5 + 2.2j})
    survey = Survey(Board([], [parse_fact("CD = 4")], figure))
    pairs = np.array([[0, 3], [3, 0], [2, 3], [0, 1]])
    found = templates.matches(templates.load(written(tmp_path, TEXT)), survey, pairs)
    assert found.tolist() == [[True, True, False, False]]


def test_templates_are_read_back_as_they_were_saved(tmp_path):
    induced = templates.load(written(tmp_path, TEXT))
    templates.save(induced, tmp_path / "again.toml")
    assert templates.load(tmp_path / "again.toml") == induced


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 7", "version 7"),
        ('build = "midpoint"', 'build = "wibble"', "there is no 'wibble'"),
        ("(_,A,_)", "(_,Q,_)", "not a pattern over A, B"),
        ("}]", "}", "templates.toml"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(tmp_path, old, new, cause):
    with pytest.raises(UnfitWeights, match=cause):
        templates.load(written(tmp_path, TEXT.replace(old, new)))
