"""The ASGI application."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from chartwright.packs import Pack
from chartwright.packs.format import as_packs
from chartwright.storage import as_path, check_folder

from ..database import explanation
from ..site import Site, SiteSource, daily_site
from . import api, attempts, pages
from .offer import Offers
from .store import Store


def create_app(
    packs: Sequence[Pack] | SiteSource,
    data: Path | str,
    *,
    calendar: Path | str | None = None,
    allow_framing: bool = False,
    playtests: bool | None = None,
) -> FastAPI:
    """The player for `packs`, with its ranking and playtests kept in the folder `data`.

    With a `calendar`, a chart is offered only once its day has begun somewhere on Earth, and nothing is recorded
    without `playtests`. With `allow_framing`, other pages may show the player in a frame.
    """
    if not isinstance(packs, SiteSource):
        given, watched = as_packs(packs), [] if calendar is None else [as_path(calendar, "calendar")]
        packs = SiteSource(lambda: daily_site(given, watched[0]) if watched else Site(given), watched)
    offers = Offers(packs, playtests)
    check_folder(folder := as_path(data, "data"), {})
    store = Store(folder)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        store.close()

    app = FastAPI(
        title="Chartwright",
        summary="Ranking and playtests for the Chartwright player.",
        version=version("chartwright"),
        lifespan=lifespan,
        # FastAPI's own pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        exception_handlers={RequestValidationError: _malformed, sqlite3.DatabaseError: _not_stored},
    )
    app.state.allow_framing, app.state.offers = allow_framing, offers
    app.state.store, app.state.clock = store, attempts.steady_clock()
    app.state.limiter = FixedWindowRateLimiter(MemoryStorage())
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.include_router(api.router)
    app.include_router(pages.router)
    return app


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    """One sentence, like every other refusal. FastAPI's own answer would repeat the whole input."""
    first = error.errors()[0]
    detail = f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}"
    if first["loc"] == ("body",) and "json" not in request.headers.get("content-type", ""):
        detail = "Send a JSON body, with `Content-Type: application/json`."
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, 422)


async def _not_stored(_: Request, error: sqlite3.DatabaseError) -> JSONResponse:
    logging.getLogger(__name__).error("A request was refused: %s", explanation(error))
    return JSONResponse({"detail": "The server cannot use its database. Try again later."}, 503)
