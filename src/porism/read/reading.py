"""Choose the reader for a text's notation."""

from __future__ import annotations

import re

from porism.read.exercises.reading import read_exercise
from porism.read.language import language_of
from porism.read.prose.passage import refuse_second_goal, with_goal_in_words
from porism.read.prose.refusals import Source
from porism.read.record import Reading

__all__ = ["Reading", "is_system_e", "read", "with_goal_in_words"]

# A quantifier, a binder with its sort, or the start of a Lean proof.
_SYSTEM_E = (
    r"\A\s*[∀∃]|(?:[(∀∃{]|\bforall\b|\bexists\b)[\w' ]{1,400}:\s*(?:Point|Line|Circle)\s*[),}]|:=\s*(?:by|sorry)\b"
)


def is_system_e(text: str) -> bool:
    return re.search(_SYSTEM_E, text) is not None


def read(text: str, *, goal: str | None = None, goal_required: bool = True) -> Reading:
    """The statement that a text makes. `goal` is a goal in plain words, for a text that has none."""
    if is_system_e(text):
        from porism.read.system_e import read_system_e

        refuse_second_goal(Source(text, "en"), goal is not None)
        statement, notes = read_system_e(text)
        return Reading(statement, "en", notes)
    if re.search(r"[a-z]\s*\(", text):  # only facts have this, and their reader is not loaded without it
        from porism.read import prolog

        if prolog.recognises(text):
            if goal is not None and prolog.recognises(goal):
                refuse_second_goal(Source(text, "en"), bool(prolog.read_facts(text, goal_required=False).goals))
                return Reading(prolog.read_facts(text, goal=goal), "en")
            facts = prolog.read_facts(text, goal_required=goal_required and goal is None)
            return Reading(facts, "en") if goal is None else with_goal_in_words(facts, goal)
    source = Source(text, language_of(text))
    source.check_length()
    return read_exercise(source, goal, goal_required)
