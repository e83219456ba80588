"""Checks a chase of directed angles: whole multiples of equations modulo 180°."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction

from porism.kernel.rejection import Rejected, require
from porism.proof.certificate import Step
from porism.proof.directions import DIRECTED, MAX_DIVISOR, Directions, Ends, bounds, branch, of_angles, of_relation
from porism.proof.expansion import cleared, whole_number
from porism.proof.knowledge import Knowledge
from porism.proof.plane import angle_sum, is_settled, senses_of
from porism.proof.polynomial import Polynomial, Symbol
from porism.statement import Comparator, Comparison, Fact, Predicate, Relation


def _angles(fact: Fact) -> tuple[Polynomial, dict[Symbol, int], Fraction]:
    if isinstance(fact, Comparison) and fact.comparator is Comparator.EQ:
        polynomial, divisors = cleared(fact)
        if not divisors and (angles := angle_sum(polynomial)):
            return polynomial, *angles
    raise Rejected("a chase takes only directed angles, and sums of ordinary ones")


def _with_real_lines(equation: Directions, known: Knowledge) -> Directions:
    """A line has a direction only if its two points differ."""
    for ends in equation.multiples:
        require(known.implies(Relation(Predicate.DISTINCT, ends)), f"{ends[0]} and {ends[1]} may be one point")
    return equation


def _from_premise(fact: Fact, known: Knowledge) -> Directions:
    """The equation that the fact implies. A relation itself says that its lines' points differ."""
    if isinstance(fact, Relation) and fact.predicate in DIRECTED:
        return of_relation(fact)
    polynomial, angles, degrees = _angles(fact)
    return _with_real_lines(of_angles(angles, degrees, senses_of(polynomial, known)), known)


def _for_claim(claim: Fact, divisor: int, known: Knowledge) -> Directions:
    """The equation whose multiple implies the claim."""
    equation = _from_premise(claim, known)
    if isinstance(claim, Relation):
        _with_real_lines(equation, known)
        require(divisor == 1 or known.implies(branch(claim, divisor)), "the branch of the divided angle is not known")
        return equation
    _, angles, degrees = _angles(claim)
    if divisor > 1 or not is_settled(angles, degrees, known):
        is_known = all(known.has(*bound) for bound in bounds(angles, degrees, divisor))
        require(is_known, "the angles are only known to within a half-turn, or a part of one")
    return equation


def check_chase(step: Step, premises: list[Fact], known: Knowledge) -> None:
    """scale × claim = Σ coefficient × premise, modulo 180°. To divide by the scale takes a premise on the branch."""
    divisor = whole_number(step.scale)
    require(1 <= divisor <= MAX_DIVISOR, f"an angle may be divided into at most {MAX_DIVISOR} parts")
    terms = [(_for_claim(step.claim, divisor, known), -divisor)]
    terms += [(_from_premise(p, known), whole_number(c)) for c, p in zip(step.coefficients, premises, strict=False)]
    total = Counter[Ends]()
    for equation, factor in terms:
        total.update({line: factor * multiple for line, multiple in equation.multiples.items()})
    degrees = sum(factor * equation.degrees for equation, factor in terms)
    require(not any(total.values()) and degrees % 180 == 0, "the chase does not give the claim")
