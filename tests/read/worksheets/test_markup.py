import pytest

from porism.read import Unreadable
from porism.read.worksheets import Remark, read_worksheet
from porism.read.worksheets.lines import GAP
from porism.read.worksheets.signs import for_display

RECTANGLE = "In rectangle ABCD, prove that AC = BD."


def problems(text, suffix):
    return [(each.number, each.text) for each in read_worksheet(text.encode(), suffix).exercises]


def document(body, preamble=""):
    return f"\\documentclass{{exam}}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n1. Not read."


def test_a_markdown_list_is_counted_and_keeps_its_nested_parts():
    text = """# Quadrilaterals
1. In **rectangle** *ABCD*, prove that AC = BD.
1. ABCD is a rhombus.
    1. Prove that AC &perp; BD.
    2. Prove that AB*CD = AD*BC.

   ![figure](a.png)
1. In $\\triangle A_1B_1C$, prove that CA<sup>2</sup> > 0. <!-- check
this -->
"""
    sheet = read_worksheet(text.encode(), ".md")
    assert sheet.entries[sheet.title] == Remark("Quadrilaterals", heading=True)
    assert problems(text, ".md") == [
        ("1", RECTANGLE),
        ("2", "ABCD is a rhombus.\n1. Prove that AC ⊥ BD.\n2. Prove that AB*CD = AD*BC."),
        ("3", "In $\\triangle A_1B_1C$, prove that CA² > 0."),
    ]
    assert [each.pictured for each in sheet.exercises] == [False, True, False]


def test_markdown_headings_bullets_and_tables_hold_problems():
    text = f"""### Problem 1: Diagonals
{RECTANGLE}
## More
- The diagonals of a rhombus are perpendicular.
- {RECTANGLE}

| No. | Problem | Marks |
|---|---|---|
| 7 | {RECTANGLE} | 3 |
"""
    assert problems(text, ".md") == [
        ("Problem 1: Diagonals", RECTANGLE),
        ("", "The diagonals of a rhombus are perpendicular."),
        ("", RECTANGLE),
        ("7", RECTANGLE),
    ]


def test_an_image_in_mid_sentence_is_a_gap_and_struck_words_are_set_aside():
    text = "1. In triangle ABC, ![](eq.png) and AB = AC. Find ∠B.\n2. In ~~square~~ rectangle ABCD, find ∠B."
    first, second = read_worksheet(text.encode(), ".md").exercises
    assert GAP in first.text
    assert "square" not in second.text
    assert second.unread == ("~~square~~",)


def test_latex_lists_comments_and_macros_are_followed():
    body = r"""\section*{Warm-up}
\begin{enumerate}
\item In $\tri{ABC}$, $\angle A = 40\dg$ and % AB = BC
  $AB = AC$.\vspace{2cm} Find $\angle B$ to 1\%.
% \item An old problem.
\item $ABCD$ is a \textbf{square}.
  \begin{enumerate}[label=(\roman*)]
  \item Prove that \[ AC = BD. \]

  \item Find $\angle BAC$.
  \end{enumerate}
  \begin{tikzpicture}\draw (0,0) -- (1,1);\end{tikzpicture}
\end{enumerate}
This problem about $ABCD$ is harder.
\begin{enumerate}[resume]\item In rectangle ABCD, prove that AC = BD.\end{enumerate}"""
    text = document(body, r"\newcommand{\tri}[1]{\triangle#1}\def\dg{^\circ}\title{Sheet 3}")
    assert [(number, for_display(words)) for number, words in problems(text, ".tex")] == [
        ("1", "In △ABC, ∠A = 40° and AB = AC. Find ∠B to 1%."),
        ("2", "ABCD is a square.\n(i) Prove that AC = BD. \n(ii) Find ∠BAC."),
        ("3", RECTANGLE),
    ]
    assert read_worksheet(text.encode()).entries[0] == Remark("Sheet 3", heading=True)


