"""The syntax of Prolog-style facts: text to trees that know their place. Nothing here is ever run as a program."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, Any

from porism.read.errors import Unreadable

if TYPE_CHECKING:
    from lark import Lark, Token

MAX_CHARACTERS = 100_000
MAX_NESTING = 40

_GRAMMAR = r"""
start: clause*
clause: (QUERY term ("," term)* | term) "."?
?term: sum | sum COMPARATOR sum -> infix
?sum: product | sum (PLUS | MINUS) product -> infix
?product: signed | product (TIMES | OVER) signed -> infix
?signed: power | MINUS signed -> negative
?power: primary | primary POWER signed -> infix
?primary: NAME "(" term ("," term)* ")" -> call
    | (NAME | NUMBER | QUOTED) -> leaf
    | "(" term ")"

QUERY: "?-"
COMPARATOR: /=:=|=\\=|==|=<|<=|>=|!=|\\=|[=<>≠≤≥]/
PLUS: "+"
MINUS: "-"
POWER.2: "**" | "^"
TIMES: "*"
OVER: "/"
NAME: /[A-Za-z][A-Za-z0-9_]*'*/
NUMBER: /[0-9]+(\.[0-9]+)?°?/
QUOTED: /"[^"\n]{1,40}"/
%ignore /\s+/
"""
_INFIX = {
    sign: functor
    for functor, signs in {
        "equals": "== = =:=",
        "notEquals": r"!= \= =\= ≠",
        "less": "<",
        "lessOrEqual": "<= =< ≤",
        "greater": ">",
        "greaterOrEqual": ">= ≥",
        "sumOf": "+",
        "differenceOf": "-",
        "productOf": "*",
        "ratioOf": "/",
        "powerOf": "^ **",
    }.items()
    for sign in signs.split()
}

# A template's "#Condition 1: …" may have its fact on the same line, so that comment stops short of a term.
_ASIDES = re.compile(
    r"""(?P<quoted>"[^"\n]{1,40}")
    | (?P<directive>\#(?:script|include|program|external|const|show|defined|theory|minimi[sz]e|maximi[sz]e)\b)
    | (?P<rule>:-|:~)
    | %\*.*?\*% | /\*.*?\*/ | (?P<unclosed>/\*|%\*(?!\*))
    | \#[^\S\n]*(?i:condition)\b(?:(?!\b\w+\()[^\n])* | [%\#][^\n]*
    | ^[^\S\n]*(?P<heading>(?i:
        (?:table[ ]\d+[.:]?[ ]*)? (?:excerpt[ ]of[ ])?
        (?:(?:basic[ ]|extended[ ])?facts | (?:proof[ ])?goals?) (?:[ ]for[ ]example[ ]\d+)? [.:]?
      ))[^\S\n]*$""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)

# What a Chinese keyboard or a word processor puts for a sign. Each is one character, so columns stay true.
_PLAIN_SIGNS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("。’′−“”", ".''-\"\"")


class Kind(Enum):
    CALL = auto()
    NAME = auto()
    QUOTED = auto()
    NUMBER = auto()


@dataclass(frozen=True, slots=True)
class Node:
    kind: Kind
    text: str
    line: int
    column: int
    arguments: tuple[Node, ...] = ()
    height: int = 0

    @property
    def functor(self) -> str:
        """The name of a call in lower case, since the paper writes both `Line` and `line`."""
        return self.text.lower() if self.kind is Kind.CALL else ""

    def refusal(self, advice: str) -> Unreadable:
        return refusal(self.text + ("(…)" if self.kind is Kind.CALL else ""), self.line, self.column, advice)


@dataclass(frozen=True, slots=True)
class Clause:
    term: Node
    is_goal: bool  # marked by `?-`, or standing under a goal heading


def refusal(words: str, line: int, column: int, advice: str) -> Unreadable:
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in words[:40])
    return Unreadable(f'I could not read "{shown}" (line {line}, column {column}).\n{advice}', line, column)


def _refusal_at(text: str, start: int, words: str, advice: str) -> Unreadable:
    return refusal(words, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), advice)


