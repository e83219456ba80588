"""Clauses, and the verbs that take a description: "is a rhombus", "has equal diagonals", "whose sides are equal"."""

from __future__ import annotations

from itertools import pairwise

from porism.read.meaning.lexicon import AMOUNT, ANY, LINE, POINT, POLYGON
from porism.read.meaning.things import Polygon, Round, Straight, only, paired, require
from porism.read.nameless.acts import held, perform
from porism.read.nameless.arrangements import the_circle
from porism.read.nameless.circles import circle_on
from porism.read.nameless.incidence import all_of, ends, put, spot
from porism.read.nameless.letters import christen, is_known
from porism.read.nameless.polygons import SIZES, say_kind, side, the_polygon
from porism.read.nameless.reference import denote
from porism.read.nameless.symmetry import outline
from porism.read.nameless.syntax import (
    NOUNS,
    SIZED,
    VERBS,
    Act,
    Clause,
    Groups,
    Phrase,
    Thing,
    flat,
    noun,
    sort_of,
    verb,
)
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Fact, Point, equal, length, number

HOST = Phrase("host", ANY)


def subject_sort(act: Act) -> int:
    if act.options:
        return subject_sort(act.options[0])
    if act.word == "be":
        sort = act.roles[0][1].sort
        return SIZED if sort == AMOUNT else sort
    entry = VERBS[act.word]
    return (
        entry.roles["object"]
        if act.form == "ed" and "object" in entry.roles and "about" not in entry.roles
        else entry.subject
    )


def say_clause(world: World, clause: Clause) -> None:
    if clause.setting:
        denote(world, clause.setting)
    subject = clause.subject
    want = ANY
    for act in clause.acts:
        want &= subject_sort(act)
    if subject.word == "name" and clause.acts and not all(is_known(world, p) for name in subject.names for p in name):
        _introduce(world, clause)
        return
    if world.is_goal and world.claims is not None:
        # "One of its angles is right" says that there is one, and "a circle can be drawn" likewise.
        require(clause.acts and not (subject.determiner == "one" and world.points))
        require(not (world.hosts and (subject.determiner == "a" or subject.number == 2)))  # "has two equal sides"
    if subject.word == "it":
        subject = subject._replace(determiner="subject")
    is_measured = any(
        act.word in ("equal", "greater", "less", "proportional") or _is_amount(act) for act in clause.acts
    )
    if subject.word != "it":
        world.subjects.append([])  # within the subject, "them" may well be the last one
    groups = denote(world, subject, want if is_measured else want & ~AMOUNT | subject.sort & AMOUNT)
    is_each = subject.determiner == "each" and not (len(groups) > 1 and len(groups[0]) > 1 and subject.plural)
    is_each = is_each and "pair" not in subject.adjectives
    guarded, world.is_guarded = world.is_guarded, world.is_goal and world.claims is not None
    for some in [[[thing]] for thing in flat(groups)] if is_each else [groups]:
        if is_each:
            for line in (thing for thing in flat(groups) if isinstance(thing, Straight) and thing.a in world.sliding):
                ends(world, line)
            world.mention(subject.word, some)
        world.subjects.append(some)
        for act in clause.acts:
            some = perform(world, act, world.real(some))
    world.is_guarded = guarded


def _is_amount(act: Act) -> bool:
    return act.word == "be" and any(phrase.sort == AMOUNT for _, phrase in act.roles)


def _introduce(world: World, clause: Clause) -> None:
    """ "AD is a median" names a median."""
    first, *others = clause.acts
    require(not world.is_goal and first.word == "be" and not first.negated)
    phrase = first.roles[0][1]
    require(phrase.word in NOUNS and not phrase.names)
    groups = denote(world, phrase._replace(names=clause.subject.names), ANY & ~AMOUNT)
    world.subjects.append(groups)
    for act in others:
        groups = perform(world, act, groups)


def is_description(phrase: Phrase) -> bool:
    """Whether a phrase says what something is, and does not point to a thing."""
    is_same = phrase.word in ("point", "line", "circle") and "same" in phrase.adjectives
    return is_same or (phrase.word in NOUNS and phrase.determiner in ("a", "", "one") and phrase.sort != AMOUNT)


