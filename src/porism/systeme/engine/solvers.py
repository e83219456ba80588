"""Z3 and cvc5 behind one door: SMT-LIB text in, text out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from time import monotonic
from typing import Protocol

from porism.systeme.effort import OutOfWork

_STEPS = 20_000_000  # Z3's counted limit on one linear check
_NONLINEAR_STEPS = 400_000


class Solver(Protocol):
    def run(self, commands: str) -> str:
        """The solver's answer. An error in the commands raises."""

    def check(self, deadline: float, *, nonlinear: bool = False, assuming: Sequence[str] = ()) -> str:
        """`sat`, `unsat` or `unknown`."""


def _question(assuming: Sequence[str]) -> str:
    return f"(check-sat-assuming ({' '.join(assuming)}))" if assuming else "(check-sat)"


class _Z3:
    def __init__(self, cores: bool) -> None:
        from porism.smt import TextSolver  # Z3 is loaded only when the diagram alone gives no answer

        self._solver = TextSolver(cores=cores)

    def run(self, commands: str) -> str:
        return self._solver.run(commands)

    def check(self, deadline: float, *, nonlinear: bool = False, assuming: Sequence[str] = ()) -> str:
        return self._solver.answer(_question(assuming), _NONLINEAR_STEPS if nonlinear else _STEPS, deadline)


class _Cvc5:
    def __init__(self, cores: bool) -> None:
        try:
            self._cvc5 = import_module("cvc5")
        except ImportError as error:
            raise ValueError('cvc5 is not installed: pip install "porism[cvc5]"') from error
        terms = self._cvc5.TermManager()
        self._solver = self._cvc5.Solver(terms)
        self._symbols = self._cvc5.SymbolManager(terms)
        for option in ("incremental", "produce-models", *(["produce-unsat-cores"] if cores else [])):
            self._solver.setOption(option, "true")
        self.run("(set-logic QF_UFNRA)")

    def run(self, commands: str) -> str:
        parser = self._cvc5.InputParser(self._solver, self._symbols)
        parser.setStringInput(self._cvc5.InputLanguage.SMT_LIB_2_6, commands, "porism")
        answer = ""
        while not (command := parser.nextCommand()).isNull():
            answer += command.invoke(self._solver, self._symbols)
        if "(error" in answer:
            raise RuntimeError(answer)
        return answer

    def check(self, deadline: float, *, nonlinear: bool = False, assuming: Sequence[str] = ()) -> str:
        self._solver.setOption("tlimit-per", str(int(max(1.0, min(1000 * (deadline - monotonic()) + 1, 4e9)))))
        self._solver.setOption("reproducible-resource-limit", str(_NONLINEAR_STEPS // 10 if nonlinear else _STEPS))
        return self.run(_question(assuming)).split()[0]  # `unknown` may be followed by its reason


class Session:
    """One solver, started when first needed, and shared by a context and its copies."""

    def __init__(self, name: str, cores: bool) -> None:
        if name not in ("z3", "cvc5"):
            raise ValueError(f"the solver is z3 or cvc5, not {name!r}")
        self._name, self._cores = name, cores
        self._solver: Solver | None = None

    def __reduce__(self) -> tuple[type["Session"], tuple[str, bool]]:
        return Session, (self._name, self._cores)

    @contextmanager
    def question(self) -> Iterator[Solver]:
        """The solver, in a scope of its own. One that does not leave the scope is dropped, with what it was told."""
        solver, self._solver = self._solver or self._started(), None
        solver.run("(push 1)")
        try:
            yield solver
        except OutOfWork:
            self._leave(solver)
            raise
        self._leave(solver)

    def _leave(self, solver: Solver) -> None:
        solver.run("(pop 1)")
        self._solver = solver

    def _started(self) -> Solver:
        solver = _Z3(self._cores) if self._name == "z3" else _Cvc5(self._cores)
        solver.run("(declare-fun times (Real Real) Real)(declare-fun over (Real Real) Real)(declare-const R Real)")
        return solver
