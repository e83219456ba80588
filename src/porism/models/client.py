"""The one way in which Porism asks a language model anything."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Any

from porism.models.cache import Cache, Completion
from porism.models.messages import Message, ModelError, Reply, object_in
from porism.models.prompts import prompt
from porism.models.settings import Model
from porism.models.transport import Response, Transport

__all__ = ["Client", "Message", "ModelError", "Reply", "Usage"]

_ATTEMPTS = 4
_FIRST_PAUSE = 0.25  # seconds; it doubles
_LONGEST_PAUSE = 300.0
_PASSING = frozenset({None, 408, 409, 425, 429})  # and every 5xx
_OPTIONAL = {"response_format": "json_schema", "max_tokens": "max_tokens", "temperature": "temperature", "seed": "seed"}
_CHARACTERS_A_TOKEN = 3  # a low guess, for a server that does not count


@dataclass
class Usage:
    calls: int = 0  # requests sent, failed ones too
    tokens: int = 0  # of prompts and replies
    cached: int = 0


class Client:
    """Keeps the count for the caps, and what it has learnt of the server. It belongs to one thread."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.usage = Usage()
        self._refused: set[str] = set()  # the optional fields that the server does not take

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_transport"}

    @cached_property
    def _transport(self) -> Transport:
        return Transport(self.model)

    @cached_property
    def _cache(self) -> Cache | None:
        try:
            return None if self.model.cache is None else Cache(Path(self.model.cache))
        except OSError as error:
            raise ModelError("server", f"the cache {self.model.cache} cannot be used: {error.strerror}") from None

    def ask(
        self,
        messages: Sequence[Message],
        *,
        schema: Mapping[str, Any] | None = None,
        max_tokens: int = 512,
        deadline: float = inf,
        sample: int = 0,
    ) -> Reply:
        """Sample 0 is the likeliest reply, and each other number a draw of its own. Raises only `ModelError`."""
        request = _request(self.model.name, messages, schema, max_tokens, sample)
        question = [self.model.address, request]
        if self._cache and (completion := self._cache.get(question)):
            self.usage.cached += 1
        else:
            completion, allowed = self._completed(request, deadline)
            if not completion.whole and allowed < max_tokens:
                raise self._capped()
            if self._cache:
                self._cache.put(question, completion)
        if not completion.whole:
            raise ModelError("reply", f"the reply was cut off at {max_tokens} tokens")
        return Reply(completion.text, object_in(completion.text, schema) if schema else {})

    def _capped(self) -> ModelError:
        return ModelError("cap", f"the cap is reached, after {self.usage.calls} calls and {self.usage.tokens} tokens")

    def _allowance(self, request: Mapping[str, Any]) -> int:
        """The tokens that a reply may take."""
        calls, tokens = self.model.max_calls, self.model.max_tokens
        left = request["max_tokens"] if tokens is None else tokens - self.usage.tokens - _estimate(request["messages"])
        if left <= 0 or (calls is not None and self.usage.calls >= calls):
            raise self._capped()
        return int(min(left, request["max_tokens"]))

    def _adapted(self, request: Mapping[str, Any]) -> dict[str, Any]:
        renamed = {"max_completion_tokens": request["max_tokens"]} if "max_tokens" in self._refused else {}
        return {key: value for key, value in request.items() if key not in self._refused} | renamed

    def _completed(self, request: Mapping[str, Any], deadline: float) -> tuple[Completion, int]:
        failures = 0
        while True:
            allowed, transport = self._allowance(request), self._transport
            if (left := deadline - time.monotonic()) <= 0:
                raise ModelError("time", "the time ran out before the model answered")
            self.usage.calls += 1
            response = transport.post(self._adapted({**request, "max_tokens": allowed}), min(left, self.model.timeout))
            if response.status == 200 and (completion := self._counted(response, request)):
                return completion, allowed
            if self._learnt(response, request):
                continue
            cause = _cause(response)
            if response.status in (400, 413, 422):
                raise ModelError("request", f"the model's server refused the request: {cause}")
            failures += 1
            pause = _FIRST_PAUSE * 2 ** (failures - 1) if response.wait is None else response.wait
            passing = response.status in _PASSING or response.status == 200 or (response.status or 0) >= 500
            if passing and time.monotonic() + pause >= deadline:
                raise ModelError("time", f"the time ran out while the model's server was failing: {cause}")
            if not passing or failures == _ATTEMPTS or pause > _LONGEST_PAUSE:
                raise ModelError("server", f"the model's server failed: {cause}")
            time.sleep(pause)

    def _learnt(self, response: Response, request: Mapping[str, Any]) -> bool:
        """Whether the server has just named an optional field that it does not take."""
        if response.status in (400, 422, 500, 501):
            for name, alias in _OPTIONAL.items():
                named = name in response.body or alias in response.body
                named &= name != "max_tokens" or "max_completion_tokens" in response.body
                if named and name in request and name not in self._refused:
                    self._refused.add(name)
                    return True
        return False

    def _counted(self, response: Response, request: Mapping[str, Any]) -> Completion | None:
        """None if the body is not a completion."""
        with suppress(ValueError, RecursionError):
            match body := json.loads(response.body):
                case {"choices": [{"message": dict(message)} as choice, *_]}:
                    content = message.get("content")
                    text = content.encode(errors="replace").decode() if isinstance(content, str) else ""
                    match body.get("usage"):
                        case {"total_tokens": int(total)} if total > 0:
                            self.usage.tokens += total
                        case _:
                            self.usage.tokens += _estimate([*request["messages"], {"content": text}])
                    return Completion(self._transport.hidden(text), choice.get("finish_reason") != "length")
        return None


def _estimate(messages: Sequence[Mapping[str, Any]]) -> int:
    texts = (m["content"] if isinstance(m["content"], str) else m["content"][-1]["text"] for m in messages)
    return sum(len(text.encode()) for text in texts) // _CHARACTERS_A_TOKEN


def _cause(response: Response) -> str:
    said = response.body
    with suppress(ValueError, RecursionError):
        match json.loads(said):
            case {"error": {"message": str(message)}} | {"error": str(message)} | {"detail": str(message)}:
                said = message
    said = " ".join("".join(c if c.isprintable() else " " for c in said[:300]).split())
    if response.status == 200:
        return "its answer is not a chat completion"
    return said if response.status is None else f"status {response.status} ({said})".removesuffix(" ()")


def _request(
    name: str, messages: Sequence[Message], schema: Mapping[str, Any] | None, max_tokens: int, sample: int
) -> dict[str, Any]:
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
