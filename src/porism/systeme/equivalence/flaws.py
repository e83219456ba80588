"""Reasons, other than a figure, why two statements differ."""

from __future__ import annotations

from collections.abc import Sequence

from porism.systeme.equivalence.correspondence import Frame
from porism.systeme.equivalence.deduction import Deducer, diagram, is_metric
from porism.systeme.equivalence.findings import Finding, Ground, Sameness, Witness
from porism.systeme.equivalence.normal import normal_clauses
from porism.systeme.equivalence.sketch import Sketch
from porism.systeme.formulas import (
    FALSE,
    Angle,
    Area,
    Atom,
    Compare,
    Forall,
    Implies,
    Length,
    Sort,
    conjunction,
    free_names,
)
from porism.systeme.plane.claims import Claim, leaves, names_in
from porism.systeme.plane.incidence import Incidence
from porism.systeme.plane.translation import subterms

SIDES = ("reference", "candidate")


def _different(kind: Ground, side: int, message: str, clause: object = None) -> Finding:
    return Finding(Sameness.DIFFERENT, message, Witness(kind, SIDES[side], None if clause is None else str(clause)))


class Flaws:
    def __init__(self, deducer: Deducer) -> None:
        self._deducer = deducer

    def of_either(self, claims: Sequence[Claim], sketches: Sequence[Sketch | None]) -> Finding | None:
        """What sets one statement apart from the other, however their variables correspond."""
        drawn = [bool(sketch and sketch.figures) for sketch in sketches]
        for side in (1, 0):
            claim, name = claims[side], SIDES[side]
            if (
                not drawn[side]
                and claim.conclusions != (FALSE,)
                and self._deducer.contradictory(claim.given, claim.hypotheses)
            ):
                message = f"The {name}'s hypotheses contradict each other"
                if drawn[1 - side]:
                    return _different(Ground.VACUOUS, side, f"{message}, and the {SIDES[1 - side]}'s have a figure.")
                return Finding(
                    Sameness.UNKNOWN, f"{message}, so it says nothing to compare.", Witness(Ground.VACUOUS, name)
                )
        for side in (1, 0):
            claim, other = claims[side], claims[1 - side]
            name, rival = SIDES[side], SIDES[1 - side]
            if drawn[1 - side] and self._needs_nothing(claim, other):
                message = f"The {name}'s conclusion is trivial: it follows from its hypotheses with no geometry."
                return _different(Ground.TRIVIAL, side, message, conjunction(claim.conclusions))
            if _chooses_first(claim) and other.sought and sketches[1 - side]:
                message = f"The {name} asks for one object to suit every figure, and the {rival} for one in each."
                return _different(Ground.QUANTIFIERS, side, message)
            if _chooses_given(claim, other):
                message = f"The {name} is free to choose points that the {rival} takes as given."
                return _different(Ground.QUANTIFIERS, side, message)
        return None

    def _restates(self, claim: Claim) -> bool:
        """Whether each clause of its conclusion is a tautology, or is given by one hypothesis."""
        known = self._deducer.known(claim.hypotheses)
        return bool(self._by_arithmetic(claim)) and all(
            any(
                self._deducer.by_arithmetic([given], [goal], claim.hypotheses)
                for given in claim.hypotheses[::-1] or [goal]
            )
            for goal in normal_clauses(claim.conclusions, known)
        )

    def _by_arithmetic(self, claim: Claim) -> bool | None:
        return self._deducer.by_arithmetic(claim.hypotheses, claim.conclusions, claim.hypotheses)

    def _needs_nothing(self, claim: Claim, other: Claim) -> bool:
        if not self._by_arithmetic(claim) or self._by_arithmetic(other) is not False:
            return False
        direct = self._deducer.proves(other.given, other.hypotheses, other.sought, other.conclusions, by_criteria=False)
        return not direct or self._restates(claim)

    def unequally_trivial(self, claims: Sequence[Claim]) -> bool:
        """A statement that assumes its goal can have hypotheses equivalent to those of one that does not."""
        return self._restates(claims[0]) != self._restates(claims[1])

    def evident_in_one(self, claims: Sequence[Claim]) -> Finding | None:
        """One conclusion can be read off the diagram, and the other is no direct consequence of its hypotheses."""
        deducer = self._deducer
        for side in (1, 0):
            claim, other = claims[side], claims[1 - side]
            if (
                not other.sought
                and deducer.proves(claim.given, diagram(claim.hypotheses), claim.sought, claim.conclusions)
                and not all(deducer.answers(other.given, other.hypotheses, other.conclusions))
            ):
                message = f"The {SIDES[side]}'s conclusion is trivial: it can be read off the diagram."
                return _different(Ground.TRIVIAL, side, message, conjunction(claim.conclusions))
        return None

    def assumed(self, frame: Frame) -> Finding | None:
        """One assumes something that the other has to prove, as a converse does."""
        deducer = self._deducer
        for side, (own, other) in enumerate(frame.ways):
            shared = {variable.name for variable in own.given if variable in other.given}
            for goal in normal_clauses(own.conclusions, deducer.known(own.hypotheses)):
                if (
                    free_names(goal) <= shared
                    and deducer.by_arithmetic(other.hypotheses, [goal], other.hypotheses)
                    and deducer.by_arithmetic(own.hypotheses, [goal], own.hypotheses) is False
                    and not deducer.shows(own.given, own.hypotheses, goal)
                ):
                    message = f"The {SIDES[1 - side]} assumes `{goal}`, which the {SIDES[side]} has to prove."
                    return _different(Ground.ASSUMED, 1 - side, message, goal)
        return None


def _chooses_first(claim: Claim) -> bool:
    sought = {variable.name for variable in claim.sought}
    return not claim.given and any(isinstance(c, Forall) and free_names(c) & sought for c in claim.conclusions)


def _chooses_given(claim: Claim, other: Claim) -> bool:
    """Whether it has the other's points, but seeks some that the other takes as given and leaves free."""
    given, sought, its_given, its_sought = (
        {variable.name for variable in part if variable.sort == Sort.POINT}
        for part in (claim.given, claim.sought, other.given, other.sought)
    )
    if len(given | sought) != len(its_given | its_sought) or len(names_in(other.conclusions) & its_given) <= len(given):
        return False
    if len(claim.conclusions) == 1 and isinstance(claim.conclusions[0], Implies):
        return True  # any point that breaks the premise will do
    # A point that the hypotheses fix could as well be sought, so none may be on two lines or in an equation.
    middles = [c.arguments[1] for c in other.hypotheses if isinstance(c, Atom) and c.relation == "between"]
    fixing = any(is_metric(c) or getattr(c, "relation", "") == "twoLinesIntersectAtPoint" for c in other.hypotheses)
    return bool(other.sought) and not fixing and len(set(middles)) == len(middles)


def unrelated(first: Claim, second: Claim) -> bool:
    """Whether the conclusions have no kind of claim in common, such as an equation of angles or a bound on lengths."""

    def kinds(claim: Claim) -> set[tuple[object, bool]]:
        found: set[tuple[object, bool]] = set()
        for leaf in (
            leaf for clause in normal_clauses(claim.conclusions, Incidence(claim.hypotheses)) for leaf in leaves(clause)
        ):
            if isinstance(leaf, Compare):
                terms = (*subterms(leaf.left), *subterms(leaf.right))
                measures = frozenset(type(term) for term in terms if isinstance(term, Length | Angle | Area))
                found.add((measures, leaf.operator == "="))
        return found

    metric = all(is_metric(clause) for claim in (first, second) for clause in claim.conclusions)
    return metric and not kinds(first) & kinds(second)
