"""Puts the goals of a proof to the engine."""

from importlib.util import find_spec
from operator import is_

from porism.systeme import formulas as f
from porism.systeme.axioms import Family, axioms
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.engine import Context, Instance, Outcome, Status
from porism.systeme.formulas import Proposition, Variable
from porism.systeme.scripts.goals import Goal, Local
from porism.systeme.scripts.matching import exposed

_BLAME_BUDGET = 100_000  # for finding which conjunct of a failed goal to report


def axiom_named(name: str) -> Proposition | None:
    axiom = axioms().get(name)
    return axiom.statement if axiom and axiom.family is not Family.DERIVED else None


def solver_fault(solver: object) -> str | None:
    if solver not in ("z3", "cvc5"):
        return f"the solver is z3 or cvc5, not {solver!r}"
    return 'cvc5 is not installed: pip install "porism[cvc5]"' if solver == "cvc5" and not find_spec("cvc5") else None


class Decider:
    """Keeps the engine's context for each earlier goal whose hypotheses a later one may extend."""

    def __init__(self, empty: Context) -> None:
        """`empty` is a context with no objects. It is never changed, and lends its solver."""
        self._empty = empty
        self._known: list[tuple[tuple[Local, ...], Context]] = []

    def decide(self, goal: Goal, claim: Proposition, effort: Effort) -> tuple[Instance, ...] | None:
        """The instances that show the claim, or None if it is not shown. Raises `OutOfWork`."""
        outcome = self._prove(goal, claim, effort)
        effort.tick(0)
        if outcome.status is Status.EXHAUSTED:
            raise OutOfWork(effort.shortage)
        return outcome.instances if outcome.proved else None

    def blame(self, goal: Goal, claim: Proposition, effort: Effort) -> Proposition:
        """The first conjunct that does not follow, of a claim that does not."""
        blaming = effort.aside(_BLAME_BUDGET)
        while isinstance(shape := exposed(claim), f.And):
            outcome = self._prove(goal, shape.left, blaming)
            if outcome.status is Status.EXHAUSTED:
                break
            claim = shape.right if outcome.proved else shape.left
        return claim

    def shows_quickly(self, goal: Goal, claim: Proposition, effort: Effort, budget: int) -> bool:
        return self._prove(goal, claim, effort.aside(budget)).proved

    def _prove(self, goal: Goal, claim: Proposition, effort: Effort) -> Outcome:
        known, self._known = self._known, []  # a context that is interrupted is not used again
        while known and not (len(known[-1][0]) <= len(goal.locals) and all(map(is_, known[-1][0], goal.locals))):
            known.pop()
        if not known:
            known.append(((), self._empty.copy()))
        earlier, context = known[-1]
        if len(earlier) < len(goal.locals):
            context = context.copy()
            for local in goal.locals[len(earlier) :]:
                if isinstance(local.value, Variable):
                    context.declare([local.value])
                else:
                    context.assume(local.value)
            known.append((goal.locals, context))
        outcome = context.prove(claim, effort)
        if outcome.status is not Status.EXHAUSTED:
            self._known = known
        return outcome
