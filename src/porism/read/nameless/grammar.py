"""The grammar of statements that name few points or none. The table of nouns and verbs says what may attach to what."""

from __future__ import annotations

from fractions import Fraction
from functools import cache, partial

from porism.read.chart import Grammar
from porism.read.nameless import words
from porism.read.nameless.clauses import HOST
from porism.read.nameless.syntax import (
    AMOUNT,
    ANGLE,
    ANY,
    ARC,
    CIRCLE,
    FIGURE,
    LINE,
    NOUNS,
    POINT,
    POLYGON,
    VERBS,
    Act,
    Clause,
    Phrase,
    phrases_in,
)
from porism.read.nameless.trees import (
    Role,
    amount,
    attach,
    both,
    determined,
    fronted,
    having,
    is_complete,
    modify,
    named,
    qualified,
    said_of,
    value,
    with_role,
)
from porism.read.tokens import Name
from porism.statement import Operation, Operator, Term, fold, number

BE = "is|are|be|being"
_EQUAL_ANGLES = Phrase("angle", ANGLE, True, adjectives=("equal",))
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


def _predicates(g: Grammar) -> None:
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
        lambda a, b: (Act(a[0].word, options=(*a, *b)),) if len(a) == len(b) == 1 else None,
    )
    g.rule("Said", "Said ,? and|but Said", _joined, 0.3)
    g.rule("Said", "each|all|both Said", cost=0.1)
    g.rule("Said", "Said each")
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
            if act.form != "finite" and (act.roles or act.adverbs or act.word == "produced" or " " in act.word)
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
    ):
        if following.roles[0][1].sort & last.roles[-1][1].sort or following.roles[0][1].sort == ANGLE:
            return None  # "are 6 cm and 8 cm" is one list
    if not last.roles and not last.options and "to" in VERBS[last.word].roles and last.form == "adjective":
        if not last.adverbs and [role for role, _ in following.roles] == ["to"] and following.form == "adjective":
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


def _sharing(first: Phrase, last: Phrase) -> Phrase | None:
    """ "The sum and the difference of two lines"."""
    if first.roles or first.word not in NOUNS or first.sort != AMOUNT or last.sort != AMOUNT or not last.role("of"):
        return None
    return both(first._replace(roles=last.roles), last)


def _apposed(names: tuple[Name, ...], phrase: Phrase) -> Phrase | None:
    fits = phrase.word in NOUNS and not phrase.names and phrase.sort & named(names).sort and phrase.sort != AMOUNT
    return phrase._replace(names=names) if fits and phrase.plural == (len(names) > 1) else None


def _clauses(g: Grammar) -> None:
    g.rule("Clause", "NP|Total ,? VP", said_of)
    g.rule("Clause", "NP is to NP as NP is? to NP", _as)
    g.rule(
        "Clause",
        "in|for NP ,? Clause",
        lambda p, c: c._replace(setting=p) if p.sort & FIGURE and p.word in NOUNS and not c.setting else None,
        0.3,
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
    g.rule("Asked", "how_long is|are NP")


@cache
def grammar() -> Grammar:
    g = Grammar()
    for rules in (_lexicon, _numbers, _formulas, _noun_phrases, _predicates, _clauses):
        rules(g)
    return g
