"""Which of the candidate's clauses are missing, extra or wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from porism.systeme.equivalence.correspondence import Frame
from porism.systeme.equivalence.deduction import Deducer, diagram, is_metric
from porism.systeme.equivalence.findings import Discrepancy
from porism.systeme.equivalence.unification import similarity
from porism.systeme.formulas import Proposition
from porism.systeme.plane.claims import renamed

_ALIKE = 0.7  # the similarity from which one clause is taken to stand in another's place


def discrepancies(frame: Frame, deducer: Deducer) -> Iterator[Discrepancy]:
    """The clauses of each that do not follow directly from the other's, each in its own statement's names."""
    extra, missing = (list(deducer.unproved(x.given, x.hypotheses, y.given, y.hypotheses)) for x, y in frame.ways)
    yield from _paired("hypothesis", missing, extra, frame)
    figure = diagram(frame.reference.hypotheses + frame.candidate.hypotheses)
    if deducer.contradictory(frame.given, figure):
        figure = []
    extra, missing = (
        list(deducer.unproved((*frame.given, *x.sought), [*figure, *x.conclusions], y.sought, y.conclusions))
        for x, y in frame.ways
    )
    yield from _paired("conclusion", missing, extra, frame)


def _paired(part: str, missing: Sequence[Proposition], extra: list[Proposition], frame: Frame) -> Iterator[Discrepancy]:
    back = {new: old for old, new in frame.names.items()}
    lone = len(missing) == len(extra) == 1
    for clause in missing:
        likeness = {
            other: similarity(str(clause), str(other)) for other in extra if is_metric(other) == is_metric(clause)
        }
        nearest = max(likeness, key=likeness.__getitem__, default=None)
        if nearest is not None and (lone or likeness[nearest] >= _ALIKE):
            extra.remove(nearest)
            yield Discrepancy(part, str(clause), str(renamed([nearest], back)[0]))
        else:
            yield Discrepancy(part, str(clause), None)
    for clause in renamed(extra, back):
        yield Discrepancy(part, None, str(clause))
