"""`chartwright play`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import read_packs
from chartwright.validator import InputError

from ..browser import open_in_browser
from ..options import Packs
from ..printing import show, tell

EXAMPLES = ("chartwright play daily", "chartwright play week2/packs/week2-island.json --host 0.0.0.0 --data week2-data")

DEFAULT_PORT = 8642
Playtests = Annotated[bool, typer.Option("--playtests", help="Record playtests, and ask for ratings, on a daily site.")]
DEFAULT_DATA = Path("chartwright-data")


def command(
    packs: Packs = None,
    port: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=65535, help="Browsers keep saves by address, so keep to one port."),
    ] = DEFAULT_PORT,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help=f"For the ranking and playtests; by default {DEFAULT_DATA}, or data in a publication."
        ),
    ] = None,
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
    playtests: Playtests = False,
) -> None:
    """Serve the player, with a ranking and playtests. In place of packs, it takes the folder of a publication."""
    from chartwright.player.server import Addresses, DailySource, serve
    from chartwright.studio.publishing import is_publication, read_site, watched_files

    folder = next(filter(is_publication, map(Path, packs or ())), None)
    if folder and (calendar or len(packs or ()) > 1):
        raise InputError(f"{folder} is a publication, with its own packs and calendar. Give no others with it.")
    offered = DailySource(partial(read_site, folder), watched_files(folder)) if folder else read_packs(packs)
    data = data or (folder / "data" if folder else DEFAULT_DATA)

    def announce(addresses: Addresses) -> None:
        show(f"Play at {addresses.local}")
        for address in addresses.network:
            show(f"On a phone on the same network: {address}")
        tell(f"The ranking and any playtests are kept in {data}. Press Ctrl-C to stop.")
        if not no_browser:
            open_in_browser(addresses.local)

    serve(
        offered,
        data,
        host=host,
        port=port,
        ready=announce,
        calendar=calendar,
        allow_framing=allow_framing,
        playtests=playtests or None,
    )
