"""Generated problems, each with the places where one more point closes it, and the file that keeps them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from porism.figure import Figure
from porism.intuition.learned.survey import Flags
from porism.intuition.learning.questions import questions
from porism.intuition.olympiad.board import Board
from porism.intuition.olympiad.candidates import Candidates, candidates
from porism.intuition.scout import Prepared
from porism.statement import Fact, NotationError, parse_fact, write

VERSION = 1


class UnfitProblems(ValueError):
    """The file does not hold problems that this version can use."""


class PlainBoard(Board):
    """Practice is without the rules on sums and sines. With them, hardly a claim of a random figure needs a point."""

    def knows(self, facts: Prepared, spots: tuple[int, ...]) -> bool:
        return self.scout.holds_prepared(facts, spots, quick=True)

    def closes(self, *, quick: bool = True) -> bool:
        return super().closes(quick=quick)


@dataclass(frozen=True)
class Problem:
    givens: tuple[Fact, ...]
    goal: Fact
    figure: Figure
    places: tuple[complex, ...] = ()  # of the points that close it

    def board(self) -> Board:
        return PlainBoard(self.givens, [self.goal], self.figure)

    def wins(self, board: Board, found: Candidates) -> Flags:
        """Which candidates close the goal. Places outlast a change of constructions, so only they are stored."""
        there = (abs(found.z[:, None] - np.array(self.places)) < 1e-8).any(axis=1)
        return closing(board, found, np.flatnonzero(there).tolist())


def closing(board: Board, found: Candidates, rows: Iterable[int]) -> Flags:
    wins = np.zeros(len(found), bool)
    for row in rows:
        board.hold([found.move(row)])
        wins[row] = board.closes()
    board.hold([])
    return wins


def problems(seed: int, known: Sequence[Problem] = ()) -> Iterator[Problem]:
    """Endless, distinct, and the same for the same seed. Those that are known are not labelled again."""
    labelled = {(problem.givens, problem.goal): problem for problem in known}
    for givens, goal, figure in questions(seed):
        if (problem := labelled.get((givens, goal))) and problem.figure == figure:
            yield problem
            continue
        found = candidates(board := PlainBoard(givens, [goal], figure))
        wins = closing(board, found, range(len(found)))
        if wins.any():
            firsts = np.unique(found.sites[wins], return_index=True)[1]
            yield Problem(givens, goal, figure, tuple(found.z[wins][firsts].tolist()))


def save(kept: Sequence[Problem], seed: int, path: Path) -> None:
    """As JSON lines, after a line with the version and the seed."""
    rows = [
        {
            "givens": [write(given) for given in problem.givens],
            "goal": write(problem.goal),
            "points": {name: (z.real, z.imag) for name, z in problem.figure.points.items()},
            "places": [(z.real, z.imag) for z in problem.places],
        }
        for problem in kept
    ]
    lines = [json.dumps(row) + "\n" for row in ({"version": VERSION, "seed": seed}, *rows)]
    path.write_text("".join(lines), encoding="utf-8")


def load(path: Path, seed: int) -> list[Problem]:
    try:
        about, *rows = map(json.loads, path.read_text(encoding="utf-8-sig").splitlines())
        if (about["version"], about["seed"]) != (VERSION, seed):
            raise ValueError(f"it is of version {about['version']} and seed {about['seed']}, not {VERSION} and {seed}")
        return [
            Problem(
                tuple(map(parse_fact, row["givens"])),
                parse_fact(row["goal"]),
                Figure({name: complex(*xy) for name, xy in row["points"].items()}),
                tuple(complex(*xy) for xy in row["places"]),
            )
            for row in rows
        ]
    except (OSError, AttributeError, KeyError, TypeError, ValueError, NotationError) as error:
        raise UnfitProblems(f"cannot use the problems in {path}: {error}. Delete it to set new ones.") from None
