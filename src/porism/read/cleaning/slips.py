"""Mends what typists, fonts and scanners do to a problem. Every repair is reported."""

from __future__ import annotations

import re
from collections.abc import Callable

from porism.read.cleaning.marked import Marked, Note, Replacement

_LOOKALIKES = {"△": "∆Δ▲⊿", "⊙": "☉◎ʘ", "⊥": "丄┴", "∥": "॥"}  # `normalise` replaces these
_FOREIGN_CAPITALS = str.maketrans("АВСЕНКМОРТХΑΒΕΗΚΜΝΟΡΤΧ", "ABCEHKMOPTXABEHKMNOPTX")
# What is left of the Symbol font once a PDF or a Word file has been turned into text.
_SYMBOL_FONT = dict(zip("Ð\uf0d0\uf044\uf05e\uf0b0\uf03d\uf040\uf02b\uf02d\uf0b4»", "∠∠△⊥°=≅+-*⌒", strict=True))
_SEGMENT = r"(?<![A-Z∠△])[A-Z]'?[A-Z]'?"
_ANGLE_IS = r"(∠ ?(?:[A-Z]'?){1,3} *(?:=|is|为|是|等于) *)"
_AFTER_A_LOST_COMMA = (
    r"(?<=[\dA-Z°米m形_]) *(求(?!证)|垂足|(?:延长|连[接结]|联结)(?= ?[A-Z]{2})"
    r"|(?:(?<=_)|(?<=_ ))(?![度个条厘分毫米平形三四])[\u4e00-\u9fff]{2,8}[为是])"
)
_SQUARE = r"(?:\d ?)?[A-Z]{2}(?: ?2(?![\d.]\d)| ?\^2 ?| ?[*.] ?[A-Z]{2})"
_SQUARES = rf"{_SQUARE}(?: *[-+] *{_SQUARE}){{0,5}}"


def _reported(typed: str, meant: str) -> Note:
    typed = " ".join("".join(c if c.isprintable() or c.isspace() else "\ufffd" for c in typed).split())
    meant = " ".join(meant.replace("^2 ", "²").split())
    return f'"{typed}" is read as "{meant}".', f"“{typed}”按“{meant}”理解．"


class _Mending:
    def __init__(self, marked: Marked) -> None:
        self.marked = marked
        self.notes: list[Note] = []

    def has(self, *signs: str) -> bool:
        """A quick look, which saves compiling a pattern that cannot match."""
        return any(sign in self.marked.text for sign in signs)

    def mend(self, pattern: str, meant: Replacement, only_if: Callable[[re.Match[str]], object] = bool) -> None:
        def mended(match: re.Match[str]) -> str:
            new = match[0] if not only_if(match) else match.expand(meant) if isinstance(meant, str) else meant(match)
            if new != match[0]:
                self.notes.append(_reported(match[0], new))
            return new

        self.marked = self.marked.sub(pattern, mended)

    def is_stray(self, match: re.Match[str]) -> bool:
        """Whether the first letter of the match is used nowhere except in that way."""
        return match[0][0] not in re.sub(r"[A-Z][a-z]+", "", match.re.sub("", match.string))


def _signs(text: _Mending) -> None:
    if not text.marked.text.isascii():
        text.mend(f"[{''.join(_SYMBOL_FONT)}]", lambda match: _SYMBOL_FONT[match[0]])
        text.mend("[АВСЕНКМОРТХΑΒΕΗΚΜΝΟΡΤΧ]+", lambda match: match[0].translate(_FOREIGN_CAPITALS))
        text.mend(r"[○〇](?= ?[A-Z](?![A-Za-z]))", "⊙")
    if text.has("□", "口", "◇", "▢", "☐"):  # in Chinese it is a parallelogram, and in India any quadrilateral
        is_chinese = any("\u4e00" <= c <= "\u9fff" for c in text.marked.text)
        text.mend(r"[□口◇▢☐] ?([A-Z]{4})(?![A-Z])", r"▱\1" if is_chinese else r"quadrilateral \1")
    if text.has("Y", "V"):  # MathType's ▱ and △
        text.mend(r"(?<![A-Za-z形])Y ?([A-X]{4})(?![A-Za-z])", r"▱\1", text.is_stray)
        text.mend(r"(?<![A-Za-su-z形])V ?([A-U]{3})(?![A-Za-z])", r"△\1", text.is_stray)
    if text.has("eO", "e O"):
        text.mend(r"(?<![A-Za-z])e ?O(?![A-Za-z])", "⊙O")
    if text.has("^", "@"):
        text.mend(rf"({_SEGMENT}) ?\^ ?([A-Z]{{2}})\b", r"\1 ⊥ \2")
        text.mend(r"([A-Z]{3}) ?@ ?(?=[△A-Z])", r"\1 ≅ ")
    if text.has("∠"):
        text.mend(r"(?<![A-Za-z∠△])([A-Z]{2})∠([A-Z]{2})(?![A-Z'=\d])", r"\1⊥\2")
    if text.has("ll", "II", "11"):
        text.mend(rf"({_SEGMENT}) (?:ll|II) ([A-Z]{{2}})\b", r"\1 ∥ \2")
    if text.has("RT", "rt", "Rt", "R t"):
        text.mend(r"(?<![A-Za-z])R t ?△", "Rt△")
        text.mend(r"(?<![A-Za-z])R[tT] ?A?([A-Z]{3})(?![A-Za-z])", r"Rt△\1", lambda match: "t" in match[0])
    if text.has("≡"):
        text.mend(r"(△ ?[A-Z]{3} *)≡", r"\1≅")
    if text.has("\\setminus", "\\backslash"):  # scanners take 、 for a backslash or a tilde
        text.mend(r"(?<=[A-Z']) *\\(?:setminus|backslash) *(?=[A-Z∠△])", "、")
    if text.has("∼") and text.has("点", "别"):  # A∼D alone may be a range
        text.mend(r"(?<![A-Z△'])([A-Z]) *∼ *([A-Z])(?= *(?:分别|为垂足))", r"\1、\2")
        text.mend(r"(?<![A-Z△'])([A-Z]{2}|∠ ?[A-Z]{1,3}) *∼ *([A-Z]{2}|∠ ?[A-Z]{1,3})(?![A-Z'])", r"\1、\2")
    if text.has("*") and text.has("交"):
        text.mend(rf"({_SEGMENT}) *\* *([A-Z]{{2}})(?= *(?:相?交于|的交点))", r"\1、\2")


