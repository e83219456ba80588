"""`porism worksheet`: from a file of problems to an answer sheet."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path

import click

from porism.cli.files import STANDARD_INPUT, check_outputs, read_bytes, save
from porism.cli.options import PATH, budget_option, json_option, level_option, seed_option, timeout_option
from porism.cli.running import hard_limit
from porism.cli.streams import Refusal, Status, complain, terminal_width, write, write_json

# The module of `porism.show.answers` that writes each kind of file.
_FORMATS = {".html": "html", ".htm": "html", ".tex": "latex", ".docx": "word", ".txt": "text"}


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    """A bar where a person is looking, and otherwise a line for each problem."""
    if sys.stderr and sys.stderr.isatty():
        with click.progressbar(length=total, label="Answering", show_pos=True, file=sys.stderr) as bar:
            yield lambda: bar.update(1)
    else:
        done = count(1)
        yield lambda: complain(f"{next(done)} of {total} done")


@click.command()
@click.argument("file", metavar="FILE|-", type=PATH)
@click.option("--out", "-o", type=PATH, metavar="FILE", help="Save the sheet as .html, .tex, .docx, .txt or .json.")
@click.option("--lang", type=click.Choice(["en", "zh"]), help="Language of the answers. By default, each problem's.")
@json_option
@level_option
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Processes. By default, one a core.")
@seed_option
@timeout_option()
@budget_option
def worksheet(
    file: Path,
    out: Path | None,
    lang: str | None,
    as_json: bool,
    level: str,
    jobs: int | None,
    seed: int,
    timeout: float,
    budget: int | None,
) -> None:
    """Answer every problem in a .txt, .md, .tex or .docx file.

    The answer sheet has a figure and a proof for each problem, or says why it has none.
    The exit status is 0 if every problem is proved, 2 if none could be read, and otherwise 1.
    """
    from porism.api.results import Verdict
    from porism.batch.worksheets import answer_sheet, prover, results_of, to_dict
    from porism.read.errors import Unreadable
    from porism.read.worksheets import read_worksheet
    from porism.show.answers import text

    check_outputs({"--out": out} if out else {}, [file])
    if out and out.suffix.lower() not in (*_FORMATS, ".json"):
        raise Refusal(f"--out {out} must end in .html, .tex, .docx, .txt or .json, which chooses the format")
    try:
        problems = read_worksheet(read_bytes(file), file.suffix)
    except Unreadable as error:
        raise Refusal(f"{'standard input' if file == STANDARD_INPUT else file}: {error}") from None
    work = prover(lang=lang, level=level, seed=seed, timeout=timeout, budget=budget)
    with _progress(len(problems.exercises)) as advance:
        results = results_of(
            problems, work, lang=lang, workers=jobs, limit=hard_limit(timeout, budget), advance=advance
        )
    sheet = answer_sheet(problems, results, lang)
    if as_json:
        write_json(to_dict(problems, results))
    else:
        write(text.render_summary(sheet) if out else text.render(sheet, width=terminal_width()))
    if out and out.suffix.lower() == ".json":
        save(out, json.dumps(to_dict(problems, results), ensure_ascii=False, indent=2) + "\n")
    elif out:
        try:
            save(out, import_module(f"porism.show.answers.{_FORMATS[out.suffix.lower()]}").render(sheet))
        except ValueError as absence:
            raise Refusal(f"{out} was not written: {absence}") from None
    if all(part.verdict is Verdict.UNREADABLE for result in results for part in result.parts or (result,)):
        raise SystemExit(Status.BAD_INPUT)
    raise SystemExit(Status.YES if all(result.holds for result in results) else Status.NO)
