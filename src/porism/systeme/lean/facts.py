"""Facts with their proofs, as trees and clauses over numbered atoms."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from porism.systeme import formulas as f
from porism.systeme.axioms import unfold
from porism.systeme.formulas import Proposition, Term
from porism.systeme.lean.names import written

Tree: TypeAlias = "int | tuple[str, Tree, Tree]"
"""An atom's number, or `and`, `or` or `implies` of two trees. A denial implies `NEVER`."""
Literals: TypeAlias = tuple[int, ...]
"""A clause. A negative number denies its atom."""

NEVER, ALWAYS = 1, 2  # the atoms False and True
_MOST_CLAUSES = 12  # of a disjunction; past this, one side becomes an atom of its own


def _term(term: Term) -> Term:
    if isinstance(term, f.Number) and term.value.denominator > 1:
        return f.Operation("/", *(f.Number(Fraction(part)) for part in term.value.as_integer_ratio()))
    if isinstance(term, f.Operation):
        return f.Operation(term.operator, _term(term.left), _term(term.right))
    return term


def _normal(proposition: Proposition, depth: int) -> Proposition:
    match proposition:
        case f.Not(body) | f.Implies(body, f.Truth(False)):
            return f.Not(_normal(body, depth))
        case f.And() | f.Or() | f.Implies() | f.Iff():
            return type(proposition)(_normal(proposition.left, depth), _normal(proposition.right, depth))
        case f.Compare(operator, left, right):
            return f.Compare(operator, _term(left), _term(right))
        case f.Forall(variables, body) | f.Exists(variables, body):
            bound = tuple(f.Variable(f"x✝✝{depth + i}", variable.sort) for i, variable in enumerate(variables))
            names = {old.name: new.name for old, new in zip(variables, bound, strict=True)}
            body = _normal(f.substitute(body, names), depth + len(bound))
            if isinstance(body, f.Forall | f.Exists) and type(body) is type(proposition):
                bound, body = bound + body.variables, body.body
            return type(proposition)(bound, body)
    return proposition


@lru_cache(maxsize=50_000)
def normal(proposition: Proposition) -> Proposition:
    """One spelling for all that Lean takes to be the same proposition."""
    return _normal(unfold(proposition), 0)


@dataclass(frozen=True, eq=False, slots=True)
class Fact:
    proposition: Proposition
    proof: str  # a name, or a term in brackets
    tree: Tree
    clauses: tuple[Literals, ...]
    definitions: "tuple[Fact, ...]"  # of the atoms that stand for its compound parts

    def with_definitions(self) -> "Iterator[Fact]":
        yield self
        for definition in self.definitions:
            yield from definition.with_definitions()


class Atoms:
    """Numbers the propositions that are not taken apart. All are normal."""

    def __init__(self) -> None:
        self.named: list[Proposition] = [f.FALSE, f.FALSE, f.TRUE]
        self._numbers: dict[Proposition, int] = {f.FALSE: NEVER, f.TRUE: ALWAYS}

    def number(self, atom: Proposition) -> int:
        if (found := self._numbers.get(atom)) is None:
            found = self._numbers[atom] = len(self.named)
            self.named.append(atom)
        return found

    def written(self, literal: int) -> str:
        atom = self.named[abs(literal)]
        return written(atom if literal > 0 else f.Not(atom))

    def fact(self, proposition: Proposition, proof: str) -> Fact:
        definitions: list[Fact] = []
        tree, clauses = self._built(proposition := normal(proposition), True, definitions)
        return Fact(proposition, proof, tree, tuple(clauses), tuple(definitions))

    def _built(self, proposition: Proposition, sign: bool, definitions: list[Fact]) -> tuple[Tree, list[Literals]]:
        """The tree, and the clauses that say that it has this truth value."""
        match proposition:
            case f.Not(body):
                tree, clauses = self._built(body, not sign, definitions)
                return ("implies", tree, NEVER), clauses
            case f.And(p, q) | f.Or(p, q) | f.Implies(p, q):
                left_sign = sign != isinstance(proposition, f.Implies)
                left, first = self._built(p, left_sign, definitions)
                right, second = self._built(q, sign, definitions)
                connective = type(proposition).__name__.lower()
                if isinstance(proposition, f.And) == sign:
                    return (connective, left, right), first + second
                if min(len(first), len(second)) > 1 and len(first) * len(second) > _MOST_CLAUSES:
                    left, first = self._defined(p, left_sign, f"(@id ({written(p)}))", left, first, definitions)
                return (connective, left, right), [tuple(dict.fromkeys(x + y)) for x in first for y in second]
            case f.Iff(p, q):
                tree, clauses = self._built(both := normal(f.And(f.Implies(p, q), f.Implies(q, p))), sign, definitions)
                proof = f"(fun (h0 : {written(proposition)}) => And.intro h0.mp h0.mpr)"
                if not sign:
                    proof = f"(fun (h0 : {written(both)}) => Iff.intro h0.1 h0.2)"
                return self._defined(proposition, sign, proof, tree, clauses, definitions)
        number = self.number(proposition)
        if number in (NEVER, ALWAYS):
            return number, [] if (number == ALWAYS) == sign else [()]
        return number, [(number if sign else -number,)]

    def _defined(
        self, part: Proposition, sign: bool, proof: str, tree: Tree, clauses: list[Literals], definitions: list[Fact]
    ) -> tuple[Tree, list[Literals]]:
        number = self.number(part)
        literal = number if sign else -number
        linked = ("implies", number, tree) if sign else ("implies", tree, number)
        definitions.append(Fact(f.TRUE, proof, linked, tuple((-literal, *clause) for clause in clauses), ()))
        return number, [(literal,)]
