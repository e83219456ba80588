"""The one way in which Porism asks a language model anything."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Any

from porism.models.cache import Cache
from porism.models.completions import (
    Completion,
    answer_in,
    as_sent,
    complaint_in,
    estimated_tokens,
    fields_refused,
    request_for,
)
from porism.models.messages import Message, ModelError, Reply, object_in
from porism.models.settings import Model
from porism.models.transport import Response, Transport

__all__ = ["Client", "Message", "ModelError", "Reply", "Usage"]

_ATTEMPTS = 4
_FIRST_PAUSE = 0.25  # seconds; it doubles
_LONGEST_PAUSE = 300.0
_REASONING_TOKENS = 25_000  # reasoning that is not shown counts against the limit on a reply, and may need this much


@dataclass
class Usage:
    calls: int = 0  # requests sent, failed ones too
    tokens: int = 0  # of prompts and replies


class Client:
    """Keeps the count for the caps, and what it has learnt of the server. It belongs to one thread."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.usage = Usage()
        self._refused: set[str] = set()  # the optional fields that the server does not take
        self._for_reasoning = 0  # tokens that a reply may take besides its own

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
        request = request_for(self.model.name, messages, schema, max_tokens, sample)
        question = [self.model.address, request]
        if (completion := self._cache.get(question) if self._cache else None) is None:
            completion = self._completed(request, deadline)
            if self._cache:
                self._cache.put(question, completion)
        if completion.withheld:
            raise ModelError("reply", completion.withheld)
        if not completion.whole:
            raise ModelError("reply", f"the reply was cut off at {max_tokens} tokens")
        return Reply(completion.text, object_in(completion.text, schema) if schema else {})

    def _capped(self) -> ModelError:
        return ModelError("cap", f"the cap is reached, after {self.usage.calls} calls and {self.usage.tokens} tokens")

    def _allowance(self, request: Mapping[str, Any], wanted: int) -> int:
        """The tokens that a reply may take."""
        calls, tokens = self.model.max_calls, self.model.max_tokens
        left = wanted if tokens is None else tokens - self.usage.tokens - estimated_tokens(request)
        if left <= 0 or (calls is not None and self.usage.calls >= calls):
            raise self._capped()
        return min(left, wanted)

    def _completed(self, request: Mapping[str, Any], deadline: float) -> Completion:
        failures = 0
        while True:
            wanted = request["max_tokens"] + self._for_reasoning
            allowed, transport = self._allowance(request, wanted), self._transport
            if (left := deadline - time.monotonic()) <= 0:
                raise ModelError("time", "the time ran out before the model answered")
            self.usage.calls += 1
            response = transport.post(as_sent(request, allowed, self._refused), min(left, self.model.timeout))
            if response.status == 200 and (answer := answer_in(response.body)):
                text, whole, withheld = answer.completion
                self.usage.tokens += answer.tokens or estimated_tokens(request, text)
                if not whole and allowed < wanted:
                    raise self._capped()
                if whole or not answer.has_reasoned or self._for_reasoning:
                    return Completion(transport.hidden(text), whole, transport.hidden(withheld))
                self._for_reasoning = _REASONING_TOKENS
            elif not self._learnt(response, request):
                failures += 1
                time.sleep(_pause(response, failures, deadline))

    def _learnt(self, response: Response, request: Mapping[str, Any]) -> bool:
        """Whether the server has just named an optional field that it does not take."""
        named = fields_refused(response.body) if response.status in (400, 422, 500, 501) else []
        fresh = [name for name in named if name in request and name not in self._refused][:1]
        self._refused.update(fresh)
        return bool(fresh)


def _pause(response: Response, failures: int, deadline: float) -> float:
    """The seconds to wait before asking again. Raises `ModelError` if there is no use in that."""
    cause = _cause(response)
    if response.status in (400, 413, 422):
        raise ModelError("request", f"the model's server refused the request: {cause}")
    pause = _FIRST_PAUSE * 2 ** (failures - 1) if response.wait is None else response.wait
    may_pass = _may_pass(response) and pause <= _LONGEST_PAUSE
    if may_pass and time.monotonic() + pause >= deadline:
        raise ModelError("time", f"the time ran out while the model's server was failing: {cause}")
    if not may_pass or failures == _ATTEMPTS:
        raise ModelError("server", f"the model's server failed: {cause}")
    return pause


def _may_pass(response: Response) -> bool:
    if response.should_retry is not None:
        return response.should_retry
    if response.status == 429:  # the status of an account with no credit, too
        return complaint_in(response.body).code != "insufficient_quota"
    return response.status is None or response.status in (200, 408, 409, 425) or response.status >= 500


def _cause(response: Response) -> str:
    if response.status == 200:
        return "its answer is not a chat completion"
    said = complaint_in(response.body).message
    return said if response.status is None else f"status {response.status} ({said})".removesuffix(" ()")
