"""Named objects, hypotheses about them, and the questions that can be put."""

from collections.abc import Iterable, Iterator
from copy import copy

from porism.systeme.axioms import Family, unfold
from porism.systeme.effort import Effort, OutOfWork
from porism.systeme.engine.clauses import SUBSTITUTION, Literal
from porism.systeme.engine.diagram import Diagram, Ground
from porism.systeme.engine.encoding import Encoding
from porism.systeme.engine.outcomes import HOLE, WITNESS, Instance, Outcome, Status
from porism.systeme.engine.refinement import Refinement
from porism.systeme.engine.solvers import Session
from porism.systeme.formulas import (
    FALSE,
    And,
    Atom,
    Implies,
    Not,
    Or,
    Proposition,
    Same,
    Sort,
    Truth,
    Variable,
    conjunction,
    free_names,
)

EVERYTHING = frozenset({Family.DIAGRAMMATIC, Family.METRIC, Family.TRANSFER, Family.DERIVED})
INCIDENCE = frozenset({Family.DIAGRAMMATIC})
"""Incidence and order alone. Measures keep their symmetries and arithmetic, and are otherwise uninterpreted."""


def _parts(proposition: Proposition, sign: bool) -> Iterator[tuple[Proposition, bool]]:
    """The signed conjuncts of a proposition, or of its denial."""
    if isinstance(proposition, Not):
        yield from _parts(proposition.body, not sign)
    elif isinstance(proposition, And | Or | Implies) and isinstance(proposition, And) == sign:
        yield from _parts(proposition.left, sign != isinstance(proposition, Implies))
        yield from _parts(proposition.right, sign)
    elif not isinstance(proposition, Truth) or proposition.value != sign:
        yield proposition, sign


class Context:
    """A context and its copies share one solver, so they belong to one thread."""

    def __init__(
        self, *, families: Iterable[Family] = EVERYTHING, solver: str = "z3", trace: bool = False, cores: bool = True
    ) -> None:
        """Without `cores`, a trace has every instance that the solver was given, and the solver runs as if untraced."""
        self._diagram = Diagram(frozenset(families) & EVERYTHING | INCIDENCE)
        self._session = Session(solver, trace and cores)
        self._cores = trace and cores
        self._trace = trace
        self._objects: dict[str, int] = {}
        self._sorts: list[Sort] = []
        self._rest: dict[tuple[Proposition, bool], None] = {}  # the hypotheses that are not literals of the diagram

    def copy(self) -> "Context":
        twin = copy(self)
        twin._diagram, twin._objects = self._diagram.copy(), self._objects.copy()
        twin._sorts, twin._rest = self._sorts.copy(), self._rest.copy()
        return twin

    def declare(self, variables: Iterable[Variable]) -> None:
        """Adds objects. Each name must be new."""
        for variable in variables:
            if variable.name in self._objects:
                raise ValueError(f"{variable.name} is already declared")
            if variable.sort is not Sort.REAL:
                self._diagram.declare(len(self._sorts), variable.sort)
            self._objects[variable.name] = len(self._sorts)
            self._sorts.append(variable.sort)

    def assume(self, hypothesis: Proposition) -> None:
        """Adds any proposition about declared objects. A universal one is applied to named objects only."""
        self._add(self._unfolded(hypothesis), True)

    def prove(self, goal: Proposition, effort: Effort | None = None) -> Outcome:
        """Whether the goal follows. The witness of an existential goal is sought among the named objects."""
        effort = effort or Effort()
        used: list[Instance] = []
        try:
            self._diagram.propagate(effort)
            rest = []
            for part, sign in _parts(self._unfolded(goal), True):
                literal = self._literal(part, sign)
                if literal and self._diagram.value(literal[0], literal[2]) == sign:
                    used += self._instances(self._diagram.explain([literal])) if self._trace else ()
                elif literal:
                    if not self._refutes(part, not sign, effort, used):
                        return Outcome(Status.NOT_SHOWN)
                    if not self._trace:  # a trace must derive it again from the hypotheses
                        self._diagram.add(literal)
                        self._diagram.propagate(effort)
                elif (part, sign) not in self._rest:
                    rest.append(part if sign else Not(part))
            if rest and not self._refutes(conjunction(rest), False, effort, used):
                return Outcome(Status.NOT_SHOWN)
        except OutOfWork:
            return Outcome(Status.EXHAUSTED)
        return Outcome(Status.PROVED, tuple(dict.fromkeys(used)))

    def contradictory(self, effort: Effort | None = None) -> Outcome:
        """Proved if the hypotheses cannot all hold."""
        return self.prove(FALSE, effort)

    def _unfolded(self, proposition: Proposition) -> Proposition:
        if unknown := free_names(proposition) - self._objects.keys():
            raise ValueError(f"not declared: {', '.join(sorted(unknown))}")
        return unfold(proposition)

    def _literal(self, part: Proposition, sign: bool) -> Literal | None:
        if isinstance(part, Atom):
            return part.relation, sign, tuple([self._objects[name] for name in part.arguments])
        if isinstance(part, Same):
            return part.sort.value, sign, (self._objects[part.left], self._objects[part.right])
        return None

    def _add(self, proposition: Proposition, sign: bool) -> None:
        for part in _parts(proposition, sign):
            if literal := self._literal(*part):
                self._diagram.add(literal)
            else:
                self._rest[part] = None

    def _refutes(self, proposition: Proposition, sign: bool, effort: Effort, used: list[Instance]) -> bool:
        """Whether adding the signed proposition gives a contradiction. If so, extends `used`."""
        branch = self.copy()
        branch._add(proposition, sign)
        diagram = branch._diagram
        diagram.propagate(effort)
        if diagram.conflict:
            used += self._instances(diagram.explain_conflict()) if self._trace else ()
            return True
        encoding = Encoding(diagram, branch._sorts, effort)
        hypotheses = [encoding.proposition(part, affirmed, self._objects) for part, affirmed in branch._rest]
        with self._session.question() as solver:
            refinement = Refinement(encoding, solver, effort, self._cores)
            if not refinement.refute(hypotheses):
                return False
        if self._trace:
            facts = [fact for ground in refinement.core for fact in diagram.premises(ground)]
            facts += sorted(encoding.settled | encoding.symmetric)
            used += self._instances([*diagram.explain(facts), *refinement.core])
        return True

    def _instances(self, grounds: Iterable[Ground]) -> Iterator[Instance]:
        names = list(self._objects)
        for clause, objects in grounds:
            named = tuple(names[i] if i < len(names) else f"{WITNESS}{i}" for i in objects)
            typed = tuple(zip(named, clause.sorts, strict=True))
            if clause.axiom == SUBSTITUTION:
                yield Instance(SUBSTITUTION, named[:2], clause.substituted_in((HOLE, *named[1:])), typed)
            else:
                yield Instance(clause.axiom, named, None, typed)
