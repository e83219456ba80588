"""A file of many problems, split into its problems and the text around them."""

from __future__ import annotations

import re

from porism.read.encoding import decode
from porism.read.errors import Unreadable
from porism.read.worksheets.lines import Line, plain_lines
from porism.read.worksheets.splitting import Exercise, Remark, Worksheet, split

__all__ = ["Exercise", "Remark", "Worksheet", "read_worksheet"]

MAX_CHARACTERS = 1_000_000
MAX_LINES = 20_000
MAX_PROBLEMS = 1000

_OTHER_FORMATS = {
    b"%PDF": "This is a PDF file. Copy its text into a .txt file.",
    b"{\\rtf": "This is an RTF file. Save it as .docx or .txt.",
    b"\xd0\xcf\x11\xe0": "This is an old .doc file, or one with a password. Save it as .docx, with no password.",
}


def read_worksheet(data: bytes, suffix: str = "") -> Worksheet:
    """`suffix` is that of the file's name. Without a known one, the content tells the format."""
    lines = _lines(data, suffix.lower())
    _check_length(sum(len(line.text) + 1 for line in lines))
    if sum(bool(line.text) for line in lines) > MAX_LINES:
        raise Unreadable(f"This file has more than {MAX_LINES:,} lines of text, the most that a worksheet may.")
    worksheet = split(lines)
    if not worksheet.exercises:
        raise Unreadable("I found no problem in this file. Number the problems, or leave a blank line between them.")
    if len(worksheet.exercises) > MAX_PROBLEMS:
        raise Unreadable(f"This file has {len(worksheet.exercises):,} problems, and the limit is {MAX_PROBLEMS:,}.")
    return worksheet


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Unreadable(f"This file has more than {MAX_CHARACTERS:,} characters, the most that a worksheet may.")


def _lines(data: bytes, suffix: str) -> list[Line]:
    for signature, advice in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(advice)
    if suffix == ".docx" or data.startswith(b"PK\x03\x04"):
        from porism.read.worksheets.word import word_lines

        return word_lines(data)
    text = "\n".join(decode(data).splitlines())
    _check_length(len(text))
    if suffix in (".tex", ".latex") or (suffix != ".md" and re.search(r"(?m)^\\(?:documentclass|begin\{doc)", text)):
        from porism.read.worksheets.latex import latex_lines

        return latex_lines(text)
    if suffix in (".md", ".markdown") or (suffix != ".txt" and re.search(r"(?m)^#{1,6} ", text)):
        from porism.read.worksheets.markdown import markdown_lines

        return markdown_lines(text)
    return plain_lines(text)
