"""`chartwright import`."""

from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs.pack import Entry
from chartwright.validator.errors import InputError
from chartwright.validator.results import DEFAULT_TIME_LIMIT

from ..options import Charts, GridGenre, TimeLimit
from ..printing import counted, show, tell

EXAMPLES = ("chartwright import links.txt --out guests.json", "chartwright import a.csv b.csv --genre island")


def command(
    charts: Charts,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The pack to write. It is named after the file.")] = Path(
        "imported.json"
    ),
    genre: GridGenre = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Make a graded pack from other people's charts.

    Lists each chart that is left out, with its line and the reason. A chart that misses the published packs' quality
    floors is kept, with a note.
    """
    from chartwright.packs import import_charts, write_pack
    from chartwright.packs.importing import UNREADABLE
    from chartwright.validator.notations.reading import placed

    _check_replaceable(out)
    imported = import_charts(charts, title=out.stem, genre=genre, time_limit=time_limit, notify=tell)
    for chart in imported.left_out:
        tell(placed(chart.place, f"left out ({chart.reason}): {chart.detail}"))
    kept = list(imported.pack.entries)
    if kept:
        write_pack(imported.pack, out)
        for entry in kept:
            _note_missed_floors(entry)
        show(f"Imported {len(kept)} of {counted(len(kept) + len(imported.left_out), 'chart')} into {out}.")
    else:
        tell(f"No chart could be imported, so {out} was not written.")
    if any(chart.reason == UNREADABLE for chart in imported.left_out):
        raise typer.Exit(2)
    if not kept:
        raise typer.Exit(1)


def _note_missed_floors(entry: Entry) -> None:
    from chartwright.generator.quality import missed_floors
    from chartwright.packs.recipe import default_floors

    chart = entry.chart
    floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
    if missed := missed_floors(chart, entry.grading, floors):
        tell(f"Note: {entry.id} misses {counted(len(missed), 'floor')}. {' '.join(floor.text for floor in missed)}")


def _check_replaceable(out: Path) -> None:
    """Only an earlier import can be made again from its sources."""
    from chartwright.packs import read_pack

    if not out.exists() or (out.is_file() and out.stat().st_size == 0):
        return
    try:
        built = read_pack(out).recipe is not None
    except InputError as error:
        raise InputError(f"{out} exists, and is left as it is. Choose another --out. ({error})") from None
    if built:
        raise InputError(f"{out} is a pack built from a recipe, and is left as it is. Choose another --out.")
