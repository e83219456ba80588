"""The rows of a batch's input, read one at a time."""

from __future__ import annotations

import codecs
import hashlib
import io
import json
import math
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, Queue
from typing import Any

from porism.batch.calls.table import Call

MAX_CHARACTERS = 2_000_000  # in one row
_READ_AHEAD = 64
_WAIT_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str  # cut off just past the limit

    def key(self, settings: str) -> str:
        """What a result is remembered by: it changes with the row, and with anything that bears on the answer."""
        return hashlib.sha256(f"{settings}\n{self.text}".encode(errors="backslashreplace")).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    key: str
    id: str | float | None = None
    arguments: dict[str, Any] = field(default_factory=dict)
    fault: str = ""  # why the call cannot be made


def lines_of(stream: io.BufferedReader) -> Iterator[Line]:
    """Those that are not blank, of a file in UTF-8, UTF-16 with its mark, or GB18030."""
    is_wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    file = io.TextIOWrapper(stream, *(("utf-16", "replace") if is_wide else ("utf-8", "surrogateescape")))
    for number, text in enumerate(iter(lambda: file.readline(MAX_CHARACTERS + 1), ""), 1):
        rest = text
        while rest and not rest.endswith("\n"):
            rest = file.readline(MAX_CHARACTERS)
        text = text.removesuffix("\n")
        if len(text) > MAX_CHARACTERS or (text := text.lstrip("\ufeff").strip()):
            yield Line(number, text)


def without_waiting(lines: Iterator[Line]) -> Iterator[Line | None]:
    """The same lines, and None whenever the next is slow to come, as it may be from a pipe."""
    arrived: Queue[Line | Exception] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            while True:
                arrived.put(next(lines))
        except Exception as end:
            arrived.put(end)

    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            line = arrived.get(timeout=_WAIT_SECONDS)
        except Empty:
            line = None
        if isinstance(line, StopIteration):
            return
        if isinstance(line, Exception):
            raise line
        yield line


def _object_in(text: str) -> dict[str, Any]:
    """Raises `ValueError`."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"the row is longer than {MAX_CHARACTERS:,} characters")
    data = text.encode(errors="surrogateescape")
    for encoding in ("utf-8", "gb18030"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            break
    else:
        raise ValueError("the row is not text in UTF-8")
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"the row is not JSON: {error.msg} (column {error.colno})") from None
    except (ValueError, RecursionError):
        raise ValueError("the row is nested too deep, or has a number too long") from None
    if not isinstance(value, dict):
        raise ValueError("the row is not a JSON object")
    return value


def _is_flat(value: object, depth: int = 2) -> bool:
    """No argument is deeper than a figure, and a very deep one could not be sent to a worker."""
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(depth > 0 and _is_flat(each, depth - 1) for each in inside)


def row_of(line: Line, call: Call, settings: str) -> Row:
    key = line.key(settings)
    try:
        fields = _object_in(line.text)
    except ValueError as fault:
        return Row(line.number, key, fault=str(fault))
    name = fields.get("id")
    name = name if isinstance(name, str | int) or (isinstance(name, float) and math.isfinite(name)) else None
    arguments = {}
    for argument, choices in {**call.required, **call.optional}.items():
        found = next((choice for choice in choices if fields.get(choice) is not None), None)
        if found is None and argument in call.required:
            wanted, has = " or ".join(map(json.dumps, choices)), ", ".join(list(fields)[:12])[:200] or "none"
            return Row(line.number, key, name, fault=f"the row has no field {wanted}. Its fields: {has}")
        if found is not None and not _is_flat(fields[found]):
            return Row(line.number, key, name, fault=f'the field "{found}" is nested too deep')
        if found is not None:
            arguments[argument] = fields[found]
    return Row(line.number, key, name, arguments)
