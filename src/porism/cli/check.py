"""`porism check`: checks System E proofs in Lean files."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from porism.cli.files import as_path, check_outputs, read_bytes, root_of, save
from porism.cli.options import PATH, budget_option, certify_option, json_option, timeout_option
from porism.cli.streams import Refusal, Status, complain, write_json, write_report

if TYPE_CHECKING:
    from porism.api.certifying import Certified
    from porism.systeme.scripts.results import Check, TheoremCheck


def _text(path: Path) -> str:
    from porism.read import decode
    from porism.read.errors import Unreadable

    try:
        return decode(read_bytes(path))
    except Unreadable:
        raise Refusal(f"{path} is not a text file; save it in UTF-8") from None


def _theorem_lines(path: Path, theorem: TheoremCheck) -> Iterator[str]:
    yield f"{path}:{theorem.line}: {theorem.name}: {theorem.status}" + ("" if theorem.valid else f": {theorem.message}")
    for warning in theorem.warnings:
        yield f"  warning: {warning}"
    if theorem.counterexample:
        yield "  It fails in this figure, where every hypothesis holds:"
        for name, place in theorem.counterexample.items():
            yield f"    {name} = ({', '.join(f'{number:.6g}' for number in place)})"
    for step in theorem.trace:
        yield f"  line {step.line}: {step.tactic}" + (f" {step.rule}" if step.rule else "")
        if step.goal:
            yield f"    ⊢ {step.goal}"
        for instance in step.instances:
            yield f"      {instance}"


def _report(path: Path, result: Check) -> str:
    from porism.show.terminal import harmless

    lines = [line for theorem in result.theorems for line in _theorem_lines(path, theorem)]
    return "".join(f"{harmless(line)}\n" for line in lines or [f"{path}: {result.status}: {result.message}"])


def _is_unreadable(result: Check) -> bool:
    if result.theorems:
        return any(theorem.past_limit for theorem in result.theorems)
    return result.status != "timeout"


def _merged(results: dict[Path, Check], levels: dict[Path, dict[str, object]]) -> dict[str, object]:
    from porism.systeme.scripts.results import Check, worst

    message = f"{sum(result.valid for result in results.values())} of {len(results)} files are valid"
    whole = Check(worst(result.status for result in results.values()), message).to_dict()
    whole["theorems"] = [t.to_dict() | {"file": str(path)} for path, r in results.items() for t in r.theorems]
    whole["files"] = [
        {"file": str(path), "status": r.status, "message": r.message} | levels.get(path, {})
        for path, r in results.items()
    ]
    return whole


def _exported(text: str, result: Check, root: Path, solver: str, timeout: float) -> str:
    from porism.systeme.lean.export import Exporter

    if not result.valid:
        raise ValueError(result.message)
    return Exporter(root, solver=solver).exported(text, timeout=timeout)


def _delivered(export: Callable[[], str], path: Path | None) -> bool:
    try:
        text = export()
    except ValueError as absence:
        complain(f"{path or 'the Lean file'} was not written: {absence}")
        return False
    if path:
        save(path, text)
    else:
        click.echo(text.encode(), nl=False)
    return True


def _certified(result: Check, export: Callable[[], str], timeout: float) -> Certified:
    from porism.api.certifying import TIMEOUT, Certified, Level, in_lean

    if not result.valid:
        return Certified(Level.NONE, f"the script is not accepted ({result.status})")
    return in_lean(export, timeout=max(timeout, TIMEOUT))


@click.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1)
@click.option("--root", type=PATH, metavar="FOLDER", help="Where imports are. By default, the file's Lake project.")
@click.option("--statement", metavar="TEXT|FILE", help="What the last theorem of each file must state.")
@click.option("--solver", type=click.Choice(["z3", "cvc5"]), default="z3", show_default=True, help="The SMT solver.")
@click.option("--trace", is_flag=True, help="Print the goal of each step, and the axiom instances that show it.")
@click.option("--lean", type=PATH, metavar="FILE", help="Save the proofs as a file for Lean 4, with no Mathlib.")
@certify_option
@json_option
@timeout_option(60.0, "Wall time for one file, with its imports.")
@budget_option
def check(
    files: Sequence[Path],
    root: Path | None,
    statement: str | None,
    solver: str,
    trace: bool,
    lean: Path | None,
    certify: bool,
    as_json: bool,
    timeout: float,
    budget: int | None,
) -> None:
    """Check System E proofs in LeanEuclid's notation.

    Each FILE is a Lean file, or - for standard input. With no other FILE, --lean FILE reads that script and prints
    its export.
    """
    from porism.systeme.scripts.checker import Checker

    if printing := not files:
        if lean is None:
            raise click.UsageError("Missing argument 'FILE...'.")
        if as_json:
            raise Refusal("--json and the Lean file cannot both be printed; write: porism check SCRIPT --lean OUTPUT")
        files, lean = [lean], None
    if lean is not None:
        if len(files) > 1:
            raise Refusal("--lean writes one file for one script; check them one at a time, or import them into one")
        stated = as_path(statement) if statement else None
        check_outputs({"--lean": lean}, [*files, stated] if stated else files)
    if root is not None and not root.is_dir():
        raise Refusal(f"there is no folder {root}")
    if statement is not None and (source := as_path(statement)):
        statement = _text(source)
    texts = {path: _text(path) for path in dict.fromkeys(files)}
    checkers: dict[Path, Checker] = {}
    results: dict[Path, Check] = {}
    levels: dict[Path, dict[str, object]] = {}
    delivered = True
    for path, text in texts.items():
        folder = root or root_of(path)
        checker = checkers.setdefault(folder, Checker(folder, solver=solver))
        if checker.fault:
            raise Refusal(checker.fault)
        results[path] = result = checker.check(text, statement=statement, timeout=timeout, budget=budget, trace=trace)
        if not as_json and not printing:
            write_report(_report(path, result), Status.YES if result.valid else Status.NO)
        export = cache(partial(_exported, text, result, folder, solver, timeout))
        if printing or lean:
            delivered = _delivered(export, lean)
        if certify:
            level = _certified(result, export, timeout)
            levels[path] = {"certified": level.to_dict()}
            if not as_json:
                (complain if printing else click.echo)(f"{path}: {level}")
    if as_json:
        write_json(result.to_dict() | levels.get(path, {}) if len(results) == 1 else _merged(results, levels))
    if any(map(_is_unreadable, results.values())):
        raise SystemExit(Status.BAD_INPUT)
    raise SystemExit(Status.YES if delivered and all(result.valid for result in results.values()) else Status.NO)
