"""Runs Lean on a file, and reads its answer."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

STANDARD_AXIOMS = frozenset({"propext", "Classical.choice", "Quot.sound"})
NOT_INSTALLED = "Lean is not installed; put Lean 4.33 on the path, or name it in PORISM_LEAN"
_REPORT = re.compile(r"^'.*' (?:depends on axioms: \[([^\]]*)\]|does not depend on any axioms)", re.MULTILINE)


def executable() -> str | None:
    """The Lean that PORISM_LEAN names, or else the one on the path."""
    return shutil.which(os.environ.get("PORISM_LEAN") or "lean")


def command(lean: str, file: Path) -> list[str]:
    return [lean, "-DwarningAsError=true", str(file)]  # without the flag, a file with `sorry` passes


def objection(text: str, status: int, output: str) -> str | None:
    """What is wrong with Lean's answer to this text. None if it accepted every theorem, on its standard axioms."""
    if status != 0:
        first = re.search(r":(\d+):\d+: error[^:]*: (.*)", output)
        return f"line {first[1]}: {first[2]}" if first else output.strip()[:200] or f"it ended with status {status}"
    reports = _REPORT.findall(output)
    if not reports or len(reports) != len(re.findall(r"^#print axioms ", text, re.MULTILINE)):
        return "it did not list the axioms of every theorem"
    others = {name for report in reports for name in re.findall(r"[^\s,]+", report)} - STANDARD_AXIOMS
    return f"the proof rests on {', '.join(sorted(others))}" if others else None


def refusal(text: str, *, timeout: float) -> str | None:
    """Why Lean has not accepted the text. None if it has."""
    if (lean := executable()) is None:
        return NOT_INSTALLED
    with TemporaryDirectory(prefix="porism-") as folder:
        (file := Path(folder, "Proof.lean")).write_text(text, encoding="utf-8", newline="\n")
        try:
            run = subprocess.run(
                command(lean, file),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=timeout,
            )
        except subprocess.TimeoutExpired:
            return f"Lean did not finish in {timeout:g} s"
        except OSError as error:
            return f"Lean could not be started: {error.strerror}"
    cause = objection(text, run.returncode, run.stdout + run.stderr)
    return cause and f"Lean did not accept the file ({cause})"
