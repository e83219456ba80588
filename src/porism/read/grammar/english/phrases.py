"""English noun phrases."""

from __future__ import annotations

from fractions import Fraction
from functools import partial

from porism.read.grammar.english.words import (
    ALSO_ADJECTIVES,
    DRAWN,
    EXTENDED,
    MEET,
    MUTUAL,
    NOUNS,
    NUMBERS,
    PARTS,
    PLURALS,
    QUALITIES,
)
from porism.read.grammar.formulas import numeral, operation
from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    IT,
    SEVERAL,
    SINGLE,
    Phrase,
    Sayings,
    bare,
    both,
    chained,
    counted,
    determined,
    has,
    head,
    named,
    noun_of,
    says,
    such_that,
    with_role,
    with_traits,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name


def _plural(phrase: str) -> str:
    first, of, rest = phrase.partition("_of_")
    return PLURALS.get(phrase) or f"{first}s{of}{rest}"


def _being(feature: Phrase, what: Phrase) -> Sayings | None:
    """Said of a circle "whose diameter is the leg AC"."""
    return chained(says("beside", to=what), has(named(feature, what.names))) if what.names and what.noun else None


def _without_of(noun: Phrase, owner: Phrase) -> Phrase | None:
    """Shorthand such as "midpoint BC", where the name cannot be the noun's own."""
    return with_role(noun, "of", owner) if noun.kind == POINT and noun.noun not in ("point", "vertex") else None


def _point_in(point: Phrase, region: Phrase) -> Phrase | None:
    plain = (
        point.noun == "point" and not point.traits and region.kind & (POLYGON | CIRCLE) and region.noun != "semicircle"
    )
    return with_traits(point, says("inside", to=region)) if plain else None


def _goes_on(phrase: Phrase) -> bool:
    """Whether "and" may add a modifier: "the line through A and parallel to BC"."""
    described = phrase.kind != POINT and not phrase.names and bool(phrase.traits or phrase.roles)
    return described or (phrase.kind == CIRCLE and bool(phrase.names))


def _without_article(role: str, noun: Phrase, point: Phrase) -> Phrase | None:
    """ "Tangent at P meets…", "the length of perpendicular from C"."""
    return with_role(noun, role, point) if noun.noun in ("tangent", "perpendicular") else None


def _theirs(phrase: Phrase) -> Phrase | None:
    return with_role(phrase, "of", IT._replace(number=SEVERAL))


def _modified(phrase: Phrase, mod: Sayings) -> Phrase | None:
    """A modifier goes to the nearer noun, where that would otherwise be left with no description."""
    fillers = [filler for _, filler in phrase.roles]
    if any(f.noun == "line" and not (f.names or f.traits or f.detail) and with_traits(f, mod) for f in fillers):
        return None
    if phrase.kind == POLYGON and mod[0].verb in ("outside", "inward") and not mod[0].roles:
        return None  # an adverb, which the verb takes if it can
    if phrase.noun in ("radius", "centre") and mod[0].verb == "through" and fillers and not fillers[0].names:
        return None
    if mod[0].verb == "distant" and phrase.kind != POINT and any(filler.kind == POINT for filler in fillers):
        return None
    if phrase.kind == CIRCLE and phrase.detail and mod[0].verb == "touches" and mod[0].roles[0][1].noun == "it":
        return None  # in "a tangent to the circles touching them", the tangent touches
    return with_traits(phrase, mod)


def _in_apposition(described: Phrase, listed: Phrase) -> Phrase | None:
    """The names come after: "two angles of the triangle, ∠A and ∠B"."""
    parts = listed.parts if listed.noun == "and" else (listed,)
    plain = all(
        part.names and not part.roles and not part.traits and part.noun in ("", described.noun) for part in parts
    )
    names = tuple(name for part in parts for name in part.names)
    counts = described.number == len(names) and (described.roles or described.kind == POLYGON)
    return named(described, names) if plain and (counts or described.noun == listed.noun == "angle") else None


def _angles_at(noun: Phrase, vertices: tuple[Name, ...]) -> Phrase | None:
    return named(noun, vertices) if noun.noun == "base angle" and len(vertices[0]) == 1 else None


def _bisecting(angle: Phrase) -> Phrase | None:
    return noun_of("bisector", of=angle) if angle.kind == ANGLE else None


def _reflected(point: Phrase, mirror: Phrase) -> Phrase | None:
    return noun_of("reflection", of=point, to=mirror)


