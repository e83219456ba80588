"""Counts closures to a proof with the hand ranking, the learned ranker, and the mean of their scores.

    .venv/bin/python benchmarks/rankers.py --generated 100 shortlist.txt jgex_ag_231.txt imo_ag_30.txt

The files are in the JGEX format. Of each, the problems that the closure alone does not reach go to the whole search,
with the same seed for each ranker. Generated problems come from a seed that the shipped weights never saw, and their
single points are tried best first. A problem that is not solved within the cap counts as the cap, and one that no
ranker solves is left out of the ratios.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import geometric_mean, median

import numpy as np

from porism.figure import Figure
from porism.intuition.learned import learned_ranker, mixed_ranker
from porism.intuition.learning.problems import PlainBoard
from porism.intuition.learning.questions import Question, questions
from porism.intuition.olympiad.candidates import Ranker, candidates, hand_ranker
from porism.intuition.olympiad.finding import Tally, find_points
from porism.intuition.scout import open_scout
from porism.read import Unreadable
from porism.read.jgex.layout import entries
from porism.read.jgex.reading import read_jgex
from porism.reason.effort import Effort
from porism.statement import Statement

HELD_OUT = 1000  # the seed

Trial = Callable[[Ranker, int], int | None]
"""The closures that a ranker takes on one problem, if they are within the cap."""


def singly(question: Question, rank: Ranker, cap: int) -> int | None:
    found = candidates(board := PlainBoard(question.givens, [question.goal], question.figure))
    for closures, row in enumerate(np.argsort(-rank(board, found), kind="stable")[:cap].tolist(), 1):
        board.hold([found.move(row)])
        if board.closes():
            return closures
    return None


def searched(statement: Statement, figure: Figure, seed: int, rank: Ranker, cap: int) -> int | None:
    tally = Tally()
    with closing(find_points(statement, figure, Effort(budget=10**9), seed=seed, rank=rank, tally=tally)) as search:
        for points in search:
            if tally.closures > cap:
                break
            if points is not None:
                return tally.closures
    return None


def needing_points(path: Path, seed: int) -> Iterator[Trial]:
    for entry in entries(path.read_text(encoding="utf-8-sig")):
        try:
            reading = read_jgex(entry.text)
        except Unreadable as error:
            print(f"{entry.name} is left out: {error.message}")
            continue
        statement, figure = reading.statement, Figure({p: complex(*xy) for p, xy in reading.figure.items()})
        scout = open_scout(statement.givens, figure)
        if all(map(figure.holds, statement.goals)) and not all(map(scout.holds, statement.goals)):
            yield partial(searched, statement, figure, seed)


def compare(title: str, trials: Sequence[Trial], rankers: Mapping[str, Ranker], cap: int) -> None:
    counts, seconds = {}, {}
    for name, rank in rankers.items():
        start = time.process_time()
        counts[name] = [trial(rank, cap) for trial in trials]
        seconds[name] = time.process_time() - start
    solved = [k for k in range(len(trials)) if any(each[k] for each in counts.values())]
    print(f"\n{title}: {len(trials)} problems, of which some ranker solves {len(solved)} within {cap} closures")
    for name, each in counts.items() if solved else ():
        closures = [each[k] or cap for k in solved]
        ratios = np.array(closures) / [counts["hand"][k] or cap for k in solved]
        resampled = np.random.default_rng(0).choice(np.log(ratios), (2000, len(ratios))).mean(axis=1)
        low, high = np.exp(np.percentile(resampled, [5, 95]))
        print(
            f"  {name:8} solved {sum(map(bool, each)):3}   closures: median {median(closures):6.1f}, geometric mean "
            f"{geometric_mean(closures):6.1f}   to the hand's: {geometric_mean(ratios):.2f} "
            f"(90%: {low:.2f} to {high:.2f})   CPU {seconds[name]:.1f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--generated", type=int, default=0, metavar="N", help="how many problems to generate")
    parser.add_argument("--cap", type=int, default=1000, metavar="CLOSURES")
    parser.add_argument("--seed", type=int, default=0, help="of the search")
    parser.add_argument("--trained", type=Path, metavar="FOLDER", help="from `porism train`, in place of the shipped")
    options = parser.parse_args()
    learned = learned_ranker(options.trained)
    rankers = {"hand": hand_ranker, "learned": learned, "mixed": partial(mixed_ranker, learned=learned)}
    if options.generated:
        trials = [partial(singly, question) for question in islice(questions(HELD_OUT), options.generated)]
        compare("Generated", trials, rankers, options.cap)
    for path in options.files:
        compare(path.name, list(needing_points(path, options.seed)), rankers, options.cap)


if __name__ == "__main__":
    main()
