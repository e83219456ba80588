"""Proof by cases, for a side condition that holds in some configurations only.

The split is kept as small as it can be: it covers the first step after the condition that is true
in every case.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product

from porism.figure import Figure
from porism.proof.certificate import Kind
from porism.reason.configurations import Explorer
from porism.reason.derivation import Node, Stuck, in_order
from porism.reason.order.oracle import Depth
from porism.reason.order.settling import Settlement
from porism.reason.scene import Scene
from porism.reason.syllabus import library
from porism.statement import AllOf, AnyOf, Comparison, Fact, Point, Predicate, Relation, points_of
from porism.theorems import Theorem, Use

_MOST_SPLITS = 4

ProveCase = Callable[[Fact, Node, Sequence[Node], Sequence[Figure]], Node]
"""Proves a claim under a supposition, from known steps, with figures of the case."""


def _options(theorem: Theorem, points: tuple[Point, ...]) -> tuple[Fact, ...]:
    (alternatives,) = theorem.at(theorem.gives, points)
    assert isinstance(alternatives, AnyOf)
    return alternatives.facts


def _splits(need: Fact, scene: Scene) -> Iterator[tuple[Theorem, tuple[Point, ...]]]:
    """Splits on the need's points that part the first figure from one in which the need fails."""
    breaking = [figure for figure in scene.complete if not figure.holds(need)]
    own = points_of(need)
    flat = isinstance(need, Relation) and need.predicate is Predicate.TRIANGLE
    for pool in (own, (*own, *(p for p in scene.statement.points if p not in own))):
        for theorem in library(Use.SPLIT):
            for points in permutations(pool, len(theorem.variables)):
                options = _options(theorem, points)
                if len(set(points) - set(own)) > 1 or isinstance(options[0], Comparison) != isinstance(
                    need, Comparison
                ):
                    continue
                if flat != (isinstance(options[0], Relation) and options[0].predicate is Predicate.TRIANGLE):
                    continue
                if all(map(scene.throughout, theorem.at(theorem.premises, points))):
                    here = next(option for option in options if scene.figure.holds(option))
                    if any(not figure.holds(here) for figure in breaking) and _decides(here, need, scene):
                        yield theorem, points


def _decides(option: Fact, need: Fact, scene: Scene) -> bool:
    """Whether the option is part of the need, as far as the figures show."""
    return all(figure.holds(option) for figure in scene.complete if figure.holds(need))


def _first_true_step(need: Node, settlement: Settlement, figures: Sequence[Figure]) -> Node:
    resting = {need}
    for node in settlement.waiting:
        if not resting.isdisjoint(node.parents):
            resting.add(node)
            stated = isinstance(node.claim, Relation | Comparison | AnyOf) and not node.routine
            if stated and node.kind is not Kind.CONSTRUCTION and all(figure.holds(node.claim) for figure in figures):
                return node
    raise Stuck("no later step is true in every case")


def split(need: Node, settlement: Settlement, explorer: Explorer, prove: ProveCase) -> None:
    """Replaces the derivation that rests on the need by one in cases. Raises `Stuck` if it cannot."""
    scene, oracle = settlement.scene, settlement.oracle
    splits = sorted(_splits(need.claim, scene), key=lambda s: not all(map(scene.steady, s[0].at(s[0].premises, s[1]))))
    for depth, (theorem, points) in product((Depth.PROBE, Depth.MEASURE), splits[:_MOST_SPLITS]):
        premises = [oracle.derive(premise, depth) for premise in theorem.at(theorem.premises, points)]
        if None not in premises:
            break
    else:
        raise Stuck("there is nothing to split on")
    options = _options(theorem, points)
    drawn = {option: explorer.figures(option) for option in options}
    step = _first_true_step(need, settlement, [figure for figures in drawn.values() for figure in figures])
    known = [node for node in settlement.done if _is_statable(node) and node not in settlement.supposed]
    if not set(points_of(step.claim)) <= {point for node in known for point in points_of(node.claim)}:
        raise Stuck("a point is not yet constructed")
    cases = []
    for option, figures in drawn.items():
        supposition = Node(Kind.SUPPOSE, option, routine=not figures)
        end = prove(step.claim, supposition, known, figures) if figures else oracle.refute(supposition, Depth.MEASURE)
        if end is None:
            raise Stuck("a case has no figure and no refutation")
        cases.append((supposition, end))
    alternatives = Node(Kind.THEOREM, AnyOf(options), tuple(filter(None, premises)), theorem.name, points, routine=True)
    cited = set(in_order(end for _, end in cases))
    step.kind, step.cases, step.rule, step.points, step.coefficients, step.scale = (
        Kind.CASES,
        tuple(cases),
        "",
        (),
        (),
        None,
    )
    step.uses = (*(node for node in known if node in cited), alternatives)
    settlement.finish(step)


def _is_statable(node: Node) -> bool:
    """Whether the step is a fact worth handing to a case."""
    if node.kind in (Kind.MIRROR, Kind.GIVEN, Kind.CONSTRUCTION):
        return True
    return (
        not node.routine and node.kind is not Kind.DEFINITION and isinstance(node.claim, Relation | Comparison | AllOf)
    )
