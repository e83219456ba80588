"""The tactics that LeanEuclid adds to Lean. Each takes one or more goals, and gives those that are left."""

from dataclasses import replace

from porism.systeme import formulas as f
from porism.systeme.formulas import Variable
from porism.systeme.scripts.derivation import Derived, Introduced
from porism.systeme.scripts.goals import Goal, opened
from porism.systeme.scripts.matching import exposed
from porism.systeme.scripts.patterns import destruct, named, split_products
from porism.systeme.scripts.session import Session
from porism.systeme.scripts.terms import TermChecker
from porism.systeme.syntax.expressions import Node, fault, node


def euclid_intros(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    """Introduces all it can, the body of a negation too, and splits the conjunctions."""
    goal = goals[0]
    while isinstance(target := exposed(goal.target), f.Forall | f.Implies):
        session.tick()
        if isinstance(target, f.Forall):
            first = target.variables[0]
            goal, name = goal.declaring(first.name, first.sort, first.name)
            session.record(goal, Introduced(Variable(name, first.sort)))
            goal = replace(goal, target=opened(target, name))
        else:
            session.record(goal, Introduced(target.left))
            goal = split_products(session, replace(goal.assuming(target.left), target=target.right), len(goal.locals))
    return [goal, *goals[1:]]


def euclid_finish(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    session.establish(tactic, goals[0], goals[0].target)
    return goals[1:]


def euclid_assert(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    claim = session.proposition(tactic.parts[0], goals[0])
    session.establish(tactic, goals[0], claim)
    return [goals[0].assuming(claim, "this"), *goals[1:]]


def euclid_apply(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    """Discharges one premise of the rule, names the objects that it gives, and adds the rest as hypotheses."""
    if len(goals) > 1:
        raise fault(tactic, f"euclid_apply needs a single goal, and there are {len(goals)}; take one at a time with ·")
    (goal,), (rule, *names) = goals, tactic.parts
    fact = TermChecker(session, goal).infer(rule)
    conditional = isinstance(fact, f.Implies)
    if isinstance(fact, f.Implies):
        session.establish(tactic, goal, fact.left, rule=rule, gives=fact.right)
        fact = fact.right
        session.record(goal, Derived(fact))
    else:
        session.note(tactic, goal, rule=rule, gives=fact)
        names = names if isinstance(fact, f.Exists) else []
    if names and not isinstance(exposed(fact), f.Exists | f.And | f.Or | f.Iff):
        raise fault(names[0], f'this rule constructs nothing to call "{names[0].text}": it gives {fact}')
    last = named(tactic, goal.unused("h"))
    cases = destruct(session, goal, fact, node("⟨", tactic, *names, last) if names else last)
    return [split_products(session, case, witnesses=conditional) for case in cases]


def split_ors(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    """As the original, it splits only the first goal further: `p ∨ q ∨ r` leaves the cases `p` and `q ∨ r`."""
    main, *others = goals
    for local in main.locals:
        fact = local.value
        if isinstance(fact, Variable) or not isinstance(exposed(fact), f.Or):
            continue
        main = main.without(local)
        while isinstance(shape := exposed(fact), f.Or):
            main, other = session.split(main, shape)
            others.insert(0, other.assuming(shape.right, other.unused("right")))
            fact = shape.left
        main = main.assuming(fact, main.unused("left"))
    return [main, *others]
