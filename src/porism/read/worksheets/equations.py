"""Word's equations (OMML) and EQ fields, as LaTeX."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from porism.read.worksheets.lines import GAP
from porism.read.worksheets.ooxml import attribute, child, children, name_of
from porism.read.worksheets.signs import lowered, raised

_HOLDERS = {"oMath", "oMathPara", "e", "r", "num", "den", "deg", "sup", "sub", "fName", "lim", "func", "box"}
_HOLDERS |= {"borderBox", "ins", "moveTo"}
_SILENT = {"del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr", "lastRenderedPageBreak", "br"}
_ARCS = ("⌒", "⏜", "\u0311", "\u0361", "⌢", "◠")


def equation(element: Element) -> str:
    """A structure that school geometry has no use for, such as a matrix, leaves a gap."""
    name = name_of(element)

    def part(which: str) -> str:
        return "".join(map(equation, children(element, which)))

    def setting(which: str, default: str) -> str:
        return attribute(child(element, name + "Pr", which), default=default)

    if name in _SILENT or name.endswith("Pr"):
        return ""
    if name in _HOLDERS:
        return (", " if name == "oMathPara" else "").join(filter(None, map(equation, element)))
    match name:
        case "t":
            return element.text or ""
        case "f" if setting("type", "bar") != "noBar":
            return rf"\frac{{{part('num')}}}{{{part('den')}}}"
        case "rad" if part("deg").strip() in ("", "2"):
            return rf"\sqrt{{{part('e')}}}"
        case "sSup" | "sSub" | "sSubSup":
            base = part("e")
            if re.search(r"(?<=.)[+−-]|\\frac", base) and not base.startswith("("):
                base = f"({base})"
            return base + lowered(part("sub")) + raised(part("sup"))
        case "d":
            inside = setting("sepChr", "|").join(map(equation, children(element, "e")))
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "eqArr":
            return ", ".join(map(equation, children(element, "e"))).replace("&", "")
        case "bar":
            return rf"\overline{{{part('e')}}}"
        case "acc" | "groupChr" | "limUpp":
            mark = part("lim") if name == "limUpp" else setting("chr", "\u0302" if name == "acc" else "")
            if mark in _ARCS:
                return "⌒" + part("e")
            if command := {"\u0302": "widehat", "\u0305": "overline", "\u0304": "overline"}.get(mark):
                return f"\\{command}{{{part('e')}}}"
    return GAP


def eq_field(code: str) -> str:
    r"""The fractions and roots of a field such as `EQ \f(1,2)`, which keeps no text of its result."""
    text = code.strip()[2:].strip()
    for _ in range(4):  # from the innermost brackets outwards
        text = re.sub(r"(?i)\\r\(\s*(?:2?\s*,)?([^(),]*)\)", r"\\sqrt{\1}", text)
        text = re.sub(r"(?i)\\f\(([^(),]*),([^(),]*)\)", r"\\frac{\1}{\2}", text)
    return GAP if re.search(r"\\(?!sqrt\{|frac\{)", text) else text
