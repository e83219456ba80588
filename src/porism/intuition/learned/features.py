"""What the network sees of a candidate: the search's own features, its bonds, its neighbours and its templates."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from porism.intuition.learned.bonds import BONDS, bonds
from porism.intuition.learned.network import Floats
from porism.intuition.learned.survey import Reals, Survey
from porism.intuition.learned.templates import Spots, Template, matches, variables
from porism.intuition.olympiad.board import Board
from porism.intuition.olympiad.candidates import FEATURES, Candidates
from porism.intuition.olympiad.kinds import KINDS

_ALSO = ("midpoint", "double", "foot", "mirror", "meet", "circumcentre", "orthocentre", "complete-parallelogram")
_OF_POINTS = ("degree", "least_degree", "lateness", "latest", "midpoints", "centres", "goal_points")
_OF_GOAL = ("goal_of_lengths", "goal_of_a_circle", "goal_of_a_line", "goal_of_many_segments")
_OF_TEMPLATES = ("template_success", "template_lift", "templates", "template_here")

OF_FIGURE = (*FEATURES, *BONDS, *(f"also_{kind}" for kind in _ALSO), *_OF_POINTS, *_OF_GOAL)
COLUMNS = (*OF_FIGURE, *_OF_TEMPLATES)
_UNSEEN = 1e-3  # the success of a construction that no generated problem had a use for


def by_kind(found: Candidates) -> Iterator[tuple[str, Spots, Spots]]:
    """Each construction with its rows and their points."""
    for number, kind in enumerate(KINDS):
        if len(rows := np.flatnonzero(found.kinds == number)):
            yield kind.name, rows, found.spots[rows, : len(variables(kind.name))]


def of_figure(board: Board, survey: Survey, found: Candidates) -> Floats:
    """The columns of OF_FIGURE."""
    _, firsts, sites = np.unique(found.sites, return_index=True, return_inverse=True)
    columns = np.empty((len(OF_FIGURE), len(found)), np.float32)
    columns[: len(FEATURES)] = found.features.T
    here = np.zeros((len(KINDS), len(firsts)), bool)
    here[found.kinds, sites] = True
    names = [kind.name for kind in KINDS]
    of_sites = np.r_[bonds(survey, survey.scaled(found.z[firsts])), here[[names.index(kind) for kind in _ALSO]]]
    end = len(FEATURES) + len(of_sites)
    columns[len(FEATURES) : end] = of_sites.astype(np.float32)[:, sites]
    columns[end : -len(_OF_GOAL)] = _of_points(board, survey, found.spots.T.copy())
    weights = [weight for _, _, weight in board.goal_ties]
    columns[-len(_OF_GOAL) :] = np.c_[[0.5 in weights, 0.25 in weights, weights == [1.0] * 3, len(weights) == 4]]
    return columns.T


def _of_points(board: Board, survey: Survey, spots: Spots) -> list[Reals]:
    """Of the old points that each candidate is made from. A spot of -1 is no point."""
    joined = np.zeros((survey.count, survey.count))
    for a, b, weight in board.ties():
        joined[a, b] = joined[b, a] = max(joined[a, b], weight)
    degree = joined.sum(axis=0) / max(joined.sum(axis=0).max(), 1)
    lateness = np.minimum(np.arange(survey.count) / max(len(board.names) - 1, 1), 1)
    count = (spots >= 0).sum(axis=0)

    def each(values: np.typing.ArrayLike, absent: float = 0) -> Reals:
        return np.append(values, absent)[spots]

    return [
        each(degree).sum(axis=0) / count,
        each(degree, 1).min(axis=0),
        each(lateness).sum(axis=0) / count,
        each(lateness).max(axis=0),
        each(survey.table("midpoint", "*__")).sum(axis=0),
        each(survey.table("centre", "*__")).sum(axis=0),
        each(survey.table("goal_segment", "*_")).sum(axis=0),
    ]


def of_templates(templates: Mapping[str, Sequence[Template]], survey: Survey, found: Candidates) -> Floats:
    """The remaining columns. A construction's first template matches every use of it."""
    columns = np.zeros((len(_OF_TEMPLATES), len(found)), np.float32)
    success, lift, count, here = columns
    success[:] = np.log(_UNSEEN)
    for name, rows, spots in by_kind(found):
        if name in templates:
            matched = matches(templates[name], survey, spots)
            rates = np.log([template.success for template in templates[name]])
            lift[rows] = (matched * (rates - rates[0])[:, None]).max(axis=0)
            success[rows], count[rows] = rates[0] + lift[rows], np.log(matched.sum(axis=0))
    best = np.zeros(found.sites.max(initial=0) + 1, np.float32)
    np.maximum.at(best, found.sites, lift)
    here[:] = best[found.sites]
    return columns.T


def by_construction(templates: Sequence[Template]) -> dict[str, list[Template]]:
    grouped: dict[str, list[Template]] = {}
    for template in sorted(templates, key=lambda each: bool(each.when)):
        grouped.setdefault(template.construction, []).append(template)
    return grouped
