"""The paper's Table 8: the same problems and the same engine, under each intuition."""

from __future__ import annotations

import ctypes
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing.sharedctypes import RawValue
from typing import Any, cast

from porism.api.advising import advised
from porism.api.results import Verdict
from porism.api.school.deciding import kernel_accepts
from porism.api.school.parts import answer
from porism.api.school.prover import Prover, refused
from porism.api.sources import read_problem
from porism.batch.bench.attempts import Attempt, load_prover, summarise
from porism.batch.bench.problems import Problem
from porism.batch.bench.scoring import FORMAT_VERSION, Outcome, Row, score
from porism.batch.jobs import Failure, Halt
from porism.batch.runner import Runner
from porism.intuition.settings import Settings
from porism.models.client import Client, Usage
from porism.models.settings import Model
from porism.models.thought.proposals import Fault
from porism.models.thought.thinker import BASELINES, Thinker
from porism.read import Reading, Unreadable
from porism.reason.effort import Effort
from porism.show.terminal import harmless

WITHOUT_A_MODEL = ("none", "built-in")
METHODS = (*WITHOUT_A_MODEL, *BASELINES, "chain", "tree")
_FAULTS = tuple(fault.name.lower() for fault in Fault)
_APART = ("server", "cap", "time", "unread", "error")


class _Ledger(ctypes.Structure):
    """A client's `Usage` in shared memory, where it outlives a worker that dies."""

    _fields_ = (("calls", ctypes.c_int64), ("tokens", ctypes.c_int64))


@dataclass(frozen=True)
class Trial:
    attempt: Attempt | Failure
    cause: str | None = None  # what to blame, should it be a miss
    outage: str = ""
    calls: int = 0
    tokens: int = 0


@dataclass(frozen=True)
class Entry:
    method: str
    row: Row
    trial: Trial

    @property
    def failure(self) -> str | None:
        is_true = self.row.problem.expect.value in ("proved", "value")
        return self.trial.cause if is_true and self.row.outcome in (Outcome.MISSED, Outcome.ERROR) else None

    def to_dict(self) -> dict[str, Any]:
        spent = {"outage": self.trial.outage, "calls": self.trial.calls, "tokens": self.trial.tokens}
        return self.row.to_dict() | {"intuition": self.method, "failure": self.failure} | spent


def _cause(verdict: Verdict, thinker: object) -> str | None:
    if verdict is Verdict.UNREADABLE:
        return "unread"
    if not isinstance(thinker, Thinker):
        return None
    if thinker.outage:
        return thinker.outage.kind if thinker.outage.kind in _APART else "server"
    return (thinker.furthest or Fault.REASONING).name.lower()


def _trial(
    job: tuple[int, str, str],
    *,
    model: Model | None,
    ledger: Usage | None,
    seed: int,
    timeout: float,
    budget: int | None,
) -> Trial:
    """The model is never the reader here, so that every row has the same statements."""
    (_, text, method), start, usage = job, time.monotonic(), ledger or Usage()
    settings, calls, tokens = Settings(kernel_accepts, auxiliary=method != "none"), usage.calls, usage.tokens
    if model:
        client = Client(model)
        client.usage = usage
        settings = advised(settings, client, method)
    try:
        reading: Reading | Unreadable = read_problem(text)
    except Unreadable as refusal:  # it may hold parts
        reading = refusal
    try:
        result = answer(Prover(settings, seed), reading, Effort(timeout, budget))
    except Unreadable as refusal:
        result = refused(refusal, None)
    thinker = settings.adviser
    return Trial(
        summarise(replace(result, seconds=time.monotonic() - start)),
        _cause(result.verdict, thinker),
        thinker.outage.message if isinstance(thinker, Thinker) and thinker.outage else "",
        usage.calls - calls,
        usage.tokens - tokens,
    )


def compare(
    problems: Sequence[Problem],
    methods: Sequence[str],
    model: Model | None,
    *,
    runner: Runner,
    limit: float,
    seed: int,
    timeout: float,
    budget: int | None,
) -> Generator[Entry, None, None]:
    """Under a cap one worker asks at a time, so that two cannot spend the same allowance."""
    is_capped = model is not None and (model.max_calls is not None or model.max_tokens is not None)
    if is_capped and runner.scheduler:
        raise Halt("a cap on calls or tokens cannot be kept on a cluster")
    for asked in (None, model) if model else (None,):
        chosen = [method for method in methods if (method in WITHOUT_A_MODEL) == (asked is None)]
        jobs = [(place, problem.text, method) for place, problem in enumerate(problems) for method in chosen]
        ledger = cast(Usage, RawValue(_Ledger)) if asked and is_capped else None
        work = partial(_trial, model=asked, ledger=ledger, seed=seed, timeout=timeout, budget=budget)
        crew = replace(runner, workers=1) if ledger else runner
        with closing(crew.run(work, jobs, limit=limit, prepare=load_prover)) as done:
            for (place, _, method), outcome in done:
                trial = Trial(outcome, "error") if isinstance(outcome, Failure) else outcome
                yield Entry(method, Row(problems[place], trial.attempt), trial)


def _line(method: str, entries: Sequence[Entry]) -> dict[str, Any]:
    total, failures = score([entry.row for entry in entries]), [entry.failure for entry in entries]
    return {
        "intuition": method,
        "true": total.true,
        "solved": total.solved,
        "rate": total.solved / total.true if total.true else None,
        "wrong": total.wrong,
        "failures": None if method in WITHOUT_A_MODEL else {name: failures.count(name) for name in _FAULTS},
        "apart": {name: failures.count(name) for name in _APART},
        "calls": sum(entry.trial.calls for entry in entries),
        "tokens": sum(entry.trial.tokens for entry in entries),
    }


def to_dict(entries: Sequence[Entry], model: Model | None, seconds: float) -> dict[str, Any]:
    groups = {method: [entry for entry in entries if entry.method == method] for method in METHODS}
    return {
        "version": FORMAT_VERSION,
        "model": model.name if model else None,
        "rows": [_line(method, group) for method, group in groups.items() if group],
        "outages": sorted({entry.trial.outage for entry in entries} - {""}),
        "seconds": round(seconds, 3),
    }


def to_text(entries: Sequence[Entry], model: Model | None, seconds: float) -> str:
    table = to_dict(entries, model, seconds)
    asked = (*_FAULTS, "calls", "tokens") if model else ()
    cells = [["intuition", "solved", "rate", "wrong", *asked]]
    for row in table["rows"]:
        rate = "-" if row["rate"] is None else f"{row['rate']:.0%}"
        counts = [str((row | row["failures"])[name]) if row["failures"] else "-" for name in asked]
        cells.append([row["intuition"], f"{row['solved']}/{row['true']}", rate, str(row["wrong"]), *counts])
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = [f"Model: {model.name}"] if model else []
    for name, *figures in cells:
        lines.append(name.ljust(first) + "".join(f.rjust(w + 2) for f, w in zip(figures, widths, strict=True)))
    for row in table["rows"]:
        if apart := ", ".join(f"{name} {count}" for name, count in row["apart"].items() if count):
            lines.append(f"{row['intuition']}, missed for other causes: {apart}")
    return harmless("\n".join([*lines, *table["outages"][:3], f"{len(entries)} run in {seconds:.1f} s"])) + "\n"
