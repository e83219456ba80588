import pickle
import shutil
from dataclasses import replace

import numpy as np
import pytest

from porism.figure import Figure
from porism.intuition.learned import SHIPPED, WEIGHTS, UnfitWeights, learned_ranker, mixed_ranker
from porism.intuition.learned.features import COLUMNS
from porism.intuition.olympiad.board import Board
from porism.intuition.olympiad.candidates import candidates
from porism.statement import parse_fact

# A quadrilateral with two equal opposite sides, and the midpoints of the other two.
GIVENS = [parse_fact(text) for text in ("midpoint(M,A,D)", "midpoint(N,B,C)", "AB = CD")]
GOAL = parse_fact("equal_angles(A,B,M,N,M,N,C,D)")
A, B, C = 1 + 3.1j, 0j, 5.3 + 0j
D = C + abs(A - B) * np.exp(2.2j)
POINTS = {"A": A, "B": B, "C": C, "D": D, "M": (A + D) / 2, "N": (B + C) / 2}


@pytest.fixture(scope="module")
def board():
    return Board(GIVENS, [GOAL], Figure(POINTS))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "trained")


def test_the_shipped_weights_match_the_features_and_stay_small():
    assert learned_ranker().network.features == COLUMNS
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 2_000_000


@pytest.mark.parametrize("choose", [learned_ranker, lambda: mixed_ranker])
def test_the_midpoint_of_a_diagonal_is_among_the_first_of_thousands(board, choose):
    found = candidates(board)
    scores = choose()(board, found)
    diagonal = np.minimum(abs(found.z - (A + C) / 2), abs(found.z - (B + D) / 2)) < 1e-9
    assert len(found) > 1000
    assert np.isfinite(scores).all()
    assert len(set(found.sites[scores > scores[diagonal].max()])) < 10


def test_a_board_with_a_point_added_on_top_of_another_is_scored():
    board = Board(GIVENS, [GOAL], Figure(POINTS))
    board.hold([candidates(board).move(0)._replace(kind="midpoint", on=(0, 3), z=POINTS["M"])])
    assert np.isfinite(learned_ranker()(board, candidates(board))).all()


def test_the_ranker_can_be_sent_to_another_process(board):
    found = candidates(board)
    assert (pickle.loads(pickle.dumps(learned_ranker()))(board, found) == learned_ranker()(board, found)).all()


def test_weights_for_other_features_are_refused_by_name(folder):
    replace(learned_ranker().network, features=("wibble", *COLUMNS[1:])).save(folder / WEIGHTS)
    with pytest.raises(UnfitWeights, match=r"other features.*wibble.*porism train"):
        learned_ranker(folder)


def test_weights_that_are_cut_short_or_missing_are_refused(folder):
    (folder / WEIGHTS).write_bytes((folder / WEIGHTS).read_bytes()[:5000])
    with pytest.raises(UnfitWeights, match="cannot read the weights"):
        learned_ranker(folder)
    with pytest.raises(UnfitWeights, match="cannot read the templates"):
        learned_ranker(folder / "nowhere")
