"""What the user is told when a text cannot be read, and the limits on a text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from porism.read.cleaning.marked import Marked
from porism.read.errors import Unreadable
from porism.read.grammar import grammar_of
from porism.read.language import Language
from porism.read.parsing.tokens import Token
from porism.read.prose.search import Stuck
from porism.statement import MAX_EXPONENT

MAX_CHARACTERS = 4000
MAX_TOKENS = 700
MAX_NESTING = 8
MAX_DIGITS = 12
MAX_POINTS = 40
MAX_OPERATORS = 80

# (what it is called in English, in Chinese, the words that give it away)
_OUT_OF_SCOPE = (
    (
        "coordinates",
        "坐标",
        r"coordinates?|[xy].axis|\bslope|parabola|[A-Z] ?\( ?-?\d+ ?, ?-?\d+ ?\)|坐标|[xy]轴|抛物线|函数",
    ),
    ("loci", "轨迹", r"\bloc(?:us|i)\b|轨迹"),
    (
        "extrema",
        "最值",
        r"\b(?:maxim|minim)[a-z]*|(?:greatest|least|largest|smallest) (?:possible|value)"
        r"|最[大小短](?!的?(?:边|内?角))|最值",
    ),
    (
        "solids",
        "立体图形",
        r"\b(?:cube|cuboid|sphere|tetrahedron|pyramid|prism|cone|cylinder|volume)s?\b|[方面]体|棱|球|圆[锥柱]|体积",
    ),
)
_HEDGE = r"\bnot,? (?:always|necessarily|not)\b|\bcannot always\b|不(?:一定|必定|都|均|总|始终|恰好|正好|不)"
# The first row with a word in the stretch that was not read gives the phrasing to try.
_PHRASINGS = (
    (r"∠ ?\d|angle \d", 'Name the angle by three points, for example "∠ABC".', "请用三个字母表示这个角，例如“∠ABC”．"),
    (r"\barc|弧", 'Say which arc, for example "on minor arc AB".', "请指明是哪段弧，例如“点P在劣弧AB上”．"),
    (r"tangen|touch|切", 'Try, for example, "PA touches circle O at A".', "可以这样写：“PA切⊙O于点A”．"),
    (r"perp|⊥|foot|垂", 'Try, for example, "DE ⊥ AB at E".', "可以这样写：“DE⊥AB于点E”．"),
    (
        r"bisect|平分",
        'Try, for example, "the bisector of ∠BAC meets BC at D".',
        "可以这样写：“AD平分∠BAC，交BC于点D”．",
    ),
    (r"exten|produc|延长", 'Try, for example, "AB is extended to D".', "可以这样写：“延长AB到点D”．"),
    (r"meet|inters|cut|cross|交", 'Try, for example, "AB meets CD at P".', "可以这样写：“AB与CD相交于点P”．"),
    (r"circle|⊙|圆", 'Try, for example, "A and B lie on circle O".', "可以这样写：“点A，B在⊙O上”．"),
    (
        r"[=<>＝＜＞]",
        'Write each relation in full, for example "AB = 2CD" or "∠ABC = 60°".',
        "请把关系式写完整，例如“AB＝2CD”或“∠ABC＝60°”．",
    ),
    (
        "",
        'Name the points and say one thing at a time, for example "D is the midpoint of BC".',
        "请用字母表示各点，每句只说一件事，例如“D是BC的中点”．",
    ),
)


def _is_too_high(exponent: Sequence[str]) -> bool:
    """Whether the words after a ^ are a large number, or the foot of a tower such as 9^9^9."""
    digits, after, *_ = *(word for word in exponent if word != "("), "", ""
    return digits.isdecimal() and (after == "^" or float(digits) > MAX_EXPONENT)


class Source(NamedTuple):
    """A text as the user gave it."""

    text: str
    lang: Language

    def pick(self, en: str, zh: str) -> str:
        return zh if self.lang == "zh" else en

    def refuse(self, start: int, end: int, en: str, zh: str) -> Unreadable:
        """The refusal of the characters from `start` to `end`, with advice in each language."""
        lines = re.split(r"\r\n|\r|\n", self.text[:start].removeprefix("\ufeff"))
        line, column = len(lines), len(lines[-1]) + 1
        words = " ".join(
            "".join(c if c.isprintable() or c.isspace() else "\ufffd" for c in self.text[start:end]).split()
        )
        words = words if len(words) <= 80 else words[:79] + "…"
        message = self.pick(
            f'I could not read "{words}" (line {line}, column {column}).\n{en}',
            f"无法理解“{words}”（第{line}行，第{column}列）．\n{zh}",
        )
        return Unreadable(message, line, column, max(end - start, 1))

    def check_length(self) -> None:
        if len(self.text) > MAX_CHARACTERS:
            raise self.too_long(f"{MAX_CHARACTERS} characters", f"{MAX_CHARACTERS}个字符")

    def too_long(self, en: str, zh: str) -> Unreadable:
        return Unreadable(
            self.pick(
                f"The text is too long: the limit is {en}. Give one problem at a time.",
                f"题目太长：最多{zh}．请每次输入一道题．",
            )
        )

    def check_denials(self, marked: Marked) -> None:
        """ "Not always equal" and 不都是 deny less than "not equal" and 都不是, and must not be read as those."""
        if hedge := re.search(_HEDGE, marked.text):
            raise self.refuse(
                marked.origins[hedge.start()],
                marked.origins[hedge.end() - 1] + 1,
                'Say plainly what holds or fails in every figure, for example "AB ≠ AC".',
                "请直接写明在每个图形中都成立的关系，例如“AB≠AC”．",
            )

    def check_tokens(self, tokens: Sequence[Token]) -> None:
        if len(tokens) > MAX_TOKENS:
            raise self.too_long(f"{MAX_TOKENS} words and signs", f"{MAX_TOKENS}个字词和符号")
        if sum(token.word in ("+", "-", "*", "/", "^", "of", "的") for token in tokens) > MAX_OPERATORS:
            raise self.too_long(f"{MAX_OPERATORS} operations", f"{MAX_OPERATORS}次运算")
        depth = 0
        points: set[str] = set()
        words = [token.word for token in tokens]
        for at, token in enumerate(tokens):
            depth = max(0, depth + (token.word in "([") - (token.word in ")]"))
            points.update(token.name if token.kind == "name" else ())
            if depth > MAX_NESTING:
                advice = f"Brackets may nest at most {MAX_NESTING} deep.", f"括号最多嵌套{MAX_NESTING}层．"
            elif token.kind == "number" and len(token.word.replace(".", "")) > MAX_DIGITS:
                advice = f"A number may have at most {MAX_DIGITS} digits.", f"数字最多{MAX_DIGITS}位．"
            elif token.word == "^" and _is_too_high(words[at + 1 : at + 4]):
                advice = (
                    f"An exponent is one whole number, at most {MAX_EXPONENT}.",
                    f"指数须是一个整数，最大为{MAX_EXPONENT}．",
                )
            elif len(points) > MAX_POINTS:
                advice = f"A problem may name at most {MAX_POINTS} points.", f"一道题最多{MAX_POINTS}个点．"
            else:
                continue
            raise self.refuse(token.start, token.end, *advice)

    def explain(self, tokens: Sequence[Token], stuck: Stuck) -> Unreadable:
        for en, zh, pattern in _OUT_OF_SCOPE:
            if match := re.search(pattern, self.text):
                return self.refuse(
                    *match.span(),
                    f"Problems about {en} are out of scope. I read proofs and exact values in plane geometry.",
                    f"不支持涉及{zh}的题目，只能处理平面几何的证明题和求值题．",
                )
        stretch = tokens[stuck.start : max(stuck.end, stuck.start + 1)] or tokens[-1:]
        start, end = stretch[0].start, stretch[-1].end
        if stuck.misfit and stuck.misfit.advice["en"]:
            return self.refuse(start, end, stuck.misfit.advice["en"], stuck.misfit.advice["zh"])
        en, zh = next(row[1:] for row in _PHRASINGS if re.search(row[0], self.text[start:end]))
        vocabulary = "|".join(grammar_of(self.lang).words)
        unknown = [t for t in stretch if t.kind in ("word", "sign") and t.word not in vocabulary]
        if unknown:
            word = self.text[unknown[0].start : unknown[0].end]
            if word.isprintable():
                en, zh = f'I do not know "{word}". {en}', f"不认识“{word}”．{zh}"
        return self.refuse(start, end, en, zh)


def is_out_of_scope(text: str) -> bool:
    return any(re.search(pattern, text) for _, _, pattern in _OUT_OF_SCOPE)
