"""`chartwright play`."""

from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import read_packs

from ..browser import open_in_browser
from ..options import Packs
from ..printing import show, tell

EXAMPLES = ("chartwright play", "chartwright play week2/packs/week2-island.json --host 0.0.0.0 --data week2-data")

DEFAULT_PORT = 8642
Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the ranking and the playtests.")]
DEFAULT_DATA = Path("chartwright-data")


def command(
    packs: Packs = None,
    port: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=65535, help="Browsers keep saves by address, so keep to one port."),
    ] = DEFAULT_PORT,
    data: Data = DEFAULT_DATA,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets phones and other machines join.")
    ] = "127.0.0.1",
    calendar: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Serve this calendar's charts alone, each from its day on.")
    ] = None,
    allow_framing: Annotated[
        bool, typer.Option("--allow-framing", help="Let other pages embed a chart, at #/embed/ID, in a frame.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the player.")] = False,
) -> None:
    """Serve the player, with a ranking and playtests."""
    from chartwright.player.server import Addresses, serve

    def announce(addresses: Addresses) -> None:
        show(f"Play at {addresses.local}")
        for address in addresses.network:
            show(f"On a phone on the same network: {address}")
        tell(f"The ranking and the playtests are kept in {data}. Press Ctrl-C to stop.")
        if not no_browser:
            open_in_browser(addresses.local)

    serve(read_packs(packs), data, host=host, port=port, ready=announce, calendar=calendar, allow_framing=allow_framing)
