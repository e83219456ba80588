"""Guesses the exact number behind a measured one. The guess is then proved like any other equation."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt, pi

import numpy as np

from porism.figure import Figure
from porism.proof.polynomial import PI, Inexact, Polynomial
from porism.proof.writing import term_of
from porism.reason.derivation import Stuck
from porism.reason.programs import real
from porism.statement import AnyOf, Fact, Find, Goal, Measure, equal, quantities

_PRECISION = 3e-12
_LEADING = np.arange(1, 145)[:, None]


def squared_ratio(value: float) -> Fraction | None:
    """The value's square, if that is a fraction of modest height."""
    square = Fraction(value * value).limit_denominator(int(min(10**5, 3e4 / max(abs(value), 1e-9)) + 1))
    return square if abs(square - value * value) <= _PRECISION * value * value else None


def _simple(value: float) -> Polynomial | None:
    """A fraction, or the root of one."""
    fraction = Fraction(value).limit_denominator(20_000)
    if abs(fraction - value) <= _PRECISION * abs(value) + 1e-13:
        return Polynomial.number(fraction)
    square = squared_ratio(value)
    return None if square is None else Polynomial.root(square) * Polynomial.number(1 if value > 0 else -1)


def _quadratic(value: float) -> tuple[Fraction, Fraction] | None:
    """The p and d for which the value is p ± √d."""
    # a x² - b x is whole, for small a and b.
    middle = np.arange(-1500, 1501)[None, :] + np.round(2 * _LEADING * value)
    rest = _LEADING * value * value - middle * value
    fits = np.argwhere(abs(rest - np.round(rest)) < 1e-14 * (abs(middle * value) + _LEADING * value * value + 30))
    if not len(fits):
        return None
    i, j = fits[0]
    centre = Fraction(int(middle[i, j]), 2 * int(_LEADING[i, 0]))
    return centre, centre * centre + Fraction(round(rest[i, j]), int(_LEADING[i, 0]))


def _rational_root(value: Fraction) -> Fraction | None:
    root = Fraction(isqrt(value.numerator), isqrt(value.denominator)) if value >= 0 else None
    return root if root is not None and root * root == value else None


def recognise(value: float) -> Polynomial | None:
    """A fraction, a root, p + √d, √a ± √b, or a simple multiple of π."""
    if not abs(value) < 1e9:
        return None
    try:
        if (found := _simple(value)) is not None:
            return found
        if (found := _simple(value / pi)) is not None:
            return found * Polynomial.of(PI)
        pairs = []
        if (form := _quadratic(value)) and form[1] > 0:
            pairs.append((Polynomial.number(form[0]), Polynomial.root(form[1])))
        if (form := _quadratic(value * value)) and (gap := _rational_root(form[0] ** 2 - form[1])) and form[0] > gap:
            pairs.append((Polynomial.root((form[0] + gap) / 2), Polynomial.root((form[0] - gap) / 2)))
    except Inexact:
        return None
    guesses = (guess for a, b in pairs for guess in (a + b, a - b, b - a, -a - b))
    return next((guess for guess in guesses if abs(real(guess) - value) < 1e-10 * abs(value)), None)


def claim_of(goal: Goal, figures: Sequence[Figure]) -> Fact:
    """What is to be shown for a goal, going by the first figure: a value, or the one alternative that always holds."""
    if isinstance(goal, Find):
        if (value := recognise(figures[0].value(goal.term))) is None:
            raise Stuck("the value has no form that I know")
        return equal(goal.term, term_of(value, degrees=any(q.measure is Measure.ANGLE for q in quantities(goal.term))))
    if isinstance(goal, AnyOf):
        return next((claim_of(option, figures) for option in goal.facts if all(f.holds(option) for f in figures)), goal)
    return goal
