"""The languages that are read, and which of them a text is in."""

from __future__ import annotations

import re
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "zh"]


def language_of(text: str) -> Language:
    """Whichever there is more of: Chinese characters, or English words outside LaTeX commands."""
    if "<" in text or "](" in text:
        text = re.sub(r"</?[a-z][^<>]*>|\]\([^()]*\)", "", text)
    characters = sum("\u4e00" <= c <= "\u9fff" for c in text)
    return "zh" if characters and characters >= len(re.findall(r"(?<![\\A-Za-z&{])[a-z]{2,}", text)) else "en"
