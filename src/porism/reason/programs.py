"""Sparse combinations by linear programming in HiGHS, and their exact coefficients."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from math import inf, isfinite
from typing import NamedTuple, TypeVar

import highspy
import numpy as np

from porism.proof.polynomial import ONE, ROOT, Inexact, Polynomial
from porism.reason.effort import Effort, Exhausted
from porism.reason.table import residue

K = TypeVar("K", bound=Hashable)

_OPTIONS = (
    ("output_flag", False),
    ("presolve", "off"),
    ("solver", "simplex"),
    ("simplex_iteration_limit", 100_000),  # ends a stalled run under a budget too
    ("threads", 1),
)


class Column(NamedTuple):
    entries: Mapping[Hashable, float]
    weight: float
    signed: bool = True  # False for an inequality, which takes no negative multiple


def real(constant: Polynomial) -> float:
    return sum(residue(coefficient, monomial)[1] for monomial, coefficient in constant.terms.items())


def cheapest(
    columns: Sequence[Column], target: Mapping[Hashable, float], effort: Effort | None = None
) -> dict[int, float] | None:
    """The multiples of columns, by position, that add up to the target at the least weighted size.

    It holds only to HiGHS's tolerance, about 1e-7. Raises `Exhausted` at the effort's deadline.
    """
    if not any(target.values()):
        return {}
    if not all(map(isfinite, target.values())):
        return None
    rows: dict[Hashable, int] = {}
    owners, signs, weights, starts, indices, values = [], [], [], [0], [], []
    for position, (entries, weight, signed) in enumerate(columns):
        numbers = [rows.setdefault(key, len(rows)) for key in entries]
        for sign in (1, -1) if signed else (1,):
            owners.append(position)
            signs.append(sign)
            weights.append(weight)
            indices += numbers
            values += [sign * value for value in entries.values()]
            starts.append(len(indices))
    if any(value and key not in rows for key, value in target.items()):
        return None
    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = len(owners), len(rows)
    program.col_cost_ = np.array(weights, dtype=float)
    program.col_lower_, program.col_upper_ = np.zeros(len(owners)), np.full(len(owners), highspy.kHighsInf)
    program.row_lower_ = program.row_upper_ = np.array([target.get(key, 0.0) for key in rows], dtype=float)
    program.a_matrix_.start_, program.a_matrix_.index_, program.a_matrix_.value_ = starts, indices, values
    solution = _solved(program, effort.seconds_left() if effort else inf)
    return None if solution is None else {owners[i]: signs[i] * x for i, x in enumerate(solution) if x > 1e-9}


def _solved(program: highspy.HighsLp, seconds: float) -> list[float] | None:
    """None unless it has an optimum. Raises `Exhausted` if the seconds run out."""
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    for option, value in (*_OPTIONS, ("time_limit", max(seconds, 0.0))):
        solver.setOptionValue(option, value)
    if solver.passModel(program) == highspy.HighsStatus.kError:  # as for an entry above 1e15, or a target above 1e20
        return None
    # The first run in a thread starts a pool, by default of half the cores, and a run that asks for another size is
    # refused. So a pool of one is dropped again, and one that the caller's own use of HiGHS started is shared.
    if solver.run() == highspy.HighsStatus.kError:
        solver.setOptionValue("threads", 0)
        solver.run()
    else:
        highspy.Highs.resetGlobalScheduler(True)
    status = solver.getModelStatus()
    if status == highspy.HighsModelStatus.kTimeLimit:
        raise Exhausted
    return solver.getSolution().col_value if status == highspy.HighsModelStatus.kOptimal else None


def rational(value: float) -> Fraction:
    return Fraction(value).limit_denominator(20_000)


def inverse(constant: Polynomial) -> Polynomial:
    """One over a sum of square roots, by multiplying with its conjugates."""
    above = ONE
    while (value := constant.rational()) is None:
        root = next((symbol for monomial in constant.terms for symbol in monomial if symbol[0] == ROOT), None)
        if root is None:
            raise Inexact("cannot divide by a multiple of π")
        conjugate = Polynomial((m, -c if root in m else c) for m, c in constant.terms.items())
        above, constant = above * conjugate, constant * conjugate
    return above * Polynomial.number(1 / value)


def exact_multiples(
    columns: Sequence[Mapping[K, Polynomial]], target: Mapping[K, Polynomial]
) -> list[Polynomial] | None:
    """The multiples of independent columns that add up to the target, by elimination."""
    zero = Polynomial()
    keys = dict.fromkeys(key for column in (*columns, target) for key in column)
    equations = [{i: c[key] for i, c in enumerate((*columns, target)) if c.get(key)} for key in keys]
    solved: dict[int, dict[int, Polynomial]] = {}
    while equations:
        equation = equations.pop()
        if not equation:
            continue
        if (pivot := min(equation)) == len(columns):
            return None
        factor = inverse(equation.pop(pivot))
        equation = {i: value * factor for i, value in equation.items()}
        for other in (*equations, *solved.values()):
            if multiple := other.pop(pivot, None):
                for i, value in equation.items():
                    other[i] = other.get(i, zero) - multiple * value
                    if not other[i]:
                        del other[i]
        solved[pivot] = equation
    return [solved.get(i, {}).get(len(columns), zero) for i in range(len(columns))]
