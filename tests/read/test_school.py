"""The public benchmark, read in both languages and checked at its reference figures."""

import json
import math
import operator
from pathlib import Path

import pytest

from porism.read import read
from porism.statement import (
    AllOf,
    AnyOf,
    Comparison,
    Find,
    Iff,
    Measure,
    Not,
    Number,
    Pi,
    Quantity,
    Relation,
    comparisons,
    parse_goal,
    points_of,
    write,
)

SETS = Path(__file__).parents[2] / "benchmarks" / "school"
ROWS = [
    json.loads(line)
    for name in ("paper", "school", "false", "reports")
    for line in (SETS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
]

OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "neg": operator.neg,
    "sqrt": math.sqrt,
}


def value(term, figure):
    if isinstance(term, Number):
        return float(term.value)
    if isinstance(term, Pi):
        return math.pi
    if not isinstance(term, Quantity):
        return OPERATORS[term.operator](*(value(operand, figure) for operand in term.operands))
    z = [figure[p] for p in term.points]
    if term.measure is Measure.LENGTH:
        return abs(z[0] - z[1])
    if term.measure is Measure.AREA:
        return abs(sum((a.conjugate() * b).imag for a, b in zip(z, z[1:] + z[:1], strict=True))) / 2
    arms = (z[0] - z[1]).conjugate() * (z[2] - z[1])
    size = math.atan2(abs(arms.imag), arms.real)
    measures = {"turn": -arms.imag, "dot": arms.real, "angle": math.degrees(size)}
    return measures[term.measure] if term.measure in measures else getattr(math, term.measure)(size)


def holds(fact, figure):
    if isinstance(fact, Relation):
        return all(holds(part, figure) for part in comparisons(fact))
    if isinstance(fact, Comparison):
        left, right = value(fact.left, figure), value(fact.right, figure)
        gap = 0 if math.isclose(left, right, rel_tol=1e-7, abs_tol=1e-6) else left - right
        return {"=": gap == 0, "!=": gap != 0, "<": gap < 0, "<=": gap <= 0, ">": gap > 0, ">=": gap >= 0}[
            fact.comparator
        ]
    if isinstance(fact, Not):
        return not holds(fact.fact, figure)
    if isinstance(fact, Iff):
        return holds(fact.left, figure) == holds(fact.right, figure)
    assert isinstance(fact, AllOf | AnyOf)
    return (all if isinstance(fact, AllOf) else any)(holds(member, figure) for member in fact.facts)


def with_centres(statement, figure):
    """The figure with each unnamed centre that three of its circle's points fix."""
    for circle in statement.circles:
        rows = [g.points for g in statement.givens if isinstance(g, Relation) and g.predicate == "on_circle"]
        on_it = [circle.through] + [p for p, *rest in rows if rest == [circle.centre, circle.through]]
        known = [figure[p] for p in on_it if p in figure]
        if circle.centre not in figure and len(known) > 2:
            a, b, c = known[:3]
            w = (c - a) / (b - a)
            figure[circle.centre] = a + (b - a) * (w - abs(w) ** 2) / (2j * w.imag)
    return figure


def holds_at(statement, points, expect):
    """What is wrong with a reading at the problem's reference points: nothing, if it is right."""
    figure = with_centres(statement, {p.replace("′", "'"): complex(*xy) for p, xy in points.items()})
    named = set(statement.points) - set(statement.unnamed)
    if not named <= set(figure):
        return [f"no reference for {sorted(named - set(figure))}"]
    faults = [write(g) for g in statement.givens if set(points_of(g)) <= set(figure) and not holds(g, figure)]
    claims = [g for g in statement.goals if not isinstance(g, Find) and set(points_of(g)) <= set(figure)]
    if claims and all(holds(g, figure) for g in claims) != (expect == "proved"):
        faults.append("goal: " + "; ".join(map(write, claims)))
    return faults


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_reading_agrees_with_the_reference_figure_and_across_languages(row):
    readings = {lang: read(row[lang]) for lang in ("en", "zh") if row.get(lang)}
    for lang, reading in readings.items():
        statement = reading.statement
        assert reading.lang == lang
        assert all(parse_goal(write(fact)) for fact in statement.givens + statement.goals)
        assert set(statement.givens[-1].points) == set(statement.points) - set(statement.unnamed)
        assert {p for segment in statement.drawn for p in segment} <= set(statement.points)
        assert any(isinstance(goal, Find) for goal in statement.goals) == (row["expect"] == "value")
        if row.get("points"):
            assert holds_at(statement, row["points"], row["expect"]) == []
    assert len({len(reading.statement.goals) for reading in readings.values()}) == 1
