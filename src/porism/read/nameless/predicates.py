"""The grammar of what is said: verb phrases, modifiers after a noun, and clauses."""

from __future__ import annotations

from functools import partial

from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POINT, POLYGON
from porism.read.nameless import words
from porism.read.nameless.clauses import HOST
from porism.read.nameless.syntax import FIGURE, NOUNS, VERBS, Act, Clause, Phrase, phrases_in
from porism.read.nameless.trees import (
    Role,
    attach,
    both,
    fronted,
    having,
    is_complete,
    modify,
    named,
    qualified,
    said_of,
    with_role,
)
from porism.read.parsing.chart import Grammar

BE = "is|are|be|being"


_EQUAL_ANGLES = Phrase("angle", ANGLE, True, adjectives=("equal",))


def predicates(g: Grammar) -> None:
    g.rule("Act", "Verb")
    g.rule("Act", "Verb NP or NP", lambda act, a, b: _either(*(with_role(act, Role(("object",), p)) for p in (a, b))))
    g.rule("Act", "Verb NP", lambda act, p: with_role(act, Role(("object",), p)) if act.form != "ed" else None)
    g.rule("Act", "Act ,? Preposition NP|Total", lambda act, roles, p: with_role(act, Role(roles, p)), 0.05)
    g.rule("Act", "Act Adverb", lambda act, word: act._replace(adverbs=(*act.adverbs, word)), -0.05)
    g.rule("Act", "together|taken_together Act", lambda act: act._replace(adverbs=(*act.adverbs, "together")))
    g.word("Adverb", ",? each_to_each ,?", "each to each")
    g.rule("Act", "Act in_length|in_measure")
    g.rule("Act", "mutually Act")
    g.rule("Act", "Place NP", lambda word, p: with_role(Act(word, "place"), Role(("object",), p)), 0.1)
    g.rule("Act", "Act Place NP", _meeting_in, 0.2)
    g.rule("Act", "tangent to NP", lambda p: with_role(Act("touch"), Role(("object",), p)))
    g.rule("Act", "the_same as NP", lambda p: with_role(Act("equal"), Role(("to",), p)))
    g.word("Act", "tangent", Act("touch"), 0.2)
    g.rule("Act", "equals|equal|= NP|Total", lambda p: with_role(Act("equal", "finite"), Role(("to",), p)), 0.1)
    g.rule("Act", "exceeds|exceed|> NP|Total", lambda p: with_role(Act("greater", "finite"), Role(("than",), p)))
    g.rule("Act", "< NP|Total", lambda p: with_role(Act("less", "finite"), Role(("than",), p)))
    g.rule(
        "Act",
        "measures|measure|add_up_to NP",
        lambda p: Act("be", "finite", (("object", p),)) if p.sort == AMOUNT else None,
    )
    g.rule("Act", "Value more|greater|longer than NP", lambda v, p: Act("greater", roles=(("than", p), ("by", v))))
    g.rule("Act", "Value less|shorter|smaller than NP", lambda v, p: Act("less", roles=(("than", p), ("by", v))))
    g.rule("Act", "Values away|distant? from NP", lambda v, p: Act("distant", roles=(("object", v), ("from", p))))
    g.rule(
        "Act",
        "at a? distance|distances of? Values from NP",
        lambda v, p: Act("distant", roles=(("object", v), ("from", p))),
    )
    g.rule("Act", "Value apart", lambda v: Act("distant", roles=(("object", v),)))
    g.rule(
        "Act",
        "inclined Role? at NP",
        lambda to, p: Act("form", roles=(("object", p), *([("with", to.phrase)] if to else []))),
    )
    g.rule("Act", "inclined Adverb at NP", lambda a, p: Act("form", roles=(("object", p),), adverbs=(a,)))
    g.rule("Act", "equally inclined to NP", lambda p: Act("form", roles=(("object", _EQUAL_ANGLES), ("with", p))))
    g.rule("InRatio", "in the|a? ratio of? Ratio|NP")
    g.rule("InRatio", "in the ratio of NP to NP", lambda a, b: both(a, b, always=True))
    g.rule("InRatio", "in the same ratio as NP")
    g.rule("Act", "InRatio", lambda p: Act("proportional", roles=(("to", p),)))
    g.rule("Act", "Act InRatio", lambda act, p: with_role(act, Role(("to",), p)) if act.word == "divide" else None)
    g.rule("Act", "to_each_other|to_one_another as Ratio|NP", lambda p: Act("proportional", roles=(("to", p),)))
    g.rule("Act", "to_each_other|to_one_another InRatio", lambda p: Act("proportional", roles=(("to", p),)))
    g.rule("Act", "have|has the same ratio as NP", lambda p: Act("proportional", "finite", (("to", p),)))
    g.rule(
        "Act",
        "lies|lie|falls|fall|stand|stands Act",
        lambda act: act._replace(form="finite") if act.form in ("place", "adjective") else None,
    )
    # What follows "is".
    g.rule("Said", "Act", lambda act: (act,) if act.form != "finite" else None)
    g.rule("Said", "NP|Total", lambda p: (Act("be", roles=(("object", p),)),) if is_complete(p) else None, 0.2)
    g.rule("Said", "together NP|Total", lambda p: (Act("be", roles=(("object", p),), adverbs=("together",)),), 0.2)
    g.rule("Said", "not Said", lambda acts: (acts[0]._replace(negated=True),) if len(acts) == 1 else None)
    g.rule(
        "Said",
        "either? Said or Said",
        lambda a, b: (Act(a[0].word, options=(*a, *b)),) if len(a) == len(b) == 1 and not a[0].negated else None,
    )
    g.rule("Said", "Said ,? and|but Said", _joined, 0.3)
    g.rule("Said", "each|all|both Said", cost=0.1)
    g.rule("Said", "Said each")
    g.rule("Said", "of Values", lambda p: (Act("be", roles=(("object", p),)),), 0.2)
    g.rule("Said", "Quotient", lambda p: (Act("be", roles=(("object", p),)),), 0.2)
    g.rule("Said", "of Had", cost=0.3)
    g.rule("Said", f"{words.DRAWN} Said", cost=0.3)
    g.rule("VP", f"{BE} ,? Said")
    g.rule("VP", "Act", lambda act: (act,) if act.form == "finite" else None)
    g.rule("VP", "will|shall|must|all|each|both VP", cost=0.1)
    g.rule(
        "VP", "does_not|do_not|cannot VP", lambda acts: (acts[0]._replace(negated=True),) if len(acts) == 1 else None
    )
    g.rule("VP", "VP ,? and|but VP", lambda a, b: a + b, 0.3)
    g.rule("VP", "has|have Had")
    g.rule("VP", "VP ,? to|so_as_to|till_they|until_they VP", lambda a, b: a + b if a[-1].word == "produced" else None)
    g.rule("VP", ", if? produced , VP", lambda acts: (Act("produced"), *acts))
    g.rule("VP", "when|if produced VP", lambda acts: (Act("produced"), *acts))
    # What a thing has: "equal diagonals", "its diagonals equal", "radius 5 cm".
    g.rule("Had", "NP Said?", having, 0.2)
    g.rule("Had", "NP of|as Values", lambda p, v: having(p, (Act("be", roles=(("object", v),)),)))
    g.rule("Had", "length|lengths Values", lambda v: (Act("be", roles=(("object", v),)),), -0.3)
    g.rule("Had", "Had ,|and|,_and Had", lambda a, b: a + b, 0.2)
    g.rule(
        "Post",
        "Act",
        lambda act: (
            (act,)
            if act.form != "finite"
            and (act.roles or act.adverbs or act.word in ("produced", "reciprocal") or " " in act.word)
            else None
        ),
    )
    g.rule("Post", f"{words.DRAWN} Post")
    g.rule("Post", "not Said", lambda acts: (acts[0]._replace(negated=True),) if len(acts) == 1 else None)
    g.rule("Post", "which|that|each_of_which|all_of_which VP")
    g.rule("Post", "about NP", lambda p: (Act("circumscribe", "ed", (("about", p),)),) if p.sort & POLYGON else None)
    for category in ("Post", "VP"):
        g.rule(category, f"{category} ,? and NP again? at|in NP", _again)
    g.rule(
        "Act",
        "Verb with NP NP",
        lambda act, a, b: (
            act._replace(roles=(("with", a), ("object", b))) if act.word == "form" and a.sort & LINE else None
        ),
    )
    g.rule("Post", "to|so_as_to VP", cost=0.5)
    g.rule("Post", "with|having|of Had", cost=0.2)
    g.rule("Post", "Post ,? and|but Post", _joined, 0.1)
    g.rule("Post", "Clause", lambda c: (Act("whose", clause=c),) if HOST in phrases_in(c.subject) and c.acts else None)
    g.rule("Post", "in_which Clause", lambda c: (Act("whose", clause=c),) if c.acts else None)
    g.rule("Post", "of_which Clause", lambda c: (Act("whose", clause=c),) if c.acts else None)


