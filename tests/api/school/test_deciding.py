import pytest

import porism

BUDGET = 30_000


def proved(problem, **options):
    result = porism.prove(problem, budget=BUDGET, **options)
    assert result.verdict == "proved", result.message
    assert porism.verify(result.certificate).valid
    return result


@pytest.mark.parametrize(
    ("problem", "values"),
    [
        ("In right triangle ABC, ∠C = 90°, ∠A = 30° and BC = 2. Find AC.", {"2√3"}),
        ("AB is a diameter of ⊙O. Chord CD ⊥ AB at E, CD = 24 and BE = 8. Find the radius of the circle.", {"13"}),
        ("A and B are on a circle with centre O. OA = 4 and ∠AOB = 120°. Find the length of arc AB.", {"8π/3"}),
        ("In rhombus ABCD, AC = 6 and BD = 8. Find the area of ABCD.", {"24"}),
        ("Triangle ABC is isosceles and ∠A = 50°. Find ∠B.", {"50°", "65°", "80°"}),
        ("In triangle ABC, AB = 20, AC = 15 and the altitude AD = 12. Find BC.", {"7", "25"}),
        ("In rectangle ABCD, AB = 4 and BC = 10. E is on BC with ∠AED = 90°. Find BE.", {"2", "8"}),
        ("ABCDEF is a regular hexagon with AB = 2. Find the area of ABCDEF.", {"6√3"}),
        ("ABC is a right triangle with AB = 3 and BC = 4. Find AC.", {"5", "√7"}),
    ],
)
def test_every_value_that_the_givens_allow_is_found_exactly(problem, values):
    assert {value.exact for value in proved(problem).values} == values


@pytest.mark.parametrize(
    "problem",
    [
        "In parallelogram ABCD, prove that AC = BD if and only if ∠ABC = 90°.",
        "Prove that the medians AD, BE and CF of triangle ABC are concurrent.",
        "AD is a median of triangle ABC. Prove that AB = AC if and only if ∠BAD = ∠CAD.",
        "In triangle ABC, ∠A = 2∠B. Prove that BC² = AC² + AC·AB.",
        "In square ABCD, E is on BC and F is on CD with ∠EAF = 45°. Prove that EF = BE + DF.",
        "In triangle ABC, AB = AC. The circle with diameter AB meets BC at D, and DE ⊥ AC at E. "
        "Prove that DE is tangent to the circle.",
    ],
)
def test_goals_of_other_kinds_are_proved(problem):
    assert proved(problem).steps


def test_an_equivalence_that_fails_one_way_is_false():
    result = porism.prove(
        "In quadrilateral ABCD, prove that AC = BD if and only if ABCD is a rectangle.", budget=BUDGET
    )
    assert result.verdict == "false"


def test_contradictory_givens_are_named():
    result = porism.prove("In △ABC, AB = AC, ∠A = 30° and ∠B = 70°. Prove that ∠C = 70°.", budget=BUDGET)
    assert result.verdict == "inconsistent"
    assert "30°" in result.message
    assert "70°" in result.message
    assert "contradict" in porism.verify(result.certificate).message


def test_a_theorem_is_not_proved_by_citing_itself():
    result = proved("Chords AB and CD of a circle meet at P inside the circle. Prove that PA·PB = PC·PD.")
    assert "intersecting chords" not in [step.reason for step in result.steps]


ALTITUDE = "In triangle ABC, ∠ACB = 90° and CD ⊥ AB at D. Prove that CD² = AD·BD."


def test_a_level_keeps_to_what_the_class_has_learned():
    assert any("similar" in step.reason for step in proved(ALTITUDE).steps)
    assert not any("similar" in step.reason for step in proved(ALTITUDE, level="congruence").steps)
    assert porism.prove(ALTITUDE, level="college").verdict == "unreadable"


def test_different_proofs_are_listed_on_request():
    result = proved(ALTITUDE, all_proofs=True)
    reasons = [frozenset(step.reason for step in each.steps) for each in (result, *result.alternatives)]
    assert len(set(reasons)) == len(reasons) > 1
    assert all(porism.verify(each.certificate).valid for each in result.alternatives)
