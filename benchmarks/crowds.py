"""Proves a trivial goal among thirty points: on a circle, on a line, and from repeated midpoints.

    .venv/bin/python benchmarks/crowds.py

Each problem is a new `porism prove` process with the default time-out, and its start-up is counted.
The exit status is 0 if all three are proved within 10 s and 1 GB. Needs Linux or macOS.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import time
from random import Random

MAX_SECONDS = 10.0
MAX_MEGABYTES = 1000


def on_a_circle(count: int) -> str:
    clauses = (f"p{k} = on_circle p{k} o p1" for k in range(2, count + 1))
    return f"o p1 = segment o p1; {'; '.join(clauses)} ? cong o p2 o p{count}"


def on_a_line(count: int) -> str:
    clauses = (f"p{k} = on_line p{k} p1 p2" for k in range(3, count + 1))
    return f"p1 p2 = segment p1 p2; {'; '.join(clauses)} ? coll p3 p4 p{count}"


def from_midpoints(count: int) -> str:
    """Each point is the midpoint of two earlier ones, and falls on no other."""
    rng, places, clauses = Random(0), [0, 1, 1j], ["p1 p2 p3 = triangle p1 p2 p3"]
    while len(places) < count:
        a, b = rng.sample(range(len(places)), 2)
        if (middle := (places[a] + places[b]) / 2) not in places:  # halving is exact
            places.append(middle)
            clauses.append(f"p{len(places)} = midpoint p{len(places)} p{a + 1} p{b + 1}")
    return f"{'; '.join(clauses)} ? cong p{count} p{a + 1} p{count} p{b + 1}"


def measure(name: str, problem: str) -> bool:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "porism", "prove", "--json", problem], stdout=subprocess.PIPE) as run:
        output = run.stdout.read() if run.stdout else b""
        _, status, usage = os.wait4(run.pid, 0)
        run.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - start
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    verdict = json.loads(output)["verdict"] if output.startswith(b"{") else f"status {run.returncode}"
    print(f"{name:12} {verdict:12} {seconds:5.2f} s, CPU {usage.ru_utime + usage.ru_stime:.2f} s, {megabytes:.0f} MB")
    return verdict == "proved" and seconds < MAX_SECONDS and megabytes < MAX_MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--points", type=int, default=30, help="from 5 to 63 (default: 30)")
    count = parser.parse_args().points
    if not 5 <= count <= 63:
        parser.error("--points must be from 5 to 63")
    problems = {"circle": on_a_circle(count), "line": on_a_line(count), "midpoints": from_midpoints(count)}
    passed = [measure(name, problem) for name, problem in problems.items()]
    print(f"{sum(passed)} of 3 proved within {MAX_SECONDS:g} s and {MAX_MEGABYTES} MB")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
