"""Tell the format from other text, and split a file into its problems."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from porism.read.errors import Unreadable

_SIGNS = str.maketrans({"\ufeff": None, "\u200b": None, "\u2212": "-", "\u2019": "'", "\u2032": "'", "\u00ad": None})
_POINT = r"[A-Za-z][\w']*(?:@\S+)?"
_CLAUSE = re.compile(rf"(?:{_POINT}\s+){{0,8}}{_POINT}\s*=\s*([a-z0-9_]{{4,}})(?:\s+[\w'./-]+){{0,16}}\s*(?:[;,?|]|$)")
_PLAIN = re.compile(r"[\w\s'@.;,=?|/*°+-]*", re.ASCII)
_GOAL = re.compile(r"\?\s*[a-z][\w*]+(?:\s+[a-z][\w']{0,7}){2}")
_JOINS = (";", ",", "?", "|")


class Entry(NamedTuple):
    name: str  # the line above, if any
    text: str
    line: int
    titles: tuple[str, ...] = ()  # other lines above it


def _lines(text: str) -> list[tuple[int, str]]:
    lines = unicodedata.normalize("NFKC", text.translate(_SIGNS)).splitlines()
    return [(n, line) for n, raw in enumerate(lines, 1) if (line := raw.strip()) and not line.startswith(("#", "```"))]


def _is_problem(line: str) -> bool:
    """Whether it starts as only this format does or, though it starts badly, ends so."""
    if "=" not in line or not _PLAIN.fullmatch(line):
        return bool(_CLAUSE.match(line) and line[0].islower() and _GOAL.search(line))
    from porism.read.jgex.constructions import CONSTRUCTIONS

    if (start := _CLAUSE.match(line)) and line[0].islower() and (start[1] in CONSTRUCTIONS or _GOAL.search(line)):
        return " of " not in start[0]
    return bool(_GOAL.search(line) or (start and re.search(r"\?\s*[a-z]{4,}\s+[A-Z]\w*\s+[A-Z]", line))) and any(
        word in CONSTRUCTIONS for word in re.findall(r"[=,]\s*(\w+)", line)
    )


def recognises(text: str) -> bool:
    # The table of constructions is not loaded for a text that has no word after an equals sign.
    return re.search(r"[=＝]\s*[a-z0-9_ａ-ｚ]{4}", text) is not None and any(_is_problem(s) for _, s in _lines(text))


def _goes_on(problem: str, line: str) -> bool:
    """After a semicolon: whether the line is one more clause, or one more goal."""
    return "=" not in line and bool(_GOAL.match(f"?{line}")) if "?" in problem else "=" in line


def entries(text: str) -> list[Entry]:
    """A problem is a line, or several that each end a clause. Its name is the line above."""
    found: list[Entry] = []
    above: list[tuple[int, str]] = []
    for number, line in _lines(text):
        last = found[-1].text if found and not above else ""
        unfinished = last.endswith(_JOINS[1:]) or (last.endswith(";") and _goes_on(last, line))
        if last and (unfinished or line.startswith(_JOINS)):
            found[-1] = found[-1]._replace(text=f"{last} {line}")
        elif last and "?" not in last and "=" in line:
            found[-1] = found[-1]._replace(text=f"{last}; {line}")
        elif "=" in line or ("?" in line and ";" in line):
            names = [title for _, title in above]
            found.append(Entry(names[-1] if names else "", line, number, tuple(names[:-1])))
            above = []
        else:
            above.append((number, line))
    if above:
        number, line = above[0]
        raise Unreadable(
            f'I could not read "{line[:60]}" (line {number}).\n'
            "A line with no clause is a name, and goes above its problem.",
            number,
        )
    return found
