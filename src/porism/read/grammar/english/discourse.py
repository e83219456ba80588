"""English for the shape of a whole text: lists and asides within a clause, alternatives, claims and questions."""

from __future__ import annotations

from porism.read.grammar.english.words import BE, DRAWN, EACH, EXTENDED
from porism.read.meaning.guesses import guessed
from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    IT,
    SEVERAL,
    SINGLE,
    Clause,
    Phrase,
    Saying,
    Sayings,
    bare,
    both,
    chained,
    claimed,
    counted,
    determined,
    head,
    joined,
    mention,
    named,
    negated,
    noun_of,
    say,
    says,
    with_role,
    with_traits,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name

Names = tuple[Name, ...]


def _is(names: Names, what: Phrase | None) -> Clause | None:
    return say(bare(names), says("is", what=what)) if what else None


def _each_is(one: Phrase, other: Phrase, first: Name, second: Name) -> Clause | None:
    """The incentre and the incircle of ABC are I and ω: two kinds of thing, with one owner."""
    owner = dict(other.roles).get("of") or dict(one.roles).get("of")
    if one.kind == other.kind or one.names or other.names or not owner:
        return None
    one, other = (with_role(phrase, "of", owner) or phrase for phrase in (one, other))
    return joined("and", _is((first,), one), _is((second,), other))


def _gapped(names: Names, what: Phrase) -> Clause | None:
    """A clause with "is" left out: "…and PQ any chord"."""
    described = what.noun not in ("", "it") and what.kind != AMOUNT and not what.names
    return _is(names, what) if described and (what.traits or what.roles or what.detail or what.number) else None


def _described(names: Names, what: Phrase) -> Phrase | None:
    """ "BC, one of the parallel sides"."""
    return named(what, names) if what.roles or what.noun in ("hypotenuse", "base") else None


def _signed(noun: Phrase, listed: Phrase) -> Phrase | None:
    """ "The angles ∠A and ∠B", "triangles △ABC and △DEF"."""
    parts = listed.parts if listed.noun == "and" else (listed,)
    alike = all(p.names and not (p.roles or p.traits or p.number or p.detail) and p.kind == noun.kind for p in parts)
    is_signed = alike and noun.kind in (ANGLE, POLYGON) and parts[0].noun in ("angle", "triangle")
    return named(noun, tuple(name for part in parts for name in part.names)) if is_signed else None


def _either(noun: Phrase, one: Phrase, other: Phrase, sayings: Sayings) -> Clause | None:
    return joined("or", *(say(with_role(noun, "of", owner), sayings) for owner in (one, other)))


def _one_or_other(subject: Phrase, one: Sayings, other: Sayings) -> Clause | None:
    return joined("or", say(subject, one), say(subject, other))


def _denies(sayings: Sayings) -> bool:
    return any(saying.negated for saying in sayings)


def _or_nor(subject: Phrase, one: Sayings, other: Sayings) -> Clause | None:
    """What "is not a rhombus or a rectangle" is neither."""
    if _denies(one) and not _denies(other):
        return say(subject, chained(one, negated(other)))
    return _one_or_other(subject, one, other)


def _neither(one: Phrase, other: Phrase) -> Sayings | None:
    return chained(says("distinct", to=one), says("distinct", to=other))


def _one_of(group: Phrase) -> Phrase | None:
    word = {"bases": "base", "flanks": "flank"}.get(group.noun, group.noun)
    return head(word, SINGLE) if group.kind == LINE and not (group.names or group.traits) else None


def _plural(phrase: Phrase) -> Phrase | None:
    several = len(phrase.names) > 1 or phrase.number == SEVERAL or phrase.number > 1
    return phrase if several else None


def _sizes_of(sides: Phrase, first: Clause, _: str, second: Clause, __: str, third: Clause) -> Clause | None:
    """ "The sides of triangle ABC are AB = 6, BC = 8 and CA = 10"."""
    return joined("and", mention(sides), first, second, third) if sides.noun in ("side", "angles") else None


def _coincident(name: Name, what: Phrase) -> Clause | None:
    return _is((name,), what) if what.noun and not what.names and len(name) == 1 else None


def _vertices_of(names: Names, shape: Phrase) -> Clause | None:
    name = tuple(point for name in names for point in name)
    fits = shape.kind == POLYGON and len(name) == len(names) > 2 and shape.names in ((), (name,))
    return _is((name,), shape) if fits else None


