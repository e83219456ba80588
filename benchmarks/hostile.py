"""Gives hostile files to each command that reads one, under a cap of 4 GB. Each must be refused with exit status 2."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import porism

PROBLEM = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."
COMMANDS = (
    *("prove {}", "verify {}", "check {}", "equiv {} {}", "formalize {}", "hint {}", "describe {}", "discover {}"),
    *("grade {} proof.txt", "grade problem.txt {}", "worksheet {}", "bench {}", "batch prove {} --out out.jsonl"),
)


def files() -> dict[str, bytes]:
    drawing = porism.prove(PROBLEM).to_ggb()
    script = '#script (python)\nopen("ran", "w")\n#end.\ntriangle(a,b,c).\ngoal(collinear(a,b,c)).\n'
    return {
        "empty.txt": b"",
        "noise.txt": Random(0).randbytes(100_000),
        "long.txt": b"In triangle ABC, AB = AC. " * 350_000,
        "brackets.txt": f"In triangle ABC, AB = {'(' * 5000}1{')' * 5000}. Prove that AB = 1.".encode(),
        "tower.txt": b"9^9^9^9",
        "tower-given.txt": b"In triangle ABC, AB = 9^9^9^9. Prove that AB > 1.",
        "half.ggb": drawing[: len(drawing) // 2],
        "script.pl": script.encode(),
    }


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default="", help="only the commands that begin so")
    chosen = [command for command in COMMANDS if command.startswith(parser.parse_args().command)]
    seconds, faults = [], 0
    with tempfile.TemporaryDirectory() as folder:
        hostile = files()
        for name, data in {**hostile, "problem.txt": PROBLEM.encode(), "proof.txt": b"AB = AC"}.items():
            Path(folder, name).write_bytes(data)
        for line in (command.replace("{}", name) for command in chosen for name in hostile):
            start = time.monotonic()
            command = [sys.executable, "-m", "porism", *line.split()]
            done = subprocess.run(command, cwd=folder, capture_output=True, preexec_fn=capped, timeout=120)
            seconds.append(time.monotonic() - start)
            said = (done.stderr + done.stdout).decode(errors="replace")
            is_refused = done.returncode == 2 and "Traceback" not in said and not Path(folder, "ran").exists()
            faults += not is_refused
            print(f"{'ok' if is_refused else 'FAULT'} {seconds[-1]:.1f} s, {line}: {' '.join(said.split())[:150]}")
    print(f"{len(seconds) - faults} of {len(seconds)} refused; the slowest took {max(seconds):.1f} s")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
