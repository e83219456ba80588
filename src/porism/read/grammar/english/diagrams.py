"""English that describes a diagram, as a caption or an alternative text does."""

from __future__ import annotations

from porism.read.grammar.english.words import BE, DRAWN, EACH_OTHER, LIE
from porism.read.meaning.lexicon import LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    SEVERAL,
    SINGLE,
    Clause,
    Phrase,
    Sayings,
    bare,
    go_on,
    head,
    joined,
    mention,
    named,
    noun_of,
    say,
    says,
    with_traits,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name

Names = tuple[Name, ...]
_JOINING = "joining|connecting|linking|that_joins|that_connects|which_joins|which_connects|between"
_OPPOSITE = "opposite|opposing|different|either"
_PLACED = "positioned|arranged|placed|situated|drawn|oriented"


def _lettered(shape: Phrase, names: Names) -> Phrase | None:
    """ "A triangle with vertices A, B and C"."""
    name = tuple(point for each in names for point in each)
    if shape.kind != POLYGON or len(name) != len(names):
        return None
    if shape.names:
        return shape if len(shape.names) == 1 and sorted(shape.names[0]) == sorted(name) else None
    return named(shape, (name,))


def _formed(points: Phrase, shape: Phrase) -> Clause | None:
    """The points may be listed in another order than the name's, and the shape may be further described."""
    plain = points.noun in ("", "point", "vertex") and points.kind == POINT and not (points.traits or points.roles)
    return mention(_lettered(shape, points.names)) if plain and shape.names else None


def _spanning(line: Phrase, *ends: Phrase) -> Phrase | None:
    """A line is named by its ends, or its name agrees with them."""
    if line.noun not in ("", "line", "segment", "diagonal", "inner line") or line.kind != LINE:
        return None
    if any(end.kind != POINT or end.traits or end.roles or end.noun not in ("", "point", "vertex") for end in ends):
        return None
    name = tuple(point for end in ends for each in end.names for point in each)
    if len(name) != 2:
        return None
    if line.names:
        return line if len(line.names) == 1 and set(line.names[0]) == set(name) else None
    return named(line, (name,))


def _to_a_side(line: Phrase, start: Phrase, side: Phrase) -> Phrase | None:
    plain = line.noun in ("line", "segment") and not (line.roles or line.traits) and side.noun in ("side", "base")
    return named(noun_of("cevian", start=start, to=side), line.names) if plain else None


def _shared(noun: Phrase, names: Names) -> Sayings | None:
    fits = noun.noun in ("point", "vertex", "side", "base") and len(names[0]) == (1 if noun.kind == POINT else 2)
    return says("shares", to=bare(names)) if fits else None


def _of_both(shapes: Phrase, sayings: Sayings) -> Phrase | None:
    return with_traits(shapes, sayings) if shapes.kind == POLYGON and shapes.names else None


def _on_each_side(one: Phrase, vertex: Phrase, other: Phrase, again: Phrase | None) -> Clause | None:
    if again and again.names != vertex.names:
        return None
    return say(one, says("either side of a vertex", of=vertex, to=other))


def _beyond(line: Phrase, end: Phrase) -> Phrase | None:
    place = noun_of("extension", of=line, beyond=end)
    return with_traits(head("point", SINGLE), says("on", to=place)) if place else None


def _containing(shape: Phrase, line: Phrase) -> Clause | None:
    if shape.kind != POLYGON or not shape.names or line.noun not in ("line", "segment"):
        return None
    return joined("and", mention(shape), mention(with_traits(line, says("within", to=bare(shape.names)))))


def _cut_up(shape: Phrase, parts: Phrase) -> Sayings | None:
    plain = all(part.noun in ("triangle", "and") and not (part.traits or part.roles) for part in (parts, *parts.parts))
    if not plain or parts.number not in (0, SEVERAL, 2):
        return None
    return says("cuts in two", to=shape, by=parts if parts.names or parts.parts else None)


def _lines(g: Grammar) -> None:
    g.word("Noun", "diagonal line|segment|line_segment", head("diagonal", SINGLE))
    g.word("Noun", "diagonal lines|segments|line_segments", head("diagonal", SEVERAL))
    g.word("Noun", "internal|interior|inner|inside line|segment|line_segment", head("inner line", SINGLE))
    g.word("Noun", "internal|interior|inner|inside lines|segments|line_segments", head("inner line", SEVERAL))
    g.word("Noun", "cevian", head("inner line", SINGLE))
    g.word("Noun", "cevians", head("inner line", SEVERAL))
    g.rule("Mod", "inside|within|inside_of|in_the_interior_of NP", lambda shape: says("within", to=shape))
    g.rule("One", f"One ,? {DRAWN}|running|extending|going? from One to One", _spanning, 0.5)
    g.rule("One", f"One ,? {DRAWN}? {_JOINING} NP", _spanning, 0.6)
    g.rule("One", f"One ,? {DRAWN}? {_JOINING} One to|and|with One", _spanning, 0.7)
    g.rule("One", f"One {DRAWN}? from One to One", _to_a_side, 0.8)
    g.rule("Fact", f"One {BE} {DRAWN} by joining|connecting NP", lambda *parts: mention(_spanning(*parts)))
    g.rule("Fact", f"One {BE} {DRAWN} by joining|connecting One to One", lambda *parts: mention(_spanning(*parts)))
    g.rule("Fact", f"One {BE} {DRAWN} from One to One", lambda *parts: mention(_spanning(*parts)), 0.5)
    g.rule("Fact", f"One {BE} {DRAWN} from One to One", lambda *parts: mention(_to_a_side(*parts)), 0.8)
    g.rule("Fact", "One contains|has|includes One", _containing, 0.8)
    divides = "divides|splits|cuts|separates|dividing|splitting|cutting|separating"
    g.rule("CutsUp", f"{divides} One into NP", _cut_up, 0.5)
    g.rule("VP", "CutsUp")
    g.rule("One", "One ,? which|that? CutsUp", with_traits, 0.3)
    g.rule(
        "Fact",
        f"One {BE} divided|split|cut by One into NP",
        lambda shape, line, parts: joined("and", mention(shape), say(line, _cut_up(shape, parts))),
        0.5,
    )
    g.rule("Fact", "One joins|connects|links NP", lambda *parts: mention(_spanning(*parts)), 0.5)
    g.rule(
        "Tail", ",? dividing|splitting NP into two segments|parts", lambda side: go_on(says("parts a side", to=side))
    )
    near = "closer_to|nearer_to|nearer|near|beyond|past|on_the_side_of"
    g.rule("One", f"a|an|the extended|extension point of|on One ,? {near} One", _beyond)
    g.rule(
        "One",
        f"a|an|the extended|extension point Names of|on One ,? {near} One",
        lambda names, line, end: named(_beyond(line, end), names),
    )
    g.rule("One", "a|the? point on the extension of One ,? closer_to|nearer_to One", _beyond, -0.2)


