import pickle

import pytest

import porism
from porism.batch.bench.attempts import summarise

SHARED = "In triangle ABC, AB = AC and ∠A = 40°. Find (i) ∠B (ii) ∠C."
APART = "在△ABC中，AB＝AC．（1）求证：∠B＝∠C；（2）①若∠A＝40°，求∠B；②若∠B＝50°，求∠A．"


def prove(text, **options):
    return porism.prove(text, budget=2000, **options)


@pytest.fixture(scope="module")
def apart():
    return prove(APART)


def test_parts_that_share_their_givens_keep_one_proof_at_the_top():
    result = prove(SHARED)
    assert [(part.label, len(part.values)) for part in result.parts] == [("(i)", 1), ("(ii)", 1)]
    assert [value.number for value in result.values] == [70, 70]
    assert result.steps
    assert len(result.certificate["statement"]["goals"]) == 2
    assert porism.verify(result.certificate).valid


def test_each_part_has_a_certificate_on_its_own_givens(apart):
    assert apart.verdict == "proved"
    assert [value.number for value in apart.values] == [70, 80]
    assert all(porism.verify(part.certificate).valid for part in apart.parts)
    assert ["∠CAB = 40°" in part.certificate["statement"]["givens"] for part in apart.parts] == [False, True, False]
    assert summarise(apart).verified
    assert pickle.loads(pickle.dumps(apart)) == apart


def test_the_certificate_of_the_whole_is_valid_only_if_that_of_every_part_is(apart):
    assert "(2)② ∠CAB = 80°" in porism.verify(apart.certificate).understood.goals
    forged = apart.to_dict()["certificate"]
    forged["parts"]["(1)"]["statement"]["givens"].remove("AB = AC")
    assert not porism.verify(forged).valid
    assert not porism.verify({"version": 1, "parts": {}}).valid
    assert not porism.verify({"version": 1, "parts": {"(1)": apart.certificate}}).valid


def test_every_format_shows_each_part_under_its_label(apart):
    assert "第(2)②问：已证明" in apart.to_text()
    assert "第(2)②问：已证明" in apart.to_html()
    assert "第(2)②问" in apart.to_svg()
    assert r"第(2)\textcircled{\scriptsize 2}问" in apart.to_latex()


def test_the_top_verdict_is_the_lowest():
    result = prove("ABC is a triangle. (a) If AB = AC, prove that ∠B = ∠C. (b) Prove that ∠B = ∠C.")
    assert [part.verdict for part in result.parts] == ["proved", "false"]
    assert (result.verdict, result.certificate, result.holds) == ("false", None, False)
    assert result.counterexample == result.parts[1].counterexample


def test_the_values_of_the_parts_that_were_read_are_at_the_top():
    result = prove("In triangle ABC, AB = AC. (a) Find how it wobbles. (b) If ∠A = 40°, find ∠B.")
    assert result.verdict == "unreadable"
    assert [value.number for value in result.values] == [70]


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("在△ABC中，∠A＝50°，AB＝AC，则∠B的度数为（　　）\nA．50°　B．65°　C．80°　D．130°", "B"),
        ("In △ABC, ∠C = 90°, AC = 1 and BC = 1. Then AB is: (a) 2 (b) 1/2 (c) √2 (d) none of these", "c"),
        ("在△ABC中，∠A＝50°，AB＝AC，则∠B的度数为（　　）A．50° B．60° C．80° D．130°", None),
        ("在▱ABCD中，下列结论不一定成立的是（ ）A.AB=CD B.AD=BC C.AC=BD D.AD//BC", "C"),
        ("In △ABC, AB = AC. Which of the following is true? (A) ∠A = ∠B (B) ∠B = ∠C (C) AB = BC (D) AB ⊥ AC", "B"),
        ("在△ABC中，AB=AC．下列结论：①∠B=∠C；②∠A=∠B；③∠ABC<90°．其中正确的有（ ）A.0个 B.1个 C.2个 D.3个", "C"),
        ("在△ABC中，AB=AC．下列结论：①∠A=∠B；②∠B=∠C．其中正确的是____．（填序号）", "②"),
        ("在△ABC中，下列条件能判定AB=AC的是（ ）A.∠A=∠B B.∠A=∠C C.∠A=60° D.∠B=∠C", "D"),
    ],
)
def test_the_option_that_is_borne_out_is_named(text, choice):
    result = prove(text)
    assert result.to_dict()["choice"] == choice
    assert result.holds
