"""`porism.formalize`."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from porism import __version__
from porism.api.sources import text_of
from porism.figure import sample
from porism.models.settings import Model, chosen
from porism.read import Unreadable, read
from porism.read.reading import is_system_e
from porism.statement import Find
from porism.systeme.effort import Effort
from porism.systeme.figures import figure_of, has_no_figure
from porism.systeme.idiom.arrangement import arranged
from porism.systeme.idiom.wording import theorem_of
from porism.systeme.plane.claims import claim_of
from porism.systeme.school.measures import Inexpressible
from porism.systeme.syntax import ReadError, parse_statement

_MOST_WORK = 20_000  # in search of a contradiction


@dataclass(frozen=True, slots=True)
class Formalization:
    statement: str | None
    message: str
    assumptions: tuple[str, ...] = ()  # hypotheses that the words leave to a diagram
    notes: tuple[str, ...] = ()  # what was repaired or read by convention
    model: str | None = None  # the language model that wrote the statement, if one did

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": __version__,
            "statement": self.statement,
            "message": self.message,
            "assumptions": list(self.assumptions),
            "notes": list(self.notes),
            "model": self.model,
        }


def formalize(text: str | Path, *, model: str | Model | None = None) -> Formalization:
    """A problem in words as a System E statement. A `model` is asked only about a text that the grammar refuses.

    Bad input gives no statement and a message, not an exception.
    """
    try:
        named, words = chosen(model), text_of(text)
    except (ValueError, Unreadable) as error:
        return Formalization(None, str(error))
    if is_system_e(words):
        return Formalization(None, "The text is in System E already. Give the problem in words.")
    try:
        return _by_grammar(words)
    except Unreadable as refusal:
        if named is None or not words.strip():
            return Formalization(None, refusal.message)
        return _by_model(named, words, refusal.message)
    except Inexpressible as error:
        return Formalization(None, f"{error}.")


def _by_grammar(text: str) -> Formalization:
    reading = read(text)
    if any(isinstance(goal, Find) for goal in reading.statement.goals):
        return Formalization(None, 'The text asks for a value. State it as a claim, such as "Prove that ∠ABC = 60°."')
    if not sample(reading.statement, seed=0) and (clash := _contradiction(text)):
        return Formalization(None, clash, notes=reading.notes)
    statement, assumed, fails = arranged(reading.statement, text)
    message = "The grammar read the text."
    if assumed:
        message += f" The words leave some order to a diagram, so the statement assumes that {'; '.join(assumed)}."
        message += " In another order the claim may be false."
    if fails:
        message += " The claim fails in a figure that meets the givens."
    return _checked(Formalization(theorem_of(statement), message, tuple(assumed), reading.notes))


def _contradiction(text: str) -> str | None:
    from porism.api.proving import prove

    result = prove(text, lang="en", auxiliary=False, budget=_MOST_WORK)
    return f"The givens contradict each other. {result.message}" if result.verdict == "inconsistent" else None


def _checked(found: Formalization) -> Formalization:
    try:
        claim = claim_of(parse_statement(found.statement or ""))
    except ReadError as error:
        return Formalization(None, f"The statement could not be read back, at {error}")
    if figure_of(claim.given, claim.hypotheses) is not None:
        return found
    if has_no_figure(claim.given, claim.hypotheses, Effort(budget=_MOST_WORK)):
        return Formalization(None, "The givens contradict each other.", notes=found.notes)
    message = f"{found.message} No figure was found for its hypotheses, so they may contradict each other."
    return Formalization(found.statement, message, found.assumptions, found.notes, found.model)


def _by_model(model: Model, text: str, refusal: str) -> Formalization:
    from porism.models.autoformal import statement_by_model
    from porism.models.client import Client
    from porism.models.messages import ModelError

    try:
        statement = statement_by_model(Client(model), text)
    except ModelError as error:
        return Formalization(None, f"{refusal}\nThe model gave no statement either: {error}")
    message = f"The grammar refused the text, and the model {model.name} wrote this. Check that it says the same."
    return _checked(Formalization(statement, message, model=model.name))