def place_at(use: Use, points: list[Point], curves: list[Straight]) -> None:
    """Takes up "at E", "at a point which…" or "at the centre", said of the points that a verb has found."""
    world, phrase = use.world, use.roles.get("at")
    if phrase is None:
        return
    points = world.real(list(dict.fromkeys(points)))
    if phrase.names and not any(is_known(world, name[0]) for name in phrase.names):
        require(phrase.word in ("name", "point"))
        christen(world, list(points), phrase.names)
        phrase = phrase._replace(word="point", names=(), determiner="a")
    if is_description(phrase):
        del use.roles["at"]
        describe(world, [list(points)], phrase)
        return
    for found, named in paired(points, use.things("at")):
        if found != named:
            world.state(_coinciding(found, spot(named)))


def _coinciding(one: Point, other: Point) -> Fact:
    return equal(length(one, other), number(0))


def _on_circle(world: World, groups: Groups, phrase: Phrase) -> None:
    """Points lie "on a circle", perhaps one "whose centre is" some point."""
    points = all_of(str, flat(groups))
    if not phrase.acts:
        perform(world, Act("concyclic"), groups)
        return
    clause = only(phrase.acts).clause
    require(clause and clause.subject.word == "centre" and [act.word for act in clause.acts] == ["be"])
    assert clause
    centre = spot(only(flat(denote(world, clause.acts[0].roles[0][1], POINT))))
    world.state(*(equal(length(centre, a), length(centre, b)) for a, b in pairwise(points)))


def describe(world: World, groups: Groups, phrase: Phrase) -> None:
    """Says that things are what a phrase describes. Its modifiers are claimed where the clause is."""
    things = flat(groups)
    if phrase.sort == AMOUNT:
        # In "is a rectangle with sides 3 and 4", the 4 is no area.
        require(phrase.word != "value" or not any(isinstance(thing, Polygon) for thing in things))
        perform(world, Act("equal", roles=(("to", phrase),)), groups)
        return
    adjectives = [word for word in phrase.adjectives if word not in ("same", "common", "distinct")]
    if phrase.word in ("on circle", "on line"):
        require(not adjectives and not phrase.roles and (phrase.word == "on circle" or not phrase.acts))
        (_on_circle(world, groups, phrase) if phrase.word == "on circle" else perform(world, Act("collinear"), groups))
        return
    require(phrase.word in NOUNS and phrase.number in (0, len(things), len(groups[0])))
    roles = dict(phrase.roles)
    if phrase.word in SIZES:
        for shape in all_of(Polygon, things):
            say_kind(world, phrase.word, shape)
    elif phrase.word in _AS_VERB:
        word, role, adverbs = _AS_VERB[phrase.word]
        said = tuple((role if name in ("of", "to") else name, value) for name, value in roles.items())
        roles = {}
        perform(world, Act(word, "finite", said, adverbs if said else (*adverbs, "mutually")), groups)
    elif phrase.word in _TESTS:
        use = Use(world, phrase._replace(adjectives=(), acts=()))
        _TESTS[phrase.word](use, things)
        roles = use.roles
    else:
        is_general = phrase.word in ("point", "line", "angle", "segment", "part")
        require(
            is_general
            and all(sort_of(thing) & (phrase.sort | (ANY if phrase.word == "part" else 0)) for thing in things)
        )
    require(not roles)
    if phrase.names:
        christen(world, things, phrase.names)
    world.mention(phrase.word, groups)
    world.subjects.append(groups)
    for act in (*map(Act, adjectives), *phrase.acts):
        require(act.word in VERBS)
        perform(world, act, world.real(groups))
    world.subjects.pop()


_AS_VERB = {
    "bisector": ("bisect", "object", ()),
    "perpendicular bisector": ("bisect", "object", ("perpendicularly",)),
    "midpoint": ("bisect", "object", ()),
    "perpendicular": ("perpendicular", "to", ()),
    "tangent": ("touch", "object", ()),
}


