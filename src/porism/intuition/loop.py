"""The closed loop: select templates, map their vertices, construct, reason, and try again."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from porism.intuition.moves import Move, moves
from porism.intuition.ranking import Ranker, by_hand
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


def attempts(start: Situation, settings: Settings, rank: Ranker = by_hand) -> Iterator[Attempt]:
    """Best first: a chain of single constructions, which branches into a tree where one is not enough."""
    first = Attempt((), start, aims(start))
    yield first
    ties = count()
    queue: list[tuple[float, int, Attempt, Move | None]] = [(0, next(ties), first, None)] if settings.auxiliary else []
    tried: dict[frozenset[complex], list[Situation]] = {}
    while queue:
        score, _, parent, move = heapq.heappop(queue)
        if move is None:
            for value, each in _ranked(parent, settings, rank):
                heapq.heappush(queue, (score + value, next(ties), parent, each))
            continue
        path = (*parent.moves, move)
        alike = tried.setdefault(_places(path, start), [])
        if any(_repeats(path, earlier) for earlier in alike):
            continue
        situation = parent.situation.extended(move.auxiliaries)
        attempt = Attempt(path, situation, aims(situation))
        if attempt.aims is None:
            alike.append(situation)
        yield attempt
        if attempt.aims is None and len(path) < MAX_MOVES and len(situation.scene.names) < MAX_POINTS - MAX_MOVES:
            progress = any(situation.closure.table.holds(i.wants) for i in parent.situation.waiting)
            heapq.heappush(queue, (max(score, 0) + _DEEPER - _PROGRESS * progress, next(ties), attempt, None))


def _ranked(attempt: Attempt, settings: Settings, rank: Ranker) -> list[tuple[float, Move]]:
    found = moves(attempt.situation, settings, attempt.situation.effort, building=True)
    sound = [move for move in found if move.known]
    scored = sorted(zip(rank(attempt.situation, sound), sound, strict=True), key=lambda pair: pair[0])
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
