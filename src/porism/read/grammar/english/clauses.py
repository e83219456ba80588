"""English verbs, clauses and the words that link them."""

from __future__ import annotations

from porism.read.grammar.english.meetings import meetings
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
from porism.read.grammar.formulas import differing, is_constant, numeral, operation
from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    IT,
    Clause,
    Phrase,
    Sayings,
    bare,
    chained,
    claimed,
    fronted,
    go_on,
    has,
    head,
    joined,
    loosely_or,
    mention,
    named,
    negated,
    noun_of,
    say,
    says,
    stray,
    with_role,
    with_traits,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name


def _same(size: Phrase) -> Sayings | None:
    return has(with_traits(size, says("="))) if size.kind == AMOUNT else None


def _than_each(sign: str, others: Phrase) -> Sayings | None:
    return chained(*(says(sign, to=others._replace(names=(n,), number=0)) for n in others.names)) or None


def _apposed(names: tuple[Name, ...], what: Phrase) -> Clause | None:
    """Shorthand such as "ABCD parallelogram" and "AD median"."""
    return say(bare(names), says("is", what=what)) if named(what, names) and what.noun != "point" else None


def _sized(noun: Phrase, size: Phrase) -> Clause | None:
    """Shorthand such as "radius 5"."""
    sized = noun.noun in ("radius", "diameter", "side", "side length", "area", "perimeter")
    return say(noun, says("=", to=size)) if sized and is_constant(size) else None


def _split(line: Phrase, parts: tuple[Name, ...]) -> Sayings | None:
    """Dividing BC into BD and DC is meeting it at D."""
    if len(parts) != 2 or len(line.names) != 1 or set(parts[0]) ^ set(parts[1]) != set(line.names[0]):
        return None
    cut = bare((tuple(set(parts[0]) & set(parts[1])),)) if len(parts[0]) == 2 else None
    return says("meets", to=line if line.noun else named(head("segment"), line.names), at=cut) if cut else None


def _as_long(line: Phrase, size: Phrase) -> Clause:
    return Clause("compare", (line, size), says("=") or ())


def _lengthened(line: Phrase, size: Clause) -> Clause | None:
    extension = noun_of("extension", of=line)
    return Clause("cut", (extension,), clauses=(size,)) if extension else None


