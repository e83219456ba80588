"""The order in which to place the points, so that each comes from earlier ones by equations of low degree."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from porism.proof.expansion import cleared
from porism.proof.plane import angle_sum, needs_squaring
from porism.proof.polynomial import Inexact
from porism.proof.ring import FinerParts
from porism.reason.coordinates.field import Poly
from porism.reason.coordinates.translation import Translator
from porism.reason.derivation import Stuck
from porism.reason.equalities import equalities
from porism.statement import (
    Comparison,
    Fact,
    Point,
    Statement,
    points_of,
)

_LINE, _CIRCLE, _CURVE = range(3)
_PUSHED_BACK = 8  # the cost of an equation that is left to bind the earlier points


@dataclass(frozen=True, eq=False)
class Equation:
    fact: Fact
    given: Fact  # which implies it
    part: int  # a regular polygon has several
    poly: Poly
    points: frozenset[Point]
    slopes: np.ndarray  # its gradient in the figure, of length 1
    kinds: dict[Point, int]  # the locus that it gives each point

    @property
    def is_angular(self) -> bool:
        return isinstance(self.fact, Comparison) and angle_sum(cleared(self.fact)[0]) is not None


def centres(statement: Statement) -> list[Point]:
    """The points that are equally far from three or more others, from the most first."""
    found: Counter[Point] = Counter()
    for fact in {fact: None for given in statement.givens for fact in equalities(given)}:
        if isinstance(fact, Comparison) and needs_squaring(polynomial := cleared(fact)[0]):
            ends = [set(symbol[1:]) for symbol in polynomial.symbols() if symbol[0] == "len"]
            found.update(ends[0] & ends[1] if len(ends) == 2 else ())
    return [point for point, times in found.most_common() if times > 1]


def _rank(rows: Sequence[np.ndarray]) -> int:
    return int(np.linalg.matrix_rank(np.array(rows), tol=1e-7)) if rows else 0


class Planner:
    """Its translator has an origin that is no point of the problem."""

    def __init__(self, translator: Translator) -> None:
        self.translator, self.field = translator, translator.field
        self.points = translator.premises.statement.points
        self.equations: list[Equation] = []
        self._passes = cache(self._is_on_locus)
        seen = set()
        for given in translator.premises.statement.givens:
            for fact in equalities(given):
                try:
                    polys = translator.of_given(fact)[0]
                except FinerParts:
                    raise
                except (Stuck, Inexact):
                    continue
                for part, poly in enumerate(polys):
                    if poly and (key := str(poly / poly.leading_coefficient())) not in seen:
                        seen.add(key)
                        self.equations.append(self._equation(fact, given, part, poly))

    def _columns(self, point: Point) -> list[int]:
        return [self.field.index(f"{letter}({point})") for letter in "wz"]

    def _equation(self, fact: Fact, given: Fact, part: int, poly: Poly) -> Equation:
        field, at = self.field, self.translator.at
        terms, exponents = field.terms_at(poly, self.translator.values), np.array(poly.monoms(), dtype=int)
        slopes, curved = np.zeros(len(field.names), dtype=complex), set()
        for index in field.present(poly):
            name = field.names[index]
            slope = terms @ exponents[:, index] / (self.translator.values[name] or 1)
            if name.startswith("len"):
                a, b = name[4:-1].split(",")
                curved |= {a, b}
                for end, arrow in ((a, at[a] - at[b]), (b, at[b] - at[a])):
                    slopes[self._columns(end)] += slope * np.array([arrow, arrow.conjugate()]) / (2 * abs(arrow) or 1)
            elif name != "pi":
                slopes[index] += slope
        kinds = dict.fromkeys(curved, _CURVE)
        for point in set(points_of(fact)) - curved:
            powers = exponents[:, self._columns(point)]
            if powers.any():
                kinds[point] = _CURVE if powers.max() > 1 else _CIRCLE if powers.sum(axis=1).max() > 1 else _LINE
        size = np.linalg.norm(slopes)
        is_singular = size * self.translator.figure.size < 1e-9 * abs(terms).sum()
        return Equation(fact, given, part, poly, frozenset(kinds), slopes * (0 if is_singular else 1 / size), kinds)

    def _cost(
        self, point: Point, equations: Sequence[Equation], rank: int, others: Sequence[Point]
    ) -> tuple[float, list[Equation]]:
        """What it costs to place the point last, and its equations with the most useful first."""
        own = sorted((e for e in equations if point in e.points), key=lambda e: (e.kinds[point], len(e.poly)))
        columns = self._columns(point)
        local = _rank([e.slopes[columns] for e in own])
        pushed = rank - _rank([e.slopes for e in equations if point not in e.points]) - local
        options = [
            (self._hardness(point, chosen, others), chosen)
            for chosen in combinations(own[:7], local)
            if _rank([e.slopes[columns] for e in chosen]) == local
        ]
        cost, chosen = min(options, key=lambda option: option[0], default=(5, ()))
        # A bisector's equation is a pair of lines, of which one is picked before the other locus is met.
        chosen = tuple(sorted(chosen, key=lambda e: not (e.kinds[point] == _CURVE and e.is_angular)))
        return cost + _PUSHED_BACK * pushed, [*chosen, *(e for e in own if e not in chosen)]

    def _hardness(self, point: Point, chosen: Sequence[Equation], others: Sequence[Point]) -> float:
        kinds = [equation.kinds[point] for equation in chosen]
        if _CURVE in kinds:
            return 2 + kinds.count(_CURVE)
        if len(kinds) < 2 or _CIRCLE not in kinds:
            return 0
        for other in others:
            if other != point and all(self._passes(equation, point, other) for equation in chosen):
                return 0.5
        return 2

    def _is_on_locus(self, equation: Equation, point: Point, other: Point) -> bool:
        z = self.translator.at[other]
        return (
            self.field.size_at(equation.poly, self.translator.values | {f"z({point})": z, f"w({point})": z.conjugate()})
            < 1e-9
        )

    def order(
        self, first: Point | None, wanted: Sequence[Point], shuffle: random.Random | None
    ) -> list[tuple[Point, list[Equation]]]:
        """The points that the wanted ones depend on, each with the equations that place it."""
        left, equations = list(self.points), self.equations
        needed, plan = set(wanted), []
        while left:
            rank = _rank([equation.slopes for equation in equations])
            candidates = [point for point in reversed(left) if point != first] or left
            if shuffle:
                shuffle.shuffle(candidates)
            best: tuple[float, list[Equation], Point] | None = None
            # Points that the goal does not name go first, since those that bind nothing need no calculation.
            for point in sorted(candidates, key=lambda point: point in needed and shuffle is not None):
                cost, own = self._cost(point, equations, rank, left)
                if best is None or cost < best[0]:
                    best = cost, own, point
                if cost <= 0.5:
                    break
            assert best is not None
            cost, own, point = best
            left.remove(point)
            equations = [equation for equation in equations if point not in equation.points]
            if point in needed or cost >= _PUSHED_BACK or not left:
                needed.update(*(equation.points for equation in own))
                plan.append((point, own))
        self.translator.premises.effort.spend(len(self.points) ** 2 / 10)
        return plan[::-1]
