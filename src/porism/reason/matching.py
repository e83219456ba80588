"""Clingo finds the instances of rules whose facts are all true in the figure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, count
from pathlib import Path
from typing import TypeVar

import clingo

from porism.reason.effort import Effort
from porism.reason.scene import TRIGONOMETRIC, Scene, Spots
from porism.reason.truths import truths
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Predicate,
    Quantity,
    Relation,
    points_of,
    quantities,
)
from porism.theorems import Rule

P = Predicate
R = TypeVar("R", bound=Rule)

_LISTED = {
    *(P.TRIANGLE, P.COLLINEAR, P.BETWEEN, P.SAME_RAY, P.MIDPOINT, P.PARALLEL, P.PERPENDICULAR, P.BISECTS),
    *(P.CONGRUENT, P.SIMILAR, P.EQUILATERAL, P.CENTROID, P.CONCYCLIC, P.ON_CIRCLE, P.TOUCHES),
    *(P.PARALLELOGRAM, P.TRAPEZOID, P.RECTANGLE, P.RHOMBUS, P.SQUARE, P.REGULAR),
}
_BY_SIDES = {
    P.SAME_SIDE: "side({2},{3},{0},{k}), side({2},{3},{1},{k})",
    P.OPPOSITE_SIDES: "side({2},{3},{0},{k}), side({3},{2},{1},{k})",
    P.INSIDE_ANGLE: "side({2},{1},{0},{k}), side({2},{0},{3},{k}), side({2},{1},{3},{k})",
    P.INSIDE: "side({1},{2},{0},{k}), side({2},{3},{0},{k}), side({3},{1},{0},{k})",
    P.CONVEX: "side({0},{1},{2},{k}), side({1},{2},{3},{k}), side({2},{3},{0},{k}), side({3},{0},{1},{k})",
}
_CLASSES = {Measure.LENGTH: "len", Measure.ANGLE: "ang"}
_MOST_AT_ONCE = 20  # points


def _atom(name: str, *arguments: object) -> str:
    return f"{name}({','.join(map(str, arguments))})"


def _exactly(fact: Fact, key: str) -> str | None:
    """Literals that hold just where the fact does, if the figure's classes can say it."""
    if isinstance(fact, Relation):
        if fact.predicate is P.DISTINCT:
            return ", ".join(f"{a}!={b}" for a, b in combinations(fact.points, 2))
        if fact.predicate in _BY_SIDES and len(fact.points) == 4:
            return _BY_SIDES[fact.predicate].format(*fact.points, k=key)
        return _atom(fact.predicate, *fact.points) if fact.predicate in _LISTED else None
    if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ and isinstance(fact.left, Quantity):
        left, right = fact.left, fact.right
        if isinstance(right, Quantity) and left.measure is right.measure and left.measure in _CLASSES:
            return ", ".join(_atom(_CLASSES[left.measure], *side.points, key) for side in (left, right))
        if isinstance(right, Number) and left.measure is Measure.ANGLE and right.value in range(1, 180):
            return _atom("deg", *left.points, right.value)
    return None


def _in_view(fact: Fact) -> Iterator[str]:
    """Literals that keep a comparison to proper angles and segments, and to measures that are asked about."""
    if not isinstance(fact, Comparison) or (isinstance(fact.right, Number) and fact.comparator is Comparator.EQ):
        return
    for quantity in (*quantities(fact.left), *quantities(fact.right)):
        if quantity.measure is Measure.LENGTH:
            yield "{}!={}".format(*quantity.points)
        elif quantity.measure in TRIGONOMETRIC:
            a, b, c = quantity.points
            yield f"ratio({quantity.measure},({a}+{c}-|{a}-{c}|)/2,{b},({a}+{c}+|{a}-{c}|)/2)"
        else:
            yield _atom("triangle" if len(quantity.points) == 3 else "polygon", *quantity.points)
            if quantity.measure is Measure.AREA:
                yield "areas(1)"


@lru_cache(maxsize=1 << 10)
def _body(rule: Rule) -> tuple[str, tuple[Fact, ...]]:
    """The rule as the body of a Clingo rule, and the premises that are left to be measured."""
    literals, left_over, keys = [], [], count()
    for fact in rule.gives + rule.premises:
        if literal := _exactly(fact, f"K{next(keys)}"):
            literals.append(literal)
        else:
            literals += _in_view(fact)
            left_over += [fact] * (fact in rule.premises)
    literals += [f"{a}<{b}" for a, b in rule.once] + [f"drawn({a},{b})" for a, b in rule.drawn]
    literals += [f"summed({a},{b})" for a, b in rule.summed]
    return ", ".join(dict.fromkeys(literals + [f"point({v})" for v in rule.variables])), tuple(left_over)


def is_anchored(rule: Rule) -> bool:
    """Whether the figure's classes leave few enough choices of points for the rule to be matched quickly."""
    facts = [fact for fact in rule.gives + rule.premises if _exactly(fact, "K")]
    loose = (*_BY_SIDES, P.TRIANGLE, P.DISTINCT)
    tied = {
        p for fact in facts if not isinstance(fact, Relation) or fact.predicate not in loose for p in points_of(fact)
    }
    return len(set(rule.variables) - tied) <= (1 if tied else 4)


@cache
def _relations() -> str:
    return (Path(__file__).parent / "figure.lp").read_text(encoding="utf-8")


def match(
    scene: Scene, rules: Sequence[R], first_new: int = 0, effort: Effort | None = None
) -> Iterator[tuple[R, Spots]]:
    """Each rule with points for its variables; one of them numbered `first_new` or more. May raise `Exhausted`."""
    effort = effort or Effort()
    for numbers in sorted(_shown(scene, [_query(*each, first_new) for each in enumerate(rules)], effort)):
        effort.check_clock()
        rule, spots = rules[numbers[0]], numbers[1:]
        left_over = _body(rule)[1]
        if not left_over or all(map(scene.figure.holds, rule.at(left_over, scene.named(spots)))):
            yield rule, spots


def _query(position: int, rule: Rule, first_new: int) -> str:
    newness = f", {'+'.join(f'{v}/{first_new}' for v in rule.variables)}>0" if first_new else ""
    return f"#show ({position},{','.join(rule.variables)}) : {_body(rule)[0]}{newness}."


def _shown(scene: Scene, queries: Sequence[str], effort: Effort) -> list[Spots]:
    """Clingo never frees a term, and its integers have 32 bits: so every name is fixed, and every number is small."""
    figure = _relations() + truths(scene)
    # Grounding cannot be interrupted, so in a crowded figure it goes a query at a time.
    pieces = [figure, *queries] if len(scene.spots) > _MOST_AT_ONCE else ["\n".join([figure, *queries])]
    control = clingo.Control(["--warn=none"])
    for number, piece in enumerate(pieces):
        effort.check_clock()
        control.add(f"piece{number}", [], piece)
        control.ground([(f"piece{number}", [])])
    with control.solve(yield_=True) as models:  # a model is valid only until the next is asked for
        return [
            tuple(map(int, str(symbol)[1:-1].split(","))) for model in models for symbol in model.symbols(shown=True)
        ]
