"""Tidy the words, find the one best reading, and say why where there is none."""

from __future__ import annotations

import re
from collections.abc import Sequence

import porism.read.nameless.dividing  # noqa: F401  (with its imports, it fills the table of nouns and verbs)
from porism.read.errors import Unreadable
from porism.read.language import language_of
from porism.read.meaning.known import key
from porism.read.meaning.things import Misfit
from porism.read.nameless import words
from porism.read.nameless.discourse import Stuck, readings
from porism.read.nameless.naming import statement_of
from porism.read.parsing.chart import TooIntricate
from porism.read.parsing.tokens import BREAK, Token, tokenise
from porism.read.prose.refusals import Source
from porism.statement import Find, Statement

MAX_TOKENS = 160
TIE = 0.05
_ADVICE = 'Name the points and say one thing at a time, for example "In triangle ABC, D is the midpoint of BC".'
_OUT_OF_SCOPE = {
    "loci": r"\bloc(?:us|i)\b",
    "constructions": r"\A\W*(?:to )?(?:construct|draw|describe|inscribe|bisect|trisect|divide)\b"
    r"(?!.*\b(?:prove|show|find)\b)",
    "quantities that are given or constant": r"\b(?:is|be|are) (?:given|constant|fixed)\b(?! (?:as|by|to))"
    r"|\bconstant\b",
    "any number of things": r"\bany number of\b|\binfinite number\b|\bsystem of\b|&c",
    "polygons of any number of sides": r"\bpolygons?\b|\bn-gons?\b",
    "extrema": r"\b(?:maxim|minim)(?:um|a)\b",
    "solids": r"\b(?:planes|coplanar|cubes?|cuboids?|spheres?|tetrahedr\w+|pyramids?|prisms?"
    r"|cones?|cylinders?|volumes?)\b",
}


def _tokens(text: str) -> list[Token]:
    """Without words that change nothing, the commas around them, or a note in brackets that only repeats."""
    spaced = re.sub(r"(?<=[A-Za-z,.])~(?=[$\w])|(?<=\$)~|(?<=[a-z])-(?=[a-z])", " ", text)
    spaced = re.sub(r"``([^`']*)''", r"  \1  ", spaced)  # every character keeps its place
    kept: list[Token] = []
    tokens: list[Token] = []
    for token in tokenise(spaced):
        last = tokens[-1] if tokens else token
        if token.kind == "label" and len(last.name) == 1 and last.end == token.start:  # "If" is no point I
            tokens[-1] = last._replace(kind="word", word=last.word + token.word, name=(), end=token.end)
        elif token.word != BREAK:
            tokens.append(token)
    skip = False
    for index, token in enumerate(tokens):
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        if skip:
            skip = False
        elif token.word in words.IDLE:
            if kept and kept[-1].word == "," and after and after.word in ",.;":
                kept.pop()
                skip = after.word == "," and _is_mid_clause(kept)
        elif (
            token.name == ("A",)
            and after
            and after.kind == "word"
            and _opens_sentence(kept)
            and after.word not in ("is", "and", "be", "lies")
        ):
            kept.append(token._replace(kind="word", name=()))
        else:
            kept.append(token)
    return kept


def _is_mid_clause(before: Sequence[Token]) -> bool:
    return before[-1].word in ("equal", "parallel", "are", "is", "perpendicular", "proportional")


def _opens_sentence(before: Sequence[Token]) -> bool:
    return not before or before[-1].word in ".:)"


def _vocabulary(tokens: Sequence[Token], text: str) -> frozenset[str]:
    """The words of the text, with the singular of each plural."""
    found = {token.word for token in tokens} | set(re.findall(r"respectively", text))
    spelled = {"center": "centre", "radii": "radius", "circumference": "circle", "height": "altitude"}
    return frozenset(found | {word.removesuffix("s") for word in found} | {spelled.get(word, word) for word in found})


def _content(statement: Statement) -> object:
    goals = frozenset(goal if isinstance(goal, Find) else key(goal) for goal in statement.goals)
    return frozenset(map(key, statement.givens)), goals


def _read(source: Source, tokens: Sequence[Token]) -> tuple[Statement, tuple[str, ...]]:
    units = {unit for unit, spellings in words.UNITS.items() for token in tokens if token.word in spellings.split()}
    if len(units - {"ft"} if "feet" in source.text and "feet of" in source.text else units) > 1:
        raise Stuck(0, len(tokens), "Give every length in one unit.")
    best: tuple[Statement, tuple[str, ...]] | None = None
    cheapest, advice = 0.0, ""
    for cost, world in readings(tokens, _vocabulary(tokens, source.text)):
        if best and cost > cheapest + TIE:
            break
        try:
            found = statement_of(world)
        except Misfit as misfit:
            advice = misfit.advice["en"]
            continue
        if best is None:
            best, cheapest = found, cost
        elif _content(found[0]) != _content(best[0]):
            raise Stuck(0, len(tokens), "This can be read in two ways.")
    if best is None:
        raise Stuck(0, len(tokens), advice)
    return best


def read_nameless(text: str) -> tuple[Statement, tuple[str, ...]] | None:
    """The statement and notes on it. None for a text that is not English, or that names points and is not read."""
    source = Source(text, "en")
    source.check_length()
    if language_of(text) != "en":
        return None
    tokens = _tokens(text)
    is_nameless = not any(token.kind == "name" for token in tokens)
    nouns = {word for spellings in words.NOUN_SPELLINGS.values() for word in spellings.split()}
    if not nouns & _vocabulary(tokens, text) or (len(tokens) > MAX_TOKENS and not is_nameless):
        return None
    for kind, pattern in _OUT_OF_SCOPE.items():
        if match := re.search(pattern, text, re.IGNORECASE | re.DOTALL):
            if not is_nameless:
                return None
            raise source.refuse(*match.span(), f"Problems about {kind} are out of scope.", "")
    try:
        if len(tokens) > MAX_TOKENS:
            raise TooIntricate
        source.check_tokens(tokens)
        return _read(source, tokens)
    except TooIntricate:
        failure: Unreadable = source.too_long(f"{MAX_TOKENS} words in a statement that names no points", "")
    except Stuck as stuck:
        advice = f"{stuck.advice} {_ADVICE}" if "Name the" not in stuck.advice else stuck.advice
        failure = source.refuse(tokens[stuck.start].start, tokens[stuck.end - 1].end, advice.strip(), "")
    if is_nameless:
        raise failure
    return None
