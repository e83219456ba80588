"""The cheapest set of theorem instances that reaches the goal.

Clingo picks a cheapest set that meets every constraint so far. If its closure misses the goal, the
closure is grown as far as it can go without reaching it; any proof must use one of the instances
that would take it further, and that is the next constraint.
"""

from __future__ import annotations

from collections.abc import Mapping

import clingo

from porism.reason.closure import Closure, Instance
from porism.reason.effort import Effort
from porism.reason.table import Row

_ALLOWANCE = 1200  # units of effort for one shortening


def shortest(start: Closure, costs: Mapping[Instance, int], goal: tuple[Row, ...], effort: Effort) -> list[Instance]:
    """The instances must reach the goal together, and come in the order in which they first applied."""
    best = _irredundant(start, list(costs), goal, effort)
    constraints: list[list[Instance]] = []
    by_cost = sorted(costs, key=costs.__getitem__)
    chosen: list[Instance] = []
    optimal, stop = True, effort.spent + _ALLOWANCE
    while effort.spent < stop:
        closure = start.copy()
        closure.chain(chosen, goal)
        if not closure.table.holds(goal):
            constraints.append(_frontier(closure, chosen, by_cost, goal, effort))
            chosen, optimal = [*chosen, min(constraints[-1], key=costs.__getitem__)], False
            continue
        chosen = chosen if optimal else _irredundant(start, chosen, goal, effort)
        if sum(map(costs.__getitem__, chosen)) < sum(map(costs.__getitem__, best)):
            best = chosen
        cheaper = None if optimal else _hitting_set(constraints, costs, sum(map(costs.__getitem__, best)), effort)
        if cheaper is None:
            break
        chosen, optimal = cheaper, True
    return best


def _irredundant(start: Closure, instances: list[Instance], goal: tuple[Row, ...], effort: Effort) -> list[Instance]:
    """A set from which nothing can be dropped, made of the earliest instances that will do."""
    kept: list[Instance] = []
    while True:
        closure = start.copy()
        waiting = closure.chain(kept, goal)[-1]
        used = 0
        while not closure.table.holds(goal):
            instance = instances[used]
            used += 1
            if not closure.table.holds(instance.gives):
                waiting = closure.chain([*waiting, instance], goal)[-1]
        effort.spend(1 + used / 20)
        if not used:
            return kept[::-1]
        kept.append(instances[used - 1])
        instances = instances[: used - 1]


def _frontier(
    closure: Closure, chosen: list[Instance], instances: list[Instance], goal: tuple[Row, ...], effort: Effort
) -> list[Instance]:
    frontier: list[Instance] = []
    grew = True
    while grew:
        grew, waiting = False, []
        for instance in instances:
            if not closure.table.holds(instance.wants):
                waiting.append(instance)
            elif not closure.table.holds(instance.gives):
                trial = closure.copy()
                trial.apply(instance, instance.gives)
                trial.settle()
                trial.chain(chosen, goal)
                effort.spend(0.25)
                if trial.table.holds(goal):
                    frontier.append(instance)
                else:
                    closure, grew = trial, True
        effort.spend(len(instances) / 400)
        instances = waiting
    return frontier


def _hitting_set(
    constraints: list[list[Instance]], costs: Mapping[Instance, int], below: int, effort: Effort
) -> list[Instance] | None:
    """The cheapest choice with one instance from each constraint, if it costs less than `below`."""
    instances = list(dict.fromkeys(instance for constraint in constraints for instance in constraint))
    number = {instance: i for i, instance in enumerate(instances)}
    program = [f"cost({i},{costs[instance]})." for i, instance in enumerate(instances)]
    program += [f":- {', '.join(f'not use({number[i]})' for i in constraint)}." for constraint in constraints]
    program += ["{ use(I) } :- cost(I,_). #minimize { C,I : use(I), cost(I,C) }. #show. #show I : use(I)."]
    control = clingo.Control([f"--opt-mode=opt,{below - 1}", "--opt-strategy=usc", "--solve-limit=5000"])
    control.add("base", [], "\n".join(program))
    control.ground([("base", [])])
    found = None
    with control.solve(yield_=True) as models:
        for model in models:
            found = [instances[i] for i in sorted(symbol.number for symbol in model.symbols(shown=True))]
    effort.spend(5)
    return found
