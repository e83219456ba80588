"""Results on disk: one JSON object a line, appended as each row ends."""

import json
from pathlib import Path
from typing import Any

from porism.batch.experiments.checkout import BadInput, bytes_in

FORMAT = 1
Row = dict[str, Any]


def rows_in(path: Path) -> list[Row]:
    lines = bytes_in(path).splitlines() if path.exists() else []
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            row = json.loads(line) if line.strip() else None
        except (ValueError, RecursionError):
            if line.startswith(b'{"format"') or b'{"format"'.startswith(line):
                continue  # cut short by an interruption, so it is run again
            row = {}
        match row:
            case None:
                pass
            case {"format": 1, "setting": dict(), "problem": str(), "passed": bool(), "status": str()}:
                rows.append(row)
            case _:
                raise BadInput(f"{path}, line {number}: not a row of results in format {FORMAT}")
    return rows


def append(path: Path, row: Row | None) -> None:
    """With no row, only finds out whether the file can be written."""
    try:
        with path.open("a+b") as file:
            if row:
                file.seek(max(file.tell() - 1, 0))
                gap = "" if file.read(1) in (b"", b"\n") else "\n"
                file.write(f"{gap}{json.dumps({'format': FORMAT, **row})}\n".encode())
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
