"""Putting points on lines and circles, and finding where these meet, with no point made twice."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from porism.read.meaning.things import Arc, Corner, Extent, Misfit, Polygon, Round, Straight, only, require
from porism.read.nameless.symmetry import choose
from porism.read.nameless.syntax import Outer, Thing
from porism.read.nameless.world import P, World
from porism.statement import Comparison, Point, Relation, length, points_of, rename

T = TypeVar("T")


def all_of(kind: type[T], things: Sequence[Any]) -> list[T]:
    require(things and all(isinstance(thing, kind) for thing in things))
    return list(things)


def two(things: Iterable[T]) -> tuple[T, T]:
    pair = list(things)
    require(len(pair) == 2)
    return pair[0], pair[1]


def spot(thing: Thing) -> Point:
    """A point, or the vertex that stands for an angle."""
    if isinstance(thing, Corner | Outer):
        return thing.vertex if isinstance(thing, Corner) else thing.inner.vertex
    return all_of(str, [thing])[0]


def same_line(world: World, one: Straight, other: Straight) -> bool:
    return set(world.real(other).ends) <= set(world.row(one))


def midpoint(world: World, a: Point, b: Point) -> Point:
    a, b = world.real(a), world.real(b)
    for middle, *halved in world.relations(P.MIDPOINT):
        if set(halved) == {a, b}:
            return middle
    world.grant(P.MIDPOINT, middle := world.point(), a, b)
    return middle


def put(world: World, point: Point, curve: Thing, *, inside: bool = False) -> None:
    """Says that a point is on a line (`inside`: between its ends), a circle or an arc."""
    point, curve = world.real(point), world.real(curve)
    if isinstance(curve, Round):
        _put_on_circle(world, point, curve)
    elif isinstance(curve, Arc):
        _put_on_circle(world, point, curve.circle)
        if curve.mark in world.roving:
            world.identify(curve.mark, point)
            return
        world.relate(P.SAME_SIDE if curve.beside else P.OPPOSITE_SIDES, point, curve.mark, curve.a, curve.b)
    elif not isinstance(curve, Straight):
        raise Misfit
    elif world.claims is not None:
        _claim_on_line(world, point, curve, inside)
    elif point not in curve.ends and any({point, *curve.ends} <= set(world.ring(c)) for c in world.circles):
        # A chord meets its circle only at its ends, so the point is an end of which nothing has been said yet.
        used = {
            p for fact in world.givens if getattr(fact, "predicate", "") is not P.ON_CIRCLE for p in points_of(fact)
        }
        require(not set(curve.ends) & used or curve.a in used)
        world.identify(only([end for end in curve.ends if end not in used][:1]), point)
    elif inside and point not in curve.ends and not world.is_open(curve):
        if point not in world.inner(*curve.ends):
            world.grant(P.BETWEEN, curve.a, point, curve.b)
    elif point not in world.row(curve):
        if free := [end for end in curve.ends if end in world.sliding]:
            world.identify(free[0], point)
        else:
            world.grant(P.SAME_RAY if curve.extent is Extent.RAY else P.COLLINEAR, curve.a, curve.b, point)
            world.drawn.append((curve.a, point))


def _put_on_circle(world: World, point: Point, circle: Round) -> None:
    require(point != circle.centre)
    if point in world.ring(circle):
        return
    for whole, diameter in world.halves:
        if whole == circle and (others := [p for p in world.ring(circle) if p not in diameter.ends]):
            world.relate(P.SAME_SIDE, point, others[0], *diameter.ends)
    if world.claims is None and circle.through in world.roving:
        world.identify(circle.through, point)
    else:
        world.relate(P.ON_CIRCLE, point, *circle)


def _claim_on_line(world: World, point: Point, line: Straight, inside: bool) -> None:
    if point in line.ends:
        return
    about = [fact for fact in world.givens if line.b in points_of(fact)] if line.b in world.sliding else []
    if len(about) == 1 and (isinstance(about[0], Comparison) or getattr(about[0], "predicate", "") is P.BISECTS):
        world.state(rename(about[0], {line.b: point}))  # the point bisects the angle itself
        world.drawn.append((line.a, point))
    elif inside and not world.is_open(line):
        world.relate(P.BETWEEN, line.a, point, line.b)
    elif line.extent is Extent.RAY and not world.course(line):
        world.relate(P.SAME_RAY, line.a, line.b, point)
    else:
        world.relate(P.COLLINEAR, line.a, line.b, point)


def _host(world: World, line: Straight) -> Polygon | None:
    """The polygon that a line runs across: from a vertex by a bisector, or between points of two sides."""
    bisected = [(vertex, {a, b}) for p, a, vertex, b in world.relations(P.BISECTS) if p in world.row(line)]
    for shape in world.primary:
        sides = [{a, b, *world.inner(a, b)} for a, b in shape.sides]
        if any(set(line.ends) <= side for side in sides):
            continue
        if set(line.ends) <= set().union(*sides):
            return shape
        if len(sides) == 3 and any(v in line.ends and {v, *arms} == set(shape.points) for v, arms in bisected):
            return shape
    return None


def _is_free(world: World, line: Straight) -> bool:
    """Whether a line could still be turned to cross a segment, or runs parallel to something."""
    rules = [f for f in world.givens if set(points_of(f)) & set(line.ends) & set(world.sliding)]
    return world.is_open(line) and all(
        isinstance(f, Relation) and f.predicate in (P.PARALLEL, P.CROSSING) for f in rules
    )


def are_sides(world: World, *lines: Straight) -> bool:
    """Whether the lines are sides of one convex polygon, which meet only at a vertex or once produced."""
    return any(all(shape.has_side(*line.ends) for line in lines) for shape in world.primary)


def _crosses_within(world: World, segment: Straight, line: Straight) -> bool:
    """A side or a chord is met between its ends, unless the figure already fixes the place, which may be outside."""
    if segment.extent is not Extent.SEGMENT or are_sides(world, segment, line):
        return False
    chords = any({*segment.ends, *line.ends} <= set(world.ring(circle)) for circle in world.circles)
    host = _host(world, line)
    if host and not (host.has_side(*segment.ends) and not world.is_open(line) and line.extent is not Extent.RAY):
        return host.has_side(*segment.ends) or host == _host(world, segment)
    return (chords and line.extent is Extent.SEGMENT) or _is_free(world, line)


def cross(world: World, one: Straight, other: Straight) -> Point:
    """The point where two lines meet, which the text grants by speaking of it."""
    one, other = world.real(one), world.real(other)
    require(not same_line(world, one, other))
    shared = [p for p in world.row(one) if p in world.row(other)]
    if shared:
        point = shared[0]
    else:
        pairs = ((one, other), (other, one))
        within = [_crosses_within(world, line, across) for line, across in pairs]
        is_plain = _host(world, one) and _host(world, other) and any(within)
        point = world.point()
        with world.stating(None):
            for line, inside in zip((one, other), within, strict=True):
                put(world, point, line, inside=inside)
        if not is_plain:
            world.grant(P.CROSSING, *one.ends, *other.ends)
    for line in (one, other):
        world.steer(line, point)
    return point


def cut(world: World, line: Straight, circle: Round) -> list[Point]:
    """Where a line meets a circle, leaving out a point that it was drawn from."""
    line, circle = world.real(line), world.real(circle)
    known = [p for p in world.row(line) if p in world.ring(circle)]
    if contact := contact_of(world, line, circle):
        return [contact]
    course = world.course(line)
    if len(known) == 2:
        found = [p for p in known if p != line.a] if course else known
    else:
        found = [world.point() for _ in range(2 - len(known))]
        with world.stating(None):
            for point in found:
                put(world, point, line._replace(extent=Extent.LINE) if not known else line)
                put(world, point, circle)
        world.apart.append(two((*known, *found)))
    for point in found:
        world.steer(line, point)
    return found


def contact_of(world: World, line: Straight, circle: Round) -> Point | None:
    row, ring = world.row(line), world.ring(circle)
    touching = [t for p, t, o in world.relations(P.TOUCHES) if o == world.real(circle.centre) and {p, t} <= set(row)]
    return next((t for t in touching if t in ring), None)


def touch(world: World, line: Straight, circle: Round, at: Point | None = None) -> Point | None:
    """Says that a line is a tangent. A claim that names no place makes no point of contact."""
    line, circle = world.real(line), world.real(circle)
    at = at or next((p for p in world.row(line) if p in world.ring(circle) and p not in line.ends), None)
    ends_on = [p for p in line.ends if p in world.ring(circle)]
    at = at or (ends_on[0] if len(ends_on) == 1 else None)
    if world.claims is not None and at is None:
        world.relate(P.TANGENT, *line.ends, *circle)
        return None
    at = at or world.point()
    if world.claims is None or at not in world.row(line):
        put(world, at, line, inside=line.extent is Extent.SEGMENT)
    put(world, at, circle)
    line, at = world.real(line), world.real(at)
    world.relate(P.TOUCHES, line.b if at == line.a else line.a, at, circle.centre)
    world.steer(line, at)
    return at


def common_points(world: World, one: Round, other: Round) -> list[Point]:
    return [p for p in world.ring(one) if p in world.ring(other)]


def meet(world: World, one: Thing, other: Thing) -> list[Point]:
    if isinstance(one, Straight) and isinstance(other, Straight):
        return [cross(world, one, other)]
    if isinstance(one, Round) and isinstance(other, Straight):
        one, other = other, one
    if isinstance(one, Straight) and isinstance(other, Round):
        return cut(world, one, other)
    one, other = all_of(Round, [one, other])
    known = common_points(world, one, other)
    if known and known[0] in world.row((one.centre, other.centre)):
        return known
    found = [world.point() for _ in range(2 - len(known))]
    with world.stating(None):
        for point in found:
            put(world, point, one)
            put(world, point, other)
    world.apart += [two((*known, *found)[:2]), world.real((one.centre, other.centre))]
    return found or known


def ends(world: World, line: Straight) -> tuple[Point, Point]:
    """The ends of a line that is measured. One that was drawn with none ends where it ran into something."""
    line = world.real(line)
    course = world.course(line)
    if course is None:
        return line.ends
    if course.stop and (line.extent is Extent.RAY or not course.hits):
        return line.a, cross(world, line, course.stop)
    hits = [p for p in course.hits if p != line.a] if len(course.hits) > 2 else course.hits
    if len(hits) == 2:
        return hits[0], hits[1]
    if len(hits) == 1 and hits[0] != line.a:
        return line.a, hits[0]
    is_aimed = line.b in world.sliding and any(line.b in points_of(fact) for fact in world.givens)
    require(len(hits) < 2 and not (is_aimed and line.a not in world.sliding))  # a ray has no length
    return world.pin(line.a), world.pin(line.b)


def right_corner(world: World, shape: Polygon) -> Point | None:
    known = world.known()
    return next((p for p in shape.points if known.right_angle(*shape.corner(p))), None)


def foot(world: World, point: Point, line: Straight) -> Point:
    point, line = world.real(point), world.real(line)
    row, known = world.row(line), world.known()
    require(point not in row)
    for a, b, c, d in world.relations(P.PERPENDICULAR):
        for upright, level in (((a, b), (c, d)), ((c, d), (a, b))):
            shared = [p for p in world.row(upright) if p in row]
            if set(level) <= set(row) and point in world.row(upright) and shared:
                return shared[0]
    for end in line.ends:
        if known.right_angle(point, end, line.other(end)):
            return end
    is_radial = any(c.centre == point and set(line.ends) <= set(world.ring(c)) for c in world.circles)
    is_apex = known.equal(length(point, line.a), length(point, line.b))
    found = world.point()
    if is_radial or is_apex or known.right_angle(line.a, point, line.b):
        world.grant(P.BETWEEN, line.a, found, line.b)
    else:
        world.grant(P.COLLINEAR, line.a, line.b, found)
        world.drawn.append((line.a, found))
    world.grant(P.PERPENDICULAR, point, found, *line.ends)
    world.drawn.append((point, found))
    return found


def extension(world: World, a: Point, b: Point) -> Point:
    """A point on AB produced."""
    if found := world.beyond(a, b):
        return found[0]
    world.grant(P.BETWEEN, a, b, point := world.point())
    world.drawn.append(world.real((b, point)))
    return point


def heading(world: World, line: Straight) -> tuple[Point, Point]:
    """Which way a line is produced: as the text has said, or either way where that is all the same."""
    line = world.real(line)
    for other in reversed(world.produced):
        if other.extent is Extent.EXTENSION and set(other.ends) == set(line.ends):
            return other.ends
    a, b = choose(world, [line.ends, line.ends[::-1]], "Say beyond which end the line is produced.")
    world.produced.append(Straight(a, b, Extent.EXTENSION))
    return a, b


def real_angle(world: World, corner: Corner | Outer) -> Corner:
    """An exterior angle has the same size whichever side is produced."""
    if isinstance(corner, Corner):
        return world.real(corner)
    a, vertex, b = world.real(corner.inner)
    if world.beyond(b, vertex) or Straight(b, vertex, Extent.EXTENSION) in world.produced:
        a, b = b, a
    is_spare = not world.beyond(a, vertex) and not world.produced
    tip = extension(world, a, vertex)
    world.spare += [tip] if is_spare else []
    return world.corner(tip, vertex, b)
