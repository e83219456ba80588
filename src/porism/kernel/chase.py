"""Checks a chase of directed angles: whole multiples of equations modulo 180°."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction

from porism.kernel.rejection import Rejected, require
from porism.proof.certificate import Step
from porism.proof.directions import DIRECTED, MAX_DIVISOR, Directions, Ends, brackets, branch, of_angles, of_relation
from porism.proof.expansion import cleared, expand
from porism.proof.knowledge import Knowledge
from porism.proof.plane import angle_sum, is_settled, senses_of
from porism.statement import Comparator, Comparison, Fact, Predicate, Relation, Term


def _whole(term: Term | None) -> int:
    value = expand(term).rational() if term else Fraction(1)
    if value is None or value.denominator != 1:
        raise Rejected("directed angles take only whole multipliers")
    return int(value)


def _directions(fact: Fact, known: Knowledge, *, is_claim: bool) -> Directions:
    """A line has a direction only if its two points differ, which a relation among the premises says itself."""
    angles = None
    if isinstance(fact, Relation) and fact.predicate in DIRECTED:
        found = of_relation(fact)
    elif (
        isinstance(fact, Comparison)
        and fact.comparator is Comparator.EQ
        and not cleared(fact)[1]
        and (angles := angle_sum(cleared(fact)[0]))
    ):
        found = of_angles(*angles, senses_of(cleared(fact)[0], known))
    else:
        raise Rejected("a chase takes only directed angles, and sums of ordinary ones")
    for ends in found.multiples if is_claim or angles else ():
        require(known.implies(Relation(Predicate.DISTINCT, ends)), f"{ends[0]} and {ends[1]} may be one point")
    return found


def check_chase(step: Step, premises: list[Fact], known: Knowledge) -> None:
    """scale × claim = Σ coefficient × premise, modulo 180°. To divide by the scale takes a premise on the branch."""
    divisor = _whole(step.scale)
    require(1 <= divisor <= MAX_DIVISOR, f"an angle may be divided into at most {MAX_DIVISOR} parts")
    terms = [(_directions(step.claim, known, is_claim=True), -divisor)]
    if isinstance(step.claim, Relation):
        require(
            divisor == 1 or known.implies(branch(step.claim, divisor)), "the branch of the divided angle is not known"
        )
    else:
        angles = angle_sum(cleared(step.claim)[0]) if isinstance(step.claim, Comparison) else None
        assert angles is not None  # or it would have had no directions
        is_known = (divisor == 1 and is_settled(*angles, known)) or all(map(known.implies, brackets(*angles, divisor)))
        require(is_known, "the angles are only known to within a half-turn, or a part of one")
    terms += [
        (_directions(p, known, is_claim=False), _whole(c)) for c, p in zip(step.coefficients, premises, strict=False)
    ]
    total = Counter[Ends]()
    for equation, factor in terms:
        total.update({line: factor * multiple for line, multiple in equation.multiples.items()})
    degrees = sum(factor * equation.degrees for equation, factor in terms)
    require(not any(total.values()) and degrees % 180 == 0, "the chase does not give the claim")
