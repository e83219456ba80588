"""The cheapest set of theorem instances that reaches the goal.

Clingo picks a cheapest set that meets every constraint so far. If its closure misses the goal, the
closure is grown as far as it can go without reaching it; any proof must use one of the instances
that would take it further, and that is the next constraint.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

import clingo

from porism.reason.closure import Closure, Instance
from porism.reason.derivation import Stuck
from porism.reason.effort import Effort
from porism.reason.table import Row


class Shortener:
    """The instances must reach the goal together, and come in the order in which they first applied."""

    def __init__(self, start: Closure, costs: Mapping[Instance, int], goal: tuple[Row, ...], effort: Effort) -> None:
        self.start, self.costs, self.goal, self.effort = start, costs, goal, effort
        self._by_cost = sorted(costs, key=costs.__getitem__)
        self._constraints: list[list[Instance]] = []

    def cost(self, instances: Iterable[Instance]) -> int:
        return sum(map(self.costs.__getitem__, instances))

    def shortest(self, allowance: float) -> list[Instance]:
        """The cheapest set, or the cheapest found with that much effort."""
        some = self._irredundant(list(self.costs))
        return self.variant(allowance, below=self.cost(some)) or some

    def variant(
        self, allowance: float, *, below: int, without: Collection[Instance] = (), including: Sequence[Instance] = ()
    ) -> list[Instance] | None:
        """The cheapest set that costs less than `below`, leaves some instances out and takes others in."""
        best, stop = None, self.effort.spent + allowance
        required = [[instance] for instance in including]
        while self.effort.spent < stop:
            options = [[i for i in constraint if i not in without] for constraint in self._constraints]
            chosen = self._hitting_set(options + required, below)
            if chosen is None:
                break
            optimal = True
            while (closure := self._closure([*chosen])) is not None and self.effort.spent < stop:
                self._constraints.append(self._frontier(closure, chosen))
                further = next((i for i in self._constraints[-1] if i not in without), None)
                if further is None:
                    return best
                chosen, optimal = [*chosen, further], False
            if closure is None:
                if optimal:
                    return chosen
                chosen = list(dict.fromkeys([*including, *self._irredundant([*including, *chosen])]))
                if self.cost(chosen) < below:
                    best, below = chosen, self.cost(chosen)
        return best

    def _closure(self, instances: list[Instance]) -> Closure | None:
        """What follows from the instances, if the goal does not."""
        closure = self.start.copy()
        closure.chain(instances, self.goal)
        return None if closure.table.holds(self.goal) else closure

    def _irredundant(self, instances: list[Instance]) -> list[Instance]:
        """A set from which nothing can be dropped, made of the earliest instances that will do."""
        kept: list[Instance] = []
        while True:
            closure, used = self.start.copy(), 0
            waiting = closure.chain(kept, self.goal)[-1]
            while not closure.table.holds(self.goal):
                if used == len(instances):
                    raise Stuck("the instances do not reach the goal")
                instance = instances[used]
                used += 1
                if not closure.table.holds(instance.gives):
                    waiting = closure.chain([*waiting, instance], self.goal)[-1]
            self.effort.spend(1 + used / 30)
            if not used:
                return kept[::-1]
            kept.append(instances[used - 1])
            instances = instances[: used - 1]

    def _frontier(self, closure: Closure, chosen: list[Instance]) -> list[Instance]:
        frontier: list[Instance] = []
        instances, grew = self._by_cost, True
        while grew:
            grew, waiting = False, []
            for instance in instances:
                if not closure.table.holds(instance.wants):
                    waiting.append(instance)
                elif not closure.table.holds(instance.gives):
                    trial = closure.copy()
                    trial.apply(instance, instance.gives)
                    trial.settle()
                    trial.chain(chosen, self.goal)
                    self.effort.spend(0.2)
                    if trial.table.holds(self.goal):
                        frontier.append(instance)
                    else:
                        closure, grew = trial, True
            self.effort.spend(len(instances) / 500)
            instances = waiting
        return sorted(frontier, key=self.costs.__getitem__)

    def _hitting_set(self, constraints: list[list[Instance]], below: int) -> list[Instance] | None:
        """The cheapest choice with one instance from each constraint, if it costs less than `below`."""
        if not all(constraints) or below <= 0:
            return None
        if not constraints:
            return []
        instances = list(dict.fromkeys(instance for constraint in constraints for instance in constraint))
        number = {instance: i for i, instance in enumerate(instances)}
        program = [f"cost({i},{self.costs[instance]})." for i, instance in enumerate(instances)]
        program += [f":- {', '.join(f'not use({number[i]})' for i in constraint)}." for constraint in constraints]
        program += ["{ use(I) } :- cost(I,_). #minimize { C,I : use(I), cost(I,C) }. #show. #show I : use(I)."]
        control = clingo.Control([f"--opt-mode=opt,{below - 1}", "--opt-strategy=usc", "--solve-limit=5000"])
        control.add("base", [], "\n".join(program))
        control.ground([("base", [])])
        found = None
        with control.solve(yield_=True) as models:
            for model in models:
                found = [instances[i] for i in sorted(symbol.number for symbol in model.symbols(shown=True))]
        self.effort.spend(3 + len(instances) / 50)
        return found
