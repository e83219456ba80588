import pytest

import porism

from .certificates import SMALL, changed, proof, step

JUNK = [None, True, -1, 1.5, 10**5000, "?", [[]], [None], [10**5000], {"?": 1}, {10**5000: 1}]
MANY = ",".join(f"P{i}" for i in range(190))
OVERSIZED = {
    "exponent": "AB^999999999 = 1",
    "tower of numbers": "(" * 12 + "9" + "^12)" * 12 + " = 1",
    "tower of measures": "(" * 12 + "AB" + "^12)" * 12 + " = 1",
    "many terms": "((AB + CD + EF + GH + IJ + KL)^12)^12 = 1",
    "brackets": "(" * 150 + "1" + ")" * 150 + " = 2",
    "negations": "not(" * 100 + "AB = 1" + ")" * 100,
    "minuses": "-" * 300 + "1 = 2",
    "long sum": "+".join(["AB"] * 199) + " = 2",
    "longer sum": "+".join(["AB"] * 100_000) + " = 2",
    "long number": "AB = " + "9" * 5000,
    "large root": "sqrt(" + "9" * 60 + ") = 1",
    "root of a long fraction": "sqrt(" + "+".join(f"1 / {10**40 + i}^12" for i in range(20)) + ") = 1",
    "polygon": f"regular({MANY})",
    "distinct points": f"distinct({MANY})",
    "too few points": "triangle(A,B)",
}


def refusal(certificate):
    verification = porism.verify(certificate)
    assert not verification.valid
    return verification.message


@pytest.mark.parametrize("version", [0, 2, "1", 1.0, True, None])
def test_another_version_is_refused(version):
    assert "version" in refusal(SMALL["definition"] | {"version": version})


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_junk_in_any_field_is_refused(junk):
    sound = SMALL["combination"]
    assert refusal(junk)
    for field in (*sound, "extra"):
        assert refusal(sound | {field: junk})
    for field in sound["statement"]:
        assert refusal(sound | {"statement": sound["statement"] | {field: junk}})
    for field in ("kind", "claim", "uses", "points", "coefficients", "scale", "cases", "extra"):
        assert refusal(changed(sound, 2, **{field: junk}))


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_fact_is_refused_in_a_short_message(name):
    fact = OVERSIZED[name]
    assert len(refusal(proof([], fact, step("definition", fact)))) < 1500
    assert len(refusal(proof([fact], "AB = 7"))) < 1500


@pytest.mark.parametrize("predicate", ["convex", "inside", "regular", "distinct"])
def test_a_relation_on_too_many_points_is_refused_before_it_is_unfolded(predicate):
    assert "at most" in refusal(proof([f"{predicate}({MANY})"], "AB = 7"))


def test_a_step_with_too_many_premises_or_a_proof_with_too_many_steps_is_refused():
    assert "at most" in refusal(changed(SMALL["signs"], 2, uses=[0, 1] * 20_000))
    assert "at most" in refusal(SMALL["signs"] | {"steps": SMALL["signs"]["steps"] * 20_000})


def test_a_step_with_too_many_signs_to_try_is_refused():
    claim = "*".join(f"dot(A,B,P{i})" for i in range(30)) + " = 0"
    assert "too many signs" in refusal(proof([], claim, step("signs", claim)))
