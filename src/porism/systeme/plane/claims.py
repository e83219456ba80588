"""A statement taken apart: for all these, if these, then there are these, such that these."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from porism.systeme.formulas import (
    FALSE,
    TRUE,
    And,
    Atom,
    Compare,
    Exists,
    Forall,
    Implies,
    Not,
    Or,
    Proposition,
    Same,
    Truth,
    Variable,
    conjuncts,
    free_names,
    substitute,
)


@dataclass(frozen=True, slots=True)
class Claim:
    """No two of its variables share a name."""

    given: tuple[Variable, ...]
    hypotheses: tuple[Proposition, ...]
    sought: tuple[Variable, ...]
    conclusions: tuple[Proposition, ...]


def claim_of(statement: Proposition) -> Claim:
    """The same statement with its quantifiers in front, as far as logic alone allows."""
    taken: set[str] = set()
    given: list[Variable] = []
    sought: list[Variable] = []
    hypotheses: list[Proposition] = []

    def opened(binder: Forall | Exists, into: list[Variable]) -> Proposition:
        names = {}
        for variable in binder.variables:
            name = variable.name
            while name in taken:
                name += "'"
            taken.add(name)
            names[variable.name] = name
            into.append(Variable(name, variable.sort))
        return substitute(binder.body, names)

    def clauses(proposition: Proposition, into: list[Variable]) -> Iterator[Proposition]:
        for part in conjuncts(proposition):
            match part:
                case Exists():
                    yield from clauses(opened(part, into), into)
                case Not(Not(body)):
                    yield from clauses(body, into)
                case Not(Or(left, right)):
                    yield from clauses(And(Not(left), Not(right)), into)
                case _ if part != TRUE:
                    yield part

    while True:
        match statement:
            case Forall():
                statement = opened(statement, given)
            case Implies(premise, rest):
                hypotheses += clauses(premise, given)
                statement = rest
            case Not(Exists() | And() as denied):
                statement = Implies(denied, FALSE)
            case _:
                break
    conclusions = tuple(dict.fromkeys(clauses(statement, sought)))
    return Claim(tuple(given), tuple(dict.fromkeys(hypotheses)), tuple(sought), conclusions)


def leaves(proposition: Proposition) -> Iterator[Proposition]:
    """The relations, equalities, comparisons and quantified parts that its connectives join."""
    match proposition:
        case Not(body):
            yield from leaves(body)
        case Truth():
            return
        case Atom() | Same() | Compare() | Forall() | Exists():
            yield proposition
        case _:
            yield from leaves(proposition.left)
            yield from leaves(proposition.right)


def names_in(clauses: Iterable[Proposition]) -> frozenset[str]:
    return frozenset[str]().union(*map(free_names, clauses))


def renamed(clauses: Iterable[Proposition], names: Mapping[str, str]) -> tuple[Proposition, ...]:
    return tuple(substitute(clause, names) for clause in clauses)
