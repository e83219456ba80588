"""Letters that stand for numbers, as in "∠A = 2x". Each is solved for and put back in terms of the figure."""

from __future__ import annotations

from porism.read.meaning.scene import Scene
from porism.read.meaning.things import Misfit
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Find,
    Goal,
    Number,
    Operation,
    Operator,
    Quantity,
    Term,
    fold,
    points_of,
    quantities,
    write_term,
)

_UNDO = {
    Operator.ADD: Operator.SUBTRACT,
    Operator.SUBTRACT: Operator.ADD,
    Operator.MULTIPLY: Operator.DIVIDE,
    Operator.DIVIDE: Operator.MULTIPLY,
}


def _solved(side: Term, other: Term, unknown: Quantity) -> Term | None:
    """The unknown, if it occurs once in side = other and only reversible steps lead to it."""
    if side == unknown:
        return other
    if not isinstance(side, Operation) or side.operator not in _UNDO:
        return None
    left, right = side.operands
    on_left = unknown in quantities(left)
    inner, rest = (left, right) if on_left else (right, left)
    scales = side.operator in (Operator.MULTIPLY, Operator.DIVIDE)
    if unknown in quantities(rest) or (scales and not (isinstance(rest, Number) and rest.value)):
        return None
    if on_left or side.operator in (Operator.ADD, Operator.MULTIPLY):
        return _solved(inner, fold(_UNDO[side.operator], other, rest), unknown)
    return _solved(inner, fold(Operator.SUBTRACT, rest, other), unknown) if not scales else None


def _put(term: Term, unknown: Quantity, value: Term) -> Term:
    if isinstance(term, Operation):
        return Operation(term.operator, tuple(_put(operand, unknown, value) for operand in term.operands))
    return value if term == unknown else term


def _put_in(fact: Fact, unknown: Quantity, value: Term) -> Fact:
    if isinstance(fact, Comparison):
        return Comparison(_put(fact.left, unknown, value), fact.comparator, _put(fact.right, unknown, value))
    return fact


def eliminate_unknowns(scene: Scene) -> None:
    for letter, unknown in scene.unknowns.items():
        solutions = [
            (fact, value)
            for fact in scene.givens
            if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ
            for side, other in ((fact.left, fact.right), (fact.right, fact.left))
            if unknown not in quantities(other) and any(True for _ in quantities(other))
            if (value := _solved(side, other, unknown))
        ]
        for used, value in solutions[:1]:
            scene.givens = [_put_in(fact, unknown, value) for fact in scene.givens if fact != used]
            scene.goals = [
                Find(_put(goal.term, unknown, value)) if isinstance(goal, Find) else _put_in(goal, unknown, value)
                for goal in scene.goals
            ]
            if "?" not in write_term(value):
                scene.note(f"{letter} is read as {write_term(value)}.", f"{letter}按{write_term(value)}理解．")
        everything: list[Goal] = [*scene.givens, *scene.goals]
        if any(unknown.points[0] in points_of(fact) for fact in everything):
            raise Misfit(
                f'Nothing says what {letter} is. Tie it to a measure, for example "AB = {letter}".',
                f"题目没有说明{letter}的含义．请写明，例如“AB＝{letter}”．",
            )
