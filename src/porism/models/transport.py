"""One request to a chat-completions server, through OpenAI's own client."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from porism.models.messages import ModelError
from porism.models.settings import Model

MAX_ANSWER_BYTES = 4_000_000  # of one answer from the server
_SHORTEST_SECRET = 6  # a shorter key is a placeholder for a local server, and hiding it would spoil replies


@dataclass(frozen=True)
class Response:
    status: int | None  # None if no answer came
    body: str  # or why none came
    wait: float | None = None  # the seconds that the server asks for before a retry
    should_retry: bool | None = None  # if the server says


def _wait(headers: Mapping[str, str]) -> float | None:
    """Retry-After is seconds or a date. OpenAI adds milliseconds."""
    for name, scale in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if (seconds := float(headers[name]) / scale) >= 0:
                return seconds
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(headers.get("retry-after", "")):  # one with no zone is in GMT
            return max(0.0, mktime_tz(date) - time.time())
    return None


class Transport:
    def __init__(self, model: Model) -> None:
        if model.address is None and model.key is None:
            raise ModelError(
                "server", "give the server's address in --base-url or OPENAI_BASE_URL, or set OPENAI_API_KEY"
            )
        try:
            import openai
        except ImportError:
            raise ModelError("server", 'language models need the extra: pip install "porism[llm]"') from None
        password = urlsplit(model.address or "").password or ""
        self._secrets = [s for s in (model.key, password, unquote(password)) if s and len(s) >= _SHORTEST_SECRET]
        # A redirect would send the problem to a server that the user did not name.
        web = openai.DefaultHttpxClient(follow_redirects=False)
        self._client = openai.OpenAI(
            base_url=model.address, api_key=model.key or "none", max_retries=0, http_client=web
        )

    def hidden(self, text: str) -> str:
        """A server may quote the key back."""
        for secret in self._secrets:
            text = text.replace(secret, "[key]").replace(json.dumps(secret)[1:-1], "[key]")
        return text

    def post(self, request: dict[str, Any], seconds: float) -> Response:
        """The client's time-out is for each read, so a thread keeps a server that trickles within `seconds` too."""
        outcome: Future[Response] = Future()
        Thread(target=lambda: outcome.set_result(self._sent(request, seconds)), daemon=True).start()
        try:
            return outcome.result(seconds)
        except TimeoutError:
            return Response(None, f"no answer came in {seconds:.3g} s")

    def _sent(self, request: dict[str, Any], seconds: float) -> Response:
        import openai

        # As named arguments, the later fields would be refused by an older `openai`.
        create = self._client.chat.completions.with_raw_response.create
        model, messages = request["model"], request["messages"]
        try:
            answer = create(model=model, messages=messages, extra_body=request, timeout=seconds + 1).http_response
        except openai.APIStatusError as error:
            answer = error.response
        except Exception as error:  # whatever goes wrong on the way, the thread must answer
            return Response(None, self.hidden(f"it could not be reached ({error.__cause__ or error})"))
        if len(answer.content) > MAX_ANSWER_BYTES:
            return Response(None, f"its answer is longer than {MAX_ANSWER_BYTES // 10**6} MB", should_retry=False)
        should_retry = {"true": True, "false": False}.get(answer.headers.get("x-should-retry", ""))
        return Response(answer.status_code, self.hidden(answer.text), _wait(answer.headers), should_retry)
