"""Descriptions of a diagram, with model-labelled readings."""

import pytest

import porism
from porism.read import Unreadable, read
from porism.statement import write

CLAIM = " Prove that ∠KLM < 180°."
KLM, KMN, KLN = "triangle(K,L,M)", "triangle(K,M,N)", "triangle(K,L,N)"
KLMN = "convex(K,L,M,N)"
CEVIAN = {KLM, "between(L,N,M)"}
BOW_TIE = "Triangles KLM and PQM touch at their common vertex M, with KL and PQ on opposite sides of M."


def givens(text):
    return {fact for fact in map(write, read(text).statement.givens) if not fact.startswith(("distinct", "crossing"))}


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("We have a triangle whose vertices are K, L and M.", {KLM}),
        ("Points M, K and L make up triangle KLM.", {KLM}),
        ("Triangle KLM is determined by the points K, L and M.", {KLM}),
        ("The picture contains two separate triangles, △KLM and △PQR.", {KLM, "triangle(P,Q,R)"}),
        ("Triangle KLM has an inner segment KN, which meets LM at N.", CEVIAN),
        ("Triangle KLM contains a segment KN that meets LM at N.", CEVIAN),
        ("In △KLM, a segment KN is drawn from vertex K to side LM, splitting LM into two parts.", CEVIAN),
        ("In △KLM, a segment KN lies within the triangle.", {KLM, "inside(N,K,L,M)"}),
        ("In △KLM, N is an extension point of KL beyond L.", {KLM, "between(K,L,N)"}),
        ("In △KLM, P, K and L are lined up in sequence.", {KLM, "between(P,K,L)"}),
        ("In △KLM, P, K and L are successive points on a line.", {KLM, "between(P,K,L)"}),
        (
            "In △KLM, P, K, L lie in order on a straight line, as do Q, K, M.",
            {KLM, "between(P,K,L)", "between(Q,K,M)"},
        ),
        ("Triangles KLM and KLN have the side KL in common.", {KLM, KLN}),
        ("Triangles KLM and KLN overlap.", {KLM, KLN, "same_side(M,N,K,L)"}),
        ("Triangles KLM and KLN do not overlap.", {KLM, KLN, "opposite_sides(M,N,K,L)"}),
        ("Take non-overlapping triangles KLM and KLN.", {KLM, KLN, "opposite_sides(M,N,K,L)"}),
        ("The figure shows quadrilateral KLMN along with its diagonal KM.", {KLMN}),
        ("The figure shows quadrilateral KLNM along with its diagonal KM.", {KLMN}),
        ("Quadrilateral KLNM is split by KM into two triangles.", {KLMN}),
        ("In quadrilateral KLMN, KM splits the quadrilateral into triangles KLM and KMN.", {KLMN, KLM, KMN}),
        ("In △ K L M, K L ≅ K M.", {KLM, "KL = KM"}),
    ],
)
def test_a_description_gives_these_facts_and_no_others(text, facts):
    assert givens(text + CLAIM) == facts


@pytest.mark.parametrize(
    "text",
    [
        "Points K, L and N make up triangle KLM.",
        "Triangles KLM and KLN share the side LM.",
        "Triangles KLM and PQR have the vertex M in common.",
        "In △KLM, segment KL lies within the triangle.",
        "Quadrilateral KLMN is split by KL into two triangles.",
        "In quadrilateral KLMN, KM splits the quadrilateral into triangles KLM and KLN.",
        "Quadrilateral KLMN is split by KM into three triangles.",
        "Quadrilateral KLMN is split by KM into two isosceles triangles.",
        "Triangles KLM and PQM share the vertex M. KP and LQ are on opposite sides of M.",
    ],
)
def test_words_that_the_names_belie_are_refused(text):
    with pytest.raises(Unreadable):
        read(text + CLAIM)


def test_a_quadrilateral_lettered_by_rows_keeps_its_order_when_named_again():
    reading = read("Quadrilateral KLNM has diagonal KM. The area of KLNM is 4. Prove that KLNM is a rhombus.")
    assert "area(K,L,M,N) = 4" in map(write, reading.statement.givens)
    assert list(map(write, reading.statement.goals)) == ["rhombus(K,L,M,N)"]
    assert any("order KLMN" in note for note in reading.notes)


def test_words_that_give_no_fact_are_noted():
    assert any("not used" in note for note in read("Take disjoint triangles KLM and PQR." + CLAIM).notes)


def test_a_bow_tie_keeps_both_pairings():
    (choice,) = givens(BOW_TIE + CLAIM) - {KLM, "triangle(P,Q,M)"}
    assert choice == "any(all(between(K,M,P), between(L,M,Q)), all(between(K,M,Q), between(L,M,P)))"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Quadrilateral KLNM has diagonal KM. K L ≅ K N and M L ≅ M N. Write a proof of ∠L ≅ ∠N.", "proved"),
        ("△KLM has an inner line KN meeting LM at N. KN ⊥ LM and LN = NM. Finish the proof that KL = KM.", "proved"),
        (BOW_TIE + " KL ∥ PQ. Prove that ∠MKL = ∠MPQ.", "false"),
    ],
)
def test_the_prover_takes_a_description_and_assumes_no_pairing(text, verdict):
    assert porism.prove(text, auxiliary=False, budget=20_000, timeout=60).verdict == verdict
