"""Points that are defined "similarly": by turning the letters of the triangle round."""

from __future__ import annotations

from porism.read.meaning.lexicon import POINT, verb
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Polygon, Round, only, require
from porism.statement import Fact, Point, Relation, points_of, rename

_CENTRES = (P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE)


def _unmoved(scene: Scene, triangle: Polygon) -> set[Point]:
    """The points that every vertex has in common: the triangle's centres, and those that name its circumcircle."""
    facts = [f for f in scene.givens if isinstance(f, Relation) and f.predicate in _CENTRES]
    found = {fact.points[0] for fact in facts if set(fact.points[1:]) == set(triangle.points)}
    for circle in scene.circles:
        if set(triangle.points) <= set(scene.points_on(circle)):
            found |= set(map(scene.real, circle)) - set(triangle.points)
    return found


def _definition(scene: Scene, models: list[Point], shared: set[Point]) -> tuple[list[Fact], list[Point]]:
    """The givens that define some points, and the nameless points that they need."""
    own = list(models)
    for point in own:
        facts = [fact for fact in scene.givens if point in points_of(fact)]
        needed = dict.fromkeys(p for fact in facts for p in points_of(fact) if p not in shared and p not in own)
        require(all(map(is_invented, needed)), "Define each point in full.", "请逐个写出各点的定义．")
        own += needed
    return [fact for fact in scene.givens if set(own) & set(points_of(fact))], own[len(models) :]


@verb("analogous", POINT)
def analogous(scene: Scene, subjects: list[Point]) -> None:
    """The first half of them stand to the second vertex as the latest points do to the first, and so on."""
    triangle = only(scene.polygons[:1])
    count, odd = divmod(len(subjects), 2)
    require(len(triangle.points) == 3 and not odd and not set(subjects) & scene.known and scene.claims is None)
    shared = {*triangle.points, *_unmoved(scene, triangle)}
    models = [p for p in scene.named if p in scene.known and p not in shared][-count:]
    require(len(models) == count)
    facts, nameless = _definition(scene, models, shared)
    for turn in (1, 2):
        names = dict(zip(triangle.points, triangle.points[turn:] + triangle.points[:turn], strict=True))
        images = subjects[(turn - 1) * count : turn * count]
        require(all(names.get(model[0], image[0]) == image[0] for model, image in zip(models, images, strict=True)))
        names |= zip(models, images, strict=True)
        names |= {p: scene.invent(sliding=p in scene.sliding) for p in nameless}
        scene.state(*(rename(fact, names) for fact in facts))
        circles = [Round(*map(scene.real, circle)) for circle in scene.circles]
        scene.circles += [Round(*(names.get(p, p) for p in c)) for c in circles if c.centre in nameless]
