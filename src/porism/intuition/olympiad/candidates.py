"""The points that could be added to a board, each with the features that a ranker scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from porism.intuition.olympiad.board import Board, Move, gives
from porism.intuition.olympiad.kinds import KINDS, instances, loose_ends
from porism.intuition.olympiad.sketch import APART, TOLERANCE, Reals, Sketch, Spots
from porism.reason.placing import place
from porism.theorems import constructions

Features: TypeAlias = NDArray[np.float32]

MEASURES = (
    "weight",  # how plainly the figure draws the lines and circles that it is made from
    "drawn_lines",  # through the point
    "other_lines",  # through it and two old points
    "circles",  # known ones through it
    "more_loci",  # of all those, beyond what its construction explains
    "equal_distances",  # from it to old points, beyond what its construction explains
    "right_angles",  # at it
    "old_lengths",  # its distances that the figure has already
    "ways",  # the logarithm of how many candidates are at this place
    "kinds",  # and of how many kinds they are
    "heaviest",  # whether it has the most weight of its kind at this place
    "twin",  # whether it falls on an old point, of which its facts are not known
    "twin_in_goal",
    "in_goal",  # the share of its old points that the goal names
    "near_goal",  # the same, counting half for a neighbour of such a point
    "on_goal_lines",
    "doubt",  # how far its old points are in facts that are true in the figure but not known
    "added",  # how many of its old points were added
    "remoteness",  # the logarithm of one plus its distance from the middle, in sizes of the figure
    "points",  # in the figure, in tens
)
FEATURES = (*MEASURES, *(kind.name for kind in KINDS if not kind.like))
"""The columns. Those named for a kind of construction are 1 or 0."""

_COLUMNS = np.array([FEATURES.index(kind.like or kind.name) for kind in KINDS])
_WIDTH = 5
_FARTHEST = 30.0


@dataclass(frozen=True)
class Candidates:
    points: tuple[int | Move, ...]  # those of the board
    kinds: Spots  # positions in KINDS
    spots: Spots  # for each variable but X, then -1
    z: NDArray[np.complex128]
    sites: Spots  # equal for candidates at one place
    features: Features

    def __len__(self) -> int:
        return len(self.kinds)

    def kind(self, row: int) -> str:
        return KINDS[int(self.kinds[row])].name

    def move(self, row: int) -> Move:
        on = tuple(self.points[spot] for spot in self.spots[row].tolist() if spot >= 0)
        return Move(self.kind(row), on, complex(self.z[row]))


Ranker: TypeAlias = Callable[[Board, Candidates], NDArray[np.floating]]
"""A score for each candidate, on the scale of a logarithm of the odds that its point helps."""


def candidates(board: Board, *, focus: Sequence[int] = (), share: float = 1.0) -> Candidates:
    """`share` scales how many of each kind are tried, and those that use a point of the focus come first."""
    with np.errstate(all="ignore"):
        sketch = Sketch(board, focus)
        kinds, spots, z, weights = _constructed(sketch, share)
        return _described(sketch, kinds, spots, z, sketch.scaled(z), weights)


def _constructed(sketch: Sketch, share: float) -> tuple[Spots, Spots, NDArray[np.complex128], Reals]:
    z = np.array(sketch.board.z)
    kinds, spots, places, weights = [], [], [], []
    for number, kind in enumerate(KINDS):
        at, weight = instances(sketch, kind, share)
        rows = np.full((len(weight), _WIDTH), -1)
        rows[:, : len(at)] = np.array(list(at.values())).T
        kinds.append(np.full(len(weight), number))
        spots.append(rows)
        places.append(place(constructions()[kind.name].place, {v: z[column] for v, column in at.items()}))  # type: ignore[misc]
        weights.append(weight)
    return np.concatenate(kinds), np.concatenate(spots), np.concatenate(places), np.concatenate(weights)


def _repeats(values: Reals) -> NDArray[np.bool_]:
    return np.diff(np.sort(values, axis=1), axis=1) < TOLERANCE


def _coincidences(sketch: Sketch, z: NDArray[np.complex128]) -> dict[str, Reals]:
    """For each place."""
    dx, dy = sketch.z.real - z.real[:, None], sketch.z.imag - z.imag[:, None]
    squares = dx * dx + dy * dy
    on_point = squares < APART**2
    squares[:, np.tril(np.isnan(sketch.length), -1).any(axis=1)] = np.nan  # twins count once
    squares[on_point] = np.nan
    sine = dx * dy / squares  # half the sine of the doubled direction, which a right angle negates
    in_line = _repeats(sine + 0.618 * dx * dx / squares)
    lines = in_line.sum(axis=1) - (in_line[:, 1:] & in_line[:, :-1]).sum(axis=1)
    a, b = sketch.lines.spots.T

    def through(chosen: NDArray[np.bool_]) -> Reals:
        along = (sketch.z[b] - sketch.z[a])[chosen] / sketch.length[a, b][chosen]
        sides = np.c_[z.imag, -z.real] @ np.array([along.real, along.imag])
        found: Reals = (abs(sides - (sketch.z[a][chosen] * along.conj()).imag) < TOLERANCE).sum(axis=1)
        return found

    drawn = through(sketch.side[a, b] >= 1)
    circles = sum((abs(abs(z - centre) - radius) < TOLERANCE for centre, radius in sketch.circles), np.zeros(len(z)))
    known = np.zeros(1 << 20, bool)  # the old lengths, hashed
    known[(sketch.length[sketch.length > 0] ** 2 * 1e8).astype(np.int64) % len(known)] = True
    return {
        "drawn_lines": drawn,
        "other_lines": np.maximum(lines - drawn, 0),
        "circles": circles,
        "equal_distances": _repeats(squares).sum(axis=1),
        "right_angles": _repeats(abs(sine)).sum(axis=1) - in_line.sum(axis=1),
        "old_lengths": known[(np.fmax(squares, 0) * 1e8).astype(np.int64) & (len(known) - 1)].sum(axis=1),
        "on_goal_lines": through(sketch.aimed[a, b] > 0),
        "twin_of": np.where(on_point.any(axis=1), on_point.argmax(axis=1), -1),
    }


def _name_lines_without(sketch: Sketch, kinds: Spots, spots: Spots, rows: Spots, twins: Spots) -> None:
    """A point is built again from the other points of its line."""
    for number, kind in enumerate(KINDS):
        for loose, other in loose_ends(kind):
            named = rows[(kinds[rows] == number) & (spots[rows, loose] == twins)]
            third = sketch.third[spots[named, loose], spots[named, other]]
            spots[named[third >= 0], loose] = third[third >= 0]


def _described(
    sketch: Sketch, kinds: Spots, spots: Spots, z: NDArray[np.complex128], at: NDArray[np.complex128], weights: Reals
) -> Candidates:
    board = sketch.board
    near = np.flatnonzero(abs(at) < _FARTHEST)
    order = near[np.argsort(at.real[near], kind="stable")]
    is_first = abs(np.diff(at[order], prepend=np.inf)) > 10 * TOLERANCE
    sites = np.cumsum(is_first) - 1
    found = _coincidences(sketch, at[order][is_first])
    twin_of = found.pop("twin_of").astype(np.intp)[sites]
    is_new = twin_of < 0
    twins = np.flatnonzero(~is_new & (abs(at[order] - sketch.z[twin_of]) < TOLERANCE))
    _name_lines_without(sketch, kinds, spots, order[twins], twin_of[twins])
    twins = twins[(spots[order[twins]] != twin_of[twins, None]).all(axis=1)]
    prepared = [gives(kind.name) for kind in KINDS]
    rows = zip(kinds[order[twins]].tolist(), spots[order[twins]].tolist(), twin_of[twins].tolist(), strict=True)
    is_new[twins] = [
        not board.knows(prepared[kind], (*row[: len(prepared[kind].variables) - 1], twin)) for kind, row, twin in rows
    ]
    # By place, kind and weight, so that the heaviest of a kind at a place is the first of its run.
    kept = np.flatnonzero(is_new)
    kept = kept[np.lexsort((order[kept], -weights[order[kept]], sites[kept] * len(KINDS) + kinds[order[kept]]))]
    order, sites, twin_of = order[kept], sites[kept], twin_of[kept]
    kinds, spots, is_twin = kinds[order], spots[order], twin_of >= 0
    heaviest = np.diff(sites * len(KINDS) + kinds, prepend=-1) != 0
    measures = {name: np.where(is_twin, 0, np.minimum(values[sites], 6)) for name, values in found.items()}
    lines, circles, equals = np.array([(kind.lines, kind.circles, kind.equals) for kind in KINDS])[kinds].T
    counts = (spots >= 0).sum(axis=1)

    def mean(values: NDArray[np.floating]) -> Reals:
        return np.append(values, 0)[spots].sum(axis=1) / counts  # type: ignore[no-any-return]

    measures |= {
        "weight": weights[order],
        "more_loci": np.maximum(measures["drawn_lines"] + measures["other_lines"] - lines, 0)
        + np.maximum(measures["circles"] - circles, 0),
        "equal_distances": np.maximum(measures["equal_distances"] - equals, 0),
        "ways": np.log(np.bincount(sites)[sites]),
        "kinds": np.log(np.bincount(sites, heaviest)[sites]),
        "heaviest": heaviest,
        "twin": is_twin,
        "twin_in_goal": is_twin * sketch.in_goal[twin_of],
        "in_goal": mean(sketch.in_goal),
        "near_goal": mean(sketch.nearness),
        "doubt": mean(sketch.doubt / max(sketch.doubt.max(), 1)),
        "added": (spots >= len(board.names)).sum(axis=1),
        "remoteness": np.log1p(abs(at[order])),
        "points": np.full(len(order), sketch.count / 10),
    }
    features = np.zeros((len(FEATURES), len(order)), np.float32)
    features[: len(MEASURES)] = [measures[name] for name in MEASURES]
    features[_COLUMNS[kinds], np.arange(len(order))] = 1
    return Candidates(tuple(map(board.point, range(sketch.count))), kinds, spots, z[order], sites, features.T)


_BY_HAND = {
    "weight": 1.0,
    "drawn_lines": 0.4,
    "other_lines": 0.1,
    "circles": 0.6,
    "more_loci": 0.7,
    "equal_distances": 0.3,
    "right_angles": 0.1,
    "old_lengths": 0.05,
    "kinds": 0.7,
    "heaviest": 1.0,
    "twin": 1.5,
    "twin_in_goal": 0.5,
    "near_goal": 0.5,
    "on_goal_lines": 0.3,
    "remoteness": -0.5,
    "midpoint": 2.0,
    "circumcentre": 1.5,
    "foot": 1.0,
    "double": 1.0,
    "mirror": 0.8,
    "line-meets-circle": 1.0,
    "line-meets-circumcircle": 0.8,
    "meet": 0.5,
    "orthocentre": 0.5,
    "two-circumcircles": 0.5,
}
_WEIGHTS = np.array([_BY_HAND.get(name, 0.0) for name in FEATURES], np.float32)


def by_hand(features: Features) -> Features:
    return features @ _WEIGHTS


def hand_ranker(board: Board, found: Candidates) -> Features:
    return by_hand(found.features)
