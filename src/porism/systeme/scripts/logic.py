"""Lean's tactics for the connectives and quantifiers. Each takes the main goal, and gives the goals that replace it."""

from dataclasses import replace

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Variable
from porism.systeme.scripts.goals import Goal, Local
from porism.systeme.scripts.matching import exposed, same
from porism.systeme.scripts.patterns import destruct, introduce, named, substituted
from porism.systeme.scripts.rewriting import negations_pushed
from porism.systeme.scripts.session import Session
from porism.systeme.scripts.terms import TermChecker, reflexive
from porism.systeme.syntax.elaboration import ungrouped
from porism.systeme.syntax.expressions import Node, fault, node


def hypothesis(goal: Goal, name: Node) -> tuple[Local, Proposition]:
    local = goal.find(name.text)
    if local is None or isinstance(local.value, Variable):
        raise fault(name, f'there is no hypothesis called "{name.text}"')
    return local, local.value


def is_assumed(goal: Goal, claim: Proposition) -> bool:
    return any(same(fact, claim) for fact in goal.hypotheses)


def is_evident(goal: Goal, claim: Proposition) -> bool:
    """Whether each conjunct is a hypothesis or holds by reflexivity."""
    if claim == f.TRUE or reflexive(claim) or is_assumed(goal, claim):
        return True
    shape = exposed(claim)
    return isinstance(shape, f.And) and is_evident(goal, shape.left) and is_evident(goal, shape.right)


def _is_contradictory(session: Session, goal: Goal) -> bool:
    for fact in goal.hypotheses:
        session.tick()
        shape = exposed(fact)
        denied = shape.left if isinstance(shape, f.Implies) and shape.right == f.FALSE else None
        if fact == f.FALSE or (denied and (is_assumed(goal, denied) or reflexive(denied))):
            return True
    return False


