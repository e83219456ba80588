"""`porism.verify`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from porism.api.results import Understood, Verification
from porism.kernel import Rejected, replay
from porism.proof.assumptions import postulate_parts
from porism.proof.certificate import Certificate, Malformed
from porism.show.words import read_back, say
from porism.statement import Fact, Find, Statement


def verify(certificate: Mapping[str, Any]) -> Verification:
    """Replays a certificate in the kernel, and says what it proves."""
    try:
        parsed = Certificate.from_dict(dict(certificate) if isinstance(certificate, Mapping) else certificate)
    except Malformed as error:
        return Verification(False, f"This is not a certificate: {error}.")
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
