"""Checks each step of a certificate in turn, and then that the goals are reached."""

from __future__ import annotations

from porism.kernel.algebra import check_combination, check_product, check_signs
from porism.kernel.chase import check_chase
from porism.kernel.coordinates import check_coordinates
from porism.kernel.rejection import Rejected, require
from porism.proof.assumptions import ORDERS, begs, may_assume, postulate_parts
from porism.proof.certificate import Certificate, Kind, Step
from porism.proof.cost import TooLong, charge, metered
from porism.proof.expansion import expand
from porism.proof.knowledge import Knowledge, constraints
from porism.proof.mirror import is_mirror_invariant
from porism.proof.polynomial import Inexact
from porism.statement import (
    FALSE,
    AnyOf,
    Comparator,
    Comparison,
    Exists,
    Fact,
    Find,
    Iff,
    Measure,
    Not,
    Predicate,
    Quantity,
    Relation,
    number,
    points_of,
    rename,
    write,
)
from porism.theorems import Rule, constructions, theorems

_CITATION_COST = 20  # of a premise, and of each supposition that it brings along
_ARITHMETIC = {
    Kind.COMBINATION: check_combination,
    Kind.PRODUCT: check_product,
    Kind.SIGNS: check_signs,
    Kind.CHASE: check_chase,
    Kind.COORDINATES: check_coordinates,
}


@metered()
def replay(certificate: Certificate) -> bool:
    """Raises `Rejected`, or returns: True if the goals follow, False if the givens are contradictory."""
    state = _Replay(certificate)
    for position, step in enumerate(certificate.steps):
        try:
            state.check(step)
        except (Rejected, Inexact, TooLong) as error:
            raise Rejected(f"step {position}, {write(step.claim)}: {error}") from None
    try:
        return state.conclude()
    except (Inexact, TooLong) as error:
        raise Rejected(f"the goal: {error}") from None


def _follows(claim: Fact, known: Knowledge) -> bool:
    return known.implies(claim) or known.contradictory()


def _answers(goal: Find, claim: Fact) -> bool:
    """Whether the claim gives the term a number, or one of several."""
    options = claim.facts if isinstance(claim, AnyOf) else (claim,)
    return all(
        isinstance(option, Comparison)
        and (option.left, option.comparator) == (goal.term, Comparator.EQ)
        and not expand(option.right).symbols()
        for option in options
    )


