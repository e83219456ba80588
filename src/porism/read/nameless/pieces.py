"""The pieces into which lines cut a polygon."""

from __future__ import annotations

from itertools import combinations, pairwise

from porism.read.meaning.things import Polygon, Straight, require
from porism.read.nameless.incidence import cross
from porism.read.nameless.world import World
from porism.statement import Point


def pieces(world: World, shape: Polygon, cuts: list[Straight]) -> list[Polygon]:
    """What lines between points of a polygon's boundary divide it into."""
    tips = [p for line in cuts for p in line.ends]
    bends = {p for p in tips if tips.count(p) == 2} - set(shape.points)
    if len(cuts) == 2 and len(bends) == 1 and set(tips) - bends <= set(shape.points):  # one path, bent on a diagonal
        bend = bends.pop()
        require(any(bend in world.inner(*pair) for pair in combinations(shape.without(*tips), 2)))
        return [
            world.polygon([*ring, bend]) for ring in _split(world, list(shape.points), [p for p in tips if p != bend])
        ]
    for one, other in combinations(cuts, 2):
        if {*one.ends, *other.ends} == set(shape.points) and len(shape.points) == 4:
            cross(world, one, other)
    rings = [list(shape.points)]
    for line in cuts:
        row, before = world.row(line), len(rings)
        rings = [part for ring in rings for part in _split(world, ring, row)]
        require(len(rings) > before)
    return [world.polygon(ring) for ring in rings]


def _split(world: World, ring: list[Point], row: list[Point]) -> list[list[Point]]:
    walk = [p for a, b in pairwise([*ring, ring[0]]) for p in (a, *(m for m in world.inner(a, b) if m in row))]
    at = [i for i, p in enumerate(walk) if p in row]
    if len(at) != 2 or at[1] - at[0] in (1, len(walk) - 1):
        return [ring]
    return [walk[at[0] : at[1] + 1], walk[at[1] :] + walk[: at[0] + 1]]
