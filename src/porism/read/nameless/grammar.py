"""The grammar of statements that name few points or none. The table of nouns and verbs says what may attach to what."""

from __future__ import annotations

from fractions import Fraction
from functools import cache, partial

from porism.read.meaning.lexicon import AMOUNT, ANGLE, ANY, ARC, CIRCLE, LINE, POINT, POLYGON
from porism.read.nameless import words
from porism.read.nameless.clauses import HOST
from porism.read.nameless.predicates import clauses, predicates
from porism.read.nameless.syntax import FIGURE, NOUNS, Act, Phrase
from porism.read.nameless.trees import (
    Role,
    amount,
    attach,
    both,
    determined,
    modify,
    named,
    qualified,
    value,
    with_role,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name
from porism.statement import Operation, Operator, Term, fold, number

_IT, _THEY = Phrase("it", ANY), Phrase("it", ANY, plural=True)


def _spelled(spellings: str) -> str:
    return "|".join(spellings.split())


def _plural(spelling: str) -> str:
    if "+" in spelling:
        return spelling.replace("+", "s")
    return words.IRREGULAR_PLURALS.get(spelling, f"{spelling}s")


def _lexicon(g: Grammar) -> None:
    for word, spellings in words.NOUN_SPELLINGS.items():
        cost = 0.3 if word in ("long side", "cap", "product", "segment") else 0
        g.word("Head", _spelled(spellings).replace("+", ""), Phrase(word, NOUNS[word].sort), cost)
        g.word("Head", "|".join(map(_plural, spellings.split())), Phrase(word, NOUNS[word].sort, True), cost)
    # A point "in the circumference" is on the circle, as a point "in a line" is on it.
    g.word("Head", "circumference", Phrase("circle", CIRCLE | ARC))
    g.word("Head", "circumferences", Phrase("circle", CIRCLE | ARC, True))
    g.rule(
        "Act",
        "in NP",
        lambda p: with_role(Act("on" if p.sort & (LINE | ARC) else "inside", "place"), Role(("object",), p)),
        0.1,
    )
    g.word("Act", "form|forms one|a line|straight_line|right_line", Act("collinear", "finite"), -1)
    g.rule("Core", "the product|rectangle of NP by|into NP", lambda a, b: amount("product", both(a, b, always=True)))
    g.rule("Role", "from NP ,? and from NP", lambda a, b: Role(("from",), p) if (p := both(a, b)) else None)
    g.word("Head", "△ s", Phrase("triangle", POLYGON, True))
    g.rule("Total", "NP subtracted_from NP", lambda a, b: amount("minus", both(b, a, always=True)), 0.1)
    g.word("Head", "linear_pair", Phrase("angle", ANGLE, True, adjectives=("linear",)))
    g.word("Head", "angles of|forming a linear_pair", Phrase("angle", ANGLE, True, adjectives=("linear",)))
    for word, spellings in words.SELECTORS.items():
        g.word("Adjective", _spelled(spellings), word, 0.1)
    for word, spellings in words.QUALITIES.items():
        g.word("Adjective", _spelled(spellings), word, 0.1)
        if word not in ("meet", "touch"):
            g.word("Act", _spelled(spellings), Act(word))
    for word, spellings in words.PREDICATIVES.items():
        g.word("Act", _spelled(spellings), Act(word))
    for word, entries in words.VERB_FORMS.items():
        for entry in entries.split(","):
            for spelling, form in zip(entry.split(), ("finite", "finite", "ing", "ed"), strict=True):
                if spelling != "-":
                    g.word("Verb", spelling, Act(word, form))
    for word, spellings in words.ADVERBS.items():
        g.word("Adverb", _spelled(spellings), word)
    for spellings, roles in words.PREPOSITIONS.items():
        g.word("Preposition", spellings, tuple(roles.split()))
    for word, spellings in words.PLACES.items():
        g.word("Place", _spelled(spellings), word)
    for word, count in words.NUMBERS.items():
        g.word("Count", word, count)
    g.word("Determiner", "the", "the")
    g.word("Determiner", "this|these|that|those|such", "this")
    g.word("Determiner", "a|an", "a")
    g.word("Determiner", "any|either|any_one", "any")
    g.word("Determiner", "one|the_one", "one")
    g.word("Determiner", "each|every", "each")
    g.word("Determiner", "all|all_the|all_those|both|both_the|all_of_the", "all")
    g.word("Owner", "its", _IT._replace(determiner="own"))
    g.word("Owner", "their", _THEY._replace(determiner="own"))
    g.word("Owner", "whose", HOST)


def _numbers(g: Grammar) -> None:
    def root(factor: str | None, under: str) -> Term:
        term = Operation(Operator.SQRT, (number(Fraction(under)),))
        return fold(Operator.MULTIPLY, number(Fraction(factor)), term) if factor else term

    g.rule("Figure", "Number", lambda typed: number(Fraction(typed)))
    g.rule("Figure", "Number / Number", lambda a, b: number(Fraction(a) / Fraction(b)) if Fraction(b) else None)
    g.rule(
        "Figure", "frac ( Number ) ( Number )", lambda a, b: number(Fraction(a) / Fraction(b)) if Fraction(b) else None
    )
    g.rule("Figure", "Number? √ Number", root)
    g.rule("Figure", "Number? √ ( Number )", root)
    g.word("Unit", "|".join(map(_spelled, words.UNITS.values())), "unit")
    g.rule("Value", "Figure square|sq? Unit? long|in_length?", lambda term, _: value(term))
    g.rule("Value", "Number °|degrees", lambda typed: value(number(Fraction(typed), degrees=True)))
    g.word("Value", "a|one right_angle", value(number(90, degrees=True)), -0.5)
    g.word("Value", "right_angles", value(number(90, degrees=True)), 0.2)
    g.rule("Value", "Count right_angles", lambda count: value(number(90 * count, degrees=True)), -0.5)
    g.rule("Values", "Value")
    g.rule("Values", "Value ,|and|,_and Values", lambda first, rest: both(first, rest))
    g.rule("Ratio", "Figure :|to Figure", lambda a, b: both(value(a), value(b)))
    g.rule("Quotient", "Figure : Figure", lambda a, b: value(fold(Operator.DIVIDE, a, b)))
    g.rule("Ratio", "Figure : Ratio", lambda a, rest: both(value(a), rest))
    g.rule("NP", "Value")
    for spellings, factor in words.FACTORS.items():
        g.word("Factor", spellings, number(factor))
    for word, parts in words.FRACTIONS.items():
        g.word("Factor", f"one_{word}|a_{word}|one_-_{word}", number(Fraction(1, parts)))
        for name, count in list(words.NUMBERS.items())[:3]:
            g.word("Factor", f"{name}_{word}s", number(Fraction(count, parts)))
    g.rule("Factor", "Count times", number)
    g.rule("Factor", "Figure times|of")
    g.rule(
        "NP",
        "the? Factor of? NP",
        lambda k, p: (
            amount("multiple", p, k)
            if p.word != "and" and (p.word != "value" or getattr(p.value, "degrees", False))
            else None
        ),
    )
    plus = "plus|together_with|increased_by|added_to|+"
    g.rule("Total", f"NP|Total ,? {plus} NP", lambda a, b: amount("sum", both(a, b, always=True)), 0.1)
    g.rule("Total", "NP|Total ,? minus|diminished_by|- NP", lambda a, b: amount("minus", both(a, b, always=True)), 0.1)


def _formulas(g: Grammar) -> None:
    """Sums of products of named lengths."""

    def span(name: tuple[str, ...]) -> Phrase | None:
        return Phrase("name", LINE, names=(name,)) if len(name) == 2 else None

    g.rule("Span", "Name", span)
    g.rule("Power", "Span ^ Number", lambda p, n: amount("squared", p) if n == "2" else None)
    g.rule("Power", "Span ^ ( Number )", lambda p, n: amount("squared", p) if n == "2" else None)
    g.rule("Power", "Span *|. Span", lambda a, b: amount("product", both(a, b, always=True)))
    g.rule("Power", "the rectangle Power")
    g.rule("NP", "Power")
    g.rule("NP", "Figure *? Power|Span", lambda k, p: amount("multiple", p, k))
    g.rule("NP", "Figure ( Total )", lambda k, p: amount("multiple", p, k))
    g.rule("Names", "Name", lambda name: (name,))
    g.rule("Names", "Name ,|and|,_and Names", lambda name, rest: (name, *rest) if len(name) == len(rest[0]) else None)
    g.rule("NP", "Names", named, 0.05)


def _noun_phrases(g: Grammar) -> None:
    g.rule("Head", "Adjective -? Head", qualified)
    g.rule("Head", "Adjective and the? Adjective Head", lambda a, b, head: qualified(a, head, b), 0.2)
    g.rule("Head", "pair of Head", lambda head: qualified("pair", head) if head.plural else None)
    g.rule("Head", "pairs of Head", lambda head: qualified("pair", head) if head.plural else None)
    g.rule("Core", "Determiner? Count? Head Names?", determined)
    g.rule("Core", "Determiner Adjective Count Head", lambda d, a, n, head: determined(d, n, qualified(a, head), None))
    g.rule("Core", "another Head Names?", lambda head, names: determined("a", None, qualified("other", head), names))
    g.rule(
        "Core",
        "all|both? Owner Count? Head Names?",
        lambda o, n, h, names: attach(determined("the", n, h, names), Role(("of",), o)),
    )
    g.rule(
        "Core",
        "Owner Adjective Count Head",
        lambda o, a, n, h: attach(determined("the", n, qualified(a, h), None), Role(("of",), o)),
    )
    g.rule("Role", "Preposition NP", Role)
    g.rule("Role", f"{words.DRAWN} Role", lambda role: role._replace(is_drawn=True))
    g.rule("Role", "inscribed in NP", lambda p: Role(("in",), p) if p.sort == ARC or p.word == "semicircle" else None)
    g.rule("Role", "by joining NP", lambda p: Role(("by",), Phrase("line", LINE, True, roles=(("joining", p),))))
    g.rule(
        "Role",
        "by joining NP to|with NP",
        lambda a, b: Role(("by",), Phrase("line", LINE, True, roles=(("joining", a), ("to", b)))),
    )
    g.rule("Role", "which|that? NP makes|make|subtends|subtend", lambda p: Role(("by",), p))
    g.rule(
        "Core", "the point|points where|at_which|in_which NP meets|cuts|intersects|meet|cut|intersect NP?", _crossing
    )
    g.rule(
        "Core",
        "the? point|points where|at_which NP touches|touch NP",
        lambda a, b: Phrase("contact", POINT, determiner="the", roles=(("of", a), ("with", b))),
    )
    g.word("After", "opposite", "opposite")
    g.word("After", "on_the_other_side of_the_base", "exterior")
    g.word("After", "at|on either_side", "")
    g.word("After", "adjacent", "adjacent")
    g.word("After", "subtended", "subtended")
    g.word("After", "corresponding", "corresponding")
    g.word("After", "so|thus formed|obtained|drawn", "formed")
    g.word("After", "formed", "formed", 1)
    g.word("After", "as diameter|diameters|a_diameter", "diametral")
    g.word("After", "on_the_same_side of_the_transversal|of_it?", "sameside")
    g.word("After", f"{words.DRAWN}|taken_in_order|in_order|,_taken_in_order_,|,_taken_in_order|,_in_order_,", "", 0.3)
    g.word("Role", "of_which", Role(("of",), HOST))
    g.rule("Role", "opposite NP", lambda p: Role(("to", "opposite"), p))
    # A modifier goes to the nearest noun that will take it, unless a comma comes first.
    for host, comma, cost in (("Core", "", 0), ("Long", "", 1), ("Core", ",", 1.5), ("Long", ",", 1.2)):
        g.rule(
            "Long",
            f"{host} {comma} Role",
            lambda p, role: None if p.sort & FIGURE and not role.is_drawn else attach(p, role),
            cost,
        )
        g.rule("Long", f"{host} {comma} Role", lambda p, role: attach(p, role) if p.sort & FIGURE else None, cost + 1.5)
        g.rule("Long", f"{host} {comma} After", lambda p, word: qualified(word, p) if word else p, cost)
        g.rule("Long", f"{host} {comma} Post", partial(modify, True), cost)
        g.rule("Long", f"{host} {comma} Post", partial(modify, False), cost + 2.5)
    g.rule("Long", "Core|Long ( Post )", partial(modify, True))
    g.rule("Long", "Long ,? and Post", partial(modify, True), 1.3)
    g.rule("NP", "Core|Long")
    g.rule("NP", "Core and Long", _sharing)
    g.rule("NP", "Names , Core|Long", _apposed, 1)
    g.rule("NP", "NP ,? and NP", lambda a, b: both(a, b) if a.word == _first(b).word else None, 0.2)
    g.rule("NP", "NP ,? and NP", lambda a, b: both(a, b) if a.word != _first(b).word else None, 0.7)
    g.rule("NP", "NP , NP", lambda a, b: both(a, b) if b.word == "and" else None, 0.5)
    g.word("NP", "it", _IT)
    g.word("NP", "they|them", _THEY)
    g.word("NP", "these", _THEY, 0.5)
    g.rule("NP", "the circumference of NP", lambda p: p._replace(sort=CIRCLE | ARC) if p.sort == CIRCLE else None, -0.2)
    g.rule("NP", "its circumference", lambda: _IT._replace(sort=CIRCLE | ARC, determiner="own"), -0.2)
    g.word(
        "Core",
        "the remaining|other part of the circle|circumference",
        Phrase("arc", ARC, False, "the", 0, ("other",)),
        -1,
    )
    g.rule("NP", "that|those of|on NP", lambda p: Phrase("that", ANY, roles=(("of", p),)))
    g.rule(
        "Some",
        "Determiner Count?",
        lambda d, n: Phrase("", ANY, bool(n) or d == "all", d, n or 0) if d not in ("the", "a", "this") or n else None,
    )
    g.rule("Some", "Count", lambda n: Phrase("", ANY, True, "", n))
    g.rule(
        "Some",
        "the Adjective Count? one?",
        lambda a, n: Phrase("", ANY, bool(n), "the", n or 0, (a,)) if a in _PICKING else None,
    )
    g.word("Some", "the others", Phrase("", ANY, True, "the", 0, ("other",)))
    g.word("Some", "another", Phrase("", ANY, False, "a", 0, ("other",)))
    g.word("Some", "the other|remaining pair", Phrase("", ANY, True, "the", 2, ("other",)))
    g.rule("NP", "Some", cost=0.6)
    g.rule(
        "NP",
        "Some of NP",
        lambda some, p: some._replace(word="among", sort=p.sort, members=(p,)) if p.plural or p.word == "and" else None,
    )
    g.rule("NP", "an|the? angle|angles of Values", lambda p: p, 0.1)


_PICKING = ("given", "other", "third", "fourth", "first", "second", "greater", "smaller", "greatest", "smallest")


def _first(phrase: Phrase) -> Phrase:
    return phrase.members[0] if phrase.word == "and" else phrase


def _crossing(one: Phrase, other: Phrase | None) -> Phrase:
    roles = (("of", one), ("with", other)) if other else (("of", one),)
    return Phrase("intersection", POINT, one.plural and other is not None, "the", roles=roles)


def _sharing(first: Phrase, last: Phrase) -> Phrase | None:
    """ "The sum and the difference of two lines"."""
    if first.roles or first.word not in NOUNS or first.sort != AMOUNT or last.sort != AMOUNT or not last.role("of"):
        return None
    return both(first._replace(roles=last.roles), last)


def _apposed(names: tuple[Name, ...], phrase: Phrase) -> Phrase | None:
    fits = phrase.word in NOUNS and not phrase.names and phrase.sort & named(names).sort and phrase.sort != AMOUNT
    return phrase._replace(names=names) if fits and phrase.plural == (len(names) > 1) else None


@cache
def grammar() -> Grammar:
    g = Grammar()
    for rules in (_lexicon, _numbers, _formulas, _noun_phrases, predicates, clauses):
        rules(g)
    return g
