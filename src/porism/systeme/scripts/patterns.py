"""Taking hypotheses apart by the patterns of `rcases`, `obtain` and `intro`."""

from dataclasses import replace

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Variable
from porism.systeme.scripts.derivation import Derived, Introduced, Obtained
from porism.systeme.scripts.goals import Goal, Local, opened
from porism.systeme.scripts.matching import exposed, same
from porism.systeme.scripts.rewriting import rewritten_goal
from porism.systeme.scripts.session import Session
from porism.systeme.syntax.elaboration import sort_named, within_limits
from porism.systeme.syntax.expressions import Node, fault, node, past_limit
from porism.systeme.syntax.limits import MOST_GOALS


def named(place: Node, label: str = "_") -> Node:
    return node("name", place, text=label)


def introduce(session: Session, goal: Goal, pattern: Node) -> list[Goal]:
    target = exposed(goal.target)
    if isinstance(target, f.Forall):
        goal, name = _declare(goal, pattern, target.variables[0])
        session.record(goal, Introduced(Variable(name, target.variables[0].sort)))
        return [replace(goal, target=opened(target, name))]
    if isinstance(target, f.Implies):
        session.record(goal, Introduced(target.left))
        return destruct(session, replace(goal, target=target.right), target.left, pattern)
    raise fault(pattern, f"there is nothing left to introduce in {goal.target}")


def _declare(goal: Goal, pattern: Node, variable: Variable) -> tuple[Goal, str]:
    if pattern.kind == "typed" and sort_named(pattern.parts[1]) == variable.sort:
        pattern = pattern.parts[0]
    if pattern.kind != "name":
        raise fault(pattern, f"expected a name for a {variable.sort}")
    return goal.declaring(pattern.text, variable.sort, variable.name)


def destruct(session: Session, goal: Goal, fact: Proposition, pattern: Node) -> list[Goal]:
    """The goals that remain when `fact`, which is known, is added in the shape of the pattern."""
    session.tick()
    if pattern.kind == "name":
        if pattern.text == "rfl":
            return [substituted(session, goal, fact, pattern)]
        return [goal.assuming(fact, pattern.text)]
    if pattern.kind == "typed":
        stated = session.proposition(pattern.parts[1], goal)
        if not same(stated, fact):
            raise fault(pattern, f"this hypothesis is {fact}, not {stated}")
        return destruct(session, goal, stated, pattern.parts[0])
    shape = exposed(fact)
    if isinstance(shape, f.Truth):
        return [goal] if shape.value else []
    first, *others = pattern.parts or [named(pattern)]
    rest = node(pattern.kind, pattern, *others) if len(others) > 1 else others[0] if others else named(pattern)
    if isinstance(shape, f.Or):
        if pattern.kind != "|":
            first, rest = named(pattern), named(pattern)
        left, right = session.split(goal, shape)
        return destruct(session, left, shape.left, first) + destruct(session, right, shape.right, rest)
    if isinstance(shape, f.Iff):
        shape = f.And(f.Implies(shape.left, shape.right), f.Implies(shape.right, shape.left))
        session.record(goal, Derived(shape))
    if isinstance(shape, f.Exists) and pattern.kind == "⟨":
        goal, name = _declare(goal, first, shape.variables[0])
        session.record(goal, Obtained(shape, name))
        return destruct(session, goal, opened(shape, name), rest)
    if isinstance(shape, f.And) and pattern.kind == "⟨":
        goals: list[Goal] = []
        for case in destruct(session, goal, shape.left, first):
            # `rfl` in the first part renames objects, and must do so in the second as well.
            if _substitutes(first):
                raise fault(first, "rfl is read only as the last part of a pattern", unsupported=True)
            goals += destruct(session, case, shape.right, rest)
            if len(goals) > MOST_GOALS:
                raise past_limit(pattern, f"this makes more than {MOST_GOALS} goals")
        return goals
    raise fault(pattern, f"{fact} cannot be taken apart by this pattern", unsupported=isinstance(shape, f.Same))


def _substitutes(pattern: Node) -> bool:
    return pattern.text == "rfl" or any(map(_substitutes, pattern.parts))


def substituted(session: Session, goal: Goal, equation: Proposition, place: Node) -> Goal:
    """Uses up an equation with a variable on one side. As in Lean, the right one goes if there is a choice."""
    match equation:
        case f.Same(_, kept, gone):
            result = rewritten_goal(goal, lambda formula: f.substitute(formula, {gone: kept}))
            if gone == kept:
                return goal
        case f.Compare("=", value, f.Real(gone)) | f.Compare("=", f.Real(gone), value) if gone not in f.free_names(
            value
        ):
            result = rewritten_goal(
                goal, lambda formula: within_limits(place, f.substitute(formula, {}, {gone: value}))
            )
        case _:
            raise fault(place, f"{equation} is not an equation with a variable on one side")
    hidden = (
        Local("_", local.value) if isinstance(local.value, Variable) and local.value.name == gone else local
        for local in result.locals
    )
    return session.restated(goal, replace(result, locals=tuple(hidden)))


def split_products(session: Session, goal: Goal, start: int = 0, *, witnesses: bool = False) -> Goal:
    """Replaces each conjunction among the hypotheses from `start` on by its parts, and on request each existential."""
    waiting = [local for local in goal.locals[start:] if _is_product(local.value, witnesses)]
    for local in waiting:
        assert not isinstance(local.value, Variable)
        goal = _split(session, goal.without(local), local.value, local.label, witnesses)
    return goal


def _is_product(value: Variable | Proposition, witnesses: bool) -> bool:
    if isinstance(value, Variable | f.Not):
        return False
    return isinstance(exposed(value), (f.And, f.Exists) if witnesses else f.And)


def _split(session: Session, goal: Goal, fact: Proposition, stem: str, witnesses: bool) -> Goal:
    shape = exposed(fact)
    if isinstance(shape, f.And):
        return _split(session, _split(session, goal, shape.left, "left", witnesses), shape.right, "right", witnesses)
    if isinstance(shape, f.Exists) and witnesses:
        goal, name = goal.declaring("_", shape.variables[0].sort, shape.variables[0].name)
        session.record(goal, Obtained(shape, name))
        return _split(session, goal, opened(shape, name), "h", witnesses)
    return goal.assuming(fact, goal.unused(stem))
