import multiprocessing
import os
from contextlib import closing
from functools import partial
from itertools import chain, count, islice, repeat

import pytest

from porism.batch import runner
from porism.batch.jobs import Fault, Halt
from porism.batch.runner import Runner

# The jobs are Python expressions, since a worker can import `eval` and cannot import a test.
DIE = "__import__('os')._exit(7)"
HANG = "__import__('time').sleep(600)"
PID = "__import__('os').getpid()"


def test_a_job_that_raises_or_dies_costs_only_itself():
    deaths = []
    jobs = ["1", "1/0", "2", DIE, "3", "None"]
    answers = dict(Runner(2).run(eval, jobs, limit=60, retried=lambda job, _: deaths.append(job)))
    assert list(answers) == jobs
    assert "ZeroDivisionError" in answers.pop("1/0").cause
    assert "exit code 7" in answers.pop(DIE).cause
    assert answers == {"1": 1, "2": 2, "3": 3, "None": None}
    assert deaths == [DIE]


def test_a_job_whose_worker_was_killed_once_still_gets_its_answer(tmp_path):
    mark = str(tmp_path / "mark")
    job = f"5 if __import__('os').path.exists({mark!r}) else open({mark!r}, 'w') and {DIE}"
    assert list(Runner(1).run(eval, [job], limit=60)) == [(job, 5)]


def test_a_job_that_hangs_is_stopped_and_the_next_one_runs():
    (_, hung), after = Runner(1).run(eval, [HANG, "1"], limit=1.5)
    assert hung.fault is Fault.TIME
    assert "no answer" in hung.cause
    assert after == ("1", 1)


def test_a_job_that_takes_too_much_memory_is_stopped_and_the_next_one_runs():
    (_, greedy), after = Runner(1, megabytes=300).run(eval, [f"(b'x' * 400_000_000, {HANG})", "1"], limit=60)
    assert greedy.fault is Fault.MEMORY
    assert "300 MB" in greedy.cause
    assert after == ("1", 1)


def test_a_process_that_a_job_left_half_full_is_replaced():
    leak = "setattr(__import__('sys'), 'kept', b'x' * 300_000_000)"
    first, same, leaked, other = (answer for _, answer in Runner(1, 500).run(eval, [PID, PID, leak, PID], limit=60))
    assert leaked is None
    assert first == same != other


def test_jobs_are_drawn_only_so_far_ahead_of_a_slow_one(monkeypatch):
    monkeypatch.setattr(runner, "MOST_HELD", 5)
    numbers = count()
    jobs = (str(n) if n else "__import__('time').sleep(1)" for n in numbers)
    answers = Runner(2).run(eval, jobs, limit=60)
    assert next(answers)[1] is None
    assert next(numbers) <= 5
    assert [answer for _, answer in islice(answers, 2)] == [1, 2]
    answers.close()


def test_jobs_end_and_are_stopped_while_the_next_has_not_come():
    with closing(Runner(3).run(eval, chain(["1", None, HANG], repeat(None)), limit=0.5)) as answers:
        assert next(answers) == ("1", 1)
        assert next(answers)[1].fault is Fault.TIME


def test_closing_the_run_ends_its_workers():
    before = set(multiprocessing.active_children())
    answers = Runner(2).run(eval, ["1", HANG], limit=600)
    assert next(answers) == ("1", 1)
    answers.close()
    assert set(multiprocessing.active_children()) <= before


def test_workers_that_cannot_start_halt_the_run_and_no_job_is_blamed():
    with pytest.raises(Halt, match=r"before their first job.*exit code 3"):
        next(Runner(1).run(eval, ["1"] * 1000, limit=60, prepare=partial(os._exit, 3)))
