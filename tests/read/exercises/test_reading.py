"""A problem as books and exam banks have it gives the statement of the plain one."""

import pytest

from porism.read import Unreadable, read
from porism.statement import write

ISOSCELES = "In triangle ABC, AB = AC and ∠A = 40°. Find ∠B."
RIGHT = "在△ABC中，∠ACB=90°，AC=3/2，BC=2，求S△ABC．"
DIAGONALS = "在▱ABCD中，AC、BD交于点O，求证：AO=CO．"
SQUARES = "In triangle ABC, ∠C = 90°. Prove that AB² = AC² + BC²."
ARCS = "A、B、C在⊙O上，弧AB=弧AC，求证：AB=AC．"


def meaning(text):
    statement = read(text).statement
    return sorted(map(write, statement.givens[:-1])), list(map(write, statement.goals))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (f"Q.7 {ISOSCELES} [3]", ISOSCELES),
        (f"Example 4.2 : {ISOSCELES} (2 marks) (CBSE 2015, 2019)", ISOSCELES),
        (f"*12. {ISOSCELES} 3", ISOSCELES),
        (f"Question:4\n{ISOSCELES}", ISOSCELES),
        (f"如原图，{DIAGONALS} 第9题 第10题", DIAGONALS),
        (f"| 9 | {ISOSCELES} | 1 |", ISOSCELES),
        ("In Fig. 7.3, in triangle ABC, AB = AC & ∠A = 40° (see Fig. 7.3). Find ∠B.\nFig. 7.3", ISOSCELES),
        ("In triangle ABC, AB = AC and ∠A = 40°. Then ∠B = ......", ISOSCELES),
        ("**Problem 1.** In triangle `ABC`, *AB* = *AC* and ∠A = 40&deg;. Find ∠B.", ISOSCELES),
        (r"In $\triangle A B C$, $\overline{A B}=A C$ and~\[\angle A = 4 0 ^ { \circ }.\] Find $\angle B$.", ISOSCELES),
        (r"\begin{enumerate}\item " + ISOSCELES + r"\end{enumerate}", ISOSCELES),
        (f"15．（8分）（2021秋•海淀区期中）如图1，{RIGHT}（结果保留根号）\n图1", RIGHT),
        ("【例2】在△ABC中，∠ACB=90°，AC=3/2，BC=2，（2）则S△ABC＝　　．", RIGHT),
        (r"在\(\triangle {ABC}\)中，$\angle ACB=90{}^\circ$，$AC=\dfrac32$，$BC=2$，则$S_{\triangle ABC}=\_\_$", RIGHT),
        (
            "<p>在△<em>ABC</em>中，∠ACB=90°，AC=<math><mfrac><mn>3</mn><mn>2</mn></mfrac></math>，BC=2，"
            '则S<sub>△ABC</sub>=<u>&nbsp;</u>．<img src="a.png"/></p>',
            RIGHT,
        ),
        (r"在$\parallelogram ABCD$中，AC、BD交于点O，求证：${AO}={CO}$．", DIAGONALS),
        ("在▱ABCD中，AC、BD交於點O，試證：AO=CO．", DIAGONALS),
        (r"A、B、C在$\odot O$上，$\overset{\frown}{AB}=\wideparen{AC}$，求证：AB=AC．", ARCS),
    ],
)
def test_furniture_and_markup_change_nothing(typed, plain):
    assert meaning(typed) == meaning(plain)


