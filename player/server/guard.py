"""What every request passes first: whose it is, whether it comes too often, and whether it is too large."""

import ipaddress
import math
import time
from contextlib import suppress

import anyio
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import players
from .store import Store

MAX_BODY = 32 * 2**10
MAX_PLAYTEST_BODY = 512 * 2**10
BODY_SECONDS = 30

# Each has a count of its own, so a flood of one kind leaves the rest of a classroom playing.
REQUESTS_OF_PLAYER = RateLimitItemPerMinute(300, namespace="player")
NEW_PLAYERS_AT_ADDRESS = RateLimitItemPerMinute(300, namespace="new")
TOKENLESS_AT_ADDRESS = RateLimitItemPerMinute(1200, namespace="tokenless")
PAGES_AT_ADDRESS = RateLimitItemPerMinute(3000, namespace="pages")
PLAYTEST_BYTES_AT_ADDRESS = RateLimitItemPerHour(256 * 2**20, namespace="bytes")

_DISCARD_SECONDS = 1
_CLOSE = {"Connection": "close"}


class RequestGuard:
    """ASGI middleware. A route sees a request only once all of it has arrived, and finds its player in its state."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._store = app, store
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            body = await self._admit(Request(scope, receive))
        except ClientDisconnect:
            return
        except HTTPException as refusal:
            await JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)

    async def _admit(self, request: Request) -> bytes:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        player = players.player_with(self._store.reader, token.strip()) if scheme.lower() == "bearer" else None
        path, address, request.state.player = _own_path(request.scope), _address(request), player
        if not path.startswith("/api/"):
            await self._spend(PAGES_AT_ADDRESS, address)
        elif path == "/api/players":
            await self._spend(NEW_PLAYERS_AT_ADDRESS, address)
        elif player is None:
            await self._spend(TOKENLESS_AT_ADDRESS, address)
        else:
            await self._spend(REQUESTS_OF_PLAYER, str(player))
        is_playtest = path == "/api/playtests" and player is not None
        body = await _read_body(request, MAX_PLAYTEST_BODY if is_playtest else MAX_BODY)
        if is_playtest and body:
            await self._spend(PLAYTEST_BYTES_AT_ADDRESS, address, len(body))
        return body

    async def _spend(self, limit: RateLimitItem, who: str, cost: int = 1) -> None:
        if not await self._limiter.hit(limit, who, cost=cost):
            window = await self._limiter.get_window_stats(limit, who)
            seconds = max(math.ceil(window.reset_time - time.time()), 1)
            raise HTTPException(429, f"Too many requests. Try again in {seconds} s.", {"Retry-After": str(seconds)})


def _own_path(scope: Scope) -> str:
    """Without the prefix under which the application is mounted."""
    path: str = scope["path"]
    prefix = scope.get("root_path", "")
    return path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path


def _address(request: Request) -> str:
    """An IPv6 client can choose any address in its /64, so that counts as one."""
    host = request.client.host if request.client else ""
    with suppress(ValueError):
        address = ipaddress.IPv6Address(host)
        return str(address.ipv4_mapped or int(address) >> 64)
    return host


async def _read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    with anyio.move_on_after(BODY_SECONDS) as waiting:
        async for chunk in request.stream():
            if len(body) <= limit:
                body += chunk
            else:
                # The rest is read for a moment, since a client that is cut off as it sends never reads the reason.
                waiting.deadline = min(waiting.deadline, anyio.current_time() + _DISCARD_SECONDS)
    if len(body) > limit:
        raise HTTPException(413, f"The body is over the limit of {limit // 2**10} kB.", _CLOSE)
    if waiting.cancelled_caught:
        raise HTTPException(408, f"The body did not arrive within {BODY_SECONDS} s.", _CLOSE)
    return bytes(body)