def _meeting_in(act: Act, place: str, region: Phrase) -> Act | None:
    where = with_role(Act(place, "place"), Role(("object",), region))
    if act.word != "meet" or where is None or (place == "on" and region.sort & POINT):
        return None
    return with_role(act, Role(("at",), Phrase("point", POINT, determiner="a", acts=(where,))))


def _on_diameter(circle: Phrase, line: Phrase) -> Phrase | None:
    return qualified("diametral", attach(circle, Role(("on",), line))) if circle.sort == CIRCLE else None


def _either(one: Act | None, other: Act | None) -> Act | None:
    return Act(one.word, one.form, options=(one, other)) if one and other else None


def _joined(first: tuple[Act, ...], rest: tuple[Act, ...]) -> tuple[Act, ...] | None:
    """In "equal and parallel to the base", both words take the base."""
    last, following = first[-1], rest[0]
    if (
        following.word == "be"
        and following.roles
        and last.roles
        and (_is_value(following) or following.roles[0][1].sort & ~(AMOUNT | POLYGON))
    ) and (following.roles[0][1].sort & last.roles[-1][1].sort or following.roles[0][1].sort == ANGLE):
        return None  # "are 6 cm and 8 cm" is one list
    is_bare = last == Act(last.word) and "to" in VERBS[last.word].roles
    if is_bare and [role for role, _ in following.roles] == ["to"] and following.form == "adjective":
        return (*first[:-1], last._replace(roles=following.roles), *rest)
    return first + rest if len(first) == 1 else None


