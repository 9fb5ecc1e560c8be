"""Runs the studio on loopback until it is stopped."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import uvicorn

from chartwright.packs import read_pack
from chartwright.packs.format import PUBLISHED_FOLDER
from chartwright.storage import check_folder, reserved
from chartwright.validator import InputError

from .workbench.app import OWN_FOLDER, create_app
from .workbench.pool import JobPool

LOOPBACK = "127.0.0.1"


def serve(pack: str | None, out: Path, port: int, on_ready: Callable[[str], None]) -> None:
    """`on_ready` is given the page's address. Port 0 means any free one."""
    if pack is not None:
        read_pack(pack)
    with _listener(port) as listener, _claim(out):
        app = create_app(out, pack)
        config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", proxy_headers=False)
        on_ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        asyncio.run(_StudioServer(config, app.state.pool).serve([listener]))


class _StudioServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, pool: JobPool) -> None:
        super().__init__(config)
        self._pool = pool

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for the requests in hand, and a repair could take minutes.
        self._pool.close()
        await super().shutdown(sockets)


def _listener(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"port {port} cannot be used ({cause}). Choose another with --port.") from None
    # A verdict comes in small pieces, which must not wait for each other.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _claim(out: Path) -> AbstractContextManager[None]:
    if out.resolve().is_relative_to(PUBLISHED_FOLDER.resolve()):
        raise InputError(f"{out} is among the installed packs, which are never edited. Choose another --out.")
    check_folder(out, {})
    refusal = f"another studio is using {out}. Go to its page, or choose another --out."
    return reserved(out / OWN_FOLDER, refusal=refusal)
