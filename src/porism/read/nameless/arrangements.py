"""How figures stand to one another: inscribed, on one base, between parallels, or cut into pieces."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from porism.read.meaning.lexicon import CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.things import Misfit, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.incidence import all_of, cross, foot, put, touch
from porism.read.nameless.polygons import base_of, cyclic, side, sides_of
from porism.read.nameless.reference import foreseen
from porism.read.nameless.symmetry import choose
from porism.read.nameless.syntax import Thing, verb
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Point, equal, length


def the_circle(world: World, *points: Point) -> Round:
    """The circle through these points, or the only one, which is made now if there is none."""
    if not world.circles and not foreseen(world, CIRCLE):
        world.circle()
        world.circle_is_implied = True
    fits = [c for c in world.circles if points and set(world.real(points)) <= set(world.ring(c))]
    return only(fits or world.circles, "Say which circle is meant.")


def inscribe(world: World, inner: Thing, outer: Thing) -> None:
    inner, outer = world.real(inner), world.real(outer)
    if isinstance(inner, Polygon) and isinstance(outer, Round):
        require(all(circle != outer for circle, _ in world.halves))
        if world.claims is not None and not world.ring(outer):
            cyclic(world, inner)
        for point in inner.points:
            put(world, point, outer)
        return
    require(world.claims is None)
    if isinstance(inner, Round) and isinstance(outer, Polygon):
        if len(outer.points) == 3:
            world.grant(P.INCENTRE, inner.centre, *outer.points)
        for line in sides_of(outer):
            touch(world, line, inner)
        return
    raise Misfit


@verb("inscribed", POLYGON | CIRCLE, in_=POLYGON | CIRCLE)
def inscribed(use: Use) -> None:
    world, phrase = use.world, use.roles.get("in")
    if world.is_goal and world.claims is not None and phrase and phrase.word == "circle" and phrase.determiner == "a":
        require(phrase == phrase._replace(roles=(), acts=(), adjectives=()))
        del use.roles["in"]
        for shape in all_of(Polygon, use.things()):
            cyclic(world, shape)
        return
    require(use.has("in") or world.circles or len(world.primary) == len(use.things()))
    for inner, outer in paired(use.things(), use.things("in") or [the_circle(world)]):
        inscribe(world, inner, outer)


@verb("circumscribe", POLYGON | CIRCLE, object=POLYGON | CIRCLE, about=POLYGON | CIRCLE)
def circumscribe(use: Use) -> None:
    outers, inners = use.things(), use.things("object")
    if not outers:  # "a triangle circumscribed about a circle" is no passive
        outers, inners = inners, use.things("about") or [the_circle(use.world)]
    for outer, inner in paired(outers, inners):
        inscribe(use.world, inner, outer)


@verb("circumscribed", POLYGON)
def circumscribed(use: Use) -> None:
    require(use.world.circles or len(use.world.primary) == len(use.things()))
    for shape in use.things():
        inscribe(use.world, the_circle(use.world), shape)


def _with_others(use: Use) -> list[Polygon]:
    shapes = all_of(Polygon, use.things() + use.things("with"))
    require(len(shapes) == 2 and use.world.claims is None)
    return shapes


@verb("on one base", POLYGON, with_=POLYGON)
def on_one_base(use: Use) -> None:
    world = use.world
    one, other = (base_of(world, shape) for shape in _with_others(use))
    for point, twin in zip(one.ends, other.ends, strict=True):
        world.identify(twin, point)


@verb("on equal bases", POLYGON)
def on_equal_bases(use: Use) -> None:
    use.world.give(equal(*(length(*base_of(use.world, shape).ends) for shape in _with_others(use))))


def _sided(predicate: P, use: Use) -> None:
    world, things = use.world, use.things()
    if isinstance(things[0], Polygon):
        one, other = _with_others(use)
        base = base_of(world, one)
        require(other.has_side(*base.ends) and use.things("of") in ([], [base]))
        world.grant(predicate, one.without(*base.ends)[0], other.without(*base.ends)[0], *base.ends)
        return
    require(len(things) == 2)
    line_or_centre = only(use.things("of"))
    if isinstance(line_or_centre, Straight):
        world.relate(predicate, *all_of(str, things), *line_or_centre.ends)
        return

    centre = all_of(str, [line_or_centre])[0]
    one_foot, other_foot = (foot(world, centre, chord) for chord in all_of(Straight, things))
    if predicate is P.SAME_SIDE:
        world.relate(P.SAME_RAY, centre, one_foot, other_foot)
    else:
        world.relate(P.BETWEEN, one_foot, centre, other_foot)


verb("on one side", POLYGON | POINT | LINE, of=LINE | POINT)(partial(_sided, P.SAME_SIDE))


verb("on opposite sides", POLYGON | POINT | LINE, of=LINE | POINT)(partial(_sided, P.OPPOSITE_SIDES))


@verb("between parallels", POLYGON, with_=POLYGON)
def between_parallels(use: Use) -> None:
    world, shapes = use.world, all_of(Polygon, use.things() + use.things("with"))
    require(len(shapes) == 2)
    one, other = sorted(shapes, key=lambda shape: -len(shape.points))
    base, second = base_of(world, one), base_of(world, other)
    top = one.without(*base.ends)
    for point in second.ends:
        put(world, point, base)
    for point in other.without(*second.ends):
        if len(top) == 1:
            world.relate(P.PARALLEL, top[0], point, *base.ends)
        else:
            world.relate(P.COLLINEAR, *top, point)
        world.drawn.append((top[0], point))


def reach_boundary(world: World, line: Straight, shape: Polygon) -> None:
    """Lets a bisector or a parallel run on to the side where it stops."""
    course = world.course(line)
    if course and course.stop:
        with suppress(Misfit):
            cross(world, line, course.stop)
    elif course and not course.hits and world.is_open(line) and world.known().has(P.PARALLELOGRAM, *shape.points):
        a, b, c, d = shape.points
        if line.a in world.inner(a, c) and line.a in world.inner(b, d):
            choose(world, [side(a, b), side(b, c)])
            world.steer(line, cross(world, line, side(a, b)))
            cross(world, line, side(c, d))
            world.notes.append("The line is taken to cross two sides, and so not to be a diagonal.")
    for point in getattr(world.course(line), "hits", ()):  # a line that divides a figure meets the sides themselves
        for edge in sides_of(shape):
            if point in world.row(edge):
                with world.stating(None):
                    put(world, point, edge, inside=True)
