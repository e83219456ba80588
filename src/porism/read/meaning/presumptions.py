"""Places that school texts leave to their pictures. Each is taken only for a point with no other, and leaves a note."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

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
        start, end, *side = map(scene.real, (*line.ends, *base.ends))
        defining = Relation(P.PERPENDICULAR, (start, end, *side))
        placed = [p for fact in scene.givens for p in points_of(fact) if fact != defining]
        if start in scene.points_on(base) or end in side or start not in placed:
            continue
        if _slides(scene, end, start, defining) and not _is_laid_off(scene, start, end, side):
            yield Relation(P.COLLINEAR, (*side, end)), end, side


def _bisector_ends(scene: Scene) -> Iterator[tuple[Relation, Point, Sequence[Point]]]:
    """AD bisects ∠A of a triangle, and the text measures the pieces BD or DC against something else."""
    for fact in list(scene.givens):
        if isinstance(fact, Relation) and fact.predicate is P.BISECTS:
            end, a, vertex, b = fact.points
            pieces = [{end, p} in _measured(scene) for p in (a, b)]
            others = any({vertex, p} in _measured(scene) for p in (a, b))
            in_triangle = scene.polygons_with(a, vertex, b, size=3)
            if all(pieces) and others and in_triangle and _slides(scene, end, vertex, fact):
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


def presume_places(scene: Scene) -> None:
    said = {word for word, _ in scene.mentioned}
    found = [*_feet(scene)]
    if "picture" in said or ("triangle" in said and any(isinstance(goal, Find) for goal in scene.goals)):
        found += [*_bisector_ends(scene), *_parallel_ends(scene)]
    for fact, point, side in found:
        if not _is_asked(scene, point, side) and point not in scene.points_on(Straight(*side)):
            scene.givens.append(fact)
            if not any(map(is_invented, side)):
                line = "".join(side)
                scene.note(f"{point} is taken to lie on {line}.", f"按点{point}在{line}上理解．")
            else:
                scene.note(f"{point} is taken to be the foot of its perpendicular.", f"按点{point}是垂足理解．")
