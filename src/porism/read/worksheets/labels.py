"""The number that opens a problem or one of its parts."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

CHINESE_DIGITS = "一二三四五六七八九"


class Style(Enum):
    NAMED = auto()  # Problem 3, Q1, 例1, 第2题
    STOP = auto()  # 1.  1、
    DECIMAL = auto()  # 7.1
    BARE = auto()  # 1, before a sentence
    BRACKET = auto()  # 1)
    BRACKETS = auto()  # (1)  [1]
    CIRCLED = auto()  # ①
    LETTER = auto()  # (a)  a)  (ii)


@dataclass(frozen=True, slots=True)
class Label:
    text: str  # as it was written, less any closing stop
    style: Style
    value: int  # its place in its list; 0 if it has none
    rest: str


_NUMBER = r"\d{1,3}(?:[.．-]\d{1,3}){0,2}"
_CHINESE = rf"(?:{_NUMBER}|[{CHINESE_DIGITS}十]{{1,3}})"
_NOUN = r"(?i:problem|prob\.|exercise|ex\.?|question|qn\.?|example|task|rider|theorem|proposition|no\.|q\.?|#)"
_NOUN_ZH = r"(?:例题|例題|典例|例|练习|練習|习题|習題|变式训练|变式|變式|问题|問題|题目|题|題)"
_SENTENCE = r"(?=(?:[A-Z][a-z]|A [a-z]|[A-Z]{2,} [a-z]|[△如已在设若求])|$)"
_STOP = r"\s*[.:)．：、–—-]?"
_PATTERNS = [
    (Style.NAMED, rf"({_NOUN}\s*{_NUMBER}[a-z]?)(?![\w°]|[.．]\d)(?!,|\s+[a-z]|\s*[-–]\s*\d|\s*[=∥⊥]){_STOP}"),
    (Style.NAMED, rf"([【\[]\s*{_NOUN_ZH}\s*{_CHINESE}?\s*[】\]]){_STOP}"),
    (Style.NAMED, rf"({_NOUN_ZH}\s*{_CHINESE}|第\s*{_CHINESE}\s*[题題])(?!\d|[中的图圖]){_STOP}"),
    (Style.NAMED, r"((?i:problem|exercise|question|bonus|challenge|extension)(?: (?i:problem|question))?)\s*[.:]"),
    (Style.NAMED, r"(附加题|思考题|拓展题|例题|变式)\s*[:：]"),
    (Style.DECIMAL, rf"(\d{{1,2}}(?:\.\d{{1,2}}){{1,2}})[.)]?\s+{_SENTENCE}"),
    (Style.STOP, r"[*★☆]*(\d{1,3})[*★☆]*\s?(?:[.．](?!\d)|、|[:：](?!\s*\d))"),
    (Style.BRACKET, r"(\d{1,3})[)）]\.?"),
    (Style.BRACKETS, r"([(（\[【]\s*\d{1,3}\s*[)）\]】]|[⑴-⒇])[.．、]?"),
    (Style.STOP, r"([⒈-⒛])"),
    (Style.CIRCLED, r"([①-⑳])"),
    (Style.LETTER, r"([(（]?(?:[a-z]|[ivx]{2,4})[)）]|(?:[a-z]|[ivx]{2,4})(?=\.\s))\.?"),
    (Style.BARE, rf"(\d{{1,3}})\s+{_SENTENCE}"),
]
_COMPILED = [(style, re.compile(pattern)) for style, pattern in _PATTERNS]


def _value(text: str, style: Style) -> int:
    plain = unicodedata.normalize("NFKC", text)
    if style is Style.LETTER:
        return ord(letters) - ord("a") + 1 if len(letters := plain.strip("()")) == 1 else 0
    if numbers := re.findall(r"\d+", plain):
        return int(numbers[-1])
    tens, ten, units = "".join(c for c in plain if c in CHINESE_DIGITS + "十").rpartition("十")
    return (10 * (CHINESE_DIGITS.find(tens) + 1) if ten else 0) + (CHINESE_DIGITS.find(units) + 1 if units else 0)


def label_of(text: str) -> Label | None:
    for style, pattern in _COMPILED:
        if found := pattern.match(text):
            return Label(found[1], style, _value(found[1], style), text[found.end() :].strip())
    return None
