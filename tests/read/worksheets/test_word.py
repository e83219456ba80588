import io
import zipfile

import docx
import pytest

from porism.read import Unreadable
from porism.read.worksheets import Remark, read_worksheet
from porism.read.worksheets.lines import GAP

SPACES = " ".join(
    f'xmlns:{prefix}="{name}"'
    for prefix, name in {
        "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
        "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
        "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
        "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
        "o": "urn:schemas-microsoft-com:office:office",
        "v": "urn:schemas-microsoft-com:vml",
    }.items()
)
RECTANGLE = "In rectangle ABCD, prove that AC = BD."


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(c if c.startswith('<') else run(c) for c in content)}</w:p>"


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(f"word/{name}.xml", content)
    return file.getvalue()


def word_file(*blocks, **parts):
    parts = {"document": f"<w:body>{''.join(blocks)}</w:body>", **parts}
    return packed({name: f"<w:{name} {SPACES}>{content}</w:{name}>" for name, content in parts.items()})


def exercises(*blocks, **parts):
    return read_worksheet(word_file(*blocks, **parts), ".docx").exercises


def text_of(*content):
    (exercise,) = exercises(paragraph("1. Find ", *content))
    return exercise.text.removeprefix("Find ")


def maths(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def picture(points):
    return f'<w:r><w:drawing><wp:inline><wp:extent cx="900000" cy="{points * 12700}"/></wp:inline></w:drawing></w:r>'


def test_a_document_with_styled_lists_and_a_table_is_read():
    document = docx.Document()
    document.add_heading("Homework", 0)
    document.sections[0].header.paragraphs[0].text = "Hill School"
    for _ in range(2):
        document.add_paragraph(RECTANGLE, "List Number")
    for cell, text in zip(document.add_table(1, 3).rows[0].cells, ("3", RECTANGLE, "5"), strict=True):
        cell.text = text
    document.save(file := io.BytesIO())
    sheet = read_worksheet(file.getvalue())
    assert [(each.number, each.text) for each in sheet.exercises] == [(n, RECTANGLE) for n in "123"]
    assert sheet.entries[:2] == (Remark("Hill School"), Remark("Homework", heading=True))
    assert sheet.exercises[2].unread == ("5",)


def test_automatic_numbers_nest_and_restart():
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (style, text) in enumerate(
            [("chineseCounting", "%1、"), ("decimal", "%2."), ("lowerLetter", "(%3)")]
        )
    )
    numbering = f"""<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/>
        <w:lvlOverride w:ilvl="1"><w:startOverride w:val="7"/></w:lvlOverride></w:num>"""
    rows = [(1, 0, "解答题"), (1, 1, "ABCD is a square."), (1, 2, "Find ∠BAC."), (1, 2, "Find ∠ABC.")]
    rows += [(1, 1, RECTANGLE), (2, 1, RECTANGLE), (2, 1, RECTANGLE)]
    item = '<w:numPr><w:ilvl w:val="{1}"/><w:numId w:val="{0}"/></w:numPr>'
    data = word_file(*(paragraph(row[2], properties=item.format(*row)) for row in rows), numbering=numbering)
    sheet = read_worksheet(data)
    assert sheet.entries[0] == Remark("一、 解答题", heading=True)
    assert [each.number for each in sheet.exercises] == ["1", "2", "7", "8"]
    assert sheet.exercises[0].text == "ABCD is a square.\n(a) Find ∠BAC.\n(b) Find ∠ABC."


def field(code):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{mark('end')}"