def intro(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    goals = [goal]
    while tactic.text == "intros" and not tactic.parts and isinstance(goals[0].target, f.Forall | f.Implies):
        goals = introduce(session, goals[0], named(tactic))
    for pattern in tactic.parts or ([] if tactic.text == "intros" else [named(tactic)]):
        goals = [case for goal in goals for case in introduce(session, goal, pattern)]
    return goals


def exact(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    checker = TermChecker(session, goal, holes_allowed=tactic.text != "exact")
    (checker.apply if tactic.text == "apply" else checker.check)(tactic.parts[0], goal.target)
    return checker.holes


def have(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    pattern, stated, proof = tactic.parts
    checker = TermChecker(session, goal, holes_allowed=True)
    claim = checker.infer(proof) if stated.kind == "absent" else session.proposition(stated, goal)
    if proof.kind == "absent":
        return [session.aim(goal, claim), *destruct(session, goal, claim, pattern)]
    if stated.kind != "absent":
        checker.check(proof, claim)
    if tactic.text == "replace":
        goal = goal.without(_local_fact(goal, pattern))
    elif tactic.text == "obtain" and pattern.kind != "name":
        goal = goal.without(_local_fact(goal, proof))
    return destruct(session, goal, claim, pattern) + checker.holes


def _local_fact(goal: Goal, term: Node) -> Local | None:
    term = ungrouped(term)
    local = goal.find(term.text) if term.kind == "name" else None
    return None if local is None or isinstance(local.value, Variable) else local


def suffices(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    label, stated, proof = tactic.parts
    claim = session.proposition(stated, goal)
    TermChecker(session, session.suppose(goal, claim, label.text, goal.target)).check(proof, goal.target)
    return [session.aim(goal, claim)]


def cases(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    subject, *given = tactic.parts
    fact = TermChecker(session, goal).infer(subject)
    goal, shape = goal.without(_local_fact(goal, subject)), exposed(fact)
    if tactic.text == "rcases" and given:
        return destruct(session, goal, fact, given[0])
    if isinstance(shape, f.Same):
        return [substituted(session, goal, shape, tactic)]
    either = isinstance(shape, f.Or)
    arms = {arm.parts[0].text: arm for arm in given if arm.kind == "arm"}
    tags = ["inl", "inr"] if either else ["intro"]
    if arms and (sorted(arms) != tags or len(given) != len(tags)):
        raise fault(tactic, f"the alternatives for {fact} are {' and '.join(tags)}", unsupported="_" in arms)
    if arms and either:
        given = [(*arms[tag].parts[2:], named(tactic))[0] for tag in tags]
    elif arms:
        given = list(arms["intro"].parts[2:])
    names = [*given, named(tactic), named(tactic)][:2]
    goals = destruct(session, goal, fact, node("|" if either else "⟨", tactic, *names))
    if not arms:
        return goals
    left: list[Goal] = []
    for tag, case in zip(tags, goals, strict=False):
        block = arms[tag].parts[1]
        left += [case] if block.kind == "absent" else session.run(block, [case], closing=arms[tag])
    return left


def by_cases(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    label, stated = tactic.parts
    claim = session.proposition(stated, goal)
    holds, fails = session.split(goal, f.Or(claim, f.Not(claim)), ("pos", "neg"))
    return [holds.assuming(claim, label.text), fails.assuming(f.Not(claim), label.text)]


def by_contra(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    denial = goal.target.body if isinstance(goal.target, f.Not) else f.Not(goal.target)
    label = tactic.parts[0].text if tactic.parts else "this" if tactic.text == "by_contra!" else "_"
    return [session.suppose(goal, negations_pushed(denial) if tactic.text == "by_contra!" else denial, label, f.FALSE)]


def exfalso(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    return [session.aim(goal, f.FALSE)]


def constructor(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    match exposed(goal.target):
        case f.And(p, q):
            return [session.aim(goal, p, "left"), session.aim(goal, q, "right")]
        case f.Iff(p, q):
            return [session.aim(goal, f.Implies(p, q), "mp"), session.aim(goal, f.Implies(q, p), "mpr")]
        case f.Or(p, _):
            return [session.aim(goal, p)]
        case f.Exists():
            raise fault(tactic, "a witness left open is not read; give it with use", unsupported=True)
        case target if target == f.TRUE or reflexive(target):
            return []
    raise fault(tactic, f"no constructor applies to {goal.target}")


def split_ands(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    shape = exposed(goal.target)
    if not isinstance(shape, f.And):
        return [goal]
    parts = session.aim(goal, shape.left), session.aim(goal, shape.right)
    return [case for part in parts for case in split_ands(session, tactic, part)]


def choose_side(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    shape = exposed(goal.target)
    if not isinstance(shape, f.Or):
        raise fault(tactic, f"{tactic.text} needs a disjunction, but the goal is {goal.target}")
    return [session.aim(goal, shape.left if tactic.text == "left" else shape.right)]


def use(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    """Gives the witnesses. `use` and `exists` then close the goal if it is evident."""
    checker, target = TermChecker(session, goal, holes_allowed=True), goal.target
    for term in tactic.parts:
        shape = exposed(target)
        if isinstance(shape, f.Exists):
            target = checker.witnessed(term, shape)
        elif isinstance(shape, f.And):
            checker.check(term, shape.left)
            target = shape.right
        elif term is tactic.parts[-1] and target is not goal.target:
            checker.check(term, target)
            return checker.holes
        else:
            raise fault(term, f"there is no place for this witness in {target}")
    closed = tactic.text != "existsi" and is_evident(goal, target)
    return checker.holes + ([] if closed else [session.aim(goal, target)])


def close_at_once(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    match tactic.text:
        case "assumption":
            closed = is_assumed(goal, goal.target)
        case "rfl":
            closed = reflexive(goal.target)
        case "contradiction":
            closed = _is_contradictory(session, goal)
        case _:
            closed = is_evident(goal, goal.target) or _is_contradictory(session, goal)
    if not closed:
        raise fault(tactic, f"{tactic.text} does not prove {goal.target}")
    return []


def show(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    claim = session.proposition(tactic.parts[0], goal)
    if not same(claim, goal.target):
        raise fault(tactic, f"the goal is {goal.target}, not {claim}")
    return [replace(goal, target=claim)]


def specialize(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    head = term = ungrouped(tactic.parts[0])
    while head.kind == "apply":
        head = ungrouped(head.parts[0])
    local, _ = hypothesis(goal, head)
    checker = TermChecker(session, goal, holes_allowed=True)
    return [goal.without(local).assuming(checker.infer(term), local.label), *checker.holes]


def clear(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    for name in tactic.parts:
        if name.text in goal.scope():
            raise fault(name, "clear is read only for hypotheses", unsupported=True)
        goal = goal.without(hypothesis(goal, name)[0])
    return [goal]


def subst(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    for name in tactic.parts:
        if name.text in goal.scope():
            raise fault(name, "subst is read only with the name of an equation", unsupported=True)
        local, equation = hypothesis(goal, name)
        goal = substituted(session, goal.without(local), equation, name)
    return [goal]


def rename_i(session: Session, tactic: Node, goal: Goal) -> list[Goal]:
    """Gives the names to the last objects and hypotheses that have none."""
    nameless = [place for place, local in enumerate(goal.locals) if local.label == "_"]
    if len(nameless) < len(tactic.parts):
        raise fault(tactic, f"there are only {len(nameless)} hypotheses without a name")
    changed = list(goal.locals)
    for place, name in zip(reversed(nameless), reversed(tactic.parts), strict=False):
        changed[place] = Local(name.text, changed[place].value)
    return [replace(goal, locals=tuple(changed))]
