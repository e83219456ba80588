"""`porism.prove` for a System E statement: the school route, then the search for a script."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from porism.api.deriving import Derivation, derive
from porism.api.results import SCRIPT_KIND, SCRIPT_VERSION, Result, Step, Understood, Verdict
from porism.api.school.prover import refused
from porism.read import Unreadable
from porism.systeme import formulas as f
from porism.systeme.scripts.checker import Checker
from porism.systeme.scripts.editing import Posed, Root, pose, self_contained
from porism.systeme.scripts.results import Status
from porism.systeme.syntax import ReadError

_SETTLED = (Verdict.PROVED, Verdict.FALSE, Verdict.INCONSISTENT)
_DRAWING = 1.0  # seconds
_GRACE = 0.4  # seconds past the deadline, for each of the drawing and the replay
_MESSAGES = {
    "proved": ("The System E checker accepts this proof.", "System E 检查器接受此证明。"),
    "undrawn": (
        "The System E checker accepts this proof, but I found no figure: the hypotheses may contradict each other.",
        "System E 检查器接受此证明，但未能作出图形：已知条件可能互相矛盾。",
    ),
    "vacuous": (
        "The hypotheses contradict each other, so the theorem holds only vacuously.",
        "已知条件互相矛盾，定理只是空洞地成立。",
    ),
    "unknown": ("I found no proof from the axioms and the theorems given.", "未能由公理和所给定理找到证明。"),
}


def _claim(statement: f.Proposition) -> tuple[list[f.Variable], list[f.Proposition], f.Proposition]:
    variables, hypotheses = list[f.Variable](), list[f.Proposition]()
    while isinstance(statement, f.Forall | f.Implies):
        if isinstance(statement, f.Forall):
            variables, statement = [*variables, *statement.variables], statement.body
        else:
            hypotheses, statement = [*hypotheses, *f.conjuncts(statement.left)], statement.right
    return variables, hypotheses, statement


def understood(statement: f.Proposition) -> Understood:
    _, hypotheses, goal = _claim(statement)
    return Understood(tuple(map(str, hypotheses)), (str(goal),))


def _kind(posed: Posed, found: Derivation, deadline: float) -> str:
    from porism.systeme.figures import figure_of

    if any("vacuous" in warning for warning in found.check.theorems[-1].warnings):
        return "vacuous"
    variables, hypotheses, goal = _claim(posed.statement)
    if goal == f.FALSE or not hypotheses:
        return "proved"
    limit = min(monotonic() + _DRAWING, deadline + _GRACE)
    return "undrawn" if figure_of(variables, hypotheses, deadline=limit) is None else "proved"


def _found(posed: Posed, found: Derivation, lang: str, deadline: float) -> Result:
    from porism.api.narrating import narrated

    kind, alone = _kind(posed, found, deadline), self_contained(found.module)
    return Result(
        Verdict.INCONSISTENT if kind == "vacuous" else Verdict.PROVED,
        _MESSAGES[kind][lang == "zh"],
        lang=lang,
        understood=understood(posed.statement),
        steps=tuple(Step(claim, reason, ()) for claim, reason in narrated(posed, found.tactics, lang)),
        certificate={
            "version": SCRIPT_VERSION,
            "kind": SCRIPT_KIND,
            "statement": str(posed.statement),
            "script": alone,
        },
        script=found.script,
        notes=() if kind == "vacuous" else tuple(f"Warning: {w}." for w in found.check.theorems[-1].warnings),
    )


def answer_formally(
    text: str, school: Callable[[str, float], Result] | None, root: Root, lang: str | None, timeout: float
) -> Result:
    """`school` answers a statement by Porism's own theorems, within a time. It is None if they may not be used."""
    deadline = monotonic() + timeout
    has_earlier = len(re.findall(r"^\s*(?:theorem|lemma|example)\b", text, re.MULTILINE)) > 1
    try:
        posed = pose(text, root, (), timeout)
    except ReadError as error:
        if school and not has_earlier:  # that route needs no import
            plain = school(text, timeout)
            note = f"No script was searched for: {error}."
            is_open = plain.verdict is Verdict.UNKNOWN
            return replace(plain, notes=(*plain.notes, note)) if is_open else plain
        raise Unreadable(f"I could not read this System E file, at {error}", error.line, error.column) from None
    result = Result(Verdict.UNKNOWN, _MESSAGES["unknown"][lang == "zh"], lang or "en", understood(posed.statement))
    if school:
        is_shared = bool(posed.lemmas) or isinstance(_claim(posed.statement)[2], f.Exists)
        try:
            first = school(str(posed.statement) if has_earlier else text, timeout / 2 if is_shared else timeout)
        except Unreadable as refusal:
            first = refused(refusal, lang)
        if first.verdict in _SETTLED or first.counterexample is not None:
            return first
        result = first
    if (found := derive(posed, deadline - monotonic())) is None:
        return result
    answer = _found(posed, found, lang or "en", deadline)
    # The proof is already accepted. The replay asks only whether its files still fit together as one.
    left = max(deadline - monotonic(), _GRACE)
    replayed = Checker().check(self_contained(found.module), statement=str(posed.statement), timeout=left)
    if replayed.status not in (Status.VALID, Status.TIMEOUT):
        return replace(result, notes=(*result.notes, f"A proof was found, but has no certificate: {replayed.message}."))
    return answer
