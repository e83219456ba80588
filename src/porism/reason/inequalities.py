"""An inequality as a sum of known equations and non-negative multiples of known inequalities."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from porism.proof.expansion import cleared
from porism.proof.polynomial import Polynomial
from porism.proof.signs import NEGATIVE, SIGNS_OF, ZERO
from porism.proof.writing import term_of
from porism.reason.closure import Closure, Instance, Stated
from porism.reason.effort import Effort
from porism.reason.prices import Prices
from porism.reason.programs import Column, cheapest, rational
from porism.reason.rows import Space, is_equation, parts, polynomial_row, space_of
from porism.reason.table import UNIT, Row
from porism.reason.values import recognise
from porism.statement import Comparator, Comparison, Fact

MAX_DEPTH = 2
MAX_RETRIES = 12


class Bound(NamedTuple):
    """An inequality that can be cited: a given's, or a theorem's."""

    fact: Comparison
    source: Stated | Instance


class Plan(NamedTuple):
    goal: Comparison
    terms: tuple[tuple[Polynomial, Bound, Plan | None], ...]  # each bound's multiple, and the plan for its premise
    wants: tuple[Row, ...]  # the equations that it rests on


def is_inequality(fact: Fact) -> bool:
    return isinstance(fact, Comparison) and fact.comparator not in (Comparator.EQ, Comparator.NE)


def direction(fact: Comparison) -> int:
    """The sign that makes left minus right non-negative."""
    return -1 if SIGNS_OF[fact.comparator] & NEGATIVE else 1


def _excess(fact: Comparison) -> Polynomial:
    return cleared(fact)[0] * Polynomial.number(direction(fact))


def _entries(row: Row) -> dict[Hashable, float]:
    found: dict[Hashable, float] = defaultdict(float)
    for variable, _, coefficient in row:
        found[variable] += coefficient
    return {variable: value for variable, value in found.items() if variable != UNIT and abs(value) > 1e-12}


class Planner:
    def __init__(self, closure: Closure, instances: Sequence[Instance], prices: Prices, effort: Effort) -> None:
        self.scene, self.effort = prices.scene, effort
        self.equations = [
            Column(_entries(row), 0.3 if isinstance(source, Stated) else 1.0)
            for source, rows in closure.log
            for row in rows
            if row and not isinstance(row[0][0], frozenset)
        ]
        said: list[tuple[Fact, Stated | Instance]] = [(s.fact, s) for s, _ in closure.log if isinstance(s, Stated)]
        said += [(fact, i) for i in instances if closure.table.holds(i.wants) for fact in i.facts(i.theorem.gives)]
        self.bounds: dict[Space, list[tuple[Bound, Column]]] = defaultdict(list)
        for whole, source in said:
            effort.check_clock()
            for fact in parts(whole):
                if (
                    isinstance(fact, Comparison)
                    and is_inequality(fact)
                    and (space := space_of(_excess(fact))) is not None
                ):
                    weight = prices.of(source) if isinstance(source, Instance) else 2
                    self.bounds[space].append((Bound(fact, source), Column(self._form(fact, space), weight, False)))
        self._plans: dict[tuple[Comparison, int], Plan | None] = {}

    def _form(self, fact: Comparison, space: Space) -> dict[Hashable, float]:
        """The excess without its constant, which its value in the figure accounts for."""
        excess = _excess(fact)
        value = self.scene.figure.value(term_of(excess)) / (100 if space is Space.ANGLE else self.scene.size)
        strict = not SIGNS_OF[fact.comparator] & ZERO
        return _entries(polynomial_row(excess, space, self.scene)) | {"value": value, "strict": float(strict)}

    def plan(self, goal: Comparison, depth: int = 0) -> Plan | None:
        if (goal, depth) not in self._plans:
            self._plans[goal, depth] = self._plan(goal, depth)
        return self._plans[goal, depth]

    def _plan(self, goal: Comparison, depth: int) -> Plan | None:
        space = space_of(_excess(goal))
        if space is None or space is Space.LOG:
            return None
        target = self._form(goal, space)
        target["strict"] *= 1e-3
        slack = [Column({"value": 1.0, "strict": 1.0}, 0.1, False), Column({"strict": -1.0}, 0.0, False)]
        options = [(b, column) for b, column in self.bounds[space] if depth < MAX_DEPTH or not _premise(b)]
        for _ in range(MAX_RETRIES):
            found = self._solve(options, slack, target)
            if found is None:
                return None
            # A blend of bounds can be cheaper than the fewest that will do.
            for bound in list(found)[::-1] if len(found) > 1 else ():
                fewer = [option for option in options if option[0] in found and option[0] != bound]
                found = (self._solve(fewer, slack, target) if bound in found else None) or found
            used = [(recognise(x) or Polynomial.number(rational(x)), bound) for bound, x in found.items()]
            plans = [self.plan(premise, depth + 1) if (premise := _premise(bound)) else None for _, bound in used]
            failed = [bound for (_, bound), plan in zip(used, plans, strict=True) if _premise(bound) and not plan]
            if not failed:
                rest = _excess(goal) - sum((m * _excess(b.fact) for m, b in used), Polynomial())
                wants = [polynomial_row(rest, space, self.scene)]
                wants += [row for _, bound in used if isinstance(bound.source, Instance) for row in bound.source.wants]
                wants += [row for plan in plans if plan for row in plan.wants]
                return Plan(goal, tuple((m, b, plan) for (m, b), plan in zip(used, plans, strict=True)), tuple(wants))
            options = [option for option in options if option[0] not in failed]
        return None

    def _solve(
        self, options: list[tuple[Bound, Column]], slack: list[Column], target: dict[Hashable, float]
    ) -> dict[Bound, float] | None:
        self.effort.spend(1 + (len(options) + len(self.equations)) / 100)
        found = cheapest([column for _, column in options] + self.equations + slack, target, self.effort)
        return None if found is None else {options[i][0]: x for i, x in found.items() if i < len(options)}


def _premise(bound: Bound) -> Comparison | None:
    """The inequality that a theorem is given, if any."""
    given = bound.source.facts(bound.source.theorem.given) if isinstance(bound.source, Instance) else ()
    return next((fact for fact in given if isinstance(fact, Comparison) and not is_equation(fact)), None)
