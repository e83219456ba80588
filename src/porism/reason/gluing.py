"""One certificate from those of a problem's parts: its cases, its two directions, or a given disproved."""

from __future__ import annotations

from collections.abc import Sequence

from porism.proof.certificate import Certificate, Kind
from porism.reason.derivation import Node, Stuck, certificate_of
from porism.reason.rows import is_equation
from porism.statement import FALSE, AnyOf, Comparison, Fact, Find, Iff, Statement, number


class _Glue:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.givens = {given: Node(Kind.GIVEN, given) for given in statement.givens}
        self.mirror: Node | None = None
        self.order: list[Node] = []  # each part stays whole, so that a point is constructed before it is named

    def part(self, certificate: Certificate, supposition: Node | None = None) -> list[Node]:
        """The part's conclusions, with the one given that it has more as a supposition."""
        nodes: list[Node] = []
        for step in certificate.steps:
            uses, cases = tuple(nodes[i] for i in step.uses), tuple((nodes[i], nodes[j]) for i, j in step.cases)
            details = (step.rule, step.points, step.coefficients, step.scale)
            node = Node(step.kind, step.claim, uses, *details, cases, step.routine, step.moves)
            if step.kind is Kind.GIVEN:
                node = self.givens.get(step.claim) or supposition or node
            elif step.kind is Kind.MIRROR:
                node = self.mirror = self.mirror or node
                if node.claim != step.claim:
                    raise Stuck("the parts set aside different mirror images")
            nodes.append(node)
        self.order += [supposition, *nodes] if supposition else nodes
        return [nodes[end] for end in certificate.conclusions]


def by_cases(statement: Statement, given: AnyOf, parts: Sequence[Certificate]) -> Certificate:
    """Each part has one of the given's alternatives in its place."""
    glue = _Glue(statement)
    suppositions = [Node(Kind.SUPPOSE, option) for option in given.facts]
    reached = [glue.part(part, supposition) for part, supposition in zip(parts, suppositions, strict=True)]
    ends = []
    for goal, results in zip(statement.goals, zip(*reached, strict=True), strict=True):
        claims = dict.fromkeys(
            o for r in results for o in (r.claim.facts if isinstance(r.claim, AnyOf) else (r.claim,))
        )
        claim = FALSE if not claims else goal if not isinstance(goal, Find) else _one_of(list(claims))
        cases = tuple(zip(suppositions, results, strict=True))
        ends.append(Node(Kind.CASES, claim, (glue.givens[given],), cases=cases))
    return certificate_of(statement, ends, glue.order)


def _one_of(claims: list[Fact]) -> Fact:
    return claims[0] if len(claims) == 1 else AnyOf(tuple(claims))


def both_ways(statement: Statement, goal: Iff, parts: Sequence[Certificate]) -> Certificate:
    """The first two parts suppose each side in turn; a third has any other goals."""
    glue = _Glue(statement)
    suppositions = [Node(Kind.SUPPOSE, side) for side in (goal.left, goal.right)]
    cases = tuple((s, glue.part(part, s)[0]) for s, part in zip(suppositions, parts, strict=False))
    ends = glue.part(parts[2]) if len(parts) > 2 else []
    ends.insert(statement.goals.index(goal), Node(Kind.BOTH_WAYS, goal, cases=cases))
    return certificate_of(statement, ends, glue.order)


def clash(statement: Statement, given: Fact, part: Certificate) -> Certificate:
    """The part proves from the other givens something that the given denies."""
    glue = _Glue(statement)
    (opposite,) = glue.part(part)
    absurd = Node(Kind.DEFINITION, FALSE, (opposite, glue.givens[given]))
    if (
        isinstance(given, Comparison) and is_equation(given) and is_equation(opposite.claim)
    ):  # two values of one measure
        absurd.kind, absurd.coefficients = Kind.COMBINATION, (number(1), number(-1))
    return certificate_of(statement, [absurd] * len(statement.goals), glue.order)
