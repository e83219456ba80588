"""Places the objects that a construction gives, by Newton's method on its equations."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import numpy as np

from porism.systeme import formulas as f
from porism.systeme.figures import Circle, Line, Placing, holds, value
from porism.systeme.formulas import Proposition, Sort, Variable

_WIDTH = {Sort.POINT: 2, Sort.LINE: 4, Sort.CIRCLE: 3}
_NUDGE = 1e-7


def _equations(fact: Proposition, random: Random) -> Iterator[Callable[[Placing], float]]:
    match fact:
        case f.Compare("=", left, right):
            yield lambda at: value(left, at) - value(right, at)
        case f.Atom("onLine" | "onCircle", (point, curve)):
            yield lambda at: at[curve].offset(at[point])
        case f.Atom("isCentre", (point, circle)):
            yield lambda at: (at[circle].centre - at[point]).real
            yield lambda at: (at[circle].centre - at[point]).imag
        case f.Atom("between", (a, b, c)):
            yield lambda at: ((at[a] - at[b]) * (at[c] - at[b]).conjugate()).imag
        case f.Not(f.Atom("intersectsLine", (one, other))):
            yield (
                lambda at: (r := (at[one].first - at[one].second) / (at[other].first - at[other].second)).imag / abs(r)
            )
        case f.Or(left_case, right_case):
            for part in f.conjuncts(random.choice((left_case, right_case))):
                yield from _equations(part, random)


def _put(sought: Sequence[Variable], numbers: list[float], at: dict[str, Any]) -> None:
    start = 0
    for variable in sought:
        x, y, *rest = numbers[start : (start := start + _WIDTH[variable.sort])]
        first = complex(x, y)
        at[variable.name] = Line(first, complex(*rest)) if rest[1:] else Circle(first, abs(rest[0])) if rest else first


def _solve(
    sought: Sequence[Variable], equations: list[Callable[[Placing], float]], numbers: list[float], at: dict[str, Any]
) -> bool:
    def errors(trial: list[float]) -> list[float]:
        _put(sought, trial, at)
        return [equation(at) for equation in equations]

    for _ in range(20):
        now = errors(numbers)
        if max(map(abs, now), default=0) < 1e-11:
            return True
        moved = [errors([*numbers[:i], x + _NUDGE, *numbers[i + 1 :]]) for i, x in enumerate(numbers)]
        step = np.linalg.lstsq((np.array(moved) - now).T / _NUDGE, now, rcond=1e-7)[0].tolist()
        scale = 1 / max(1, *map(abs, step))
        numbers = [x - scale * change for x, change in zip(numbers, step, strict=True)]
    return False


def realised(
    sought: Sequence[Variable], facts: Sequence[Proposition], placing: Placing, random: Random, starts: int = 8
) -> dict[str, Any] | None:
    """Places for the objects sought that make the facts true, or None if none were found."""
    known = sorted(frozenset().union(*map(f.free_names, facts)) - {variable.name for variable in sought})
    at = {name: placing[name] for name in known}
    anchors = [place for place in at.values() if isinstance(place, complex)] or [0j]
    for start in range(starts):
        numbers: list[float] = []
        for variable in sought:
            a, b = (random.choice(anchors) + complex(random.gauss(), random.gauss()) * (0.3 + start % 3) for _ in "ab")
            numbers += [a.real, a.imag, b.real, b.imag][: _WIDTH[variable.sort]]
        equations = [equation for fact in facts for equation in _equations(fact, random)]
        try:
            if _solve(sought, equations, numbers, at) and all(holds(fact, at) for fact in facts):
                return {variable.name: at[variable.name] for variable in sought}
        except (ArithmeticError, np.linalg.LinAlgError):
            continue
    return None
