"""A drawing as plain data, from which a browser can draw it again wherever its points are dragged.

A point is its place in the list `points`. A term is a number or `[operator or measure, *operands]`, and a
condition is `[comparator, term, term]`, `["all", *conditions]` or `["any", *conditions]`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import pi
from typing import Any

from porism.figure import Figure
from porism.figure.conditions import branch_in, unfolded
from porism.show.discrepancy import unit_of
from porism.show.formulas import say_point, say_points, say_term
from porism.show.highlights import parts_of
from porism.show.labels import split_name
from porism.show.picture import sheet_of
from porism.show.report import Drawing
from porism.show.words import say
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Find,
    Goal,
    Measure,
    Number,
    Operation,
    Operator,
    Pi,
    Point,
    Predicate,
    Quantity,
    Relation,
    Term,
    angle,
    is_measurable,
    length,
    meaning,
    members,
    points_of,
    quantities,
)

VERSION = 1

P = Predicate
_LANGUAGES = ("en", "zh")
_SPELT_OUT = (P.MIDPOINT, P.BISECTS, P.TOUCHES, P.ISOSCELES, P.EQUILATERAL, P.INCENTRE, P.ORTHOCENTRE)
_SIDES = ((0, 1), (1, 2), (2, 0))
_MOST_GAUGES = 6  # for one goal
_BETWEEN_LINES = {"en": "angle between {} and {}", "zh": "{}与{}的夹角"}
_TO_LINE = {"en": "distance from {} to {}", "zh": "{}到{}的距离"}


class _Writer:
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self._index = {p: i for i, p in enumerate(figure.points)}

    def has(self, points: Iterable[Point]) -> bool:
        return all(p in self._index for p in points)

    def is_true(self, fact: Fact) -> bool:
        return is_measurable(fact) and self.has(points_of(fact)) and self.figure.holds(fact)

    def places(self, points: Iterable[Point]) -> list[int]:
        return [self._index[p] for p in points]

    def term(self, term: Term) -> Any:
        if isinstance(term, Quantity):
            return [term.measure.value, *self.places(term.points)]
        if isinstance(term, Operation):
            return [term.operator.value, *map(self.term, term.operands)]
        return pi if isinstance(term, Pi) else float(term.value)

    def condition(self, fact: Fact) -> list[Any]:
        return self._unfolded(unfolded(fact))

    def _unfolded(self, fact: Fact) -> list[Any]:
        if not isinstance(fact, Comparison):
            return ["any" if isinstance(fact, AnyOf) else "all", *map(self._unfolded, members(fact))]
        rows = [[c.comparator.value, self.term(c.left), self.term(c.right)] for c in branch_in(self.figure, fact)]
        return rows[0] if len(rows) == 1 else ["all", *rows]

    def marks(self, fact: Fact) -> Iterator[dict[str, Any]]:
        """What a picture can state of a fact: a right angle, two equal measures, or the size of one."""
        if isinstance(fact, AllOf) or (isinstance(fact, Relation) and fact.predicate in _SPELT_OUT):
            for member in fact.facts if isinstance(fact, AllOf) else meaning(fact):
                yield from self.marks(member)
        elif isinstance(fact, Relation) and fact.predicate is P.PERPENDICULAR:
            yield {"kind": "perpendicular", "points": self.places(fact.points)}
        elif isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
            left, right = (fact.right, fact.left) if isinstance(fact.left, Number) else (fact.left, fact.right)
            if not isinstance(left, Quantity) or left.measure not in (Measure.LENGTH, Measure.ANGLE):
                return
            mark = {"kind": left.measure.value, "points": self.places(left.points)}
            if isinstance(right, Quantity) and right.measure is left.measure:
                yield {**mark, "equals": self.places(right.points)}
            elif isinstance(right, Number):
                size = right.value
                text = f"{float(size):g}" if 1000 % size.denominator == 0 else str(size)
                yield {**mark, "size": float(size), "text": text + unit_of(left)}

    def _gauge(self, term: Term) -> dict[str, Any]:
        label = {lang: say_term(term, lang) for lang in _LANGUAGES}
        return {"label": label, "term": self.term(term), "unit": unit_of(term)}

    def _worded(self, words: dict[str, str], measure: str, one: Sequence[Point], other: Sequence[Point]) -> Any:
        label = {lang: words[lang].format(say_points(one), say_points(other)) for lang in _LANGUAGES}
        return {"label": label, "term": [measure, *self.places([*one, *other])], "unit": "°" * (measure == "lines")}

    def gauges(self, goal: Goal) -> list[dict[str, Any]]:
        """The measures that show a reader whether the goal holds."""
        if isinstance(goal, Find):
            return [self._gauge(goal.term)]
        if isinstance(goal, Comparison):
            measures = [{q.measure for q in quantities(side)} for side in (goal.left, goal.right)]
            if set.union(*measures) & {Measure.TURN, Measure.DOT}:
                return []
            return [self._gauge(side) for side, found in zip((goal.left, goal.right), measures, strict=True) if found]
        if not isinstance(goal, Relation):
            return [gauge for member in members(goal) for gauge in self.gauges(member)]
        points = goal.points
        if goal.predicate in (P.DISTINCT, P.TRIANGLE):
            return []
        if goal.predicate in (P.PARALLEL, P.PERPENDICULAR, P.ALIGNED):
            return [self._worded(_BETWEEN_LINES, "lines", points[:2], points[2:])]
        if goal.predicate in (P.EQUAL_ANGLES, P.COMPLEMENTARY):
            return [self._worded(_BETWEEN_LINES, "lines", points[i : i + 2], points[i + 2 : i + 4]) for i in (0, 4)]
        if goal.predicate is P.TANGENT:
            return [self._worded(_TO_LINE, "distance", points[2:3], points[:2]), self._gauge(length(*points[2:]))]
        if goal.predicate is P.COLLINEAR:
            return [self._gauge(max((angle(*points[i:], *points[:i]) for i in range(3)), key=self.figure.value))]
        if goal.predicate is P.CONCYCLIC:
            a, b, c, d = points
            if not self.figure.holds(Relation(P.SAME_SIDE, (c, d, a, b))):  # the angles on AB would not be equal
                b, c = c, b
            return [self._gauge(angle(a, p, b)) for p in (c, d)]
        if goal.predicate is P.SIMILAR:
            sides = [(length(points[i], points[j]), length(points[i + 3], points[j + 3])) for i, j in _SIDES]
            return [self._gauge(Operation(Operator.DIVIDE, pair)) for pair in sides]
        return self.gauges(AllOf(meaning(goal)))

    def goal(self, goal: Goal) -> dict[str, Any]:
        gauges = {gauge["label"]["en"]: gauge for gauge in self.gauges(goal)}
        return {
            "text": {lang: say(goal, lang) for lang in _LANGUAGES},
            "gauges": list(gauges.values())[:_MOST_GAUGES],
            "condition": None if isinstance(goal, Find) else self.condition(goal),
        }


def scene(drawing: Drawing, kept: Sequence[Fact] = ()) -> dict[str, Any]:
    """`kept` is what must go on holding beside the givens, such as the facts that define the auxiliary points."""
    statement, write = drawing.statement, _Writer(drawing.figure)
    shown = set(sheet_of(drawing).shown)
    stated = [fact for fact in dict.fromkeys([*statement.givens, *drawing.marked]) if write.is_true(fact)]
    facts = dict.fromkeys([*stated, *filter(write.is_true, kept)])
    goals = [g for g in statement.goals if (isinstance(g, Find) or is_measurable(g)) and write.has(points_of(g))]
    concyclic = [fact for fact in statement.givens if isinstance(fact, Relation) and fact.predicate is P.CONCYCLIC]
    return {
        "version": VERSION,
        "title": drawing.title,
        "points": [
            {
                "name": p,
                "said": say_point(p),
                "label": list(split_name(p)),
                "at": [z.real, z.imag],
                "shown": p in shown,
                "auxiliary": p in drawing.auxiliary_points,
                "unnamed": p in statement.unnamed,
            }
            for p, z in drawing.figure.points.items()
        ],
        "conditions": [write.condition(fact) for fact in facts],
        "segments": [write.places(ends) for ends in statement.drawn],
        "auxiliary": [write.places(ends) for ends in drawing.auxiliary_segments],
        "lines": [{"name": line.name, "points": write.places(line.through)} for line in statement.lines],
        "circles": [
            *({"name": c.name, "points": write.places((c.centre, c.through))} for c in statement.circles),
            *({"name": "", "points": write.places(fact.points[:3])} for fact in concyclic),
        ],
        "marks": [mark for fact in stated for mark in write.marks(fact)],
        "numbered": [write.places(arms) if write.has(arms) else None for arms in drawing.numbered],
        "highlights": [
            [
                {"shape": part.shape.name.lower(), "points": write.places(part.points), "tone": part.tone}
                for part in parts_of(step)
                if write.has(part.points)
            ]
            for step in drawing.highlights
        ],
        "goals": [write.goal(goal) for goal in goals],
    }
