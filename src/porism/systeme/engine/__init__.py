"""Decides what follows from hypotheses about named objects by the axioms that construct nothing.

context = Context()                      # or Context(families=INCIDENCE, solver="cvc5", trace=True)
context.declare(variables)
context.assume(hypothesis)
branch = context.copy()                  # cheap: keep a copy to undo or to split cases
outcome = context.prove(goal, Allowance(deadline=monotonic() + 1))
outcome.proved, outcome.status, outcome.instances
"""

from porism.systeme.engine.context import EVERYTHING, INCIDENCE, Context
from porism.systeme.engine.outcomes import Allowance, Instance, Outcome, Status

__all__ = ["EVERYTHING", "INCIDENCE", "Allowance", "Context", "Instance", "Outcome", "Status"]
