"""Times the README's `porism prove` from a cold start against `python -c "import newclid"`, in one run.

    python3 -m venv newclid-env && newclid-env/bin/pip install newclid==3.0.1 py-yuclid==3.0.0 PyYAML==6.0.5
    .venv/bin/python benchmarks/cold_start.py newclid-env/bin/python

Each run is a new process, and the two commands take turns. One untimed run of each first compiles its bytecode.
The exit status is 0 if Porism takes under half the time and under 300 MB. Needs Linux or macOS.
"""

from __future__ import annotations

import argparse
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

MAX_RATIO = 0.5
MAX_MEGABYTES = 300


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def readme_command() -> list[str]:
    readme = (Path(__file__).resolve().parents[1] / "README.md").read_text("utf-8")
    found = re.search(r"bin/porism (prove .*)", readme)
    if found is None:
        sys.exit("The README has no prove command.")
    return [str(Path(sys.executable).with_name("porism")), *shlex.split(found[1])]


def measure(command: list[str]) -> Cost:
    start = time.perf_counter()
    try:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{shlex.join(command)} ended with status {process.returncode}.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6)


def summarise(name: str, costs: list[Cost]) -> Cost:
    seconds, cpu_seconds, megabytes = zip(*costs, strict=True)
    cost = Cost(median(seconds), median(cpu_seconds), max(megabytes))
    print(
        f"{name:15} median {cost.seconds:.2f} s ({min(seconds):.2f} to {max(seconds):.2f}),"
        f" CPU {cost.cpu_seconds:.2f} s, peak {cost.megabytes:.0f} MB"
    )
    return cost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="a Python in which newclid is installed")
    parser.add_argument("--runs", type=int, default=7, help="timed runs of each command (default: 7)")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")

    commands = (readme_command(), [arguments.python, "-c", "import newclid"])
    _, *turns = ([measure(command) for command in commands] for _ in range(arguments.runs + 1))
    ours = summarise("porism prove", [turn[0] for turn in turns])
    theirs = summarise("import newclid", [turn[1] for turn in turns])
    ratio = ours.seconds / theirs.seconds
    print(f"ratio {ratio:.2f} (target: under {MAX_RATIO}); peak {ours.megabytes:.0f} MB (under {MAX_MEGABYTES})")
    return 0 if ratio < MAX_RATIO and ours.megabytes < MAX_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
