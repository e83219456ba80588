"""Verbs of position: lying on, meeting and touching."""

from __future__ import annotations

from functools import partial
from itertools import combinations, pairwise

from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, LINE, POINT
from porism.read.meaning.things import Corner, Extent, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.arrangements import the_circle
from porism.read.nameless.clauses import describe, is_description, place_at
from porism.read.nameless.incidence import (
    all_of,
    cross,
    foot,
    heading,
    meet,
    put,
    same_line,
    spot,
    touch,
    two,
)
from porism.read.nameless.letters import check_order, is_known
from porism.read.nameless.polygons import side, the_polygon
from porism.read.nameless.syntax import FIGURE, PLACE, Thing, verb
from porism.read.nameless.tangents import touch_circles
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import AllOf, AnyOf, Comparator, Comparison, Point, equal, length, number, points_of

CURVE = LINE | CIRCLE


def partners(use: Use, role: str) -> list[tuple[Thing, Thing]]:
    """Subjects against objects; with no object, or with "each other", the subjects against one another."""
    if use.has(role):
        others = use.things(role)
        return paired(use.things(), others)
    use.take("mutually")
    groups = use.groups()
    if len(groups) == 2 and (use.take("each to each") or (use.world.hosts and "respectively" in use.world.words)):
        return paired(*groups)
    pairs = [pair for group in groups for pair in combinations(group, 2)]
    require(pairs)
    return pairs


def lie_on(world: World, point: Point, place: Thing) -> None:
    if isinstance(place, Straight) and place.extent is Extent.EXTENSION:
        world.relate(P.BETWEEN, *heading(world, place), point)
        world.drawn.append(world.real((place.a, point)))
    elif isinstance(place, Straight):
        is_bounded = place.extent is Extent.SEGMENT or (place.extent is Extent.PLAIN and world.claims is None)
        put(world, point, place, inside=is_bounded and (world.claims is None or place.extent is Extent.SEGMENT))
    else:
        put(world, point, place)


@verb("on", POINT, object=CURVE | ARC)
def on(use: Use) -> None:
    world, phrase = use.world, use.roles["object"]
    if world.is_goal and world.claims is not None and is_description(phrase):
        del use.roles["object"]
        describe(world, use.groups(), phrase._replace(word=f"on {phrase.word}"))
        return
    require(len(use.things("object")) == 1 or phrase.plural)
    if len(use.things()) > 1 and any(spot(point)[0] != "?" for point in use.things()):
        check_order(world, use.things("object"), phrase)
    for point, place in paired(use.things(), use.things("object")):
        if isinstance(place, Straight) and place.extent is Extent.PLAIN and phrase.word in ("line", "ray"):
            require("segment" not in world.words or not phrase.names)
            if "segment" not in world.words:
                place = Straight(*place.ends, Extent.RAY if phrase.word == "ray" else Extent.LINE)
        lie_on(world, spot(point), place)


def _region(is_inside: bool, use: Use) -> None:
    world = use.world
    regions = use.things("object") or [the_polygon(world) if world.polygons else the_circle(world)]
    for thing in use.things():
        for region in regions:
            point = spot(thing)
            if isinstance(region, Round):
                comparator = Comparator.LT if is_inside else Comparator.GT
                world.state(Comparison(length(region.centre, point), comparator, length(*region)))
            elif isinstance(region, Straight):
                require(not is_inside)
                world.relate(P.TRIANGLE, *region.ends, point)
            else:
                require(is_inside)
                if isinstance(region, Polygon):
                    world.relate(P.INSIDE, point, *region.points)
                else:
                    world.relate(P.INSIDE_ANGLE, point, *only(all_of(Corner, [region])))


verb("inside", POINT, object=FIGURE | ANGLE)(partial(_region, True))


verb("outside", POINT, object=FIGURE | LINE)(partial(_region, False))


