"""What a noun phrase denotes: a noun with its owners, a pronoun, or a list."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product

from porism.read.meaning.lexicon import AMOUNT, ANY, POINT, POLYGON, Kinds
from porism.read.meaning.things import Corner, Misfit, Polygon, Round, only, require
from porism.read.nameless.acts import is_so, modified
from porism.read.nameless.letters import by_name, check_order, christen
from porism.read.nameless.recall import EXTREMES, REST, antecedent, counterparts
from porism.read.nameless.selection import selected
from porism.read.nameless.symmetry import are_alike
from porism.read.nameless.syntax import FIGURE, NOUNS, VERBS, Act, Groups, Phrase, flat, phrases_in, sort_of
from porism.read.nameless.use import Use
from porism.read.nameless.world import P, World


def foreseen(world: World, sort: Kinds) -> Groups:
    """A figure that the clause brings in later, as in "the base is equal to the height of a triangle"."""
    acts = [option for act in (world.clause.acts if world.clause else ()) for option in (act, *act.options)]
    said = [phrase for act in acts for _, phrase in act.roles]  # "…form a rectangle" brings in no rectangle
    for phrase in phrases_in(world.clause):
        is_new = phrase.word in NOUNS and NOUNS[phrase.word].is_new and (phrase.determiner != "the" or phrase.names)
        is_said = phrase in said and (world.is_goal or phrase.sort == POLYGON)
        if is_new and phrase.sort & sort & FIGURE and phrase not in world.early and not is_said:
            world.early[phrase] = []
            world.early[phrase] = denote(world, phrase)
            return world.early[phrase]
    return []


def denote(world: World, phrase: Phrase, want: Kinds = ANY) -> Groups:
    if found := world.early.get(phrase):
        world.mention(phrase.word, found)
        return world.real(found)
    for pair in (word for word in phrase.adjectives if "&" in word):
        rest = tuple(word for word in phrase.adjectives if word != pair)
        members = tuple(phrase._replace(plural=False, adjectives=(word, *rest)) for word in pair.split("&"))
        found = denote(world, Phrase("and", phrase.sort, True, members=members), want)
        world.mention(phrase.word, found)
        return found
    with world.stating(None):
        if phrase.word in NOUNS:
            return _noun(world, phrase, want)
        found = _SPECIAL[phrase.word](world, phrase, want & phrase.sort)
        found = modified(world, found, phrase.acts)
    if phrase.word not in ("value", "host"):
        world.mention(_noun_for(world, found), found)
    return world.real(found)


def _noun_for(world: World, groups: Groups) -> str:
    things = flat(world.real(groups))
    return next((m.word for m in world.mentions if m.is_seen and things[0] in flat(m.groups)), "")


def _conjunction(world: World, phrase: Phrase, want: Kinds) -> Groups:
    """An owner named after the last member owns the others too: "the base and the height of a triangle"."""
    owner, members = phrase.members[-1].role("of"), list(phrase.members)
    is_shared = owner is not None and owner not in world.early
    if owner and any(_lacks_owner(m, owner) or m.role("of") is owner for m in members[:-1]):
        members = [m._replace(roles=(("of", owner), *m.roles)) if _lacks_owner(m, owner) else m for m in members]
        world.early[owner] = denote(world, owner, NOUNS[members[-1].word].roles["of"])
    parts = [denote(world, member, want) for member in members]
    if is_shared and owner:
        world.early.pop(owner, None)
    if all(len(part) > 1 for part in parts):
        return [group for part in parts for group in part]
    return [flat(list(groups)) for groups in product(*parts)]


def _lacks_owner(member: Phrase, owner: Phrase) -> bool:
    entry = NOUNS.get(member.word)
    is_bare = entry is not None and not entry.is_new and not member.role("of") and not member.role("from")
    return is_bare and entry is not None and bool(entry.roles.get("of", 0) & owner.sort & FIGURE)


def _pronoun(world: World, phrase: Phrase, want: Kinds) -> Groups:
    """A subject goes back to the last subject; an object is never its own clause's subject."""
    candidates = [m.groups for m in reversed(world.mentions) if m.is_seen]
    if phrase.determiner == "own":  # a line with no ends has no "its ends"
        candidates = [
            g for g in candidates if g not in [m.groups for m in world.mentions if m.word == "perpendicular bisector"]
        ]
        candidates.sort(key=lambda groups: not (want & POLYGON and isinstance(groups[0][0], Polygon)))
    if phrase.determiner == "subject":
        candidates = world.real(world.subjects[-1:]) + candidates
    elif phrase.determiner == "object" and world.subjects:
        candidates = [groups for groups in candidates if groups != world.real(world.subjects[-1])]
    for groups in candidates:
        things = flat(groups)
        if things and (len(things) > 1) == phrase.plural and all(sort_of(thing) & want & ~AMOUNT for thing in things):
            return groups
    found = foreseen(world, want)
    require(found)
    return found


