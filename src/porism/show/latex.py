"""A report as a LaTeX document: for pdflatex or xelatex in English, and for xelatex in Chinese."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from porism.show import tikz
from porism.show.headings import headings, justification
from porism.show.picture import compose
from porism.show.report import Drawing, Report, Step
from porism.show.tex import Typesetter, is_chinese

_TEXT_WIDTH = 472.0  # in points, with the margins below
_SHORT = 24  # lines
TOP = r"\vspace{0pt}"  # aligns a box by its top
PREAMBLE = r"""\usepackage[margin=2.2cm]{geometry}
\usepackage{iftex, lmodern, amsmath, amssymb, array, longtable, tikz}
\ifPDFTeX
  \usepackage[T1]{fontenc}
\fi
% A character that the fonts may lack, by its code.
\newcommand{\unusual}[1]{\ifPDFTeX[U+#1]\else\symbol{"#1}\fi}
\newcommand{\heading}[1]{\par\addvspace{\medskipamount}\textbf{#1}\par\nopagebreak}
\setlength{\parindent}{0pt}
\setlength{\parskip}{2pt}
\setlength{\LTpre}{\smallskipamount}
\setlength{\LTpost}{\smallskipamount}
\raggedright"""


def _section(title: str, lines: Iterable[str], tex: Typesetter) -> Iterator[str]:
    if body := [rf"\hangindent=2em\quad {tex(line)}\par" for line in lines]:
        yield rf"\heading{{{tex(title)}}}"
        yield from body


def _two_columns(steps: Sequence[Step], tex: Typesetter) -> Iterator[str]:
    column = r">{{\raggedright\arraybackslash}}p{{{}\linewidth}}".format
    layout = rf"@{{}}r@{{\enspace}}{column(0.4)}{column(0.52)}@{{}}"
    yield rf"{{\renewcommand{{\arraystretch}}{{1.25}}\begin{{longtable}}[l]{{{layout}}}"
    for number, step in enumerate(steps, 1):
        premises = justification(step).removeprefix(step.reason)
        yield rf"{number}. & {tex(step.claim)} & {Typesetter('en')(step.reason)}{tex(premises)} \\"
    yield r"\end{longtable}}"


def _because_therefore(steps: Sequence[Step], tex: Typesetter) -> Iterator[str]:
    yield r"\begin{enumerate}\setlength{\itemsep}{2pt}\setlength{\parskip}{0pt}"
    for step in steps:
        lines = [tex(step.block.rstrip("，") + "，")] if step.block else []
        if step.block and len(step.because) > 1:
            rows = r" \\ ".join(rf"\text{{{tex(premise + '，')}}}" for premise in step.because)
            lines.append(rf"$\begin{{cases}} {rows} \end{{cases}}$")
        elif step.because:
            lines.append(tex(f"∵ {'，'.join(step.because)}，"))
        reason = Typesetter("zh")(f"（{step.reason}）") if step.reason else ""
        lines.append(tex(("∴ " if lines or step.uses else "") + step.claim) + reason + "。")
        yield r"\item " + "\\\\*\n  ".join(lines)
    yield r"\end{enumerate}"


def preparation_source(report: Report, tex: Typesetter) -> list[str]:
    """What is said before the first step."""
    words = headings(report.lang)
    method = words.methods(report)
    lines = (method, words.construction(report), words.legend(report))
    return [tex(line) + r"\par\nopagebreak" for line in lines if line]


def steps_source(report: Report, tex: Typesetter) -> Iterator[str]:
    if report.steps:
        yield from (_because_therefore if report.lang == "zh" else _two_columns)(report.steps, tex)


def box_source(share: float, lines: Iterable[str]) -> str:
    return "\n".join([rf"\begin{{minipage}}[t]{{{share}\linewidth}}\raggedright", *lines, r"\end{minipage}"])


def figure_source(drawing: Drawing, share: float, tex: Typesetter) -> list[str]:
    picture = tikz.render(compose(drawing), tex, share * _TEXT_WIDTH - 1)
    title = [rf"\textbf{{{tex(drawing.title)}}}\par"] if drawing.title else []
    return [r"\centering", picture + r"\par", *title, *(tex(line) + r"\par" for line in drawing.caption)]


def _beside(text: Sequence[str], drawings: Sequence[Drawing], tex: Typesetter) -> Iterator[str]:
    """One figure stands beside a short text. Several, or one with a text that may pass the page, follow it."""
    if len(drawings) == 1 and len(text) <= _SHORT:
        left, right = box_source(0.42, [TOP, *text]), box_source(0.56, [TOP, *figure_source(drawings[0], 0.56, tex)])
        yield f"\\par\\medskip\n{left}\\hfill\n{right}\\par"
        return
    yield from text
    across, share = (3, 0.32) if len(drawings) == 3 else (2, 0.49)
    for start in range(0, len(drawings), across):
        row = [box_source(share, figure_source(drawing, share, tex)) for drawing in drawings[start : start + across]]
        yield "\\par\\medskip{\\centering\n" + "\\hfill\n".join(row) + r"\par}\medskip"


def typesetter_lines(report: Report) -> Typesetter:
    points = [*(report.figure or ()), *(report.statement.points if report.statement else ())]
    return Typesetter(report.lang, points)


def _article(report: Report, opening: str = "") -> Iterator[str]:
    words, tex = headings(report.lang), typesetter_lines(report)
    yield rf"\section*{{{opening}{words.headline(report)}}}"
    yield from (tex(line) + r"\par\nopagebreak" for line in words.detail(report).splitlines())
    reading = [
        *_section(words.given, report.understood.givens, tex),
        *_section(words.goal, report.understood.goals, tex),
        *_section(words.notes, report.notes, tex),
    ]
    yield from _beside(reading, () if report.parts else report.drawings, tex)
    for label, part in report.labelled_parts:
        yield from _article(part, Typesetter(report.lang)(words.part_title(label)) + words.colon)
    if report.parts:
        return
    yield from _section(words.assumptions, report.assumptions, tex)
    for title, points in words.figures(report):
        yield rf"\heading{{{title}}}"
        yield ",\n".join(rf"\mbox{{{tex(point)}}}" for point in points) + r"\par"
    if report.steps or report.auxiliary:
        yield rf"\heading{{{words.argument(report)}}}"
    yield from preparation_source(report, tex)
    yield from steps_source(report, tex)
    yield from _section(words.answer, words.answers(report), tex)
    for number, other in enumerate(report.alternatives, 2):
        tex = typesetter_lines(other)
        yield rf"\section*{{{words.alternative(other, number)}}}"
        opening_lines = [*_section(words.assumptions, other.assumptions, tex), *preparation_source(other, tex)]
        yield from _beside(opening_lines, other.drawings, tex)
        yield from steps_source(other, tex)


def _circled(number: int) -> str:
    return rf"\textcircled{{\scriptsize {number}}}"


def render(report: Report) -> str:
    body = "\n".join(_article(report))
    # The text fonts have no circled numbers.
    body = re.sub(r"\\unusual\{246([0-8])\}", lambda code: _circled(int(code[1]) + 1), body)
    body = re.sub("[①-⑨]", lambda sign: _circled(ord(sign[0]) - ord("①") + 1), body)
    if report.lang == "zh":
        opening = ["% !TeX program = xelatex", r"\documentclass[a4paper]{ctexart}", PREAMBLE, r"\pagestyle{plain}"]
        opening.append(r"\ctexset{section/format=\Large\bfseries}")
    else:
        opening = [r"\documentclass[a4paper, 11pt]{article}", PREAMBLE]
        if any(is_chinese(chr(int(code, 16))) for code in re.findall(r"\\unusual\{([0-9A-F]+)\}", body)):
            opening.append(r"\ifXeTeX\usepackage{xeCJK}\fi")
    return "\n".join([*opening, r"\begin{document}", body, "\\end{document}\n"])
