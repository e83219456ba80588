"""Linear equations modulo a large prime, with one random solution that shows what follows from them.

Every equation is true in the figure, so its constant is left out. Negative variables are tags: they are never solved
for, and so record which equations a consequence comes from.
"""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

PRIME = (1 << 61) - 1

Row: TypeAlias = list[tuple[int, int]]  # each variable with its coefficient


@lru_cache(maxsize=1 << 17)
def _scatter(variable: int) -> int:
    return pow(variable + 0x9E3779B97F4A7C15, 257, PRIME)


def residue(value: Fraction) -> int:
    return value.numerator if value.denominator == 1 else value.numerator * pow(value.denominator, -1, PRIME) % PRIME


def fraction(value: int) -> Fraction:
    """The fraction of least height with that residue."""
    above, rest, below, other = value % PRIME, PRIME, 1, 0
    while above > 1 << 30:
        quotient = rest // above
        above, rest, below, other = rest - quotient * above, above, other - quotient * below, below
    return Fraction(above, below)


class _Solution(dict[int, int]):
    def __missing__(self, variable: int) -> int:
        self[variable] = value = _scatter(variable)
        return value


class Equations:
    def __init__(self) -> None:
        self.values = _Solution()
        self._solved: dict[int, dict[int, int]] = {}  # in terms of the free variables
        self._users: dict[int, set[int]] = {}  # of each free variable, and perhaps some former ones

    def error(self, row: Iterable[tuple[int, int]]) -> int:
        values = self.values
        return sum([values[variable] * coefficient for variable, coefficient in row]) % PRIME

    def rank(self, bound: int) -> int:
        """Of the equations in the variables below the bound."""
        return sum(pivot < bound for pivot in self._solved)

    def reduced(self, row: Row) -> dict[int, int]:
        total: dict[int, int] = {}
        for variable, multiple in row:
            terms = self._solved.get(variable)
            for free, coefficient in ((variable, 1),) if terms is None else terms.items():
                total[free] = total.get(free, 0) + coefficient * multiple
        return {variable: rest for variable, coefficient in total.items() if (rest := coefficient % PRIME)}

    def add(self, row: Row) -> bool:
        """Whether the equation was new."""
        if not (error := self.error(row)):
            return False
        terms, values = self.reduced(row), self.values
        lead = terms.pop(pivot := max(terms))
        factor = PRIME - 1 if lead == 1 else 1 if lead == PRIME - 1 else PRIME - pow(lead, -1, PRIME)
        replacement = {variable: coefficient * factor % PRIME for variable, coefficient in terms.items()}
        change, users = error * factor % PRIME, {pivot}
        for user in self._users.pop(pivot, ()):
            own = self._solved[user]
            if multiple := own.pop(pivot, 0):
                users.add(user)
                values[user] = (values[user] + multiple * change) % PRIME
                for variable, coefficient in replacement.items():
                    if total := (own.get(variable, 0) + coefficient * multiple) % PRIME:
                        own[variable] = total
                    else:
                        del own[variable]
        for variable in replacement:
            if variable >= 0:
                self._users.setdefault(variable, set()).update(users)
        self._solved[pivot], values[pivot] = replacement, (values[pivot] + change) % PRIME
        return True
