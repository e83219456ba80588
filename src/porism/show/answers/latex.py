"""An answer sheet as a LaTeX document: for pdflatex or xelatex in English, and for xelatex with any Chinese."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

from porism.show.answers.contents import (
    Answer,
    AnswerSheet,
    caveats,
    pictures,
    reading,
    remark_on,
    verdicts,
)
from porism.show.headings import headings, justification
from porism.show.latex import (
    PREAMBLE,
    TOP,
    box_source,
    figure_source,
    preparation_source,
    steps_source,
    typesetter_lines,
)
from porism.show.report import Report
from porism.show.tex import Typesetter, is_chinese

_BESIDE = 26  # lines: a longer proof goes under its figure, where it can run on to the next page
_FIGURE = 0.35  # of the line's width
_SHORT = 1200  # characters: more text than this might not fit on a page beside its figure
_LONGEST = 4000  # characters in one paragraph of the source, since TeX's memory is limited
_OWN_PREAMBLE = r"""\renewcommand{\unusual}[1]{\ifPDFTeX[U+#1]\else\iffontchar\font"#1 \symbol{"#1}\else[U+#1]\fi\fi}
\newcommand{\parallelogram}{\tikz\draw (0,0) -- (.8em,0) -- (1.05em,.55em) -- (.25em,.55em) -- cycle;\,}
% Starts a new page unless this one has so much room left.
\newcommand{\room}[1]{\par\vskip 0pt plus #1\penalty-100\vskip 0pt plus -#1\vskip #1\penalty9999\vskip -#1\vskip 0pt}
\newcommand{\aside}[1]{{\small\color{black!65}#1\par}}"""
_LIKE = str.maketrans({"∆": "△", "☉": "⊙", "‖": "∥", "⩽": "≤", "⩾": "≥", "∶": ":", "ℓ": "l", "•": "·", "″": "′′"})


def _own_words(text: str) -> str:
    """The worksheet's own text, whose points need not be those of any figure."""
    text = re.sub("[①-⑳]", lambda number: f"({unicodedata.numeric(number[0]):.0f})", text.translate(_LIKE))
    text = re.sub("[⑴-⒛Ⅰ-ⅿ]", lambda number: unicodedata.normalize("NFKC", number[0]), text)
    words = re.findall(r"(?<![A-Za-z])[A-Z₀-₉′]+(?![A-Za-z])", text) if re.search("[A-Z]{2}|[∠△]", text) else []
    names = [name for word in words if len(word) < 7 for name in re.findall("[A-Z][₀-₉]*′*", word)]
    tex = Typesetter("zh" if any(map(is_chinese, text)) else "en", names)
    pieces = (line[start : start + _LONGEST] for line in text.split("\n") for start in range(0, len(line), _LONGEST))
    # "A" or "I" that opens a sentence may be a word, and a hyphen between names is a minus.
    source = "\\par\n".join(tex(re.sub(r"(?<=[A-Z\d°])-(?=[A-Z∠])", "−", piece)) for piece in pieces)
    source = re.sub(r"(?m)(^|\. )\$([AI])\$(?= (?!is|and|lies|be )[a-z]{2})", r"\1\2", source)
    return re.sub(r"(?:\\_){3,}", r"\\rule{3em}{.4pt}", source).replace(r"\unusual{25B1}", r"\parallelogram{}")


def _rows(rows: Iterable[tuple[str, str]], lang: str, tex: Typesetter) -> list[str]:
    return [rf"\textbf{{{title}{headings(lang).colon}}}{tex(text)}\par" for title, text in rows]


def _height(report: Report) -> int:
    """About how many lines its steps take beside a figure."""
    if report.lang == "zh":
        return sum(2 + len(step.because) * bool(step.block) for step in report.steps)
    return sum(1 + max(len(step.claim) // 22, len(justification(step)) // 34) for step in report.steps)


def _narrow_columns(report: Report, tex: Typesetter) -> Iterator[str]:
    column = r">{{\raggedright\arraybackslash}}p{{{}\linewidth}}".format
    yield rf"\begin{{tabular}}[t]{{@{{}}r@{{\enspace}}{column(0.39)}@{{\enspace}}{column(0.51)}@{{}}}}"
    for number, step in enumerate(report.steps, 1):
        premises = justification(step).removeprefix(step.reason)
        yield rf"{number}. & {tex(step.claim)} & \small {Typesetter('en')(step.reason)}{tex(premises)} \\[2pt]"
    yield r"\end{tabular}\par"


def _result(headline: str, report: Report) -> Iterator[str]:
    words, tex = headings(report.lang), typesetter_lines(report)
    text = [rf"\textbf{{{tex(headline)}}}\par\nopagebreak", _own_words(remark_on(report)) + r"\par"]
    text += [rf"\aside{{{row}}}" for row in _rows(reading(report), report.lang, tex)]
    text += _rows(caveats(report), report.lang, tex)
    opening = [rf"\heading{{{words.argument(report)}}}", *preparation_source(report, tex)] if report.steps else []
    answers = _rows([(words.answer, line) for line in words.answers(report)], report.lang, tex)
    drawings = pictures(report)
    if len(drawings) == 1 and len(remark_on(report) + str(reading(report)) + str(report.assumptions)) < _SHORT:
        inside = _height(report) < _BESIDE
        steps = steps_source(report, tex) if report.lang == "zh" else _narrow_columns(report, tex)
        left = box_source(0.98 - _FIGURE, [TOP, *text, *([*opening, *steps, *answers] if inside else [])])
        right = box_source(_FIGURE, [TOP, *figure_source(drawings[0], _FIGURE, tex)])
        yield f"\\par\\medskip\n{left}\\hfill\n{right}\\par"
    else:
        inside = False
        yield from (r"\par\smallskip", *text)
        across, share = (3, 0.3) if len(drawings) == 3 else (2, 0.4)
        for start in range(0, len(drawings), across):
            row = [
                box_source(share, figure_source(drawing, share, tex)) for drawing in drawings[start : start + across]
            ]
            yield "\\par\\smallskip{\\centering\n" + "\\quad\n".join(row) + r"\par}"
    if not inside:
        yield from (*opening, *steps_source(report, tex), *answers)


def _problem(answer: Answer) -> Iterator[str]:
    yield r"\par\medskip{\color{black!25}\hrule}\nopagebreak\medskip"
    yield rf"\textbf{{{_own_words(answer.label)}}}\enspace {_own_words(answer.text)}\par\nopagebreak"
    for aside in answer.asides:
        yield rf"\aside{{{_own_words(aside)}}}\nopagebreak"
    for headline, report in verdicts(answer.report):
        yield from _result(headline, report)


def _room(sheet: AnswerSheet, place: int) -> str:
    """Keeps a problem's text, and any heading over it, on the page of its figure."""
    answer = next((entry for entry in sheet.entries[place : place + 3] if isinstance(entry, Answer)), None)
    drawn = answer and any(report.drawings for _, report in verdicts(answer.report))
    return rf"\room{{{6 if drawn else 3}cm}}"


def _body(sheet: AnswerSheet) -> Iterator[str]:
    words = headings(sheet.lang)
    yield rf"{{\LARGE\bfseries {_own_words(sheet.title)}\par}}\medskip"
    yield _own_words(sheet.total) + r"\par"
    for headline, _, problems in sheet.summary:
        names = _own_words(words.comma.join(name for _, name in problems))
        yield rf"\hangindent=2em\quad\textbf{{{_own_words(headline)}}} ({len(problems)}){words.colon}{names}\par"
    yield r"\medskip"
    headed = False
    for place, entry in enumerate(sheet.entries):
        if isinstance(entry, Answer):
            yield from [_room(sheet, place)] * (not headed)
            yield from _problem(entry)
        elif entry.heading:
            yield _room(sheet, place) * (not headed)
            yield rf"\bigskip{{\large\bfseries {_own_words(entry.text)}\par}}\nopagebreak"
        else:
            yield rf"\aside{{{_own_words(entry.text)}}}"
        headed = not isinstance(entry, Answer) and (entry.heading or headed)


def render(sheet: AnswerSheet) -> str:
    body = "\n".join(_body(sheet))
    codes = re.findall(r"\\unusual\{([0-9A-F]+)\}", body)
    if any(map(is_chinese, body)) or any(is_chinese(chr(int(code, 16))) for code in codes):
        opening = ["% !TeX program = xelatex", r"\documentclass[a4paper]{ctexart}", r"\pagestyle{plain}"]
    else:
        opening = [r"\documentclass[a4paper, 11pt]{article}"]
    return "\n".join([*opening, PREAMBLE, _OWN_PREAMBLE, r"\raggedbottom\begin{document}", body, "\\end{document}\n"])