def _formed(points: Phrase, shape: Phrase) -> Clause | None:
    return _vertices_of(points.names, shape) if points.noun in ("", "point") and not points.traits else None


def _similar_somehow(pair: Phrase) -> Clause | None:
    return say(pair, says("similar somehow"))


def _congruent_somehow(pair: Phrase) -> Clause | None:
    return None if pair.names or pair.parts else say(pair, says("congruent somehow"))


def _extreme(side: Phrase, shape: Phrase | None) -> Clause | None:
    return guessed(shape or head("triangle"), side.noun)


def _extremes(first: Phrase, second: Phrase, shape: Phrase | None) -> Clause | None:
    return guessed(shape or head("triangle"), first.noun, second.noun)


def _joined_up(points: Phrase, _: str | None, shape: Phrase) -> Clause | None:
    plain = shape.noun in ("triangle", "quadrilateral") and not shape.traits
    return mention(noun_of("figure", ends=points)) if plain else None


def _run_on(first: Clause, second: Clause) -> Clause | None:
    """A unit ends an equation, even with no comma after it."""
    last = first.phrases[-1]
    return joined("and", first, second) if last.noun == "number" and " " in last.detail else None


def _counted_then_named(det: str | None, count: int, noun: Phrase, names: Names) -> Phrase | None:
    """ "Two tangents, PA and PB, are drawn"."""
    return determined(det or "a", counted(count, named(noun, names))) if count > 1 else None


def _appositions(g: Grammar) -> None:
    g.rule("One", "Det? Count Noun , Names ,?", _counted_then_named, 0.3)
    g.rule("One", "the Names", lambda names: bare(names) if len(names[0]) > 1 else None, 1)
    g.rule("Label", "Label _ (? Number )?", lambda label, index: (label[0] + index,) if index.isdigit() else None)
    g.rule(
        "Label",
        "Label _ (? Name|Label )?",
        lambda label, index: (f"{label[0]}_{index[0]}",) if len(index) == 1 else None,
    )
    g.rule("One", "the adjacent|given|adjoining figure Name", lambda name: bare((name,)) if len(name) > 2 else None)
    g.rule("Head", "Noun NP", _signed, 0.1)
    g.rule("One", "One ,? respectively ,?", _plural, 0.3)
    g.rule("One", "One , of NP ,?", lambda phrase, owner: with_role(phrase, "of", owner), 1)
    g.rule(
        "One",
        f"One , {DRAWN}? Mods ,",
        lambda phrase, mods: with_traits(phrase, mods) if phrase.kind != POLYGON else None,
        3.2,
    )
    g.rule("One", "One ( see? Picture )", lambda phrase, _: phrase, 1)
    g.rule("One", "Names , One ,?", _described, 2.6)
    g.rule("One", "one_of Det Head", lambda _, noun: _one_of(noun), 1)
    g.rule("One", "a|another|the pair of Head", lambda noun: determined("a", counted(2, noun)))
    g.rule("One", "the? other|remaining Count sides", lambda n: counted(n, head("remaining side")), -0.1)
    g.rule("One", "the Count other|remaining sides", lambda n: counted(n, head("remaining side")), -0.1)
    g.rule("One", "any|some Count Head", lambda n, noun: determined("a", counted(n, noun)), 0.1)
    g.rule("One", "One ( or Name )", lambda point, other: point if point.kind == POINT and len(other) == 1 else None)
    g.rule("One", "One itself|themselves", cost=0.1)


