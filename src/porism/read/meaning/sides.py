"""Nouns that denote the sides and diagonals of a polygon."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from porism.read.meaning.diagrams import with_diagonal
from porism.read.meaning.known import Known
from porism.read.meaning.lexicon import ANGLE, LINE, POINT, POLYGON, noun
from porism.read.meaning.lines import named_line, right_angle
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.things import Corner, Extent, Polygon, Straight, only, require
from porism.read.parsing.tokens import Name
from porism.statement import AnyOf, Comparator, Comparison, Point, Relation, equal, length, members

_SIDES = ("side", "base", "hypotenuse", "leg", "diameter")


@noun("side", LINE, [2], of=POLYGON | ANGLE)
def side(scene: Scene, name: Name | None, of: Polygon | Corner | None = None) -> list[Straight]:
    if isinstance(of, Corner):
        arms = [Straight(of.vertex, end, Extent.RAY) for end in (of.a, of.b)]
        return [only([arm for arm in arms if set(arm.ends) == set(name)])] if name else arms
    if name:
        require(not of or of.has_side(*name), "That is not a side of the figure.", "这不是该图形的边．")
        return [named_line(scene, name, Extent.SEGMENT)]
    return [Straight(*ends, Extent.SEGMENT) for ends in (of or scene.the_polygon()).sides]


@noun("arm", LINE, [2], of=ANGLE)
def arm(scene: Scene, name: Name | None, of: Corner | None = None) -> list[Straight]:
    """An arm does not stop at the point that names it."""
    require(of or name)
    return side(scene, name, of) if of else [named_line(scene, name, Extent.PLAIN)]


@noun("diagonal", LINE, [2], of=POLYGON)
def diagonal(scene: Scene, name: Name | None, of: Polygon | None = None) -> list[Straight]:
    if name:
        if of:
            of = with_diagonal(scene, of, name)
        elif len(scene.polygons) == 1:
            with_diagonal(scene, scene.polygons[0], name)
        require(
            any(
                set(name) <= set(g.points) and not g.has_side(*name)
                for g in ([of] if of else [*scene.polygons, *scene.foreseen])
            )
        )
        return [named_line(scene, name, Extent.SEGMENT)]
    points = (of or scene.the_polygon(size=4)).points
    require(len(points) == 4)
    return [named_line(scene, ends, Extent.SEGMENT) for ends in (points[::2], points[1::2])]


def _known_right_angle(scene: Scene, triangle: Polygon) -> Point:
    def is_right(corner: Corner) -> bool:
        return right_angle(corner) in scene.givens or right_angle(Corner(*corner[::-1])) in scene.givens

    return only(
        [p for p in triangle.points if is_right(triangle.corner(p))],
        'Name the side, for example "the hypotenuse AB".',
        "请写出这条边的名称，例如“斜边AB”．",
    )


@noun("hypotenuse", LINE, [2], of=POLYGON)
def hypotenuse(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    triangles = [of] if of else scene.polygons_with(*name or (), size=3)
    require(triangles and (name or len(triangles) == 1) and len(triangles[0].points) == 3)
    name = name or tuple(triangles[0].without(_known_right_angle(scene, triangles[0])))
    scene.state(right_angle(triangles[0].corner(only(triangles[0].without(*name)))))
    return named_line(scene, name, Extent.SEGMENT)


def _equal_sides(triangle: Polygon, apex: Point) -> Comparison:
    a, b = triangle.without(apex)
    return equal(length(apex, a), length(apex, b))


def is_isosceles(scene: Scene, triangle: Polygon) -> bool:
    said = [*scene.givens, *(scene.claims or ())]
    return len(triangle.points) == 3 and AnyOf(tuple(_equal_sides(triangle, p) for p in triangle.points)) in said


def _known_apex(scene: Scene, triangle: Polygon) -> Point:
    known = Known(scene.givens)
    return only(
        [v for a, v, b in map(triangle.corner, triangle.points) if known.equal(length(v, a), length(v, b))],
        'Name the side, for example "the base BC".',
        "请写出这条边的名称，例如“底边BC”．",
    )


@noun("base", LINE, [2], of=POLYGON)
def base(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    said = [t for word, things in scene.mentioned if word == "base" for t in things if isinstance(t, Straight)]
    if not name and said and (not of or of.has_side(*said[-1].ends)):
        return said[-1]
    if not name:
        of = of or scene.the_polygon()
        require(len(of.points) == 3, 'Name the base, for example "the base BC".', "请写出底边的名称，例如“底边BC”．")
        tops = [things for word, things in scene.mentioned if word in ("vertex", "apex") and len(things) == 1]
        is_settled = any(Known(scene.givens).holds(_equal_sides(of, p)) for p in of.points)
        top = tops[0][0] if tops and not is_settled else _known_apex(scene, of)  # "the vertex" faces "the base"
        name = tuple(p for p in of.points if p != top)
    of = of or only(scene.polygons_with(*name)[:1])
    require(of.has_side(*name))
    if is_isosceles(scene, of):
        scene.state(_equal_sides(of, only(of.without(*name))))
    elif any(Relation(P.TRAPEZOID, of.points) in members(fact) for fact in (*scene.givens, *(scene.claims or ()))):
        scene.relate(P.PARALLEL, *name, *of.without(*name))
    else:
        require(scene.claims is None)
    return named_line(scene, name, Extent.SEGMENT)


def _leg(square: bool, scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    """A side at the right angle or at the apex of a triangle, or between the parallels of a trapezoid."""
    require(name)
    assert name
    triangle = of or only(scene.polygons_with(*name)[:1])
    require(triangle.has_side(*name))
    if len(triangle.points) == 4:
        scene.relate(P.PARALLEL, *(p for ends in triangle.sides if len(set(ends) & set(name)) == 1 for p in ends))
        return named_line(scene, name, Extent.SEGMENT)
    square = square and not is_isosceles(scene, triangle)
    at = {p: right_angle(triangle.corner(p)) if square else _equal_sides(triangle, p) for p in triangle.points}
    for vertex in name:  # the other leg, if it was named, shows which end it is
        other = (vertex, only(triangle.without(*name)))
        if AnyOf(tuple(at[p] for p in sorted(other))) in scene.givens:
            scene.state(at[vertex])
    scene.state(AnyOf(tuple(at[p] for p in sorted(name))))
    return named_line(scene, name, Extent.SEGMENT)


noun("leg", LINE, [2], of=POLYGON)(partial(_leg, True))
noun("flank", LINE, [2], of=POLYGON)(partial(_leg, False))


@noun("opposite side", LINE, [2], together=True, of=POLYGON)
def opposite_side(scene: Scene, names: list[Name], of: list[Polygon] | None = None) -> list[Straight]:
    """With no name, the side that faces the vertex which the subject leaves."""
    if names:
        return [line for name in names for line in side(scene, name, only(of) if of else None)]
    triangle = only(of) if of else scene.the_polygon(size=3)
    starts = [thing.a if isinstance(thing, Straight) else thing for thing in scene.subject]
    require(starts and all(isinstance(start, str) for start in starts))
    facing = [triangle.without(start) for start in starts if isinstance(start, str)]
    require(all(len(ends) == 2 for ends in facing))
    return [Straight(a, b, Extent.SEGMENT) for a, b in facing]


@noun("bases", LINE, [], of=POLYGON)
def bases(scene: Scene, name: None, of: Polygon | None = None) -> list[Straight]:
    of = of or scene.the_polygon(size=4)
    legs = [line.ends for line in flanks(scene, None, of)]
    require(len(of.points) == 4)
    return [Straight(*ends, Extent.SEGMENT) for ends in of.sides if ends not in legs]


@noun("flanks", LINE, [], of=POLYGON)
def flanks(scene: Scene, name: None, of: Polygon | None = None) -> list[Straight]:
    """The equal sides of a triangle, or the legs of a trapezoid, once the text has shown which they are."""
    of = of or scene.the_polygon()
    if len(of.points) == 3:
        apex = _known_apex(scene, of)
        return [Straight(apex, end, Extent.SEGMENT) for end in of.without(apex)]
    require(len(of.points) == 4)
    known = Known(scene.givens)
    first = only([i for i in (0, 1) if known.has(P.PARALLEL, *of.sides[i], *of.sides[i + 2])])
    return [Straight(*ends, Extent.SEGMENT) for ends in of.sides[1 - first :: 2]]


def _extreme_side(comparator: Comparator, scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    require(name, 'Name the side, for example "the longest side AB".', "请写出这条边的名称，例如“最长边AB”．")
    assert name
    of = of or scene.the_polygon(*name)
    others = [ends for ends in of.sides if set(ends) != set(name)]
    scene.state(*(Comparison(length(*name), comparator, length(*ends)) for ends in others))
    return side(scene, name, of)[0]


noun("longest side", LINE, [2], of=POLYGON)(partial(_extreme_side, Comparator.GT))
noun("shortest side", LINE, [2], of=POLYGON)(partial(_extreme_side, Comparator.LT))


@noun("remaining side", LINE, [2], together=True, of=POLYGON)
def other_sides(scene: Scene, names: list[Name], of: Sequence[Polygon] = ()) -> list[Straight]:
    """The sides that the text has not yet called a side, a base or the like."""
    if names:
        return [line for name in names for line in side(scene, name, only(of) if of else None)]
    polygon = only(of) if of else only(scene.polygons[:1])
    said = [t for word, things in scene.mentioned if word in _SIDES for t in things if isinstance(t, Straight)]
    left = [ends for ends in polygon.sides if not any(set(ends) == set(line.ends) for line in said)]
    require(0 < len(left) < len(polygon.sides), 'Name the side, for example "side AB".', "请写出边的名称，例如“边AB”．")
    return [Straight(*ends, Extent.SEGMENT) for ends in left]


@noun("end", POINT, [1], together=True, of=LINE)
def ends_of(scene: Scene, names: list[Name], of: Sequence[Straight] = ()) -> list[Point]:
    ends = only(of).ends
    require(not set(ends) & set(scene.sliding) and all(name[0] in ends for name in names))
    return [name[0] for name in names] or list(ends)


@noun("side facing", LINE, [2], lacking=POINT | ANGLE, of=POLYGON)
def facing_side(scene: Scene, name: Name | None, lacking: Point | Corner = "", of: Polygon | None = None) -> Straight:
    vertex = lacking.vertex if isinstance(lacking, Corner) else lacking
    ends = (of or scene.the_polygon(vertex, size=3)).without(vertex)
    require(len(ends) == 2 and set(name or ends) == set(ends))
    return Straight(ends[0], ends[1], Extent.SEGMENT)


@noun("remaining diagonal", LINE, [2], of=POLYGON)
def remaining_diagonal(scene: Scene, name: Name | None, of: Polygon | None = None) -> Straight:
    said = [t for word, things in scene.mentioned if word == "diagonal" for t in things if isinstance(t, Straight)]
    left = [line for line in diagonal(scene, name, of) if not any(set(line.ends) == set(t.ends) for t in said)]
    return only(left)
