"""When two problems are one: the names of points, the order of givens and the spelling of a fact do not count."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256

from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Find,
    Measure,
    Number,
    Operation,
    Operator,
    Point,
    Quantity,
    Relation,
    Statement,
    Term,
    canonical,
    members,
    points_of,
    rename,
    write,
)


def _term(term: Term) -> str:
    if isinstance(term, Quantity):
        points = min(term.points, term.points[::-1]) if term.measure is not Measure.TURN else term.points
        return f"{term.measure}({','.join(points)})"
    if isinstance(term, Operation):
        operands = [_term(operand) for operand in term.operands]
        commutes = term.operator in (Operator.ADD, Operator.MULTIPLY)
        return f"{term.operator}({','.join(sorted(operands) if commutes else operands)})"
    return str(term.value) if isinstance(term, Number) else "pi"


def spelled(fact: Fact) -> str:
    """One text for the usual ways of writing the fact."""
    if isinstance(fact, Relation):
        return write(canonical(fact))
    if isinstance(fact, Comparison):
        sides = [_term(fact.left), _term(fact.right)]
        return fact.comparator.join(sorted(sides) if fact.comparator in (Comparator.EQ, Comparator.NE) else sides)
    return f"{type(fact).__name__}({','.join(sorted(map(spelled, members(fact))))})"


def claims(statement: Statement) -> tuple[Fact, ...]:
    return tuple(goal for goal in statement.goals if not isinstance(goal, Find))


def content(statement: Statement, names: Mapping[Point, Point] | None = None) -> tuple[str, ...]:
    """What a problem to prove says, in a fixed order."""
    roles = (("given", statement.givens), ("goal", claims(statement)))
    return tuple(sorted({f"{role} {spelled(rename(fact, names or {}))}" for role, facts in roles for fact in facts}))


def key(statement: Statement) -> str:
    """The same under any renaming: points are ranked by their part in the facts, and each tie is broken every way."""
    facts = [*(("given", fact) for fact in statement.givens), *(("goal", fact) for fact in claims(statement))]
    about = {point: [each for each in facts if point in points_of(each[1])] for point in statement.points}

    def refined(ranks: dict[Point, str]) -> dict[Point, str]:
        while True:
            parts = {
                point: (ranks[point], *sorted({role + spelled(rename(f, ranks | {point: "x"})) for role, f in own}))
                for point, own in about.items()
            }
            order = sorted(set(parts.values()))
            is_stable = len(order) == len(set(ranks.values()))
            ranks = {point: f"p{order.index(part)}" for point, part in parts.items()}
            if is_stable:
                return ranks

    def least(ranks: dict[Point, str]) -> tuple[str, ...]:
        ranks = refined(ranks)
        taken = sorted(ranks.values())
        tie = next((rank for rank in taken if taken.count(rank) > 1), None)
        if tie is None:
            return content(statement, ranks)
        return min(least(ranks | {point: "first"}) for point in ranks if ranks[point] == tie)

    return sha256("\n".join(least(dict.fromkeys(about, "p"))).encode()).hexdigest()[:32]
