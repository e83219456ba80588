import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import inf
from time import monotonic

import pytest
import z3

from porism.smt import TextSolver, new_context, simple_solver


def pigeons(holes):
    """One pigeon more than there are holes: false, and slow to refute."""
    seats = [[f"p{i}_{j}" for j in range(holes)] for i in range(holes + 1)]
    text = "".join(f"(declare-const {seat} Bool)" for row in seats for seat in row)
    text += "".join(f"(assert (or {' '.join(row)}))" for row in seats)
    rivals = (pair for hole in zip(*seats, strict=True) for pair in combinations(hole, 2))
    return text + "".join(f"(assert (not (and {x} {y})))" for x, y in rivals)


def told(holes):
    solver = TextSolver(cores=False)
    solver.run("(push 1)" + pigeons(holes))
    return solver


def test_a_limit_of_work_binds_one_check_and_not_the_next():
    solver = told(5)
    assert [solver.answer("(check-sat)", steps, inf) for steps in (50, 10**7)] == ["unknown", "unsat"]


def test_the_limits_of_the_host_program_are_neither_obeyed_nor_changed():
    z3.set_param(rlimit=7, timeout=12345)
    try:
        assert told(5).answer("(check-sat)", 10**7, inf) == "unsat"
        assert (z3.get_param("rlimit"), z3.get_param("timeout")) == ("7", "12345")
    finally:
        z3.reset_params()


def test_the_limits_of_one_thread_do_not_reach_another():
    limits = [50, 10**7] * 4
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda steps: told(5).answer("(check-sat)", steps, inf), limits))
    assert answers == ["unknown", "unsat"] * 4


def by_text():
    solver = told(12)
    return lambda: solver.answer("(check-sat)", 0, monotonic() + 0.3)


def by_objects():
    solver = simple_solver(new_context(), deadline=monotonic() + 0.3)
    solver.from_string(pigeons(12))
    return solver.check


@pytest.mark.parametrize("prepared", [by_text, by_objects])
def test_ctrl_c_interrupts_the_program_and_is_not_taken_for_an_answer(prepared):
    check, key = prepared(), threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            key.start()
            check()
            key.join()
    finally:
        signal.signal(signal.SIGINT, before)
