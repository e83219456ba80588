"""A student's construction as entries of the table, so that the kernel can check that its points exist.

The student's own facts never become premises: they only pick the entries.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from porism.figure import Figure
from porism.reason.effort import Effort
from porism.reason.placing import place
from porism.reason.situation import Auxiliary, Situation
from porism.show.formulas import say_point
from porism.show.words import say
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Point,
    Predicate,
    Relation,
    Statement,
    atoms,
    comparisons,
    points_of,
    quantities,
)
from porism.theorems import Construction, constructions
from porism.tutor.hints.words import word

MOST_NEW_POINTS = 6
_MOST_NAMED = 7  # old points that one new point is tried against
_SAME, _FAR = 1e-4, 30  # distances from the nearest point, in sizes of the figure
_FIGURES_TRIED = 3
_NUDGE = 1e-6


class Misfit(Exception):
    """The construction cannot be used. The message says why, in the student's language."""


@dataclass(frozen=True)
class Matched:
    figure: Figure  # one in which it can be drawn, without the new points
    auxiliaries: tuple[Auxiliary, ...]
    free: tuple[Point, ...] = ()  # points that the student did not fix

    @property
    def points(self) -> tuple[Point, ...]:
        return tuple(auxiliary.names["X"] for auxiliary in self.auxiliaries)


def with_points(figure: Figure, auxiliaries: Sequence[Auxiliary]) -> Figure | None:
    """The figure with the new points, if they all exist in it."""
    for auxiliary in auxiliaries:
        if (z := auxiliary.position(figure)) is None:
            return None
        figure = figure.with_point(auxiliary.names["X"], z)
    return figure


def _equations(facts: Sequence[Fact]) -> list[Comparison]:
    unfolded = (each for fact in facts for atom in atoms(fact) for each in comparisons(atom))
    return [each for each in unfolded if each.comparator is Comparator.EQ]


def _rank(facts: Sequence[Fact], figure: Figure, moved: Sequence[Point]) -> int:
    """How many degrees of freedom the facts take from these points."""
    equations, step = _equations(facts), _NUDGE * figure.size

    def gaps(point: Point, shift: complex) -> list[float]:
        nudged = figure.with_point(point, figure.points[point] + shift)
        return [nudged.value(each.left) - nudged.value(each.right) for each in equations]

    if not equations:
        return 0
    slopes = np.nan_to_num([np.subtract(gaps(p, way), gaps(p, -way)) for p in moved for way in (step, step * 1j)])
    norms = np.linalg.norm(slopes, axis=0)
    steep = norms > 1e-6 * _NUDGE * min(figure.size, 1) ** 4
    return int(np.linalg.matrix_rank(slopes[:, steep] / norms[steep], tol=1e-4)) if steep.any() else 0


def _forms(facts: Sequence[Fact]) -> set[tuple[frozenset[str], frozenset[Point]]]:
    """What each equation measures, and of which points."""
    return {
        (frozenset(q.measure for side in (e.left, e.right) for q in quantities(side)), frozenset(points_of(e)))
        for e in _equations(facts)
    }


def _placed(
    rule: Construction, new: Point, pool: Sequence[Point], figure: Figure
) -> Iterator[tuple[complex, Auxiliary]]:
    """The entry at each choice of points from the pool, with where it would put the new one."""
    old = [variable for variable in rule.variables if variable != "X"]
    choices = np.array(list(product(range(len(pool)), repeat=len(old))))
    columns = np.array([figure.points[point] for point in pool])[choices].T
    with np.errstate(all="ignore"):
        spots = np.asarray(place(rule.place, dict(zip(old, columns, strict=True))))
        near = np.abs(spots - columns[0]) < _FAR * figure.size
    for choice, z in zip(choices[near].tolist(), spots[near].tolist(), strict=True):
        names = iter(choice)
        yield z, Auxiliary(rule, tuple(new if variable == "X" else pool[next(names)] for variable in rule.variables))


def _fitting(new: Point, facts: Sequence[Fact], figure: Figure, effort: Effort) -> Auxiliary | None:
    """Of the entries whose point meets the facts, the one that says most nearly the same."""
    named = [point for fact in facts for point in points_of(fact) if point != new]
    pool = list(dict.fromkeys(named))[:_MOST_NAMED]
    pool += [point for point in figure.points if point not in pool][: max(0, 4 - len(pool))]
    wanted, best, best_score = _forms(facts), None, -2.0
    meets: dict[tuple[float, float], bool] = {}
    for rule in constructions().values():
        effort.spend(1)
        for z, auxiliary in _placed(rule, new, pool, figure):
            spot = round(z.real / figure.size, 7), round(z.imag / figure.size, 7)
            if spot not in meets:
                meets[spot] = all(map(figure.with_point(new, z).holds, facts))
            if meets[spot] and auxiliary.position(figure) is not None:
                forms = _forms(auxiliary.facts(rule.gives))
                score = len(forms & wanted) / max(len(forms | wanted), 1) - (_under(z, figure) is not None)
                if score > best_score:
                    best, best_score = auxiliary, score
                if score == 1:
                    return best
    return best


