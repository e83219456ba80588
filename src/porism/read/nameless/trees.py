"""Putting phrases together. Each function returns None where the sorts do not fit, which prunes the parse."""

from __future__ import annotations

from typing import NamedTuple

from porism.read.meaning.lexicon import AMOUNT, ANGLE, CIRCLE, LINE, POINT, POLYGON
from porism.read.nameless import words
from porism.read.nameless.clauses import HOST, subject_sort
from porism.read.nameless.syntax import NOUNS, SIZED, VERBS, Act, Clause, Phrase
from porism.read.parsing.tokens import Name
from porism.statement import Term

_FOLDS = ("sum", "difference", "product", "mean")
_LINKS = {"squared": ("on", "of"), "product": ("by", "of"), "difference": ("by", "of"), "mean": ("by", "of")}
_LINKS |= {"ratio": ("by", "of"), "chord": ("in", "of"), "diameter": ("in", "of"), "tangent": ("on", "to")}
_ONLY_OF: dict[str, tuple[str, ...]] = dict.fromkeys(("opposite", "adjacent"), ("side", "angle", "vertex"))
_ONLY_OF |= {
    "opposite": ("side", "angle", "vertex", "cap"),
    "subtended": ("angle", "arc"),
    "diametral": ("circle", "semicircle"),
    "sameside": ("angle",),
}


class Role(NamedTuple):
    names: tuple[str, ...]  # those that the preposition may stand for
    phrase: Phrase
    is_drawn: bool = False  # a participle comes first, as in "described on the base"


def value(term: Term) -> Phrase:
    return Phrase("value", AMOUNT, value=term)


def amount(word: str, of: Phrase | None, factor: Term | None = None) -> Phrase | None:
    if of is None or not of.sort & NOUNS[word].roles["of"]:
        return None
    return Phrase(word, AMOUNT, of.plural and word in ("multiple", "squared"), roles=(("of", of),), value=factor)


def named(names: tuple[Name, ...]) -> Phrase:
    sort = {1: POINT, 2: LINE, 3: ANGLE | POLYGON | LINE}.get(len(names[0]), POLYGON)
    return Phrase("name", sort, len(names) > 1, names=names)


def both(first: Phrase, rest: Phrase, *, always: bool = False) -> Phrase | None:
    """Things of one sort, or sizes; `always` keeps each side whole, as an operator does."""
    if not is_complete(first) or not is_complete(rest) or (first.word == "and" and not always):
        return None
    sort = first.sort & rest.sort
    if not sort:
        sizes = first.sort & SIZED and rest.sort & SIZED
        if not (sizes and AMOUNT in (first.sort, rest.sort)) and {first.sort, rest.sort} not in (
            {LINE, ANGLE},
            {POINT, ANGLE},
            {POLYGON, CIRCLE},
        ):
            return None
        sort = first.sort | rest.sort
    if (first.word == "value") != (
        rest.word == "value" or (rest.word == "and" and rest.members[0].word == "value")
    ) and not always:
        return None
    members = (first, *rest.members) if rest.word == "and" and not always else (first, rest)
    return Phrase("and", sort, True, members=members)


def is_complete(phrase: Phrase) -> bool:
    """A square or a product that is "of" nothing is no amount."""
    return phrase.word not in ("squared", "product", "mean", "ratio", "length") or bool(phrase.roles)


def qualified(word: str, head: Phrase | None, second: str = "") -> Phrase | None:
    if head is None or head.word not in NOUNS:
        return None
    if word in _ONLY_OF and head.word not in _ONLY_OF[word]:
        return None
    if word == "diametral" and not head.role("on"):
        return None
    if second and {word, second} in words.EXCLUSIVE:  # "the internal and external bisectors" are one of each
        return head._replace(adjectives=(f"{word}&{second}", *head.adjectives))
    for adjective in (word, second):
        if adjective in VERBS and adjective not in words.SELECTORS and not VERBS[adjective].subject & head.sort:
            return None
    return head._replace(adjectives=(word, *([second] if second else []), *head.adjectives))


