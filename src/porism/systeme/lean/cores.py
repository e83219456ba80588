"""Asks Z3 which facts clash. Its answers only guide the search for a proof."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import TypeVar

from porism.systeme import formulas as f
from porism.systeme.engine.solvers import Session, Solver
from porism.systeme.formulas import Term
from porism.systeme.lean.facts import Atoms, Literals
from porism.systeme.lean.polynomials import Monomial, excess, smt_number

T = TypeVar("T")
Group = tuple[T, Sequence[Literals]]  # something to choose, and its clauses


class Cores:
    """In a linear question each monomial is an unknown of its own."""

    def __init__(self, atoms: Atoms, solver: Session) -> None:
        self._atoms, self._session = atoms, solver
        self._unknowns: dict[Term, int] = {}
        self._texts: dict[int, tuple[str, frozenset[Monomial]]] = {}

    def _atom(self, number: int) -> tuple[str, frozenset[Monomial]]:
        if number not in self._texts:
            atom = self._atoms.named[number]
            if isinstance(atom, f.Compare):
                p = excess(atom, self._unknowns)
                parts = (f"(* {smt_number(c)} {_symbol(m)})" if m else smt_number(c) for m, c in p.items())
                text = f"({atom.operator.replace('≤', '<=')} 0.0 (+ 0.0 0.0 {' '.join(parts)}))"
                self._texts[number] = text, frozenset(m for m in p if m)
            else:
                self._texts[number] = f"p{number}", frozenset()
        return self._texts[number]

    def is_linear(self, literal: int) -> bool:
        return all(len(monomial) == 1 for monomial in self._atom(abs(literal))[1])

    def _clause(self, clause: Literals) -> str:
        parts = (self._atom(x)[0] if x > 0 else f"(not {self._atom(-x)[0]})" for x in clause)
        return f"(or false {' '.join(parts)})"

    @contextmanager
    def _told(self, groups: Sequence[Group[T]], nonlinear: bool) -> Iterator[Solver]:
        numbers = sorted({abs(x) for _, clauses in groups for clause in clauses for x in clause})
        monomials = {m for number in numbers for m in self._atom(number)[1]}
        monomials |= {(v,) for monomial in monomials for v in monomial}
        lines = [f"(declare-const p{number} Bool)" for number in numbers]
        for monomial in sorted(monomials, key=lambda m: (len(m), m)):
            if nonlinear and len(monomial) > 1:
                lines.append(f"(define-fun {_symbol(monomial)} () Real (* {' '.join(f'x{v}' for v in monomial)}))")
            else:
                lines.append(f"(declare-const {_symbol(monomial)} Real)")
        for i, (_, clauses) in enumerate(groups):
            lines.append(
                f"(declare-const g{i} Bool)(assert (=> g{i} (and true {' '.join(map(self._clause, clauses))})))"
            )
        with self._session.question() as solver:
            solver.run("".join(lines))
            yield solver

    def core(self, groups: Sequence[Group[T]], *, nonlinear: bool = False, least: bool = False) -> list[T] | None:
        """Some of the groups that cannot all hold; with `least`, as few as it can find. None if it finds none."""
        with self._told(groups, nonlinear) as solver:

            def clashing(chosen: Sequence[int]) -> list[int] | None:
                if solver.check(inf, nonlinear=nonlinear, assuming=[f"g{i}" for i in chosen]) != "unsat":
                    return None
                return sorted(map(int, re.findall(r"g(\d+)", solver.run("(get-unsat-core)"))))

            if (kept := clashing(range(len(groups)))) is None:
                return None
            for doubtful in list(kept) if least else ():
                if doubtful in kept and (fewer := clashing([i for i in kept if i != doubtful])) is not None:
                    kept = fewer
        return [groups[i][0] for i in kept]


def _symbol(monomial: Monomial) -> str:
    return "x" + "_".join(map(str, monomial))
