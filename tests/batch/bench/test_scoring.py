from dataclasses import replace

import pytest

from porism import Value, Verdict
from porism.batch.bench import summary
from porism.batch.bench.attempts import Attempt
from porism.batch.bench.problems import Expectation, Problem
from porism.batch.bench.scoring import Row, mark, score
from porism.batch.jobs import Failure

TRUE = Problem("set", "true", "en", "", Expectation.PROVED, "midpoint", steps=4)
FIND = replace(TRUE, id="find", expect=Expectation.VALUE, answer=(1.333333333333,))
FALSE = replace(TRUE, id="false", expect=Expectation.FALSE, family="circle")
CLASH = replace(FALSE, id="clash", expect=Expectation.INCONSISTENT)
GATHERED = replace(TRUE, may_lean_on_picture=True)

PROVED = Attempt(Verdict.PROVED, verified=True, lines=6, seconds=1.0)
CONDITIONAL = replace(PROVED, verdict=Verdict.CONDITIONAL, lines=4)
ONE_CASE = replace(CONDITIONAL, counterexample=True)
REFUTED = Attempt(Verdict.FALSE, counterexample=True)


@pytest.mark.parametrize(
    ("problem", "attempt", "outcome"),
    [
        (TRUE, PROVED, "solved"),
        (TRUE, CONDITIONAL, "solved"),
        (TRUE, replace(PROVED, verified=False), "missed"),
        (TRUE, Attempt(Verdict.UNKNOWN), "missed"),
        (TRUE, ONE_CASE, "wrong"),
        (TRUE, REFUTED, "wrong"),
        (TRUE, Failure("died", 0), "error"),
        (GATHERED, ONE_CASE, "pictured"),
        (GATHERED, REFUTED, "wrong"),
        (FIND, replace(PROVED, values=(Value("4/3", 4 / 3),)), "solved"),
        (FIND, replace(PROVED, values=(Value("1.333", 1.333),)), "wrong"),
        (FIND, replace(PROVED, values=(Value("4/3", 4 / 3), Value("1", 1))), "wrong"),
        (FIND, PROVED, "missed"),
        (replace(FIND, answer=(1, 2)), Attempt(Verdict.UNKNOWN, values=(Value("1", 1),)), "missed"),
        (replace(FIND, answer=(1, 2)), Attempt(Verdict.UNKNOWN, values=(Value("3", 3),)), "wrong"),
        (replace(TRUE, choice="B"), Attempt(Verdict.FALSE, verified=True, choice="B"), "solved"),
        (replace(TRUE, choice="B"), Attempt(Verdict.FALSE, verified=True, choice="C"), "wrong"),
        (FALSE, REFUTED, "caught"),
        (FALSE, ONE_CASE, "caught"),
        (FALSE, PROVED, "wrong"),
        (FALSE, CONDITIONAL, "wrong"),
        (FALSE, Attempt(Verdict.UNREADABLE), "missed"),
        (CLASH, Attempt(Verdict.INCONSISTENT), "caught"),
        (CLASH, Attempt(Verdict.UNKNOWN), "missed"),
    ],
)
def test_an_attempt_is_marked_against_what_its_row_expects(problem, attempt, outcome):
    assert mark(problem, attempt) == outcome


ROWS = [
    Row(TRUE, PROVED),
    Row(TRUE, CONDITIONAL),
    Row(FIND, Failure("died", 9)),
    Row(FALSE, PROVED),
    Row(FALSE, REFUTED),
]


def test_the_totals_count_each_kind_and_take_the_length_ratio_from_solved_rows():
    total = score(ROWS)
    assert (total.true, total.solved, total.proved, total.false, total.caught) == (3, 2, 1, 2, 1)
    assert (total.wrong, total.errors, total.length_ratio, total.max_seconds) == (1, 1, 1.25, 9)


def test_the_summary_is_by_family_and_names_the_rows_that_fell_short():
    text = summary.to_text(ROWS, 1.0)
    assert [line.split()[:2] for line in text.splitlines()[2:5]] == [
        ["midpoint", "2/3"],
        ["circle", "0/0"],
        ["all", "2/3"],
    ]
    assert "wrong (proved): false" in text
    assert "error (died): find" in text
    assert summary.to_dict(ROWS, 1.0)["sets"][0]["families"]["circle"]["caught"] == 1


def test_a_failed_row_is_recorded_with_its_cause_and_no_verdict():
    record = ROWS[2].to_dict()
    assert (record["version"], record["outcome"], record["verdict"], record["message"]) == (1, "error", None, "died")
