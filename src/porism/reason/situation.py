"""A problem with some auxiliary points, and everything that forward chaining finds in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from porism.figure import Figure
from porism.reason.closure import Closure, Inference, Instance, Stated, alignments
from porism.reason.effort import Effort
from porism.reason.matching import match
from porism.reason.placing import place
from porism.reason.proportions import proportions
from porism.reason.reckoning import Algebra
from porism.reason.rows import rows_of
from porism.reason.scene import Scene
from porism.reason.syllabus import Syllabus
from porism.reason.table import Row
from porism.statement import Comparison, Fact, Point, Statement
from porism.theorems import Construction, Theorem, Use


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
        self,
        scene: Scene,
        effort: Effort,
        syllabus: Syllabus,
        auxiliaries: tuple[Auxiliary, ...] = (),
        parent: Situation | None = None,
    ) -> None:
        self.scene, self.effort, self.syllabus, self.auxiliaries = scene, effort, syllabus, auxiliaries
        first_new = len(parent.scene.names) if parent else 0
        found = self._instances(syllabus.theorems(Use.DEDUCE, Use.PROPERTY), first_new)
        new_free: list[Inference] = [*self._statements()[len(parent.stated) if parent else 0 :]]
        new_free += [*alignments(scene, first_new), *(i for i in found if not i.theorem.cost)]
        self.free: list[Inference] = (parent.free if parent else []) + new_free
        self.classes = proportions(scene)
        self.closure: Closure = Closure(self.classes, (parent.closure.free if parent else []) + new_free)
        if parent:
            self.closure.table, self.closure.log = parent.closure.table.copy(), parent.closure.log.copy()
        self.closure.settle()
        costly = [instance for instance in found if instance.theorem.cost]
        self.instances: list[Instance] = (parent.instances if parent else []) + costly
        self.waiting: list[Instance] = self.closure.chain((parent.waiting if parent else []) + costly)[-1]
        effort.spend(len(self.waiting) / 100)
        while scene.has_scale and any(
            self.reckon(claim, algebra) for algebra in [self.algebra()] for claim in algebra.fixed()
        ):
            pass

    def algebra(self) -> Algebra:
        return Algebra(self.closure, self.instances, self.scene, self.effort)

    def reckon(self, claim: Comparison, algebra: Algebra, extra_degree: int = 0) -> bool:
        """Adds the claim to what is known, if it is new and algebra gives it."""
        reckoning = algebra.derive(claim, extra_degree)
        if (
            reckoning is None
            or not self.closure.table.holds(reckoning.wants)
            or self.closure.table.holds(reckoning.gives)
        ):
            return False
        self.instances.append(reckoning)
        self.waiting = self.closure.chain([*self.waiting, reckoning])[-1]
        return True

    @staticmethod
    def of(
        statement: Statement, figures: Sequence[Figure], effort: Effort, syllabus: Syllabus | None = None
    ) -> Situation:
        syllabus = syllabus or Syllabus()
        return Situation(Scene(statement, figures, statement.drawn, areas=syllabus.wide), effort, syllabus)

    @cached_property
    def stated(self) -> list[Fact]:
        made = [fact for each in self.auxiliaries for fact in each.facts(each.construction.gives)]
        return [*self.scene.statement.givens, *made]

    def _statements(self) -> list[Stated]:
        found = [Stated(given, (), rows_of((given,), self.scene)) for given in self.scene.statement.givens]
        wants: tuple[Row, ...] = ()
        for each in self.auxiliaries:
            wants += rows_of(each.facts(each.construction.premises), self.scene)
            found += [Stated(fact, wants, rows_of((fact,), self.scene)) for fact in each.facts(each.construction.gives)]
        return found

    @property
    def prerequisites(self) -> tuple[Row, ...]:
        """The equations that the constructions ask for."""
        return tuple({row: None for each in self.free if isinstance(each, Stated) for row in each.wants})

    def start(self, *, verbose: bool = False) -> Closure:
        """What is known before any theorem is applied."""
        closure = Closure(self.classes, self.free)
        closure.verbose = verbose
        closure.settle()
        return closure

    def extended(self, auxiliaries: Sequence[Auxiliary]) -> Situation:
        """With more points, each of which exists in the first figure."""
        figures, drawn = list(self.scene.figures), list(self.scene.segments)
        for auxiliary in auxiliaries:
            names = auxiliary.names
            positions = [auxiliary.position(figure) for figure in figures]
            figures = [f if z is None else f.with_point(names["X"], z) for f, z in zip(figures, positions, strict=True)]
            drawn += [(names[a], names[b]) for a, b in map(tuple, auxiliary.construction.joins)]
        scene = Scene(self.scene.statement, figures, drawn, areas=self.syllabus.wide)
        return Situation(scene, self.effort, self.syllabus, (*self.auxiliaries, *auxiliaries), self)

    def _instances(self, theorems: Sequence[Theorem], first_new: int = 0) -> list[Instance]:
        self.effort.spend(len(self.scene.names) ** 3 / 50)
        found = []
        for theorem, spots in match(self.scene, theorems, first_new, self.effort):
            self.effort.spend(0.04)
            found.append(Instance(theorem, spots, self.scene))
        return found

    @cached_property
    def lemmas(self) -> list[Instance]:
        return self._instances(self.syllabus.theorems(Use.CHASE, Use.CRITERION))

    @cached_property
    def bounds(self) -> list[Instance]:
        return self._instances(self.syllabus.theorems(Use.INEQUALITY))
