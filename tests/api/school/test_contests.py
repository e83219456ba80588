import pytest

import porism

ALTITUDES = "a b c = triangle a b c; d = foot d a b c; e = foot e b c a; h = on_line h a d, on_line h b e"
# Equal lengths are cut from two sides; the line through the two midpoints runs along a bisector of their angle.
NEEDS_A_POINT = (
    "p q r = triangle p q r; i = incenter i p q r; s = on_line s p q; t = on_line t p r, eqdistance t r q s; "
    "m = midpoint m s t; n = midpoint n q r ? para m n p i"
)


def test_a_construction_is_proved_by_a_chase_that_the_kernel_accepts():
    result = porism.prove(f"{ALTITUDES} ? perp c h a b", budget=2000)
    assert result.holds
    assert result.method == ("directed angles",)
    assert not result.auxiliary
    assert porism.verify(result.certificate).valid
    assert 'class="lit"' in result.to_html()


def test_a_false_goal_gets_a_counter_example():
    result = porism.prove(f"{ALTITUDES} ? cong h a h b", budget=2000)
    assert result.verdict == "false"
    assert set(result.counterexample) == set("ABCDEH")


def test_the_search_adds_a_point_and_draws_it():
    result = porism.prove(NEEDS_A_POINT, budget=20_000)
    assert result.certificate
    assert result.auxiliary
    assert len(result.figure) > 8
    assert porism.verify(result.certificate).valid


def test_with_no_new_points_coordinates_take_over():
    result = porism.prove(NEEDS_A_POINT, auxiliary=False, budget=5000)
    assert result.method == ("coordinates",)
    assert not result.auxiliary
    assert not any(step["kind"] == "construction" for step in result.certificate["steps"])


def test_a_claim_that_holds_on_one_branch_is_conditional_and_has_a_counter_example():
    result = porism.prove(NEEDS_A_POINT, budget=20_000)
    assert result.verdict == "conditional"
    assert result.counterexample
    assert not result.holds


@pytest.mark.parametrize("jobs", [0, -1, 1.5, 10**6])
def test_a_wrong_number_of_jobs_is_refused(jobs):
    assert "jobs" in porism.prove(f"{ALTITUDES} ? perp c h a b", jobs=jobs).message