def determined(
    determiner: str | None, count: int | None, head: Phrase | None, names: tuple[Name, ...] | None
) -> Phrase | None:
    if head is None or (count and not head.plural) or (names and (len(names) > 1) != head.plural):
        return None
    is_pair = "pair" in head.adjectives or "linear" in head.adjectives
    if head.plural and determiner in ("a", "one", "each") and not is_pair:
        return None
    if names and head.sort == AMOUNT:
        return None
    if not determiner and not head.plural and not names:
        determiner = (
            "the"
            if not NOUNS[head.word].is_new or "other" in head.adjectives or head.word in ("radius", "diameter")
            else "a"
        )
    if is_pair and count:
        count = None
    if "pair" in head.adjectives and NOUNS[head.word].is_new:
        head, count = head._replace(adjectives=tuple(a for a in head.adjectives if a != "pair")), 2
        determiner = "" if determiner == "a" else determiner
    if determiner == "all":
        determiner = "" if NOUNS[head.word].is_new else "all"
    if not determiner and not count and not NOUNS[head.word].is_new:
        determiner = "the"
    return head._replace(determiner=determiner or "", number=count or 0, names=names or ())


def attach(phrase: Phrase | None, role: Role, *, in_front: bool = False) -> Phrase | None:
    if phrase is None or phrase.word not in NOUNS or not is_complete(role.phrase):
        return None
    takes, other = NOUNS[phrase.word].roles, role.phrase
    link = _LINKS.get(phrase.word, ("", ""))
    names = [link[1]] if link[0] in role.names[:1] else list(role.names)
    if "of" in names[1:] and phrase.word not in ("bisector", "perpendicular bisector"):
        names.remove("of")
    if names[0] == "in" and "at" in names:
        names.remove("at")
    if names[0] == "on" and phrase.role("joining"):
        return None
    if names[0] == "with" and phrase.role("joining"):
        names = ["to"]
    if names[0] == "in" and other.sort & POLYGON and other.word in NOUNS and NOUNS[phrase.word].is_part:
        names = ["of"]
    for name in names:
        if takes.get(name, 0) & other.sort and not phrase.role(name):
            if phrase.word in _FOLDS and not (other.plural or other.word in ("among", "that", "host")):
                return None
            if name == "to" and phrase.word in ("side", "angle", "vertex"):
                if "opposite" in role.names:
                    phrase = phrase._replace(adjectives=(*phrase.adjectives, "opposite"))
                if not {"opposite", "adjacent"} & set(phrase.adjectives):
                    return None
            if phrase.word == "rectangle" and name == "by" and not (other.role("joining") or other.word == "bisector"):
                return None  # "the rectangle contained by" two lines is their product
            if other.word == "value" or (other.word == "and" and other.members[0].word == "value"):
                return None
            roles = ((name, other), *phrase.roles) if in_front else (*phrase.roles, (name, other))
            return phrase._replace(roles=roles)
    return None


def fronted(role: Role, clause: Clause) -> Clause | None:
    """ "From a point, the length of the tangent is 4" is about the tangent from the point."""

    def attached(phrase: Phrase | None) -> Phrase | None:
        if phrase is None or phrase.sort != AMOUNT:
            return attach(phrase, role, in_front=True)
        inner = attached(phrase.role("of"))
        return phrase._replace(roles=(("of", inner),)) if inner and len(phrase.roles) == 1 else None

    subject = attached(clause.subject) if clause.acts and role.names[0] in ("from", "through") else None
    return clause._replace(subject=subject) if subject else None


