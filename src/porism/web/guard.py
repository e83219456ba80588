"""Turns away a request from another site, one that is too large, and one of too many."""

from __future__ import annotations

import re
import time
from collections.abc import Collection
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 8_000_000
_MOST_CLIENTS = 10_000
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, *, hosts: Collection[str], rate: int) -> None:
        """`rate` is the requests that one address may send at once, and again in each minute."""
        self._app, self._rate = app, rate
        self._hosts = {"localhost", *(host.lower() for host in hosts)}
        self._credit: dict[str, tuple[float, float]] = {}

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot make an address its own."""
        if not (found := _HOST.fullmatch(host)):
            return False
        try:
            ip_address(found[1] or found[2])
        except ValueError:
            return found[2] in self._hosts
        return True

    def _is_too_soon(self, client: str) -> bool:
        now = time.monotonic()
        credit, then = self._credit.pop(client, (self._rate, now))
        credit = min(self._rate, credit + (now - then) * self._rate / 60)
        self._credit[client] = credit - (credit >= 1), now
        if len(self._credit) > _MOST_CLIENTS:
            del self._credit[next(iter(self._credit))]
        return credit < 1

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return JSONResponse({"detail": "This server does not go by that name. Start it with --allow-host."}, 400)
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return JSONResponse({"detail": "Requests from other sites are refused."}, 403)
        if scope["method"] == "POST" and self._is_too_soon((scope.get("client") or [""])[0]):
            wait = {"Retry-After": str(60 // self._rate + 1)}
            return JSONResponse({"detail": "Too many requests. Try again in a moment."}, 429, wait)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal, body, more = self._refusal(scope), bytearray(), True
        while more and not refusal:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > MAX_BODY:
                refusal = JSONResponse({"detail": f"The limit is {MAX_BODY // 10**6} MB."}, 413)
        waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replayed() -> Message:
            return waiting.pop() if waiting else await receive()

        return await (refusal or self._app)(scope, replayed, with_headers)
