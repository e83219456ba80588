"""Compares CPU time with Newclid and Yuclid on a JGEX file, side by side in one run, with no added points.

    python3 -m venv newclid-env && newclid-env/bin/pip install newclid==3.0.1 py-yuclid==3.0.0 PyYAML==6.0.5
    .venv/bin/python benchmarks/peers.py newclid-env/bin/python jgex_ag_231.txt

There are two pairs, each summed over the problems that both of its sides prove:

  the whole of `porism.prove`, against Newclid from the text to a worded proof
  the scout, from its facts and figure to an answer, against the Yuclid binary with no flags, from its input file

The two take turns on each problem, and child processes are counted. Imports are not: each side first runs one problem
untimed. The exit status is 0 if the ratios are at most 2 and 1/5. Needs Linux or macOS.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path
from statistics import median
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for both sides: idle threads would be counted

import porism
from porism.api.results import Verdict
from porism.api.sources import read_problem
from porism.batch.bench.problems import BadProblemSet, read_problems
from porism.figure import Figure
from porism.intuition.scout import compiled, open_scout
from porism.read import Unreadable, decode
from porism.read.jgex.constructions import CONSTRUCTIONS
from porism.read.jgex.syntax import sections
from porism.statement import Find

PAIRS = (("prove", "newclid", 2.0), ("scout", "yuclid", 0.2))
WARM_UP = "a b c = triangle a b c; m = midpoint m a b; n = midpoint n a c ? para m n b c"


class Run(NamedTuple):
    proved: bool
    seconds: float


def cpu() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work: Callable[[], bool]) -> Run:
    start = cpu()
    return Run(work(), cpu() - start)


def proves(text: str, timeout: float) -> bool:
    return porism.prove(text, auxiliary=False, timeout=timeout).verdict in (Verdict.PROVED, Verdict.CONDITIONAL)


def scouted(text: str) -> Run:
    try:
        reading = read_problem(text)
    except Unreadable:
        return Run(False, 0.0)
    figure = Figure({point: complex(*xy) for point, xy in (reading.figure or {}).items()})

    def closes() -> bool:
        scout = open_scout(reading.statement.givens, figure)
        return all(not isinstance(goal, Find) and scout.holds(goal) for goal in reading.statement.goals)

    return timed(closes)


def _in_newclid(call: str, new: list[str]) -> str:
    name, *arguments = call.split() or [""]
    construction = CONSTRUCTIONS.get(name)
    if construction and len(arguments) == len(construction.old) + construction.takes_number:
        arguments = new + arguments
    elif name in ("square", "parallelogram") and arguments[-len(new) :] == new:
        arguments = new + arguments[: -len(new)]
    elif name == "s_angle" and arguments and arguments[-1].lstrip("-").isdigit():
        arguments[-1] += "o"
    return " ".join(["iso_trapezoid" if name == "eq_trapezoid" else name, *arguments])


def in_newclid(text: str) -> str:
    """The problem, without its hints, as Newclid spells it."""
    try:
        clauses, _, goals = sections(text)
    except Unreadable:
        return text
    respelt = []
    for left, _, right in (clause.partition("=") for clause in clauses):
        new = [word.partition("@")[0] for word in left.split()]
        respelt.append(f"{left.strip()} = {', '.join(_in_newclid(call, new) for call in right.split(','))}")
    return f"{'; '.join(respelt)} ? {'; '.join(goal.strip() for goal in goals)}"


def run_all(peer: subprocess.Popen[str], text: str, timeout: float) -> dict[str, Run]:
    assert peer.stdin is not None
    assert peer.stdout is not None
    try:
        print(in_newclid(text), file=peer.stdin, flush=True)
        theirs = {name: Run(*run) for name, run in json.loads(peer.stdout.readline()).items()}
    except (OSError, ValueError):
        sys.exit("The peer stopped. Are newclid, py-yuclid and PyYAML installed in that Python?")
    return theirs | {"prove": timed(partial(proves, text, timeout)), "scout": scouted(text)}


def compare(rows: list[dict[str, Run]], ours: str, theirs: str, target: float) -> bool:
    both = [row for row in rows if row[ours].proved and row[theirs].proved]
    totals = {name: sum(row[name].seconds for row in both) for name in (ours, theirs)}
    for name, total in totals.items():
        middle = median(row[name].seconds for row in both) if both else 0
        print(
            f"{name:8} proves {sum(row[name].proved for row in rows)} of {len(rows)}."
            f" On the {len(both)} in common: CPU {total:.3f} s, median {1000 * middle:.1f} ms"
        )
    ratio = totals[ours] / totals[theirs] if totals[theirs] else float("nan")
    print(f"ratio {ratio:.3f} (target: at most {target:g})\n")
    return ratio <= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="a Python in which newclid is installed")
    parser.add_argument("file", type=Path, help="problems in the JGEX format")
    parser.add_argument("--first", type=int, metavar="N", help="only the first N problems")
    parser.add_argument("--timeout", type=float, default=10.0, help="seconds for one problem (default: 10)")
    parser.add_argument("--each", action="store_true", help="print each problem's times")
    arguments = parser.parse_args()
    if not 0 < arguments.timeout < 1e6:
        parser.error("--timeout must be a positive number of seconds")
    command = [arguments.python, str(Path(__file__).with_name("peers_newclid.py")), str(ceil(arguments.timeout))]
    try:
        problems = read_problems(decode(arguments.file.read_bytes()), str(arguments.file))[: arguments.first]
        peer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    except (OSError, Unreadable, BadProblemSet) as error:
        sys.exit(str(error))

    rows = []
    with peer:
        run_all(peer, WARM_UP, arguments.timeout)
        for problem in problems:
            rows.append(row := run_all(peer, problem.text, arguments.timeout))
            if arguments.each:
                cells = (f"{name} {1000 * run.seconds:7.1f} ms{' *'[not run.proved]}" for name, run in row.items())
                print(*cells, problem.id, sep="  ", flush=True)
    print("* not proved. " * arguments.each + f"The scout is {'compiled' if compiled() else 'in Python'}.\n")
    met = [compare(rows, *pair) for pair in PAIRS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
