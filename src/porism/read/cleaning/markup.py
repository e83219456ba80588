"""Takes the HTML, MathML, Markdown and LaTeX off a text, and leaves the signs that they stand for."""

from __future__ import annotations

import re

from porism.read.cleaning.marked import Marked

CIRCLED = "①②③④⑤⑥⑦⑧⑨"
PICTURE = "\ufffc"
"""Stands where the text had an image."""

_COMMANDS = {
    "△": "triangle bigtriangleup vartriangle Delta varDelta",
    "∠": "angle measuredangle",
    "⊥": "perp bot",
    "∥": "parallel parallelslant Vert",
    "⊙": "odot bigodot",
    "▱": "parallelogram",
    "□": "square Box",
    "≅": "cong",
    "∼": "sim backsim thicksim",
    "°": "circ degree textdegree",
    "*": "cdot times bullet centerdot",
    "/": "div",
    "≤": "le leq leqslant leqq",
    "≥": "ge geq geqslant geqq",
    "≠": "ne neq",
    "<": "lt",
    ">": "gt",
    ":": "colon",
    "√": "sqrt surd",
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
    "¦": "vert lvert rvert mid",
    " _ ": "blank fillin paren hrulefill dotfill",
    " frac ": "frac dfrac tfrac cfrac",
    **{f" {function} ": function for function in ("sin", "cos", "tan", "cot", "sec", "csc")},
    " iff ": "iff Leftrightarrow",
    "\n": "par newline linebreak",
    " ": "quad qquad displaystyle textstyle noindent hfill centering medskip bigskip smallskip enspace thinspace",
    "": "left right big Big bigl bigr Bigl Bigr rm it bf em limits",
}
_LATEX = {command: sign for sign, commands in _COMMANDS.items() for command in commands.split()}
_WRAPPER = (
    r"\\(?:text(?:bf|it|rm|sc|sf|tt|normal|up)?|math(?:rm|it|bf|sf|cal|normal|op)|emph|overline|bar|operatorname"
    r"|[mh]box|boldsymbol|bm|ensuremath)\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
)
_MATHEMATICS = r"(?s)\$\$.+?\$\$|\$[^$]+\$|\\\(.+?\\\)|\\\[.+?\\\]"
# TeX ignores these spaces, and programs that turn pages into LaTeX put them everywhere.
_IGNORED_SPACE = (
    r"(?<=[A-Z'′}]) +(?=[A-Z](?![a-z]))|(?<=_\d) +(?=[A-Z])|(?<=\d) +(?=\d)|(?<=\d) +(?=\. ?\d)|(?<=\d \.) +(?=\d)"
    r"| +(?=[_^])|(?<=[_^]) +|(?<=[_^] \{) +|(?<=[_^]\{) +|(?<=\d) +(?=\})|(?<=\b[cdmk]) (?=m\b)|(?<=\bR) (?=t\b)"
)
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"'][^\s<>]*))*\s*/?>"""
_BLOCKS = "p|div|br|li|ol|ul|tr|table|tbody|h[1-6]"
_SPANS = "span|em|i|b|u|strong|font|a|td|sub|sup|label|latex|tex|math|mrow|mi|mo|mn|mtext|mstyle|mspace|semantics"
_MATHML = {"mfrac": "\\frac{{{}}}{{{}}}", "msup": "{}^{{{}}}", "msub": "{}_{{{}}}", "mover": "\\overset{{{1}}}{{{0}}}"}


def _without_mathml(marked: Marked) -> Marked:
    marked = marked.sub(r"(?<=>)\s+(?=</?m)", "").sub(r"(?s)<annotation.*?</annotation>", "")
    marked = marked.sub(rf"<(m[ion]|mtext){_ATTRIBUTES}([^<]*)</\1>", r"<mrow>\2</mrow>")
    for _ in range(8):  # from the inside out
        marked = marked.sub(
            rf"<({'|'.join(_MATHML)}){_ATTRIBUTES}<mrow>([^<]*)</mrow><mrow>([^<]*)</mrow></\1>",
            lambda match: f"<mrow>{_MATHML[match[1]].format(match[2], match[3])}</mrow>",
        )
        marked = marked.sub(
            r"<(mrow|msqrt)>((?:<mrow>[^<]*</mrow>)+)</\1>",
            lambda match: ("<mrow>{}</mrow>" if match[1] == "mrow" else "<mrow>\\sqrt{{{}}}</mrow>").format(
                re.sub("</?mrow>", "", match[2])
            ),
        )
    return marked


