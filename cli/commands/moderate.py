"""`chartwright moderate`."""

from pathlib import Path
from typing import Annotated

import typer

from chartwright.validator import InputError

from ..printing import counted, show, tell
from .play import DEFAULT_DATA

EXAMPLES = ("chartwright moderate --name spam", "chartwright moderate --remove-entry 41 --remove-name 7")

_LARGEST = 2**62


def command(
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
