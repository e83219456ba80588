import pytest

from porism.read import read
from porism.tutor.exercises.economy import idle_given


@pytest.mark.parametrize(
    ("text", "is_idle"),
    [
        ("ABCD is a square. Prove that AC = BD.", True),
        ("ABCD is a rectangle. Prove that AC = BD.", False),
        ("In triangle ABC, AB = AC, D is the midpoint of AB and E is the midpoint of AC. Prove that DE ∥ BC.", True),
        ("In triangle ABC, D is the midpoint of AB and E is the midpoint of AC. Prove that DE ∥ BC.", False),
    ],
)
def test_a_given_is_idle_when_less_would_do(text, is_idle):
    assert (idle_given(read(text).statement) is not None) == is_idle