def _definitions(g: Grammar) -> None:
    g.rule("Fact", f"Names {EXTENDED} Onward", lambda names, onward: say(bare(names), onward), 2.5)
    g.rule("Fact", "Chain Chain", _run_on, 1)
    alike = "similarly|analogously|likewise|in_a_similar_way|in_the_same_way|in_a_similar_manner"
    g.rule("Step", f"define|construct NP {alike}", lambda points: say(points, says("analogous")))
    g.rule("Step", f"{alike} ,? we? define|construct NP", lambda points: say(points, says("analogous")))
    g.word("Pred", f"defined|constructed {alike}", says("analogous"))
    g.rule("Fact", f"Names {BE}|form the? consecutive? vertices of NP", _vertices_of)
    g.rule("Fact", "they are|form the vertices of NP", lambda shape: mention(shape) if shape.names else None)
    g.rule("Fact", "NP form|make NP", _formed, 0.2)
    g.rule("Fact", f"NP {BE} joined Successively? to form|get|obtain a Noun", _joined_up, -0.1)
    g.rule("Step", f"NP {BE} such_that Fact", lambda p, fact: joined("and", mention(p), fact), 0.1)
    g.rule("Step", "denote_by Names is|as NP", _is, 0.5)
    g.rule(
        "Fact",
        "the|their? right_angles are|being at NP",
        lambda at: say(IT._replace(number=SEVERAL, kind=POLYGON), says("right", at=at)),
    )
    g.rule("Step", "One are|:? Chain And Chain And Chain", _sizes_of, 1)
    g.rule("Step", "the lengths of One are|:? Chain And Chain And Chain", _sizes_of, 1)
    g.rule("Fact", "Names One", _gapped, 2.2)
    g.rule("Fact", f"One {DRAWN}|joined Mods?", lambda what, mods: say(what, mods) if mods else mention(what), 2)
    g.rule(
        "Fact",
        "Sum equal_to Sum",
        lambda left, right: say(left, says("=", to=right)) if left.kind == AMOUNT else None,
        2,
    )
    g.rule("Fact", f"One and One {BE} Name|Label and Name|Label", _each_is)
    g.rule("Fact", f"Name|Label and Name|Label {BE}|denote One and One", lambda a, b, x, y: _each_is(x, y, a, b))
    g.rule("Fact", "Names denote|denotes|represent|represents respectively? NP", _is, 0.4)
    g.rule("Fact", f"NP {BE} denoted|called|labelled|labeled|named by|as? Names", lambda what, names: _is(names, what))
    g.rule("Fact", f"Names {BE} defined|chosen|taken as|to_be NP", _is)
    g.rule("Order", "define|take|choose Names as|to_be NP", _is)
    g.rule("Fact", f"Names {BE} such NP that Fact", lambda names, what, fact: joined("and", _is(names, what), fact))
    g.rule(
        "Fact",
        f"NP {BE} so {DRAWN} Mods? that Fact",
        lambda p, mods, fact: joined("and", mention(with_traits(p, mods or ())), fact),
    )
    g.rule("Fact", "the|its? vertex|point? Name coincides with NP", _coincident, -0.2)
    g.rule("Step", "there exists|exist|is|are|be NP", mention, 0.7)
    g.rule("Step", "Mods ,? there exists|is|are|be NP", lambda mods, phrase: mention(with_traits(phrase, mods)), 0.7)


def _joints(g: Grammar) -> None:
    g.rule("Tail", "Step", lambda step: step if step.act == "find" else None, 1)
    g.word("Link", "that|-_-_-|-_-", Clause("within goal"), 1)
    g.word("Pred", "different|distinct", says("differ"), 0.1)
    g.rule("Mods", ",? respectively ,? Mods", cost=0.2)
    g.rule("Pred", ", respectively , Pred")
    g.rule("Pred", f"{DRAWN} respectively|also Mods")
    g.rule("VP", "VP , respectively")
    g.rule("VP", "VP also", cost=0.1)
    g.rule("VP", "does_not|do_not coincide with One or One", _neither)
    g.rule("Mod", "other_than|different_from|distinct_from|not_equal_to|not_coinciding_with One or One", _neither)
    g.rule("Mod", "not_equal_to|not_coinciding_with NP", lambda other: says("distinct", to=other))
    g.word(
        "Link",
        "the following ratio? equalities|relations|conditions|equality|relation hold|holds|are_satisfied",
        Clause("pause"),
    )
    g.word("Sketch", "draw|sketch|make a|the rough|neat|labelled? figure|diagram|sketch", "")
    g.word("Aside", "Sketch", Clause("pause"))
    g.word("Aside", "Sketch from|using|with|for the|this|these given|above? information|data|facts", Clause("pause"))