def _without_html(marked: Marked) -> Marked:
    if "<math" in marked.text:
        marked = _without_mathml(marked)
    marked = marked.sub(rf"<(?:img|image|ImageHere)\d?{_ATTRIBUTES}", PICTURE).sub(rf"<input{_ATTRIBUTES}", " _ ")
    marked = marked.sub(r"<u>(?:\s|&nbsp;|_)*</u>", " _ ").sub(rf"</?(?:em|i|b|strong|span|font){_ATTRIBUTES}", "")
    marked = (
        marked.sub(r"<sup>([^<]*)</sup>", r"^{\1}").sub(r"<sub>([^<]*)</sub>", r"_{\1}").sub(r"(?<=[^\W\d])\}_\{", "")
    )
    return marked.sub(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}", "\n").sub(rf"</?(?:{_SPANS}){_ATTRIBUTES}", "")


def _without_markdown(marked: Marked) -> Marked:
    marked = marked.sub(r"!\[[^\]\n]*\]\([^)\n]*\)", PICTURE)
    marked = marked.sub(r"(?<![\w)])\*\*(?=\S)([^*\n]+)\*\*|\*\*(?=[^\d\s(])([^*\n]+)\*\*", r"\1\2")
    marked = marked.sub(r"(?<![A-Za-z0-9)²*])\*([A-Za-z][A-Za-z0-9′' ]*)(?<! )\*(?![A-Z(])", r"\1")
    return marked.sub(r"(?<![A-Z])`([^`\n]+)`", r"\1").sub(r"\\(?=[_.*#])", "")


def _numbered_items(marked: Marked) -> Marked:
    """Gives each \\item the number that it would be printed with."""
    counts: list[int] = []

    def number(match: re.Match[str]) -> str:
        if match["edge"] == "begin":
            counts.append(0)
        elif match["edge"]:
            del counts[-1:]
        elif match["label"]:
            return f"\n({match['label'].strip('().（） ')}) "
        elif counts:
            counts[-1] += 1
            if match["choice"]:
                return f"\n({chr(ord('A') + min(counts[-1] - 1, 25))}) "
            return f"\n({counts[-1]}) " if len(counts) % 2 else f"\n{CIRCLED[min(counts[-1], 9) - 1]} "
        return "\n"

    lists = r"enumerate|itemize|parts|subparts|questions|tasks|(?:onepar)?choices|compactenum|inparaenum"
    return marked.sub(
        rf"\\(?P<edge>begin|end)\{{(?:{lists})\*?\}}(?:\[[^\]]*\])?(?:\(\d\))?"
        r"|\\(?:item|task|(?P<choice>choice|CorrectChoice))\b(?:\s*\[(?P<label>[^\]]*)\])?"
        r"|\\(?:(?:sub)?part|question)\b(?:\[\d+\])?",
        number,
    )


def without_markup(marked: Marked) -> Marked:
    """What must go while the characters are still as they were typed."""
    if "<" in marked.text and ">" in marked.text:
        marked = _without_html(marked)
    if "&" in marked.text:
        from html import unescape

        marked = marked.sub(r"&(?:amp;)?#?\w{1,8};", lambda match: unescape(unescape(match[0])))
    if any(sign in marked.text for sign in ("*", "`", "![", "\\_", "\\.")):
        marked = _without_markdown(marked)
    if "\\" not in marked.text and "$" not in marked.text:
        return marked
    if re.search(r"\\\\[a-z]{3}", marked.text) and not re.search(r"(?<!\\)\\[a-z]{3}", marked.text):
        marked = marked.sub(r"\\\\", r"\\")  # escaped once more, for JSON
    marked = marked.sub(r"(?m)(?:^|(?<=\s))%.*$", "").sub(r"\\n(?![a-z])", "\n")
    marked = marked.sub(
        r"(?s)\\begin\{(tikzpicture|figure|asy|wrapfigure)\}.*?\\end\{\1\}|\\includegraphics(?:\[[^\]]*\])?\{[^}]*\}",
        PICTURE,
    )
    marked = _numbered_items(marked).sub(r"(\\[dtc]?frac)\s*(\d)\s*(\d)", r"\1{\2}{\3}")
    marked = marked.sub(r"([A-Z]{3}\W{0,3})~(?=\W{0,3}(?:\\triangle|\\Delta|[△Δ∆]|[A-Z]{3}))", r"\1∼").sub("~", " ")
    spans = [match.span() for match in re.finditer(_MATHEMATICS, marked.text)]
    return marked.sub(_IGNORED_SPACE, lambda match: "" if any(a < match.start() < b for a, b in spans) else match[0])


