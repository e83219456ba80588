"""What follows by logic and arithmetic alone, with every relation and measure taken as an unknown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import z3  # type: ignore[import-untyped]

from porism.smt import new_context, simple_solver
from porism.systeme import formulas as e
from porism.systeme.effort import Effort
from porism.systeme.plane.incidence import Incidence
from porism.systeme.plane.translation import positive

_MOST_STEPS = 300_000  # of Z3's own count, so that an answer is the same on any machine


class Arithmetic:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._z3 = new_context()
        self._made: dict[e.Proposition | e.Term, tuple[Any, frozenset[e.Term]]] = {}

    def follows(self, facts: Sequence[e.Proposition], goal: e.Proposition, known: Incidence) -> bool | None:
        """None where Z3 gives up."""
        self._effort.tick()
        made = [self._formula(part) for part in (*facts, e.Not(goal))]
        solver = simple_solver(self._z3, steps=_MOST_STEPS, deadline=self._effort.deadline)
        solver.add(*(formula for formula, _ in made))
        for measure in sorted({measure for _, measures in made for measure in measures}, key=repr):
            size = self._formula(measure)[0]
            if positive(measure, known):
                solver.add(size > 0)
            elif isinstance(measure, e.Length | e.Area):
                solver.add(size >= 0)
        answer = solver.check()
        return None if answer == z3.unknown else bool(answer == z3.unsat)

    def _formula(self, formula: e.Proposition | e.Term) -> tuple[Any, frozenset[e.Term]]:
        """Z3's form of it, and the measures that it mentions."""
        if formula not in self._made:
            self._made[formula] = self._make(formula)
        return self._made[formula]

    def _make(self, formula: e.Proposition | e.Term) -> tuple[Any, frozenset[e.Term]]:
        match formula:
            case e.Truth(truth):
                return z3.BoolVal(truth, self._z3), frozenset()
            case e.Same(_, a, b) if a == b:
                return z3.BoolVal(True, self._z3), frozenset()
            case e.Number(value):
                return z3.RealVal(str(value), self._z3), frozenset()
            case e.Length() | e.Angle() | e.Area() | e.RightAngle() | e.Real():
                return z3.Real(f"x{len(self._made)}", self._z3), frozenset((formula,))
            case e.Not(body):
                inner, measures = self._formula(body)
                return z3.Not(inner), measures
            case e.And() | e.Or() | e.Implies() | e.Iff() | e.Compare() | e.Operation():
                (x, these), (y, those) = self._formula(formula.left), self._formula(formula.right)
                sign = formula.operator if isinstance(formula, e.Compare | e.Operation) else type(formula)
                return _JOINS[sign](x, y), these | those
        return z3.Bool(f"p{len(self._made)}", self._z3), frozenset()


_JOINS: dict[object, Any] = {
    e.And: z3.And,
    e.Or: z3.Or,
    e.Implies: z3.Implies,
    e.Iff: lambda x, y: x == y,
    "=": lambda x, y: x == y,
    "<": lambda x, y: x < y,
    "≤": lambda x, y: x <= y,
    "+": lambda x, y: x + y,
    "-": lambda x, y: x - y,
    "*": lambda x, y: x * y,
    "/": lambda x, y: z3.If(y == 0, 0, x / y),
}
