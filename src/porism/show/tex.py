"""Worded text as TeX source. Formulas are set as mathematics, and nothing in the text can act as a command."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from porism.show.formulas import say_point

_OPERATORS = {
    **{"=": "=", "<": "<", ">": ">", "+": "+", "−": "-", "·": r"\cdot", "×": r"\times", "÷": r"\div", "±": r"\pm"},
    **{"≠": r"\neq", "≤": r"\leq", "≥": r"\geq", "≈": r"\approx", "∥": r"\parallel", "⊥": r"\perp", "→": r"\to"},
    **{"≅": r"\cong", "≌": r"\cong", "∽": r"\backsim", "∼": r"\sim"},
}
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi"
    " omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
_SIGNS = {
    **{
        "∠": r"\angle",
        "∡": r"\measuredangle",
        "△": r"\triangle",
        "⊙": r"{\odot}",
        "°": r"{}^\circ",
        "√": r"\surd",
        "′": "{}'",
    },
    **{"∵": r"\because", "∴": r"\therefore", "□": r"\square", "⌒": r"{\frown}"},
    **{sign: rf"\tfrac{{{top}}}{{{bottom}}}" for sign, top, bottom in ("½12", "⅓13", "⅔23", "¼14", "¾34")},
    **{sign: "\\" + name for sign, name in zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ", _GREEK.split(), strict=True)},
}
_ESCAPES = {
    **{special: "\\" + special for special in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", "|": r"\textbar{}"},
    **{"`": r"\textasciigrave{}", '"': r"\textquotedbl{}", "[": "{[}", "]": "{]}", "*": "{*}"},
    **{"“": "``", "”": "''", "‘": "`", "’": "'", "…": r"\ldots{}", "–": "--", "—": "---"},
}
_SCRIPTS = {"_": "₀₁₂₃₄₅₆₇₈₉", "^": "⁰¹²³⁴⁵⁶⁷⁸⁹"}
_RAISED = "[⁰¹²³⁴-⁹]"
_NAME = r"[A-Z][₀-₉]*′*"
_OPERATOR = f" ?[{re.escape(''.join(_OPERATORS))}] ?"
_TOKEN = re.compile(
    rf"(?P<function>(?<![A-Za-z])(?:sin|cos|tan)(?=∠|{_RAISED}))"
    rf"|(?P<area>(?<![A-Za-z])S(?:△|[\u4e00-\u9fff\d]+边形)(?:{_NAME})+)"
    rf"|(?P<root>√(?:\d+|(?:{_NAME})+|\((?:[^()]|\([^()]*\))*\)))"
    rf"|(?P<points>(?<![A-Za-z])(?:{_NAME})+(?![A-Za-z]))"
    rf"|(?P<script>[₀-₉]+|{_RAISED}+)"
    rf"|(?P<operator>{_OPERATOR})"
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?)"
    r"|.",
    re.DOTALL,
)


def is_chinese(character: str) -> bool:
    return any(low <= character <= high for low, high in ("\u3000\u303f", "\u4e00\u9fff", "\uff01\uff5e"))


def _digits(script: str) -> str:
    mark = next(mark for mark, digits in _SCRIPTS.items() if script[0] in digits)
    return f"{mark}{{{unicodedata.normalize('NFKC', script)}}}"


class Typesetter:
    """Capitals are set as mathematics where each is one of the points, so that SAS stays a word."""

    def __init__(self, lang: str, points: Iterable[str] = ()) -> None:
        self._chinese = lang == "zh"
        self._points = {say_point(point) for point in points}

    def __call__(self, text: str) -> str:
        runs: list[tuple[bool, list[str]]] = []
        for token in _TOKEN.finditer(text):
            formula = self._formula(token)
            if not runs or runs[-1][0] != (formula is not None):
                runs.append((formula is not None, []))
            runs[-1][1].append("".join(map(self._character, token[0])) if formula is None else formula)
        return "".join(_closed("".join(pieces)) if is_formula else "".join(pieces) for is_formula, pieces in runs)

    def _inner(self, text: str) -> str:
        tokens = [(self._formula(token), token[0]) for token in _TOKEN.finditer(text)]
        return "".join(formula or rf"\text{{{''.join(map(self._character, word))}}}" for formula, word in tokens)

    def _formula(self, token: re.Match[str]) -> str | None:
        text = token[0]
        match token.lastgroup:
            case "function":
                return f"\\{text} "
            case "area":
                return f"S_{{{self._inner(text[1:])}}}"
            case "root":
                return rf"\sqrt{{{self._inner(text[2:-1] if text[1] == '(' else text[1:])}}}"
            case "points":
                after_sign = token.string[: token.start()].endswith(("∠", "∡", "△", "⊙"))
                if not after_sign and not self._points.issuperset(re.findall(_NAME, text)):
                    return None if text.isascii() else rf"\mathrm{{{_names(text)}}}"
                return _names(text)
            case "script":
                return "{}" + _digits(text)
            case "operator":
                return text.replace(text.strip(), _OPERATORS[text.strip()] + " ").replace("  ", " ")
            case "number":
                return text
        if text in _SIGNS:
            return _SIGNS[text] + " " * _SIGNS[text][-1].isalpha()
        return text if text in "()/" else None

    def _character(self, character: str) -> str:
        if self._chinese and (is_chinese(character) or character in "“”‘’…—"):
            return character
        if character in _ESCAPES:
            return _ESCAPES[character]
        if character.isspace() or not character.isprintable():
            return " "
        if character.isascii() or ("À" <= character <= "ÿ" and character.isalpha()):
            return character
        return rf"\unusual{{{ord(character):04X}}}"


def _names(text: str) -> str:
    return re.sub("[₀-₉]+", lambda script: _digits(script[0]), text).replace("′", "'")


def _closed(formula: str) -> str:
    """The formula between dollars, with any space at its ends outside them. Plain numbers and brackets stay text."""
    if re.fullmatch(r"[0-9.()/]+", formula):
        return formula
    after = " " * bool(re.search(r"[=<>+-] $", formula))
    return f"{' ' * formula.startswith(' ')}${formula.strip()}${after}"
