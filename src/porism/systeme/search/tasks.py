"""A goal among hypotheses, with the engine's view of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from porism.systeme import formulas as f
from porism.systeme.anatomy import parts
from porism.systeme.engine import Context
from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.search.rules import Use

_LETTERS = {Sort.POINT: "pqrstuvw", Sort.LINE: "LMN", Sort.CIRCLE: "αβγ"}


@dataclass(frozen=True, slots=True)
class Task:
    variables: tuple[Variable, ...]
    hypotheses: tuple[Proposition, ...]
    derived: tuple[Proposition, ...]  # these follow from the hypotheses, so a figure need not be drawn to meet them
    goal: Proposition
    context: Context
    retired: tuple[str, ...] = ()  # names that stand for another object

    def merged(self) -> Task:
        """The same task with one name for objects that are given to be equal, since a figure keeps its points apart."""
        same = next((p for p in self.hypotheses if isinstance(p, f.Same) and p.left != p.right), None)
        if same is None:
            return self
        kept, gone = (v.name for v in self.variables if v.name in (same.left, same.right))
        hypotheses, derived, (goal,) = (
            tuple(f.substitute(fact, {gone: kept}) for fact in facts)
            for facts in ([p for p in self.hypotheses if p != same], self.derived, [self.goal])
        )
        variables = tuple(v for v in self.variables if v.name != gone)
        return Task(variables, hypotheses, derived, goal, self.context, (*self.retired, gone)).merged()

    def assuming(self, facts: Sequence[Proposition], made: Sequence[Variable] = (), *, derived: bool = False) -> Task:
        context = self.context.copy()
        context.declare(made)
        for fact in facts:
            context.assume(fact)
        task = replace(self, variables=(*self.variables, *made), context=context)
        new = tuple(part for fact in facts for part in parts(fact))
        return replace(task, derived=self.derived + new) if derived else replace(task, hypotheses=self.hypotheses + new)

    def after(self, use: Use) -> Task:
        return self.assuming(use.gives, use.variables, derived=not use.made)

    def names_for(self, uses: Iterable[Use]) -> dict[str, str]:
        """A new name in the script for each object that the constructions make."""
        taken = {variable.name for variable in self.variables} | set(self.retired)
        taken |= {variable.name for variable in self.goal.variables} if isinstance(self.goal, f.Exists) else set()
        names: dict[str, str] = {}
        for use in uses:
            for variable in use.variables:
                ends = "".join(names.get(name, name) for name in use.arguments)
                is_join = use.rule.name == "line_from_points" and len(ends) == 2 and ends.isascii()
                wishes = _spare(variable.sort, [ends.upper()] if is_join else [])
                names[variable.name] = next(name for name in wishes if name not in taken)
                taken.add(names[variable.name])
        return names


def _spare(sort: Sort, first: list[str]) -> Iterator[str]:
    yield from first
    yield from (f"{letter}{number or ''}" for number in count() for letter in _LETTERS[sort])


def renamed(use: Use, names: dict[str, str]) -> Use:
    return Use(use.rule, tuple(names.get(n, n) for n in use.arguments), tuple(names[n] for n in use.made))


def task_of(statement: Proposition) -> Task | None:
    """The statement after its introductions, or None if it binds a name twice."""
    task = Task((), (), (), statement, Context())
    while isinstance(goal := task.goal, f.Forall | f.Implies):
        if isinstance(goal, f.Implies):
            task = replace(task.assuming([goal.left]), goal=goal.right)
        elif {v.name for v in goal.variables} & {v.name for v in task.variables}:
            return None
        else:
            task = replace(task.assuming([], goal.variables), goal=goal.body)
    return task


def by_cases(fact: Proposition, if_so: Sequence[str], if_not: Sequence[str]) -> list[str]:
    lines = [f"by_cases ({fact})"]
    for first, *rest in (if_so, if_not):
        lines += [f"· {first}", *(f"  {line}" for line in rest)]
    return lines
