import pytest

import porism
from porism.proof import cost, ring

from .certificates import SMALL, changed, proof, step
from .test_malformed import JUNK, refusal

SOUND = SMALL["coordinates"]


def factoring(*factors):
    moves = [{"act": "factor", "factors": [list(factor) for factor in factors]}]
    return proof([], "AB = AB", step("coordinates", "AB = AB", points="A", scale="4", moves=moves))


def powers(unknown, count, coefficient=1):
    return " + ".join(f"{coefficient}*{unknown}^{k}" for k in range(count))


def in_parts(parts):
    return {"version": 1, "parts": parts}


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_junk_in_a_calculation_a_chase_or_a_part_is_refused(junk):
    *moves, last = SOUND["steps"][2]["moves"]
    for field in ("act", "unknown", "source", "powers", "factors", "plus", "fact", "extra"):
        assert len(refusal(changed(SOUND, 2, moves=[*moves, last | {field: junk}]))) < 500
    for field in ("moves", "points", "scale"):
        assert refusal(changed(SOUND, 2, **{field: junk}))
    for field in ("coefficients", "scale"):
        assert refusal(changed(SMALL["chase"], 2, **{field: junk}))
    assert refusal(in_parts(junk))
    assert refusal(in_parts({"(1)": SOUND, "(2)": junk}))


@pytest.mark.parametrize("label", [10**5000, None, "a" * 101, "(1) Checked.\n(2)"], ids=range(4))
def test_a_label_that_is_not_a_short_line_is_refused(label):
    assert "label" in refusal(in_parts({label: SOUND}))


def test_parts_whose_labels_begin_alike_are_each_reported():
    labels = ["a" * 30 + "1", "a" * 30 + "2"]
    checked = porism.verify(in_parts(dict.fromkeys(labels, SOUND)))
    assert checked.valid
    assert [line.split()[0] for line in checked.message.splitlines()] == labels


def test_the_calculations_of_all_steps_and_all_parts_share_one_limit(monkeypatch):
    monkeypatch.setattr(cost, "MAX_COST", 50_000)
    assert porism.verify(SOUND).valid
    assert "too long in all" in refusal(SOUND | {"steps": SOUND["steps"] + SOUND["steps"][2:] * 50})
    assert "too long in all" in refusal(in_parts({str(label): SOUND for label in range(50)}))


def test_products_of_no_terms_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(cost, "MAX_COST", 50_000)
    assert "too long in all" in refusal(factoring(*[("0", 256)] * 1000))


def test_a_product_of_many_long_numbers_is_refused_before_it_is_made():
    factor = powers("z(B)", 2000, "9" * 2000)
    assert "too long in all" in refusal(factoring((factor, 2)))


def test_a_sum_of_fractions_with_a_vast_common_denominator_is_refused():
    assert "too large" in refusal(factoring((" + ".join(f"1/{10**1999 + k}" for k in range(1000)), 1)))


def test_a_product_is_refused_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr(ring, "MAX_TERMS", 10_000)
    assert "too many terms" in refusal(factoring((powers("z(B)", 5000), 1), (powers("w(B)", 5000), 1)))


def test_arithmetic_on_measures_counts_towards_the_limit_and_the_next_certificate_starts_afresh(monkeypatch):
    monkeypatch.setattr(cost, "MAX_COST", 50_000)
    steps = [step("definition", f"(AB + CD + {k})^6 > 0") for k in range(1, 100)]
    assert "too long in all" in refusal(proof([], steps[-1]["claim"], *steps))
    assert porism.verify(SOUND).valid


def test_taking_square_roots_and_unfolding_premises_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(cost, "MAX_COST", 200_000)
    assert "too long in all" in refusal(proof([], "1 > 0", step("definition", "sqrt(999999999989) > 0")))
    sound = proof(["convex(A,B,C,D,E,F)"], "1 > 0", step("definition", "1 > 0", 0))
    assert porism.verify(sound).valid
    assert "too long in all" in refusal(changed(sound, 1, uses=[0] * 1000))


def test_a_long_chain_of_suppositions_is_refused_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr(cost, "MAX_COST", 200_000)
    chain = [step("suppose", "1 > 0", position) for position in range(300)]
    assert "too long in all" in refusal(proof(["1 > 0"], "1 > 0", *chain))