class _Replay:
    def __init__(self, certificate: Certificate) -> None:
        self.certificate = certificate
        self.statement = certificate.statement
        self.givens, self.assumptions = set(self.statement.givens), set(certificate.assumptions)
        self.points = set(self.statement.points)  # those that exist so far
        self.steps: list[Step] = []
        self.rests_on: list[frozenset[int]] = []  # for each step, the suppositions still open
        self.mirrored = False
        self.absurd = False  # whether a step draws on a contradiction that rests on no supposition

    def check(self, step: Step) -> None:
        cited = [*step.uses, *(position for case in step.cases for position in case)]
        require(all(0 <= position < len(self.steps) for position in cited), "it cites a step that is not before it")
        require(len(step.coefficients) <= len(step.uses), "it has more coefficients than premises")
        charge(_CITATION_COST * sum(1 + len(self.rests_on[position]) for position in cited))
        premises = [self.steps[position].claim for position in step.uses]
        known = Knowledge(premises)
        rests_on = frozenset[int]().union(*(self.rests_on[position] for position in step.uses))
        if step.kind is Kind.GIVEN:
            require(step.claim in self.givens, "it is not a given")
        elif step.kind is Kind.ASSUMPTION:
            self.check_assumption(step.claim, known)
        elif step.kind is Kind.DEFINITION:
            require(_follows(step.claim, known), "it does not follow by definition")
            self.absurd |= not rests_on and not known.implies(step.claim)
        elif step.kind in (Kind.THEOREM, Kind.CONSTRUCTION):
            self.check_rule(step, known)
        elif step.kind in _ARITHMETIC:
            _ARITHMETIC[step.kind](step, premises, known)
        elif step.kind is Kind.SUPPOSE:
            rests_on |= {len(self.steps)}
        elif step.kind in (Kind.CASES, Kind.BOTH_WAYS):
            rests_on |= self.check_cases(step, premises, known)
        elif step.kind is Kind.POSTULATE:
            self.check_postulate(step, premises, known)
        elif step.kind is Kind.WITNESS:
            self.check_witness(step, known)
        else:
            self.check_mirror(step.claim)
        require(self.points.issuperset(points_of(step.claim)), "it names a point that does not exist")
        self.steps.append(step)
        self.rests_on.append(rests_on)

    def check_assumption(self, claim: Fact, known: Knowledge) -> None:
        require(claim in self.assumptions, "it is not among the assumptions")
        if isinstance(claim, Relation) and claim.predicate in ORDERS:
            require(known.implies(Relation(Predicate.COLLINEAR, claim.points)), "its points are not shown collinear")

    def check_rule(self, step: Step, known: Knowledge) -> None:
        rule: Rule | None = (theorems() if step.kind is Kind.THEOREM else constructions()).get(step.rule)
        if rule is None or len(step.points) != len(rule.variables):
            raise Rejected(f"there is no {step.kind} {step.rule[:40]!r} on {len(step.points)} points")
        if step.kind is Kind.CONSTRUCTION:
            new = step.points[rule.variables.index("X")]
            require(new not in self.points and step.points.count(new) == 1, f"{new} is not a new point")
            self.points.add(new)
        require(self.points.issuperset(step.points), "it names a point that does not exist")
        for premise in rule.at(rule.premises, step.points):
            if not known.implies(premise):
                raise Rejected(f"{rule.name} needs {write(premise)}")
        require(_follows(step.claim, Knowledge(rule.at(rule.gives, step.points))), f"{rule.name} does not give it")

    def check_cases(self, step: Step, premises: list[Fact], known: Knowledge) -> frozenset[int]:
        """Returns the suppositions that the cases leave open."""
        require(
            step.cases and all(self.steps[s].kind is Kind.SUPPOSE for s, _ in step.cases), "a case supposes nothing"
        )
        supposed = [self.steps[position].claim for position, _ in step.cases]
        if step.kind is Kind.BOTH_WAYS:
            if not isinstance(step.claim, Iff) or supposed != [step.claim.left, step.claim.right]:
                raise Rejected("it must suppose each side in turn")
            wanted = supposed[::-1]
        else:
            require(self.exhaustive(supposed, premises, known), "the cases are not all the cases")
            wanted = [step.claim] * len(supposed)
        for (_, position), claim in zip(step.cases, wanted, strict=True):
            require(_follows(claim, Knowledge([self.steps[position].claim])), "a case does not reach the claim")
        return frozenset[int]().union(*(self.rests_on[end] - {start} for start, end in step.cases))

    @staticmethod
    def exhaustive(supposed: list[Fact], premises: list[Fact], known: Knowledge) -> bool:
        if AnyOf(tuple(supposed)) in premises or any(Not(fact) in supposed for fact in supposed):
            return True
        stated = [constraints(fact) for fact in supposed if isinstance(fact, Comparison)]
        if not stated or any(len(each) != 1 or each[0][0] != stated[0][0][0] for each in stated):
            return False
        left = known.signs(stated[0][0][0])
        for ((_, signs),) in stated:
            left &= ~signs
        return not left

    def check_postulate(self, step: Step, premises: list[Fact], known: Knowledge) -> None:
        """The last premise is a rule that the proof assumes; the others meet its conditions."""
        rule = postulate_parts(premises[-1]) if premises else None
        if rule is None or len(step.points) != len(rule.variables) or not self.points.issuperset(step.points):
            raise Rejected("it must cite an assumed rule, with a point for each of its variables")
        names = dict(zip(rule.variables, step.points, strict=True))
        require(known.implies(rename(rule.premises, names)), "the rule's conditions are not met")
        require(_follows(step.claim, Knowledge([rename(rule.gives, names)])), "the rule does not give it")

    def check_witness(self, step: Step, known: Knowledge) -> None:
        claim = step.claim
        if not isinstance(claim, Exists) or len(step.points) != len(claim.points):
            raise Rejected("it must name a point for each that it says exists")
        try:
            instance = rename(claim.fact, dict(zip(claim.points, step.points, strict=True)))
        except ValueError as error:
            raise Rejected(str(error)) from None
        require(self.points.issuperset(step.points) and known.implies(instance), "the witnesses do not meet it")

    def check_mirror(self, claim: Fact) -> None:
        require(not self.mirrored, "the mirror image is set aside twice")
        require(
            isinstance(claim, Comparison)
            and isinstance(claim.left, Quantity)
            and claim.left.measure is Measure.TURN
            and (claim.comparator, claim.right) == (Comparator.GE, number(0))
            and set(claim.left.points) <= set(self.statement.points),
            "it must say that three of the statement's points do not turn clockwise",
        )
        require(is_mirror_invariant(self.statement), "the statement tells mirror images apart")
        self.mirrored = True

    def conclude(self) -> bool:
        goals, ends, assumptions = self.statement.goals, self.certificate.conclusions, self.certificate.assumptions
        require(goals and len(ends) == len(goals), "there must be a goal, and one conclusion for each")
        require(all(0 <= end < len(self.steps) for end in ends), "a conclusion is not a step")
        require(not any(self.rests_on[end] for end in ends), "a conclusion rests on a supposition")
        for fact in assumptions:
            require(may_assume(fact, goals), f"{write(fact)} may not be assumed")
        if assumptions:
            relations = [given for given in self.statement.givens if isinstance(given, Relation)]
            require(not Knowledge([*assumptions, *relations]).contradictory(), "the assumptions cannot hold")
        claims = [self.steps[end].claim for end in ends]
        if Knowledge(claims).contradictory():
            require(FALSE in claims and not assumptions, "a contradiction must be stated, and assume nothing")
            return False
        require(not (assumptions and self.absurd), "the assumptions cannot hold")
        for goal, claim in zip(goals, claims, strict=True):
            require(not begs(assumptions, goal), f"the goal {write(goal)} is itself assumed")
            reached = _answers(goal, claim) if isinstance(goal, Find) else Knowledge([claim]).implies(goal)
            require(reached, f"the proof does not reach the goal {write(goal)}")
        return True
