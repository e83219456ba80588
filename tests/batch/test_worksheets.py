import sys
from dataclasses import replace

import pytest

from porism.api.results import Result, Verdict
from porism.batch.worksheets import answer_sheet, results_of, to_dict
from porism.read.worksheets import Exercise, Remark, Worksheet
from porism.read.worksheets.lines import GAP

WORK = """
import os, time
from porism.api.results import Result, Verdict

def work(job):
    if job[1] == "die":
        os._exit(7)
    if job[1] == "hang":
        time.sleep(600)
    return Result(Verdict.PROVED, job[1])
"""


@pytest.fixture
def work(tmp_path, monkeypatch):
    """A prover that dies or hangs when it is told to, in a module that a worker can import."""
    (tmp_path / "moody.py").write_text(WORK)
    monkeypatch.syspath_prepend(tmp_path)
    yield __import__("moody").work
    del sys.modules["moody"]


def test_a_crash_a_hang_or_a_lost_formula_costs_only_its_own_problem(work):
    texts = ["die", "one", "hang", f"AB = {GAP}", "two"]
    worksheet = Worksheet((*(Exercise("", text) for text in texts), Exercise("", "", pictured=True)))
    results = results_of(worksheet, work, lang=None, workers=1, limit=1)
    verdicts = ["unknown", "proved", "unknown", "unreadable", "proved", "unreadable"]
    assert [result.verdict for result in results] == verdicts
    causes = ["exit code 7", "one", "no answer", "marked [?]", "two", "is a picture"]
    assert all(cause in result.message for cause, result in zip(causes, results, strict=True))


def test_false_options_and_one_unread_part_do_not_condemn_a_problem_in_the_summary():
    proved, false, unread = (Result(verdict, "") for verdict in (Verdict.PROVED, Verdict.FALSE, Verdict.UNREADABLE))
    results = [replace(false, parts=(false, proved), choice="B"), replace(unread, parts=(proved, unread))]
    sheet = answer_sheet(Worksheet((Exercise("1", "x"), Exercise("2", "y"))), results, None)
    assert [tally.headline for tally in sheet.summary] == ["Option chosen", "Proved in part"]


def test_the_summary_tells_apart_numbers_that_sections_reuse():
    entries = [Remark("Quiz", True), Remark("Part A: Angles", True), Exercise("1", "x"), Exercise("2", "y")]
    worksheet = Worksheet((*entries, Remark("Part B", True), Exercise("1", "z"), Exercise("", "w")))
    results = [Result(verdict, "") for verdict in (Verdict.FALSE, Verdict.PROVED, Verdict.PROVED, Verdict.PROVED)]
    sheet = answer_sheet(worksheet, results, None)
    assert sheet.title == "Quiz (answers)"
    assert [(tally.headline, [name for _, name in tally.problems]) for tally in sheet.summary] == [
        ("Proved", ["2", "Part B 1", "#4"]),
        ("False", ["Part A 1"]),
    ]
    assert [text["after"] for text in to_dict(worksheet, results)["other_text"]] == [0, 0, 2]
