"""Keeps other sites out. Any page that the user visits can send requests to a loopback port."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Starlette's TrustedHostMiddleware would answer 400 in plain text, where callers expect 403 and an `error`.
# Any port, so that the studio can be reached through an SSH tunnel.
_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
}


class OwnPageOnly:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = _refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)


def _refusal(headers: Headers) -> JSONResponse | None:
    host = headers.get("host", "").lower()
    if not _OUR_HOST.fullmatch(host):
        return JSONResponse({"error": "the studio answers only at 127.0.0.1 or localhost."}, 403)
    our_origin = headers.get("origin", f"http://{host}") == f"http://{host}"
    if not our_origin or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return JSONResponse({"error": "the studio answers only its own page. Type its address into the browser."}, 403)
    return None
