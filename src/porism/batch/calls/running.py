"""From the rows of the input to those of the output, going on from where an earlier run stopped."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from porism.batch.calls.rows import Line, Row, row_of, without_waiting
from porism.batch.calls.table import Call, verdict_of
from porism.batch.jobs import Failure, Fault, Halt
from porism.batch.journal import Journal
from porism.batch.runner import Runner

FORMAT_VERSION = 1
_LOOK_AHEAD = 100  # if so many rows at the top are all bad, the file or the fields are the wrong ones


@dataclass
class Tally:
    kept: int = 0  # rows that an earlier run finished
    verdicts: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    first_error: str = ""

    @property
    def rows(self) -> int:
        return self.verdicts.total() + self.faults.total()

    def count(self, row: Mapping[str, Any]) -> None:
        if row["error"]:
            self.faults[row["error"]["kind"]] += 1
            self.first_error = self.first_error or f"line {row['line']}: {row['error']['message']}"
        else:
            self.verdicts[verdict_of(row["result"])] += 1


def _answer(call: Call, options: Mapping[str, Any], row: Row) -> dict[str, Any] | Failure:
    return Failure(row.fault, 0.0, Fault.INPUT) if row.fault else call.make({**options, **row.arguments})


@dataclass(frozen=True, slots=True)
class Batch:
    call: Call
    options: Mapping[str, Any]  # arguments that all rows share
    limit: float  # seconds after which a row is killed

    @property
    def _settings(self) -> str:
        options = {name: value.name if name == "model" and value else value for name, value in self.options.items()}
        chosen = {name: value for name, value in options.items() if value is not None}
        return json.dumps([self.call.name, self.call.required, chosen], sort_keys=True)

    def run(self, lines: Iterator[Line], out: Path, runner: Runner, tally: Tally) -> Generator[None, None, None]:
        """Yields after each row, which `tally` has then counted. Raises `Halt`."""
        settings = self._settings
        lines = self._looked_over(lines)
        with closing(Journal(out)) as journal:
            for number, kept in enumerate(journal.kept("version"), 1):
                if kept["version"] != FORMAT_VERSION or not {"key", "line", "result", "error"} <= kept.keys():
                    raise journal.foreign(number, f"is not a batch's row in format {FORMAT_VERSION}")
                line = next(lines, None)
                if line is None or (kept["line"], kept["key"]) != (line.number, line.key(settings)):
                    raise journal.foreign(number, "comes from another input, or other options")
                tally.kept += 1
                tally.count(kept)
                yield
            rows = (row_of(line, self.call, settings) if line else None for line in without_waiting(lines))
            for row in self._results(rows, runner):
                journal.append(row)
                tally.count(row)
                yield

    def _looked_over(self, lines: Iterator[Line]) -> Iterator[Line]:
        top: list[Line] = []
        for line in islice(lines, _LOOK_AHEAD):
            top.append(line)
            if not row_of(line, self.call, "").fault:
                return chain(top, lines)
        if not top:
            raise Halt("the input has no rows")
        fault = row_of(top[0], self.call, "").fault
        raise Halt(f"the input does not begin with rows for {self.call.name}. Line {top[0].number}: {fault}")

    def _results(self, rows: Iterator[Row | None], runner: Runner) -> Iterator[dict[str, Any]]:
        deaths: dict[int, str] = {}
        answers = runner.run(
            partial(_answer, self.call, self.options),
            rows,
            limit=self.limit,
            prepare=self.call.load,
            retried=lambda row, death: deaths.update({row.number: death.cause}),
        )
        with closing(answers):
            for row, answer in answers:
                error = {"kind": answer.fault.value, "message": answer.cause} if isinstance(answer, Failure) else None
                yield {
                    "version": FORMAT_VERSION,
                    "line": row.number,
                    "id": row.id,
                    "key": row.key,
                    "result": None if error else answer,
                    "error": error,
                    "retried": deaths.pop(row.number, None),
                }
