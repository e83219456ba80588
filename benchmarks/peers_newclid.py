"""Newclid's side of peers.py, which runs this in Newclid's own Python.

Each line of input is a problem in Newclid's dialect. Each line of output is JSON: whether Newclid proved it and the CPU
time that it took, and the same for the Yuclid binary alone, with no flags, on the input that Newclid makes for it.
"""

from __future__ import annotations

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout, suppress
from pathlib import Path

os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"  # where yuclid is
os.environ["MPLBACKEND"] = "Agg"

from newclid import GeometricSolverBuilder
from newclid.jgex.problem_builder import JGEXProblemBuilder
from newclid.proof_data import proof_data_from_state
from newclid.proof_writing import write_proof
from py_yuclid.api_default import HEDefault
from py_yuclid.yuclid_adapter import YuclidAdapter


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def newclid(text: str, adapter: YuclidAdapter, timeout: int) -> tuple[bool, float]:
    """Reads, draws, proves and words the proof."""
    start, proved = time.process_time() + children_cpu(), False
    signal.alarm(timeout)
    try:
        problem = JGEXProblemBuilder(rng=0).with_problem_from_txt(text, "problem").build()
        solver = GeometricSolverBuilder(rng=0, api_default=HEDefault(adapter)).build(problem)
        if solver.run():
            write_proof(proof_data_from_state(list(problem.goals), solver.proof_state))
            proved = True
    except Exception as error:
        print(f"Newclid: {type(error).__name__}: {str(error)[:100]!r}", file=sys.stderr)
    finally:
        signal.alarm(0)
    return proved, time.process_time() + children_cpu() - start


def yuclid(adapter: YuclidAdapter, timeout: int) -> tuple[bool, float]:
    start, proved = children_cpu(), False
    # The ValueError is for a problem that Newclid could not draw.
    with suppress(ValueError, subprocess.TimeoutExpired), tempfile.NamedTemporaryFile("w") as file:
        print(adapter.precomputation_input_str, file=file, flush=True)
        command = ["yuclid", "--mode", "ddar", "--err-on-failure", "--input-file", file.name]
        proved = subprocess.run(command, capture_output=True, timeout=timeout, check=False).returncode == 0
    return proved, children_cpu() - start


def out_of_time(*_: object) -> None:
    raise TimeoutError


def main() -> None:
    timeout = int(sys.argv[1])
    signal.signal(signal.SIGALRM, out_of_time)
    for line in sys.stdin:
        adapter = YuclidAdapter()
        with redirect_stdout(sys.stderr):
            runs = {"newclid": newclid(line.strip(), adapter, timeout), "yuclid": yuclid(adapter, timeout)}
        print(json.dumps(runs), flush=True)


if __name__ == "__main__":
    main()
