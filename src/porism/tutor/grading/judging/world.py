"""The figures and facts of a proof so far, or of one case within it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from porism.figure import Figure, configuration
from porism.reason.effort import Effort
from porism.statement import Fact, Point, Statement, points_of
from porism.tutor.grading.judging.angles import Chaser
from porism.tutor.grading.judging.knowledge import Knowledge


@dataclass
class World:
    statement: Statement  # its givens take in the constructions and suppositions
    figures: list[Figure]
    written: Sequence[Fact]  # every claim of the proof, right or not
    cited: set[str]  # every theorem that the proof names
    effort: Effort
    claims: list[Fact] = field(default_factory=list)
    lines: list[list[Fact]] = field(default_factory=list)  # the claims, as the lines group them
    supposed: Fact | None = None
    set_aside: Fact | None = None  # a given that the figures break, so that an impossible supposition can be drawn
    is_absurd: bool = False
    cases: list[World] = field(default_factory=list)  # those within it that are finished
    _chaser: Chaser | None = None

    @property
    def chaser(self) -> Chaser:
        if self._chaser is None:
            knowledge = Knowledge(self.statement, self.figures, self.written, self.cited, self.effort)
            for claim in self.claims:
                knowledge.add(claim)
            self._chaser = Chaser(knowledge)
        return self._chaser

    def missing(self, facts: Sequence[Fact]) -> list[Point]:
        return [point for fact in facts for point in points_of(fact) if point not in self.figures[0].points]

    def holds(self, fact: Fact) -> bool:
        return not self.missing([fact]) and all(figure.holds(fact) for figure in self.figures)

    def add(self, fact: Fact) -> None:
        self.claims.append(fact)
        if self._chaser:
            self._chaser.knowledge.add(fact)

    def redraw(self, figures: Sequence[Figure], givens: Sequence[Fact] = ()) -> None:
        self.statement = replace(self.statement, givens=(*self.statement.givens, *givens))
        self.figures, self._chaser = list(figures), None

    def within(self, supposed: Fact, givens: Sequence[Fact], figures: Sequence[Figure]) -> World:
        statement = replace(self.statement, givens=(*givens, supposed))
        claims = [claim for claim in self.claims if all(figure.holds(claim) for figure in figures)]
        return World(statement, list(figures), self.written, self.cited, self.effort, claims, supposed=supposed)

    def differs_only_in_names(self, figure: Figure, others: Sequence[Figure]) -> bool:
        """Whether exchanging two points, which the givens do not tell apart, arranges the figure as another is."""
        usual = set(map(configuration, others))
        if configuration(figure) in usual:
            return False
        for p, q in combinations(figure.points, 2):
            exchanged = Figure({**figure.points, p: figure.points[q], q: figure.points[p]})
            if configuration(exchanged) in usual and all(map(exchanged.holds, self.statement.givens)):
                return True
        return False
