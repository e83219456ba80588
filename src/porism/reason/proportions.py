"""Magnitudes whose ratio in the figure is the root of a rational number.

Once one table knows such a ratio, the others are told: AB = 2 CD, AB² = 4 CD² and
log AB = log CD + log 2 are one fact.
"""

from __future__ import annotations

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

import numpy as np

from porism.proof.polynomial import Polynomial
from porism.reason.rows import Space, variable
from porism.reason.scene import Scene
from porism.reason.table import PRIME, UNIT, Row, Variable, residue
from porism.statement import Measure, Quantity

SPACES = (Space.LINEAR, Space.SQUARE, Space.LOG)
_MAX_HEIGHT = 10**7  # numerator times denominator of a squared ratio


class Magnitude(NamedTuple):
    quantity: Quantity | None  # None is the number 1
    square: Fraction  # of its ratio to the first of its class
    variables: tuple[Variable, ...]  # in each of SPACES
    weights: tuple[int, ...]  # that make the class's variables equal, as residues
    value: float


def equate(first: Magnitude, second: Magnitude) -> tuple[Row, ...]:
    reals = (first.value / second.value, (first.value / second.value) ** 2, 1.0)
    return tuple(
        ((first.variables[i], first.weights[i], 1.0), (second.variables[i], -second.weights[i], -reals[i]))
        for i in range(len(SPACES))
    )


def _magnitude(quantity: Quantity | None, square: Fraction, value: float, scene: Scene) -> Magnitude:
    if quantity is None:
        return Magnitude(None, square, (UNIT,) * 3, (1, 1, 1), value)
    ((constants, coefficient),) = Polynomial.root(1 / square).terms.items()
    spots = scene.numbered(quantity.points)
    variables = tuple(variable(space, quantity.measure.value, spots) for space in SPACES)
    weights = (residue(coefficient, constants)[0] % PRIME, residue(1 / square)[0], 1)
    return Magnitude(quantity, square, variables, weights, value)


def magnitudes(scene: Scene) -> list[Quantity]:
    """The lengths, and the areas and trigonometric ratios that the problem calls for."""
    found = [Quantity(Measure.LENGTH, scene.named(spots)) for spots in sorted(scene.lengths)]
    found += [Quantity(measure, scene.named(spots)) for measure, spots in scene.ratios]
    if scene.has_areas:
        triangles = [(a, b, c) for a, b, c in combinations(scene.spots, 3) if scene.turn[a][b][c]]
        found += [Quantity(Measure.AREA, scene.named(spots)) for spots in triangles]
        found += sorted(q for q in scene.mentioned if q.measure is Measure.AREA and len(q.points) > 3)
    return found


def proportions(scene: Scene) -> list[list[Magnitude]]:
    """The classes of two or more such magnitudes."""
    measured = [(quantity, scene.figure.value(quantity)) for quantity in magnitudes(scene)]
    items: list[tuple[Quantity | None, float]] = [(None, 1.0), *(item for item in measured if item[1] > 1e-9)]
    squares = np.array([value for _, value in items]) ** 2
    ratio = squares[None, :] / squares[:, None]
    # Continued fractions of all the ratios at once; each stops at a convergent that fits.
    top, bottom, old_top, old_bottom = np.floor(ratio), np.ones_like(ratio), np.ones_like(ratio), np.zeros_like(ratio)
    rest, tops, bottoms = ratio - top, np.zeros_like(ratio), np.zeros_like(ratio)
    with np.errstate(all="ignore"):
        for _ in range(14):
            fits = (abs(ratio * bottom - top) < 2e-11 * top) & (top * bottom < _MAX_HEIGHT) & (tops == 0)
            tops[fits], bottoms[fits] = top[fits], bottom[fits]
            whole = np.floor(1 / rest)
            rest = 1 / rest - whole
            top, old_top, bottom, old_bottom = whole * top + old_top, top, whole * bottom + old_bottom, bottom
    found, placed = [], set()
    for first in range(len(items)):
        if first in placed:
            continue
        members = [int(i) for i in np.flatnonzero(tops[first]) if i not in placed]
        placed.update(members)
        if len(members) > 1:
            ratios = [Fraction(int(tops[first, i]), int(bottoms[first, i])) for i in members]
            found.append([_magnitude(items[i][0], r, items[i][1], scene) for i, r in zip(members, ratios, strict=True)])
    return found
