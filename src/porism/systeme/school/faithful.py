"""Whether a figure meets the hypotheses of a theorem, which shows that they were not made too strong."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Any

from porism.systeme import formulas as f
from porism.systeme.figures.meaning import Line, Placing, holds, value

_TOLERANCE = 1e-7


def _cross(u: complex, v: complex) -> float:
    return (u.conjugate() * v).imag


def _meeting(one: Line, other: Line) -> Iterator[complex]:
    u, v = one.second - one.first, other.second - other.first
    if abs(_cross(u, v)) > _TOLERANCE * abs(u) * abs(v):
        yield one.first + u * _cross(other.first - one.first, v) / _cross(u, v)


def _witnesses(placing: Placing) -> Iterator[complex]:
    """The points that a hypothesis may say exist: a named one, where two lines meet, or the centre of a circle."""
    points = [place for place in placing.values() if isinstance(place, complex)]
    yield from points
    for one, other in combinations([place for place in placing.values() if isinstance(place, Line)], 2):
        yield from _meeting(one, other)
    for a, b, c in combinations(points, 3):
        yield from _meeting(*(Line((a + p) / 2, (a + p) / 2 + (p - a) * 1j) for p in (b, c)))


def _met(claim: f.Proposition, placing: Placing, size: float) -> bool:
    """`placing` is the figure shrunk by `size`, as incidence is judged at unit size."""
    match claim:
        case f.Compare(operator, left, right):
            full = {name: place * size if isinstance(place, complex) else place for name, place in placing.items()}
            x, y = value(left, full), value(right, full)
            is_level = abs(x - y) <= _TOLERANCE * max(abs(x), abs(y), min(1, size**2))
            return operator != "<" if is_level else operator != "=" and x < y
        case f.Not(body):
            return not _met(body, placing, size)
        case f.And(p, q):
            return _met(p, placing, size) and _met(q, placing, size)
        case f.Or(p, q):
            return _met(p, placing, size) or _met(q, placing, size)
        case f.Implies(p, q):
            return not _met(p, placing, size) or _met(q, placing, size)
        case f.Iff(p, q):
            return _met(p, placing, size) == _met(q, placing, size)
        case f.Exists((first, *others), body):
            rest = f.Exists(tuple(others), body) if others else body
            return any(_met(rest, {**placing, first.name: w}, size) for w in _choices(first, placing))
    return holds(claim, placing)


def _choices(variable: f.Variable, placing: Placing) -> Iterator[Any]:
    if variable.sort is f.Sort.POINT:
        yield from _witnesses(placing)
    elif variable.sort is f.Sort.LINE:
        points = [place for place in placing.values() if isinstance(place, complex)]
        yield from (Line(a, b) for a, b in combinations(points, 2) if abs(a - b) > _TOLERANCE)


def unmet(
    statement: f.Proposition, points: Mapping[str, complex], lines: Mapping[str, tuple[str, str]]
) -> f.Proposition | None:
    """A hypothesis of `∀ …, hypotheses → conclusion` that is false of the points and the lines through them."""
    size = max((abs(p - q) for p, q in product(points.values(), repeat=2)), default=0.0) or 1.0
    placing: dict[str, Any] = {name: complex(place) / size for name, place in points.items()}
    for name, (a, b) in lines.items():
        p, q = placing[a], placing[b]
        placing[name] = Line(p, q if abs(p - q) > _TOLERANCE else p + 1)
    while isinstance(statement, f.Forall):
        statement = statement.body
    assert isinstance(statement, f.Implies)
    return next((clause for clause in f.conjuncts(statement.left) if not _met(clause, placing, size)), None)
