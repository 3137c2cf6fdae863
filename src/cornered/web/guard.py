"""Keep other sites' pages away from the server, and keep our page from loading anything of theirs."""

from __future__ import annotations

import re
import socket
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
EVERY_ADDRESS = ("0.0.0.0", "::")
HOST = re.compile(r"(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?")


def is_ours(header: str, host: str) -> bool:
    """Whether a Host header names a server on `host`. Any other name may be a stranger's, pointed at us."""
    found = HOST.fullmatch(header.lower())
    name = (found[1] or found[2]) if found else None
    if name in ("localhost", host.lower()):
        return True
    try:
        return ip_address(name or "").is_loopback or host in EVERY_ADDRESS
    except ValueError:
        machine = socket.gethostname().lower()
        return host in EVERY_ADDRESS and name in (machine, f"{machine}.local")


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._host = host

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "")
        if not is_ours(host, self._host):
            return "this server does not answer to that host name"
        if headers.get("origin") not in (None, f"http://{host}"):
            return "this server answers only its own page"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)
