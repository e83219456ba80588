"""`porism experiment`: LeanEuclid's experiments, on a model or on Porism itself."""

from __future__ import annotations

from contextlib import closing
from dataclasses import asdict
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import click

from porism.cli.models import model_options
from porism.cli.options import PATH, timeout_option
from porism.cli.streams import Refusal, Status, complain, write, write_json

if TYPE_CHECKING:
    from porism.models.settings import Model


@click.command()
@click.argument("checkout", type=PATH)
@click.option(
    "--task",
    "tasks",
    multiple=True,
    type=click.Choice(["statements", "proofs", "gaps"]),
    help="What to run. Repeatable; by default, statements and proofs.",
)
@click.option("--only", multiple=True, metavar="PATTERN", help="Rows such as Book/5, UniGeo or 'UniGeo/*/1'.")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Run this many rows, drawn at random.")
@click.option("--shots", multiple=True, type=click.IntRange(0, 5), metavar="N", help="Examples to show. Repeatable.")
@click.option("--diagram", is_flag=True, help="Show the model the diagrams.")
@click.option(
    "--repairs", type=click.IntRange(min=0), metavar="N", default=0, help="Times to send a failed proof back."
)
@click.option("--fill", is_flag=True, help="Try to fill the gaps in a failed proof, with no model.")
@click.option("--approximate", is_flag=True, help="Compare failed statements clause by clause.")
@click.option("--original", type=PATH, metavar="FOLDER", help="Score LeanEuclid's own result folder.")
@click.option("--out", type=PATH, metavar="FILE", help="Keep the rows here, and resume from it.")
@click.option("--seed", type=int, metavar="N", default=0, help="Chooses the sample, the examples and the gaps.")
@timeout_option(30.0, "For a search or a check.")
@click.option("--reply-tokens", type=click.IntRange(min=1), metavar="N", help="The most that one reply may take.")
@click.option("--json", "as_json", is_flag=True, help="Print the rows as JSON.")
@model_options
def experiment(
    checkout: Path,
    tasks: tuple[str, ...],
    only: tuple[str, ...],
    sample: int | None,
    shots: tuple[int, ...],
    original: Path | None,
    out: Path | None,
    as_json: bool,
    model: Model | None,
    **options: Any,
) -> None:
    """Run LeanEuclid's experiments from a checkout."""
    from importlib.util import find_spec

    from porism.batch.experiments import journal
    from porism.batch.experiments.checkout import BadInput, problems
    from porism.batch.experiments.tables import tables
    from porism.batch.experiments.trials import Setting, Trials
    from porism.batch.journal import Journal
    from porism.models.client import Client, ModelError

    if model and original:
        raise Refusal("--original scores saved answers, so it takes no --model")
    if (options["repairs"] and not model) or ((any(shots) or options["diagram"]) and not (model or original)):
        raise Refusal("--repairs needs --model, and --shots and --diagram need --model or --original")
    if (options["repairs"] or options["fill"] or "gaps" in tasks) and not find_spec("rapidfuzz"):
        raise Refusal("measuring repairs needs rapidfuzz: pip install 'porism[llm]'")
    rows, status = [], Status.YES
    try:
        chosen = problems(checkout)
        picks = {p: [c for c in chosen if fnmatchcase(c.name, p) or fnmatchcase(c.name, f"{p}/*")] for p in only}
        if unmatched := [pattern for pattern, found in picks.items() if not found]:
            raise Refusal(f"no problem is named {unmatched[0]}; names are like {chosen[0].name}")
        chosen = [problem for problem in chosen if not only or any(problem in found for found in picks.values())]
        if sample and sample < len(chosen):
            chosen = [chosen[at] for at in sorted(Random(options["seed"]).sample(range(len(chosen)), sample))]
        file = click.get_current_context().with_resource(closing(Journal(out)))
        done = list(journal.rows_in(file))
        trials = Trials(checkout, Client(model) if model else None)
        runs = product(dict.fromkeys(tasks or ("statements", "proofs")), dict.fromkeys(shots or (0,)), chosen)
        for task, count, problem in runs:
            setting = Setting(
                task, model.name if model else None, str(original) if original else None, count, **options
            )
            key = {"setting": asdict(setting), "problem": problem.name}
            if not (row := next((row for row in done if key.items() <= row.items()), None)):
                row = key | trials.run(problem, setting)
                file.append({"format": journal.FORMAT, **row})
            rows.append(row)
    except BadInput as error:
        raise Refusal(str(error)) from None
    except ModelError as error:
        complain(f"stopped after {len(rows)} rows: {error}" + (". Run the same command to resume." if out else ""))
        status = Status(1)
    if as_json:
        write_json({"format": journal.FORMAT, "complete": status is Status.YES, "rows": rows})
    else:
        write(tables(rows) + "\n")
    raise SystemExit(status)
