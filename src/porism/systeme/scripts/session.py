"""What the tactics of one proof share: the engine, the lemmas in reach, the work left, the trace and the moves."""

from collections.abc import Callable
from dataclasses import replace

from porism.systeme.effort import Effort
from porism.systeme.formulas import Implies, Or, Proposition, Variable
from porism.systeme.scripts.deciding import Decider, axiom_named
from porism.systeme.scripts.derivation import Cited, Derived, Introduced, Move, Shown, Split
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.library import Theorem
from porism.systeme.scripts.reals import may_be_in_mathlib, real_lemma
from porism.systeme.scripts.results import AxiomInstance, Status, TheoremCheck, TraceStep
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.elaboration import Elaborator
from porism.systeme.syntax.expressions import Node, fault


class Unproved(ReadError):
    """The engine could not show a fact among the hypotheses of a goal."""

    def __init__(self, tactic: Node, goal: Goal, fact: Proposition) -> None:
        super().__init__(f"{tactic.text} could not show {fact}", tactic.line, tactic.column)
        self.goal = goal
        self.fact = fact


class Session:
    def __init__(
        self,
        theorem: Theorem,
        effort: Effort,
        decider: Decider,
        verdict_on: Callable[[Theorem, Effort], TheoremCheck],
        interpret: Callable[["Session", Node, list[Goal]], list[Goal]],
    ) -> None:
        self.effort = effort
        self.steps: list[TraceStep] = []
        self.moves: list[tuple[int, Move]] = []  # each with its branch
        self.line = theorem.declaration.line
        self._branches = 0
        self._theorem = theorem
        self._decider = decider
        self._verdict_on = verdict_on
        self._interpret = interpret

    def tick(self, place: Node | None = None) -> int:
        """Counts a unit of work, and gives a number that it has not given before. Raises `OutOfWork`."""
        self.line = place.line if place else self.line
        self.effort.tick()
        return int(self.effort.spent)

    def record(self, goal: Goal, move: Move) -> None:
        self.moves.append((goal.branch, move))

    def aim(self, goal: Goal, target: Proposition, tag: str = "") -> Goal:
        """A new goal among the same hypotheses."""
        self._branches += 1
        self.record(goal, Shown(target, self._branches))
        return Goal(target, goal.locals, tag, self._branches)

    def suppose(self, goal: Goal, fact: Proposition, label: str, target: Proposition) -> Goal:
        """A new goal with one more hypothesis."""
        inner = self.aim(goal, Implies(fact, target))
        self.record(inner, Introduced(fact))
        return replace(inner, target=target).assuming(fact, label)

    def split(self, goal: Goal, fact: Or, tags: tuple[str, str] = ("inl", "inr")) -> tuple[Goal, Goal]:
        """The goal for each case of a known disjunction. The caller adds the case's hypothesis."""
        self._branches += 2
        left, right = self._branches - 1, self._branches
        self.record(goal, Split(fact, left, right))
        return replace(goal, tag=tags[0], branch=left), replace(goal, tag=tags[1], branch=right)

    def restated(self, before: Goal, after: Goal) -> Goal:
        """The second goal, which is the first with some hypotheses or the target put in an equivalent way."""
        known = set(before.hypotheses)
        for local in after.locals:
            if not isinstance(local.value, Variable) and local.value not in known:
                self.record(before, Derived(local.value))
        return after if after.target == before.target else self.aim(after, after.target, after.tag)

    def elaborator(self, goal: Goal) -> Elaborator:
        return Elaborator(goal.scope(), self._theorem.declaration.namespaces + self._theorem.declaration.opened)

    def proposition(self, tree: Node, goal: Goal) -> Proposition:
        return self.elaborator(goal).proposition(tree)

    def run(self, block: Node, goals: list[Goal], *, closing: Node | None = None) -> list[Goal]:
        """With `closing`, the block must leave no goal, and that is where the fault is if it does."""
        left = self._interpret(self, block, goals)
        if closing and left:
            more = f", and {len(left) - 1} more" if len(left) > 1 else ""
            raise fault(block.parts[-1] if block.parts else closing, f"a goal is left unproved: {left[0].target}{more}")
        return left

    def lemma(self, name: Node, goal: Goal) -> tuple[Proposition, tuple[bool, ...]]:
        """What a global name states, and which of its leading arguments are implicit."""
        cited, implicit = self._cited(name)
        self.record(goal, cited)
        return cited.statement, implicit

    def _cited(self, name: Node) -> tuple[Cited, tuple[bool, ...]]:
        if theorem := self._theorem.find(name):
            verdict = self._verdict_on(theorem, self.effort)
            if not verdict.valid or theorem.statement is None:
                where = f"{theorem.module.name}, " if theorem.module.name else ""
                cause = f"{name.text} is not checked ({where}line {verdict.line}: {verdict.message[:300]})"
                raise fault(name, cause, unsupported=verdict.status is Status.UNSUPPORTED)
            self._theorem.uses |= {theorem, *theorem.uses}
            return Cited(theorem.statement, theorem), theorem.implicit
        declaration = self._theorem.declaration
        for prefix in ("", *(f"{space}." for space in declaration.namespaces + declaration.opened)):
            if axiom := axiom_named(prefix + name.text):
                return Cited(axiom, prefix + name.text), ()
        if known := real_lemma(name.text):
            return Cited(known[0], None), known[1]
        if may_be_in_mathlib(name.text):
            raise fault(name, f'"{name.text}" may be a lemma of Mathlib, and is not read', unsupported=True)
        raise fault(name, f'unknown identifier "{name.text}"')

    def establish(
        self,
        tactic: Node,
        goal: Goal,
        claim: Proposition,
        *,
        rule: Node | None = None,
        gives: Proposition | None = None,
    ) -> None:
        """Has the engine show the claim. Raises `Unproved` if it cannot."""
        instances = self._decider.decide(goal, claim, self.effort)
        if instances is None:
            raise Unproved(tactic, goal, self._decider.blame(goal, claim, self.effort))
        self.record(goal, Derived(claim, instances))
        listed = tuple(dict.fromkeys(AxiomInstance(each.axiom, each.arguments) for each in instances))
        self.note(tactic, goal, claim=claim, rule=rule, gives=gives, instances=listed)

    def note(
        self,
        tactic: Node,
        goal: Goal,
        *,
        claim: Proposition | None = None,
        rule: Node | None = None,
        gives: Proposition | None = None,
        instances: tuple[AxiomInstance, ...] = (),
    ) -> None:
        place = tactic.line, tactic.column, tactic.text
        self.steps.append(
            TraceStep(*place, goal.variables, goal.hypotheses, claim, instances, rule and _written(rule), gives)
        )


def _written(term: Node, inner: bool = False) -> str:
    parts = [_written(part, inner=term.kind != "group" or inner) for part in term.parts]
    match term.kind:
        case "name" | "number":
            return term.text
        case "group":
            return parts[0]
        case "apply":
            return f"({' '.join(parts)})" if inner else " ".join(parts)
        case "field":
            return f"{parts[0]}.{term.text}"
        case "segment":
            return f"({'─'.join(parts)})"
        case "△":
            return f"(△ {':'.join(parts)})"
    return "_"
