"""The chat-completions format: what a request holds, and what a server's answer says."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from porism.models.messages import Message, encodable
from porism.models.prompts import prompt

_CHARACTERS_A_TOKEN = 3  # a low guess, for a server that does not count
# The fields that a request can do without, each with the words by which a server's complaint may name it.
_OPTIONAL = {
    "response_format": ("response_format", "json_schema"),
    "max_tokens": ("max_completion_tokens",),
    "temperature": ("temperature",),
    "seed": ("seed",),
}


class Completion(NamedTuple):
    text: str
    whole: bool  # False if it stopped at the limit on tokens
    withheld: str = ""  # why the model or a filter kept the answer back


class Answer(NamedTuple):
    completion: Completion
    tokens: int | None  # of the prompt and the reply, if the server counts them
    has_reasoned: bool  # some of the reply's tokens went on reasoning that is not shown


class Complaint(NamedTuple):
    message: str
    field: str = ""  # of the request, if the server names one
    code: str = ""


def request_for(
    name: str, messages: Sequence[Message], schema: Mapping[str, Any] | None, max_tokens: int, sample: int
) -> dict[str, Any]:
    """The question, whichever server it goes to."""
    request: dict[str, Any] = {
        "model": name,
        "max_tokens": max_tokens,
        "temperature": 0.8 * bool(sample),
        "seed": sample,
    }
    if schema:  # in the words too, for a server that ignores the field
        wish = prompt("schema", schema=json.dumps(schema, ensure_ascii=False, separators=(",", ":")))
        messages = [*messages[:-1], replace(messages[-1], text=f"{messages[-1].text}\n\n{wish}")]
        request["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
    return request | {"messages": [message.to_dict() for message in messages]}


def as_sent(request: Mapping[str, Any], max_tokens: int, refused: Collection[str]) -> dict[str, Any]:
    """OpenAI's later models take only `max_completion_tokens`, which older servers ignore without a word."""
    sent = {key: value for key, value in request.items() if key not in refused}
    sent["max_completion_tokens" if "max_tokens" in refused else "max_tokens"] = max_tokens
    if form := sent.get("response_format"):
        named = form["json_schema"]
        sent["response_format"] = form | {"json_schema": named | {"schema": _strict(named["schema"]), "strict": True}}
    return sent


def _strict(schema: Mapping[str, Any]) -> dict[str, Any]:
    """OpenAI enforces a schema only if each value has a type, and each object all its fields and no others."""
    match schema:
        case {"properties": dict(fields)}:
            inner = {name: _strict(field) for name, field in fields.items()}
            return {**schema, "properties": inner, "required": list(fields), "additionalProperties": False}
        case {"items": item}:
            return {**schema, "items": _strict(item)}
        case {"enum": [first, *_]}:
            return {"type": "string" if isinstance(first, str) else "integer", **schema}
    return dict(schema)


def estimated_tokens(request: Mapping[str, Any], reply: str = "") -> int:
    contents = (message["content"] for message in request["messages"])
    texts = [reply, *(content if isinstance(content, str) else content[-1]["text"] for content in contents)]
    return sum(len(text.encode()) for text in texts) // _CHARACTERS_A_TOKEN


def _parsed(body: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(body)
    return None


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text[:300]).split())


def answer_in(body: str) -> Answer | None:
    """None if the body is not a completion."""
    match parsed := _parsed(body):
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            completion = _completion(message, choice.get("finish_reason"))
        case _:
            return None
    tokens, has_reasoned = None, False
    match parsed:
        case {"usage": {"total_tokens": int(total)}} if total > 0:
            tokens = total
    match parsed:
        case {"usage": {"completion_tokens_details": {"reasoning_tokens": int(unseen)}}}:
            has_reasoned = unseen > 0
    return Answer(completion, tokens, has_reasoned)


def _completion(message: Mapping[str, Any], finish_reason: object) -> Completion:
    content, refusal = message.get("content"), message.get("refusal")
    if isinstance(refusal, str) and refusal.strip():
        return Completion("", True, f"the model declined to answer: {_one_line(refusal)}")
    if finish_reason == "content_filter":
        return Completion("", True, "the server's content filter withheld the reply")
    return Completion(encodable(content) if isinstance(content, str) else "", finish_reason != "length")


def complaint_in(body: str) -> Complaint:
    match _parsed(body):
        case {"error": {"message": str(message)} as error}:
            field, code = (value if isinstance(value := error.get(key), str) else "" for key in ("param", "code"))
            return Complaint(_one_line(message), field, code)
        case {"error": str(message)} | {"detail": str(message)}:
            return Complaint(_one_line(message))
    return Complaint(_one_line(body))


def fields_refused(body: str) -> list[str]:
    """The optional fields that a complaint may be about. If it names its field, no other that it mentions counts."""
    blamed = complaint_in(body).field.partition(".")[0]
    return [name for name, words in _OPTIONAL.items() if blamed in ("", name) and any(w in body for w in words)]
