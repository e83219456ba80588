"""From the finished figure to a statement: drop the points that nothing needs, and letter the rest."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, count

from porism.read.interpreting.tidy import tidy
from porism.read.meaning.known import key
from porism.read.meaning.scene import IN_LINE
from porism.read.meaning.things import Arc, Corner, Extent, Polygon, Round, Straight, require
from porism.read.nameless.incidence import cross
from porism.read.nameless.syntax import Thing
from porism.read.nameless.world import P, World
from porism.statement import (
    Circle,
    Comparison,
    Fact,
    Find,
    Goal,
    Point,
    Predicate,
    Relation,
    Statement,
    points_of,
    quantities,
    rename,
    rename_term,
)

MAX_POINTS = 26
_APART: tuple[Predicate, ...] = (
    P.TRIANGLE,
    P.BETWEEN,
    P.MIDPOINT,
    P.CONVEX,
    P.CONCYCLIC,
    P.ACUTE,
    P.EQUILATERAL,
    P.TRAPEZOID,
    P.BISECTS,
)
_APART += (P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE, P.REGULAR, P.PARALLEL, P.INSIDE, P.INCENTRE, P.TOUCHES)
_APART += (P.CENTROID, P.ORTHOCENTRE, P.OPPOSITE_SIDES)


def _renamed(goal: Goal, names: dict[Point, Point]) -> Goal:
    return Find(rename_term(goal.term, names)) if isinstance(goal, Find) else rename(goal, names)


def _settle(world: World) -> None:
    """Lets each bisector run to the opposite side, and drops the spare end of a line that nothing uses."""
    for course in list(world.courses):
        line = world.real(course.line)
        used = any(line.b in points_of(_renamed(goal, world.aliases)) for goal in world.goals)
        used = used or sum(line.b in points_of(fact) for fact in world.givens) > 1
        if course.stop and line.b in world.sliding and used and line.extent is Extent.RAY:
            cross(world, line, course.stop)
    wanted = {p for goal in world.goals for p in points_of(_renamed(goal, world.aliases))}
    for point in reversed(world.points):
        about = [fact for fact in world.givens if point in points_of(fact)]
        if point not in wanted and len(about) == 1 and _only_defines(world, about[0], point):
            world.givens.remove(about[0])


def _only_defines(world: World, fact: Fact, point: Point) -> bool:
    """Whether there is such a point in any figure, so that the fact says nothing of the others."""
    if isinstance(fact, Comparison):
        return point in world.sliding
    if not isinstance(fact, Relation):
        return False
    if fact.predicate is P.MIDPOINT:
        return point == fact.points[0] and all(point != circle.centre for circle in world.circles)
    if fact.predicate is P.BETWEEN:
        return point != fact.points[1]
    return point in world.sliding and fact.predicate is P.BISECTS


def _separated(world: World, givens: list[Fact], points: set[Point]) -> list[Fact]:
    """That the ends of a line differ, wherever no given plainly says so."""
    plain: set[frozenset[Point]] = set()
    for fact in givens:
        if isinstance(fact, Relation):
            row = fact.points
            if fact.predicate in _APART:
                plain |= set(map(frozenset, combinations(row, 2)))
            elif fact.predicate in (P.PERPENDICULAR, P.CROSSING, P.TANGENT):
                plain |= {frozenset(row[:2]), frozenset(row[2:])}
            elif fact.predicate in (P.ON_CIRCLE, P.SAME_RAY):
                hub = row[1] if fact.predicate is P.ON_CIRCLE else row[0]
                plain |= {frozenset((hub, p)) for p in row}
            elif fact.predicate is P.SAME_SIDE:
                plain |= set(map(frozenset, combinations(row, 2))) - {frozenset(row[:2])}
    for shape in world.primary:
        sides = [{a, b, *world.inner(a, b)} for a, b in shape.sides]
        plain |= {frozenset((p, q)) for one, other in combinations(sides, 2) for p in one for q in other}
    pairs = {frozenset(pair): pair for pair in world.real(world.apart)}
    return [Relation(P.DISTINCT, pair) for both, pair in pairs.items() if both not in plain and both <= points]


def _letters(taken: set[Point], preferred: str) -> Iterator[Point]:
    yield from (letter for letter in preferred if letter not in taken)
    yield from (name for n in count(1) if (name := f"{preferred[0]}{n}") not in taken)


def _lettering(world: World, points: list[Point]) -> dict[Point, Point]:
    """The first polygon is ABC…, a circle's centre is O, and the rest follow in the order of their making."""
    names = {point: point for point in points if point[0] != "?"}
    centres = [circle.centre for circle in world.circles]
    first = [p for shape in world.primary for p in shape.points]
    for point in dict.fromkeys([*first, *centres, *world.real(world.points)]):
        if point in points and point not in names:
            is_centre = point in centres and point not in first
            letters = "OPQ" if is_centre else "ABCDEFGHKLMNRSTUVWXYZ"
            names[point] = next(_letters(set(names.values()), letters))
    return names