def _verbs(g: Grammar) -> None:
    g.word("Onward", "both_ways|in_both_directions|on_both_sides", says("extended both ways"), 0.5)
    g.rule("Pred", "Mods")
    g.rule("Pred", "Quality")
    g.rule("Pred", "Quality and|,? Quality|Mods", chained, 0.1)
    g.rule("Pred", f"Mutual to_{EACH_OTHER.replace('|', '|to_')}? At?", lambda word, at: says(word, at=at))
    g.word("Pred", "collinear|in_a_line|in_a_straight_line|in_line", says("collinear"))
    g.word("Mod", "on|in a|one|the_same|a_common|a_single|one_and_the_same straight? line", says("collinear"), -0.3)
    g.word("Pred", "concyclic", says("concyclic"))
    g.word("Pred", "concurrent", says("concurrent"))
    g.word("Pred", "distinct|different", says("distinct"))
    g.rule("Pred", "concurrent At", lambda at: says("meets", at=at))
    g.rule("Pred", f"tangent to_{EACH_OTHER.replace('|', '|to_')}? At?", lambda at: says("touches", at=at), 0.2)
    for sign, words in COMPARATIVES.items():
        g.rule("Pred", f"{words} Sum", lambda other, sign=sign: says(sign, to=other))
        g.rule("Pred", f"{words} both|each_of|either_of NP", lambda others, sign=sign: _than_each(sign, others))
        g.rule("Pred", f"together {words} Sum", lambda other, sign=sign: says(f"together {sign}", to=other))
    g.rule("Pred", "equal_to|as_long_as|the_same_as Value", lambda other: says("=", to=other), 0.1)
    g.rule("Pred", "Value long?", lambda value: says("=", to=value) if value.kind == AMOUNT else None)
    g.rule("Pred", "Values long?", lambda values: says("=", to=values))
    g.rule("Pred", "Mutual and Mutual As?", lambda a, b, to: chained(says(a, to=to), says(b, to=to)))
    for words, operator in (("more|greater|longer|larger", "+"), ("less|shorter|smaller", "-")):
        g.rule("Pred", f"Sum {words} than Sum", lambda a, b, op=operator: differing(op, b, a))
    g.rule("Pred", "NP", lambda what: says("is", what=what), 0.1)
    g.rule("Pred", "in the|a? ratio of? Value", lambda value: says("in ratio", to=value))
    g.rule("Pred", "in the|a? ratio of? Ratio", lambda r: says("in ratio", to=r._replace(noun="and")), 0.1)
    g.rule("Pred", "equal_in|of_equal|of_the_same Noun", _same, 0.1)
    g.word("Pred", "noncollinear|non_collinear", says("no three collinear"))
    g.word("Pred", "opposite rays", says("opposite rays"))
    g.word("Pred", "a? linear pair", says("linear pair"))
    g.rule("Pred", "joined|connected to|with NP", lambda other: says("joined", to=other))
    g.rule("Pred", "joined|drawn and Pred")
    g.rule(
        "Pred",
        f"inclined to_{EACH_OTHER.replace('|', '|to_')}? at an_angle_of|angle_of? Sum",
        lambda size: says("makes angle", by=size),
    )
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
    g.rule(
        "Onward", "Beyond? to|up_to|till|until|as_far_as NP", lambda beyond, to: says("extended", to=to, beyond=beyond)
    )
    g.rule("Onward", "Beyond? to|so_as_to VP", lambda beyond, vp: chained(says("extended", beyond=beyond), vp))
    g.rule(
        "Onward",
        "both_ways|both_the_ways|in_both_directions|on_both_sides|on_either_side to NP",
        lambda to: says("extended both ways", to=to),
    )
    g.rule("Onward", "Beyond? by its own length to NP", lambda beyond, to: says("doubled", to=to, beyond=beyond))
    g.rule("Onward", "Beyond? its own length to NP", lambda beyond, to: says("doubled", to=to, beyond=beyond))
    g.rule("Pred", "doubled to NP", lambda to: says("doubled", to=to))
    g.rule("Onward", "Beyond", lambda beyond: says("extended", beyond=beyond))
    g.rule("Pred", "bisected at|in|by NP", lambda by: says("bisected", by=by))
    g.rule("Pred", "bisected by NP At", lambda by, at: says("bisected", by=by, at=at))
    g.rule("Pred", "bisected At by NP", lambda at, by: says("bisected", by=by, at=at))
    g.rule("VP", f"{BE} {EACH}? Pred")
    g.rule("VP", "form|forms|make|makes NP", lambda what: says("is", what=what))
    g.word("VP", "form a linear pair", says("linear pair"))
    g.word("VP", "form|make a straight? line", says("collinear"), -0.1)
    g.rule("VP", f"{LIE} {EACH}? Mods")
    g.rule("VP", f"{LIE}|is on|along NP", lambda line: says("along", to=line), 0.5)
    g.rule("VP", f"{LIE} ,? in_that_order|in_this_order|in_order ,? Mods", lambda at: chained(at, says("in order")))
    g.rule("Pred", "cut|crossed|met|intersected by NP At", lambda by, at: says("meets", to=by, at=at))
    g.rule("VP", f"{LIE} in NP", lambda region: says("inside", to=region))
    g.rule("VP", f"{EACH} VP")
    g.rule("VP", "VP respectively|resp_.|too|as_well")
    g.rule("VP", "does_not|do_not VP", negated)
    g.rule("VP", "Sign")
    g.rule("VP", "coincide|coincides with NP", lambda other: negated(says("distinct", to=other)))
    g.rule("VP", "has|have Features")
    g.rule("VP", "share|shares|have|has a|the? common|same? Feature")
    g.rule("VP", "pass|passes|passing|go|goes through NP", lambda points: says("through", to=points))
    g.rule("VP", "contain|contains NP", lambda points: says("through", to=points))
    g.rule("VP", "equal|equals|measure|measures Value", lambda value: says("=", to=value))
    g.rule("VP", "subtends|subtend an_angle_of? Sum At", lambda size, at: says("subtends", by=size, at=at))
    g.rule("VP", "subtends|subtend a_right_angle At", lambda at: says("subtends", by=numeral(90, "°"), at=at))
    g.rule("VP", "trisect NP", lambda whole: says("trisects", to=whole), 0.1)
    g.rule("Trisected", "trisect|trisects NP")
    g.rule("Trisected", "divide NP into three equal parts")
    g.rule("VP", "equal|measure Values", lambda values: says("=", to=values))
    g.rule("VP", "add_up_to|sum_to|total|together_make|together_equal Sum", lambda total: says("together =", to=total))
    g.rule("Pred", "together equal_to Sum", lambda total: says("together =", to=total))
    g.rule("VP", "must|will|should|shall VP")
    g.word("VP", "have a common_point|point_in_common", says("concurrent"))
    g.rule("VP", "divides|divide|splits|cuts NP into the? two? segments|parts Names", _split)
    g.rule("VP", "exceeds Sum by Sum", lambda value, excess: says("=", to=operation("+", value, excess)))
    g.rule("VP", "exceeds Sum", lambda value: says(">", to=value))
    g.rule("Pairs", "NP At", lambda curve, at: ((curve, at),))
    g.rule("Pairs", "Pairs ; and NP At", lambda pairs, curve, at: (*pairs, (curve, at)), 0.5)
    g.rule("Pairs", "NP , At", lambda curve, at: ((curve, at),), 0.8)
    g.rule("Pairs", "Pairs respectively? And to? NP At", lambda pairs, _, curve, at: (*pairs, (curve, at)))
    g.rule("VP", f"{MEET} with? Pairs", lambda pairs: meetings("meets", pairs))
    g.rule("VP", f"{MEET}|concur {EACH_OTHER}? At", lambda at: says("meets", at=at))
    g.rule(
        "VP",
        f"{MEET} {EACH_OTHER}? at_right_angles|at_right_angle|at_a_right_angle|perpendicularly At?",
        lambda at: says("perpendicular", at=at),
    )
    g.rule(
        "VP",
        f"{MEET} NP at_right_angles|at_right_angle|at_a_right_angle|perpendicularly At?",
        lambda to, at: says("perpendicular", to=to, at=at),
    )
    g.rule(
        "VP",
        f"{MEET} {EACH_OTHER}? Mod At",
        lambda place, at: says("meets", at=with_traits(at, place)) if with_traits(at, place) else None,
    )
    g.word("VP", "concur", says("concurrent"))
    g.word("VP", f"{MEET}|pass at|in|through one|a_single|a_common|the_same point", says("concurrent"), -0.3)
    touch = "touch|touches|touching"
    g.rule("VP", f"{touch} Pairs", lambda pairs: meetings("touches", pairs))
    g.rule("Pred", "tangent to Pairs", lambda pairs: meetings("touches", pairs), 0.1)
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
    g.rule(
        "VP",
        f"{bisect} NP at_right_angles|at_right_angle|at_a_right_angle|perpendicularly",
        lambda what: says("perpendicularly bisects", to=what),
    )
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


