"""`ring`, `linarith`, `nlinarith` and `tauto`. As in Lean they know no geometry: |(a─b)| and |(b─a)| are unrelated."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import TypeAlias

import z3  # type: ignore[import-untyped]

from porism.smt import new_context, simple_solver
from porism.systeme import formulas as f
from porism.systeme.effort import OutOfWork
from porism.systeme.engine.encoding import numeral
from porism.systeme.formulas import Proposition, Term
from porism.systeme.scripts.matching import exposed
from porism.systeme.scripts.rewriting import negations_pushed
from porism.systeme.scripts.session import Session

Polynomial: TypeAlias = dict[tuple[str, ...], Fraction]  # a monomial is the sorted texts of its factors
Constraint: TypeAlias = tuple[str, Polynomial]  # 0 = p, 0 < p or 0 ≤ p


def _sum(parts: Iterable[tuple[tuple[str, ...], Fraction]]) -> Polynomial:
    total: Polynomial = {}
    for monomial, coefficient in parts:
        total[monomial] = total.get(monomial, 0) + coefficient
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def _product(one: Polynomial, other: Polynomial, tick: Callable[[], object]) -> Polynomial:
    def parts() -> Iterator[tuple[tuple[str, ...], Fraction]]:
        for first, x in one.items():
            tick()
            yield from ((tuple(sorted(first + second)), x * y) for second, y in other.items())

    return _sum(parts())


def _polynomial(term: Term, tick: Callable[[], object]) -> Polynomial:
    if isinstance(term, f.Number):
        return _sum([((), term.value)])
    if not isinstance(term, f.Operation):
        return {(str(term),): Fraction(1)}
    left, right = _polynomial(term.left, tick), _polynomial(term.right, tick)
    if term.operator in "+-":
        sign = 1 if term.operator == "+" else -1
        return _sum([*left.items(), *((monomial, sign * value) for monomial, value in right.items())])
    if term.operator == "/" and len(right) == 1:  # (c x y)⁻¹ = c⁻¹ x⁻¹ y⁻¹, at zero too
        ((monomial, value),) = right.items()
        right = {tuple(sorted(f"({factor})⁻¹" for factor in monomial)): 1 / value}
    elif term.operator == "/" and right:
        right = {(f"({sorted(right.items())})⁻¹",): Fraction(1)}
    return _product(left, right, tick)


def _constraint(session: Session, fact: f.Compare) -> Constraint:
    return fact.operator, _polynomial(f.Operation("-", fact.right, fact.left), session.tick)


def is_identity(session: Session, equation: f.Compare) -> bool:
    return equation.operator == "=" and not _constraint(session, equation)[1]


def _comparisons(fact: Proposition) -> Iterator[f.Compare]:
    for part in f.conjuncts(fact):
        part = negations_pushed(part) if isinstance(part, f.Not) and isinstance(part.body, f.Compare) else part
        if isinstance(part, f.Compare):
            yield part


def follows_linearly(session: Session, facts: Iterable[Proposition], target: Proposition, *, products: bool) -> bool:
    """Each monomial counts as an unknown of its own. With `products`, pairs of facts are multiplied first."""
    known = [_constraint(session, part) for fact in facts for part in _comparisons(fact)]
    if isinstance(target, f.Not) and isinstance(target.body, f.Compare) and target.body.operator != "=":
        target = negations_pushed(target)
    denials: list[list[f.Compare]] = [[]]
    if isinstance(target, f.Compare):
        denials = [[f.Compare("≤" if target.operator == "<" else "<", target.right, target.left)]]
        if target.operator == "=":
            denials.append([f.Compare("<", target.left, target.right)])
    for denial in denials:
        constraints = known + [_constraint(session, fact) for fact in denial]
        if not _infeasible(session, constraints + (_products(session, constraints) if products else [])):
            return False
    return True


def _products(session: Session, constraints: list[Constraint]) -> list[Constraint]:
    squares = {m for _, polynomial in constraints for m in polynomial if m and m[::2] == m[1::2]}
    found: list[Constraint] = [("≤", {monomial: Fraction(1)}) for monomial in sorted(squares)]
    for (one, p), (other, q) in combinations_with_replacement(constraints + found, 2):
        sign = "=" if "=" in (one, other) else "<" if one == other == "<" else "≤"
        found.append((sign, _product(p, q, session.tick)))
    return found


def _infeasible(session: Session, constraints: list[Constraint]) -> bool:
    unknowns: dict[tuple[str, ...], str] = {}
    lines = []
    for sign, polynomial in constraints:
        session.tick()
        parts = []
        for monomial, value in polynomial.items():
            number = numeral(value)
            parts.append(f"(* {number} {unknowns.setdefault(monomial, f'x{len(unknowns)}')})" if monomial else number)
        lines.append(f"(assert ({'<=' if sign == '≤' else sign} 0.0 (+ 0.0 0.0 {' '.join(parts)})))")
    return _unsatisfiable(session, [f"(declare-const {name} Real)" for name in unknowns.values()] + lines)


def follows_by_logic(session: Session, facts: Iterable[Proposition], target: Proposition) -> bool:
    """Whether the target follows when whatever is not a connective is an unknown truth value."""
    atoms: dict[object, str] = {}

    def encoded(proposition: Proposition) -> str:
        session.tick()
        match shape := exposed(proposition):
            case f.Truth(value):
                return str(value).lower()
            case f.And() | f.Or() | f.Implies() | f.Iff():
                sign = {f.And: "and", f.Or: "or", f.Implies: "=>", f.Iff: "="}[type(shape)]
                return f"({sign} {encoded(shape.left)} {encoded(shape.right)})"
            case f.Same() | f.Compare("=") if shape.left == shape.right:
                return "true"
        return atoms.setdefault(shape, f"p{len(atoms)}")

    lines = [f"(assert {encoded(fact)})" for fact in (*facts, f.Not(target))]
    return _unsatisfiable(session, [f"(declare-const {name} Bool)" for name in atoms.values()] + lines)


def _unsatisfiable(session: Session, lines: list[str]) -> bool:
    solver = simple_solver(new_context(), deadline=session.effort.deadline)
    solver.from_string("\n".join(lines))
    answer = solver.check()
    if answer == z3.unknown:
        raise OutOfWork(session.effort.shortage)
    return bool(answer == z3.unsat)
