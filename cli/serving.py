"""The commands that serve pages, and look after their rankings."""

import threading
import webbrowser
from pathlib import Path

from chartwright.packs import read_packs
from chartwright.validator import InputError

from .app import examples
from .options import PACKS, PLAYTESTS, argument, flag, option
from .printing import counted, show, tell

_LARGEST = 2**62
DEFAULT_DATA = Path("chartwright-data")


@examples("chartwright play daily", "chartwright play week2/packs/week2-island.json --host 0.0.0.0 --data week2-data")
def play_command(
    packs: list[str] | None = PACKS,
    port: int = option("N", "Browsers keep saves by address, so keep to one port.", 8642, min=0, max=65535),
    data: Path | None = option(
        "DIR", f"For the ranking and playtests; by default {DEFAULT_DATA}, or data in a publication."
    ),
    host: str = option("ADDRESS", "0.0.0.0 lets phones and other machines join.", "127.0.0.1"),
    calendar: Path | None = option("FILE", "Serve this calendar's charts alone, each from its day on."),
    allow_framing: bool = flag("--allow-framing", "Let other pages embed a chart, at #/embed/ID, in a frame."),
    no_browser: bool = flag("--no-browser", "Do not open the player."),
    playtests: bool = PLAYTESTS,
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
        _now_serving(addresses.local, f"The ranking and any playtests are kept in {data}.", no_browser=no_browser)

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
    pack: str | None = argument(
        "PACK", "A pack file or a published pack to curate; by default the one last saved in --out.", None
    ),
    out: Path = option("DIR", "The folder for drafts, decisions, saved packs and sites.", Path("chartwright-studio")),
    port: int = option("N", "0 takes any free port.", 8643, min=0, max=65535),
    no_browser: bool = flag("--no-browser", "Do not open the page."),
) -> None:
    """Set and repair charts, and curate packs, in a local page."""
    from chartwright.studio.serving import serve

    def announce(address: str) -> None:
        show(f"Studio: {address}")
        _now_serving(address, f"Work is saved in {out}.", no_browser=no_browser)

    serve(pack, out, port, announce)


@examples("chartwright moderate --name spam", "chartwright moderate --remove-entry 41 --remove-name 7")
def moderate_command(
    data: Path = option("DIR", "The folder that holds the ranking.", DEFAULT_DATA),
    chart: str | None = option("ID", "List only this chart's entries."),
    name: str = option("TEXT", "List only names that contain this, ranked or not.", ""),
    remove_entry: list[int] = option(
        "ENTRY", "Take this entry out of its ranking. Repeatable.", (), min=1, max=_LARGEST
    ),
    remove_name: list[int] = option(
        "PLAYER", "Make this player anonymous for good. Repeatable.", (), min=1, max=_LARGEST
    ),
) -> None:
    """List the rankings' entries, or remove entries and names.

    Removals take the numbers in the list. The server may be running.
    """
    from chartwright.player.server import list_entries, remove

    if remove_entry or remove_name:
        if chart or name:
            raise InputError("--chart and --name only filter the list. Leave them out when you remove by number.")
        entries, names = set(remove_entry), set(remove_name)
        remove(data, entries=entries, names=names)
        tell(f"Removed {counted(len(entries), 'ranked time')} and {counted(len(names), 'name')}.")
        return
    if not (listed := list_entries(data, chart=chart, name=name)):
        tell("No entries.")
        return
    width = max(len("Chart"), *(len(played or "") for _, played, *_ in listed))
    show(f"{'Entry':>7}  {'Chart':<{width}}  {'Seconds':>9}  {'Player':>6}  Name")
    for number, played, milliseconds, player, called in listed:
        seconds = "-" if milliseconds is None else f"{milliseconds / 1000:.1f}"
        show(f"{number or '-':>7}  {played or '-':<{width}}  {seconds:>9}  {player:>6}  {called}")


def _now_serving(address: str, note: str, *, no_browser: bool) -> None:
    tell(f"{note} Press Ctrl-C to stop.")
    if not no_browser:
        # Some browsers do not return until they are closed, which would hold up the server that they wait for.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
