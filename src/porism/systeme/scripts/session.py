"""What the tactics of one proof share: the engine, the lemmas in reach, the work left and the trace."""

from collections.abc import Callable

from porism.systeme.formulas import Proposition
from porism.systeme.scripts.deciding import Decider, axiom_named
from porism.systeme.scripts.effort import Effort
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
        self.line = theorem.declaration.line
        self._theorem = theorem
        self._decider = decider
        self._verdict_on = verdict_on
        self._interpret = interpret

    def tick(self, place: Node | None = None) -> int:
        """Counts a unit of work, and gives a number that it has not given before. Raises `OutOfWork`."""
        self.line = place.line if place else self.line
        return self.effort.tick()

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

    def lemma(self, name: Node) -> tuple[Proposition, tuple[bool, ...]]:
        """What a global name states, and which of its leading arguments are implicit."""
        if theorem := self._theorem.find(name):
            verdict = self._verdict_on(theorem, self.effort)
            if not verdict.valid or theorem.statement is None:
                where = f"{theorem.module.name}, " if theorem.module.name else ""
                cause = f"{name.text} is not checked ({where}line {verdict.line}: {verdict.message[:300]})"
                raise fault(name, cause, unsupported=verdict.status is Status.UNSUPPORTED)
            self._theorem.uses |= {theorem, *theorem.uses}
            return theorem.statement, theorem.implicit
        declaration = self._theorem.declaration
        for prefix in ("", *(f"{space}." for space in declaration.namespaces + declaration.opened)):
            if axiom := axiom_named(prefix + name.text):
                return axiom, ()
        if known := real_lemma(name.text):
            return known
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
        self.note(tactic, goal, claim=claim, rule=rule, gives=gives, instances=instances)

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
