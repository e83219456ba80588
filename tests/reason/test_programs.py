from math import inf, nan

import highspy
import pytest

from porism.reason.effort import Effort, Exhausted
from porism.reason.programs import Column, cheapest

COLUMNS = [Column({"a": 1, "b": 1}, 1), Column({"b": 1}, 1), Column({"a": 1}, 5)]


def solves_with_threads(count):
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", count)
    solver.addVar(0, 1)
    return solver.run() == highspy.HighsStatus.kOk


@pytest.fixture
def _pool_dropped():
    yield
    highspy.Highs.resetGlobalScheduler(True)


def test_an_inequality_takes_no_negative_multiple():
    assert cheapest(COLUMNS, {"a": 1}) == {0: 1, 1: -1}
    assert cheapest([column._replace(signed=False) for column in COLUMNS], {"a": 1}) == {2: 1}


@pytest.mark.parametrize("number", [1e25, inf, nan])
def test_a_number_that_highs_cannot_hold_gives_no_answer(number):
    assert cheapest(COLUMNS, {"a": number}) is None
    assert cheapest([Column({"a": number}, 1)], {"a": 1}) is None


@pytest.mark.usefixtures("_pool_dropped")
def test_the_caller_may_use_highs_with_any_number_of_threads_before_and_after():
    assert cheapest(COLUMNS, {"a": 1}) == {0: 1, 1: -1}
    assert solves_with_threads(3)
    assert cheapest(COLUMNS, {"a": 1}) == {0: 1, 1: -1}
    assert solves_with_threads(3)


def test_a_deadline_that_has_passed_is_not_taken_for_no_answer():
    with pytest.raises(Exhausted):
        cheapest(COLUMNS, {"a": 1}, Effort(-1))
