"""The player's files and the API's page, served from memory."""

import gzip
import hashlib
import mimetypes
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from fastapi import FastAPI, Request, Response
from jinja2 import Environment

from chartwright.packs import Pack

from ..exporting import site_files

# The player makes requests only where it finds this, so the same files are silent on a static host.
_MARKER = '<meta name="chartwright-server" content="api/">'
# Python's own table, since the Windows registry can call a script plain text.
_TYPES = {**mimetypes.MimeTypes().types_map[True], ".js": "text/javascript"}


class _Page:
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
        }
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self._compressed, headers=headers | {"Content-Encoding": "gzip"}, media_type=self._type)
        return Response(self._content, headers=headers, media_type=self._type)


def add_pages(app: FastAPI, packs: Sequence[Pack]) -> None:
    pages = _site(packs)
    pages["/"] = pages["/index.html"]
    for path, page in pages.items():
        app.add_route(path, page.respond, methods=["GET"], include_in_schema=False)

    @cache
    def api_page() -> _Page:
        template = Environment(autoescape=True).from_string((Path(__file__).parent / "api.html").read_text("utf-8"))
        return _Page(template.render(api=app.openapi()).encode(), ".html")

    @app.get("/docs", include_in_schema=False)
    async def describe_api(request: Request) -> Response:
        return await api_page().respond(request)


def _site(packs: Sequence[Pack]) -> dict[str, _Page]:
    site = site_files(packs)
    site["index.html"] = site["index.html"].replace("<title>", f"{_MARKER}<title>", 1)
    return {f"/{name}": _Page(text.encode(), Path(name).suffix) for name, text in site.items()}
