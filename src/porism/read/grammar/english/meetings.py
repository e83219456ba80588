"""English for how lines and circles meet, touch and cut each other, and for the participles that say so."""

from __future__ import annotations

from porism.read.grammar.english.words import BE, DRAWN, EACH_OTHER, EXTENDED, MEET
from porism.read.meaning.lexicon import ARC, CIRCLE, LINE, POINT
from porism.read.meaning.shapes import CALLED
from porism.read.meaning.syntax import (
    SEVERAL,
    SINGLE,
    Clause,
    Phrase,
    Sayings,
    bare,
    chained,
    go_on,
    head,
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

Pairs = tuple[tuple[Phrase, Phrase], ...]
MEETING = "meeting|intersecting|cutting|crossing"


def meetings(verb: str, pairs: Pairs) -> Sayings | None:
    return chained(*(says(verb, to=curve, at=point) for curve, point in pairs))


def _somewhere(where: Sayings | None, other: Phrase | None = None) -> Sayings | None:
    """A meeting at a point with no name."""
    point = with_traits(head("point", SINGLE), where or ())
    return says("meets", to=other, at=point) if point else None


def _glossed(phrase: Phrase, noun: Phrase, mods: Sayings) -> Phrase | None:
    """A bracket that says again what a thing is: "two chords (lines through O)"."""
    return with_traits(phrase, mods) if noun.noun in ("circle", "line", "point") and noun.kind == phrase.kind else None


def _doing(phrase: Phrase, sayings: Sayings) -> Phrase | None:
    """A participle after a bare name belongs to the clause's subject: "through E parallel to AB, meeting BC at F"."""
    return with_traits(phrase, sayings) if phrase.noun not in ("", "side", "it") and phrase.kind != POINT else None


def _drawn_to(line: Phrase, point: Phrase) -> Phrase | None:
    """The line CD "to any point in the base" ends at that point."""
    if len(line.names) != 1 or len(line.names[0]) != 2 or point.kind != POINT or not point.noun:
        return None
    end = point if point.names == (line.names[0][1:],) else named(point, (line.names[0][1:],))
    return with_traits(line, says("beside", to=end)) if end else None


def _bisects_neither(one: Phrase, other: Phrase) -> Sayings | None:
    return chained(*(negated(says("bisects", to=what)) for what in (one, other)))


def _of_the_subject(sayings: Sayings) -> Clause | None:
    """ "Which meets…" may go back to the subject, but "which is less than…" speaks of the words before it."""
    return None if sayings and sayings[0].verb in ("=", "<", ">", "<=", ">=") else go_on(sayings)


def _middle_of_arc(names: tuple[tuple[str, ...], ...], circle: Phrase) -> Phrase | None:
    """The midpoint of AB "on the circle" is that of the arc."""
    return noun_of("midpoint", of=named(noun_of("arc", of=circle), names)) if circle.kind == CIRCLE else None


def _called(circle: Phrase, name: tuple[str, ...]) -> Phrase | None:
    """A capital that stands for a circle, as in "meets S"."""
    return named(circle, ((CALLED + name[0],),)) if len(name) == 1 else None


def _lengthen(lines: Phrase, sizes: tuple[Clause, ...]) -> Clause:
    return Clause("lengthen", (lines,), clauses=sizes)


def _formed_by_producing(angles: Phrase, sides: Phrase) -> Phrase | None:
    """Exterior angles are the same size whichever sides are produced."""
    is_exterior = angles.noun in ("external bisector", "exterior size", "exterior angle")
    return with_traits(angles, says("beside", to=sides)) if is_exterior else None


def _running(line: Phrase, start: Phrase, end: Phrase) -> Phrase | None:
    way = chained(says("from", to=start), says("reaches", to=end))
    return with_traits(line, way) if line.noun in ("", "line", "segment") and end.kind == LINE else None


def _each_its_own(pairs: Pairs) -> Sayings | None:
    """Two lines "meet AC at P and EF at R"."""
    if len(pairs) < 2 or any(len(point.names) != 1 or point.traits for _, point in pairs):
        return None
    curves = Phrase("and", pairs[0][0].kind, parts=tuple(curve for curve, _ in pairs))
    return says("meets", to=curves, at=bare(tuple(point.names[0] for _, point in pairs)))


def _participles(g: Grammar) -> None:
    g.rule("Tail", ",? forming|enclosing|to_form NP", lambda shape: go_on(says("enclose", to=shape)), 0.5)
    g.rule("Doing", f"{MEETING} Pairs", lambda pairs: meetings("meets", pairs))
    g.rule("Doing", f"{MEETING} {EACH_OTHER}? At", lambda at: says("meets", at=at))
    g.rule("Doing", "touching Pairs", lambda pairs: meetings("touches", pairs))
    g.rule("Doing", "bisecting NP At?", lambda what, at: says("bisects", to=what, at=at))
    g.rule("Doing", "circumscribing NP", lambda what: says("circumscribed", to=what))
    g.rule("Doing", "intersected|cut|crossed|met by NP At", lambda by, at: says("meets", to=by, at=at))
    g.rule("Doing", "intersected|cut|crossed by NP", lambda by: says("beside", to=by) if by.kind == LINE else None, 1)
    g.rule("Doing", "standing on NP", lambda line: says("stands on", to=line))
    g.rule("Doing", "making an_angle of Sum with NP", lambda size, line: says("makes angle", by=size, to=line))
    g.rule("Doing", "having|with its? ends|endpoints|extremities on NP", lambda on: says("ends on", to=on))
    g.rule("Doing", "limited|terminated|bounded by Pairs", lambda pairs: meetings("meets", pairs))
    g.rule("Doing", "limited|terminated|bounded by NP", lambda on: says("ends on", to=on))
    g.rule("Doing", "terminating|ending in|on NP", lambda on: says("ends on", to=on))
    g.rule("Doing", "Doing respectively")
    g.rule("One", "One ,? Doing", _doing, 2.7)
    g.rule("Tail", ",|and|,_and? Doing", go_on, 1.55)
    g.rule("Pred", f"{DRAWN} Mods? ,? Doing", lambda mods, doing: chained(mods or (), doing), 1)
    g.rule("Pred", "Doing", cost=0.5)
    g.rule("Tail", ",? so_as_to|to VP", go_on, 1.7)
    g.rule("Tail", ",? which|that VP", _of_the_subject, 2)
    g.rule("Tail", f",? {EXTENDED} Onward", go_on, 2)


def _circles(g: Grammar) -> None:
    g.rule(
        "One", "the? Count? circles about|around|round NP", lambda n, shapes: noun_of("circumcircle", of=shapes), 0.1
    )
    g.rule(
        "One",
        "the circumference of NP",
        lambda shape: noun_of("circumcircle", of=shape) if shape.noun == "triangle" else None,
        2,
    )
    g.rule("One", "Name", lambda name: _called(head("circle"), name), 3.5)
    g.rule("Fact", "the|a? circle Name has Features", lambda name, has: say(_called(head("new circle"), name), has), 1)
    g.word("One", "one circle|of_the_circles|of_them|of_the_two_circles|circumference", head("first circle"), 0.3)
    g.word("One", "the other circle|one|circumference?", head("second circle"), 0.3)
    g.word("Noun", "circumference", head("circle", SINGLE), 0.6)
    g.word("Noun", "circumferences", head("circle", SEVERAL), 0.6)
    g.rule("One", "the? circle about|around|round NP", lambda shape: noun_of("circumcircle", of=shape), 0.1)
    g.rule("One", "circle|⊙? ( Name )", lambda name: named(head("circle"), (name,)) if len(name) > 2 else None, 1)
    g.rule("Mod", "described|drawn about|around|round NP", lambda shape: says("circumscribed", to=shape))
    g.word("Mod", "of|with unequal|different radii", says("unequal"))
    g.rule("Noun", "unequal Noun", lambda circles: with_traits(circles, says("unequal")))
    g.rule("Mod", "concentric with NP", lambda other: says("concentric", to=other))
    g.word("Pred", "concentric", says("concentric"))
    g.rule("VP", f"{MEET} One at|in One", lambda line, point: says("all meet", to=line, at=point), 3)
    g.rule("One", "One ( Noun Mods )", _glossed, 0.5)
    g.word("Mod", "with|having the_same|a_common centre|center", says("concentric"))
    g.rule("Noun", "Name - Noun", _of_vertex)
    g.rule("One", "One corresponding_to|relative_to|with_respect_to|for NP", lambda p, v: with_role(p, "lacking", v))
    g.rule("One", "One in|on|with_respect_to NP", lambda p, c: with_role(p, "to", c) if p.noun == "antipode" else None)
    for pattern in ("intercept|intercepts|cut_off|cuts_off NP", "intercept|intercepts|intersect|cut_off|cuts_off NP"):
        whose = " on|with|in|from NP" * ("intersect" in pattern)
        g.rule(
            "VP", pattern + whose, lambda by, to=None: says("cuts off", by=by, to=to) if by.noun == "chord" else None
        )
    for sides, verb in (("opposite|different|either", "about the centre"), ("the_same|same|one", "beside the centre")):
        g.rule("Mod", f"on the? {sides} side|sides of NP", lambda centre, verb=verb: says(verb, to=centre))
    g.rule("Mod", "other_than|outside|not_on|but_not_on NP", _off_arc)
    g.rule("VP", "subtend|subtends angles equal_to|of? Values ,? respectively? ,? At", _subtend)
    g.rule("VP", "subtend|subtends an? angle equal_to|of? Sum At", _subtend, 0.1)
    g.rule("VP", "touch|touches|is_tangent_to both NP", lambda both: says("touches", to=both), 0.1)
    g.rule("Mod", "tangent|touching to? Pairs", lambda pairs: meetings("touches", pairs) if pairs[1:] else None, 0.3)
    g.rule("Touched", "tangent to NP", lambda other: says("touches", to=other))
    g.rule("Touched", "Touched And to NP", lambda first, _, other: chained(first, says("touches", to=other)))
    g.rule("Mod", "Touched", lambda touched: touched if len(touched) > 1 else None)
    g.rule("Mod", "tangent At to NP", lambda at, to: says("touches", to=to, at=at))
    g.rule("One", f"One {DRAWN} at NP", lambda line, at: with_role(line, "at", at), 0.1)
    g.rule("One", f"One {DRAWN} of|for NP", lambda line, of: with_role(line, "of", of), 0.3)
    g.rule("Pred", f"{DRAWN} at NP", lambda at: says("from", to=at), 0.5)
    g.rule("Step", f"at NP ,? a? tangent is {DRAWN}", lambda at: mention(noun_of("tangent", at=at)), 0.4)
    g.rule("Step", "at NP ,? Fact|Order", _at_first, 0.5)


def _at_first(at: Phrase, clause: Clause) -> Clause | None:
    """ "At B, a perpendicular is erected"."""
    subject = with_role(clause.phrases[0], "at", at) if clause.act in ("say", "mention") and clause.phrases else None
    return clause._replace(phrases=(subject,)) if subject else None


def _subtend(size: Phrase, at: Phrase) -> Sayings | None:
    return says("subtends", by=size, at=at)


def _off_arc(arc: Phrase) -> Sayings | None:
    """A point of the circle "other than the arc ABC" is on the arc AC that lacks B."""
    if arc.kind != ARC or len(arc.names) != 1 or len(arc.names[0]) != 3 or arc.noun != "arc":
        return None
    a, inner, b = arc.names[0]
    return says("on", to=with_role(named(head("arc"), ((a, b),)), "lacking", bare(((inner,),))))


def _of_vertex(vertex: tuple[str, ...], noun: Phrase) -> Phrase | None:
    """The A-excircle, the A-altitude."""
    if len(vertex) != 1:
        return None
    role = {"excircle": "lacking", "excentre": "lacking", "antipode": "of"}.get(noun.noun, "start")
    return with_role(noun, role, bare((vertex,))) if noun.noun not in ("tangent", "ray") else None


def _crossings(g: Grammar) -> None:
    g.rule("VP", f"{MEET} Pairs", _each_its_own, 0.5)
    g.rule("Sizes", "Chain", lambda chain: (chain,))
    g.rule("Sizes", "Sizes And Chain", lambda chains, _, chain: (*chains, chain))
    g.rule("Step", f"NP {BE} {EXTENDED} ,? so_that|such_that|until|till|making Sizes", _lengthen, -0.1)
    g.rule("Step", "produce|extend NP ,? so_that|such_that|until|till|making Sizes", _lengthen, -0.1)
    g.rule("VP", "bisect At", lambda at: says("bisects", at=at), 0.3)
    g.rule("One", "One ,? formed|made|obtained by producing|extending NP ,?", _formed_by_producing)
    g.rule("One", "One from NP to NP", _running, 0.3)
    g.rule("VP", "makes|make equal angles with NP", lambda lines: says("bisects crossing", to=lines))
    g.rule("Pred", "equally inclined to NP", lambda lines: says("bisects crossing", to=lines))
    g.rule(
        "At", "at|in the? consecutive|successive points Names", lambda names: with_traits(bare(names), says("in a row"))
    )
    g.rule(
        "At",
        "at|in Names and at|in Names",
        lambda first, second: bare(first + second) if len(first[0]) == 1 else None,
        0.2,
    )
    g.rule("VP", "bisect|bisects neither One nor One", _bisects_neither)
    g.rule("One", "One that|which is nearer|closer|nearest|closest to NP", lambda p, end: with_role(p, "near", end))
    g.rule("Pred", "divided|cut at|in NP", lambda at: says("divided", at=at), 0.2)
    g.rule(
        "One",
        "the? foot|feet of the? altitude|altitudes from NP to|onto|on NP",
        lambda p, to: noun_of("projection", of=p, to=to),
        1,
    )
    g.rule("One", "the? midpoint|midpoints of Names on NP", _middle_of_arc, 0.5)
    g.rule("Pred", "concurrent with NP", lambda other: says("concurrent", to=other))
    g.rule("VP", f"{MEET} again Pairs", lambda pairs: meetings("meets", pairs))
    g.rule("VP", f"{MEET} again? with? NP ,? respectively ,? At", lambda to, at: says("meets", to=to, at=at), 0.1)
    g.rule("At", "again? for_the_second_time|a_second_time|once_more At")
    g.rule("At", "at|in NP , respectively One", _and_last)
    g.rule("At", "At again|for_the_second_time|a_second_time")
    g.rule("At", "respectively , At")
    g.rule("VP", f"{MEET}|concur {EACH_OTHER}? Mod?", _somewhere, 0.8)
    g.rule("VP", f"{MEET} NP Mod", lambda other, where: _somewhere(where, other), 1)
    g.rule("VP", "have a common_point|point_in_common lying? Mod", _somewhere)
    g.rule("VP", f"{MEET} NP", lambda other: _somewhere(None, other) if other.kind & (LINE | CIRCLE) else None, 4)
    freely = f"(|,? when|on_being|if|both? {EXTENDED} if_necessary? )|,?"
    g.rule("VP", f"{MEET} {EACH_OTHER}? At {freely} Mod?", _meet_produced)
    g.rule("VP", f"{MEET} {EACH_OTHER}? {freely} At", lambda at: _meet_produced(at, None), 0.3)
    g.rule("VP", f"{MEET} {EACH_OTHER}? externally At", lambda at: _meet_produced(at, None))
    g.rule("VP", f"{MEET} {EACH_OTHER}? internally At", lambda at: says("meets", at=at))
    g.rule("One", f"One ( {EXTENDED} )", lambda line: noun_of("extension", of=line))
    g.rule("One", f"One ,? both {EXTENDED} ,?", lambda line: noun_of("extension", of=line))
    g.rule("One", f"One ,|(? {EXTENDED} ,? if necessary|required|need_be ,|)?", lambda p: noun_of("whole line", of=p))
    g.rule("One", f"One ,|(? or One {EXTENDED} ,|)?", _or_produced)
    g.rule("One", "One ,|(? or on its|their extension|extensions|continuation ,|)?", _whole)
    g.rule(
        "VP",
        f"{MEET} {EACH_OTHER}? At at_right_angles|at_right_angle|at_a_right_angle|perpendicularly",
        lambda at: says("perpendicular", at=at),
    )
    g.rule(
        "VP",
        f"{MEET} NP At at_right_angles|at_right_angle|at_a_right_angle|perpendicularly",
        lambda to, at: says("perpendicular", to=to, at=at),
    )
    g.rule("VP", f"{MEET} {EACH_OTHER}? at an_angle of Sum", lambda size: says("crosses at", by=size))
    g.rule(
        "Pred", f"inclined to_{EACH_OTHER.replace('|', '|to_')}? at an? angle Sum", lambda k: says("makes angle", by=k)
    )
    g.rule("Pred", "cut|crossed perpendicularly|at_right_angles by NP", lambda by: says("perpendicular", to=by))
    g.rule(
        "VP", "bisect|bisects NP at_right_angles|at_right_angle|at_a_right_angle|perpendicularly At", _bisects_squarely
    )
    g.rule(
        "VP",
        f"bisect {EACH_OTHER} At at_right_angles",
        lambda at: chained(says("bisects", at=at), says("perpendicular")),
    )
    g.rule(
        "VP",
        f"bisect {EACH_OTHER} at_right_angles At",
        lambda at: chained(says("bisects", at=at), says("perpendicular")),
    )
    g.rule("VP", "stands|stand on NP", lambda line: says("stands on", to=line))
    g.word("Pred", "the_same|one_and_the_same|one straight? line", says("one line"))
    g.word("Pred", "in|on a|one|the_same straight? line", says("one line"))
    g.word("Pred", "coincident|identical", says("one line"))
    g.word("VP", "coincide", says("one line"))
    g.word("VP", f"{MEET}|pass at|in|through a point", says("concurrent"), -0.1)
    g.rule("Fact", "the following Count? lines|points VP : NP", lambda _, vp, things: say(things, vp))
    g.rule("One", f"One {DRAWN}? to NP", _drawn_to, 0.5)
    g.rule("Fact", f"One {BE} {DRAWN} to NP", lambda line, point: mention(_drawn_to(line, point)), 0.5)
    g.rule("One", "the? line|straight_line|right_line? Names joining|connecting NP", _named_join, 0.2)
    g.rule("One", "line_segment|line joining|connecting NP", lambda ends: noun_of("segment", ends=ends), 0.5)
    g.rule("One", "the|a line|segment|line_segment that|which joins|connects NP", lambda e: noun_of("segment", ends=e))


def _named_join(names: tuple[tuple[str, ...], ...], ends: Phrase) -> Phrase | None:
    return named(noun_of("segment", ends=ends), names)


def _bisects_squarely(what: Phrase, at: Phrase) -> Sayings | None:
    return says("perpendicularly bisects", to=what, at=at)


def _whole(line: Phrase) -> Phrase | None:
    return noun_of("whole line", of=line)


def _or_produced(line: Phrase, again: Phrase) -> Phrase | None:
    return _whole(line) if line.names and line.names == again.names else None


def _and_last(first: Phrase, last: Phrase) -> Phrase | None:
    """ "At K, L, respectively M"."""
    return (
        first._replace(names=first.names + last.names)
        if first.kind == last.kind == POINT and first.names and last.names
        else None
    )


def _meet_produced(at: Phrase, where: Sayings | None) -> Sayings | None:
    point = with_traits(at, where or ())
    return chained(says("unbounded"), says("meets", at=point)) if point else None


def add_rules(g: Grammar) -> None:
    _participles(g)
    _circles(g)
    _crossings(g)
