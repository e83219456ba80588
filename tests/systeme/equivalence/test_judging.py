import json
from pathlib import Path

import pytest

import porism

TRIANGLE = "∀ (p q r : Point) (PQ QR RP : Line), formTriangle p q r PQ QR RP"
TWO = "∀ (p q r x y z : Point) (K L M U V W : Line), formTriangle p q r K L M ∧ formTriangle x y z U V W"
SEGMENT = "∀ (p q : Point) (L : Line), distinctPointsOnLine p q L"
CEVIAN = "∀ (p q r m : Point) (PQ QR RP : Line), formTriangle p q r PQ QR RP ∧ between q m r"
ISOSCELES = f"{TRIANGLE} ∧ |(p─q)| = |(p─r)| → ∠ p:q:r = ∠ p:r:q"
SIDES = f"{TWO} ∧ |(p─q)| = |(x─y)| ∧ |(q─r)| = |(y─z)| ∧ |(r─p)| = |(z─x)|"
MIDPOINT = f"{SEGMENT} → ∃ m : Point, between p m q ∧ |(p─m)| = |(m─q)|"
APEX = f"{SEGMENT} → ∃ r : Point, |(p─r)| = |(p─q)| ∧ |(q─r)| = |(p─q)|"
SHORTCUT = f"{TRIANGLE} → |(p─r)| < |(p─q)| + |(q─r)|"
UPRIGHT = (
    "∀ (p q r : Point) (L : Line), distinctPointsOnLine p q L ∧ between p r q → ∃ s : Point, ¬ s.onLine L ∧ ∠ p:r:s = ∟"
)
HYPOTENUSE = f"{TRIANGLE} ∧ |(q─r)| * |(q─r)| = |(p─q)| * |(p─q)| + |(p─r)| * |(p─r)|"
RADII = "∀ (o p q : Point) (α : Circle), o.isCentre α ∧ p.onCircle α ∧ q.onCircle α ∧ p ≠ q → ∠ o:p:q = ∠ o:q:p"
PAIRS = Path(__file__).parents[4] / "shared/data/equivalence/pairs.jsonl"

SAME = {
    "lines and points swapped": (
        f"{SIDES} → ∠ q:p:r = ∠ y:x:z",
        f"{SIDES.replace('p q r K L M', 'p r q M L K')} → ∠ r:p:q = ∠ z:x:y",
    ),
    "a half said as a whole": (MIDPOINT, f"{SEGMENT} → ∃ m : Point, between p m q ∧ 2 * |(p─m)| = |(p─q)|"),
    "every labelling listed": (SHORTCUT, f"{SHORTCUT} ∧ |(p─q)| < |(p─r)| + |(q─r)| ∧ |(q─r)| < |(p─q)| + |(p─r)|"),
    "lines that have to be constructed": (
        APEX,
        f"{SEGMENT} → ∃ (r : Point) (M N : Line), formTriangle p q r L M N ∧ |(p─q)| = |(q─r)| ∧ |(q─r)| = |(r─p)|",
    ),
    "no lines at all": (ISOSCELES, "∀ (a b c : Point), ¬ collinear a b c → |(b─a)| = |(b─c)| → ∠ b:a:c = ∠ a:c:b"),
    "a ray by another point": (f"{CEVIAN} → ∠ p:q:r < ∠ p:m:r", f"{CEVIAN} → ∠ r:m:p > ∠ m:q:p"),
    "a point more": (MIDPOINT, MIDPOINT.replace("→", "∧ (∃ s : Point, between p q s) →")),
    "a circle": (RADII, RADII.replace("∠ o:p:q = ∠ o:q:p", "∠ p:q:o = ∠ q:p:o").replace("α", "C")),
}

DIFFERENT = {
    "a converse": (ISOSCELES, f"{TRIANGLE} ∧ ∠ p:q:r = ∠ p:r:q → |(p─q)| = |(p─r)|", "assumed"),
    "a tautology": (SHORTCUT, f"{TRIANGLE} → |(p─q)| = |(q─p)|", "trivial"),
    "the goal assumed": (ISOSCELES, ISOSCELES.replace("→", "∧ ∠ r:q:p = ∠ q:r:p →"), "trivial"),
    "another true theorem": (SHORTCUT, f"{TRIANGLE} → ∠ p:q:r + ∠ q:r:p < ∟ + ∟", "figure"),
    "a special case": (ISOSCELES, ISOSCELES.replace("→", "∧ ∠ q:p:r = ∟ →"), "figure"),
    "a weaker conclusion": (SHORTCUT, SHORTCUT.replace("<", "≤"), "figure"),
    "a foot that may be anywhere on the line": (
        UPRIGHT,
        UPRIGHT.replace("between p r q", "r.onLine L ∧ r ≠ p"),
        "figure",
    ),
    "a line twice in a triangle": (ISOSCELES, ISOSCELES.replace("r PQ QR RP", "r PQ PQ RP"), "vacuous"),
    "one witness for all": (MIDPOINT, f"∃ m : Point, {SEGMENT} → between p m q ∧ |(p─m)| = |(m─q)|", "quantifiers"),
    "another criterion": (
        f"{SIDES} → (△ p:q:r).congruent (△ x:y:z)",
        f"{SIDES.replace('|(r─p)| = |(z─x)|', '∠ p:q:r = ∠ x:y:z')} → (△ p:q:r).congruent (△ x:y:z)",
        "assumed",
    ),
}


