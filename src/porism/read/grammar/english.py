"""English.

Beside the categories of `formulas`: Mod (may follow a noun or "is"), Pred (may follow "is"), VP, and Fact (a
clause that states something).
"""

from __future__ import annotations

from fractions import Fraction

from porism.read.chart import Grammar
from porism.read.grammar.formulas import numeral, operation
from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POINT, POLYGON
from porism.read.syntax import (
    IT,
    SEVERAL,
    Clause,
    Phrase,
    Sayings,
    bare,
    both,
    chained,
    counted,
    determined,
    fronted,
    go_on,
    has,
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

_NOUNS = {
    "point": "point|pt",
    "vertex": "vertex|corner",
    "midpoint": "midpoint|mid_point|middle_point|midpt",
    "feet": "foot",
    "projection": "projection|orthogonal_projection",
    "intersection": "intersection|intersection_point|point_of_intersection|meeting_point|common_point",
    "contact": "point_of_contact|point_of_tangency|tangency_point|contact_point|touch_point",
    "centre": "centre|center",
    "circumcentre": "circumcentre|circumcenter",
    "incentre": "incentre|incenter",
    "centroid": "centroid|barycentre|barycenter",
    "orthocentre": "orthocentre|orthocenter",
    "reflection": "reflection|mirror_image|symmetric_point",
    "image": "image",
    "line": "line|straight_line|transversal",
    "segment": "segment|line_segment|seg",
    "ray": "ray|half_line",
    "extension": "extension|prolongation|continuation",
    "side": "side|edge|arm",
    "opposite side": "opposite_side",
    "diagonal": "diagonal",
    "hypotenuse": "hypotenuse",
    "base": "base",
    "leg": "leg|equal_side|lateral_side|nonparallel_side",
    "median": "median",
    "altitude": "altitude|height",
    "midline": "midline|midsegment",
    "bisector": "bisector|angle_bisector|internal_bisector|internal_angle_bisector|interior_angle_bisector",
    "external bisector": "external_bisector|external_angle_bisector|exterior_angle_bisector|exterior_bisector",
    "perpendicular bisector": "perpendicular_bisector|right_bisector|⊥_bisector",
    "perpendicular": "perpendicular|perpendicular_line",
    "parallel": "parallel|parallel_line",
    "chord": "chord",
    "diameter": "diameter",
    "radius": "radius",
    "tangent": "tangent|tangent_line|tangent_segment",
    "secant": "secant|secant_line",
    "angle": "angle|interior_angle",
    "exterior angle": "exterior_angle|external_angle|exterior_∠|exterior_angle_∠",
    "triangle": "triangle|triangle_△|tri",
    "quadrilateral": "quadrilateral|quad|quad_.",
    "polygon": "polygon",
    "pentagon": "pentagon",
    "hexagon": "hexagon",
    "octagon": "octagon",
    "trapezoid": "trapezoid|trapezium",
    "parallelogram": "parallelogram|∥_gm",
    "rectangle": "rectangle",
    "rhombus": "rhombus",
    "square": "square",
    "circle": "circle|circle_⊙",
    "semicircle": "semicircle",
    "concentric circles": "concentric_circle",
    "circumcircle": "circumcircle|circumscribed_circle",
    "incircle": "incircle|inscribed_circle",
    "first circle": "first_circle|first",
    "second circle": "second_circle|second",
    "larger circle": "larger_circle|outer_circle|bigger_circle",
    "smaller circle": "smaller_circle|inner_circle",
    "arc": "arc",
    "minor arc": "minor_arc|smaller_arc|shorter_arc",
    "major arc": "major_arc|larger_arc|longer_arc",
    "length": "length",
    "measure": "measure|size|value|magnitude|degree_measure|exact_value",
    "area": "area",
    "perimeter": "perimeter|circumference",
    "side length": "side_length",
    "distance": "distance|perpendicular_distance",
    "sum": "sum",
    "product": "product",
    "ratio": "ratio",
    "sin": "sine",
    "cos": "cosine",
}
_PLURALS = {"vertex": "vertices", "foot": "feet", "radius": "radii", "rhombus": "rhombuses|rhombi"}
_QUALITIES = {
    "acute": "acute|acute_angled",
    "obtuse": "obtuse|obtuse_angled",
    "right": "right|right_angled|rt|rt_.|right_angle",
    "isosceles": "isosceles",
    "equilateral": "equilateral",
    "scalene": "scalene",
    "regular": "regular",
    "convex": "convex",
    "cyclic": "cyclic",
}
_MUTUAL = {
    "parallel": "parallel",
    "perpendicular": "perpendicular|at_right_angles|orthogonal",
    "congruent": "congruent",
    "similar": "similar",
    "=": "equal|equal_in_length",
    "supplementary": "supplementary",
    "complementary": "complementary",
}
_COMPARATIVES = {
    ">": "greater_than|longer_than|larger_than|bigger_than|more_than",
    "<": "less_than|shorter_than|smaller_than",
    ">=": "at_least|greater_than_or_equal_to",
    "<=": "at_most|less_than_or_equal_to",
}
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_PARTS = {"half": 2, "third|thirds": 3, "quarter|quarters|fourth|fourths": 4, "fifth|fifths": 5, "sixth": 6}

BE = "is|are|be|being"
EACH = "respectively|resp_.|in_turn|both|each|all|also|again"
DRAWN = "drawn|constructed|erected|described|built|taken|chosen|marked|dropped|located|situated|placed|selected|given"
EXTENDED = "extended|produced|prolonged"
EACH_OTHER = "each_other|one_another"
MEET = "meet|meets|meeting|intersect|intersects|intersecting|cut|cuts|cutting|cross|crosses|crossing"
LIE = "lie|lies|lying|fall|falls"


def _plural(phrase: str) -> str:
    first, of, rest = phrase.partition("_of_")
    return _PLURALS.get(phrase) or f"{first}s{of}{rest}"


def _nouns(g: Grammar) -> None:
    for word, spellings in _NOUNS.items():
        g.word("Noun", spellings, head(word))
        g.word("Noun", "|".join(map(_plural, spellings.split("|"))), head(word, SEVERAL))
    g.word("Noun", "bisector_of the? exterior|external angle|∠", head("external bisector"), 0.5)
    g.rule(
        "One",
        "the? bisector_of the? exterior|external angle|∠ Name",
        lambda p: noun_of("external bisector", start=bare((p,))) if len(p) == 1 else None,
    )
    g.word("Noun", "whole|full line", head("line"))
    for word, spellings in _QUALITIES.items():
        g.word("Quality", spellings, says(word))
    g.rule("Noun", "Quality ,? Noun", lambda quality, noun: with_traits(noun, quality))
    for word, spellings in _MUTUAL.items():
        g.word("Mutual", f"mutually? {spellings}", word)
    g.rule(
        "Noun", "Mutual Noun", lambda word, noun: with_traits(noun, says(word)) if noun.number == SEVERAL else None, 0.3
    )
    g.rule("Noun", "collinear Noun", lambda noun: with_traits(noun, says("collinear")))
    g.rule("Noun", "distinct|different|arbitrary|given|fixed|other|third|second|respective|common Noun", cost=0.2)
    g.rule(
        "Noun",
        "external|exterior|outside Noun",
        lambda n: with_traits(n, says("outside", to=head("circle"))) if n.kind == POINT else None,
    )
    g.rule("Noun", "interior Noun", lambda n: head("interior point") if n.noun == "point" else None)
    for number, word in enumerate(_NUMBERS, 1):
        g.word("Count", word, number)
    g.word("Det", "a|an|any|some|another|an_arbitrary", "a")
    g.word("Det", "the|both|both_the|all_the|each|each_of_the|the_same", "the")
    g.word("Det", "this|that|these|those|said", "these")
    g.word("Det", "its|their", "its")
    g.word("And", ",|and|,_and|&", "")


def _noun_phrases(g: Grammar) -> None:
    g.rule("One", "Det? Count? Head", lambda det, n, noun: determined(det or ("a" if n else None), counted(n, noun)))
    g.rule("One", "Names", bare)
    g.word("One", "it|them|they", IT, 0.5)
    g.rule("One", "One of NP", lambda phrase, owner: with_role(phrase, "of", owner))
    g.rule(
        "One",
        "One in NP",
        lambda p, owner: (
            with_role(p, "of", owner) if owner.kind & (POLYGON | CIRCLE) and p.kind != POINT and p.noun else None
        ),
        0.3,
    )
    g.rule("One", "One drawn|dropped? to|onto|upon NP", lambda phrase, other: with_role(phrase, "to", other))
    g.rule(
        "One",
        "One on|in|across|about|over|with|with_respect_to NP",
        lambda p, line: with_role(p, "to", line) if p.noun in ("projection", "reflection", "intersection") else None,
    )
    g.rule("One", "One at NP", lambda phrase, point: with_role(phrase, "at", point))
    g.rule(
        "One",
        "One at NP and at NP",
        lambda phrase, a, b: with_role(phrase, "at", both(a, b) or bare(a.names + b.names)),
    )
    g.rule("One", "One beyond|past|through NP", lambda phrase, point: with_role(phrase, "beyond", point))
    g.rule("One", "One that|which? containing|contains|through NP", lambda arc, p: with_role(arc, "holding", p))
    g.rule(
        "One",
        "One that|which? not_containing|does_not_contain|opposite|opposite_to|without NP",
        lambda arc, p: with_role(arc, "lacking", p),
    )
    g.rule("One", "the? distance between One and One", lambda a, b: noun_of("distance", start=a, to=b))
    g.rule("One", "the? distance of One from One", lambda a, b: noun_of("distance", start=a, to=b))
    g.rule("One", "the? ratio of? Sum to Sum", lambda a, b: operation("/", a, b))
    g.rule("One", "the? ratio|value of? Value", lambda value: value if value.kind == AMOUNT else None, 0.1)
    g.rule(
        "One",
        "the? line|straight_line? segment|segments? joining|connecting NP",
        lambda ends: noun_of("segment", ends=ends),
    )
    g.rule("One", "the? line|lines containing NP", lambda line: noun_of("whole line", of=line))
    g.rule(
        "One",
        "the? point where NP " + MEET + " NP? again?",
        lambda a, b: noun_of("intersection", of=a, to=b) if b else noun_of("intersection", of=a),
    )
    g.rule("One", f"One when? {EXTENDED}", lambda line: noun_of("extension", of=line))
    g.rule("One", f"{EXTENDED} Head", lambda line: noun_of("extension", of=line) if line.names else None)
    g.rule("One", f"One ,|(? {EXTENDED} if_necessary|if_needed ,|)?", lambda line: noun_of("whole line", of=line))
    g.rule("One", "One ,|(? or its|their extension|extensions ,|)?", lambda line: noun_of("whole line", of=line))
    g.rule("One", f"One {DRAWN}? Mod", lambda p, mod: None if p.names and p.kind == LINE else with_traits(p, mod), 0.1)
    g.rule("One", f"One {DRAWN}? Mod", lambda p, mod: with_traits(p, mod) if p.names and p.kind == LINE else None, 1.7)
    g.rule("One", "One ,? that|which VP", with_traits, 0.1)
    g.rule("One", "One ,? whose Head VP", lambda p, noun, vp: with_traits(p, has(with_traits(noun, vp))), 0.1)
    g.rule("One", "Names ( One )", lambda names, phrase: named(phrase, names))
    g.rule("One", "Names , the One", lambda names, phrase: named(phrase, names) if phrase.roles else None, 2.5)
    g.rule("NP", "NP And One", lambda first, _, second: both(first, second), 0.6)

    g.rule("Multiple", "Count|Number times", lambda n: numeral(n))
    g.word("Multiple", "twice|double", numeral(2))
    g.word("Multiple", "thrice", numeral(3))
    for words, n in _PARTS.items():
        g.rule("Multiple", f"a? Count? {words} of?", lambda k, n=n: numeral(Fraction(k or 1, n)))
    for n, word in enumerate(_NUMBERS[:4], 1):
        for words, d in _PARTS.items():
            g.word("Multiple", "|".join(word + part for part in words.split("|")) + " of?", numeral(Fraction(n, d)))
    g.rule("Product", "Multiple as_long_as|as_large_as? Power", lambda k, rest: operation("*", k, rest))
    g.rule("Product", "Product of Power", lambda k, rest: operation("*", k, rest) if k.noun == "number" else None)
    g.rule("Product", "Product times Power", lambda a, b: operation("*", a, b), 0.1)
    g.rule("Sum", "Sum plus Product", lambda a, b: operation("+", a, b))
    g.rule("Sum", "Sum minus Product", lambda a, b: operation("-", a, b))
    g.rule("Power", "Atom squared", lambda base: operation("^", base, numeral(2)))
    g.rule("Power", "the square of|on Atom", lambda base: operation("^", base, numeral(2)))
    g.rule("Atom", "Count right angle|angles", lambda n: numeral(90 * n, "°"))


def _modifiers(g: Grammar) -> None:
    def place(pattern: str, verb: str, category: str = "Mod") -> None:
        g.rule(category, pattern, lambda where: says(verb, to=where))

    place("on|upon|along NP", "on")
    place("on the circumference of NP", "on")
    place("inside|within|interior_to|in_the_interior_of|inside_of NP", "inside")
    place("outside|outside_of|exterior_to|external_to|in_the_exterior_of NP", "outside")
    place("passing? through NP", "through")
    place("from NP", "from")
    place("strictly? between NP", "between")
    place("other_than|distinct_from|different_from|except|≠ NP", "distinct")
    place("inscribed in NP", "inscribed")
    place("circumscribed|circumscribing about|around? NP", "circumscribed")
    place("equidistant from NP", "equidistant")
    g.rule("Mod", "not Mod", negated)
    g.rule("Mod", "( Mod )")
    g.word("Mod", "externally|outward|outwards|outwardly|outside", says("outside"), 0.1)
    g.word("Mod", "internally|inward|inwards|inwardly", says("inward"))
    g.rule("Mod", "on Count sides of NP", lambda _, base: says("built on", to=base))
    g.rule("Mod", "Mutual to|with NP", lambda word, other: says(word, to=other))
    g.rule(
        "Mod",
        "perpendicular|at_right_angles|⊥|perp to|on? NP at NP",
        lambda line, at: says("perpendicular", to=line, at=at),
    )
    g.rule("Mod", "⊥|perp to? One", lambda line: says("perpendicular", to=line) if len(line.names) < 2 else None)
    g.rule("Mod", "∥ to? One", lambda line: says("parallel", to=line) if len(line.names) < 2 else None)
    g.rule("Mod", "tangent|touching to? NP At?", lambda other, at: says("touches", to=other, at=at))
    g.rule("At", f"{EACH}? at|in NP", lambda point: point if point.kind == POINT else None)
    g.rule("At", "a_second_time|for_the_second_time At")
    g.rule("Mod", "on the_same_side of NP As?", lambda line, other: says("same side", of=line, to=other))
    g.rule("As", "as|from|to|with NP")
    g.rule(
        "Mod",
        "on the? opposite|other|different|either side|sides of NP As?",
        lambda line, other: says("opposite sides", of=line, to=other),
    )
    g.rule("Mod", "right_angled|right|with_the_right_angle at NP", lambda at: says("right", at=at))
    g.rule("Mod", "with|having Features")
    g.rule("Mod", "of Feature", lambda feature: feature if len(feature[0].roles) == 2 else None)
    g.rule(
        "Mod",
        "centred|centered at|on NP",
        lambda centre: has(named(head("centre"), centre.names)) if centre.names else None,
    )
    g.rule(
        "Mod", "on|with NP as a|its|the? Noun", lambda line, noun: has(named(noun, line.names)) if line.names else None
    )
    g.rule("Mod", "on Feature", lambda feature: feature if feature[0].roles[0][1].noun == "diameter" else None, -0.1)
    g.rule("Mod", "in_that_order|in_this_order|in_order|in_the_given_order", lambda: says("in order"))
    g.rule("Feature", "One", has)
    g.rule(
        "Feature",
        "a|an|the|its? Noun of|=|equal_to? Sum",
        lambda noun, value: has(noun, value) if value.kind == AMOUNT or noun.kind == AMOUNT else None,
    )
    g.rule(
        "Feature",
        "a|the|its? Noun at NP",
        lambda noun, at: has(named(noun, at.names)) if noun.kind == POINT and at.names else None,
    )
    g.rule("Features", "Feature")
    g.rule("Features", "Features and|, Feature", chained, 0.1)
    g.rule("Mods", "Mod")
    g.rule("Mods", "Mods and? Mod", chained, 0.2)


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
    for sign, words in _COMPARATIVES.items():
        g.rule("Pred", f"{words} Sum", lambda other, sign=sign: says(sign, to=other))
    g.rule("Pred", "equal_to|as_long_as|the_same_as Value", lambda other: says("=", to=other), 0.1)
    g.rule("Pred", "Value long?", lambda value: says("=", to=value) if value.kind == AMOUNT else None)
    g.rule("Pred", "NP", lambda what: says("is", what=what), 0.1)
    g.rule("Pred", "in the ratio Value", lambda value: says("in ratio", to=value))
    g.rule("Pred", "not Pred", negated, 0.1)
    g.rule("Pred", "symmetric|symmetrical about|in|with_respect_to NP", lambda line: says("symmetric", along=line))
    g.rule(
        "Pred",
        "symmetric|symmetrical to NP about|in|with_respect_to NP",
        lambda p, line: says("symmetric", along=line, to=p),
    )
    g.rule("Pred", f"{DRAWN} Mods?", lambda mods: mods or ())
    g.rule("Pred", f"{DRAWN} Mods? to|onto NP", lambda mods, target: chained(mods or (), says("reaches", to=target)))
    g.rule("Pred", f"{DRAWN} Mods? to VP", lambda mods, vp: chained(mods or (), vp))
    g.word("Pred", "joined|connected", ())
    g.rule("Pred", f"{EXTENDED} Onward?", lambda onward: onward or says("extended"))
    g.rule("Beyond", "beyond|past|through NP")
    g.rule("Onward", "Beyond? to|up_to NP", lambda beyond, to: says("extended", to=to, beyond=beyond))
    g.rule("Onward", "Beyond? to|so_as_to VP", lambda beyond, vp: chained(says("extended", beyond=beyond), vp))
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
    g.rule("VP", "exceeds Sum", lambda value: says(">", to=value))
    g.rule("Pairs", "NP At", lambda curve, at: ((curve, at),))
    g.rule("Pairs", "Pairs respectively? And NP At", lambda pairs, _, curve, at: (*pairs, (curve, at)))
    g.rule("VP", f"{MEET} with? Pairs", lambda pairs: _meetings("meets", pairs))
    g.rule("VP", f"{MEET}|concur {EACH_OTHER}? At", lambda at: says("meets", at=at))
    g.rule("VP", f"{MEET} {EACH_OTHER}? at_right_angles|perpendicularly At?", lambda at: says("perpendicular", at=at))
    g.rule("VP", f"{MEET} NP at_right_angles|perpendicularly At?", lambda to, at: says("perpendicular", to=to, at=at))
    g.word("VP", "concur", says("concurrent"))
    touch = "touch|touches|touching"
    g.rule("VP", f"{touch} Pairs", lambda pairs: _meetings("touches", pairs))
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
    g.rule("VP", "trisect|trisects NP", lambda what: says("trisects", to=what))
    g.rule("VP", "circumscribes NP", lambda what: says("circumscribed", to=what))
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
        lambda names, what: say(bare(names), says("is", what=what)) if what.roles and what.kind == POINT else None,
        2,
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
    g.rule("Tail", "VP", lambda vp: go_on(vp) if vp else None, 3.5)
    g.rule("Tail", "meeting|intersecting|cutting|crossing|to_meet Pairs", lambda p: go_on(_meetings("meets", p)), 1.5)

    ask = "find|calculate|compute|determine|evaluate|work_out|what_is|what_are|how_long_is|how_large_is|to_find"
    g.rule("Step", f"{ask} :? Asked", lambda asked: Clause("find", asked))
    g.rule("Step", "Value = .|_", lambda asked: Clause("find", (asked,)))
    g.word("Link", "to|required_to? prove|show|verify|demonstrate|deduce|rtp|claim|goal that? :?", Clause("prove"))
    g.word(
        "Link",
        "if|given|given_that|suppose|suppose_that|assume|assume_that|where|when|provided_that|such_that|so_that|with|in_which|for_which|satisfying|it_is_given_that|it_is_known_that",
        Clause("suppose"),
        0.05,
    )
    g.word("Link", "then", Clause("then"))
    g.word(
        "Link",
        "and|let|also|but|while|now|hence|respectively|that_is|i_._e_.|moreover|further|furthermore|we_have|finally",
        Clause("pause"),
        0.05,
    )
    g.word(
        "Link",
        "as? shown? in|from the? given|adjoining|following|above|adjacent? figure|diagram|fig|fig_.|picture Number? below|above|shown?",
        Clause("pause"),
    )
    g.word("Link", "as_shown|see_figure|see_the_figure|not_to_scale", Clause("pause"))
    g.word("Opening", "problem|exercise|question|q|ex|example|theorem|task .? Number? .|:|)?", Clause("pause"))
    g.word("Opening", "Number .|)", Clause("pause"))
    g.rule("Opening", "Name .|:|)", lambda name: Clause("pause") if len(name) == 1 and name[0][0] == "Q" else None)
    g.word("Link", "(|[ Number marks|mark|points|pts )|]", Clause("pause"))


def add_rules(g: Grammar) -> None:
    for add in (_nouns, _noun_phrases, _modifiers, _verbs, _clauses):
        add(g)
