import numpy as np
import pytest

from porism.figure import Figure
from porism.intuition.learned.bonds import BONDS, bonds
from porism.intuition.learned.survey import Survey
from porism.intuition.olympiad.board import Board
from porism.statement import parse_fact

# A right angle at A, the midpoints M of BC and N of AC, and the foot D of the bisector from A.
POINTS = {"A": 0j, "B": 5 + 0j, "C": 2j, "M": 2.5 + 1j, "N": 1j, "D": (10 + 10j) / 7}
SURVEY = Survey(Board([], [parse_fact("MA = MB")], Figure(POINTS)))


def listed(relation, mask):
    return {"".join(list(POINTS)[k] for k in row) for row in np.argwhere(SURVEY.table(relation, mask))}


@pytest.mark.parametrize(
    ("relation", "mask", "expected"),
    [
        ("midpoint", "***", "MBC MCB NAC NCA"),
        ("right_angle", "_*_", "A N"),
        ("centre", "**_", "MA MB MC"),
        ("has_parallel", "**_", "AB BA MN NM"),
        ("goal_segment", "**", "MA AM MB BM"),
        ("goal_line", "*_", "A B C M D"),
        ("concyclic", "*__", ""),
    ],
)
def test_a_table_lists_exactly_what_is_true(relation, mask, expected):
    assert listed(relation, mask) == set(expected.split())


def test_a_bisector_is_seen_from_its_vertex_alone():
    assert "AD" in listed("bisector", "**")
    assert "DA" not in listed("bisector", "**")
    assert "BAC" in listed("has_bisector", "***")


def test_the_fourth_corner_of_a_rectangle_has_bonds_and_a_stray_place_has_none():
    corner, stray = bonds(SURVEY, SURVEY.scaled(np.array([5 + 2j, 1.2345 + 3.1416j]))).T
    assert corner[BONDS.index("goal_circles")] > 0
    assert corner[BONDS.index("goal_bound")] == pytest.approx(1)
    assert not stray.any()
