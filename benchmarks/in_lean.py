"""Runs Lean on exports: `python benchmarks/in_lean.py PROBLEMS.jsonl | PATH_TO_LEANEUCLID | library`.

Each solved problem is a file of its own. A checkout, or the lemma library, is one file with every theorem.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import porism
from porism.batch.bench.corpus import modules_of
from porism.systeme.lean import running
from porism.systeme.lean.export import Exporter
from porism.systeme.school.lemmas import library, with_lemmas


def measured(text: str) -> dict[str, object]:
    """Lean's objection or None, its CPU time and its peak memory."""
    lean = running.executable()
    if lean is None:
        raise SystemExit("Lean is not installed")
    with TemporaryDirectory() as folder:
        (file := Path(folder, "Proof.lean")).write_text(text, encoding="utf-8")
        start = time.monotonic()
        child = subprocess.Popen(running.command(lean, file), stdout=subprocess.PIPE, encoding="utf-8")
        assert child.stdout
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    return {
        "fault": running.objection(text, os.waitstatus_to_exitcode(status), output),
        "cpu": round(usage.ru_utime + usage.ru_stime, 1),
        "wall": round(time.monotonic() - start, 1),
        "megabytes": usage.ru_maxrss // 1024,
        "kilobytes": len(text.encode()) // 1000,
    }


def negated(text: str) -> str:
    """The file with the conclusion of its last theorem denied."""
    *_, header = re.finditer(r"^theorem (\S+) : (.*) := by$", text, re.MULTILINE)
    claim, depth = header[2], 0
    for place, sign in enumerate(claim):
        depth += (sign == "(") - (sign == ")")
        if sign == "→" and depth == 0:
            return f"{text[: header.start(2)]}{claim[:place]}→ ¬({claim[place + 1 :]}){text[header.end(2) :]}"
    raise ValueError("the theorem has no hypothesis")


def problem(row: dict[str, str], lang: str, tamper: bool) -> dict[str, object]:
    result = porism.prove(row.get(lang) or row["text"])
    if not result.holds:
        return {"id": row["id"], "solved": False}
    start = time.process_time()
    try:
        texts = [part.to_lean() for part in (result.parts if result.parts and not result.steps else [result])]
    except ValueError as refusal:
        return {"id": row["id"], "solved": True, "fault": str(refusal)}
    export = round(time.process_time() - start, 1)
    runs = [measured(text) for text in texts]
    worst = max(runs, key=lambda run: (run["fault"] is not None, run["cpu"]))
    denied = {"negation refused": bool(measured(negated(texts[0]))["fault"])} if tamper else {}
    return {"id": row["id"], "solved": True, "export": export, **worst, **denied}


def problems(path: Path, options: argparse.Namespace) -> None:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    solved = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for outcome in pool.map(partial(problem, lang=options.lang, tamper=options.negate), rows):
            print(json.dumps(outcome, ensure_ascii=False), flush=True)
            solved += [outcome] * bool(outcome["solved"])
    passed = [outcome for outcome in solved if outcome["fault"] is None]
    print(f"{len(passed)} of {len(solved)} solved problems pass Lean, of {len(rows)} in all")
    for key in ("export", "cpu", "wall", "megabytes", "kilobytes") if passed else ():
        values = [float(str(outcome[key])) for outcome in passed]
        print(f"{key}: median {statistics.median(values):g}, largest {max(values):g}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--negate", action="store_true", help="also run each export with its conclusion denied")
    options = parser.parse_args()
    if (path := Path(options.source)).is_file():
        problems(path, options)
        return
    if options.source == "library":
        text = Exporter().exported(with_lemmas(*library().values()), timeout=3600)
    else:
        files = (path.joinpath(*name.split(".")).with_suffix(".lean") for name in modules_of(path))
        text = Exporter(path).exported(*(file.read_text("utf-8") for file in files), timeout=3600)
    print(text.count("\n#print axioms "), "theorems:", measured(text))


if __name__ == "__main__":
    main()
