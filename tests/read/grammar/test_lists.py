import pytest

from porism.read import read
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