def _as(a: Phrase, b: Phrase, c: Phrase, d: Phrase) -> Clause | None:
    others = both(c, d, always=True)
    return said_of(both(a, b, always=True), (Act("proportional", roles=(("to", others),)),)) if others else None


def _gapped(subject: Phrase, acts: tuple[Act, ...]) -> Clause | None:
    is_plain = (
        acts[0].form == "adjective"
        and not acts[0].options
        and (acts[0].word != "be" or subject.word == "name" or _is_value(acts[0]))
    )
    clause = said_of(subject, acts) if is_plain else None
    return clause._replace(is_gapped=True) if clause else None


def _is_value(act: Act) -> bool:
    return bool(act.roles) and act.roles[0][1].word == "value"


def _encircled(phrase: Phrase) -> Clause | None:
    return said_of(phrase, (Act("cyclic" if phrase.sort & POLYGON else "concyclic"),))


def _again(acts: tuple[Act, ...], phrase: Phrase, at: Phrase) -> tuple[Act, ...] | None:
    """In "cutting the chord at D, and the circle at E" the verb serves twice."""
    if acts[-1].word not in ("meet", "touch") or "at" not in dict(acts[-1].roles) or not phrase.sort & (LINE | CIRCLE):
        return None
    return (*acts, acts[-1]._replace(roles=(("object", phrase), ("at", at)))) if at.sort & POINT else None


def clauses(g: Grammar) -> None:
    g.rule("Clause", "NP|Total ,? VP", said_of)
    g.rule("Clause", "NP is to NP as NP is? to NP", _as)
    g.rule(
        "Clause",
        "in|for NP ,? Clause",
        lambda p, c: c._replace(setting=p) if p.sort & FIGURE and p.word in NOUNS and not c.setting else None,
        0.3,
    )
    g.rule(
        "Clause",
        f"a|an Head {BE} formed which|that VP",
        lambda head, acts: (
            said_of(head._replace(determiner="the", adjectives=(*head.adjectives, "formed")), acts)
            if head.sort == POLYGON
            else None
        ),
    )
    g.rule(
        "Clause",
        "out? of the? NP",
        lambda p: Clause(p._replace(determiner="")) if p.sort == CIRCLE and p.number else None,
        2,
    )
    g.rule("Clause", "in NP", lambda p: Clause(p) if p.sort & FIGURE and p.word in NOUNS else None, 1)
    g.rule("Drawing", "Drawing taking|with NP as a? diameter|diameters", _on_diameter)
    g.rule("Long", f"Core {words.DRAWN}? taking|with NP as a? diameter|diameters", _on_diameter)
    g.rule("Clause", "Role ,? Clause", fronted, 1)
    g.rule(
        "Clause",
        "Clause in NP",
        lambda c, p: (
            c._replace(setting=p)
            if p.sort & FIGURE and p.word in NOUNS and p.determiner in ("a", "any") and not c.setting
            else None
        ),
        1.5,
    )
    # "From a point two tangents are drawn to a circle" says no more than "two tangents from a point to a circle".
    g.rule("Drawing", f"NP ,? {BE} {words.DRAWN}")
    g.rule("Drawing", "we? draw|describe|take NP")
    g.rule("Drawing", "there is|are|be NP")
    g.rule("Drawing", "Drawing ,? Role", attach, 0.5)
    g.rule("Drawing", "Drawing ,? After", lambda p, word: qualified(word, p) if word else None, 0.5)
    g.rule("Drawing", "Drawing ,? Post", partial(modify, True), 0.5)
    g.rule("Fronted", "Role ,? Drawing|Fronted", lambda role, p: attach(p, role, in_front=True))
    g.rule("Clause", "Drawing|Fronted", Clause, -0.2)
    g.rule("Clause", "NP Said", _gapped, 2)
    g.rule("Clause", "a circle may|can be circumscribed|described|drawn about|around|round|through NP", _encircled)
    g.rule("Clause", f"Names {BE}? joined", lambda names: Clause(named(names)) if len(names[0]) == 2 else None)
    g.rule("Clause", "join Names", lambda names: Clause(named(names)) if len(names[0]) == 2 else None)
    g.rule("Clause", "Span : Span :_:|= Span : Span", lambda a, b, c, d: _as(a, b, c, d))
    g.rule("Asked", "find|calculate|determine|compute|what_is|what_are|find_out|work_out NP")
    g.rule("Asked", "how_far is NP from NP", lambda a, b: Phrase("distance", AMOUNT, roles=(("of", a), ("from", b))))
    g.rule("Asked", "NP is|are equal_to? _?", lambda p: p if p.sort & (AMOUNT | LINE | ANGLE) else None, 2)
    g.rule("Asked", "how_long is|are NP")
