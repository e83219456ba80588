"""Induces templates: the short conjunctions of facts under which a construction has closed goals, again and again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations
from math import log
from typing import NamedTuple

import numpy as np

from porism.intuition.learned.survey import PATTERNS, Flags, Reals, Survey
from porism.intuition.learned.templates import Atom, Spots, Template, reorderings, variables

_MOST_FACTS = 3
_MOST_ATOMS = 60  # the facts that do best alone are the only ones combined
_MOST_TEMPLATES = 8  # of one construction
_BEAM = 3
_LEAST_SUPPORT = 5
_LEAST_LIFT = 2.0  # how many times likelier than the construction alone a template has to be
_GAIN = 1.15  # what a further fact has to earn
_STRIDE = 7  # failures are so many that they are counted from every seventh
_DOUBT = 25  # failures that every template is charged with, so that a lucky few do not make one


class Trials(NamedTuple):
    """The uses of one construction in one problem."""

    survey: Survey
    spots: Spots
    wins: Flags


def induce(problems: Sequence[Mapping[str, Trials]]) -> list[Template]:
    """A construction's first template has no facts, and gives the rate that the others beat."""
    names = sorted({name for problem in problems for name in problem})
    return [each for name in names for each in _Uses(name, [p[name] for p in problems if name in p]).templates()]


@cache
def _atoms(count: int) -> list[Atom]:
    """For a construction with so many variables. The short ones come first, and win ties."""
    masks = sorted(((relation, mask) for relation in PATTERNS for mask in PATTERNS[relation]), key=_stars)
    return [Atom(*pattern, columns) for pattern in masks for columns in permutations(range(count), _stars(pattern))]


def _stars(pattern: tuple[str, str]) -> int:
    return pattern[1].count("*")


def _bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _success(wins: int, sampled_failures: int) -> float:
    return wins / (wins + _STRIDE * sampled_failures + _DOUBT)


class _Uses:
    """Sets of failures are the bits of whole numbers. A fact has one such set for each order of the variables."""

    def __init__(self, name: str, trials: Sequence[Trials]) -> None:
        wins = [int(each.wins.sum()) for each in trials]
        self.name, self.owners = name, np.repeat(np.arange(len(trials)), wins)
        self.rate = (sum(wins) + 0.5) / (sum(len(each.wins) for each in trials) + _DOUBT)
        self.samples = [
            (survey, np.r_[spots[won], spots[~won][k % _STRIDE :: _STRIDE]].T.astype(np.intp))
            for k, (survey, spots, won) in enumerate(trials)
        ]
        self.wins = np.concatenate([np.arange(s.shape[1]) < n for (_, s), n in zip(self.samples, wins, strict=True)])

    def templates(self) -> Iterator[Template]:
        support = len(set(self.owners.tolist()))
        yield Template(self.name, (), support, float(f"{self.rate:.3g}"))
        if support < _LEAST_SUPPORT:
            return
        # Each problem counts once however many winners it has, and less once a template has explained it.
        worth = 1 / np.bincount(self.owners)[self.owners]
        self._tabulate(worth)
        found: set[tuple[Atom, ...]] = set()
        while len(found) < _MOST_TEMPLATES and (when := self._best(worth)) and when not in found:
            found.add(when)
            won = self._won(when)
            success = _success(int(won.sum()), self._count(when))
            yield Template(self.name, when, len(set(self.owners[won].tolist())), float(f"{success:.3g}"))
            worth[won] *= 0.25

    def _tabulate(self, worth: Reals) -> None:
        atoms, orders = _atoms(len(variables(self.name))), reorderings(self.name)
        columns: dict[tuple[str, str], list[tuple[int, ...]]] = {}
        for atom in atoms:
            columns.setdefault(atom[:2], []).append(atom.columns)
        truth: dict[Atom, Flags] = {}
        for pattern, picks in columns.items():
            axes = np.array(picks).T
            rows = [survey.table(*pattern)[tuple(spots[axes])] for survey, spots in self.samples]
            truth |= {Atom(*pattern, pick): row for pick, row in zip(picks, np.hstack(rows), strict=True)}
        bits = {atom: _bits(row & ~self.wins) for atom, row in truth.items()}
        winners = np.flatnonzero(self.wins)
        among_winners = {atom: row[winners] for atom, row in truth.items()}
        merits: dict[int, tuple[float, Atom]] = {}  # facts that hold of the same uses count once
        for atom in atoms:
            if (lift := _success(int(among_winners[atom].sum()), bits[atom].bit_count()) / self.rate) > 1:
                merits.setdefault(bits[atom], (float(worth @ among_winners[atom]) * log(lift), atom))
        self.atoms = [atom for _, atom in sorted(merits.values(), reverse=True)[:_MOST_ATOMS]]
        ways = [
            [atom._replace(columns=tuple(order[k] for k in atom.columns)) for order in orders.tolist()]
            for atom in self.atoms
        ]
        self.matched = {atom: [bits[way] for way in each] for atom, each in zip(self.atoms, ways, strict=True)}
        won = [[among_winners[way] for way in each] for each in ways]
        self.won = np.array(won, bool).reshape(len(won), len(orders), len(winners))
        self.counts: dict[tuple[Atom, ...], int] = {}

    def _ways_won(self, when: Sequence[Atom]) -> Flags:
        return np.asarray(self.won[[self.atoms.index(atom) for atom in when]].all(axis=0))

    def _won(self, when: Sequence[Atom]) -> Flags:
        return np.asarray(self._ways_won(when).any(axis=0))

    def _count(self, when: tuple[Atom, ...]) -> int:
        if when not in self.counts:
            anyhow = 0
            for way, *others in zip(*(self.matched[atom] for atom in when), strict=True):
                for other in others:
                    way &= other
                anyhow |= way
            self.counts[when] = anyhow.bit_count()
        return self.counts[when]

    def _best(self, worth: Reals) -> tuple[Atom, ...]:
        """By a beam search, for the most problems explained times the logarithm of the lift."""
        beam: list[tuple[Atom, ...]] = [()]
        best, most = beam[0], 1.0
        starts = np.flatnonzero(np.diff(self.owners, prepend=-1))
        for _ in range(_MOST_FACTS):
            scored: dict[float, tuple[tuple[Atom, ...], float]] = {}
            for parent in beam:
                won = (self.won & self._ways_won(parent)).any(axis=1)
                support = np.logical_or.reduceat(won, starts, axis=1).sum(axis=1)
                wins, explained = won.sum(axis=1).tolist(), (won @ worth).tolist()
                for k in np.flatnonzero(support >= _LEAST_SUPPORT).tolist():
                    when = tuple(sorted({*parent, self.atoms[k]}))
                    lift = _success(wins[k], self._count(when)) / self.rate
                    scored.setdefault(round(explained[k] * log(lift), 9), (when, lift))
            ranked = sorted(scored, reverse=True)
            beam = [scored[score][0] for score in ranked[:_BEAM]]
            score = next((score for score in ranked if scored[score][1] >= _LEAST_LIFT), 0)
            if score > most * _GAIN:
                best, most = scored[score][0], score
        return best
