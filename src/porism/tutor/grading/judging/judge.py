"""Goes through a proof line by line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from porism.figure import Figure, refute
from porism.reason.effort import Effort, Exhausted
from porism.reason.inequalities import is_inequality
from porism.show.words import say
from porism.statement import FALSE, Fact, Find, Goal, Iff, Not, Statement, is_measurable
from porism.tutor.grading.judging import cases
from porism.tutor.grading.judging.angles import is_angle_equation
from porism.tutor.grading.judging.auxiliaries import Auxiliaries
from porism.tutor.grading.judging.claims import ClaimJudge, Ruling, Setting
from porism.tutor.grading.judging.findings import Finding, Status, falsehood, joined, words
from porism.tutor.grading.judging.gaps import is_order
from porism.tutor.grading.judging.goals import answers, says
from porism.tutor.grading.judging.knowledge import conjuncts
from porism.tutor.grading.judging.reasons import cited_by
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
        self.worlds = [World(statement, list(figures), written, cited, effort)]
        self.goals = [
            part for goal in statement.goals for part in ([goal] if isinstance(goal, Find) else conjuncts(goal))
        ]
        is_question = any(isinstance(goal, Find) for goal in self.goals)
        self.named = set() if is_question else set(statement.points) - set(statement.unnamed)
        self.used: set[str] = set()
        self.auxiliaries = Auxiliaries(lang)
        self.position = 0
        self.has_hole = False  # some line above could not be read or checked
        self.is_lost = False  # within a supposition that has no figure
        self.is_alone = True

    @property
    def world(self) -> World:
        return self.worlds[-1]

    def _finding(self, status: Status, name: str, *values: object) -> Finding:
        return Finding(status, words(name, self.lang, *values))

    def run(self) -> Judgement:
        findings: list[Finding] = []
        try:
            for self.position, line in enumerate(self.lines):  # noqa: B020
                findings.append(self._line(line))
                self.has_hole |= findings[-1].status in (Status.UNREADABLE, Status.UNCHECKED)
            for position, finding in self.auxiliaries.unmet().items():
                findings[position] = finding
            while len(self.worlds) > 1:
                self._close()
            unreached = [goal for goal in self.goals if not self._is_reached(goal)]
            is_sound = all(finding.status is Status.ACCEPTED for finding in findings)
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

    def _targets(self, world: World) -> list[Fact]:
        found = [answer for goal in self.goals for answer in answers(goal, world.written, world.figures)]
        return [target for target in found if is_measurable(target)]

    def _is_said(self, goal: Goal, world: World) -> bool:
        groups = [*world.lines, *([claim] for claim in world.claims)][::-1]
        return any(
            says(group, answer, world.chaser, with_givens=isinstance(goal, Find))
            for answer in answers(goal, world.claims, world.figures)
            for group in groups
        )

    def _is_reached(self, goal: Goal) -> bool:
        world = self.world
        if self._is_said(goal, world):
            return True
        if isinstance(goal, Iff):
            ways = (goal.left, goal.right), (goal.right, goal.left)
            return all(
                any(says([c.supposed or FALSE], start, c.chaser) and self._is_said(end, c) for c in world.cases)
                for start, end in ways
            )
        return self._in_every_case(goal)

    def _in_every_case(self, goal: Goal) -> bool:
        world = self.world
        done = [c.supposed for c in world.cases if c.supposed and (c.is_absurd or self._is_said(goal, c))]
        return bool(done) and cases.are_all(world, done)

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
        other = next((finding.counterexample for finding in findings if finding.counterexample), None)
        return worst or Finding(Status.ACCEPTED, joined(self.lang, *(finding.message for finding in findings)), other)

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
        fact = claim.fact
        if self.is_lost:
            return Ruling(self._finding(Status.UNCHECKED, "no-figure"))
        if ended := self._ends_case(fact):
            return Ruling(ended)
        world = self.world
        if missing := world.missing([fact]):
            return Ruling(self._finding(Status.UNCHECKED, "no-point", missing[0]))
        if not is_measurable(fact):
            return Ruling(self._finding(Status.UNJUSTIFIED, "unjustified", say(fact, self.lang)))
        if world.set_aside and not world.holds(fact):
            is_outer = cases.follows(self.worlds[-2], fact)
            return Ruling(Finding() if is_outer else self._finding(Status.UNCHECKED, "no-figure"))
        seen = self._measured(fact)
        if seen.status is not Status.ACCEPTED:
            return Ruling(seen)
        if world.cases and self._in_every_case(fact):
            world.add(fact)
            return Ruling()
        targets = self._targets(world)
        repeatable = frozenset(self.used if similarly else ())
        setting = Setting(
            targets, self.lang, repeatable, self._is_built_on(fact, coming, targets), self.is_alone, self.named
        )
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
        if len(self.worlds) > 1 or not any(again):
            return False
        knowledge = chaser.knowledge
        between = later[: len(again) - again[::-1].index(True)]
        rows = (knowledge.rows(each) for each, is_goal in zip(between, again, strict=False) if not is_goal)
        return not all(map(knowledge.known.table.holds, rows))

    def _measured(self, fact: Fact) -> Finding:
        """Refuses what is false in a figure; but drops a figure that the problem's picture or lettering rules out."""
        world = self.world
        true = [figure for figure in world.figures if figure.holds(fact)]
        false = [figure for figure in world.figures if figure not in true]
        if not false:
            return Finding()
        if true and all(world.differs_only_in_names(figure, true) for figure in false):
            world.redraw(true)
            return Finding()
        if true and self._is_as_drawn(fact, true, false):
            world.redraw(true)
            return Finding(Status.ACCEPTED, words("as-drawn", self.lang), false[0])
        if better := reordered(fact, world.figures):
            said = words("correspondence", self.lang, say(fact, self.lang), say(better, self.lang))
            return Finding(Status.WRONG_CORRESPONDENCE, said, false[0])
        return falsehood("false-sometimes" if true else "false", fact, false[0], self.lang)

    def _is_as_drawn(self, fact: Fact, true: Sequence[Figure], false: Sequence[Figure]) -> bool:
        """A sum of angles or segments may be read from one picture, as textbooks do, if the goal holds in all."""
        world = self.world
        goals = [goal for goal in self.goals if not isinstance(goal, Find) and is_measurable(goal)]
        goals += [each for goal in self.goals for each in answers(goal, world.written, true) if is_measurable(each)]
        if not all(figure.holds(goal) for figure in false for goal in goals) and not self.pictured:
            return False
        if not self.pictured and (is_order(fact) or is_inequality(fact)):
            return False
        placed = [each for each in world.written if not world.missing([each])]
        return true[0] is world.figures[0] or any(all(map(figure.holds, placed)) for figure in true)

    def _drawn(self, drawn: Drawn) -> Finding:
        if self.is_lost:
            return self._finding(Status.UNCHECKED, "no-figure")
        return self.auxiliaries.draw(drawn, self.world, self.position)

    def _close(self) -> None:
        case = self.worlds.pop()
        self.world.cases.append(case)
        if case.is_absurd and case.supposed:
            denial = case.supposed.fact if isinstance(case.supposed, Not) else Not(case.supposed)
            if self.world.holds(denial):
                self.world.add(denial)
                self.world.cases.append(self.world.within(denial, self.world.statement.givens, self.world.figures))

    def _gather(self) -> None:
        """Leaves the last of some cases, once it has come to the claim that the others ended with."""
        case, outer = self.worlds[-1], self.worlds[-2]
        if not case.supposed or not case.lines or not outer.cases:
            return
        for fact in filter(outer.holds, case.lines[-1]):
            if not is_angle_equation(fact) and cases.is_evident(outer, fact):
                continue
            ended = [c for c in outer.cases if c.is_absurd or cases.ends_with(c, fact)]
            if ended and cases.are_all(outer, [*(c.supposed for c in ended if c.supposed), case.supposed]):
                outer.add(fact)
                if self.world is case:
                    self._close()

    def _is_finished(self, case: World) -> bool:
        ends = [side for goal in self.goals for side in ((goal.left, goal.right) if isinstance(goal, Iff) else (goal,))]
        ends = [end for end in ends if isinstance(end, Find) or not says([case.supposed or FALSE], end, case.chaser)]
        return case.is_absurd or (bool(ends) and all(self._is_said(end, case) for end in ends))

    def _ends_case(self, fact: Fact) -> Finding | None:
        """Deals with a contradiction, and leaves a case that the claim comes after."""
        if len(self.worlds) > 1 and self.worlds[-2].holds(fact):
            self._gather()
        world = self.world
        if fact == FALSE:
            if not cases.is_contradictory(world) and not any(case.is_absurd for case in world.cases):
                return self._finding(Status.UNJUSTIFIED, "no-contradiction")
            world.is_absurd = world.supposed is not None and not world.cases
            return Finding()
        if world.supposed is None or world.missing([fact]):
            return None
        is_denial = cases.denies(fact, world.supposed)
        if is_denial and not cases.is_contradictory(world):
            return self._finding(Status.UNJUSTIFIED, "no-contradiction")
        world.is_absurd |= is_denial
        if world.is_absurd or (self._is_finished(world) and self._is_summing_up(fact)):
            self._close()
        denied = [case.supposed for case in self.world.cases if case.is_absurd and case.supposed]
        if self.world.holds(fact) and (
            any(cases.denies(fact, each) for each in denied) or (denied and cases.are_all(self.world, [*denied, fact]))
        ):
            self.world.add(fact)
            return Finding()
        return None

    def _is_summing_up(self, fact: Fact) -> bool:
        later = [item for line in self.lines[self.position + 1 :] for item in line.items]
        return not any(isinstance(item, Supposed) for item in later) and self.worlds[-2].holds(fact)

    def _supposed(self, item: Supposed) -> Finding:
        fact, self.is_lost = item.fact, False
        if missing := self.world.missing([fact]):
            self.is_lost = True
            return self._finding(Status.UNCHECKED, "no-point", missing[0])
        if len(self.worlds) > 1:
            self._gather()
        if len(self.worlds) > 1 and (
            self._is_finished(self.world) or not any(figure.holds(fact) for figure in self.world.figures)
        ):
            self._close()
        world = self.world
        is_goal = world.holds(fact) and any(says([fact], goal, world.chaser) for goal in self._targets(world))
        coming = [claim.fact for claim in _claims(self.lines[self.position :]) if is_measurable(claim.fact)]
        if (case := cases.case_of(world, fact, coming)) is None:
            self.is_lost = True
            return self._finding(Status.UNCHECKED, "no-figure")
        self.worlds.append(case)
        self.is_alone = False
        return self._finding(Status.CIRCULAR, "circular", say(fact, self.lang)) if is_goal else Finding()
