"""A proof while it is being built: steps that point to their premises."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from porism.proof.calculation import Move
from porism.proof.certificate import Certificate, Kind, Step
from porism.statement import Fact, Point, Statement, Term


class Stuck(Exception):
    """What the tables know could not be put into steps."""


@dataclass(eq=False)
class Node:
    """The fields of a `Step`. A kind of None marks an order fact that is still to be derived."""

    kind: Kind | None
    claim: Fact
    uses: tuple[Node, ...] = ()
    rule: str = ""
    points: tuple[Point, ...] = ()
    coefficients: tuple[Term, ...] = ()
    scale: Term | None = None
    cases: tuple[tuple[Node, Node], ...] = ()
    routine: bool = False
    moves: tuple[Move, ...] = ()

    @property
    def parents(self) -> tuple[Node, ...]:
        return (*self.uses, *(node for case in self.cases for node in case))


def restated(claim: Fact, *uses: Node, routine: bool = False) -> Node:
    """The claim, which the nodes say by definition."""
    if len(uses) == 1 and uses[0].claim == claim:
        return uses[0]
    return Node(Kind.DEFINITION, claim, uses, routine=routine)


def in_order(ends: Iterable[Node], leaves: Container[Node] = ()) -> list[Node]:
    """All that the ends rest on, each after its premises; but nothing from behind the leaves."""
    done: dict[Node, None] = {}
    stack = [(end, False) for end in reversed(list(ends))]
    while stack:
        node, ready = stack.pop()
        if ready or node in leaves:
            done[node] = None
        elif node not in done:
            stack += [(node, True), *((parent, False) for parent in reversed(node.parents))]
    return list(done)


def certificate_of(statement: Statement, ends: Sequence[Node], first: Sequence[Node] = ()) -> Certificate:
    """Numbers the steps. Those in `first` come as early as they can."""
    nodes = in_order([*first, *ends])
    position = {node: i for i, node in enumerate(nodes)}
    steps = []
    for node in nodes:
        if node.kind is None:
            raise Stuck
        uses = tuple(position[use] for use in node.uses)
        cases = tuple((position[start], position[end]) for start, end in node.cases)
        details = (node.rule, node.points, node.coefficients, node.scale)
        steps.append(Step(node.kind, node.claim, uses, *details, cases, node.routine, node.moves))
    assumptions = tuple(dict.fromkeys(step.claim for step in steps if step.kind is Kind.ASSUMPTION))
    return Certificate(statement, assumptions, tuple(steps), tuple(position[end] for end in ends))
