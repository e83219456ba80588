import codecs
import re

import pytest

from porism.read import Unreadable
from porism.read.worksheets import Exercise, Remark, read_worksheet
from porism.read.worksheets.lines import GAP

ISOSCELES = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."
RECTANGLE = "In rectangle ABCD, prove that AC = BD."

QUIZ = f"""GEOMETRY QUIZ 7: Triangles
Name: ____________   Date: ________

Instructions:
1. Answer all questions.
2. Show your working.

Part A: Proofs

1. {ISOSCELES}
Hint: draw the bisector.

Page 1 of 2

2) In parallelogram ABCD, the diagonals meet at O.
   (a) Prove that AO = OC.

   (b) Prove that BO = OD.

Part B: Calculations
Give your answers exactly.

3. In triangle ABC, ∠C = 90°, AC = 3 and BC =
4. Find AB.
4. {RECTANGLE}

Good luck!

Answer Key
Part A
1. Use SAS.
3. AB = 5
"""
TEST = """八年级单元测试
班级：________ 姓名：________
注意事项：
1．答题前填写好自己的姓名。
一、选择题（每小题3分）
1．在△ABC中，AB＝AC，∠A＝40°，则∠B的度数为（　　）
A．40°　B．50°
C．60°　D．70°
二、解答题
2、在矩形ABCD中，AC与BD交于点O。
（1）求证：AC=BD；
（2）求证：OA=OB。
例1 在▱ABCD中，求证：AB=CD。
证明：∵四边形ABCD是平行四边形，
∴AB=CD。
第4题 在△ABC中，求证：AB+AC>BC。
参考答案
一、选择题
1．D
"""


def entries(text):
    return read_worksheet(text.encode(), ".txt").entries


def problems(text):
    return [(entry.number, entry.text) for entry in entries(text) if isinstance(entry, Exercise)]


def test_a_quiz_keeps_its_problems_and_sets_the_rest_aside():
    assert problems(QUIZ) == [
        ("1", ISOSCELES),
        ("2", "In parallelogram ABCD, the diagonals meet at O.\n(a) Prove that AO = OC.\n(b) Prove that BO = OD."),
        ("3", "In triangle ABC, ∠C = 90°, AC = 3 and BC = 4. Find AB."),
        ("4", RECTANGLE),
    ]
    headings = [entry.text for entry in entries(QUIZ) if isinstance(entry, Remark) and entry.heading]
    assert headings[2:] == ["Part A: Proofs", "Part B: Calculations", "Answer Key"]


def test_a_chinese_test_keeps_options_and_parts_with_their_problem():
    found = problems(TEST)
    assert [number for number, _ in found] == ["1", "2", "例1", "第4题"]
    assert found[0][1].endswith("D．70°")
    assert found[1][1].endswith("（2）求证：OA=OB。")
    assert found[2][1] == "在▱ABCD中，求证：AB=CD。"


@pytest.mark.parametrize("text", [QUIZ, TEST], ids=["en", "zh"])
def test_no_word_is_lost(text):
    kept = " ".join(
        f"{entry.number} {entry.text} {' '.join(entry.unread)}" if isinstance(entry, Exercise) else entry.text
        for entry in entries(text)
    )
    assert sorted(re.findall(r"[^\W_]", kept)) == sorted(re.findall(r"[^\W_]", text))


