import pytest

import porism
from porism.read import read
from porism.read.errors import Unreadable
from porism.statement import write

TRIANGLE = "∀ (a b c : Point) (K L M : Line), formTriangle a b c K L M"


def said(text):
    statement = read(text).statement
    return [[write(fact).replace(" ", "") for fact in facts] for facts in (statement.givens, statement.goals)]


def test_a_theorem_ending_in_sorry_is_proved():
    text = f"import SystemE\n\ntheorem t : {TRIANGLE} ∧ |(a─b)| = |(a─c)| → ∠ a:b:c = ∠ a:c:b := by sorry"
    assert porism.prove(text, timeout=100).verdict == "proved"


def test_points_are_not_presumed_distinct():
    assert said("∀ (a b c : Point), |(a─b)| = |(a─c)| → b ≠ c") == [["AB=AC"], ["distinct(B,C)"]]


def test_a_line_is_not_fixed_by_two_points_that_may_coincide():
    text = "∀ (a b c : Point) (L M : Line), a.onLine L ∧ b.onLine L ∧ a.onLine M ∧ b.onLine M ∧ c.onLine L → c.onLine M"
    assert len(read(text).statement.unnamed) == 2
    assert porism.prove(text, budget=300, timeout=100).verdict != "proved"


def test_lines_that_do_not_cross_are_parallel_only_if_they_are_distinct():
    text = "∀ (L M : Line), ¬ L.intersectsLine M → ¬ M.intersectsLine L"
    assert said(text)[0][0].startswith("not(crossing")
    assert any(fact.startswith("parallel") for fact in said(text.replace("→", "∧ L ≠ M →"))[0])


def test_an_angle_with_an_empty_arm_meets_no_goal():
    assert "distinct(B,A)" in said("∀ (a b c : Point), a = b ∧ b ≠ c → ∠ a:b:c = ∟")[1]


def test_names_that_differ_only_in_case_stay_apart():
    assert len(read("∀ (a A : Point), a ≠ A → 0 < |(a─A)|").statement.points) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{TRIANGLE} → ∠ a:b:c < 180", "no unit"),
        ("∀ (a b : Point), |(a─b)| / |(a─b)| = 1", "may be zero"),
        ("∀ (a b : Point) (x : ℝ), |(a─b)| = x → 0 ≤ x", "real variable"),
        (f"{TRIANGLE} → between a b", "line 1, column"),
    ],
)
def test_what_cannot_be_said_is_refused_by_name(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read(text)