def _among(world: World, phrase: Phrase, want: Kinds) -> Groups:
    whole = denote(world, phrase.members[0], want)
    return selected(world, phrase, list(phrase.adjectives), whole)


def _elliptical(world: World, phrase: Phrase, want: Kinds) -> Groups:
    """ "One", "the other" and "the greater" choose from the latest set that was offered."""
    ranked = [[list(pair)] for pair in world.larger] if set(phrase.adjectives) & set(EXTREMES) else []
    if phrase.adjectives == ("given",):
        return [[only(world.primary)]]
    for groups in (*ranked, *(mention.groups for mention in reversed(world.mentions))):
        things = flat(groups)
        if len(things) > max(phrase.number, 1) and all(sort_of(thing) & want & ~AMOUNT for thing in things):
            words = list(phrase.adjectives)
            with suppress(Misfit):
                found = selected(world, phrase, words, [things])
                require(not words)
                return found
    raise Misfit


def _value(world: World, phrase: Phrase, want: Kinds) -> Groups:
    assert phrase.value is not None
    return [[phrase.value]]


def _that(world: World, phrase: Phrase, want: Kinds) -> Groups:
    """ "That of the other" takes its noun from the subject."""
    heads = [p for p in phrases_in(world.clause) if p.word in NOUNS and "of" in NOUNS[p.word].roles and p.value is None]
    require(heads)
    return denote(world, Phrase(heads[0].word, heads[0].sort, heads[0].plural, "the", roles=phrase.roles), want)


def _host(world: World, phrase: Phrase, want: Kinds) -> Groups:
    require(world.hosts)
    return world.hosts[-1]


_SPECIAL: dict[str, Callable[[World, Phrase, Kinds], Groups]] = {
    "and": _conjunction,
    "it": _pronoun,
    "among": _among,
    "": _elliptical,
    "value": _value,
    "host": _host,
    "that": _that,
    "name": lambda world, phrase, want: [[by_name(world, name, want) for name in phrase.names]],
}


def _found_again(world: World, use: Use) -> Groups:
    phrase, entry = use.phrase, NOUNS[use.phrase.word]
    if use.take("said"):  # "the bisected sides", "the joining lines"
        several = [m.groups for m in world.mentions if m.word == phrase.word and len(flat(m.groups)) > 1]
        require(len(several) == 1 or (several and entry.is_part))
        return several[0]
    if phrase.word == "angle" and phrase.plural and len(world.primary) == 2 and not use.roles:
        chosen = list(dict.fromkeys(ts[0] for ts in world.recent("chosen angle") if len(ts) == 1))[::-1]
        if len(chosen) == 2 and (phrase.determiner == "this" or set(use.words) & {"equal", "supplementary"}):
            use.words = [word for word in use.words if not is_so(world, [chosen], Act(word))]
            return [chosen]
    picks = [word for word in use.words if word in (*REST, *EXTREMES, "first", "second")]
    is_plain = set(use.words) <= {*picks, "given", "formed", *((*VERBS, "same") if entry.is_new else ())}
    if use.roles or phrase.names or not is_plain or (entry.is_new and _is_described(phrase)):
        return []
    if phrase.determiner in ("a", "any", ""):
        return []
    if entry.is_part and (picks or phrase.determiner not in ("the", "this")):
        return []
    if entry.is_part and phrase.word in ("side", "angle", "vertex") and phrase.determiner == "the" and phrase.plural:
        return []
    found = antecedent(world, use)
    if found and (picks or phrase.determiner in ("one", "each")):
        found = selected(world, phrase, use.words, found)
    if not found or not all(w in ("formed", "same") or is_so(world, found, Act(w)) for w in use.words):
        return []
    use.words = []
    return found


def _is_described(phrase: Phrase) -> bool:
    return any(act.word != "produced" for act in phrase.acts)


def _owned(world: World, use: Use) -> Iterator[Use]:
    """The use once for each owner, since "a side of two triangles" is one of each."""
    owners = use.things("of")
    if (
        not owners
        and not use.roles
        and len(world.primary) == 2
        and {"corresponding", "included"} & set(use.words)
        and use.phrase.plural
    ):
        owners = list(world.primary)
    if len(owners) < 2 or use.phrase.word in ("intersection", "contact"):
        yield use
        return
    for owner in owners:
        twin = Use(world, use.phrase._replace(roles=tuple(use.roles.items())), use.want)
        twin.values, twin.words = use.values | {"of": [[owner]], "all of": [owners]}, list(use.words)
        yield twin


