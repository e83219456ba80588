"""What every format is reduced to: lines of text, each with what its markup says of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from porism.read.worksheets.labels import label_of

GAP = "\ufffc"
"""Stands where words or a formula could not be read. A problem that has one is not attempted."""
PICTURE = "\ufff9"
"""Stands where a picture illustrates the text."""
NESTED = 4
"""The indent of each level of a list."""

_COLUMN_NAME = r"#|[A-Z][a-z]{1,12}\.?|[\u4e00-\u9fff]{1,4}"


class Role(Enum):
    TEXT = auto()
    ITEM = auto()  # the markup numbered it, so its label is no accident of line breaking
    END = auto()  # of a list or an environment
    HEADING = auto()
    ASIDE = auto()  # outside the flow of the text: a footnote, a page header, a label in a picture


@dataclass(frozen=True, slots=True)
class Line:
    text: str = ""
    role: Role = Role.TEXT
    indent: int = 0


def plain_line(text: str, role: Role = Role.TEXT, indent: int = 0) -> Line:
    spaced = text.replace("\u3000", "  ").expandtabs(NESTED)
    return Line(text.strip(), role, indent + len(spaced) - len(spaced.lstrip()))


def plain_lines(text: str) -> list[Line]:
    return [plain_line(line) for line in text.split("\n")]


def table_row(cells: Sequence[Sequence[Line]]) -> Iterator[Line]:
    """The cells in turn. One that holds only a number gives it to the next, or is a column of marks."""
    filled = [lines for cell in cells if (lines := [line for line in cell if line.text or line.role is Role.END])]
    words = [" ".join(line.text for line in cell) for cell in filled]
    if len(words) > 1 and all(re.fullmatch(_COLUMN_NAME, word) for word in words):
        yield Line(" | ".join(words))
        return
    number = ""
    for place, (cell, word) in enumerate(zip(filled, words, strict=True)):
        bare, label = re.fullmatch(r"\d{1,3}", word), label_of(word)
        if (bare or (label and not label.rest)) and any(len(later) > 12 for later in words[place + 1 : place + 3]):
            yield from [Line(number, Role.ASIDE)] * bool(number)
            number = word + "." * bool(bare)
        elif bare:
            yield Line(word, Role.ASIDE)
        else:
            first = Line(f"{number} {cell[0].text}", Role.ITEM) if number else replace(cell[0], indent=0)
            yield from (first, *cell[1:])
            number = ""
    yield from [Line(number, Role.ASIDE)] * bool(number)
    yield Line()
