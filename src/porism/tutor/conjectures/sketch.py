"""A surveyed figure as a reader sees it: which lines are drawn, and what is evident so far."""

from __future__ import annotations

from cmath import phase, pi
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import combinations, permutations

from porism.statement import (
    Point,
    Predicate,
    Relation,
)
from porism.tutor.evident import Evident, sides
from porism.tutor.survey import Points, Survey, angle_in, length_in

P = Predicate
QUADRILATERALS = (P.PARALLELOGRAM, P.RHOMBUS, P.RECTANGLE, P.SQUARE)


def grouped(items: Iterable[Points], key: Callable[[Points], Hashable]) -> list[list[Points]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def one_each(items: Iterable[Points], key: Callable[[Points], Hashable]) -> tuple[Points, ...]:
    return tuple(group[0] for group in grouped(items, key))


class Sketch:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.evident = survey, Evident(survey)
        self.drawn = set(survey.drawn)
        self.segments = sorted(survey.segments, key=lambda segment: self.undrawn(segment))
        self.lines = [self.named(line) for line in survey.lines if len(self.named(line)) > 1]
        self.triangles: list[Points] = [each for each in combinations(survey.named, 3) if survey.is_triangle(*each)]

    def named(self, points: Points) -> Points:
        return tuple(point for point in points if point in self.survey.named)

    def undrawn(self, *segments: Points) -> int:
        return sum(self.survey.line(*segment) not in self.drawn for segment in segments)

    def is_textbook(self, points: Iterable[Point]) -> bool:
        """Whether they are all corners of one given quadrilateral, whose properties a reader has learned."""
        givens, spoken = self.survey.statement.givens, set(points)
        return any(
            isinstance(g, Relation) and g.predicate in QUADRILATERALS and spoken <= set(g.points) for g in givens
        )

    def ends(self, segment: Points) -> Points:
        """The outermost points of its line."""
        line = self.survey.in_order(self.named(self.survey.lines[self.survey.line(*segment)]))
        return line[0], line[-1]

    def name(self, line: Points) -> Points:
        """Two points to call a line by: those that the problem joins, or else its ends."""
        joined = [pair for pair in self.survey.statement.drawn if set(pair) <= set(line)]
        return max(joined, key=lambda pair: length_in(self.survey.first, *pair)) if joined else self.ends(line[:2])

    @cached_property
    def angles(self) -> list[list[Points]]:
        """Those between drawn lines, with one name each, in classes of equal ones, the smaller first."""
        survey, found = self.survey, []
        for vertex in survey.named:
            arms = [(vertex, point) for point in survey.named if point != vertex and not self.undrawn((vertex, point))]
            rays = survey.classes(arms, lambda view, arm: (phase(view[arm[1]] - view[arm[0]]) + 0.739) % (2 * pi))
            found += [(one[0][1], vertex, other[0][1]) for one, other in combinations(rays, 2)]
        proper: list[Points] = [each for each in found if survey.is_triangle(*each)]
        groups = survey.classes(proper, lambda view, each: angle_in(view, *each) / 60)
        return sorted(groups, key=lambda group: angle_in(survey.first, *group[0]) > 90)

    @cached_property
    def alike(self) -> list[list[Points]]:
        """Classes of similar triangles with two or three sides drawn, their vertices matched in order."""
        survey = self.survey
        shown = sorted(
            (t for t in self.triangles if self.undrawn(*sides(t)) < 2), key=lambda t: self.undrawn(*sides(t))
        )
        named = [order for triangle in shown for order in permutations(triangle)]
        groups = survey.classes(
            named, lambda view, t: angle_in(view, *t) / 60, lambda view, t: angle_in(view, t[1], t[2], t[0]) / 60
        )
        classes = {frozenset(map(frozenset, group)): one_each(group, frozenset) for group in reversed(groups)}
        return [list(group) for group in reversed(classes.values()) if len(group) > 1]
