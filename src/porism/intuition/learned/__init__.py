"""The learned ranker of auxiliary points: induced templates and a small network. `porism train` makes its data."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from porism.intuition.learned import templates
from porism.intuition.learned.features import COLUMNS, by_construction, of_figure, of_templates
from porism.intuition.learned.network import Floats, Network, UnfitWeights
from porism.intuition.learned.survey import Survey
from porism.intuition.olympiad.board import Board
from porism.intuition.olympiad.candidates import Candidates, hand_ranker

__all__ = ["SHIPPED", "TEMPLATES", "WEIGHTS", "LearnedRanker", "UnfitWeights", "learned_ranker", "mixed_ranker"]

SHIPPED = Path(__file__).parent / "data"
TEMPLATES, WEIGHTS = "templates.toml", "weights.npz"


class LearnedRanker:
    """What `find_points` takes as its `rank`."""

    def __init__(self, induced: Sequence[templates.Template], network: Network) -> None:
        network.expect(COLUMNS)
        self.templates, self.network = by_construction(induced), network

    def __call__(self, board: Board, found: Candidates) -> Floats:
        if not len(found):
            return np.zeros(0, np.float32)
        survey = Survey(board)
        columns = of_figure(board, survey, found), of_templates(self.templates, survey, found)
        return self.network.scores(np.concatenate([each.T for each in columns]).T)


def learned_ranker(folder: Path | None = None) -> LearnedRanker:
    """From the files that `porism train` wrote in a folder, or else the shipped ones. Raises `UnfitWeights`."""
    if folder is None:
        return _shipped()
    return LearnedRanker(templates.load(folder / TEMPLATES), Network.load(folder / WEIGHTS))


def mixed_ranker(board: Board, found: Candidates, learned: LearnedRanker | None = None) -> Floats:
    """The mean of the learned score and the hand's, which err on different problems."""
    return ((learned or _shipped())(board, found) + hand_ranker(board, found)) / np.float32(2)


@cache
def _shipped() -> LearnedRanker:
    return learned_ranker(SHIPPED)
