"""The player's files and the API's page, served from memory."""

import asyncio
import gzip
import hashlib
import mimetypes
from collections.abc import Callable
from functools import cache, cached_property, partial
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from jinja2 import Environment

from ..site_files import site_files
from .offer import Offer

_NOT_IN_FRAMES = "object-src 'none'; frame-ancestors 'none'"
# Python's own table, since the Windows registry can call a script plain text.
_TYPES = {**mimetypes.MimeTypes().types_map[True], ".js": "text/javascript"}


class _ServedFile:
    def __init__(self, content: bytes, suffix: str) -> None:
        self._content = content
        self._type = _TYPES.get(suffix, "application/octet-stream")
        self._tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self._content, 6)

    async def respond(self, request: Request) -> Response:
        headers = {
            "ETag": self._tag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            # There is a policy either way, or a browser would keep the last run's with its cached page.
            "Content-Security-Policy": "object-src 'none'" if request.app.state.allow_framing else _NOT_IN_FRAMES,
        }
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self._compressed, headers=headers | {"Content-Encoding": "gzip"}, media_type=self._type)
        return Response(self._content, headers=headers, media_type=self._type)


class _Site:
    """The pages of whatever is on offer."""

    def __init__(self, offer: Callable[[], Offer]) -> None:
        self._offer = offer
        self._made_for = offer()
        self._pages = _pages(self._made_for)
        self._making = asyncio.Lock()

    async def respond(self, path: str, request: Request) -> Response:
        async with self._making:
            if (offer := self._offer()) is not self._made_for:
                # In a thread, so that the attempts being timed do not wait for it.
                self._pages, self._made_for = await run_in_threadpool(_pages, offer), offer
        page = self._pages.get(path.format_map(request.path_params))
        if page is None:
            raise HTTPException(404)
        return await page.respond(request)


def add_pages(app: FastAPI, offer: Callable[[], Offer]) -> None:
    site = _Site(offer)
    for path in ("/", "/index.html", "/player.js", "/player.css", "/steps/{name}"):
        app.add_route(path, partial(site.respond, path), methods=["GET"], name=path, include_in_schema=False)

    @cache
    def api_page() -> _ServedFile:
        template = Environment(autoescape=True).from_string((Path(__file__).parent / "api.html").read_text("utf-8"))
        return _ServedFile(template.render(api=app.openapi()).encode(), ".html")

    @app.get("/docs", include_in_schema=False)
    async def describe_api(request: Request) -> Response:
        return await api_page().respond(request)


def _pages(offer: Offer) -> dict[str, _ServedFile]:
    site = site_files(offer.packs, offer.days, served=True)
    pages = {
        f"/{name}": _ServedFile(data() if callable(data) else data, Path(name).suffix) for name, data in site.items()
    }
    return pages | {"/": pages["/index.html"]}
