"""The studio as a web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from chartwright.player import export_site
from chartwright.validator.errors import ChartwrightError

from . import editor_routes, pack_routes
from .desk import ChangedOnDiskError, Desk
from .drafts import Drafts
from .guard import Guard
from .pool import Pool

OWN_FOLDER = ".studio"
_STUDIO = Path(__file__).parents[1]


def create_app(out: Path, pack: str | None = None) -> FastAPI:
    """Everything that it writes is inside `out`."""
    export_site([], out / OWN_FOLDER / "player")
    (out / "sites").mkdir(exist_ok=True)
    app = FastAPI(openapi_url=None, lifespan=_lifespan)
    app.state.pool = Pool()
    app.state.drafts = Drafts(out / "drafts")
    app.state.desk = Desk(out, app.state.pool, pack)
    app.add_middleware(Guard)
    for kind in (ChartwrightError, OSError, RequestValidationError):
        app.add_exception_handler(kind, _complaint)
    app.include_router(editor_routes.router)
    app.include_router(pack_routes.router)
    app.mount("/play", StaticFiles(directory=out / OWN_FOLDER / "player", html=True))
    app.mount("/sites", StaticFiles(directory=out / "sites", html=True))
    app.mount("/static", StaticFiles(directory=_STUDIO / "static"))
    app.add_route("/", _page)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(app.state.pool):
        yield


async def _page(_: Request) -> FileResponse:
    return FileResponse(_STUDIO / "workbench" / "index.html")


async def _complaint(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return JSONResponse({"error": f"{'.'.join(map(str, first['loc']))}: {first['msg']}."}, 400)
    if isinstance(error, OSError):
        return JSONResponse({"error": f"{error.filename}: {error.strerror}."}, 400)
    return JSONResponse({"error": str(error)}, 409 if isinstance(error, ChangedOnDiskError) else 400)
