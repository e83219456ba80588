"""GeoGebra's prover benchmark: `python benchmarks/geogebra.py CHECKOUT`, a checkout of mstfelg/geosquared."""

import argparse
import re
import statistics
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import porism
from porism.api.results import Verdict
from porism.api.sources import text_of
from porism.batch.bench.attempts import Attempt, load_prover, summarise
from porism.batch.jobs import Failure
from porism.batch.runner import Runner

TESTS = Path("test/scripts/benchmark/prover/tests")
PROOFS = ("proved", "conditional", "conditional, with a counter-example")


def in_scope(path: Path) -> bool:
    """Whether it has three or more points, and no conic or locus."""
    xml = text_of(path)
    return xml.count('<element type="point"') >= 3 and not re.search(
        'name="(Parabola|Ellipse|Hyperbola|Conic|Locus)"', xml
    )


def attempt(path: Path, *, timeout: float) -> Attempt:
    return summarise(porism.prove(path, timeout=timeout))


def outcome(answer: Attempt | Failure) -> str:
    if isinstance(answer, Failure):
        return "crashed"
    if answer.verdict in (Verdict.PROVED, Verdict.CONDITIONAL) and not answer.verified:
        return "certificate rejected"
    return PROOFS[2] if answer.verdict is Verdict.CONDITIONAL and answer.counterexample else answer.verdict.value


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the checkout, or the folder in it that holds true/ and false/")
    parser.add_argument("--timeout", type=float, default=10.0, help="seconds for each file")
    parser.add_argument("--workers", type=int, help="by default, one a core")
    parser.add_argument("--match", default="", help="only the files whose names match this regular expression")
    options = parser.parse_args()
    folder = options.checkout / TESTS if (options.checkout / TESTS).is_dir() else options.checkout
    found = (path for kind in ("true", "false") for path in sorted((folder / kind).glob("*.ggb")))
    paths = [path for path in found if re.search(options.match, path.stem) and in_scope(path)]
    if not paths:
        parser.error(f"found no such .ggb files in {folder / 'true'} or {folder / 'false'}")

    counts, seconds = {"true": Counter[str](), "false": Counter[str]()}, []
    work = partial(attempt, timeout=options.timeout)
    for path, answer in Runner(options.workers).run(work, paths, limit=options.timeout + 10, prepare=load_prover):
        counts[path.parent.name][outcome(answer)] += 1
        seconds.append(answer.seconds)
        print(f"{path.parent.name}/{path.stem}: {outcome(answer)}, {answer.seconds:.1f} s", flush=True)
    for kind, count in counts.items():
        listed = "; ".join(f"{number} {name}" for name, number in count.most_common())
        print(f"{kind}: a proof for {sum(count[name] for name in PROOFS)} of {count.total()} ({listed})")
    print(f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.1f} s")
    return int(any(counts["false"][name] for name in PROOFS[:2]))


if __name__ == "__main__":
    sys.exit(main())
