"""Proof terms: what a term proves, and whether it proves what is wanted."""

from dataclasses import dataclass, field

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.scripts.derivation import Derived, Specialised, Witnessed
from porism.systeme.scripts.goals import Goal, opened
from porism.systeme.scripts.matching import PLACEHOLDER, Values, exposed, filled, has_placeholders, match, same
from porism.systeme.scripts.rewriting import reversed_relation
from porism.systeme.scripts.session import Session
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.elaboration import ungrouped, within_limits
from porism.systeme.syntax.expressions import Node, fault, node

# Functions that are the same as a field of their first argument.
_AS_FIELDS = frozenset(
    {"Eq.symm", "Ne.symm", "Iff.symm", "Eq.trans", "And.left", "And.right", "Iff.mp", "Iff.mpr", "False.elim"}
    | {"Or.resolve_left", "Or.resolve_right"}
)
_CONSTRUCTORS = {"And.intro": f.And, "Exists.intro": f.Exists, "Iff.intro": f.Iff}


@dataclass(slots=True)
class Application:
    """A lemma or hypothesis part-way through its arguments. It proves `claim` once each premise has its proof."""

    claim: Proposition
    implicit: list[bool] = field(default_factory=list)  # for each argument to come, whether it is left out
    values: Values = field(default_factory=dict)
    premises: list[tuple[Node, Proposition]] = field(default_factory=list)
    given: list[tuple[f.Forall, str | f.Term]] = field(default_factory=list)  # each binder opened, and its value

    def open(self, binder: f.Forall, value: str | f.Term) -> None:
        self.given.append((binder, value))
        self.claim = opened(binder, value)


def reflexive(proposition: Proposition) -> bool:
    match proposition:
        case f.Same() | f.Compare("=" | "≤"):
            return proposition.left == proposition.right
        case f.Iff(p, q):
            return same(p, q)
    return False


