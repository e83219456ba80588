"""A statement as facts about points, with some figures that meet its hypotheses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from porism.figure import Figure, draw
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Not,
    Point,
    Predicate,
    Relation,
    is_measurable,
    points_of,
    rename,
)
from porism.systeme.effort import Effort
from porism.systeme.plane.claims import Claim
from porism.systeme.plane.translation import Chart, Unsayable

LOOSE = 1e-5  # a fact that holds within this share of the figure's size is not taken to fail


@dataclass(frozen=True, slots=True)
class Sketch:
    claim: Claim
    chart: Chart
    given: tuple[Point, ...]
    sought: tuple[Point, ...]
    hypotheses: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    figures: tuple[Figure, ...]  # of the hypotheses
    solved: tuple[Figure, ...]  # of the hypotheses and the conclusion, with the points sought


def drawn(
    facts: Sequence[Fact], points: Sequence[Point], effort: Effort, *, seed: int = 0, starts: int = 56
) -> Figure | None:
    effort.tick()
    return draw(facts, points, Random(seed), tidy=seed == 0, starts=starts, deadline=effort.deadline)


def sketch_of(claim: Claim, effort: Effort, *, figures: int = 3) -> Sketch:
    """Raises `Unsayable` if no figure could tell whether the claim holds."""
    outer = Chart().within(claim.given, claim.hypotheses)
    chart = outer.within(claim.sought, claim.conclusions) if claim.sought else outer
    hypotheses = (*outer.facts(claim.hypotheses), *outer.needs)
    conclusions = (*chart.facts(claim.conclusions), *(chart.needs if claim.sought else ()))
    if not all(map(is_measurable, hypotheses + conclusions)):
        raise Unsayable("it has a ∃ inside a clause")
    given, sought = chart.introduced(claim.given), chart.introduced(claim.sought)

    def some(facts: Sequence[Fact], points: Sequence[Point]) -> tuple[Figure, ...]:
        found: list[Figure] = []
        for seed in range(figures):
            if (figure := drawn(facts, points, effort, seed=seed)) is None:
                break
            found.append(figure)
        return tuple(found)

    plain = some(hypotheses, given)
    if sought and plain:
        solved = some(hypotheses + conclusions, given + sought)
    else:
        solved = tuple(figure for figure in plain if all(map(figure.holds, conclusions)))
    return Sketch(claim, chart, given, sought, hypotheses, conclusions, plain, solved)


def breaking(facts: Sequence[Fact], fact: Fact, points: Sequence[Point], effort: Effort) -> Figure | None:
    """A figure of the facts, steered to break one more."""
    if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
        return None  # an equation fails by itself wherever it can
    if isinstance(fact, Relation) and fact.predicate in (Predicate.CONGRUENT, Predicate.SIMILAR):
        return None
    if not (isinstance(fact, Relation) and fact.predicate is Predicate.DISTINCT):
        return drawn((*facts, Not(fact)), points, effort, seed=1, starts=24)
    # The solver keeps points apart, so two that must coincide are drawn as one.
    for kept, merged in (fact.points, fact.points[::-1]):
        rest = [point for point in points if point != merged]
        renamed = [rename(other, {merged: kept}) for other in facts]
        loose = drawn([f for f in facts if merged not in points_of(f)], rest, effort, seed=1, starts=8)
        if loose is None or not all(map(loose.holds, renamed)):
            loose = drawn(renamed, rest, effort, seed=1, starts=8)
        if loose is not None:
            return loose.with_point(merged, loose.points[kept])
    return None