def joining(one: Phrase, other: Phrase) -> Phrase | None:
    return (
        noun_of("segment", ends=Phrase("and", POINT, parts=(one, other))) if one.kind == other.kind == POINT else None
    )


def _circle_with(circle: Phrase, features: Sayings) -> Phrase | None:
    """ "A circle centre O", with no word between."""
    plain = all(feature.roles[0][1].noun in ("centre", "radius", "diameter") for feature in features)
    return with_traits(circle, features) if circle.kind == CIRCLE and plain else None


def _is_described(phrase: Phrase) -> bool:
    """Whether a noun stands within the phrase, to which a following "of" more likely belongs."""
    return bool(phrase.roles) or any(trait.roles for trait in phrase.traits)


def _relative(phrase: Phrase, sayings: Sayings, is_far: bool) -> Phrase | None:
    """In "CE is drawn parallel to DA which meets…", it is CE that meets."""
    if phrase.noun in ("larger circle", "smaller circle", "first circle", "second circle"):
        return None
    if is_far and sayings and sayings[0].verb in ("<", ">", "<=", ">="):
        return None  # "AB + BD, which is less than BC" may speak of the whole sum
    return with_traits(phrase, sayings) if is_far == (phrase.kind == LINE and not phrase.noun) else None


def _circle_of_radius(letter: Name, centre: Name, radius: Phrase) -> Phrase | None:
    """C(O, r)."""
    circle = named(head("circle"), (centre,)) if letter == ("C",) else None
    return with_traits(circle, has(head("radius"), radius))


def _nouns(g: Grammar) -> None:
    g.word("Noun", "△_s", head("triangle", SEVERAL))
    for word, spellings in NOUNS.items():
        g.word("Noun", spellings, head(word, SINGLE))
        g.word("Noun", "|".join(map(_plural, spellings.split("|"))), head(word, SEVERAL))
    g.word("Noun", "bisector|bisectors of the? exterior|external angle|angles|∠ of?", head("external bisector"), 0.5)
    g.rule(
        "One",
        "the? bisector_of the? exterior|external angle|∠ Name",
        lambda p: noun_of("external bisector", start=bare((p,))) if len(p) == 1 else None,
    )
    g.word("Noun", "whole|full line", head("line"))
    for word, spellings in QUALITIES.items():
        g.word("Quality", spellings, says(word))
    g.rule("Noun", "Quality ,? Noun", lambda quality, noun: with_traits(noun, quality))
    for word, spellings in MUTUAL.items():
        g.word("Mutual", f"mutually? {spellings}", word)
    g.rule(
        "Noun", "Mutual Noun", lambda word, noun: with_traits(noun, says(word)) if noun.number == SEVERAL else None, 0.3
    )
    g.rule(
        "Noun",
        "variable|moving|consecutive Noun",
        lambda noun: noun if noun.noun != "point" or noun.number == SINGLE else None,
        0.2,
    )
    g.rule(
        "Noun",
        "opposite|interior_opposite|remote_interior Noun",
        lambda noun: noun if noun.noun in ("angle", "vertex") else None,
        0.2,
    )
    g.rule("Noun", "common Noun", lambda noun: None if noun.noun in ("tangent", "chord") else noun, 0.2)
    g.rule("Noun", "collinear Noun", lambda noun: with_traits(noun, says("collinear")))
    g.rule(
        "Noun",
        "distinct|different|arbitrary|given|fixed|other|third|fourth|second|respective|remaining|adjacent|"
        "intersecting|corresponding|nondegenerate|random|new|unique Noun",
        cost=0.2,
    )
    g.rule("Noun", "interior Noun", lambda n: head("interior point") if n.noun == "point" else None)
    for number, word in enumerate(NUMBERS, 1):
        g.word("Count", word, number)
    g.word("Det", "a|an|any|some|another|an_arbitrary", "a")
    g.word("Det", "the|the_the|both|both_the|all_the|all|all_of_the|each|each_of_the|the_same|both_of_the", "the")
    g.word("Det", "this|that|these|those|said", "these")
    g.word("Det", "its|their|all_its|each_of_its|both_its", "its")
    g.rule("One", "their Head", _theirs, -0.05)
    g.word("And", ",|and|,_and|&|as_well_as", "")
    g.word("Noun", "equal_sides|nonparallel_sides|lateral_sides", head("flanks", SEVERAL), 0.5)
    g.word("Noun", "angles|interior_angles|each_angle|each_interior_angle|all_angles", head("angles", SEVERAL), 0.5)
    g.word("Extreme", "longest|greatest|largest", head("longest side"))
    g.word("Extreme", "shortest|smallest|least", head("shortest side"))
    g.rule(
        "One",
        "the? Extreme and the? Extreme side|sides of NP",
        lambda a, b, shape: (
            Phrase("and", LINE, parts=tuple(p._replace(roles=(("of", shape),)) for p in (a, b)))
            if shape.kind == POLYGON
            else None
        ),
    )


