"""Verbs that make something of a line or a figure: bisecting, dividing, producing, forming, subtending."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise

from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, LINE, POINT, POLYGON
from porism.read.meaning.things import Arc, Corner, Extent, Misfit, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.amounts import add, compare, over, size, times
from porism.read.nameless.angles import between, inclination, subtended
from porism.read.nameless.arrangements import reach_boundary
from porism.read.nameless.clauses import describe, is_description, place_at
from porism.read.nameless.comparisons import say_equal, say_proportional
from porism.read.nameless.incidence import (
    all_of,
    cross,
    ends,
    extension,
    heading,
    meet,
    midpoint,
    put,
    real_angle,
    spot,
    two,
)
from porism.read.nameless.lines import bisector, joins
from porism.read.nameless.pieces import pieces
from porism.read.nameless.polygons import enclosed, known_apex, side
from porism.read.nameless.segments import dividing_point
from porism.read.nameless.symmetry import choose
from porism.read.nameless.syntax import PLACE, SIZED, Groups, Outer, Thing, verb
from porism.read.nameless.use import Use
from porism.read.nameless.verbs import CURVE, are_new, lie_on, partners, say_perpendicular
from porism.read.nameless.world import P, World
from porism.statement import AnyOf, Comparator, angle, equal, length, number


def _bisect_line(world: World, line: Straight, target: Straight) -> None:
    a, b = ends(world, target)
    line, target = world.real(line), Straight(a, b, target.extent)
    middles = [m for m, *halved in world.relations(P.MIDPOINT) if set(halved) == {a, b}]
    shared = [p for p in world.row(line) if p in world.row(target)]
    if world.claims is None and not shared and (middles or world.is_open(line)):
        put(world, midpoint(world, a, b), line, inside=line.extent is Extent.SEGMENT)
        world.grant(P.CROSSING, *line.ends, a, b)
        world.steer(line, midpoint(world, a, b))
    elif middles and middles[0] not in shared:
        put(world, middles[0], line)
    else:
        world.relate(P.MIDPOINT, cross(world, line, target), a, b)


def _bisect_angle(world: World, line: Straight, corner: Corner | Outer) -> None:
    a, vertex, b = real_angle(world, corner)
    if vertex not in world.row(line):
        put(world, vertex, line)
    line = world.real(line)
    point = line.b if line.a == vertex else line.a
    is_inward = (vertex == line.a and line.extent in (Extent.PLAIN, Extent.SEGMENT)) or line.b in world.sliding
    if world.claims is None and is_inward:
        world.grant(P.BISECTS, point, a, vertex, b)
    else:
        world.state(equal(angle(a, vertex, point), angle(point, vertex, b)))


def _halves(use: Use, things: list[Thing]) -> None:
    """ "The angles are bisected", by nothing that is named; or a line "is bisected at" a point."""
    world = use.world
    if use.has("at") and not are_new(use):
        for line, point in paired(all_of(Straight, things), use.things("at")):
            world.relate(P.MIDPOINT, spot(point), *ends(world, line))
        return
    require(world.claims is None)
    if isinstance(things[0], Straight):
        middles = [midpoint(world, *ends(world, line)) for line in all_of(Straight, things)]
        world.mention("midpoint", [list(middles)])
        place_at(use, middles, [])
    else:
        world.mention("bisector", [[bisector(world, corner) for corner in things]])


@verb("bisect", CURVE | POINT, object=LINE | ANGLE | POLYGON | ARC, at=POINT)
def bisects(use: Use) -> None:
    world = use.world
    if not use.has("subject"):
        _halves(use, use.things("object"))
        return
    phrase = use.roles.get("object")
    if (
        phrase
        and phrase.sort == ANGLE
        and phrase.determiner in ("a", "one")
        and world.claims is None
        and not phrase.adjectives
    ):
        line = use.things()[0]  # a diagonal can bisect only the angles at its ends
        hosts = [s for s in world.primary if isinstance(line, Straight) and set(line.ends) <= set(s.points)]
        if hosts and isinstance(line, Straight):
            del use.roles["object"]
            use.values["object"] = [[choose(world, [hosts[0].corner(end) for end in line.ends])]]
    if use.has("object"):
        objects, subjects = use.things("object"), use.things()
        if all(isinstance(t, Corner) for t in objects) and all(isinstance(t, Straight) for t in subjects):
            pairs = [(s, o) for s in all_of(Straight, subjects) for o in objects if spot(o) in world.row(s)]
            is_all = len(pairs) > 1 and (len(pairs) == len(objects) or use.phrase.word == "")
            found: list[tuple[Thing, Thing]] = (
                list(pairs) if is_all and len(pairs) >= len(objects) else paired(subjects, objects)
            )
        else:
            found = paired(subjects, objects)
    else:
        require(use.take("mutually"))
        found = [pair for a, b in partners(use, "object") for pair in ((a, b), (b, a))]
        for line in all_of(Straight, use.things()):
            ends(world, line)
    is_square = use.take("perpendicularly")
    for cutter, target in found:
        if isinstance(cutter, Round):
            cutter = only(meet(world, cutter, target))
        if isinstance(cutter, str):
            world.relate(P.MIDPOINT, cutter, *ends(world, only(all_of(Straight, [target]))))
            continue
        assert isinstance(cutter, Straight)
        if isinstance(target, Straight):
            _bisect_line(world, cutter, target)
        elif isinstance(target, Corner | Outer):
            _bisect_angle(world, cutter, target)
        elif isinstance(target, Polygon):
            reach_boundary(world, cutter, target)
            say_equal(world, *pieces(world, target, [cutter]))
        else:
            arc = only(all_of(Arc, [target]))
            with world.stating(None):
                put(world, point := world.point(), arc)
                put(world, point, cutter._replace(extent=Extent.LINE))
            world.state(equal(length(point, arc.a), length(point, arc.b)))
    for pair in found[:: 1 if use.has("object") else 2] if is_square else ():
        say_perpendicular(world, *all_of(Straight, pair))
    if use.has("at"):
        place_at(use, [cross(world, *all_of(Straight, found[0]))], [])


def _parts(world: World, cutters: list[Thing], target: Thing) -> list[Thing]:
    if isinstance(target, Polygon):
        for line in all_of(Straight, cutters):
            reach_boundary(world, line, target)
        return list(pieces(world, target, all_of(Straight, cutters)))
    line = only(all_of(Straight, [target]))
    points = [
        t if isinstance(t, str) else only([p for p in meet(world, line, t) if p not in line.ends]) for t in cutters
    ]
    a, b = ends(world, line)
    if len(points) == 1:
        return [Straight(a, points[0]), Straight(points[0], b)]
    raise Misfit


@verb("divide", CURVE | POINT, object=LINE | POLYGON, into=SIZED, to=SIZED, at=POINT)
def divides(use: Use) -> None:
    """Into parts of which something is said, in a ratio ("to"), or several lines proportionally."""
    world = use.world
    use.take("internally")
    if use.has("object"):
        is_named = use.has("at") and are_new(use)
        targets, cutters = use.things("object"), use.things() or ([] if is_named else use.things("at"))
        is_divided = not cutters and all(isinstance(t, Straight) and len(world.row(t)) > 2 for t in targets)
        if not cutters and not is_divided:
            require(world.claims is None and len(targets) == 1)
            lie_on(world, point := world.point(), side(*ends(world, only(all_of(Straight, targets)))))
            place_at(use, [point], [])
            cutters = [world.real(point)]
        if len(targets) == 2 and all(isinstance(t, Straight) for t in targets):
            one, other = all_of(Straight, targets)
            if set(one.ends) & set(other.ends):  # both are measured from the end that they share
                tip = only([p for p in one.ends if p in other.ends])
                targets = [line._replace(a=tip, b=line.other(tip)) for line in (one, other)]
        parts = [_parts(world, cutters or [dividing_point(world, only(all_of(Straight, [t])))], t) for t in targets]
    else:
        require(use.take("mutually"))
        lines = use.things()
        point = cross(world, *two(all_of(Straight, lines[:2])))
        for line in lines[2:]:
            put(world, point, line)
        parts = [_parts(world, [point], line) for line in lines]
    world.mention("segment" if isinstance(parts[0][0], Straight) else "piece", parts, is_seen=False)
    if use.take("proportionally"):
        require(len(parts) > 1)
        ratios = [over(*(size(world, part) for part in pair)) for pair in parts]
        world.state(*(compare(a, Comparator.EQ, b) for a, b in pairwise(ratios)))
    elif use.take("golden"):
        first, last = (size(world, part) for part in only(parts))
        whole = size(world, only(use.things("object")))
        world.state(AnyOf(tuple(equal(times(a, a), times(whole, b)) for a, b in ((first, last), (last, first)))))
    elif use.has("to"):
        for pair in parts:
            say_proportional(world, pair, use.things("to"))
    else:
        describe(world, parts, use.roles.pop("into")) if use.has("into") else require(world.claims is None)


@verb("trisect", LINE, object=LINE)
def trisects(use: Use) -> None:
    world, target = use.world, only(all_of(Straight, use.things("object")))
    cutters = all_of(Straight, use.things())
    require(len(cutters) == 2)
    a, b = ends(world, target)
    p, q = (cross(world, cutter, target) for cutter in cutters)
    third = times(number(Fraction(1, 3)), length(a, b))
    world.relate(P.BETWEEN, a, p, b)
    world.relate(P.BETWEEN, a, q, b)
    world.state(equal(length(p, q), third), equal(times(length(a, p), length(p, b)), times(number(2), third, third)))


@verb("produced", LINE, through=PLACE, to=POINT, by=SIZED)
def produced(use: Use) -> Groups:
    """Says which way only where the text does, or where the custom for a triangle's sides does."""
    world, lines = use.world, all_of(Straight, use.things())
    require(world.claims is None or not (use.roles or use.words))
    through = [spot(thing) for thing in use.things("through")]
    is_ring, is_both = use.take("in order"), use.take("both ways")
    found: list[Thing] = []
    for line in lines:
        hosts = [shape for shape in world.primary if shape.has_side(*line.ends)]
        peak = known_apex(world, hosts[0]) if hosts and len(hosts[0].points) == 3 else None
        shared = [p for p in line.ends if len(lines) == 2 and all(p in other.ends for other in lines)]
        start = None
        if through:
            start = line.other(only([p for p in through if p in line.ends]))
        elif is_ring:
            require(hosts)
            start = line.a if line.ends in hosts[0].sides else line.b
        elif shared or (peak in line.ends and len(lines) == 1 and use.has("to")):
            start = shared[0] if shared else peak
        elif line.a[0] != "?" and line.b[0] != "?":
            start = line.a
        if start and not is_both:
            line = Straight(start, line.other(start), Extent.EXTENSION)
        world.produced.append(line if line.extent is Extent.EXTENSION else line._replace(extent=Extent.LINE))
        found.append(line._replace(extent=Extent.EXTENSION))
    if use.has("to") or use.has("by") or "own length" in use.words:
        headings = [heading(world, line) for line in all_of(Straight, found)]
        tips = [extension(world, *pair) for pair in headings]
        is_doubled = use.take("own length")
        for (a, b), tip in zip(headings, tips, strict=True):
            if is_doubled:
                world.grant(P.MIDPOINT, b, a, tip)
            elif use.has("by"):
                say_equal(world, Straight(b, tip), only(use.things("by")))
        if use.has("to"):
            use.roles["at"] = use.roles.pop("to")
            require(are_new(use) or is_description(use.roles["at"]))
            place_at(use, tips, [])
    return [found]


