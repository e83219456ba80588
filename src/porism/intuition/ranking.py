"""The paper's tactic selection: which moves to try first."""

from __future__ import annotations

import cmath
from bisect import bisect
from collections.abc import Sequence
from itertools import combinations, pairwise
from math import pi

from porism.intuition.moves import Move
from porism.reason.situation import Situation
from porism.statement import Exists, is_measurable, points_of


def _near(ordered: Sequence[float], value: float) -> bool:
    place = bisect(ordered, value)
    return any(abs(other - value) < 1e-8 for other in ordered[max(place - 1, 0) : place + 1])


def by_hand(situation: Situation, moves: Sequence[Move]) -> list[float]:
    """Lowest first: the template's own rank, less for nearness to the goal and for coincidences at the new points."""
    scene = situation.scene
    goal = {point for goal in scene.statement.goals for point in points_of(goal)}
    old = [scene.z[i] for i in scene.spots]
    lengths = sorted(abs(a - b) / scene.size for a, b in combinations(old, 2))
    slopes = sorted((cmath.phase(a - b) + 0.1) % (pi / 2) for a, b in combinations(old, 2))

    def coincidences(z: complex) -> int:
        """Segments to the point that equal another, or are parallel or perpendicular to one."""
        distances = sorted(abs(z - p) / scene.size for p in old)
        twins = sum(b - a < 1e-8 for a, b in pairwise(distances))
        directions = {round(cmath.phase(z - p) + 0.1, 9) % pi for p in old}
        return twins + sum(_near(lengths, d) for d in distances) + sum(_near(slopes, d % (pi / 2)) for d in directions)

    sought = [goal for goal in scene.statement.goals if isinstance(goal, Exists) and len(goal.points) == 1]
    sought = [goal for goal in sought if is_measurable(goal.fact)]

    def is_sought(z: complex) -> bool:
        """Whether it is the point that the goal says exists."""
        return any(scene.figure.with_point(goal.points[0], z).holds(goal.fact) for goal in sought)

    return [
        move.template.rank
        - 30 * any(map(is_sought, move.positions))
        + 4 * (1 - len(goal.intersection(move.points)) / len(set(move.points)))
        - 1.5 * min(sum(map(coincidences, move.positions)) / len(move.positions), 10)
        for move in moves
    ]
