"""A report as one offline web page, in which pointing at a step lights up its part of the figure."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files

from porism.show import svg
from porism.show.headings import headings, justification
from porism.show.report import Drawing, Report, Step


def section_markup(title: str, lines: Iterable[str], kind: str) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f'<section class="{kind}"><h2>{escape(title)}</h2><ul>{items}</ul></section>\n' if items else ""


def _two_columns(step: Step) -> str:
    return f'<span class="claim">{escape(step.claim)}</span> <span class="reason">{escape(justification(step))}</span>'


def _because_therefore(step: Step) -> str:
    premises = f'<span class="because">{escape(step.block.rstrip("，"))}，</span>' if step.block else ""
    if step.block and len(step.because) > 1:
        premises += f'<span class="brace">{"".join(f"<span>{escape(p)}，</span>" for p in step.because)}</span>'
    elif step.because:
        premises += f'<span class="because">∵ {escape("，".join(step.because))}，</span>'
    therefore = "∴ " if premises or step.uses else ""
    reason = f'<span class="reason">（{escape(step.reason)}）</span>' if step.reason else ""
    return f'{premises}<span><span class="claim">{therefore}{escape(step.claim)}</span>{reason}。</span>'


def proof_markup(report: Report, *, headed: bool = True) -> str:
    if not report.steps and not report.auxiliary:
        return ""
    words = headings(report.lang)
    layout = _because_therefore if report.lang == "zh" else _two_columns
    html = '<section class="proof">' + f"<h2>{words.argument(report)}</h2>\n" * headed
    if report.method:
        html += f'<p class="method">{escape(words.methods(report))}</p>\n'
    if report.auxiliary:
        html += f'<p class="construction">{escape(words.construction(report))}</p>\n'
    if report.angles:
        html += f'<p class="legend">{escape(words.legend(report))}</p>\n'
    steps = "".join(
        f'<li class="step" tabindex="0" data-uses="{" ".join(f"{line:d}" for line in step.uses)}">'
        f"<div>{layout(step)}</div></li>\n"
        for step in report.steps
    )
    return f'{html}<ol class="steps">\n{steps}</ol></section>\n'


def figure_markup(report: Report, drawings: Sequence[Drawing], prefix: str) -> str:
    if not drawings:
        return ""
    # Figures, parts and proofs share one page, and ids must not repeat in it.
    prefixes = [prefix, *(f"{prefix}figure{place}-" for place in range(2, len(drawings) + 1))]
    pictures = "".join(
        svg.render(drawing, highlights=True).replace('<g class="lit" id="', f'<g class="lit" id="{own}')
        for drawing, own in zip(drawings, prefixes, strict=True)
    )
    hint = f"<figcaption>{headings(report.lang).hint}</figcaption>" if report.steps else ""
    kind = ' class="several"' * (len(drawings) > 1)
    return f"<figure{kind}>{pictures}{hint}</figure>\n"


def _working(figure: str, argument: str) -> str:
    return f'<div class="working">\n{figure}<div class="argument">\n{argument}</div></div>\n'


def _alternative(report: Report, number: int, prefix: str) -> str:
    words = headings(report.lang)
    argument = section_markup(words.assumptions, report.assumptions, "assumptions") + proof_markup(report, headed=False)
    working = _working(figure_markup(report, report.drawings, f"{prefix}proof{number}-"), argument)
    header = f"<header><h1>{words.alternative(report, number)}</h1></header>"
    return f'<article class="{report.verdict} alternative">\n{header}\n{working}</article>\n'


def _article(report: Report, number: int = 0, label: str = "") -> str:
    words = headings(report.lang)
    headline = (escape(words.part_title(label)) + words.colon if number else "") + words.headline(report)
    detail = f'<p class="message">{escape(words.detail(report))}</p>' if words.detail(report) else ""
    header = f"<header><h1>{headline}</h1>{detail}</header>\n"
    reading = section_markup(words.given, report.understood.givens, "givens")
    reading += section_markup(words.goal, report.understood.goals, "goals") + section_markup(
        words.notes, report.notes, "notes"
    )
    body = f'<div class="reading">\n{reading}</div>\n' if reading else ""
    prefix = f"part{number}-" if number else ""
    if not report.parts:
        answer = section_markup(words.assumptions, report.assumptions, "assumptions")
        answer += "".join(section_markup(title, points, "coordinates") for title, points in words.figures(report))
        answer += proof_markup(report) + section_markup(words.answer, words.answers(report), "answer")
        body += _working(figure_markup(report, report.drawings, prefix), answer)
    parts = "".join(_article(part, place, label) for place, (label, part) in enumerate(report.labelled_parts, 1))
    parts += "".join(_alternative(other, place, prefix) for place, other in enumerate(report.alternatives, 2))
    return f'<article class="{report.verdict}">\n{header}{body}</article>\n{parts}'


def render(report: Report) -> str:
    """The page. Its policy lets it load nothing and run no script but its own."""
    style, script = (files(__package__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js"))
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-{digest}'"
    words = headings(report.lang)
    title = words.comma.join(report.understood.goals) or words.headline(report)
    return f"""<!DOCTYPE html>
<html lang="{"zh-Hans" if report.lang == "zh" else "en"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{escape(title)} · Porism</title>
<style>
{style}</style>
</head>
<body>
<main>
{_article(report)}</main>
<script>{script}</script>
</body>
</html>
"""
