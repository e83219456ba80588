"""A model as the reader of last resort. Its statement must parse and draw; what is wrong goes back to it."""

from __future__ import annotations

from math import inf
from random import Random

from porism.figure import draw
from porism.models.client import Client, Message, ModelError
from porism.models.prompts import prompt
from porism.read import Unreadable
from porism.read.prolog import read_facts
from porism.statement import Statement

_ATTEMPTS = 3
SCHEMA = {
    "type": "object",
    "properties": {"facts": {"type": "string"}},
    "required": ["facts"],
    "additionalProperties": False,
}


def usable_statement(facts: str, deadline: float) -> Statement:
    """Raises `Unreadable`, in words that can go back to the model."""
    statement = read_facts(facts)
    if any(goal in statement.givens for goal in statement.goals):
        raise Unreadable("A goal is among the givens.")
    given = Statement(statement.givens, ()).points
    if loose := [point for point in statement.points if point not in given]:
        raise Unreadable(f"No given says anything of the point {loose[0].lower()}.")
    if draw(statement.givens, statement.points, Random(0), deadline=deadline) is None:
        raise Unreadable("No figure that meets all the givens could be drawn.")
    return statement


def read_by_model(client: Client, text: str, photo: bytes | None = None, *, deadline: float = inf) -> Statement:
    """The statement in a text, or in a photo and the text beside it. Raises `ModelError`."""
    question = (
        Message("user", f"{prompt('reader-photo')}\n{text}".strip(), (photo,)) if photo else Message("user", text)
    )
    messages, fault = [Message("system", prompt("reader")), question], ""
    for attempt in range(_ATTEMPTS):
        try:
            reply = client.ask(messages, schema=SCHEMA, max_tokens=1024, deadline=deadline, sample=attempt)
        except ModelError as error:
            if error.kind != "reply":
                raise
            fault = error.message
            continue
        if not reply.data["facts"].strip():
            raise ModelError("reply", "it found no problem of plane geometry")
        try:
            return usable_statement(reply.data["facts"], deadline)
        except Unreadable as error:
            fault = error.message
            messages += [Message("assistant", reply.text), Message("user", prompt("reader-repair", fault=fault))]
    raise ModelError("reply", f"none of its {_ATTEMPTS} readings could be used; of the last: {fault.splitlines()[0]}")
