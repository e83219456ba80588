"""Figures on small lattices, where points coincide and line up at every turn, judged many at a time.

The measures are worked out here from their definitions, apart from `porism.figure`.
"""

import cmath
import operator

import numpy as np

from porism.statement import (
    AllOf,
    AnyOf,
    Comparison,
    Iff,
    Not,
    Number,
    Pi,
    Quantity,
    Relation,
    comparisons,
    points_of,
)

TINY = 1e-9
SIXTH = cmath.exp(1j * cmath.pi / 3)


def _square(reach):
    return np.array([complex(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)])


def _triangular(reach):
    return np.array([z.real + z.imag * SIXTH for z in _square(reach) if abs(z.real + z.imag) <= reach])


LATTICES = (
    np.array([0, 1, 1j]),  # so few places that most variables share one
    np.arange(-2, 3) + 0j,
    _square(1),
    _square(2),
    _triangular(2),
    np.array([0, *(cmath.exp(1j * cmath.pi * k / 6) for k in range(12))]),
    np.array([0, *(cmath.exp(1j * cmath.pi * k / 5) for k in range(10))]),
)
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "neg": operator.neg}


def _measure(measure, corners):
    if measure == "len":
        return abs(corners[0] - corners[1])
    if measure == "area":
        return abs(sum((p.conj() * q).imag for p, q in zip(corners, corners[1:] + corners[:1], strict=True))) / 2
    a, b, c = corners
    if measure == "turn":
        return ((b - a).conj() * (c - a)).imag
    corner = (a - b).conj() * (c - b)
    if measure == "dot":
        return corner.real
    radians = np.where(abs(corner) < TINY, np.pi / 2, abs(np.angle(corner)))
    if measure == "tan":
        return np.where(abs(np.cos(radians)) < TINY, 0, np.tan(radians))
    return {"angle": np.degrees, "sin": np.sin, "cos": np.cos}[measure](radians)


def value(term, figures):
    """The term in each figure, or nan where it is undefined. `figures` maps each point to an array of places."""
    if isinstance(term, Quantity):
        return _measure(term.measure, [figures[p] for p in term.points])
    if isinstance(term, Number | Pi):
        return np.float64(term.value if isinstance(term, Number) else np.pi)
    operands = [value(operand, figures) for operand in term.operands]
    if term.operator == "/":
        return operands[0] / np.where(abs(operands[1]) < TINY, np.nan, operands[1])
    if term.operator == "sqrt":
        return np.sqrt(np.where(operands[0] < -TINY, np.nan, abs(operands[0])))
    if term.operator == "^":
        return operands[0] ** operands[1] + 0 * operands[0]
    return _ARITHMETIC[term.operator](*operands)


def count(figures):
    return len(next(iter(figures.values()), [0]))


def holds(fact, figures):
    """In which of the figures the fact is true."""
    everywhere = np.ones(count(figures), bool)
    if isinstance(fact, Comparison):
        gap = value(fact.left, figures) - value(fact.right, figures)
        below, level, above = gap < -TINY, abs(gap) <= TINY, gap > TINY
        cases = {"<": below, "=": level, ">": above, "<=": below | level, ">=": above | level, "!=": below | above}
        return everywhere & cases[fact.comparator]
    if isinstance(fact, Not):
        return ~holds(fact.fact, figures)
    if isinstance(fact, Iff):
        return holds(fact.left, figures) == holds(fact.right, figures)
    if isinstance(fact, AnyOf):
        return ~holds(AllOf(tuple(map(Not, fact.facts))), figures)
    for part in comparisons(fact) if isinstance(fact, Relation) else fact.facts:
        everywhere &= holds(part, figures)
    return everywhere


def _on(lattice, conditions, points, rng, width):
    """Places one point after another in every way, keeping at most `width` figures between points."""
    figures = {}
    for point in points:
        kept = rng.permutation(count(figures))[:width]
        figures = {name: np.repeat(places[kept], len(lattice)) for name, places in figures.items()}
        figures[point] = np.tile(lattice, len(kept))
        for condition, named in conditions:
            if point in named and named <= figures.keys():
                met = holds(condition, figures)
                figures = {name: places[met] for name, places in figures.items()}
    kept = rng.permutation(count(figures))[: 4 * width]
    return {name: places[kept] for name, places in figures.items()}


def meeting(facts, points, *, width=500, seed=0):
    """Lattice figures that meet the facts."""
    parts = [part for fact in facts for part in (comparisons(fact) if isinstance(fact, Relation) else [fact])]
    conditions = [(part, set(points_of(part))) for part in dict.fromkeys(parts)]
    order = list(dict.fromkeys([*(p for part in parts for p in points_of(part)), *points]))
    rng = np.random.default_rng(seed)
    found = [_on(lattice, conditions, order, rng, width) for lattice in LATTICES]
    figures = {point: np.concatenate([each[point] for each in found]) for point in order}
    met = holds(AllOf(tuple(part for part, named in conditions if not named)), figures)
    return {point: places[met] for point, places in figures.items()}


def one(figures, index):
    return {point: complex(places[index]) for point, places in figures.items()}


def counterexample(fact, figures):
    """A figure in which the fact fails, or None."""
    broken = np.flatnonzero(~holds(fact, figures))
    return one(figures, broken[0]) if len(broken) else None
