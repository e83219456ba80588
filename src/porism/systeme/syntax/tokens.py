"""Lean text as tokens, without its comments."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from porism.systeme.syntax.errors import PastLimit, ReadError
from porism.systeme.syntax.limits import LONGEST_TEXT

Tick: TypeAlias = Callable[[], object]  # called now and then during long work, which it stops by raising

# Lean's letters: Greek apart from λ, Π and Σ, and the letter-like symbols such as ℝ.
_LETTER = r"A-Za-z_α-κμ-ωΑ-ΟΡΤ-Ωϊ-ϻἀ-῾℀-⅏𝒜-𝖟"
_PART = rf"[{_LETTER}][{_LETTER}0-9'!?₀-₉ₐ-ₜᵢ-ᵪⱼ]*"
_TOKEN = re.compile(
    rf"""(?P<space>[ \t\r]+|--[^\n]*)|(?P<newline>\n)|(?P<comment>/-)
    |(?P<name>{_PART}(?:\.{_PART})*)
    |(?P<number>(?<=\.)[0-9]+|[0-9]+(?:\.[0-9]+)?)
    |(?P<string>"(?:[^"\\\n]|\\.)*")
    |(?P<sign>:=|<;>|<->|->|<-|=>|<=|>=|/\\|\\/|\?_|@\[|∃!|<\|(?=\s)|\#[a-z_]+|.)""",
    re.VERBOSE,
)
_NESTING = re.compile(r"/-|-/")
_SPELLINGS = {"->": "→", "<->": "↔", "<=": "≤", ">=": "≥", "/\\": "∧", "\\/": "∨", "<-": "←", "↦": "=>", "λ": "fun"}
COMMANDS = frozenset(
    {"theorem", "lemma", "example", "def", "abbrev", "axiom", "opaque", "instance", "structure", "class", "inductive"}
    | {"namespace", "section", "end", "open", "import", "variable", "universe", "set_option", "attribute", "export"}
    | {"notation", "infix", "infixl", "infixr", "prefix", "postfix", "macro", "macro_rules", "syntax", "elab"}
    | {"elab_rules", "private", "protected", "noncomputable", "unsafe", "partial", "local", "scoped", "mutual"}
    | {"@[", "#check", "#print", "#eval", "#exit", "#reduce"}
)
_KEYWORDS = COMMANDS | frozenset(
    {"as", "at", "by", "with", "using", "from", "fun", "show", "have", "suffices", "calc", "let", "match", "if", "then"}
    | {"else", "do", "in", "where", "forall", "exists", "only", "sorry", "_", "Type", "Prop"}
)


class Token(NamedTuple):
    kind: Literal["name", "number", "string", "sign", "end"]  # a keyword is a sign
    text: str
    line: int
    column: int
    spaced: bool  # whether white space comes just before it


def tokenize(text: str, tick: Tick | None = None) -> list[Token]:
    if len(text) > LONGEST_TEXT:
        raise PastLimit(f"the text is longer than {LONGEST_TEXT:,} characters", 1, 1)
    text = text.removeprefix("\ufeff")
    tokens: list[Token] = []
    place, line, line_start, spaced = 0, 1, 0, True
    while found := _TOKEN.match(text, place):
        kind, word, column = found.lastgroup, found.group(), place - line_start + 1
        place = found.end()
        if tick and len(tokens) % 256 == 255:
            tick()
        if kind == "newline":
            line, line_start = line + 1, place
        elif kind == "comment":
            place = _comment_end(text, place, line, column)
            if breaks := text.count("\n", found.start(), place):
                line, line_start = line + breaks, text.rindex("\n", 0, place) + 1
        elif kind == "name" and word not in _KEYWORDS:
            tokens.append(Token("name", word, line, column, spaced))
        elif kind == "number":
            tokens.append(Token("number", word, line, column, spaced))
        elif kind == "string":
            tokens.append(Token("string", word, line, column, spaced))
        elif kind != "space":
            tokens.append(Token("sign", _SPELLINGS.get(word, word), line, column, spaced))
        spaced = kind in ("space", "newline", "comment")
    tokens.append(Token("end", "", line, place - line_start + 1, True))
    return tokens


def _comment_end(text: str, place: int, line: int, column: int) -> int:
    depth = 1
    # The third character of `/--` or `/-!` belongs to the opening.
    for mark in _NESTING.finditer(text, place + text.startswith(("-", "!"), place)):
        depth += 1 if mark.group() == "/-" else -1
        if depth == 0:
            return mark.end()
    raise ReadError("this comment is never closed with -/", line, column)
