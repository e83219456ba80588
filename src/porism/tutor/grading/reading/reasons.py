"""Which entries of the theorem table a reason's words may mean."""

from __future__ import annotations

import re
import tomllib
from fnmatch import filter as matching
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from porism.read.cleaning.normalise import spelled
from porism.theorems import theorems
from porism.tutor.grading.lines import Reason

_LONGEST = 200  # characters; no theorem's name is longer


class _Name(NamedTuple):
    pattern: re.Pattern[str]
    theorems: frozenset[str]
    kind: str


class _Table(NamedTuple):
    abbreviations: dict[str, str]
    names: list[_Name]


@cache
def _table() -> _Table:
    data = tomllib.loads((Path(__file__).parent / "data" / "reasons.toml").read_text(encoding="utf-8"))
    names = [
        _Name(
            re.compile(rf"\b(?:{entry['en']})|{entry['zh']}"),
            frozenset(name for glob in entry.get("means", "").split() for name in matching(theorems(), glob)),
            entry.get("kind", "theorem"),
        )
        for entry in data["name"]
    ]
    return _Table({short: word for word, shorts in data["abbreviations"].items() for short in shorts.split()}, names)


def _plain(text: str) -> str:
    """Lower case, with words spelled out, and with no point names, articles or punctuation."""
    text = re.sub(r"\b([SAHLR])[.\- ]([SAHLR])\b(?:[.\- ]([SAHLR])\b)?", r"\1\2\3", spelled(text).text)
    text = re.sub(r"(?<![A-Za-z])(?![SA]{2,3}(?![A-Z])|HL|RHS|CP[CS]|CSST|CAST)[A-Z]{2,4}(?![A-Za-z])", " ", text)
    for sign, word in {"∠": "angle", "△": "triangle", "∥": "parallel", "⊥": "perpendicular", "≅": "congruent"}.items():
        text = text.replace(sign, f" {word} ")
    text = re.sub(r"(?<=[a-z])'s?", "", text.lower().replace("∼", " similar ").replace("=", " equal "))
    words = (_table().abbreviations.get(word, word) for word in re.findall(r"[a-z]+|\d+|[\u4e00-\u9fff]+", text))
    joined = " ".join(word for word in words if word not in ("the", "a", "an"))
    return re.sub(r" (?=[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff]) ", "", joined)


@cache
def _wordings() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for name, theorem in theorems().items():
        for words in map(_plain, theorem.words.values()):
            found[words] = found.get(words, frozenset()) | {name}
    return found


@lru_cache(maxsize=1024)
def reasons_in(text: str) -> tuple[Reason, ...]:
    """One reason for the theorems that the words name, and one for each other kind. Never none."""
    rest = _plain(text) if len(text) <= _LONGEST else ""
    meant = _wordings().get(rest, frozenset())
    is_wording = bool(meant)
    kinds = []
    for name in _table().names:
        rest, count = name.pattern.subn("#", rest)
        if count and name.kind == "theorem":
            meant |= name.theorems
        elif count and not is_wording:
            kinds.append(Reason(text, name.theorems, name.kind))
    if meant:  # in "by the definition and properties of a square" the theorem is what counts
        return (Reason(text, meant, "theorem"),)
    return tuple(dict.fromkeys(kinds))[:1] or (Reason(text),)


def is_reason(text: str) -> bool:
    return reasons_in(text)[0].kind != "other"
