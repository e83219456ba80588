"""Signs that a format writes in its own way, as Unicode."""

from __future__ import annotations

import re

from porism.read.worksheets.lines import GAP

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")

# The Adobe Symbol encoding, where it differs from ASCII.
_SYMBOL = {
    **dict(zip(b"abcdefghijklmnopqrstuvwxyz", "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
    **dict(zip(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
    **dict(zip(b"\"$'*-@\\^~", "∀∃∋∗−≅∴⊥∼", strict=True)),
    **{0xA2: "′", 0xA3: "≤", 0xA4: "/", 0xAE: "→", 0xB0: "°", 0xB1: "±", 0xB2: "″", 0xB3: "≥", 0xB4: "×", 0xB7: "•"},
    **{0xB8: "÷", 0xB9: "≠", 0xBA: "≡", 0xBB: "≈", 0xBC: "…", 0xBD: "|", 0xC7: "∩", 0xCE: "∈", 0xD0: "∠", 0xD6: "√"},
    **{0xD7: "·", 0xDB: "⇔", 0xDE: "⇒"},
}
_SAME_IN_SYMBOL = " !#%&()+,./0123456789:;<=>?[]_{|}"

SIGN_COMMANDS = {
    **{"triangle": "△", "bigtriangleup": "△", "vartriangle": "△", "Delta": "Δ", "angle": "∠", "measuredangle": "∠"},
    **{"perp": " ⊥ ", "bot": " ⊥ ", "parallel": " ∥ ", "cong": " ≅ ", "sim": " ∼ ", "backsim": " ∽ ", "odot": "⊙"},
    **{"le": " ≤ ", "leq": " ≤ ", "leqslant": " ≤ ", "ge": " ≥ ", "geq": " ≥ ", "geqslant": " ≥ ", "lt": " < "},
    **{"gt": " > ", "ne": " ≠ ", "neq": " ≠ ", "cdot": "·", "times": " × ", "div": " ÷ ", "pm": "±", "in": " ∈ "},
    **{"circ": "°", "degree": "°", "prime": "′", "cap": " ∩ ", "because": "∵", "therefore": "∴", "square": "□"},
    **{"alpha": "α", "beta": "β", "gamma": "γ", "theta": "θ", "pi": "π", "omega": "ω", "Omega": "Ω", "Gamma": "Γ"},
    **{"ell": "ℓ", "sin": "sin ", "cos": "cos ", "tan": "tan ", "ldots": "…", "dots": "…", "cdots": "…", "frown": "⌒"},
    **{"quad": " ", "qquad": "  ", "left": "", "right": "", "displaystyle": "", "parallelogram": "▱", "colon": ":"},
}
_WRAPPERS = r"text(?:bf|it|rm)?|math(?:rm|it|bf)|emph|overline|operatorname|mbox"


def raised(text: str) -> str:
    core = text.strip()
    if core in ("o", "O", "°", "º", "∘", "○", "。"):
        return text.replace(core, "°")
    if re.fullmatch(r"[0-9]*|['′″]+|st|nd|rd|th", core):
        return text.translate(_RAISED)
    return f"^{{{text}}}"


def lowered(text: str) -> str:
    return text.translate(_LOWERED) if re.fullmatch(r"[0-9\s]*", text) else f"_{{{text}}}"


def from_symbol_font(text: str) -> str:
    """Word stores such a character by its place in the font, with or without 0xF000 added."""

    def sign(character: str) -> str:
        code = ord(character) - 0xF000 if "\uf000" <= character <= "\uf0ff" else ord(character)
        return chr(code) if code > 0xFF or chr(code) in _SAME_IN_SYMBOL else _SYMBOL.get(code, GAP)

    return "".join(map(sign, text))


def _operand(text: str) -> str:
    return text.strip() if re.fullmatch(r"\s*(?:√?\d+|[A-Z]{2}|[a-zπ])\s*", text) else f"({text.strip()})"


def for_display(text: str) -> str:
    """A problem's text with its LaTeX spelled in Unicode. A command that is not known is left as it was typed."""
    text = text.replace(GAP, "[?]")
    if not re.search(r"[\\$]|[_^]\{", text):
        return text
    text = re.sub(r"(?<!\\)\$|\\[()\[\]!]", "", re.sub(r"\\\\|\\[,;: ]", " ", text))
    text = re.sub(
        r"\\((?:circ|degree|prime)\b|[A-Za-z]+ *)", lambda found: SIGN_COMMANDS.get(found[1].strip(), found[0]), text
    )
    text = re.sub(r"(\\[dt]?frac) *(\d) *(\d)", r"\1{\2}{\3}", re.sub(r"\\sqrt *(\d)", r"√\1", text))
    for _ in range(4):  # from the innermost braces outwards
        text = re.sub(rf"\\(?:{_WRAPPERS}) *\{{([^{{}}]*)\}}", r"\1", text)
        text = re.sub(r"\\(?:overset *\{⌒\}|overarc|wideparen|overparen) *\{([^{}]*)\}", r"⌒\1", text)
        text = re.sub(r"\\widehat *\{([A-Z]{3})\}", r"∠\1", text)
        text = re.sub(r"\\sqrt *\{([^{}]*)\}", lambda found: "√" + _operand(found[1]), text)
        text = re.sub(
            r"\\[dt]?frac *\{([^{}]*)\} *\{([^{}]*)\}( *[A-Z∠])?",
            lambda found: f"{_operand(found[1])}/{_operand(found[2])}" + (f" {found[3].strip()}" if found[3] else ""),
            text,
        )
        text = re.sub(r"\^(?:\{ *([\d°′]+) *\}|([\d°′]))", lambda found: raised(found[1] or found[2]), text)
        text = re.sub(r"_(?:\{(\d+)\}|(\d))", lambda found: lowered(found[1] or found[2]), text)
        text = re.sub(r"(?<=S)_\{([^{}]*)\}", r"\1", text)
    return re.sub(r" {2,}", " ", re.sub(r"\\([%&#_$])", r"\1", text))
