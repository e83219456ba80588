"""Changing a proposition into an equivalent one: by an equation, by unfolding, or by moving negations inward."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Term, Variable
from porism.systeme.scripts.goals import Goal, Local
from porism.systeme.scripts.matching import exposed, filled, match_term

Change = Callable[[Proposition], Proposition]


def rewritten_goal(goal: Goal, change: Change) -> Goal:
    changed = (
        local if isinstance(local.value, Variable) else Local(local.label, change(local.value)) for local in goal.locals
    )
    return Goal(change(goal.target), tuple(changed), goal.tag, goal.branch)


def _inside(proposition: Proposition, change: Change) -> Proposition:
    match proposition:
        case f.Not() | f.Forall() | f.Exists():
            return replace(proposition, body=change(proposition.body))
        case f.And() | f.Or() | f.Implies() | f.Iff():
            return type(proposition)(change(proposition.left), change(proposition.right))
    return proposition


def unfolded(proposition: Proposition, relation: str) -> Proposition:
    if isinstance(proposition, f.Atom) and proposition.relation == relation:
        return exposed(proposition)
    return _inside(proposition, lambda part: unfolded(part, relation))


def negations_pushed(proposition: Proposition) -> Proposition:
    match proposition:
        case f.Not(f.Not(body)):
            return negations_pushed(body)
        case f.Not(f.And(p, q)):
            proposition = f.Implies(p, f.Not(q))
        case f.Not(f.Or(p, q)):
            proposition = f.And(f.Not(p), f.Not(q))
        case f.Not(f.Implies(p, q)):
            proposition = f.And(p, f.Not(q))
        case f.Not(f.Forall(variables, body)):
            proposition = f.Exists(variables, f.Not(body))
        case f.Not(f.Exists(variables, body)):
            proposition = f.Forall(variables, f.Not(body))
        case f.Not(f.Compare(sign, x, y)) if sign != "=":
            return f.Compare("≤" if sign == "<" else "<", y, x)
    return _inside(proposition, negations_pushed)


def reversed_relation(proposition: Proposition) -> Proposition | None:
    match proposition:
        case f.Same(sort, a, b):
            return f.Same(sort, b, a)
        case f.Compare("=", x, y):
            return f.Compare("=", y, x)
        case f.Iff(p, q):
            return f.Iff(q, p)
        case f.Not(f.Same() | f.Compare() as body):
            turned = reversed_relation(body)
            return f.Not(turned) if turned else None
    return None


def rewritten(proposition: Proposition, equation: Proposition) -> Proposition:
    """Puts the right side for each occurrence of the left. The equation must hold, and have no placeholder."""
    if isinstance(equation, f.Same):
        return f.substitute(proposition, {equation.left: equation.right})
    if isinstance(proposition, f.Forall | f.Exists):
        # Under a binder of one of the equation's names, the same text would mean something else.
        names = f.free_names(equation)
        if any(variable.name in names for variable in proposition.variables):
            return proposition
    if isinstance(equation, f.Iff) and proposition == equation.left:
        return equation.right
    if isinstance(equation, f.Compare) and isinstance(proposition, f.Compare):
        left, right = (_replaced(side, equation.left, equation.right) for side in (proposition.left, proposition.right))
        return f.Compare(proposition.operator, left, right)
    return _inside(proposition, lambda part: rewritten(part, equation))


def _replaced(term: Term, old: Term, new: Term) -> Term:
    if term == old:
        return new
    if isinstance(term, f.Operation):
        return f.Operation(term.operator, _replaced(term.left, old, new), _replaced(term.right, old, new))
    return term


def first_instance(equation: f.Compare, proposition: Proposition) -> Proposition:
    """The equation with its placeholders filled from the first term that its left side fits."""
    for term in _terms(proposition):
        if (values := match_term(equation.left, term)) is not None:
            return filled(equation, values)
    return equation


def _terms(formula: Proposition | Term) -> Iterator[Term]:
    if isinstance(formula, Term):
        yield formula
    match formula:
        case f.Not(body):
            yield from _terms(body)
        case f.And() | f.Or() | f.Implies() | f.Iff() | f.Compare() | f.Operation():
            yield from _terms(formula.left)
            yield from _terms(formula.right)
