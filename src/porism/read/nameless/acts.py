"""Saying something of a subject, by a verb or by a modifier of a noun."""

from __future__ import annotations

from collections.abc import Sequence

from porism.read.meaning.lexicon import ANY, Kinds
from porism.read.meaning.things import Misfit, require
from porism.read.nameless.recall import denied, is_evident
from porism.read.nameless.symmetry import are_alike
from porism.read.nameless.syntax import VERBS, Act, Groups, Phrase, Thing, flat, phrases_in, sort_of
from porism.read.nameless.use import Use
from porism.read.nameless.world import World
from porism.statement import AllOf, AnyOf, Fact


def is_so(world: World, groups: Groups, act: Act) -> bool:
    """Whether the givens say this of the things already, in so many words."""
    trial = world.copy()
    try:
        with trial.gathering() as facts:
            perform(trial, act, groups)
    except Misfit:
        return False
    return len(trial.points) == len(world.points) and all(is_evident(trial, fact) for fact in facts)


def modified(world: World, groups: Groups, acts: Sequence[Act]) -> Groups:
    guarded, world.is_guarded = world.is_guarded, False
    if acts:
        world.subjects.append(groups)
        for act in acts:
            groups = perform(world, act, groups)
        world.subjects.pop()
    world.is_guarded = guarded
    return groups


def perform(world: World, act: Act, subject: Groups) -> Groups:
    """Says something of a subject, as a given or as a claim."""
    if act.negated or act.options:
        options: list[Fact] = []
        for option in act.options or (act._replace(negated=False),):
            with world.gathering() as facts:
                perform(world, option, subject)
            require(facts)
            if act.negated:
                objects = [inner for _, phrase in option.roles for inner in phrases_in(phrase)]
                has_list = any(phrase.word == "and" or len(phrase.names) > 1 for phrase in objects)
                world.state(*denied(facts, has_list or len(flat(subject)) > 1))
            else:
                options.append(facts[0] if len(facts) == 1 else AllOf(tuple(facts)))
        world.state(*([AnyOf(tuple(options))] if options else []))
        return subject
    require(all(sort_of(thing) & VERBS[act.word].subject for thing in flat(subject)) or act.form == "ed")
    if world.claims is None and (cases := _cases(world, act)):
        return perform(world, act._replace(options=cases), subject)
    use = Use(world, act._replace(roles=tuple(r for r in act.roles if r[0] != "agent")), subject=subject)
    if agent := dict(act.roles).get("agent"):
        use.values = {"object": subject, "subject": world.denote(world, agent, VERBS[act.word].subject)}
    elif act.form == "ed" and "object" in use.sorts and not use.has("object"):
        use.values = {"object": subject}
    changed = VERBS[act.word].say(use)
    require(not use.roles and not use.words)
    return world.real(changed or subject)


def _cases(world: World, act: Act) -> tuple[Act, ...]:
    """ "Is parallel to one side", where the sides differ by now, is so of the first, or the second, or the third."""
    phrase = dict(act.roles).get("to")
    if (
        phrase is None
        or phrase.word != "side"
        or phrase.determiner not in ("a", "one")
        or phrase.adjectives
        or phrase.acts
    ):
        return ()
    if len(world.primary) != 1 or phrase.names or phrase.roles or act.word not in ("parallel", "perpendicular"):
        return ()
    sides = flat(world.denote(world.copy(), phrase._replace(determiner="all", plural=True), ANY))
    if are_alike(world, sides):
        return ()
    others = tuple(role for role in act.roles if role[0] != "to")
    return tuple(act._replace(roles=(*others, ("to", held(world, [side], phrase.sort)))) for side in sides)


def held(world: World, things: list[Thing], sort: Kinds) -> Phrase:
    """A phrase that stands for things already found."""
    phrase = Phrase("value", sort, determiner="each", number=len(world.early))
    world.early[phrase] = [things]
    return phrase
