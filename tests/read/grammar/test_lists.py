import pytest

from porism.read import Unreadable, read
from porism.statement import write


@pytest.mark.parametrize("opening", ["Square BDEF has", "BDEF is a square with", "Take"])
def test_the_last_place_in_a_list_belongs_to_the_last_point_alone(opening):
    text = f"ABC is a triangle. {opening} D on AB, E on AC and F on BC. Find BD."
    placed = [fact for fact in map(write, read(text).statement.givens) if fact.startswith("between")]
    assert placed == ["between(A,D,B)", "between(A,E,C)", "between(B,F,C)"]


def test_one_point_on_each_of_two_sides_is_two_points():
    givens = read("在△ABC中，P、Q分别是边AB、AC上的任意一点．求证：AP＜AB．").statement.givens
    assert {"between(A,P,B)", "between(A,Q,C)"} <= set(map(write, givens))


def test_a_call_for_reasons_may_interrupt_the_word_prove():
    goals = read("In triangle ABC, AB = AC. Prove, giving reasons, that ∠B = ∠C.").statement.goals
    assert goals == read("In triangle ABC, AB = AC. Prove that ∠B = ∠C.").statement.goals


@pytest.mark.parametrize(
    "given",
    [
        "AB and BC equal PQ and QR",
        "AB and BC equal respectively PQ and QR",
        "Sides AB and BC equal sides PQ and QR respectively",
        "Side AB and side BC equal side PQ and side QR",
        "边AB、边BC分别等于边PQ、边QR",
    ],
)
def test_two_lists_that_equal_each_other_are_paired_off(given):
    givens = read(given, goal_required=False).statement.givens[:-1]
    assert list(map(write, givens)) == ["AB = PQ", "BC = QR"]


@pytest.mark.parametrize(
    "given",
    [
        "AB and CD equal 2EF and 2GH respectively",
        "AB and CD are equal to EF and to GH respectively",
        "AB and AC are greater than segment BD and segment CD respectively",
        "Angle ABC and angle ACB are twice angle DEF and angle DFE",
        "∠ABC、∠ACB分别大于∠DEF、∠DFE",
    ],
)
def test_a_list_is_never_compared_with_only_the_start_of_another(given):
    with pytest.raises(Unreadable, match="2EF"):
        read(given, goal_required=False)