def _without_idle_braces(marked: Marked) -> Marked:
    """Braces that only group a name or a number go. Those of a fraction, a root or a power stay."""
    idle: set[int] = set()
    opened: list[tuple[int, str]] = []
    numerator_end = -1
    for brace in re.finditer("[{}]", marked.text):
        at = brace.start()
        if brace[0] == "{":
            before = marked.text[:at].rstrip()
            is_operand = before.endswith(("√", "^")) or len(before) == numerator_end
            opened.append((at, "numerator" if before.endswith("frac") else "operand" if is_operand else ""))
        elif opened:
            start, role = opened.pop()
            numerator_end = at + 1 if role == "numerator" else numerator_end
            inside = marked.text[start + 1 : at]
            if not role and ("=" in inside or not re.search("[-+/*]", inside)):
                idle |= {start, at}
    return marked.sub("[{}]", lambda brace: "" if brace.start() in idle else brace[0])


def without_latex(marked: Marked) -> Marked:
    marked = marked.sub(r"/\s*(?:\\!\s*)+/|/\s/", "∥").sub(r"\\¦", "∥").sub(r"\\\\(?:\[\w+\])?", "\n")
    marked = marked.sub(r"\\[,;:! ()\[\]]|\$|&(?= ?=)", " ")
    marked = marked.sub(r"\\(?:label|[hv]space\*?|tag|footnote|index|phantom)\{[^{}]*\}", " ")
    marked = marked.sub(
        r"\\(?:begin|end)\{(?:center|equation|align|aligned|gather|problem|exercise|theorem)\*?\}", "\n"
    )
    for _ in range(3):  # one wrapper may hold another
        marked = marked.sub(_WRAPPER, r"\1")
    marked = marked.sub(
        r"\\(?:underline|uline)\s*\{(?:[\s_△]|\\q?quad)*\}|\\rule(?:\[[^\]]*\])?\{[^{}]*\}\{[^{}]*\}", " _ "
    )
    marked = marked.sub(
        r"\\(?:overset|stackrel)\s*\{\s*(?:\\\w+\s*)?(?:\\frown|[⌒⌢^])\s*\}|\\(?:wide)?hat(?=\s*\{\s*[A-Z]'?[A-Z]'?\s*\})",
        "⌒",
    )
    marked = marked.sub(r"([A-Z]) ?\\(?:wide)?hat\{([A-Z])\} ?([A-Z])", r"∠\1\2\3").sub(r"\\(?:wide)?hat", "∠")
    marked = marked.sub(r"\\overleftrightarrow", " line ").sub(r"\\sqrt\s*(\d)", r"√{\1}")
    marked = marked.sub(r"\\([A-Za-z]+)", lambda match: _LATEX.get(match[1], match[0]))
    marked = marked.sub(r"(?:\{\s*\})?\^\s*(?:\{\s*([°'][°' ]*?)\s*\}|([°']))", r"\1\2").sub(
        r"(?<=') (?='|[A-Z]'|[A-Z]\b)", ""
    )
    marked = marked.sub(r"(?<=[A-Z]) '", "'").sub(r"_\{(\d+)\}", r"\1")
    marked = marked.sub(r"(?:\{S\}|(?<![A-Z])S)_\{((?:[^{}]|\{[^{}]*\})*)\}", r"S \1 ")
    return _without_idle_braces(marked)
