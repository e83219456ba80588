"""Lean's tactics that rewrite or calculate. Each takes the main goal, and gives the goals that replace it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Variable
from porism.systeme.scripts import arithmetic, rewriting
from porism.systeme.scripts.goals import Goal, Local
from porism.systeme.scripts.logic import hypothesis, is_assumed, is_evident
from porism.systeme.scripts.matching import filled, has_placeholders, match
from porism.systeme.scripts.session import Session
from porism.systeme.scripts.terms import TermChecker, reflexive
from porism.systeme.syntax.elaboration import within_limits
from porism.systeme.syntax.expressions import Node, fault


def _changed(session: Session, goal: Goal, places: Sequence[Node], change: rewriting.Change) -> Goal:
    """Applies the change at the named hypotheses, or else to the target."""
    if places and places[0].text == "*":
        return session.restated(goal, rewriting.rewritten_goal(goal, change))
    chosen = [hypothesis(goal, place)[0] for place in places if place.text != "⊢"]
    changed = tuple(
        Local(local.label, change(local.value))
        if any(local is other for other in chosen) and not isinstance(local.value, Variable)
        else local
        for local in goal.locals
    )
    target = change(goal.target) if len(chosen) < len(places) or not places else goal.target
    return session.restated(goal, replace(goal, target=target, locals=changed))


def rewrite(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    rules, *places = tactic.parts
    for rule in rules.parts:
        before, goal = goal, _changed(session, goal, places, partial(_by_rule, session, goal, rule))
        if goal == before:
            cause = "the left side of this equation does not occur in what is rewritten"
            raise fault(rule, cause)
    if tactic.text != "rewrite" and (
        reflexive(goal.target) or (tactic.text == "rwa" and is_assumed(goal, goal.target))
    ):
        return []
    if tactic.text == "rwa":
        raise fault(tactic, f"after rewriting, {goal.target} is not a hypothesis")
    return [goal]


def _by_rule(session: Session, goal: Goal, rule: Node, proposition: Proposition) -> Proposition:
    backward = rule.kind == "←"
    term = rule.parts[0] if backward else rule
    checker = TermChecker(session, goal)
    application = checker.generalized(term)
    equation = filled(application.claim, application.values)
    if not isinstance(equation, f.Same | f.Iff | f.Compare) or rewriting.reversed_relation(equation) is None:
        raise fault(rule, f"{equation} is not an equation", unsupported=isinstance(equation, f.Implies))
    if backward:
        equation = rewriting.reversed_relation(equation) or equation
    if isinstance(equation, f.Compare) and has_placeholders(equation):
        equation = rewriting.first_instance(equation, proposition)
        if isinstance(equation, f.Compare) and has_placeholders(equation.left):
            return proposition
    if has_placeholders(equation):
        raise fault(rule, "an argument of this equation could not be inferred; write each one out", unsupported=True)
    match(
        application.claim,
        (rewriting.reversed_relation(equation) or equation) if backward else equation,
        application.values,
    )
    checker.settled(term, application)
    return within_limits(rule, rewriting.rewritten(proposition, equation))


def push_neg(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    return [_changed(session, goal, tactic.parts, rewriting.negations_pushed)]


def symm(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    def turned(relation: Proposition) -> Proposition:
        if (result := rewriting.reversed_relation(relation)) is None:
            raise fault(tactic, f"symm does not apply to {relation}")
        return result

    return [_changed(session, goal, tactic.parts, turned)]


def unfold(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    names, *places = tactic.parts
    for name in names.parts:
        change = partial(rewriting.unfolded, relation=name.text.rpartition(".")[2])
        before, goal = goal, _changed(session, goal, places, change)
        if goal == before:
            raise fault(name, f"there is no abbreviation {name.text} to unfold here")
    return [goal]


def linarith(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    checker = TermChecker(session, goal)
    facts = [*(() if tactic.text.endswith("only") else goal.hypotheses), *map(checker.infer, tactic.parts)]
    if not arithmetic.follows_linearly(session, facts, goal.target, products=tactic.text.startswith("n")):
        raise fault(tactic, f"{tactic.text} does not prove {goal.target}; unlike euclid_finish, it knows no geometry")
    session.note(tactic, goal, claim=goal.target)
    return []


def ring(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    if not isinstance(goal.target, f.Compare) or not arithmetic.is_identity(session, goal.target):
        raise fault(tactic, f"{goal.target} is not an identity")
    session.note(tactic, goal, claim=goal.target)
    return []


def tauto(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    if not arithmetic.follows_by_logic(session, goal.hypotheses, goal.target):
        # Lean's tauto also tries a little with quantifiers and equalities.
        simple = not any(sign in str(goal) for sign in "∀∃=≠")
        raise fault(tactic, f"{goal.target} does not follow by propositional logic", unsupported=not simple)
    session.note(tactic, goal, claim=goal.target)
    return []


def simplify(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    """What a simplifier leaves cannot be foretold, so it is followed only where it must close the goal."""
    if tactic.parts or not is_evident(goal, goal.target):
        raise fault(tactic, f"{tactic.text} is read only where the goal is among the hypotheses", unsupported=True)
    return []
