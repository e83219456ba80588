"""Refutes a supposition by propagation, linear programming and splits on signs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from porism.proof.certificate import Kind
from porism.proof.polynomial import is_constant
from porism.proof.signs import ANY, EACH, NEGATIVE, POSITIVE, ZERO
from porism.proof.writing import fact_of
from porism.reason.derivation import Node
from porism.reason.order.propagation import Contradiction, State
from porism.reason.order.variables import Literal
from porism.reason.programs import Column, cheapest, rational, real
from porism.statement import FALSE, Number

if TYPE_CHECKING:
    from porism.reason.order.cores import Clause, Cores

MAX_SPLITS = 150


class Refutation(NamedTuple):
    node: Node  # claims a contradiction
    depths: int


def suppose(state: State, supposition: Node, depth: int) -> tuple[State, Refutation | None]:
    """The state under one more supposition, and the contradiction if propagation finds one."""
    branch = state.copy()
    try:
        branch.learn(supposition, 1 << depth)
        branch.propagate()
    except Contradiction as contradiction:
        return branch, Refutation(branch.node(contradiction.event), contradiction.event.depths)
    return branch, None


def linear_contradiction(state: State) -> Refutation | None:
    """A sum of what is known of lengths and angles that comes to 0 > 0."""
    variables = state.variables
    events = [e for v, e in state.events.items() if e.signs != NEGATIVE | POSITIVE and variables.is_linear(v)]
    columns, directions = [], [-1 if event.signs & NEGATIVE else 1 for event in events]
    for event, direction in zip(events, directions, strict=True):
        entries: dict[Hashable, float] = defaultdict(float, {"strict": float(not event.signs & ZERO)})
        for product, coefficient in variables.terms[event.variable]:
            constants = [real(variables.polynomial(s)) for s in product if is_constant(variables.symbol[s])]
            size = float(direction * coefficient)
            for constant in constants:
                size *= constant
            entries[product if len(constants) < len(product) else ()] += size
        columns.append(Column(entries, 1 + event.depths.bit_count(), event.signs == ZERO))
    measures = dict.fromkeys(key for column in columns for key in column.entries if key not in ("strict", ()))
    columns += [Column({key: 1.0}, 0.1, False) for key in measures] + [Column({(): 1.0, "strict": 1.0}, 0.1, False)]
    state.rules.effort.spend(2)
    found = cheapest(columns, {"strict": 1.0})
    multiples = {i: x for i, x in (found or {}).items() if i < len(events)}
    if not multiples:
        return None
    unit, depths = min(map(abs, multiples.values())), 0
    for i in multiples:
        depths |= events[i].depths
    uses = tuple(state.node(events[i]) for i in multiples)
    coefficients = tuple(Number(rational(x / unit) * directions[i]) for i, x in multiples.items())
    return Refutation(Node(Kind.COMBINATION, FALSE, uses, coefficients=coefficients, routine=True), depths)


class Splitter:
    """Splits on the given variables; or, with `cores`, on those of the clauses that Z3 says still matter."""

    def __init__(self, cores: Cores | None = None) -> None:
        self.cores, self.splits = cores, 0

    def refute(self, state: State, literals: Sequence[Literal], clauses: list[Clause], depth: int) -> Refutation | None:
        if self.cores:
            if found := linear_contradiction(state):
                return found
            clauses = self.cores.shrink(clauses, literals) if depth > 1 else clauses
        groups = [(variable,) for variable, _ in literals] + [clause.variables for clause in clauses]
        variable = self._choose(state, groups, clauses)
        self.splits += 1
        if variable is None or self.splits > MAX_SPLITS:
            return None
        known = state.events.get(variable)
        cases, depths = [], known.depths if known else 0
        for sign in (ZERO, NEGATIVE, POSITIVE):
            if sign & state.signs(variable):
                supposition = Node(Kind.SUPPOSE, fact_of(state.variables.polynomial(variable), sign), routine=True)
                branch, found = suppose(state, supposition, depth)
                found = found or self.refute(branch, [*literals, (variable, sign)], clauses, depth + 1)
                if found is None or not found.depths >> depth:
                    return found
                cases.append((supposition, found.node))
                depths |= found.depths & ~(1 << depth)
        uses = (state.node(known),) if known else ()
        return Refutation(Node(Kind.CASES, FALSE, uses, cases=tuple(cases), routine=True), depths)

    @staticmethod
    def _choose(state: State, groups: Sequence[tuple[int, ...]], clauses: list[Clause]) -> int | None:
        """The open sign that does most to settle the clauses."""
        variables = state.variables
        score: dict[int, float] = defaultdict(float)
        lemmas = [None] * (len(groups) - len(clauses)) + [clause.lemma for clause in clauses]
        for group, lemma in zip(groups, lemmas, strict=True):
            if lemma and any(not state.signs(v) & signs for v, signs in lemma.guards):
                continue
            guards = dict(lemma.guards) if lemma else {}
            pending = [v for v in group if state.signs(v) & ~guards.get(v, ANY)]
            opened: list[int] = []
            for variable in pending or [v for v in group if v not in guards]:
                if not variables.is_linear(variable):
                    opened += [s for s in variables.shape(variable)[0] if state.signs(s) not in EACH]
                    opened += [variable] * (variable in pending and len(variables.terms[variable]) > 1)
                elif variable in pending or state.signs(variable) == NEGATIVE | POSITIVE:
                    opened.append(variable)
            for variable in opened:
                score[variable] += 1 / len(opened) ** 2
        return max(score, key=score.__getitem__, default=None)
