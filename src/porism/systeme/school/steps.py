"""What the translator asks about the steps of a certificate."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from porism.proof.certificate import Kind, Step
from porism.statement import Comparator, Comparison, Predicate, Relation, atoms
from porism.systeme.school import signs
from porism.theorems.library import Rule, Use, constructions, theorems

P = Predicate
_ORDER = (P.DISTINCT, P.COLLINEAR, P.TRIANGLE, P.BETWEEN, P.SAME_RAY, P.SAME_SIDE, P.OPPOSITE_SIDES, P.CROSSING)


def suppositions(steps: Sequence[Step]) -> list[frozenset[int]]:
    """For each step, those that it rests on."""
    found: list[frozenset[int]] = []
    for position, step in enumerate(steps):
        own = frozenset([position] if step.kind is Kind.SUPPOSE else [])
        found.append(own.union(*(found[i] for i in step.uses), *(found[end] - {s} for s, end in step.cases)))
    return found


@cache
def properties() -> dict[Predicate, Rule]:
    """The theorems that list all that holds of a figure, such as a rhombus, whatever vertex it is named from."""
    rules = [rule for rule in theorems().values() if Use.PROPERTY in rule.uses]
    return {given.predicate: rule for rule in rules if isinstance(given := rule.given[0], Relation)}


def figures(step: Step, *, taken: bool = False) -> list[Relation]:
    """The relations that a step claims, and those that its rule gives or, with `taken`, needs."""
    facts = [step.claim]
    if step.kind in (Kind.THEOREM, Kind.CONSTRUCTION):
        rule = (theorems() if step.kind is Kind.THEOREM else constructions())[step.rule]
        facts = list(rule.at(rule.premises, step.points)) if taken else [*facts, *rule.at(rule.gives, step.points)]
    return [atom for fact in facts for atom in atoms(fact) if isinstance(atom, Relation)]


def restates(step: Step) -> bool:
    """Whether it only reads a fact of measure off a definition, which the checker does for itself."""
    if step.kind is not Kind.DEFINITION:
        return False
    if isinstance(step.claim, Relation):
        return step.claim.predicate not in _ORDER
    return (
        isinstance(step.claim, Comparison)
        and step.claim.comparator is Comparator.EQ
        and not signs.has_vectors(step.claim)
    )
