"""∠1 and ∠2, which only a picture or a sentence such as "∠1 is ∠ABC" can explain."""

from __future__ import annotations

import re

from porism.read.cleaning.furniture import ASKING
from porism.read.cleaning.marked import Marked, Note
from porism.read.prose.refusals import Source

_NUMBERED = r"(?:∠|\b[Aa]ngle) ?(\d{1,2}|[αβγ])(?![\d°A-Za-z]|\.\d| ?(?:°|deg))"
_LETTERED = r"(?:∠|\b(?:the )?angle) ?((?:[A-Z]\d?'?){3}|[A-Z])(?![A-Za-z])"
_AND = r" *(?:,? *and\b|[,、和与]) *"
_OPENING = r"(?:\b(?:[Ww]here|[Hh]ere|[Ll]et|and|with)\b|其中|这里|记|设|且)"
_END = r"(?= *(?:[,;.)\n]|and\b|\Z))"


def _listed(angle: str) -> str:
    return rf"{angle}(?:{_AND}{angle}){{0,8}}"


def _explained(marked: Marked) -> tuple[Marked, dict[str, str]]:
    """The text without the sentences that say which angle a number is, and what they say."""
    names: dict[str, str] = {}
    asked = re.search(rf"{ASKING}|则|\b[Tt]hen\b", marked.text)

    def taken(match: re.Match[str]) -> str:
        numbers, letters = re.findall(_NUMBERED, match[0]), re.findall(_LETTERED, match[0])
        if len(numbers) != len(letters) or names.keys() & numbers:
            return match[0]
        if "=" in match[0]:  # it names the angle, unless it is what must be proved or the number's only use
            is_aside = re.search(r"[Ww]here|[Hh]ere|其中|这里|\(", match[0]) or names
            in_goal = asked and asked.start() < match.start() and not is_aside
            if in_goal or len(letters[0]) < 3 or re.findall(_NUMBERED, match.string).count(numbers[0]) < 2:
                return match[0]
        names.update(zip(numbers, letters, strict=True))
        return " "

    means = r"=|is|are|be|denotes?|means?|stands? for|(?:分别)?(?:是|为|指|表示|即)"
    named = r"(?:分别)?(?:记为|记作|为)|is (?:called|denoted by|labell?ed)"
    start = rf"(?:{_OPENING}|(?<=[,;.(:\n])|\A) *"
    saying = rf"{_listed(_NUMBERED)} *(?:{means}) *{_listed(_LETTERED)}(?:,? respectively)?"
    marked = marked.sub(rf"{start}(?:{saying}|{_listed(_LETTERED)} *(?:{named}) *{_listed(_NUMBERED)}){_END}", taken)
    for aside in re.finditer(rf"{_NUMBERED} ?\(即?{_LETTERED}\)", marked.text):
        names.setdefault(aside[1], aside[2])
    marked = marked.sub(rf"{_NUMBERED} ?\(即?{_LETTERED}\)", r"∠\2")
    return (marked.sub(r"\([\s,;]*\)", " ") if names else marked), names


def with_angles_named(marked: Marked) -> tuple[Marked, list[Note]]:
    if not re.search(r"(?:∠|ngle) ?[\dαβγ]", marked.text):
        return marked, []
    marked, names = _explained(marked)
    notes = [(f"∠{number} is ∠{name}.", f"∠{number}即∠{name}．") for number, name in names.items()]
    return marked.sub(_NUMBERED, lambda match: f"∠{names[match[1]]}" if match[1] in names else match[0]), notes


def refuse_unnamed_angles(source: Source, marked: Marked) -> None:
    if not re.search(r"(?:∠|ngle) ?[\dαβγ]", marked.text) or not (found := list(re.finditer(_NUMBERED, marked.text))):
        return
    angles = list(dict.fromkeys(f"∠{match[1]}" for match in found))
    examples = list(zip(angles, ("∠ABC", "∠DEF"), strict=False))
    which = f"angle is {angles[0]}" if len(angles) == 1 else f"angles are {', '.join(angles[:-1])} and {angles[-1]}"
    raise source.refuse(
        marked.origins[found[0].start()],
        marked.origins[found[0].end() - 1] + 1,
        f"Which {which}? I cannot see the picture. Use three points, or add a phrase such as "
        f'"where {" and ".join(f"{number} is {name}" for number, name in examples)}".',
        f"{'、'.join(angles)}是哪个角？我看不到图．请用三个字母表示，或补上一句，"
        f"例如“其中{'，'.join(f'{number}是{name}' for number, name in examples)}”．",
    )
