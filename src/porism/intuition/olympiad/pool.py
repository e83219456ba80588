"""The candidates on top of some moves, to be taken best first or drawn by lot."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from porism.intuition.olympiad.board import Move
from porism.intuition.olympiad.candidates import Candidates
from porism.intuition.olympiad.sketch import Reals

_DRAWN_AT_ONCE = 600


class Pool:
    def __init__(self, base: list[Move], found: Candidates, scores: Reals) -> None:
        self.base, self.found, self.scores = base, found, scores  # trials adjust the scores
        self.move = lru_cache(maxsize=None)(found.move)
        self._drawn: dict[float, list[tuple[int, int]]] = {}

    def best_first(self, random: np.random.Generator, noise: float) -> list[int]:
        rows: list[int] = np.argsort(
            -self.scores - noise * random.gumbel(size=len(self.scores)), kind="stable"
        ).tolist()
        return rows

    def at_the_place_of(self, row: int) -> range:
        sites = self.found.sites
        return range(*sites.searchsorted([sites[row], sites[row] + 1]).tolist())

    def draw(self, random: np.random.Generator, count: int, heat: float) -> list[Move]:
        """At most so many, at different places. The greater the heat, the less a high score counts."""
        drawn = self._drawn.setdefault(heat, [])
        if len(drawn) < 4 * count:
            odds = np.cumsum(np.exp((self.scores - self.scores.max()) / heat))
            rows = np.searchsorted(odds, random.random(_DRAWN_AT_ONCE) * odds[-1])
            drawn[:] = zip(self.found.sites[rows].tolist(), rows.tolist(), strict=True)
        chosen: dict[int, int] = {}
        for _ in range(4 * count):
            chosen.setdefault(*drawn.pop())
            if len(chosen) == count:
                break
        return [self.move(row) for row in chosen.values()]
