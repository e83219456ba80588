"""An answer sheet as plain text."""

from __future__ import annotations

from textwrap import indent

from porism.show import terminal
from porism.show.answers.contents import Answer, AnswerSheet
from porism.show.headings import headings

_MARGIN = "    "


def render_summary(sheet: AnswerSheet) -> str:
    words = headings(sheet.lang)
    rows = [
        f"  {tally.headline} ({len(tally.problems)}){words.colon}{words.comma.join(name for _, name in tally.problems)}"
        for tally in sheet.summary
    ]
    return terminal.harmless("\n".join([sheet.title, sheet.total, *rows])) + "\n"


def _answer(answer: Answer, width: int | None) -> str:
    problem = "\n".join([f"{answer.label} {answer.text}", *(f"[{aside}]" for aside in answer.asides)])
    result = terminal.render(answer.report, width=width and width - len(_MARGIN))
    return f"{terminal.harmless(problem)}\n\n{indent(result, _MARGIN)}"


def render(sheet: AnswerSheet, *, width: int | None = None) -> str:
    blocks = [render_summary(sheet)]
    for entry in sheet.entries:
        if isinstance(entry, Answer):
            blocks.append(_answer(entry, width))
        else:
            rule = "-" * min(terminal.columns(entry.text), width or 80) + "\n"
            blocks.append(terminal.harmless(entry.text) + "\n" + rule * entry.heading)
    return "\n".join(blocks)
