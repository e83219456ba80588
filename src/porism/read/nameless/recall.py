"""What earlier words have settled: the thing that "the chord" goes back to, and what is left as "the other"."""

from __future__ import annotations

from porism.read.meaning.things import Corner, Misfit, Polygon, Straight, require
from porism.read.nameless.incidence import spot
from porism.read.nameless.symmetry import WHICH, are_alike, outline
from porism.read.nameless.syntax import (
    FIGURE,
    NOUNS,
    Groups,
    Outer,
    Phrase,
    Thing,
    flat,
    sort_of,
)
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import AllOf, AnyOf, Comparator, Comparison, Fact, Not, Number

REST = ("other", "third", "fourth")
EXTREMES = {"greater": Comparator.GT, "smaller": Comparator.LT, "greatest": Comparator.GT, "smallest": Comparator.LT}


def remainder(world: World, options: list[Thing], count: int, plural: bool, is_definite: bool) -> list[Thing]:
    """What is left once the things lately spoken of are taken away."""
    left = list(options)
    keys = {outline(option) for option in options}
    before = world.real(world.rests.get((frozenset(keys), count, plural), [])) if is_definite else []
    if before and plural:
        return before
    for things in world.recent():
        spoken = {outline(thing) for thing in things}
        if not spoken & keys and isinstance(options[0], Corner | str):  # an angle goes with its vertex
            places = {spot(thing) for thing in things if isinstance(thing, Corner | Outer | str)}
            spoken = {outline(option) for option in options if spot(option) in places}
        fewer = [option for option in left if outline(option) not in spoken]
        if fewer and len(fewer) < len(left) and not keys <= spoken:
            left = fewer
            if not is_definite or (len(left) == count if count else plural or len(left) == 1):
                world.rests[frozenset(keys), count, plural] = left
                return left
    require(before)
    return before


def is_evident(world: World, fact: Fact) -> bool:
    known = world.known()
    if isinstance(fact, Comparison) and fact.comparator in EXTREMES.values():
        sides = outline(fact.left), outline(fact.right)
        sizes = {
            outline(f.left): f.right.value
            for f in world.givens
            if isinstance(f, Comparison) and f.comparator is Comparator.EQ and isinstance(f.right, Number)
        }
        if not (sides[0] in sizes and sides[1] in sizes):
            sizes = {outline(world.real(term)): share for term, share in world.shares}
        if sides[0] in sizes and sides[1] in sizes:
            one, other = sizes[sides[0]], sizes[sides[1]]
            return one > other if fact.comparator is Comparator.GT else one < other
        return any(
            (outline(f.left), outline(f.right)) == (sides if f.comparator is fact.comparator else sides[::-1])
            for f in world.givens
            if isinstance(f, Comparison) and f.comparator in EXTREMES.values()
        )
    return known.holds(fact) or known.subsumes(fact)


def one_of(world: World, phrase: Phrase, choices: Groups) -> Groups:
    """A goal about "any" side holds of each, so it need not choose."""
    if are_alike(world, choices):
        return choices[:1]
    is_regular = world.relations(P.EQUILATERAL, P.SQUARE, P.REGULAR) and phrase.determiner == "one"
    # "A figure with two equal sides" has some two. To say it of each two would give far more.
    is_counted = phrase.number and not phrase.determiner and not world.hosts
    require(world.is_goal and (phrase.determiner == "any" or is_regular or is_counted), WHICH)
    require(not {"equal", "parallel", "perpendicular"} & {*phrase.adjectives, *(a.word for a in phrase.acts)}, WHICH)
    return choices


def antecedent(world: World, use: Use) -> Groups:
    """What "the chord" or "these lines" goes back to."""
    phrase, entry = use.phrase, NOUNS[use.phrase.word]
    is_general = phrase.word in ("line", "point", "figure") or (
        phrase.determiner == "this" and phrase.word == "segment"
    )
    mentions = [m for m in world.mentions if m.is_seen and all(sort_of(t) & entry.sort for t in flat(m.groups))]
    named = [m for m in mentions if m.word == phrase.word]
    if phrase.word == "quadrilateral":
        named = [m for m in mentions if all(isinstance(t, Polygon) and len(t.points) == 4 for t in flat(m.groups))]
    pool = named or (mentions if is_general else [])
    everything = list(dict.fromkeys(thing for m in pool for thing in flat(m.groups)))
    if phrase.word == "circle":
        everything = list(world.circles)
    if phrase.determiner not in ("the", "this") or any(w in (*REST, *EXTREMES, "first", "second") for w in use.words):
        return [everything] if len(everything) > 1 else []
    if use.take("given"):
        return [everything[:1]] if everything and not phrase.plural else pool[0].groups if pool else []
    if phrase.plural:
        several = [m.groups for m in pool if len(flat(m.groups)) > 1 and phrase.number in (0, len(flat(m.groups)))]
        if phrase.word == "line" and phrase.number and not several:
            lines = {outline(t): t for m in mentions if len(flat(m.groups)) < 3 for t in flat(m.groups)}
            everything = [t for t in lines.values() if isinstance(t, Straight) and _is_produced(world, t)]
        is_all = len(everything) > 1 and phrase.number in (0, len(everything))
        return several[-1] if several else [everything] if is_all else []
    single = list(dict.fromkeys(flat(m.groups)[0] for m in pool if len(flat(m.groups)) == 1))
    if len(single) > 1 and entry.sort & FIGURE and not use.take("formed") and phrase.determiner != "one":
        single = [thing for thing in single if thing in world.primary]
        require(len(single) == 1, "Say which figure is meant.")
    return [single[-1:]] if single else []


def _is_produced(world: World, line: Straight) -> bool:
    return any(set(other.ends) == set(line.ends) for other in world.produced)


def counterparts(world: World, word: str, options: list[Thing]) -> list[Thing]:
    """The parts that stand in this figure where those last chosen stood in theirs."""
    offers = [flat(m.groups) for m in reversed(world.mentions) if m.word == f"all {word}"]
    for chosen in world.recent(f"chosen {word}"):
        for offer in offers:
            if len(offer) == len(options) and offer != options and set(chosen) <= set(offer):
                return [options[offer.index(thing)] for thing in chosen]
    raise Misfit


def denied(facts: list[Fact], is_plural: bool) -> list[Fact]:
    require(len(facts) == 1 or not is_plural)  # "the sides are not equal" might mean no two, or not all
    fact = facts[0] if len(facts) == 1 else AllOf(tuple(facts))
    if isinstance(fact, AnyOf):
        return [denial for option in fact.facts for denial in denied([option], False)]
    if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
        return [Comparison(fact.left, Comparator.NE, fact.right)]
    return [Not(fact)]
