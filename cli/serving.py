"""The commands that serve pages, and look after their rankings."""

import threading
from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import read_packs
from chartwright.validator import InputError

from .app import examples
from .options import Packs, Playtests
from .printing import counted, show, tell

DEFAULT_PORT = 8642
_LARGEST = 2**62
DEFAULT_DATA = Path("chartwright-data")


@examples("chartwright play daily", "chartwright play week2/packs/week2-island.json --host 0.0.0.0 --data week2-data")
def play_command(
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
    from chartwright.player.server import Addresses, serve
    from chartwright.studio.publishing import is_publication, site_source

    folder = next(filter(is_publication, map(Path, packs or ())), None)
    if folder and (calendar or len(packs or ()) > 1):
        raise InputError(f"{folder} is a publication, with its own packs and calendar. Give no others with it.")
    offered = site_source(folder) if folder else read_packs(packs)
    data = data or (folder / "data" if folder else DEFAULT_DATA)

    def announce(addresses: Addresses) -> None:
        show(f"Play at {addresses.local}")
        for address in addresses.network:
            show(f"On a phone on the same network: {address}")
        tell(f"The ranking and any playtests are kept in {data}. Press Ctrl-C to stop.")
        if not no_browser:
            _open_in_browser(addresses.local)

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


@examples("chartwright studio", "chartwright studio chartwright-build/packs/island.json --out week2")
def studio_command(
    pack: Annotated[
        str | None,
        typer.Argument(
            metavar="PACK", help="A pack file or a published pack to curate; by default the one last saved in --out."
        ),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for drafts, decisions, saved packs and sites.")
    ] = Path("chartwright-studio"),
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8643,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Set and repair charts, and curate packs, in a local page."""
    from chartwright.studio.serving import serve

    def announce(address: str) -> None:
        show(f"Studio: {address}")
        tell(f"Work is saved in {out}. Press Ctrl-C to stop.")
        if not no_browser:
            _open_in_browser(address)

    serve(pack, out, port, announce)


@examples("chartwright moderate --name spam", "chartwright moderate --remove-entry 41 --remove-name 7")
def moderate_command(
    data: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the ranking.")] = DEFAULT_DATA,
    chart: Annotated[str | None, typer.Option(metavar="ID", help="List only this chart's entries.")] = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="List only names that contain this, ranked or not.")] = "",
    remove_entry: Annotated[
        list[int] | None,
        typer.Option(metavar="ENTRY", min=1, max=_LARGEST, help="Take this entry out of its ranking. Repeatable."),
    ] = None,
    remove_name: Annotated[
        list[int] | None,
        typer.Option(metavar="PLAYER", min=1, max=_LARGEST, help="Make this player anonymous for good. Repeatable."),
    ] = None,
) -> None:
    """List the rankings' entries, or remove entries and names.

    Removals take the numbers in the list. The server may be running.
    """
    from chartwright.player.server import list_entries, remove

    if remove_entry or remove_name:
        if chart or name:
            raise InputError("--chart and --name only filter the list. Leave them out when you remove by number.")
        entries, names = set(remove_entry or ()), set(remove_name or ())
        remove(data, entries=entries, names=names)
        tell(f"Removed {counted(len(entries), 'ranked time')} and {counted(len(names), 'name')}.")
        return
    if not (listed := list_entries(data, chart=chart, name=name)):
        tell("No entries.")
        return
    width = max(len("Chart"), *(len(entry.chart or "") for entry in listed))
    show(f"{'Entry':>7}  {'Chart':<{width}}  {'Seconds':>9}  {'Player':>6}  Name")
    for number, played, milliseconds, player, called in listed:
        seconds = "-" if milliseconds is None else f"{milliseconds / 1000:.1f}"
        show(f"{number or '-':>7}  {played or '-':<{width}}  {seconds:>9}  {player:>6}  {called}")


def _open_in_browser(address: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed, which would hold up the server that they wait for.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
