"""`chartwright report`."""

from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import read_packs
from chartwright.storage import kept_note

from ..options import Packs
from ..printing import counted, tell

EXAMPLES = (
    "chartwright report",
    "chartwright report out/packs/island.json --out review",
    "chartwright report --data chartwright-data",
)


def command(
    packs: Packs = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets index.html, and a player beside it.")] = Path(
        "chartwright-report"
    ),
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Add the playtests in this folder: the data of `play`, and testers' files."),
    ] = None,
) -> None:
    """Write the designer's report: a verdict, statistics, the charts to look at first, and a replay of every solve."""
    from chartwright.reports import write_report

    chosen = read_packs(packs)
    if kept := write_report(chosen, out, data=data, notify=tell):
        tell(kept_note(kept))
    count = sum(len(shelf.entries) for pack in chosen for shelf in pack.shelves)
    tell(f"Wrote the report on {counted(count, 'chart')}. Open {out / 'index.html'}")
