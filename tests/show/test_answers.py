import io
import re
import shutil
import subprocess
from dataclasses import replace

import docx
import pytest

import porism
from porism.show.answers import html, latex, text, word
from porism.show.answers.contents import Answer, AnswerSheet, Passage
from porism.show.report import Report, Verdict

MARKUP = "<script>x</script> & 100% \\input{secret} $#_\x0b"


@pytest.fixture(scope="module")
def sheet(median, cases):
    parts = porism.prove("In rectangle ABCD: (a) prove that AC = BD; (b) prove that AB = BC.", budget=800)
    choice = porism.prove("在△ABC中，AB=AC，∠A=40°，则∠B的度数为（ ）A．40° B．50° C．60° D．70°", budget=800)
    entries = (
        Passage("Part A", heading=True),
        Answer("1", "The median.", median, pictured=True, unread=("Hint: double it.",)),
        Answer("例2", "在▱ABCD中，①∆ABC", cases),
        Answer("3", "Two parts.", parts),
        Answer("4", "选择题", choice),
        Answer("Q5", MARKUP, Report(Verdict.UNREADABLE, MARKUP)),
        Passage(MARKUP),
    )
    return AnswerSheet(MARKUP, "en", entries)


def word_text(sheet):
    body = docx.Document(io.BytesIO(word.render(sheet))).element.body
    return "".join(node.text for node in body.iter("{*}t"))


@pytest.mark.parametrize("shown", [html.render, text.render, word_text])
def test_a_sheet_has_each_problem_with_its_proof_or_its_verdict(sheet, median, shown):
    page = shown(sheet)
    expected = ["5 problems", "Part A", "The median.", "picture was not read", "Hint: double it."]
    expected += [*(step.claim for step in median.steps), "例2", "Two parts.", "(a): Proved", "(b): False"]
    expected += ["选择题", sheet.answers[3].report.message.partition("。")[2], "Q5", "Not understood"]
    assert re.search(".*?".join(map(re.escape, expected)), page, re.DOTALL)


def test_a_page_has_a_figure_for_each_part_and_keeps_the_worksheets_text_as_text(sheet):
    page = html.render(sheet)
    assert page.count("<figure") == 5
    assert page.count("<script>") == 1
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_a_word_file_has_a_figure_for_each_part_and_keeps_the_worksheets_text(sheet):
    assert len(docx.Document(io.BytesIO(word.render(sheet))).inline_shapes) == 5
    assert MARKUP[:-1] in word_text(sheet)


@pytest.mark.parametrize("engine", ["xelatex", "pdflatex"])
def test_the_latex_compiles_with_every_character_set(sheet, engine, tmp_path):
    if not all(map(shutil.which, (engine, "pdftotext", "kpsewhich"))):
        pytest.skip(f"{engine} or pdftotext is not installed, so the document is not compiled")
    if subprocess.run(["kpsewhich", "ctexart.cls", "lmodern.sty", "tikz.sty"], capture_output=True).returncode:
        pytest.skip("TeX lacks ctex, lmodern or TikZ, so the document is not compiled")
    if engine == "pdflatex":
        sheet = replace(sheet, entries=tuple(entry for entry in sheet.entries if entry.text.isascii()))
    (tmp_path / "sheet.tex").write_text(latex.render(sheet), "utf-8")
    done = subprocess.run([engine, "-interaction=nonstopmode", "sheet.tex"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout[-2000:]
    assert "Missing character" not in (tmp_path / "sheet.log").read_text("utf-8", "replace")
    printed = subprocess.run(["pdftotext", "sheet.pdf", "-"], cwd=tmp_path, capture_output=True).stdout.decode()
    assert "\\input{secret}" in printed
    assert "vertical angles" in printed
    assert "[U+" not in printed
