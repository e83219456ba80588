"""Judges a student's constructions: each may ask only as much as fixes its points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from porism.figure import Figure
from porism.show.words import say
from porism.statement import Fact, points_of
from porism.tutor.grading.judging import cases
from porism.tutor.grading.judging.findings import Finding, Status, falsehood, finding, words
from porism.tutor.grading.judging.placing import conditions, placements, surplus
from porism.tutor.grading.judging.world import World
from porism.tutor.grading.lines import Drawn

MAX_POINTS = 24


class _Owing(NamedTuple):
    """A construction, such as a rotation of one side onto another, that waits until the sides are shown equal."""

    position: int
    world: World
    conditions: tuple[Fact, ...]
    facts: tuple[Fact, ...]


def _agreement(world: World, figure: Figure) -> int:
    """Of two places for a new point, the student means the one that the proof fits."""
    return sum(figure.points.keys() >= set(points_of(fact)) and figure.holds(fact) for fact in world.written)


class Auxiliaries:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.owing: list[_Owing] = []

    def _finding(self, status: Status, name: str, *values: object) -> Finding:
        return finding(status, name, self.lang, *values)

    def unmet(self) -> dict[int, Finding]:
        """By the position of their lines, the constructions that are still waiting."""
        return {each.position: self._too_much(each.world, each.conditions[0]) for each in self.owing}

    def draw(self, drawn: Drawn, world: World, position: int) -> Finding:
        facts = drawn.facts
        new = [point for point in drawn.points if point not in world.figures[0].points]
        if missing := [point for point in world.missing(facts) if point not in new]:
            return self._finding(Status.UNCHECKED, "no-point", missing[0])
        if len(world.figures[0].points) + len(new) > MAX_POINTS:
            return self._finding(Status.UNCHECKED, "too-many-points", MAX_POINTS)
        if not new:
            extra = next((fact for fact in facts if not cases.is_evident(world, fact)), None)
            return self._too_much(world, extra) if extra else Finding()
        world.effort.spend(40)
        ways = placements(world.figures, new, facts)
        if not any(ways):
            return self._undrawable(world, new, facts)
        figures = [max(each, key=lambda way: _agreement(world, way)) for each in ways if each]
        other = next((figure for figure, each in zip(world.figures, ways, strict=True) if not each), None)
        extras = self._unearned(world, figures, new, facts)
        owed = [each for each in conditions(facts) if not world.missing([each]) and not cases.follows(world, each)]
        world.redraw(figures, () if owed else facts)
        if owed:
            self.owing.append(_Owing(position, world, tuple(owed), facts))
        if extras:
            return self._too_much(world, extras[0])
        return Finding(Status.ACCEPTED, words("as-drawn", self.lang), other) if other else Finding()

    def release(self, world: World) -> None:
        """Lets the proof use each waiting construction whose conditions now follow."""
        for owing in list(self.owing):
            if owing.world is world and all(cases.follows(world, each) for each in owing.conditions):
                world.redraw(world.figures, owing.facts)
                self.owing.remove(owing)

    def _unearned(
        self, world: World, figures: Sequence[Figure], new: Sequence[str], facts: Sequence[Fact]
    ) -> list[Fact]:
        """Conditions beyond those that fix the points, which are true but would need a proof."""
        asked = [each for each in conditions(facts) if world.missing([each])]
        found: list[Fact] = []
        for order in (asked[::-1], asked):  # either end of the sentence may be the part that fixes the points
            extra = surplus(figures[0], new, order)
            whole = [fact for fact in facts if set(extra).isdisjoint(conditions([fact]))]
            trial = replace(world, claims=list(world.claims))
            trial.redraw(figures, [*whole, *(each for each in order if each not in extra)])
            if not (found := [each for each in extra if not cases.is_evident(trial, each)]):
                break
        return found

    def _too_much(self, world: World, fact: Fact) -> Finding:
        figure = next((figure for figure in world.figures if not figure.holds(fact)), None)
        return Finding(Status.OVERDETERMINED, words("overdetermined", self.lang, say(fact, self.lang)), figure)

    def _undrawable(self, world: World, new: Sequence[str], facts: Sequence[Fact]) -> Finding:
        """Draws as much of it as can be drawn, to show what then fails."""
        asked = list(dict.fromkeys(conditions(facts)))
        for count in range(len(asked), max(len(asked) - 4, 0), -1):
            world.effort.spend(80)
            if ways := placements(world.figures[:1], new, asked[:count])[0]:
                figure = max(ways, key=lambda way: sum(map(way.holds, facts)))
                if count < len(asked):
                    said = words("overdetermined", self.lang, say(asked[count], self.lang))
                    return Finding(Status.OVERDETERMINED, said, figure)
                if broken := next((fact for fact in facts if not figure.holds(fact)), None):
                    return falsehood("misplaced", broken, figure, self.lang)
        return self._finding(Status.OVERDETERMINED, "undrawable")
