import multiprocessing

from porism.batch.pool import Failure, run_all

# The jobs are Python expressions, since a worker can import `eval` and cannot import a test.
DIE = "__import__('os')._exit(7)"
HANG = "__import__('time').sleep(600)"


def test_a_job_that_raises_or_dies_costs_only_itself():
    answers = dict(run_all(eval, ["1", "1/0", "2", DIE, "3", "'ready'"], workers=2, limit=60))
    assert "ZeroDivisionError" in answers.pop("1/0").cause
    assert "exit code 7" in answers.pop(DIE).cause
    assert answers == {"1": 1, "2": 2, "3": 3, "'ready'": "ready"}


def test_a_job_that_hangs_is_stopped_and_the_next_one_runs():
    (_, hung), after = run_all(eval, [HANG, "1"], workers=1, limit=1.5)
    assert isinstance(hung, Failure)
    assert "no answer" in hung.cause
    assert after == ("1", 1)


def test_answers_come_as_they_finish_and_closing_the_run_ends_its_workers():
    before = set(multiprocessing.active_children())
    answers = run_all(eval, [HANG, "1"], workers=2, limit=600)
    assert next(answers) == ("1", 1)
    answers.close()
    assert set(multiprocessing.active_children()) <= before
