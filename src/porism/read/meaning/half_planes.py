"""Verbs that put points and polygons on one side of a line, or on opposite sides."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from porism.read.meaning.lexicon import LINE, POINT, POLYGON, verb
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.things import Polygon, Straight, only, require
from porism.statement import Point


def _off_line(scene: Scene, things: Sequence[Point | Polygon], line: Straight) -> list[Point]:
    """The points, and for each polygon that stands on the line, one vertex that is off it."""
    found = []
    for thing in things:
        if isinstance(thing, Polygon):
            off = thing.without(*scene.points_on(line))
            require(len(off) == len(thing.points) - 2)
            found.append(off[0])
        else:
            found.append(thing)
    require(not set(found) & set(line.ends) and len(set(found)) == len(found))
    return found


def _common_side(things: Sequence[Point | Polygon]) -> Straight:
    polygons = [thing for thing in things if isinstance(thing, Polygon)]
    require(len(polygons) == len(things) == 2)
    return Straight(*only([ends for ends in polygons[0].sides if polygons[1].has_side(*ends)]))


@verb("same side", POINT | POLYGON, of=LINE, to=POINT | POLYGON)
def same_side(
    scene: Scene, subjects: list[Point | Polygon], of: Sequence[Straight] = (), to: Sequence[Point] = ()
) -> None:
    of = of or [_common_side(subjects)]
    points = _off_line(scene, [*subjects, *to], only(of))
    require(len(points) > 1)
    for pair in pairwise(points):
        scene.relate(P.SAME_SIDE, *pair, *of[0].ends)


@verb("opposite sides", POINT | POLYGON, of=LINE, to=POINT | POLYGON)
def opposite_sides(
    scene: Scene, subjects: list[Point | Polygon], of: Sequence[Straight] = (), to: Sequence[Point] = ()
) -> None:
    if not of and len(subjects) == 2:
        of = [_common_side(subjects)]
    if not of:  # of the line that the polygon was just built on
        shape = only(subjects)
        lines = [t for _, things in scene.mentioned for t in things if isinstance(t, Straight)][-1:]
        of = [line for line in lines if isinstance(shape, Polygon) and shape.has_side(*line.ends)]
    *points, last = _off_line(scene, [*subjects, *to], only(of))
    require(len(to) == 1 or (not to and len(points) == 1))
    for point in points:
        scene.relate(P.OPPOSITE_SIDES, point, last, *of[0].ends)
