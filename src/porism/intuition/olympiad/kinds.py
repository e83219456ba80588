"""Which parts of a sketch each construction is tried on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from porism.intuition.olympiad.board import given_of
from porism.intuition.olympiad.sketch import APART, Parts, Reals, Sketch, Spots
from porism.statement import Fact, Not, Predicate, Relation
from porism.theorems import constructions

P = Predicate


class Kind(NamedTuple):
    name: str  # of a construction
    parts: str  # lists of the sketch, each with the variables that it fills. A variable in both must agree.
    most: int  # how many are tried, the heaviest first
    lines: int = 0  # how many lines through two old points the new one is on by construction
    circles: int = 0  # and circles through three
    equals: int = 0  # and how many of its distances repeat
    like: str = ""  # another kind, whose column among the features it shares


KINDS = (
    Kind("midpoint", "pairs:AB", 300, lines=1, equals=1),
    Kind("double", "centred:BA", 400, lines=1),
    Kind("foot", "points:P lines:AB", 600, lines=1),
    Kind("mirror", "points:P lines:AB", 600),
    Kind("meet", "lines:AB lines:CD", 2500, lines=2),
    Kind("circumcentre", "uncentred:ABC", 400, equals=2),
    Kind("orthocentre", "triangles:ABC", 150),
    Kind("incentre", "triangles:ABC", 60),
    Kind("excentre", "corners:ABC", 120),
    Kind("far-arc-midpoint", "corners:ABC", 150, circles=1, equals=1),
    Kind("near-arc-midpoint", "corners:ABC", 150, circles=1, equals=1),
    Kind("inner-bisector", "corners:ABC", 90, lines=1),
    Kind("outer-bisector", "corners:ABC", 90, lines=1),
    Kind("two-perpendiculars", "inscribed:ABCz", 150, circles=1),
    Kind("two-tangents", "corners:ABC", 150, equals=1),
    Kind("complete-parallelogram", "corners:BAC", 400),
    Kind("mirror-in-bisector", "corners:PAB", 300, circles=1),
    Kind("mirror-in-midpoint", "points:P pairs:AB", 2000, lines=1),
    Kind("inverse", "points:P centred:OA", 150, lines=1),
    Kind("parallel-to-line", "points:P directions:AB lines:CD", 1200, lines=1),
    Kind("perpendicular-meets-line", "points:P directions:AB lines:CD", 1200, lines=1),
    Kind("perpendicular-bisector-meets-line", "pairs:AB lines:CD", 500, lines=1, equals=1),
    Kind("tangent-meets-line", "touched:ABC lines:DE", 400, lines=1),
    Kind("isogonal-meets-line", "corners:ABC rays:AP", 200, lines=1),
    Kind("line-meets-circle", "centred:OA rays:AP", 700, lines=1, circles=1),
    Kind("parallel-meets-circle", "centred:OA directions:PQ", 300, circles=1),
    Kind("perpendicular-meets-circle", "centred:OA directions:PQ", 300, circles=1),
    Kind("line-meets-circumcircle", "inscribed:ABCz rays:AP", 1200, lines=1, circles=1),
    Kind("parallel-meets-circumcircle", "inscribed:ABCz directions:PQ", 200, circles=1),
    Kind("perpendicular-meets-circumcircle", "inscribed:ABCz directions:PQ", 200, circles=1),
    Kind("circle-meets-circumcircle", "inscribed:ABCz centred:OA", 400, circles=2),
    Kind("two-circumcircles", "inscribed:ABCz inscribed:ADEy", 500, circles=2),
    Kind("isogonal-conjugate", "triangles:ABC points:P", 150, like="orthocentre"),
    Kind("spiral", "wedges:OAB points:P", 600, like="complete-parallelogram"),
    Kind("equilateral-towards", "sixths:ABP", 60, equals=1, like="complete-parallelogram"),
    Kind("equilateral-away", "sixths:ABP", 60, equals=1, like="complete-parallelogram"),
)
_BREADTH = 300  # the most of one list that is paired with another


def _heaviest(weights: Reals, most: int) -> Spots:
    """Those that are not -inf. Ties are broken alike on every machine."""
    least = np.partition(weights, -most)[-most] if len(weights) > most else -np.inf
    return np.concatenate([np.flatnonzero(weights > least), np.flatnonzero(weights == max(least, -1e9))])[:most]


def _combined(sketch: Sketch, kind: Kind, most: int) -> tuple[dict[str, Spots], Reals]:
    lists = [text.split(":") for text in kind.parts.split()]
    columns: dict[str, Spots] = {}
    weights = np.zeros(1)
    for name, letters in lists:
        parts: Parts = getattr(sketch, name).top(min(most, max(_BREADTH, most // 8)) if len(lists) > 1 else most)
        if len(lists) > 2:
            parts = parts.top(int(most**0.5))
        sums = weights[:, None] + parts.weights
        for i, letter in enumerate(letters):
            if letter in columns:
                sums[columns[letter][:, None] != parts.spots[:, i]] = -np.inf
        if columns and name == lists[0][0]:
            sums[np.tri(*sums.shape, dtype=np.bool_)] = -np.inf
            for old in lists[0][1] * (name == "lines"):
                sums[(columns[old][:, None, None] == parts.spots).any(axis=2)] = -np.inf
        chosen = _heaviest(sums.ravel(), most) if columns else np.arange(len(parts.weights))
        rows, picks = np.divmod(chosen, max(len(parts.weights), 1))
        columns = {letter: column[rows] for letter, column in columns.items()}
        columns |= dict(zip(letters, parts.spots[picks].T, strict=True))
        weights = sums.ravel()[chosen]
    return columns, weights / len(lists)


def _meets(sketch: Sketch, need: Fact, at: dict[str, Spots]) -> NDArray[np.bool_]:
    """Whether a premise holds in the figure, with room to spare. Two points that coincide give nan, and fail it."""
    fact = need.fact if isinstance(need, Not) else need
    assert isinstance(fact, Relation)
    spots, turn = [at[point] for point in fact.points], sketch.turn
    if fact.predicate is P.DISTINCT:
        return np.asarray(np.all([sketch.length[a, b] > 0 for a, b in combinations(spots, 2)], axis=0))
    if fact.predicate in (P.TRIANGLE, P.COLLINEAR):
        a, b, c = spots
        gap = abs(turn[a, b] - turn[a, c] + 0 * turn[b, c])
    else:
        first, second, *rest = (turn[a, b] for a, b in zip(spots[::2], spots[1::2], strict=True))
        other = rest[1] * rest[0].conj() if rest else 1
        other = -np.conj(other) if fact.predicate in (P.PERPENDICULAR, P.COMPLEMENTARY) else other
        gap = abs(second - first * other)
    met: NDArray[np.bool_] = gap < 1e-9 if fact.predicate is P.COLLINEAR else gap > 10 * APART
    return met


def _spellings(at: dict[str, Spots]) -> Iterator[dict[str, Spots]]:
    yield at
    if "z" in at:
        yield at | {"B": at["z"]} | ({"D": at["y"]} if "y" in at else {})
        yield at | {"C": at["z"]} | ({"E": at["y"]} if "y" in at else {})


def loose_ends(kind: Kind) -> list[tuple[int, int]]:
    """The positions of the variables that only name a line, each with the position of that line's other point."""
    position = constructions()[kind.name].variables.index
    lists = (text.split(":") for text in kind.parts.split())
    lines = [(name, position(letters[0]), position(letters[1])) for name, letters in lists if name in ("lines", "rays")]
    return [(b, a) for _, a, b in lines] + [(a, b) for name, a, b in lines if name == "lines"]


def instances(sketch: Sketch, kind: Kind, share: float) -> tuple[dict[str, Spots], Reals]:
    """The points for each variable but X, where the premises hold, and the weight of the parts."""
    construction = constructions()[kind.name]
    columns, weights = _combined(sketch, kind, max(int(kind.most * share), 1))
    chosen = {letter: columns[letter].copy() for letter in construction.variables[:-1]}
    done = np.zeros(len(weights), bool)
    for at in _spellings(columns):
        met = np.all([_meets(sketch, need, at) for need in construction.premises], axis=0) & ~done
        for letter, column in chosen.items():
            column[met] = at[letter][met]
        done |= met
    if construction.given:
        for row in np.flatnonzero(done).tolist():
            done[row] = sketch.board.knows(given_of(kind.name), tuple(int(each[row]) for each in chosen.values()))
    return {letter: column[done] for letter, column in chosen.items()}, weights[done]
