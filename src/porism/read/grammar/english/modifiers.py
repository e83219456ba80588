"""English phrases that may follow a noun or "is": places, directions and features."""

from __future__ import annotations

from porism.read.grammar.english.phrases import joining
from porism.read.grammar.english.words import EACH, EACH_OTHER
from porism.read.grammar.formulas import numeral, operation
from porism.read.meaning.lexicon import AMOUNT, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    IT,
    Phrase,
    Sayings,
    chained,
    has,
    head,
    named,
    negated,
    noun_of,
    says,
    with_traits,
)
from porism.read.parsing.chart import Grammar


def _part_way(share: Phrase, start: Phrase, end: Phrase) -> Sayings | None:
    ratio = operation("/", share, operation("-", numeral(1), share))
    return says("divides", to=line, by=ratio) if (line := joining(start, end)) else None


def _serving_as(thing: Phrase, noun: Phrase) -> Sayings | None:
    """One of the features in "with A as centre and AB as radius"."""
    if thing.kind == AMOUNT:
        return has(noun, thing)
    return None if thing.noun else has(named(noun, thing.names))


def _centred(point: Phrase) -> Sayings | None:
    centre = with_traits(head("centre"), says("is", what=point)) if point.kind == POINT and not point.names else None
    return has(centre)


def _lettered_sides(letters: tuple[str, ...]) -> Sayings | None:
    return says("customary sides") if letters == ("a", "b", "c") else None


def _taken_as(thing: Phrase, noun: Phrase) -> Sayings | None:
    """ "On the side AB of triangle ABC as diameter" says what AB is, too."""
    said = says("beside", to=thing) if thing.roles or thing.traits else ()
    return chained(said, has(named(noun, thing.names))) if thing.names else None


