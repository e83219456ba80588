"""English verbs, clauses and the words that link them."""

from __future__ import annotations

from porism.read.chart import Grammar
from porism.read.grammar.english.words import (
    BE,
    COMPARATIVES,
    DRAWN,
    EACH,
    EACH_OTHER,
    EXTENDED,
    LIE,
    MEET,
)
from porism.read.grammar.formulas import operation
from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POLYGON
from porism.read.syntax import (
    IT,
    Clause,
    Phrase,
    Sayings,
    bare,
    chained,
    fronted,
    go_on,
    joined,
    mention,
    negated,
    noun_of,
    say,
    says,
    with_role,
    with_traits,
)


def _meetings(verb: str, pairs: tuple[tuple[Phrase, Phrase], ...]) -> Sayings | None:
    return chained(*(says(verb, to=curve, at=point) for curve, point in pairs))


def _verbs(g: Grammar) -> None:
    g.rule("Pred", "Mods")
    g.rule("Pred", "Quality")
    g.rule("Pred", "Quality and|,? Quality|Mods", chained, 0.1)
    g.rule("Pred", f"Mutual to_{EACH_OTHER.replace('|', '|to_')}? At?", lambda word, at: says(word, at=at))
    g.word("Pred", "collinear|in_a_line|in_a_straight_line|in_line", says("collinear"))
    g.word("Mod", "on a|one|the_same|a_common|a_single straight? line", says("collinear"), -0.3)
    g.word("Pred", "concyclic", says("concyclic"))
    g.word("Pred", "concurrent", says("concurrent"))
    g.word("Pred", "distinct|different", says("distinct"))
    g.rule("Pred", "concurrent At", lambda at: says("meets", at=at))
    g.rule("Pred", f"tangent to_{EACH_OTHER.replace('|', '|to_')}? At?", lambda at: says("touches", at=at), 0.2)
    for sign, words in COMPARATIVES.items():
        g.rule("Pred", f"{words} Sum", lambda other, sign=sign: says(sign, to=other))
    g.rule("Pred", "equal_to|as_long_as|the_same_as Value", lambda other: says("=", to=other), 0.1)
    g.rule("Pred", "Value long?", lambda value: says("=", to=value) if value.kind == AMOUNT else None)
    g.rule("Pred", "Values long?", lambda values: says("=", to=values))
    g.rule("Pred", "Mutual and Mutual As?", lambda a, b, to: chained(says(a, to=to), says(b, to=to)))
    for words, operator in (("more|greater|longer|larger", "+"), ("less|shorter|smaller", "-")):
        g.rule("Pred", f"Sum {words} than Sum", lambda a, b, op=operator: says("=", to=operation(op, b, a)))
    g.rule("Pred", "NP", lambda what: says("is", what=what), 0.1)
    g.rule("Pred", "in the ratio Value", lambda value: says("in ratio", to=value))
    g.rule("Pred", "not Pred", negated, 0.1)
    g.rule("Pred", "symmetric|symmetrical about|in|with_respect_to NP", lambda line: says("symmetric", along=line))
    g.rule("Pred", f"{DRAWN} Mods?", lambda mods: mods or ())
    g.rule(
        "Pred", f"{DRAWN} Mods? to|onto NP Mods?", lambda a, to, b: chained(a or (), says("reaches", to=to), b or ())
    )
    g.rule("Pred", f"{DRAWN} Mods? to VP", lambda mods, vp: chained(mods or (), vp))
    g.word("Pred", "joined|connected", ())
    g.rule("Pred", f"{EXTENDED} Onward?", lambda onward: onward or says("extended"))
    g.rule("Beyond", "beyond|past|through NP")
    g.rule("Onward", "Beyond? to|up_to NP", lambda beyond, to: says("extended", to=to, beyond=beyond))
    g.rule("Onward", "Beyond? to|so_as_to VP", lambda beyond, vp: chained(says("extended", beyond=beyond), vp))
    g.rule("Onward", "both_ways|in_both_directions|on_both_sides to NP", lambda to: says("extended both ways", to=to))
    g.rule("Onward", "Beyond? by its own length to NP", lambda beyond, to: says("doubled", to=to, beyond=beyond))
    g.rule("Onward", "Beyond", lambda beyond: says("extended", beyond=beyond))
    g.rule("Pred", "bisected at|by NP", lambda by: says("bisected", by=by))
    g.rule(
        "Pred",
        "folded|reflected along|over|across|in|about NP Image?",
        lambda line, to: says("folded", along=line, to=to),
    )
    g.rule("Image", "to|onto|into|to_give|to_get|to_obtain|to_form|to_the_position NP")
    for word, spellings in (
        ("", ""),
        (" clockwise", "clockwise"),
        (" anticlockwise", "anticlockwise|counterclockwise"),
    ):
        for pattern, order in (
            ("Turn? {} about|around NP Image", (0, 1)),
            ("about|around NP Turn? {} Image", (1, 0)),
            ("{} about|around NP Turn? Image", (1, 0)),
            ("{} Turn about|around NP Image", (0, 1)),
        ):
            g.rule(
                "Pred",
                "rotated " + pattern.format(spellings),
                lambda *a, w=word, o=order: says("rotated" + w, by=a[o[0]], about=a[o[1]], to=a[2]),
            )
    g.rule("Turn", "by|through? Sum", lambda size: size if size.kind == AMOUNT else None)

    g.rule("VP", f"{BE} {EACH}? Pred")
    g.rule("VP", "form|forms|make|makes NP", lambda what: says("is", what=what))
    g.rule("VP", f"{LIE} {EACH}? Mods")
    g.rule("VP", f"{LIE} in NP", lambda region: says("inside", to=region))
    g.rule("VP", f"{EACH} VP")
    g.rule("VP", "VP respectively|resp_.")
    g.rule("VP", "does_not|do_not VP", negated)
    g.rule("VP", "Sign")
    g.rule("VP", "coincide|coincides with NP", lambda other: negated(says("distinct", to=other)))
    g.rule("VP", "has|have Features")
    g.rule("VP", "share|shares|have|has a|the? common|same? Feature")
    g.rule("VP", "pass|passes|passing|go|goes through NP", lambda points: says("through", to=points))
    g.rule("VP", "contain|contains NP", lambda points: says("through", to=points))
    g.rule("VP", "equal|equals|measure|measures Value", lambda value: says("=", to=value))
    g.rule("VP", "subtends|subtend an_angle_of? Sum At", lambda size, at: says("subtends", by=size, at=at))
    g.rule("Trisected", "trisect|trisects NP")
    g.rule("Trisected", "divide NP into three equal parts")
    g.rule("VP", "exceeds Sum by Sum", lambda value, excess: says("=", to=operation("+", value, excess)))
    g.rule("VP", "exceeds Sum", lambda value: says(">", to=value))
    g.rule("Pairs", "NP At", lambda curve, at: ((curve, at),))
    g.rule("Pairs", "Pairs respectively? And to? NP At", lambda pairs, _, curve, at: (*pairs, (curve, at)))
    g.rule("VP", f"{MEET} with? Pairs", lambda pairs: _meetings("meets", pairs))
    g.rule("VP", f"{MEET}|concur {EACH_OTHER}? At", lambda at: says("meets", at=at))
    g.rule("VP", f"{MEET} {EACH_OTHER}? at_right_angles|perpendicularly At?", lambda at: says("perpendicular", at=at))
    g.rule("VP", f"{MEET} NP at_right_angles|perpendicularly At?", lambda to, at: says("perpendicular", to=to, at=at))
    g.rule(
        "VP",
        f"{MEET} {EACH_OTHER}? Mod At",
        lambda place, at: says("meets", at=with_traits(at, place)) if with_traits(at, place) else None,
    )
    g.word("VP", "concur", says("concurrent"))
    touch = "touch|touches|touching"
    g.rule("VP", f"{touch} Pairs", lambda pairs: _meetings("touches", pairs))
    g.rule("Pred", "tangent to Pairs", lambda pairs: _meetings("touches", pairs), 0.1)
    g.rule("VP", f"{touch} NP", lambda other: says("touches", to=other))
    g.rule("VP", f"{touch} {EACH_OTHER}? At?", lambda at: says("touches", at=at), 0.2)
    for way, word in (("externally", "touches outside"), ("internally", "touches inside")):
        g.rule("VP", f"{touch} {EACH_OTHER}? NP? {way} At?", lambda to, at, word=word: says(word, to=to, at=at))
        g.rule("Pred", f"{way}_tangent|tangent_{way} As? At?", lambda to, at, word=word: says(word, to=to, at=at))
    bisect = "bisect|bisects|bisecting"
    g.rule("VP", f"{bisect} both? NP At?", lambda what, at: says("bisects", to=what, at=at))
    g.rule("VP", f"{bisect} NP as_well_as NP", lambda a, b: chained(says("bisects", to=a), says("bisects", to=b)))
    g.rule("VP", f"{bisect} {EACH_OTHER} At?", lambda at: says("bisects", at=at))
    g.rule("VP", f"{bisect} {EACH_OTHER} at_right_angles", lambda: chained(says("bisects"), says("perpendicular")))
    g.rule("VP", f"{bisect} NP at_right_angles|perpendicularly", lambda what: says("perpendicularly bisects", to=what))
    g.rule(
        "VP",
        "Trisected",
        lambda what: says("is", what=noun_of("trisection points", of=what)) if what.kind == LINE else None,
    )
    g.rule("VP", "circumscribe|circumscribes NP", lambda what: says("circumscribed", to=what))
    g.rule(
        "VP", "divides|divide NP internally? in the? ratio of? Value", lambda line, k: says("divides", to=line, by=k)
    )
    g.rule("VP", "makes|make an_angle of Sum with NP", lambda size, line: says("makes angle", by=size, to=line))
    g.rule("VP", "land|lands|falls|maps|goes|moves at|on|to|onto NP", lambda image: says("lands", to=image))


