"""The share passed in each setting and data set."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from porism.batch.experiments.journal import Row


def table(rows: Sequence[Row]) -> str:
    settings: dict[str, list[Row]] = {}
    for row in rows:
        keys = (key if value is True else f"{key} {value}" for key, value in row["setting"].items() if value)
        settings.setdefault(", ".join(keys), []).append(row)
    lines = ["| Setting | Elements | UniGeo | Overall | Outcomes |", "|---|---|---|---|---|"]
    for label, group in settings.items():
        shares = [_share([row for row in group if row["problem"].startswith(part)]) for part in ("Book", "UniGeo", "")]
        notes = [f"{number} {status}" for status, number in Counter(row["status"] for row in group).most_common()]
        if ratios := [row["levenshtein"] for row in group if "levenshtein" in row]:
            notes.append(f"{len(ratios)} repaired, mean Levenshtein ratio {mean(ratios):.3f}")
        lines.append(f"| {' | '.join([label, *shares, ', '.join(notes)])} |")
    return "\n".join(lines)


def _share(rows: Sequence[Row]) -> str:
    passed = sum(row["passed"] for row in rows)
    return f"{passed} of {len(rows)} ({passed / len(rows):.1%})" if rows else "-"
