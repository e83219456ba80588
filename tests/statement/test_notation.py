from random import Random

import pytest

from porism.statement import NotationError, parse_fact, parse_goal, points_of, rename, write
from porism.theorems import constructions, theorems

from .terms import random_comparison


def test_random_comparisons_and_the_facts_of_the_tables_are_read_back_as_written():
    rng = Random(0)
    rules = [*theorems().values(), *constructions().values()]
    for fact in [random_comparison(rng, 4) for _ in range(1000)] + [f for r in rules for f in r.premises + r.gives]:
        assert parse_fact(write(fact)) == fact


@pytest.mark.parametrize(
    "text",
    ["any()", "all()", "find AB / CD", "exists(X,Y': not(len(X,Y') = len(O1,pi)))", "iff(AB = 1/2, triangle(A,B,C))"],
)
def test_a_goal_is_written_back_as_read(text):
    assert write(parse_goal(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "AB", "AB =", "AB = 1/0", "AB^13 = 1", "AB^-1 = 1", "len(A) = 1", "not()", "exists(: AB = 1)", "AB = 1 = 1"],
)
def test_text_that_is_no_fact_is_refused(text):
    with pytest.raises(NotationError):
        parse_fact(text)


def test_a_power_of_a_fraction_needs_brackets():
    with pytest.raises(NotationError, match="brackets"):
        parse_fact("AB = 3/2^2")
    assert write(parse_fact("(3/2)^2 = 9/(2^2)")) == "(3/2)^2 = 9 / 2^2"


def test_renaming_spares_bound_points_and_refuses_to_capture():
    fact = parse_fact("exists(X: AX = BX)")
    assert points_of(fact) == ("A", "B")
    assert rename(fact, {"X": "C", "A": "B", "B": "A"}) == parse_fact("exists(X: BX = AX)")
    with pytest.raises(ValueError, match="capture"):
        rename(fact, {"A": "X"})
