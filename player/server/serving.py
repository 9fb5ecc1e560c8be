"""Running the server on a port."""

import errno
import ipaddress
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import uvicorn

from chartwright.packs import Pack
from chartwright.packs.validation import text_argument, whole_argument
from chartwright.validator import InputError
from chartwright.validator.notations import quoted

from ..site import SiteSource
from .app import create_app

_BACKLOG = 2048
_HIGHEST_PORT = 65535


@dataclass(frozen=True)
class Addresses:
    local: str
    network: tuple[str, ...]
    """For a phone or another machine: one for each network that the server listens on."""


def serve(
    packs: Sequence[Pack] | SiteSource,
    data: Path | str,
    *,
    host: str,
    port: int,
    ready: Callable[[Addresses], None] | None = None,
    calendar: Path | str | None = None,
    allow_framing: bool = False,
    playtests: bool | None = None,
) -> None:
    """Serve until interrupted. Port 0 takes any free port. `ready` is called once connections are accepted."""
    with _listen(text_argument(host, "host"), whole_argument(port, "port", 0, _HIGHEST_PORT)) as listener:
        config = uvicorn.Config(
            create_app(packs, data, calendar=calendar, allow_framing=allow_framing, playtests=playtests),
            log_level="error",
            access_log=False,
            ws="none",
            backlog=_BACKLOG,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        if ready:
            ready(_addresses(listener))
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    # To a socket, an empty host means every network.
    if not host.strip("[]"):
        raise InputError("the host is empty. Give --host 127.0.0.1 for this machine alone, or 0.0.0.0 for all.")
    try:
        listener = socket.create_server(
            (host.strip("[]"), port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=_BACKLOG
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is in use, perhaps by another `chartwright play`. Stop that, or choose another --port. "
                "Browsers keep saves by address, so a new port starts without them."
            ) from None
        cure = "Give --host one of this machine's addresses, or 0.0.0.0 for all, and a --port above 1023."
        raise InputError(f"cannot listen on {quoted(host)}, port {port} ({error}). {cure}") from None
    # asyncio sets this only on sockets of its own making. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _addresses(listener: socket.socket) -> Addresses:
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)

    def url(host: str) -> str:
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

    if not bound.is_unspecified:
        return Addresses(url(host), () if bound.is_loopback else (url(host),))
    return Addresses(url("127.0.0.1" if bound.version == 4 else "::1"), tuple(map(url, _own_hosts(listener.family))))


def _own_hosts(family: socket.AddressFamily) -> list[str]:
    import psutil

    up = {interface for interface, state in psutil.net_if_stats().items() if state.isup}
    addresses = (each for interface, held in psutil.net_if_addrs().items() if interface in up for each in held)
    hosts = (ipaddress.ip_address(each.address) for each in addresses if each.family == family)
    return [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
