"""A file of JSON lines that only grows, so that a run can go on from wherever it was cut off."""

from __future__ import annotations

import errno
import json
import os
import re
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from porism.batch.jobs import Halt

_LONGEST_LINE = 1 << 28
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")  # to str.splitlines, though not to JSON


def line_of(row: Mapping[str, object]) -> str:
    text = json.dumps(row, ensure_ascii=False)
    return _LINE_BREAKS.sub(lambda sign: f"\\u{ord(sign[0]):04x}", text) + "\n"


class Journal:
    """Holds the file against other runs until it is closed. Methods raise `Halt`.

    With `fresh`, it starts empty. With no path, nothing is kept.
    """

    def __init__(self, path: Path | None, *, fresh: bool = False) -> None:
        self.path = path or Path(os.devnull)
        with self._reporting():
            self._file = self.path.open("ab", buffering=0)
            self._is_regular = stat.S_ISREG(os.fstat(self._file.fileno()).st_mode)  # and not /dev/null or a pipe
            if self._is_regular:
                self._lock()
                if fresh:
                    self._file.truncate(0)

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                self._file.close()
                raise Halt(f"another run is writing {self.path}") from None
            except OSError:
                pass  # some network file systems have no locks

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Halt(f"cannot write {self.path}: {error.strerror}") from None

    def kept(self, opening: str) -> Iterator[dict[str, Any]]:
        """The rows that earlier runs finished, each with the key `opening` first. A row cut short is removed."""
        if not self._is_regular:
            return
        start, end = f'{{"{opening}": '.encode(), 0
        with self._reporting(), self.path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
                written = line.partition(b"\0")[0]  # a power cut may leave zeros where the last rows should be
                is_ours = start.startswith(written[: len(start)]) and bool(written or end or not line.strip(b"\0"))
                if is_ours and not written.endswith(b"\n"):
                    self._file.truncate(end)
                    return
                try:
                    row = json.loads(line) if is_ours else None
                except (ValueError, RecursionError):
                    row = None
                if row is None:
                    raise self.foreign(number, "is not a row that this command wrote")
                end += len(line)
                yield row

    def foreign(self, number: int, fault: str) -> Halt:
        return Halt(f"cannot go on from {self.path}: its line {number} {fault}. Remove the file, or choose another")

    def append(self, row: Mapping[str, object]) -> None:
        """The row is with the operating system when this returns. If it does not fit, none of it stays."""
        data, written = line_of(row).encode(errors="backslashreplace"), 0
        with self._reporting():
            try:
                while written < len(data):
                    written += self._file.write(data[written:])
            except OSError:
                with suppress(OSError):
                    self._file.truncate(os.fstat(self._file.fileno()).st_size - written)
                raise

    def close(self) -> None:
        with self._reporting(), self._file:
            try:
                os.fsync(self._file.fileno())  # a network file system may tell of a full disk only now
            except OSError as error:
                if self._is_regular and error.errno != errno.EINVAL:
                    raise
