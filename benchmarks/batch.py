"""Runs `porism batch equiv` on many distinct pairs: its scaling, and what it survives. Each part is compared with a
plain local run, row by row. Everything listens on loopback."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import psutil

PARTS = ("scaling", "cluster", "kill", "disk")
FIGURES = (
    ["between {a} {b} {c}"],
    ["between {a} {b} {c}", "|({a}─{b})| = |({b}─{c})|"],
    ["{a} ≠ {b}", "{b} ≠ {c}", "|({a}─{b})| = |({a}─{c})|"],
)
CLAIMS = (
    ("|({a}─{b})| + |({b}─{c})| = |({a}─{c})|", "|({c}─{a})| = |({c}─{b})| + |({b}─{a})|"),
    ("|({a}─{b})| < |({a}─{c})|", "|({c}─{a})| > |({b}─{a})|"),
    ("|({a}─{c})| = |({a}─{b})| + |({a}─{b})|", "|({b}─{a})| + |({b}─{a})| = |({a}─{c})|"),
)


def pairs(count: int) -> Iterator[dict[str, object]]:
    """Small statements under new names: reworded, changed, or broken."""
    random = Random(0)

    def statement(givens: list[str], claim: str) -> str:
        names = {letter: f"{letter}{random.randrange(1000)}" for letter in "abc"}
        body = f"{' ∧ '.join(random.sample(givens, len(givens)))} → {claim}".format(**names)
        return f"∀ ({' '.join(names.values())} : Point), {body}"

    for number in range(count):
        givens, claim = random.choice(FIGURES), random.choice(CLAIMS)
        other = random.choices([claim[1], random.choice(CLAIMS)[0], claim[0] + " +"], [1, 3, 6])[0]
        yield {"id": number, "reference": statement(givens, claim[0]), "candidate": statement(givens, other)}


def digests(path: Path) -> list[tuple[int, str]]:
    """Each row's id with the whole of its result but the time."""
    found = []
    with path.open(encoding="utf-8") as file:
        for row in map(json.loads, file):
            result = {**(row["result"] or row["error"]), "seconds": 0}
            found.append((row["id"], hashlib.sha256(json.dumps(result, sort_keys=True).encode()).hexdigest()))
    return found


def start(*arguments: object) -> psutil.Popen:
    command = [sys.executable, "-m", *map(str, arguments)]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def kill(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                each.kill()


def run(
    source: Path, out: Path, *options: object, at: tuple[int, Callable[[psutil.Process], object]] | None = None
) -> tuple[int, float, float, float]:
    """The exit status, the seconds, and the peak MB of the command and of a worker. `at` acts at a size of output."""
    begun, own, worker = time.monotonic(), 0, 0
    process = start("porism", "batch", "equiv", source, "--out", out, "--budget", 100_000, *options)
    while process.poll() is None:
        with suppress(psutil.Error):
            own = max(own, process.memory_info().rss)
            worker = max([worker, *(child.memory_info().rss for child in process.children())])
        if at and out.exists() and out.stat().st_size >= at[0]:
            at[1](process)
            at = None
        time.sleep(0.1)
    if at:
        sys.exit("The run ended before it could be interrupted. Give more --rows.")
    return process.returncode, time.monotonic() - begun, own / 1e6, worker / 1e6


def on_a_cluster(source: Path, out: Path, midway: int) -> int:
    from distributed import Client

    file = out.with_name("scheduler.json")
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file)
    processes = [start("dask", "scheduler", "--port", 0, *local)]
    processes += [start("dask", "worker", "--nthreads", 1, *local) for _ in range(2)]
    with ExitStack() as stack:
        for process in processes:
            stack.callback(kill, process)
        with Client(scheduler_file=file, timeout=60) as client:
            client.wait_for_workers(2)
            address = client.scheduler.address
        return run(source, out, "--scheduler", address, at=(midway, lambda _: kill(processes[1])))[0]


def on_a_full_disk(source: Path, out: Path, midway: int) -> int:
    ballast = out.with_name("ballast")
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(out.parent).free - midway)
    status = run(source, out, "--jobs", 2)[0]
    print(f"disk: exit status {status} with {len(digests(out))} whole rows saved")
    ballast.unlink()
    return run(source, out, "--jobs", 2)[0] if status == 2 else 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--small-disk", type=Path, help="an empty file system of 50 MB to 1 GB, which is filled")
    options = parser.parse_args()
    if options.small_disk and shutil.disk_usage(options.small_disk).total > 1 << 30:
        parser.error("--small-disk is on a file system of more than 1 GB")
    is_sound = True
    with tempfile.TemporaryDirectory() as scratch:
        source, tenth, plain = (Path(scratch, name) for name in ("pairs", "tenth", "plain"))
        for path, count in ((source, options.rows), (tenth, options.rows // 10)):
            path.write_text("".join(json.dumps(pair) + "\n" for pair in pairs(count)))
        runs = [(source, plain, 2)]
        if "scaling" in options.parts:
            runs += [(tenth, Path(scratch, f"tenth-{jobs}"), jobs) for jobs in (2, 1)]
        times = []
        for rows, out, jobs in runs:
            status, seconds, own, worker = run(rows, out, "--jobs", jobs)
            print(f"{len(digests(out))} rows, --jobs {jobs}: {seconds:.1f} s, {own:.0f} MB, a worker {worker:.0f} MB")
            is_sound &= status == 0
            times.append(seconds)
        if "scaling" in options.parts:
            print(
                f"ten times the rows: {times[0] / times[1]:.2f} times as long; two workers: {times[2] / times[1]:.2f}"
            )
        expected, midway = digests(plain), plain.stat().st_size // 2
        for part in (part for part in options.parts if part != "scaling"):
            out = Path(scratch, part)
            if part == "cluster":
                status = on_a_cluster(source, out, midway)
            elif part == "kill":
                run(source, out, "--jobs", 2, at=(midway, psutil.Process.kill))
                status = run(source, out, "--jobs", 2)[0]
            elif options.small_disk:
                status = on_a_full_disk(source, out := options.small_disk / "results.jsonl", midway)
            else:
                print("disk: skipped without --small-disk")
                continue
            found = digests(out)
            out.unlink()
            same = sum(one == other for one, other in zip(found, expected, strict=False))
            print(
                f"{part}: exit status {status}, {len(found)} rows, {same} with the local run's id and result",
                flush=True,
            )
            is_sound &= status == 0 and found == expected
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
