"""The document, through a real TeX."""

import re
import shutil
import subprocess
import unicodedata
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import porism
from porism.show.report import Step

SIGNS = "½AB ≤ ⅔√(A₁B′² + √2) ≠ 8π/3, S△ABC ≈ sin²∠ABC·S(ABCD), ⊙O, △ABC ∽ △DEF ≅ △A′B′C′, AB ∥ CD, −30°²"
AWKWARD = r"[a] *b \end{document} \input{x} 50% #1 $x_y^^41 & ~ <i> é"


@pytest.fixture
def printed(tmp_path):
    """The text of the compiled document, without its spaces. No character may be missing, nor pass the margin."""

    def run(result, engine):
        if not all(map(shutil.which, (engine, "pdftotext", "kpsewhich"))):
            pytest.skip(f"{engine} or pdftotext is not installed, so the document is not compiled")
        if subprocess.run(["kpsewhich", "ctexart.cls", "lmodern.sty", "tikz.sty"], capture_output=True).returncode:
            pytest.skip("TeX lacks ctex, lmodern or TikZ, so the document is not compiled")
        (tmp_path / "proof.tex").write_text(result.to_latex(), "utf-8")
        command = [engine, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "proof.tex"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=300)
        log = (tmp_path / "proof.log").read_text("utf-8", "replace")
        assert done.returncode == 0, log[-1500:]
        assert not re.findall("Missing character.*|Overfull.*", log)
        text = subprocess.run(["pdftotext", "-raw", "proof.pdf", "-"], cwd=tmp_path, capture_output=True, check=True)
        return "".join(unicodedata.normalize("NFKC", text.stdout.decode()).split())

    return run


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_an_english_proof_compiles_with_every_sign_and_a_users_words_stay_text(printed, median, engine):
    other = replace(median, steps=(Step(SIGNS, AWKWARD + " 三", ()),), method=(AWKWARD,))
    text = printed(replace(median, alternatives=(other,)), engine)
    for words in ("Proved", "DisthemidpointofBC", "ExtendADtoG", "verticalangles", "Proof2"):
        assert words in text
    assert r"[a]*b\end{document}\input{x}50%#1$x_y^^41&~<i>" in text
    assert ("三" if engine == "xelatex" else "[U+4E09]") in text


def test_a_chinese_proof_by_cases_compiles_with_a_figure_for_each(printed, cases):
    braced = Step(SIGNS + "，S四边形ABCD", AWKWARD, (), ("AB = AC", "AD = AD（公共边）"), "在△ABD和△ACD中")
    text = printed(replace(cases, steps=(*cases.steps, braced)), "xelatex")
    assert [words for words in ("已证明", "当AB=AC时", "当CA=CB时", "公共边", "答案") if words not in text] == []


def test_results_with_no_proof_or_no_figure_compile_as_parts_of_one_document(printed):
    problems = (
        "In triangle ABC, AB = 3 and AC = 4. Find BC.",
        "In triangle ABC, AB = 1, BC = 2 and AC = 5. Find ∠A.",
        "Prove that ABC is nice.",
    )
    parts = tuple(porism.prove(problem, budget=20_000) for problem in problems)
    text = printed(porism.Result(porism.Verdict.UNREADABLE, "", parts=parts), "pdflatex")
    assert [
        words for words in ("AnotherfigureBC", "Contradiction", "Part3:Notunderstood", "nice") if words not in text
    ] == []


def test_the_tikz_figure_has_the_strokes_and_labels_of_the_svg(median):
    latex, svg = median.to_latex(), ElementTree.fromstring(median.to_svg())
    groups = {group.get("class"): list(group) for group in svg}
    for name in ("braces", "marks", "numbered", "auxiliary", "drawn"):
        scope = re.search(rf"\\begin{{scope}}(.*) % {name}\n((?:  .*\n)*)", latex)
        assert scope[2].count(r"\draw") == len(groups[name])
        assert ("dash" in scope[1]) == (name == "auxiliary")
    for line in groups["drawn"] + groups["auxiliary"]:
        assert "({x1},{y1}) -- ({x2},{y2})".format_map(line.attrib) in latex
    assert re.findall(r"\\node.*\{\$?(\w)\$?\};", latex) == [label.text for label in groups["labels"]]