def _part(world: World, whole: Use) -> Groups:
    """Plural owners share a plural out: "the hypotenuses of two triangles", "their corresponding medians"."""
    found: list[Groups] = []
    uses = list(_owned(world, whole))
    places: list[int] = []
    for use in uses:
        phrase = use.phrase
        is_matched = len(uses) > 1 and use.take("corresponding")
        offered = NOUNS[phrase.word].denote(use)
        options = flat(offered)
        require(options)
        if is_matched and use is uses[0]:
            is_typical = use.build and world.relations(P.SIMILAR, P.CONGRUENT) and are_alike(world, options)
            places = [0] if is_typical else list(range(len(options)))
        if is_matched:
            chosen = [[options[place]] for place in places]
        elif use.take("corresponding"):
            chosen = [counterparts(world, phrase.word, options)]
        else:
            chosen = _narrowed(world, use, offered)
        world.mention(f"all {phrase.word}", offered, is_seen=False)
        world.mention(f"chosen {phrase.word}", chosen, is_seen=False)
        build = use.build or use.finish
        found.append([[build(thing) for thing in group] for group in chosen])
        if use.build:
            world.mentions.insert(0, world.mentions.pop(-2))  # "the other" is not one of the vertices
        require(not use.roles)
    whole.roles, whole.words, whole.acts = {}, uses[-1].words, uses[-1].acts
    if len(found) > 1 and all(len(groups) == len(found[0]) for groups in found):
        if any(len(group) > 1 for groups in found for group in groups):
            return [group for groups in found for group in groups]
        return [flat(list(groups)) for groups in zip(*found, strict=True)]
    return [group for groups in found for group in groups]


def _narrowed(world: World, use: Use, offered: Groups) -> Groups:
    phrase = use.phrase
    if phrase.determiner == "the" and not use.build and len(offered) == 1:
        for act in [*use.acts, *(Act(word) for word in use.words if word in VERBS)]:
            fits = [thing for thing in offered[0] if act.word != "produced" and is_so(world, [[thing]], act)]
            if fits:
                offered = [fits]
                use.acts, use.words = [a for a in use.acts if a != act], [w for w in use.words if w != act.word]
    if len(flat(offered)) == 1 and not phrase.number and not phrase.names and not set(use.words) & set(REST):
        return offered
    if phrase.plural and not phrase.number and not phrase.names and len(offered[0]) > 2 and set(use.words) & set(VERBS):
        # "The equal angles of a triangle" are two of them, not all.
        require(len(flat(offered)) == 3 and use.words == ["equal"])
        phrase = phrase._replace(number=2)
    if use.build and phrase.names:
        phrase = phrase._replace(names=tuple(name[:1] for name in phrase.names))
    return selected(world, phrase, use.words, offered)


def _noun(world: World, phrase: Phrase, want: Kinds) -> Groups:
    entry, use = NOUNS[phrase.word], Use(world, phrase, want)
    made = len(world.points)
    found = _found_again(world, use)
    if not found:
        # In a goal, "a point" says that there is one, which is not to be read as "any point".
        is_some = entry.is_new and phrase.determiner in ("a", "one", "")
        require(not (world.is_guarded and is_some and (phrase.sort == POINT or not (phrase.acts or phrase.roles))))
        is_second = phrase.sort == POLYGON and len(world.primary) == 1 and not world.is_goal
        if entry.is_new and (phrase.determiner != "the" or is_second):
            use.take(*REST, "second")
        found = _part(world, use) if entry.is_part else entry.denote(use)
    require(flat(found) and not use.roles)
    use.take("formed")
    count = len(flat(found))
    require(phrase.number in (0, count, len(found[0])) or entry.is_part)
    require(
        count > 1
        or not phrase.plural
        or list(dict(phrase.roles)) == ["joining"]
        or entry.is_part
        or entry.sort == AMOUNT
    )
    is_shared_out = any(p.determiner in ("each", "any") or p.word == "and" for p in phrases_in(phrase))
    require(
        count == 1
        or phrase.plural
        or phrase.word not in ("line", "perpendicular", "parallel")
        or (is_shared_out and phrase.determiner != "the")
    )
    acts = [Act(word) for word in use.words] + use.acts
    require(all(act.word in VERBS for act in acts))
    is_fixed = not entry.is_new or len(world.points) == made or {"joining", "by", "at", "to"} & set(dict(phrase.roles))
    if world.is_guarded and is_fixed:  # what a goal says of a thing that is already fixed is no given
        written = [act for act in acts if act.word != phrase.word]  # a perpendicular is so by its very name
        require(all(act.word == "produced" or is_so(world, found, act) for act in written))
    is_early = isinstance(flat(found)[0], Polygon | Round | str | Corner)
    if use.phrase.names and is_early:
        if phrase.sort == POINT and not entry.is_new and not entry.is_part:
            check_order(world, flat(found), phrase._replace(names=()))
        christen(world, flat(found), phrase.names)
    world.mention(phrase.word, found, is_seen=bool(acts))
    found = modified(world, found, acts)
    if phrase.names and not is_early:
        christen(world, flat(found), phrase.names)
    world.mention(phrase.word, found)
    return world.real(found)
