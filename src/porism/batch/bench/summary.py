"""The scores of a run, by file, language and family, as a table or as plain data."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from porism.batch.bench.scoring import FORMAT_VERSION, Outcome, Row, Score, score
from porism.batch.jobs import Failure
from porism.show.terminal import columns, harmless

_Key = TypeVar("_Key")


def _grouped(rows: Sequence[Row], key: Callable[[Row], _Key]) -> dict[_Key, list[Row]]:
    groups: dict[_Key, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def _sets(rows: Sequence[Row]) -> dict[tuple[str, str], list[Row]]:
    return _grouped(rows, lambda row: (row.problem.source, row.problem.lang))


def _families(rows: Sequence[Row]) -> dict[str, Score]:
    return {name: score(group) for name, group in _grouped(rows, lambda row: row.problem.family).items() if name}


def to_dict(rows: Sequence[Row], seconds: float) -> dict[str, Any]:
    sets = [
        {"file": source, "lang": lang, **asdict(score(group))}
        | {"families": {name: asdict(total) for name, total in _families(group).items()}}
        for (source, lang), group in _sets(rows).items()
    ]
    return {"version": FORMAT_VERSION, "sets": sets, "seconds": round(seconds, 3)}


def _table(scores: Sequence[tuple[str, Score]]) -> Iterator[str]:
    """A line for each score. The last is the total, and decides which columns have anything to say."""
    total = scores[-1][1]
    layout: list[tuple[str, object, Callable[[Score], str]]] = [
        ("solved", total.true, lambda s: f"{s.solved}/{s.true}"),
        ("proved", total.true, lambda s: str(s.proved)),
        ("pictured", total.pictured, lambda s: str(s.pictured)),
        ("caught", total.false, lambda s: f"{s.caught}/{s.false}"),
        ("wrong", True, lambda s: str(s.wrong)),
        ("errors", total.errors, lambda s: str(s.errors)),
        ("lines/book", total.length_ratio, lambda s: "-" if s.length_ratio is None else f"{s.length_ratio:.2f}"),
        ("median s", True, lambda s: f"{s.median_seconds:.2f}"),
        ("max s", True, lambda s: f"{s.max_seconds:.2f}"),
    ]
    cells = [["family", *(title for title, shown, _ in layout if shown)]]
    cells += [[name, *(cell(one) for _, shown, cell in layout if shown)] for name, one in scores]
    first, *widths = (max(map(columns, column)) for column in zip(*cells, strict=True))
    for name, *figures in cells:
        yield (
            name + " " * (first - columns(name)) + "".join(f.rjust(w + 2) for f, w in zip(figures, widths, strict=True))
        )


def _shortfalls(rows: Sequence[Row]) -> Iterator[str]:
    def kind(row: Row) -> str:
        return (
            f"error ({row.attempt.cause[:100]})"
            if isinstance(row.attempt, Failure)
            else (f"{row.outcome} ({row.attempt.verdict})")
        )

    short = [row for row in rows if row.outcome in (Outcome.WRONG, Outcome.ERROR, Outcome.MISSED)]
    for name, group in sorted(_grouped(short, kind).items()):
        yield f"{name}: {' '.join(row.problem.id for row in group)}"


def to_text(rows: Sequence[Row], seconds: float) -> str:
    lines: list[str] = []
    for (source, lang), group in _sets(rows).items():
        lines += [f"{source} ({lang})", *_table([*_families(group).items(), ("all", score(group))])]
        lines += [*_shortfalls(group), ""]
    return harmless("\n".join([*lines, f"{len(rows)} run in {seconds:.1f} s"])) + "\n"
