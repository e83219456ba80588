from pathlib import Path

import pytest

from porism.batch.bench.problems import BadProblemSet, Expectation, read_problems

SCHOOL = Path(__file__).parents[3] / "benchmarks/school"


@pytest.mark.parametrize(("name", "count"), [("paper", 30), ("school", 280), ("false", 120), ("reports", 8)])
def test_a_row_gives_a_problem_for_each_language_that_it_has(name, count):
    assert len(read_problems((SCHOOL / f"{name}.jsonl").read_text("utf-8"), name)) == count


def test_a_gathered_row_may_lean_on_a_picture_and_its_answer_says_what_it_expects():
    [problem] = read_problems('\n{"lang": "zh", "text": "求AB", "answer": 2}\r\n', "set")
    assert (problem.id, problem.lang, problem.expect, problem.answer) == ("line-2", "zh", Expectation.VALUE, (2.0,))
    assert problem.may_lean_on_picture


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"en": "x"', "one JSON object on each line"),
        ("[1]", "JSON object"),
        ('{"id": 1}', "needs its problem"),
        ('{"en": 3}', "needs its problem"),
        ('{"en": "x", "expect": "true"}', '"expect" is one of'),
        ('{"en": "x", "expect": "value"}', 'needs its "answer"'),
        ('{"en": "x", "answer": "3/4"}', "a number"),
        ('{"en": "x", "steps": NaN}', "a number"),
        ('{"text": "x", "first_bad": null}', "student's proof"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(row, cause):
    with pytest.raises(BadProblemSet, match=f"set, line 2.*{cause}"):
        read_problems('{"en": "x"}\n' + row, "set")


def test_an_empty_set_is_refused():
    with pytest.raises(BadProblemSet, match="no problems"):
        read_problems("\n", "set")
