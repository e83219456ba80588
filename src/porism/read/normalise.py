"""One spelling for each sign, whether it was typed in Unicode, LaTeX or ASCII."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

_SAME = {
    "△": "∆Δ▵▲⊿",
    "⊙": "☉◎⨀ʘ",
    "▱": "▭⏥",
    "∠": "∡⦟",
    "⊥": "⟂丄┴",
    "∥": "‖⫽",
    "≅": "≌",
    "∼": "∽~～",
    "'": "′’‘`´ʹ",
    "°": "º˚∘",
    "-": "−–—‐‑",
    "*": "·×⋅∙•・∗",
    "/": "÷⁄∕",
    ":": "∶",
    ".": "。?？",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "(": "【〔",
    ")": "】〕",
    "⌒": "⏜◠",
    "¦": "|",
    "": "\ufeff\u200b\u200c\u200d\u2060\u00ad",
    " ": '"“”',
}
_CHARACTERS = {typed: sign for sign, spellings in _SAME.items() for typed in spellings}
_CHARACTERS |= {raised: f"^{digit} " for digit, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
_CHARACTERS |= {"″": "''", "½": "(1/2)", "⅓": "(1/3)", "⅔": "(2/3)", "¼": "(1/4)", "¾": "(3/4)", "、": "、"}
_CHARACTERS |= {circled: f"({n})" for n, circled in enumerate("①②③④⑤⑥", 1)}
_CHARACTERS |= zip(
    "圖點線邊長圓證為於與連過內線徑對頂積設則時個兩條腰等劃點軸轉繞針順疊將側異別並結銳鈍數個這該滿經",
    "图点线边长圆证为于与连过内线径对顶积设则时个两条腰等划点轴转绕针顺叠将侧异别并结锐钝数个这该满经",
    strict=True,
)

_COMMANDS = {
    "△": "triangle bigtriangleup vartriangle Delta",
    "∠": "angle measuredangle",
    "⊥": "perp bot",
    "∥": "parallel",
    "⊙": "odot bigodot",
    "▱": "parallelogram",
    "≅": "cong",
    "∼": "sim backsim",
    "°": "circ degree",
    "*": "cdot times",
    "/": "div",
    "≤": "le leq leqslant",
    "≥": "ge geq geqslant",
    "≠": "ne neq",
    "<": "lt",
    ">": "gt",
    ":": "colon",
    "√": "sqrt",
    "π": "pi",
    "'": "prime",
    "∈": "in",
    "∩": "cap",
    "⌒": "overarc wideparen overparen arc frown",
    "ω": "omega",
    "Ω": "Omega",
    "Γ": "Gamma",
    "γ": "gamma",
    "α": "alpha",
    "β": "beta",
    "θ": "theta",
    "l": "ell",
    " frac ": "frac dfrac tfrac",
    " sin ": "sin",
    " cos ": "cos",
    " tan ": "tan",
    " iff ": "iff Leftrightarrow",
    " ": "quad qquad displaystyle noindent",
    "": "left right",
}
_LATEX = {command: sign for sign, commands in _COMMANDS.items() for command in commands.split()}
_ASCII = {"_¦_": "⊥", "¦¦": "∥", "//": "∥", "<=": "≤", ">=": "≥", "!=": "≠", "∼=": "≅", "=∼": "≅", "**": "^", "/_": "∠"}

# A full stop is a product only in an equation whose sides are both of the second degree: CA^2 = CB.CD.
_SECOND_DEGREE = r"(?:\d ?)?[A-Z]{2}(?: ?\^2 ?|\.[A-Z]{2}| \. [A-Z]{2})"
_DOTTED_PRODUCTS = rf"(?<![A-Z=∠△])(?<!= ){_SECOND_DEGREE} *= *{_SECOND_DEGREE}(?= *(?:[.,;\n]|and\b|\Z))"


class Marked(NamedTuple):
    """A text in which each character remembers its offset in the original."""

    text: str
    origins: list[int]

    def sub(self, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Marked:
        pieces, origins, done = [], [], 0
        for match in re.finditer(pattern, self.text):
            new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            pieces += [self.text[done : match.start()], new]
            origins += self.origins[done : match.start()]
            origins += [self.origins[min(match.start() + i, match.end() - 1)] for i in range(len(new))]
            done = match.end()
        return Marked("".join(pieces) + self.text[done:], origins + self.origins[done:])


def _without_latex(marked: Marked) -> Marked:
    marked = marked.sub(r"\\[,;:! ()\[\]\\]|\$", " ").sub(r"\\¦", "∥")
    for _ in range(2):  # one wrapper may hold another
        marked = marked.sub(
            r"\\(?:text(?:bf|it|rm)?|math(?:rm|it|bf)|emph|overline|operatorname)\s*\{([^{}]*)\}", r"\1"
        )
    marked = marked.sub(r"\\(?:overset|stackrel)\s*\{\s*\\frown\s*\}|\\widehat(?=\{[A-Z]{2}\})", "⌒")
    marked = marked.sub(r"\\widehat", "∠").sub(r"(\\[dt]?frac)\s*(\d)\s*(\d)", r"\1{\2}{\3}")
    marked = marked.sub(r"\\([A-Za-z]+)", lambda match: _LATEX.get(match[1], match[0]))
    marked = marked.sub(r"\^\s*(?:\{\s*([°']+)\s*\}|([°']))", r"\1\2").sub(r"([⌒∠△])\s*\{([^{}]*)\}", r"\1\2")
    return marked.sub(r"_\{(\d+)\}", r"\1").sub(r"(?<=S)_\{([^{}]*)\}", r" \1 ")


def _without_exam_furniture(marked: Marked) -> Marked:
    """Drops the tag that says which exam a problem is from, and the numbers offered after a question."""
    if "考" in marked.text or re.match(r".{0,5}\(\s*20\d\d", marked.text):
        marked = marked.sub(
            r"\A(\s*(?:\d+\s*[.、])?\s*)\(\s*(?:(?:19|20)\d\d|\w{2,6}中考)[^()A-Z=<>∠°已若设角形边线圆点等]{0,30}\)",
            r"\1",
        )
    if re.search(r"(?:D\s*[.、)]|\(d\))[^A-Z]*\Z", marked.text):
        option = r"\s*\(?{}\s*[.、)](?:[\d\s.,;:/+*^()°√π度-]|[cdm]?m|frac)+?"
        options = "".join(map(option.format, ("[Aa]", "[Bb]", "[Cc]", "[Dd]")))
        marked = marked.sub(rf"(?:(?<=[).:=_])|(?<=\bis)|(?<=equal to)){options}\Z", "")
    return marked


def _hatted(match: re.Match[str]) -> str:
    return f"∠{match[1]}{unicodedata.normalize('NFD', match[2])[0]}{match[3]}"


def normalise(text: str) -> Marked:
    pieces = [c if c.isalnum() and c.isascii() else _CHARACTERS.get(c, unicodedata.normalize("NFKC", c)) for c in text]
    for mixed in re.finditer(r"(?<=\d)[½¼¾]", text):  # 1½ is not a product
        pieces[mixed.start()] = str(unicodedata.numeric(mixed[0]))[1:]
    marked = Marked("".join(pieces), [offset for offset, piece in enumerate(pieces) for _ in piece])
    if any(sign in marked.text for sign in "\\${"):
        marked = _without_latex(marked)
    marked = marked.sub(r"_¦_|¦¦|//|[<>!∼]=|=∼|\*\*|/_", lambda match: _ASCII[match[0]])
    marked = marked.sub(r"\b([Pp]ts?|midpts?|[Qq]uad|[Rr]t|[Ii]sos|perp|[Dd]iag|[Ss]eg|[Tt]ri|st)\.(?= )", r"\1")
    # "<ABC" is an angle, since no length has three letters.
    marked = marked.sub(r"(?<=[A-Za-z])_(?=\d)", "").sub(r"<(?=[A-Z]{3}(?![A-Za-z]))", "∠")
    if "=" in marked.text and re.search(r"[A-Z]{2} ?\. ?[A-Z]{2}", marked.text):
        marked = marked.sub(_DOTTED_PRODUCTS, lambda match: match[0].replace(".", "*"))
    if "^" in marked.text:  # a unit of area is not a number squared, and a raised o is a degree
        marked = marked.sub(r"(?<![A-Za-z])([cdmk]?m) *\^ *(?:2|\{2\})", r"\1").sub(r"(?<=\d) ?\^ ?(?:o\b|\{o\})", "°")
    if "\u0302" in unicodedata.normalize("NFD", marked.text):  # BÂC
        marked = marked.sub(r"([A-Z])([ÂĈÊĜĤÎĴÔŜÛŴŶẐ]|[A-Z]\u0302)([A-Z])", _hatted)
    if "∠s" in marked.text or "△s" in marked.text:
        marked = marked.sub(r"∠s\b", " angles ").sub(r"△s\b", " triangles ")
    if "<" in marked.text:  # nor has any length one letter
        marked = marked.sub(r"((?:^|[,;:(=+.\n-]|[a-z]{2}|\bm)\s*)<(?=[A-Z](?![A-Za-z△▱_(\u4e00-\u9fff]))", r"\1∠")
    if any(word in marked.text for word in ("GIVEN", "PROVE", "FIND", "SHOW", "NOT ")):
        marked = marked.sub(
            r"\b(?:(?:GIVEN|(?:TO )?(?:PROVE|FIND|SHOW))(?: THAT|(?=\s*:))|NOT(?= accurately| drawn| to scale))",
            lambda match: match[0].lower(),
        )
    return _without_exam_furniture(Marked(marked.text.replace("{", "(").replace("}", ")"), marked.origins))