def _is_diameter(use: Use, things: list[Thing]) -> None:
    world = use.world
    lines, phrase = all_of(Straight, things), use.roles.get("of")
    if phrase and phrase.word == "circle" and phrase.determiner == "a" and not phrase.acts and world.claims is None:
        del use.roles["of"]
        world.mention("circle", [[circle_on(world, line) for line in lines]])
        return
    for line in lines:
        a, b = ends(world, line)
        circle = only(all_of(Round, use.things("of"))) if use.has("of") else the_circle(world, a, b)
        put(world, a, circle)
        put(world, b, circle)
        world.relate(P.MIDPOINT, circle.centre, a, b)


def _is_cevian(use: Use, things: list[Thing]) -> None:
    world = use.world
    for line in all_of(Straight, things):
        shape = only(all_of(Polygon, use.things("of"))) if use.has("of") else the_polygon(world)
        start = only([p for p in world.row(line) if p in shape.points])
        require(len(shape.points) == 3)
        far = held(world, [side(*shape.without(start))], LINE)
        said = ("bisect", "object") if use.phrase.word == "median" else ("perpendicular", "to")
        perform(world, Act(said[0], "finite", ((said[1], far),)), [[line]])


def _are_vertices(use: Use, things: list[Thing]) -> None:
    phrase = use.roles.pop("of", None)
    require(phrase and is_description(phrase))
    assert phrase
    describe(use.world, [[use.world.polygon(all_of(str, things))]], phrase)


def _is_centre(use: Use, things: list[Thing]) -> None:
    world, word = use.world, use.phrase.word
    point = spot(only(things))
    if word == "centre":
        circle = only(all_of(Round, use.things("of"))) if use.has("of") else the_circle(world)
        world.state(_coinciding(point, circle.centre))
        return
    shape = only(all_of(Polygon, use.things("of"))) if use.has("of") else the_polygon(world)
    require(len(shape.points) == 3)
    world.relate(P(word), point, *shape.points)


_TESTS = {"diameter": _is_diameter, "median": _is_cevian, "altitude": _is_cevian, "vertex": _are_vertices}
_TESTS |= dict.fromkeys(("centre", "circumcentre", "incentre", "centroid", "orthocentre"), _is_centre)


@verb("be", ANY, object=ANY)
def be(use: Use) -> None:
    world, phrase = use.world, use.roles.pop("object")
    if phrase.word == "name" and not any(is_known(world, p) for name in phrase.names for p in name):
        christen(world, use.things(), phrase.names)
    elif phrase.word in ("intersection", "contact") and phrase.determiner == "the" and world.claims is not None:
        perform(world, Act("coincide", roles=(("with", phrase),)), use.groups())
    elif phrase.sort == AMOUNT:
        if use.take("together"):
            perform(world, Act("equal", roles=(("to", phrase),), adverbs=("together",)), use.groups())
        else:
            describe(world, use.groups(), phrase)
    elif phrase.word in ("side", "angle") and phrase.adjectives in (("greatest",), ("smallest",)) and not phrase.acts:
        _is_extreme(world, only(use.things()), phrase)
    else:
        require(is_description(phrase) or phrase.word in _AS_VERB or phrase.word in _TESTS)
        describe(world, use.groups(), phrase)


def _is_extreme(world: World, thing: Thing, phrase: Phrase) -> None:
    """ "The hypotenuse is the longest side": it is longer than each of the others."""
    every = flat(denote(world, phrase._replace(determiner="all", plural=True, adjectives=())))
    others = [other for other in every if outline(other) != outline(thing)]
    require(len(others) == len(every) - 1)
    than = held(world, others, phrase.sort)
    perform(world, Act("greater" if phrase.adjectives == ("greatest",) else "less", roles=(("than", than),)), [[thing]])


@verb("whose", ANY)
def whose(use: Use) -> None:
    world = use.world
    assert use.act.clause
    world.hosts.append(use.groups())
    subjects = list(world.subjects)
    say_clause(world, use.act.clause)
    world.subjects = subjects
    world.hosts.pop()


@noun("part", POLYGON | LINE)
def parts(use: Use) -> Groups:
    """What a figure or a line was last divided into."""
    found = [mention.groups for mention in use.world.mentions if mention.word in ("piece", "segment")]
    require(found)
    return found[-1]
