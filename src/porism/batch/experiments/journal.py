"""The results of experiments on disk."""

from collections.abc import Iterator
from typing import Any

from porism.batch.journal import Journal

FORMAT = 1
Row = dict[str, Any]


def rows_in(journal: Journal) -> Iterator[Row]:
    for number, row in enumerate(journal.kept("format"), 1):
        match row:
            case {"format": 1, "setting": dict(), "problem": str(), "passed": bool(), "status": str()}:
                yield row
            case _:
                raise journal.foreign(number, f"is not a row of results in format {FORMAT}")