def _noun_phrases(g: Grammar) -> None:
    g.rule(
        "One",
        f"One {DRAWN}? Mod",
        lambda p, mod: with_traits(p, mod) if p.kind == POLYGON and not mod[0].roles else None,
        0.6,
    )
    g.rule(
        "One",
        "the Noun so|thus? formed|obtained",
        lambda noun: determined("these", noun) if noun.kind == POLYGON else None,
        0.3,
    )
    g.rule(
        "One",
        f"One ,? when|on_being? {EXTENDED} backwards|backward|both_ways ,?",
        lambda line: noun_of("whole line", of=line),
    )
    g.rule(
        "One",
        "the? length|lengths Names of NP",
        lambda names, line: noun_of("measure", of=named(line, names)) if named(line, names) else None,
    )
    g.rule("One", "a_circle|the_circle|circle? Name ( Name , Sum )", _circle_of_radius)
    g.rule("One", "the side|sides opposite|facing to? NP", lambda vertex: noun_of("side facing", lacking=vertex))
    g.word("One", "the side opposite|facing to? the right_angle", head("hypotenuse", SINGLE), -0.1)
    g.rule(
        "One", "the? Noun ⊙ Name", lambda circle, centre: named(circle, (centre,)) if circle.kind == CIRCLE else None
    )
    g.rule("One", "the foot|feet of the|these perpendicular|perpendiculars", lambda: head("feet"), 0.3)
    g.rule("One", "One ,? whose Noun is|are Names ,?", lambda p, noun, names: with_traits(p, has(named(noun, names))))
    g.rule("One", "Det Count? Head", lambda det, n, noun: determined(det, counted(n, noun)))
    g.rule("One", "each|every Noun", lambda noun: noun._replace(number=0) if noun.kind == LINE else None, 0.1)
    g.rule("One", "Count Head", lambda n, noun: determined("a", counted(n, noun)))
    g.rule(
        "One",
        "Head",
        lambda noun: noun if noun.names or noun.number == SEVERAL or noun.noun not in ALSO_ADJECTIVES else None,
    )
    g.rule("One", f"Noun {DRAWN}? from NP", partial(_without_article, "start"), 1)
    g.rule("One", f"Noun {DRAWN}? at NP", partial(_without_article, "at"), 1)
    g.rule("One", "tangent to|of NP", lambda circle: noun_of("tangent", to=circle), 2)
    g.rule("One", "Names", bare)
    g.word("One", "it", IT, 0.5)
    g.word("One", "them|they", IT._replace(number=SEVERAL), 0.5)
    g.rule("One", "each_of|both_of|all_of|each_one_of One", lambda group: None if group.detail == "the" else group, 0.1)
    g.rule("One", "One lying Mod", with_traits, 0.6)
    g.rule("One", "One of NP", lambda p, owner: None if _is_described(p) else with_role(p, "of", owner))
    g.rule("One", "One of NP", lambda p, owner: with_role(p, "of", owner) if _is_described(p) else None, 0.02)
    g.rule(
        "One",
        "One in NP",
        lambda p, owner: with_role(p, "of", owner) if owner.kind & (POLYGON | CIRCLE) and p.kind != POINT else None,
        0.3,
    )
    g.rule(
        "One",
        "One drawn|dropped? to|onto|upon NP",
        lambda phrase, other: with_role(phrase, "of" if phrase.noun == "diameter" else "to", other),
    )
    g.rule(
        "One",
        "One on|in|across|about|over|with|with_respect_to NP",
        lambda p, line: (
            with_role(p, "to", line) if p.noun in ("projection", "reflection", "intersection", "contact") else None
        ),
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
    g.rule("One", "the? distance between NP", lambda pair: noun_of("distance between", of=pair), 0.1)
    g.rule("One", "the? distance of One from One", lambda a, b: noun_of("distance", start=a, to=b))
    g.rule("One", "the? ratio of? Sum to Sum", lambda a, b: operation("/", a, b))
    g.rule("One", "the? ratio|value of? Value", lambda value: value if value.kind == AMOUNT else None, 0.1)
    g.rule(
        "One",
        "the|a? line|straight_line? segment joining|connecting NP",
        lambda ends: noun_of("segment", ends=ends),
    )
    g.rule(
        "One",
        "the|a? line|straight_line joining|connecting NP",
        lambda ends: noun_of("whole line", of=noun_of("segment", ends=ends)),
    )
    g.rule("One", "the? line|lines containing NP", lambda line: noun_of("whole line", of=line))
    g.rule(
        "One",
        f"Where again? {MEET} NP? again?",
        lambda a, b: noun_of("intersection", of=a, to=b) if b else noun_of("intersection", of=a),
    )
    g.rule("One", f"One {EXTENDED}", lambda line: noun_of("extension", of=line))
    g.rule("One", f"the? {EXTENDED} Head|Line", lambda line: noun_of("extension", of=line) if line.names else None)
    g.rule("One", f"One ,|(? {EXTENDED} if_necessary|if_needed ,|)?", lambda line: noun_of("whole line", of=line))
    g.rule("One", "One ,|(? or its|their extension|extensions ,|)?", lambda line: noun_of("whole line", of=line))
    g.rule("One", f"One {DRAWN}? Mod", lambda p, mod: None if p.names and p.kind == LINE else _modified(p, mod), 0.1)
    g.rule("One", f"One {DRAWN}? Mod", lambda p, mod: with_traits(p, mod) if p.names and p.kind == LINE else None, 1.7)
    g.rule("One", "One , Mod", lambda p, mod: with_traits(p, mod) if p.kind == LINE and _goes_on(p) else None, 3)
    g.rule("One", "One ,? that|which VP", partial(_relative, is_far=False), 0.1)
    g.rule("One", "One , which VP ,", with_traits, 1)
    g.rule("One", "One ,? that|which VP", partial(_relative, is_far=True), 3.5)
    g.rule("One", "One ,? whose Head VP", lambda p, noun, vp: with_traits(p, has(with_traits(noun, vp))), 0.1)
    g.rule("One", "One ,|(? with|in_which|such_that|satisfying Facts ,|)?", such_that, 2.2)
    g.rule("One", "One ( Facts )", such_that, 2.2)
    g.rule(
        "One",
        "One and Mod",
        lambda p, mod: with_traits(p, mod) if _goes_on(p) else None,
        0.2,
    )
    g.rule("One", "One ,? respectively ,? of NP", lambda phrase, owner: with_role(phrase, "of", owner))
    g.rule(
        "One", "the? length|lengths|measure NP", lambda what: noun_of("measure", of=what) if what.names else None, 0.2
    )
    g.rule("One", f"One ,? when|on_being {EXTENDED} ,?", lambda line: noun_of("extension", of=line))
    g.rule("One", "One in NP", _point_in, -0.1)
    g.rule("One", "One in the plane Owner?", lambda p, shape: with_traits(p, says("beside", to=shape)) if shape else p)
    g.rule("Owner", "of NP", lambda shape: shape if shape.kind & (POLYGON | CIRCLE) else None)
    g.rule("One", "One corresponding|relative to NP", lambda line, side: with_role(line, "to", side))
    g.rule("One", "the? ratio between NP", lambda pair: noun_of("ratio", of=pair))
    g.rule("One", "the? number_of_degrees in|of NP", lambda angle: noun_of("measure", of=angle))
    g.rule("One", "the? squares of|on NP", lambda sides: noun_of("squared", of=sides))
    g.rule("One", "the? exterior|external angle|∠ at NP", lambda at: noun_of("exterior size", at=at))
    g.rule("One", "an exterior|external angle|∠ at NP", lambda at: noun_of("exterior size", at=at))
    g.rule("One", "the? image of NP under|by a|the? reflection in|across|about|over NP", _reflected)
    g.rule("One", "the? line|straight_line? segment joining NP to NP", joining)
    g.rule("One", "the? line|straight_line joining NP to NP", lambda a, b: noun_of("whole line", of=joining(a, b)))
    g.rule("One", "One ,? in_that_order|in_this_order", lambda p: p if p.roles and p.kind == POINT else None, 0.5)
    g.rule("One", "One , where Facts ,", such_that, 2.2)
    g.rule("One", "One , NP ,?", _in_apposition, 2)
    g.rule("One", "the Sized and the? Sized circle|circles?", lambda a, b: both(a, b))
    g.rule("One", "the Sized one?", cost=0.5)
    g.word("Sized", "larger|bigger|outer", head("larger circle"))
    g.word("Sized", "smaller|inner", head("smaller circle"))
    g.word("Noun", "side_lengths", head("side", SEVERAL), 0.5)
    g.rule("Noun", "inscribed Noun", lambda shape: with_traits(shape, says("inscribed", to=head("circle"))), 0.2)
    g.rule("One", "the interior of NP", lambda line: line if line.noun in ("segment", "side") else None)
    g.rule("One", "one of the angles|vertices|angular_points Name", lambda name: named(head("vertex"), (name,)))
    g.word("Noun", "bases|parallel_sides", head("bases", SEVERAL), 0.5)
    g.rule("One", "the? Noun at Names", _angles_at)
    g.rule("One", "its distance|distances from|to NP", lambda to: noun_of("distance", start=IT, to=to))
    g.rule("One", "the? distances of One from NP", lambda start, to: noun_of("distance", start=start, to=to))
    g.rule("One", "the|a line|ray|straight_line bisecting|that_bisects|which_bisects NP", _bisecting)
    g.rule("One", "that of NP", lambda owner: noun_of("that", of=owner))
    g.rule("One", "One between NP", lambda p, ends: with_role(p, "of", ends) if p.noun == "mean proportional" else None)
    g.rule("One", "the? angle subtended by NP At", lambda span, at: noun_of("subtended angle", to=span, at=at))
    g.rule("One", "one of Det Noun ,? Names ,?", lambda det, noun, names: determined(det, named(noun, names)), 0.1)
    g.rule("One", "Noun Line", _without_of, 1)
    g.rule("One", "One Features", _circle_with, 0.5)
    g.rule("One", "One nearer|nearest|closer|closest|near to? NP", lambda p, end: with_role(p, "near", end))
    g.rule("Line", "Names", bare)
    g.rule("One", "One ( not_containing NP )", lambda arc, p: with_role(arc, "lacking", p))
    g.rule("One", "One ,? whose Noun is|are One", lambda p, noun, what: with_traits(p, _being(noun, what)))
    g.rule("One", "the? angle between|formed_by NP", lambda lines: noun_of("angle between", of=lines))
    g.rule("One", "One ,? called|named|labelled|labeled|say|namely Names", named)
    g.rule("One", "both Names", lambda names: bare(names) if len(names) == 2 else None, 0.1)
    g.rule("One", "One ( Features )", with_traits, 0.2)
    g.rule("Where", "the? point|points where|at_which|in_which NP")
    g.rule("One", "Where touches|touch|is_tangent_to NP", lambda a, b: noun_of("contact", of=a, to=b))
    g.rule("One", "Names ( One )", lambda names, phrase: named(phrase, names))
    g.rule("One", "Names , the One", lambda names, phrase: named(phrase, names) if phrase.roles else None, 2.5)
    g.rule("NP", "NP And One", lambda first, _, second: both(first, second), 0.6)

    g.rule("Multiple", "Count|Number times", lambda n: numeral(n))
    g.word("Multiple", "twice|double|double_of|twice_of", numeral(2))
    g.word("Multiple", "thrice", numeral(3))
    for words, n in PARTS.items():
        g.rule("Multiple", f"a? Count? {words} of?", lambda k, n=n: numeral(Fraction(k or 1, n)))
    for n, word in enumerate(NUMBERS[:4], 1):
        for words, d in PARTS.items():
            g.word("Multiple", "|".join(word + part for part in words.split("|")) + " of?", numeral(Fraction(n, d)))
    g.rule("Product", "Multiple as_long_as|as_large_as? Power", lambda k, rest: operation("*", k, rest))
    g.rule("Product", "Product of Power", lambda k, rest: operation("*", k, rest) if k.noun == "number" else None)
    g.rule("Product", "Product times Power", lambda a, b: operation("*", a, b), 0.1)
    g.rule("Sum", "Sum plus Product", lambda a, b: operation("+", a, b))
    g.rule("Sum", "Sum minus Product", lambda a, b: operation("-", a, b))
    g.rule("Power", "Atom squared", lambda base: operation("^", base, numeral(2)))
    g.rule("Power", "the square of|on Atom", lambda base: operation("^", base, numeral(2)))
    g.rule("Atom", "Count right angle|angles", lambda n: numeral(90 * n, "°"))
    g.rule("Atom", "Number right|rt angle|angles", lambda n: numeral(90 * int(n), "°") if n.isdigit() else None)
    g.rule("Product", "Product divided_by|over Power", lambda a, b: operation("/", a, b))
    g.rule("Product", "Product multiplied_by Power", lambda a, b: operation("*", a, b))


def add_rules(g: Grammar) -> None:
    _nouns(g)
    _noun_phrases(g)
