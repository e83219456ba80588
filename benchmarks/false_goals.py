"""Changes the goal of each problem in a JGEX file to a false one, and checks that none is proved.

    .venv/bin/python benchmarks/false_goals.py jgex_ag_231.txt --timeout 5

One point of the goal is swapped for another, so that the goal fails in every drawing that the reader tries, on any
branch. The exit status is 0 if no such goal gets a proof, conditional or not, and none crashes the prover.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from porism.api.results import Verdict
from porism.api.sources import read_problem
from porism.batch.bench.attempts import attempt, load_prover
from porism.batch.bench.problems import BadProblemSet, read_problems
from porism.batch.jobs import Failure
from porism.batch.runner import Runner
from porism.figure import Figure
from porism.read import Unreadable, decode
from porism.read.jgex.syntax import sections
from porism.statement import Find


def is_false(text: str) -> bool:
    try:
        reading = read_problem(text)
    except Unreadable:
        return False
    # The reader's figure is one in which the goal holds, if it found any.
    figure = Figure({point: complex(*xy) for point, xy in (reading.figure or {}).items()})
    return not all(isinstance(goal, Find) or figure.holds(goal) for goal in reading.statement.goals)


def falsified(text: str, rng: Random) -> str | None:
    """The problem with its hints dropped and a false goal of the same kind."""
    try:
        clauses, _, goals = sections(text)
    except Unreadable:
        return None
    points = [word.partition("@")[0] for clause in clauses for word in clause.partition("=")[0].split()]
    words = goals[0].split() if goals else []
    swaps = [(k, point) for k, word in enumerate(words) if k and word in points for point in points if point != word]
    rng.shuffle(swaps)
    swaps.sort(key=lambda swap: swap[1] in words)  # a point named twice makes a goal that is false at a glance
    changed = (f"{';'.join(clauses).strip()} ? {' '.join([*words[:k], point, *words[k + 1 :]])}" for k, point in swaps)
    return next(filter(is_false, changed), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="problems in the JGEX format")
    parser.add_argument("--first", type=int, metavar="N", help="only the first N problems")
    parser.add_argument("--timeout", type=float, default=10.0, help="seconds for one problem (default: 10)")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="chooses the changes (default: 0)")
    arguments = parser.parse_args()
    if arguments.jobs < 1 or not arguments.timeout > 0:
        parser.error("--jobs and --timeout must be positive")
    try:
        problems = read_problems(decode(arguments.file.read_bytes()), str(arguments.file))[: arguments.first]
    except (OSError, Unreadable, BadProblemSet) as error:
        sys.exit(str(error))

    changed = [falsified(problem.text, Random(f"{arguments.seed} {problem.id}")) for problem in problems]
    if unchanged := [problem.id for problem, text in zip(problems, changed, strict=True) if text is None]:
        print(f"No false goal was found for: {' '.join(unchanged)}")
    answers = Runner(arguments.jobs).run(
        partial(attempt, auxiliary=True, seed=arguments.seed, timeout=arguments.timeout, budget=None),
        filter(None, changed),
        limit=2 * arguments.timeout + 5,
        prepare=load_prover,
    )
    verdicts: Counter[str] = Counter()
    for text, answer in answers:
        verdict = "error" if isinstance(answer, Failure) else answer.verdict.value
        verdicts[verdict] += 1
        if isinstance(answer, Failure) or answer.verdict in (Verdict.PROVED, Verdict.CONDITIONAL):
            print(
                f"{verdict}: {problems[changed.index(text)].id}: {text}",
                *([answer.cause] if isinstance(answer, Failure) else []),
            )
    proofs = verdicts[Verdict.PROVED.value] + verdicts[Verdict.CONDITIONAL.value]
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    print(f"{verdicts.total()} false goals: {counts}. Proofs: {proofs} (target: none)")
    return 1 if proofs or verdicts["error"] or not verdicts else 0


if __name__ == "__main__":
    sys.exit(main())