def _letter_o(text: _Mending) -> None:
    if text.has("⊙", "圆"):
        text.mend(r"(⊙|圆心?) ?[0o○〇](?![\d.a-z])", r"\1O")
        text.mend(r"(?<=[是为在与交切于的作])(?:0|[0O][0O]|Θ ?O)(?=的[切直半弦内外]|[上中内外于相])", "⊙O")
    if text.has("点") and text.has("o"):
        text.mend(r"点 *o(?![A-Za-z])", "点O")
    if text.has("0"):
        text.mend(r"(点|\b(?:[Pp]oint|cent(?:re|er)|at) )0(?![\d°]|\.\d)", r"\1O")
        text.mend(
            r"(?<![A-Za-z\d.])(?=[A-Z0]{2})(?:[A-Z]+0[A-Z]*|0[A-Z]+)(?![A-Za-z\d])",
            lambda match: match[0].replace("0", "O"),
            # Beside A1 and A2, A0 is a point of its own.
            lambda match: (
                not re.search(r"[A-Z][1-9]", match.string) and not re.search(r"[A-Z]0\b ?(?:is|是|为)", match.string)
            ),
        )
    if text.has("O"):
        text.mend(r"(?<![A-Za-z\d])(\d+)O(?= ?°)", r"\g<1>0")


def _is_too_large(size: re.Match[str]) -> bool:
    """A sum or a multiple of angles may well be 360°, but hardly 1000°."""
    before = size.string[max(size.start() - 12, 0) : size.start()]
    return len(size[2]) > 2 or not re.search(r"(?:[-+*/\d加]|plus|times|twice|∠[A-Z]+ ?(?:and|与|和)) ?m?\Z", before)


def _superscripts(text: _Mending) -> None:
    if text.has("∠", "angle"):
        text.mend(rf"{_ANGLE_IS}(\d+) 0(?![\d°]|\.\d)", r"\1\2°")
        text.mend(r"(?<![A-Za-z\d])(\d+) ?o(?![A-Za-z])", r"\1°")
        # No angle of a figure has 190° or more, so the last 0 was a small raised circle.
        if not text.has("reflex", "Reflex"):
            text.mend(rf"{_ANGLE_IS}(19|[2-9]\d|1[0-8]\d)0(?![\d°]|\.\d| ?[-°*/+])", r"\1\2°", _is_too_large)
        text.mend(r"(∠ ?[A-Z]{1,3} *= *)(180|360|90)0(?![\d°])", r"\1\2°")
        text.mend(rf"{_ANGLE_IS}(\d+(?:\.\d+)?)(?= *(?:[,;\n]|\.(?!\d)|and\b|\Z))", r"\1\2°")
    if text.has("2") and text.has("=") and not re.search(r"[A-Z]1", text.marked.text):
        text.mend(
            rf"(?<![A-Z∠△]){_SQUARES} *= *{_SQUARES}(?![A-Z\d])",
            lambda match: re.sub(r"(?<=[A-Z]) ?2", "^2 ", match[0]).replace(".", "*"),
            lambda match: re.search("[A-Z] ?2", match[0]) and not re.search(r"(?<![A-Z])[A-Z]2", match.string),
        )
    if text.has("m2"):
        text.mend(r"(?<![A-Za-z])([cdmk]?m)2(?!\d)", r"\1^2")


