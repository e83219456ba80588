"""Places a student's new points in each figure, and finds the conditions that they were not free to ask."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from porism.figure import Figure
from porism.figure.conditions import Branches, unfolded
from porism.figure.drawing import generic
from porism.figure.solver import System, advance, positions
from porism.figure.starts import Plan
from porism.proof.expansion import cleared
from porism.proof.polynomial import Polynomial
from porism.reason.rows import is_equation, parts
from porism.statement import AllOf, Comparison, Fact, Point, Predicate, Relation, comparisons, meaning, points_of
from porism.tutor.grading.judging.knowledge import is_relation

P = Predicate
_STARTS = 10
_SHAPES = (P.CONGRUENT, P.SIMILAR, P.EQUILATERAL, P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)


def conditions(facts: Sequence[Fact]) -> Iterator[Relation | Comparison]:
    """The facts as single equations, without their order."""
    for part in (part for fact in facts for part in parts(fact)):
        if isinstance(part, Relation) and is_relation(part, *_SHAPES):
            yield from conditions(meaning(part))
        elif isinstance(part, Relation) or (isinstance(part, Comparison) and is_equation(part)):
            yield part


def placements(figures: Sequence[Figure], new: Sequence[Point], facts: Sequence[Fact]) -> list[list[Figure]]:
    """For each figure, the ways found of adding the points so that the facts hold."""
    old = list(figures[0].points)
    points, count = [*old, *new], len(old) + len(new)
    asked = [fact for fact in facts if set(new) & set(points_of(fact))]
    corners = np.array([[figure.points[p] for p in old] for figure in figures]).T
    centres = corners.mean(axis=0)
    units = np.sqrt((abs(corners - centres) ** 2).mean(axis=0))
    scaled = np.concatenate([(corners - centres) / units, np.zeros((len(new), len(figures)))])
    free = np.array([axis * count + i for axis in (0, 1) for i in range(len(old), count)])
    branches, noise = Branches(unfolded(AllOf(tuple(asked))), Random(0)), np.random.default_rng(0)
    found: list[list[Figure]] = [[] for _ in figures]
    for attempt in range(3):
        if not (left := [i for i, ways in enumerate(found) if not ways]) or (attempt > 1 and found[0]):
            break
        which = np.repeat(left, _STARTS * (1 + attempt))
        system = System(branches.take(), points)
        batch = np.concatenate([scaled.real, scaled.imag, np.log(units)[None]])[:, which]
        margin = noise.uniform(0.05, 0.3, len(which))
        with np.errstate(all="ignore"):
            Plan(system, old).complete(batch, np.arange(len(which)) % 2 == 0, margin, noise)
            for step in range(26 + 12 * attempt if system.rows else 0):
                advance(system.required, batch, free, margin[:, None] * 0.55**step, 1e-3)
        places = positions(batch)[len(old) :] * units[which] + centres[which]
        for i, column in zip(which, places.T.tolist(), strict=True):
            figure, ways = figures[i], found[i]
            is_seen = any(np.allclose(column, [w.points[p] for p in new], 0, 1e-6 * figure.size) for w in ways)
            if len(ways) < 4 and not is_seen and all(abs(z - centres[i]) < 1e3 * figure.size for z in column):
                way = Figure({**figure.points, **dict(zip(new, column, strict=True))})
                if all(map(way.holds, facts)):
                    ways.append(way)
    return [generic(ways) for ways in found]


def surplus(figure: Figure, new: Sequence[Point], asked: Sequence[Relation | Comparison]) -> list[Fact]:
    """The conditions that those before them already settle, as they leave the points no way to change them."""
    nudge = 1e-5 * figure.size

    def slope(equation: Comparison, point: Point, way: complex) -> float:
        ends = [figure.with_point(point, figure.points[point] + sign * nudge * way) for sign in (1, -1)]
        after, before = (end.value(equation.left) - end.value(equation.right) for end in ends)
        return after - before

    kept: list[np.ndarray] = []
    found: list[Fact] = []
    seen: list[Polynomial] = []
    for condition in asked:
        equation = next(filter(is_equation, comparisons(condition)))
        if (polynomial := cleared(equation)[0]) in seen:
            continue
        seen += [polynomial, -polynomial]
        gradient = np.array([slope(equation, point, way) for point in new for way in (1, 1j)])
        size = np.linalg.norm(gradient)
        if size > 1e-11 * figure.size and np.linalg.matrix_rank([*kept, gradient / size], 1e-4) > len(kept):
            kept.append(gradient / size)
        else:
            found.append(condition)
    return found
