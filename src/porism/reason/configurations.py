"""Draws the figures in which a proof's side conditions fail."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from porism.figure import Figure, refute, sample
from porism.reason.effort import Effort
from porism.reason.scene import Scene
from porism.statement import Fact, Predicate, Relation, Statement, points_of


class Explorer:
    """`defining` are the givens, constructions and suppositions, without what follows from them."""

    def __init__(self, scene: Scene, defining: Sequence[Fact], effort: Effort) -> None:
        self.scene, self.defining, self.effort = scene, tuple(defining), effort
        self._hunted: set[Fact] = set()

    def _statement(self, givens: Iterable[Fact] = (), goals: Iterable[Fact] = ()) -> Statement:
        return replace(self.scene.statement, givens=(*self.defining, *givens), goals=tuple(goals))

    def figures(self, supposed: Fact) -> list[Figure]:
        """Figures in which one more fact holds."""
        self.effort.spend(80)
        drawn = sample(self._statement([supposed]), seed=0, deadline=self.effort.deadline)
        return drawn + [figure for figure in self.scene.complete if figure.holds(supposed)]

    def hunt(self, facts: Sequence[Fact]) -> bool:
        """Adds to the scene a figure that breaks one of the facts, if a new one can be found."""
        scene = self.scene
        untried = [fact for fact in facts if fact not in self._hunted and scene.throughout(fact)]
        for fact in untried:
            # A triangle that turns both ways is flat somewhere between, unless the givens forbid it.
            if isinstance(fact, Relation) and fact.predicate is Predicate.TRIANGLE and not scene.steady(fact):
                self._hunted.add(fact)
                if flat := self.figures(Relation(Predicate.COLLINEAR, fact.points)):
                    scene.include(flat[0])
                    return True
        if not untried:
            return False
        self.effort.spend(80)
        statement = self._statement(goals=untried)
        found = refute(statement, scene.complete, seed=len(scene.figures), effort=2, deadline=self.effort.deadline)
        if found is None or not all(point in found.points for fact in untried for point in points_of(fact)):
            self._hunted.update(untried)
            return False
        scene.include(found)
        return True