def add_rules(g: Grammar) -> None:
    g.word("Mod", "on opposite|different sides", says("opposite sides"), 1)
    g.word("Mod", "on the_same side", says("same side"), 1)
    g.word("Mod", "in its interior", says("inside", to=IT._replace(kind=POLYGON | CIRCLE)))
    g.word("Mod", "of equal|the_same radii|radius", says("="))
    g.rule("Mod", "Mutual ,? respectively ,? to NP", lambda word, other: says(word, to=other))
    g.word("Mod", "forming|making a? linear pair", says("linear pair"))
    g.word("Mod", "on their|a|the|one line in_that_order|in_this_order", says("in a row"), -0.45)
    g.rule("Mod", f"Mutual to_{EACH_OTHER.replace('|', '|to_')}", says, 0.3)
    g.rule("Mod", "nearer|closer than NP to NP", lambda rival, to: says("nearer than", than=rival, to=to))
    g.rule("Mod", "nearer|closer to NP than NP is?", lambda to, rival: says("nearer than", than=rival, to=to))
    g.rule("Mod", "in_the_interior_of|interior_to NP", lambda line: says("on", to=line) if line.kind == LINE else None)
    g.rule("Mod", "on the sides|legs of NP", lambda base: says("built on", to=base), 0.1)
    g.rule("Mod", "on|to the outside|exterior", lambda: says("outside"), 0.1)
    g.rule(
        "Mod", "internally_tangent|tangent_internally to NP At?", lambda to, at: says("touches inside", to=to, at=at)
    )
    g.rule(
        "Mod", "externally_tangent|tangent_externally to NP At?", lambda to, at: says("touches outside", to=to, at=at)
    )
    g.rule("Mod", "centred|centered at|on NP", _centred, 0.1)
    g.rule("Mod", "symmetric|symmetrical to NP relative_to NP", lambda p, line: says("symmetric", along=line, to=p))
    g.rule("Feature", "side_lengths|sides Letters", _lettered_sides)

    def place(pattern: str, verb: str, category: str = "Mod") -> None:
        g.rule(category, pattern, lambda where: says(verb, to=where))

    place("on|upon|along NP", "on")
    g.rule(
        "Mod",
        "in NP",
        lambda line: says("on", to=line) if line.kind in (LINE, ARC) or line.noun == "semicircle" else None,
        1,
    )
    g.rule("Mod", "nearer|closer to? NP than to NP", lambda to, than: says("nearer", to=to, than=than))
    place("on|in the circumference of NP", "on")
    place(
        "inside|within|strictly_inside|in_the_inside_of|in_interior_of|interior_to|in_the_interior_of|inside_of NP",
        "inside",
    )
    place("outside|outside_of|on_the_outside_of|exterior_to|external_to|in_the_exterior_of NP", "outside")
    place("outside|off NP", "off")
    place("passing? through NP", "through")
    place("from NP", "from")
    place("strictly? between NP", "between")
    place("other_than|distinct_from|different_from|except|≠ NP", "distinct")
    place("inscribed in NP", "inscribed")
    place("circumscribed|circumscribing about|around? NP", "circumscribed")
    place("equidistant|equally_distant|at_equal_distances|at_the_same_distance from NP", "equidistant")
    place("equidistant|equally_distant from NP", "each equidistant")
    place("diametrically opposite to? NP", "opposite")
    g.rule(
        "Mod",
        "at_a_distance_of|at_a_distance|at_the_distance_of|at_distance|at|distant? Atom away|distant? from NP",
        lambda size, to: says("distant", by=size, to=to) if size.kind == AMOUNT and size.noun != "capital" else None,
        0.2,
    )
    g.word("Mod", "on|in the|its circumference", says("on", to=head("circle")))
    mirror = "about|in|across|with_respect_to"
    g.rule("Mod", f"symmetric|symmetrical to NP {mirror} NP", lambda p, line: says("symmetric", along=line, to=p))
    g.word("Mod", "not|other_than an|its|the endpoint|endpoints|end_point|end_points", says("distinct"))
    g.rule("Mod", "Multiple the_way from NP to NP", _part_way)
    g.rule("Mod", "away_from|remote_from NP", lambda other: says("opposite sides", to=other))
    g.rule("Mod", "nearer|closer to? NP", lambda to: says("nearer", to=to), 0.5)
    g.rule("Mod", "halfway|midway|half_way along NP", lambda line: says("bisects", to=line))
    g.rule("Mod", "halfway|midway|half_way between NP", lambda ends: says("bisects", to=noun_of("segment", ends=ends)))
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
    g.rule("Mod", "perpendicular|perpendicularly on|upon|onto|to NP", lambda line: says("perpendicular", to=line), 0.2)
    g.word("Away", "remote_from|away_from|opposite|opposite_to|opposite_from|not_containing|further_from", "")
    g.rule("Mod", "on the side Away NP", lambda _, other: says("opposite sides", to=other))
    g.rule("Mod", "on the side of NP Away NP", lambda line, _, other: says("opposite sides", of=line, to=other))
    g.rule("Mod", "⊥|perp to? One", lambda line: says("perpendicular", to=line) if len(line.names) < 2 else None)
    g.rule("Mod", "∥ to? One", lambda line: says("parallel", to=line) if len(line.names) < 2 else None)
    g.rule("Mod", "tangent|touching to? NP At?", lambda other, at: says("touches", to=other, at=at))
    g.rule("At", f"{EACH}? at|in NP", lambda point: point if point.kind == POINT else None)
    g.rule("At", "a_second_time|for_the_second_time At")
    g.rule(
        "Mod",
        "on|in the_same_side|one_side|same_side|the_same_half_plane of NP As?",
        lambda line, other: says("same side", of=line, to=other),
    )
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
        lambda centre: _taken_as(centre, head("centre")),
    )
    g.rule("Mod", "on|with NP as a|its|the? Noun", _taken_as)
    g.rule(
        "Mod",
        "on Feature",
        lambda feature: feature if feature[0].roles[0][1].noun in ("diameter", "base", "hypotenuse") else None,
        -0.1,
    )
    g.rule("Mod", "in_that_order|in_this_order|in_order|in_the_given_order", lambda: says("in order"))
    g.rule("Feature", "Sum|Line as a|its|the? Noun", _serving_as, 0.1)
    g.word("One", "an arc", head("new circle"), 1)
    g.rule("Feature", "One", has)
    g.rule(
        "Feature",
        "a|an|the|its? Noun of|=|equal_to? Sum",
        lambda noun, value: has(noun, value) if value.kind == AMOUNT or noun.kind == AMOUNT else None,
    )
    g.rule(
        "Feature",
        "a|the|its? Noun at NP",
        lambda noun, at: _taken_as(at, noun) if noun.kind == POINT and not (at.roles or at.traits) else None,
    )
    g.rule("Feature", "Noun of? Values", has)
    g.rule(
        "Feature",
        "the_same|equal Noun",
        lambda noun: has(with_traits(noun, says("="))) if noun.kind == AMOUNT else None,
    )
    g.rule("Features", "Feature")
    g.rule("Features", "Features and|, Feature", chained, 0.1)
    g.rule("Mods", "Mod")
    g.rule("Mods", "Mods and? Mod", chained, 0.2)