def judged(reference, candidate):
    return porism.equiv(reference, candidate, timeout=300)


@pytest.mark.parametrize("case", SAME)
def test_a_rewriting_is_equivalent_both_ways(case):
    first, second = SAME[case]
    assert judged(first, second).verdict == judged(second, first).verdict == "equivalent"


@pytest.mark.parametrize("case", DIFFERENT)
def test_a_change_of_meaning_is_never_equivalent_and_has_its_reason(case):
    reference, candidate, kind = DIFFERENT[case]
    answer = judged(reference, candidate)
    assert answer.verdict != "equivalent"
    if case != "a weaker conclusion":  # no triangle tells < from ≤ here
        assert (answer.verdict, answer.witness.kind) == ("different", kind)


def test_two_facts_that_the_diagram_gives_are_not_the_same():
    assert judged(f"{CEVIAN} → m.onLine QR", f"{CEVIAN} → ¬ m.onLine PQ").verdict != "equivalent"


def test_a_quadrilateral_with_the_other_sides_parallel_is_not_two_triangles():
    start = "∀ (p q r s : Point) (PQ QR PR RS PS : Line),"
    end = "∧ |(r─s)| = |(p─q)| → (△ p:r:s).congruent (△ r:p:q)"
    halves = "formTriangle p q r PQ QR PR ∧ formTriangle p r s PR RS PS ∧ q.opposingSides s PR ∧ ¬ PQ.intersectsLine RS"
    whole = "formQuadrilateral p q s r PQ RS PS QR ∧ distinctPointsOnLine p r PR ∧ ¬ PS.intersectsLine QR"
    assert judged(f"{start} {halves} {end}", f"{start} {whole} {end}").verdict == "different"


def test_vacuous_statements_are_not_equivalent_even_to_themselves():
    empty = ISOSCELES.replace("→", "∧ between p q r →")
    answer = judged(empty, empty)
    assert (answer.verdict, answer.witness.kind) == ("unknown", "vacuous")


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        (
            UPRIGHT,
            UPRIGHT.replace("s : Point,", "(s : Point) (M : Line), r.onLine M ∧ s.onLine M ∧ ¬ M.intersectsLine L ∧"),
        ),
        (APEX, f"{SEGMENT} → ∃ (r s : Point) (M N : Line), formParallelogram p q r s L M N N"),
        (f"{HYPOTENUSE} → ∠ q:p:r = ∟", f"{HYPOTENUSE} → ∠ p:q:r = ∟"),
    ],
    ids=["lines that meet and do not", "a line twice in a parallelogram", "the right angle misplaced"],
)
def test_an_unsatisfiable_candidate_is_flagged(reference, candidate):
    answer = judged(reference, candidate)
    assert (answer.verdict, answer.e3.to_dict()["testUnsat"]) == ("different", "true")


def test_the_separating_figure_meets_one_side_and_breaks_the_other():
    answer = judged(ISOSCELES, f"{TRIANGLE} → ∠ p:q:r = ∠ p:r:q").to_dict()
    p, q, r = (complex(*answer["witness"]["figure"]["points"][name]) for name in "pqr")
    assert answer["witness"]["clause"] == "|(p─q)| = |(p─r)|"
    assert abs(abs(p - q) - abs(p - r)) > 1e-4


def test_clauses_are_called_missing_extra_or_wrong():
    def kinds(candidate):
        return [(clause.kind, clause.part) for clause in judged(ISOSCELES, candidate).clauses]

    assert kinds(f"{TRIANGLE} → ∠ p:q:r = ∠ p:r:q") == [("missing", "hypothesis")]
    assert kinds(ISOSCELES.replace("→", "∧ ∠ q:p:r < ∟ →")) == [("extra", "hypothesis")]
    assert kinds(ISOSCELES.replace("= ∠ p:r:q", "= ∠ q:p:r")) == [("wrong", "conclusion")]


@pytest.mark.skipif(not PAIRS.exists(), reason="the labelled pairs are not beside this checkout")
def test_every_fifth_labelled_pair_gets_no_wrong_verdict():
    for row in map(json.loads, PAIRS.read_text(encoding="utf-8").splitlines()[::5]):
        assert judged(row["reference"], row["candidate"]).verdict in (row["label"], "unknown"), row["id"]
