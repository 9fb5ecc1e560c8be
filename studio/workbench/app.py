"""The studio as a web application."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Template
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from chartwright.packs.recipe import FLOORS, MOTIFS
from chartwright.player import export_site
from chartwright.storage import MAX_FILE_BYTES
from chartwright.validator import ChartwrightError, techniques
from chartwright.validator.chart import GENRES

from .editor import routes as editor_routes
from .editor.drafts import Drafts
from .guard import OwnPageOnly
from .packs import routes as pack_routes
from .packs.open_packs import OpenPacks
from .pool import JobPool
from .refusals import refuse

OWN_FOLDER = ".studio"
_STUDIO = Path(__file__).parents[1]
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(out: Path, pack: str | None = None) -> FastAPI:
    """Everything that it writes is inside `out`."""
    # Python takes these from the Windows registry, where another program may have left a wrong one.
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    export_site([], out / OWN_FOLDER / "player")
    (out / "sites").mkdir(exist_ok=True)
    app = FastAPI(openapi_url=None)
    app.state.pool = JobPool()
    app.state.drafts = Drafts(out / "drafts")
    app.state.packs = OpenPacks(out, app.state.pool, pack)
    app.add_middleware(RequestBodyLimitMiddleware, MAX_FILE_BYTES)
    app.add_middleware(OwnPageOnly)
    for kind in (ChartwrightError, OSError, RequestValidationError):
        app.add_exception_handler(kind, refuse)
    app.include_router(editor_routes.router)
    app.include_router(pack_routes.router)
    app.mount("/play", StaticFiles(directory=out / OWN_FOLDER / "player", html=True))
    app.mount("/sites", StaticFiles(directory=out / "sites", html=True))
    app.mount("/static", StaticFiles(directory=_STUDIO / "static"))
    template = Template((_STUDIO / "workbench" / "index.html").read_text(encoding="utf-8"), autoescape=True)
    page = template.render(genres=GENRES, techniques=techniques, floors=FLOORS, motifs=MOTIFS)
    app.add_route("/", lambda _: HTMLResponse(page))
    return app