@verb("form", LINE | POINT | ANGLE, object=POLYGON | ANGLE | AMOUNT, with_=LINE)
def forms(use: Use) -> None:
    """Lines form a polygon, or make angles with other lines."""
    world, phrase = use.world, use.roles.pop("object", None)
    if phrase is None:
        raise Misfit
    if phrase.sort == POLYGON:
        require(is_description(phrase))
        with world.stating(None):
            shape = enclosed(world, use.things() + use.things("with"))
        describe(world, [[shape]], phrase)
        return
    if phrase.role("with") and not use.has("with"):
        use.roles["with"] = dict(phrase.roles)["with"]
        phrase = phrase._replace(roles=tuple(role for role in phrase.roles if role[0] != "with"))
    pairs = partners(use, "with")
    if len(pairs) == 2 and phrase.adjectives == ("equal",) and not phrase.acts and not phrase.roles:
        (one, is_one), (other, is_other) = (inclination(world, *all_of(Straight, pair)) for pair in pairs)
        same = equal(angle(*one), angle(*other))
        beside = equal(add(angle(*one), angle(*other)), number(180, degrees=True))
        world.state(same if is_one and is_other else AnyOf((same, beside)))
        return
    corners: list[Thing] = [between(world, *all_of(Straight, pair)) for pair in pairs]
    describe(world, [corners], phrase)


@verb("subtend", LINE | ARC, object=ANGLE | AMOUNT, at=POINT)
def subtends(use: Use) -> None:
    world, phrase = use.world, use.roles.pop("object", None)
    if phrase is None:
        raise Misfit
    places = [spot(thing) for thing in use.things("at")]
    require(places)
    describe(world, [[subtended(world, *pair) for pair in paired(group, places)] for group in use.groups()], phrase)


@verb("join", POINT | ANGLE, to=PLACE)
def joined(use: Use) -> None:

    use.take("in order")
    use.values["joining"] = use.groups()
    use.phrase = use.phrase._replace(plural=True)
    use.world.mention("line", [list(joins(use))])
