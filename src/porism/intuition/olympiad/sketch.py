"""The lines, circles and triangles that constructions start from, each once and with a weight.

They are the classes that the scout knows. Points that are in line only in the figure make several lines here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from porism.intuition.olympiad.board import Board
from porism.intuition.scout import Prepared, prepare
from porism.statement import parse_fact, points_of

Reals: TypeAlias = NDArray[np.float64]
Spots: TypeAlias = NDArray[np.intp]

TOLERANCE = 1e-9  # the figure is scaled to size 1
APART = 1e-5  # nearer than this, two points are one
_TILT = np.exp(0.7548776662466927j)  # so that no line of a tidy figure lies where angles wrap round


class Parts(NamedTuple):
    """Rows of points, the heaviest first."""

    spots: Spots
    weights: Reals

    def top(self, count: int) -> Parts:
        return Parts(self.spots[:count], self.weights[:count])


def _ranked(spots: Sequence[Sequence[int]] | Spots, weights: Sequence[float] | Reals, width: int) -> Parts:
    order = np.argsort(-np.asarray(weights, float), kind="stable")
    return Parts(np.asarray(spots, np.intp).reshape(-1, width)[order], np.asarray(weights, float)[order])


def runs(values: Reals) -> list[list[int]]:
    """The positions of equal values, where there are two or more. A nan is equal to nothing."""
    order = np.argsort(values, kind="stable")
    edges = np.flatnonzero(np.diff(np.diff(values[order]) < TOLERANCE, prepend=False, append=False)).tolist()
    return [sorted(order[start : end + 1].tolist()) for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _split(members: Iterable[int], is_known: Callable[[int, int], bool]) -> list[list[int]]:
    groups: list[list[int]] = []
    for member in members:
        if group := next((group for group in groups if is_known(group[0], member)), None):
            group.append(member)
        else:
            groups.append([member])
    return groups


@cache
def question(text: str) -> Prepared:
    return prepare([parse_fact(text)], sorted(points_of(parse_fact(text))))


class Sketch:
    def __init__(self, board: Board, focus: Sequence[int] = ()) -> None:
        """What has a point of the focus in it weighs more."""
        self.board, self.count = board, len(board.z)
        n = self.count
        self.z = z = self.scaled(np.array(board.z))
        steps = z[None, :] - z[:, None]
        self.length = np.where(abs(steps) > APART, abs(steps), np.nan)
        self.turn = (steps / self.length) ** 2  # a line's direction, with its angle doubled
        self.doubt = np.zeros(n)  # how many facts about each point are true in the figure, but not known
        self.open: list[tuple[str, tuple[int, ...]]] = []  # those facts
        self.drawn, self.aimed = np.zeros((n, n)), np.zeros((n, n))
        for table, ties in ((self.drawn, board.ties()), (self.aimed, board.goal_ties)):
            for a, b, weight in ties:
                table[a, b] = table[b, a] = max(table[a, b], weight)
        self.in_goal = np.isin(np.arange(n), board.aims) * 1.0
        self.nearness = np.maximum(self.in_goal, 0.5 * (self.drawn * self.in_goal).max(axis=1))
        self.weight = 0.3 * self.nearness + 0.02 * self.drawn.sum(axis=1) + 2.0 * np.isin(np.arange(n), focus)
        self.points = _ranked(np.arange(n), self.weight, 1)
        self._find_lines()
        self._find_circles()

    def scaled(self, z: NDArray[np.complex128]) -> NDArray[np.complex128]:
        board = self.board
        return (z - sum(board.z[: len(board.names)]) / len(board.names)) * (complex(_TILT) / board.size)

    def knows(self, text: str, *spots: int) -> bool:
        """Of a fact that is true in the figure."""
        if self.board.knows(question(text), spots):
            return True
        self.open.append((text, spots))
        self.doubt[list(spots)] += 1
        return False

    def _find_lines(self) -> None:
        first, second = np.nonzero(np.triu(~np.isnan(self.length)))
        ends = list(zip(first.tolist(), second.tolist(), strict=True))

        def is_parallel(i: int, j: int) -> bool:
            return self.knows("aligned(A,B,C,D)", *ends[i], *ends[j])

        groups = [group for run in runs(np.angle(self.turn[first, second])) for group in _split(run, is_parallel)]
        grouped = {i for group in groups for i in group}
        lines: list[tuple[list[int], int]] = []  # each with the number of its direction
        for direction, group in enumerate(groups + [[i] for i in range(len(ends)) if i not in grouped]):
            found: list[set[int]] = []
            for pair in (ends[i] for i in group):
                met = [line for line in found if not line.isdisjoint(pair)]
                found = [line for line in found if line not in met] + [set(pair).union(*met)]
            lines += [(sorted(line), direction) for line in found]
        plain = np.maximum(self.drawn, self.aimed).tolist()
        weight, length = self.weight.tolist(), self.length.tolist()
        self.side = np.zeros((self.count, self.count))  # how plainly each pair's line is drawn
        self.third = np.full((self.count, self.count), -1)  # another point of that line, if it has one
        rows, weights, rays, ray_weights = [], [], [], []
        for line, _ in lines:
            strength = plain[line[0]][line[1]] if len(line) == 2 else 1 + 0.1 * min(len(line) - 2, 3)
            for a, b in combinations(line, 2):
                self.side[a, b] = self.side[b, a] = strength
                self.third[a, b] = self.third[b, a] = next((c for c in line if length[a][c] + length[b][c] > 0), -1)
            weights.append(strength + max(weight[a] for a in line))
            spokes = [(a, next(b for b in line if length[a][b] > 0)) for a in line]
            rows.append(spokes[0])
            rays += spokes
            ray_weights += weights[-1:] * len(line)
        self.lines, self.rays = _ranked(rows, weights, 2), _ranked(rays, ray_weights, 2)
        best = {lines[i][1]: i for i in np.argsort(weights, kind="stable").tolist()}.values()
        self.directions = _ranked([rows[i] for i in best], [weights[i] for i in best], 2)
        weighed = self.side[first, second] + (self.weight[first] + self.weight[second]) * 0.7
        self.pairs = _ranked(np.c_[first, second], weighed, 2)

    def _find_circles(self) -> None:
        n, z, weight = self.count, self.z, self.weight
        a, b, c = _triples(n).T
        bend = self.turn[a, b] - self.turn[a, c] + 0 * self.turn[b, c]
        a, b, c = triples = _triples(n)[abs(bend) > APART].T
        u, v = z[b] - z[a], z[c] - z[a]
        offset = 0.5j * (u * abs(v) ** 2 - v * abs(u) ** 2) / (u.conj() * v).imag
        circles: list[tuple[list[int], int | None]] = []  # each with its centre, if it is known
        radii: Reals = (self.length + 1000 * np.arange(n, dtype=np.float64)[:, None]).ravel()
        for run in runs(radii):
            o = run[0] // n
            groups = _split([i % n for i in run], lambda p, q: self.knows("AB = AC", o, p, q))  # noqa: B023
            circles += [(group, o) for group in groups if len(group) > 1]
        for run in runs((z[a] + offset).real + 0.618 * abs(offset)):
            self._add_circles(triples.T[run].tolist(), circles)
        shared = np.zeros((n, n, n), bool)
        strength = np.where(np.isnan(self.length), np.nan, 0.3 * self.drawn + np.maximum.outer(weight, weight))
        rows, weights = [], []
        touched: dict[tuple[int, ...], float] = {}
        for points, centre in circles:
            shared[np.ix_(points, points, points)] = True
            heavy = 0.9 + 0.15 * min(len(points), 6) + weight[points].max()
            spread = [p for i, p in enumerate(points) if (self.length[p, points[:i]] > 0).all()]
            if len(spread) > 2:
                touched |= {
                    (p, *[q for q in spread if q != p][:2]): heavy + weight[p] - weight[points].max() for p in spread
                }
            if centre is not None:
                strength[centre, points] = heavy + weight[centre] / 2 - 0.3 * (len(points) == 2)
            elif len(spread) > 3:
                rows += [[p, *[q for q in spread if q != p][:3]] for p in spread]
                weights += [heavy] * len(spread)
        centres, feet = np.nonzero(~np.isnan(strength))
        self.centred = _ranked(np.c_[centres, feet], strength[centres, feet], 2)
        sides = self.side[a, b] + self.side[b, c] + self.side[a, c]
        plain = 0.3 * sides + 0.6 * weight[triples].sum(axis=0) + 0.4 * self.in_goal[triples].prod(axis=0)
        corners = np.r_[np.c_[a, b, c], np.c_[b, a, c], np.c_[c, a, b]]
        on_circle = shared[a, b, c]
        self.triangles = _ranked(triples.T, plain + 0.3 * on_circle, 3)
        self.corners = _ranked(corners, np.tile(plain + 0.3 * on_circle, 3), 3)
        mere = ~np.tile(on_circle, 3)
        # A point, two more of its circle, and a spare for when the new point falls on one of those two.
        self.inscribed = _ranked(
            np.r_[np.array(rows, np.intp).reshape(-1, 4), corners[mere][:, [0, 1, 2, 2]]],
            np.r_[weights, np.tile(plain, 3)[mere] - 0.2],
            4,
        )
        self.touched = _ranked(
            np.r_[np.array(list(touched), np.intp).reshape(-1, 3), corners[mere]],
            np.r_[list(touched.values()), np.tile(plain, 3)[mere] - 0.2],
            3,
        )
        known = [points[:3] for points, centre in circles if centre is None]
        self.uncentred = _ranked(
            np.r_[np.array(known, np.intp).reshape(-1, 3), triples.T[~on_circle]],
            np.r_[[2.0 + weight[points].max() for points in known], plain[~on_circle]],
            3,
        )
        self.circles = [self._placed(points, centre) for points, centre in circles if len(points) > 2]

    @property
    def wedges(self) -> Parts:
        """Each corner, with its arms in both orders."""
        spots, weights = self.corners
        return Parts(np.c_[spots, spots[:, [0, 2, 1]]].reshape(-1, 3), np.repeat(weights, 2))

    @property
    def sixths(self) -> Parts:
        """Segments, each with a point off its line; but none unless two lines of the figure make an angle of 60°."""
        turns = self.turn[tuple(self.directions.spots.T)]
        if not any(abs(turns[run[0]] - turns[other]) > 1 for run in runs(np.angle(turns**3)) for other in run):
            return self.corners.top(0)
        a, b = self.pairs.spots.T
        off = np.nan_to_num(abs(self.turn[a] - self.turn[a, b][:, None])).argmax(axis=1)
        return Parts(np.c_[a, b, off], self.pairs.weights)

    def _add_circles(self, triples: list[list[int]], circles: list[tuple[list[int], int | None]]) -> None:
        """The triples are on one circle of the figure."""
        points = sorted({point for triple in triples for point in triple})
        done = [set(known) for known, _ in circles if len(set(known).intersection(points)) > 2]
        for triple in triples:
            if any(known.issuperset(triple) for known in done):
                continue
            others = [p for p in points if (self.length[p, triple] > 0).all()]
            if more := [p for p in others if self.knows("concyclic(A,B,C,D)", *triple, p)]:
                circles.append((triple + more, None))
                done.append({*triple, *more})
            if len(self.open) > 400:  # a circle of many points, none of them known to be on it
                return

    def _placed(self, points: list[int], centre: int | None) -> tuple[complex, float]:
        if centre is not None:
            return self.z[centre], self.length[centre, points[0]]
        a, b, c = self.z[points[:3]].tolist()
        u, v = b - a, c - a
        offset = 0.5j * (u * abs(v) ** 2 - v * abs(u) ** 2) / (u.conjugate() * v).imag
        return a + offset, abs(offset)


@cache
def _triples(count: int) -> Spots:
    return np.array(list(combinations(range(count), 3)), np.intp).reshape(-1, 3)
