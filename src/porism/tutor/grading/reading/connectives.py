"""The words that hold an argument together, and the cutting of a line at them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from porism.tutor.grading.reading.patterns import ASIDE, ASSERTS, HAN, LABEL, REFERENCE, RELATION, any_of
from porism.tutor.grading.reading.reasons import is_reason

_INITIALS = r"(?i:[SA]{2,3}|HL|RHS|CPCTC?) ?∼?"


class Role(Enum):
    PLAIN = auto()
    THEREFORE = auto()
    SINCE = auto()
    BY = auto()
    SUPPOSE = auto()
    GENERAL = auto()  # supposes without loss of generality
    SIMILARLY = auto()
    GIVEN = auto()
    AIM = auto()  # announces what is to be proved, and so claims nothing


class Stretch(NamedTuple):
    """The words from one connective to the next."""

    role: Role
    word: str
    text: str
    is_trailing: bool  # it follows a clause with no punctuation between, as in "AB = CD because…"


_START = (
    rf"(?:^|(?<=[,:∵∴{ASIDE}])|(?<=[,:∵∴{ASIDE}] )|(?<=\band )|(?<=\bso )|(?<=\bbut )|(?<=\bthen )|(?<=[又再且而]))"
)
_WE_WILL = r"(?:now |first |next )?(?:we|i) (?:will|shall|must|need to|want to|have to|first) (?:now |first )?"
_IT_SUFFICES = r"it (?:is enough|suffices|remains) to "
_GIVES = r"(?:gives?(?: us)?|giving|means|meaning|implies|shows|yields|proves|makes|tells us)"
_WE_GET = r"we (?:now |also |can )?(?:get|have|obtain|find|see|know|conclude|deduce)"
_SO = any_of(
    r"so(?! that| as)",
    r"(?<!is )(?<!are )(?:therefore|hence|thus|then)",
    r"whence|consequently|that is(?=,| [A-Z∠△])|in other words|it follows(?: that)?",
    rf"(?:this|which|that|these) {_GIVES}(?: that)?|gives|giving|implies(?: that)?",
    rf"{_WE_GET}(?: that)?",
)
_SO_THAT = r"(?<=, )so that\b(?![^,]*(?-i:[A-Z]{2} ?= ?[A-Z]{2}))"  # before equal segments, it is a construction's
_TO_REFUTE = r",? (?:for (?:a )?contradiction|on the contrary|to the contrary|instead),?"
_NO_LOSS = r"\b(?:with(?:out| no) (?:any )?loss of generality|wlog)\b"
_WE_MAY_ASSUME = r"(?:we (?:may |can )?)?(?:suppose|assume|let|take|say)\b(?: that\b)?"
_CONNECTIVES = {
    Role.GENERAL: (
        rf"{_NO_LOSS},? ?(?:{_WE_MAY_ASSUME})?",
        rf"\b{_WE_MAY_ASSUME},? {_NO_LOSS},?(?: that\b)?",
        r"\b(?:by symmetry,? )?we (?:may|can) (?:suppose|assume)\b(?: that\b)?",
        r"(?:(?:不失一般性|(?:由|根据)对称性),?)?不妨(?:假设|假定|设|令)|不失一般性,?可?(?:假设|设|令)?",
    ),
    Role.AIM: (
        rf"^(?:(?:{_WE_WILL}|{_IT_SUFFICES}|(?:required )?to )(?:prove|show)|prove|rtp|goal)\b",
        r"^(?:求证|要证|欲证|下证|下面证|先证|再证|分析)明?|只[需要]证明?",
    ),
    Role.SIMILARLY: (
        r"\b(?:similarly|likewise|in the same way|by symmetry|by the same (?:argument|reasoning))\b",
        r"同理(?:可[得证知]|得|有)?|同样地?|类似地",
    ),
    Role.THEREFORE: (
        rf"∴|\b{_SO}\b|{_SO_THAT}",
        r"所以|因此|因而|于是|从而|进而|那么|由此(?:可[得知见])?|故|则|也就是|亦?即",
        r"(?:解之?|可|易|不难|[求证推算])[得知](?!证)[出到]?|[易可]证|推出",
        r"(?<![使转折移叠°度后])得(?!证)[出到]?|(?<![已未])知|(?:^|(?<=,))有",
    ),
    Role.GIVEN: (
        rf"{_START}(?:(?:it is|we are) given(?: that)?|given(?: that\b| ?:|(?= (?-i:[A-Z∠△]))))",
        rf"{_START}已知(?=[:A-Z∠△点四])",
    ),
    Role.SINCE: (
        r"∵|\b(?:since|because(?! of))\b|因为|由于",
        rf"{_START}(?:as(?! required| desired| claimed| shown)\b|因)",
    ),
    Role.BY: (
        rf"{_START}(?:by|using|applying|because of|according to|from(?! (?:point )?(?-i:[A-Z])\b))\b",
        rf"{_START}(?:根据|依据|利用|结合|由|据)",
    ),
    Role.SUPPOSE: (
        rf"\b(?:suppose|assume)(?:{_TO_REFUTE})?(?: that)?\b",
        r"^case \w+ ?[:.,]?(?: if| when)?|^(?:if|when)\b",
        r"假[设如定](?!不成立|错误)|^情[形况][\d一二三四]+:?[当若]?|^(?:若|如果|当)",
    ),
}
_ANY = re.compile("|".join(f"(?P<{role.name}>{any_of(*ways)})" for role, ways in _CONNECTIVES.items()), re.IGNORECASE)


def _is_aside(inner: str, before: str, after: str) -> bool:
    """Whether brackets hold a reason or a reference, and not a part of a formula."""
    words = re.sub(r"sin|cos|tan|sqrt|pi|area|angle(?= [A-Z])|cm", "", inner)
    if re.search(r"(?:\b(?:or|that)|或) ?$", before) or re.match(r" ?(?:or\b|,?或|不成立)", after):
        return False
    if re.search(rf"[a-z]{{2}}|{HAN}|{RELATION}", words) or re.fullmatch(_INITIALS, inner.strip()):
        return True
    follows_a_claim = re.search(r"[A-Z\d°')\u4e00-\u9fff] ?$|[a-z]{3} $", before)
    is_cited = re.search(rf"(?i:by|from|and|using|adding|of|in|with|into) $|[由据和与把将入合]$|{LABEL} ?$", before)
    ends = re.match(r" ?(?:$|[,.;∴∵(]|[a-z]{2})", after)
    return bool(re.fullmatch(rf"{REFERENCE}|[ivx]+|\*", inner) and follows_a_claim and ends and not is_cited)


def without_asides(text: str) -> tuple[str, list[str]]:
    """The text with a mark for each reason in brackets, and those reasons."""
    kept, asides, depth, opened = "", [], 0, 0
    text = re.sub(r"(?<=[A-Z\d°]) ?[①-⑳](?= ?(?:$|[,.;(]))", "", text.replace(ASIDE, "\ufffd"))
    for at, sign in enumerate(text):
        if sign in "([":
            opened, depth = opened if depth else at, depth + 1
        elif sign in ")]" and depth:
            depth -= 1
            if not depth and _is_aside(text[opened + 1 : at], kept, text[at + 1 :]):
                kept += ASIDE
                asides.append(text[opened + 1 : at].strip())
            elif not depth:
                kept += text[opened : at + 1]
        elif not depth:
            kept += sign
    return kept + (text[opened:] if depth else ""), asides


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in re.split(r"(?<!\d)\.|\.(?!\d)|[;!]", text) if sentence.strip()]


def _opens_a_reason(word: str, before: str, rest: str) -> bool:
    """In "AB = CD - 2" and "AB is longer than CD by 2", the rest is part of the claim."""
    if not re.search(ASSERTS, before) or (rest.isdigit() and word != "from"):
        return False
    if word == "-" and not re.match(r"(?!angle|area)[A-Za-z][a-z]{2}|(?:SAS|ASA|AAS|SSS|CPCTC)$", rest):
        return False
    if (word == "as" and re.search(ASSERTS, rest)) or re.match(rf"(?:the )?{_INITIALS}\b", rest):
        return True
    is_minus = word == "-" and re.search(r"\d|\b[A-Z]{2,}", rest)
    is_amount = rest[:1].isdigit() and re.search(r"than|exceed|differ|multipl|divid", before)
    is_named = is_reason(rest) and not re.match(r"(?:the )?(?:angle |\w+ )?[A-Z]{1,3}\b", rest)
    return bool(re.fullmatch(REFERENCE, rest) or is_named) and not (is_minus or is_amount)


def _trailing(role: Role, word: str, text: str, is_trailing: bool) -> Iterator[Stretch]:
    """Cuts at "by", "as" or a dash only before a reason, since "bisected by AD" is all one clause."""
    for match in re.finditer(r" (by|as|using|from|-)(?= )", text):
        before, after = text[: match.start()], text[match.end() :]
        rest = re.split(f"[,{ASIDE}]", after)[0].strip()
        if _opens_a_reason(match[1], before, rest):
            is_clause = match[1] == "as" and re.search(ASSERTS, rest)
            yield Stretch(role, word, before, is_trailing)
            yield from _trailing(Role.SINCE if is_clause else Role.BY, match[1], after, True)
            return
    yield Stretch(role, word, text, is_trailing)


def stretches(sentence: str) -> list[Stretch]:
    found: list[Stretch] = []
    role, word, done, is_trailing = Role.PLAIN, "", 0, False
    for match in _ANY.finditer(sentence):
        text = sentence[done : match.start()]
        found += _trailing(role, word, text, is_trailing)
        role, word, done = Role[match.lastgroup or ""], match[0], match.end()
        is_trailing = bool(re.search(r"[A-Z\d]", text)) and not re.search(r"(?:[,:又且而]|\b(?:and|but)) *$", text)
        is_trailing &= word.isascii()
    found += _trailing(role, word, sentence[done:], is_trailing)
    return [stretch for stretch in found if stretch.text.strip(" ,:") or stretch.role is not Role.PLAIN]
