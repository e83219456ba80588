"""Circles and what belongs to them: centres, radii, chords, tangents and arcs."""

from __future__ import annotations

from functools import partial
from itertools import combinations

from porism.read.meaning.lexicon import AMOUNT, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.things import Arc, Corner, Extent, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.arrangements import inscribe, the_circle
from porism.read.nameless.incidence import (
    all_of,
    common_points,
    contact_of,
    cross,
    cut,
    ends,
    foot,
    meet,
    midpoint,
    put,
    spot,
    two,
)
from porism.read.nameless.letters import christen, is_known
from porism.read.nameless.lines import joins
from porism.read.nameless.parts import centre_of
from porism.read.nameless.polygons import owner, the_polygon
from porism.read.nameless.reference import denote
from porism.read.nameless.syntax import PLACE, Groups, Phrase, Thing, flat, noun, verb
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Comparator, Comparison, Operator, Point, angle, equal, fold, length, number


def circle_on(world: World, diameter: Straight) -> Round:
    a, b = ends(world, diameter)
    circle = world.circle(midpoint(world, a, b), a)
    put(world, b, circle)
    return circle


def _given_by(use: Use, word: str, sort: int) -> list[Thing]:
    """What "whose diameter is…" or "whose centre is…" names, where that is a thing and not a size."""
    for act in use.acts:
        if act.clause and act.clause.subject.word == word and [a.word for a in act.clause.acts] == ["be"]:
            phrase = act.clause.acts[0].roles[0][1]
            if phrase.sort & sort and not (phrase.word == "name" and not is_known(use.world, phrase.names[0][0])):
                use.acts.remove(act)
                guarded, use.world.is_guarded = use.world.is_guarded, False
                things = flat(denote(use.world, phrase, sort))
                use.world.is_guarded = guarded
                return things
    return []


