"""Two angles are fixed by their sum, or difference, and the ratio of their sines.

This closes an argument by sines. The converse of Ceva's theorem and the facts about isogonal lines are cases of it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations, product
from typing import NamedTuple

from porism.reason.chase.closure import Closure
from porism.reason.chase.diagram import Triple
from porism.reason.chase.elimination import PRIME, Equations, Row, fraction
from porism.reason.chase.forms import Table, pair, sine

# By the signs with which the four ordinary angles add up to a multiple of 180°.
_THEOREMS: dict[tuple[int, ...], str] = {
    (1, -1, 1, -1): "sines-with-one-sum",
    (1, -1, -1, 1): "sines-with-one-difference",
    (1, -1, 1, 1): "sines-with-a-supplement",
    (1, 1, 1, 1): "supplements-with-one-sum",
    (1, 1, -1, -1): "supplements-with-one-difference",
}

_LEAST_GAP = 1e-6  # in radians

Remainder = frozenset[tuple[int, Fraction]]


class Match(NamedTuple):
    """Two groups of corners, all equal in the figure, and known to be within each group."""

    size: float
    first: tuple[Triple, ...]
    second: tuple[Triple, ...]


def split_angles(closure: Closure) -> None:
    """Looks for two matches, of different sizes, that lack the same equation of angles and the same of sines."""
    angles, lacking = closure.tables[Table.ANGLES], dict[tuple[int, int], list[Match]]()
    for members in filter(None, closure.oblique):
        groups: dict[int, list[Triple]] = {}
        for corner in members:
            groups.setdefault(angles.error(_row(corner)), []).append(corner)
        closure.effort.spend(len(groups) ** 2 / 400)
        for (x, first), (y, second) in combinations(groups.items(), 2):
            turn, ratio = (x - y) % PRIME, _ratio(closure, first[0], second[0])
            key = min(turn, PRIME - turn), min(ratio, PRIME - ratio)
            lacking.setdefault(key, []).append(Match(closure.diagram.angle(*first[0]), tuple(first), tuple(second)))
    splitter = _Splitter(closure)
    for matches in lacking.values():
        for one, other in combinations(matches, 2):
            closure.effort.spend(0.002)
            if not _ratio(closure, one.first[0], one.second[0]):
                break
            if abs(one.size - other.size) > _LEAST_GAP:
                splitter.fire(one, other)
                break


def _row(corner: Triple) -> Row:
    a, vertex, b = corner
    return [(pair(vertex, b), 1), (pair(vertex, a), -1)]


def _ratio(closure: Closure, first: Triple, second: Triple) -> int:
    values = closure.tables[Table.RATIOS].values
    return (values[sine(*first)] - values[sine(*second)]) % PRIME


class _Splitter:
    """To halve a sum of four angles takes an assumption, so corners are sought for which there is no need."""

    def __init__(self, closure: Closure) -> None:
        self.closure = closure
        self._unlike = cache(self._by_remainder)

    def fire(self, one: Match, other: Match) -> None:
        closure, angles = self.closure, self.closure.tables[Table.ANGLES]
        x, y, z, w = groups = [one.first, one.second, other.first, other.second]
        if _ratio(closure, x[0], y[0]) != _ratio(closure, z[0], w[0]):
            groups = [x, y, w, z]
        a, b, c, d = (angles.error(_row(group[0])) for group in groups)
        signs = (1, -1, 1, -1) if (a - b + c - d) % PRIME == 0 else (1, -1, -1, 1)

        def is_whole(choice: Sequence[tuple[Triple, Remainder]]) -> bool:
            closure.effort.spend(0.02)
            total = Counter[int]()
            for (_, remainder), sign in zip(choice, signs, strict=True):
                total.update({tag: sign * part for tag, part in remainder})
            return not any(part % 1 for part in total.values())

        whole = next(filter(is_whole, product(*map(self._unlike, groups))), None)
        chosen = [corner for corner, _ in whole] if whole else [group[0] for group in groups]
        theorem, corners = next(self._spellings(chosen, signs))
        closure.fire(theorem, *(spot for corner in corners for spot in corner))

    def _spellings(self, corners: Sequence[Triple], signs: Sequence[int]) -> Iterator[tuple[str, list[Triple]]]:
        """An ordinary angle is the directed one if it is acute, and otherwise its supplement."""
        ways = [sign * self.closure.diagram.turn(v, a, b) for sign, (a, v, b) in zip(signs, corners, strict=True)]
        for order in ((0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0)):
            if theorem := _THEOREMS.get(tuple(ways[i] * ways[order[0]] for i in order)):
                yield theorem, [corners[i] for i in order]

    def _by_remainder(self, group: Sequence[Triple]) -> list[tuple[Triple, Remainder]]:
        """One corner for each set of fractional parts with which the known equations enter into it."""
        found: dict[Remainder, Triple] = {}
        for corner in group:
            parts = ((tag, fraction(c) % 1) for tag, c in self._tagged.reduced(_row(corner)).items() if tag < 0)
            found.setdefault(frozenset((tag, part) for tag, part in parts if part), corner)
        return [(corner, remainder) for remainder, corner in found.items()]

    @cached_property
    def _tagged(self) -> Equations:
        tagged = Equations()
        for position, entry in enumerate(self.closure.entries[Table.ANGLES], 1):
            tagged.add([*entry.row, (-position, -1)])
            self.closure.effort.spend(0.06)
        return tagged
