"""A student's construction as the loop's only intuition, and whether a proof has used it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from porism.figure import Figure
from porism.intuition.advice import Note
from porism.intuition.found import Found
from porism.intuition.loop import Attempt
from porism.intuition.moves import Move
from porism.intuition.settings import Settings
from porism.intuition.templates import Template
from porism.proof.certificate import Certificate, Kind
from porism.reason.proving import aims
from porism.reason.situation import Auxiliary
from porism.statement import Point, Predicate, relation
from porism.theorems import constructions, theorems
from porism.tutor.hints.matching import with_points
from porism.tutor.hints.outline import segments_used

MOST_RETRIES = 5  # each without the main theorem of the last proof that passed the line by
DETOUR = 6  # lines by which a proof with the student's line may be longer than one without
_WORDS = {"en": "your own auxiliary line", "zh": "你作的辅助线"}
_OWN = Template("student", (), (), (), _WORDS, (), (), (), builds=(), joins=(), theorems=(), rank=0)


@dataclass(frozen=True)
class Proposal:
    auxiliaries: tuple[Auxiliary, ...]

    def attempts(self, first: Attempt, settings: Settings, notes: list[Note]) -> Iterator[Attempt]:
        if figure := with_points(first.situation.scene.figure, self.auxiliaries):
            places = tuple(figure.points[auxiliary.names["X"]] for auxiliary in self.auxiliaries)
            situation = first.situation.extended(self.auxiliaries)
            yield Attempt((Move(_OWN, (), True, self.auxiliaries, places),), situation, aims(situation))


def constructed(certificate: Certificate) -> set[Point]:
    steps = (step for step in certificate.steps if step.kind is Kind.CONSTRUCTION)
    return {Auxiliary(constructions()[step.rule], step.points).names["X"] for step in steps}


def shortcuts(certificate: Certificate) -> set[str]:
    """The theorem that a proof leans on most, under all its entries in the table."""
    found = Found(certificate, ())
    used = [theorems()[name] for name in sorted(found.ideas or found.cited)]
    main = max(used, key=lambda theorem: (not theorem.is_basic, theorem.level, theorem.cost), default=None)
    return {name for name, theorem in theorems().items() if main and theorem.words["en"] == main.words["en"]}


def joins_used(
    certificate: Certificate, joins: Sequence[tuple[Point, Point]], figure: Figure
) -> list[tuple[Point, Point]]:
    """Those of the segments that the proof speaks of, in whole or in part."""
    used = {pair for pair in segments_used(certificate) if pair[0] != pair[1] and figure.points.keys() >= set(pair)}

    def holds(ends: tuple[Point, Point], part: tuple[Point, Point]) -> bool:
        return all(figure.holds(relation(Predicate.ON_SEGMENT, ends[0], point, ends[1])) for point in part)

    return [join for join in joins if figure.points.keys() >= set(join) and any(holds(join, pair) for pair in used)]
