"""The trees that the grammars build. Each constructor returns None for a combination of the wrong kinds."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from porism.read.meaning.amounts import MEASURABLE
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ANY, CIRCLE, LINE, NOUNS, POINT, POLYGON, VERBS, Kinds
from porism.read.parsing.tokens import Name, is_label

SEVERAL, SINGLE = -1, -2  # a plural noun and a singular one
Roles: TypeAlias = "tuple[tuple[str, Phrase], ...]"
Sayings: TypeAlias = "tuple[Saying, ...]"


class Phrase(NamedTuple):
    """A noun phrase. Beside the lexicon's nouns there are bare names (""), "and", "it" and arithmetic."""

    noun: str
    kind: Kinds
    names: tuple[Name, ...] = ()
    roles: Roles = ()
    traits: Sayings = ()
    parts: tuple[Phrase, ...] = ()
    number: int = 0  # how many the text says there are, SEVERAL or SINGLE; 0 if it does not say
    detail: str = ""  # "the" or "these" for a noun; the digits and unit of a number


class Saying(NamedTuple):
    """What is said of a subject. Beside the lexicon's verbs there are "is" and "has"."""

    verb: str
    roles: Roles = ()
    negated: bool = False
    clause: Clause | None = None  # for "with", as in "a trapezoid with AB ∥ CD"


class Clause(NamedTuple):
    act: str  # say, mention, compare, cut, new, find, and, or, iff; or a link between clauses
    phrases: tuple[Phrase, ...] = ()  # for "say" the subject, if it is not left out
    sayings: Sayings = ()
    clauses: tuple[Clause, ...] = ()


IT = Phrase("it", ANY)

# A modifier that, after these nouns, fills one of the noun's own roles.
_AS_ROLE = {"through": "start", "from": "start", "near": "near"}
_AS_ROLE_OF = {
    ("altitude", "on"): "to",
    ("median", "on"): "to",
    ("midpoint", "on"): "of",
    ("perpendicular", "on"): "to",
    ("trisection points", "on"): "of",
}
_DEFINE_A_CIRCLE = ("has", "through", "touches", "inscribed", "circumscribed")


def size(name: Name) -> int:
    return 0 if is_label(name) else len(name)


def bare(names: tuple[Name, ...]) -> Phrase:
    if is_label(names[0]):
        return Phrase("", LINE if names[0][0].isascii() else CIRCLE, names)
    return Phrase("", {1: POINT, 2: LINE}.get(len(names[0]), POLYGON), names)


def head(word: str, number: int = 0) -> Phrase:
    return Phrase(word, NOUNS[word].kind, number=number)


def named(phrase: Phrase | None, names: tuple[Name, ...] | None) -> Phrase | None:
    if phrase is None or not names:
        return phrase
    if phrase.names or phrase.noun not in NOUNS or phrase.number not in (0, SEVERAL, SINGLE, len(names)):
        return None
    return phrase._replace(names=names) if all(size(n) in NOUNS[phrase.noun].sizes for n in names) else None


def counted(number: int | None, phrase: Phrase | None) -> Phrase | None:
    if phrase is None or number is None:
        return phrase
    if phrase.number > 0 or len(phrase.names) not in (0, number):
        return None
    return phrase._replace(number=number)


def determined(word: str | None, phrase: Phrase | None) -> Phrase | None:
    """With "a", "the", "these" or "its" before it."""
    if phrase is None or word is None:
        return phrase
    if word == "its":
        return with_role(phrase, "of", IT._replace(kind=POLYGON) if phrase.noun in ("altitude", "median") else IT)
    if word == "a":
        return phrase._replace(noun="new circle") if phrase.noun == "circle" else phrase
    return phrase._replace(detail=word)


def with_role(phrase: Phrase | None, role: str, filler: Phrase | None) -> Phrase | None:
    if phrase is None or filler is None:
        return None
    if role == "of" and phrase.noun == "point" and any(trait.verb == "on" for trait in phrase.traits):
        return None
    if role == "of" and phrase.noun == "point":
        return with_traits(phrase, says("on", to=filler))
    is_plain = not phrase.noun or (phrase.noun == "segment" and phrase.names and not phrase.roles)
    if role == "of" and is_plain and phrase.kind in (POINT, LINE) and filler.kind == POLYGON:
        phrase = phrase._replace(noun="vertex" if phrase.kind == POINT else "side")
    if phrase.noun not in NOUNS:
        return None
    if phrase.noun == "extension" and len({part.noun for part in filler.parts}) > 1:
        return None  # in "BD、边BC和DC的延长线" only the last is extended
    if phrase.noun == "extension" and role == "of" and filler.kind in (POLYGON, CIRCLE) and phrase.roles:
        side = with_role(dict(phrase.roles).get("of"), "of", filler)  # "side AD produced of ABCD"
        return with_role(phrase._replace(roles=tuple(r for r in phrase.roles if r[0] != "of")), "of", side)
    wanted = NOUNS[phrase.noun].roles
    role = "start" if role == "at" and role not in wanted and phrase.noun != "diameter" else role
    if role == "at" and phrase.noun == "perpendicular" and "start" in dict(phrase.roles) and not phrase.names:
        return None  # in "the perpendicular from A to the tangent at C", C is the tangent's
    if not wanted.get(role, 0) & filler.kind or role in dict(phrase.roles):
        return None
    return phrase._replace(roles=tuple(sorted((*phrase.roles, (role, filler)), key=lambda pair: pair[0])))


