"""A stream of distinct examples, the same for any number of workers."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from porism.api.generating import Wish, example
from porism.batch.pool import Failure, run_all

PATIENCE = 500  # figures in a row with nothing new, after which the wish is taken to be out of reach
_HUNG_SECONDS = 300.0

Row = dict[str, Any]


@dataclass
class Tally:
    figures: int = 0
    repeats: int = 0
    failures: int = 0
    last_failure: str = ""


def _attempt(wish: Wish, seed: int, number: int) -> Row | None:
    return example(wish, f"{seed}/{number}")


def _in_order(wish: Wish, seed: int, jobs: int) -> Generator[Row | Failure | None, None, None]:
    early: dict[int, Row | Failure | None] = {}
    due = 0
    with closing(run_all(partial(_attempt, wish, seed), count(), workers=jobs, limit=_HUNG_SECONDS)) as answers:
        for number, answer in answers:
            early[number] = answer
            while due in early:
                yield early.pop(due)
                due += 1


def examples(wish: Wish, seed: int, jobs: int, tally: Tally) -> Generator[Row, None, None]:
    seen: set[str] = set()
    last_new = tally.figures
    with closing(_in_order(wish, seed, jobs)) as answers:
        for answer in answers:
            tally.figures += 1
            if isinstance(answer, Failure):
                tally.failures += 1
                tally.last_failure = answer.cause
            elif answer is not None and answer["id"] in seen:
                tally.repeats += 1
            elif answer is not None:
                seen.add(answer["id"])
                last_new = tally.figures
                yield answer
            if tally.figures - last_new >= PATIENCE:
                return