def _clauses(g: Grammar) -> None:
    g.rule("Tail", ",? but|and not Pred", lambda pred: go_on(negated(pred)), 1.5)
    g.rule("Step", "of|among NP", lambda parts: mention(parts) if parts.noun in ("angles", "side") else None, 1)
    g.rule("Step", "in a|an Name", lambda name: mention(bare((name,))) if len(name) in (3, 4) else None, 0.5)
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
    g.rule("Fact", "Names Noun", _apposed, 2.5)
    g.rule("Fact", "Noun Sum", _sized, 2.5)
    g.rule("Fact", "NP VP ,? and so is|are|do|does NP", lambda a, vp, b: joined("and", say(a, vp), say(b, vp)))
    g.rule("Fact", "NP VP , as is|are|do|does NP", lambda a, vp, b: joined("and", say(a, vp), say(b, vp)), 0.5)
    g.rule("Fact", "the|its right_angle is|being at NP", lambda at: say(head("triangle"), says("right", at=at)))
    g.rule("Fact", "both Fact", cost=0.2)
    g.rule("Facts", "Fact")
    g.rule("Facts", "Facts and Fact", lambda a, b: joined("and", a, b), 1)
    g.rule(
        "Fact",
        "Sum is_to Sum as Sum is_to Sum",
        lambda a, b, c, d: say(operation("/", a, b), says("=", to=operation("/", c, d))),
    )
    g.rule("Fact", "either Fact or Fact", lambda a, b: joined("or", a, b))
    g.rule("Fact", "Fact or Fact", loosely_or)
    iff = "if_and_only_if|if_,_and_only_if|iff|⇔|⟺|exactly_when|precisely_when|when_and_only_when"
    g.rule("Fact", f"Facts ,? {iff} ,? Facts", lambda a, b: joined("iff", a, b))
    g.rule("Step", "NP", lambda phrase: stray(phrase) if phrase.noun or phrase.traits else None, 2)
    g.rule(
        "Step",
        "in|inside|for|consider|there_is|there_are|we_have|given|of|out_of NP",
        lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE) else None,
        0.5,
    )
    g.word(
        "Picture",
        "the|this? given|adjoining|following|above|below|adjacent|accompanying? Drawing Numbering? Beside?",
        "",
    )
    g.word("Numbering", "Number", "")
    g.word("Numbering", "Numbering .|- Number", "")
    g.word("Numbering", "Numbering? ( Item )", "", 0.5)
    g.word("Numbering", "( Number )", "")
    g.word("Drawing", "figure|diagram|fig|fig_.|picture|sketch|drawing", "")
    g.word(
        "Beside",
        "below|above|shown|alongside|given_below|given_alongside|shown_below|at_right|on_the_right|given|given_above|given_here|here|shown_above|shown_here",
        "",
    )
    g.rule("Step", "Picture shows|represents|depicts NP", lambda _, shown: mention(shown), 0.5)
    g.rule("Step", "in Picture of NP Beside?", lambda _, shown, __: mention(shown), 0.4)
    g.rule("Step", "for NP", lambda point: mention(point) if point.kind == POINT and point.traits else None, 0.6)
    g.rule("Step", "here_is|here_are|shown_is|we_are_given|you_are_given NP", mention, 0.5)
    g.rule("Step", "then Facts . prove it|this", claimed)
    g.rule(
        "Setting", "in NP", lambda shape: mention(shape) if shape.kind & (POLYGON | CIRCLE) and shape.names else None, 1
    )
    g.rule("Step", "Fact Setting", lambda fact, setting: joined("and", setting, fact), 0.5)
    g.rule("Step", "Mods ,? Fact", fronted, 0.5)
    g.rule("Step", "Mods ,? Order", fronted, 0.5)
    g.rule(
        "Step", "Mods NP", lambda mods, p: mention(with_traits(p, mods)) if p.noun == "point" and p.names else None, 2
    )
    g.rule("Step", "Order")
    g.rule("Step", "Mods ,? is|are|lies|lie taken|chosen|drawn? NP", lambda mods, p: mention(with_traits(p, mods)), 0.5)
    make = "draw|construct|erect|take|choose|pick|mark|drop|select|consider|build"
    make += "|join|connect|complete|describe|locate|place|form|let_fall|raise|define|fix"
    make = "|".join(f"{we}{word}" for word in make.split("|") for we in ("", "we_"))
    g.rule("Order", f"{make} NP", mention)
    g.rule("Order", f"{make} NP to? VP", say, 0.2)
    g.rule("Order", "join|connect Name to|and Name", lambda a, b: mention(bare((a + b,))) if len(a + b) == 2 else None)
    g.rule("Order", "join|connect NP to|with NP", lambda a, b: say(a, says("joined", to=b)), 0.1)
    g.rule(
        "Order", "denote|call|label|name NP by|as? Names", lambda what, names: say(bare(names), says("is", what=what))
    )
    g.rule("Length", "Chain")
    g.rule("Length", "Line equal_to Sum", _as_long)
    g.word("Cut", "cut_off|mark_off|lay_off|set_off|take|cut", "")
    g.rule("Step", "Cut Length from|on|along NP", lambda _, size, line: Clause("cut", (line,), clauses=(size,)), 0.2)
    g.rule("Step", "from|on|along NP ,? Cut Length", lambda line, _, size: Clause("cut", (line,), clauses=(size,)), 0.2)
    g.rule("CutOff", "Line is|be cut_off|taken|marked_off|laid_off equal_to Sum", _as_long)
    g.rule("Step", "from|on|along NP ,? CutOff", lambda line, size: Clause("cut", (line,), clauses=(size,)), 0.2)
    g.rule("Order", "extend|produce|prolong NP by a_length|a_segment? Length", _lengthened)
    g.rule("Order", "extend|produce|prolong NP Onward", say)
    g.rule(
        "Order",
        "extend|produce|prolong NP Onward and NP Onward",
        lambda a, x, b, y: joined("and", say(a, x), say(b, y)),
    )
    g.rule(
        "Step", "let|denote_by Names denote|be? NP", lambda names, what: say(bare(names), says("is", what=what)), 0.3
    )
    g.rule(
        "Step",
        "NP has|have|satisfies|satisfy|is_such_that|are_such_that|has_side_lengths|has_sides|has_angles Fact",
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
    g.rule("Tail", f"and|,|,_and {EXTENDED} Onward", go_on, 1.5)
    g.rule("Tail", ",? whose NP VP", lambda p, vp: say(with_role(p, "of", IT), vp), 0.5)
    g.rule("Tail", "meeting|intersecting|cutting|crossing|to_meet Pairs", lambda p: go_on(meetings("meets", p)), 1.5)


def add_rules(g: Grammar) -> None:
    _verbs(g)
    _clauses(g)