class TermChecker:
    """Checks terms among the hypotheses of one goal. Each `?_` becomes a goal in `holes`."""

    def __init__(self, session: Session, goal: Goal, *, holes_allowed: bool = False) -> None:
        self._session = session
        self._goal = goal
        self._holes_allowed = holes_allowed
        self.holes: list[Goal] = []

    def check(self, term: Node, wanted: Proposition) -> None:
        self._session.tick()
        term = ungrouped(term)
        head, arguments = _spine(term)
        shape = exposed(wanted)
        name = head.text if head.kind == "name" and not self._goal.find(head.text) else ""
        if term.kind == "by":
            self.holes += self._session.run(term.parts[0], [self._session.aim(self._goal, wanted)], closing=term)
        elif term.kind == "?_" and self._holes_allowed:
            self.holes.append(self._session.aim(self._goal, wanted))
        elif term.kind in ("_", "?_"):
            raise fault(term, f"this placeholder needs a proof of {wanted}")
        elif term.kind == "⟨" or isinstance(shape, _CONSTRUCTORS.get(name, ())):
            self._construct(term, list(term.parts) if term.kind == "⟨" else arguments, wanted)
        elif name in ("Or.inl", "Or.inr") and len(arguments) == 1:
            if not isinstance(shape, f.Or):
                raise fault(term, f"{name} proves a disjunction, but the goal is {wanted}")
            self.check(arguments[0], shape.left if name == "Or.inl" else shape.right)
        elif name in ("rfl", "Iff.rfl", "le_rfl", "trivial", "True.intro") and not arguments:
            if not (wanted == f.TRUE if name in ("trivial", "True.intro") else reflexive(wanted)):
                raise fault(term, f"{name} does not prove {wanted}")
        elif name == "absurd" and len(arguments) == 2:
            self._contradict(*arguments)
        elif name == "False.elim" and len(arguments) == 1:
            self.check(arguments[0], f.FALSE)
        elif (owner := self._eliminated(term)) is not None:
            self.check(owner, f.FALSE)
        else:
            self._conclude(term, self.applied(term), wanted)
        self._session.record(self._goal, Derived(wanted))

    def infer(self, term: Node) -> Proposition:
        return self.settled(term, self.applied(term))

    def settled(self, place: Node, application: Application) -> Proposition:
        """Checks the premises, now that the placeholders have values, and gives what is proved."""
        for proof, premise in application.premises:
            self.check(proof, self._definite(proof, filled(premise, application.values)))
        claim = self._definite(place, filled(application.claim, application.values))
        for binder, value in application.given:
            general, value = filled(binder, application.values), _value(binder, value, application.values)
            assert isinstance(general, f.Forall)
            self._session.record(self._goal, Specialised(general, value))
        self._session.record(self._goal, Derived(claim))
        return claim

    def apply(self, term: Node, wanted: Proposition) -> None:
        """As the tactic: gives the term as many more arguments as it takes to reach the goal."""
        application = self.applied(term)
        while not match(application.claim, wanted, application.values):
            shape = exposed(application.claim)
            if not isinstance(shape, f.Forall | f.Implies):
                raise fault(term, f"this proves {_shown(application)}, which does not fit the goal {wanted}")
            application.implicit.clear()
            self._give(application, node("?_" if isinstance(shape, f.Implies) else "_", term))
        self._conclude(term, application, wanted)

    def witness(self, term: Node, variable: Variable) -> str | f.Term:
        elaborator = self._session.elaborator(self._goal)
        return elaborator.term(term) if variable.sort == Sort.REAL else elaborator.object(term, variable.sort)

    def witnessed(self, term: Node, claim: f.Exists) -> Proposition:
        """What is left to show of the claim, with the term for its first variable."""
        value = self.witness(term, claim.variables[0])
        self._session.record(self._goal, Witnessed(claim, value))
        return opened(claim, value)

    def applied(self, term: Node) -> Application:
        self._session.tick()
        head, arguments = _spine(ungrouped(term))
        explicit = head.kind == "@"
        application, arguments = self._head(head.parts[0] if explicit else head, arguments)
        if explicit:
            application.implicit.clear()
        for argument in arguments:
            self._pass_implicit(application, argument)
            self._give(application, argument)
        self._pass_implicit(application, term)
        return application

    def generalized(self, term: Node) -> Application:
        """The term with a placeholder for each object that it still takes."""
        application = self.applied(term)
        while isinstance(application.claim, f.Forall):
            self._give(application, node("_", term))
        return application

    def _conclude(self, term: Node, application: Application, wanted: Proposition) -> None:
        fits = match(application.claim, wanted, application.values)
        if not fits or not same(self.settled(term, application), wanted):
            raise fault(term, f"this proves {_shown(application)}, but the goal is {wanted}")

    def _definite(self, place: Node, proposition: Proposition) -> Proposition:
        if has_placeholders(within_limits(place, proposition)):
            raise fault(place, "an argument could not be inferred; write each one out", unsupported=True)
        return proposition

    def _construct(self, term: Node, parts: list[Node], wanted: Proposition) -> None:
        shape = exposed(wanted)
        if shape == f.TRUE and not parts:
            return
        if isinstance(shape, f.Iff):
            shape = f.And(f.Implies(shape.left, shape.right), f.Implies(shape.right, shape.left))
        if len(parts) < 2 or not isinstance(shape, f.And | f.Exists):
            raise fault(term, f"these {len(parts)} parts do not make a proof of {wanted}")
        if isinstance(shape, f.And):
            self.check(parts[0], shape.left)
            rest = shape.right
        else:
            rest = self.witnessed(parts[0], shape)
        if len(parts) == 2:
            self.check(parts[1], rest)
        else:
            self._construct(term, parts[1:], rest)

    def _contradict(self, proof: Node, refutation: Node) -> None:
        if not _needs_goal(proof):
            self.check(refutation, f.Not(self.infer(proof)))
            return
        denial = exposed(self.infer(refutation))
        if not isinstance(denial, f.Implies) or denial.right != f.FALSE:
            raise fault(refutation, "the second argument of absurd must be a negation")
        self.check(proof, denial.left)

    def _eliminated(self, term: Node) -> Node | None:
        """The `h` of `h.elim`."""
        if term.kind == "field" and term.text == "elim":
            return term.parts[0]
        if term.kind == "name" and term.text.endswith(".elim") and self._goal.find(term.text.partition(".")[0]):
            return node("name", term, text=term.text.removesuffix(".elim"))
        return None

    def _pass_implicit(self, application: Application, place: Node) -> None:
        while application.implicit[:1] == [True]:
            self._give(application, node("_", place))

    def _give(self, application: Application, argument: Node) -> None:
        shape = exposed(application.claim)
        del application.implicit[:1]
        if isinstance(shape, f.Implies):
            application.claim = shape.right
            if has_placeholders(shape.left) and not _needs_goal(argument):
                inner = self.applied(argument)
                if not has_placeholders(claim := within_limits(argument, filled(inner.claim, inner.values))):
                    match(shape.left, claim, application.values)
            application.premises.append((argument, shape.left))
        elif not isinstance(shape, f.Forall):
            raise fault(argument, f"there are too many arguments: what is left is {_shown(application)}")
        elif ungrouped(argument).kind in ("_", "?_"):
            application.open(shape, f"{PLACEHOLDER}{self._session.tick()}")
        elif shape.variables[0].sort != Sort.POINT or not self._give_corners(application, argument):
            application.open(shape, self.witness(argument, shape.variables[0]))

    def _give_corners(self, application: Application, argument: Node) -> bool:
        """The axiom table binds the corners of a segment, angle or triangle where LeanEuclid binds the shape."""
        if ungrouped(argument).kind == "name" or not (shape := self._session.elaborator(self._goal).shape(argument)):
            return False
        for corner in shape[1]:
            claim = application.claim
            if not isinstance(claim, f.Forall) or claim.variables[0].sort != Sort.POINT:
                raise fault(argument, f"a {shape[0]} is not expected here")
            application.open(claim, corner)
        return True

    def _head(self, head: Node, arguments: list[Node]) -> tuple[Application, list[Node]]:
        if head.kind == "typed":
            claim = self._session.proposition(head.parts[1], self._goal)
            self.check(head.parts[0], claim)
            return Application(claim), arguments
        if head.kind == "calc":
            return Application(self._calculated(head)), arguments
        if head.kind == "field":
            if shape := self._session.elaborator(self._goal).shape(head.parts[0]):
                return self._head(node("name", head, text=f"{shape[0]}.{head.text}"), [head.parts[0], *arguments])
            return self._field(head, self.infer(head.parts[0]), head.text, arguments)
        if head.kind != "name":
            valid_lean = head.kind in ("▸", "by", "⟨")
            raise fault(head, "what this term proves cannot be inferred; state it", unsupported=valid_lean)
        stem, _, last = head.text.rpartition(".")
        if local := self._goal.find(head.text.partition(".")[0]):
            if isinstance(local.value, Variable):
                raise fault(head, f'"{head.text}" is not a proof')
            if not stem:
                return Application(local.value), arguments
            return self._field(head, self.infer(node("name", head, text=stem)), last, arguments)
        if head.text in _AS_FIELDS and arguments and not _needs_goal(arguments[0]):
            return self._field(head, self.infer(arguments[0]), last, arguments[1:])
        if head.text in ("em", "Classical.em") and arguments:
            claim = self._session.proposition(arguments[0], self._goal)
            return Application(f.Or(claim, f.Not(claim))), arguments[1:]
        claim, implicit = self._session.lemma(head, self._goal)
        return Application(claim, list(implicit)), arguments

    def _field(self, place: Node, fact: Proposition, name: str, rest: list[Node]) -> tuple[Application, list[Node]]:
        result: Proposition | None = None
        match name, exposed(fact):
            case ("1" | "left", f.And(part, _)) | ("2" | "right", f.And(_, part)):
                result = part
            case ("1" | "mp", f.Iff(p, q)) | ("2" | "mpr", f.Iff(q, p)):
                result = f.Implies(p, q)
            case ("resolve_left", f.Or(p, q)) | ("resolve_right", f.Or(q, p)):
                result = f.Implies(f.Not(p), q)
            case "symm", _:
                result = reversed_relation(fact)
            case "le", f.Compare("<" | "=", x, y):
                result = f.Compare("≤", x, y)
            case ("ne", f.Compare("<", x, y)) | ("ne'", f.Compare("<", y, x)):
                result = f.Not(f.Compare("=", x, y))
            case "trans", _ if rest:
                result, rest = _chained(place, fact, self.infer(rest[0])), rest[1:]
        if result is None:
            projection = name in ("left", "right", "symm", "mp", "mpr") or name.isdigit()
            raise fault(place, f'".{name}" does not apply to {fact}', unsupported=not projection)
        return Application(result), rest

    def _calculated(self, calc: Node) -> Proposition:
        whole: Proposition | None = None
        previous: Node | None = None
        signs = set()
        for step in calc.parts:
            relation, proof = step.parts
            if relation.kind not in ("=", "<", "≤", ">", "≥"):
                raise fault(step, "a step of calc is read only as =, <, ≤, > or ≥", unsupported=True)
            left, right = relation.parts
            if left.kind == "_" and previous is None:
                raise fault(step, "write out the first term of calc", unsupported=True)
            relation = node(relation.kind, relation, previous if previous and left.kind == "_" else left, right)
            claim, previous = self._session.proposition(relation, self._goal), right
            self.check(proof, claim)
            signs.add(relation.kind)
            if whole is None:
                whole = claim
            elif signs & {">", "≥"}:  # those are held the other way round, so turn the equations too
                whole = _chained(step, reversed_relation(claim) or claim, reversed_relation(whole) or whole)
            else:
                whole = _chained(step, whole, claim)
            self._session.record(self._goal, Derived(whole))
        assert whole is not None
        return whole


