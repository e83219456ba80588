"""One problem under one setting: gets an answer, and scores it."""

from __future__ import annotations

import json
import random
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import indent

from porism.api.comparing import equiv
from porism.batch.experiments.checkout import BadInput, Problem, text_in, theorems_in
from porism.batch.experiments.journal import Row
from porism.models.autoformal import Example, aligned, proofs_by_model, statement_by_model
from porism.models.client import Client, ModelError
from porism.systeme.mending.edits import dropped
from porism.systeme.scripts.checker import Checker
from porism.systeme.scripts.results import Check, Status
from porism.systeme.syntax.files import parse_file


@dataclass(frozen=True)
class Setting:
    task: str  # statements, proofs or gaps
    model: str | None = None
    original: str | None = None  # the folder of LeanEuclid's own results
    shots: int = 0
    diagram: bool = False
    repairs: int = 0
    fill: bool = False
    approximate: bool = False
    seed: int = 0
    timeout: float = 30.0
    reply_tokens: int | None = None


class Trials:
    def __init__(self, root: Path, client: Client | None) -> None:
        self._checker, self._client = Checker(root), client

    def run(self, problem: Problem, setting: Setting) -> Row:
        """Raises `ModelError` only where the row should be tried again later."""
        try:
            return {"statements": self._statement, "proofs": self._proof, "gaps": self._gap}[setting.task](
                problem, setting
            )
        except ModelError as error:
            if error.kind not in ("reply", "request"):
                raise
            return _unanswered(error.message)

    def _statement(self, problem: Problem, setting: Setting) -> Row:
        if setting.original:
            answer = _prediction(_original(problem, setting, "statement", "json"))
        elif self._client:
            shots = [Example(shot.text, shot.statement, _images(shot, setting)) for shot in _shots(problem, setting)]
            images, most = _images(problem, setting), setting.reply_tokens or 768
            answer = statement_by_model(self._client, problem.text, images=images, examples=shots, max_tokens=most)
        else:
            from porism.api.formalizing import formalize

            answer = formalize(problem.text).statement
        if not answer:
            return _unanswered("there is no statement")
        result = equiv(problem.statement, str(answer), timeout=setting.timeout)
        status = result.verdict.value
        row = {"passed": status == "equivalent", "status": status, "message": result.message, "answer": str(answer)}
        record = result.e3
        rejected = status in ("different", "unknown")
        if setting.approximate and rejected and record and not any(count for _, count in record.bvars):
            from porism.api.comparing import read_claim
            from porism.systeme.equivalence.record import approximations

            claims = read_claim(problem.statement, "reference"), read_claim(str(answer), "candidate")
            record = replace(record, approx_check=approximations(*claims, 3, 5))
        return row | {"e3": record and record.to_dict()}

    def check(self, problem: Problem, timeout: float, script: str) -> Check:
        allowed = set(problem.header.split())
        with suppress(RecursionError):  # the checker reports it
            for module in parse_file(script).imports:
                if module.text not in allowed and module.text.partition(".")[0] != "Mathlib":
                    return Check(Status.INVALID, f"{module.text} is not among the earlier propositions")
        return self._checker.check(script, statement=problem.statement, timeout=timeout)

    def _proof(self, problem: Problem, setting: Setting) -> Row:
        if setting.original:
            path = _original(problem, setting, "proof", "lean")
            scripts = [_saved_script(problem, path)] if path.exists() else []
        elif self._client:
            scripts = self._asked(self._client, problem, setting)
        else:
            from porism.api.deriving import script_for

            book = problem.group == "Book"
            imports = [other.module for other in problem.earlier] if book else []
            found = script_for(
                problem.statement, root=problem.root, imports=imports, library=not book, timeout=setting.timeout
            )
            scripts = [found] if found else []
        return self._scored(problem, setting, scripts) if scripts else _unanswered("there is no proof")

    def _asked(self, client: Client, problem: Problem, setting: Setting) -> list[str]:
        def fault_in(tactics: str) -> str | None:
            script = problem.script(tactics)
            verdict = self.check(problem, setting.timeout, script)
            return None if verdict.valid else _feedback(script, verdict)

        shots = [Example(s.text_with_proof, s.published, _images(s, setting)) for s in _shots(problem, setting)]
        scripts: list[str] = []
        try:
            for tactics in proofs_by_model(
                client,
                problem.text_with_proof,
                fault_in,
                lemmas=[f"{name} : {claim}" for name, claim in _lemmas(problem).items()],
                images=_images(problem, setting),
                examples=shots,
                rounds=1 + setting.repairs,
                max_tokens=setting.reply_tokens or 2048,
            ):
                scripts.append(problem.script(tactics))
        except ModelError as error:
            if not scripts or error.kind not in ("reply", "request"):
                raise
        return scripts

    def _scored(self, problem: Problem, setting: Setting, scripts: list[str], verdict: Check | None = None) -> Row:
        verdict = verdict or self.check(problem, setting.timeout, scripts[-1])
        if setting.fill and not verdict.valid:
            from porism.systeme.mending.filling import mend

            verdicts = []

            def accepts(script: str) -> bool:
                verdicts.append(self.check(problem, setting.timeout, script))
                return verdicts[-1].valid

            if mended := mend(scripts[-1], self._checker.library, accepts, setting.timeout):
                scripts, verdict = [*scripts, mended], verdicts[-1]
        row: Row = {"passed": verdict.valid, "status": verdict.status.value, "message": verdict.message}
        if verdict.valid and len(scripts) > 1:
            from rapidfuzz.distance.Indel import normalized_similarity

            row["levenshtein"] = normalized_similarity(_tactics(scripts[0]), _tactics(scripts[-1]))
        return row | {"answer": scripts[-1], "attempts": scripts[:-1]}

    def _gap(self, problem: Problem, setting: Setting) -> Row:
        """Deletes a rule applied in the published proof, or swaps two of its arguments, so that the proof fails."""
        chance = random.Random(f"{setting.seed} {problem.name}")
        lines = [line for line in problem.published.split("\n") if line.strip()]
        steps = [at for at, line in enumerate(lines) if "euclid_apply" in line]  # the rest are too easy to restore
        for at in chance.sample(steps, len(steps)):
            swapped = re.sub(r"(euclid_apply \(?\S+) ([\w']+) (?!as\b)([\w']+)", r"\1 \3 \2", lines[at])
            swaps = swapped != lines[at] and chance.random() < 0.5
            script = problem.script(
                "\n".join([*lines[:at], swapped, *lines[at + 1 :]] if swaps else dropped(lines, at))
            )
            if (verdict := self.check(problem, setting.timeout, script)).status is Status.INVALID:
                row = self._scored(problem, replace(setting, fill=True), [script], verdict)
                return row | {"damage": "swapped" if swaps else "deleted", "step": lines[at].strip()}
        return {"passed": False, "status": "skipped", "message": "no single change is seen to break the proof"}