@verb("pass", CURVE, through=PLACE)
def pass_through(use: Use) -> None:
    world, phrase = use.world, use.roles.get("through")
    if (
        phrase
        and phrase.word == "point"
        and not use.roles["through"].roles
        and {"common", "same"} & set(phrase.adjectives)
    ):
        del use.roles["through"]
        concurrent(use)
        return
    points = [spot(thing) for thing in use.things("through")]
    curves = use.things()
    if len(curves) == len(points) == 2 and "respectively" not in world.words:  # one through each, either way round
        options = []
        for order in (points, points[::-1]):
            with world.gathering() as facts:
                for curve, point in paired(curves, order):
                    put(world, point, curve)
            options.append(AllOf(tuple(facts)))
        world.state(AnyOf(tuple(options)))
        return
    require(len(curves) == 1 or len(points) == 1 or "respectively" in world.words)
    for curve, point in paired(curves, points):
        put(world, point, curve)


@verb("concurrent", LINE, at=POINT)
def concurrent(use: Use) -> None:
    world, curves = use.world, use.things()
    require(len(curves) > 2)
    point = only(meet(world, loosened(curves[0]), loosened(curves[1])))
    for curve in curves[2:]:
        put(world, point, curve)
    place_at(use, [point], [])


@verb("collinear", POINT | LINE)
def collinear(use: Use) -> None:
    if isinstance(use.things()[0], Straight):
        for one, other in partners(use, "with"):
            one, other = all_of(Straight, [one, other])
            for point in (end for end in other.ends if end not in one.ends):
                use.world.relate(P.COLLINEAR, *one.ends, point)
        return
    points = all_of(str, use.things())
    require(len(points) > 2)
    use.world.drawn.append((points[0], points[1]))
    for point in points[2:]:
        use.world.relate(P.COLLINEAR, *points[:2], point)


@verb("concyclic", POINT)
def concyclic(use: Use) -> None:
    points = all_of(str, use.things())
    require(len(points) > 3)
    for point in points[3:]:
        use.world.relate(P.CONCYCLIC, *points[:3], point)


@verb("coincide", POINT, with_=POINT)
def coincide(use: Use) -> None:
    for one, other in partners(use, "with"):
        use.world.state(equal(length(spot(one), spot(other)), number(0)))


def loosened(line: Thing) -> Thing:
    return line._replace(extent=Extent.LINE) if isinstance(line, Straight) and line.extent is Extent.EXTENSION else line


@verb("meet", CURVE, object=CURVE, at=POINT)
def meets(use: Use) -> None:
    world = use.world
    use.take("again")
    crossed = use.roles.get("object")
    subjects, objects = use.things(), use.things("object")
    if crossed and use.has("at") and are_new(use) and isinstance(objects[0], Straight):
        check_order(world, objects, crossed)
    if not use.has("object") and len(subjects) > 2 and len(use.groups()) == 1 and isinstance(subjects[0], Straight):
        use.take("mutually")
        concurrent(use)
        return
    subjects = use.things()
    is_grid = objects and (
        isinstance(objects[0], Round) or all(world.course(t) for t in objects if isinstance(t, Straight))
    )
    pairs = [(s, o) for s in subjects for o in objects] if is_grid else partners(use, "object")
    is_across = len(subjects) == 1 and len(objects) == 2 and all(isinstance(t, Straight) for t in (*subjects, *objects))
    if is_across and all(world.course(t) for t in all_of(Straight, objects)):
        world.transversals.append((only(all_of(Straight, subjects)), *two(all_of(Straight, objects))))
    if use.take("perpendicularly"):
        for one, other in pairs:
            say_perpendicular(world, *all_of(Straight, [one, other]))
        if not use.has("at") and (world.claims is not None or not is_across):
            return
    if use.has("at") and not is_description(use.roles["at"]) and not are_new(use):
        for (one, other), point in paired(pairs, use.things("at")):
            put(world, spot(point), one)
            put(world, spot(point), other)
        return
    produced = {frozenset(line.ends) for line in world.produced}
    if any(act.word == "outside" for act in (use.roles.get("at") or use.phrase).acts):
        produced |= {frozenset(t.ends) for t in subjects + objects if isinstance(t, Straight)}
    loose = [
        [
            t._replace(extent=Extent.LINE) if isinstance(t, Straight) and frozenset(t.ends) in produced else t
            for t in pair
        ]
        for pair in pairs
    ]
    points = [p for one, other in loose for p in meet(world, loosened(one), loosened(other))]
    world.mention("intersection", [list(points)], is_seen=False)
    place_at(use, points, [])


