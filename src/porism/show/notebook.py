"""A report as a fragment of HTML for a notebook's output.

It has no style sheet, id, script or heading element, so it can change nothing around it, the table of contents
included. Text takes the theme's colour, and the figure brings its own white paper.
"""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from porism.show import svg
from porism.show.headings import headings, justification
from porism.show.report import Report, Step, Verdict
from porism.show.terminal import because_therefore, harmless

# Each can be seen on white and on black.
_GREEN, _AMBER, _GREY, _RED = "#2e9e63", "#c98a12", "#8a8f99", "#dc5148"
_COLOURS = {Verdict.PROVED: _GREEN, Verdict.CONDITIONAL: _AMBER, Verdict.UNDETERMINED: _AMBER, Verdict.UNKNOWN: _GREY}
_FAINT = "opacity:.75"
_WRAPPING = "display:flex;flex-wrap:wrap;align-items:flex-start;column-gap:2em"
_NO_TYPESETTING = "tex2jax_ignore mathjax_ignore"  # or MathJax would run the TeX that a message quotes


def _box(style: str, *markup: str) -> str:
    return f'<div style="{style}">{"".join(markup)}</div>' if any(markup) else ""


def _text(text: str, style: str = "") -> str:
    return _box(f"white-space:pre-wrap;{style}", escape(harmless(text)))


def _section(title: str, *markup: str) -> str:
    return _box("margin-top:.7em", _text(title, "font-weight:600"), *markup) if any(markup) else ""


def _listed(title: str, lines: Iterable[str]) -> str:
    return _section(title, *map(_text, lines))


def _step(number: int, step: Step, lang: str) -> str:
    if lang == "zh":
        cells = [_text("\n".join(because_therefore(step, None)), "flex:1")]
    else:
        cells = [_text(step.claim, "flex:2"), _text(justification(step), f"flex:3;{_FAINT}")]
    numeral = _text(f"{number}.", f"flex:0 0 2em;text-align:right;{_FAINT}")
    return _box("display:flex;column-gap:.8em;margin-top:.2em", numeral, *cells)


def _proof(report: Report) -> str:
    words = headings(report.lang)
    return _section(
        words.argument(report),
        _text(words.methods(report), _FAINT),
        _text(words.construction(report)),
        _text(words.legend(report)),
        *(_step(number, step, report.lang) for number, step in enumerate(report.steps, 1)),
    )


def _working(report: Report) -> str:
    words = headings(report.lang)
    fitted = '<svg style="display:block;max-width:100%;height:auto;border-radius:6px" '
    figure = svg.render(*report.drawings).replace("<svg ", fitted, 1) if report.drawings else ""
    argument = [
        _listed(words.assumptions, report.assumptions),
        *(_listed(title, points) for title, points in words.figures(report)),
        _proof(report),
        _listed(words.answer, words.answers(report)),
    ]
    return _box(_WRAPPING, _box("max-width:100%;margin-top:.7em", figure), _box("flex:1 1 22em", *argument))


def _headed(verdict: Verdict, headline: str, detail: str = "") -> str:
    style = f"border-left:4px solid {_COLOURS.get(verdict, _RED)};padding-left:.7em;margin-top:1em"
    return _box(style, _text(headline, "font-size:1.25em;font-weight:600"), _text(detail))


def _article(report: Report, opening: str = "") -> str:
    words = headings(report.lang)
    reading = _listed(words.given, report.understood.givens), _listed(words.goal, report.understood.goals)
    markup = [
        _headed(report.verdict, opening + words.headline(report), words.detail(report)),
        _box(_WRAPPING, *reading),
        _listed(words.notes, report.notes),
    ]
    if report.parts:
        markup += [_article(part, words.part_title(label) + words.colon) for label, part in report.labelled_parts]
    else:
        markup.append(_working(report))
    for number, other in enumerate(report.alternatives, 2):
        markup += [_headed(other.verdict, words.alternative(other, number)), _working(other)]
    return "".join(markup)


def render(report: Report) -> str:
    lang = "zh-Hans" if report.lang == "zh" else "en"
    style = "max-width:72em;margin-bottom:1em;line-height:1.5;text-align:left;overflow-wrap:anywhere"
    return f'<div class="{_NO_TYPESETTING}" lang="{lang}" style="{style}">{_article(report)}</div>'
