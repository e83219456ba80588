"""Nouns that denote points."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from porism.read.meaning.incidence import inside, reflect
from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON, noun
from porism.read.meaning.meetings import cross, meet, touch, touches
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.sides import is_isosceles
from porism.read.meaning.things import Arc, Corner, Extent, Polygon, Round, Straight, only, require
from porism.read.parsing.tokens import Name
from porism.statement import (
    AnyOf,
    Comparator,
    Comparison,
    Operator,
    Point,
    Predicate,
    Relation,
    angle,
    equal,
    fold,
    length,
    number,
    points_of,
)


@noun("point", POINT, [1])
def point(scene: Scene, name: Name | None) -> Point:
    return scene.point(name)


@noun("vertex", POINT, [1], of=POLYGON | ANGLE)
def vertex(scene: Scene, name: Name | None, of: Polygon | Corner | None = None) -> list[Point]:
    if name and of is None:
        return [name[0]]
    points = [of.vertex] if isinstance(of, Corner) else list((of or scene.the_polygon()).points)
    require(not name or name[0] in points)
    return list(name or points)


@noun("midpoint", POINT, [1], of=LINE | ARC)
def midpoint(scene: Scene, name: Name | None, of: Straight | Arc | None = None) -> Point:
    require(of, 'Say of what, for example "the midpoint of AB".', "请指明是哪条线段的中点，例如“AB的中点”．")
    assert of is not None
    middle = scene.point(name)
    if isinstance(of, Arc):
        is_either = scene.claims is not None and of.mark == of.circle.centre and ("arc", [of]) in scene.mentioned
        if is_either:
            scene.note("The claim is read of either arc on that chord.", "结论中的弧按该弦所对的任一段弧理解．")
        scene.put(middle, of.circle if is_either else of)
        scene.state(equal(length(middle, of.a), length(middle, of.b)))
    else:
        require(of.extent is not Extent.EXTENSION and not set(of.ends) & {middle, *scene.sliding})
        scene.relate(P.MIDPOINT, middle, *of.ends)
    return middle


@noun("feet", POINT, [1], together=True, of=LINE)
def feet(scene: Scene, names: list[Name], of: list[Straight] | None = None) -> list[Point]:
    """Where the latest perpendiculars meet the lines that they were dropped to."""
    pairs = scene.perpendiculars[-max(len(names), 1) :]
    if of:
        pairs = [only([p for p in scene.perpendiculars if set(p[0].ends) == set(line.ends)][-1:]) for line in of]
        if len(pairs) == 2 and len(names) == 1 and set(pairs[0][1].ends) == set(of[1].ends):
            pairs = pairs[:1]
    require(pairs and len(names) in (0, len(pairs)))
    found = [name[0] for name in names] or [scene.invent() for _ in pairs]
    for foot, (line, base) in zip(found, pairs, strict=True):
        if scene.claims is not None and is_invented(scene.real(line.b)) and not is_invented(scene.real(line.a)):
            projection(scene, (foot,), line.a, base)
        else:
            cross(scene, line, base, foot, square=True)
    return found


@noun("projection", POINT, [1], of=POINT, to=LINE)
def projection(scene: Scene, name: Name | None, of: Point | None = None, to: Straight | None = None) -> Point:
    require(of and to)
    assert of and to
    foot = scene.point(name)
    scene.relate(P.PERPENDICULAR, of, foot, *to.ends)
    scene.put(foot, to, meeting=True)
    scene.draw(of, foot)
    return foot


@noun("intersection", POINT, [1], together=True, of=LINE | CIRCLE, to=LINE | CIRCLE, near=POINT)
def intersection(
    scene: Scene,
    names: list[Name],
    of: list[Straight | Round] | None = None,
    to: list[Straight | Round] | None = None,
    near: Sequence[Point] = (),
) -> list[Point]:
    found = [name[0] for name in names] or [scene.invent()]
    curves = of or [c for c in scene.subject if isinstance(c, Straight | Round)]
    if near:
        _nearer_crossing(scene, only(found), [*curves, *(to or ())], only(near))
    meet(scene, curves, to, found)
    return found


def _nearer_crossing(scene: Scene, point: Point, curves: Sequence[Straight | Round], near: Point) -> None:
    require(len(curves) == 2)
    common = [p for p in scene.points_on(curves[0]) if p in scene.points_on(curves[1]) and is_invented(p)]
    if len(common) == 2:  # the text has said that there are two
        scene.identify(common[0], point)
    else:
        common = [scene.invent()]
        meet(scene, curves, None, common)
    scene.state(Comparison(length(near, point), Comparator.LT, length(near, common[-1])))


@noun("contact", POINT, [1], together=True, of=LINE | CIRCLE, to=LINE | CIRCLE)
def contact(
    scene: Scene, names: list[Name], of: list[Straight | Round] | None = None, to: list[Straight | Round] | None = None
) -> list[Point]:
    if of and (to or len({type(curve) for curve in of}) == 2):
        touches(scene, of, to)
    elif of and all(isinstance(curve, Straight) for curve in of):  # "the point of contact of BC"
        touches(scene, of)
    elif of and len(of) == 2:  # of two circles
        touches(scene, of, None, [only(names)[0]])
        return [names[0][0]]
    require(0 < len(names) <= len(scene.tangents))
    for name, (line, circle) in zip(names, scene.tangents[-len(names) :], strict=True):
        touch(scene, line, circle, name[0])
    return [name[0] for name in names]


def _claim_centre(scene: Scene, point: Point, circle: Round) -> None:
    for fact in scene.givens:
        if isinstance(fact, Relation) and fact.predicate is P.INCENTRE and fact.points[0] == scene.real(circle.centre):
            scene.relate(P.INCENTRE, point, *fact.points[1:])
            return
    on_it = [p for p in scene.points_on(circle) if p not in scene.sliding]
    require(len(on_it) > 2)
    if scene.mentioned[-1][0] == "new circle":  # that there is "a circle through" these points is claimed too
        scene.circles.remove(circle)
        scene.givens = [fact for fact in scene.givens if circle.centre not in points_of(fact)]
    scene.state(*(equal(length(point, on_it[0]), length(point, other)) for other in on_it[1:]))


@noun("centre", POINT, [1], of=CIRCLE | POLYGON | ARC)
def centre(scene: Scene, name: Name | None, of: Round | Polygon | Arc | None = None) -> Point:
    of = of.circle if isinstance(of, Arc) else of
    of = of or (scene.the_circle() if scene.circles or not scene.polygons else scene.the_polygon())
    if isinstance(of, Round):
        if name and scene.claims is not None and scene.real(of.centre) != name[0]:
            _claim_centre(scene, name[0], of)
            return name[0]
        if name:
            scene.identify(of.centre, name[0])
        return scene.real(of.centre)
    stated = {getattr(f, "predicate", None) for f in scene.givens if getattr(f, "points", ()) == of.points}
    middle = scene.point(name)
    if stated & {P.EQUILATERAL, P.REGULAR}:
        scene.relate(P.CIRCUMCENTRE, middle, *of.points[:3])
    else:
        require(
            stated & {P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE},
            'Say which centre, for example "the circumcentre".',
            "请指明是哪种中心，例如“外心”．",
        )
        scene.relate(P.MIDPOINT, middle, *of.points[::2])
        scene.relate(P.MIDPOINT, middle, *of.points[1::2])
    return middle


def _triangle_centre(predicate: Predicate, scene: Scene, name: Name | None, of: Polygon | None = None) -> Point:
    of = of or scene.the_polygon(size=3)
    require(len(of.points) == 3)
    middle = scene.point(name)
    scene.relate(predicate, middle, *of.points)
    return middle


for _centre in (P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE):
    noun(_centre.value, POINT, [1], of=POLYGON)(partial(_triangle_centre, _centre))


@noun("reflection", POINT, [1], of=POINT, to=LINE | POINT)
def reflection(scene: Scene, name: Name | None, of: Point | None = None, to: Straight | Point | None = None) -> Point:
    require(of and to)
    assert of and to
    image = scene.point(name)
    reflect(scene, of, image, to)
    return image


@noun("image", POINT, [1], of=POINT)
def image(scene: Scene, name: Name | None, of: Point | None = None) -> Point:
    """Where the latest fold or rotation takes a point."""
    require(of and (of in scene.images or scene.crease))
    assert of
    if of not in scene.images and scene.crease:
        scene.images[of] = scene.point(name)
        reflect(scene, of, scene.images[of], scene.crease)
    if name and is_invented(scene.images[of]):
        scene.identify(scene.images[of], name[0])
    require(not name or name[0] == scene.real(scene.images[of]))
    return scene.real(scene.images[of])


@noun("interior point", POINT, [1], of=POLYGON | CIRCLE | ANGLE | LINE)
def interior_point(scene: Scene, name: Name | None, of: Polygon | Round | Corner | Straight | None = None) -> Point:
    found = scene.point(name)
    if isinstance(of, Straight):
        scene.put(found, of)
    else:
        inside(scene, [found], [of or scene.the_polygon()])
    return found


@noun("trisection points", POINT, [1], together=True, of=LINE, near=POINT)
def trisection_points(
    scene: Scene, names: list[Name], of: list[Straight] | None = None, near: Sequence[Point] = ()
) -> list[Point]:
    """Of two, the first named is the one nearer the first end."""
    line = only(of or [])
    found = [name[0] for name in names]
    require(len(found) in (1, 2) and not set(found) & set(line.ends))
    require(not near or (len(found) == len(near) == 1 and near[0] in line.ends))
    if near:
        scene.put(found[0], Straight(*line.ends))
        scene.state(equal(length(*line.ends), fold(Operator.MULTIPLY, number(3), length(near[0], found[0]))))
    elif len(found) == 2:
        scene.relate(P.MIDPOINT, found[0], line.a, found[1])
        scene.relate(P.MIDPOINT, found[1], found[0], line.b)
    else:
        scene.put(found[0], Straight(*line.ends))
        thirds = [fold(Operator.MULTIPLY, number(3), length(end, found[0])) for end in line.ends]
        scene.state(AnyOf(tuple(equal(length(*line.ends), third) for third in thirds)))
    return found


@noun("apex", POINT, [1], of=POLYGON)
def apex(scene: Scene, name: Name | None, of: Polygon | None = None) -> Point:
    require(name)
    assert name
    of = of or scene.the_polygon(*name, size=3)
    a, top, b = of.corner(name[0])
    if is_isosceles(scene, of):
        scene.state(equal(length(top, a), length(top, b)))
    return top


@noun("right vertex", POINT, [1], of=POLYGON)
def right_vertex(scene: Scene, name: Name | None, of: Polygon | None = None) -> Point:
    found = only(name or ())
    scene.state(equal(angle(*(of or scene.the_polygon(found, size=3)).corner(found)), number(90, degrees=True)))
    return found


@noun("golden point", POINT, [1], of=LINE)
def golden_point(scene: Scene, name: Name | None, of: Straight | None = None) -> Point:
    """Either part may be the longer."""
    require(of)
    assert of
    found = scene.point(name)
    scene.put(found, Straight(*of.ends))
    squares = [fold(Operator.POWER, length(end, found), number(2)) for end in of.ends]
    products = [fold(Operator.MULTIPLY, length(*of.ends), length(end, found)) for end in of.ends[::-1]]
    scene.state(AnyOf(tuple(map(equal, squares, products))))
    return found