def _chained(place: Node, first: Proposition, second: Proposition) -> Proposition:
    match first, second:
        case f.Same(sort, a, b), f.Same(_, c, d) if b == c:
            return f.Same(sort, a, d)
        case f.Compare(one, w, x), f.Compare(other, y, z) if x == y:
            return f.Compare("<" if "<" in (one, other) else "≤" if "≤" in (one, other) else "=", w, z)
    raise ReadError(f"{first} does not lead on to {second}", place.line, place.column)


def _value(binder: f.Forall, value: str | f.Term, values: Values) -> str | f.Term:
    """What a placeholder came to stand for. One that the claim does not mention stays as it is."""
    found = values.get(value, value) if isinstance(value, str) else value
    return f.Real(found) if isinstance(found, str) and binder.variables[0].sort is Sort.REAL else found


def _spine(term: Node) -> tuple[Node, list[Node]]:
    arguments: list[Node] = []
    while term.kind == "apply":
        term, arguments = ungrouped(term.parts[0]), [*term.parts[1:], *arguments]
    return term, arguments


def _needs_goal(term: Node) -> bool:
    """Whether the term can be checked against a proposition, but does not say by itself which."""
    head, _ = _spine(ungrouped(term))
    return head.kind in ("by", "⟨", "_", "?_") or head.text in ("rfl", "Or.inl", "Or.inr", "absurd", *_CONSTRUCTORS)


def _shown(application: Application) -> str:
    return str(filled(application.claim, application.values))