def _naming_note(world: World, names: dict[Point, Point]) -> str:
    said: list[str] = []
    done: set[Point] = set()
    for mention in world.mentions:
        things = [thing for group in mention.groups for thing in group]
        spelled = [_spelled(thing, names) for thing in things]
        new = {p for thing in things for p in _points_in(thing) if p[0] == "?"} - done
        if new and all(spelled) and mention.word and not mention.word.startswith(("all ", "chosen ")):
            done |= new
            word = _SAID.get(mention.word, mention.word)
            plural = _PLURALS.get(word, f"{word}s")
            listed = spelled[0] if len(spelled) == 1 else f"{', '.join(spelled[:-1])} and {spelled[-1]}"
            said.append(f"the {word if len(spelled) == 1 else plural} {listed}")
    rest = [name for point, name in names.items() if point[0] == "?" and point not in done]
    if rest:
        said.append(f"{', '.join(rest)} as the givens describe")
    return f"Porism has named the points: {'; '.join(said)}." if said else ""


_SAID = {
    "contact": "point of contact",
    "intersection": "meeting point",
    "circle": "circle with centre",
    "cap": "segment",
}
_SAID |= {"long side": "side", "breadth": "side", "piece": "part"}
_PLURALS = {"vertex": "vertices", "radius": "radii", "foot": "feet", "point of contact": "points of contact"}
_PLURALS |= {"circle with centre": "circles with centres", "rhombus": "rhombuses"}


def _points_in(thing: Thing) -> tuple[Point, ...]:
    if isinstance(thing, str):
        return (thing,)
    if isinstance(thing, Round):
        return (thing.centre,)
    if isinstance(thing, Straight | Arc):
        return thing.a, thing.b
    return thing.points if isinstance(thing, Polygon) else tuple(thing) if isinstance(thing, Corner) else ()


def _spelled(thing: Thing, names: dict[Point, Point]) -> str:
    points = _points_in(thing)
    return "".join(names[p] for p in points) if all(p in names for p in points) else ""


def statement_of(world: World) -> tuple[Statement, tuple[str, ...]]:
    _settle(world)
    givens = [fact for fact in world.givens if not _is_empty(fact)]
    goals = [_renamed(goal, world.aliases) for goal in world.goals]
    points = list(dict.fromkeys(p for fact in (*givens, *goals) for p in points_of(fact)))
    require(len(points) <= MAX_POINTS, f"The figure would have more than {MAX_POINTS} points.")
    givens += _separated(world, givens, set(points))
    names = _lettering(world, points)
    givens = tidy([rename(fact, names) for fact in givens])
    lettered = [_renamed(goal, names) for goal in goals]
    unique = {goal if isinstance(goal, Find) else key(goal): goal for goal in lettered}
    require(unique)
    for fact in (*givens, *lettered):  # two things of the text have fallen on one point
        is_row = isinstance(fact, Relation) and fact.predicate in (
            P.MIDPOINT,
            P.BETWEEN,
            P.DISTINCT,
            P.BISECTS,
            P.TRIANGLE,
        )
        sides = (
            [fact.left, fact.right] if isinstance(fact, Comparison) else [fact.term] if isinstance(fact, Find) else []
        )
        require(all(len(set(size.points)) == len(size.points) for side in sides for size in quantities(side)))
        require(not is_row or len(set(points_of(fact))) == len(getattr(fact, "points", ())))
    spans = [(f.points[0], f.points[2]) for f in world.givens if isinstance(f, Relation) and f.predicate is P.BETWEEN]
    drawn = {frozenset(s): (names[s[0]], names[s[1]]) for s in world.real(world.drawn) + spans if set(s) <= set(names)}
    statement = Statement(
        givens=tuple(givens),
        goals=tuple(unique.values()),
        drawn=tuple(segment for segment in drawn.values() if segment[0] != segment[1]),
        polygons=tuple(
            tuple(names[p] for p in shape.points) for shape in world.polygons if set(shape.points) <= set(names)
        ),
        circles=tuple(Circle(names[c.centre], names[c.through]) for c in world.circles if set(c) <= set(names)),
    )
    return statement, tuple(dict.fromkeys(filter(None, (_naming_note(world, names), *world.notes))))


def _is_empty(fact: Fact) -> bool:
    return isinstance(fact, Relation) and fact.predicate in IN_LINE[:1] and len(set(fact.points)) < 3