def noun_of(word: str, **roles: Phrase | None) -> Phrase | None:
    phrase: Phrase | None = head(word)
    for role, filler in roles.items():
        phrase = with_role(phrase, role, filler)
    return phrase


def with_traits(phrase: Phrase | None, traits: Sayings | None) -> Phrase | None:
    if traits is None:
        return None
    for trait in traits:
        phrase = _with_trait(phrase, trait) if phrase else None
    return phrase


def _with_trait(phrase: Phrase, trait: Saying) -> Phrase | None:
    role = _AS_ROLE_OF.get((phrase.noun, trait.verb)) or _AS_ROLE.get(trait.verb, "")
    if phrase.noun in NOUNS and role in NOUNS[phrase.noun].roles and not trait.negated:
        return with_role(phrase, role, trait.roles[0][1])
    if not _fits(phrase, trait):
        return None
    if phrase.noun in ("circle", "new circle", "semicircle") and trait.verb == "has" and not phrase.names:
        feature = trait.roles[0][1]
        if feature.noun == "centre" and feature.names and not feature.traits:
            return named(phrase, feature.names)
    if phrase.noun == "circle" and trait.verb in _DEFINE_A_CIRCLE and not phrase.names:
        phrase = phrase._replace(noun="new circle")
    return phrase._replace(traits=(*phrase.traits, trait))


def _fits(subject: Phrase, saying: Saying) -> bool:
    if saying.verb == "near":
        return False  # it only picks one of the points that a noun offers
    if subject.noun == "and" and subject.kind == POINT and saying.verb == "on" and not subject.parts[-1].traits:
        placed = any(trait.verb == "on" for part in subject.parts[:-1] for trait in part.traits)
        if placed:
            return False  # in "D on AB, E on AC and F on BC", only F is on BC
    if saying.verb == "with":
        return bool(subject.names)
    if saying.verb == "has":
        return bool(NOUNS[saying.roles[0][1].noun].roles.get("of", CIRCLE) & subject.kind)
    if saying.verb == "is":
        kind = saying.roles[0][1].kind
        if not subject.noun:  # bare names, which the noun will judge
            return kind != AMOUNT or subject.kind == LINE
        return bool(kind & subject.kind or (kind & MEASURABLE and subject.kind & MEASURABLE))
    return bool(VERBS[saying.verb].subject & subject.kind)


def says(verb: str, **roles: Phrase | None) -> Sayings | None:
    """One saying. A role that is None is left out."""
    filled = tuple((role, filler) for role, filler in roles.items() if filler)
    filled = tuple(
        (role, filler._replace(detail="other") if filler.noun == "it" else filler) for role, filler in filled
    )
    if verb in VERBS and not all(VERBS[verb].roles.get(role, 0) & filler.kind for role, filler in filled):
        return None
    return (Saying(verb, filled),)


def has(feature: Phrase | None, value: Phrase | None = None) -> Sayings | None:
    """The subject owns the feature: it has centre O, or radius 5."""
    if feature is None or feature.noun not in NOUNS or dict(feature.roles).get("of", IT).noun != "it":
        return None
    if value and not (feature.kind & MEASURABLE and value.kind & MEASURABLE and not feature.names):
        return None
    feature = feature._replace(roles=tuple(pair for pair in feature.roles if pair[0] != "of"))
    wanted = "of" in NOUNS[feature.noun].roles or feature.noun == "contact"
    return says("has", what=feature, value=value) if wanted and (feature.names or feature.traits or value) else None


def negated(sayings: Sayings | None) -> Sayings | None:
    return (sayings[0]._replace(negated=True),) if sayings and len(sayings) == 1 and not sayings[0].negated else None


def chained(*groups: Sayings | None) -> Sayings | None:
    return None if None in groups else tuple(saying for group in groups for saying in group or ())


def both(first: Phrase, second: Phrase) -> Phrase | None:
    """A list of things of one kind; lines and circles may mix."""
    kind = first.kind | second.kind
    if (first.kind != second.kind and kind != LINE | CIRCLE) or (
        not first.noun and not second.noun and not second.traits
    ):
        return None
    if first.kind == POINT:  # "the orthocentre and the circumcentre of ABC"
        owner = dict(first.roles).get("of") or dict(second.roles).get("of")
        if owner and owner.kind == POLYGON:
            first, second = (
                with_role(p, "of", owner) or p if p.noun not in ("", "point") else p for p in (first, second)
            )
    parts = first.parts if first.noun == "and" and not first.traits else (first,)
    return Phrase("and", kind, parts=(*parts, second))


