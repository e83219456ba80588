"""A problem with some auxiliary points, and everything that forward chaining finds in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from porism.figure import Figure
from porism.reason.closure import Closure, Inference, Instance, alignments
from porism.reason.effort import Effort
from porism.reason.matching import match
from porism.reason.placing import place
from porism.reason.proportions import proportions
from porism.reason.scene import Scene
from porism.statement import Fact, Point, Statement
from porism.theorems import Construction, Theorem, Use, theorems


@cache
def library(*uses: Use) -> tuple[Theorem, ...]:
    return tuple(theorem for theorem in theorems().values() if theorem.uses.intersection(uses))


@dataclass(frozen=True)
class Auxiliary:
    """A construction at particular points, the new one among them."""

    construction: Construction
    points: tuple[Point, ...]

    @property
    def names(self) -> dict[str, Point]:
        return dict(zip(self.construction.variables, self.points, strict=True))

    def facts(self, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return self.construction.at(facts, self.points)

    def position(self, figure: Figure) -> complex | None:
        """Where the new point is in a figure, if it exists there."""
        old = {variable: figure.points.get(point) for variable, point in self.names.items() if variable != "X"}
        if None in old.values() or not all(map(figure.holds, self.facts(self.construction.premises))):
            return None
        return place(self.construction.place, {variable: z or 0j for variable, z in old.items()})


class Situation:
    def __init__(
        self, scene: Scene, effort: Effort, auxiliaries: tuple[Auxiliary, ...] = (), parent: Situation | None = None
    ) -> None:
        self.scene, self.effort, self.auxiliaries = scene, effort, auxiliaries
        first_new = len(parent.scene.names) if parent else 0
        found = [Instance(*each, scene) for each in match(scene, library(Use.DEDUCE, Use.PROPERTY), first_new)]
        effort.spend(len(scene.names) ** 3 / 40 + len(found) / 20)
        new_free: list[Inference] = [*alignments(scene, first_new), *(i for i in found if not i.theorem.cost)]
        self.free: list[Inference] = (parent.free if parent else []) + new_free
        self.classes = proportions(scene)
        self.closure: Closure = Closure(self.classes, (parent.closure.free if parent else []) + new_free)
        if parent:
            self.closure.table, self.closure.log = parent.closure.table.copy(), parent.closure.log.copy()
        self.closure.state(self.stated[len(parent.stated) if parent else 0 :], scene)
        costly = [instance for instance in found if instance.theorem.cost]
        self.instances: list[Instance] = (parent.instances if parent else []) + costly
        self.waiting: list[Instance] = self.closure.chain((parent.waiting if parent else []) + costly)[-1]
        effort.spend(len(self.waiting) / 100)

    @staticmethod
    def of(statement: Statement, figures: Sequence[Figure], effort: Effort) -> Situation:
        return Situation(Scene(statement, figures, statement.drawn), effort)

    @cached_property
    def stated(self) -> list[Fact]:
        made = [fact for each in self.auxiliaries for fact in each.facts(each.construction.gives)]
        return [*self.scene.statement.givens, *made]

    def start(self, *, verbose: bool = False) -> Closure:
        """What is known before any theorem is applied."""
        closure = Closure(self.classes, self.free)
        closure.verbose = verbose
        closure.state(self.stated, self.scene)
        return closure

    def extended(self, auxiliaries: Sequence[Auxiliary]) -> Situation:
        """With more points, each of which exists in the first figure."""
        figures, drawn = list(self.scene.figures), list(self.scene.segments)
        for auxiliary in auxiliaries:
            names = auxiliary.names
            positions = [auxiliary.position(figure) for figure in figures]
            figures = [f if z is None else f.with_point(names["X"], z) for f, z in zip(figures, positions, strict=True)]
            drawn += [(names[a], names[b]) for a, b in map(tuple, auxiliary.construction.joins)]
        scene = Scene(self.scene.statement, figures, drawn)
        return Situation(scene, self.effort, (*self.auxiliaries, *auxiliaries), self)

    def matches(self, *uses: Use) -> list[Instance]:
        found = [Instance(*each, self.scene) for each in match(self.scene, library(*uses))]
        self.effort.spend(len(self.scene.names) ** 3 / 80 + len(found) / 40)
        return found

    @cached_property
    def lemmas(self) -> list[Instance]:
        return self.matches(Use.CHASE, Use.CRITERION)

    @cached_property
    def bounds(self) -> list[Instance]:
        return self.matches(Use.INEQUALITY)