@pytest.mark.parametrize(
    ("pattern", "number"),
    [
        *(("{}. ", "{}"), ("{}.", "{}"), ("{}) ", "{}"), ("{}、", "{}"), ("{}．", "{}"), ("{}: ", "{}"), ("{} ", "{}")),
        *(("({}) ", "({})"), ("（{}）", "（{}）"), ("Q{} ", "Q{}"), ("Q.{}. ", "Q.{}"), ("7.{} ", "7.{}")),
        *(("Problem {}: ", "Problem {}"), ("Exercise 7.{}\n", "Exercise 7.{}"), ("Question {}\n\n", "Question {}")),
        *(("例{} ", "例{}"), ("【例{}】", "【例{}】"), ("第{}题：", "第{}题"), ("*{}. ", "{}")),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_every_style_of_numbering_splits(pattern, number, gap):
    texts = [ISOSCELES, RECTANGLE, ISOSCELES]
    sheet = gap.join(pattern.format(n) + text for n, text in enumerate(texts, 1))
    assert problems(sheet) == [(number.format(n), text) for n, text in enumerate(texts, 1)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_problems_with_no_numbers_split_where_a_new_figure_starts(gap):
    texts = [ISOSCELES, "Prove that the diagonals of a rhombus are perpendicular.", RECTANGLE, ISOSCELES]
    assert problems(gap.join(["Revision", *texts])) == [("", text) for text in texts]


@pytest.mark.parametrize(
    "text",
    [
        "In triangle ABC, AB = AC.\n\nProve that ∠B = ∠C.",
        f"{ISOSCELES}\n\nHence show that ∠B < 90°.",
        f"{ISOSCELES}\nIf ∠A = 40°, find ∠B.",
        f"{ISOSCELES}\n\nProve that △ABC ≅ △ACB.",
        "ABCD is a square. Prove that:\n1. AC = BD\n2. AC ⊥ BD",
        "ABCD is a square.\n1) Prove that AC = BD.\n2) Prove that AC ⊥ BD.",
        "In triangle ABC, ∠C = 90°, AC = 2 and BC is\n1.5 long. Find AB.",
        "In rhombus ABCD, AC = BD. What is ABCD?\n\nA. a square\n\nB. a kite",
        "Prove that in rectangle ABCD the diagonals are equal.\nHere is a second sentence about it.",
    ],
)
@pytest.mark.parametrize("number", ["", "1"])
def test_a_later_line_stays_with_its_problem(text, number):
    first, second = ("1. ", "2. ") if number else ("", "")
    assert problems(f"{first}{text}\n\n{second}{RECTANGLE}") == [
        (number, text.replace("\n\n", "\n")),
        (second[:1], RECTANGLE),
    ]


def test_a_problem_with_no_number_does_not_lend_its_givens_to_the_one_before():
    assert problems(f"1. {RECTANGLE}\n\n{ISOSCELES}") == [("1", RECTANGLE), ("", ISOSCELES)]


def test_theorems_in_words_and_unfinished_questions_are_problems():
    theorems = [
        "The midlines of a triangle divide it into four congruent triangles.",
        "If two altitudes of a triangle are equal,\nthe triangle is isosceles.",
        "If the diagonals of a parallelogram are equal, it is a rectangle.",
    ]
    questions = [
        "如图，在正方形ABCD中，AB=2，则AC的长为",
        "如图，在矩形ABCD中，AC=4，那么BD=",
        "在△ABC中，AB=AC，求证：∠B=∠C；",
    ]
    for texts in (theorems, questions):
        assert [text for _, text in problems("\n\n".join(texts))] == texts
        numbered = "\n".join(f"{number}.\n{text}" for number, text in enumerate(texts, 1))
        assert [text for _, text in problems(numbered)] == texts


def test_a_wrapped_reference_to_a_figure_is_not_a_number():
    ((_, text),) = problems("1. In triangle ABC, AB = AC (see Fig.\n7.16). Show that ∠B = ∠C.")
    assert "7.16" in text


def test_problems_that_run_together_on_a_line_are_parted():
    assert problems(f"1. {ISOSCELES} 2. {RECTANGLE}") == [("1", ISOSCELES), ("2", RECTANGLE)]
    assert len(problems("1. In triangle ABC, find ∠B if AB = AC = 2. Also, BC = 2.")) == 1


def test_a_numbered_title_heads_the_problems_under_it():
    sheet = f"EXERCISE 7.1\n1. {ISOSCELES}\n2. {RECTANGLE}\nEXERCISE 7.2\n1. {RECTANGLE}"
    assert [number for number, _ in problems(sheet)] == ["1", "2", "1"]
    assert Remark("EXERCISE 7.2", heading=True) in entries(sheet)


def test_givens_for_several_problems_go_to_each_of_them():
    sheet = f"For questions 1-2, ABCD is a square.\n1. Prove that AC = BD.\n2. Find ∠BAC.\n3. {ISOSCELES}"
    assert [text.startswith("ABCD is a square.\n") for _, text in problems(sheet)] == [True, True, False]


def test_a_part_after_a_hint_or_a_solution_is_still_asked():
    sheet = "1. ABCD is a square.\n(a) Prove that AC = BD.\nSolution: use SAS.\n(b) Prove that AC ⊥ BD."
    (exercise,) = entries(sheet)
    assert exercise.text.endswith("(b) Prove that AC ⊥ BD.")
    assert exercise.unread == ("Solution: use SAS.",)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("gb18030"),
    ],
)
def test_encodings_and_line_ends_change_nothing(save):
    assert read_worksheet(save(TEST), ".txt").entries == entries(TEST)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no problem"),
        (b"Homework\nName: ____\n", "no problem"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .doc"),
        (b"\x89PNG\r\n\x1a\n", "not a text file"),
        (b"x" * 1_000_001, "1,000,000 characters"),
        (b"x\n" * 20_001, "20,000 lines"),
        (f"Q1 {RECTANGLE}\n".encode() * 1001, "the limit is 1,000"),
    ],
    ids=range(8),
)
def test_what_is_no_worksheet_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_worksheet(data, ".txt")


def test_shared_givens_too_long_for_any_problem_leave_a_gap_in_each():
    text = "For questions 1 to 2, ABCD is a square" + " b" * 5000 + ".\n1. Find AB.\n2. Find BC."
    assert [each.text for each in entries(text)[1:]] == [f"{GAP}\nFind AB.", f"{GAP}\nFind BC."]
