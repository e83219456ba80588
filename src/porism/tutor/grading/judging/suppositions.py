"""Follows a proof into its cases and out again. A student seldom says where one ends, so the claims must show it."""

from __future__ import annotations

from collections.abc import Sequence

from porism.show.words import say
from porism.statement import FALSE, Fact, Find, Goal, Iff, Not
from porism.tutor.grading.judging import cases
from porism.tutor.grading.judging.angles import is_angle_equation
from porism.tutor.grading.judging.findings import Finding, Status, finding
from porism.tutor.grading.judging.goals import is_said, says, targets
from porism.tutor.grading.judging.symmetry import loses_no_generality
from porism.tutor.grading.judging.world import World
from porism.tutor.grading.lines import Supposed


class Suppositions:
    def __init__(self, world: World, goals: Sequence[Goal], lang: str) -> None:
        self._worlds = [world]  # the whole proof's, and then those of the open cases
        self._givens = list(world.statement.givens)  # the problem's, and what was supposed without loss of generality
        self.goals, self.lang = goals, lang
        self.is_lost = False  # within a supposition that has no figure

    @property
    def world(self) -> World:
        return self._worlds[-1]

    @property
    def outer(self) -> World | None:
        """The world round the open case, if there is one."""
        return self._worlds[-2] if len(self._worlds) > 1 else None

    def open(self, item: Supposed, coming: Sequence[Fact]) -> Finding:
        """`coming` are the claims from here on."""
        fact, self.is_lost = item.fact, True
        if missing := self.world.missing([fact]):
            return finding(Status.UNCHECKED, "no-point", self.lang, missing[0])
        self._gather()
        if self.outer and (self._is_finished() or not any(figure.holds(fact) for figure in self.world.figures)):
            self._close()
        world = self.world
        is_goal = world.holds(fact) and any(says([fact], goal, world.chaser) for goal in targets(self.goals, world))
        if (case := cases.case_of(world, fact, coming)) is None:
            return finding(Status.UNCHECKED, "no-figure", self.lang)
        self.is_lost = False
        if item.is_general and not is_goal and self._is_general(fact, case):
            self._givens.append(fact)
            world.redraw(case.figures, [fact])
            return Finding()
        self._worlds.append(case)
        if is_goal:
            return finding(Status.CIRCULAR, "circular", self.lang, say(fact, self.lang))
        return finding(Status.ACCEPTED, "no-symmetry", self.lang) if item.is_general else Finding()

    def _is_general(self, fact: Fact, case: World) -> bool:
        """Whether the whole proof may take the fact as one more given."""
        world = self.world
        is_compatible = self.outer is None and case.set_aside is None and case.claims == world.claims
        return is_compatible and loses_no_generality(fact, self._givens, self.goals, world)

    def ended_by(self, fact: Fact, *, more_cases: bool) -> Finding | None:
        """Deals with a contradiction, and leaves a case that the claim comes after. None if it is still to judge."""
        if self.outer and self.outer.holds(fact):
            self._gather()
        world = self.world
        if fact == FALSE:
            if not cases.is_contradictory(world) and not any(case.is_absurd for case in world.cases):
                return finding(Status.UNJUSTIFIED, "no-contradiction", self.lang)
            world.is_absurd = world.supposed is not None and not world.cases
            return Finding()
        if world.supposed is None or world.missing([fact]):
            return None
        is_denial = cases.denies(fact, world.supposed)
        if is_denial and not cases.is_contradictory(world):
            return finding(Status.UNJUSTIFIED, "no-contradiction", self.lang)
        world.is_absurd |= is_denial
        if world.is_absurd or (self._is_finished() and not more_cases and self._worlds[-2].holds(fact)):
            self._close()
        denied = [case.supposed for case in self.world.cases if case.is_absurd and case.supposed]
        if self.world.holds(fact) and (
            any(cases.denies(fact, each) for each in denied) or (denied and cases.are_all(self.world, [*denied, fact]))
        ):
            self.world.add(fact)
            return Finding()
        return None

    def in_every_case(self, goal: Goal) -> bool:
        world = self.world
        done = [c.supposed for c in world.cases if c.supposed and (c.is_absurd or is_said(goal, c))]
        return bool(done) and cases.are_all(world, done)

    def unreached(self) -> list[Goal]:
        """The goals that are left at the end of the proof, which closes every case."""
        while self.outer:
            self._close()
        return [goal for goal in self.goals if not self._is_reached(goal)]

    def _is_reached(self, goal: Goal) -> bool:
        world = self.world
        if is_said(goal, world):
            return True
        if isinstance(goal, Iff):
            ways = (goal.left, goal.right), (goal.right, goal.left)
            return all(
                any(says([c.supposed or FALSE], start, c.chaser) and is_said(end, c) for c in world.cases)
                for start, end in ways
            )
        return self.in_every_case(goal)

    def _close(self) -> None:
        case = self._worlds.pop()
        self.world.cases.append(case)
        if case.is_absurd and case.supposed:
            denial = case.supposed.fact if isinstance(case.supposed, Not) else Not(case.supposed)
            if self.world.holds(denial):
                self.world.add(denial)
                self.world.cases.append(self.world.within(denial, self.world.statement.givens, self.world.figures))

    def _gather(self) -> None:
        """Leaves the last of some cases, once it has come to the claim that the others ended with."""
        case, outer = self.world, self.outer
        if not outer or not case.supposed or not case.lines or not outer.cases:
            return
        for fact in filter(outer.holds, case.lines[-1]):
            if not is_angle_equation(fact) and cases.is_evident(outer, fact):
                continue
            ended = [c for c in outer.cases if c.is_absurd or cases.ends_with(c, fact)]
            if ended and cases.are_all(outer, [*(c.supposed for c in ended if c.supposed), case.supposed]):
                outer.add(fact)
                if self.world is case:
                    self._close()

    def _is_finished(self) -> bool:
        case = self.world
        ends = [side for goal in self.goals for side in ((goal.left, goal.right) if isinstance(goal, Iff) else (goal,))]
        ends = [end for end in ends if isinstance(end, Find) or not says([case.supposed or FALSE], end, case.chaser)]
        return case.is_absurd or (bool(ends) and all(is_said(end, case) for end in ends))
