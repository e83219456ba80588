"""Z3, used so that a question depends on nothing else in the process, and leaves nothing changed.

Z3's default context serves one thread and remembers earlier questions, so each solver has a context of its own.
Its table of names is never emptied, so symbols are numbered and never named after the user's objects.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from math import inf
from threading import Lock
from time import monotonic
from typing import Any

import z3  # type: ignore[import-untyped]

_NO_TIMEOUT = 2**32 - 1
_PARAMETERS = Lock()  # held while Z3's global parameters are changed, or copied into a new context


def _milliseconds(deadline: float) -> int:
    return int(max(1.0, min(1000 * (deadline - monotonic()) + 1, _NO_TIMEOUT)))


def new_context() -> Any:
    with _PARAMETERS:
        return z3.Context()


def simple_solver(context: Any, *, steps: int = 0, deadline: float = inf) -> Any:
    """Each check may take `steps` of Z3's own count, or any number if that is 0. Ctrl-C is left to Python."""
    solver = z3.SimpleSolver(ctx=context)
    solver.set(rlimit=steps, timeout=_milliseconds(deadline), ctrl_c=False)
    return solver


class _Interrupts:
    """Z3 takes Ctrl-C for itself and answers `unknown`. For commands in text only a global parameter forbids that."""

    def __init__(self) -> None:
        self._users, self._before = 0, ""

    @contextmanager
    def left_to_python(self) -> Iterator[None]:
        with _PARAMETERS:
            if not self._users:
                self._before = z3.get_param("ctrl_c")
                z3.set_param("ctrl_c", "false")
            self._users += 1
        try:
            yield
        finally:
            with _PARAMETERS:
                self._users -= 1
                if not self._users:
                    z3.set_param("ctrl_c", self._before)


_interruptible = _Interrupts().left_to_python


class TextSolver:
    """An incremental solver that takes SMT-LIB text. It belongs to one thread at a time."""

    def __init__(self, *, cores: bool) -> None:
        self._context = new_context()
        self._limit(0, inf)
        if cores:
            self.run("(set-option :produce-unsat-cores true)")

    def run(self, commands: str) -> str:
        """Z3's answer. An error in the commands raises."""
        with _interruptible() if "(push" in commands or "(check-sat" in commands else nullcontext():
            return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands))

    def answer(self, question: str, steps: int, deadline: float) -> str:
        """`sat`, `unsat` or `unknown`, for a check-sat command."""
        self._limit(steps, deadline)
        try:
            return self.run(question).strip()
        except z3.Z3Exception:  # a limit reached in preprocessing is reported as an error
            return "unknown"
        finally:
            self._limit(0, inf)  # a limit in force at a push would bound all the checks in its scope together

    def _limit(self, steps: int, deadline: float) -> None:
        """These two options are set for the whole process and then copied here, so the process gets its own back."""
        with _PARAMETERS:
            before = {name: z3.get_param(name) for name in ("timeout", "rlimit")}
            try:
                self.run(f"(set-option :timeout {_milliseconds(deadline)})(set-option :rlimit {steps})")
            finally:
                z3.set_param(**before)
