"""An answer sheet as a Word document, with its figures as pictures."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from porism.show import png, svg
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
from porism.show.report import Drawing, Report, Step, Verdict

_WIDTH, _FIGURE, _TALLEST = 17.0, 5.4, 6.0  # centimetres
_GREY, _INK = "5D6472", "1F2430"
_COLOURS = {
    **{Verdict.PROVED: "1C6B45", Verdict.UNKNOWN: _GREY, Verdict.CONDITIONAL: "8F5C00", Verdict.UNDETERMINED: "8F5C00"},
    **dict.fromkeys((Verdict.FALSE, Verdict.INCONSISTENT, Verdict.UNREADABLE), "A5302A"),
}
# Each style's size in points, colour, and space above in points.
_STYLES = {
    **{"Normal": (10.5, _INK, 0), "Title": (17, _INK, 0), "Heading 1": (13, _INK, 14)},
    **{"Problem": (11.5, _INK, 14), "Aside": (9, _GREY, 0), "Step": (10.5, _INK, 0)},
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _blank() -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    for name, (size, colour, above) in _STYLES.items():
        if name not in document.styles:
            document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Normal"]
        style = document.styles[name]
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()  # the theme's fonts would outrank these
        fonts.set(qn("w:eastAsia"), "SimSun")
        style.font.name, style.font.size, style.font.color.rgb = (
            "Times New Roman",
            Pt(size),
            RGBColor.from_string(colour),
        )
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.line_spacing = Pt(above), Pt(3), 1.0
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "zh-CN")
    step = document.styles["Step"].paragraph_format
    step.left_indent, step.first_line_indent = Cm(0.7), Cm(-0.7)
    document.styles["Problem"].paragraph_format.keep_with_next = True
    footer, number = page.footer.paragraphs[0], OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    number.append(footer.add_run("1").element)
    footer._p.append(number)
    return document


def _write(paragraph: Paragraph, text: str, *, bold: bool = False, colour: str = "") -> Paragraph:
    if text:
        run = paragraph.add_run(_NOT_IN_XML.sub("\ufffd", text))
        run.bold = bold or None
        if colour:
            run.font.color.rgb = RGBColor.from_string(colour)
    return paragraph


def _line(holder: Document | _Cell, text: str, style: str = "Normal", title: str = "") -> Paragraph:
    return _write(_write(holder.add_paragraph(style=style), title, bold=True), text)


def _table(holder: Document | _Cell, rows: int, widths: Sequence[float]) -> Table:
    table: Table = holder.add_table(rows, len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Cm(width)
        for cell in column.cells:
            cell.width = Cm(width)
    return table


def _picture(paragraph: Paragraph, drawings: Sequence[Drawing], width: float, description: str) -> None:
    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
    shape = paragraph.add_run().add_picture(io.BytesIO(png.render(svg.render(*drawings))), width=Cm(width))
    if shape.height > Cm(_TALLEST):
        shape.width, shape.height = Cm(width * Cm(_TALLEST) / shape.height), Cm(_TALLEST)
    shape._inline.docPr.set("descr", _NOT_IN_XML.sub("", description))


def _because_therefore(holder: Document | _Cell, number: int, step: Step) -> None:
    lines = [step.block.rstrip("，") + "，"] if step.block else []
    if step.because:
        lines.append(f"∵ {'，'.join(step.because)}，")
    lines.append(("∴ " if lines or step.uses else "") + step.claim)
    paragraph = _line(holder, f"{number}.\t" + "\n".join(lines), "Step")
    _write(_write(paragraph, f"（{step.reason}）" if step.reason else "", colour=_GREY), "。")


def _two_columns(holder: _Cell, steps: Sequence[Step], width: float) -> None:
    table = _table(holder, len(steps), (0.95, 0.43 * (width - 1), 0.57 * (width - 1)))
    holder.paragraphs[-1].paragraph_format.line_spacing = Pt(2)  # Word needs a paragraph after a table in a cell
    for number, (row, step) in enumerate(zip(table.rows, steps, strict=True), 1):
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        texts = (f"{number}.", step.claim, justification(step))
        for cell, text, colour in zip(row.cells, texts, (_GREY, "", _GREY), strict=True):
            _write(cell.paragraphs[0], text, colour=colour)


def _result(document: Document, headline: str, report: Report) -> None:
    words, drawings = headings(report.lang), pictures(report)
    if len(drawings) == 1:
        text, figure = _table(document, 1, (_WIDTH - _FIGURE - 0.4, _FIGURE + 0.4)).rows[0].cells
        _picture(figure.paragraphs[0], drawings, _FIGURE, words.comma.join(report.understood.goals))
    else:
        (text,) = _table(document, 1, (_WIDTH,)).rows[0].cells
    _write(text.paragraphs[0], headline, bold=True, colour=_COLOURS[report.verdict])
    text.paragraphs[0].paragraph_format.space_before = Pt(4)
    if remark := remark_on(report):
        _line(text, remark)
    for style, rows in (("Aside", reading(report)), ("Normal", caveats(report))):
        for title, line in rows:
            _line(text, line, style, title + words.colon)
    if len(drawings) > 1:
        _picture(text.add_paragraph(), drawings, _WIDTH - 3, words.comma.join(report.understood.goals))
    if report.steps:
        _line(text, "", title=words.argument(report))
        method = words.methods(report)
        for line in filter(None, (method, words.construction(report), words.legend(report))):
            _line(text, line)
    if report.lang == "zh":
        for number, step in enumerate(report.steps, 1):
            _because_therefore(text, number, step)
    elif report.steps:
        _two_columns(text, report.steps, _WIDTH - 0.4 - (_FIGURE + 0.4) * (len(drawings) == 1))
    for line in words.answers(report):
        _line(text, line, title=words.answer + words.colon)


def _problem(document: Document, answer: Answer) -> None:
    _line(document, answer.text, "Problem", answer.label + " ")
    for aside in answer.asides:
        _line(document, aside, "Aside").paragraph_format.keep_with_next = True
    for headline, report in verdicts(answer.report):
        _result(document, headline, report)


def render(sheet: AnswerSheet) -> bytes:
    """Raises `ValueError` where the machine has no font for the figures' labels."""
    document, words = _blank(), headings(sheet.lang)
    document.core_properties.title = _NOT_IN_XML.sub("", sheet.title)[:255]
    document.core_properties.author, document.core_properties.comments = "Porism", ""
    _line(document, sheet.title, "Title")
    _line(document, sheet.total)
    for headline, verdict, problems in sheet.summary:
        row = _write(document.add_paragraph(), headline, bold=True, colour=_COLOURS[verdict])
        _write(row, f" ({len(problems)}){words.colon}{words.comma.join(name for _, name in problems)}")
    for entry in sheet.entries:
        if isinstance(entry, Answer):
            _problem(document, entry)
        else:
            _line(document, entry.text, "Heading 1" if entry.heading else "Aside")
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
