"""What the clauses give, and what the picture shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from porism.read.jgex.construction import Clause, facts_of
from porism.statement import Circle, Fact, Goal, Point, Predicate, Relation, Statement, canonical, relation

P = Predicate
_OF_LINES = (P.ALIGNED, P.PERPENDICULAR, P.EQUAL_ANGLES, P.CROSSING)
_OF_DIFFERENT_POINTS = (P.TRIANGLE, P.MIDPOINT, P.BETWEEN, P.CONCYCLIC, P.CIRCUMCENTRE)


def _crossing(clause: Clause) -> list[Fact]:
    """Two lines fix a point only if they are not parallel."""
    ways = [use.points(use.construction.along or use.construction.across) for use in clause.uses]
    if len(ways) < 2 or not all(ways):
        return []
    alike = len({bool(use.construction.along) for use in clause.uses}) == 1
    if not alike and set(ways[0]) == set(ways[1]):
        return []
    names = dict(zip("ABCD", ways[0] + ways[1], strict=True))
    return facts_of("crossing(A,B,C,D)" if alike else "dot(B,A,C) != dot(B,A,D)", names)


def _senses(turns: Sequence[tuple[Point, ...]]) -> list[Fact]:
    """That the last triple turns as the first does, which holds in a mirror too."""
    if len(turns) < 2:
        return []
    return facts_of("turn(A,B,C) * turn(D,E,F) > 0", dict(zip("ABCDEF", turns[0] + turns[-1], strict=True)))


def stated(clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Fact]]:
    turns: list[tuple[Point, ...]] = []
    for clause in clauses:
        facts: list[Fact] = []
        for use in clause.uses:
            construction = use.construction
            facts += use.facts(construction.needs) + use.facts(construction.gives)
            if construction.anticlockwise:
                turns.append(use.points(construction.anticlockwise))
                facts += _senses(turns)
        yield from ((clause, fact) for fact in facts + _crossing(clause))


def collapsed(fact: Fact, twins: Mapping[Point, Point]) -> Point | None:
    """A point that the fact takes twice, where it needs two."""
    if not isinstance(fact, Relation):
        return None
    points = [twins.get(point, point) for point in fact.points]
    if fact.predicate in _OF_LINES:
        return next((a for a, b in zip(points[::2], points[1::2], strict=True) if a == b), None)
    if fact.predicate is P.ON_CIRCLE:
        return points[1] if points.count(points[1]) > 1 else None
    return next((p for p in points if points.count(p) > 1), None) if fact.predicate in _OF_DIFFERENT_POINTS else None


def collapsed_line(clause: Clause, twins: Mapping[Point, Point]) -> Point | None:
    """An old point that the clause joins to itself."""
    for use in clause.uses:
        for pair in use.construction.drawn.split():
            a, b = (twins.get(point, point) for point in use.points(pair))
            if a == b and set(pair) <= set(use.construction.old):
                return a
    return None


def _once(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    first: dict[Fact, Fact] = {}
    for fact in facts:
        is_need = isinstance(fact, Relation) and fact.predicate in (P.TRIANGLE, P.CROSSING)
        first.setdefault(canonical(fact) if isinstance(fact, Relation) and is_need else fact, fact)
    return tuple(first.values())


def statement(
    clauses: Sequence[Clause],
    facts: Iterable[Fact],
    goals: Sequence[Goal],
    drawn: Iterable[tuple[Point, Point]],
    twins: Mapping[Point, Point],
    at: Mapping[Point, complex],
) -> Statement:
    uses = [use for clause in clauses for use in clause.uses]
    unnamed = tuple(point for clause in clauses if clause.hidden for point in clause.new)
    different = [point for point in at if point not in twins and point not in unnamed]
    polygons = [use.points(use.construction.polygon) for use in uses if use.construction.polygon]
    segments = [(ring[k - 1], ring[k]) for ring in polygons for k in (*range(1, len(ring)), 0)]
    segments += [(use.names[pair[0]], use.names[pair[1]]) for use in uses for pair in use.construction.drawn.split()]
    unique = {frozenset(ends): ends for ends in reversed((*segments, *drawn)) if ends[0] != ends[1]}
    circles: list[Circle] = []
    for centre, through in (use.points(pair) for use in uses for pair in use.construction.circles.split()):
        radii = [abs(at[circle.through] - at[centre]) for circle in circles if circle.centre == centre]
        if all(abs(abs(at[through] - at[centre]) - radius) > 1e-9 * radius for radius in radii):
            circles.append(Circle(centre, through))
    return Statement(
        _once(facts) + ((relation(P.DISTINCT, *different),) if len(different) > 1 else ()),
        tuple(goals),
        tuple(reversed(unique.values())),
        tuple(polygons),
        circles=tuple(circles),
        unnamed=unnamed,
    )