@noun("circle", CIRCLE, new=True, on=LINE, through=PLACE)
def circles(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if use.has("on"):
        require(use.take("diametral"))
    if diameters := use.things("on") or _given_by(use, "diameter", LINE):
        return [[circle_on(world, line) for line in all_of(Straight, diameters)]]
    if phrase.names and len(phrase.names[0]) == 3:
        use.phrase = phrase._replace(names=())
        return [[circumcircle(world, Polygon(name)) for name in phrase.names if all(is_known(world, p) for p in name)]]
    through = [spot(thing) for thing in use.things("through")]
    if not through and use.count == 1 and world.circle_is_implied:
        world.circle_is_implied = False
        return [[world.circles[0]]]
    is_bare = phrase.determiner in ("the", "this") and not (use.words or phrase.acts or through)
    if is_bare and world.circles:
        return [list(world.circles)] if phrase.plural else [[only(world.circles, "Say which circle is meant.")]]
    require(not (is_bare and phrase.plural))
    require(
        not (world.circles and phrase == Phrase("circle", CIRCLE, determiner="a")), "Say whether it is the same circle."
    )
    if len(through) > 2 and not phrase.plural:
        return [[circumcircle(world, Polygon(tuple(through)))]]
    centres = _given_by(use, "centre", POINT)
    if use.take("concentric"):
        return [_concentric(use)]
    found = [world.circle(spot(centres[i]) if centres else None) for i in range(len(centres) or use.count or 2)]
    for circle in found:
        for point in through:
            put(world, point, circle)
    return [list(found)]


def _concentric(use: Use) -> list[Thing]:
    world = use.world
    if use.count == 1:
        outer = the_circle(world)
        inner = world.circle(outer.centre)
        is_inside = use.take("interior", "smaller")
        comparator = Comparator.GT if is_inside else Comparator.LT if use.take("exterior", "greater") else Comparator.NE
        world.give(Comparison(length(*outer), comparator, length(*inner)))
        return [inner]
    require(use.count in (0, 2))
    outer = world.circle()
    inner = world.circle(outer.centre)
    world.give(Comparison(length(*outer), Comparator.NE, length(*inner)))
    return [outer, inner]


@verb("concentric", CIRCLE)
def concentric(use: Use) -> None:
    world = use.world
    require(world.claims is None and len(use.things()) == 2)
    one, other = all_of(Round, use.things())
    world.identify(other.centre, one.centre)
    world.give(Comparison(length(*one), Comparator.NE, length(*other)))


@noun("semicircle", CIRCLE, new=True, on=LINE)
def semicircles(use: Use) -> Groups:
    world = use.world
    use.take("diametral")
    diameters = all_of(Straight, use.things("on")) if use.has("on") else []
    require(use.count == 1 or diameters)
    found: list[Thing] = []
    for diameter in diameters or [world.join(world.point(), world.point(), Extent.SEGMENT)]:
        found.append(circle := circle_on(world, diameter))
        world.halves.append((circle, diameter))
    return [found]


def circumcircle(world: World, shape: Polygon) -> Round:
    for circle in world.circles:
        if set(shape.points) <= set(world.ring(circle)):
            return circle
    known = [centre for centre, *corners in world.relations(P.CIRCUMCENTRE) if set(corners) == set(shape.points)]
    circle = world.circle(known[0] if known else None)
    inscribe(world, shape, circle)
    return world.real(circle)


def incircle(world: World, shape: Polygon) -> Round:
    centre = centre_of(world, P.INCENTRE, shape) if len(shape.points) == 3 else None
    for circle in world.circles:
        if contact_of(world, Straight(*two(shape.points[:2])), circle) and centre in (None, circle.centre):
            return circle
    circle = world.circle(centre)
    inscribe(world, circle, shape)
    return world.real(circle)


def _of_polygon(is_inner: bool, is_radius: bool, use: Use) -> Groups:
    shapes = all_of(Polygon, use.things("of")) if use.has("of") else [the_polygon(use.world)]
    found = [(incircle if is_inner else circumcircle)(use.world, shape) for shape in shapes]
    return [[Straight(*circle) if is_radius else circle for circle in found]]


for _word, _is_inner in (("in", True), ("circum", False)):
    noun(f"{_word}circle", CIRCLE, of=POLYGON)(partial(_of_polygon, _is_inner, False))
    noun(f"{_word}radius", LINE, of=POLYGON)(partial(_of_polygon, _is_inner, True))


@noun("nine-point circle", CIRCLE, of=POLYGON)
def nine_point_circles(use: Use) -> Groups:
    world = use.world
    shapes = all_of(Polygon, use.things("of")) if use.has("of") else [the_polygon(world)]
    require(all(len(shape.points) == 3 for shape in shapes))
    return [[circumcircle(world, Polygon(tuple(midpoint(world, *s) for s in shape.sides))) for shape in shapes]]


@noun("apothem", LINE, of=POLYGON)
def apothem(use: Use) -> Groups:
    world, shape = use.world, owner(use)
    kind = {3: P.EQUILATERAL, 4: P.SQUARE}.get(len(shape.points), P.REGULAR)
    require(world.known().has(kind, *shape.points))
    centre = centre_of(world, P.CIRCUMCENTRE, Polygon(shape.points[:3]))
    return [[Straight(centre, foot(world, centre, Straight(*two(shape.points[:2]))))]]


def _owners(use: Use, *points: Point) -> list[Round]:
    """The circles after "of"; or else the one meant, or both of two if the noun is plural."""
    world = use.world
    if use.has("of"):
        return all_of(Round, use.things("of"))
    if len(world.circles) == 2 and use.phrase.plural and not points:
        return list(world.circles)
    return [the_circle(world, *points)]


@noun("centre", POINT, of=CIRCLE | POLYGON)
def centres(use: Use) -> Groups:
    world = use.world
    things = use.things("of")
    if not things and not world.circles and world.polygons and "circle" not in world.words:
        things = [the_polygon(world)]
    found: list[Thing] = []
    for thing in things or _owners(use):
        if isinstance(thing, Round):
            found.append(thing.centre)
            continue
        points = all_of(Polygon, [thing])[0].points
        if len(points) == 4:
            require(any(world.known().has(k, *points) for k in (P.PARALLELOGRAM, P.RECTANGLE, P.RHOMBUS, P.SQUARE)))
            found.append(cross(world, *two(world.join(*two(points[i::2]), Extent.SEGMENT) for i in (0, 1))))
        else:
            require(world.known().has(P.EQUILATERAL if len(points) == 3 else P.REGULAR, *points))
            found.append(centre_of(world, P.CIRCUMCENTRE, Polygon(points[:3])))
    return [found]


@noun("line of centres", LINE, of=CIRCLE)
def line_of_centres(use: Use) -> Groups:
    pair = all_of(Round, use.things("of") or list(use.world.circles))
    require(len(pair) == 2)
    return [[use.world.join(pair[0].centre, pair[1].centre)]]


def point_on(world: World, circle: Round) -> Point:
    put(world, point := world.point(), circle)
    return point


@noun("radius", LINE, new=True, of=CIRCLE, through=POINT, to=POINT)
def radii(use: Use) -> Groups:
    world = use.world
    tips = [spot(thing) for thing in use.things("through") + use.things("to")]
    owners = all_of(Round, use.things("of")) if use.has("of") else []
    if tips:
        owners = owners or [c for c in world.circles if tips[0] in world.ring(c)]
        require(all(tip in world.ring(circle) for circle, tip in paired(owners, tips)))
        return [[world.join(circle.centre, tip) for circle, tip in paired(owners, tips)]]
    owners = owners or _owners(use)
    if (
        (use.want & AMOUNT or use.phrase.determiner == "the")
        and not use.phrase.acts
        and not use.phrase.names
        and (len(owners) > 1 or not use.phrase.plural)
    ):
        return [[Straight(*circle) for circle in owners]]
    count = 1 if len(owners) > 1 else use.count or 2
    return [[world.join(circle.centre, point_on(world, circle)) for circle in owners for _ in range(count)]]


def _chord_through(world: World, circle: Round, point: Point | None) -> Straight:
    is_end = point in world.ring(circle)
    chord = world.join(point if point and is_end else point_on(world, circle), point_on(world, circle), Extent.SEGMENT)
    if point and not is_end:
        world.grant(P.BETWEEN, chord.a, point, chord.b)
    return chord


@noun("diameter", LINE, new=True, of=CIRCLE, through=POINT)
def diameters(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    points = [spot(thing) for thing in use.things("through")]
    owners = _owners(use, *points[:1])
    if halves := [diameter for circle, diameter in world.halves if circle in owners]:
        return [list(halves)]
    is_size = phrase.determiner == "the" and not (points or phrase.acts or phrase.names)
    if use.want & AMOUNT and is_size:
        return [[fold(Operator.MULTIPLY, number(2), length(*circle)) for circle in owners]]
    found: list[Thing] = []
    for circle in owners * (1 if len(owners) > 1 else use.count or 2):
        point = only(points) if points else None
        start = point if point and point in world.ring(circle) else point_on(world, circle)
        known = [{*pair} - {start} for m, *pair in world.relations(P.MIDPOINT) if m == circle.centre and start in pair]
        end = known[0].pop() if known else point_on(world, circle)
        world.grant(P.MIDPOINT, circle.centre, start, end)
        found.append(line := world.join(start, end, Extent.SEGMENT))
        if point and point != start:
            put(world, point, line)
    return [found]


@noun("chord", LINE, new=True, of=CIRCLE | ARC, through=POINT, from_=POINT, joining=POINT, to=POINT)
def chords(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if use.take("common"):
        pair = all_of(Round, use.things("of") or list(world.circles))
        require(len(pair) == (3 if phrase.plural else 2))
        shared: list[Thing] = []
        for one, other in combinations(pair, 2):
            meet(world, one, other)
            shared.append(world.join(*two(common_points(world, one, other))))
        return [shared]
    if use.has("joining") or use.has("to"):
        use.things("of")
        return [[line._replace(extent=Extent.SEGMENT) for line in joins(use)]]
    is_bare = phrase.determiner in ("the", "this") and not (use.roles or phrase.acts or phrase.names or phrase.number)
    is_of_arc = use.take("corresponding") or (is_bare and not use.words)
    owned = use.things("of") or (next(world.recent("arc"), []) if is_of_arc else [])
    require(owned or not is_of_arc)
    if owned and isinstance(owned[0], Arc):
        return [[world.join(arc.a, arc.b, Extent.SEGMENT) for arc in all_of(Arc, owned)]]
    points = [spot(thing) for thing in use.things("through") + use.things("from")]
    if phrase.names and all(is_known(world, p) for name in phrase.names for p in name):
        require(not points and all(set(name) <= set(world.ring(the_circle(world, *name))) for name in phrase.names))
        return [[world.join(*two(name), Extent.SEGMENT) for name in phrase.names]]
    owners = all_of(Round, owned) if owned else [the_circle(world, *points[:1])]
    count = max(use.count or 2, len(points), len(owners))
    require(len(owners) in (1, count) and len(points) in (0, 1, count))
    found: list[Thing] = []
    for i in range(count):
        letters = [p for name in phrase.names[i : i + 1] for p in name if is_known(world, p)]
        through = points[i % len(points)] if points else letters[0] if letters else None
        found.append(chord := _chord_through(world, world.real(owners[i % len(owners)]), through))
        if phrase.names:
            christen(world, [chord], phrase.names[i : i + 1])
    tips = [line.b for line in all_of(Straight, world.real(found))]
    world.apart += list(combinations(tips, 2)) if len(points) == 1 else []
    return [found]


@noun("secant", LINE, new=True, of=CIRCLE, through=POINT, from_=POINT)
def secants(use: Use) -> Groups:
    world = use.world
    starts = use.things("through") + use.things("from")
    found = [world.open_line(spot(only(starts)) if starts else None) for _ in range(use.count or 2)]
    if not any(act.word == "meet" for act in use.acts):
        for line in found:
            for circle in all_of(Round, use.things("of")) if use.has("of") else world.circles or [the_circle(world)]:
                cut(world, line, circle)
    return [list(found)]


def _arc(world: World, circle: Round, a: Point, b: Point, size: str) -> Arc:
    if not size:
        world.notes.append("An arc is taken to be less than a semicircle.")
    world.grant(P.TRIANGLE, a, b, circle.centre)
    return world.real(Arc(circle, a, b, circle.centre, size == "major"))


@noun("arc", ARC, new=True, of=CIRCLE | LINE, by=LINE)
def arcs(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    size = use.take("major", "minor")
    use.take("subtended")
    if use.take("other", "alternate"):
        use.things("of")
        last = only(all_of(Arc, next(world.recent("arc"), [])))
        return [[last._replace(beside=not last.beside)]]
    owned = use.things("of") + use.things("by")
    if not owned and (use.take("corresponding") or (phrase.determiner == "the" and not phrase.names)):
        owned = next(world.recent("chord"), [])
        if sectors := next(world.recent("sector"), []):
            return [[arc._replace(region="") for arc in all_of(Arc, sectors)]]
    if owned and isinstance(owned[0], Straight):
        use.take("corresponding")
        return [[_arc(world, the_circle(world, *c.ends), c.a, c.b, size) for c in all_of(Straight, owned)]]
    if phrase.names and all(len(name) == 2 and all(is_known(world, p) for p in name) for name in phrase.names):
        return [[_arc(world, the_circle(world, *name), name[0], name[1], size) for name in phrase.names]]
    owners = all_of(Round, owned) if owned else [the_circle(world)]
    owners *= 1 if len(owners) > 1 else use.count or 2
    return [[_arc(world, c, point_on(world, world.real(c)), point_on(world, world.real(c)), size) for c in owners]]


def _sector(is_quadrant: bool, use: Use) -> Groups:
    """The sector on the arc or the chord last spoken of, or a new one."""
    world, circle = use.world, only(_owners(use))
    require(use.count == 1)
    use.take("corresponding")
    spans = [ts[0] for ts in world.recent("arc", "chord", "sector") if len(ts) == 1 and use.phrase.determiner == "the"]
    a, b = _ends_of(spans[0]) if spans else (point_on(world, circle), point_on(world, world.real(circle)))
    if is_quadrant:
        world.give(equal(angle(a, circle.centre, b), number(90, degrees=True)))
    world.drawn += world.real([(circle.centre, a), (circle.centre, b)])
    return [[_arc(world, circle, a, b, use.take("major", "minor"))._replace(region="sector")]]


def _ends_of(thing: Thing) -> tuple[Point, Point]:
    return (thing.a, thing.b) if isinstance(thing, Arc) else only(all_of(Straight, [thing])).ends


noun("sector", ARC, new=True, of=CIRCLE)(partial(_sector, False))
noun("quadrant", ARC, new=True, of=CIRCLE)(partial(_sector, True))


@noun("cap", ARC, new=True, of=CIRCLE)
def caps(use: Use) -> Groups:
    """A segment of a circle, known by its arc. One of no stated size lies on the side of its first point."""
    world = use.world
    circle = only(_owners(use))
    size = use.take("major", "minor")
    chord = next((ts[0] for ts in world.recent("chord") if len(ts) == 1), None) or _chord_through(world, circle, None)
    assert isinstance(chord, Straight)
    if size:
        use.take("corresponding")
        return [[_arc(world, circle, chord.a, chord.b, size)._replace(region="cap")]]
    if use.take("alternate", "opposite"):
        corner = only(all_of(Corner, next(world.recent("angle"), [])))
        require(corner[:2] in [row[:2] for row in world.relations(P.TOUCHES)])
        return [[Arc(circle, corner.vertex, corner.b, corner.a, False)]]
    require(use.take("same"))
    mark = world.point()
    world.roving.append(mark)
    return [[world.real(Arc(circle, chord.a, chord.b, mark, True))]]
