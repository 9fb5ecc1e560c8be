"""The ASGI application."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.authentication import AuthenticationMiddleware

from chartwright.packs import Pack
from chartwright.packs.format import as_packs
from chartwright.storage import as_path, check_folder

from ..database import explanation
from . import api, pages
from .clock import SteadyClock
from .guard import BearerTokens, RequestLimits
from .offer import offering
from .store import Store


def create_app(
    packs: Sequence[Pack], data: Path | str, *, calendar: Path | str | None = None, allow_framing: bool = False
) -> FastAPI:
    """The player for `packs`, with its ranking and playtests kept in the folder `data`.

    With a `calendar`, a chart is offered only once its day has begun somewhere on Earth. With `allow_framing`, other
    pages may show the player in a frame.
    """
    offer = offering(as_packs(packs), None if calendar is None else as_path(calendar, "calendar"))
    folder = as_path(data, "data")
    check_folder(folder, {})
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
    app.state.allow_framing = allow_framing
    app.state.service = api.Service(store, SteadyClock(), offer)
    app.add_middleware(RequestLimits)
    app.add_middleware(AuthenticationMiddleware, backend=BearerTokens(store))
    app.include_router(api.router)
    pages.add_pages(app, offer)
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