def are_new(use: Use) -> bool:
    phrase = use.roles["at"]
    return bool(phrase.names) and not any(is_known(use.world, name[0]) for name in phrase.names)


@verb("terminated", LINE, by=CURVE, at=POINT)
def terminated(use: Use) -> None:
    use.values["object"] = use.groups("by")
    meets(use)


@verb("touch", CURVE, object=CURVE, at=POINT)
def touches(use: Use) -> None:
    world = use.world
    objects = use.things("object")
    if not objects and all(isinstance(thing, Straight) for thing in use.things()):
        use.values["object"] = [[the_circle(world)]]
    is_known_place = use.has("at") and not is_description(use.roles["at"]) and not are_new(use)
    places = [spot(thing) for thing in use.things("at")] if is_known_place else []
    points: list[Point] = []
    for index, (one, other) in enumerate(partners(use, "object")):
        one, other = world.real(one), world.real(other)
        if isinstance(one, Round) and isinstance(other, Round):
            require(not places)
            touch_circles(use, one, other)
            points += all_of(str, use.things("contact")) if use.has("contact") else []
            continue
        line, circle = (one, other) if isinstance(one, Straight) else (other, one)
        at = touch(
            world,
            only(all_of(Straight, [line])),
            only(all_of(Round, [circle])),
            places[index % len(places)] if places else None,
        )
        points += [at] if at else []
    if not places:
        place_at(use, points, [])


@verb("parallel", LINE, to=LINE)
def parallel(use: Use) -> None:
    world = use.world
    pairs = partners(use, "to") if use.has("to") or len(use.things()) != 3 else list(pairwise(use.things()))
    use.take("mutually")
    for pair in pairs:
        one, other = all_of(Straight, pair)
        require(not same_line(world, one, other))
        world.relate(P.PARALLEL, *one.ends, *other.ends)
        for shape in world.primary if world.is_open(one) and world.claims is None else ():
            if len(shape.points) == 3 and shape.has_side(*other.ends):
                far = only(shape.without(*other.ends))
                for end in other.ends:
                    if one.a in world.inner(far, end):
                        world.steer(one, stop=side(far, other.other(end)))


def say_perpendicular(world: World, one: Straight, other: Straight) -> None:
    one, other = world.real(one), world.real(other)
    is_dropped = one.b in world.sliding and one.a not in world.sliding and one.a not in world.row(other)
    if is_dropped and world.claims is None and not any(one.b in points_of(fact) for fact in world.givens):
        world.identify(one.b, foot(world, one.a, other))
        world.courses = [course for course in world.courses if course.line.ends != world.real(one).ends]
    else:
        world.relate(P.PERPENDICULAR, *one.ends, *other.ends)


@verb("perpendicular", LINE, to=LINE, at=POINT)
def perpendicular(use: Use) -> None:
    world = use.world
    pairs = [all_of(Straight, pair) for pair in partners(use, "to")]
    is_named = use.has("at") and are_new(use)
    for (one, other), point in paired(pairs, use.things("at")) if use.has("at") and not is_named else ():
        put(world, spot(point), one)
        put(world, spot(point), other)
    for one, other in pairs:
        say_perpendicular(world, one, other)
    if is_named:
        place_at(use, [cross(world, *pair) for pair in pairs], [])
