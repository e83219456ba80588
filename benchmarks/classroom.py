"""Thirty students send different school problems to a new `porism serve` at once: `python benchmarks/classroom.py`.

With `--hard`, two problems that use up their whole budget are sent just before them.
"""

import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

STUDENTS = 30
HARD = (
    "In triangle ABC, D, E and F lie on BC, CA and AB respectively, and AD ⊥ BC, BE ⊥ CA and CF ⊥ AB. "
    "Prove that {}(DE + EF + FD) < {}(AB + BC + CA)."
)


def waited(url: str, problem: str) -> tuple[float, str]:
    start = time.monotonic()
    request = Request(
        f"{url}/api/prove", json.dumps({"problem": problem}).encode(), {"Content-Type": "application/json"}
    )
    with build_opener(ProxyHandler({})).open(request) as answer:
        return time.monotonic() - start, json.load(answer)["verdict"]


def main() -> None:
    rows = [
        json.loads(line) for line in (Path(__file__).parent / "school/school.jsonl").read_text("utf-8").splitlines()
    ]
    problems = [row[("en", "zh")[i % 2]] for i, row in enumerate(random.Random(0).sample(rows, STUDENTS))]
    command = [sys.executable, "-m", "porism", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, ThreadPoolExecutor(40) as pool:
        try:
            ask = partial(waited, re.findall(r"http://[\d.:]+", server.stdout.readline())[0])
            ask("")  # it answers once the server is ready
            hard = [pool.submit(ask, HARD.format(n, n - 1)) for n in (3, 4) if "--hard" in sys.argv]
            time.sleep(0.2)
            waits, verdicts = zip(*pool.map(ask, problems), strict=True)
            print(f"median wait {statistics.median(waits):.1f} s, slowest {max(waits):.1f} s:", dict(Counter(verdicts)))
            for each in hard:
                print("a hard problem: {:.1f} s, {}".format(*each.result()))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
