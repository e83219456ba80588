"""Draws problems solved against time from the rows that `porism bench --out` saved.

    .venv/bin/python benchmarks/plot.py search.jsonl no-auxiliary.jsonl --out solved.svg

There is a curve for each problem set in each file of rows.
"""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from porism.batch.bench.plot import Curve, curves, render
from porism.batch.bench.scoring import FORMAT_VERSION


def curves_in(path: Path) -> list[Curve]:
    try:
        rows = [json.loads(line) for line in path.read_text("utf-8-sig").split("\n") if line.strip()]
        if any(row["version"] != FORMAT_VERSION for row in rows):
            sys.exit(f"{path} has rows of another version than {FORMAT_VERSION}.")
        return curves(rows)
    except OSError as error:
        sys.exit(f"Cannot read {path}: {error.strerror}.")
    except (ValueError, KeyError, TypeError):
        sys.exit(f"{path} does not hold the rows that `porism bench --out` saves for a set of problems.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", type=Path, nargs="+", help="files of rows")
    parser.add_argument("--out", type=Path, required=True, help="the SVG file to write")
    arguments = parser.parse_args()
    if arguments.out.suffix.lower() != ".svg":
        parser.error("--out must end in .svg")

    found = [(path, curve) for path in arguments.rows for curve in curves_in(path)]
    labels = [curve.label for _, curve in found]
    lines = [c._replace(label=f"{c.label}, {path.stem}") if labels.count(c.label) > 1 else c for path, c in found]
    try:
        arguments.out.write_text(render(lines), "utf-8")
    except OSError as error:
        sys.exit(f"Cannot write {arguments.out}: {error.strerror}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
