"""From the scene at the end of the text to a statement, with as few invented points as will do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count, pairwise

from porism.read.interpreting.tidy import tidy
from porism.read.interpreting.unknowns import eliminate_unknowns
from porism.read.meaning.diagrams import settle_inner_lines
from porism.read.meaning.letters import presume_letters
from porism.read.meaning.meetings import touch
from porism.read.meaning.presumptions import presume_places
from porism.read.meaning.scene import IN_LINE, P, Scene, is_invented
from porism.read.meaning.things import Extent, Round, Straight, require
from porism.statement import (
    AllOf,
    AnyOf,
    Circle,
    Comparison,
    Exists,
    Fact,
    Find,
    Goal,
    Iff,
    Line,
    Not,
    Point,
    Predicate,
    Relation,
    Statement,
    points_of,
    rename,
    rename_term,
)

_UNIQUE = (P.MIDPOINT, P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE)


def _renamed(goal: Goal, names: Mapping[Point, Point]) -> Goal:
    if isinstance(goal, Find):
        return Find(rename_term(goal.term, names))
    return _renamed_fact(goal, names)


def _renamed_fact(fact: Fact, names: Mapping[Point, Point]) -> Fact:
    """Renames bound points too: invented names are all different, so none can be captured."""
    if isinstance(fact, Exists):
        return Exists(tuple(names.get(p, p) for p in fact.points), _renamed_fact(fact.fact, names))
    if isinstance(fact, Not):
        return Not(_renamed_fact(fact.fact, names))
    if isinstance(fact, Iff):
        return Iff(_renamed_fact(fact.left, names), _renamed_fact(fact.right, names))
    if isinstance(fact, AllOf | AnyOf):
        return type(fact)(tuple(_renamed_fact(member, names) for member in fact.facts))
    return rename(fact, names)


def _about(scene: Scene, point: Point) -> list[Fact]:
    return [fact for fact in scene.givens if point in points_of(fact)]


def _is(goal: Goal, *predicates: Predicate) -> bool:
    return isinstance(goal, Relation) and goal.predicate in predicates


def _settle_line(scene: Scene, line: Straight) -> None:
    """Names a nameless line after the named points on it."""
    a, b = map(scene.real, line.ends)
    if line.extent is Extent.RAY:
        on_it = [points_of(f)[-1] for f in scene.givens if _is(f, P.SAME_RAY) and points_of(f)[:2] == (a, b)]
    else:
        on_it = scene.points_on(line)[2:] if a in scene.sliding or not is_invented(a) else []
    free = [end for end in (a, b) if end in scene.sliding]
    for end, point in zip(free, [p for p in on_it if not is_invented(p)], strict=False):
        scene.identify(end, point)
    scene.givens = tidy(scene.givens)
    if scene.real(b) not in scene.sliding:
        return
    a = scene.real(a)
    if line not in scene.labels.values() and _dispensed_with(scene, a, b):
        return
    uses = [f for f in (*_about(scene, b), *scene.goals) if b in points_of(f) and not _is(f, P.CROSSING)]
    require(
        len(uses) > 1 or line in scene.labels.values(),
        'The text draws a line that nothing then uses. Name a point on it, for example "…meets AC at E".',
        "题目作了一条没有名称的直线，但后文没有用到它．请给出它上面的点，例如“…交AC于点E”．",
    )
    if not any(_is(f, P.PARALLEL, P.PERPENDICULAR, P.BISECTS, P.TANGENT, P.CROSSING) for f in _about(scene, b)):
        scene.relate(P.DISTINCT, a, b)


def _dispensed_with(scene: Scene, a: Point, b: Point) -> bool:
    """Drops the invented point b if one fact defines the line, and the line is needed only to place other points."""
    defining = [fact for fact in _about(scene, b) if not _is(fact, P.CROSSING)]
    asking = [goal for goal in scene.goals if b in points_of(_renamed(goal, scene.aliases))]
    if len(defining) != 1 or not (isinstance(defining[0], Comparison) or _is(defining[0], P.BISECTS)):
        return False
    if not all(_is(goal, P.COLLINEAR, P.SAME_RAY) for goal in asking):
        return False
    if _is(defining[0], P.BISECTS) and not (asking and all(_is(goal, P.SAME_RAY) for goal in asking)):
        return False
    scene.goals = [rename(defining[0], {b: points_of(goal)[-1]}) if goal in asking else goal for goal in scene.goals]
    spare = {b} | ({a} if a in scene.sliding and len(_about(scene, a)) == 1 else set())
    scene.givens = [fact for fact in scene.givens if not spare & set(points_of(fact))]
    return True


def _settle_circle(scene: Scene, circle: Round) -> None:
    on_it = sorted(scene.points_on(circle)[1:], key=is_invented)
    if on_it and scene.real(circle.through) in scene.sliding:
        scene.identify(circle.through, on_it[0])
    centre, through = map(scene.real, circle)
    if len(on_it) < 2 and (is_invented(centre) or is_invented(through)):
        scene.relate(P.DISTINCT, centre, through)


def _settle_semicircle(scene: Scene, circle: Round) -> None:
    on_it = scene.points_on(circle)
    halves = [f.points for f in scene.givens if isinstance(f, Relation) and f.predicate is P.MIDPOINT]
    ends = [row[1:] for row in halves if row[0] == scene.real(circle.centre) and row[1] in on_it]
    require(len(ends) == 1, "Name the diameter of the semicircle.", "请指明半圆的直径．")
    for pair in pairwise(p for p in on_it if p not in ends[0]):
        scene.relate(P.SAME_SIDE, *pair, *ends[0])


def _merge_twins(scene: Scene) -> None:
    """A nameless centre or midpoint that the text also names, or speaks of twice, is one point."""
    defined = [fact for fact in scene.givens if isinstance(fact, Relation) and fact.predicate in _UNIQUE]
    for circle in scene.circles:
        on_it = set(scene.points_on(circle))
        outer = [f.points[1:] for f in defined if f.predicate is P.CIRCUMCENTRE and set(f.points[1:]) <= on_it]
        defined += [Relation(P.CIRCUMCENTRE, (scene.real(circle.centre), *triangle)) for triangle in outer]
    first: dict[tuple[Predicate, frozenset[Point]], Point] = {}
    for fact in sorted(defined, key=lambda fact: is_invented(fact.points[0])):
        point = first.setdefault((fact.predicate, frozenset(fact.points[1:])), fact.points[0])
        if is_invented(scene.real(fact.points[0])):
            scene.identify(fact.points[0], scene.real(point))


def _contacts(scene: Scene, line: Straight, circle: Round) -> list[Point]:
    return [p for p in scene.points_on(line) if p in scene.points_on(circle)]


def _touching(scene: Scene, fact: Fact) -> Fact:
    """A tangent through a known point of the circle touches it there."""
    if isinstance(fact, Relation) and fact.predicate is P.TANGENT:
        p, q, centre, through = fact.points
        for point in _contacts(scene, Straight(p, q), Round(centre, through)):
            if point in (p, q) or not any(map(is_invented, (p, point))):
                return Relation(P.TOUCHES, (q if point == p else p, point, centre))
    return fact


def _fresh_names(taken: set[Point], preferred: str) -> Iterator[Point]:
    yield from (name for name in preferred if name not in taken)
    yield from (name for n in count(1) if (name := f"{preferred[0]}{n}") not in taken)


def _drawn(
    segments: list[tuple[Point, Point]], givens: list[Fact], points: set[Point]
) -> tuple[tuple[Point, Point], ...]:
    """The segments named, each lengthened to the points that the givens put in line with it."""
    found = {frozenset(s): s for s in reversed(segments) if set(s) <= points and s[0] != s[1]}
    found = dict(reversed(found.items()))
    for fact in givens:
        if isinstance(fact, Relation) and fact.predicate in IN_LINE:
            a, b, c = fact.points
            spans = {P.BETWEEN: [(a, c)], P.MIDPOINT: [(b, c)], P.SAME_RAY: [(a, b), (a, c)]}
            if any(frozenset(pair) in found for pair in ((a, b), (b, c), (a, c))):
                for span in spans.get(fact.predicate, [(a, b), (a, c), (b, c)]):
                    found.setdefault(frozenset(span), span)
    return tuple(found.values())


def finish(scene: Scene) -> Statement:
    require(
        all(is_invented(p) or p in scene.named for polygon in scene.polygons for p in polygon.points),
        'Name the figure by its vertices, for example "triangle ABC".',
        "请用顶点字母表示图形，例如“△ABC”．",
    )
    presume_letters(scene)
    eliminate_unknowns(scene)
    for line, circle in scene.loose_tangents:
        is_chord = any(set(line.ends) <= set(scene.points_on(other)) for other in scene.circles)
        if not is_chord and not _contacts(scene, line, circle):
            scene.put(line.b, circle)
            scene.note(f"{line.b} is taken to be the point of contact.", f"按{line.b}是切点理解．")
    for line, circle in scene.tangents:  # a circle that touches a part of a line does so within that part
        is_part = line.extent is Extent.EXTENSION or (line.extent is Extent.SEGMENT and len(scene.tangents) > 2)
        if (
            is_part
            and Relation(P.TANGENT, (*line.ends, *circle)) in scene.givens
            and not _contacts(scene, line, circle)
        ):
            touch(scene, line, circle, scene.invent())
    _merge_twins(scene)
    presume_places(scene)
    settle_inner_lines(scene)
    for line in scene.nameless_lines:
        _settle_line(scene, line)
    for circle in scene.circles:
        _settle_circle(scene, circle)
    for circle in scene.semicircles:
        _settle_semicircle(scene, circle)
    givens = tidy([_touching(scene, fact) for fact in scene.givens])
    goals = [_renamed(goal, scene.aliases) for goal in scene.goals]
    goals = [goal if isinstance(goal, Find) else _touching(scene, goal) for goal in goals]
    goals = [goal for goal in goals if not (_is(goal, P.ON_CIRCLE) and goal in givens)] or goals
    givens = [f for f in givens if not (_is(f, P.DISTINCT) and set(points_of(f)) <= set(scene.named))]

    used = dict.fromkeys(p for fact in (*givens, *goals) for p in points_of(fact))
    centres = {scene.real(circle.centre) for circle in scene.circles}
    names: dict[Point, Point] = {}
    for point in [*used, *scene.invented]:
        if is_invented(point) and point not in names and point not in scene.aliases:
            taken = {*scene.named, *names.values()}
            names[point] = next(_fresh_names(taken, "O" if point in centres else "XYZWVUT"))
    final = {point: names.get(scene.real(point), scene.real(point)) for point in scene.invented}
    unnamed = tuple(names[p] for p in used if is_invented(p))
    points = {*scene.named, *unnamed}
    givens = [_renamed_fact(fact, final) for fact in givens]
    label = {thing: word for word, thing in scene.labels.items()}

    def pair(a: Point, b: Point) -> tuple[Point, Point]:
        return final.get(a, a), final.get(b, b)

    return Statement(
        givens=(*givens, *([Relation(P.DISTINCT, tuple(scene.named))] if len(scene.named) > 1 else [])),
        goals=tuple(dict.fromkeys(_renamed(goal, final) for goal in goals)),
        drawn=_drawn([pair(*segment) for segment in scene.drawn], givens, points),
        polygons=tuple(tuple(final.get(p, p) for p in polygon.points) for polygon in scene.polygons),
        lines=tuple(Line(word, pair(*t.ends)) for word, t in scene.labels.items() if isinstance(t, Straight)),
        circles=tuple(Circle(*pair(*c), label.get(c, "")) for c in scene.circles if set(pair(*c)) <= points),
        unnamed=unnamed,
    )
