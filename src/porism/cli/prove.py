"""`porism prove`: from a problem to its verdict and proof."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

import porism
from porism.cli.files import STANDARD_INPUT, as_path, check_outputs, read_bytes, read_json, root_of, save
from porism.cli.models import model_options
from porism.cli.options import (
    PATH,
    budget_option,
    certify_option,
    json_option,
    level_option,
    no_auxiliary_option,
    seed_option,
    timeout_option,
)
from porism.cli.streams import Refusal, Status, complain, terminal_width, write, write_json, write_report

if TYPE_CHECKING:
    from porism.api.certifying import Certified
    from porism.api.results import Result
    from porism.models.settings import Model

_TIMEOUT_WITH_A_MODEL = 120.0


def _certificate(result: Result) -> str:
    if result.certificate is None:
        raise ValueError(f"there is no certificate, as the verdict is {result.verdict}")
    return json.dumps(result.certificate, ensure_ascii=False, indent=1) + "\n"


def _certified(result: Result) -> Certified:
    from porism.api.certifying import certified

    return certified(result)


# Each raises ValueError, with the cause, if the result has nothing of its kind.
_FORMATS: dict[str, Callable[[Result], str | bytes]] = {
    "--svg": lambda result: result.to_svg(),
    "--png": lambda result: result.to_png(),
    "--ggb": lambda result: result.to_ggb(),
    "--latex": lambda result: result.to_latex(),
    "--html": lambda result: result.to_html(),
    "--certificate": _certificate,
    "--facts": lambda result: result.to_facts(),
    "--system-e": lambda result: result.to_system_e(),
    "--lean": lambda result: result.to_lean(),
}


def _read_figure(path: Path) -> dict[str, tuple[float, float]]:
    points = read_json(path)
    shape = 'A figure maps names to coordinates: {"A": [0, 3], "B": [-1, 0]}'
    if not isinstance(points, dict):
        raise Refusal(f"{path} is not a figure. {shape}")
    for name, place in points.items():
        pair = isinstance(place, list) and len(place) == 2
        if not pair or not all(type(x) in (int, float) and abs(x) < 1e300 and math.isfinite(x) for x in place):
            raise Refusal(f"in {path}, point {name[:40]} is not a pair of finite numbers. {shape}")
    return {name: (float(x), float(y)) for name, (x, y) in points.items()}


def _files(result: Result, option: str, path: Path) -> list[tuple[Path, Result]]:
    """Where one file cannot hold all the numbered parts, it takes the first, NAME-2 the second, and so on."""
    whole = {
        "--certificate": result.certificate,
        "--facts": result.statement,
        "--ggb": result.steps,
        "--system-e": result.steps,
        "--lean": result.steps,
    }
    if not result.parts or whole.get(option, True):
        return [(path, result)]
    is_device = path.exists() and not path.is_file()
    later = (path if is_device else path.with_stem(f"{path.stem}-{n}") for n in range(2, len(result.parts) + 1))
    return list(zip((path, *later), result.parts, strict=True))


def _save_all(result: Result, outputs: Mapping[str, Path], inputs: Sequence[Path]) -> bool:
    """Writes what it can, says what it cannot, and returns whether every file that has content could be written."""
    writable = True
    files = [(option, *file) for option, path in outputs.items() for file in _files(result, option, path)]
    for option, path, part in files:
        try:
            is_extra = path != outputs[option]
            if is_extra:
                check_outputs({**outputs, f"a later part of {option}": path}, inputs)
            save(path, _FORMATS[option](part))
            if is_extra:
                complain(f"{option} for a later part is in {path}")
        except ValueError as absence:
            complain(f"{path} was not written: {absence}")
        except Refusal as refusal:
            complain(str(refusal))
            writable = False
    return writable


@click.command()
@click.argument("problem", metavar="TEXT|FILE|-")
@click.option("--goal", metavar="TEXT", help="The goal, if the problem states none.")
@click.option(
    "--lang", "language", type=click.Choice(["en", "zh"]), help="Language of the answer. By default, the problem's."
)
@json_option
@click.option("--explain", is_flag=True, help="Show the search's eight stages, failed tries too.")
@click.option("--all", "all_proofs", is_flag=True, help="Show the other proofs that are found, too.")
@level_option
@click.option("--library", type=PATH, metavar="FILE", help="Your own theorems and templates, in TOML.")
@click.option("--number-angles", is_flag=True, help="Number the angles that the proof keeps using.")
@click.option("--svg", type=PATH, metavar="FILE", help="Save the figure.")
@click.option("--png", type=PATH, metavar="FILE", help="Save the figure as an image.")
@click.option("--ggb", type=PATH, metavar="FILE", help="Save the figure as a GeoGebra construction.")
@click.option("--latex", type=PATH, metavar="FILE", help="Save the figure and proof as a LaTeX document.")
@click.option("--html", type=PATH, metavar="FILE", help="Save the figure and proof as one page.")
@click.option("--certificate", type=PATH, metavar="FILE", help="Save the proof for porism verify.")
@click.option("--facts", type=PATH, metavar="FILE", help="Save the problem as Prolog-style facts.")
@click.option("--system-e", type=PATH, metavar="FILE", help="Save the proof as a script for porism check.")
@click.option("--lean", type=PATH, metavar="FILE", help="Save the proof as a file for Lean 4.")
@certify_option
@click.option("--root", type=PATH, metavar="FOLDER", help="Where a Lean file's imports are.")
@click.option("--no-lemma-library", is_flag=True, help="In System E, use only the axioms and the file's lemmas.")
@click.option("--figure", type=PATH, metavar="FILE", help='Your own figure: {"A": [x, y], ...}.')
@click.option("--hints", is_flag=True, help="Use the points after | in an AlphaGeometry problem.")
@click.option("--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes for an olympiad search.")
@no_auxiliary_option
@seed_option
@timeout_option(help="Wall time for one problem; 120 with a model.")
@budget_option
@model_options
@click.option("--strategy", metavar="NAME", help="How the model is asked for auxiliary lines.")
def prove(
    problem: str,
    goal: str | None,
    language: str | None,
    as_json: bool,
    explain: bool,
    all_proofs: bool,
    level: str,
    library: Path | None,
    number_angles: bool,
    svg: Path | None,
    png: Path | None,
    ggb: Path | None,
    latex: Path | None,
    html: Path | None,
    certificate: Path | None,
    facts: Path | None,
    system_e: Path | None,
    lean: Path | None,
    certify: bool,
    root: Path | None,
    no_lemma_library: bool,
    figure: Path | None,
    hints: bool,
    jobs: int,
    no_auxiliary: bool,
    seed: int,
    timeout: float,
    budget: int | None,
    model: Model | None,
    strategy: str | None,
) -> None:
    """Prove or refute a problem in English, Chinese, Prolog-style facts, the AlphaGeometry format or a GeoGebra file.

    Give the problem, its file, or - for standard input. With --model, the file may be a photo.
    """
    from porism.api.results import Result, Verdict
    from porism.api.sources import photo_in, text_in
    from porism.read import decode
    from porism.read.errors import Unreadable
    from porism.show.terminal import harmless, render

    if model and click.get_current_context().get_parameter_source("timeout") is click.core.ParameterSource.DEFAULT:
        timeout = _TIMEOUT_WITH_A_MODEL
    if root is not None and not root.is_dir():
        raise Refusal(f"there is no folder {root}")
    source = as_path(problem)
    inputs = {"the problem": source, "--figure": figure, "--library": library}
    if len(piped := [name for name, path in inputs.items() if path == STANDARD_INPUT]) > 1:
        raise Refusal(f"{piped[0]} and {piped[1]} cannot both come from standard input")
    asked = {
        "--svg": svg,
        "--png": png,
        "--ggb": ggb,
        "--latex": latex,
        "--html": html,
        "--certificate": certificate,
        "--facts": facts,
        "--system-e": system_e,
        "--lean": lean,
    }
    outputs = {option: path for option, path in asked.items() if path is not None}
    check_outputs(outputs, sources := [path for path in inputs.values() if path is not None])
    points = None if figure is None else _read_figure(figure)
    try:
        data = None if source is None else read_bytes(source)
        text = problem if data is None else photo_in(data) or text_in(data)
        own = None if library is None else decode(read_bytes(library))
    except Unreadable as error:
        result = Result(Verdict.UNREADABLE, str(error), lang=language or "en")
    else:
        result = porism.prove(
            text,
            goal=goal,
            figure=points,
            lang=language,
            auxiliary=not no_auxiliary,
            seed=seed,
            timeout=timeout,
            budget=budget,
            level=level,
            library=own,
            all_proofs=all_proofs,
            number_angles=number_angles,
            hints=hints,
            jobs=jobs,
            model=model,
            strategy=strategy,
            root=root or (None if source is None else root_of(source)),
            lemma_library=not no_lemma_library,
        )

    status = Status.YES if result.holds else Status.BAD_INPUT if result.verdict is Verdict.UNREADABLE else Status.NO
    if as_json:
        write_json(result.to_dict(explain=explain) | ({"certified": _certified(result).to_dict()} if certify else {}))
    else:
        write_report(render(result, explain=explain, width=terminal_width()), status)
        if certify:
            write(f"\n{harmless(str(_certified(result)))}\n")
    raise SystemExit(status if _save_all(result, outputs, sources) else Status.BAD_INPUT)
