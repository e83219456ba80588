"""An answer sheet as one offline web page, fit to print."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from importlib.resources import files

from porism.show.answers.contents import (
    Answer,
    AnswerSheet,
    caveats,
    pictures,
    reading,
    remark_on,
    verdicts,
)
from porism.show.headings import headings
from porism.show.html import figure_markup, proof_markup, section_markup
from porism.show.report import Report


def _language(lang: str) -> str:
    return "zh-Hans" if lang == "zh" else "en"


def _rows(rows: Iterable[tuple[str, str]], kind: str, lang: str) -> str:
    colon = headings(lang).colon
    return "".join(f'<p class="{kind}"><b>{escape(title + colon)}</b>{escape(text)}</p>\n' for title, text in rows)


def _result(headline: str, report: Report, prefix: str) -> str:
    words = headings(report.lang)
    argument = f'<p class="verdict">{escape(headline)}</p>\n'
    argument += f'<p class="message">{escape(remark_on(report))}</p>\n' if remark_on(report) else ""
    argument += _rows(reading(report), "read", report.lang) + _rows(caveats(report), "assumptions", report.lang)
    argument += proof_markup(report) + section_markup(words.answer, words.answers(report), "answer")
    figure = figure_markup(report, pictures(report), prefix)
    return f'<article class="{report.verdict} working"><div class="argument">\n{argument}</div>{figure}</article>\n'


def _problem(answer: Answer, place: int) -> str:
    asides = "".join(f'<p class="aside">{escape(aside)}</p>\n' for aside in answer.asides)
    results = "".join(
        _result(headline, report, f"problem{place}-part{part}-")
        for part, (headline, report) in enumerate(verdicts(answer.report))
    )
    text = f'<p class="text"><b>{escape(answer.label)}</b> {escape(answer.text)}</p>'
    opening = f'<section class="problem" id="problem{place}" lang="{_language(answer.report.lang)}">'
    return f"{opening}\n{text}\n{asides}{results}</section>\n"


def _summary(sheet: AnswerSheet) -> str:
    comma, rows = headings(sheet.lang).comma, []
    for headline, verdict, problems in sheet.summary:
        links = comma.join(f'<a href="#problem{place}">{escape(name)}</a>' for place, name in problems)
        rows.append(f'<tr class="{verdict}"><th>{escape(headline)}</th><td>{len(problems)}</td><td>{links}</td></tr>\n')
    return f'<table class="summary"><caption>{escape(sheet.total)}</caption>\n{"".join(rows)}</table>\n'


def render(sheet: AnswerSheet) -> str:
    """The page. Its policy lets it load nothing and run no script but its own."""
    names = ("page.css", "answers/sheet.css", "page.js")
    style, own, script = (files("porism.show").joinpath(name).read_text("utf-8") for name in names)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-{digest}'"
    body = []
    for place, entry in enumerate(sheet.entries):
        if isinstance(entry, Answer):
            body.append(_problem(entry, place))
        elif entry.heading:
            body.append(f'<h2 class="section">{escape(entry.text)}</h2>\n')
        else:
            body.append(f'<p class="passage">{escape(entry.text)}</p>\n')
    return f"""<!DOCTYPE html>
<html lang="{_language(sheet.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{escape(sheet.title)}</title>
<style>
{style}{own}</style>
</head>
<body>
<main>
<h1>{escape(sheet.title)}</h1>
{_summary(sheet)}{"".join(body)}</main>
<script>{script}</script>
</body>
</html>
"""
