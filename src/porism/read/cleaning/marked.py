"""A text that can be rewritten and cut up, and still say where each character was typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

Note: TypeAlias = tuple[str, str]
"""A remark for the user, in English and in Chinese."""

Replacement: TypeAlias = str | Callable[[re.Match[str]], str]


class Marked(NamedTuple):
    """A text in which each character remembers its offset in the original."""

    text: str
    origins: list[int]

    def sub(self, pattern: str, replacement: Replacement) -> Marked:
        pieces: list[str] = []
        origins: list[int] = []
        done = 0
        for match in re.finditer(pattern, self.text):
            new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            pieces += [self.text[done : match.start()], new]
            origins += self.origins[done : match.start()]
            origins += [self.origins[min(match.start() + i, match.end() - 1)] for i in range(len(new))]
            done = match.end()
        return Marked("".join(pieces) + self.text[done:], origins + self.origins[done:]) if pieces else self

    def cut(self, start: int, end: int | None = None) -> Marked:
        return Marked(self.text[start:end], self.origins[start:end])

    def trimmed(self, signs: str = "") -> Marked:
        """Without space, or any of these signs, at either end."""
        signs += " \t\r\n"
        start = len(self.text) - len(self.text.lstrip(signs))
        return self.cut(start, max(start, len(self.text.rstrip(signs))))

    def typed(self, original: str) -> str:
        """These words as the user typed them, on one line."""
        return " ".join(original[min(self.origins) : max(self.origins) + 1].split()) if self.text else ""


def spliced(pieces: Iterable[Marked | str]) -> Marked:
    """The pieces in a row. Words that nobody typed are placed at the character before them."""
    text, origins = "", list[int]()
    for piece in pieces:
        text += piece if isinstance(piece, str) else piece.text
        origins += (origins[-1:] or [0]) * len(piece) if isinstance(piece, str) else piece.origins
    return Marked(text, origins)