def _alternatives(g: Grammar) -> None:
    g.rule("Fact", f"NP {BE} congruent", _congruent_somehow, -0.05)
    g.rule("Fact", f"NP {BE} {EACH}? similar|equiangular to_each_other?", _similar_somehow, -0.05)
    g.rule("Fact", f"NP {BE} either Pred or Pred", _one_or_other, 0.2)
    g.rule("Fact", f"NP {BE} Pred or Pred", _or_nor, 0.2)
    g.rule("Fact", "NP either VP or VP", _one_or_other, 0.2)
    g.rule("Fact", "NP VP or VP", lambda p, a, b: None if _denies(a) > _denies(b) else _one_or_other(p, a, b), 0.2)
    g.rule("Fact", f"NP {BE} either Pred or Fact", lambda p, a, fact: joined("or", say(p, a), fact), 0.2)
    g.rule("Fact", "either One or One VP", lambda a, b, vp: joined("or", say(a, vp), say(b, vp)))
    g.rule("Fact", "One of either One or One VP", _either)
    g.rule("Step", "from Fact it? follows that? Fact", lambda a, b: Clause("implies", clauses=(a, b)))
    g.rule("Step", "Fact implies|⇒ that? Fact", lambda a, b: Clause("implies", clauses=(a, b)))


def _claims(g: Grammar) -> None:
    g.rule("Claims", "Facts|Claims ,|; and Fact", lambda a, b: joined("and", a, b), 1)
    g.rule(
        "Claims",
        "Facts|Claims .|,|; that_is|in_particular|moreover|also|i_._e_. ,? Fact",
        lambda a, b: joined("and", a, b),
        1,
    )
    g.rule("Ending", "Facts|Claims .?", lambda claims: Clause("conclude", clauses=(claims,)), -0.2)
    g.rule(
        "Ending",
        "then ,? Facts|Claims .?",
        lambda claims: Clause("conclude", sayings=(Saying("then"),), clauses=(claims,)),
        -0.3,
    )
    g.word("Link", "that_is|in_particular|in_other_words|equivalently|i_._e_.", Clause("restate"), 0.1)


def _questions(g: Grammar) -> None:
    g.rule("Step", "which side of|in NP is the? Extreme", lambda shape, side: _extreme(side, shape))
    g.rule("Step", "what can|do you say|conclude|observe|notice about NP", _about)
    g.rule("Step", f"what kind|type|sort|special_type of a? Noun {BE} NP", lambda _, shape: guessed(shape, "shape"))
    g.rule("Step", "name|identify|determine|state|find the kind|type|shape|nature of NP", lambda p: guessed(p, "shape"))
    g.rule(
        "Step", "what_is|find|state|determine the|a relation|relationship between NP", lambda p: guessed(p, "relation")
    )
    g.rule("Step", "how are NP related", lambda pair: guessed(pair, "relation"))
    g.rule("Step", "compare NP", lambda pair: guessed(pair, "size"))
    greater = "greater|larger|longer|bigger|smaller|shorter"
    g.rule("Step", f"out_of|of NP ,? decide|state|find? which is {greater}", lambda pair: guessed(pair, "size"))
    g.rule(
        "Step",
        f"which is {greater} ,|:? One or One",
        lambda a, b: (
            guessed(both(a, b) or bare(a.names + b.names), "size") if a.kind == b.kind and a.names and b.names else None
        ),
    )
    g.rule("Step", "is One Pred", lambda subject, pred: claimed(say(subject, pred)), 0.5)
    g.rule("Step", "is One Sign", lambda subject, sign: claimed(say(subject, sign)), 0.5)
    g.rule("Step", "are NP Pred", lambda subject, pred: claimed(say(subject, pred)), 0.5)
    g.rule("Step", "does|do|will NP VP", lambda subject, vp: claimed(say(subject, vp)), 0.5)
    g.rule("Step", "can|could you|we say|conclude that Facts", claimed)
    g.word("Link", "state|check|determine|find|decide|examine|say|verify whether", Clause("prove"))
    g.word("Link", "or_not", Clause("within goal"))
    g.rule("Step", "determine|find|name|identify|state|which_is the Extreme side of|in? NP?", _extreme)
    g.rule("Step", "determine|find|name the Extreme and the? Extreme side|sides of|in? NP?", _extremes)


def _about(things: Phrase) -> Clause | None:
    single = len(things.names) == 1 and things.kind == POLYGON
    return guessed(things, "shape" if single else "relation")


def add_rules(g: Grammar) -> None:
    _appositions(g)
    _definitions(g)
    _joints(g)
    _alternatives(g)
    _claims(g)
    _questions(g)