def _orders(g: Grammar) -> None:
    in_line = "aligned|collinear|colinear|lined_up"
    in_turn = "sequentially|consecutively|successively|in_sequence|in_order|in_that_order|in_this_order"
    on_a_line = "on|along|in a|one|the_same straight? line"
    for pattern in (
        f"{in_turn} {in_line}",
        f"{in_line} ,|and? {in_turn}|ordered|sequential",
        f"ordered|sequential|consecutive|{in_turn} and {in_line}",
        f"arranged|placed|positioned|located|ordered {in_turn} {on_a_line}",
        f"consecutive|successive points {on_a_line}",
        f"arranged|placed|positioned|located {on_a_line} ,? {in_turn}",
    ):
        g.word("Pred", pattern, says("aligned in order"), 0.3)
    g.word("VP", f"{LIE} {in_turn} {on_a_line}", says("aligned in order"), 0.3)
    g.word("VP", f"{LIE} {on_a_line} ,? {in_turn}", says("aligned in order"), 0.3)
    g.word("Pred", "aligned|colinear|lined_up", says("collinear"))
    g.rule("Mod", "on the? same_side of NP", lambda line: says("same side", of=line), 0.5)
    g.rule("Mod", "on the? opposing side|sides of NP", lambda line: says("opposite sides", of=line))
    g.rule("Mod", f"on the? {_OPPOSITE} side|sides of NP", lambda p: says("either side of a vertex", of=p), 0.3)
    g.rule("Again", "of One")
    g.rule(
        "Fact",
        f"NP {BE}|{LIE} on one side of One ,|;? and|while|whereas|but? NP {BE}|{LIE}? "
        "on another|the_other|the_opposite side? Again?",
        _on_each_side,
    )


def _shapes(g: Grammar) -> None:
    g.word("Noun", "quadrilateral quadrilateral", head("quadrilateral", SINGLE))  # the second was the sign □
    g.rule("Noun", "overlapping Noun", lambda shapes: with_traits(shapes, says("overlap")))
    apart = "separate|disjoint|non_overlapping|non_-_overlapping"
    g.rule("Noun", f"{apart} Noun", lambda shapes: with_traits(shapes, says("do not overlap")))
    g.word("VP", f"do_not overlap {EACH_OTHER}?", says("do not overlap"), -0.1)
    g.word("VP", f"overlap {EACH_OTHER}?", says("overlap"))
    g.rule("One", "One ,? with|having|whose the? vertices are|labeled|labelled|named|at? Names", _lettered, -0.1)
    g.rule("Fact", "NP form|make|make_up|determine One", _formed, 0.3)
    g.rule("Fact", f"One {BE} formed|made|determined by NP", lambda shape, points: _formed(points, shape), 0.3)
    g.rule("One", "One ,? together_with|along_with Features", _of_both, 0.3)
    g.rule("Shared", "a|the|one|their? common|shared|same Noun at|at_point? Names", _shared)
    g.rule("Shared", "a|the|one? Noun at|at_point? Names in_common", _shared)
    g.rule("Sharing", "Shared")
    g.rule("Sharing", "a|the|one? Noun at|at_point? Names", _shared)
    g.rule("VP", "share|shares Sharing", cost=0.1)
    g.rule("VP", "have|has Shared", cost=0.1)
    g.rule("VP", "meet|touch|are_joined|are_connected at|along Sharing", cost=0.3)
    g.rule("One", "One ,? with|having Shared", _of_both, 0.1)
    g.rule("Tail", ",? with|having Shared", go_on, 0.5)
    g.rule("Tail", ",? sharing Sharing", go_on, 0.5)
    g.rule("Step", f"NP {BE} {_PLACED} such_that|so_that Fact", lambda p, fact: joined("and", mention(p), fact), 0.5)


def add_rules(g: Grammar) -> None:
    _lines(g)
    _orders(g)
    _shapes(g)
    g.rule("Step", "the|this image|illustration shows|depicts NP", mention, 0.5)
    holds = "contains|consists_of|includes|features|displays|illustrates|presents"
    g.rule("Step", f"Picture {holds} NP", lambda _, shown: mention(shown), 0.6)
    claim = "that|to_show_that|to_show|showing_that|showing|to_prove_that"
    g.word("Link", f"complete|finish|write|give|provide a|the proof {claim}", Clause("prove"))
    g.word("Link", "complete|finish|write|give|provide a|the proof of|for", Clause("prove"), 0.5)
