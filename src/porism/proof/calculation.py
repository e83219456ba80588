"""The moves of a calculation in coordinates.

A calculation keeps a numbered list of results. Each is a polynomial that is known to be zero, or known not to be.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from porism.statement import Fact


class Act(StrEnum):
    STATE = "state"  # lists what `fact` says; the premises imply it, or the calculation has shown it
    SQUARE = "square"  # the same for an equation of two terms, each squared
    LENGTH = "length"  # lists that the square of the length `unknown` is what the coordinates make it
    FACTOR = "factor"  # lists `factors`, as source + multiple × equation = product of `powers` and `factors`
    SOLVE = "solve"  # `source` is linear in `unknown`, with the product of `powers` as its coefficient
    ROOT = "root"  # the same, with a higher degree; from now on it reduces the powers of `unknown`


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    fact: Fact | None = None
    unknown: str = ""
    source: int | None = None  # an earlier result; None stands for the number 1
    powers: tuple[tuple[int, int], ...] = ()  # earlier results that are not zero, each with an exponent
    factors: tuple[tuple[str, int], ...] = ()  # polynomials, each with an exponent
    plus: tuple[tuple[str, int], ...] = ()  # multiples of earlier results that are zero
