"""A stream of distinct examples, the same for any number of workers."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import count
from typing import Any

from porism.api.generating import Wish, example
from porism.batch.jobs import Failure
from porism.batch.runner import Runner

PATIENCE = 500  # figures in a row with nothing new, after which the wish is taken to be out of reach
_HUNG_SECONDS = 300.0

Row = dict[str, Any]


def _attempt(wish: Wish, seed: int, number: int) -> Row | None:
    return example(wish, f"{seed}/{number}")


@dataclass
class Examples:
    wish: Wish
    seed: int
    figures: int = 0  # tried so far
    repeats: int = 0
    failures: int = 0
    last_failure: str = ""
    _seen: set[str] = field(default_factory=set)

    @property
    def _origin(self) -> dict[str, object]:
        return {"seed": self.seed, **asdict(self.wish)}

    def recall(self, row: Mapping[str, Any]) -> bool:
        """Goes on after a row of an earlier run, unless that had other options."""
        match row:
            case {"id": str(name), "origin": {"figure": int(number), **options}} if options == self._origin:
                self._seen.add(name)
                self.figures = number + 1
                return True
        return False

    def more(self, runner: Runner) -> Generator[Row, None, None]:
        last_new = self.figures
        work = partial(_attempt, self.wish, self.seed)
        with closing(runner.run(work, count(self.figures), limit=_HUNG_SECONDS)) as answers:
            for number, answer in answers:
                self.figures += 1
                if isinstance(answer, Failure):
                    self.failures += 1
                    self.last_failure = answer.cause
                elif answer is not None and answer["id"] in self._seen:
                    self.repeats += 1
                elif answer is not None:
                    self._seen.add(answer["id"])
                    last_new = self.figures
                    yield {**answer, "origin": {**self._origin, "figure": number}}
                if self.figures - last_new >= PATIENCE:
                    return