def _node(token: Token, kind: Kind, text: str, *arguments: Node) -> Node:
    height = 1 + max((argument.height for argument in arguments), default=0)
    node = Node(kind, text, token.line or 1, token.column or 1, arguments, height)
    if height > MAX_NESTING:
        raise node.refusal(f"A fact may nest at most {MAX_NESTING} deep. Split it into several.")
    return node


class _Trees:
    """Lark calls these as it reduces each rule, so no tree is walked recursively before its height is known."""

    def start(self, clauses: list[list[Clause]]) -> list[Clause]:
        return [clause for group in clauses for clause in group]

    def clause(self, parts: list[Any]) -> list[Clause]:
        return [Clause(part, not isinstance(parts[0], Node)) for part in parts if isinstance(part, Node)]

    def call(self, parts: list[Any]) -> Node:
        return _node(parts[0], Kind.CALL, str(parts[0]), *parts[1:])

    def infix(self, parts: list[Any]) -> Node:
        left, sign, right = parts
        return _node(sign, Kind.CALL, _INFIX[sign], left, right)

    def negative(self, parts: list[Any]) -> Node:
        return _node(parts[0], Kind.CALL, "negativeOf", parts[1])

    def leaf(self, parts: list[Token]) -> Node:
        return _node(parts[0], Kind[parts[0].type], parts[0].strip('"'))


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", transformer=_Trees())


def plain(text: str) -> str:
    """The text with one kind of line break, and ASCII for its signs."""
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).translate(_PLAIN_SIGNS)


def _without_asides(text: str) -> tuple[str, dict[int, bool]]:
    """The text with its comments and headings blanked out, and for each heading's line whether goals follow it."""
    headings: dict[int, bool] = {}

    def blank(match: re.Match[str]) -> str:
        advice = {
            "directive": "A facts file is data, and is never run. Remove the directive, and keep the facts and goals.",
            "rule": "A facts file holds only facts and goals. Remove the rule: the theorems are built in.",
            "unclosed": "This comment is never closed.",
        }.get(match.lastgroup or "")
        if advice:
            raise _refusal_at(text, match.start(), match[0], advice)
        if match["heading"]:
            headings[text.count("\n", 0, match.start()) + 1] = "goal" in match[0].lower()
        return match["quoted"] or re.sub(r"[^\n]", " ", match[0])

    return _ASIDES.sub(blank, text), headings


def _check_brackets(text: str) -> None:
    opened: list[re.Match[str]] = []
    for mark in re.finditer(r'"[^"\n]*"|\b\w*\(|\(|\)|\.(?![0-9])|\Z', text):
        if mark[0].endswith("("):
            opened.append(mark)
            if len(opened) > MAX_NESTING:
                raise _refusal_at(text, mark.start(), mark[0], f"Brackets may nest at most {MAX_NESTING} deep.")
        elif mark[0] == ")":
            if not opened:
                raise _refusal_at(text, mark.start(), ")", "It closes no bracket. Remove it.")
            opened.pop()
        elif mark[0] in (".", "") and opened:
            advice = f'Its bracket is never closed. Add "{")" * len(opened)}" at the end of the fact.'
            raise _refusal_at(text, opened[0].start(), opened[0][0], advice)


def parse(text: str) -> list[Clause]:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(f"The facts are too long: {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    code, headings = _without_asides(plain(text))
    _check_brackets(code)

    from lark import UnexpectedInput, UnexpectedToken

    try:
        clauses: list[Clause] = _parser().parse(code)  # type: ignore[assignment]  # _Trees.start makes it
    except UnexpectedInput as error:
        start = error.pos_in_stream or 0
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        advice = "The text ends in the middle of a fact. " if ended else ""
        advice += 'Write one fact after another, such as "isMidpointOf(point(e),line(a,c)).", and comments after "%".'
        raise _refusal_at(code, start, code[start:].partition("\n")[0].strip(), advice) from None

    lines = [0, *headings]

    def under_goal_heading(clause: Clause) -> bool:
        return headings.get(lines[bisect_left(lines, clause.term.line) - 1], False)

    return [Clause(clause.term, clause.is_goal or under_goal_heading(clause)) for clause in clauses]
