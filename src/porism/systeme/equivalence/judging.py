"""The verdict on two statements.

Any two true theorems are logically equivalent, so more is asked: under some correspondence of their variables, the
hypotheses are direct consequences of each other, and so are the conclusions, given only the diagram.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from porism.figure import confirmed
from porism.statement import rename
from porism.systeme.equivalence.correspondence import Frame, Pairings, frame_of, framed, images_of
from porism.systeme.equivalence.deduction import Deducer, diagram, incidence_and_order, is_metric
from porism.systeme.equivalence.findings import Finding, Ground, Sameness, Witness
from porism.systeme.equivalence.flaws import SIDES, Flaws, unrelated
from porism.systeme.equivalence.separation import Separation, places_in, separation
from porism.systeme.equivalence.sketch import Sketch, sketch_of
from porism.systeme.equivalence.unification import unifications
from porism.systeme.formulas import FALSE, Atom, Not, Proposition, Sort, Variable, conjunction, conjuncts
from porism.systeme.plane.claims import Claim, names_in, renamed
from porism.systeme.plane.translation import Unsayable

_FIRST_PAIRINGS = 24  # the likeliest of these is tried before the rest are listed
_MOST_PAIRINGS = 600
_EQUIVALENT = Finding(
    Sameness.EQUIVALENT,
    "The hypotheses follow from each other, and so do the conclusions.",
    Witness(Ground.PROOF),
)


def comparable(reference: Claim, candidate: Claim) -> tuple[Claim, Claim]:
    """Where one says that a figure is impossible, both as saying that their diagram rules out their measures."""
    claims = reference, candidate
    if all(claim.conclusions != (FALSE,) for claim in claims) or any(claim.sought for claim in claims):
        return claims

    def impossibility(claim: Claim) -> Claim:
        denied = conjunction(claim.conclusions)
        denial = () if denied == FALSE else conjuncts(denied.body) if isinstance(denied, Not) else (Not(denied),)
        clauses = (*claim.hypotheses, *denial)
        measures = [clause for clause in clauses if is_metric(clause)]
        if not measures:
            return claim
        return replace(claim, hypotheses=tuple(diagram(clauses)), conclusions=(Not(conjunction(measures)),))

    return impossibility(reference), impossibility(candidate)


def _with_lines(claim: Claim) -> Claim:
    """`collinear` has no axioms, so a clause that uses it is said again with a line."""
    taken = {variable.name for variable in claim.given + claim.sought}

    def restated(
        variables: tuple[Variable, ...], clauses: Sequence[Proposition]
    ) -> tuple[tuple[Variable, ...], tuple[Proposition, ...]]:
        said: list[Proposition] = []
        for clause in clauses:
            atom = clause.body if isinstance(clause, Not) else clause
            if not isinstance(atom, Atom) or atom.relation != "collinear":
                said.append(clause)
                continue
            a, b, c = atom.arguments
            line = (a + b).upper()
            while line in taken:
                line += "'"
            taken.add(line)
            variables += (Variable(line, Sort.LINE),)
            if isinstance(clause, Not):
                said += [Atom("distinctPointsOnLine", (a, b, line)), Not(Atom("onLine", (c, line)))]
            else:
                said += [Atom("onLine", (point, line)) for point in (a, b, c)]
        return variables, tuple(said)

    return Claim(*restated(claim.given, claim.hypotheses), *restated(claim.sought, claim.conclusions))


class Judge:
    """`frame` is the best correspondence found so far, which outlasts a time-out."""

    def __init__(self, reference: Claim, candidate: Claim, deducer: Deducer) -> None:
        self.claims = comparable(_with_lines(reference), _with_lines(candidate))
        self.frame: Frame | None = None
        self.sketches: list[Sketch | None] = []
        self._deducer, self._effort = deducer, deducer.effort
        self._flaws = Flaws(deducer)
        self._undrawable = ""

    def finding(self) -> Finding:
        self.sketches = [self._sketch(claim) for claim in self.claims]
        if flaw := self._flaws.of_either(self.claims, self.sketches):
            return flaw
        ours, theirs = self.sketches
        if ours is None or theirs is None or not (ours.figures or theirs.figures):
            frames = [framed(*self.claims, matched) for matched in unifications(*self.claims, 3, self._effort)]
            self.frame = next(iter(frames), None)
            return self._proof(frames) or Finding(Sameness.UNKNOWN, self._undrawable or "Neither could be drawn.")
        pairings = Pairings(ours, theirs, self._effort)
        surviving = pairings.surviving()
        if not (found := list(islice(surviving, _FIRST_PAIRINGS))):
            return self._told_apart(pairings, (ours, theirs))
        self.frame = min((frame_of(ours, theirs, pairing) for pairing in found), key=Frame.unlikeness)
        if proof := self._proof([self.frame]):
            return proof
        found += islice(surviving, _MOST_PAIRINGS)
        frames = sorted((frame_of(ours, theirs, pairing) for pairing in found), key=Frame.unlikeness)
        self.frame = frames[0]
        if proof := self._proof(frames):
            return proof
        if len(found) > _MOST_PAIRINGS:
            return Finding(Sameness.UNKNOWN, "Their variables can correspond in too many ways to try.")
        reasons = []
        for frame in frames:
            if (reason := self._difference(frame)) is None:
                self.frame = frame
                message = "They agree in every figure tried, but one is not a direct consequence of the other."
                return self._flaws.evident_in_one(self.claims) or Finding(Sameness.UNKNOWN, message)
            reasons.append(reason)
        return reasons[0]

    def _sketch(self, claim: Claim) -> Sketch | None:
        try:
            return sketch_of(claim, self._effort)
        except Unsayable as error:
            self._undrawable = f"No proof was found, and no figure can tell them apart, since {error}."
            return None

    def _proof(self, frames: Sequence[Frame]) -> Finding | None:
        if self._flaws.unequally_trivial(self.claims):
            return None
        alike: list[Frame] = []
        for frame in frames:
            if all(self._deducer.proves(x.given, x.hypotheses, y.given, y.hypotheses) for x, y in frame.ways):
                if all(self.concludes(frame, x, y) for x, y in frame.ways):
                    self.frame = frame
                    return _EQUIVALENT
                alike.append(frame)
        if len(alike) > 1 and not any(claim.sought for claim in self.claims) and self._by_symmetry(alike):
            self.frame = alike[0]
            message = "The hypotheses follow from each other, and so do the conclusions, up to relabelling the figure."
            return replace(_EQUIVALENT, message=message)
        return None

    def concludes(self, frame: Frame, first: Claim, second: Claim) -> bool:
        """Whether the first's conclusion gives the second's, in the diagram that the two share."""
        figure = diagram(frame.reference.hypotheses + frame.candidate.hypotheses)
        if set(second.sought) <= set(first.sought) and self._deducer.by_arithmetic(
            first.conclusions, second.conclusions, figure
        ):
            return True
        if not self._deducer.proves(
            (*frame.given, *first.sought), [*figure, *first.conclusions], second.sought, second.conclusions
        ):
            return False
        # What the diagram alone gives, it would give from any conclusion at all.
        return not self._deducer.proves(frame.given, figure, second.sought, second.conclusions)

    def _by_symmetry(self, frames: Sequence[Frame]) -> bool:
        """Each conclusion, taken under every labelling that keeps the hypotheses, gives the other."""
        for side, (own, other) in enumerate((self.claims, self.claims[::-1])):
            ours = {variable.name for variable in own.given}
            facts: list[Proposition] = []
            for frame in frames:
                names = {new: old for old, new in frame.names.items()} if side else frame.names
                if all(names.get(name) in ours for name in names_in(other.conclusions)):
                    facts += renamed(other.conclusions, names)
            if not self._deducer.by_arithmetic(facts, own.conclusions, diagram(own.hypotheses)):
                return False
        return True

    def _told_apart(self, pairings: Pairings, sketches: tuple[Sketch, Sketch]) -> Finding:
        """The figures have ruled out every pairing. One that does so for the closest is the witness."""
        pairing = pairings.closest()
        frame = self.frame = frame_of(*sketches, pairing)
        for test in sorted(pairings.failures(pairing), key=lambda test: test.concluded):
            self._effort.tick()
            own, other = sketches[test.side], sketches[1 - test.side]
            image = images_of(pairing)[test.side]
            held = own.hypotheses + own.conclusions if test.concluded else own.hypotheses
            broken = rename(test.fact, image)
            if confirmed(test.figure, held, broken, deadline=self._effort.deadline):
                clauses = other.claim.conclusions if test.concluded else other.claim.hypotheses
                clause = next((c for c in clauses if test.fact in other.chart.facts([c])), conjunction(clauses))
                variables = own.claim.given + own.claim.sought
                places = places_in(test.figure, own.chart, variables, frame.names if test.side else None)
                found = Separation(places, clause if test.side else renamed([clause], frame.names)[0])
                return _separated(found, test.side, "hypotheses and conclusion" if test.concluded else "hypotheses")
        return Finding(Sameness.UNKNOWN, "They seem to disagree in a figure, but too narrowly to be sure.")

    def _difference(self, frame: Frame) -> Finding | None:
        """Why the statements differ when their variables correspond in this way."""
        deducer = self._deducer
        if assumed := self._flaws.assumed(frame):
            return assumed
        for side, (x, y) in enumerate(frame.ways):
            suspects = list(deducer.unproved(x.given, x.hypotheses, y.given, y.hypotheses))
            if found := separation(x.given, x.hypotheses, y.given, y.hypotheses, suspects, self._effort):
                return _separated(found, side, "hypotheses")
        return next(self._unrelated(frame), None) or self._conclusions_apart(frame)

    def _conclusions_apart(self, frame: Frame) -> Finding | None:
        """Two true conclusions agree wherever the hypotheses hold, so a figure need keep only incidence and order."""
        everything = frame.reference.hypotheses + frame.candidate.hypotheses
        for side, (x, y) in enumerate(frame.ways):
            objects, facts = (*frame.given, *x.sought), [*everything, *x.conclusions]
            loose = [*incidence_and_order(everything), *x.conclusions]
            tries = [(facts, "hypotheses and conclusion")] if x.sought else []
            for kept, what in (*tries, (loose, "conclusion, incidence and order")):
                suspects = list(y.conclusions)
                while found := separation(objects, kept, y.sought, y.conclusions, suspects, self._effort):
                    # A clause that the hypotheses give back at once is no difference. Congruence is never such a
                    # clause: it is another claim than similarity, even where two sides are given equal.
                    congruence = isinstance(found.broken, Atom) and found.broken.relation == "congruent"
                    if congruence or not self._deducer.proves(
                        objects, facts, y.sought, [found.broken], by_criteria=False
                    ):
                        return _separated(found, side, what)
                    suspects.remove(found.broken)
        return None

    def _unrelated(self, frame: Frame) -> Iterator[Finding]:
        if unrelated(*frame.ways[0]):
            for side, (x, y) in enumerate(frame.ways):
                objects = (*frame.given, *x.sought)
                if found := separation(objects, x.conclusions, y.sought, y.conclusions, y.conclusions, self._effort):
                    finding = _separated(found, side, "conclusion")
                    yield replace(finding, message=f"The conclusions are claims of different kinds. {finding.message}")


def _separated(found: Separation, side: int, what: str) -> Finding:
    """A figure of the statement on this side breaks a clause of the other."""
    own, other = SIDES[side], SIDES[1 - side]
    message = f"A figure meets the {own}'s {what}, but not the {other}'s `{found.broken}`."
    return Finding(Sameness.DIFFERENT, message, Witness(Ground.FIGURE, other, str(found.broken), found.places))
