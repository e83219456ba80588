"""How many rows of a set are read, and drawn with the goal true: `python benchmarks/drawn.py FILE.jsonl`."""

import json
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from porism.figure import adopt, sample
from porism.read import Unreadable, read
from porism.statement import Exists, Find, is_measurable

SECONDS = 10


def bears_out(statement, figure):
    """A point that is only said to exist is solved for, with the rest of the figure held still."""
    for goal in statement.goals:
        if isinstance(goal, Exists) and is_measurable(goal.fact):
            try:
                places = {point: (z.real, z.imag) for point, z in figure.points.items()}
                adopt(replace(statement, givens=(*statement.givens, goal.fact)), places)
            except ValueError:
                return False
        elif not isinstance(goal, Find) and not (is_measurable(goal) and figure.holds(goal)):
            return False
    return True


def outcome(text):
    try:
        statement = read(text).statement
    except Unreadable:
        return "not read"
    figures = sample(statement, seed=0, deadline=time.monotonic() + SECONDS)
    if not figures:
        return "not drawn"
    return "goal true" if any(bears_out(statement, figure) for figure in figures) else "goal not shown true"


if __name__ == "__main__":
    rows = [json.loads(line) for line in Path(sys.argv[1]).read_text("utf-8").splitlines() if line.strip()]
    counts = Counter()
    for row in rows:
        counts[found := outcome(row["text"])] += 1
        print(f"{row['id']}: {found}")
    print(f"of {len(rows)}:", "; ".join(f"{count} {name}" for name, count in counts.most_common()))
