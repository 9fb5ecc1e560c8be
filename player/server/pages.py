"""The player's files and the API's page, served from memory."""

import hashlib
import mimetypes
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from jinja2 import Template

from .guard import GuardedRoute

_NOT_IN_FRAMES = "object-src 'none'; frame-ancestors 'none'"
# Python's own table, since the Windows registry can call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".xml": "application/atom+xml"}
_API_PAGE = Template((Path(__file__).parent / "api.html").read_text("utf-8"), autoescape=True)

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@router.get("/docs")
async def describe_api(request: Request) -> Response:
    return _respond(request, _API_PAGE.render(api=request.app.openapi()).encode(), "docs.html")


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def read_file(request: Request, path: str) -> Response:
    files = (await request.app.state.offers.current(wait=True)).files
    if f"{path}/index.html" in files:
        return RedirectResponse(f"{Path(path).name}/")
    if (name := path if path in files else f"{path}index.html") not in files:
        raise HTTPException(404)
    if callable(files[name]):
        files[name] = await run_in_threadpool(files[name])
    return _respond(request, files[name], name)


def _respond(request: Request, content: bytes, name: str) -> Response:
    headers = {
        "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:20]}"',
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        # There is a policy either way, or a browser would keep the last run's with its cached page.
        "Content-Security-Policy": "object-src 'none'" if request.app.state.allow_framing else _NOT_IN_FRAMES,
    }
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_TYPES[Path(name).suffix])
