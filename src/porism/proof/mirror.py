"""Whether a statement can tell a figure from its mirror image."""

from __future__ import annotations

from porism.proof.knowledge import constraints
from porism.proof.signs import MINUS
from porism.statement import Comparison, Find, Goal, Measure, Statement, atoms, quantities


def _is_invariant(goal: Goal) -> bool:
    if isinstance(goal, Find):
        return all(quantity.measure is not Measure.TURN for quantity in quantities(goal.term))
    for atom in atoms(goal):
        sides = (atom.left, atom.right) if isinstance(atom, Comparison) else ()
        if isinstance(atom, Comparison) and any(q.measure is Measure.TURN for side in sides for q in quantities(side)):
            # A reflection changes the sign of every turn, and nothing else.
            for polynomial, signs in constraints(atom):
                parities = {sum(symbol[0] == Measure.TURN for symbol in monomial) % 2 for monomial in polynomial.terms}
                if parities - {0} and (parities != {1} or MINUS[signs] != signs):
                    return False
    return True


def is_mirror_invariant(statement: Statement) -> bool:
    return all(map(_is_invariant, (*statement.givens, *statement.goals)))