def _unanswered(message: str) -> Row:
    return {"passed": False, "status": "unanswered", "message": message}


def _tactics(script: str) -> str:
    """Without the imports and the statement, which would flatter the ratio."""
    return " ".join(re.sub(r"(?s)\A.*?:=\s*by\b|\nend \S+\s*\Z", "", script).split())


def _feedback(script: str, verdict: Check) -> str:
    if not (failed := next((theorem for theorem in verdict.theorems if not theorem.valid), None)):
        return verdict.message
    step = "".join(script.split("\n")[failed.line - 1 : failed.line]).strip()
    figure = json.dumps(failed.to_dict()["counterexample"], ensure_ascii=False)
    return f"at `{step}`: {failed.message}" + (f"\nIt fails in this figure: {figure}" if failed.counterexample else "")


def _lemmas(problem: Problem) -> dict[str, str]:
    return {name: claim for other in problem.earlier for name, claim, _ in theorems_in(other.source)}


def _images(problem: Problem, setting: Setting) -> tuple[bytes, ...]:
    return (problem.diagram,) if setting.diagram else ()


def _shots(problem: Problem, setting: Setting) -> list[Problem]:
    numbers = random.Random(f"{setting.seed} {problem.group}").sample(range(1, 6), setting.shots)
    return [Problem(problem.root, problem.group, number, is_example=True) for number in numbers]


def _original(problem: Problem, setting: Setting, task: str, suffix: str) -> Path:
    dataset, _, category = problem.group.partition("/")
    mode = "multi-modal" if setting.diagram else "text-only"
    folder = Path(setting.original or "", task, dataset, mode, f"{setting.shots}shot")
    if not folder.is_dir():
        raise BadInput(f"{folder}: no such folder of results; choose others with --task, --shots, --diagram or --only")
    return folder / category / f"{problem.number}.{suffix}"


def _saved_script(problem: Problem, path: Path) -> str:
    """The original imports the whole book, the theorem itself included, and strips the first tactic's indentation."""
    text = re.sub(r"(?m)^import Book[ \t]*\n", problem.header, text_in(path))
    if found := re.fullmatch(r"(?s)(.*?:= by\n)\s*?^(\S.*?)(\nend \S+\s*)?", text, re.M):
        return f"{found[1]}{indent(aligned(found[2]), '  ')}\n{found[3] or ''}"
    return text


def _prediction(path: Path) -> str | None:
    if not path.exists():
        return None
    try:
        saved = json.loads(text_in(path))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: not JSON: {error}") from None
    if not (isinstance(saved, dict) and isinstance(prediction := saved.get("prediction"), str)):
        raise BadInput(f'{path}: expected an object with the statement, as text, under "prediction"')
    return prediction
