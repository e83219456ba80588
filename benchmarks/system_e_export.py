"""Counts the problems whose proofs go through to System E: `python benchmarks/system_e_export.py FILE.jsonl`."""

import json
import sys
import time
from pathlib import Path

import porism


def main(path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    accepted = 0
    for row in rows:
        result = porism.prove(row["en"], budget=20_000, timeout=30)
        start = time.process_time()
        try:
            result.to_system_e()
        except ValueError as refusal:
            print(f"{row['id']}: {refusal}", flush=True)
        else:
            accepted += 1
            print(f"{row['id']}: accepted, {time.process_time() - start:.1f} s of CPU", flush=True)
    print(f"{accepted} of {len(rows)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
