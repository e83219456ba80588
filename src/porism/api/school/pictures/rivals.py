"""Words that can be read in several ways, of which the figures may single out one."""

from __future__ import annotations

from dataclasses import replace

from porism.api.results import Result
from porism.api.school.pictures.trials import (
    FOR_TRYING,
    PROOFS,
    are_same,
    conditional,
    values_in,
    working_figure,
)
from porism.api.school.prover import Prover
from porism.api.school.reporting import understood
from porism.read import Unreadable
from porism.read.record import RivalReadings
from porism.reason.effort import Effort, Exhausted
from porism.show.messages import message


def among_rivals(prover: Prover, rivals: RivalReadings, effort: Effort) -> Result:
    """Raises the refusal itself unless the figures single out a reading, or the readings that work out agree."""
    trying, working = effort.share(FOR_TRYING), []
    try:
        readings = [prover.settled(reading, trying) for reading in rivals.readings]
        for reading in readings:
            if figure := working_figure(reading.statement, prover.seed, trying):
                working.append((reading, values_in(reading.statement, figure)))
    except (Exhausted, Unreadable):
        raise rivals from None
    if not working or len({reading.statement.goals for reading, _ in working}) > 1:
        raise rivals
    if not all(are_same(values, working[0][1]) for _, values in working):
        raise rivals
    best = min((reading for reading, _ in working), key=lambda reading: len(reading.statement.givens))
    failing = next((reading for reading in readings if all(reading is not each for each, _ in working)), None)
    other = failing or next(reading for reading in readings if reading is not best)
    lang = prover.language(best)
    said = understood(other.statement, lang)
    result = prover.result(replace(best, notes=(*best.notes, message("rivals", lang))), effort.share(0.8))
    if result.verdict not in PROOFS:
        return result
    own = [
        line for line in (*result.understood.givens, *result.understood.goals) if line not in said.givens + said.goals
    ]
    sentence = message("rival", lang, message("semicolon", lang).join(own or result.understood.givens))
    return conditional(result, [sentence], prover.result(failing, effort) if failing else None)
