"""From generated problems to templates and weights."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from porism.intuition.learned import TEMPLATES, WEIGHTS, templates
from porism.intuition.learned.features import COLUMNS, OF_FIGURE, by_construction, by_kind, of_figure, of_templates
from porism.intuition.learned.network import Floats, Network
from porism.intuition.learned.survey import Flags, Survey
from porism.intuition.learned.templates import Spots, Template
from porism.intuition.learning import problems
from porism.intuition.learning.fitting import Example, fit, loss
from porism.intuition.learning.induction import Trials, induce
from porism.intuition.learning.problems import Problem
from porism.intuition.olympiad.candidates import Candidates, candidates

PROBLEMS = "problems.jsonl"
_FOLDS = 3
_OF_A_STRATUM = 4


class Lesson(NamedTuple):
    """A problem's candidates, with the features of a sample of them."""

    survey: Survey
    found: Candidates
    wins: Flags
    sample: Spots
    rows: Floats
    stands_for: Floats

    def trials(self) -> dict[str, Trials]:
        return {name: Trials(self.survey, spots, self.wins[rows]) for name, rows, spots in by_kind(self.found)}

    def example(self, induced: Sequence[Template]) -> Example:
        matched = of_templates(by_construction(induced), self.survey, self.found)[self.sample]
        return Example(np.hstack([self.rows, matched]), self.wins[self.sample], self.stands_for)


def lesson(problem: Problem, random: np.random.Generator) -> Lesson:
    """The sample has a few candidates of every sort, since the rare sorts are the ones that rival the winners."""
    found = candidates(board := problem.board())
    survey, wins = Survey(board), problem.wins(board, found)
    rows = of_figure(board, survey, found)
    crowd = np.minimum(np.log2(np.bincount(found.sites)[found.sites]) // 1.5, 3)
    bound = np.minimum(np.expm1(rows[:, OF_FIGURE.index("twice_bound")]).round() // 2, 3)
    strata = np.where(wins, 0, 1 + 16 * found.kinds + 4 * crowd + bound).astype(np.intp)
    stands_for = np.maximum(np.bincount(strata)[strata] / _OF_A_STRATUM, 1).astype(np.float32)
    stands_for[wins] = 1
    sample = np.flatnonzero(random.random(len(found)) * stands_for < 1)
    bare = replace(found, features=np.zeros((0, 0), np.float32), spots=found.spots.astype(np.int8))
    return Lesson(survey, bare, wins, sample, rows[sample], stands_for[sample])


def examples(lessons: Sequence[Lesson]) -> list[Example]:
    """Each is matched with templates induced from other problems, or the network would trust templates too much."""
    trials, found = [each.trials() for each in lessons], []
    for fold in range(_FOLDS):
        induced = induce([each for k, each in enumerate(trials) if k % _FOLDS != fold])
        found += [each.example(induced) for each in lessons[fold::_FOLDS]]
    return found


def learn(solved: Sequence[Problem], seed: int, report: Callable[[str], object]) -> tuple[list[Template], Network]:
    random = np.random.default_rng(seed)
    lessons = [each for problem in solved if (each := lesson(problem, random)).wins.any()]
    if not lessons:
        raise problems.UnfitProblems("no candidate closes any of the problems")
    induced = induce([each.trials() for each in lessons])
    report(f"{sum(bool(template.when) for template in induced)} templates from {len(lessons)} problems")
    taught = examples(lessons)
    before, network = fit(taught, COLUMNS, seed, epochs=0), fit(taught, COLUMNS, seed)
    report(f"loss {loss(before, taught):.2f} before training and {loss(network, taught):.2f} after")
    return induced, network


def train(folder: Path, size: int, seed: int, report: Callable[[str], object]) -> None:
    """Writes the problems, the templates and the weights. Problems that the folder has already are used again."""
    folder.mkdir(parents=True, exist_ok=True)
    solved = problems.load(folder / PROBLEMS, seed) if (folder / PROBLEMS).exists() else []
    if len(solved) < size:
        known, solved = solved, []
        for problem in islice(problems.problems(seed, known), size):
            solved.append(problem)
            if len(solved) % 50 == 0:
                report(f"{len(solved)} of {size} problems")
        problems.save(solved, seed, folder / PROBLEMS)
    induced, network = learn(solved[:size], seed, report)
    templates.save(induced, folder / TEMPLATES)
    network.save(folder / WEIGHTS)