def test_exam_and_exercise_environments_hold_problems_and_their_solutions_do_not():
    body = rf"""\begin{{questions}}
\question[5] {RECTANGLE}\begin{{solution}}[2cm] 1. Use SAS. \end{{solution}}
\question ABCD is a square. \begin{{parts}}\part[2] Find AC/BD. \part Find AC/AB.\end{{parts}}
\end{{questions}}
\begin{{prb}}[Diagonals] {RECTANGLE}\end{{prb}}
\textbf{{Problem 9.}} {RECTANGLE}"""
    assert problems(document(body, r"\newtheorem{prb}{Exercise}"), ".tex") == [
        ("1", RECTANGLE),
        ("2", "ABCD is a square.\n(a) Find AC/BD.\n(b) Find AC/AB."),
        ("Exercise 1", RECTANGLE),
        ("Problem 9", RECTANGLE),
    ]


def test_a_restyled_sign_keeps_its_meaning():
    text = document(
        r"1. Prove that $AB \parallel CD$ and AB\textsuperscript{2} = 4.", r"\renewcommand{\parallel}{/\!/}"
    )
    assert problems(text, ".tex") == [("1", r"Prove that $AB \parallel CD$ and AB² = 4.")]


def test_an_unknown_command_stays_in_the_text_and_another_file_is_not_opened():
    body = r"\begin{enumerate}\item In triangle ABC, \obtuse{A}. Find AB. \item \input{other}\end{enumerate}"
    first, second = problems(document(body), ".tex")
    assert r"\obtuse{A}" in first[1]
    assert GAP in second[1]


@pytest.mark.parametrize(
    "fault", [r"\textbf{AB = AC", r"\loop", r"\begin{tikzpicture} \draw", r"\textbf{" * 50 + "}" * 50, "$AB = AC"]
)
def test_a_fault_in_one_latex_problem_costs_no_other(fault):
    body = "\n".join([r"\begin{enumerate}", rf"\item In triangle ABC, {fault}. Find AB.", rf"\item {RECTANGLE}"])
    first, second = problems(document(body + r"\end{enumerate}", r"\def\loop{x \loop}"), ".tex")
    assert GAP in first[1] or "$" in first[1]
    assert second == ("2", RECTANGLE)


def test_a_macro_that_grows_without_end_is_refused():
    with pytest.raises(Unreadable, match="grows past"):
        read_worksheet(document(r"1. \a", r"\def\a{" + r"\a " * 500 + "}").encode(), ".tex")


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"$AB=\frac{1}{2}CD$, $AC^2=2\sqrt{3}$", "AB=1/2 CD, AC²=2√3"),
        (r"$\frac{AB+1}{CD}$ and $S_{\triangle A_1BC}$", "(AB+1)/CD and S△A₁BC"),
        (r"$\angle A=30^{\circ}$, \odd{x}", r"∠A=30°, \odd{x}"),
    ],
)
def test_formulas_are_shown_in_ordinary_signs(source, shown):
    assert for_display(source) == shown


def test_a_macro_that_repeats_a_long_argument_is_refused_before_it_is_written_out():
    with pytest.raises(Unreadable, match=r"\\a grows past"):
        problems(document(r"1. \a{" + "b" * 100_000 + "}", r"\def\a#1{" + "#1" * 50_000 + "}"), ".tex")


@pytest.mark.parametrize(("inside", "shown"), [("AB", "AB"), (r"\quad", "____")])
def test_underlines_within_underlines_are_read_once(inside, shown):
    text = document("1. Find " + r"\underline{" * 35 + inside + "}" * 35)
    assert problems(text, ".tex") == [("1", f"Find {shown}")]


@pytest.mark.parametrize(
    ("suffix", "opening"), [(".md", "![]("), (".md", "[a](#"), (".md", "<!--"), (".tex", r"\("), (".tex", r"\[")]
)
def test_thousands_of_openings_that_never_close_cost_no_other_problem(suffix, opening):
    assert problems(f"1. Find AB {opening * 10_000}.\n\n2. {RECTANGLE}", suffix)[1] == ("2", RECTANGLE)
