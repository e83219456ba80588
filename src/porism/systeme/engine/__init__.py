"""Decides what follows from hypotheses about named objects by the axioms that construct nothing.

context = Context()                      # or Context(families=INCIDENCE, solver="cvc5", trace=True)
context.declare(variables)
context.assume(hypothesis)
branch = context.copy()                  # cheap: keep a copy to undo or to split cases
outcome = context.prove(goal, Effort(timeout=1))
outcome.proved, outcome.status, outcome.instances
"""

from porism.systeme.effort import Effort
from porism.systeme.engine.context import EVERYTHING, INCIDENCE, Context
from porism.systeme.engine.outcomes import Instance, Outcome, Status

Allowance = Effort  # a second name, which programs may use

__all__ = ["EVERYTHING", "INCIDENCE", "Allowance", "Context", "Effort", "Instance", "Outcome", "Status"]
