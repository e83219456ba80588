"""The paper's tables, in Markdown: a column for each setting, and a row for each data set or category."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import quantiles

from porism.batch.experiments.checkout import CATEGORIES
from porism.batch.experiments.journal import Row

_TITLES = {
    "statements": "Statements equivalent to the reference (the paper's Table 1)",
    "proofs": "Proofs accepted (the paper's Table 2)",
    "gaps": "Broken proofs mended",
}
_PARTS = {"Elements": "Book/", "UniGeo": "UniGeo/", **{f"UniGeo: {c}": f"UniGeo/{c}/" for c in CATEGORIES}}
_DIRECTIONS = {"ground_imp_test": "only reference ⇒ answer", "test_imp_ground": "only answer ⇒ reference"}
Columns = dict[str, list[Row]]


def tables(rows: Sequence[Row]) -> str:
    blocks = []
    for task, title in _TITLES.items():
        columns: Columns = {}
        for row in rows:
            if row["setting"].get("task") == task:
                columns.setdefault(_label(row), []).append(row)
        if columns:
            blocks.append(_table(title, ["", *columns], list(_summary(columns))))
        for label, column in columns.items():
            if close := [[row["problem"], _ratio(*best)] for row in column if (best := _clauses(row))]:
                title = f"Approximate check, {label} (the paper's Figure 3)"
                blocks.append(_table(title, ["Problem", "Clauses proved"], close))
    return "\n\n".join(blocks) or "No row was finished."


def _label(row: Row) -> str:
    setting = row["setting"]
    source = setting["model"] or setting["original"]
    words = [source, f"{setting['shots']}-shot"] if source else ["no model"]
    words += [key for key in ("diagram", "fill") if setting[key]]
    return ", ".join(words + ([f"repairs {setting['repairs']}"] if setting["repairs"] else []))


def _summary(columns: Columns) -> Iterator[list[str]]:
    for name, prefix in (*_PARTS.items(), ("Overall", "")):
        cells = [_share([row for row in rows if row["problem"].startswith(prefix)]) for rows in columns.values()]
        if any(cells):
            yield [name, *cells]
    notes: dict[str, Callable[[list[Row]], str]] = {"Not passed": _failures, "Levenshtein ratio": _repairs}
    for name, note in notes.items():
        if any(cells := [note(rows) for rows in columns.values()]):
            yield [name, *cells]


def _ratio(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else ""


def _share(rows: list[Row]) -> str:
    return _ratio(sum(row["passed"] for row in rows), sum(row["status"] != "skipped" for row in rows))


def _failures(rows: list[Row]) -> str:
    def kind(row: Row) -> str:
        direction = _DIRECTIONS.get((row.get("e3") or {}).get("binary_check", ""))
        return f"{row['status']} ({direction})" if direction else str(row["status"])

    return ", ".join(f"{n} {name}" for name, n in Counter(kind(row) for row in rows if not row["passed"]).most_common())


def _repairs(rows: list[Row]) -> str:
    if not (ratios := [row["levenshtein"] for row in rows if "levenshtein" in row]):
        return ""
    _, median, upper = quantiles(ratios, method="inclusive") if ratios[1:] else ratios * 3
    return f"median {median:.1%}, 75th percentile {upper:.1%}, of {len(ratios)} repaired"


def _clauses(row: Row) -> tuple[int, int] | None:
    """Proved and in all, under the best matching of variables."""
    matchings, counts = (row.get("e3") or {}).get("approx_check"), []
    for matching in matchings if isinstance(matchings, list) else ():
        rounds = [part for record in matching.values() for key, part in record.items() if key != "bvar_map"]
        counts.append((sum(part["solved"] for part in rounds), sum(part["total"] for part in rounds)))
    return max(counts, default=None)


def _table(title: str, head: list[str], body: list[list[str]]) -> str:
    lines = [" | ".join(cell.replace("|", "\\|") for cell in cells) for cells in (head, ["---"] * len(head), *body)]
    return "\n".join([f"{title}\n", *(f"| {line} |" for line in lines)])