@pytest.mark.parametrize(
    ("typed", "plain", "reported"),
    [
        ("In ΔABC, AB = AC and ∠A = 40°. Find ∠B.", ISOSCELES, "Δ"),
        ("In triangle ABC, AB = AC and ∠A = 40. Find ∠B.", ISOSCELES, "40°"),
        ("In triangle ABC, AB = AC and ∠A = 40o. Find ∠B.", ISOSCELES, "40o"),
        ("In triangle ABC, AB = AC and ∠A = 400. Find ∠B.", ISOSCELES, "400"),
        ("In triangle ABC, AB = AC and ÐA = 40°. Find ÐB.", ISOSCELES, "Ð"),
        ("In tri-\nangle ABC, AB = AC and ∠A = 40°. Find ∠B.", ISOSCELES, "tri- angle"),
        ("In triangle A B C, AB = AC and ∠A = 40°. Find ∠B.", ISOSCELES, "A B C"),
        ("In traingle ABC, AB = AC and ∠A = 40°. Find ∠B.", ISOSCELES, "traingle"),
        (f"{ISOSCELES} [Hint: use the base angles.]", ISOSCELES, "Hint"),
        (f"{ISOSCELES}\nSolution: ∠B = 70°.", ISOSCELES, "Solution"),
        ("In triangle ABC, ∠C = 90°. Prove that AB2 = AC2 + BC2.", SQUARES, "AB2"),
        (f"{SQUARES} This is known as the theorem of Pythagoras.", SQUARES, "This is known"),
        ("在YABCD中，AC、BD交于点O，求证：AO=CO．", DIAGONALS, "YABCD"),
        ("在□ABCD中，AC、BD交于点O，求证：AO=CO．", DIAGONALS, "□ABCD"),
        ("在▱ABCD中，AC、BD交于点0，求证：A0=C0．", DIAGONALS, "A0"),
        ("A、B、C在☉O上，弧AB=弧AC，求证：AB=AC．", ARCS, "☉"),
        ("A、B、C在⊙0上，弧AB=弧AC，求证：AB=AC．", ARCS, "⊙0"),
        (f"{RIGHT}【答案】1.5", RIGHT, "答案"),
        ("In triangle ABC, AB = AC and ∠A = 40 0. Find ∠B.", ISOSCELES, "40 0"),
        ("AB ॥ CD and AB = CD. Prove that CD = AB.", "AB ∥ CD and AB = CD. Prove that CD = AB.", "॥"),
        (r"在▱ABCD中，$AC \setminus BD$交于点O，求证：AO=CO．", DIAGONALS, "setminus"),
        (r"在▱ABCD中，$AC \sim BD$交于点o，求证：AO=CO．", DIAGONALS, "AC"),
        ("在▱ABCD中，AC·BD交于点O，求证：AO=CO．", DIAGONALS, "AC、BD"),
        ("AF⊥BD，CE⊥BD垂足分别为F、E，求证：AF∥CE．", "AF⊥BD，CE⊥BD，垂足分别为F、E，求证：AF∥CE．", "逗号"),
        ("在△ABC中，∠ACB=90°，AC=3/2，BC=2求S△ABC．", RIGHT, "逗号"),
    ],
)
def test_a_slip_is_mended_and_reported(typed, plain, reported):
    assert meaning(typed) == meaning(plain)
    assert any(reported in note for note in read(typed).notes)
    assert not read(plain).notes


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("A0, A1 and B are collinear, and A0A1 = A1B. Prove that A0B = 2A1B.", "A0"),
        ("In triangle ABC, ∠A = 150. Prove that BC > AB.", "150"),
        ("In triangle ABC, D is on BC (BD = 2020). Prove that BC > BD.", "2020"),
        ("YABCD is a convex pentagon, and YA = AB. Prove that ∠AYB = ∠ABY.", "Y"),
    ],
)
def test_what_only_looks_like_a_slip_or_a_tag_is_kept(text, given):
    assert any(given in fact for fact in meaning(text)[0])


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("AB = 3 cm, BC = 40 mm and CA = 0.05 m. Find ∠B", "AB = 3, BC = 4 and CA = 5. Find ∠B"),
        ("AB = 1 m 20 cm and BC = 50 cm. Find CA", "AB = 120 and BC = 50. Find CA"),
        ("AB = 30 cm and BC = 40 cm. Find CA in metres", "AB = 0.3 and BC = 0.4. Find CA"),
        ("AB = 3 cm, BC = 4 cm and the area is 600 mm². Find CA", "AB = 3, BC = 4 and the area is 6. Find CA"),
    ],
)
def test_mixed_units_are_converted_with_a_note(typed, plain):
    assert meaning(f"In triangle ABC, {typed}.") == meaning(f"In triangle ABC, {plain}.")
    assert any("converted" in note for note in read(f"In triangle ABC, {typed}.").notes)


@pytest.mark.parametrize(
    "text",
    [
        "In triangle ABC, ∠1 = ∠2. Prove that AB = AC, where ∠1 is ∠ABC and ∠2 is ∠ACB.",
        "In triangle ABC, ∠1 = ∠ABC, ∠2 = ∠ACB and ∠1 = ∠2. Prove that AB = AC.",
        "In triangle ABC, ∠1 (∠ABC) = ∠2 (∠ACB). Prove that AB = AC.",
        "在△ABC中，∠1＝∠2，其中∠1、∠2分别是∠ABC、∠ACB．求证：AB＝AC．",
    ],
)
def test_a_numbered_angle_may_be_named_before_or_after_its_use(text):
    assert meaning(text) == meaning("In triangle ABC, ∠ABC = ∠ACB. Prove that AB = AC.")


@pytest.mark.parametrize(
    "text",
    [
        "In triangle ABC, AB = AC. Prove that ∠1 = ∠ABC.",
        "In triangle ABC, ∠1 = ∠ABC. Prove that AB = AC.",
    ],
)
def test_a_numbered_angle_that_nothing_names_is_asked_about(text):
    with pytest.raises(Unreadable, match=r"Which angle is ∠1\?.*where ∠1 is ∠ABC"):
        read(text)
