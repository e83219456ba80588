"""Put a list of givens into its most specific form, without changing what it says."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from porism.read.meaning.known import Known, key
from porism.read.meaning.scene import P
from porism.statement import (
    AnyOf,
    Fact,
    Relation,
    equal,
    length,
)


def _is_trivial(fact: Fact) -> bool:
    """Left over when an invented point took the name of a point on its line or circle."""
    if isinstance(fact, Relation) and fact.predicate is P.ON_CIRCLE:
        return fact.points[0] == fact.points[2]
    if isinstance(fact, Relation) and fact.predicate is P.SAME_RAY:
        return fact.points[1] == fact.points[2]
    return isinstance(fact, Relation) and fact.predicate is P.COLLINEAR and len(set(fact.points)) < 3


def _sharpened(fact: Fact, known: Known) -> list[Fact]:
    if isinstance(fact, AnyOf):
        if any(map(known.holds, fact.facts)):
            return []
        left = [option for option in fact.facts if not known.excludes(option)]
        return left if len(left) == 1 else [fact]
    if isinstance(fact, Relation) and fact.predicate in (P.COLLINEAR, P.BETWEEN):
        for i in (1,) if fact.predicate is P.BETWEEN else range(3):
            p, (a, b) = fact.points[i], fact.points[:i] + fact.points[i + 1 :]
            if known.equal(length(p, a), length(p, b)) and "?" not in a + b:
                return [Relation(P.MIDPOINT, (p, a, b))]
            cevians = [f.points for f in known.facts if isinstance(f, Relation) and f.predicate is P.BISECTS]
            if any(foot == p and {one, other} == {a, b} for foot, one, _, other in cevians):
                return [Relation(P.BETWEEN, (a, p, b))]
    return [fact]


def tidy(givens: Sequence[Fact]) -> list[Fact]:
    facts = [fact for fact in givens if not _is_trivial(fact)]
    for _ in range(3):  # settling one choice, such as the parallel sides, may settle another
        known = Known(facts)
        facts = [sharper for fact in facts for sharper in _sharpened(fact, known)]
    known = Known(facts)
    halves = {
        key(equal(length(*f.points[:2]), length(*f.points[::2])))
        for f in facts
        if isinstance(f, Relation) and f.predicate is P.MIDPOINT
    }
    kept: dict[Hashable, Fact] = {}
    for fact in facts:
        if not known.subsumes(fact) and key(fact) not in halves:
            kept.setdefault(key(fact), fact)
    return list(kept.values())
