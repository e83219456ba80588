"""TeX source: its comments, its arguments in braces, and the author's own macros."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from porism.read.errors import Unreadable
from porism.read.worksheets.lines import GAP
from porism.read.worksheets.signs import SIGN_COMMANDS

MAX_ROUNDS = 12  # of macros within macros
MAX_GROWTH = 1_000_000  # characters

_DEFINITION = re.compile(r"\\(?:(?:re)?newcommand|providecommand|DeclareMathOperator|def|(?:re)?newenvironment)\b\*?")
_COMMAND = re.compile(r"\\([A-Za-z]+)|\\.")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_OPENING = re.compile(r"\s*(\{|\\[A-Za-z]+|\S)")


class Cursor:
    def __init__(self, source: str, place: int = 0) -> None:
        self.source, self.place = source, place

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.source, self.place):
            self.place = found.end()
        return found

    def option(self, content: str = r"[^\]]{0,300}") -> str:
        """What is in the square brackets that come next, if any do."""
        found = self.take(re.compile(rf"[ \t]*\[({content})\]"))
        return found[1] if found else ""

    def argument(self) -> str:
        """The next group, less its braces, or else the next token. A brace that is never closed gives a gap."""
        opening = self.take(_OPENING)
        if opening is None or opening[1] != "{":
            return opening[1] if opening else ""
        start, end = self.place, self._closings.get(self.place)
        if end is None:
            return GAP
        self.place = end + 1
        return self.source[start:end]

    @cached_property
    def _closings(self) -> dict[int, int]:
        """Where each group ends, by where its content starts."""
        found, starts = {}, []
        for brace in _BRACE.finditer(self.source):
            if brace[0] == "{":
                starts.append(brace.end())
            elif brace[0] == "}" and starts:
                found[starts.pop()] = brace.start()
        return found

    def groups(self) -> str:
        """The groups that follow at once, with their braces."""
        start = self.place
        while self.source.startswith("{", self.place):
            self.argument()
        return self.source[start : self.place]

    def until(self, closing: str) -> str | None:
        start, end = self.place, self.source.find(closing, self.place)
        if end < 0:
            return None
        self.place = end + len(closing)
        return self.source[start:end]


def _overgrown(name: str) -> Unreadable:
    return Unreadable(f"The macro \\{name} grows past {MAX_GROWTH:,} characters.")


@dataclass(frozen=True, slots=True)
class _Macro:
    name: str
    body: str
    arguments: int
    default: str | None  # of the first argument, if that is optional

    def applied(self, cursor: Cursor) -> str:
        values = [] if self.default is None else [cursor.option() or self.default]
        values += [cursor.argument() for _ in range(self.arguments - len(values))]
        if not self.arguments:
            cursor.take(re.compile(r"\{\}"))
        filled = dict(zip("123456789", values, strict=False))
        if sum(self.body.count(f"#{digit}") * len(value) for digit, value in filled.items()) > MAX_GROWTH:
            raise _overgrown(self.name)
        text = re.sub(r"#([1-9])", lambda mark: filled.get(mark[1], ""), self.body)
        return text + " " * bool(re.search(r"\\[A-Za-z]+$", text))


def without_comments(source: str) -> str:
    source = re.sub(r"(\\.)|%.*(?:\n(?![ \t]*\n)[ \t]*)?", lambda found: found[1] or "", source)
    return re.sub(r"(?s)\\iffalse\b.*?(?:\\fi\b|\\else\b|\Z)", "", source)


def _definitions(source: str) -> tuple[str, dict[str, _Macro]]:
    """The source without its definitions, and the macros that they define."""
    macros, kept, cursor = {}, [], Cursor(source)
    while found := _DEFINITION.search(source, cursor.place):
        kept.append(source[cursor.place : found.start()])
        cursor.place = found.end()
        name = cursor.argument().strip().removeprefix("\\")
        marks = cursor.take(re.compile(r"(?:#\d)+"))
        count = len(marks[0]) // 2 if marks else int(cursor.option(r"\d") or 0)
        default = cursor.take(re.compile(r"\[([^\]]{0,300})\]"))
        body = cursor.argument()
        if "environment" in found[0]:
            cursor.argument()
        elif count or name not in SIGN_COMMANDS:  # an author restyles a sign such as \parallel, and keeps its meaning
            body = re.sub(r"(\\[A-Za-z]+)#", r"\1 #", re.sub(r"\\(?:ensuremath|xspace)\b", "", body))
            macros[name] = _Macro(name, body, count, default[1] if default else None)
    return "".join(kept) + source[cursor.place :], macros


def expanded(source: str) -> str:
    source, macros = _definitions(source)
    room = len(source) + MAX_GROWTH
    for _ in range(MAX_ROUNDS):
        pieces, cursor, size, name = [], Cursor(source), 0, ""
        while found := _COMMAND.search(source, cursor.place):
            pieces.append(source[cursor.place : found.start()])
            cursor.place = found.end()
            name = found[1] if found[1] in macros else name
            pieces.append(macros[name].applied(cursor) if found[1] in macros else found[0])
            if (size := size + len(pieces[-1]) + len(pieces[-2])) > room:
                raise _overgrown(name)
        if not name:
            return source
        source = "".join(pieces) + source[cursor.place :]
    # What is left uses itself.
    return _COMMAND.sub(lambda command: GAP if command[1] in macros else command[0], source)
