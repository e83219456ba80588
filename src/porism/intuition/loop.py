"""The closed loop: select templates, map their vertices, construct, reason, and try again."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from porism.intuition.moves import Move, moves
from porism.intuition.ranking import by_hand
from porism.intuition.settings import Settings
from porism.reason.aims import Aim
from porism.reason.proving import aims
from porism.reason.scene import MAX_POINTS
from porism.reason.situation import Situation
from porism.statement import rename

MAX_MOVES = 3
_DEEPER = 12  # what a further construction adds to a score
_PROGRESS = 10  # what is taken off again if the last one proved something new about the old points


@dataclass(eq=False)
class Attempt:
    """One pass of the loop. The first has no moves."""

    moves: tuple[Move, ...]
    situation: Situation
    aims: list[Aim] | None  # None if the goals were not reached
    matches: list[Move] = field(default_factory=list)  # of the templates in its situation, best first


def attempts(start: Situation, settings: Settings) -> Iterator[Attempt]:
    """The loop. It goes on after a success too, for a caller who wants a better proof."""
    first = Attempt((), start, aims(start))
    yield first
    agenda = _Agenda(first, settings)
    for parent, move in agenda:  # select a template, and map its vertices
        situation = parent.situation.extended(move.auxiliaries)  # construct, and reason
        attempt = Attempt((*parent.moves, move), situation, aims(situation))
        yield attempt
        if attempt.aims is None:
            agenda.build_on(attempt, parent)  # try again


class _Agenda:
    """Moves, best first: a chain of single constructions, which branches into a tree where one is not enough."""

    def __init__(self, first: Attempt, settings: Settings) -> None:
        self._start, self._settings = first.situation, settings
        self._queue: list[tuple[float, int, Attempt, Move | None]] = []  # no move: its templates are yet to be matched
        self._ties = count()
        self._score = 0.0  # of the entry last taken
        self._failures: dict[frozenset[complex], list[Situation]] = {}  # by the places of their new points
        if settings.auxiliary:
            self._add(0, first)

    def _add(self, score: float, parent: Attempt, move: Move | None = None) -> None:
        heapq.heappush(self._queue, (score, next(self._ties), parent, move))

    def __iter__(self) -> Iterator[tuple[Attempt, Move]]:
        while self._queue:
            self._score, _, parent, move = heapq.heappop(self._queue)
            if move is None:
                for value, each in _ranked(parent, self._settings):
                    self._add(self._score + value, parent, each)
                continue
            path = (*parent.moves, move)
            if not any(_repeats(path, failure) for failure in self._alike(path)):
                yield parent, move

    def _alike(self, path: tuple[Move, ...]) -> list[Situation]:
        return self._failures.setdefault(_places(path, self._start), [])

    def build_on(self, failed: Attempt, parent: Attempt) -> None:
        situation = failed.situation
        self._alike(failed.moves).append(situation)
        if len(failed.moves) < MAX_MOVES and len(situation.scene.names) < MAX_POINTS - MAX_MOVES:
            progress = any(situation.closure.table.holds(i.wants) for i in parent.situation.waiting)
            self._add(max(self._score, 0) + _DEEPER - _PROGRESS * progress, failed)


def _ranked(attempt: Attempt, settings: Settings) -> list[tuple[float, Move]]:
    found = moves(attempt.situation, settings, attempt.situation.effort, building=True)
    sound = [move for move in found if move.known]
    scored = sorted(zip(by_hand(attempt.situation, sound), sound, strict=True), key=lambda pair: pair[0])
    attempt.matches = [move for _, move in scored] + [move for move in found if not move.known]
    return scored


def _places(path: tuple[Move, ...], start: Situation) -> frozenset[complex]:
    scaled = [z / start.scene.size for move in path for z in move.positions]
    return frozenset(complex(round(z.real, 7), round(z.imag, 7)) for z in scaled)


def _repeats(path: tuple[Move, ...], earlier: Situation) -> bool:
    """Whether an earlier try, with points in the same places, knew all that these constructions say."""
    scene = earlier.scene
    made = [(a, z) for move in path for a, z in zip(move.auxiliaries, move.positions, strict=True)]
    names = {a.names["X"]: min((abs(at - z), p) for p, at in scene.figure.points.items())[1] for a, z in made}
    return all(earlier.closure.knows(rename(f, names), scene) for a, _ in made for f in a.facts(a.construction.gives))
