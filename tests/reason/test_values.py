from math import e, pi, sqrt

import pytest

from porism.proof.expansion import expand
from porism.reason.values import recognise
from porism.statement import parse_term


@pytest.mark.parametrize(
    ("value", "exact"),
    [
        (24 / 5, "24/5"),
        (2 * sqrt(3), "2 * sqrt(3)"),
        (8 * pi / 3, "8 * pi / 3"),
        (4 * sqrt(3) - 4, "4 * sqrt(3) - 4"),
        ((sqrt(5) - 1) / 2, "(sqrt(5) - 1) / 2"),
        (sqrt(6) + sqrt(2), "sqrt(6) + sqrt(2)"),
    ],
)
def test_a_school_answer_is_recognised_from_its_digits(value, exact):
    assert recognise(value) == expand(parse_term(exact))


@pytest.mark.parametrize("value", [e, 2 ** (1 / 3), float("nan"), 1e300])
def test_other_numbers_are_not(value):
    assert recognise(value) is None
