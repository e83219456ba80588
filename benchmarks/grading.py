"""Scores `porism.grade`: on the labelled attempts, or on Porism's own printed proofs of the school set.

python benchmarks/grading.py attempts [--rows odd|even] [--only ID ...]
python benchmarks/grading.py own [--every N] [--results FILE] [--only ID ...]
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

from porism.api.grading import grade
from porism.api.proving import prove
from porism.api.results import Result
from porism.show.terminal import proof_paragraph

SCHOOL = Path(__file__).parent / "school"


def rows_of(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def printed(result: Result) -> list[str]:
    """The proof as `porism prove` prints it, without its heading."""
    return proof_paragraph(result, "", None)


def own_proofs(options: argparse.Namespace) -> Iterator[dict[str, Any]]:
    """`--results` keeps the proofs between runs, as proving takes far longer than grading."""
    cache: Path | None = options.results
    kept: dict[str, list[str]] = json.loads(cache.read_text(encoding="utf-8")) if cache and cache.exists() else {}
    for row in rows_of(SCHOOL / "school.jsonl")[options.start :: options.every]:
        for lang in ("en", "zh"):
            name = f"{row['id']}/{lang}"
            if options.only and not {name, row["id"]} & set(options.only):
                continue
            if name not in kept:
                kept[name] = printed(prove(row[lang]))
                if cache:
                    cache.write_text(json.dumps(kept, ensure_ascii=False), encoding="utf-8")
            if kept[name]:
                yield {"id": name, "text": row[lang], "lines": kept[name], "verdict": "correct", "first_bad": None}


def attempts(options: argparse.Namespace) -> Iterator[dict[str, Any]]:
    rows = rows_of(options.file)
    for row in {"all": rows, "odd": rows[::2], "even": rows[1::2]}[options.rows]:
        if not options.only or row["id"] in options.only:
            yield row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", choices=["attempts", "own"])
    parser.add_argument("--file", type=Path, default=SCHOOL / "attempts.jsonl", help="labelled attempts")
    parser.add_argument("--rows", choices=["all", "odd", "even"], default="all")
    parser.add_argument("--every", type=int, default=1, help="take every Nth problem")
    parser.add_argument("--start", type=int, default=0, help="skip this many problems first")
    parser.add_argument("--results", type=Path, help="a JSON file in which to keep the printed proofs")
    parser.add_argument("--only", nargs="+", metavar="ID")
    parser.add_argument("--quiet", action="store_true", help="print only the totals")
    options = parser.parse_args()
    right, passed, seconds = 0, 0, []
    for row in attempts(options) if options.set == "attempts" else own_proofs(options):
        start = process_time()
        result = grade(row["text"], row["lines"], timeout=120)
        seconds.append(process_time() - start)
        is_right = (result.verdict, result.first_bad) == (row["verdict"], row["first_bad"])
        right += is_right
        passed += result.verdict == "correct" != row["verdict"]
        if not options.quiet and (options.only or not is_right):
            print(f"{row['id']}: expected {row['verdict']} {row['first_bad'] or ''}\n{row['text']}\n{result.to_text()}")
    print(f"{right} of {len(seconds)} right; {passed} faulty passed")
    print(f"CPU seconds: median {median(seconds):.2f}, slowest {max(seconds):.2f}, total {sum(seconds):.0f}")


if __name__ == "__main__":
    main()
