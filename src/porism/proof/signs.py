"""Sets of signs, as three bits, and their arithmetic."""

from __future__ import annotations

from typing import TypeAlias

from porism.statement import Comparator

Signs: TypeAlias = int

NEGATIVE, ZERO, POSITIVE = 1, 2, 4
ANY = NEGATIVE | ZERO | POSITIVE
EACH = (NEGATIVE, ZERO, POSITIVE)

SIGNS_OF: dict[Comparator, Signs] = {
    Comparator.LT: NEGATIVE,
    Comparator.EQ: ZERO,
    Comparator.GT: POSITIVE,
    Comparator.LE: NEGATIVE | ZERO,
    Comparator.GE: POSITIVE | ZERO,
    Comparator.NE: NEGATIVE | POSITIVE,
}
COMPARATOR_OF = {signs: comparator for comparator, signs in SIGNS_OF.items()}

# Two numbers of each sign show everything that a sum or a product can do.
_SAMPLES = [[x for x in (-2, -1, 0, 1, 2) if signs & EACH[1 + (x > 0) - (x < 0)]] for signs in range(8)]


def _signs(numbers: list[int]) -> Signs:
    return sum({EACH[1 + (x > 0) - (x < 0)] for x in numbers})


PLUS = [[_signs([x + y for x in xs for y in ys]) for ys in _SAMPLES] for xs in _SAMPLES]
TIMES = [[_signs([x * y for x in xs for y in ys]) for ys in _SAMPLES] for xs in _SAMPLES]
SQUARED = [_signs([x * x for x in xs]) for xs in _SAMPLES]
MINUS = TIMES[NEGATIVE]