RAISED = '<w:vertAlign w:val="superscript"/>'


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (["AB", run("2", RAISED), " + A", run("1", '<w:vertAlign w:val="subscript"/>'), "B"], "AB² + A₁B"),
        (["AB", run("2", '<w:position w:val="8"/>')], "AB²"),
        (["30", run("o", RAISED)], "30°"),
        (['<w:r><w:sym w:font="Symbol" w:char="F0D0"/></w:r>', "A"], "∠A"),
        (["AB", run("^", '<w:rFonts w:ascii="Symbol"/>'), "CD"], "AB⊥CD"),
        (["AB = ", run("    ", '<w:u w:val="single"/>')], "AB = ____"),
        ([f"<m:oMath><m:f><m:num>{maths('AB')}</m:num><m:den>{maths(2)}</m:den></m:f></m:oMath>"], r"\frac{AB}{2}"),
        ([f"<m:oMath><m:rad><m:deg/><m:e>{maths(3)}</m:e></m:rad></m:oMath>"], r"\sqrt{3}"),
        ([f"<m:oMath><m:sSup><m:e>{maths('AB')}</m:e><m:sup>{maths(2)}</m:sup></m:sSup></m:oMath>"], "AB²"),
        ([f"<m:oMath><m:d><m:e>{maths('AB+1')}</m:e></m:d></m:oMath>"], "(AB+1)"),
        ([field(r"eq \f(\r(3),2)")], r"\frac{\sqrt{3}}{2}"),
        ([f"<w:del><w:r><w:delText>AB</w:delText></w:r></w:del><w:ins>{run('AC')}</w:ins>"], "AC"),
        ([f"<w:hyperlink><w:smartTag>{run('AB')}</w:smartTag></w:hyperlink>", run("C", "<w:strike/>")], "AB"),
    ],
)
def test_signs_and_equations_read_as_they_are_shown(content, text):
    assert text_of(*content) == text


@pytest.mark.parametrize(
    "content",
    [
        '<w:r><w:object><v:shape style="height:60pt"/><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>',
        picture(15),
        '<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>',
        f"<m:oMath><m:rad><m:deg>{maths(3)}</m:deg><m:e>{maths(2)}</m:e></m:rad></m:oMath>",
        field(r"eq \o(AB,\s\up5(x))"),
    ],
)
def test_what_cannot_be_read_leaves_a_gap(content):
    assert text_of(content, " here.") == GAP + " here."


def test_a_figure_is_noted_and_leaves_no_gap():
    (exercise,) = exercises(paragraph("1. " + RECTANGLE), paragraph(picture(120)))
    assert (exercise.text, exercise.pictured) == (RECTANGLE, True)


def test_a_text_box_is_read_once_and_a_label_in_a_figure_is_set_aside():
    def box(text):
        content = f"<w:txbxContent>{paragraph(text)}</w:txbxContent>"
        choice = f"<mc:Choice><w:drawing>{content}</w:drawing></mc:Choice>"
        fallback = f"<mc:Fallback><w:pict>{content}</w:pict></mc:Fallback>"
        return f"<w:r><mc:AlternateContent>{choice}{fallback}</mc:AlternateContent></w:r>"

    first, second = exercises(paragraph("1. " + RECTANGLE, box("5 cm")), paragraph(box("2. " + RECTANGLE)))
    assert (first.text, first.unread, second.text) == (RECTANGLE, ("5 cm",), RECTANGLE)


def test_a_deleted_paragraph_mark_joins_and_a_footnote_is_kept_beside():
    first = paragraph("1. In rectangle AB", properties="<w:rPr><w:del/></w:rPr>")
    second = paragraph("CD, prove that AC = BD.", '<w:r><w:footnoteReference w:id="2"/></w:r>')
    (exercise,) = exercises(first, second, footnotes=f'<w:footnote w:id="2">{paragraph("From Euclid")}</w:footnote>')
    assert (exercise.text, exercise.unread) == (RECTANGLE, ("From Euclid",))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (word_file(paragraph(RECTANGLE))[:200], "cut short"),
        (packed({"document": '<!DOCTYPE d [<!ENTITY a "b">]><d>&a;</d>'}), "entities"),
        (packed({"document": " " * (17 << 20)}), "more than 16 MB"),
        (packed({"other": "<d/>"}), "not a Word document"),
    ],
    ids=["truncated", "entities", "oversized", "other"],
)
def test_a_damaged_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_worksheet(data, ".docx")


def test_a_chain_of_footnotes_is_followed_one_step():
    mark = '<w:r><w:footnoteReference w:id="{}"/></w:r>'.format
    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(f"Note {n}", mark(n + 1))}</w:footnote>' for n in range(400))
    (exercise,) = exercises(paragraph("1. " + RECTANGLE, mark(0)), footnotes=notes)
    assert exercise.unread == ("Note 0",)
