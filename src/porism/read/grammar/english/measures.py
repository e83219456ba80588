"""English for angles, areas, proportions and the letters that stand for measures."""

from __future__ import annotations

from functools import partial, reduce
from itertools import permutations

from porism.read.grammar.english.words import BE, EACH
from porism.read.grammar.formulas import differing, is_constant, numeral, operation
from porism.read.meaning.amounts import MEASURABLE
from porism.read.meaning.lexicon import AMOUNT, ANGLE, LINE, POLYGON
from porism.read.meaning.syntax import (
    SEVERAL,
    Clause,
    Phrase,
    Saying,
    Sayings,
    bare,
    chained,
    has,
    head,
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

_REGULAR = {
    "equilateral triangle|△": 3,
    "square": 4,
    "regular pentagon": 5,
    "regular hexagon": 6,
    "regular octagon": 8,
}
_PAIRS_OF_ANGLES = {
    "alternate": "alternate|alternate_interior|interior_alternate|alternate_exterior",
    "on one side": "corresponding|cointerior|consecutive_interior|allied",
    "adjacent": "adjacent",
    "vertically opposite": "vertically_opposite",
}


def _capital(name: Name) -> Phrase | None:
    if len(name) == 3:
        return Phrase("unsigned angle", AMOUNT, roles=(("of", bare((name,))),))
    return Phrase("capital", AMOUNT, detail=name[0]) if len(name) == 1 else None


def _dotted(left: Phrase, right: Phrase) -> Phrase | None:
    """AB . CD, where the full stop stands between two lengths."""
    last = left.parts[-1] if left.noun == "*" else left
    lengths = [p.parts[0] if p.noun == "^" else p for p in (last, right)]
    product = operation("*", left, right)
    return product._replace(detail=".") if product and all(not p.noun and p.kind == LINE for p in lengths) else None


def _listed(first: Phrase, _: str, last: Phrase) -> Phrase | None:
    parts = first.parts if first.noun == "and" else (first,)
    return Phrase("and", AMOUNT, parts=(*parts, last)) if last.kind == first.kind == AMOUNT else None


def _defined(letters: tuple[str, ...], what: Phrase) -> Clause | None:
    return Clause("define", (what,), tuple(map(Saying, letters))) if what.kind & MEASURABLE else None


def _bisects_crossing(lines: Phrase) -> Sayings | None:
    return says("bisects crossing", to=lines)


def _pair_of_angles(word: str, angles: Phrase) -> Phrase | None:
    return with_traits(angles, says(word)) if angles.noun == "angle" and angles.number == SEVERAL else None


def _times_less(times: Phrase, other: Phrase) -> Sayings | None:
    return says("=", to=operation("/", other, times)) if times.detail.isdigit() else None


def _times_more(times: Phrase, other: Phrase) -> Sayings | None:
    return says("=", to=operation("*", times, other)) if times.detail.isdigit() else None


def _sum_of(first: Phrase, second: Phrase) -> Phrase | None:
    total = operation("+", first, second)
    return total and total._replace(detail="of like terms")


def _areas_compared(sign: str, one: Phrase, times: Phrase, other: Phrase) -> Clause | None:
    """ "The triangle BPD is half the triangle ABC"."""
    if not (one.kind == other.kind == POLYGON and one.noun and len(one.names) == 1):
        return None
    return say(noun_of("area", of=one), says(sign, to=operation("*", times, noun_of("area", of=other))))


def _factors(product: Phrase) -> list[Phrase]:
    return [factor for part in product.parts for factor in _factors(part)] if product.noun == "*" else [product]


def _angles(g: Grammar) -> None:
    g.rule("Pred", "inclined to NP at an_angle_of? Sum", lambda line, size: says("makes angle", by=size, to=line))
    g.rule("Pred", "inclined at an_angle_of? Sum to NP", lambda size, line: says("makes angle", by=size, to=line))
    g.word("Unit", "◦", "°")
    g.rule("VP", "enclose|encloses|form|bound|intersect_to_form NP", lambda shape: says("enclose", to=shape), 0.3)
    g.rule(
        "Fact",
        "the? angle between NP is|equals|is_equal_to Sum",
        lambda lines, k: say(lines, says("crosses at", by=k)),
        0.5,
    )
    g.rule(
        "VP",
        "forms|form|makes|make an_angle of|equal_to Sum with NP",
        lambda k, to: says("makes angle", by=k, to=to),
        0.1,
    )
    g.rule("Pred", "Multiple as_short_as|as_small_as|shorter_than|smaller_than|less_than Sum", _times_less)
    g.rule("Pred", "Multiple longer_than|greater_than|larger_than Sum", _times_more)
    g.rule("One", "an angle ∠? Name", lambda name: named(head("new angle"), (name,)), -0.1)
    g.rule("One", "the? reflex One", lambda angle: noun_of("reflex", of=angle) if angle.names else None)
    g.word("Pred", "a straight angle", says("straight"))
    g.word("Atom", "a straight angle", numeral(180, "°"), 0.2)
    g.word("Atom", "a right angle", numeral(90, "°"), 0.5)
    g.rule("Mod", "lying? between NP", lambda arms: says("between arms", to=arms) if arms.kind == LINE else None)
    g.rule(
        "Mod",
        "inside|within|in_the_interior_of NP",
        lambda a: says("between arms", to=a) if a.kind == ANGLE else None,
        0.5,
    )
    for word, spellings in _PAIRS_OF_ANGLES.items():
        g.rule("Noun", f"{spellings} Noun", lambda angles, word=word: _pair_of_angles(word, angles), 0.1)
    g.rule("One", "the|an? exterior|external angle|∠ adjacent_to NP", lambda angle: noun_of("supplement", of=angle))
    g.rule("One", "the|an? exterior|external angle|angles at NP", lambda at: noun_of("outer angle", at=at), 1)
    g.rule("One", "the? exterior|external angle|angles|∠ Names", _outer_at, 1)
    g.word("One", "the? exterior|external vertical angle", head("outer angle"), 0.3)
    g.word("One", "the? two? exterior angles so|thus formed|obtained", head("outer angles"))
    g.rule("VP", "bisect|bisects NP externally", lambda angle: says("is", what=noun_of("external bisector", of=angle)))
    g.rule("VP", "bisect|bisects NP internally", lambda angle: says("bisects", to=angle))
    g.rule("Crossing", "the|an|one_of_the angle|angles between|formed_by|made_by|contained_by NP")
    g.rule("VP", "bisect|bisects Crossing", _bisects_crossing, 0.2)
    g.rule("Pred", "the|a angle? bisector of Crossing", _bisects_crossing, 0.2)
    g.rule("One", "the? angles subtended by NP At", lambda span, at: noun_of("subtended angle", to=span, at=at))
    g.rule("Pred", "right_angled|right at NP", lambda at: says("right", at=at), 0.1)
    g.rule(
        "Mod", "obtuse_angled|obtuse|with_the_obtuse_angle|with_an_obtuse_angle at NP", lambda at: says("obtuse", at=at)
    )
    g.rule("Mod", "with|having a|the|its? right_angle at NP", lambda at: says("right", at=at), 0.1)
    g.rule(
        "Mod",
        "isosceles at NP",
        lambda at: (
            has(named(head("apex"), at.names)) and chained(says("isosceles"), has(named(head("apex"), at.names)))
        ),
    )
    g.word("Noun", "vertex_of_the_right_angle|right_angle_vertex", head("right vertex"))
    g.rule("VP", "is|are greater|more|larger than Sum by Sum", lambda a, b: differing("+", a, b))
    g.rule("VP", "is|are less|smaller than Sum by Sum", lambda a, b: differing("-", a, b))


def _outer_at(names: tuple[Name, ...]) -> Phrase | None:
    return noun_of("outer angle", at=bare(names)) if len(names[0]) == 1 else None


def _areas(g: Grammar) -> None:
    for sign, words in (("=", "equivalent_to|equal_to|equal_in_area_to"), ("<", "less_than"), (">", "greater_than")):
        g.rule("Fact", f"One {BE} {words} Multiple One", partial(_areas_compared, sign))
    g.rule("Fact", f"One {BE} Multiple One in_area?", partial(_areas_compared, "="), 0.2)
    for shape, sides in _REGULAR.items():
        g.word("Atom", f"the|an interior? angle of a|an {shape}", numeral(180 - 360 // sides, "°"), 0.2)
    parts = "parts|triangles|regions|pieces|halves|portions|quadrilaterals|parallelograms|trapeziums"
    divides = "divides|divide|splits|cuts|dividing"
    for pattern in (
        f"two {parts} of|with|having? equal|the_same area|areas",
        f"two {parts} equal_in area",
        f"two equal {parts}",
    ):
        g.rule("VP", f"{divides} NP into|in {pattern}", lambda shape: says("halves", to=shape))
    g.rule("VP", "bisect|bisects the? area of NP", lambda shape: says("halves", to=shape))
    g.rule("VP", f"{divides} NP into two congruent triangles", lambda shape: says("halves alike", to=shape))
    g.word("Quarters", "into four congruent triangles|parts|pieces", "quartered")
    g.word("Quarters", f"into four {parts} of|with|having equal|the_same area|areas", "quartered in area")
    g.rule("Cutters", "by|on joining|drawing? NP")
    g.rule("Pred", "divided|split|cut Quarters Cutters", lambda how, by: says(how, by=by))
    g.rule("Fact", f"Cutters ,? NP {BE} divided|split|cut Quarters", lambda by, it, how: say(it, says(how, by=by)))
    g.rule("Fact", f"NP {divides} NP Quarters", lambda by, it, how: say(it, says(how, by=by)))
    g.rule(
        "Pred",
        "equal_in_area|equivalent|of_equal_area|equal_in_areas As?",
        lambda to: says("equal in area", to=to),
        0.15,
    )
    g.rule("VP", "has|have the_same|equal area As", lambda to: says("equal in area", to=to))
    g.rule("VP", "have equal|the_same Noun", lambda size: has(with_traits(size._replace(number=0), says("="))), 0.2)
    g.rule(
        "Mod",
        "between the_same parallels|parallel_lines Names?",
        lambda n: says("between parallels", to=bare(n) if n else None),
    )
    g.rule("Mod", "on the_same|a_common|same base Names", lambda names: has(named(head("base"), names)), 0.2)
    g.rule("Formed", "formed|obtained|made|got by|on joining|connecting NP ,? Successively? ,?", lambda ends, _: ends)
    g.word("Successively", "in_order|taken_in_order|successively|in_succession|in_turn", "")
    g.rule("One", "the? figure|polygon Names? Formed", lambda names, ends: named(noun_of("figure", ends=ends), names))
    g.rule("One", "the? triangle|quadrilateral Names? Formed", lambda n, ends: named(noun_of("figure", ends=ends), n))
    g.rule("One", "the? figure Name", lambda name: bare((name,)) if len(name) > 2 else None)
    g.rule("Atom", "the? rectangle Product", lambda product: product if product.noun == "*" else None)
    g.rule(
        "One",
        "the rectangle contained_by|obtained_by|formed_by|under|of|by NP",
        lambda sides: noun_of("product", of=sides),
    )
    g.rule("Atom", "area|ar of? ( One )", lambda shape: noun_of("area", of=shape), 0.2)
    g.rule("Atom", "perimeter ( One )", lambda shape: noun_of("perimeter", of=shape))
    g.rule("Power", "the? square of|on ( Sum )", lambda base: operation("^", base, numeral(2)))
    g.rule("Power", "the? square of|on Multiple Power", lambda k, a: operation("^", operation("*", k, a), numeral(2)))
    g.rule("Power", "square of|on Atom", lambda base: operation("^", base, numeral(2)), 0.2)
    g.rule("Sum", "Sum together_with|added_to|increased_by Product", lambda a, b: operation("+", a, b))
    g.rule("Sum", "Sum diminished_by|decreased_by|less Product", lambda a, b: operation("-", a, b))
    g.rule("One", "the sum of Sum and Sum", _sum_of, 1.5)
    g.rule("One", "the? difference between NP", lambda pair: noun_of("difference", of=pair))
    g.rule("One", "the? excess of Sum over Sum", lambda a, b: operation("-", a, b))
    g.rule("Atom", "¦ ( Name - Name ) ¦", lambda a, b: bare((a + b,)) if len(a + b) == 2 else None)


def _proportions(g: Grammar) -> None:
    g.rule("Pred", "as Ratio", lambda ratio: says("in ratio", to=ratio._replace(noun="and")))
    g.rule("One", "One ,? taken in_order ,?", lambda listed: listed if listed.kind & MEASURABLE else None, 0.3)
    g.rule("Pred", "to each_other|one_another as NP", lambda others: says("proportional", to=others))
    g.rule("Pred", "in the_same ratio as NP", lambda others: says("proportional", to=others))
    g.rule("Pred", "trisected at|in|by NP", lambda at: says("trisected", at=at))
    g.rule("Pred", "cut|divided in extreme and mean ratio At", lambda at: says("golden", at=at))
    g.rule("Pred", "divided At in extreme and mean ratio", lambda at: says("golden", at=at))
    g.rule("InRatio", "internally? in the|a? ratio of? Value")
    g.rule("VP", "divides|divide|cuts NP InRatio", lambda line, k: says("cuts in ratio", to=line, by=k))
    g.rule("VP", "divides NP externally InRatio", lambda line, k: says("divides outside", to=line, by=k))
    g.rule("Fact", f"NP {BE} divided|cut at|by NP InRatio", lambda line, p, k: say(p, says("divides", to=line, by=k)))
    g.rule("One", f"One into which NP {BE} divided by|at NP", _cut_into)
    g.rule("Doing", "dividing NP InRatio", lambda line, k: says("divides", to=line, by=k))
    g.rule("One", "One dividing NP InRatio", lambda p, line, k: with_traits(p, says("divides", to=line, by=k)), 0.2)
    for equal, verb in (("", "intercepts"), ("equal", "equal intercepts")):
        g.rule(
            "VP",
            f"cut_off|make|cut {equal} intercepts Names on NP",
            lambda parts, line, verb=verb: says(verb, by=bare(parts), to=line),
        )
    g.rule("VP", f"equal {EACH}? NP", _equal_in_turn, 1)
    g.rule("VP", f"equal|equals {EACH}? Value and also? to? Value", _equal_to_both, 1)
    g.rule("VP", f"{BE} equal to Value and also? to Value", _equal_to_both)
    g.rule("VP", "cannot|can_not VP", negated)
    g.rule("Pred", "given by Sum", lambda value: says("=", to=value))


def _cut_into(parts: Phrase, whole: Phrase, point: Phrase) -> Phrase | None:
    """The segments BD and DC "into which BC is divided by D"."""
    cut = with_traits(point, says("on", to=whole)) if not point.noun else with_role(point, "of", whole)
    return with_traits(parts, says("beside", to=cut)) if cut and len(parts.names) == 2 else None


def _equal_in_turn(others: Phrase) -> Sayings | None:
    """ "AB and BC equal PQ and QR" pairs them off. It does not make all four equal."""
    return says("=", to=others) if len(others.names) > 1 or others.noun == "and" else None


def _equal_to_both(one: Phrase, other: Phrase) -> Sayings | None:
    return chained(says("alone"), says("=", to=one), says("=", to=other))


def _letters(g: Grammar) -> None:
    g.rule("Atom", "d ( Name , Name )", lambda a, b: bare((a + b,)) if len(a + b) == 2 else None)
    g.rule("Atom", "l ( Name )", lambda name: bare((name,)) if len(name) == 2 else None)
    g.rule("Atom", "Name", _capital, 2.5)
    g.rule(
        "Atom",
        "Label °?",
        lambda label: Phrase("unknown", AMOUNT, detail=label[0]) if label[0][0] in "pqsmnuvwlφ" else None,
        1.2,
    )
    g.rule("Product", "Product . Power", _dotted, 1.5)
    g.rule("Product", "Product Power", _letters_side_by_side, 0.3)
    for letters in ("abc", *map("".join, permutations("abchpqrxy", 2)), "rs", "sr", "mn"):
        if letters in ("by", "ar"):
            continue
        factors = [Phrase("unknown", AMOUNT, detail=letter) for letter in letters]
        g.word("Atom", letters, reduce(lambda left, right: Phrase("*", AMOUNT, parts=(left, right)), factors), 0.5)
    g.rule("Sums", "Sum|Sums And Sum", _listed, 1)
    g.rule("Pred", "equal_to? Sums", lambda sums: None if is_constant(sums) else says("=", to=sums))
    g.rule("Letters", "Label", lambda label: label)
    g.rule("Letters", "Name", lambda name: name if name in (("R",), ("S",), ("K",)) else None, 0.5)
    g.rule("Letters", "Letters And Label|Name", lambda letters, _, more: letters + more if len(more) == 1 else None)
    g.rule(
        "Step", "Letters be|is|are|being|denote|denotes|represent|represents|stand_for respectively? NP", _defined, 0.6
    )
    g.rule("Step", "denote|denoting by Letters NP", _defined, 0.6)


def _letters_side_by_side(left: Phrase, right: Phrase) -> Phrase | None:
    """R(R - 2r), and b(b + c)."""
    lettered = any(part.noun in ("unknown", "capital") for part in _factors(left))
    return (
        operation("*", left, right)
        if lettered and right.noun in ("unknown", "+", "-", "sin", "cos", "tan", "*", "sqrt")
        else None
    )


def add_rules(g: Grammar) -> None:
    _angles(g)
    _areas(g)
    _proportions(g)
    _letters(g)
