"""Split a normalised text into words, signs, numbers and typed names."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

from porism.read.cleaning.marked import Marked
from porism.read.cleaning.normalise import bracketed, spelled

Name: TypeAlias = tuple[str, ...]
"""The points in a name such as AB'C, or the one label of a line or a circle, such as l or ω."""

BREAK = "⏎"
_TOKEN = re.compile(
    r"(?P<word>Rt|RT(?=\s*△)|(?:sin|cos|tan|cot)(?=[A-Z])|[A-Z]?[a-z]{2,}(?:-[a-z]{2,})*|\\[A-Za-z]+)"
    r"|(?P<name>(?:[A-Z][0-9]{0,2}'{0,3})+(?![a-z]{2}))"
    r"|(?P<label>[a-zωΩΓγαβθ][0-9]?'?)"
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?)"
    r"|(?P<sign>_+|\S)"
)
_POINT = re.compile(r"[A-Z][0-9]*'*")


class Token(NamedTuple):
    kind: str  # word, name, label, number or sign; a Chinese character is a sign
    word: str  # in lower case, as the grammars spell it
    name: Name
    start: int  # offsets in the original text
    end: int
    opens_line: bool


def is_label(name: Name) -> bool:
    return not "?" <= name[0][0] <= "Z"  # "?" begins the name of an invented point


def tokenise(text: str) -> list[Token]:
    return tokens_of(spelled(text))


def tokens_of(marked: Marked) -> list[Token]:
    marked = bracketed(marked)
    tokens: list[Token] = []
    done = 0
    for match in _TOKEN.finditer(marked.text):
        kind, typed = match.lastgroup or "sign", match[0]
        name = tuple(_POINT.findall(typed)) if kind == "name" else (typed,) if kind == "label" else ()
        start, end = marked.origins[match.start()], marked.origins[match.end() - 1] + 1
        gap = marked.text[done : match.start()]
        opens_line = "\n" in gap or "\r" in gap
        # Two formulas on two lines are two clauses: "AB = 5" and "CD = 3" never make 5·CD.
        ends_formula = bool(tokens) and (tokens[-1].kind in ("name", "number") or tokens[-1].word in ")°")
        if opens_line and ends_formula and (kind in ("name", "number") or typed in ("∠", "△", "(", "m", "-", "*")):
            tokens.append(Token("sign", BREAK, (), start, start, False))
        word = "_" if typed[0] == "_" else typed.lower().replace("-", "") if kind == "word" else typed.lower()
        tokens.append(Token(kind, word, name, start, end, opens_line))
        done = match.end()
    return tokens
