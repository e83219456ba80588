"""A script that the checker accepts, as one self-contained Lean file."""

import os
from functools import cache
from importlib.resources import files

from porism.systeme.axioms import Family, axioms
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.engine import EVERYTHING, Context
from porism.systeme.engine.solvers import Session as SolverSession
from porism.systeme.lean.arithmetic import Arithmetic
from porism.systeme.lean.branches import Branches, comments_above, names_in
from porism.systeme.lean.names import theorem_name, written
from porism.systeme.lean.prelude import prelude
from porism.systeme.lean.refuter import Refuter
from porism.systeme.lean.terms import indented
from porism.systeme.scripts.checker import TOO_DEEP, Checker, limits_fault
from porism.systeme.scripts.derivation import Move
from porism.systeme.scripts.library import Module, Theorem
from porism.systeme.scripts.results import TheoremCheck
from porism.systeme.scripts.session import Session
from porism.systeme.syntax import ReadError

_DATA = files(__package__) / "data"


class _Recorder(Checker):
    """A checker that keeps the moves of each proof, with the instances that the engine used."""

    def __init__(self, root: str | os.PathLike[str] | None, solver: str) -> None:
        super().__init__(root, solver=solver)
        self._cores = True
        self.moves: dict[Theorem, list[tuple[int, Move]]] = {}
        self.derived = Module("", text=(_DATA / "derived.lean").read_text(encoding="utf-8"))

    def session(self, theorem: Theorem, effort: Effort, trace: bool) -> Session:
        session = super().session(theorem, effort, True)
        self.moves[theorem] = session.moves
        return session

    def _context(self, theorem: Theorem, trace: bool) -> Context:
        if theorem.module is self.derived:
            return Context(families=EVERYTHING - {Family.DERIVED}, trace=True)
        return Context(solver=self._solver, trace=True, cores=self._cores)

    def _proved(self, theorem: Theorem, effort: Effort, *, explain: bool, trace: bool = False) -> TheoremCheck:
        """A solver that is asked for cores may give up on a nonlinear step that it otherwise shows."""
        for cores in (True, False):
            self._cores = cores
            if not (verdict := super()._proved(theorem, effort, explain=False)).unproved:
                break
        return verdict


@cache
def _calculation() -> dict[str, str]:
    lines = (_DATA / "calculation.lean").read_text(encoding="utf-8").splitlines()
    return {line.split()[1]: line for line in lines}


class Exporter:
    """Exports scripts whose imports are under `root`. A theorem is checked and written once, for all that cite it."""

    def __init__(self, root: str | os.PathLike[str] | None = None, *, solver: str = "z3") -> None:
        self._checker = _Recorder(root, solver)
        self._solver = SolverSession("z3", cores=True)
        self._arithmetic = Arithmetic(self._solver)
        self._names: dict[Theorem, str] = {}
        self._texts: dict[str, str] = {}

    def exported(self, *scripts: str, timeout: float = 60.0, last: bool = False) -> str:
        """The theorems of the scripts, or only the `last`, with the lemmas that they turn out to need.

        Raises `ValueError` if the checker does not accept a script, or a step has no explicit proof.
        """
        if cause := limits_fault(timeout, None) or self._checker.fault:
            raise ValueError(cause)
        effort, theorems = Effort(timeout), list[Theorem]()
        try:
            for script in scripts:
                self._accept(module := self._checker.library.script(script, effort.tick), effort)
                theorems += module.theorems
            return self._file([self._name(theorem) for theorem in (theorems[-1:] if last else theorems)], effort)
        except OutOfWork:
            raise ValueError(f"{effort.shortage} while the Lean file was written") from None
        except RecursionError:
            raise ValueError(TOO_DEEP) from None
        except ReadError as error:
            raise ValueError(str(error)) from None

    def _accept(self, module: Module, effort: Effort) -> None:
        verdict = self._checker.check_module(module, effort, warn=False)
        if not verdict.valid:
            raise ValueError(f"the System E checker did not accept the script ({verdict.message})")

    def _file(self, wanted: list[str], effort: Effort) -> str:
        ordered: dict[str, str] = {}
        stack = list(reversed(wanted))
        while stack:
            text = self._text(stack[-1], effort)
            cited = sorted(name for name in names_in(text.split("\n")) if self._is_lemma(name))
            if waiting := [name for name in cited if name not in ordered and name != stack[-1]]:
                stack += reversed(waiting)
            else:
                ordered.setdefault(stack.pop(), text)
        numeric = [text for name, text in ordered.items() if name.startswith("Calc.")]
        proofs = [text for name, text in ordered.items() if not name.startswith("Calc.")]
        printed = "\n".join(f"#print axioms {name}" for name in wanted)
        return "\n".join([prelude(), *numeric, "", "\n\n".join([*proofs, printed]), ""])

    def _is_lemma(self, name: str) -> bool:
        derived = name in axioms() and axioms()[name].family is Family.DERIVED
        return derived or name in _calculation() or name in self._arithmetic.lemmas or name in self._names.values()

    def _name(self, theorem: Theorem) -> str:
        if theorem not in self._names:
            self._names[theorem] = theorem_name(theorem.declaration.name, self._names.values())
        return self._names[theorem]

    def _text(self, name: str, effort: Effort) -> str:
        if name.startswith("Calc."):
            return _calculation().get(name) or self._arithmetic.lemmas[name]
        if name not in self._texts:
            theorem = next((t for t, own in self._names.items() if own == name), None) or self._derived(name, effort)
            assert theorem.statement
            refuter = Refuter(self._arithmetic, self._solver, effort)
            tactics = Branches(theorem, self._checker.moves[theorem], refuter, self._name).tactics()
            above = comments_above(theorem.module.text.split("\n"), theorem.declaration.line)
            header = f"theorem {name} : {written(theorem.statement)} := by"
            self._texts[name] = "\n".join([*above, header, *indented(tactics)])
        return self._texts[name]

    def _derived(self, name: str, effort: Effort) -> Theorem:
        checker = self._checker
        if not checker.derived.theorems:
            checker.derived = checker.library.module(checker.derived.text, effort.tick)
        self._accept(checker.derived, effort)
        return checker.derived.visible[name]
