"""A report as plain text, laid out like the answer in a teacher's book."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from porism.show.headings import headings, justification
from porism.show.report import Report, Step, Understood

_WIDEST_CLAIM = 40  # a longer claim has its reason on the next line, so that it does not push all the others right
_LONGEST_SUMMARY = 200  # characters
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def columns(text: str) -> int:
    """How many terminal columns the text takes: two for a Chinese character, none for a combining mark."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def harmless(text: str) -> str:
    """The text with control characters spelled out, since a message may quote input and a terminal would obey it."""
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], text)


def _hanging(opening: str, text: str, width: int | None) -> Iterator[str]:
    """The text after its opening, broken at commas to fit the width, with later lines indented as far."""
    line = indent = opening
    for piece in re.split(r"(?<=, )|(?<=: )|(?<=，)", text):
        if width and line != indent and columns(line + piece.rstrip()) > width:
            yield line.rstrip()
            line = indent = " " * columns(opening)
        line += piece
    yield line.rstrip()


def _two_columns(steps: Sequence[Step], width: int | None) -> Iterator[str]:
    digits = len(str(len(steps)))
    limit = min(_WIDEST_CLAIM, width // 2) if width else _WIDEST_CLAIM
    widest = max((size for step in steps if (size := columns(step.claim)) <= limit), default=0)
    margin = digits + 2 + widest + 4
    for number, step in enumerate(steps, 1):
        left, right = f"{number:>{digits}}. {step.claim}", justification(step)
        if right and columns(step.claim) > limit:
            yield left
            left = ""
        yield from _hanging(left + " " * (margin - columns(left)), right, width)


def _braced(premises: Sequence[str]) -> Iterator[str]:
    for place, premise in enumerate(premises):
        edge = "⎧" if place == 0 else "⎩" if place == len(premises) - 1 else "⎨" if place == len(premises) // 2 else "⎪"
        yield f"{edge} {premise}，"


def because_therefore(step: Step, width: int | None) -> list[str]:
    """The lines of one step of a Chinese proof."""
    lines = [step.block.rstrip("，") + "，"] if step.block else []
    if step.block and len(step.because) > 1:
        lines += _braced(step.because)
    elif step.because:
        lines += _hanging("∵ ", "，".join(step.because) + "，", width)
    reason = f"（{step.reason}）" if step.reason else ""
    return [*lines, *_hanging("∴ " if lines or step.uses else "", f"{step.claim}{reason}。", width)]


def _one_column(steps: Sequence[Step], width: int | None) -> Iterator[str]:
    digits = len(str(len(steps)))
    for number, step in enumerate(steps, 1):
        first, *rest = because_therefore(step, width and width - digits - 2)
        yield f"{number:>{digits}}. {first}"
        yield from (" " * (digits + 2) + line for line in rest)


def headed_paragraph(title: str, lines: Iterable[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return [title, *body] if body else []


def reading_paragraph(understood: Understood, lang: str) -> list[str]:
    words = headings(lang)
    return headed_paragraph(words.given, understood.givens) + headed_paragraph(words.goal, understood.goals)


def proof_paragraph(report: Report, title: str, width: int | None) -> list[str]:
    words = headings(report.lang)
    layout = _one_column if report.lang == "zh" else _two_columns
    legend = _hanging("", words.legend(report), width)
    return [*filter(None, [title, words.construction(report), *legend]), *layout(report.steps, width)]


def _method(report: Report) -> list[str]:
    return [headings(report.lang).methods(report)] if report.method else []


def _paragraphs(report: Report, explain: bool, width: int | None, opening: str = "") -> Iterator[list[str]]:
    words = headings(report.lang)
    yield [opening + words.sentence(words.headline(report)), *words.detail(report).splitlines()]
    yield reading_paragraph(report.understood, report.lang)
    yield headed_paragraph(words.notes, report.notes)
    if report.parts:
        for label, part in report.labelled_parts:
            yield from _paragraphs(part, explain, width, words.part_title(label) + words.colon)
        return
    yield headed_paragraph(words.assumptions, report.assumptions)
    for title, points in words.figures(report):
        yield headed_paragraph(title, _hanging("", ", ".join(p.replace(", ", ",") for p in points), (width or 100) - 2))
    if report.steps or report.auxiliary:
        yield _method(report)
        yield proof_paragraph(report, words.argument(report), width)
    yield headed_paragraph(words.answer, words.answers(report))
    for number, other in enumerate(report.alternatives, 2):
        assumed = headed_paragraph(words.assumptions, other.assumptions)
        yield [words.alternative(other, number), *assumed, *_method(other), *proof_paragraph(other, "", width)]
    if explain and report.stages:
        stages = ([f"{stage.number}. {stage.name}", *(f"   {line}" for line in stage.lines)] for stage in report.stages)
        yield headed_paragraph(words.stages, (line for stage in stages for line in stage))


def joined_paragraphs(paragraphs: Iterable[list[str]]) -> str:
    return harmless("\n\n".join("\n".join(lines) for lines in paragraphs if lines)) + "\n"


def render(report: Report, *, explain: bool = False, width: int | None = None) -> str:
    """The whole report, with its headline as the first line. Given a width, long reasons are wrapped to fit."""
    return joined_paragraphs(_paragraphs(report, explain, width))


def summary(report: Report) -> str:
    """One line: the headline, then the answers, or else the goals, or else what went wrong."""
    words = headings(report.lang)
    said = words.comma.join(words.answers(report) or report.understood.goals) or words.detail(report)
    line = harmless(" ".join(words.colon.join(filter(None, (words.headline(report), said))).split()))
    return line if len(line) <= _LONGEST_SUMMARY else line[: _LONGEST_SUMMARY - 1] + "…"


def render_verification(valid: bool, message: str, understood: Understood, assumptions: Sequence[str]) -> str:
    """The kernel's answer to a certificate, and the statement that the certificate is about."""
    headline = ("Valid, under assumptions." if assumptions else "Valid.") if valid else "Not valid."
    opening = [headline, *message.removeprefix(headline).strip().splitlines()]
    return joined_paragraphs(
        [opening, reading_paragraph(understood, "en"), headed_paragraph(headings("en").assumptions, assumptions)]
    )
