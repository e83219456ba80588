"""Known linear equations, by exact elimination modulo a large prime.

Every equation is true in the figure, so its constant term follows from the rest and is left out.
The table keeps one random solution: an equation is a consequence if that solution meets it.
"""

from __future__ import annotations

from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache
from math import pi, prod, sqrt
from typing import TypeAlias

from porism.proof.polynomial import PI, Monomial

# 3 modulo 4, and with every prime up to 47 a square, so that such square roots are residues too.
PRIME = 2459559130353965639

Variable: TypeAlias = Hashable  # directions, and only they, are negative numbers
Row: TypeAlias = tuple[tuple[Variable, int, float], ...]
"""A sum that is constant: each variable with its coefficient, as a residue and as a real number."""

UNIT = "unit"  # stands for a constant, so it is 0 here


def _scatter(seed: int) -> int:
    return pow(seed % PRIME + 0x9E3779B97F4A7C15, 65537, PRIME)


@lru_cache(maxsize=1 << 14)
def residue(coefficient: Fraction, constants: Monomial = ()) -> tuple[int, float]:
    """A rational multiple of roots and π, as a residue and as a real number."""
    roots = [int(symbol[1]) for symbol in constants if symbol != PI]
    exact = coefficient.numerator * pow(coefficient.denominator, -1, PRIME) * _scatter(0) ** constants.count(PI)
    exact *= prod(pow(prime, (PRIME + 1) // 4, PRIME) for prime in roots)
    return exact % PRIME, float(coefficient) * sqrt(prod(roots)) * pi ** constants.count(PI)


@lru_cache(maxsize=1 << 16)
def _random_value(variable: Variable) -> int:
    return _scatter(hash((variable, 1)))


class _Solution(dict[Variable, int]):
    def __missing__(self, variable: Variable) -> int:
        self[variable] = value = _random_value(variable)
        return value


class Table:
    def __init__(self) -> None:
        self.solved: dict[Variable, dict[Variable, int]] = {UNIT: {}}  # in terms of the free variables
        self.values = _Solution({UNIT: 0})
        self.magnitudes = 0  # how many of the equations are not about directions

    def copy(self) -> Table:
        other = Table()
        other.solved, other.values = self.solved.copy(), _Solution(self.values)
        other.magnitudes = self.magnitudes
        return other

    def holds(self, rows: tuple[Row, ...]) -> bool:
        values = self.values
        for row in rows:
            total = 0
            for variable, coefficient, _ in row:
                total += values[variable] * coefficient
            if total % PRIME:
                return False
        return True

    def add(self, row: Row) -> bool:
        """Whether the equation was new."""
        values, solved = self.values, self.solved
        error = sum([values[variable] * coefficient for variable, coefficient, _ in row]) % PRIME
        if not error:
            return False
        if isinstance(row[0][0], frozenset):  # a relation, which is in no other equation
            values[row[0][0]] = 0
            return True
        reduced: dict[Variable, int] = {}
        for variable, coefficient, _ in row:
            _add_multiple(reduced, solved.get(variable, {variable: 1}), coefficient)
        pivot, lead = reduced.popitem()
        self.magnitudes += not isinstance(pivot, int) or pivot >= 0
        factor = -1 if lead == 1 else 1 if lead == PRIME - 1 else -pow(lead, -1, PRIME)
        replacement = {variable: coefficient * factor % PRIME for variable, coefficient in reduced.items()}
        change = error * factor % PRIME
        for variable in [variable for variable, terms in solved.items() if pivot in terms]:
            terms = solved[variable] = solved[variable].copy()  # copies of the table share the old one
            multiple = terms.pop(pivot)
            _add_multiple(terms, replacement, multiple)
            values[variable] = (values[variable] + multiple * change) % PRIME
        solved[pivot], values[pivot] = replacement, (values[pivot] + change) % PRIME
        return True


def _add_multiple(total: dict[Variable, int], terms: dict[Variable, int], multiple: int) -> None:
    for variable, coefficient in terms.items():
        if value := (total.get(variable, 0) + coefficient * multiple) % PRIME:
            total[variable] = value
        else:
            total.pop(variable, None)
