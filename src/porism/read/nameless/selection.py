"""Which of the things on offer a phrase picks: "one side", "the other", "the greater", "each"."""

from __future__ import annotations

from itertools import combinations

from porism.read.meaning.things import Corner, Straight, only, require
from porism.read.nameless.incidence import right_corner
from porism.read.nameless.letters import fitting
from porism.read.nameless.recall import EXTREMES, REST, is_evident, one_of, remainder
from porism.read.nameless.symmetry import WHICH, choose
from porism.read.nameless.syntax import NOUNS, VERBS, Act, Groups, Phrase, Thing, flat
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World
from porism.statement import Comparator, Fact, Find, points_of

INDEFINITE = ("a", "any", "one")


def _extreme(world: World, options: list[Thing], word: str) -> Thing:
    """The greatest or the least, as already said, or else as chosen now."""
    is_greater = EXTREMES[word] is Comparator.GT
    if len(options) == 4 and len(world.relations(P.PARALLELOGRAM, P.RECTANGLE)) == 1 == len(world.primary):
        options = options[:2]  # the opposite sides and angles are the same again
    if word.endswith("er") and len(options) > 2:  # of the two that were spoken of
        options = next((ts for ts in world.recent() if len(ts) == 2 and set(ts) <= set(options)), []) or choose(
            world, [list(pair) for pair in combinations(options, 2)]
        )
    for pair in world.larger:
        if set(pair) == set(options):
            return pair[not is_greater]
    shares = [share for _, share in world.shares]
    if options == world.primary and world.relations(P.SIMILAR) and len(set(shares)) == 2 == len(shares):
        owners = [only([s for s in world.primary if set(points_of(Find(t))) <= set(s.points)]) for t, _ in world.shares]
        return only([s for s, share in zip(owners, shares, strict=True) if (share == max(shares)) == is_greater])
    peaks = [right_corner(world, shape) for shape in world.primary if len(shape.points) == 3]
    if len(options) == 3 and len(peaks) == 1 and peaks[0] and is_greater and isinstance(options[0], Straight):
        return only([line for line in options if isinstance(line, Straight) and peaks[0] not in line.ends])
    said: list[list[Fact]] = []
    for option in options:
        with world.gathering() as facts:
            others: Groups = [[other for other in options if other != option]]
            with_others = Use(world, Act("greater" if is_greater else "less"), subject=[[option]])
            with_others.values["than"] = others
            VERBS[with_others.act.word].say(with_others)
        said.append(facts)
        if all(is_evident(world, fact) for fact in facts):
            if len(options) == 2:
                world.larger.append((option, others[0][0]) if is_greater else (others[0][0], option))
            return option
    chosen = choose(world, options)
    world.give(*said[0])
    if len(options) == 2:
        world.larger.append((options[0], options[1]) if is_greater else (options[1], options[0]))
    return chosen


def selected(world: World, phrase: Phrase, words: list[str], offered: Groups) -> Groups:
    """The things that a determiner, a number and words such as "other" pick from those offered."""
    options, count = flat(offered), phrase.number or len(phrase.names)
    is_definite = phrase.determiner not in INDEFINITE
    if phrase.names:
        return [fitting(world, options, phrase.names)]
    if "pair" in words:
        words.remove("pair")
        if rest := next((word for word in words if word in REST), ""):
            words.remove(rest)
            return [remainder(world, options, 2, True, True)]
        if len(offered) == 1 and len(options) > 2:  # nothing, such as "opposite", has paired them off
            require(phrase.determiner == "each" or not is_definite, WHICH)
            offered = [list(pair) for pair in combinations(options, 2)]
        is_one = not is_definite and len(offered) > 1
        return one_of(world, phrase, offered) if is_one else offered
    for word in [w for w in words if w in (*REST, *EXTREMES, "first", "second")]:
        words.remove(word)
        if word in REST:
            options = remainder(world, options, count, phrase.plural, is_definite)
        elif word in EXTREMES:
            options = [_extreme(world, options, word)]
        else:
            spoken = [flat(m.groups)[0] for m in world.mentions if len(flat(m.groups)) == 1]
            ordered = list(dict.fromkeys(thing for thing in spoken if thing in options))
            ordered = ordered if phrase.word not in NOUNS or NOUNS[phrase.word].is_part else options
            ordered = options if not isinstance(options[0], Straight | Corner | str) else ordered
            require(len(ordered) > (word == "second"))
            options = [ordered[word == "second"]]
        offered = [options]
    if phrase.determiner == "each" or (phrase.plural and count in (0, len(options))):
        return offered
    if phrase.plural and len(offered) > 1 and all(len(group) == count for group in offered):
        return one_of(world, phrase, offered)
    require(len(options) >= count)
    return one_of(world, phrase, [list(some) for some in combinations(dict.fromkeys(options), count or 1)])
