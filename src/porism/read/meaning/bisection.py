"""Verbs that cut a segment, an angle or an arc into equal parts."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, LINE, POINT, verb
from porism.read.meaning.lines import bisect_angle
from porism.read.meaning.meetings import cross
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.things import Arc, Corner, Misfit, Round, Straight, only, paired, require
from porism.statement import AllOf, AnyOf, Point, Relation, equal, length


def _halfway(scene: Scene, line: Straight, halved: Straight, at: Point | None) -> Point:
    shared = [p for p in scene.points_on(halved)[2:] if p in scene.points_on(line)]
    point = at or (shared[0] if shared else scene.invent())
    scene.relate(P.MIDPOINT, point, *halved.ends)
    if point not in shared:
        scene.put(point, line, meeting=True)
    return point


@verb("bisects", LINE | POINT | CIRCLE, to=ANGLE | LINE | ARC, at=POINT)
def bisects(
    scene: Scene,
    subjects: Sequence[Straight | Point | Round],
    to: list[Corner | Straight | Arc] | None = None,
    at: Sequence[Point] = (),
) -> None:
    if to is None:
        one, other = subjects[0], subjects[-1]
        require(len(subjects) == 2 and len(at) < 2)
        if not isinstance(one, Straight) or not isinstance(other, Straight):
            raise Misfit
        scene.relate(P.MIDPOINT, _halfway(scene, one, other, at[0] if at else None), *one.ends)
        if scene.claims is None:
            scene.relate(P.CROSSING, *one.ends, *other.ends)
        return
    pairs = paired(subjects, to)
    require(len(at) in (0, len(pairs)))
    for index, (subject, halved) in enumerate(pairs):
        if isinstance(subject, Straight) and isinstance(halved, Corner) and not at:
            bisect_angle(scene, subject, halved)
        elif isinstance(subject, Straight) and isinstance(halved, Straight):
            _halfway(scene, subject, halved, at[index] if at else None)
            if scene.claims is None:
                scene.relate(P.CROSSING, *subject.ends, *halved.ends)
        elif isinstance(subject, str) and isinstance(halved, Straight) and not at:
            scene.relate(P.MIDPOINT, subject, *halved.ends)
        elif isinstance(subject, Round):
            require(isinstance(halved, Straight))
            middle = at[index] if at else scene.invent()
            with scene.stating(None if is_invented(middle) else scene.claims):
                scene.relate(P.MIDPOINT, middle, halved.a, halved.b)
            scene.put(middle, subject)
        elif isinstance(halved, Arc):
            if isinstance(subject, Straight) and not at:  # at the end of it that is on the circle
                subject = only([p for p in subject.ends if p in scene.points_on(halved.circle)])
            middle = subject if isinstance(subject, str) else at[index]
            if isinstance(subject, Straight):
                scene.put(middle, subject, meeting=True)
            scene.put(middle, halved)
            scene.state(equal(length(middle, halved.a), length(middle, halved.b)))
        else:
            raise Misfit


@verb("trisects", LINE, to=LINE)
def trisects(scene: Scene, subjects: list[Straight], to: list[Straight]) -> None:
    whole = only(to)
    require(len(subjects) == 2 and not any(set(line.ends) & set(whole.ends) for line in subjects))
    cuts = []
    for line in subjects:
        shared = [p for p in scene.points_on(whole)[2:] if p in scene.points_on(line)]
        cuts.append(shared[0] if shared else scene.invent())
        if not shared:
            cross(scene, Straight(*line.ends), Straight(*whole.ends), cuts[-1])
    orders = [((p, whole.a, q), (q, p, whole.b)) for p, q in (cuts, cuts[::-1])]
    scene.state(AnyOf(tuple(AllOf(tuple(Relation(P.MIDPOINT, row) for row in order)) for order in orders)))


@verb("bisected", LINE | ANGLE | ARC, by=LINE | POINT, at=POINT)
def bisected(
    scene: Scene, subjects: list[Corner | Straight | Arc], by: list[Straight | Point], at: Sequence[Point] = ()
) -> None:
    bisects(scene, by, subjects, at)
