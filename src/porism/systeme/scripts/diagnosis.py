"""What is said beside a verdict, and never changes it: a figure for a failure, and a warning of vacuous hypotheses."""

import time
from dataclasses import replace
from math import inf

from porism.systeme import formulas as f
from porism.systeme.effort import Effort
from porism.systeme.engine import Context
from porism.systeme.formulas import Proposition
from porism.systeme.scripts.deciding import Decider
from porism.systeme.scripts.goals import Goal, opened

_VACUITY_BUDGET = 50_000
_DRAWING_SECONDS = 1.0


def counter_figure(goal: Goal, fact: Proposition, effort: Effort) -> dict[str, tuple[float, ...]] | None:
    """A point is (x, y), a line is two of its points, and a circle is its centre and radius."""
    from porism.systeme import figures  # numpy is loaded only when a proof fails

    # Under a budget the count of attempts alone ends the drawing, so that the figure is the same on any machine.
    deadline = min(effort.deadline, time.monotonic() + _DRAWING_SECONDS if effort.budget == inf else inf)
    try:
        placing = figures.counter_figure(goal.variables, goal.hypotheses, fact, deadline=deadline)
    except (ArithmeticError, RecursionError):
        return None
    places: dict[str, tuple[float, ...]] = {}
    for name, thing in (placing or {}).items():
        if isinstance(thing, figures.Line):
            places[name] = thing.first.real, thing.first.imag, thing.second.real, thing.second.imag
        elif isinstance(thing, figures.Circle):
            places[name] = thing.centre.real, thing.centre.imag, thing.radius
        else:
            places[name] = thing.real, thing.imag
    return {name: tuple(map(float, place)) for name, place in places.items()} or None


def vacuity(statement: Proposition, empty: Context, effort: Effort) -> str | None:
    goal = Goal(statement)
    while isinstance(target := goal.target, f.Forall | f.Implies):
        if isinstance(target, f.Implies):
            goal = replace(goal.assuming(target.left), target=target.right)
        else:
            first = target.variables[0]
            goal, name = goal.declaring(first.name, first.sort, first.name)
            goal = replace(goal, target=opened(target, name))
    if goal.target == f.FALSE or not goal.hypotheses:  # that there is no figure is what it claims
        return None
    if Decider(empty).shows_quickly(goal, f.FALSE, effort, _VACUITY_BUDGET):
        return "the theorem is vacuous: its hypotheses contradict each other, so they have no figure"
    return None
