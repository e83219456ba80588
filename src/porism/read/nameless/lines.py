"""Points and lines that the text brings in: joins, perpendiculars, parallels, bisectors and where they meet."""

from __future__ import annotations

from functools import partial
from itertools import pairwise, permutations

from porism.read.meaning.lexicon import ANGLE, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.things import Corner, Extent, Polygon, Round, Straight, only, paired, require
from porism.read.nameless.acts import held
from porism.read.nameless.incidence import all_of, ends, meet, midpoint, put, real_angle, spot, two
from porism.read.nameless.letters import is_known
from porism.read.nameless.polygons import apex, side, sides_of, the_polygon
from porism.read.nameless.reference import denote
from porism.read.nameless.symmetry import choose
from porism.read.nameless.syntax import PLACE, VERBS, Act, Groups, Outer, Thing, flat, noun
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Operator, Point, Relation, angle, equal, fold, number

STRAIGHT = number(180, degrees=True)
_DIRECTING = {"parallel": "to", "perpendicular": "to", "bisect": "object"}


@noun("point", POINT, new=True, of=LINE | CIRCLE | ARC)
def points(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if phrase.names and all(is_known(world, name[0]) for name in phrase.names):
        return [[name[0] for name in phrase.names]]
    is_introduced = use.take("same") or phrase.names or phrase.acts or use.has("of")
    require((use.count or phrase.acts) and (phrase.determiner not in ("the", "this") or is_introduced))
    if use.has("of"):
        use.acts.insert(0, Act("on", "place", (("object", use.roles.pop("of")),)))
    for word, place in (("exterior", "outside"), ("interior", "inside")):
        if use.take(word):
            use.acts.insert(0, Act(place, "place"))
    found = [world.point() for _ in range(use.count or 2)]
    world.apart += [(a, b) for i, a in enumerate(found) for b in found[i + 1 :]]
    return [list(found)]


@noun("intersection", POINT, part=True, of=LINE | CIRCLE, with_=LINE | CIRCLE)
def intersections(use: Use) -> Groups:
    world = use.world
    if use.has("with"):
        pairs = paired(use.things("of"), use.things("with"))
        return [[p for pair in pairs for p in meet(world, *pair)]]
    if not use.has("of") and "other" in use.words:
        return [next(world.recent("all intersection"), [])]
    is_pair = (len(ts) > 1 and all(isinstance(t, Straight | Round) for t in ts) for ts in world.recent())
    things = use.things("of") or next((ts for ts, ok in zip(world.recent(), is_pair, strict=True) if ok), [])
    require(len(things) > 1)
    found = meet(world, *things[:2])
    for further in things[2:]:  # that three lines have a common point is granted by speaking of it
        put(world, only(found), further)
    return [list(found)]


def joins(use: Use) -> list[Straight]:
    """The lines "joining" points, or drawn "from" some "to" others."""
    world = use.world
    first = "joining" if use.has("joining") else "from" if use.has("from") else "through"
    starts = use.groups(first)
    if use.has("to"):
        targets = use.things("to")
        require(len(use.groups("to")) == 1 or len(flat(starts)) > 1 or len(targets) == len(use.groups("to")))
        if isinstance(targets[0], Straight):
            lines, targets = all_of(Straight, targets), [world.point() for _ in targets]
            for point, line in zip(targets, lines, strict=True):
                put(world, spot(point), line, inside=line.extent is Extent.SEGMENT)
        elif use.take("nearer"):
            targets = targets[:1]
        pairs = paired([spot(t) for t in flat(starts)], [spot(t) for t in targets])
        if len(pairs) == 2 and any(b in world.row(s) and a in world.row(s) for a, b in pairs for s in world.drawn):
            crossed = [(pairs[0][0], pairs[1][1]), (pairs[1][0], pairs[0][1])]
            pairs = crossed if len({*crossed[0], *crossed[1]}) == 4 else pairs
        return [world.join(a, b) for a, b in pairs]
    groups = [[spot(thing) for thing in group] for group in starts]
    if len(groups) == 2 and not use.phrase.plural and len(set(groups[0]) ^ set(groups[1])) == 2 == len(groups[0]):
        groups = [[p for p in (*groups[0], *groups[1]) if (p in groups[0]) != (p in groups[1])]]  # the far ends
    if len(groups) == 2 and len(world.circles) == 2:  # the ends of two lines across two circles, circle by circle
        rings = [[p for group in groups for p in group if p in world.ring(circle)] for circle in world.circles]
        is_across = all(len(ring) == 2 for ring in rings) and len({*rings[0], *rings[1]}) == 4
        groups = rings if is_across and use.phrase.plural else groups
    if all(len(group) == 1 for group in groups):
        groups = [[group[0] for group in groups]]
    require(all(len(group) == 2 for group in groups) or (len(groups) == 1 and use.phrase.plural))
    if len(groups[0]) == 2:
        return [world.join(*two(group)) for group in groups]
    return [world.join(a, b) for a, b in pairwise([*groups[0], groups[0][0]])]


def _starts(use: Use) -> list[Point]:
    world = use.world
    roles = [role for role in ("from", "through", "at") if use.has(role)]
    require(len(roles) < 2)
    if roles:
        return [spot(thing) for thing in use.things(roles[0])]
    known = [[letter for letter in name if is_known(world, letter)] for name in use.phrase.names]
    return [letters[0] for letters in known] if known and all(len(letters) == 1 for letters in known) else []


def _targets(use: Use, starts: list[Point]) -> int:
    """Finds what the lines are drawn parallel or perpendicular to, or bisect, and so how many they are."""
    world = use.world
    for index, act in enumerate(use.acts[:1]):
        role = _DIRECTING.get(act.word, "")
        phrase = dict(act.roles).get(role)
        if phrase is None or (phrase.word == "it" and phrase.determiner == "own"):
            continue
        things = flat(denote(world, phrase, VERBS[act.word].roles[role]))
        if act.word == "perpendicular" and len(starts) == len(things) > 1 and not use.has("at"):
            lines = all_of(Straight, things)
            orders = [
                o for o in permutations(lines) if all(p not in world.row(t) for p, t in zip(starts, o, strict=True))
            ]
            things = list(orders[0]) if orders else things
        if act.word == "perpendicular" and use.phrase.role("from") and use.phrase.word == "perpendicular":
            require(all(p not in world.row(line) for p, line in paired(starts, all_of(Straight, things))))
        roles = tuple((name, held(world, things, phrase.sort) if name == role else p) for name, p in act.roles)
        use.acts[index] = act._replace(roles=roles)
        return len(things)
    return 0


@noun("line", LINE, new=True, joining=PLACE, from_=PLACE, through=PLACE, at=POINT, to=PLACE | LINE)
def lines(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    if phrase.names and all(is_known(world, p) for name in phrase.names for p in name) and not use.roles:
        return [[world.join(name[0], name[-1]) for name in phrase.names]]
    if use.has("to") and not any(map(use.has, ("joining", "from", "through"))):
        use.values["from"] = [list(_starts(use))]
    is_shared_out = (phrase.role("through") or phrase).determiner == "each"
    is_join = (
        use.has("joining")
        or use.has("to")
        or (use.count == 1 and len(use.things("through")) == 2 and not is_shared_out)
    )
    if is_join:
        return [list(joins(use))]
    act = use.acts[0] if use.acts else Act("")
    is_bisector = act.word == "bisect" and [(r, p.sort) for r, p in act.roles] == [("object", ANGLE)]
    if is_bisector and not use.roles and not act.adverbs:
        use.acts.pop(0)
        return [[bisector(world, corner) for corner in flat(denote(world, act.roles[0][1], ANGLE))]]
    starts = _starts(use)
    count = max(len(starts), _targets(use, starts), use.count) or 2
    require(phrase.determiner not in ("the", "this") or starts or phrase.acts or use.take("same"))
    if count == 1 and phrase.plural:
        count = 2
    require(len(starts) in (0, 1, count))
    extent = Extent.RAY if phrase.word == "ray" else Extent.LINE
    found = [world.open_line(starts[i % len(starts)] if starts else None, extent) for i in range(count)]
    if not starts and act.word in ("parallel", "perpendicular") and act.roles and not act.roles[0][1].plural:
        world.give(*(Relation(P.TRIANGLE, (*one.ends, other.a)) for one, other in pairwise(found)))
    return [list(found)]


noun("ray", LINE, new=True, from_=PLACE, through=PLACE)(lines)


def _directed(word: str, use: Use) -> Groups:
    """A perpendicular or a parallel is a line that is drawn so."""
    world = use.world
    if word == "perpendicular" and use.has("of"):
        shape = only(all_of(Polygon, use.things("of")))
        use.values["from"] = [list(shape.points)]
    if use.has("to"):
        is_first = next(iter(use.roles)) == "to" and (word == "parallel" or use.has("at"))
        target = use.roles.pop("to")
        if is_first or (use.has("at") and use.roles["at"].word == "contact"):  # a tangent comes before its contact
            target = held(world, flat(denote(world, target, LINE)), LINE)
    elif word == "parallel":
        use.words.insert(0, "parallel")
        return lines(use)
    else:  # from a vertex to the opposite side, or from any other point to all the sides
        starts = _starts(use)
        shape = the_polygon(world)
        if not starts and not use.phrase.plural:
            use.values["from"] = [[apex(world, shape)]]
        elif not starts:
            use.values["from"] = [list(shape.points)]
        starts = _starts(use)
        is_cevian = set(starts) <= set(shape.points) and len(shape.points) == 3
        require(is_cevian or use.phrase.plural)
        far = [side(*shape.without(p)) for p in starts] if is_cevian else sides_of(shape)
        target = held(world, list(far), LINE)
    if word == "perpendicular" and not _starts(use) and target.word in ("side", "base", "hypotenuse", "name"):
        bases = all_of(Straight, flat(denote(world, target, LINE)))  # "the perpendicular on the base"
        target = held(world, list(bases), LINE)
        if use.phrase.determiner == "the" and not use.phrase.names:
            use.values["from"] = [[only(the_polygon(world, *base.ends).without(*base.ends)) for base in bases]]
    use.acts.insert(0, Act(word, roles=(("to", target),)))
    return lines(use)


noun("perpendicular", LINE, new=True, from_=PLACE, through=PLACE, at=POINT, to=LINE, of=POLYGON)(
    partial(_directed, "perpendicular")
)
noun("parallel", LINE, new=True, from_=PLACE, through=PLACE, to=LINE)(partial(_directed, "parallel"))


@noun("transversal", LINE, new=True, of=LINE)
def transversals(use: Use) -> Groups:
    require(use.phrase.determiner != "the")
    if use.has("of"):
        use.acts.insert(0, Act("meet", "ing", (("object", use.roles.pop("of")),)))
    return [[use.world.open_line() for _ in range(use.count or 2)]]


def bisector(world: World, corner: Thing) -> Straight:
    """An angle's bisector is a ray. An exterior angle's is the whole line, unless its side has been produced."""
    corner = world.real(corner)
    if isinstance(corner, Outer):
        a, vertex, b = corner.inner
        headings = [line.ends for line in world.produced if line.extent is Extent.EXTENSION]
        if (a, vertex) not in headings and (b, vertex) not in headings:
            line = world.open_line(vertex)
            world.give(equal(fold(Operator.ADD, angle(line.b, vertex, a), angle(line.b, vertex, b)), STRAIGHT))
            if any(set(shape.points) == {a, vertex, b} for shape in world.polygons):
                world.steer(line, stop=Straight(a, b, Extent.LINE))
            return line
        corner = real_angle(world, corner)
    a, vertex, b = only(all_of(Corner, [corner]))
    for point, x, at, y in world.relations(P.BISECTS):
        if at == vertex and {x, y} == {a, b}:
            return Straight(vertex, point, Extent.RAY)
    line = world.open_line(vertex, Extent.RAY)
    world.grant(P.BISECTS, line.b, a, vertex, b)
    if any(set(shape.points) == {a, vertex, b} for shape in world.polygons):
        world.steer(line, stop=side(a, b))
    return line


@noun("bisector", LINE, of=ANGLE | POLYGON)
def bisectors(use: Use) -> Groups:
    world, phrase = use.world, use.phrase
    is_outer = use.take("exterior")
    use.take("interior")
    groups = use.groups("of")
    if not groups:
        groups = [next((ts for ts in world.recent("angle")), []) or [the_polygon(world)]]
    if isinstance(groups[0][0], Polygon):
        shape = only(all_of(Polygon, flat(groups)))
        corners: list[Thing] = [shape.corner(p) for p in shape.points]
        if use.count and use.count < len(corners):
            choose(world, corners)
        groups = [corners[: use.count or None]]
    require(phrase.plural or len(flat(groups)) == 1 or (phrase.role("of") or phrase).determiner in ("each", "any"))
    if {"pair", "vertical"} <= set((phrase.role("of") or phrase).adjectives):  # one line bisects both of a pair
        groups = [[group[0] for group in groups]]
    if is_outer:
        groups = [[Outer(c) if isinstance(c, Corner) else c for c in group] for group in groups]
    return [[bisector(world, corner) for corner in group] for group in groups]


@noun("perpendicular bisector", LINE, of=LINE)
def perpendicular_bisectors(use: Use) -> Groups:
    world = use.world

    def erect(line: Straight) -> Thing:
        a, b = ends(world, line)
        upright = world.open_line(midpoint(world, a, b))
        world.grant(P.PERPENDICULAR, *upright.ends, a, b)
        return upright

    groups = use.groups("of") or [list(sides_of(the_polygon(world)))]
    return [[erect(line) for line in all_of(Straight, group)] for group in groups]
