"""The exact value of a term that the closure fixes. The kernel checks it like any other equation."""

from __future__ import annotations

from porism.proof.expansion import quotient, term_of
from porism.proof.polynomial import ONE, Polynomial
from porism.reason.programs import rational
from porism.reason.proportions import squared_ratio
from porism.reason.rows import Space, polynomial_row, space_of
from porism.reason.situation import Situation
from porism.reason.wording.ledger import Ledger
from porism.reason.wording.magnitudes import multiples_of
from porism.statement import Comparison, Term, equal


def value_of(term: Term, situation: Situation) -> Comparison | None:
    """The equation that gives the term its value, if the value can be put exactly."""
    above, below = quotient(term, [])
    scene, value = situation.scene, situation.scene.figure.value(term)
    space = space_of(above) if below == ONE else None
    if space is Space.ANGLE:
        exact = rational(value)
        return equal(term, term_of(Polynomial.number(exact), degrees=True)) if abs(exact - value) < 1e-9 else None
    if space in (Space.LINEAR, Space.SQUARE) and situation.closure.table.holds((polynomial_row(above, space, scene),)):
        entries = Ledger(situation.closure, scene).entries
        if (multiples := multiples_of(entries, above, space, lambda _: 1.0)) is not None:
            constant = above - sum((m * entry.polynomial for entry, m in multiples.items()), Polynomial())
            return equal(term, term_of(constant))
    if (square := squared_ratio(value)) is not None:
        return equal(term, term_of(Polynomial.root(square) * Polynomial.number(1 if value > 0 else -1)))
    return None