def _spaced_names(text: _Mending) -> None:
    """Formulas that come from MathML have a space after every letter, as in "∠ A B C ≅ ∠ D E F"."""
    if re.search(r"(?<![A-Za-z])[A-Z] [A-Z] [≅∥⊥∼=/] (?:[∠△] )?[A-Z] [A-Z](?![A-Za-z])", text.marked.text):
        text.marked = text.marked.sub(r"(?<![A-Za-z])[A-Z](?: [A-Z]){1,5}(?![A-Za-z])", _closed_up)
        text.notes.append(
            ('Letters with spaces between them, such as "A B", are read as one name.', "字母间的空格已略去．")
        )


def mended(marked: Marked, original: str) -> tuple[Marked, list[Note]]:
    """The text without the slips that can mean only one thing."""
    text = _Mending(marked)
    typed = [(c, sign) for sign, others in _LOOKALIKES.items() for c in others if c in original]
    text.notes += [_reported(c, sign) for c, sign in typed if c != "▲" or re.search("▲ ?[A-Z]", original)]  # or a blank
    if text.has("\n", "\r"):
        text.mend(r"([A-Za-z][a-z]+)-[ \t]*[\r\n]+[ \t]*([a-z]{2,})", r"\1\2")
    _spaced_names(text)
    _signs(text)
    _letter_o(text)
    _superscripts(text)
    return text.marked, text.notes


def _closed_up(match: re.Match[str]) -> str:
    return "".join(match[0].split())


def mended_boldly(marked: Marked, words: set[str]) -> tuple[Marked, list[Note]]:
    """Repairs that could spoil a sound text, and so are for one that could not be read. `words` are the grammar's."""
    text = _Mending(marked)
    text.mend(r"[∠△] ?(?:[A-Z]\s+[A-Z]\s*[A-Z]|[A-Z]{2}\s+[A-Z])(?![A-Za-z])", _closed_up)
    text.mend(r"(?<=形|▱) ?[A-Z](?:\s*[A-Z]){2,5}(?![A-Za-z])", _closed_up)
    text.mend(r"(?<![A-Za-z∠△点])[A-Z](?:\s[A-Z]){1,5}(?![A-Za-z])", _closed_up)
    text.mend(r"(?<![\d.])\d+(?: \. ?|\. )\d+(?= ?(?:°|[cdm]?m\b))", _closed_up)
    text.mend(r"(?<![A-Za-z])D ?([A-Z]{3})(?![A-Za-z])", r"△\1", lambda match: text.is_stray(match) or "D" in match[1])
    text.mend(r"(?<![A-Za-z])A(A[B-Z]{2})(?![A-Za-z])", r"△\1")
    text.mend(r"(?<![A-Za-z])[LZ]([A-Z]{3})(?![A-Za-z])", r"∠\1", text.is_stray)
    text.mend(rf"({_SEGMENT}) ?P ?([A-Z]{{2}})(?![A-Za-z])", r"\1∥\2", lambda match: match.string.count("P") == 1)
    for lost in re.finditer(_AFTER_A_LOST_COMMA, text.marked.text):
        text.notes.append((f'A comma is supplied before "{lost[1]}".', f"在“{lost[1]}”前补上了逗号．"))
    text.marked = text.marked.sub(_AFTER_A_LOST_COMMA, r",\1")
    text.mend(r"(△ ?[A-Z]{3}) *((?:正|等边) ?△)", r"\1、\2")
    text.mend(r"\b([a-z]+) +\1\b", r"\1")
    for first, second in re.findall(r"\b([A-Za-z]?[a-z]+)-? (?=([a-z]+)\b)", text.marked.text):
        if (first + second).lower() in words and not {first.lower(), second} <= words:
            text.mend(rf"\b{first}-? {second}\b", first + second)
    text.mend(r"\b[A-Za-z][a-z]{4,}\b", lambda match: _respelled(match[0], words))
    return text.marked, text.notes


def _respelled(typed: str, words: set[str]) -> str:
    """Two words that have lost the space between them, or the one long word that is a letter away."""
    word = typed.lower()
    if any(word in known for known in words):
        return typed
    if cuts := [at for at in range(2, len(word) - 1) if word[:at] in words and word[at:] in words]:
        # "nonparallel" and "inequal" say the opposite of their second halves.
        return typed if word[: cuts[0]] in ("in", "non", "not", "no") else f"{typed[: cuts[0]]} {typed[cuts[0] :]}"
    near = [known for known in words if len(known) >= 7 and known[:2] == word[:2] and _one_letter_apart(word, known)]
    return near[0] if len(near) == 1 else typed


def _one_letter_apart(one: str, other: str) -> bool:
    at = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    a, b = one[at:], other[at:]
    return a[1:] == b or a == b[1:] or a[1:] == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