def _under(z: complex, figure: Figure) -> Point | None:
    return next((point for point, at in figure.points.items() if abs(z - at) < _SAME * figure.size), None)


def _about(new: Point, facts: Sequence[Fact], figure: Figure) -> list[Fact]:
    """The facts that speak of the point and of no later one. That it differs from the others is checked apart."""
    known = {new, *figure.points}
    return [
        fact
        for fact in facts
        if new in points_of(fact)
        and known.issuperset(points_of(fact))
        and not (isinstance(fact, Relation) and fact.predicate is Predicate.DISTINCT)
    ]


def _through_old_points(facts: Sequence[Fact], new: Sequence[Point]) -> Iterator[Fact]:
    """Says "through A draw DE ∥ BC" of DA and of EA, so that D can be placed before E."""
    relations = [fact for fact in facts if isinstance(fact, Relation)]
    lines = [set(fact.points) for fact in relations if fact.predicate in (Predicate.COLLINEAR, Predicate.BETWEEN)]
    for fact in (fact for fact in relations if fact.predicate in (Predicate.PARALLEL, Predicate.PERPENDICULAR)):
        for ends, other in ((fact.points[:2], fact.points[2:]), (fact.points[2:], fact.points[:2])):
            old = [point for line in lines if line > set(ends) <= set(new) for point in line.difference(new)]
            yield from (Relation(fact.predicate, (end, point, *other)) for point in old for end in ends)


def _why_not(new: Point, facts: Sequence[Fact], figure: Figure, lang: str, effort: Effort) -> Misfit:
    for extra in reversed([fact for fact in facts if _equations([fact])]):
        rest = [fact for fact in facts if fact is not extra]
        found = _fitting(new, rest, figure, effort) if len(_equations(rest)) > 1 else None
        if found and (drawn := with_points(figure, [found])) and _rank(rest, drawn, [new]) == 2:
            return Misfit(word("too-much", lang, say_point(new), say(extra, lang)))
    return Misfit(word("undrawable", lang, say_point(new)))


def _in_figure(points: Sequence[Point], facts: Sequence[Fact], start: Figure, lang: str, effort: Effort) -> Matched:
    figure, waiting, auxiliaries, free = start, list(points), [], []
    while waiting:
        new = max(waiting, key=lambda point: min(2, len(_equations(_about(point, facts, figure)))))
        waiting.remove(new)
        own = _about(new, facts, figure)
        found = _fitting(new, own, figure, effort)
        if found is None or (z := found.position(figure)) is None:
            raise _why_not(new, own, figure, lang, effort)
        old, figure = _under(z, figure), figure.with_point(new, z)
        is_free = _rank(own, figure, [new]) < 2
        if old:
            raise Misfit(word("undrawable" if is_free else "already", lang, say_point(new), say_point(old)))
        auxiliaries.append(found)
        free += [new] * is_free
    return Matched(start, tuple(auxiliaries), tuple(free))


def _check_demands(statement: Statement, found: Matched, facts: Sequence[Fact], lang: str, effort: Effort) -> None:
    """A true claim can hide in a construction: it holds in the figure, yet binds the old points and is not given."""
    figure = with_points(found.figure, found.auxiliaries)
    assert figure is not None
    if _rank(facts, figure, list(figure.points)) <= _rank(facts, figure, found.points):
        return
    situation = Situation.of(statement, [found.figure], effort).extended(found.auxiliaries)
    # A rotation rests on equal sides and an angle of the old figure, which may take a theorem to show.
    is_rotation = any(auxiliary.construction.given for auxiliary in found.auxiliaries)
    plain = situation.closure if is_rotation else situation.start()
    for fact in facts:
        if _equations([fact]) and not plain.knows(fact, situation.scene):
            new = [point for point in found.points if point in points_of(fact)]
            said = say(fact, lang)
            raise Misfit(word("too-much", lang, say_point(new[-1]), said) if new else word("old-points", lang, said))


def matched(
    statement: Statement,
    figures: Sequence[Figure],
    points: Sequence[Point],
    facts: Sequence[Fact],
    lang: str,
    effort: Effort,
) -> Matched:
    """Raises `Misfit` unless the new `points` can be drawn to meet the `facts`, or `Exhausted`."""
    if len(points) > MOST_NEW_POINTS:
        raise Misfit(word("too-many", lang, MOST_NEW_POINTS))
    if taken := [point for point in points if point in figures[0].points or points.count(point) > 1]:
        raise Misfit(word("taken", lang, say_point(taken[0])))
    if stray := [p for fact in facts for p in points_of(fact) if p not in points and p not in figures[0].points]:
        raise Misfit(word("undrawable", lang, say_point(stray[0])))
    old = [fact for fact in facts if not set(points_of(fact)).intersection(points)]
    faults = []
    for figure in figures[:_FIGURES_TRIED]:
        try:
            if broken := [fact for fact in old if not figure.holds(fact)]:
                raise Misfit(word("old-points", lang, say(broken[0], lang)))
            found = _in_figure(points, [*facts, *_through_old_points(facts, points)], figure, lang, effort)
        except Misfit as fault:
            faults.append(fault)
        else:
            _check_demands(statement, found, facts, lang, effort)
            return found
    raise faults[0]
