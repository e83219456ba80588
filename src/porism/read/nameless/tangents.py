"""Tangents, points of contact, and circles that touch."""

from __future__ import annotations

from itertools import combinations, pairwise

from porism.read.meaning.lexicon import CIRCLE, LINE, POINT
from porism.read.meaning.things import Extent, Round, Straight, only, require
from porism.read.nameless.arrangements import the_circle
from porism.read.nameless.circles import point_on
from porism.read.nameless.incidence import (
    all_of,
    common_points,
    contact_of,
    put,
    spot,
    touch,
)
from porism.read.nameless.letters import is_known
from porism.read.nameless.symmetry import choose
from porism.read.nameless.syntax import PLACE, Groups, Thing, noun
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import AnyOf, Comparator, Comparison, Operator, Point, equal, fold, length


def _common_tangents(use: Use) -> list[Thing]:
    world = use.world
    pair = all_of(Round, use.things("of") + use.things("to") or list(world.circles))
    require(len(pair) == 2)
    one, other = pair
    contact = [p for p in common_points(world, one, other) if p in world.row((one.centre, other.centre))]
    kind = use.take("exterior", "interior")
    if contact and (
        kind == "interior"
        or use.things("at") == contact
        or world.inner(one.centre, contact[0])
        or world.inner(other.centre, contact[0])
    ):
        touch(world, line := world.open_line(contact[0]), one, contact[0])
        return [line]
    found: list[Straight] = []
    for _ in range(use.count or 2):
        found.append(line := world.join(point_on(world, world.real(one)), point_on(world, world.real(other))))
        world.grant(P.TOUCHES, line.b, line.a, one.centre)
        world.grant(P.TOUCHES, line.a, line.b, other.centre)
        if kind or len(common_points(world, one, other)) > 0:
            world.grant(P.OPPOSITE_SIDES if kind == "interior" else P.SAME_SIDE, one.centre, other.centre, *line.ends)
    require(len(found) == 1 or kind or common_points(world, one, other))
    world.apart += [pair_ for a, b in pairwise(found) for pair_ in zip(a.ends, b.ends, strict=True)]
    return list(found)


@noun("tangent", LINE, new=True, of=CIRCLE, to=CIRCLE, at=PLACE, from_=POINT, through=PLACE)
def tangents(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if use.take("common"):
        return [_common_tangents(use)]
    owners = use.things("of") + use.things("to")
    points = [spot(t) for role in ("at", "from", "through") for t in use.things(role)]
    if not points and phrase.names:
        require(len({name[0] for name in phrase.names}) == 1)
        points = [phrase.names[0][0] if is_known(world, phrase.names[0][0]) else world.point()]
        world.identify(points[0], phrase.names[0][0])
    found: list[Thing] = []
    if not points:
        require(phrase.determiner != "the" or phrase.number or owners)
        circle = only(all_of(Round, owners)) if owners else the_circle(world)
        points = [point_on(world, world.real(circle)) for _ in range(use.count or 2)]
        world.apart += list(combinations(points, 2))
    for point in points:
        on = [circle for circle in world.circles if point in world.ring(circle)]
        for circle in world.real(all_of(Round, owners if len(owners) == 1 else on or owners or [the_circle(world)])):
            if point in world.ring(circle) or use.has("at"):
                put(world, point, circle)
                touch(world, line := world.open_line(point), circle, point)
                found.append(line)
                continue
            contacts = [point_on(world, world.real(circle)) for _ in range((use.count or 2) if len(owners) < 2 else 1)]
            world.apart += list(combinations(contacts, 2))
            for contact in contacts:
                world.grant(P.TOUCHES, point, contact, circle.centre)
                found.append(world.join(point, contact))
    return [found]


def _circle_contacts(world: World) -> list[Point]:
    pairs = combinations(world.circles, 2)
    return [p for a, b in pairs for p in common_points(world, a, b) if p in world.row((a.centre, b.centre))]


@noun("contact", POINT, part=True, of=LINE | CIRCLE, with_=LINE | CIRCLE)
def contacts(use: Use) -> Groups:
    world = use.world
    things = use.things("of") + use.things("with")
    lines = [thing for thing in things if isinstance(thing, Straight)]
    rounds = [thing for thing in things if isinstance(thing, Round)]
    if not lines and not use.phrase.plural and (found := _circle_contacts(world)):
        return [list(found)]
    if use.phrase.determiner == "the" and not use.words and world.is_goal:  # each tangent has its own
        use.phrase = use.phrase._replace(plural=True)
    if lines:
        touched = [[contact_of(world, line, circle) for circle in rounds or world.circles] for line in lines]
        return [[p for row in touched for p in row if p]]
    touching = [t for _, t, centre in world.relations(P.TOUCHES) if not rounds or centre in [c.centre for c in rounds]]
    return [list(dict.fromkeys(touching))]


@noun("chord of contact", LINE, of=LINE)
def chord_of_contact(use: Use) -> Groups:
    use.things("of")
    touching = list(dict.fromkeys(t for _, t, _ in use.world.relations(P.TOUCHES)))
    require(len(touching) == 2)
    return [[use.world.join(touching[0], touching[1], Extent.SEGMENT)]]


def touch_circles(use: Use, one: Round, other: Round) -> None:
    world, manner = use.world, use.take("externally", "internally")
    apart, radii = length(one.centre, other.centre), (length(*one), length(*other))
    if world.claims is not None:
        gaps = [fold(Operator.ADD, *radii), *(fold(Operator.SUBTRACT, *r) for r in (radii, radii[::-1]))]
        gaps = gaps[:1] if manner == "externally" else gaps[1:] if manner else gaps
        world.state(equal(apart, gaps[0]) if len(gaps) == 1 else AnyOf(tuple(equal(apart, gap) for gap in gaps)))
        return
    if manner == "internally":
        one, other = _by_size(world, one, other)
    point = world.point()
    put(world, point, one)
    put(world, point, other)
    world.apart.append((one.centre, other.centre))
    if manner == "internally":
        world.grant(P.BETWEEN, one.centre, other.centre, point)
        world.larger.append((world.real(one), world.real(other)))
    else:
        world.grant(P.BETWEEN if manner else P.COLLINEAR, one.centre, point, other.centre)
    use.values["contact"] = [[point]]


def _by_size(world: World, one: Round, other: Round) -> tuple[Round, Round]:
    sizes = {f.left: f.right for f in world.givens if isinstance(f, Comparison) and f.comparator is Comparator.EQ}
    radii = [getattr(sizes.get(length(*circle)), "value", None) for circle in (one, other)]
    if radii[0] and radii[1]:
        return (one, other) if radii[0] > radii[1] else (other, one)
    choose(world, [one, other])
    return one, other