def _clauses(g: Grammar) -> None:
    g.rule("Fact", "NP ,? respectively? VP", lambda subject, vp: say(subject, vp) if vp else mention(subject))
    g.rule("Fact", "Sum VP", lambda subject, vp: say(subject, vp) if subject.kind == AMOUNT and vp else None, 0.1)
    g.rule("Fact", "NP Mods|Quality", lambda subject, mods: say(subject, mods) if mods else None, 0.5)
    g.rule("Fact", "Names the|a|an NP", lambda names, what: say(bare(names), says("is", what=what)), 1.5)
    g.rule(
        "Fact",
        "Names =|:? NP",
        lambda names, what: (
            say(bare(names), says("is", what=what)) if what.roles and not what.names and what.kind != AMOUNT else None
        ),
        2,
    )
    g.rule("Fact", "both Fact", cost=0.2)
    g.rule("Facts", "Fact")
    g.rule("Facts", "Facts and Fact", lambda a, b: joined("and", a, b), 1)
    g.rule(
        "Fact",
        "Sum is_to Sum as Sum is_to Sum",
        lambda a, b, c, d: say(operation("/", a, b), says("=", to=operation("/", c, d))),
    )
    g.rule("Fact", "either? Fact or Fact", lambda a, b: joined("or", a, b))
    g.rule("Fact", "Fact if_and_only_if|iff|⇔|⟺ Fact", lambda a, b: joined("iff", a, b))
    g.rule("Step", "NP", lambda phrase: mention(phrase) if phrase.noun or phrase.traits else None, 2)
    g.rule(
        "Step",
        "in|inside|for|consider|there_is|there_are|we_have NP",
        lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE) else None,
        0.5,
    )
    g.rule(
        "Setting", "in NP", lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE) and shape.names else None, 1
    )
    g.rule("Step", "Fact Setting", lambda fact, setting: joined("and", setting, fact), 0.5)
    g.rule("Step", "Mods ,? Fact", fronted, 0.5)
    g.rule("Step", "Mods ,? Order", fronted, 0.5)
    g.rule("Step", "Order")
    g.rule("Step", "Mods ,? is|are|lies|lie taken|chosen|drawn? NP", lambda mods, p: mention(with_traits(p, mods)), 0.5)
    make = "draw|construct|erect|take|choose|pick|mark|drop|select|consider|build|join|connect"
    g.rule("Order", f"{make} NP", mention)
    g.rule("Order", f"{make} NP to? VP", say, 0.2)
    g.rule("Order", "join|connect Name to|and Name", lambda a, b: mention(bare((a + b,))) if len(a + b) == 2 else None)
    g.rule("Order", "Name is_joined_to Name", lambda a, b: mention(bare((a + b,))) if len(a + b) == 2 else None)
    g.rule("Order", "extend|produce|prolong NP Onward", say)
    g.rule(
        "Order",
        "extend|produce|prolong NP Onward and NP Onward",
        lambda a, x, b, y: joined("and", say(a, x), say(b, y)),
    )
    g.rule(
        "Order",
        "fold|reflect NP along|over|across|in NP Image?",
        lambda what, line, to: say(what, says("folded", along=line, to=to)),
    )
    g.rule(
        "Step", "let|denote_by Names denote|be? NP", lambda names, what: say(bare(names), says("is", what=what)), 0.3
    )
    g.rule(
        "Step",
        "NP has|have|satisfies|satisfy|is_such_that|are_such_that Fact",
        lambda p, f: joined("and", mention(p), f),
    )
    g.rule(
        "Step",
        "Count Noun of NP are_known|are_given",
        lambda _, noun, shape: mention(shape) if noun.kind & (ANGLE | LINE) else None,
    )
    g.rule("Tail", "and|,|,_and|but|( VP", go_on, 1.5)
    g.rule("Tail", "and|,|,_and|(|,_each|each Mods", go_on, 1.6)
    g.rule("Tail", ",|and|( no_three of_them|of_which? are|being? collinear", lambda: go_on(says("no three collinear")))
    g.rule("Tail", ",? whose NP VP", lambda p, vp: say(with_role(p, "of", IT), vp), 0.5)
    g.rule("Tail", "meeting|intersecting|cutting|crossing|to_meet Pairs", lambda p: go_on(_meetings("meets", p)), 1.5)

    ask = (
        "find|calculate|compute|determine|evaluate|work_out|what_is|what_are|how_long_is|how_big_is|"
        ""
        "how_many_degrees_is|how_many_degrees_are_in|what_will_be|how_large_is|to_find"
    )
    g.rule("Step", f"{ask} :? Asked in_degrees|in_cm|exactly?", lambda asked: Clause("find", asked))
    g.rule("Step", "Value = .|_", lambda asked: Clause("find", (asked,)))
    g.word(
        "Link",
        "to|required_to? prove|show|verify|demonstrate|deduce|rtp|r_._t_._p_.|claim|goal|"
        "explain_why that|the_following? :?",
        Clause("prove"),
    )
    g.word(
        "Link",
        "if|given|data|given_that|suppose|suppose_that|assume|assume_that|where|when|provided_that|"
        ""
        "it_is_given_that|it_is_known_that",
        Clause("suppose"),
        0.05,
    )
    g.word(
        "Link",
        "such_that|so_that|with|in_which|for_which|satisfying|making|so_as_to_make|in_such_a_way_that",
        Clause("pause"),
        0.05,
    )
    g.rule(
        "Link",
        "prove|show that ,? in|for NP ,",
        lambda shape: Clause("prove", (shape,)) if shape.kind == POLYGON else None,
    )
    g.word("Link", "then", Clause("then"))
    g.word(
        "Link",
        "and|and_that|let|also|but|while|now|hence|"
        "respectively|that_is|i_._e_.|moreover|next|additionally|in_addition|further|furthermore|we_have|finally",
        Clause("pause"),
        0.05,
    )
    g.word(
        "Link",
        "as? shown? in|from the? given|adjoining|following|above|adjacent? figure|diagram|fig|fig_.|"
        "picture Number? below|above|shown?",
        Clause("pause"),
    )
    g.word("Link", "as_shown|see_figure|see_the_figure|not_to_scale", Clause("pause"))
    g.word("Opening", "problem|exercise|question|q|ex|example|theorem|task .? Number? .|:|)?", Clause("pause"))
    g.word("Opening", "Number .|)", Clause("pause"))
    g.rule("Opening", "Name .|:|)", lambda name: Clause("pause") if len(name) == 1 and name[0][0] == "Q" else None)
    g.word("Link", "(|[ Number marks|mark|points|pts )|]", Clause("pause"))


def add_rules(g: Grammar) -> None:
    _verbs(g)
    _clauses(g)
