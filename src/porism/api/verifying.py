"""`porism.verify`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from porism.api.results import SCRIPT_KIND, SCRIPT_VERSION, Understood, Verification
from porism.kernel import Rejected, replay
from porism.proof.assumptions import postulate_parts
from porism.proof.certificate import VERSION, Certificate, Malformed
from porism.proof.cost import metered
from porism.show.readback import read_back
from porism.show.words import say
from porism.statement import Fact, Find, Statement

MAX_PARTS = 100
MAX_LABEL = 100
SCRIPT_SECONDS = 120.0
MALFORMED = "This is not a certificate"


def verify(certificate: Mapping[str, Any]) -> Verification:
    """Replays a certificate in the kernel, and says what it proves. That of a problem in parts has one for each."""
    if isinstance(certificate, Mapping) and "parts" in certificate:
        return _verify_parts(certificate)
    if isinstance(certificate, Mapping) and certificate.get("kind") == SCRIPT_KIND:
        return _verify_script(certificate)
    return _verify_one(certificate)


def _malformed(cause: str) -> Verification:
    return Verification(False, f"{MALFORMED}: {cause}.")


def _verify_script(certificate: Mapping[str, Any]) -> Verification:
    from porism.api.formal import understood
    from porism.systeme.scripts.checker import Checker

    version, statement, script = (certificate.get(key) for key in ("version", "statement", "script"))
    is_current = type(version) is int and version == SCRIPT_VERSION and len(certificate) == 4
    if not (is_current and isinstance(statement, str) and isinstance(script, str)):
        return _malformed(
            f"one of kind {SCRIPT_KIND} has version {SCRIPT_VERSION}, a statement and a script, and nothing else"
        )
    check = Checker().check(script, statement=statement, timeout=SCRIPT_SECONDS)
    if not check.valid or (last := check.theorems[-1]).statement is None:
        return Verification(False, f"The System E checker does not accept it: {check.message}.")
    warnings = "".join(f" Warning: {warning}." for warning in last.warnings)
    return Verification(True, f"The System E checker accepts the script.{warnings}", understood(last.statement))


def _verify_parts(bundle: Mapping[str, Any]) -> Verification:
    parts = bundle["parts"]
    is_bundle = (
        bundle.keys() == {"version", "parts"} and type(bundle["version"]) is int and bundle["version"] == VERSION
    )
    if not is_bundle or not isinstance(parts, Mapping) or not 0 < len(parts) <= MAX_PARTS:
        return _malformed(f"one in parts has version {VERSION}, and from 1 to {MAX_PARTS} certificates by their labels")
    if not all(
        isinstance(label, str) and len(label) <= MAX_LABEL and len(f"{label}.".splitlines()) == 1 for label in parts
    ):
        return _malformed(f"a part's label is one line of at most {MAX_LABEL} characters")
    with metered():
        checked = {label: _verify_one(part) for label, part in parts.items()}

    def labelled(lines: Callable[[Verification], Iterable[str]]) -> tuple[str, ...]:
        return tuple(f"{label} {line}" for label, each in checked.items() for line in lines(each))

    return Verification(
        all(each.valid for each in checked.values()),
        "\n".join(labelled(lambda each: [each.message])),
        Understood(labelled(lambda each: each.understood.givens), labelled(lambda each: each.understood.goals)),
        labelled(lambda each: each.assumptions),
    )


def _verify_one(certificate: Mapping[str, Any]) -> Verification:
    try:
        parsed = Certificate.from_dict(dict(certificate) if isinstance(certificate, Mapping) else certificate)
    except Malformed as error:
        return _malformed(str(error))
    try:
        consistent = replay(parsed)
    except Rejected as error:
        return Verification(False, f"The kernel rejects it: {error}.", _understood(parsed.statement))
    statement, checked = parsed.statement, f"The kernel checked all {len(parsed.steps)} steps."
    if not consistent:
        return Verification(True, f"{checked} They show that the givens contradict each other.", _understood(statement))
    answered = [
        parsed.steps[end].claim if isinstance(goal, Find) else goal
        for goal, end in zip(statement.goals, parsed.conclusions, strict=True)
    ]
    assumptions = tuple(map(_assumption, parsed.assumptions))
    return Verification(True, checked, _understood(Statement(statement.givens, tuple(answered))), assumptions)


def _assumption(fact: Fact) -> str:
    if (rule := postulate_parts(fact)) is None:
        return say(fact, "en")
    return f"the unchecked theorem that, for any points, if {say(rule.premises, 'en')}, then {say(rule.gives, 'en')}"


def _understood(statement: Statement) -> Understood:
    givens, goals = read_back(statement, "en")
    return Understood(tuple(givens), tuple(goals))
