"""Writes a reckoning: each equation with the substitutions made, and then its solution."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from porism.proof.expansion import cleared, expand
from porism.proof.polynomial import ONE, Polynomial, Symbol
from porism.proof.writing import term_of
from porism.reason.derivation import Node
from porism.reason.reckoning import Reckoning
from porism.reason.wording.sums import Summand, combination, total, undivided
from porism.statement import Comparison, Operation, Quantity, Term, equal


def _rewritten(term: Term, substitutions: Mapping[Symbol, Polynomial]) -> Term:
    if isinstance(term, Operation):
        return Operation(term.operator, tuple(_rewritten(operand, substitutions) for operand in term.operands))
    symbol = next(iter(expand(term).symbols()), ()) if isinstance(term, Quantity) else ()
    return term_of(substitutions[symbol], degrees=symbol[0] == "angle") if symbol in substitutions else term


def _by_substitution(
    polynomial: Polynomial, equations: Mapping[Symbol, Node], values: Mapping[Symbol, Polynomial]
) -> list[Summand]:
    """Multiples of the equations symbol = value that add up to a polynomial which they make zero."""
    found = []
    for symbol, node in equations.items():
        cofactor = Polynomial()
        while having := [(m, c) for m, c in polynomial.terms.items() if symbol in m]:
            part = Polynomial((m[: m.index(symbol)] + m[m.index(symbol) + 1 :], c) for m, c in having)
            cofactor += part
            polynomial -= part * (Polynomial.of(symbol) - values[symbol])
        if cofactor:
            found.append(Summand(cofactor, node))
    return found


def solved(
    reckoning: Reckoning, claim: Comparison, premises: Sequence[Node], positive: Callable[[Polynomial], list[Node]]
) -> Node:
    """`claim` is the reckoning's own, with no denominators; `premises` are its equations, then its substitutions."""
    values, count = reckoning.substitutions, len(reckoning.equations)
    equations = dict(zip(values, premises[count:], strict=True))
    summands = []
    for cofactor, premise in zip(reckoning.equations.values(), premises, strict=False):
        own = Summand(ONE, undivided(premise))
        fact = own.node.claim
        assert isinstance(fact, Comparison)
        written = equal(_rewritten(fact.left, values), _rewritten(fact.right, values))
        steps = _by_substitution(cleared(written)[0] - own.polynomial, equations, values)
        node = combination(written, [own, *steps]) if steps and (count > 1 or len(steps) > 1) else None
        summands.append(Summand(cofactor, node or own.node))
    scale = reckoning.scale
    summands += _by_substitution(scale * cleared(claim)[0] - total(summands), equations, values)
    return combination(claim, summands, positive(scale), term_of(scale))
