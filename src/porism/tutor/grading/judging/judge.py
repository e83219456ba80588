"""Goes through a proof line by line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from porism.figure import Figure, refute
from porism.reason.effort import Effort, Exhausted
from porism.show.words import say
from porism.statement import Fact, Find, Goal, Statement, is_measurable
from porism.tutor.grading.judging import cases
from porism.tutor.grading.judging.auxiliaries import Auxiliaries
from porism.tutor.grading.judging.claims import ClaimJudge, Ruling, Setting
from porism.tutor.grading.judging.findings import Finding, Status, finding, joined
from porism.tutor.grading.judging.goals import answers, says, targets
from porism.tutor.grading.judging.knowledge import conjuncts
from porism.tutor.grading.judging.measuring import measured
from porism.tutor.grading.judging.reasons import cited_by
from porism.tutor.grading.judging.suppositions import Suppositions
from porism.tutor.grading.judging.triangles import reordered
from porism.tutor.grading.judging.world import World
from porism.tutor.grading.lines import Claim, Drawn, Supposed, WrittenLine

_FOR_WANT_OF_A_LINE = (Status.UNJUSTIFIED, Status.CIRCULAR, Status.WRONG_REASON, Status.OVERDETERMINED)


@dataclass(frozen=True)
class Judgement:
    findings: tuple[Finding, ...]  # one for each line
    unreached: tuple[Goal, ...]
    refuted: Goal | None = None  # a goal that is false in some figure


def judge(
    statement: Statement,
    figures: Sequence[Figure],
    lines: Sequence[WrittenLine],
    lang: str,
    effort: Effort,
    pictured: bool,
) -> Judgement:
    """`pictured` says that the problem came with a picture, which may settle how its points lie."""
    return _Judge(statement, figures, lines, lang, effort, pictured).run()


def _claims(lines: Sequence[WrittenLine]) -> list[Claim]:
    return [item for line in lines for item in line.items if isinstance(item, Claim)]


class _Judge:
    def __init__(
        self,
        statement: Statement,
        figures: Sequence[Figure],
        lines: Sequence[WrittenLine],
        lang: str,
        effort: Effort,
        pictured: bool,
    ) -> None:
        self.statement, self.figures, self.lines, self.lang, self.pictured = statement, figures, lines, lang, pictured
        claims = _claims(lines)
        written = [claim.fact for claim in claims if is_measurable(claim.fact)]
        cited = {name for claim in claims for name in cited_by(claim.reasons)}
        self.goals = [
            part for goal in statement.goals for part in ([goal] if isinstance(goal, Find) else conjuncts(goal))
        ]
        self.suppositions = Suppositions(World(statement, list(figures), written, cited, effort), self.goals, lang)
        is_question = any(isinstance(goal, Find) for goal in self.goals)
        self.named = set() if is_question else set(statement.points) - set(statement.unnamed)
        self.used: set[str] = set()
        self.auxiliaries = Auxiliaries(lang)
        self.position = 0
        self.has_hole = False  # some line above could not be read or checked
        self.is_alone = True

    @property
    def world(self) -> World:
        return self.suppositions.world

    def _finding(self, status: Status, name: str, *values: object) -> Finding:
        return finding(status, name, self.lang, *values)

    def run(self) -> Judgement:
        findings: list[Finding] = []
        try:
            for self.position, line in enumerate(self.lines):  # noqa: B020
                findings.append(self._line(line))
                self.has_hole |= findings[-1].status in (Status.UNREADABLE, Status.UNCHECKED)
            for position, unmet in self.auxiliaries.unmet().items():
                findings[position] = unmet
            unreached = self.suppositions.unreached()
            is_sound = all(each.status is Status.ACCEPTED for each in findings)
            return Judgement(tuple(findings), tuple(unreached), self._refuted() if is_sound else None)
        except Exhausted:
            late = self._finding(Status.UNCHECKED, "too-long")
            done = findings[: len(self.lines) - 1]
            rest = [Finding(Status.UNREADABLE, line.fault) if line.fault else late for line in self.lines[len(done) :]]
            return Judgement((*done, *rest), tuple(self.goals))

    def _refuted(self) -> Goal | None:
        """Order is read from the figures, so a last search makes sure that no false goal is passed."""
        for goal in self.goals:
            facts = answers(goal, self.world.claims, self.world.figures)[:1]
            if refute(replace(self.statement, goals=tuple(facts)), self.figures, seed=0, effort=0):
                return facts[0]
        claims = [goal for goal in self.goals if not isinstance(goal, Find) and is_measurable(goal)]
        rest = replace(self.statement, goals=tuple(claims))
        found = refute(rest, self.figures, seed=0, deadline=self.world.effort.deadline)
        return None if found is None else next(goal for goal in claims if not found.holds(goal))

    def _line(self, line: WrittenLine) -> Finding:
        if line.fault is not None:
            return Finding(Status.UNREADABLE, line.fault)
        findings: list[Finding] = []
        batch: list[Claim] = []
        for item in (*line.items, None):
            if isinstance(item, Claim):
                batch.append(item)
                continue
            findings += self._batch(batch, line.similarly)
            batch = []
            if item is not None:
                findings.append(self._drawn(item) if isinstance(item, Drawn) else self._supposed(item))
        worst = next((f for f in findings if f.status.is_fault), None)
        worst = worst or next((f for f in findings if f.status is not Status.ACCEPTED), None)
        if worst and self.has_hole and worst.status in _FOR_WANT_OF_A_LINE:
            return self._finding(Status.UNCHECKED, "after-unread")
        other = next((f.counterexample for f in findings if f.counterexample), None)
        return worst or Finding(Status.ACCEPTED, joined(self.lang, *(f.message for f in findings)), other)

    def _batch(self, claims: Sequence[Claim], similarly: bool) -> list[Finding]:
        # What the line offers as known after its conclusion, as in "X, because Y", is looked at first.
        order = sorted(range(len(claims)), key=lambda i: not all(claim.is_premise for claim in claims[i:]))
        rulings: dict[int, Ruling] = {}
        for place, i in enumerate(order, 1):
            coming = [*(claims[j] for j in order[place:]), *_claims(self.lines[self.position + 1 :])]
            rulings[i], fact = self._claim(claims[i], similarly, coming), claims[i].fact
            if rulings[i].finding.status is Status.ACCEPTED or not is_measurable(fact) or self.world.missing([fact]):
                continue
            # One slip should not condemn every line that rests on it.
            if kept := fact if self.world.holds(fact) else reordered(fact, self.world.figures):
                self.world.add(kept)
        if line := [claim.fact for claim in claims if claim.fact in self.world.claims]:
            self.world.lines.append(line)
        findings = []
        for i, claim in enumerate(claims):
            sharing = [rulings[j] for j, other in enumerate(claims) if other.reasons == claim.reasons]
            misfit = rulings[i].misfit if all(ruling.misfit for ruling in sharing) else None
            findings.append(misfit or rulings[i].finding)
        return findings

    def _claim(self, claim: Claim, similarly: bool, coming: Sequence[Claim]) -> Ruling:
        fact, suppositions = claim.fact, self.suppositions
        if suppositions.is_lost:
            return Ruling(self._finding(Status.UNCHECKED, "no-figure"))
        later = (item for line in self.lines[self.position + 1 :] for item in line.items)
        if ended := suppositions.ended_by(fact, more_cases=any(isinstance(item, Supposed) for item in later)):
            return Ruling(ended)
        world = self.world
        if missing := world.missing([fact]):
            return Ruling(self._finding(Status.UNCHECKED, "no-point", missing[0]))
        if not is_measurable(fact):
            return Ruling(self._finding(Status.UNJUSTIFIED, "unjustified", say(fact, self.lang)))
        if world.set_aside and not world.holds(fact):
            is_outer = cases.follows(suppositions.outer or world, fact)
            return Ruling(Finding() if is_outer else self._finding(Status.UNCHECKED, "no-figure"))
        if self.has_hole and 0 < sum(figure.holds(fact) for figure in world.figures) < len(world.figures):
            return Ruling(self._finding(Status.UNCHECKED, "after-unread"))  # that line may have chosen a case
        seen = measured(fact, world, self.goals, self.pictured, self.lang)
        if seen.status is not Status.ACCEPTED:
            return Ruling(seen)
        if world.cases and suppositions.in_every_case(fact):
            world.add(fact)
            return Ruling()
        aims = targets(self.goals, world)
        repeatable = frozenset(self.used if similarly else ())
        setting = Setting(aims, self.lang, repeatable, self._is_built_on(fact, coming, aims), self.is_alone, self.named)
        judged = ClaimJudge(claim, world.chaser, setting)
        ruling = judged.rule()
        if ruling.finding.status is Status.ACCEPTED:
            world.add(fact)
            self.used |= ruling.used
            self.is_alone &= judged.is_goal
            self.auxiliaries.release(world)
            return replace(
                ruling, finding=replace(seen, message=joined(self.lang, seen.message, ruling.finding.message))
            )
        if judged.is_goal and world.cases and ruling.finding.status is Status.UNJUSTIFIED:
            return Ruling(self._finding(Status.UNJUSTIFIED, "cases-left", say(fact, self.lang)))
        return ruling

    def _is_built_on(self, fact: Fact, coming: Sequence[Claim], goals: Sequence[Fact]) -> bool:
        """Whether it is a goal, from which the proof goes on to something new and then to that goal again."""
        world, chaser = self.world, self.world.chaser
        said = [goal for goal in goals if says([fact], goal, chaser)]
        later = [claim.fact for claim in coming if said and is_measurable(claim.fact) and world.holds(claim.fact)]
        again = [any(says([each], goal, chaser) for goal in said) for each in later]
        if self.suppositions.outer or not any(again):
            return False
        knowledge = chaser.knowledge
        between = later[: len(again) - again[::-1].index(True)]
        rows = (knowledge.rows(each) for each, is_goal in zip(between, again, strict=False) if not is_goal)
        return not all(map(knowledge.known.table.holds, rows))

    def _drawn(self, drawn: Drawn) -> Finding:
        if self.suppositions.is_lost:
            return self._finding(Status.UNCHECKED, "no-figure")
        return self.auxiliaries.draw(drawn, self.world, self.position)

    def _supposed(self, item: Supposed) -> Finding:
        coming = [claim.fact for claim in _claims(self.lines[self.position :]) if is_measurable(claim.fact)]
        opened = self.suppositions.open(item, coming)
        self.is_alone &= self.suppositions.outer is None
        return opened
