"""Facts in exactly the words that Porism prints, found by turning the printer's own phrases into patterns."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from string import ascii_uppercase

from porism.read.cleaning.normalise import spelled
from porism.show.words import say
from porism.statement import Fact, Not, Predicate, Relation, points_of, rename, well_formed
from porism.tutor.grading.reading.patterns import POINT

DIRECTED = "⦨"  # stands in for ∡, which the normaliser would take for an ordinary angle
_MOST_POINTS = 8


def _shapes() -> Iterator[Relation]:
    letters = tuple(ascii_uppercase)
    for predicate in Predicate:
        for count in range(2, _MOST_POINTS + 1):
            if well_formed(shape := Relation(predicate, letters[:count])):
                yield shape
                if count == 8 and DIRECTED in _said(shape, "en"):  # lines that meet at a named end print as one angle
                    one, other = tuple("BABC"), tuple("FEFG")
                    for points in (one + letters[4:8], letters[:4] + other, one + other):
                        yield Relation(predicate, points)


def _said(fact: Fact, lang: str) -> str:
    return spelled(say(fact, lang).replace("∡", DIRECTED)).text.replace(" ", "")


@cache
def _phrases() -> dict[str, Fact]:
    """Each phrase with its points blanked, and the fact that it says."""
    facts = [fact for shape in _shapes() for fact in (shape, Not(shape))]
    return {_said(fact, lang): fact for fact in reversed(facts) for lang in ("en", "zh")}


@cache
def _by_outline() -> dict[tuple[str, ...], list[str]]:
    """The phrases, by the words between their points."""
    found: dict[tuple[str, ...], list[str]] = {}
    for phrase in _phrases():
        found.setdefault(tuple(re.split(POINT, phrase)), []).append(phrase)
    return found


def printed_fact(text: str) -> Fact | None:
    text = text.replace(" ", "")
    points = re.findall(POINT, text)
    for phrase in _by_outline().get(tuple(re.split(POINT, text)), ()):
        pairs = set(zip(re.findall(POINT, phrase), points, strict=True))
        fact, names = _phrases()[phrase], dict(pairs)
        if len(names) == len(pairs) and set(points_of(fact)) <= set(names):
            fact = rename(fact, names)
            inner = fact.fact if isinstance(fact, Not) else fact
            if isinstance(inner, Relation) and well_formed(inner):
                return fact
    return None
