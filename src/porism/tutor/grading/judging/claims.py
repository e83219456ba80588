"""Judges a claim that is true in the figure: does it follow, and for the reason cited?"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from porism.reason.closure import Closure, Instance
from porism.show.words import say
from porism.statement import Comparison, Fact, Point, Predicate, Relation
from porism.theorems import theorems
from porism.tutor.grading.judging.angles import Chaser, is_angle_equation
from porism.tutor.grading.judging.findings import Finding, Status, finding, joined, words
from porism.tutor.grading.judging.gaps import Bridge, Gap, compares_triangles
from porism.tutor.grading.judging.goals import says
from porism.tutor.grading.judging.knowledge import is_relation
from porism.tutor.grading.judging.reasons import (
    as_angle,
    cited_by,
    criteria_for,
    fits,
    is_of_segments,
    lemmas_in,
    rival_test,
)
from porism.tutor.grading.judging.triangles import is_side_side_angle, tests_met
from porism.tutor.grading.lines import Claim

P = Predicate
# What a line may leave unsaid, where a theorem counts 1 and a lemma about angles, such as vertical angles, counts ½.
GAP, GAP_TO_GOAL, GAP_TO_PREMISE = 2.0, 1.5, 1.5
_MOST_CITED, _MOST_REPEATED = 4, 8  # uses of the theorems cited; and of earlier ones, after "similarly"
_AS_GIVEN = {"given", "construction"}
_NO_THEOREM = {"arithmetic", "angle-arithmetic", "earlier"}
_SEEN_IN_A_PICTURE = {"linear-pair", "straight-angle", "vertical-angles", "angles-at-a-point"}


@dataclass(frozen=True)
class Setting:
    """Where a claim stands in the proof."""

    goals: Sequence[Fact]
    lang: str
    repeatable: Collection[str] = ()  # the theorems that "similarly" may stand for
    is_built_on: bool = False  # later lines go on to other claims, and then to this one again
    is_alone: bool = False  # the proof has claimed nothing but the goal so far
    points: Collection[Point] = ()  # those that the problem names, if it asks for a proof rather than a value


@dataclass(frozen=True)
class Ruling:
    finding: Finding = field(default_factory=Finding)
    used: frozenset[str] = frozenset()
    misfit: Finding | None = None  # what to say if the reason fits no other claim of the line either


class ClaimJudge:
    def __init__(self, claim: Claim, chaser: Chaser, setting: Setting) -> None:
        self.claim, self.fact, self.chaser, self.setting = claim, claim.fact, chaser, setting
        self.knowledge, self.lang = chaser.knowledge, setting.lang
        self.cited = cited_by(claim.reasons)
        self.kinds = {reason.kind for reason in claim.reasons}
        self.is_goal = any(says([self.fact], goal, chaser) for goal in setting.goals)
        self.is_offered = not self.cited and (claim.is_premise or bool(self.kinds & (_AS_GIVEN | {"earlier"})))

    def _finding(self, status: Status, name: str, *values: object) -> Finding:
        return finding(status, name, self.lang, say(self.fact, self.lang), *values)

    @property
    def _reason(self) -> str:
        return (", " if self.lang == "en" else "，").join(reason.text for reason in self.claim.reasons)

    def _wrong_reason(self, better: Gap) -> Finding:
        said = self._finding(Status.WRONG_REASON, "wrong-reason", self._reason)
        hint = words("try", self.lang, better[-1].theorem.words[self.lang]) if better else ""
        return Finding(said.status, joined(self.lang, said.message, hint))

    def _lemmas(self, gap: Gap, start: Closure, cited: Collection[str]) -> Gap:
        """The facts about angles that the claim and the gap's premises leave unsaid."""
        chaser, closure = self.chaser, self.knowledge.after(start, gap)
        needs = [self.fact, *(premise for step in gap for premise in step.facts(step.theorem.given))]
        found: Gap = []
        for need in needs:
            if set(chaser.pairs_of_lines([need])) - set(chaser.pairs_of_lines(chaser.stated(closure, gap))):
                need = as_angle(need, chaser)
                if need is self.fact and is_relation(need, P.PARALLEL, P.PERPENDICULAR):
                    lacking = criteria_for(need, chaser, closure)
                    if best := min(lacking, key=lacking.__getitem__, default=None):
                        found += [best] * (int(min(lacking[best], 8)) + (best.theorem.name not in cited))
            elif not is_angle_equation(need) and not is_relation(need, P.BISECTS):
                continue
            route = chaser.route(need, closure, gap, cited)
            found += [each for each in lemmas_in(route, cited) if each not in found]
        return found

    def _size(self, gap: Gap, lemmas: Gap, cited: Collection[str]) -> float:
        named = sum(step.theorem.name in cited for step in gap)
        most = _MOST_REPEATED if self.setting.repeatable else _MOST_CITED
        return len(gap) - min(named, most) + len(lemmas) / 2

    def _is_known(self) -> bool:
        return Bridge(self.knowledge, self.knowledge.known, rounds=0).gap(self.fact) == []

    def _allowance(self) -> float:
        if self.is_goal and not self.cited and (self.is_offered or self.setting.is_built_on):
            return 0.0
        return GAP_TO_GOAL if self.is_goal else GAP_TO_PREMISE if self.is_offered else GAP

    def rule(self) -> Ruling:
        if isinstance(self.fact, Relation) and (ruling := self._of_triangles(self.fact)):
            return ruling
        if "side-side-angle" in self.kinds and not self.claim.is_premise and not self._is_known():
            return Ruling(self._finding(Status.SIDE_SIDE_ANGLE, "side-side-angle"))
        known, cited = self.knowledge.known, self.cited.union(self.setting.repeatable)
        repeats = bool(self.setting.repeatable)
        gap = Bridge(self.knowledge, known, cited, 5 if repeats else 3 if cited else 2, repeats).gap(self.fact)
        if gap is None:
            return Ruling(self._unsupported())
        lemmas = self._lemmas(gap, known, cited)
        size = self._size(gap, lemmas, cited)
        if size > self._allowance():
            return Ruling(self._unsupported())
        if self.is_goal and (fault := self._begs_the_question(gap, lemmas)):
            return Ruling(fault)
        if not self.is_goal and self._cites_the_goal(gap):
            return Ruling(self._finding(Status.CIRCULAR, "circular"))
        used = cited.union(step.theorem.name for step in gap + lemmas)
        unknown = next((reason.text for reason in self.claim.reasons if reason.kind == "other"), "")
        note = words("unknown-reason", self.lang, unknown) if unknown else ""
        return Ruling(Finding(message=note), used, self._misfit(gap, lemmas))

    def _of_triangles(self, fact: Relation) -> Ruling | None:
        """A test of congruence is held to its own premises, lest any test pass for any other."""
        if not is_relation(fact, P.CONGRUENT, P.SIMILAR):
            return None
        if "side-side-angle" in self.kinds:
            return Ruling(self._finding(Status.SIDE_SIDE_ANGLE, "side-side-angle"))
        if self.setting.repeatable or self.knowledge.known.table.holds(self.knowledge.rows(fact)):
            return None
        met = tests_met(fact, self.chaser)
        named = {name for name in self.cited if compares_triangles(theorems()[name])}
        if met and named and not any(test.theorem.name in named for test in met):
            return Ruling(self._wrong_reason(met[:1]))
        if not met and is_side_side_angle(fact, self.chaser):
            return Ruling(self._finding(Status.SIDE_SIDE_ANGLE, "side-side-angle"))
        return None

    def _misfit(self, gap: Gap, lemmas: Gap) -> Finding | None:
        if "other" in self.kinds:
            return None
        if self.setting.repeatable:
            return None if self._fits_a_repetition(gap, lemmas) else self._wrong_reason(lemmas + gap)
        if self.cited:
            if rival := rival_test(self.fact, self.cited, self.chaser):
                return self._wrong_reason([rival])
            return None if fits(self.fact, self.cited, gap, self.chaser) else self._wrong_reason(lemmas + gap)
        if self.kinds == {"picture"} and (gap or any(each.theorem.name not in _SEEN_IN_A_PICTURE for each in lemmas)):
            return self._finding(Status.WRONG_REASON, "picture")
        if self.kinds == {"angle-arithmetic"} and is_of_segments(self.fact):
            return self._wrong_reason(gap)
        if self.kinds == {"definition"} and gap and isinstance(self.fact, Comparison):
            return self._wrong_reason(gap)
        if self.kinds and self.kinds <= _AS_GIVEN:
            is_given = Bridge(self.knowledge, self.knowledge.given, rounds=0).gap(self.fact) == []
            if (gap and not is_given) or any(each.theorem.name != "linear-pair" for each in lemmas):
                return self._finding(Status.WRONG_REASON, "not-given")
        if self.kinds and self.kinds <= _NO_THEOREM and gap:
            return self._wrong_reason(gap)
        return None

    def _fits_a_repetition(self, gap: Gap, lemmas: Gap) -> bool:
        """After "similarly", a theorem that is cited must be one of those used above, or else give the claim."""
        if not self.cited or not self.cited.isdisjoint([*self.setting.repeatable, *(e.theorem.name for e in lemmas)]):
            return True
        direct = Bridge(self.knowledge, self.knowledge.known, self.cited, 3).gap(self.fact)
        return any(fits(self.fact, self.cited, each, self.chaser) for each in (gap, direct) if each is not None)

    def _begs_the_question(self, gap: Gap, lemmas: Gap) -> Finding | None:
        """The goal may not simply be announced, nor rest on the theorem that it is."""
        knowledge = self.knowledge
        unsaid = [step for step in gap + lemmas if step.theorem.name not in self.cited.union(self.setting.repeatable)]
        hidden = any(compares_triangles(step.theorem) and step.gives != knowledge.rows(self.fact) for step in gap)
        if self.setting.is_alone and (unsaid or hidden or not (self.cited or self.kinds & _AS_GIVEN)):
            return self._finding(Status.UNJUSTIFIED, "restated")
        if self.setting.is_alone and not self.cited and not knowledge.given.table.holds(knowledge.rows(self.fact)):
            return self._finding(Status.CIRCULAR, "circular")
        if len(gap) == 1 and self._is_the_problem(gap[0]):
            return Finding(Status.CIRCULAR, words("itself", self.lang, gap[0].theorem.words[self.lang]))
        if len(unsaid) > 1 and not self.cited:  # then the lines before it must have brought it nearer
            direct = Bridge(knowledge, knowledge.given).gap(self.fact)
            if direct is not None and len(direct + self._lemmas(direct, knowledge.given, ())) <= len(unsaid):
                return self._finding(Status.UNJUSTIFIED, "restated")
        return None

    def _cites_the_goal(self, gap: Gap) -> bool:
        """Whether the cited theorem takes the goal as a premise before the student has shown it."""
        chaser, knowledge = self.chaser, self.knowledge
        if not self.cited or any(says([fact], goal, chaser) for goal in self.setting.goals for fact in knowledge.facts):
            return False
        route = chaser.route(self.fact, knowledge.after(knowledge.known, gap), gap, self.cited) or []
        premises = [
            p for step in gap + route if step.theorem.name in self.cited for p in step.facts(step.theorem.given)
        ]
        lines = set(chaser.pairs_of_lines(chaser.stated(knowledge.known)))
        return any(
            says([premise], goal, chaser)
            for premise in premises
            if not knowledge.known.table.holds(knowledge.rows(premise)) or set(chaser.pairs_of_lines([premise])) - lines
            for goal in self.setting.goals
        )

    def _is_the_problem(self, step: Instance) -> bool:
        """Whether the step takes the givens to the goal, and speaks of every point that the problem has."""
        knowledge, points = self.knowledge, self.setting.points
        is_whole = bool(points) and set(knowledge.scene.named(step.spots)) >= set(points)
        is_direct = set(knowledge.rows(self.fact)) <= set(step.gives) or says(
            step.facts(step.theorem.gives), self.fact, self.chaser
        )
        return is_whole and is_direct and not step.theorem.is_basic and knowledge.bare.table.holds(step.wants)

    def _unsupported(self) -> Finding:
        """Why a true claim is not accepted."""
        knowledge = self.knowledge
        if self.is_goal and (self.is_offered or self.setting.is_built_on):
            return self._finding(Status.CIRCULAR, "circular")
        if self.cited:
            other = Bridge(knowledge, knowledge.known, rounds=1, hides_triangles=True).gap(self.fact)
            if other and len(other) == 1 and other[0].theorem.name not in self.cited and not self.is_goal:
                return self._wrong_reason(other)
        if not self.is_goal and self.setting.goals:
            granted = knowledge.known.copy()
            knowledge.learn(granted, [goal for goal in self.setting.goals if knowledge.scene.throughout(goal)])
            near = Bridge(knowledge, granted, self.cited, rounds=1).gap(self.fact)
            if (
                near is not None
                and len(near) <= 1
                and Bridge(knowledge, knowledge.known, self.cited).gap(self.fact) is None
            ):
                return self._finding(Status.CIRCULAR, "circular")
        if self.cited:
            return self._finding(Status.UNJUSTIFIED, "not-ready", self._reason)
        return self._finding(
            Status.UNJUSTIFIED, "restated" if self.is_goal and self.setting.is_alone else "unjustified"
        )