def with_role(act: Act, role: Role) -> Act | None:
    if act.options or act.word in ("be", "whose") or not is_complete(role.phrase):
        return None
    entry, filled = VERBS[act.word], dict(act.roles)
    names = list(role.names)
    if act.form == "ed" and names == ["by"]:
        fits = role.phrase.sort & entry.subject and "agent" not in filled
        return act._replace(roles=(*act.roles, ("agent", role.phrase))) if fits else None
    if act.word in ("congruent", "unequal") and names[0] in ("with", "to"):
        names = ["to", "than"]
    if act.word == "circumscribe" and names[0] == "to":
        names = ["about"]
    if names[0] == "to":
        names = [name for name in names if name != "of"]
    if act.word == "divide" and names[0] in ("to", "on") and len(role.names) > 1:
        return None
    for name in names:
        if entry.roles.get(name, 0) & role.phrase.sort and name not in filled:
            return act._replace(roles=(*act.roles, (name, role.phrase)))
    return None


def _fits(phrase: Phrase, acts: tuple[Act, ...]) -> bool:
    return all(subject_sort(act) & phrase.sort for act in acts)


def modify(is_usual: bool, phrase: Phrase, acts: tuple[Act, ...]) -> Phrase | None:
    """It is usual to say how a new thing lies, and less so of a side or an angle, which is where it is."""
    if phrase.word == "name" and is_usual and acts == (Act("produced"),) and phrase.sort == LINE and not phrase.acts:
        return phrase._replace(acts=acts)
    if phrase.word not in NOUNS or not _fits(phrase, acts) or phrase.sort == AMOUNT:
        return None
    if is_usual != (
        NOUNS[phrase.word].is_new or acts[0].word == "produced" or (phrase.word, acts[0].word) == ("median", "bisect")
    ):
        return None
    if phrase.word == "point" and sum(act.form == "place" for act in phrase.acts + acts) > 1:
        return None
    for act in acts:
        subject = act.clause.subject if act.clause else None
        entry = NOUNS.get(subject.word) if subject and subject.role("of") == HOST else None
        if entry and not entry.roles["of"] & phrase.sort:
            return None
    return phrase._replace(acts=phrase.acts + acts)


def said_of(subject: Phrase | None, acts: tuple[Act, ...]) -> Clause | None:
    if subject is None or not _fits(subject, acts) or not is_complete(subject) or subject.word == "value":
        return None
    return Clause(subject, acts)


def having(phrase: Phrase, acts: tuple[Act, ...] | None) -> tuple[Act, ...] | None:
    """ "Has equal diagonals" and "has its diagonals equal" both say "whose diagonals are equal"."""
    if phrase.word == "and":
        owned = [_owned(member) for member in phrase.members]
        if None in owned or not acts:
            return None
        subject: Phrase | None = phrase._replace(members=tuple(member for member in owned if member))
    else:
        subject = _owned(phrase)
    if subject is None:
        return None
    if subject.word == "base" and subject.adjectives in (("same",), ("common",)) and not acts and not subject.acts:
        return (Act("on one base"),)
    if not acts:
        said = [word for word in subject.adjectives if word in VERBS and word not in words.SELECTORS]
        said += ["equal"] if "same" in subject.adjectives else []
        acts = (*map(Act, said), *subject.acts)
        rest = tuple(word for word in subject.adjectives if word not in (*said, "same"))
        subject = subject._replace(adjectives=rest, acts=())
    clause = said_of(subject, acts) if acts else None
    return (Act("whose", clause=clause),) if clause else None


def _owned(phrase: Phrase) -> Phrase | None:
    if phrase.word == "among":
        return phrase
    if phrase.word not in NOUNS or "of" not in NOUNS[phrase.word].roles or phrase.word in ("point", "chord", "tangent"):
        return None
    owner = phrase.role("of")
    if owner is None:
        return phrase._replace(roles=(("of", HOST), *phrase.roles))
    if owner.word == "it":
        return phrase._replace(roles=tuple((name, HOST if name == "of" else p) for name, p in phrase.roles))
    return phrase if owner.word == "" else None
