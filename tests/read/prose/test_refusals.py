"""Texts that must be refused, and what the user is told."""

import pickle
import random

import pytest

from porism.read import Unreadable, read


def refusal(text, goal=None):
    with pytest.raises(Unreadable) as caught:
        read(text, goal=goal)
    return caught.value


def test_the_message_names_the_words_their_place_and_a_phrasing():
    error = refusal("A and B lie on circle O.\r\n$P$ is outside it, and C is on the arc facing P. Prove that CA = CB.")
    assert error.line == 2
    assert f"(line 2, column {error.column})" in error.message
    assert "facing P" in error.message
    assert "minor arc AB" in error.message


def test_the_column_counts_the_original_text_not_its_normal_form():
    text = r"In $\triangle ABC$, $\angle A = 90^\circ$. Wobble the figure. Prove that $AB < BC$."
    assert refusal(text).column == text.index("Wobble") + 1


def test_chinese_is_refused_in_chinese():
    assert "三个字母" in refusal("在△ABC中，∠1＝∠2．求证：AB＝AC．").message


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("A(1, 2) and B(3, 4) are points. Find AB.", "coordinates"),
        ("AB is a segment and PA = PB. Find the locus of P.", "loci"),
        ("P is on side BC of triangle ABC. Find the minimum of AP.", "extrema"),
        ("ABCD is a tetrahedron. Prove that AB ⊥ CD.", "solids"),
        ("点P在△ABC的边BC上，求AP的最小值．", "最值"),
    ],
)
def test_matter_out_of_scope_is_refused_by_name(text, named):
    assert named in refusal(text).message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("In triangle ABC, AB = AC.", "asks for nothing"),
        ("In triangle ABC, AB = AC. Prove that AD = BC.", "what D is"),
        ("In triangle ABC, AB = ∠C. Find BC.", "angle cannot"),
        ("In triangle ABC, AB = BC/0. Find AC.", "zero"),
        ("In triangle ABA, AB = 3. Find AB.", "repeat"),
        ("In triangle ABC, D, E and F are the midpoints of AB and AC. Find DE.", "could not read"),
        ("ABCD is a square and P is on a diagonal. Prove that PA = PC.", "could not read"),
        ("在正方形ABCD中，点P在对角线上．求证：PA＝PC．", "无法理解"),
        ("ABC is a triangle. Prove that AB < AC + BC. If AB = AC, prove that ∠B = ∠C.", "one part at a time"),
        ("在△ABC中，(1)若AB＝AC，求证：∠B＝∠C；(2)求证：AB＜AC＋BC．", "每次输入一问"),
        ("在△ABC中，连接AD，BE，CF是中线．求证：BE＝CF．", "两种理解"),
        ("在△ABC中，过点A作BC的平行线．求证：AB＝AC．", "没有用到"),
        ("In triangle ABC, AB = 2x + x. Find x.", "what x is"),
        ("在△ABC中，求证：AB＜AC＋BC；若AB＝AC，则∠B＝∠C．", "写在“求证”之后"),
        ("ABCD is a square. Find " + " ".join(f"({n}) AB" for n in range(1, 14)), "12 parts"),
        ("ABC is a triangle. Prove that AB < AC + BC, and if AB = AC, ∠B = ∠C.", "one part at a time"),
        ("AB = " + " + ".join(["CD"] * 300) + ". Find AB.", "80 operations"),
        ("AB = CD. " * 500, "4000 characters"),
        ("AB = " + "(" * 9 + "CD" + ")" * 9 + ". Find AB.", "nest"),
        ("AB = 1234567890123. Find AB.", "12 digits"),
        (", ".join(f"A{i}" for i in range(41)) + " are collinear. Find A1A2.", "40 points"),
        ("AB = CD^13. Find AB.", "at most 12"),
        ("9^9^9^9", "at most 12"),
        ("在△ABC中，AB＝9^{9^{9^9}}，求AB．", "最大为12"),
        ("AB = ((9^12)^12)^2. Find AB.", "at most 144"),
        ("AB = 1 m, CD = 1.2.3 cm 4 cm, EF = 5 cm. Find AB.", "could not read"),
        ("> <p" + ' id="?"' * 60 + " <", "could not read"),
        ("In a square, " + "prove : " * 70 + "the diagonals are equal.", "could not read"),
    ],
    ids=lambda value: value[:40],
)
def test_a_doubtful_or_oversized_text_is_refused(text, said):
    assert said in refusal(text).message


def test_a_second_goal_is_refused():
    assert "of its own" in refusal("In triangle ABC, AB = AC. Find ∠B.", "AB = BC").message


def test_a_refusal_pickles():
    error = pickle.loads(pickle.dumps(refusal("Wobble. Find AB.")))
    assert (error.line, error.column) == (1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "In triangle ABC , AD is a median . The circle with diameter AB meets the extension of AD at E , and F is the "
        "foot of the perpendicular from E to line l . Prove that ∠AEF = 2 ∠B .",
        "在 △ABC 中 ， 以 AB 为 直径 的 ⊙O 交 BC 于 点 D ， 过 D 作 切线 ， 垂足 为 E ． 求证 ： ∠B = 2 ∠C",
    ],
    ids=["en", "zh"],
)
def test_garbled_text_is_read_or_refused_but_never_crashes(text):
    words = text.split()
    chance = random.Random(0)
    for _ in range(50):
        garbled = list(words)
        garbled[chance.randrange(len(words))] = chance.choice(["", *words])
        try:
            read(" ".join(garbled))
        except Unreadable as error:
            assert error.message
