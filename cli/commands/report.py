"""`chartwright report`."""

from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import read_packs
from chartwright.validator.output import kept_note

from ..options import Packs
from ..printing import counted, tell, warn

EXAMPLES = (
    "chartwright report",
    "chartwright report out/packs/island.json --out review",
    "chartwright report --data chartwright-data",
)

_MOST_NAMED = 10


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
    if data is not None:
        _account_for(data)
    if kept := write_report(chosen, out, data=data):
        tell(kept_note(kept))
    count = sum(len(shelf.entries) for pack in chosen for shelf in pack.shelves)
    tell(f"Wrote the report on {counted(count, 'chart')}. Open {out / 'index.html'}")


def _account_for(data: Path) -> None:
    from chartwright.player.playtests.reading import survey

    found = survey(data)
    for path, count in found.read.items():
        tell(f"Read {counted(count, 'attempt')} from {path}")
    for reason in dict.fromkeys(found.skipped.values()):
        paths = [str(path) for path, why in found.skipped.items() if why == reason]
        rest = f" and {len(paths) - _MOST_NAMED} more" if len(paths) > _MOST_NAMED else ""
        tell(f"Skipped {', '.join(paths[:_MOST_NAMED])}{rest}: {reason}.")
    if not found.attempts:
        warn(f"there are no playtests in {data}.")
    elif repeats := sum(found.read.values()) - len(found.attempts):
        tell(f"That is {counted(len(found.attempts), 'attempt')}, leaving out {counted(repeats, 'repeat')}.")
