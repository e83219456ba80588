"""Places that school texts leave to their pictures. Each is taken only for a point with no other, and leaves a note."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from porism.read.meaning.known import Known
from porism.read.meaning.scene import IN_LINE, P, Scene, is_invented
from porism.read.meaning.things import Straight
from porism.statement import (
    Comparison,
    Fact,
    Find,
    Measure,
    Point,
    Relation,
    Term,
    atoms,
    length,
    points_of,
    quantities,
)

_OF_SHAPE = (P.TRIANGLE, P.CONGRUENT, P.SIMILAR, P.DISTINCT)
_OF_DIRECTION = (P.PERPENDICULAR, P.PARALLEL, P.CROSSING)


def _lengths(terms: Sequence[Term]) -> list[set[Point]]:
    return [set(q.points) for term in terms for q in quantities(term) if q.measure is Measure.LENGTH]


def _measured(scene: Scene) -> list[set[Point]]:
    """The segments whose lengths the givens and goals speak of."""
    facts = [atom for f in (*scene.givens, *scene.goals) if not isinstance(f, Find) for atom in atoms(f)]
    terms = [side for f in facts if isinstance(f, Comparison) for side in (f.left, f.right)]
    return _lengths([*terms, *(goal.term for goal in scene.goals if isinstance(goal, Find))])


def _slides(scene: Scene, point: Point, start: Point, defining: Fact) -> bool:
    """Whether, measures apart, the givens leave a point anywhere on its line from `start`."""
    row = set(scene.points_on(Straight(start, point)))
    about = [fact for fact in scene.givens if point in points_of(fact)]
    if is_invented(point) or defining not in about[:1] or any(point in g.points for g in scene.polygons[:1]):
        return False
    if any(word == "point" and point in things for word, things in scene.mentioned):
        return False  # "P is a point such that…" says all that there is to say
    for fact in about[1:]:
        if isinstance(fact, Comparison) or fact == defining:
            continue
        if not isinstance(fact, Relation):
            return False
        pairs = [set(pair) for pair in (fact.points[:2], fact.points[2:]) if point in pair]
        along = fact.predicate in _OF_DIRECTION and all(pair <= row for pair in pairs)
        within = fact.predicate in IN_LINE and set(fact.points) <= row and fact.points[0] != point
        halved = fact.predicate is P.BISECTS and fact.points[0] == point and fact.points[2] == start
        if not (along or within or halved or fact.predicate in _OF_SHAPE):
            return False
    return True


def _is_asked(scene: Scene, point: Point, side: Sequence[Point]) -> bool:
    """Whether a goal is to show that the point is on the line."""
    claims = [atom for goal in scene.goals if not isinstance(goal, Find) for atom in atoms(goal)]
    in_line = (P.COLLINEAR, P.BETWEEN, P.SAME_RAY)
    return any(isinstance(f, Relation) and f.predicate in in_line and set(f.points) == {point, *side} for f in claims)


def _is_laid_off(scene: Scene, start: Point, end: Point, base: Sequence[Point]) -> bool:
    """In "CE ⊥ AB and CE = AB", a length places E. The pieces of the base, or a second perpendicular, say otherwise."""
    if any({end, p} in _measured(scene) for p in base):
        return False
    dropped = [set(line.ends) for line, _ in scene.perpendiculars]
    for fact in scene.givens:
        lengths = _lengths((fact.left, fact.right)) if isinstance(fact, Comparison) else []
        if {start, end} in lengths and any(ends not in dropped for ends in lengths):
            return True
    return False


def _feet(scene: Scene) -> Iterator[tuple[Relation, Point, Sequence[Point]]]:
    """AD ⊥ BC, with D new."""
    for line, base in scene.perpendiculars:
        a, b, *side = map(scene.real, (*line.ends, *base.ends))
        defining = Relation(P.PERPENDICULAR, (a, b, *side))
        earlier = scene.givens[: scene.givens.index(defining)] if defining in scene.givens else []
        placed = {p for fact in earlier for p in points_of(fact)} | {scene.real(c.centre) for c in scene.circles}
        placed |= {p for polygon in scene.polygons[:1] for p in polygon.points}
        start, end = (a, b) if a in placed else (b, a)
        if start not in placed or start in scene.points_on(base) or end in side:
            continue
        if _slides(scene, end, start, defining) and not _is_laid_off(scene, start, end, side):
            yield Relation(P.COLLINEAR, (*side, end)), end, side


def _bisector_ends(scene: Scene) -> Iterator[tuple[Relation, Point, Sequence[Point]]]:
    """AD bisects ∠A of a triangle, and the text measures AD, or the pieces BD and DC against unequal sides."""
    for fact in list(scene.givens):
        if isinstance(fact, Relation) and fact.predicate is P.BISECTS:
            end, a, vertex, b = fact.points
            measured = _measured(scene)
            pieces = any({end, p} in measured for p in (a, b)) and all({vertex, p} in measured for p in (a, b))
            pieces &= not Known(scene.givens).equal(length(vertex, a), length(vertex, b))
            is_free = not any(isinstance(f, Comparison) and end in points_of(f) for f in scene.givens)
            whole = {vertex, end} in measured and is_free
            if (pieces or whole) and scene.polygons_with(a, vertex, b, size=3) and _slides(scene, end, vertex, fact):
                yield Relation(P.BETWEEN, (a, end, b)), end, (a, b)


def _parallel_ends(scene: Scene) -> Iterator[tuple[Relation, Point, Sequence[Point]]]:
    """DE ∥ BC in triangle ABC, where the text measures pieces of the sides, such as AD and DB."""
    measured = _measured(scene)
    for fact in list(scene.givens):
        if not isinstance(fact, Relation) or fact.predicate is not P.PARALLEL:
            continue
        for ends, base in ((fact.points[:2], fact.points[2:]), (fact.points[2:], fact.points[:2])):
            triangles = [g for g in scene.polygons_with(*base, size=3) if not set(ends) & set(g.points)]
            others = [f for f in scene.givens if f != fact and not isinstance(f, Comparison)]
            others = [f for f in others if not (isinstance(f, Relation) and f.predicate in _OF_SHAPE)]
            if len(triangles) != 1 or any(set(ends) & set(points_of(f)) for f in others):
                continue
            apex = triangles[0].without(*base)[0]
            crosswise = any({p, q} in measured for p, q in zip(ends, base[::-1], strict=True))
            if any({apex, end} in measured for end in ends) and not crosswise:
                for end, corner in zip(ends, base, strict=True):
                    yield Relation(P.BETWEEN, (apex, end, corner)), end, (apex, corner)


def _line_crossings(scene: Scene) -> Iterator[tuple[Relation, Point, Sequence[Point]]]:
    """Lines AB and CD cross at O, where A and B do nothing but name their line."""
    for fact in scene.givens:
        if isinstance(fact, Relation) and fact.predicate is P.COLLINEAR and not any(map(is_invented, fact.points)):
            a, b, point = fact.points
            about = [f for f in scene.givens if {a, b} & set(points_of(f)) and not isinstance(f, Comparison)]
            naming = (*_OF_DIRECTION, P.COLLINEAR, P.BISECTS)
            is_name = all(isinstance(f, Relation) and f.predicate in naming for f in about)
            is_crossed = any(isinstance(f, Relation) and f.predicate is P.CROSSING for f in about)
            if is_name and is_crossed and not any({end, point} in _measured(scene) for end in (a, b)):
                yield Relation(P.BETWEEN, (a, point, b)), point, (a, b)


def presume_places(scene: Scene) -> None:
    said = {word for word, _ in scene.mentioned}
    found = [*_feet(scene), *(_bisector_ends(scene) if {"triangle", "angle"} <= said else ())]
    if "picture" in said or ("triangle" in said and any(isinstance(goal, Find) for goal in scene.goals)):
        found += _parallel_ends(scene)
    for fact, point, side in found:
        if not _is_asked(scene, point, side) and point not in scene.points_on(Straight(*side)):
            scene.givens.append(fact)
            if not any(map(is_invented, side)):
                line = "".join(side)
                scene.note(f"{point} is taken to lie on {line}.", f"按点{point}在{line}上理解．")
            else:
                scene.note(f"{point} is taken to be the foot of its perpendicular.", f"按点{point}是垂足理解．")
    if "picture" in said and scene.goals and all(isinstance(goal, Find) for goal in scene.goals):
        for fact, point, (a, b) in list(_line_crossings(scene)):  # a value, unlike a claim, cannot pick its own figure
            scene.givens.append(fact)
            scene.note(f"{point} is taken to lie between {a} and {b}.", f"按点{point}在{a}，{b}之间理解．")