def sharing_noun(first: Phrase, other: Phrase) -> Phrase:
    """The bare name after a sign, under the plural noun that stands before the first name."""
    if other.noun or other.kind != first.kind or not len(first.names) == len(other.names) == 1:
        return other
    if first.number == SEVERAL:
        return first._replace(names=other.names, traits=(*first.traits, *other.traits))
    return other._replace(noun="likely chord") if first.noun == "chord" and not first.number else other


def say(subject: Phrase | None, sayings: Sayings | None) -> Clause | None:
    for saying in sayings or ():  # "tangents are drawn from P to the circle"
        aimed = saying.verb == "on" and subject and subject.noun in ("perpendicular", "altitude", "median")
        if subject and (saying.verb in ("from", "reaches") or aimed) and not saying.negated:
            completed = with_role(subject, "start" if saying.verb == "from" else "to", saying.roles[0][1])
            if completed:
                rest = tuple(other for other in sayings or () if other != saying)
                return say(completed, rest) if rest else mention(completed)
    is_bundle = subject and subject.noun == "line" and subject.number == SEVERAL and not subject.detail
    if subject and is_bundle and not (subject.names or subject.traits) and sayings and sayings[0].verb == "through":
        subject, sayings = with_traits(subject, sayings[:1]), sayings[1:]  # as many lines as there are points
        if not sayings:
            return mention(subject)
    aimless = subject and subject.noun == "perpendicular" and not {"to", "of"} & set(dict(subject.roles))
    if aimless and sayings and sayings[0].verb == "meets":  # "the perpendicular from C meets AB at D"
        subject = with_role(subject, "to", dict(sayings[0].roles).get("to"))
    if subject is None or sayings is None or not all(_fits(subject, saying) for saying in sayings):
        return None
    if (
        subject.number == SEVERAL
        and sayings
        and sayings[0].verb in ("congruent", "similar", "parallel", "perpendicular")
    ):
        roles = tuple((role, sharing_noun(subject, filler)) for role, filler in sayings[0].roles)
        sayings = (sayings[0]._replace(roles=roles), *sayings[1:])
    return Clause("say", (subject,), sayings)


def go_on(sayings: Sayings | None) -> Clause | None:
    """A clause that keeps the last subject."""
    return Clause("say", (), sayings) if sayings else None


def mention(phrase: Phrase | None) -> Clause | None:
    """A noun phrase standing as a clause, which only brings its things into the figure."""
    return Clause("mention", (phrase,)) if phrase and phrase.kind != AMOUNT else None


def stray(phrase: Phrase) -> Clause | None:
    """A mention with no word to bring it in, which may really be the end of a list in the clause before."""
    clause = mention(phrase)
    return clause._replace(sayings=(Saying("stray"),)) if clause and phrase.kind & (LINE | ANGLE) else clause


def fronted(traits: Sayings | None, clause: Clause | None) -> Clause | None:
    """A clause whose subject takes the modifiers that were put before it: "Through D, a line is drawn…"."""
    if clause is None or clause.act not in ("say", "mention") or not clause.phrases:
        return None
    subject = clause.phrases[0]
    if subject.noun == "length" and subject.roles:  # "From Q, the length of the tangent…"
        found = noun_of("length", of=with_traits(subject.roles[0][1], traits))
        return clause._replace(phrases=(found,)) if found and found.roles else None
    found = with_traits(subject, traits)
    return clause._replace(phrases=(found,)) if found else None


def joined(act: str, *clauses: Clause | None) -> Clause | None:
    kept = tuple(clause for clause in clauses if clause)
    return Clause(act, clauses=kept) if len(kept) == len(clauses) else None


def loosely_or(one: Clause, other: Clause) -> Clause:
    """Two clauses with a bare "or" between them, which does not show how far the alternatives reach."""
    options = (option for side in (one, other) for option in (side.clauses if side.act == "or" else (side,)))
    return Clause("or", sayings=(Saying("loose"),), clauses=tuple(options))


def link(act: str, word: str) -> Clause:
    """A link between clauses, with a word for the scene to remember because later clauses depend on it."""
    return Clause(act, sayings=(Saying(word),))


def such_that(phrase: Phrase, clause: Clause) -> Phrase | None:
    return with_traits(phrase, (Saying("with", clause=clause),))


def claimed(clause: Clause | None) -> Clause | None:
    """A goal that the words after it make one: "…, then AB = CD. Prove it", or AB＝CD吗."""
    return joined("claim", clause)


def obtained(image: Phrase, figure: Phrase, motion: Sayings) -> Clause | None:
    """The image is named first: "ADE is obtained by rotating ABC"."""
    return say(figure, says(motion[0].verb, **dict(motion[0].roles), to=image))
