"""What every request passes first: whose it is, whether it comes too often, and whether it is too large."""

import ipaddress
import math
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import anyio
from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from starlette.requests import ClientDisconnect
from starlette.types import Message

from . import players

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


class GuardedRoute(APIRoute):
    """It sees a request only once all of it has arrived, and finds the player in the request's state."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                body = await _admit(request, self.path)
            except ClientDisconnect:
                return Response(status_code=400)

            async def receive() -> Message:
                return {"type": "http.request", "body": body}

            return await handle(Request(request.scope, receive))

        return guarded


async def _admit(request: Request, path: str) -> bytes:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    player = players.player_with(request.app.state.store.reader, token.strip()) if scheme.lower() == "bearer" else None
    request.state.player = player
    if not path.startswith("/api/"):
        await _spend(request, PAGES_AT_ADDRESS)
    elif path == "/api/players":
        await _spend(request, NEW_PLAYERS_AT_ADDRESS)
    else:
        await _spend(request, REQUESTS_OF_PLAYER if player else TOKENLESS_AT_ADDRESS, player)
    if path != "/api/playtests" or not player:
        return await _read_body(request, MAX_BODY)
    if body := await _read_body(request, MAX_PLAYTEST_BODY):
        await _spend(request, PLAYTEST_BYTES_AT_ADDRESS, cost=len(body))
    return body


async def _spend(request: Request, limit: RateLimitItem, player: int | None = None, cost: int = 1) -> None:
    limiter, who = request.app.state.limiter, str(player or _address(request))
    if not await limiter.hit(limit, who, cost=cost):
        seconds = max(math.ceil((await limiter.get_window_stats(limit, who)).reset_time - time.time()), 1)
        raise HTTPException(429, f"Too many requests. Try again in {seconds} s.", {"Retry-After": str(seconds)})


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
