"""`porism check`: checks System E proofs in Lean files."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from porism.cli.files import STANDARD_INPUT, as_path, read_bytes
from porism.cli.options import PATH, budget_option, json_option, timeout_option
from porism.cli.streams import Refusal, Status, write_json, write_report

if TYPE_CHECKING:
    from porism.systeme.scripts.results import Check, TheoremCheck


def _text(path: Path) -> str:
    from porism.read import decode
    from porism.read.errors import Unreadable

    try:
        return decode(read_bytes(path))
    except Unreadable:
        raise Refusal(f"{path} is not a text file; save it in UTF-8") from None


def _root_of(path: Path) -> Path:
    """The Lake project that the file is in, or else its folder."""
    folder = Path.cwd() if path == STANDARD_INPUT else path.absolute().parent
    projects = (
        up for up in (folder, *folder.parents) if any((up / f"lakefile.{e}").exists() for e in ("lean", "toml"))
    )
    return next(projects, folder)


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


def _merged(results: dict[Path, Check]) -> dict[str, object]:
    from porism.systeme.scripts.results import Check, worst

    message = f"{sum(result.valid for result in results.values())} of {len(results)} files are valid"
    whole = Check(worst(result.status for result in results.values()), message).to_dict()
    whole["theorems"] = [t.to_dict() | {"file": str(path)} for path, r in results.items() for t in r.theorems]
    whole["files"] = [{"file": str(path), "status": r.status, "message": r.message} for path, r in results.items()]
    return whole


@click.command()
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@click.option("--root", type=PATH, metavar="FOLDER", help="Where imports are. By default, the file's Lake project.")
@click.option("--statement", metavar="TEXT|FILE", help="What the last theorem of each file must state.")
@click.option("--solver", type=click.Choice(["z3", "cvc5"]), default="z3", show_default=True, help="The SMT solver.")
@click.option("--trace", is_flag=True, help="Print the goal of each step, and the axiom instances that show it.")
@json_option
@timeout_option(60.0, "Wall time for one file, with its imports.")
@budget_option
def check(
    files: Sequence[Path],
    root: Path | None,
    statement: str | None,
    solver: str,
    trace: bool,
    as_json: bool,
    timeout: float,
    budget: int | None,
) -> None:
    """Check System E proofs in LeanEuclid's notation.

    Each FILE is a Lean file, or - for standard input.
    """
    from porism.systeme.scripts.checker import Checker

    if root is not None and not root.is_dir():
        raise Refusal(f"there is no folder {root}")
    if statement is not None and (source := as_path(statement)):
        statement = _text(source)
    texts = {path: _text(path) for path in dict.fromkeys(files)}
    checkers: dict[Path, Checker] = {}
    results: dict[Path, Check] = {}
    for path, text in texts.items():
        folder = root or _root_of(path)
        checker = checkers.setdefault(folder, Checker(folder, solver=solver))
        if checker.fault:
            raise Refusal(checker.fault)
        results[path] = result = checker.check(text, statement=statement, timeout=timeout, budget=budget, trace=trace)
        if not as_json:
            write_report(_report(path, result), Status.YES if result.valid else Status.NO)
    if as_json:
        write_json(result.to_dict() if len(results) == 1 else _merged(results))
    if any(not result.theorems and result.status != "timeout" for result in results.values()):
        raise SystemExit(Status.BAD_INPUT)
    raise SystemExit(Status.YES if all(result.valid for result in results.values()) else Status.NO)
