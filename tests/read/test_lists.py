import pytest

from porism.read import read
from porism.statement import write


@pytest.mark.parametrize("opening", ["Square BDEF has", "BDEF is a square with", "Take"])
def test_the_last_place_in_a_list_belongs_to_the_last_point_alone(opening):
    text = f"ABC is a triangle. {opening} D on AB, E on AC and F on BC. Find BD."
    placed = [fact for fact in map(write, read(text).statement.givens) if fact.startswith("between")]
    assert placed == ["between(A,D,B)", "between(A,E,C)", "between(B,F,C)"]
